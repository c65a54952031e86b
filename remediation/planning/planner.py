"""From the rulings on items to one plan: the breakers, and what holds for the whole resource."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Outcome, Plan, Wipe
from remediation.model.state import Watch
from remediation.planning.item_decision import ItemDecision
from remediation.planning.items import decide_items, put_off
from remediation.planning.late_events import log_readings
from remediation.planning.plan_input import PlanInput
from remediation.planning.table import RESTORING_ROWS
from remediation.settings import Mode
from remediation.words import count, duration, moment

STUCK_AFTER = timedelta(minutes=5)
BREAKER_WINDOW = timedelta(minutes=10)
BREAKER_REST = timedelta(hours=1)


def make_plan(case: PlanInput) -> tuple[Plan, tuple[Watch, ...]]:
    """The plan, and the watches to keep if it is applied."""
    rulings = decide_items(case)
    wiped = [ruling for ruling in rulings if ruling.restores and not case.is_ordered(ruling.name)]
    wipe = _wipe(case, wiped)
    unexplained = any(
        r.verdict.row == 11 or (r.verdict.row == 9 and r.evidence and not r.evidence.rewrites)
        for r in rulings
    )

    note, alarm, due = "", "", None
    if case.order and case.order.items:
        due = case.now + timedelta(seconds=1)  # for what the order left out
    if wipe and (rest_until := _breaker_rest(case, wipe)):
        note = (
            f"Rulekeeper has restored it {count(case.policy.resource_breaker, 'time')} within "
            f"{duration(BREAKER_WINDOW)}, and {wipe.writer or 'another writer'} keeps undoing "
            f"that. It will try again at {moment(rest_until)}."
        )
        alarm, due = f"breaker {case.state.restores[-1]:%Y%m%d}", rest_until
        rulings = put_off(case, rulings, Action.HOLD, "the breaker is open")
    elif wipe and case.turn_at:
        note = f"Many resources are being restored. Its turn comes at {moment(case.turn_at)}."
        due = case.turn_at
        rulings = put_off(case, rulings, Action.WAIT, "it waits its turn")

    plan = Plan(
        changes=(*_mistakes(case), *(_change(case, ruling) for ruling in rulings)),
        put=tuple(ruling.item for ruling in rulings if ruling.restores),
        wipe=wipe,
        note=note,
        alarm=alarm,
        unexplained=unexplained,
    )
    plan = replace(plan, due=min(_times_to_look_again(case, rulings, due), default=None))
    return _for_the_whole_resource(case, plan), _watches(case, rulings)


def _wipe(case: PlanInput, wiped: list[ItemDecision]) -> Wipe | None:
    if not wiped:
        return None
    losses = [ruling.evidence for ruling in wiped if ruling.evidence]
    if not losses:  # mode enforce, undoing a change
        at = case.state.moved_at or case.live.at
        return Wipe(at, None, at)
    latest = max(losses, key=lambda evidence: evidence.loss.stretch.start)
    stretch = latest.loss.stretch
    deletes = [write for key, write in latest.deletes.items() if key in latest.loss.keys]
    if writes := latest.rewrites or deletes:
        return Wipe(writes[-1].at, writes[-1].writer, stretch.start)
    return Wipe(stretch.seen, None, stretch.start)


def _breaker_rest(case: PlanInput, wipe: Wipe) -> datetime | None:
    """Until when to stop fighting a writer that undoes each restore."""
    most, restores = case.policy.resource_breaker, case.state.restores
    if (
        not most
        or len(restores) < most
        or max(wipe.at, restores[-1]) - restores[-most] > BREAKER_WINDOW
    ):
        return None
    until = restores[-1] + BREAKER_REST
    return until if case.now < until else None


def _mistakes(case: PlanInput) -> Iterator[Change]:
    for mistake in case.state.mistakes.values():
        if case.unsettled:
            yield replace(mistake, action=Action.WAIT, row=2)
        else:
            yield replace(mistake, action=Action.WAIT, row=3) if case.pause else mistake


def _change(case: PlanInput, ruling: ItemDecision) -> Change:
    verdict = ruling.verdict
    # The time also tells this hold from a later one of the same item.
    held = case.state.holds.get(ruling.key)
    held_since = held.tell_at if held else case.now
    lasting = verdict.action is Action.HOLD and ruling.kind is ChangeKind.MISSING and verdict.row
    return Change(
        kind=ruling.kind,
        name=ruling.name,
        action=verdict.action,
        reason=verdict.reason,
        row=verdict.row,
        urgent=verdict.urgent,
        columns=case.kind.columns(ruling.item),
        form=ruling.item.form,
        tell_at=verdict.tell_at or (held_since if lasting else None),
    )


def _times_to_look_again(
    case: PlanInput, rulings: list[ItemDecision], due: datetime | None
) -> Iterator[datetime]:
    times = [due, *(ruling.verdict.tell_at for ruling in rulings)]
    unexplained = {
        r.evidence.loss.stretch.seen for r in rulings if r.evidence and r.verdict.row == 11
    }
    for since in unexplained | {watch.at for watch in case.state.watches}:
        times += log_readings(since)
    return (at for at in times if at and at > case.now)


def _for_the_whole_resource(case: PlanInput, plan: Plan) -> Plan:
    noun = case.kind.noun
    if case.live.in_flux or any(change.row == 2 for change in plan.changes):
        return _while_unsettled(case, replace(plan, stance=Outcome.WAITING))
    if pause := case.pause:
        note = f"Paused by {pause.by} until {moment(pause.end)}: {pause.reason}"
        return replace(plan, note=note, due=min(pause.end, plan.due or pause.end))
    if case.remakes:
        plan = _with_whole(case, plan, ChangeKind.MISSING, "a person ordered it made anew")
    elif case.live.body is None:
        why = f"It can't be made anew: {case.obstacle}." if case.obstacle else ""
        note = f"The {noun} is gone, and by itself Rulekeeper creates no resource. {why}".strip()
        return replace(plan, note=note, alarm="gone", stance=Outcome.HELD)
    elif case.live.failed and not plan.changes:
        reason = "its last operation failed, so what it shows may not be in force"
        plan = _with_whole(case, plan, ChangeKind.FAILED, reason)
    elif case.live.failed and not plan.writes:
        note = f"The {noun} is Failed. Writing it again would put these changes in force."
        plan = replace(plan, note=f"{plan.note} {note}".strip(), alarm=plan.alarm or "failed")
    if case.mode is Mode.OBSERVE and plan.writes:
        return replace(plan, note="The mode is observe, so nothing is written.")
    return plan


def _while_unsettled(case: PlanInput, plan: Plan) -> Plan:
    since = case.state.unsettled_since or case.now
    if case.now - since < STUCK_AFTER:
        pace = timedelta(seconds=max(1, case.policy.settle_seconds))
        due = case.now + pace if case.live.in_flux else case.settled_at
        return replace(plan, settling=True, due=due)
    if case.pause:
        return replace(plan, due=min(case.pause.end, case.now + STUCK_AFTER))
    noun = case.kind.noun
    note = f"The {noun} has not been at rest since {moment(since)}, so nothing is decided."
    return replace(plan, note=note, alarm="unsettled", due=case.now + timedelta(minutes=1))


def _with_whole(case: PlanInput, plan: Plan, kind: ChangeKind, reason: str) -> Plan:
    whole = Change(kind, case.state.resource.name, Action.RESTORE, reason, form=WHOLE)
    return replace(plan, changes=(whole, *plan.changes))


def _watches(case: PlanInput, rulings: list[ItemDecision]) -> tuple[Watch, ...]:
    if case.mode is Mode.ENFORCE:
        return ()
    watches: dict[int, Watch] = {}
    for ruling in rulings:
        evidence = ruling.evidence
        if not evidence or not ruling.restores or ruling.verdict.row not in RESTORING_ROWS:
            continue
        if id(evidence.loss) not in watches:
            doubted = evidence.persons_write is not None
            watches[id(evidence.loss)] = Watch(
                case.now, evidence.loss.stretch, {}, evidence.is_blanket, doubted
            )
        watches[id(evidence.loss)].forms[ruling.item.key] = ruling.item.form
    return tuple(watches.values())
