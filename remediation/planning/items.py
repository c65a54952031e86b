"""A decision for each item that differs, and what overrides it: pins, orders, mode and pauses."""

from dataclasses import replace

from remediation.model.history import Pin, Verdict
from remediation.model.plan import Action, ChangeKind
from remediation.model.reasons import Reason, Why
from remediation.model.release import Release
from remediation.planning.item_decision import ItemDecision
from remediation.planning.live_items import decide_live
from remediation.planning.log_readings import LOG_DELAY
from remediation.planning.lost_items import decide_lost
from remediation.planning.plan_input import PlanInput
from remediation.planning.refusals import hold_what_cannot_return
from remediation.planning.trust import on_trust
from remediation.settings import Mode

RESTORE, HOLD, WAIT = Action.RESTORE, Action.HOLD, Action.WAIT
_LACKING = (ChangeKind.MISSING, ChangeKind.CHANGED, ChangeKind.REVIVED)


def decide_items(inputs: PlanInput, release: Release) -> list[ItemDecision]:
    keys = dict.fromkeys([*inputs.desired, *inputs.present, *inputs.losses, *inputs.pins])
    decisions = [found for key in keys if (found := _decide(inputs, release, key))]
    decisions += _old_names(inputs, decisions)
    if inputs.order and inputs.order.items:
        decisions = put_off(decisions, WAIT, Reason(Why.NOT_ORDERED))
    return hold_what_cannot_return(inputs, decisions)


def put_off(decisions: list[ItemDecision], action: Action, reason: Reason) -> list[ItemDecision]:
    """Every automatic write, but for taking back Rulekeeper's own mistakes."""
    return [
        each.instead(action, reason, urgent=action is HOLD) if each.is_automatic else each
        for each in decisions
    ]


def _decide(inputs: PlanInput, release: Release, key: str) -> ItemDecision | None:
    live, kind = inputs.present.get(key), inputs.kind
    found = decide_live(inputs, key, live) if live else decide_lost(inputs, key)
    if pin := inputs.pins.get(key):
        found = _pinned(inputs, key, pin, found)
    elif inputs.is_ordered(key):
        found = _ordered(inputs, key, found)
    elif found and inputs.mode is Mode.ENFORCE:
        found = _enforced(inputs, found)
    if found is None:
        return None

    found = on_trust(inputs, release, found)
    if found.action is Action.REMOVE and found.item.key not in inputs.live.items:
        found = found.instead(HOLD, found.reason.plus(Reason(Why.PART_OF_ANOTHER)), urgent=True)
    if inputs.unsettled:
        return found.instead(WAIT, Reason(Why.UNSETTLED, noun=kind.noun))
    if inputs.pause:
        return found.instead(WAIT, Reason(Why.PAUSED, at=inputs.pause.end).plus(found.reason))
    if inputs.live.body is None and not inputs.remakes:
        is_known = found.reason.code is Why.RESOURCE_DELETED and found.reason.by
        reason = found.reason if is_known else Reason(Why.NO_SUCH_RESOURCE, noun=kind.noun)
        tell_at = found.loss.tell_at if found.loss else None  # an order makes it no new hold
        return replace(found, action=HOLD, reason=reason, urgent=True, tell_at=tell_at)
    return found


def _ordered(inputs: PlanInput, key: str, found: ItemDecision | None) -> ItemDecision | None:
    assert inputs.order
    live, approved = inputs.present.get(key), inputs.desired.get(key)
    if inputs.order.undo:
        undone = Reason(Why.ORDERED_UNDONE)
        return ItemDecision(key, ChangeKind.EXTRA, live, Action.REMOVE, undone) if live else None
    if found and inputs.order.prune and found.kind in (ChangeKind.EXTRA, ChangeKind.RENAMED):
        return _pruned(inputs, found)
    if found is None or found.kind not in _LACKING:
        return found
    if found.kind is ChangeKind.REVIVED and not inputs.order.items:
        return found  # whoever ordered may not know yet what has come to light
    item = approved or found.item
    if live and live.fingerprint == item.fingerprint:
        return None
    return replace(found, item=item).instead(RESTORE, Reason(Why.ORDERED))


def _pruned(inputs: PlanInput, found: ItemDecision) -> ItemDecision:
    assert inputs.order
    needs_naming = found.kind is ChangeKind.RENAMED or inputs.context.is_protective(found.item)
    if inputs.context.is_a_services(found.item) or (needs_naming and not inputs.order.items):
        return found
    return found.instead(Action.REMOVE, Reason(Why.PRUNED))


def _old_names(inputs: PlanInput, decisions: list[ItemDecision]) -> list[ItemDecision]:
    """An item that is pruned under its new name returns, in the same write, under its old one."""
    return [
        replace(each, item=inputs.desired[each.key]).instead(RESTORE, Reason(Why.ORDERED))
        for each in decisions
        if each.kind is ChangeKind.RENAMED and each.action is Action.REMOVE
    ]


def _enforced(inputs: PlanInput, found: ItemDecision) -> ItemDecision:
    approved, live = inputs.desired.get(found.key), inputs.present.get(found.key)
    if approved is None or found.kind not in _LACKING or found.reason.code is Why.RESOURCE_DELETED:
        return found
    if approved.moves and found.loss and found.loss.buried:
        return found  # the write that nobody saw may have been a failover
    lost = (loss.item for loss in inputs.losses.values() if loss.item)
    if approved.moves and any(
        each.moves and each.slots[0][0] == approved.slots[0][0]
        for each in (*inputs.present.values(), *lost)
        if each.fingerprint != approved.fingerprint
    ):  # in no mode is a route pointed back at an appliance that may have failed over
        return found.instead(HOLD, Reason(Why.NEXT_HOP_MOVED), urgent=live is None)
    if found.restores and found.item is approved:
        return found
    return replace(found, item=approved).instead(RESTORE, Reason(Why.ENFORCED).plus(found.reason))


def _pinned(
    inputs: PlanInput, key: str, pin: Pin, found: ItemDecision | None
) -> ItemDecision | None:
    context, live = inputs.context, inputs.present.get(key)
    pinned = Reason(Why.PINNED, pin.by, pin.until, detail=pin.reason)
    if context.honours(live, pin.item):
        if found and found.restores and not context.honours(found.item, pin.item):
            return found.instead(HOLD, pinned)
        if found and found.action is Action.REMOVE and pin.item:
            return None
        return found and replace(found, reason=found.reason.plus(pinned))

    loss, closure = inputs.losses.get(key), inputs.ledger.closures.get(key)
    by = loss.by if loss and not live else closure and closure.undone_by
    by = by or inputs.ledger.origins.get(key)
    # A user's write by name would end the pin, so it waits to learn who wrote.
    is_unexplained = by and by.writer is None and not (loss and loss.verdict is Verdict.WIPE)
    if found and by and is_unexplained and pin.at < by.at > inputs.now - LOG_DELAY:
        return found
    reason = pinned.plus(Reason(Why.CLOSURE_UNDONE, by.who, by.at)) if by else pinned
    if pin.item:
        kind = ChangeKind.CHANGED if live else ChangeKind.MISSING
        approved = inputs.desired.get(key)  # it may have the pinned form under a newer name
        item = approved if approved and approved.fingerprint == pin.item.fingerprint else pin.item
        return ItemDecision(key, kind, item, RESTORE, reason, True, loss)
    assert live
    return ItemDecision(key, ChangeKind.REOPENED, live, Action.REMOVE, reason, True)
