"""Finding out which of the resources that lost rules name are gone."""

import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import GROUP, NSG, OPERATOR, rule
from tests.world import MINUTE

GROUPS = f"{GROUP}/providers/Microsoft.Network/applicationSecurityGroups"
NAMES = {f"deny-{n}" for n in range(12)}


@pytest.fixture
def wiped(empty):
    def denying(n):
        source = {"sourceApplicationSecurityGroups": [{"id": f"{GROUPS}/ASG-{n}"}]}
        return rule(f"deny-{n}", 100 + n, "Deny", None, "443", **source)

    empty.create(*map(denying, range(len(NAMES))))
    empty.cli("protect", NSG)
    empty.rest()
    empty.wipe()
    return empty


def asked(world):
    paths = (call.path.lower() for call in world.arm.calls)
    return [path.removeprefix(GROUPS.lower()) for path in paths if GROUPS.lower() in path]


def test_one_list_shows_that_many_are_there(wiped):
    wiped.run(MINUTE)

    assert wiped.names() == NAMES
    assert asked(wiped) == [""]


def test_one_that_the_list_lacks_is_read_by_name_and_holds_only_its_rule(wiped):
    wiped.arm.delete(f"{GROUPS}/ASG-3", by=OPERATOR)
    wiped.run(MINUTE)

    assert wiped.names() == NAMES - {"deny-3"}
    assert [put.status for put in wiped.puts] == [200]
    assert set(asked(wiped)) == {"", "/asg-3"}


def test_each_is_read_by_name_if_they_cannot_be_listed(wiped):
    wiped.arm.delete(f"{GROUPS}/ASG-3", by=OPERATOR)
    wiped.arm.inject(Fault.refuse(403, "AuthorizationFailed"), method="GET", path=GROUPS)
    wiped.run(MINUTE)

    assert wiped.names() == NAMES - {"deny-3"}
    assert [put.status for put in wiped.puts] == [200]
    assert len(set(asked(wiped))) == 1 + len(NAMES)
