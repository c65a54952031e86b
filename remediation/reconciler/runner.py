"""Running `reconcile` under a resource's lease. This is the only place that waits."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from remediation.errors import (
    BusyError,
    DamagedBlobError,
    DamagedError,
    DamagedPolicyError,
    NewerFormatError,
)
from remediation.model.plan import Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.steps import Purpose, Step
from remediation.notify import wording
from remediation.notify.outbox import alert
from remediation.reconciler.enrolment import enrol
from remediation.reconciler.load import LEASE_WAIT, is_protected_by, take_lease
from remediation.reconciler.locks import unlock
from remediation.reconciler.reconcile import reconcile
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.requeue import Requeue
from remediation.services import Services
from remediation.store.messages import ReconcileMessage
from remediation.store.states import RENEW_EVERY
from remediation.store.summary import Summary
from remediation.telemetry import signals
from remediation.telemetry.logs import Log

log = Log(__name__)


@dataclass(frozen=True)
class WaitBudget:
    """How long a caller will wait in place. Past that, the work goes on from the queue."""

    one_wait: timedelta
    in_all: timedelta
    for_lease: timedelta


FOREGROUND = WaitBudget(timedelta(minutes=15), timedelta(hours=1), LEASE_WAIT)
IN_FUNCTION = WaitBudget(timedelta(seconds=5), timedelta(seconds=45), timedelta())
# With one last call to ARM, these stay under the 230 s that Azure gives a request.
IN_REQUEST = WaitBudget(timedelta(seconds=45), timedelta(seconds=90), timedelta(seconds=50))
# For a resource that another needs repaired first.
_IN_PASSING = WaitBudget(timedelta(seconds=5), timedelta(seconds=15), timedelta())


def run_reconcile(
    services: Services,
    request: Request,
    budget: WaitBudget = FOREGROUND,
    summary: Summary | None = None,
) -> Result:
    """Reconcile until it is finished, or the budget is spent and the result says when it is due.

    `summary` is the resource's, if the caller has just read it.
    """
    resource, began = request.resource, services.clock.now()
    with signals.span("reconcile", resource=resource.key, kind=resource.kind.name) as span:
        outcome = _under_lease(services, request, budget, began, summary)
        while isinstance(outcome, Requeue) and outcome.first:
            results = {each: _reconcile_dependency(services, each) for each in outcome.first}
            request = replace(request, order=None, dependencies={**request.dependencies, **results})
            outcome = _under_lease(services, request, budget, began)
        result = outcome.result if isinstance(outcome, Requeue) else outcome
        span.set_attribute("outcome", result.outcome.value)
        log.info("reconciled", resource=resource.key, outcome=result.outcome)
    return result


def report_damage(services: Services, resource: ResourceId, error: DamagedError) -> Result:
    """A write that was under way can't be followed now, so its siblings must not wait for it."""
    note = Reason(Why.DAMAGED, detail=str(error))
    title, steps = f"Not protected: {resource.label}", []
    if isinstance(error, DamagedPolicyError):
        report_damaged_policy(services, error)
        return Result(resource, Outcome.FAILED, notes=(note,))
    subject = resource.text
    if not isinstance(error, NewerFormatError):
        steps = [Step(Purpose.MEND_BASELINE, resource.text)]
        with suppress(DamagedError):
            unlock(services, resource)
    if isinstance(error, DamagedBlobError):  # one card, however many resources it stops
        title, subject = "Not protected: a blob is damaged", error.blob
        steps = [Step(Purpose.DELETE_BLOB, error.blob)]
    alert(services, title, subject, wording.reason(note), *steps)
    return Result(resource, Outcome.FAILED, notes=(note,))


def policy_problem(error: DamagedError) -> str:
    return f"Nothing is restored or enrolled while {error}."


def report_damaged_policy(services: Services, error: DamagedError) -> None:
    title, step = "The policy can't be read", Step(Purpose.MEND_POLICY)
    alert(services, title, "policy.json", policy_problem(error), step)


def _under_lease(
    services: Services,
    request: Request,
    budget: WaitBudget,
    began: datetime,
    summary: Summary | None = None,
) -> Result | Requeue:
    resource, clock = request.resource, services.clock
    try:
        summary = summary or services.store.states.summary(resource, before_lease=True)
        if not is_protected_by(services, resource, summary):
            if request.order or request.replay:
                return Result(resource, Outcome.UNPROTECTED)
            if waiting := enrol(services, resource, budget.for_lease, summary):
                return waiting
        with take_lease(services, resource, budget.for_lease) as lease:
            while isinstance(outcome := reconcile(services, lease, request), Requeue):
                now = clock.now()
                latest = max(now, min(now + budget.one_wait, began + budget.in_all))
                if outcome.first or not outcome.in_place or outcome.at > latest:
                    break
                while (now := clock.now()) < outcome.at:
                    clock.sleep_until(min(outcome.at, now + RENEW_EVERY))
                    lease.keep()
                finished = {k: it for k, it in request.dependencies.items() if it.finished}
                request = replace(request, order=None, dependencies=finished, saved=outcome.saved)
            return outcome
    except DamagedError as error:
        return report_damage(services, resource, error)


def _reconcile_dependency(services: Services, needed: ResourceId) -> Result:
    summary = services.store.states.summary(needed, before_lease=True)
    try:
        outcome = _under_lease(
            services, Request(needed), _IN_PASSING, services.clock.now(), summary
        )
    except BusyError:
        return Result(needed, Outcome.WAITING, finished=False)
    result = outcome.result if isinstance(outcome, Requeue) else outcome
    if result.due and not (summary and summary.due == result.due):
        services.store.queues.send_reconcile(ReconcileMessage(needed, due=result.due))
    return result
