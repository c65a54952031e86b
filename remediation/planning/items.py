"""From the table's verdicts to what is written: orders, and the rules below the table."""

from collections.abc import Iterator
from dataclasses import replace

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, ChangeKind, Row
from remediation.model.reasons import Reason, Why
from remediation.planning.attribution import Attribution, attribution_by_loss
from remediation.planning.diff import Difference, diff
from remediation.planning.item_decision import ItemDecision
from remediation.planning.plan_input import PlanInput
from remediation.planning.safety import hold_what_is_unsafe
from remediation.planning.table import Decision, judge, judge_loss
from remediation.settings import Mode


def decide_items(inputs: PlanInput) -> list[ItemDecision]:
    decisions = list(_decide_differences(inputs))
    if inputs.order and inputs.order.items:
        decisions = put_off(inputs, decisions, Action.WAIT, Reason(Why.NOT_ORDERED))
    else:
        decisions += _unapproved_denies(inputs, decisions)
    return hold_what_is_unsafe(inputs, decisions)


def put_off(
    inputs: PlanInput, decisions: list[ItemDecision], action: Action, reason: Reason
) -> list[ItemDecision]:
    """Every restore but those that a person ordered."""
    return [
        decision.instead(action, reason, urgent=action is Action.HOLD)
        if decision.restores and not inputs.is_ordered(decision.name)
        else decision
        for decision in decisions
    ]


def _decide_differences(inputs: PlanInput) -> Iterator[ItemDecision]:
    attribution = attribution_by_loss(inputs)
    for difference in diff(inputs.desired, inputs.live.items):
        item = difference.item
        if (difference.live or item).key in inputs.state.pending_reverts:
            continue
        loss, seen = inputs.lost.get(item.key, (None, item))
        its = attribution[id(loss)] if loss else None
        if (verdict := judge(inputs, difference, its)) is None:
            continue
        decision = ItemDecision(difference.kind, item.name, difference.live or item, verdict, its)
        if inputs.is_ordered(item.name) and _can_be_ordered(inputs, difference, verdict):
            yield replace(decision, item=item).instead(Action.RESTORE, Reason(Why.ORDERED))
        elif decision.restores and (doubt := _may_have_moved(inputs, decision, seen)):
            yield replace(
                decision, verdict=Decision(Row.HELD, Action.HOLD, doubt, difference.live is None)
            )
        elif decision.restores and inputs.mode is Mode.ENFORCE:
            yield replace(decision, item=item)
        elif decision.restores:
            yield _in_the_form_to_restore(inputs, decision, seen)
        else:
            yield decision


def _can_be_ordered(inputs: PlanInput, difference: Difference, verdict: Decision) -> bool:
    """An order overrides a hold, but not a write in progress or a pause."""
    lacking = difference.kind in (ChangeKind.MISSING, ChangeKind.CHANGED)
    exists = inputs.live.body is not None or inputs.remakes
    return lacking and verdict.row != Row.UNSETTLED and not inputs.pause and exists


def _may_have_moved(inputs: PlanInput, decision: ItemDecision, seen: Item) -> Reason | None:
    """In no mode does the bot point a route back at an appliance that may have failed over."""
    live = decision.item
    if not (seen.moves and live.moves and seen.slots == live.slots):
        return None
    held = inputs.state.holds.get(decision.key)
    replaced = any(
        it.moves and it.slots[0][0] == live.slots[0][0] for it in inputs.present.values()
    )
    if (
        seen.normalized != live.normalized
        or replaced
        or (held and held.reason.code is Why.NEXT_HOP_MOVED)
    ):
        return Reason(Why.NEXT_HOP_MOVED)
    if decision.attribution and (
        write := decision.attribution.loss.window.beside_the_wipe(inputs.writes, seen.key)
    ):
        return Reason(Why.NEXT_HOP_MAY_HAVE_MOVED, write.who, write.at)
    return None


def _in_the_form_to_restore(inputs: PlanInput, decision: ItemDecision, seen: Item) -> ItemDecision:
    """An item that was changed and then wiped must not come back wider than either of its forms."""
    approved = decision.item
    if seen.normalized == approved.normalized and seen.key == approved.key:
        return decision
    if seen.effect is Effect.DENY or inputs.kind.is_within(seen, approved):
        form, which = seen, Why.AS_LAST_SEEN
    elif inputs.kind.is_within(approved, seen):
        form, which = approved, Why.IN_NARROWER_FORM
    else:
        reason = Reason(Why.NO_NARROWER_FORM)
        return decision.instead(Action.HOLD, reason)
    if form.key != approved.key and form.key in inputs.live.items:
        return decision.instead(Action.HOLD, Reason(Why.NAME_TAKEN, detail=form.name))
    verdict = replace(decision.verdict, reason=decision.verdict.reason.plus(Reason(which)))
    return replace(decision, name=form.name, item=form, verdict=verdict)


def _unapproved_denies(inputs: PlanInput, decisions: list[ItemDecision]) -> list[ItemDecision]:
    """The baseline's Allows must not return without a responder's Deny that went with them."""
    restored = [r.attribution.loss for r in decisions if r.restores and r.attribution]
    since = min((loss.window.seen for loss in restored), default=None)
    found = {}
    for loss in inputs.state.losses:
        if since is None or loss.window.seen < since:
            continue
        attribution, is_restored = Attribution(inputs, loss), any(each is loss for each in restored)
        for deny in attribution.unapproved_denies:
            verdict = judge_loss(inputs, deny, attribution)
            if is_restored or verdict.action is Action.RESTORE:
                row = verdict.row if verdict.action is Action.RESTORE else None
                verdict = Decision(row, Action.RESTORE, Reason(Why.DENY_WENT_WITH_THEM))
                found[deny.key] = ItemDecision(
                    ChangeKind.MISSING, deny.name, deny, verdict, attribution
                )
    return list(found.values())
