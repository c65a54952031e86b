"""The last step of a reconcile: its result, the incident, the card, and when it is next due."""

from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.episode import Episode, Series
from remediation.model.plan import Outcome, Result, outcome_of
from remediation.model.reasons import Reason, Why
from remediation.model.state import Retry, RetryAction, State, VerifiedWrite
from remediation.notify.news import Findings
from remediation.notify.outbox import alert
from remediation.planning.effect import against_the_baseline, remember, undone_by
from remediation.reconciler.announce import announce
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.reconciler.wipes import wipe_in

_AFTER_A_FAILED_READ = timedelta(minutes=5)


def record(run: Reconciliation, found: Assessment | None) -> Result:
    """`found` is None if the resource could not be read."""
    now = run.services.clock.now()
    result, findings = _planned(run, found, now) if found else _unread(run, now)
    planned, is_wiped = result, findings.wipe is not None
    if verified := run.state.verified_write:
        result = _with_verified(run, result, verified, found)
        findings = replace(
            findings,
            wipe=verified.wipe or findings.wipe,
            written=True,
            notable=any(change.urgent for change in verified.changes),
        )
    run.update(verified_write=None, queued_since=None)
    if run.order:
        run.update(order=None)

    paused, warned = bool(found and found.inputs.pause), run.state.warning is not None
    if findings.written or warned or not paused:
        if paused and not findings.written:
            findings = Findings(whole=False)
        findings = replace(findings, notable=findings.notable or warned)
        result = announce(run, result, findings, found.inputs if found else None, now)
    elif found and (wipe := wipe_in(found)):
        result = replace(result, cause=Series((wipe,)).cause)

    episode = run.state.incident or Episode()
    due = [result.due, *(each.closes_at for each in episode.series if each.closes_at > now)]
    result = replace(result, due=min(filter(None, due), default=None))
    # `status` shows only what is left, and an item that was just written may be part of that.
    left = replace(planned, cause=result.cause if is_wiped else None) if verified else result
    run.save(result=_with_series(replace(left, due=result.due), episode.main), due=result.due)
    return result


def _given_up(state: State) -> Retry | None:
    return state.retry if state.retry and state.retry.is_given_up else None


def _unread(run: Reconciliation, now: datetime) -> tuple[Result, Findings]:
    retry = _given_up(run.state)
    assert retry
    result = Result(run.resource, Outcome.FAILED, notes=retry.notes, due=now + _AFTER_A_FAILED_READ)
    return result, Findings(alarm=retry.alarm, whole=False)


def _planned(run: Reconciliation, found: Assessment, now: datetime) -> tuple[Result, Findings]:
    plan, retry, status_only = found.plan, _given_up(run.state), run.request.status_only
    unsettled = plan.stance is Outcome.WAITING
    due = [
        plan.due,
        now if status_only and (plan.writes or run.state.order) else None,
        now + _AFTER_A_FAILED_READ if retry and run.state.pending_write else None,
        retry.again_at
        if retry and plan.writes and retry.again_at and retry.again_at > now
        else None,
    ]
    effect = against_the_baseline(found.inputs, plan)  # only now, when all has been written
    run.state = remember(run.state, effect)
    result = replace(
        found.result(), effect=effect.changes, due=min(filter(None, due), default=None)
    )
    findings = Findings(
        changes=() if unsettled else plan.changes,
        alarm=plan.alarm,
        wipe=None if status_only else plan.wipe,
        whole=not unsettled,
    )
    if found.log_failure and found.log_failure.action is RetryAction.STOP:
        scope = f"/subscriptions/{run.resource.subscription}"
        text = f"Without it, a lost event can cause a wrong restore. {found.log_failure.message}"
        alert(run.services, "The Activity Log can't be read", scope, text)

    if not unsettled:
        run.update(unsettled_since=None)
    if retry and plan.writes:
        result = replace(result, outcome=Outcome.FAILED, notes=retry.notes)
        findings = replace(findings, alarm=retry.alarm)
    elif not (status_only or unsettled):
        run.update(retry=None)
    return result, findings


def _with_verified(
    run: Reconciliation, result: Result, verified: VerifiedWrite, found: Assessment | None
) -> Result:
    complete = not any(change.writes for change in result.changes)
    repaired = (each.resource for each in run.request.dependencies.values() if each.written)
    notes = [Reason(Why.REPAIRED_FIRST, detail=each.label) for each in repaired]
    notes += [Reason(Why.BY_ORDER, verified.ordered_by)] if verified.ordered_by else []
    result = replace(result.with_written(verified.changes), notes=(*result.notes, *notes))
    if found is None:
        return result
    if result.outcome is not Outcome.FAILED:
        outcome = outcome_of(result.changes, found.plan.stance, written=complete)
        result = replace(result, outcome=outcome)
    done = [change for change in result.changes if result.was_written(change)]
    undone = undone_by(done, found.inputs)
    run.state = remember(run.state, undone)
    return replace(result, undone=undone.changes)


def _with_series(result: Result, series: Series | None) -> Result:
    if series and series.period and result.outcome is Outcome.IN_SYNC:
        notes = (Reason(Why.RECURRING),)
        return replace(result, outcome=Outcome.REPORTED, cause=series.cause, notes=notes)
    return result
