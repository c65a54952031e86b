"""From the queue to a reconcile."""

from datetime import timedelta

from remediation.errors import BusyError, DamagedError, NewerFormatError
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Result
from remediation.notify.outbox import alert
from remediation.reconciler.reconcile import reconcile
from remediation.reconciler.reconciliation import IN_FUNCTION
from remediation.reconciler.requirements import inspect_if_needed
from remediation.services import Services
from remediation.store.messages import InspectionMessage, ReconcileMessage, parse_message
from remediation.store.states import Summary
from remediation.telemetry.logs import Log

log = Log(__name__)

_CLOCK_SKEW = timedelta(seconds=1)  # between the instance that queued and the one that looked
_ARMS_CLOCK_SKEW = timedelta(seconds=5)  # between ARM, which dates the event, and the instance
_WHEN_BUSY = timedelta(seconds=3)


def process_message(services: Services, work: ReconcileMessage | InspectionMessage) -> None:
    if isinstance(work, InspectionMessage):
        inspect_if_needed(services, work)
        return
    summary = services.store.states.summary(work.resource)
    if summary and not work.replay and not _is_needed(services, work, summary):
        return
    order = Order(f"replay {work.replay}", replay=True) if work.replay else None
    try:
        result = reconcile(services, work.resource, order, IN_FUNCTION)
    except BusyError:
        services.store.queues.send_reconcile(work, services.clock.now() + _WHEN_BUSY)
        return

    if work.replay and not result.finished:
        services.store.queues.send_reconcile(
            ReconcileMessage(work.resource, due=result.due, replay=work.replay)
        )
        return
    if work.replay:
        services.store.replays.report(work.replay, result)
    kept_by_another = summary and summary.due == result.due != work.due
    if result.due and not kept_by_another:
        services.store.queues.send_reconcile(ReconcileMessage(work.resource, due=result.due))


def _is_needed(services: Services, work: ReconcileMessage, summary: Summary) -> bool:
    """An id that was queued before the last look began needs no new one."""
    now = services.clock.now()
    if summary.due and summary.due <= max(now, work.due or now):
        return True
    if _is_old_news(services, work, summary):
        return False
    looked_at = summary.looked_at
    return bool(work.heard_at and (not looked_at or looked_at < work.heard_at + _CLOCK_SKEW))


def _is_old_news(services: Services, work: ReconcileMessage, summary: Summary) -> bool:
    """A late event of automation's rewrite, whose effect the last look saw.

    It overturns no restore. It can only explain a loss: and there is none, or the look that will
    read it is about to be taken.
    """
    written, looked, due = work.rewritten_at, summary.looked_at, summary.due
    if not (written and looked and written + _ARMS_CLOCK_SKEW < looked):
        return False
    soon = services.clock.now() + timedelta(seconds=services.policy.settle_seconds)
    return summary.outcome == Outcome.IN_SYNC or bool(due and due <= soon)


def process_poison(services: Services, message: bytes) -> None:
    """For a message that failed on every delivery."""
    log.warning("poison message")  # first: the alert on it is for when no card can be sent
    advice = "The Function's log has the error."
    try:
        work = parse_message(message)
    except NewerFormatError as error:
        alert(
            services, "A queue message is of a later release", "rulekeeper-work-poison", f"{error}."
        )
        raise  # so that the host keeps it, in rulekeeper-work-poison-poison
    except DamagedError:
        alert(services, "A queue message can't be read", "rulekeeper-work-poison", advice)
        return
    note = f"The worker failed on every try. {advice} The next sweep will try again."
    if isinstance(work, InspectionMessage):
        alert(services, "Check failed: requirements", f"/subscriptions/{work.subscription}", note)
        return
    steps = [("To try now", f"rulekeeper replay {work.resource} --apply")]
    alert(services, f"Check failed: {work.resource.label}", work.resource.text, note, steps)
    if work.replay:
        services.store.replays.report(work.replay, Result(work.resource, Outcome.FAILED, note=note))
