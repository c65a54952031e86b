"""Which writes count together, and what a write that nobody saw may have meant."""

from remediation.model.snapshots import by_key
from tests.planning.bench import body_of
from tests.planning.steps import (
    AKS_ALLOW,
    BLOCK_OPS,
    BUT_LAB,
    BUT_OPS,
    INCIDENT,
    ITEMS,
    JIT_DENY,
    LAB,
    METRICS,
    NARROW_OPS,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    RDP,
    WEB,
    WIDE_OPS,
    WIPER,
    accept,
    add,
    address,
    addresses,
    after,
    approved,
    buried,
    delete,
    fails_to_add,
    from_code,
    made_anew,
    played,
    put,
    restored,
    rows,
    template,
    together,
    trusted,
)

WAITS, RESTORED = "wait awaits_body, urgently", "restore left_nothing"
AMBIGUOUS = "hold dropped_and_kept_others, urgently"
KNOWN = (from_code, put(PIPELINE, *ITEMS))
FIRST, SECOND = {"correlation": "1"}, {"correlation": "2"}
HALF_DEPLOYED = together(template(PIPELINE, WEB, run="1"), fails_to_add(PIPELINE, OPS, **FIRST))


@rows({
    "a rule whose write failed was not meant to go": (
        *KNOWN, HALF_DEPLOYED, OPS, "restore dropped_by_deployment"),
    "nor is it if a wipe had it out": (*KNOWN, put(WIPER), HALF_DEPLOYED, OPS, RESTORED),
    "a delete by name does not make a wipe a deployment": (
        together(put(PIPELINE, **FIRST), delete(PIPELINE, RDP, **FIRST)), OPS, RESTORED),
    "a rule that the run wrote earlier is dropped all the same": (
        *KNOWN, add(PIPELINE, OPS, **FIRST), put(PIPELINE, *BUT_OPS, **FIRST),
        OPS, "hold dropped_own"),
    "even just before, if the log shows the order": (
        *KNOWN, add(PIPELINE, OPS, heard="log", **FIRST),
        after(put(PIPELINE, *BUT_OPS, heard="log", **FIRST), seconds=20), OPS, "hold dropped_own"),
    "another's write by name does not make a wipe a deployment": (
        together(put(WIPER), add(PERSON, WEB)), OPS, RESTORED),
    "a logged write by name follows no unheard one": (
        put(WIPER), add(PIPELINE, WEB, heard="log", **FIRST), OPS, RESTORED),
    "one that names no run may": (put(WIPER), add(PIPELINE, WEB), OPS, "wait unexplained"),
    "new code that brings back the rest may have dropped a wiped rule": (
        put(WIPER), put(PIPELINE, *BUT_OPS, METRICS), OPS, AMBIGUOUS),
    "code that dropped a wiped rule may bring it back": (
        *KNOWN, put(WIPER), put(PIPELINE, *BUT_OPS), put(PIPELINE, *ITEMS), OPS, "nothing"),
    "a write by name shows no code, so that writer's drop is a closure": (
        add(OTHER, METRICS), put(OTHER, *BUT_OPS, METRICS), add(PIPELINE, OPS),
        OPS, "hold closure_undone + dropped_and_kept_others, urgently"),
    "dropping a rule twice does not show that it was carried": (
        put(OTHER, *BUT_OPS), put(PIPELINE, *ITEMS), put(OTHER, *BUT_OPS), OPS, AMBIGUOUS),
    "whoever makes an approved rule again by name is another team": (
        from_code, put(PIPELINE, *BUT_OPS), add(OTHER, OPS), put(PIPELINE, *BUT_OPS),
        OPS, "restore dropped_by_deployment"),
    "but not whoever changes it in a write of the whole": (
        from_code, put(OTHER, *BUT_OPS, WIDE_OPS), accept(OPS), put(PIPELINE, *BUT_OPS),
        OPS, AMBIGUOUS),
    "a person who writes under a service's name may not drop its Deny unreported": (
        add(PERSON, AKS_ALLOW), add(OTHER, JIT_DENY), put(PERSON, *ITEMS),
        JIT_DENY, "hold rewritten_by_person, urgently"),
})  # fmt: skip
def test_a_deployment_is_judged_by_all_its_writes(steps, item, expected):
    assert played(*steps).says_of(item) == expected


ONE, TWO = address("192.0.2.1"), address("192.0.2.9")


@rows({
    "the writes of one run hide nothing from each other": (
        *KNOWN, together(put(PIPELINE, *ITEMS, **FIRST), put(PIPELINE, **FIRST)), OPS, RESTORED),
    "an earlier run may have dropped the rule": (
        *KNOWN, together(put(PIPELINE, *BUT_OPS, **FIRST), put(PIPELINE, **SECOND)), OPS, WAITS),
    "and two writes that name no run may be two": (
        *KNOWN, together(put(PIPELINE, *BUT_OPS), put(PIPELINE)), OPS, WAITS),
    "a script that has never sent a rule only wiped twice": (
        together(put(WIPER, **FIRST), put(WIPER, **SECOND)), OPS, RESTORED),
    "which is not known of one that leaves something": (
        together(put(WIPER, *BUT_OPS, **FIRST), put(WIPER, AKS_ALLOW, **SECOND)), OPS, WAITS),
    "nor of a person": (
        together(put(PERSON, *BUT_OPS, **FIRST), put(PERSON, **SECOND)), OPS, WAITS),
    "nor of a wiper that has since sent rules": (
        put(OTHER), restored, put(OTHER, *ITEMS), buried(put(OTHER, *BUT_OPS)), OPS, WAITS),
    "a trusted writer may have dropped it too": (
        trusted(PIPELINE), buried(put(PIPELINE, *BUT_OPS)), OPS, WAITS),
    "so may a failed write of an IP Group, whose change stays on show": (
        addresses(ONE, TWO), buried(put(PERSON, TWO, failed=True)), ONE, WAITS),
    "a wiper's own write of an approved rule hides nothing": (
        buried(add(WIPER, OPS)), OPS, RESTORED),
    "a narrowing that a deployment overwrote keeps its rule in doubt at the next wipe": (
        together(add(PERSON, NARROW_OPS), put(PIPELINE, *ITEMS)), put(WIPER), OPS, WAITS),
    "an answer about another rule does not end the doubt": (
        together(add(PERSON, INCIDENT), put(PIPELINE, *ITEMS, METRICS)), accept(METRICS),
        INCIDENT, "keep overwritten_unseen, urgently"),
    "a new Deny that is not there came before the wipe, whatever its event's date": (
        buried(add(PERSON, INCIDENT, trails=5)), after(seconds=6), WEB, WAITS),
})  # fmt: skip
def test_a_write_that_nobody_saw(steps, item, expected):
    assert played(*steps).says_of(item) == expected


def logged(step, *arguments, **how):
    return step(*arguments, heard="log", **how)


@rows({
    "a narrowing that a deployment overwrote is a closure": (
        together(logged(add, PERSON, NARROW_OPS), logged(put, PIPELINE, *BUT_OPS, WIDE_OPS)),
        OPS, "hold closure_undone + closed_by, urgently"),
    "a write of one rule removes no other": (buried(logged(add, PERSON, INCIDENT)), WEB, RESTORED),
    "and carries no other": (
        together(logged(add, OTHER, METRICS), logged(put, PIPELINE, *ITEMS, METRICS)),
        put(OTHER, *BUT_LAB, METRICS), LAB, "restore dropped_protective"),
    "a write by name may come last": (
        together(buried(logged(put, PERSON, *BUT_OPS)), logged(add, OTHER, METRICS)),
        OPS, "hold rewritten_by_person, urgently"),
    "a loss that the bodies do not account for is unexplained": (
        together(logged(put, PIPELINE, *ITEMS), delete(PERSON, OPS, heard="never"),
                 add(OTHER, METRICS)), OPS, "wait unexplained"),
    "no body is believed if the last one is not what was observed": (
        together(put(OTHER, *ITEMS), logged(put, PIPELINE, *ITEMS),
                 put(PERSON, *BUT_OPS, heard="never"),
                 logged(put, WIPER, body=body_of(by_key(ITEMS)))), OPS, WAITS),
})  # fmt: skip
def test_the_log_lets_each_write_be_judged_in_turn(steps, item, expected):
    assert played(*steps).says_of(item) == expected


@rows({
    "what the deletion took is held, though nobody heard of it": (
        made_anew(PIPELINE, *BUT_LAB, deletion="never"), LAB, "hold resource_deleted, urgently"),
    "a rule's delete is not the resource's": (
        together(delete(PERSON, OPS), made_anew(PIPELINE, *BUT_LAB, deletion="never")),
        LAB, "hold resource_deleted, urgently"),
    "what it is made with is its maker's": (
        trusted(PIPELINE), made_anew(PIPELINE, *ITEMS, METRICS, deletion="never"),
        METRICS, "wait trusted"),
    "a trusted writer may leave out what it had carried, as others had": (
        trusted(PIPELINE), put(OTHER, *ITEMS), put(PIPELINE, *ITEMS),
        made_anew(PIPELINE, *BUT_OPS), OPS, "wait trusted"),
    "but not what nobody had": (
        trusted(PIPELINE), made_anew(PIPELINE, *BUT_OPS), OPS, "hold resource_deleted, urgently"),
    "a person's Deny does not wait for an Allow that went with the resource": (
        approved(OPS), add(PERSON, BLOCK_OPS), made_anew(PIPELINE),
        BLOCK_OPS, "restore resource_deleted"),
})  # fmt: skip
def test_a_resource_that_is_deleted_and_made_again(steps, item, expected):
    assert played(*steps).says_of(item) == expected
