"""Joins the entry that ends a write to those that began it, which have its method and bodies.

The entries of one request share an operation id, but an asynchronous end has another. That leaves
the correlation id and the target, which a deployment can use twice, and so the order.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from remediation.azure import log_bodies
from remediation.azure.events import LogEntry, Stage
from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import Verb, WriteEvent

_ETAG = re.compile(r'"etag": ?"(?:W/\\")?[0-9a-f-]{36}(?:\\")?",')
_ReadBody = Callable[[ResourceId, str | None, str | None, str | None], Json | None]


@dataclass(eq=False)
class _Request:
    first: LogEntry
    answer: LogEntry | None = None


@dataclass(frozen=True)
class Logged:
    writes: list[WriteEvent]
    """Those that have ended, well or not. Newest first."""
    unended: frozenset[ResourceId] = frozenset()
    """The resources with a write whose start is there, and whose end is not."""

    def only(self, is_wanted: Callable[[WriteEvent], bool]) -> "Logged":
        return replace(self, writes=list(filter(is_wanted, self.writes)))


def join(entries: Iterable[LogEntry], since: datetime) -> Logged:
    """With the writes that ended since then. Those that sent the same share one body."""
    alike: defaultdict[tuple[ResourceId, object], dict[object, LogEntry]] = defaultdict(dict)
    # A writer on a timer sends the same again and again. That is held once, and parsed once.
    shared, read_body = cache(lambda text: text), cache(log_bodies.sent_body)
    for entry in entries:
        write, text = entry.write, entry.body and shared(_ETAG.sub("", entry.body))
        key = write.resource, (write.correlation, write.child, write.verb)
        alike[key][write.at, entry.stage, entry.operation_id] = replace(entry, body=text)
    writes = [
        _filled_in(end, request, read_body)
        for each in alike.values()
        for end, request in _pairs(sorted(each.values(), key=lambda e: (e.write.at, e.stage)))
        if end.write.at >= since
    ]
    unended = (resource for (resource, _), each in alike.items() if _lacks_an_end(each.values()))
    return Logged(sorted(writes, key=lambda write: write.at, reverse=True), frozenset(unended))


def _lacks_an_end(entries: Iterable[LogEntry]) -> bool:
    stages = Counter(entry.stage for entry in entries)
    return stages[Stage.STARTED] > stages[Stage.ENDED]


def _pairs(entries: list[LogEntry]) -> Iterator[tuple[LogEntry, _Request | None]]:
    """Each end with its request, from the entries of one target and correlation id, in order."""
    unpaired: list[_Request | LogEntry] = []
    running: defaultdict[str | None, list[_Request]] = defaultdict(list)
    for entry in entries:
        same = running[entry.operation_id] if entry.operation_id else []
        if entry.stage is Stage.ENDED:
            if len(same) == 1:
                unpaired.remove(same[0])
                yield entry, same.pop()
            elif entry.body or entry.write.is_patch:  # synchronous, and its start is not here
                yield entry, None
            else:
                unpaired.append(entry)
        elif entry.stage is Stage.STARTED:
            same.append(_Request(entry))
            unpaired.append(same[-1])
        # ARM also logs an Accepted for a poll of the operation, with neither method nor body.
        elif entry.method or entry.body:
            if same:
                same[-1].answer = entry
            elif entry.operation_id:
                same.append(_Request(entry, entry))
                unpaired.append(same[-1])
    yield from _in_order(unpaired)


def _in_order(steps: list[_Request | LogEntry]) -> Iterator[tuple[LogEntry, _Request | None]]:
    """Writes that overlap end in the order they began. That helps only if none lacks an entry."""
    runs: list[tuple[list[LogEntry], list[_Request]]] = [([], [])]
    for step in steps:
        ends, requests = runs[-1]
        if isinstance(step, LogEntry):
            ends.append(step)
        elif len(ends) < len(requests):
            requests.append(step)
        else:
            runs.append(([], [step]))
    for ends, requests in runs:
        for place, end in enumerate(ends):
            yield end, requests[place] if len(ends) == len(requests) else None


def _filled_in(end: LogEntry, request: _Request | None, read_body: _ReadBody) -> WriteEvent:
    start = request.first if request and request.first.stage is Stage.STARTED else None
    answer = request.answer if request else None
    method = next((each.method for each in (start, answer, end) if each and each.method), None)
    write = replace(end.write, started=start.write.at if start else None)
    sent, answered = start.body if start else None, (answer and answer.body) or end.body
    if method == "PATCH" or (
        write.resource.is_parent and log_bodies.kept_its_children(write.resource, sent, answered)
    ):
        return replace(write, is_patch=True)
    # Not every entry has its method. Only a PUT is asynchronous, or sends more than tags.
    is_put = method == "PUT" if method else answer or log_bodies.has_properties(sent)
    if write.verb is Verb.WRITE and is_put:
        return replace(write, body=read_body(write.resource, end.item_name, sent, answered))
    return write
