"""Which of a trusted writer's changes join the baseline."""

from dataclasses import replace

from remediation.kinds.subnet import Subnet
from remediation.model.reasons import Reason, Why
from remediation.model.write_event import Verb
from remediation.sandbox.example_network import LINKS, SUBNET, subnet
from tests.planning.steps import (
    AKS_ALLOW,
    BUT_LAB,
    BUT_OPS,
    DEFAULT,
    FAILED_OVER,
    INCIDENT,
    ITEMS,
    LAB,
    LOCAL,
    METRICS,
    NARROW_LAB,
    NARROW_OPS,
    NO_BGP,
    OPS,
    OTHER,
    PERSON,
    PIPELINE,
    RDP,
    REST,
    SSH,
    WEB,
    WIDE_LAB,
    WIDE_OPS,
    WIPER,
    accept,
    add,
    address,
    addresses,
    after,
    approved,
    changed,
    delete,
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
    with_properties,
    with_state,
)

TRUST, APPROVED = trusted(PIPELINE), "wait trusted"
KNOWN = (TRUST, put(PIPELINE, *ITEMS))
UNAPPROVED = "keep unapproved_allow, urgently"
ONE = address("198.51.100.7")


def held(objection, finding="keep unapproved_allow"):
    return f"{finding} + {objection}, urgently"


def weakened(finding="hold changed"):
    return held("loses_protection", finding)


@rows({
    "a new Allow": (TRUST, release(*ITEMS, METRICS), METRICS, APPROVED),
    "a wider one": (TRUST, release(*BUT_OPS, WIDE_OPS), OPS, APPROVED),
    "a new name": (TRUST, release(*BUT_OPS, SSH), OPS, APPROVED),
    "a removal of its own": (*KNOWN, release(*BUT_OPS), OPS, APPROVED),
    "a delete by name": (TRUST, delete(PIPELINE, OPS), OPS, APPROVED),
    "a change that a wipe has since taken": (
        TRUST, release(*ITEMS, METRICS), put(WIPER), METRICS, APPROVED),
    "what it sends anew": (
        TRUST, add(OTHER, METRICS), put(WIPER), release(*ITEMS, METRICS), METRICS, APPROVED),
    "the end of its own closure": (
        TRUST, add(PIPELINE, NARROW_OPS), accept(OPS), release(*ITEMS), OPS, APPROVED),
    "not a rule that it never carried": (
        TRUST, release(*BUT_OPS), OPS, "hold dropped_and_kept_others, urgently"),
    "nor another's change": (TRUST, add(OTHER, METRICS), METRICS, UNAPPROVED),
    "even if it sends that along": (
        TRUST, add(OTHER, METRICS), release(*ITEMS, METRICS), METRICS, UNAPPROVED),
    "nor another's removal": (*KNOWN, delete(OTHER, OPS), OPS, "hold deleted_by_name"),
    "nor a service's rule": (TRUST, release(*ITEMS, AKS_ALLOW), AKS_ALLOW, "nothing"),
    "nor a write that only a supplied event names": (
        TRUST, put(replace(PIPELINE, unverified=True), *ITEMS, METRICS), METRICS, UNAPPROVED),
    "nor what an order overrules": (
        TRUST, release(*BUT_OPS, WIDE_OPS), ordered(), OPS, "restore ordered"),
    "nor what came before a whole new baseline": (
        TRUST, release(*ITEMS, METRICS),
        lambda story: with_state(replaced_at=story.now)(story), METRICS, UNAPPROVED),
    "but what came after it": (
        TRUST, lambda story: with_state(replaced_at=story.now)(story), release(*ITEMS, METRICS),
        METRICS, APPROVED),
    "nor anything while the resource is Failed": (
        TRUST, release(*ITEMS, METRICS), with_properties(provisioningState="Failed"),
        METRICS, UNAPPROVED),
    "nor a deployment with a failed write": (
        TRUST, together(release(*ITEMS, METRICS, correlation="1"),
                        delete(PIPELINE, RDP, correlation="1", failed=True)), METRICS, UNAPPROVED),
    "though another rule's write succeeds": (
        TRUST, together(release(*ITEMS, METRICS, correlation="1"),
                        delete(PIPELINE, RDP, correlation="1", failed=True)),
        add(PIPELINE, WEB), put(PIPELINE, *ITEMS, METRICS, is_patch=True), METRICS, UNAPPROVED),
    "until that one does": (
        TRUST, together(release(*ITEMS, METRICS, correlation="1"),
                        delete(PIPELINE, RDP, correlation="1", failed=True)),
        delete(PIPELINE, RDP), METRICS, APPROVED),
    "nor what a buried write may have made": (
        TRUST, together(put(OTHER, *ITEMS), release(*ITEMS, METRICS)),
        METRICS, "wait unapproved_allow + may_be_anothers"),
    "which is told after 25 minutes": (
        TRUST, together(put(OTHER, *ITEMS), release(*ITEMS, METRICS)), after(minutes=26),
        METRICS, held("may_be_anothers")),
    "or a later rewrite": (
        TRUST, together(add(PIPELINE, METRICS), put(OTHER, *ITEMS, METRICS)),
        METRICS, "wait unapproved_allow + may_be_anothers"),
    "unless that is trusted too": (
        trusted(PIPELINE, OTHER), together(put(OTHER, *ITEMS), release(*ITEMS, METRICS)),
        METRICS, APPROVED),
    "nor an Allow in the place of one that went unexplained": (
        TRUST, delete(PERSON, OPS, heard="never"),
        add(PIPELINE, changed(WIDE_OPS, "new", priority=301)),
        changed(OPS, "new"), "wait unapproved_allow + may_be_anothers"),
    "but one for other traffic": (
        TRUST, delete(PERSON, OPS, heard="never"), add(PIPELINE, METRICS), METRICS, APPROVED),
    "nor the loss of the last rule": (
        approved(OPS), TRUST, release(), OPS, held("leaves_nothing", "hold emptied_on_purpose")),
    "though a service's is left": (
        approved(OPS), TRUST, release(AKS_ALLOW),
        OPS, held("leaves_nothing", "hold emptied_on_purpose")),
    "or a setting": (
        routes(LOCAL, NO_BGP), TRUST, delete(PIPELINE, LOCAL),
        LOCAL, "hold deleted_by_name + leaves_nothing"),
    "what a wipe has out is still left": (
        approved(WEB, OPS), TRUST, put(WIPER), delete(PIPELINE, OPS), OPS, APPROVED),
    "no wipe of its own is a removal": (
        *KNOWN, release(), OPS, "restore left_nothing"),
    "nor a change that a wipe took along with a buried write": (
        TRUST, release(*ITEMS, METRICS), together(put(PERSON, *ITEMS), put(WIPER)),
        METRICS, "hold never_approved"),
    "what it leaves out when it makes the resource anew, if it had carried that": (
        *KNOWN, together(release(verb=Verb.DELETE), release(*BUT_OPS)), OPS, APPROVED),
    "but not what only another had": (
        TRUST, put(OTHER, *ITEMS), together(release(verb=Verb.DELETE), release(*BUT_OPS)),
        OPS, "hold resource_deleted, urgently"),
    "a rule that another brings back after a wipe is still the release's": (
        TRUST, release(*ITEMS, METRICS), put(WIPER), put(OTHER, *ITEMS, METRICS),
        METRICS, APPROVED),
    "another's change that it brings back is not": (
        TRUST, add(OTHER, WIDE_OPS), put(WIPER), release(*BUT_OPS, WIDE_OPS),
        OPS, "hold changed, urgently"),
    "nor what stored intents object to": (
        TRUST, lambda story: story.fields.update(objections={OPS.key: Reason(Why.LEAVES_NOTHING)}),
        delete(PIPELINE, OPS), OPS, "hold deleted_by_name + leaves_nothing"),
    "a later deployment of the whole makes up for a failed write": (
        TRUST, together(release(*ITEMS, METRICS, correlation="1"),
                        delete(PIPELINE, RDP, correlation="1", failed=True)),
        release(*ITEMS, METRICS, correlation="2"), METRICS, APPROVED),
})  # fmt: skip
def test_what_is_taken_on_trust(steps, item, expected):
    assert played(*steps).says_of(item) == expected


NEW = changed(WIDE_OPS, "new", priority=301)
ABOVE_INCIDENT = changed(WEB, "new", priority=101, destinationPortRange="8443")
BELOW_INCIDENT = changed(ABOVE_INCIDENT, priority=130)
LINKED = Subnet().items(subnet(**LINKS))
CONTAINED = (TRUST, add(PERSON, changed(INCIDENT, priority=120)))


@rows({
    "an Allow from the world": (
        TRUST, add(PIPELINE, RDP), RDP, held("opens_to_the_world", "keep unapproved_and_open")),
    "an approved one may move": (
        approved(*ITEMS, RDP), TRUST, add(PIPELINE, changed(RDP, priority=250)), RDP, APPROVED),
    "a list that only Denies use may hold the world": (
        addresses(ONE, only_denies_use=True), TRUST, release(ONE, address("0.0.0.0/1")),
        address("0.0.0.0/1"), APPROVED),
    "a deleted Allow's return": (
        TRUST, delete(PERSON, OPS), release(*BUT_OPS, WIDE_OPS),
        OPS, "hold closure_undone + deleted_by_name, urgently"),
    "its traffic under another name": (
        TRUST, delete(PERSON, OPS), add(PIPELINE, NEW), NEW, held("passes_a_closure")),
    "also once that was accepted": (
        TRUST, delete(PERSON, OPS), accept(OPS), add(PIPELINE, NEW), NEW, held("passes_a_closure")),
    "or was never approved": (
        approved(*BUT_OPS), TRUST, add(OTHER, OPS), delete(PERSON, OPS), add(PIPELINE, NEW),
        NEW, held("passes_a_closure")),
    "other traffic is approved": (
        TRUST, delete(PERSON, OPS), add(PIPELINE, METRICS), METRICS, APPROVED),
    "as is what a narrowing left": (
        TRUST, add(PERSON, NARROW_OPS), add(PIPELINE, changed(NARROW_OPS, "new", priority=301)),
        NEW, APPROVED),
    "but not what it took": (
        TRUST, add(PERSON, NARROW_OPS), add(PIPELINE, NEW), NEW, held("passes_a_closure")),
    "its own closure is only its code": (
        TRUST, delete(PIPELINE, OPS), add(PIPELINE, NEW), NEW, APPROVED),
    "an Allow above a person's Deny": (
        *CONTAINED, add(PIPELINE, ABOVE_INCIDENT), NEW, held("passes_a_closure")),
    "below it, it is approved": (*CONTAINED, add(PIPELINE, BELOW_INCIDENT), NEW, APPROVED),
    "so is a Deny above it": (
        *CONTAINED, add(PIPELINE, changed(ABOVE_INCIDENT, access="Deny")), NEW, APPROVED),
    "an Allow above its own Deny, once that is pinned": (
        TRUST, add(PIPELINE, changed(INCIDENT, priority=120)), pin(INCIDENT),
        add(PIPELINE, ABOVE_INCIDENT), NEW, held("passes_a_closure")),
    "a pinned rule's change": (
        TRUST, pin(OPS), add(PIPELINE, WIDE_OPS), OPS, "restore pinned + closure_undone, urgently"),
    "a pinned Allow may narrow": (TRUST, pin(OPS), add(PIPELINE, NARROW_OPS), OPS, APPROVED),
    "a narrowed Allow may go": (*KNOWN, add(PERSON, NARROW_OPS), release(*BUT_OPS), OPS, APPROVED),
    "the old form of what a person accepted": (
        *KNOWN, add(PERSON, WIDE_OPS), accept(OPS), release(*ITEMS),
        OPS, "hold changed + undoes_an_approval"),
    "a Deny's removal": (*KNOWN, release(*BUT_LAB), LAB, weakened("hold dropped_own")),
    "or narrowing": (TRUST, add(PIPELINE, NARROW_LAB), LAB, weakened()),
    "a Deny may widen": (TRUST, add(PIPELINE, WIDE_LAB), LAB, APPROVED),
    "or give way to a wider one": (
        *KNOWN, release(*BUT_LAB, changed(WIDE_LAB, "new")), LAB, APPROVED),
    "or move down": (TRUST, add(PIPELINE, changed(LAB, priority=199)), LAB, APPROVED),
    "but not behind an Allow": (TRUST, add(PIPELINE, changed(LAB, priority=201)), LAB, weakened()),
    "unless that is for other traffic": (
        approved(LAB, OPS), TRUST, add(PIPELINE, changed(LAB, priority=301)), LAB, APPROVED),
    "or was ahead of it already": (
        TRUST, add(PIPELINE, changed(REST, priority=4001)), REST, APPROVED),
    "nor behind another's unapproved Allow": (
        TRUST, add(OTHER, changed(WEB, "new", priority=160)),
        add(PIPELINE, changed(LAB, priority=170)),
        LAB, weakened()),
    "an Allow may not move ahead of a Deny": (
        TRUST, add(PIPELINE, changed(WEB, priority=149)),
        WEB, held("passes_a_deny", "hold changed")),
    "even if the Deny moves up too": (
        TRUST, release(changed(LAB, priority=140), changed(WEB, priority=130), OPS, REST),
        WEB, held("passes_a_deny", "hold changed")),
    "both may move in their order": (
        TRUST, release(changed(LAB, priority=110), changed(WEB, priority=120), OPS, REST),
        WEB, APPROVED),
    "a new Allow may be an exception to a Deny": (
        TRUST, add(PIPELINE, changed(WEB, "new", priority=140)), NEW, APPROVED),
    "a rule in a held one's place": (
        *KNOWN, release(*BUT_LAB, changed(METRICS, priority=150)),
        METRICS, held("clashes_with_a_hold")),
    "an appliance's address may change": (
        routes(DEFAULT, LOCAL), TRUST, add(PIPELINE, FAILED_OVER), DEFAULT, APPROVED),
    "but its route may not go round it": (
        routes(DEFAULT, LOCAL), TRUST, add(PIPELINE, route("default", "0.0.0.0/0", "Internet")),
        DEFAULT, "hold changed + loses_protection"),
    "or be for another prefix": (
        routes(DEFAULT, LOCAL), TRUST, add(PIPELINE, route("default", "10.0.0.0/8")),
        DEFAULT, "hold changed + loses_protection"),
    "another route may go": (
        routes(DEFAULT, LOCAL), TRUST, delete(PIPELINE, LOCAL), LOCAL, APPROVED),
    "BGP propagation may not come on": (
        routes(DEFAULT, NO_BGP), TRUST, release(DEFAULT, NO_BGP), release(DEFAULT),
        NO_BGP, "hold dropped_own + loses_protection"),
    "an Allow above a person's Deny, for other traffic": (
        *CONTAINED, add(PIPELINE, changed(METRICS, priority=101)), METRICS, APPROVED),
    "an approved Allow above it may narrow": (
        approved(*ITEMS, ABOVE_INCIDENT), *CONTAINED,
        add(PIPELINE, changed(ABOVE_INCIDENT, sourceAddressPrefix="10.20.0.0/17")), NEW, APPROVED),
    "but not widen": (
        approved(*ITEMS, ABOVE_INCIDENT), *CONTAINED,
        add(PIPELINE, changed(ABOVE_INCIDENT, destinationPortRange="*")),
        NEW, held("passes_a_closure", "hold changed")),
    "a narrowing that a person made may be narrowed further": (
        TRUST, add(PERSON, NARROW_OPS),
        add(PIPELINE, changed(OPS, sourceAddressPrefix="10.40.0.0/26")), OPS, APPROVED),
    "a Deny may move behind another Deny": (
        approved(INCIDENT, changed(INCIDENT, "new", priority=110)), TRUST,
        add(PIPELINE, changed(INCIDENT, priority=120)), INCIDENT, APPROVED),
    "an Allow may move ahead of another Allow": (
        approved(OPS, NEW), TRUST, add(PIPELINE, changed(NEW, priority=299)), NEW, APPROVED),
    "a Deny that moves up is not to blame for an Allow that passes it": (
        TRUST, release(changed(LAB, priority=140), changed(WEB, priority=130), OPS, REST),
        LAB, APPROVED),
    "nor for another's Allow that has passed it": (
        TRUST, add(OTHER, changed(WEB, priority=140)), add(PIPELINE, WIDE_LAB), LAB, APPROVED),
    "an appliance's address may change beside another change": (
        routes(DEFAULT), TRUST, release(FAILED_OVER, LOCAL), DEFAULT, APPROVED),
    "a subnet's link to its route table may not go": (
        approved(*LINKED, resource=SUBNET), TRUST, release(*LINKED), release(LINKED[0]),
        LINKED[1], "hold dropped_own + loses_protection"),
})  # fmt: skip
def test_what_needs_a_person(steps, item, expected):
    assert played(*steps).says_of(item) == expected
