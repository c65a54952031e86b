"""The list of resources: its rows, the search through them, and the rows picked for an order."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from remediation.errors import BadInputError, DamagedError
from remediation.kinds.registry import KINDS
from remediation.model.orders import Pause
from remediation.model.plan import Outcome, Result
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.operations.bulk.selection import MAX_IN_A_REQUEST
from remediation.operations.pause import running
from remediation.reconciler import indexing
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.rows import Row
from remediation.store.summary import sole_finding
from remediation.web.console.exchange import Page, PageRequest
from remediation.web.console.marks import (
    ALL_WORDS,
    PAUSED,
    PINNED,
    RETIRED,
    SEVERITIES,
    Mark,
    outcome_mark,
)

_ROWS = 50
_OTHER_THAN_NAMES = " ".join([ALL_WORDS, *Mode, *(it.noun for it in KINDS.values()), "in version"])


class NothingPickedError(BadInputError):
    """An order was asked for from the list, with no row ticked."""


@dataclass(frozen=True)
class Line:
    resource: ResourceId
    marks: tuple[Mark, ...]
    version: int
    mode: str = ""
    """Empty unless it is protected."""
    looked_at: datetime | None = None

    @property
    def token(self) -> str:
        """It stands for the id in a query, which has no room for fifty of those."""
        return digest(self.resource.key)

    def matches(self, word: str) -> bool:
        """A word may be any part of a name, or the beginning of another word that the row shows."""
        resource = self.resource
        if word.startswith("/subscriptions/"):
            return resource.is_in(word.rstrip("/"))
        shown = [f"{resource.kind.noun} in", self.mode, *(mark.words for mark in self.marks)]
        shown += [f"version {self.version}"] * bool(self.version)
        return word in resource.label.lower() or _begins_a_word(word, " ".join(shown))


def resources(request: PageRequest, problem: str = "") -> Page:
    paged = request.paged_lazily(_found(request), _ROWS, MAX_IN_A_REQUEST)
    values = {"paged": paged, "problem": problem, "path": "resources"}
    return Page("resources", values, 400 if problem else 200)


def picked(request: PageRequest) -> list[ResourceId]:
    """The index only says which resources are meant. The order then reads each for itself."""
    if request.text("all"):
        lines = _found(request)
    else:
        tokens = set(request.all("pick"))
        lines = islice((it for it in _lines(request.services) if it.token in tokens), len(tokens))
    if found := [line.resource for line in lines if line.mode]:
        return found
    raise NothingPickedError("tick the resources that the order is for")


def _found(request: PageRequest) -> Iterator[Line]:
    words = request.text("q").lower().split()
    in_names = [it for it in words if not (it.isdecimal() or _begins_a_word(it, _OTHER_THAN_NAMES))]
    parts = [part for word in in_names for part in re.split("[/()]", word)]
    lines = _lines(request.services, parts, only_open=bool(request.text("open")))
    return (line for line in lines if all(map(line.matches, words)))


def _begins_a_word(word: str, text: str) -> bool:
    return bool(re.search(rf"\b{re.escape(word)}", text.lower()))


def _lines(
    services: Services, containing: Sequence[str] = (), *, only_open: bool = False
) -> Iterator[Line]:
    """What needs a person comes first."""
    indexing.totals(services)
    policy, pauses = Policy(services.settings), list[Pause]()
    with suppress(DamagedError):  # the overview tells of it
        policy = services.policy()
    with suppress(DamagedError):
        pauses = running(services)
    for row in services.store.index.search(containing, only_open=only_open):
        if not (row.protected or row.lacks):
            yield Line(row.resource, (RETIRED,), row.version)
            continue
        only = "" if row.lacks else _sole_finding(services, row)
        result = Result(row.resource, row.standing)
        marks = [outcome_mark(result, urgent=row.urgent, checked=row.checked, only=only)]
        if row.is_open and row.severity in SEVERITIES:
            marks.append(SEVERITIES[row.severity])
        marks += [PAUSED] * any(row.resource.is_in(pause.scope) for pause in pauses)
        marks += [PINNED] * row.has_pins
        version = row.version if row.protected else 0
        mode = policy.mode_of(row.resource, row.mode) if version else ""
        yield Line(row.resource, tuple(marks), version, mode, row.looked_at)


def _sole_finding(services: Services, row: Row) -> str:
    """Format 1's metadata does not tell a recurring wipe from an unapproved change."""
    if row.outcome is Outcome.REPORTED and row.wipes > 1 and not (row.severity or row.only):
        with suppress(DamagedError):
            state = services.store.states.read(row.resource)
            return sole_finding(state.result) if state and state.result else ""
    return row.only
