"""From the table's verdicts to what is written: orders, and the rules below the table."""

from collections.abc import Iterator
from dataclasses import replace

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, ChangeKind
from remediation.planning.attribution import Attribution, attribution_by_loss
from remediation.planning.diff import Difference, diff
from remediation.planning.item_decision import ItemDecision
from remediation.planning.plan_input import PlanInput
from remediation.planning.safety import hold_what_is_unsafe
from remediation.planning.table import Decision, judge, judge_loss
from remediation.settings import Mode

_MOVED = "its next hop has moved, and the baseline's may be dead"


def decide_items(case: PlanInput) -> list[ItemDecision]:
    rulings = list(_rule_on_differences(case))
    if case.order and case.order.items:
        rulings = put_off(case, rulings, Action.WAIT, "the order does not name it")
    else:
        rulings += _unapproved_denies(case, rulings)
    return hold_what_is_unsafe(case, rulings)


def put_off(
    case: PlanInput, rulings: list[ItemDecision], action: Action, reason: str
) -> list[ItemDecision]:
    """Every restore but those that a person ordered."""
    return [
        ruling.instead(action, reason, urgent=action is Action.HOLD)
        if ruling.restores and not case.is_ordered(ruling.name)
        else ruling
        for ruling in rulings
    ]


def _rule_on_differences(case: PlanInput) -> Iterator[ItemDecision]:
    evidence = attribution_by_loss(case)
    for difference in diff(case.desired, case.live.items):
        item = difference.item
        if (difference.live or item).key in case.state.mistakes:
            continue
        loss, seen = case.lost.get(item.key, (None, item))
        its = evidence[id(loss)] if loss else None
        if (verdict := judge(case, difference, its)) is None:
            continue
        ruling = ItemDecision(difference.kind, item.name, difference.live or item, verdict, its)
        if case.is_ordered(item.name) and _can_be_ordered(case, difference, verdict):
            yield replace(ruling, item=item).instead(Action.RESTORE, "a person ordered it")
        elif ruling.restores and (doubt := _may_have_moved(case, ruling, seen)):
            yield replace(ruling, verdict=Decision(6, Action.HOLD, doubt, difference.live is None))
        elif ruling.restores and case.mode is Mode.ENFORCE:
            yield replace(ruling, item=item)
        elif ruling.restores:
            yield _in_the_form_to_restore(case, ruling, seen)
        else:
            yield ruling


def _can_be_ordered(case: PlanInput, difference: Difference, verdict: Decision) -> bool:
    """An order overrides a hold, but not a write in progress or a pause."""
    lacking = difference.kind in (ChangeKind.MISSING, ChangeKind.CHANGED)
    exists = case.live.body is not None or case.remakes
    return lacking and verdict.row != 2 and not case.pause and exists


def _may_have_moved(case: PlanInput, ruling: ItemDecision, seen: Item) -> str | None:
    """In no mode does the bot point a route back at an appliance that may have failed over."""
    live = ruling.item
    if not (seen.moves and live.moves and seen.slots == live.slots):
        return None
    held = case.state.holds.get(ruling.key)
    replaced = any(it.moves and it.slots[0][0] == live.slots[0][0] for it in case.present.values())
    if seen.normalized != live.normalized or replaced or (held and held.reason == _MOVED):
        return _MOVED
    if ruling.evidence and (
        write := ruling.evidence.loss.stretch.beside_the_wipe(case.writes, seen.key)
    ):
        return f"{write.who} may have moved its next hop just before it was wiped"
    return None


def _in_the_form_to_restore(case: PlanInput, ruling: ItemDecision, seen: Item) -> ItemDecision:
    """An item that was changed and then wiped must not come back wider than either of its forms."""
    approved = ruling.item
    if seen.normalized == approved.normalized and seen.key == approved.key:
        return ruling
    if seen.effect is Effect.DENY or case.kind.is_within(seen, approved):
        form, which = seen, "as last seen"
    elif case.kind.is_within(approved, seen):
        form, which = approved, "in the baseline's form, the narrower of its two"
    else:
        reason = "it was changed and then wiped, and neither form is narrower than the other"
        return ruling.instead(Action.HOLD, reason)
    if form.key != approved.key and form.key in case.live.items:
        return ruling.instead(
            Action.HOLD, f"it was renamed {form.name}, and that name is now taken"
        )
    verdict = replace(ruling.verdict, reason=f"{ruling.verdict.reason}; it returns {which}")
    return replace(ruling, name=form.name, item=form, verdict=verdict)


def _unapproved_denies(case: PlanInput, rulings: list[ItemDecision]) -> list[ItemDecision]:
    """The baseline's Allows must not return without a responder's Deny that went with them."""
    restored = [r.evidence.loss for r in rulings if r.restores and r.evidence]
    since = min((loss.stretch.seen for loss in restored), default=None)
    found = {}
    for loss in case.state.losses:
        if since is None or loss.stretch.seen < since:
            continue
        evidence, is_restored = Attribution(case, loss), any(each is loss for each in restored)
        for deny in evidence.unapproved_denies:
            verdict = judge_loss(case, deny, evidence)
            if is_restored or verdict.action is Action.RESTORE:
                row = verdict.row if verdict.action is Action.RESTORE else None
                verdict = Decision(row, Action.RESTORE, "an unapproved Deny that went with them")
                found[deny.key] = ItemDecision(
                    ChangeKind.MISSING, deny.name, deny, verdict, evidence
                )
    return list(found.values())
