"""How bad a difference is, by its effect, whoever made it."""

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import ChangeKind, Severity
from remediation.model.reasons import Why
from remediation.planning.item_decision import ItemDecision
from remediation.planning.plan_input import PlanInput
from remediation.traffic.clouds import rule_list


def severity_of(inputs: PlanInput, decision: ItemDecision) -> Severity:
    context, live = inputs.context, inputs.present.get(decision.key)
    approved = inputs.desired.get(decision.key)
    if live is None:
        if context.is_protective(decision.item):
            return _of_a_lost_guard(inputs, decision.item)
        return Severity.OUTAGE

    is_reopened = decision.kind in (ChangeKind.REOPENED, ChangeKind.REVIVED)
    is_reopened |= decision.reason.code is Why.CLOSURE_UNDONE
    is_allow = live.effect is Effect.ALLOW and not context.is_protective(live)
    if is_allow and (is_reopened or not (approved and context.is_within(live, approved))):
        is_wide = inputs.kind.is_open_to_the_world(live)
        return Severity.OPEN_TO_THE_WORLD if is_wide else Severity.ACCESS_OPENED
    if decision.kind is ChangeKind.CHANGED and approved and context.is_protective(approved):
        return Severity.OTHER if context.is_within(approved, live) else Severity.ACCESS_OPENED
    return Severity.ACCESS_OPENED if is_reopened else Severity.OTHER


def _of_a_lost_guard(inputs: PlanInput, guard: Item) -> Severity:
    """It is worst if the Deny stood above an Allow that is open to the world."""
    wide = inputs.open_to_the_world
    if wide and (rules := rule_list(inputs.kind, [guard, *wide])):
        deny = next(each for each in rules.filters if each.name == guard.name)
        below = (each for each in rules.own(deny.direction) if each.priority > deny.priority)
        if any(each.match.may_overlap(deny.match) for each in below):
            return Severity.OPEN_TO_THE_WORLD
    return Severity.ACCESS_OPENED
