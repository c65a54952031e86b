"""What the return of some of an NSG's rules would open or cut, case by case."""

import pytest

from remediation.kinds.nsg import Nsg
from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, DENY_LAB, DENY_REST, nsg, rule
from remediation.traffic import space
from remediation.traffic.nsg import nsg_list
from remediation.traffic.safety import Restore
from tests.world import edited

OPS_DENIED = edited(ALLOW_OPS, access="Deny")
THEIRS = edited(ALLOW_OPS, priority=250) | {"name": "theirs"}


def restore(before, live, put, *, owed=("allow-ops", "theirs"), baseline=None):
    names = {each["name"] for each in put}
    result = [*(each for each in live if each["name"] not in names), *put]
    lists = (nsg_list(Nsg().items(nsg(*it))) for it in (before, live, result, baseline or before))
    return Restore(names, owed, "then", *lists)


def test_a_deny_waits_for_an_allow_above_it_only_if_that_is_owed_and_approved():
    case = [ALLOW_OPS, DENY_REST], [], [DENY_REST]
    assert restore(*case).cutting()["deny-rest"].count("which allow-ops allowed then") == 1
    assert restore(*case, owed=()).cutting() == {}
    assert restore(*case, baseline=[DENY_REST]).cutting() == {}


def test_traffic_is_owed_only_to_the_allow_that_carried_it():
    case = [THEIRS, ALLOW_OPS, DENY_REST], [], [DENY_REST]
    assert restore(*case, owed=("allow-ops",)).cutting() == {}


@pytest.mark.parametrize("there", [THEIRS, edited(THEIRS, access="Deny")], ids=["flows", "stopped"])
def test_a_deny_cuts_nothing_that_another_rule_decides_first(there):
    assert restore([ALLOW_OPS, DENY_REST], [there], [DENY_REST]).cutting() == {}


def test_writing_over_a_deny_gives_up_what_it_stopped():
    live_form = edited(OPS_DENIED, destinationPortRange="3389")
    block, rdp = rule("block", 100, "Deny", "*", "3389"), rule("rdp", 400, "Allow", "*", "3389")
    found = restore([block, ALLOW_OPS, rdp], [live_form, rdp], [ALLOW_OPS]).opening()
    assert found.keys() == {"allow-ops"}


@pytest.mark.parametrize(
    ("before", "put", "opening", "cutting"),
    [
        ([DENY_LAB, ALLOW_WEB], [ALLOW_WEB], "it might open", ""),
        ([ALLOW_OPS, DENY_REST], [DENY_REST], "", "it might cut"),
        ([DENY_LAB, ALLOW_OPS], [ALLOW_OPS], "", ""),
        ([ALLOW_OPS, DENY_REST], [ALLOW_OPS], "", ""),
        ([edited(DENY_LAB, direction="Outbound"), ALLOW_WEB], [ALLOW_WEB], "", ""),
        ([THEIRS, ALLOW_OPS], [ALLOW_OPS], "", ""),
        ([DENY_LAB, DENY_REST], [DENY_REST], "", ""),
        ([ALLOW_WEB, DENY_REST], [DENY_REST], "", ""),
    ],
)
def test_past_the_work_limit_only_a_rule_below_one_that_it_needs_is_held(
    monkeypatch, before, put, opening, cutting
):
    monkeypatch.setattr(space, "MAX_SPANS", 0)
    it = restore(before, [], put)
    found = [" ".join(" ".join(each.values()).split()[:3]) for each in (it.opening(), it.cutting())]
    assert found == [opening, cutting]
