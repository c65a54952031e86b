"""What to say of an item that is there, and taking back a restore that has turned out wrong."""

from dataclasses import replace

from remediation.kinds.kind import Effect, Item
from remediation.model.history import Authorship, Loss, Verdict
from remediation.model.plan import Action, ChangeKind
from remediation.model.reasons import Reason, Why
from remediation.planning.item_decision import ItemDecision
from remediation.planning.log_readings import LOG_DELAY
from remediation.planning.lost_items import decide_lost
from remediation.planning.plan_input import PlanInput
from remediation.settings import Mode

HOLD, KEEP = Action.HOLD, Action.KEEP


def decide_live(inputs: PlanInput, key: str, live: Item) -> ItemDecision | None:
    """None where there is nothing to say."""
    loss = inputs.losses.get(key)
    is_a_mistake = loss and loss.revived and inputs.mode is not Mode.ENFORCE
    if loss and is_a_mistake and (correction := _correction(inputs, key, live, loss)):
        return correction
    origin = inputs.ledger.origins.get(key)
    if inputs.context.is_a_services(live):
        return _if_a_person_wrote(inputs, key, live, origin)

    found = _difference(inputs, key, live, origin)
    closure = inputs.closure(key)
    if closure is None or inputs.context.honours(live, closure.item):
        return found
    by = closure.undone_by or origin
    if by and by.writer and by.writer_id == closure.by.writer_id:  # it has lifted an accepted one
        return found
    reason = _by(Why.CLOSURE_UNDONE, by).plus(closure.reason)
    kind = found.kind if found else ChangeKind.REOPENED
    return ItemDecision(key, kind, live, HOLD, reason, urgent=True)


def _difference(
    inputs: PlanInput, key: str, live: Item, origin: Authorship | None
) -> ItemDecision | None:
    approved = inputs.desired.get(key)
    if approved is None:
        if key in inputs.kind.compared_if_approved:
            return None
        return ItemDecision(key, ChangeKind.EXTRA, live, KEEP, _unapproved(inputs, live, origin))
    if approved.fingerprint != live.fingerprint:
        reason = _by(Why.CHANGED, origin, inputs.kind.differences(approved, live))
        return ItemDecision(key, ChangeKind.CHANGED, live, HOLD, reason)
    if approved.key != live.key:
        reason = _by(Why.RENAMED, origin, live.name)
        return ItemDecision(key, ChangeKind.RENAMED, live, KEEP, reason)
    return None


def _correction(inputs: PlanInput, key: str, live: Item, loss: Loss) -> ItemDecision | None:
    """Make it as it would be if Rulekeeper had known then what it knows now."""
    right = decide_lost(inputs, key)
    if right and right.restores:
        if right.item.fingerprint == live.fingerprint:
            return None
        reason = _by(Why.CORRECTED, inputs.ledger.origins.get(key)).plus(Reason(Why.CAME_TO_LIGHT))
        return replace(right, kind=ChangeKind.REVIVED, reason=reason, urgent=True)
    if loss.verdict is Verdict.WIPE and loss.item and inputs.context.is_protective(loss.item):
        return None  # only its form was wrong, and nobody meant it to go
    reason = (right.reason if right else loss.reason).plus(Reason(Why.CAME_TO_LIGHT))
    if loss.mid_deployment and loss.verdict is not Verdict.WIPE:
        known_at = loss.tell_at + LOG_DELAY
        if inputs.now < known_at:  # it may have been written again, by a write not yet heard of
            waits = Reason(Why.AWAITS_DEPLOYMENT, loss.by.who, loss.by.at)
            return ItemDecision(key, ChangeKind.REVIVED, live, Action.WAIT, waits, tell_at=known_at)
    # To take out a route or a link can open access, so that is not done on a doubt.
    is_a_doubt = live.effect is Effect.OTHER and loss.verdict is Verdict.WIPE
    action = HOLD if is_a_doubt else Action.REMOVE
    return ItemDecision(key, ChangeKind.REVIVED, live, action, reason, True, loss, loss.tell_at)


def _if_a_person_wrote(
    inputs: PlanInput, key: str, live: Item, origin: Authorship | None
) -> ItemDecision | None:
    """A service's name must not hide a person's Allow."""
    if not (origin and inputs.context.is_a_persons(origin) and live.effect is Effect.ALLOW):
        return None
    # A rewrite may only have carried the service's own rule along, so it takes an open one.
    if not (origin.by_name or inputs.kind.is_open_to_the_world(live)):
        return None
    reason = _by(Why.UNDER_A_SERVICES_NAME, origin).plus(_unapproved(inputs, live, None))
    return ItemDecision(key, ChangeKind.EXTRA, live, KEEP, reason)


def _unapproved(inputs: PlanInput, item: Item, origin: Authorship | None) -> Reason:
    if item.effect is not Effect.ALLOW or inputs.context.is_protective(item):
        return _by(Why.UNAPPROVED, origin)
    is_wide = inputs.kind.is_open_to_the_world(item)
    return _by(Why.UNAPPROVED_AND_OPEN if is_wide else Why.UNAPPROVED_ALLOW, origin)


def _by(why: Why, by: Authorship | None, detail: str = "") -> Reason:
    return Reason(why, by.who, by.at, detail=detail) if by else Reason(why, detail=detail)
