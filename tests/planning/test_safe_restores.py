"""A restore of some rules opens nothing that was denied, and cuts nothing that was allowed."""

from datetime import timedelta

import pytest

from remediation.model.state import Refusals
from tests.planning.steps import (
    BUT_LAB,
    DEFAULT,
    FAILED_OVER,
    ITEMS,
    LAB,
    LOCAL,
    METRICS,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    RDP,
    REST,
    WEB,
    WIPER,
    accept,
    add,
    approved,
    changed,
    enforced,
    ordered,
    played,
    put,
    route,
    routes,
    rows,
    with_state,
)

MOVES, BACK = "hold would_move_traffic, urgently", "restore left_nothing"
IN_LABS_PLACE, IN_OPS_PLACE = (add(OTHER, changed(METRICS, priority=it)) for it in (150, 300))
EXCEPTION = changed(LAB, "allow-lab", access="Allow", priority=140)


@rows({
    "an Allow that came after the loss does not excuse what another would open": (
        put(WIPER), add(OTHER, EXCEPTION), put(WIPER), IN_LABS_PLACE, WEB, MOVES),
    "one that was there before it does": (
        approved(EXCEPTION, LAB, WEB), put(WIPER), accept(EXCEPTION), IN_LABS_PLACE, WEB, BACK),
    "a Deny that was already missing denied nothing before the loss": (
        put(OTHER, *BUT_LAB, heard="never"), put(WIPER), WEB, BACK),
    "a Deny waits for an Allow that nobody is known to have narrowed": (
        add(PERSON, NARROW_OPS, heard="never"), put(WIPER), IN_OPS_PLACE, REST, MOVES),
    "the mode enforce does not write over a Deny that holds back an unapproved Allow": (
        enforced, add(OTHER, RDP),
        add(PERSON, changed(OPS, access="Deny", destinationPortRange="3389")), OPS, MOVES),
    "two rules that changed places are ordered back together": (
        put(PERSON, changed(LAB, priority=200), changed(WEB, priority=150), OPS, REST), ordered(),
        LAB, "restore ordered"),
    "the mode enforce undoes no failover beside other routes": (
        routes(DEFAULT, LOCAL), enforced, add(OTHER, FAILED_OVER), DEFAULT, "hold next_hop_moved"),
    "but does undo a new way through an appliance": (
        routes(route("default", "0.0.0.0/0", "Internet")), enforced, add(OTHER, DEFAULT),
        DEFAULT, "restore enforced + changed"),
})  # fmt: skip
def test_what_counts_as_moving_traffic_back(steps, item, expected):
    assert played(*steps).says_of(item) == expected


@pytest.mark.parametrize(("length", "put_back"), [(6, (OPS,)), (12, ())])
def test_no_rule_of_a_chain_returns_without_the_first_and_a_long_one_holds_all(length, put_back):
    chain = [
        changed(WEB, f"rule-{n}", priority=150 + n, access=("Deny", "Allow")[n % 2],
                destinationPortRange=f"{1000 + n}-{1001 + n}")
        for n in range(length)
    ]  # fmt: skip
    story = played(approved(*chain, OPS), put(WIPER), IN_LABS_PLACE)
    assert story.last_plan.put == put_back
    assert story.says_of(chain[1]) == MOVES


def azure_refuses(item):
    """In the write of a person's order for all, which is now tried again."""

    def step(story):
        until, version = story.now + timedelta(hours=1), story.baseline.version
        with_state(refusals=Refusals(story.now, until, version, "", {item.key: "no"}))(story)
        ordered(pinned={each.key: "" for each in ITEMS})(story)

    return step


@rows({
    "an Allow waits for a refused Deny": (put(PERSON, REST), azure_refuses(LAB), WEB, MOVES),
    "one for other traffic does not": (
        put(PERSON, REST), azure_refuses(LAB), OPS, "restore ordered"),
    "a Deny waits for a refused Allow": (put(WIPER), azure_refuses(OPS), REST, MOVES),
})  # fmt: skip
def test_an_order_that_azure_cuts_short_is_checked_too(steps, item, expected):
    assert played(*steps).says_of(item) == expected
