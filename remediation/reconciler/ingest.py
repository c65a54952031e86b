"""From an event to the queue. It decides nothing, so its instances load none of the deciding."""

from datetime import timedelta

from remediation.errors import DamagedError
from remediation.model.plan import Outcome
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import TRAIL, Verb, WriteEvent
from remediation.reconciler.inventory import may_enrol
from remediation.services import Services
from remediation.store.messages import ReconcileMessage
from remediation.store.summary import Summary
from remediation.telemetry.logs import Log

log = Log(__name__)


def ingest_event(services: Services, write: WriteEvent | None, used_in: str | None = None) -> None:
    """Store the write and queue what it reaches.

    `used_in` is the subscription of an event that may have put a resource to use.
    """
    if write:
        summaries = _summaries(services, write.resource)
        reached = _reached(services, write.resource, summaries)
        own = write.is_own(services.installation.app_id)
        if reached:
            lag = round((services.clock.now() - write.at).total_seconds(), 1)
            log.info("heard", resource=write.resource.key, own=own, lag_seconds=lag)
        if not own:
            services.store.writes.add(filter(None, map(write.as_to, reached)))
        is_rewrite = write.child is None and write.verb is Verb.WRITE
        at = (
            write.at
            if is_rewrite and write.by_automation(services.settings.deliberate_writers)
            else None
        )
        read_back = {each.resource for each in summaries if _was_read_back(write, each)}
        for resource in (each for each in reached if each not in read_back):
            services.store.queues.send_reconcile(
                ReconcileMessage(resource, heard_at=services.clock.now(), rewritten_at=at)
            )
        if write.resource.kind.requirable:
            used_in = write.resource.subscription.lower()
    if used_in:
        _queue_inspection(services, used_in)
    services.store.control.note_event(services.clock.now())


def _summaries(services: Services, resource: ResourceId) -> list[Summary]:
    """Its own or, of a parent, its children's."""
    if resource.is_parent:
        return list(services.store.states.summaries(f"{resource.key[1:]}/"))
    return [*filter(None, [services.store.states.summary(resource)])]


def _was_read_back(write: WriteEvent, summary: Summary) -> bool:
    """This write of Rulekeeper's was seen to leave no item open. A later one has its own event."""
    if summary.outcome != Outcome.IN_SYNC and summary.only != "recurring":
        return False
    is_the_same = bool(write.correlation) and write.correlation == summary.read_back
    return bool(is_the_same and summary.looked_at and write.at < summary.looked_at + TRAIL)


def _reached(services: Services, resource: ResourceId, found: list[Summary]) -> list[ResourceId]:
    """What is protected or being enrolled, and the resource itself if it may be new."""
    reached = [each.resource for each in found if each.protected or each.enrolling]
    if resource in reached or any(each.resource == resource and each.retired for each in found):
        return reached
    try:
        return reached + [resource] * may_enrol(services.policy(), resource)
    except DamagedError:  # the sweep tells of that
        return reached


def _queue_inspection(services: Services, subscription: str) -> None:
    """After the settling time, since a deployment may attach the links in its next step."""
    try:
        if any(each.subscription == subscription for each in services.store.requirements.all()):
            delay = timedelta(seconds=services.settings.settle_seconds)
            services.store.queues.send_inspection(subscription, delay)
    except DamagedError:  # the sweep tells of it, and the event's other work must go on
        return
