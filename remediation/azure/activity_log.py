"""The Activity Log, which says who wrote when no event did.

It is read by group, since a filter on a resource would miss its children.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from azure.core.exceptions import DeserializationError
from azure.core.pipeline import PipelineRequest, PipelineResponse
from azure.core.pipeline.policies import ContentDecodePolicy

from remediation.azure.clients import Clients, Policy
from remediation.azure.errors import ArmError, bad_answer, classified_errors
from remediation.azure.events import LogEntry, is_network_entry, read_log_entry
from remediation.azure.keep_alive import holding, renewing_meanwhile
from remediation.azure.log_join import Logged, join
from remediation.clock import Clock
from remediation.errors import BadInputError
from remediation.model.resource_id import ResourceId
from remediation.model.state import ArmFailure, RetryAction
from remediation.telemetry.logs import Log

if TYPE_CHECKING:
    from azure.mgmt.monitor.models import EventData

log = Log(__name__)

# "drill" in hex. What is read from the Activity Log is stored just as an event is, so a drill's
# wipe is left out of it: if that wipe is in storage, its event came.
DRILL_CORRELATION = "6472696c-6c00-"
# The log itself lags by minutes, and a watch's last reading has a minute to spare.
SHARED_FOR = timedelta(seconds=30)
# How long before its end a write's start is looked for. One that updates a firewall takes minutes.
_LONGEST_WRITE = timedelta(minutes=15)
_FURTHER = timedelta(hours=12)  # a caller may ask for 89 days, and Azure allows 90
_LONGEST_QUERY = 75  # seconds, the most that Azure allows
# `caller` is not among those that can be selected. The claims say the same.
_FIELDS = (
    "authorization,claims,correlationId,eventTimestamp,httpRequest,operationId,operationName,"
    "properties,resourceId,status"
)
_MAX_GROUPS = 256
_MOST_QUERIES, _WITHIN = 50, timedelta(seconds=30)  # what Azure allows
_A_PAGE = "a page of the Activity Log"


class ActivityLog:
    """Every method raises `ArmError`."""

    def __init__(self, clients: Clients, clock: Clock) -> None:
        self._clients, self._clock = clients, clock
        self._policy = _NetworkEntriesPolicy()

    def entries(self, subscription: str, group: str, since: datetime) -> Iterator["EventData"]:
        """Those of network resources. A request's or answer's body is in `properties`."""
        query = (
            f"eventTimestamp ge '{since:%Y-%m-%dT%H:%M:%SZ}' and "
            f"eventTimestamp le '{self._clock.now():%Y-%m-%dT%H:%M:%S.%fZ}' and "
            f"resourceGroupName eq '{group}'"
        )
        try:
            with classified_errors():
                client = self._clients.monitor(subscription.lower(), self._policy)
                yield from client.activity_logs.list(
                    query,
                    select=_FIELDS,
                    read_timeout=_LONGEST_QUERY + 5,
                )
        except DeserializationError:
            raise bad_answer(_A_PAGE) from None

    def read(
        self, subscription: str, group: str, since: datetime, *, drills_too: bool = False
    ) -> Logged:
        """Of the kinds that can be protected."""
        entries = self._of_writes(subscription, group, since - _LONGEST_WRITE)
        with renewing_meanwhile():
            logged = join(entries, since)
        return logged.only(
            lambda it: drills_too or not it.correlation.startswith(DRILL_CORRELATION)
        )

    def _of_writes(self, subscription: str, group: str, since: datetime) -> Iterator[LogEntry]:
        for entry in self.entries(subscription, group, since):
            with suppress(BadInputError):  # with no resource or no time, it explains nothing
                if read := read_log_entry(entry):
                    yield read


class _NetworkEntriesPolicy(Policy):
    """Makes models of a page's network entries one by one, and takes the others out.

    The log also has alerts and health notices, and the SDK refuses a page for one odd entry.
    """

    def on_request(self, request: PipelineRequest[Any]) -> None:
        # The SDK would send a caller's header for the first page alone.
        request.http_request.headers["Prefer"] = f"wait={_LONGEST_QUERY}"

    def on_response(
        self, request: PipelineRequest[Any], response: PipelineResponse[Any, Any]
    ) -> None:
        if response.http_response.status_code == 200:
            page = response.context[ContentDecodePolicy.CONTEXT_NAME]
            if not isinstance(page, dict):
                raise bad_answer(_A_PAGE)
            page["value"] = list(_models(filter(is_network_entry, page.get("value") or ())))


def _models(entries: Iterable[Any]) -> Iterator["EventData"]:
    from azure.mgmt.monitor.models import EventData

    for entry in entries:
        try:
            yield EventData.deserialize(entry)
        except DeserializationError:
            log.warning("log entry ignored")


@dataclass(frozen=True)
class _Reading:
    since: datetime
    at: datetime
    """When it ended."""
    logged: Logged
    seen_by: dict[ResourceId, str]
    """With the etag that each had. One that has changed since then wants what is new."""


@dataclass(frozen=True)
class _Failure:
    error: ArmError
    until: datetime


@dataclass
class _Group:
    lock: threading.Lock = field(default_factory=threading.Lock)
    last: _Reading | None = None
    failure: _Failure | None = None


class SharedLog:
    """Readings that the resources of one group share.

    If each asked by itself after a wipe of them all, the pages read would grow with the square of
    their number. They share a failure too, or each would wait out the same timeout in turn.
    """

    def __init__(self, read: Callable[[str, str, datetime], Logged], clock: Clock) -> None:
        """`read` takes a subscription, a group and the time to read from."""
        self._read, self._clock = read, clock
        self._group = lru_cache(_MAX_GROUPS)(lambda subscription, name: _Group())
        self._throttled: dict[str, _Failure] = {}
        """By subscription."""
        self._asked: dict[str, deque[datetime]] = {}
        """By subscription, when the latest readings began."""

    def beside(self, resource: ResourceId, since: datetime, etag: str = "") -> Logged:
        """All in the resource's group. Without `etag`, no reading serves it twice."""
        group = self._group(resource.subscription.lower(), resource.group.lower())
        with holding(group.lock):
            now, last, start = self._clock.now(), group.last, since
            seen = last.seen_by.get(resource) if last else None
            if last and now - last.at < SHARED_FOR and (seen is None or (etag and seen == etag)):
                if last.since <= since:
                    last.seen_by[resource] = etag
                    return last.logged.only(lambda write: write.at >= since)
                start -= min(now - since, _FURTHER)  # so that few of the rest need more still
            logged = self._unless_it_has_just_failed(group, resource, start)
            group.last = _Reading(start, self._clock.now(), logged, {resource: etag})
            return logged.only(lambda write: write.at >= since)

    def _unless_it_has_just_failed(
        self, group: _Group, resource: ResourceId, since: datetime
    ) -> Logged:
        subscription = resource.subscription.lower()
        for failure in (group.failure, self._throttled.get(subscription)):
            if failure and self._clock.now() < failure.until:
                raise ArmError(failure.error.failure, status=failure.error.status)
        self._keep_to_the_limit(subscription)
        try:
            return self._read(resource.subscription, resource.group, since)
        except ArmError as error:
            wait = max(SHARED_FOR, timedelta(seconds=error.failure.retry_after))
            group.failure = _Failure(error, self._clock.now() + wait)
            if error.status == 429:
                self._throttled[subscription] = group.failure
            raise

    def _keep_to_the_limit(self, subscription: str) -> None:
        """It refuses where Azure would. To wait in place would hold up the restores behind it."""
        now, asked = (
            self._clock.now(),
            self._asked.setdefault(subscription, deque(maxlen=_MOST_QUERIES)),
        )
        if len(asked) == _MOST_QUERIES and now <= asked[0] + _WITHIN:
            text = "Rulekeeper has made as many queries as the Activity Log allows for now."
            raise ArmError(
                ArmFailure(action=RetryAction.RETRY, code="TooManyRequests", message=text),
                status=429,
            )
        asked.append(now)
