"""From the decisions on items to one plan: the breakers, and what holds for the whole resource."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Outcome, Plan, Row, Wipe
from remediation.model.reasons import Reason, Why
from remediation.model.state import Watch
from remediation.planning.item_decision import ItemDecision
from remediation.planning.items import decide_items, put_off
from remediation.planning.late_events import log_readings
from remediation.planning.plan_input import PlanInput
from remediation.planning.table import RESTORING_ROWS
from remediation.settings import Mode

STUCK_AFTER = timedelta(minutes=5)
BREAKER_WINDOW = timedelta(minutes=10)
BREAKER_REST = timedelta(hours=1)


def make_plan(inputs: PlanInput) -> tuple[Plan, tuple[Watch, ...]]:
    """The plan, and the watches to keep if it is applied."""
    decisions = decide_items(inputs)
    wiped = [
        decision
        for decision in decisions
        if decision.restores and not inputs.is_ordered(decision.name)
    ]
    wipe = _wipe(inputs, wiped)
    unexplained = any(
        r.verdict.row == Row.UNEXPLAINED
        or (r.verdict.row == Row.BLANKET and r.attribution and not r.attribution.rewrites)
        for r in decisions
    )

    notes: tuple[Reason, ...] = ()
    alarm, due = "", None
    if inputs.order and inputs.order.items:
        due = inputs.now + timedelta(seconds=1)  # for what the order left out
    if wipe and (rest_until := _breaker_rest(inputs, wipe)):
        rival, times = str(wipe.writer or "another writer"), inputs.policy.resource_breaker
        notes = (Reason(Why.FIGHTING, rival, rest_until, number=times, period=BREAKER_WINDOW),)
        alarm, due = f"breaker {inputs.state.restores[-1]:%Y%m%d}", rest_until
        decisions = put_off(inputs, decisions, Action.HOLD, Reason(Why.BREAKER_OPEN))
    elif wipe and inputs.slot_at:
        notes = (Reason(Why.RATE_LIMITED, at=inputs.slot_at),)
        due = inputs.slot_at
        decisions = put_off(inputs, decisions, Action.WAIT, Reason(Why.AWAITS_SLOT))

    plan = Plan(
        changes=(*_reverts(inputs), *(_change(inputs, decision) for decision in decisions)),
        put=tuple(decision.item for decision in decisions if decision.restores),
        wipe=wipe,
        notes=notes,
        alarm=alarm,
        unexplained=unexplained,
    )
    plan = replace(plan, due=min(_times_to_look_again(inputs, decisions, due), default=None))
    return _for_the_whole_resource(inputs, plan), _watches(inputs, decisions)


def _wipe(inputs: PlanInput, wiped: list[ItemDecision]) -> Wipe | None:
    if not wiped:
        return None
    losses = [decision.attribution for decision in wiped if decision.attribution]
    if not losses:  # mode enforce, undoing a change
        at = inputs.state.moved_at or inputs.live.at
        return Wipe(at, None, at)
    latest = max(losses, key=lambda attribution: attribution.loss.window.start)
    window = latest.loss.window
    deletes = [write for key, write in latest.deletes.items() if key in latest.loss.keys]
    if writes := latest.rewrites or deletes:
        return Wipe(writes[-1].at, writes[-1].writer, window.start)
    return Wipe(window.seen, None, window.start)


def _breaker_rest(inputs: PlanInput, wipe: Wipe) -> datetime | None:
    """Until when to stop fighting a writer that undoes each restore."""
    most, restores = inputs.policy.resource_breaker, inputs.state.restores
    if (
        not most
        or len(restores) < most
        or max(wipe.at, restores[-1]) - restores[-most] > BREAKER_WINDOW
    ):
        return None
    until = restores[-1] + BREAKER_REST
    return until if inputs.now < until else None


def _reverts(inputs: PlanInput) -> Iterator[Change]:
    for revert in inputs.state.pending_reverts.values():
        if inputs.unsettled:
            yield replace(revert, action=Action.WAIT, row=Row.UNSETTLED)
        else:
            yield replace(revert, action=Action.WAIT, row=Row.PAUSED) if inputs.pause else revert


def _change(inputs: PlanInput, decision: ItemDecision) -> Change:
    verdict = decision.verdict
    # The time also tells this hold from a later one of the same item.
    held = inputs.state.holds.get(decision.key)
    held_since = held.tell_at if held else inputs.now
    lasting = verdict.action is Action.HOLD and decision.kind is ChangeKind.MISSING and verdict.row
    return Change(
        kind=decision.kind,
        name=decision.name,
        action=verdict.action,
        reason=verdict.reason,
        row=verdict.row,
        urgent=verdict.urgent,
        columns=inputs.kind.columns(decision.item),
        fingerprint=decision.item.fingerprint,
        tell_at=verdict.tell_at or (held_since if lasting else None),
    )


def _times_to_look_again(
    inputs: PlanInput, decisions: list[ItemDecision], due: datetime | None
) -> Iterator[datetime]:
    times = [due, *(decision.verdict.tell_at for decision in decisions)]
    unexplained = {
        r.attribution.loss.window.seen
        for r in decisions
        if r.attribution and r.verdict.row == Row.UNEXPLAINED
    }
    for since in unexplained | {watch.at for watch in inputs.state.watches}:
        times += log_readings(since)
    return (at for at in times if at and at > inputs.now)


def _for_the_whole_resource(inputs: PlanInput, plan: Plan) -> Plan:
    noun = inputs.kind.noun
    if inputs.live.in_flux or any(change.row == Row.UNSETTLED for change in plan.changes):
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
    elif inputs.live.failed and not plan.changes:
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
        pace = timedelta(seconds=max(1, inputs.policy.settle_seconds))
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


def _watches(inputs: PlanInput, decisions: list[ItemDecision]) -> tuple[Watch, ...]:
    if inputs.mode is Mode.ENFORCE:
        return ()
    watches: dict[int, Watch] = {}
    for decision in decisions:
        attribution = decision.attribution
        if not attribution or not decision.restores or decision.verdict.row not in RESTORING_ROWS:
            continue
        if id(attribution.loss) not in watches:
            doubted = attribution.persons_write is not None
            watches[id(attribution.loss)] = Watch(
                inputs.now, attribution.loss.window, {}, attribution.is_blanket, doubted
            )
        watches[id(attribution.loss)].fingerprints[decision.item.key] = decision.item.fingerprint
    return tuple(watches.values())
