"""A containment is neither approved away nor forgotten, whoever writes after it."""

import pytest

from remediation.planning.not_in_code import caught_up
from tests.planning.steps import (
    AKS_ALLOW,
    BLOCK_OPS,
    BUT_OPS,
    COLLEAGUE,
    DEFAULT,
    INCIDENT,
    ITEMS,
    LAB,
    METRICS,
    NARROW_LAB,
    NARROW_OPS,
    NARROWER_OPS,
    NO_BGP,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    PLAYBOOK,
    RDP,
    REST,
    SSH,
    WEB,
    WIDE_LAB,
    WIDE_OPS,
    WIPER,
    accept,
    add,
    approved,
    changed,
    delete,
    enforced,
    imported,
    ordered,
    pin,
    played,
    put,
    release,
    route,
    routes,
    rows,
    together,
    trusted,
)

TRUST, APPROVED = trusted(PIPELINE), "wait trusted"
UNDONE = "hold closure_undone + closed_by, urgently"
PASSES = "keep unapproved_allow + passes_a_closure, urgently"
UPPER_HALF = changed(OPS, "new", priority=301, sourceAddressPrefix="10.40.0.128/25")
RENAMED_DENY = changed(INCIDENT, "deny-attacker")
BLACK_HOLE = route("drop", "10.9.0.0/16", "None")


@rows({
    "once it is honoured again, automation may close further": (
        add(PERSON, NARROW_OPS), put(PIPELINE, *ITEMS), add(OTHER, NARROWER_OPS),
        add(PIPELINE, NARROW_OPS), OPS, UNDONE),
    "whoever deletes another's Deny can't replace it unnoticed": (
        add(PERSON, INCIDENT), delete(OTHER, INCIDENT), add(OTHER, changed(INCIDENT, priority=999)),
        INCIDENT, UNDONE),
    "a write that may not have made the removal does not take it over": (
        delete(PERSON, OPS), put(PIPELINE, *ITEMS),
        together(put(OTHER, *BUT_OPS), put(COLLEAGUE, *BUT_OPS)), add(COLLEAGUE, OPS),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "a person's Deny is still theirs under the baseline's name for it": (
        add(PERSON, INCIDENT), imported(*ITEMS, RENAMED_DENY),
        put(PIPELINE, *ITEMS, changed(RENAMED_DENY, priority=999)),
        RENAMED_DENY, UNDONE),
    "two unknown writers are not one that reverses itself": (
        add(PERSON, NARROW_OPS, heard="never"), add(OTHER, OPS, heard="never"), OPS, UNDONE),
    "a trusted writer's narrowing does not hide a later one": (
        TRUST, add(PIPELINE, NARROW_OPS), add(OTHER, NARROWER_OPS), add(PIPELINE, NARROW_OPS),
        OPS, UNDONE),
})  # fmt: skip
def test_only_its_maker_reverses_a_closure(steps, item, expected):
    assert played(*steps).says_of(item) == expected


@rows({
    "a person's Deny that it deletes": (
        TRUST, add(PERSON, INCIDENT), delete(PIPELINE, INCIDENT),
        INCIDENT, "hold deleted_by_name, urgently"),
    "or an approved one that a person widened": (
        TRUST, add(PERSON, WIDE_LAB), delete(PIPELINE, LAB),
        LAB, "hold deleted_by_name + loses_protection, urgently"),
    "a change of a pinned Deny": (
        TRUST, pin(LAB), add(PIPELINE, changed(LAB, priority=199)),
        LAB, "restore pinned + closure_undone, urgently"),
    "an Allow of what a pinned narrowing took": (
        TRUST, add(PIPELINE, NARROW_OPS), pin(OPS), add(PIPELINE, UPPER_HALF), UPPER_HALF, PASSES),
    "or of what a person's took, though the baseline has caught up": (
        TRUST, add(PERSON, NARROW_OPS), imported(*BUT_OPS, NARROW_OPS), add(PERSON, NARROWER_OPS),
        add(PIPELINE, UPPER_HALF), UPPER_HALF, PASSES),
    "a route that leads part of a person's black hole elsewhere": (
        routes(DEFAULT), TRUST, add(PERSON, BLACK_HOLE),
        add(PIPELINE, route("new", "10.9.1.0/24", "VnetLocal")),
        route("new"), "keep unapproved + passes_a_closure, urgently"),
    "an Allow that a trusted Logic App leaves out and never sent": (
        trusted(PLAYBOOK), put(PLAYBOOK, *BUT_OPS), OPS, "hold rewritten_by_person, urgently"),
    "the mode enforce undoes what is not approved": (
        TRUST, enforced, delete(PIPELINE, LAB), LAB, "restore enforced + deleted_by_name"),
})  # fmt: skip
def test_what_a_trusted_writer_may_not_do(steps, item, expected):
    assert played(*steps).says_of(item) == expected


OUTBOUND = changed(WEB, "new", priority=101, direction="Outbound")


@rows({
    "a release in the mode enforce": (TRUST, enforced, add(PIPELINE, WIDE_OPS), OPS, APPROVED),
    "a wider route, which a black hole still beats": (
        routes(DEFAULT), TRUST, add(PERSON, BLACK_HOLE),
        add(PIPELINE, route("new", "10.0.0.0/8", "VnetLocal")), route("new"), APPROVED),
    "an Allow above a person's Deny, in the other direction": (
        TRUST, add(PERSON, changed(INCIDENT, priority=120)), add(PIPELINE, OUTBOUND),
        OUTBOUND, APPROVED),
    "a Deny in the place of an Allow that went unexplained": (
        TRUST, delete(PERSON, OPS, heard="never"), add(PIPELINE, BLOCK_OPS), BLOCK_OPS, APPROVED),
    "an Allow beside a pin of a rule that was never there": (
        TRUST, pin(RDP), add(PIPELINE, METRICS), METRICS, APPROVED),
    "its own rule, though another writes a different one by name": (
        TRUST, together(add(PIPELINE, METRICS), add(OTHER, INCIDENT),
                        release(*ITEMS, METRICS, INCIDENT)), METRICS, APPROVED),
    "a new name for what a wipe has out": (
        TRUST, put(WIPER), put(OTHER, *ITEMS), put(WIPER), release(*BUT_OPS, SSH), OPS, APPROVED),
    "a setting of a table that has no routes": (routes(), TRUST, release(NO_BGP), NO_BGP, APPROVED),
})  # fmt: skip
def test_what_reopens_nothing_is_approved(steps, item, expected):
    assert played(*steps).says_of(item) == expected


@pytest.mark.parametrize(
    "steps",
    [
        [release(*ITEMS, AKS_ALLOW)],
        [put(WIPER), release(*ITEMS)],
        [add(OTHER, METRICS), delete(PIPELINE, METRICS)],
        [release(*BUT_OPS, WIDE_OPS), ordered()],
    ],
    ids=["a service's rule", "a repair", "an unapproved rule's end", "what an order overrules"],
)
def test_what_makes_no_new_baseline(steps):
    assert played(TRUST, *steps).last_plan.release.forms == {}


@pytest.mark.parametrize(
    ("steps", "item", "severity"),
    [
        ([approved(RDP, REST), delete(PERSON, RDP), put(PIPELINE, RDP, REST)],
         RDP, "open_to_the_world"),
        ([add(PERSON, NARROW_OPS), add(PIPELINE, changed(OPS, sourceAddressPrefix="10.40.0.200"))],
         OPS, "access_opened"),
        ([add(PERSON, NARROW_LAB)], LAB, "access_opened"),
        ([add(PERSON, WIDE_LAB)], LAB, "other"),
        ([approved(LAB, RDP), delete(PERSON, LAB)], LAB, "access_opened"),
        ([approved(INCIDENT, RDP), delete(PERSON, INCIDENT)], INCIDENT, "open_to_the_world"),
    ],
)  # fmt: skip
def test_a_findings_severity_follows_what_it_opens(steps, item, severity):
    assert played(*steps).change_of(item).severity == severity


@pytest.mark.parametrize(("sent", "keys"), [(BUT_OPS, {OPS.key}), ((), set())])
def test_a_wipe_does_not_show_that_the_code_has_taken_in_an_accepted_removal(sent, keys):
    story = played(TRUST, release(*ITEMS), delete(PERSON, OPS), accept(OPS), release(*sent))
    assert caught_up(story.inputs()) == keys
