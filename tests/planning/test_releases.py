"""When a trusted writer's release is approved, what it makes, and when that is withdrawn."""

from datetime import timedelta

import pytest

from remediation.model.history import Approval
from remediation.model.write_event import Verb
from remediation.planning.trust import with_forms, withdrawn
from tests.planning.steps import (
    BUT_OPS,
    ITEMS,
    METRICS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    WEB,
    WIDE_OPS,
    WIPER,
    add,
    address,
    addresses,
    after,
    carried_out,
    changed,
    delete,
    destroy,
    fails_to_add,
    ordered,
    played,
    put,
    release,
    restored,
    the_log_is_read,
    together,
    trusted,
    with_state,
)

TRUST = trusted(PIPELINE)
KNOWN = (TRUST, put(PIPELINE, *ITEMS))
ALL, HALF, ONE = map(address, ("192.0.2.0/24", "192.0.2.0/25", "198.51.100.7"))


@pytest.mark.parametrize(
    ("steps", "seconds"),
    [
        ([release(*ITEMS, METRICS)], 0),
        ([add(PIPELINE, METRICS)], 30),
        ([together(release(*BUT_OPS, WIDE_OPS), add(PIPELINE, METRICS))], 30),
        ([put(WIPER), add(PIPELINE, METRICS)], 0),
        ([put(WIPER), restored, add(PIPELINE, METRICS)], 30),
        ([add(PIPELINE, METRICS, heard="never")], 120),
    ],
    ids=["whole", "by name", "both", "during a wipe", "after one", "no event yet"],
)
def test_a_release_is_given_time_to_end(steps, seconds):
    story = played(TRUST, *steps)
    assert story.change_of(METRICS).tell_at - story.now == timedelta(seconds=seconds)


@pytest.mark.parametrize(
    "steps", [[TRUST, add(OTHER, METRICS)], [add(OTHER, METRICS, heard="never")]]
)
def test_what_can_be_no_release_is_told_at_once(steps):
    assert played(*steps).change_of(METRICS).tell_at is None


@pytest.mark.parametrize(
    ("before", "live", "expected"),
    [
        ([ALL, ONE], [HALF, ONE], [HALF, ONE]),
        ([HALF, ONE], [ALL, ONE], [ALL, ONE]),
        ([ALL, ONE], [ALL], [ALL]),
    ],
    ids=["narrowed", "widened", "removed"],
)
def test_an_ip_groups_new_baseline_is_the_set_that_was_released(before, live, expected):
    story = played(addresses(*before), TRUST, release(*before), release(*live))
    items = with_forms(story.inputs(), story.last_plan.release.forms)
    assert items.keys() == {each.key for each in expected}


def test_a_release_approves_no_address_of_anothers_and_gives_up_none_that_another_removed():
    theirs, ours = address("203.0.113.1"), address("203.0.113.9")
    steps = put(PERSON, ALL, theirs), release(ALL, theirs, ours)
    story = played(addresses(ALL, ONE), TRUST, *steps)
    items = with_forms(story.inputs(), story.last_plan.release.forms)
    assert items.keys() == {ALL.key, ONE.key, ours.key}


LEFT_OUT = destroy(PIPELINE, verb=Verb.WRITE, via_parent=True)
"""As a write of a VNet deletes a subnet."""


@pytest.mark.parametrize(
    ("steps", "is_deleted"),
    [
        ([TRUST, destroy(PIPELINE)], True),
        ([TRUST, together(delete(OTHER, OPS), destroy(PIPELINE))], True),
        ([*KNOWN, destroy(PIPELINE, verb=Verb.WRITE)], False),
        ([TRUST, release(*ITEMS), LEFT_OUT], True),
        ([TRUST, release(WEB), carried_out(), LEFT_OUT], False),
        ([TRUST, put(OTHER, *ITEMS), LEFT_OUT], False),
        ([TRUST, destroy(OTHER)], False),
        ([TRUST, destroy(PIPELINE, heard="never")], False),
        ([TRUST, together(put(OTHER, *ITEMS), destroy(PIPELINE))], False),
        ([TRUST, destroy(PIPELINE), after(ordered())], False),
        ([TRUST, together(put(PIPELINE, verb=Verb.DELETE), release(*ITEMS))], False),
    ],
)
def test_only_its_own_deletion_retires_a_resource_and_only_after_two_minutes(steps, is_deleted):
    story = played(*steps)
    assert ("deleted_on_trust" in [it.code for it in story.last_plan.notes]) == is_deleted
    assert not story.last_plan.retires
    if is_deleted:
        assert story.play([after(minutes=2)]).last_plan.retires


@pytest.mark.parametrize(
    ("late", "is_withdrawn"),
    [
        (put(OTHER, *BUT_OPS, METRICS, heard="late"), True),
        (put(OTHER, *BUT_OPS, METRICS, heard="late", body=None), True),
        (put(OTHER, *ITEMS, heard="late"), False),
        (put(PIPELINE, *BUT_OPS, METRICS, heard="late"), False),
    ],
    ids=["another's", "perhaps another's", "another's that changed nothing", "its own"],
)
def test_an_approval_is_withdrawn_if_a_late_write_may_have_made_the_change(late, is_withdrawn):
    story = played(*KNOWN, together(late, release(*BUT_OPS, METRICS)))
    released = {
        item.key: Approval(item.name, *forms, "", story.now, frozenset({PIPELINE.id}))
        for item, forms in ((OPS, (OPS, None)), (METRICS, (None, METRICS)))
    }
    story.play([with_state(released=released), the_log_is_read])
    assert withdrawn(story.inputs()) == (released if is_withdrawn else {})


def test_a_doubt_about_who_made_a_change_is_told_when_the_log_has_had_its_time():
    story = played(TRUST, together(put(OTHER, *ITEMS), release(*ITEMS, METRICS)))
    waits = story.change_of(METRICS).tell_at - story.now
    assert abs(waits - timedelta(minutes=25)) < timedelta(seconds=1)


def test_a_later_change_of_anothers_withdraws_nothing():
    story = played(*KNOWN, release(*ITEMS, METRICS))
    approval = Approval(METRICS.name, None, METRICS, "", story.now, frozenset({PIPELINE.id}))
    later = add(OTHER, changed(METRICS, priority=401))
    story.play([with_state(released={METRICS.key: approval}), later])
    assert withdrawn(story.inputs()) == {}


@pytest.mark.parametrize(
    ("steps", "is_withdrawn"),
    [
        ([release(*ITEMS, METRICS), trusted(OTHER)], False),
        ([trusted(PIPELINE, OTHER), put(OTHER, *ITEMS, METRICS)], False),
        ([release(*ITEMS, METRICS, heard="never")], False),
        ([release(*ITEMS, METRICS, correlation="1"), fails_to_add(PIPELINE, WEB, correlation="1")],
         True),
    ],
    ids=["trust has ended", "another trusted writer's", "no event", "its deployment failed"],
)  # fmt: skip
def test_an_approval_stands_unless_the_change_is_known_to_be_unmeant(steps, is_withdrawn):
    story = played(TRUST, *steps)
    approval = Approval(METRICS.name, None, METRICS, "", story.now, frozenset({PIPELINE.id}))
    story.play([with_state(released={METRICS.key: approval})])
    assert bool(withdrawn(story.inputs())) == is_withdrawn
