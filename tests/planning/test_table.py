"""The decision table, row by row, on the pure planner."""

from copy import deepcopy
from dataclasses import replace
from datetime import timedelta

import pytest

from remediation.model.reasons import Why
from tests.planning.steps import (
    AKS_ALLOW,
    BUT_LAB,
    BUT_OPS,
    DEFAULT,
    INCIDENT,
    ITEMS,
    JIT_DENY,
    LAB,
    METRICS,
    NARROW_OPS,
    NO_BGP,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    PLAYBOOK,
    WEB,
    WIDE_LAB,
    WIDE_OPS,
    WIPER,
    Story,
    accept,
    add,
    address,
    addresses,
    after,
    always,
    approved,
    carried_out,
    changed,
    delete,
    destroy,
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

NOT_ITS_OWN = (put(PIPELINE, WEB), always)
"""The pipeline has carried allow-web, and a person has said that the rest is not its own."""
AMBIGUOUS = "hold dropped_and_kept_others, urgently"

ROWS = {
    "deleted by name": (delete(PIPELINE, OPS), OPS, "hold deleted_by_name"),
    "a Deny that is deleted by name": (
        delete(PIPELINE, LAB), LAB, "hold deleted_by_name, urgently"),
    "a person's rewrite": (put(PERSON, WEB, OPS), LAB, "hold rewritten_by_person, urgently"),
    "a Logic App's": (put(PLAYBOOK, WEB, OPS), LAB, "hold rewritten_by_person, urgently"),
    "a blanket loss": (put(PERSON), OPS, "restore blanket_loss, urgently"),
    "a blanket loss by nobody known": (put(PERSON, heard="never"), OPS, "restore blanket_loss"),
    "two rules make a blanket loss": (
        approved(LAB, WEB), put(PERSON), WEB, "restore blanket_loss, urgently"),
    "one does not, though an unapproved one goes too": (
        approved(LAB), add(OTHER, OPS), put(PERSON), LAB, "hold rewritten_by_person, urgently"),
    "nor do Allows alone": (
        approved(WEB, OPS), put(PERSON), OPS, "hold rewritten_by_person, urgently"),
    "a new Deny makes it a containment": (
        put(PERSON, INCIDENT), OPS, "hold rewritten_by_person, urgently"),
    "an older, unapproved Deny does not": (
        add(OTHER, INCIDENT), put(PERSON, INCIDENT), OPS, "restore blanket_loss, urgently"),
    "nor does a new Allow": (put(PERSON, METRICS), OPS, "restore blanket_loss, urgently"),
    "nor a setting that stays": (
        routes(DEFAULT, route("drop", "10.9.0.0/16", "None"), NO_BGP), put(PERSON, NO_BGP),
        DEFAULT, "restore blanket_loss, urgently"),
    "a person's template is no blanket loss": (
        template(PERSON, WEB), OPS, "hold rewritten_by_person, urgently"),
    "no write": (put(PIPELINE, *BUT_OPS, heard="never"), OPS, "wait unexplained"),
    "emptied by who had carried it all": (
        approved(WEB, OPS), put(PIPELINE, WEB, OPS), put(PIPELINE),
        OPS, "hold emptied_on_purpose, urgently"),
    "and a service's rule went with it": (
        approved(OPS), put(PIPELINE, OPS), add(OTHER, AKS_ALLOW), put(PIPELINE),
        OPS, "hold emptied_on_purpose, urgently"),
    "but had not carried all": (
        approved(WEB), put(PIPELINE, WEB), add(OTHER, OPS), put(PIPELINE),
        WEB, "restore left_nothing"),
    "but a Deny went": (put(PIPELINE, *ITEMS), put(PIPELINE), OPS, "restore left_nothing"),
    "but it has wiped before": (
        approved(OPS), put(OTHER), restored, put(OTHER, OPS), put(OTHER),
        OPS, "restore left_nothing"),
    "left nothing": (approved(OPS), put(PIPELINE), OPS, "restore left_nothing"),
    "left only a service's rule": (put(PIPELINE, AKS_ALLOW), OPS, "restore left_nothing"),
    "left only a setting": (
        routes(DEFAULT, NO_BGP), put(PIPELINE, NO_BGP), DEFAULT, "restore left_nothing"),
    "a template that adds rules leaves something": (template(PIPELINE, *BUT_OPS), OPS, AMBIGUOUS),
    "its last rule leaves the code": (
        approved(WEB, OPS), *NOT_ITS_OWN, put(PIPELINE), WEB, "hold dropped_own"),
    "and the other team's returns": (
        approved(WEB, OPS), *NOT_ITS_OWN, put(PIPELINE), OPS, "restore dropped_by_deployment"),
    "unless its last rule is a Deny": (
        approved(LAB, WEB, OPS), put(PIPELINE, LAB, WEB), always, put(PIPELINE),
        WEB, "restore left_nothing"),
    "or one that it never carried went too": (
        approved(WEB, OPS), *NOT_ITS_OWN, add(PERSON, METRICS), put(PIPELINE),
        WEB, "restore left_nothing"),
    "or it has wiped before": (
        approved(WEB, OPS), put(PIPELINE), restored, *NOT_ITS_OWN, put(PIPELINE),
        WEB, "restore left_nothing"),
    "or none was its own": (
        approved(OPS), put(PIPELINE, METRICS), always, delete(PIPELINE, METRICS), put(PIPELINE),
        OPS, "restore left_nothing"),
    "another's closure, carried or not": (
        add(PERSON, INCIDENT), put(PIPELINE, *ITEMS, INCIDENT), put(PIPELINE, *ITEMS),
        INCIDENT, "restore dropped_closure + closed_by, urgently"),
    "a person's closure that was accepted": (
        add(PERSON, INCIDENT), accept(INCIDENT), put(PIPELINE, *ITEMS, INCIDENT),
        put(PIPELINE, *ITEMS), INCIDENT, "restore dropped_closure, urgently"),
    "automation's is ordinary once accepted": (
        add(OTHER, INCIDENT), accept(INCIDENT), put(PIPELINE, *ITEMS, INCIDENT),
        put(PIPELINE, *ITEMS), INCIDENT, "hold dropped_own, urgently"),
    "an approved Deny that a person widened": (
        put(PIPELINE, *ITEMS), add(PERSON, WIDE_LAB), put(PIPELINE, *BUT_LAB),
        LAB, "restore dropped_closure + closed_by + as_last_seen, urgently"),
    "an Allow that a person narrowed may go": (
        put(PIPELINE, *ITEMS), add(PERSON, NARROW_OPS), put(PIPELINE, *BUT_OPS),
        OPS, "hold dropped_own"),
    "its own closure": (add(PIPELINE, INCIDENT), put(PIPELINE, *ITEMS), INCIDENT, "nothing"),
    "a closure of nobody known is not its own": (
        add(OTHER, INCIDENT, heard="never"), put(PIPELINE, *ITEMS),
        INCIDENT, "restore dropped_protective"),
    "carried": (
        put(PIPELINE, *ITEMS), put(PIPELINE, *BUT_LAB), LAB, "hold dropped_own, urgently"),
    "carried by its name": (
        put(PIPELINE, *ITEMS), add(OTHER, WIDE_OPS), put(PIPELINE, *BUT_OPS),
        OPS, "hold dropped_own"),
    "carried by its meaning": (
        put(PIPELINE, *ITEMS, METRICS), put(OTHER, *ITEMS, changed(METRICS, "new")),
        put(PIPELINE, *ITEMS), changed(METRICS, "new"), "nothing"),
    "carried by a template's children": (
        template(PIPELINE, *ITEMS), template(PIPELINE, *BUT_OPS, run="2"), OPS, "hold dropped_own"),
    "carried by another": (
        put(OTHER, *ITEMS), put(PIPELINE, *BUT_LAB), LAB, "restore dropped_protective"),
    "written by name, which carries nothing": (
        add(PIPELINE, OPS), put(PIPELINE, *BUT_OPS), OPS, AMBIGUOUS),
    "a PATCH carries nothing": (
        put(PIPELINE, *ITEMS, is_patch=True), put(PIPELINE, *BUT_OPS), OPS, AMBIGUOUS),
    "named by --always": (
        put(PIPELINE, *BUT_OPS), always, put(PIPELINE, *BUT_OPS),
        OPS, "restore dropped_by_deployment"),
    "even if it had carried it": (
        put(PIPELINE, *ITEMS), put(PIPELINE, *BUT_OPS), always, put(PIPELINE, *BUT_OPS),
        OPS, "restore dropped_by_deployment"),
    "a plain order teaches nothing": (
        put(PIPELINE, *BUT_OPS), carried_out(), put(PIPELINE, *BUT_OPS), OPS, AMBIGUOUS),
    "made by name by automation": (
        from_code, add(OTHER, METRICS), accept(METRICS), put(PIPELINE, *ITEMS),
        METRICS, "restore dropped_by_deployment"),
    **{
        title: (*steps, accept(METRICS), put(PIPELINE, *ITEMS), METRICS, AMBIGUOUS)
        for title, *steps in [
            ("but the writer is not known to deploy from code", add(OTHER, METRICS)),
            ("made by name by a person", from_code, add(PERSON, METRICS)),
            ("made by name by the writer itself", from_code, add(PIPELINE, METRICS)),
            ("made by a write of the whole", from_code, put(OTHER, *ITEMS, METRICS)),
            ("only changed by name by automation", from_code,
             add(PERSON, changed(METRICS, destinationPortRange="9100-9200")), add(OTHER, METRICS)),
        ]
    },
    "a service's Allow is left alone": (add(OTHER, AKS_ALLOW), put(WIPER), AKS_ALLOW, "nothing"),
    "its Deny returns": (
        add(OTHER, JIT_DENY), put(PIPELINE, *ITEMS),
        JIT_DENY, "restore dropped_closure + closed_by, urgently"),
    "unless the service takes it": (
        approved(WEB), add(OTHER, AKS_ALLOW), add(PERSON, JIT_DENY), put(OTHER),
        JIT_DENY, "nothing"),
    "which it shows by writing another": (
        add(OTHER, JIT_DENY), put(PIPELINE, *ITEMS, METRICS, AKS_ALLOW), JIT_DENY, "nothing"),
    "and not by keeping one": (
        add(OTHER, JIT_DENY), add(OTHER, AKS_ALLOW), put(PIPELINE, *ITEMS, AKS_ALLOW),
        JIT_DENY, "restore dropped_closure + closed_by, urgently"),
    "the service may not drop others' rules": (
        add(OTHER, AKS_ALLOW), put(OTHER, *BUT_LAB), LAB, "restore dropped_protective"),
    "a deleted resource": (destroy(PIPELINE), OPS, "hold resource_deleted, urgently"),
    "deleted by nobody known": (
        destroy(PIPELINE, heard="never"), OPS, "hold no_such_resource, urgently"),
    "an address that only Denies use is protective": (
        addresses(address("192.0.2.1"), address("192.0.2.9"), only_denies_use=True),
        put(PIPELINE, address("192.0.2.9")), address("192.0.2.1"), "restore dropped_protective"),
    "a person's template that ends with no approved rule is no blanket loss": (
        template(PERSON, METRICS), OPS, "hold rewritten_by_person, urgently"),
    "the service shows itself by the write that drops its Deny": (
        add(PERSON, JIT_DENY), put(PIPELINE, AKS_ALLOW), JIT_DENY, "nothing"),
    "a person who writes under its name is not the service": (
        add(OTHER, JIT_DENY), add(PIPELINE, METRICS), put(PIPELINE, *ITEMS, METRICS),
        JIT_DENY, "restore dropped_closure + closed_by, urgently"),
    "carried by its meaning, under a name that was approved later": (
        put(PIPELINE, *ITEMS, METRICS), put(OTHER, *ITEMS, changed(METRICS, "new")),
        lambda story: story.approve(story.items), put(PIPELINE, *ITEMS),
        changed(METRICS, "new"), "hold dropped_own"),
    "changed by name by its maker": (
        from_code, add(OTHER, METRICS), add(OTHER, changed(METRICS, priority=401)),
        accept(METRICS), put(PIPELINE, *ITEMS), METRICS, "restore dropped_by_deployment"),
    "another loss in that hour does not use up the blanket loss": (
        delete(PERSON, OPS), put(PERSON), WEB, "restore blanket_loss, urgently"),
}  # fmt: skip


@pytest.mark.parametrize("gap", [timedelta(minutes=10), timedelta(days=2)], ids=["soon", "folded"])
@rows(ROWS)
def test_the_first_row_that_fits_decides(steps, item, expected, gap):
    assert played(*steps, gap=gap).says_of(item) == expected


@pytest.mark.parametrize(("minutes", "action"), [(59, "hold"), (61, "restore")])
def test_a_persons_blanket_loss_is_restored_once_in_an_hour(minutes, action):
    story = played(put(PERSON), after(restored), after(put(PERSON), minutes=minutes))
    assert story.change_of(OPS).action == action


@pytest.mark.parametrize(("writer", "noun"), [(PERSON, "rule"), (WIPER, "NSG")])
def test_a_reason_names_the_writer_and_what_it_emptied(writer, noun):
    reason = played(put(writer)).change_of(OPS).reason
    assert (reason.by, reason.noun) == (str(writer), noun)


@pytest.mark.parametrize(("step", "minutes"), [(delete(PERSON, OPS), 2), (put(PERSON, WEB), 0)])
def test_only_a_delete_by_name_is_told_late_as_it_may_be_a_replacement(step, minutes):
    story = played(step)
    assert story.change_of(OPS).tell_at - story.now == timedelta(minutes=minutes)


def test_bodies_that_do_not_end_at_what_was_observed_are_not_trusted():
    def reason_with(last_body):
        story = Story()
        together(put(PERSON, *BUT_OPS, heard="log"), put(OTHER, heard="log"))(story)
        closure, wipe = story.writes
        story.writes = closure, replace(wipe, body=last_body(wipe, closure))
        return story.play([after()]).change_of(OPS).reason.code

    assert reason_with(lambda wipe, _: wipe.body) is Why.REWRITTEN_BY_PERSON
    assert reason_with(lambda _, closure: closure.body) is Why.AWAITS_BODY


def test_planning_changes_nothing_that_it_is_given():
    story = played(together(delete(PERSON, OPS), put(OTHER)))
    before = deepcopy(story.state.history)
    assert story.plan().changes == story.plan().changes != ()
    assert story.state.history == before
