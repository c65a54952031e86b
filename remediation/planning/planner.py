"""From the decisions on items to one plan: the breakers, and what holds for the whole resource."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.history import Verdict
from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Outcome, Plan, Severity, Wipe
from remediation.model.reasons import Reason, Why
from remediation.planning import breaker
from remediation.planning.always import always_notes
from remediation.planning.folding import KEPT_FOR
from remediation.planning.item_decision import ItemDecision
from remediation.planning.items import decide_items, put_off
from remediation.planning.ledger import REPLACEMENT_TIME
from remediation.planning.log_readings import LOG_DELAY, next_reading
from remediation.planning.plan_input import PlanInput
from remediation.planning.severity import severity_of
from remediation.planning.trust import deletion_on_trust, review
from remediation.settings import Mode

STUCK_AFTER = timedelta(minutes=5)


def make_plan(inputs: PlanInput) -> Plan:
    if deletion := deletion_on_trust(inputs):
        # Terraform may be replacing it.
        retire_at = inputs.state.history.windows[-1].seen + REPLACEMENT_TIME
        note = Reason(Why.DELETED_ON_TRUST, deletion.who, deletion.at)
        return Plan(notes=(note,), retires=inputs.now >= retire_at, due=retire_at)
    release = review(inputs)
    decisions = decide_items(inputs, release)
    wipe = _wipe(inputs, [each for each in decisions if each.is_automatic])
    notes, alarm, due = always_notes(inputs, decisions), "", None
    if inputs.order and inputs.order.items:
        due = inputs.now + timedelta(seconds=1)  # for what the order left out
    if wipe and (due_after_rest := breaker.rest_until(inputs, wipe)):
        rival, times = str(wipe.writer or "another writer"), inputs.settings.resource_breaker
        notes += (Reason(Why.FIGHTING, rival, due_after_rest, number=times),)
        alarm, due = f"breaker {inputs.state.restores[-1]:%Y%m%d}", due_after_rest
        decisions = put_off(decisions, Action.HOLD, Reason(Why.BREAKER_OPEN))
    elif wipe and inputs.slot_at:
        notes += (Reason(Why.RATE_LIMITED, at=inputs.slot_at),)
        due = inputs.slot_at
        decisions = put_off(decisions, Action.WAIT, Reason(Why.AWAITS_SLOT))

    losses = [each.loss for each in decisions if each.loss]
    plan = Plan(
        changes=(*(_change(inputs, each) for each in decisions), *_unseen(inputs, decisions)),
        put=tuple(each.item for each in decisions if each.restores),
        wipe=wipe,
        notes=notes,
        alarm=alarm,
        release=release,
        unexplained=any(
            loss.by.writer is None and loss.verdict is not Verdict.DECISION for loss in losses
        ),
        due=min(
            (at for at in _times(inputs, decisions, due) if at and at > inputs.now), default=None
        ),
    )
    return _for_the_whole_resource(inputs, plan)


def _wipe(inputs: PlanInput, automatic: list[ItemDecision]) -> Wipe | None:
    if not automatic:
        return None
    if losses := [each.loss for each in automatic if each.loss]:
        latest = max(losses, key=lambda loss: loss.since)
        return Wipe(latest.by.at, latest.by.writer, latest.since)
    # A pin, or the mode enforce, is undoing a change.
    at, first = inputs.state.items_moved_at or inputs.live.at, automatic[0].key
    closure = inputs.ledger.closures.get(first)
    by = (closure and closure.undone_by) or inputs.ledger.origins.get(first)
    return Wipe(by.at, by.writer, at) if by else Wipe(at, None, at)


def _change(inputs: PlanInput, decision: ItemDecision) -> Change:
    severity, approved = severity_of(inputs, decision), inputs.desired.get(decision.key)
    is_open = decision.action in (Action.HOLD, Action.KEEP)
    return Change(
        kind=decision.kind,
        name=(decision.item if decision.writes or not approved else approved).name,
        action=decision.action,
        reason=decision.reason,
        severity=severity,
        urgent=decision.urgent or (is_open and severity.rank <= Severity.ACCESS_OPENED.rank),
        columns=inputs.kind.columns(decision.item),
        fingerprint=decision.item.fingerprint,
        tell_at=decision.tell_at,  # it also tells this hold from a later one of the same item
    )


def _unseen(inputs: PlanInput, decisions: list[ItemDecision]) -> Iterator[Change]:
    """Overwritten writes that may have been closures, unless a listed item tells of them."""
    waiting = (Why.AWAITS_BODY, Why.NO_BODY)
    told = {(each.reason.by, each.reason.at) for each in decisions if each.reason.code in waiting}
    listed = {each.key for each in decisions}
    for name, write in inputs.ledger.unseen.items():
        by, is_a_persons = write.by, inputs.context.is_a_persons(write.by)
        is_told = name in listed if by.by_name else (by.who, by.at) in told
        if not is_told and (is_a_persons or inputs.now >= write.seen + LOG_DELAY):
            other = write.overwritten_by.who or "an unknown writer"
            reason = Reason(Why.OVERWRITTEN_UNSEEN, by.who, by.at, detail=other)
            severity = Severity.ACCESS_OPENED if is_a_persons else Severity.OTHER
            yield Change(ChangeKind.UNSEEN, name, Action.KEEP, reason, severity, is_a_persons)


def _times(
    inputs: PlanInput, decisions: list[ItemDecision], due: datetime | None
) -> Iterator[datetime | None]:
    """When the passing of time alone could change the plan, or something else is due."""
    yield from (due, next_reading(inputs.state))
    yield from (pin.until for pin in inputs.pins.values())
    yield from (write.seen + LOG_DELAY for write in inputs.ledger.unseen.values())
    for decision in decisions:
        yield decision.tell_at
        if decision.loss and decision.loss.buried:
            yield decision.loss.tell_at + LOG_DELAY
    if inputs.lost_beside and any(each.reason.code is Why.WOULD_MOVE_TRAFFIC for each in decisions):
        is_fresh = inputs.now < (inputs.state.items_moved_at or inputs.now) + LOG_DELAY
        yield inputs.now + timedelta(
            minutes=1 if is_fresh else 30
        )  # no event says when they return
    codes = {each.reason.code for each in decisions}
    if Why.NEEDS_WHAT_IS_GONE in codes:  # nor when that is made again
        is_fresh = inputs.now < (inputs.state.items_moved_at or inputs.now) + LOG_DELAY
        yield inputs.now + timedelta(minutes=5 if is_fresh else 60)
    if Why.REFUSED in codes and inputs.state.refusals:
        yield inputs.state.refusals.again_at
    if windows := inputs.state.history.windows:
        yield windows[-1].seen + KEPT_FOR


def _for_the_whole_resource(inputs: PlanInput, plan: Plan) -> Plan:
    noun = inputs.kind.noun
    if inputs.live.in_flux or any(change.reason.code is Why.UNSETTLED for change in plan.changes):
        return _while_unsettled(inputs, replace(plan, stance=Outcome.WAITING))
    if pause := inputs.pause:
        note = Reason(Why.PAUSED_BY, pause.by, pause.end, detail=pause.reason)
        return replace(plan, notes=(note,), due=min(pause.end, plan.due or pause.end))
    if inputs.remakes:
        plan = _with_whole(inputs, plan, ChangeKind.MISSING, Reason(Why.ORDERED_MADE_ANEW))
    elif inputs.live.body is None:
        notes = [Reason(Why.RESOURCE_GONE, noun=noun)]
        notes += (
            [Reason(Why.CANNOT_BE_MADE_ANEW, detail=inputs.obstacle)] if inputs.obstacle else []
        )
        return replace(plan, notes=tuple(notes), alarm="gone", stance=Outcome.HELD)
    elif inputs.live.failed and all(c.kind is ChangeKind.UNSEEN for c in plan.changes):
        reason = Reason(Why.LAST_OPERATION_FAILED)
        plan = _with_whole(inputs, plan, ChangeKind.FAILED, reason)
    elif inputs.live.failed and not plan.writes:
        note = Reason(Why.RESOURCE_FAILED, noun=noun)
        plan = replace(plan, notes=(*plan.notes, note), alarm=plan.alarm or "failed")
    if inputs.mode is Mode.OBSERVE and plan.writes:
        return replace(plan, notes=(Reason(Why.OBSERVING),))
    return plan


def _while_unsettled(inputs: PlanInput, plan: Plan) -> Plan:
    since = inputs.state.unsettled_since or inputs.now
    if inputs.now - since < STUCK_AFTER:
        pace = timedelta(seconds=max(1, inputs.settings.settle_seconds))
        due = inputs.now + pace if inputs.live.in_flux else inputs.settled_at
        return replace(plan, settling=True, due=due)
    if inputs.pause:
        return replace(plan, due=min(inputs.pause.end, inputs.now + STUCK_AFTER))
    noun = inputs.kind.noun
    note = Reason(Why.STUCK, at=since, noun=noun)
    return replace(plan, notes=(note,), alarm="unsettled", due=inputs.now + timedelta(minutes=1))


def _with_whole(inputs: PlanInput, plan: Plan, kind: ChangeKind, reason: Reason) -> Plan:
    whole = Change(kind, inputs.state.resource.name, Action.RESTORE, reason, fingerprint=WHOLE)
    return replace(plan, changes=(whole, *plan.changes))
