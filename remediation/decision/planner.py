"""From the table's verdicts to one plan: orders, the rules below the table, and the breakers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from remediation.decision.case import Case
from remediation.decision.diff import ChangeKind, Difference, diff, pair
from remediation.decision.evidence import Evidence
from remediation.decision.plan import Action, Change, Outcome, Plan, Wipe
from remediation.decision.second_thoughts import log_readings
from remediation.decision.state import Watch
from remediation.decision.table import Verdict, judge, judge_loss
from remediation.kinds.kind import Effect, Item
from remediation.settings import Mode
from remediation.words import count, duration, moment

STUCK_AFTER = timedelta(minutes=5)
BREAKER_WINDOW = timedelta(minutes=10)
BREAKER_REST = timedelta(hours=1)
_TABLE_RESTORES = (8, 9, 11)


@dataclass(frozen=True)
class Ruling:
    kind: ChangeKind
    name: str
    item: Item
    """The form to write or, where nothing is written, to show."""
    verdict: Verdict
    evidence: Evidence | None = None

    @property
    def restores(self) -> bool:
        return self.verdict.action is Action.RESTORE

    def instead(self, action: Action, reason: str, *, urgent: bool = False) -> "Ruling":
        return replace(self, verdict=Verdict(None, action, reason, urgent))


def decide(case: Case) -> tuple[Plan, tuple[Watch, ...]]:
    """The plan, and the watches to keep if it is applied."""
    evidence = {id(loss): Evidence(case, loss) for loss in case.state.losses}
    rulings = list(_rule_on_differences(case, evidence))
    if case.order and case.order.items:
        rulings = _put_off(case, rulings, Action.WAIT, "the order does not name it")
    else:
        rulings += _unapproved_denies(case, rulings)
    rulings = _hold_what_is_unsafe(case, rulings)
    wiped = [ruling for ruling in rulings if ruling.restores and not _is_ordered(case, ruling.name)]
    wipe = _wipe(case, wiped)

    note, alarm, due = "", "", None
    if case.order and case.order.items:
        due = case.now + timedelta(seconds=1)  # for what the order left out
    if wipe and (rest_until := _breaker_rest(case, wipe)):
        note = (
            f"Rulekeeper has restored it {count(case.policy.resource_breaker, 'time')} within "
            f"{duration(BREAKER_WINDOW)}, and {wipe.writer or 'another writer'} keeps undoing "
            f"that. It will try again at {moment(rest_until)}."
        )
        alarm, due = "breaker", rest_until
        rulings = _put_off(case, rulings, Action.HOLD, "the breaker is open")
    elif wipe and case.turn_at:
        note = f"Many resources are being restored. Its turn comes at {moment(case.turn_at)}."
        due = case.turn_at
        rulings = _put_off(case, rulings, Action.WAIT, "it waits its turn")

    plan = Plan(
        changes=(*_mistakes(case), *(_change(case, ruling) for ruling in rulings)),
        put=tuple(ruling.item for ruling in rulings if ruling.restores),
        wipe=wipe,
        note=note,
        alarm=alarm,
    )
    plan = replace(plan, due=min(_times_to_look_again(case, rulings, due), default=None))
    return _for_the_whole_resource(case, plan), _watches(rulings)


def _rule_on_differences(case: Case, evidence: dict[int, Evidence]) -> Iterator[Ruling]:
    for difference in diff(case.desired, case.live.items):
        item = difference.item
        if item.key in case.state.mistakes:
            continue
        loss, seen = case.lost.get(item.key, (None, item))
        its = evidence[id(loss)] if loss else None
        if (verdict := judge(case, difference, its)) is None:
            continue
        ruling = Ruling(difference.kind, item.name, difference.live or item, verdict, its)
        if _is_ordered(case, item.name) and _can_be_ordered(case, difference, verdict):
            yield replace(ruling, item=item).instead(Action.RESTORE, "a person ordered it")
        elif ruling.restores and case.mode is Mode.ENFORCE:
            yield replace(ruling, item=item)
        elif ruling.restores:
            yield _in_the_form_to_restore(case, ruling, seen)
        else:
            yield ruling


def _is_ordered(case: Case, name: str) -> bool:
    order = case.order
    return (
        order is not None and not order.replay and (not order.items or name.lower() in order.items)
    )


def _can_be_ordered(case: Case, difference: Difference, verdict: Verdict) -> bool:
    """An order overrides a hold, but neither a write in progress, a pause nor a deletion."""
    lacking = difference.kind in (ChangeKind.MISSING, ChangeKind.CHANGED)
    return lacking and verdict.row != 2 and not case.pause and case.live.body is not None


def _in_the_form_to_restore(case: Case, ruling: Ruling, seen: Item) -> Ruling:
    """An item that was changed and then wiped must not come back wider than either of its forms."""
    approved = ruling.item
    if seen.meaning == approved.meaning and seen.key == approved.key:
        return ruling
    if seen.effect is Effect.DENY or case.kind.is_within(seen, approved):
        form, which = seen, "as last seen"
    elif case.kind.is_within(approved, seen):
        form, which = approved, "in the baseline's form, the narrower of its two"
    else:
        reason = "it was changed and then wiped, and neither form is narrower than the other"
        return ruling.instead(Action.HOLD, reason)
    verdict = replace(ruling.verdict, reason=f"{ruling.verdict.reason}; it returns {which}")
    return replace(ruling, name=form.name, item=form, verdict=verdict)


def _unapproved_denies(case: Case, rulings: list[Ruling]) -> list[Ruling]:
    """The baseline's Allows must not return without a responder's Deny that went with them."""
    restored = {id(r.evidence): r for r in rulings if r.restores and r.evidence}
    found = []
    for ruling in restored.values():
        assert ruling.evidence
        loss = ruling.evidence.loss
        approved = {item.key for item in pair(case.desired, loss.before.items).values()}
        for key in sorted(loss.keys - approved - ruling.evidence.deletes.keys()):
            deny = loss.before.items[key]
            verdict = judge_loss(case, deny, ruling.evidence)
            reason = "an unapproved Deny that the same loss took"
            row = verdict.row if verdict.action is Action.RESTORE else None
            verdict = Verdict(row, Action.RESTORE, reason)
            found.append(Ruling(ChangeKind.MISSING, deny.name, deny, verdict, ruling.evidence))
    return found


def _hold_what_is_unsafe(case: Case, rulings: list[Ruling]) -> list[Ruling]:
    """Every check on what a restore would do to the live resource belongs here.

    Nothing is evicted or renumbered. These holds are decided afresh at each look.
    """
    while True:
        replaced = {r.item.key for r in rulings if r.restores} | case.state.mistakes.keys()
        taken = {it.slot: it for key, it in case.live.items.items() if key not in replaced}
        checked = [
            ruling.instead(Action.HOLD, f"{other.name} now has {other.slot}", urgent=True)
            if ruling.restores
            and (other := taken.setdefault(ruling.item.slot, ruling.item)) is not ruling.item
            else ruling
            for ruling in rulings
        ]
        # A changed item that is now held keeps its live slot, which another may have counted on.
        if all(new is old for new, old in zip(checked, rulings, strict=True)):
            return rulings
        rulings = checked


def _wipe(case: Case, wiped: list[Ruling]) -> Wipe | None:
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
    return Wipe(stretch.end, None, stretch.start)


def _breaker_rest(case: Case, wipe: Wipe) -> datetime | None:
    """Until when to stop fighting a writer that undoes each restore."""
    most, restores = case.policy.resource_breaker, case.state.restores
    if not most or len(restores) < most or wipe.at - restores[-most] > BREAKER_WINDOW:
        return None
    until = restores[-1] + BREAKER_REST
    return until if case.now < until else None


def _put_off(case: Case, rulings: list[Ruling], action: Action, reason: str) -> list[Ruling]:
    return [
        ruling.instead(action, reason, urgent=action is Action.HOLD)
        if ruling.restores and not _is_ordered(case, ruling.name)
        else ruling
        for ruling in rulings
    ]


def _mistakes(case: Case) -> Iterator[Change]:
    for mistake in case.state.mistakes.values():
        if case.live.in_flux or case.now < case.settled_at:
            yield replace(mistake, action=Action.WAIT, row=2)
        else:
            yield replace(mistake, action=Action.WAIT, row=3) if case.pause else mistake


def _change(case: Case, ruling: Ruling) -> Change:
    verdict = ruling.verdict
    # The time also tells this hold from a later one of the same item.
    held = case.state.holds.get(ruling.name.lower())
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
    case: Case, rulings: list[Ruling], due: datetime | None
) -> Iterator[datetime]:
    times = [due, *(ruling.verdict.tell_at for ruling in rulings)]
    unexplained = {
        r.evidence.loss.stretch.seen for r in rulings if r.evidence and r.verdict.row == 11
    }
    for since in unexplained | {watch.at for watch in case.state.watches}:
        times += log_readings(since)
    return (at for at in times if at and at > case.now)


def _for_the_whole_resource(case: Case, plan: Plan) -> Plan:
    noun, since = case.kind.noun, case.state.unsettled_since or case.now
    if case.live.in_flux or any(change.row == 2 for change in plan.changes):
        plan = replace(plan, stance=Outcome.WAITING)
        if case.now - since >= STUCK_AFTER and not case.pause:
            note = f"The {noun} has not been at rest since {moment(since)}, so nothing is decided."
            return replace(plan, note=note, alarm="unsettled", due=case.now + timedelta(minutes=1))
        pace = timedelta(seconds=max(1, case.policy.settle_seconds))
        due = case.now + pace if case.live.in_flux else case.settled_at
        if case.now - since >= STUCK_AFTER and case.pause:
            return replace(plan, due=min(case.pause.end, case.now + STUCK_AFTER))
        return replace(plan, settling=True, due=due)
    if pause := case.pause:
        note = f"Paused by {pause.by} until {moment(pause.end)}: {pause.reason}"
        return replace(plan, note=note, due=min(pause.end, plan.due or pause.end))
    if case.live.body is None:
        note = f"The {noun} is gone, and Rulekeeper creates no resource."
        return replace(plan, note=note, alarm="gone", stance=Outcome.HELD)
    if case.mode is Mode.OBSERVE and plan.writes:
        return replace(plan, note="The mode is observe, so nothing is written.")
    return plan


def _watches(rulings: list[Ruling]) -> tuple[Watch, ...]:
    watches: dict[int, Watch] = {}
    for ruling in rulings:
        evidence = ruling.evidence
        if not evidence or not ruling.restores or ruling.verdict.row not in _TABLE_RESTORES:
            continue
        if evidence.case.mode is Mode.ENFORCE:
            continue
        if id(evidence) not in watches:
            doubted = evidence.persons_write is not None
            watches[id(evidence)] = Watch(
                evidence.case.now, evidence.loss.stretch, {}, evidence.is_blanket, doubted
            )
        watches[id(evidence)].forms[ruling.item.key] = ruling.item.form
    return tuple(watches.values())
