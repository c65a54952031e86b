"""Asking about the other resources that a plan may depend on."""

from contextlib import suppress
from dataclasses import replace

from remediation.azure.firewall_policy import only_denies_use, read_surroundings
from remediation.errors import DamagedError
from remediation.kinds.ip_group import IpGroup
from remediation.kinds.kind import Item, Json
from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.model.plan import Plan
from remediation.model.reasons import Reason, Why
from remediation.model.release import Forms
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Items, by_key
from remediation.planning import trust
from remediation.planning.attribution import differing
from remediation.planning.diff import pair
from remediation.planning.plan_input import PlanInput
from remediation.planning.transitions import with_its_use
from remediation.reconciler.allows import is_approved_in_an_allow
from remediation.reconciler.intents import objections
from remediation.reconciler.load import load_if_protected
from remediation.services import Services


def with_related(services: Services, inputs: PlanInput) -> PlanInput:
    if inputs.base_body:
        inputs = replace(inputs, obstacle=_obstacle(services, inputs, inputs.base_body))
    state, lost = inputs.state, _may_return(inputs)
    if state.queued_since is None:  # while it waits its turn, the last answer will do
        state = replace(state, absent=_absent(services, lost))
    if isinstance(inputs.kind, IpGroup) and _its_use_matters(inputs):
        is_a_blocklist = only_denies_use(services.arm, inputs.live) and not is_approved_in_an_allow(
            services, state.resource, preview=inputs.preview
        )
        state = with_its_use(state, only_denies_use=is_a_blocklist)
    if isinstance(inputs.kind, RuleCollectionGroup) and lost:
        inputs = _with_its_policy(services, inputs, lost)
    return inputs if state == inputs.state else replace(inputs, state=state)


def against_the_intents(services: Services, inputs: PlanInput, plan: Plan) -> dict[str, Reason]:
    """Of a release that breaks them, all is approved that can be without doing so."""
    forms = plan.release.forms if plan.release and not inputs.unsettled else {}

    def violated(taken: Forms) -> list[str]:
        return objections(services, inputs.state.resource, trust.with_forms(inputs, taken))[0]

    if not forms or not violated(forms):
        return {}
    taken, against = dict[str, Item | None](), {}
    for key in sorted(forms, key=lambda key: forms[key] is None):  # a replacement comes first
        if words := violated(taken | {key: forms[key]}):
            against[key] = Reason(Why.BREAKS_INTENTS, detail=words[0][0].lower() + words[0][1:-1])
        else:
            taken[key] = forms[key]
    return against


def _with_its_policy(services: Services, inputs: PlanInput, lost: list[Item]) -> PlanInput:
    """One deployment can wipe several groups, and an Allow must wait for another group's Deny."""
    resource, denies = inputs.state.resource, dict[ResourceId, Items]()
    for sibling in services.store.states.protected_in(resource.parent.text):
        with suppress(DamagedError):  # its own reconcile tells of that
            if sibling != resource and (loaded := load_if_protected(services, sibling)):
                denies[sibling] = {
                    k: it for k, it in loaded.baseline.items.items() if it.is_protective
                }
    theirs = (item for items in denies.values() for item in items.values())
    items = (*lost, *inputs.desired.values(), *inputs.live.items.values(), *theirs)
    around = read_surroundings(services.arm, resource, items)
    lacking = {}
    for sibling, approved in denies.items():
        live = by_key((around.groups or {}).get(sibling, ()))
        if keys := approved.keys() - pair(approved, live).keys():
            lacking[sibling] = {key: approved[key] for key in keys}
    return replace(inputs, surroundings=around, lost_beside=lacking)


def _its_use_matters(inputs: PlanInput) -> bool:
    if inputs.unsettled or inputs.live.body is None:
        return False
    is_unread = any(each.only_denies_use is None for each in inputs.state.history.windows)
    return is_unread or bool(inputs.losses or differing(inputs.desired, inputs.present))


def _may_return(inputs: PlanInput) -> list[Item]:
    if inputs.unsettled:
        return []
    lacking = differing(inputs.desired, inputs.present) & inputs.desired.keys()
    lost = (loss.item for loss in inputs.losses.values() if loss.item)
    return [*(inputs.desired[key] for key in lacking), *lost]


def _absent(services: Services, lost: list[Item]) -> frozenset[str]:
    """One reference to something that is gone would make Azure refuse the whole PUT."""
    return frozenset(services.arm.absent(needed for item in lost for needed in item.needs))


def _obstacle(services: Services, inputs: PlanInput, base_body: Json) -> str | None:
    parent = inputs.state.resource.parent
    if (siblings := services.arm.observe_children(parent)) is None:
        return f"{parent.label} is gone too"
    return inputs.kind.obstacle(
        base_body, [observation.body for observation in siblings if observation.body]
    )
