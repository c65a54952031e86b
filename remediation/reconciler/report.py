"""The end of a visit: its result, the incident, the card, and when to come back."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from remediation.model.plan import Action, Outcome, Result, outcome_of
from remediation.model.snapshots import digest
from remediation.model.state import ArmFailure, RetryAction, State
from remediation.notify.incidents import Findings, IncidentUpdate, follow
from remediation.notify.notices import notice_of
from remediation.notify.outbox import alert, notify
from remediation.planning import transitions
from remediation.planning.effect import against_the_baseline, undone_by
from remediation.reconciler.assess import Assessment
from remediation.reconciler.journal import record
from remediation.reconciler.reconciliation import Reconciliation

_AFTER_A_FAILED_LOOK = timedelta(minutes=5)


@dataclass(frozen=True)
class _Ending:
    result: Result
    findings: Findings
    due: list[datetime]
    """The times that call for another look."""


def finish(
    visit: Reconciliation, found: Assessment | None, *, taking_stock: bool = False
) -> Result:
    """`found` is None if no look could be had. `taking_stock` leaves all writing for later."""
    now = visit.services.clock.now()
    ending = _after_a_look(visit, found, now, taking_stock) if found else _with_no_look(visit, now)
    result, findings, state = ending.result, ending.findings, visit.state
    if landed := state.landed:
        result = _with_what_landed(result, visit, found)
        findings = replace(
            findings,
            wipe=landed.wipe or findings.wipe,
            written=True,
            notable=any(change.urgent for change in landed.changes),
        )
    visit.state = replace(state, landed=None, queued_since=None)
    paused = found is not None and found.case.pause is not None
    if findings.written or state.warning or not paused:
        if paused and not findings.written:
            findings = Findings(whole=False)
        findings = replace(findings, notable=findings.notable or state.warning is not None)
        result = _follow_incident(visit, result, findings, now)

    closes_at = visit.state.incident and visit.state.incident.closes_at
    due = ending.due + ([closes_at] if closes_at and closes_at > now else [])
    result = replace(result, due=min(due, default=None))
    visit.save(result=_in_brief(result), due=result.due)
    return result


def _failure(state: State) -> ArmFailure | None:
    return state.attempt.setback if state.attempt and state.attempt.is_given_up else None


def _with_no_look(visit: Reconciliation, now: datetime) -> _Ending:
    failure = _failure(visit.state)
    assert failure
    result = Result(visit.resource, Outcome.FAILED, note=failure.message)
    return _Ending(result, Findings(alarm=failure.code, whole=False), [now + _AFTER_A_FAILED_LOOK])


def _after_a_look(
    visit: Reconciliation, found: Assessment, now: datetime, taking_stock: bool
) -> _Ending:
    plan, failure = found.plan, _failure(visit.state)
    # Only now, when all that is to be written has been.
    result = replace(found.result(), effect=against_the_baseline(found.case, plan))
    state = transitions.remember(visit.state, plan)
    unsettled = plan.stance is Outcome.WAITING
    findings = Findings(
        changes=() if unsettled else plan.changes,
        alarm=plan.alarm,
        wipe=None if taking_stock else plan.wipe,
        whole=not unsettled,
    )
    if found.log_setback and found.log_setback.remedy is RetryAction.STOP:
        scope = f"/subscriptions/{visit.resource.subscription}"
        text = f"Without it, a lost event can cause a wrong restore. {found.log_setback.message}"
        alert(visit.services, "The Activity Log can't be read", scope, text)
    if failure and plan.writes:
        result = replace(result, outcome=Outcome.FAILED, note=failure.message)
        findings = replace(findings, alarm=failure.code)
    elif not (taking_stock or unsettled):
        state = replace(state, attempt=None)
    visit.state = replace(state, unsettled_since=state.unsettled_since if unsettled else None)
    due = [at for at in (plan.due, now if taking_stock and plan.writes else None) if at]
    due += [now + _AFTER_A_FAILED_LOOK] if failure and state.claim else []
    return _Ending(result, findings, due)


def _with_what_landed(result: Result, visit: Reconciliation, found: Assessment | None) -> Result:
    landed = visit.state.landed
    assert landed
    again = {change.key for change in result.changes if change.writes}
    done = {change.key: change for change in landed.changes if change.key not in again}
    rest = (c for c in result.changes if c.action is not Action.KEEP or c.key not in done)
    changes = (*done.values(), *rest)
    outcome = result.outcome
    if found and outcome is not Outcome.FAILED:
        outcome = outcome_of(changes, found.plan.stance, written=not again)
    order = landed.ordered_by and f"By order of {landed.ordered_by}."
    note = " ".join(filter(None, [result.note, visit.note, order]))
    undone = undone_by(list(done.values()), found.case) if found else ()
    return replace(
        result, outcome=outcome, changes=changes, written=frozenset(done), note=note, undone=undone
    )


def _follow_incident(
    visit: Reconciliation, result: Result, findings: Findings, now: datetime
) -> Result:
    state, resource = visit.state, visit.resource
    # Made from the stored state alone, so that a repeat after a crash makes the same card again.
    id_ = digest(resource.key, state.version, state.told_at and state.told_at.isoformat())
    incident, news = follow(state.incident, findings, f"{now:%Y%m%d}-{id_[:6]}", now)
    if incident and findings.wipe:
        result = replace(result, cause=incident.cause())
    if incident and news:
        visit.renew_lease()  # a worker that has been overtaken has only stale news
        notice = notice_of(result, incident, news, id_=id_, now=now, warning=state.warning)
        told = [change for change in result.changes if not result.was_written(change)]
        what, text = f"incident {news.name.lower()}", " ".join([f"{notice.title}.", *notice.text])
        record(visit.services, resource, what, text, id_=id_, changes=told, incident=incident.id)
        notify(visit.services, notice)
        state = replace(state, told_at=now, warning=None)
    visit.state = replace(state, incident=None if news is IncidentUpdate.CLOSED else incident)
    return result


def _in_brief(result: Result) -> Result:
    """What is left open, which is all that `status` shows."""
    changes = tuple(change for change in result.changes if not result.was_written(change))
    outcome = result.outcome
    if outcome is Outcome.RESTORED:
        outcome = Outcome.REPORTED if changes else Outcome.IN_SYNC
    if result.written:
        result = replace(result, cause="", note=result.note if outcome is Outcome.FAILED else "")
    return replace(result, outcome=outcome, changes=changes, written=frozenset(), undone=())
