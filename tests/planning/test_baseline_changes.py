"""What a new baseline, an enrolment or a pause does to what was lost."""

from datetime import timedelta

import pytest

from tests.planning.steps import (
    BLOCK_OPS,
    BUT_LAB,
    BUT_OPS,
    COLLEAGUE,
    DEFAULT,
    INCIDENT,
    ITEMS,
    LAB,
    METRICS,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    SSH,
    WEB,
    WIDE_LAB,
    WIPER,
    add,
    after,
    approved,
    changed,
    delete,
    imported,
    paused,
    played,
    put,
    route,
    routes,
    rows,
    together,
    with_state,
)

RESTORED, AFTER_A_PAUSE = "restore left_nothing", "hold missing_after_pause"


def enrolled(story):
    with_state(enrolled_at=story.now)(story)


@pytest.mark.parametrize("gap", [timedelta(minutes=10), timedelta(days=2)], ids=["soon", "folded"])
@rows({
    "approving a Deny later does not make a person's rewrite a blanket loss": (
        approved(WEB), add(OTHER, LAB), put(PERSON), imported(LAB, WEB),
        WEB, "hold rewritten_by_person, urgently"),
    "a later --always does not make a decision a wipe": (
        put(PIPELINE, *ITEMS), put(PIPELINE, *BUT_OPS),
        with_state(always={PIPELINE.id: frozenset({OPS.key})}), OPS, "hold dropped_own"),
    "a deleted rule stays out under the name that the baseline gives it": (
        delete(PERSON, OPS), imported(*BUT_OPS, SSH), SSH, "hold deleted_by_name"),
    "and its return under that name is reported": (
        delete(PERSON, OPS), imported(*BUT_OPS, SSH), put(PIPELINE, *BUT_OPS, SSH),
        SSH, "hold closure_undone + deleted_by_name, urgently"),
    "an approved rule that was never there is not created": (
        imported(*ITEMS, METRICS), METRICS, "hold never_seen"),
    "a wiped Deny that the baseline gives up stays out": (
        put(WIPER), imported(*BUT_LAB), LAB, "nothing"),
    "a person's Deny outlasts imports": (
        add(PERSON, WIDE_LAB), imported(*BUT_LAB), put(WIPER), LAB, RESTORED),
    "what was wiped before enrolment is held": (
        put(WIPER), enrolled, OPS, "hold lost_before_enrolment"),
    "a decision keeps its reason": (delete(PERSON, OPS), enrolled, OPS, "hold deleted_by_name"),
    "a wipe after enrolment is undone": (enrolled, put(WIPER), OPS, RESTORED),
})  # fmt: skip
def test_a_loss_is_judged_by_what_was_known_then(steps, item, expected, gap):
    assert played(*steps, gap=gap).says_of(item) == expected


RENAMED = put(OTHER, *BUT_OPS, SSH)


@rows({
    "a renamed rule returns under its new name": (
        RENAMED, put(WIPER), SSH, "restore left_nothing + as_last_seen"),
    "but never over another rule that has taken that name": (
        RENAMED, put(WIPER), add(PERSON, changed(INCIDENT, SSH.name)), OPS, "hold name_taken"),
    "a route that was sent to an appliance has not failed over": (
        routes(route("default", "0.0.0.0/0", "Internet")), add(OTHER, DEFAULT), put(WIPER),
        DEFAULT, "hold no_narrower_form"),
})  # fmt: skip
def test_what_differed_from_the_baseline_when_it_was_wiped(steps, item, expected):
    assert played(*steps).says_of(item) == expected


END = after(hours=1)


@rows({
    "a wipe with no event may have been in it": (
        paused(5), put(WIPER, heard="never"), OPS, AFTER_A_PAUSE),
    "any other loss with no event waits for the log": (
        paused(5), put(OTHER, *BUT_OPS, heard="never"), OPS, "wait unexplained"),
    "of two pauses, the longer counts": (
        together(paused(2), paused(9)), put(WIPER), OPS, AFTER_A_PAUSE),
    "an Allow that a person narrowed does not return": (
        add(PERSON, NARROW_OPS), paused(30), put(WIPER), END, OPS, AFTER_A_PAUSE),
    "nor does a person's Deny that a person removed": (
        add(PERSON, INCIDENT), paused(30), put(COLLEAGUE), END,
        INCIDENT, f"{AFTER_A_PAUSE}, urgently"),
    "one that a script removed does not wait for the Allow above it": (
        approved(OPS), add(PERSON, BLOCK_OPS), paused(30), put(WIPER), END, BLOCK_OPS, RESTORED),
})  # fmt: skip
def test_what_is_missing_after_a_pause(steps, item, expected):
    assert played(*steps).says_of(item) == expected
