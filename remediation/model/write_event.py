"""Who wrote what, and when."""

import json
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId

# An event's time is when ARM saw the operation end, which can be well after the change.
TRAIL = timedelta(minutes=3)
_SAME_END = timedelta(seconds=1)  # how far apart an event and the log may date one end
# "rulekp" in hex. The bot's writes carry it whoever runs it, so a command that runs under a
# person's own sign-in is never taken for that person's decision.
_OWN_CORRELATION = "72756c65-6b70-"


def own_correlation_id() -> str:
    return _OWN_CORRELATION + str(uuid.uuid4())[len(_OWN_CORRELATION) :]


@dataclass(frozen=True)
class Writer:
    """All that is kept of a token's claims."""

    user: str | None = None
    """The account's name, if a user wrote."""
    object_id: str | None = None
    app_id: str | None = None
    is_logic_app: bool = False
    """Playbooks run there, so it counts as a person."""
    identity: str = field(default="", compare=False)
    """For a managed identity: the resource that it is or belongs to, as `name (group)`."""
    unverified: bool = False
    """Only an event that somebody supplied names it, so it is never trusted."""
    name: str = field(default="", compare=False)
    """The policy's."""
    alias: str | None = field(default=None, compare=False)
    """The first id of those that the policy lists under that name, if it lists several."""

    @property
    def id(self) -> str:
        return self.alias or self.object_id or self.app_id or (self.user or "").lower()

    @property
    def own_ids(self) -> list[str]:
        """A user's token names an application too, but that is only the tool that they used."""
        return [*filter(None, (self.object_id, None if self.user else self.app_id))]

    def is_among(self, ids: Collection[str]) -> bool:
        return any(id_ in ids for id_ in self.own_ids)

    def is_person(self, deliberate: Collection[str]) -> bool:
        return self.user is not None or self.is_logic_app or self.is_among(deliberate)

    def __str__(self) -> str:
        return (
            self.name
            or self.user
            or self.identity
            or f"application {self.app_id or self.object_id}"
        )


class Verb(StrEnum):
    WRITE = "write"
    DELETE = "delete"


@dataclass(frozen=True)
class WriteEvent:
    """Who wrote what target, and when. The Activity Log adds the last three fields."""

    resource: ResourceId
    child: str | None
    """The key of the one item that was written. None for the whole resource."""
    verb: Verb
    at: datetime
    writer: Writer | None
    """None if the event names nobody."""
    correlation: str = ""
    failed: bool = False
    """It counts only while the resource is Failed, and so still shows what it tried to write."""
    via_parent: bool = False
    """It was a write of the VNet that the resource lives in."""
    is_patch: bool = False
    """It left the items alone: a PATCH, or a VNet's PUT that kept its subnets. False if unknown."""
    started: datetime | None = None
    """When ARM took the request. `at` is when it reported the end, which can be minutes later."""
    body: Json | None = field(default=None, repr=False, compare=False)
    """The resource in ARM's shape, with just the items that were sent. None if that is unknown."""

    @property
    def who(self) -> str:
        return str(self.writer or "an unnamed writer")

    def as_to(self, resource: ResourceId) -> "WriteEvent | None":
        """The write as that resource met it. A write of a VNet is one of each subnet in it."""
        if self.resource == resource:
            return replace(self, resource=resource)
        if self.resource != resource.parent:
            return None
        body: Json | None = None
        if self.body is not None:
            listed = self.body["properties"][resource.kind.segment]
            own = (each for each in listed if each["name"].lower() == resource.name.lower())
            # A subnet that the list leaves out is deleted, and its links with it.
            body = {"properties": next((each["properties"] for each in own), {})}
        return replace(self, resource=resource, via_parent=True, body=body)

    def is_own(self, own_app_id: str | None) -> bool:
        return self.correlation.startswith(_OWN_CORRELATION) or (
            self.writer is not None and own_app_id is not None and self.writer.app_id == own_app_id
        )

    def shares_a_deployment_with(self, other: "WriteEvent") -> bool:
        """Two that lack a correlation id are not known to."""
        return bool(self.correlation) and self.correlation == other.correlation

    def by_person(self, deliberate: Collection[str]) -> bool:
        return self.writer is not None and self.writer.is_person(deliberate)

    def by_automation(self, deliberate: Collection[str]) -> bool:
        return self.writer is not None and not self.writer.is_person(deliberate)


def distinct(writes: Iterable[WriteEvent]) -> list[WriteEvent]:
    """In order of time, with one record of each write, which has all that any of them knew.

    Its `at` is the log's where that gave the start too, and otherwise the earliest.
    """
    alike: defaultdict[tuple[object, ...], list[WriteEvent]] = defaultdict(list)
    for write in sorted(writes, key=_order):
        cause = write.correlation or (write.writer and write.writer.id)
        target = (write.resource, write.child, write.via_parent)
        alike[*target, write.verb, write.failed, cause].append(write)
    merged = (_merged(records) for each in alike.values() for records in _by_write(each))
    return sorted(merged, key=_order)


def _order(write: WriteEvent) -> tuple[object, ...]:
    target = (write.resource, write.child or "", write.via_parent)
    what = (write.verb, write.failed, write.correlation, write.writer.id if write.writer else "")
    return write.at, write.started or write.at, *target, *what


def _by_write(records: list[WriteEvent]) -> list[list[WriteEvent]]:
    """A whole deployment shares one correlation id, so the ends must agree, and the starts."""
    by_start: defaultdict[datetime | None, list[list[WriteEvent]]] = defaultdict(list)

    def add(record: WriteEvent) -> None:
        found = by_start[record.started]
        if found and record.at - found[-1][0].at <= _SAME_END:
            found[-1].append(record)
        else:
            found.append([record])

    for record in records:
        if record.started:
            add(record)
    logged = [write for found in by_start.values() for write in found]
    for record in records:
        if not record.started:
            near = min(logged, key=lambda write: abs(write[0].at - record.at), default=None)
            if near and abs(near[0].at - record.at) <= _SAME_END:
                near.append(record)
            else:
                add(record)
    return logged + by_start[None]


def _merged(records: list[WriteEvent]) -> WriteEvent:
    if len(records) == 1:
        return records[0]
    writers = [record.writer for record in records if record.writer]
    writers = [each for each in writers if not each.unverified] or writers
    bodies = [record.body for record in records if record.body is not None]
    if any(body != bodies[0] for body in bodies):
        # ARM's answer may reach the log after the request. It says the same at greater length.
        texts = {json.dumps(body, sort_keys=True): body for body in bodies}
        bodies = [texts[max(sorted(texts), key=len)]]
    return replace(
        records[0],
        writer=_merged_writer(writers) if writers else None,
        is_patch=any(record.is_patch for record in records),
        body=bodies[0] if bodies else None,
    )


def _merged_writer(writers: list[Writer]) -> Writer:
    # An account's own name goes before the "user <id>" that stands in for it.
    users = sorted(each.user for each in writers if each.user)
    return Writer(
        max(users, key=lambda user: "@" in user, default=None),
        min((each.object_id for each in writers if each.object_id), default=None),
        min((each.app_id for each in writers if each.app_id), default=None),
        any(each.is_logic_app for each in writers),
        max(each.identity for each in writers),
        writers[0].unverified,
    )
