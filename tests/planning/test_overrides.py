"""What overrides the table: orders, pins, the mode `enforce` and pauses. And what is never safe."""

from datetime import timedelta

import pytest

from remediation.model.write_event import Verb
from remediation.sandbox.example_network import id_of
from tests.planning.steps import (
    AKS_ALLOW,
    BLOCK_OPS,
    BUT_OPS,
    COLLEAGUE,
    DEFAULT,
    FAILED_OVER,
    INCIDENT,
    ITEMS,
    LAB,
    METRICS,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    RDP,
    REST,
    SSH,
    WEB,
    WIDE_OPS,
    WIPER,
    accept,
    add,
    address,
    addresses,
    after,
    always,
    approved,
    changed,
    delete,
    destroy,
    enforced,
    ordered,
    paused,
    pin,
    played,
    put,
    restored,
    route,
    routes,
    rows,
    the_log_is_read,
    together,
    with_state,
)

DELETED = delete(PERSON, OPS)
RENAMED = put(OTHER, *BUT_OPS, SSH)


@rows({
    "it brings back what is held": (DELETED, ordered(), OPS, "restore ordered"),
    "and undoes a change": (add(PERSON, WIDE_OPS), ordered(), OPS, "restore ordered"),
    "and an unapproved Allow's wipe": (
        add(OTHER, METRICS), put(WIPER), ordered(), METRICS, "restore ordered"),
    "only what it names": (DELETED, ordered(WEB), OPS, "hold deleted_by_name"),
    "the rest of a wipe waits for it": (put(WIPER), ordered(LAB), OPS, "wait not_ordered"),
    "it keeps an extra rule": (
        add(OTHER, RDP), ordered(), RDP, "keep unapproved_and_open, urgently"),
    "unless it prunes": (add(OTHER, RDP), ordered(prune=True), RDP, "remove pruned"),
    "which still restores": (DELETED, ordered(prune=True), OPS, "restore ordered"),
    "a Deny is pruned only by name": (
        add(OTHER, INCIDENT), ordered(prune=True), INCIDENT, "keep unapproved"),
    "like this": (add(OTHER, INCIDENT), ordered(INCIDENT, prune=True), INCIDENT, "remove pruned"),
    "so is a new name": (RENAMED, ordered(prune=True), OPS, "keep renamed"),
    "which then goes": (RENAMED, ordered(SSH, prune=True), SSH, "remove pruned"),
    "while the old one returns": (RENAMED, ordered(SSH, prune=True), OPS, "restore ordered"),
    "a service's name is never pruned": (
        add(PERSON, AKS_ALLOW), ordered(AKS_ALLOW, prune=True),
        AKS_ALLOW, "keep under_a_services_name + unapproved_allow, urgently"),
    "part of a range can't be taken out": (
        addresses(address("192.0.2.1")), put(OTHER, address("192.0.2.0/24")),
        ordered(address("192.0.2.1"), undo=True),
        address("192.0.2.1"), "hold ordered_undone + part_of_another, urgently"),
    "undo takes it out": (ordered(OPS, undo=True), OPS, "remove ordered_undone"),
    "if it is there": (DELETED, ordered(OPS, undo=True), OPS, "nothing"),
    "an NSG is not made anew": (
        destroy(PIPELINE), ordered(), OPS, "hold no_such_resource, urgently"),
})  # fmt: skip
def test_an_order(steps, item, expected):
    assert played(*steps).says_of(item) == expected


PINNED_OUT, PINNED_DENY = (DELETED, pin(OPS)), (add(PERSON, INCIDENT), pin(INCIDENT))
AGAIN = "pinned + closure_undone, urgently"


@rows({
    "while it holds, it is only noted": (*PINNED_OUT, OPS, "hold deleted_by_name + pinned"),
    "a deleted Allow is deleted again": (
        *PINNED_OUT, put(PIPELINE, *ITEMS), OPS, f"remove {AGAIN}"),
    "a narrowed one is narrowed again": (
        add(PERSON, NARROW_OPS), pin(OPS), put(PIPELINE, *ITEMS), OPS, f"restore {AGAIN}"),
    "a Deny returns, though deleted by name": (
        *PINNED_DENY, delete(OTHER, INCIDENT), INCIDENT, f"restore {AGAIN}"),
    "or changed": (
        *PINNED_DENY, add(OTHER, changed(INCIDENT, priority=999)), INCIDENT, f"restore {AGAIN}"),
    "or lost in a blanket loss that no event explains": (
        *PINNED_DENY, put(WIPER, heard="never"), INCIDENT, f"restore {AGAIN}"),
    "a user's write by name ends it": (
        *PINNED_DENY, delete(COLLEAGUE, INCIDENT), INCIDENT, "hold deleted_by_name, urgently"),
    "so it waits to learn who wrote": (
        *PINNED_DENY, delete(OTHER, INCIDENT, heard="never"), after(minutes=24),
        INCIDENT, "wait unexplained"),
    "for 25 minutes": (
        *PINNED_DENY, delete(OTHER, INCIDENT, heard="never"), after(minutes=26),
        INCIDENT, f"restore {AGAIN}"),
    "it expires": (
        *PINNED_OUT, after(put(PIPELINE, *ITEMS), days=1),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "no wipe's restore goes against it": (put(WIPER), pin(OPS), OPS, "hold pinned"),
    "a restore that keeps to it goes ahead": (
        add(PERSON, NARROW_OPS), pin(OPS), put(WIPER),
        OPS, "restore left_nothing + as_last_seen + pinned"),
    "a pinned rule is not taken back": (
        together(delete(PERSON, LAB, heard="late"), put(WIPER)), restored, pin(LAB),
        the_log_is_read, LAB, "nothing"),
    "an order does not override it": (
        *PINNED_OUT, ordered(), OPS, "hold deleted_by_name + pinned"),
    "nor does an order for all hold it up": (
        *PINNED_OUT, put(PIPELINE, *ITEMS), ordered(), OPS, f"remove {AGAIN}"),
})  # fmt: skip
def test_a_pin(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_a_pin_writes_the_pinned_form_and_names_who_undid_it():
    story = played(add(PERSON, NARROW_OPS), pin(OPS), put(PIPELINE, *ITEMS))
    change = story.change_of(OPS)
    assert (story.last_plan.put, change.kind) == ((NARROW_OPS,), "changed")
    assert change.reason.also[0].by == str(story.last_plan.wipe.writer) == str(PIPELINE)

    change = played(*PINNED_DENY, delete(OTHER, INCIDENT)).change_of(INCIDENT)
    assert (change.kind, change.reason.also[0].by) == ("missing", str(OTHER))


@rows({
    "it overrides a person": (enforced, DELETED, OPS, "restore enforced + deleted_by_name"),
    "and a change": (enforced, add(PERSON, NARROW_OPS), OPS, "restore enforced + changed"),
    "a plain wipe keeps its reason": (enforced, put(WIPER), OPS, "restore left_nothing"),
    "it restores the approved form": (
        enforced, add(PERSON, NARROW_OPS), put(WIPER), OPS, "restore enforced + left_nothing"),
    "it removes nothing extra": (
        enforced, add(OTHER, METRICS), METRICS, "keep unapproved_allow, urgently"),
    "and restores nothing unapproved": (
        enforced, add(OTHER, METRICS), put(WIPER), METRICS, "hold never_approved"),
    "a new name stays": (enforced, RENAMED, OPS, "keep renamed"),
    "it leaves what a deletion took": (
        enforced, together(put(PIPELINE, verb=Verb.DELETE), put(PIPELINE, *BUT_OPS)),
        OPS, "hold resource_deleted, urgently"),
    "it undoes no failover": (
        routes(DEFAULT), enforced, add(OTHER, FAILED_OVER), DEFAULT, "hold next_hop_moved"),
    "also after a wipe": (
        routes(DEFAULT), enforced, add(OTHER, FAILED_OVER), put(WIPER),
        DEFAULT, "hold next_hop_moved, urgently"),
    "or if one may be buried": (
        routes(DEFAULT), enforced, together(add(OTHER, FAILED_OVER), put(WIPER)),
        DEFAULT, "wait awaits_body, urgently"),
    "another prefix's appliance is no failover": (
        routes(DEFAULT, route("east", "10.9.0.0/16", "10.0.0.9")), enforced,
        delete(PERSON, DEFAULT), DEFAULT, "restore enforced + deleted_by_name"),
    "nor is a way round the appliance": (
        routes(DEFAULT), enforced, add(PERSON, route("default", "0.0.0.0/0", "Internet")),
        DEFAULT, "restore enforced + changed"),
    "a buried write holds up no rule": (
        enforced, together(put(PERSON, WEB), put(WIPER)), OPS, "restore enforced + awaits_body"),
    "an Allow waits for the baseline's Deny": (
        enforced, put(PERSON, changed(METRICS, priority=150)),
        WEB, "hold would_move_traffic, urgently"),
    "even one that was gone before the wipe": (
        enforced, delete(PERSON, LAB), put(WIPER, changed(METRICS, priority=150)),
        WEB, "hold would_move_traffic, urgently"),
})  # fmt: skip
def test_the_mode_enforce(steps, item, expected):
    assert played(*steps).says_of(item) == expected


END = after(hours=1)


@rows({
    "nothing is written in it": (paused(30), put(WIPER), OPS, "wait paused + left_nothing"),
    "what went in it is held": (paused(30), put(WIPER), END, OPS, "hold missing_after_pause"),
    "as is what went just after, by an event's date": (
        paused(9), put(WIPER), OPS, "hold missing_after_pause"),
    "but not later": (paused(5), put(WIPER), OPS, "restore left_nothing"),
    "a decision keeps its reason": (paused(30), DELETED, END, OPS, "hold deleted_by_name"),
    "a person's Deny returns": (
        add(PERSON, INCIDENT), paused(30), put(WIPER), END, INCIDENT, "restore left_nothing"),
    "automation's does not": (
        add(OTHER, INCIDENT), paused(30), put(WIPER), END,
        INCIDENT, "hold missing_after_pause, urgently"),
    "what --always named does": (
        put(PIPELINE, *BUT_OPS), always, paused(30), put(PIPELINE, *BUT_OPS), END,
        OPS, "restore dropped_by_deployment"),
})  # fmt: skip
def test_a_pause(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_a_plan_is_due_when_the_pause_ends():
    story = played(paused(12), put(WIPER))
    assert abs(story.last_plan.due - story.now - timedelta(minutes=2)) < timedelta(seconds=1)


MOVES, BACK = "hold would_move_traffic, urgently", "restore left_nothing"
IN_LABS_PLACE, IN_OPS_PLACE = (add(OTHER, changed(METRICS, priority=it)) for it in (150, 300))
GROUP = id_of("applicationSecurityGroups/asg-ops")
FROM_A_GROUP = changed(
    OPS, sourceAddressPrefix=None, sourceApplicationSecurityGroups=[{"id": GROUP}]
)


@rows({
    "an Allow waits for the Deny above it": (put(WIPER), IN_LABS_PLACE, WEB, MOVES),
    "one that it does not overlap does not": (put(WIPER), IN_LABS_PLACE, OPS, BACK),
    "a Deny waits for the Allow above it": (put(WIPER), IN_OPS_PLACE, REST, MOVES),
    "also for one that waits in its turn": (put(WIPER), IN_LABS_PLACE, REST, MOVES),
    "or that may have been meant to go": (
        put(PIPELINE, LAB, WEB), REST, MOVES),
    "but not for one that was": (put(WIPER), delete(PERSON, OPS), REST, BACK),
    "nor for one that was closed and reopened": (
        DELETED, put(PIPELINE, *ITEMS), put(WIPER), REST, BACK),
    "nor for one that is pinned out": (put(WIPER), pin(OPS), REST, BACK),
    "nor for an unapproved one": (add(OTHER, METRICS), put(WIPER), REST, BACK),
    "no Allow returns above a new Deny": (put(WIPER), add(PERSON, BLOCK_OPS), OPS, MOVES),
    "one that was there before is no matter": (
        add(PERSON, BLOCK_OPS), put(WIPER, AKS_ALLOW), add(PERSON, BLOCK_OPS), OPS, BACK),
    "a Deny that was deleted before the wipe shields nothing": (
        delete(PERSON, LAB), put(WIPER), WEB, BACK),
    "one that is deleted after it does": (put(WIPER), delete(PERSON, LAB), WEB, MOVES),
    "until that is accepted": (put(WIPER), delete(PERSON, LAB), accept(LAB), WEB, BACK),
    "a Deny that a later wipe took counts": (
        put(WIPER), add(PERSON, INCIDENT), put(WIPER), add(OTHER, changed(METRICS, priority=100)),
        WEB, MOVES),
    "but not one that was deleted": (
        put(WIPER), add(PERSON, INCIDENT), delete(COLLEAGUE, INCIDENT), WEB, BACK),
    "an order overrides it": (put(WIPER), IN_LABS_PLACE, ordered(), WEB, "restore ordered"),
    "but takes no priority": (
        put(WIPER), IN_LABS_PLACE, ordered(), LAB, "hold slot_taken, urgently"),
    "unless it prunes what has it": (
        put(WIPER), IN_LABS_PLACE, ordered(prune=True), LAB, "restore ordered"),
    "no Deny waits for an Allow that went in a pause": (
        paused(5), after(put(OTHER, *BUT_OPS), minutes=1), put(WIPER), REST, BACK),
    "an unapproved Allow that is new is no new Deny": (
        put(WIPER), add(OTHER, changed(OPS, "new", priority=350)), OPS, BACK),
    "a pinned Deny returns whatever it cuts": (
        pin(REST), put(OTHER, LAB, WEB), REST, "restore pinned + closure_undone, urgently"),
    "what needs a resource that is gone is held": (
        approved(FROM_A_GROUP, REST), with_state(absent=frozenset({GROUP.lower()})), put(WIPER),
        FROM_A_GROUP, "hold needs_what_is_gone, urgently"),
    "and no Deny waits for it": (
        approved(FROM_A_GROUP, REST), with_state(absent=frozenset({GROUP.lower()})), put(WIPER),
        REST, BACK),
    "while the resource is there, it returns": (
        approved(FROM_A_GROUP, REST), put(WIPER), FROM_A_GROUP, BACK),
})  # fmt: skip
def test_a_restore_only_moves_traffic_back(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_a_held_rule_names_who_wiped_it_and_a_packet():
    reason = played(put(WIPER), IN_LABS_PLACE).change_of(WEB).reason
    assert reason.by == str(WIPER)
    assert reason.detail.startswith("it may open tcp 10.20.9.")
    assert ":443, which deny-lab denied before the loss" in reason.detail


@pytest.mark.parametrize("last", [ordered(), enforced], ids=["an order", "enforce"])
def test_it_is_the_approved_form_that_is_written_over_a_change(last):
    assert played(add(PERSON, WIDE_OPS), last).last_plan.put == (OPS,)


def test_a_new_name_alone_is_no_reason_to_write():
    assert not played(RENAMED).last_plan.writes
