"""Feeding past events through the decision, against today's baseline."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Self

from remediation.azure.errors import ArmError
from remediation.azure.events import Events, read_events
from remediation.documents import parse_documents
from remediation.errors import BadInputError, TooLargeError
from remediation.model.identity import Identity
from remediation.model.journal import Event
from remediation.model.orders import Order
from remediation.model.plan import Result
from remediation.model.queued_orders import Command, QueuedOrder, Task
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import WriteEvent
from remediation.operations.bulk import queue
from remediation.parallel import map_in_dependency_order, parallel_map
from remediation.reconciler import journal
from remediation.reconciler.assess import LOG_RETENTION, preview
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.runner import run_reconcile
from remediation.services import Services
from remediation.store.queued_orders import new_id


@dataclass
class ReplayBatch:
    """What is to be replayed."""

    writes: dict[ResourceId, list[WriteEvent]] = field(default_factory=dict)
    ignored: int = 0
    problems: list[str] = field(default_factory=list)
    """Sources that could not be read. The rest is replayed all the same."""

    def add_resource(self, services: Services, resource: ResourceId) -> Self:
        for reached in _reached(services, resource):
            self.writes.setdefault(reached, [])
        return self

    def add_events(self, services: Services, events: Events, *, verified: bool = False) -> Self:
        """`verified` says that they came from Azure, and not from the caller."""
        self.ignored += events.ignored
        reached = cache(lambda resource: _reached(services, resource))
        for write in events.writes:
            if write.is_own(services.installation.app_id):
                self.ignored += 1
                continue
            if write.writer and not verified:
                write = replace(write, writer=replace(write.writer, unverified=True))
            for resource in reached(write.resource):
                self.writes.setdefault(resource, []).append(replace(write, resource=resource))
        return self

    def add_activity_log(
        self, services: Services, since: datetime, scope: str = "", most_groups: int | None = None
    ) -> Self:
        """The writes to protected resources since then. Each group's log is one slow call."""
        if since < services.clock.now() - LOG_RETENTION:
            raise BadInputError(f"the Activity Log reaches back only {LOG_RETENTION.days} days")
        protected = set(services.store.states.protected_in(scope))
        if scope and not protected:
            raise BadInputError(f"nothing is protected in {scope}; check its spelling")
        protected |= {resource.parent for resource in protected}
        groups = {(r.subscription.lower(), r.group.lower()) for r in protected}
        if most_groups and len(groups) > most_groups:
            raise TooLargeError(
                f"that is the Activity Log of {len(groups):,} resource groups, and the limit is "
                f"{most_groups}; name a subscription or a group, or use the command"
            )
        for subscription, group in sorted(groups):
            try:
                logged = services.arm.activity_log.read(subscription, group, since).writes
            except ArmError as error:
                self.problems.append(f"The Activity Log of {group} could not be read. {error}")
                continue
            ours = tuple(w for w in logged if w.resource in protected and w.at >= since)
            self.add_events(services, Events(ours, len(logged) - len(ours)), verified=True)
        return self

    def add_dead_letters(self, services: Services) -> Self:
        """The blobs stay where they are: a second replay does no harm."""
        for blob in services.store.dead_letters.list():
            if blob.size:
                try:
                    documents = parse_documents(services.store.dead_letters.read(blob.name) or b"")
                    self.add_events(services, read_events(documents), verified=True)
                except BadInputError as error:
                    self.problems.append(f"The dead letter {blob.name} was left out: {error}.")
        return self


def _reached(services: Services, resource: ResourceId) -> list[ResourceId]:
    """A parent stands for the protected resources in it. With none, it is itself unprotected."""
    return (resource.is_parent and services.store.states.protected_in(resource.text)) or [resource]


def preview_replay(services: Services, batch: ReplayBatch) -> Iterable[Result]:
    return parallel_map(
        lambda id_: preview(services, id_, heard=batch.writes[id_], replay=True), batch.writes
    )


def apply_replay(services: Services, batch: ReplayBatch, by: str, reason: str) -> Iterable[Result]:
    def replay(resource: ResourceId) -> Result:
        _store(services, batch, resource, by, reason)
        return run_reconcile(services, Request(resource, replay=True))

    return map_in_dependency_order(replay, batch.writes)


def queue_replay(
    services: Services,
    batch: ReplayBatch,
    order: Order,
    caller: Identity,
    id_: str = "",
) -> QueuedOrder:
    now, tasks = services.clock.now(), tuple(map(Task, batch.writes))
    list(parallel_map(lambda it: _store(services, batch, it, order.by, order.reason), batch.writes))
    queued = QueuedOrder(
        id_ or new_id(now),
        now,
        Command.REPLAY,
        order,
        tasks,
        caller,
        ignored=batch.ignored,
        problems=tuple(batch.problems),
    )
    queue.submit(services, queued)
    return queued


def _store(
    services: Services, batch: ReplayBatch, resource: ResourceId, by: str, reason: str
) -> None:
    summary = services.store.states.summary(resource)
    if summary and summary.protected:
        services.store.writes.add(batch.writes[resource])
        journal.add(services, resource, Event.REPLAY, reason, by=by)
