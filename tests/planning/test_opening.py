"""What counts as opening something to the world, and as coming before a Deny."""

import pytest

from remediation.kinds.ip_group import IpGroup
from remediation.kinds.nsg import Nsg
from remediation.planning.enrolling import first_items
from remediation.planning.opening import opens_to_the_world
from remediation.planning.overlap import may_overlap
from tests.planning.steps import (
    ITEMS,
    OPS,
    PIPELINE,
    RDP,
    address,
    approved,
    changed,
    played,
    put,
    trusted,
)


@pytest.mark.parametrize(
    ("before", "opens"),
    [
        ("0.0.0.0/0", False),
        ("64.0.0.0/2", False),
        ("64.0.0.0/3", True),
        ("96.0.0.0/3", True),
        ("128.0.0.0/1", True),
    ],
)
def test_a_wide_range_in_an_ip_group_opens_it_unless_an_earlier_one_had_all_of_it(before, opens):
    assert opens_to_the_world(IpGroup(), address("64.0.0.0/2"), [address(before)]) is opens


@pytest.mark.parametrize(("priority", "is_first"), [(299, False), (300, True), (301, True)])
def test_an_allow_may_come_before_a_deny_of_the_same_priority(priority, is_first):
    deny = changed(OPS, "deny-ops", access="Deny", priority=priority)
    assert may_overlap(Nsg(), OPS, deny, if_first=True) is is_first


def test_an_enrolment_approves_all_but_the_allow_from_the_world():
    story = played(approved(), trusted(PIPELINE), put(PIPELINE, *ITEMS, RDP))
    assert {*first_items(story.inputs())} == {each.key for each in ITEMS}
