"""Rulekeeper's own writes in a resource's history: overwritten, corrected and taken back."""

from dataclasses import replace

import pytest

from tests.planning.steps import (
    BUT_LAB,
    BUT_OPS,
    COLLEAGUE,
    INCIDENT,
    ITEMS,
    LAB,
    NARROW_LAB,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    RDP,
    WEB,
    WIDE_LAB,
    WIDE_OPS,
    WIPER,
    add,
    after,
    buried,
    carried_out,
    delete,
    from_code,
    imported,
    played,
    put,
    restored,
    rows,
    the_events_come,
    the_log_is_read,
    together,
    trusted,
    with_state,
    wrongly,
)

RESTORED, APPROVED = "restore left_nothing", "wait trusted"
TAKEN_BACK = "remove deleted_by_name + came_to_light, urgently"


def restored_and_at_once(step):
    return lambda story: story.apply(story.plan(), then=step)


@rows({
    "a delete is a decision": (
        put(WIPER), restored_and_at_once(delete(PERSON, OPS)), OPS, "hold deleted_by_name"),
    "so is a person's rewrite": (
        put(WIPER), restored_and_at_once(put(PERSON, *BUT_OPS)),
        OPS, "hold rewritten_by_person, urgently"),
    "which leaves the others restored": (
        put(WIPER), restored_and_at_once(put(PERSON, *BUT_OPS)), WEB, "nothing"),
    "a narrowing is a closure": (
        put(WIPER), restored_and_at_once(add(PERSON, NARROW_OPS)), put(PIPELINE, *ITEMS),
        OPS, "hold closure_undone + closed_by, urgently"),
    "another wipe is undone": (put(WIPER), restored_and_at_once(put(OTHER)), OPS, RESTORED),
    "with no write to explain it, the restore did not land": (
        put(WIPER), restored_and_at_once(put(None, *BUT_OPS, heard="never")), OPS, RESTORED),
})  # fmt: skip
def test_a_write_between_a_restore_and_its_read_back(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def taken_back_on_a_doubt(*items):
    """A person's rewrite with these items preceded a wipe. Its event is late, its body later."""
    late = put(PERSON, *items, heard="late")
    return buried(late), after(restored), the_events_come, after(restored)


LATE_NARROWING = wrongly(add(PERSON, NARROW_OPS, heard="late"))
LATE_RELEASE = (trusted(PIPELINE), *wrongly(delete(PIPELINE, OPS, heard="late")))


@rows({
    "an Allow waits for the log": (
        *taken_back_on_a_doubt(*BUT_OPS), WEB, "wait awaits_body, urgently"),
    "and returns if the unseen write had kept it": (
        *taken_back_on_a_doubt(*BUT_OPS), the_log_is_read, WEB, RESTORED),
    "but not if it had left it out": (
        *taken_back_on_a_doubt(*BUT_OPS), the_log_is_read,
        OPS, "hold rewritten_by_person, urgently"),
    "a Deny that had been widened is corrected": (
        *wrongly(add(PERSON, WIDE_LAB, heard="late")),
        LAB, "restore corrected + came_to_light, urgently"),
    "but not taken out if the baseline has given it up": (
        *wrongly(add(OTHER, WIDE_LAB, heard="late")), imported(*BUT_LAB),
        LAB, "hold closure_undone + closed_by, urgently"),
    "nor is one that had been narrowed": (
        *wrongly(add(OTHER, NARROW_LAB, heard="late")), imported(*BUT_LAB),
        LAB, "hold closure_undone + closed_by, urgently"),
    "a Deny that was deleted by name goes, whoever wrote it unseen before": (
        together(add(PERSON, LAB), put(PIPELINE, *ITEMS)),
        *wrongly(delete(OTHER, LAB, heard="late")), LAB, TAKEN_BACK),
    "a wrong form that a person then leaves out stays out": (
        *LATE_NARROWING, put(COLLEAGUE, *BUT_OPS), OPS, "hold rewritten_by_person, urgently"),
    "or may have left out": (
        *LATE_NARROWING, buried(put(COLLEAGUE, *BUT_OPS)), OPS, "wait awaits_body, urgently"),
    "code that sends the wrong form along has not dropped the rule": (
        from_code, put(PIPELINE, *ITEMS), *LATE_NARROWING, put(PIPELINE, *ITEMS),
        OPS, "restore corrected + came_to_light, urgently"),
    "a trusted writer's removal is taken out first": (*LATE_RELEASE, OPS, TAKEN_BACK),
    "and then approved": (*LATE_RELEASE, restored, OPS, APPROVED),
    "also if a wipe takes it out": (*LATE_RELEASE, put(WIPER), OPS, APPROVED),
    "a mistake that a template has since written by name is the template's": (
        *wrongly(delete(PERSON, OPS, heard="late")),
        together(add(PIPELINE, OPS, correlation="1"), put(PIPELINE, *ITEMS, correlation="1")),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "but not one that another's overwritten write named": (
        *wrongly(delete(PERSON, OPS, heard="late")),
        together(add(OTHER, OPS), put(PIPELINE, *ITEMS)), OPS, TAKEN_BACK),
})  # fmt: skip
def test_what_follows_a_mistaken_restore(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_a_corrected_deny_is_as_its_responder_left_it():
    story = played(*wrongly(add(PERSON, WIDE_LAB, heard="late")), restored)
    assert story.items[LAB.key].fingerprint == WIDE_LAB.fingerprint
    assert not story.last_plan.writes


@rows({
    "a restore that a person undoes is not made again": (
        add(OTHER, INCIDENT), put(WIPER), restored, carried_out(INCIDENT, undo=True),
        INCIDENT, "nothing"),
    "a pruned rule is not missed": (add(OTHER, RDP), carried_out(prune=True), RDP, "nothing"),
    "a change that was ordered back is over": (
        add(PERSON, WIDE_OPS), carried_out(), OPS, "nothing"),
    "so is a narrowing, and a wipe then brings back the approved form": (
        add(PERSON, NARROW_OPS), carried_out(), put(WIPER), OPS, RESTORED),
})  # fmt: skip
def test_what_a_person_ordered_stands(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def taken_for_a_wipe_by_the_first_release(story):
    story.observe()
    history = story.state.history
    last = replace(history.windows[-1], taken_for_wiped=frozenset({OPS.key}))
    with_state(history=replace(history, windows=(*history.windows[:-1], last)))(story)


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        (put(PIPELINE, *BUT_OPS), "restore dropped_by_deployment"),
        (put(PERSON, *BUT_OPS), "hold rewritten_by_person, urgently"),
        (delete(PIPELINE, OPS), "hold deleted_by_name"),
    ],
)
def test_an_upgrade_keeps_an_earlier_verdict_unless_the_removal_was_plainly_meant(write, expected):
    assert played(together(write, taken_for_a_wipe_by_the_first_release)).says_of(OPS) == expected
