"""Which restores count as one fight."""

from datetime import timedelta

import pytest

from remediation.model.plan import Wipe
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.planning.breaker import with_restore
from remediation.sandbox.example import NSG
from remediation.sandbox.example_network import IP_GROUP
from tests.planning.bench import START


def at(seconds):
    return START + timedelta(seconds=seconds)


@pytest.mark.parametrize(
    ("resource", "restores", "wiped", "counted"),
    [
        pytest.param(NSG, [0], 30, [0, 40], id="undone within half a minute"),
        pytest.param(NSG, [0], 0, [0, 10], id="or at once"),
        pytest.param(NSG, [0], 31, [41], id="a later wipe begins anew"),
        pytest.param(NSG, [0], -1, [0], id="the rest of an earlier wipe is no new restore"),
        pytest.param(IP_GROUP, [0, 600], 3600, [0, 600, 3610], id="a firewall's count for an hour"),
        pytest.param(IP_GROUP, [0, 600], 3601, [600, 3611], id="and no longer"),
    ],
)
def test_what_the_breaker_counts(resource, restores, wiped, counted):
    state = State(ResourceId.parse(resource), restores=tuple(map(at, restores)))
    wipe = Wipe(at(wiped), None, at(wiped))
    assert with_restore(state, wipe, at(wiped + 10), most=3) == tuple(map(at, counted))
