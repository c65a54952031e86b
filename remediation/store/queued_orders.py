"""Orders that run on the queue, and the report on each resource as the workers reach it."""

import re
import uuid
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.identity import Identity, Role
from remediation.model.plan import Severity
from remediation.model.queued_orders import (
    Command,
    ItemChange,
    Operation,
    Progress,
    QueuedOrder,
    Report,
    Task,
)
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.store import codec
from remediation.store.account import Container
from remediation.store.schemas import Schema
from remediation.store.schemas.common import OrderSchema, ResultSchema

# Longer than a worker waits in place, and so how long a worker that died holds its task up.
CLAIM = timedelta(minutes=4)


class IdentitySchema(Schema):
    of = Identity
    name: str
    object_id: str
    roles: frozenset[Role]
    application: frozenset[str]
    groups: frozenset[str]
    groups_overflow: bool


class TaskSchema(Schema):
    of = Task
    resource: ResourceId
    digest: str = ""
    items: frozenset[str] = frozenset()
    ticked: frozenset[str] = frozenset()
    obstacle: str = ""


class QueuedOrderSchema(Schema):
    of = QueuedOrder
    id: str
    at: datetime
    command: Command
    order: OrderSchema
    tasks: tuple[TaskSchema, ...]
    caller: IdentitySchema | None = None
    previewed_at: datetime | None = None
    scope: str = ""
    incident: str = ""
    length: timedelta = timedelta()
    query: dict[str, str] = {}  # noqa: RUF012 - pydantic copies it
    ignored: int = 0
    problems: tuple[str, ...] = ()


class ItemChangeSchema(Schema):
    of = ItemChange
    id: str
    operation: Operation
    name: str
    columns: tuple[str, ...]
    why: str
    severity: Severity


class ReportSchema(Schema):
    of = Report
    resource: ResourceId
    progress: Progress
    changes: tuple[ItemChangeSchema, ...] = ()
    result: ResultSchema | None = None
    version: int = 0
    problem: str = ""
    began: datetime | None = None
    tries: int = 0
    due: datetime | None = None
    claimed: bool = False


def new_id(now: datetime, token: str = "") -> str:
    """It begins with the date, by which old ones are found. `token` is 32 hexadecimal digits."""
    return f"{now:%Y%m%d}{token or uuid.uuid4().hex}"


class QueuedOrders:
    def __init__(self, container: Container) -> None:
        self._container = container

    def add(self, order: QueuedOrder) -> bool:
        """False if there is one with its id already."""
        return self._container.create(f"{order.id}.json", codec.encode(order))

    def withdraw(self, id_: str) -> None:
        """For one that was refused before any of its tasks was queued."""
        self._container.delete(f"{id_}.json")

    def read(self, id_: str) -> QueuedOrder | None:
        """The id may be any text that a caller sent."""
        data = self._container.read(f"{id_}.json") if re.fullmatch("[0-9a-f]{40}", id_) else None
        return None if data is None else codec.decode(QueuedOrder, data, f"order {id_}")

    def claim(self, id_: str, resource: ResourceId, now: datetime) -> tuple[Report, bool]:
        """The task's report, and whether this caller now has the sole right to work on it."""

        def change(data: bytes | None) -> tuple[bytes, tuple[Report, bool]]:
            report = _decoded(id_, resource, data)
            if data and (report.is_finished or (report.claimed and now < (report.due or now))):
                return data, (report, False)
            began, due = report.began or now, now + CLAIM
            report = replace(report, progress=Progress.RUNNING, began=began, due=due, claimed=True)
            return codec.encode(report), (report, True)

        return self._container.update(_name(id_, resource), change)

    def report(self, id_: str, report: Report) -> Report:
        """Returns the one that stands: the first that is finished."""

        def change(data: bytes | None) -> tuple[bytes, Report]:
            old = _decoded(id_, report.resource, data)
            return (data, old) if data and old.is_finished else (codec.encode(report), report)

        return self._container.update(_name(id_, report.resource), change)

    def report_on(self, id_: str, resource: ResourceId) -> Report:
        return _decoded(id_, resource, self._container.read(_name(id_, resource)))


def _name(id_: str, resource: ResourceId) -> str:
    return f"{id_}/{digest(resource.key)}.json"


def _decoded(id_: str, resource: ResourceId, data: bytes | None) -> Report:
    if data is None:
        return Report(resource, Progress.QUEUED)
    return codec.decode(Report, data, f"order {id_}")
