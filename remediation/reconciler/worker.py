"""From the queue to a reconcile."""

from datetime import timedelta

from remediation.errors import BusyError, DamagedError, NewerFormatError
from remediation.model.plan import Outcome, Result
from remediation.model.queued_orders import Progress, Report
from remediation.model.reasons import Reason, Why
from remediation.model.steps import Purpose, Step
from remediation.notify import wording
from remediation.notify.outbox import alert
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.requirements import inspect_if_needed
from remediation.reconciler.runner import IN_FUNCTION, run_reconcile
from remediation.services import Services
from remediation.store.messages import (
    InspectionMessage,
    OrderMessage,
    ReconcileMessage,
    parse_message,
)
from remediation.store.summary import Summary
from remediation.telemetry.logs import Log

log = Log(__name__)

_CLOCK_SKEW = timedelta(seconds=1)  # between the instance that queued and the one that looked
_ARMS_CLOCK_SKEW = timedelta(seconds=5)  # between ARM, which dates the event, and the instance
_WHEN_BUSY = timedelta(seconds=3)


def process_message(services: Services, message: ReconcileMessage | InspectionMessage) -> None:
    if isinstance(message, InspectionMessage):
        inspect_if_needed(services, message)
        return
    summary = services.store.states.summary(message.resource, before_lease=True)
    if summary and not _is_needed(services, message, summary):
        return
    try:
        result = run_reconcile(services, Request(message.resource), IN_FUNCTION, summary)
    except BusyError:
        services.store.queues.send_reconcile(message, services.clock.now() + _WHEN_BUSY)
        return

    kept_by_another = summary and summary.due == result.due != message.due
    if result.due and not kept_by_another:
        services.store.queues.send_reconcile(ReconcileMessage(message.resource, due=result.due))


def _is_needed(services: Services, message: ReconcileMessage, summary: Summary) -> bool:
    """An id that was queued before the last look began needs no new one."""
    now = services.clock.now()
    if summary.due and summary.due <= max(now, message.due or now):
        return True
    if _is_old_news(services, message, summary):
        return False
    looked_at = summary.looked_at
    return bool(message.heard_at and (not looked_at or looked_at < message.heard_at + _CLOCK_SKEW))


def _is_old_news(services: Services, message: ReconcileMessage, summary: Summary) -> bool:
    """A late event of automation's rewrite, which a reconcile that is about to begin will read."""
    written, looked, due = message.rewritten_at, summary.looked_at, summary.due
    soon = services.clock.now() + timedelta(seconds=services.settings.settle_seconds)
    return bool(written and looked and written + _ARMS_CLOCK_SKEW < looked and due and due <= soon)


def process_poison(services: Services, body: bytes) -> None:
    """For a message that failed on every delivery."""
    log.warning("poison message")  # first: the alert on it is for when no card can be sent
    try:
        message = parse_message(body)
    except NewerFormatError as error:
        alert(
            services, "A queue message is of a later release", "rulekeeper-work-poison", f"{error}."
        )
        services.store.queues.keep(body)
        return
    except DamagedError:
        alert(
            services,
            "A queue message can't be read",
            "rulekeeper-work-poison",
            "The Function's log has the error.",
        )
        return
    note = Reason(Why.WORKER_FAILED)
    text = wording.reason(note)
    if isinstance(message, OrderMessage):
        _fail_tasks(services, message)
        return
    if isinstance(message, InspectionMessage):
        alert(
            services, "Check failed: requirements", f"/subscriptions/{message.subscription}", text
        )
        return
    step = Step(Purpose.REPLAY_NOW, message.resource.text)
    alert(services, f"Check failed: {message.resource.label}", message.resource.text, text, step)


def _fail_tasks(services: Services, message: OrderMessage) -> None:
    """So that whoever follows the order sees it end."""
    order, note = services.store.orders.read(message.order), Reason(Why.WORKER_FAILED)
    for task in order.tasks if order else ():
        if message.resource in (None, task.resource):
            resource, text = task.resource, wording.reason(note)
            result = Result(resource, Outcome.FAILED, notes=(note,))
            failed = Report(resource, Progress.FAILED, result=result, problem=text)
            if services.store.orders.report(message.order, failed) is failed:
                alert(
                    services,
                    f"An order failed: {resource.label}",
                    resource.text,
                    text,
                    Step(Purpose.SEE_STATUS),
                )
