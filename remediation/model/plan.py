"""A plan and its result are plain data: made once, then rendered, stored or applied."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Self

from remediation.kinds.kind import Item
from remediation.model.reasons import Reason, Why
from remediation.model.release import Release
from remediation.model.resource_id import ResourceId
from remediation.model.traffic_change import TrafficChange
from remediation.model.write_event import Writer

WHOLE = "whole"
"""The fingerprint of a change that stands for the resource itself."""


class ChangeKind(StrEnum):
    MISSING = "missing"
    CHANGED = "changed"
    RENAMED = "renamed"
    EXTRA = "extra"
    REVIVED = "revived"  # there only because the bot restored it by mistake
    REOPENED = "reopened"  # as in the baseline, but only because a write undid a closure
    UNSEEN = "unseen"  # no item, but a write that was overwritten before anybody saw it
    REQUIRED = "required"  # in no baseline, but a requirement asks for it
    FAILED = "failed"  # the resource itself, which shows the right items but is Failed


class Action(StrEnum):
    RESTORE = "restore"
    HOLD = "hold"
    KEEP = "keep"
    WAIT = "wait"
    REMOVE = "remove"


class Severity(StrEnum):
    """By the effect, the worst first."""

    OPEN_TO_THE_WORLD = "open_to_the_world"
    ACCESS_OPENED = "access_opened"
    OUTAGE = "outage"
    OTHER = "other"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class Outcome(StrEnum):
    IN_SYNC = "in_sync"
    RESTORED = "restored"
    WOULD_RESTORE = "would_restore"
    WAITING = "waiting"
    HELD = "held"
    REPORTED = "reported"
    FAILED = "failed"
    UNPROTECTED = "unprotected"


@dataclass(frozen=True)
class Change:
    kind: ChangeKind
    name: str
    action: Action
    reason: Reason
    severity: Severity = Severity.OTHER
    urgent: bool = False
    columns: tuple[str, ...] = ()
    fingerprint: str = ""
    """Of the item as it is live or as it will be written."""
    tell_at: datetime | None = None
    """No card speaks of it before this."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def writes(self) -> bool:
        return self.action in (Action.RESTORE, Action.REMOVE)

    @property
    def puts_back(self) -> bool:
        """It restores a lost item, as `undo` can reverse."""
        is_lost = self.kind is ChangeKind.MISSING and self.fingerprint != WHOLE
        return self.action is Action.RESTORE and is_lost and self.reason.code is not Why.PINNED


@dataclass(frozen=True)
class Wipe:
    """A loss that the bot undoes by itself."""

    at: datetime
    writer: Writer | None
    since: datetime
    """When the items were last seen, which tells one wipe from the next."""


@dataclass(frozen=True)
class Plan:
    changes: tuple[Change, ...] = ()
    put: tuple[Item, ...] = field(default=(), repr=False)
    wipe: Wipe | None = None
    notes: tuple[Reason, ...] = ()
    """What holds for the whole resource: gone, paused, stuck."""
    alarm: str = ""
    """A name for the notes, where they need a person."""
    stance: Outcome = Outcome.IN_SYNC
    """The outcome if no item differs."""
    unexplained: bool = False
    """The Activity Log could change this plan."""
    release: Release | None = field(default=None, repr=False)
    """What its trusted writers have changed."""
    retires: bool = False
    """Its trusted writer has deleted it."""
    settling: bool = False
    """The resource is still being written, so nothing is decided yet."""
    due: datetime | None = None
    """When the passing of time alone could change this plan."""

    @property
    def writes(self) -> bool:
        return any(change.writes for change in self.changes)

    @property
    def remove(self) -> tuple[str, ...]:
        return tuple(change.key for change in self.changes if change.action is Action.REMOVE)


def outcome_of(changes: Sequence[Change], stance: Outcome, *, written: bool) -> Outcome:
    actions = {change.action for change in changes}
    if Action.HOLD in actions or stance is Outcome.HELD:
        return Outcome.HELD
    if Action.WAIT in actions:
        return Outcome.WAITING
    if actions & {Action.RESTORE, Action.REMOVE}:
        return Outcome.RESTORED if written else Outcome.WOULD_RESTORE
    return Outcome.REPORTED if actions else stance


@dataclass(frozen=True)
class Result:
    resource: ResourceId
    outcome: Outcome
    changes: tuple[Change, ...] = ()
    written: frozenset[str] = frozenset()
    """The keys of the changes that were written and read back."""
    cause: Reason | None = None
    notes: tuple[Reason, ...] = ()
    plan_id: str = ""
    """Names the baseline and the live items that this was decided on."""
    gone: bool = False
    observed: bool = False
    """Only the mode keeps it from being written."""
    due: datetime | None = None
    finished: bool = True
    """False if the work was broken off, to go on at `due`."""
    effect: tuple[TrafficChange, ...] = ()
    """The traffic that differs from the baseline's, or that a previewed order would change."""
    undone: tuple[TrafficChange, ...] = ()
    """The traffic that differed until this restore."""

    @property
    def traffic(self) -> tuple[TrafficChange, ...]:
        return self.effect + self.undone

    @property
    def severity(self) -> Severity | None:
        """Of the worst that is still open."""
        open_ = (change.severity for change in self.changes if not self.was_written(change))
        return min(open_, key=lambda severity: severity.rank, default=None)

    @property
    def is_urgent(self) -> bool:
        return self.outcome is Outcome.FAILED or self.gone or any(c.urgent for c in self.changes)

    def having(self, action: Action) -> list[Change]:
        return [change for change in self.changes if change.action is action]

    def was_written(self, change: Change) -> bool:
        return change.writes and change.key in self.written

    def with_written(self, written: Sequence[Change]) -> Self:
        """With these changes, which have been read back, but for any that are needed again."""
        again = {change.key for change in self.changes if change.writes}
        done = {change.key: change for change in written if change.key not in again}
        rest = (c for c in self.changes if c.action is not Action.KEEP or c.key not in done)
        return replace(self, changes=(*done.values(), *rest), written=frozenset(done))
