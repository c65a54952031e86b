import pytest

from remediation.sandbox.example import NSG, RULES
from tests.doctor.clinic import Clinic
from tests.world import HOUR


@pytest.fixture
def clinic(open_world):
    """A healthy installation that has heard an event, swept, and sent a card."""
    with open_world(Clinic) as clinic:
        clinic.restart(RULEKEEPER_SETTLE_SECONDS="2")  # each second that a drill waits is a poll
        clinic.create(*RULES)
        clinic.cli("protect", NSG)
        clinic.clock.sleep(HOUR)
        clinic.wipe()
        clinic.sweep()
        yield clinic
        assert clinic.host.failures == []
