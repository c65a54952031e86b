"""Readings of the Activity Log, shared by the resources of one group.

The log can be asked only by group. If each of a group's resources asked by itself after a wipe of
them all, the pages read would grow with the square of their number.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache

from remediation.clock import Clock
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import WriteEvent

# The log itself lags by minutes, and a watch's last reading has a minute to spare.
SHARED_FOR = timedelta(seconds=30)
_FURTHER = timedelta(hours=12)  # a caller may ask for 89 days, and Azure allows 90
_MAX_GROUPS = 256


@dataclass(frozen=True)
class _Reading:
    since: datetime
    at: datetime
    writes: list[WriteEvent]
    seen_by: set[ResourceId]
    """Each has it once. One that asks again wants what is new."""


@dataclass
class _Group:
    lock: threading.Lock = field(default_factory=threading.Lock)
    last: _Reading | None = None


class SharedLog:
    def __init__(
        self, read: Callable[[str, str, datetime], list[WriteEvent]], clock: Clock
    ) -> None:
        """`read` takes a subscription, a group and the time to read from."""
        self._read, self._clock = read, clock
        self._group = lru_cache(_MAX_GROUPS)(lambda subscription, name: _Group())

    def writes_beside(self, resource: ResourceId, since: datetime) -> list[WriteEvent]:
        """All in the resource's group."""
        group = self._group(resource.subscription.lower(), resource.group.lower())
        with group.lock:
            now, last, start = self._clock.now(), group.last, since
            if last and now - last.at < SHARED_FOR and resource not in last.seen_by:
                if last.since <= since:
                    last.seen_by.add(resource)
                    return [write for write in last.writes if write.at >= since]
                start -= min(now - since, _FURTHER)  # so that few of the rest need more still
            writes = self._read(resource.subscription, resource.group, start)
            group.last = _Reading(start, now, writes, {resource})
            return [write for write in writes if write.at >= since]
