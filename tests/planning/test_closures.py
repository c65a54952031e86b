"""Who closed what, what undoes that, and in which form a wiped item returns."""

import pytest

from tests.planning.steps import (
    BUT_OPS,
    COLLEAGUE,
    DEFAULT,
    FAILED_OVER,
    INCIDENT,
    ITEMS,
    LAB,
    METRICS,
    MOVED_OPS,
    NARROW_LAB,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    SSH,
    WEB,
    WIDE_LAB,
    WIDE_OPS,
    WIPER,
    accept,
    add,
    after,
    carried_out,
    changed,
    delete,
    from_code,
    played,
    put,
    restored,
    route,
    routes,
    rows,
    template,
    together,
)

UNDONE = "hold closure_undone + deleted_by_name, urgently"
NARROWING_UNDONE = "hold closure_undone + closed_by, urgently"
REOPENED = (delete(PERSON, OPS), put(PIPELINE, *ITEMS))


@rows({
    "a deployment brings back a deleted Allow": (*REOPENED, OPS, UNDONE),
    "under another name": (delete(PERSON, OPS), put(PIPELINE, *BUT_OPS, SSH), OPS, UNDONE),
    "an unapproved one, under another name": (
        add(OTHER, METRICS), delete(PERSON, METRICS), add(OTHER, changed(METRICS, "new")),
        changed(METRICS, "new"), UNDONE),
    "a later wipe does not bring it back again": (
        *REOPENED, put(WIPER), OPS, "hold deleted_by_name"),
    "its own maker lifts it": (delete(PERSON, OPS), add(PERSON, OPS), OPS, "nothing"),
    "and then a wipe of it is undone": (
        delete(PERSON, OPS), add(PERSON, OPS), put(WIPER), OPS, "restore left_nothing"),
    "so does an order": (
        delete(PERSON, OPS), carried_out(), put(WIPER), OPS, "restore left_nothing"),
    "a colleague does not": (delete(PERSON, OPS), add(COLLEAGUE, OPS), OPS, UNDONE),
    "automation can't take it over by closing it too": (
        *REOPENED, delete(PIPELINE, OPS), add(PIPELINE, OPS), OPS, UNDONE),
    "a drop that may have been meant is a closure": (
        put(OTHER, *BUT_OPS), put(PIPELINE, *ITEMS),
        OPS, "hold closure_undone + dropped_and_kept_others, urgently"),
    "but not by code that never had the rule": (
        from_code, put(PIPELINE, *BUT_OPS), add(OTHER, OPS), OPS, "nothing"),
    "a writer that opens something deploys from code": (
        put(PIPELINE, *BUT_OPS, METRICS), add(OTHER, OPS), OPS, "nothing"),
    "so does a template": (template(PIPELINE, *BUT_OPS), add(OTHER, OPS), OPS, "nothing"),
    "and one that brings a Deny back": (
        delete(OTHER, LAB), put(PIPELINE, *BUT_OPS), add(OTHER, OPS), OPS, "nothing"),
    "but not one that only closes": (
        put(PIPELINE, *BUT_OPS, INCIDENT), add(OTHER, OPS),
        OPS, "hold closure_undone + dropped_and_kept_others, urgently"),
    "code that had the rule closes it": (
        from_code, put(PIPELINE, *ITEMS), put(PIPELINE, *BUT_OPS), add(OTHER, OPS),
        OPS, "hold closure_undone + dropped_own, urgently"),
    "a wipe is no closure": (put(WIPER), put(PIPELINE, *ITEMS), OPS, "nothing"),
    "a narrowed Allow is widened again": (
        add(PERSON, NARROW_OPS), put(PIPELINE, *ITEMS), OPS, NARROWING_UNDONE),
    "an Allow that was widened is no closure": (
        add(PERSON, WIDE_OPS), add(OTHER, changed(OPS, sourceAddressPrefix="10.0.0.0/8")),
        OPS, "hold changed, urgently"),
    "nor is a new Allow": (
        add(PERSON, METRICS), add(OTHER, changed(METRICS, destinationPortRange="*")),
        METRICS, "keep unapproved_allow, urgently"),
    "nor a changed route": (
        routes(DEFAULT), add(PERSON, FAILED_OVER), add(OTHER, DEFAULT), DEFAULT, "nothing"),
    "a widened Deny is narrowed again": (
        add(PERSON, WIDE_LAB), put(PIPELINE, *ITEMS), LAB, NARROWING_UNDONE),
    "and is told of as the person's after a wipe": (
        add(PERSON, WIDE_LAB), put(PIPELINE, *ITEMS), put(WIPER), restored, LAB, NARROWING_UNDONE),
    "a person's newer form takes its place": (
        add(PERSON, WIDE_LAB), add(COLLEAGUE, NARROW_LAB), LAB, "hold changed, urgently"),
    "a Deny that only comes back is nobody's closure": (
        add(OTHER, INCIDENT), accept(INCIDENT), put(WIPER, *ITEMS), add(PERSON, INCIDENT),
        add(PIPELINE, changed(INCIDENT, priority=105)), INCIDENT, "hold changed, urgently"),
    "a renamed Deny is still its maker's": (
        add(PERSON, INCIDENT), put(OTHER, *ITEMS, changed(INCIDENT, "new")), put(OTHER, *ITEMS),
        changed(INCIDENT, "new"), "restore dropped_closure + closed_by, urgently"),
    "and its old name is not missed": (
        add(PERSON, INCIDENT), put(OTHER, *ITEMS, changed(INCIDENT, "new")), INCIDENT, "nothing"),
    "an accepted closure lasts": (
        delete(PERSON, OPS), accept(OPS), put(PIPELINE, *ITEMS), OPS, UNDONE),
    "an accepted reopening ends it": (
        *REOPENED, accept(OPS), put(WIPER), OPS, "restore left_nothing"),
    "a delete of what a wipe has out": (
        put(WIPER), delete(PERSON, OPS), OPS, "hold deleted_by_name"),
    "a second delete does not replace the first": (
        put(PERSON, *BUT_OPS), delete(OTHER, OPS), OPS, "hold rewritten_by_person, urgently"),
    "code drops what a wipe has out": (
        from_code, put(PIPELINE, *ITEMS), put(WIPER), put(PIPELINE, *BUT_OPS),
        OPS, "hold dropped_own"),
    "which is a closure": (
        from_code, put(PIPELINE, *ITEMS), put(WIPER), put(PIPELINE, *BUT_OPS), add(OTHER, OPS),
        OPS, "hold closure_undone + dropped_own, urgently"),
    "code that was never seen may have": (
        put(WIPER), put(PIPELINE, *BUT_OPS), OPS, "hold dropped_and_kept_others, urgently"),
    "which is none": (put(WIPER), put(PIPELINE, *BUT_OPS), add(OTHER, OPS), OPS, "nothing"),
    "code that is known to lack it has not": (
        put(PIPELINE, *BUT_OPS), carried_out(), put(WIPER), put(PIPELINE, *BUT_OPS),
        OPS, "restore left_nothing"),
    "nor has code that brings nothing back": (
        from_code, put(WIPER), put(PIPELINE, METRICS), OPS, "restore left_nothing"),
    "nor a writer that only read and wrote back": (
        put(OTHER, *ITEMS), put(WIPER), put(OTHER, INCIDENT), OPS, "restore left_nothing"),
    "nor a write by name": (
        from_code, put(PIPELINE, *ITEMS), put(WIPER), add(PIPELINE, WEB, heard="log"),
        OPS, "restore left_nothing"),
    "a Deny that its maker deleted is no closure any more": (
        add(PERSON, INCIDENT), delete(PERSON, INCIDENT),
        add(OTHER, changed(INCIDENT, priority=999)), INCIDENT, "keep unapproved"),
    "a person's form of a Deny takes an undone closure's place": (
        add(OTHER, WIDE_LAB), add(PERSON, NARROW_LAB), LAB, "hold changed, urgently"),
    "automation may close further once a closure is back": (
        add(PERSON, INCIDENT), put(WIPER), restored, add(PERSON, changed(INCIDENT, priority=101)),
        INCIDENT, "keep unapproved"),
    "an unapproved Deny keeps its maker under a new name": (
        add(PERSON, INCIDENT), put(OTHER, *ITEMS, changed(INCIDENT, "new")),
        delete(PERSON, changed(INCIDENT, "new")), changed(INCIDENT, "new"), "nothing"),
    "a template that was never seen may have dropped what a wipe has out": (
        put(WIPER), put(PIPELINE, correlation="run"), add(PIPELINE, WEB, correlation="run"),
        OPS, "hold dropped_and_kept_others, urgently"),
    "a wipe by a Deny's own maker does not lift it": (
        add(WIPER, INCIDENT), put(WIPER), add(OTHER, changed(INCIDENT, priority=999)),
        INCIDENT, NARROWING_UNDONE),
    "a loss that may have buried a write is a closure all the same": (
        together(put(OTHER, *ITEMS), put(PERSON, *BUT_OPS)), put(PIPELINE, *ITEMS),
        OPS, "hold closure_undone + rewritten_by_person, urgently"),
    "a person takes over automation's closure by closing it too": (
        delete(OTHER, OPS), put(PIPELINE, *ITEMS), delete(PERSON, OPS), add(PERSON, OPS),
        OPS, "nothing"),
    "a person may delete a Deny whose author is unknown": (
        add(OTHER, INCIDENT, heard="never"), delete(PERSON, INCIDENT), INCIDENT, "nothing"),
    "but automation may not": (
        add(OTHER, INCIDENT, heard="never"), delete(PIPELINE, INCIDENT),
        INCIDENT, "hold deleted_by_name, urgently"),
})  # fmt: skip
def test_a_closure_is_remembered(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def test_an_accepted_closure_is_remembered_until_its_reopening_is_accepted():
    closed = add(PERSON, NARROW_OPS), accept(OPS)
    assert played(*closed, add(PERSON, METRICS), accept(METRICS)).state.accepted.keys() == {OPS.key}
    assert played(*closed, add(PERSON, WIDE_OPS), accept(OPS)).state.accepted == {}


@pytest.mark.parametrize(
    ("item", "edit", "expected", "form"),
    [
        (OPS, NARROW_OPS, "restore left_nothing + as_last_seen", NARROW_OPS),
        (OPS, WIDE_OPS, "restore left_nothing + in_narrower_form", OPS),
        (OPS, MOVED_OPS, "hold no_narrower_form", None),
        (LAB, NARROW_LAB, "restore left_nothing + as_last_seen", NARROW_LAB),
    ],
)
def test_what_was_changed_and_then_wiped_returns_no_wider(item, edit, expected, form):
    story = played(add(PERSON, edit), put(WIPER))
    assert story.says_of(item) == expected
    assert [each for each in story.last_plan.put if each.key == item.key] == [form] * bool(form)


@rows({
    "an unapproved Allow": (add(OTHER, METRICS), put(WIPER), METRICS, "hold never_approved"),
    "an unapproved Deny": (add(OTHER, INCIDENT), put(WIPER), INCIDENT, "restore left_nothing"),
    "a route that had failed over": (
        routes(DEFAULT), add(OTHER, FAILED_OVER), put(WIPER),
        DEFAULT, "hold next_hop_moved, urgently"),
    "a route that no longer went to an appliance": (
        routes(DEFAULT), add(OTHER, route("default", "0.0.0.0/0", "Internet")), put(WIPER),
        DEFAULT, "hold no_narrower_form"),
    "a wipe of long ago": (put(WIPER), after(days=500), OPS, "hold lost_long_ago"),
    "a priority that is taken": (
        put(WIPER), add(PERSON, changed(METRICS, priority=300)), OPS, "hold slot_taken, urgently"),
    "a loss that was accepted": (
        add(OTHER, INCIDENT), put(PIPELINE, *ITEMS), accept(INCIDENT), INCIDENT, "nothing"),
})  # fmt: skip
def test_what_keeps_a_wiped_item_out(steps, item, expected):
    assert played(*steps).says_of(item) == expected
