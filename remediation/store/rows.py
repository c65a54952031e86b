"""One resource as lists show it, worked out without opening its state or its baseline."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Self

from remediation.errors import BadInputError
from remediation.model.plan import Outcome, Severity
from remediation.model.ranking import OPEN_OUTCOMES, Rank, rank
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import GONE
from remediation.store.baselines import version_in
from remediation.store.requirements import UnmetRequirement
from remediation.store.summary import Summary


@dataclass(frozen=True)
class Row:
    resource: ResourceId
    version: int = 0
    """Of its newest baseline, which a retired resource keeps."""
    protected: bool = False
    enrolling: bool = False
    exists: bool = False
    """It has a state, by which it is still in Azure."""
    outcome: Outcome = Outcome.IN_SYNC
    checked: bool = True
    """False if it has not been compared with its newest baseline."""
    mode: str = ""
    """Its own, if it has one."""
    looked_at: datetime | None = None
    severity: Severity | None = None
    urgent: bool = False
    only: str = ""
    wipes: int = 0
    incidents: tuple[str, ...] = ()
    has_pins: bool = False
    has_code_to_catch_up: bool = False
    lacks: tuple[str, ...] = ()
    """What a requirement asks of it, and it does not have."""

    @classmethod
    def of(cls, summary: Summary, stamp: str) -> Self:
        row = cls(
            summary.resource,
            version_in(stamp),
            summary.protected,
            summary.enrolling,
            summary.etag != GONE,
            has_pins=summary.has_pins,  # they outlast a deletion, in case it is made again
        )
        if not summary.protected:
            return row
        outcome = next((it for it in OPEN_OUTCOMES if it == summary.outcome), Outcome.IN_SYNC)
        return replace(
            row,
            outcome=outcome if stamp else Outcome.FAILED,
            checked=summary.outcome == outcome and bool(stamp) and stamp == summary.baseline,
            mode=summary.mode,
            looked_at=summary.looked_at,
            # Format 1 knew only whether it was urgent.
            severity=summary.severity or (Severity.ACCESS_OPENED if summary.urgent else None),
            urgent=summary.urgent,
            only=summary.only,
            wipes=summary.wipes,
            incidents=summary.incidents,
            has_code_to_catch_up=summary.has_code_to_catch_up,
        )

    @property
    def standing(self) -> Outcome:
        """Its outcome, with what it lacks taken into account."""
        return Outcome.REPORTED if self.lacks and self.outcome is Outcome.IN_SYNC else self.outcome

    @property
    def is_open(self) -> bool:
        return self.standing in OPEN_OUTCOMES

    @property
    def is_retired(self) -> bool:
        return self.version > 0 and not self.protected

    @property
    def rank(self) -> Rank:
        recurring = self.only == "recurring" and not self.lacks
        return rank(self.standing, self.severity, urgent=self.urgent, recurring=recurring)

    @property
    def counted_as(self) -> tuple[str, ...]:
        """The fields of `Totals` that it adds to."""
        counts = {
            "protected": self.protected and self.version > 0,
            "open": self.is_open,
            "enrolling": self.enrolling and self.exists,
            "followed": (self.protected or self.enrolling) and self.exists,
        }
        return tuple(name for name, does in counts.items() if does)


@dataclass(frozen=True)
class Totals:
    """Of one subscription."""

    protected: int = 0
    open: int = 0
    enrolling: int = 0
    followed: int = 0
    """Those in Azure that are protected or being enrolled."""

    @classmethod
    def of(cls, counted: Iterable[Iterable[str]]) -> Self:
        """Given each row's `counted_as`."""
        counts = Counter(name for names in counted for name in names)
        return cls(*(counts[each.name] for each in fields(cls)))


def rows_of(
    summaries: Iterable[Summary], stamps: Mapping[str, str], unmet: Iterable[UnmetRequirement]
) -> list[Row]:
    rows = {it.resource: Row.of(it, stamps.get(it.resource.key, "")) for it in summaries}
    for resource in without_state(stamps, rows):
        rows[resource] = Row(resource, protected=True, outcome=Outcome.FAILED, checked=False)
    for each in unmet:
        rows[each.resource] = replace(rows.get(each.resource, Row(each.resource)), lacks=each.items)
    return list(rows.values())


def without_state(stamps: Iterable[str], with_state: Iterable[ResourceId]) -> Iterator[ResourceId]:
    """Resources that have a baseline but have lost their state blob."""
    for key in sorted(set(stamps) - {resource.key for resource in with_state}):
        with suppress(BadInputError):  # of a kind that a newer release protects
            yield ResourceId.parse(key)
