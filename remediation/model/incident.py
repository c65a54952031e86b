"""One cause and all that followed from it, on however many resources."""

from dataclasses import dataclass
from datetime import date, datetime

from remediation.model.plan import Change, Outcome, Result, Severity
from remediation.model.ranking import Rank, rank_of
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import Writer


@dataclass(frozen=True)
class Part:
    """One resource's share of an incident, as of its last reconcile outside a pause."""

    incident: str
    result: Result
    """With just the open changes that belong to this incident. Its `cause` counts the wipes."""
    writer: Writer | None
    began: datetime
    """When the write was made or, if no write is known, when its effect was seen."""
    noticed: datetime
    ended: datetime | None = None
    restored: tuple[Change, ...] = ()
    """What Rulekeeper has written, by itself or by order."""
    settled: tuple[Change, ...] = ()
    """What was open, and has since been approved or changed by somebody else."""
    destinations: frozenset[str] = frozenset()
    """Where it has been told, and so where its end is told too."""
    open_on: date | None = None
    """The last day that it was found open. Each day's write keeps it from the lifecycle policy."""

    @property
    def resource(self) -> ResourceId:
        return self.result.resource

    @property
    def is_open(self) -> bool:
        return self.ended is None

    @property
    def was_left_open(self) -> bool:
        """It ended only because the resource was retired, with its findings still in Azure."""
        result = self.result
        return result.outcome is Outcome.UNPROTECTED and bool(self.settled) and not result.gone

    @property
    def keys(self) -> frozenset[str]:
        """Of its open items. Empty if only the resource as a whole is open, or nothing is."""
        return frozenset(change.key for change in self.result.changes)

    @property
    def rank(self) -> Rank:
        return rank_of(self.result)


@dataclass(frozen=True)
class Incident:
    id: str
    parts: tuple[Part, ...]
    """At least one, the worst first."""

    @classmethod
    def of(cls, parts: list[Part]) -> "Incident":
        ranked = sorted(parts, key=lambda part: (part.rank, part.resource))
        return cls(ranked[0].incident, tuple(ranked))

    @property
    def open_parts(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if part.is_open)

    @property
    def is_open(self) -> bool:
        return bool(self.open_parts)

    @property
    def writer(self) -> Writer | None:
        return next((part.writer for part in self.parts if part.writer), None)

    @property
    def began(self) -> datetime:
        return min(part.began for part in self.parts)

    @property
    def noticed(self) -> datetime:
        return min(part.noticed for part in self.parts)

    @property
    def ended(self) -> datetime | None:
        return None if self.is_open else max(part.ended for part in self.parts if part.ended)

    @property
    def severity(self) -> Severity | None:
        """Of the worst that is still open."""
        return self.parts[0].result.severity

    @property
    def rank(self) -> Rank:
        return self.parts[0].rank
