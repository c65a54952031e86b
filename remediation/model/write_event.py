"""Who wrote, and which writes may explain a loss."""

import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum

from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.settings import Policy

# An event's time is when ARM saw the operation end, which can be well after the change.
TRAIL = timedelta(minutes=3)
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

    @property
    def id(self) -> str:
        return self.object_id or self.app_id or (self.user or "").lower()

    def is_person(self, policy: Policy) -> bool:
        listed = any(id_ in policy.deliberate_writers for id_ in (self.object_id, self.app_id))
        return self.user is not None or self.is_logic_app or listed

    def __str__(self) -> str:
        return self.user or f"application {self.app_id or self.object_id}"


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
    """It can only have changed tags. False if that is not known."""
    started: datetime | None = None
    """When ARM took the request. `at` is when it reported the end, which can be minutes later."""
    body: Json | None = field(default=None, repr=False, compare=False)
    """The resource in ARM's shape, with just the items that were sent. None if that is unknown."""

    @property
    def who(self) -> str:
        return str(self.writer or "an unnamed writer")

    def as_to(self, resource: ResourceId) -> "WriteEvent | None":
        """The write as that resource met it. A write of a VNet is one of each subnet in it."""
        reaches = self.resource in (resource, resource.parent)
        return replace(self, resource=resource) if reaches else None

    def is_own(self, own_app_id: str | None) -> bool:
        return self.correlation.startswith(_OWN_CORRELATION) or (
            self.writer is not None and own_app_id is not None and self.writer.app_id == own_app_id
        )

    def by_person(self, policy: Policy) -> bool:
        return self.writer is not None and self.writer.is_person(policy)

    def by_automation(self, policy: Policy) -> bool:
        return self.writer is not None and not self.writer.is_person(policy)


def distinct(writes: Iterable[WriteEvent]) -> list[WriteEvent]:
    """In order of time, with one record of a write that was heard twice or by two routes."""
    kept: list[WriteEvent] = []
    latest: dict[object, int] = {}
    for write in sorted(writes, key=lambda write: write.at):
        same = (write.resource, write.child, write.verb, write.correlation or write.writer)
        # A whole deployment shares one correlation id, so the times must agree too.
        if same in latest and write.at - kept[latest[same]].at < timedelta(seconds=1):
            if kept[latest[same]].writer is None:
                kept[latest[same]] = write
        else:
            latest[same] = len(kept)
            kept.append(write)
    return kept


@dataclass(frozen=True)
class ChangeWindow:
    """The time in which something changed: from the last look before it to the first after.

    While the etag stands still nobody has written, so an event from that time can only be the
    trailing event of an earlier write. `end` therefore moves on with each look at the same etag.
    """

    start: datetime
    seen: datetime
    """The first look after the change."""
    end: datetime
    etag: str

    @property
    def last(self) -> datetime:
        """The latest time that an event of the change can bear."""
        return max(self.end, self.seen + TRAIL)

    def during(self, writes: Sequence[WriteEvent]) -> list[WriteEvent]:
        return [write for write in writes if self.start < write.at <= self.end]

    def with_trail(self, writes: Sequence[WriteEvent]) -> list[WriteEvent]:
        return [write for write in writes if self.start < write.at <= self.last]

    def rewrites(self, writes: Sequence[WriteEvent]) -> list[WriteEvent]:
        """The whole-resource writes that explain the change."""
        whole = [write for write in writes if write.child is None]
        return self.during(whole) or self.with_trail(whole)

    def beside_the_wipe(self, writes: Sequence[WriteEvent], key: str) -> WriteEvent | None:
        """A write that may have changed the item just before another wiped it."""
        rewrites = self.rewrites(writes)
        own = [write for write in self.with_trail(writes) if write.child == key]
        others = [write for write in rewrites if write.writer != rewrites[-1].writer]
        return next((write for write in own + others if write.verb is Verb.WRITE), None)
