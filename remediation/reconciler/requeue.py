"""The one way to wait: store the state, and say when to come back."""

from dataclasses import dataclass
from datetime import datetime

from remediation.model.plan import Change, Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.reconciler.assess import Assessment
from remediation.reconciler.load import ProtectedResource
from remediation.reconciler.reconciliation import Reconciliation


@dataclass(frozen=True)
class Requeue:
    at: datetime
    result: Result
    """How things stand, for a caller that does not wait."""
    first: tuple[ResourceId, ...] = ()
    """Resources to reconcile before coming back."""
    in_place: bool = True
    """False if the cause may last too long for any caller to wait for it."""
    saved: ProtectedResource | None = None
    """What is now stored, which nobody else can change while the lease is held."""


def requeue(run: Reconciliation, at: datetime, found: Assessment | None, *why: Reason) -> Requeue:
    retry, verified = run.state.retry, run.state.verified_write
    notes = (*(retry.notes if retry and retry.retry_at else ()), *why, Reason(Why.GOES_ON, at=at))
    changes = found.plan.changes if found else _last_planned(run)
    result = Result(run.resource, Outcome.WAITING, changes, notes=notes, due=at, finished=False)
    run.save(result=result, due=at)
    if verified and verified.ordered_by and not run.state.pending_write:
        result = result.with_written(verified.changes)
    return Requeue(at, result, saved=ProtectedResource(run.state, run.baseline, run.baseline_stamp))


def until_settled(run: Reconciliation, found: Assessment | None) -> Requeue | None:
    if not (found and found.plan.settling and found.plan.due):
        return None
    run.update(unsettled_since=run.state.unsettled_since or found.inputs.now)
    return requeue(run, found.plan.due, found)


def _last_planned(run: Reconciliation) -> tuple[Change, ...]:
    stored, pending = run.state.result, run.state.pending_write
    if stored and not stored.finished:
        return stored.changes
    return pending.changes if pending else ()
