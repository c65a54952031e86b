"""Writes that share a window, come late or are never heard of, and restores that prove wrong."""

import pytest

from remediation.model.write_event import Verb
from tests.planning.steps import (
    AKS_ALLOW,
    BUT_LAB,
    BUT_OPS,
    COLLEAGUE,
    DEFAULT,
    FAILED_OVER,
    INCIDENT,
    ITEMS,
    LAB,
    LOCAL,
    METRICS,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    WEB,
    WIDE_LAB,
    WIPER,
    accept,
    add,
    after,
    approved,
    buried,
    carried_out,
    delete,
    from_code,
    ordered,
    paused,
    pin,
    played,
    put,
    restored,
    routes,
    rows,
    template,
    the_log_is_read,
    together,
    trusted,
    wrongly,
)

WAITS, RESTORED = "wait awaits_body, urgently", "restore left_nothing"
KNOWN_WIPER = (put(WIPER), restored)


@rows({
    "a delete needs no body": (buried(delete(PERSON, OPS)), OPS, "hold deleted_by_name"),
    "and puts nothing else in doubt": (buried(delete(PERSON, OPS)), WEB, RESTORED),
    "a write of one Allow puts that in doubt": (buried(add(PERSON, NARROW_OPS)), OPS, WAITS),
    "and no other": (buried(add(PERSON, NARROW_OPS)), WEB, RESTORED),
    "a write of a Deny puts all in doubt": (buried(add(PERSON, WIDE_LAB)), WEB, WAITS),
    "so does one of an unknown rule": (buried(add(PERSON, INCIDENT)), WEB, WAITS),
    "and a write of the whole": (buried(put(PERSON, *BUT_OPS)), WEB, WAITS),
    "and one by nobody known": (buried(put(None, *BUT_OPS)), WEB, WAITS),
    "a Deny returns at once": (approved(LAB, WEB), buried(put(PERSON, LAB)), LAB, RESTORED),
    "it waits for 25 minutes": (buried(put(PERSON, WEB)), after(minutes=24), WEB, WAITS),
    "and is then held": (
        buried(put(PERSON, WEB)), after(minutes=26), WEB, "hold no_body, urgently"),
    "a PATCH buries nothing": (buried(put(PERSON, *ITEMS, is_patch=True)), WEB, RESTORED),
    "nor does a failed write": (buried(put(PERSON, *ITEMS, failed=True)), WEB, RESTORED),
    "nor a known wiper's": (*KNOWN_WIPER, together(put(WIPER), put(OTHER)), WEB, RESTORED),
    "a wipe that buried something makes no known wiper": (
        buried(put(PERSON, *ITEMS)), carried_out(), together(put(WIPER), put(OTHER)), WEB, WAITS),
    "nor does dropping a Deny": (
        put(WIPER, AKS_ALLOW, METRICS), carried_out(), together(put(WIPER), put(OTHER)),
        WEB, WAITS),
    "the wiper's own write by name buries nothing": (buried(add(WIPER, METRICS)), WEB, RESTORED),
    "unless it may have been a failover": (
        routes(DEFAULT), buried(add(WIPER, FAILED_OVER)), DEFAULT, WAITS),
    "a body shows what was meant": (
        buried(put(PERSON, *BUT_OPS, heard="log")), OPS, "hold rewritten_by_person, urgently"),
    "and what was not": (buried(put(PERSON, *BUT_OPS, heard="log")), WEB, RESTORED),
    "a body shows a new Deny": (buried(add(PERSON, INCIDENT, heard="log")), INCIDENT, RESTORED),
    "a body ends the doubt about the writes before it": (
        buried(put(OTHER, *ITEMS), put(PIPELINE, *ITEMS, heard="log")), WEB, RESTORED),
    "but not about what it dropped itself": (
        together(put(PERSON, *ITEMS), put(OTHER, heard="log"), put(WIPER)), WEB, WAITS),
    "a person's buried Deny is reported": (
        buried(add(PERSON, INCIDENT)), INCIDENT, "keep overwritten_unseen, urgently"),
    "as is one that a deployment overwrote": (
        together(add(PERSON, INCIDENT), put(PIPELINE, *ITEMS)),
        INCIDENT, "keep overwritten_unseen, urgently"),
    "until a person writes that rule again": (
        together(add(PERSON, OPS), put(PIPELINE, *ITEMS)), add(PERSON, OPS), OPS, "nothing"),
    "which automation can't do for them": (
        together(add(PERSON, OPS), put(PIPELINE, *ITEMS)), add(OTHER, OPS),
        OPS, "keep overwritten_unseen, urgently"),
    "or accepts it": (
        together(add(PERSON, INCIDENT), put(PIPELINE, *ITEMS)), accept(INCIDENT),
        INCIDENT, "nothing"),
    "a writer may overwrite itself": (
        together(add(PERSON, INCIDENT), put(PERSON, *ITEMS)), INCIDENT, "nothing"),
    "a change that outlasts a rewrite is its first writer's": (
        together(add(PERSON, INCIDENT), put(PIPELINE, *ITEMS, INCIDENT)), put(PIPELINE, *ITEMS),
        INCIDENT, "restore dropped_closure + closed_by, urgently"),
    "a write by name after a rewrite is not carried by it": (
        together(put(PIPELINE, *ITEMS), add(OTHER, METRICS)), accept(METRICS),
        put(PIPELINE, *ITEMS), METRICS, "hold dropped_and_kept_others, urgently"),
    "a delete after a rewrite is the deleter's": (
        together(put(PIPELINE, *ITEMS), delete(PERSON, LAB)),
        LAB, "hold deleted_by_name, urgently"),
    "unless a body shows that the rewrite took it": (
        together(put(PERSON, *BUT_OPS, heard="log"), delete(OTHER, OPS, heard="log")),
        OPS, "hold rewritten_by_person, urgently"),
    "a delete whose rule is there came before the rewrite": (
        together(delete(PERSON, OPS, trails=5), put(PIPELINE, *ITEMS)), after(seconds=6),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "a rule that is deleted and made again": (
        together(delete(PERSON, OPS), add(PIPELINE, OPS)),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "a rule that is made and deleted again": (
        together(add(PERSON, INCIDENT, heard="log"), delete(OTHER, INCIDENT, heard="log")),
        INCIDENT, "hold deleted_by_name, urgently"),
    "a write by name explains no other loss": (
        together(put(OTHER, *BUT_OPS, heard="never"), add(PERSON, METRICS)),
        OPS, "wait unexplained"),
    "a resource that is deleted and made again": (
        together(put(PIPELINE, verb=Verb.DELETE), put(PIPELINE, *BUT_LAB)),
        LAB, "hold resource_deleted, urgently"),
    "gets back a person's Deny": (
        add(PERSON, INCIDENT), together(put(PIPELINE, verb=Verb.DELETE), put(PIPELINE, *ITEMS)),
        INCIDENT, "restore resource_deleted"),
    "and its deletion closed nothing": (
        together(put(OTHER, verb=Verb.DELETE), put(PIPELINE, *ITEMS)), OPS, "nothing"),
})  # fmt: skip
def test_several_writes_between_two_observations(steps, item, expected):
    assert played(*steps).says_of(item) == expected


LATE_DELETE = wrongly(delete(PERSON, OPS, heard="late"))


@rows({
    "a deleted Allow is taken out again": (
        *LATE_DELETE, OPS, "remove deleted_by_name + came_to_light, urgently"),
    "the others stay": (*LATE_DELETE, WEB, "nothing"),
    "it is then held": (*LATE_DELETE, restored, OPS, "hold deleted_by_name"),
    "as it is if a wipe takes it first": (*LATE_DELETE, put(WIPER), OPS, "hold deleted_by_name"),
    "even a person's": (*LATE_DELETE, put(COLLEAGUE, WEB), OPS, "hold deleted_by_name"),
    "a pause does not hide why": (
        *LATE_DELETE, paused(5), after(minutes=6),
        OPS, "remove deleted_by_name + came_to_light, urgently"),
    "an order for all leaves it to go": (
        *LATE_DELETE, ordered(), OPS, "remove deleted_by_name + came_to_light, urgently"),
    "an order that names it keeps it": (*LATE_DELETE, ordered(OPS), OPS, "nothing"),
    "so does its deleter's write of it": (*LATE_DELETE, add(PERSON, OPS), OPS, "nothing"),
    "what was ordered back stays": (
        together(delete(PERSON, OPS, heard="late"), put(WIPER)), carried_out(), the_log_is_read,
        OPS, "nothing"),
    "a deleted Deny goes": (
        *wrongly(delete(PERSON, LAB, heard="late")),
        LAB, "remove deleted_by_name + came_to_light, urgently"),
    "a Deny stays on a doubt": (
        *wrongly(put(PERSON, WEB, heard="late", body=None)), LAB, "nothing"),
    "an Allow does not": (
        *wrongly(put(PERSON, WEB, heard="late", body=None)),
        WEB, "remove awaits_body + came_to_light, urgently"),
    "a route is only reported": (
        routes(LOCAL), *wrongly(put(PERSON, heard="late", body=None)),
        LOCAL, "hold awaits_body + came_to_light, urgently"),
    "unless it was certainly deleted": (
        routes(LOCAL, DEFAULT), *wrongly(delete(PERSON, LOCAL, heard="late")),
        LOCAL, "remove deleted_by_name + came_to_light, urgently"),
    "an Allow that had been narrowed is corrected": (
        *wrongly(add(PERSON, NARROW_OPS, heard="late")),
        OPS, "restore corrected + came_to_light, urgently"),
    "and a second wipe brings back the narrow form": (
        *wrongly(add(PERSON, NARROW_OPS, heard="late")), put(WIPER),
        OPS, "restore left_nothing + as_last_seen"),
    "a closure that a deployment had undone comes to light": (
        together(delete(PERSON, OPS, heard="late"), put(PIPELINE, *ITEMS)), put(WIPER), restored,
        the_log_is_read, OPS, "remove deleted_by_name + came_to_light, urgently"),
    "a blanket loss turns out to be two writes": (
        together(put(PERSON, *BUT_OPS, heard="late"), put(WIPER, heard="late")), restored,
        the_log_is_read, OPS, "remove rewritten_by_person + came_to_light, urgently"),
    "a Deny that a person's rewrite left out goes": (
        *wrongly(put(PERSON, *BUT_LAB, heard="late")),
        LAB, "remove rewritten_by_person + came_to_light, urgently"),
    "unless that rewrite buried another": (
        *wrongly(together(put(OTHER, *ITEMS, heard="late", body=None),
                          put(PERSON, *BUT_LAB, heard="late"))), LAB, "nothing"),
    "what a replay restored stays": (
        put(OTHER, *BUT_OPS, heard="never"), lambda story: story.fields.update(replay=True),
        restored, lambda story: story.fields.clear(), OPS, "nothing"),
    "a right restore leaves no loss behind": (
        put(WIPER), restored, put(PERSON, *BUT_OPS), OPS, "hold rewritten_by_person, urgently"),
    "a delete by name of a mistake is the last word": (
        *wrongly(put(PERSON, *BUT_OPS, heard="late")), delete(COLLEAGUE, OPS),
        OPS, "hold deleted_by_name"),
    "a doubt outlasts a second wipe": (
        *wrongly(put(PERSON, WEB, heard="late", body=None)), after(put(WIPER)),
        WEB, WAITS),
    "a template may have written the rule again": (
        template(PIPELINE, *ITEMS), *wrongly(put(PIPELINE, *BUT_OPS, heard="late")),
        OPS, "wait awaits_deployment"),
    "an Allow goes if code that never had it may have meant that": (
        from_code, *wrongly(put(PIPELINE, *BUT_OPS, heard="late")),
        OPS, "remove dropped_and_kept_others + came_to_light, urgently"),
    "what a pin took out again keeps its first reason": (
        delete(PERSON, OPS), pin(OPS), put(PIPELINE, *ITEMS), restored,
        OPS, "hold deleted_by_name + pinned"),
})  # fmt: skip
def test_a_restore_that_proves_wrong_is_taken_back(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def soon(step):
    return after(step, seconds=20)


@rows({
    "an event may be dated after the next write": (
        delete(PERSON, OPS, trails=30), soon(add(OTHER, METRICS)), soon(None),
        OPS, "hold deleted_by_name"),
    "but by no more than three minutes": (
        add(PERSON, INCIDENT, trails=200), soon(add(OTHER, METRICS)), after(minutes=4),
        put(PIPELINE, *ITEMS), INCIDENT, "restore dropped_protective"),
    "or after the next but one": (
        delete(PERSON, OPS, trails=50),
        soon(add(OTHER, METRICS)), soon(put(OTHER, *BUT_OPS, METRICS)),
        soon(None), OPS, "hold deleted_by_name"),
    "a new Deny's event too": (
        add(PERSON, INCIDENT, trails=30), soon(add(OTHER, METRICS)), soon(None),
        put(PIPELINE, *ITEMS), INCIDENT, "restore dropped_closure + closed_by, urgently"),
    "automation's, which may only have written it again": (
        add(OTHER, INCIDENT, trails=15), soon(add(OTHER, METRICS)), soon(None),
        put(PIPELINE, *ITEMS), INCIDENT, "restore dropped_closure + closed_by, urgently"),
    "a rewrite's event may follow a later write's": (
        put(PERSON, *BUT_OPS, trails=21), after(add(OTHER, METRICS, trails=5), seconds=20),
        soon(None), OPS, "hold rewritten_by_person, urgently"),
    "a lone rewrite explains its own window first": (
        put(OTHER, *BUT_OPS, heard="never"), soon(put(PERSON, *BUT_OPS)), OPS, "wait unexplained"),
    "a wipe's event may follow its restore": (
        put(WIPER, trails=30), soon(restored), soon(None), OPS, "nothing"),
    "the log's start settles it": (
        put(OTHER, *BUT_OPS, heard="never"), soon(delete(PERSON, OPS, heard="log", trails=1)),
        OPS, "hold deleted_by_name"),
    "a template's rewrite came before its children": (
        template(PIPELINE, *ITEMS, run="1"), put(PIPELINE, correlation="2", trails=30),
        *(soon(add(PIPELINE, it, correlation="2")) for it in BUT_OPS), OPS, "hold dropped_own"),
    "a child whose template's rewrite is unheard casts doubt on a wipe": (
        put(WIPER), add(PIPELINE, WEB, correlation="run"), OPS, "wait unexplained"),
    "but not on a Deny's": (put(WIPER), add(PIPELINE, WEB, correlation="run"), LAB, RESTORED),
    "a person's write by name does not": (put(WIPER), add(PERSON, WEB), OPS, RESTORED),
    "nor one that brings nothing back": (put(WIPER), add(PIPELINE, METRICS), OPS, RESTORED),
    "an unheard write that brings some back does": (
        put(WIPER), put(PIPELINE, *BUT_OPS, heard="never"), OPS, "wait unexplained"),
    "a logged write by name casts no doubt on a wipe": (
        put(WIPER), add(PIPELINE, WEB, heard="log"), OPS, RESTORED),
    "nor does a person's, whatever its deployment": (
        put(WIPER), add(PERSON, WEB, correlation="run"), OPS, RESTORED),
    "nor automation's that brings nothing back, whatever its deployment": (
        put(WIPER), add(PIPELINE, METRICS, correlation="run"), OPS, RESTORED),
    "a replay can explain a loss days later": (
        delete(PERSON, OPS, heard="late"), after(days=2), after(days=2), the_log_is_read,
        OPS, "hold deleted_by_name"),
})  # fmt: skip
def test_an_event_is_matched_with_the_change_that_it_made(steps, item, expected):
    assert played(*steps).says_of(item) == expected


@pytest.mark.parametrize(
    ("steps", "waits"),
    [
        ([template(PIPELINE, *ITEMS), put(PIPELINE)], True),
        ([template(PIPELINE, *ITEMS), delete(PIPELINE, OPS)], False),
        ([template(OTHER, *ITEMS), put(PIPELINE)], False),
        ([put(PIPELINE, *ITEMS), put(PIPELINE)], False),
        ([trusted(PIPELINE), put(PIPELINE)], True),
        ([trusted(PIPELINE), put(PIPELINE, WEB)], False),
        ([trusted(PIPELINE), put(PIPELINE, *ITEMS), put(PIPELINE)], False),
    ],
)
def test_only_what_may_be_a_template_is_given_a_minute_to_write_its_rules(steps, waits):
    story = played(*steps, after(seconds=30))
    story.last_plan = story.plan(at_once=False)
    assert (story.says_of(OPS) == "wait unsettled") == waits
