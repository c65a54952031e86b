"""What the bot remembers of one resource. These fields are its stored format."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from remediation.kinds.kind import Json
from remediation.model.incident import Incident
from remediation.model.plan import Change, Result, Wipe
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.write_event import ChangeWindow
from remediation.settings import Mode


@dataclass(frozen=True)
class Loss:
    """Items that went between the same two looks, and are still missing."""

    before: Observation
    stretch: ChangeWindow
    keys: frozenset[str]
    """Of items in `before`."""
    total: bool
    """None of the baseline's items was left."""
    noted: bool = False
    """Its unapproved Denies went by themselves, and have been told of if that was needed."""


@dataclass(frozen=True)
class Watch:
    """A restore that a late event may still overturn."""

    at: datetime
    stretch: ChangeWindow
    forms: dict[str, str]
    """By key, as the items were written."""
    blanket: bool
    """The loss fitted row 9, so a person's rewrite would have changed nothing."""
    doubted: bool = False
    """A person is known to have written in the stretch, and that has been told."""


class RetryAction(StrEnum):
    PLAN_AGAIN = "plan_again"
    RETRY = "retry"
    STOP = "stop"


@dataclass(frozen=True)
class ArmFailure:
    """An error from ARM, sorted by what to do about it."""

    remedy: RetryAction
    code: str
    message: str
    retry_after: float = 0


@dataclass(frozen=True)
class Retry:
    """The tries at one restore so far. It makes the retry budget outlast an invocation."""

    tries: int
    setback: ArmFailure
    retry_at: datetime | None
    given_up_on: str = ""
    """The etag and the baseline at that time. A change in either is worth a new attempt."""

    @property
    def is_given_up(self) -> bool:
        return self.retry_at is None


@dataclass(frozen=True)
class PendingWrite:
    """A PUT that is about to be sent, or whose result has not been read back."""

    id: str
    """The PUT's correlation id."""
    at: datetime
    etag: str
    """Of the look that it was planned on."""
    holder: str
    ordered: bool
    changes: tuple[Change, ...]
    """Empty until the journal has its entry."""
    expected: str
    """The digest of the items that the resource should then hold."""
    wipe: Wipe | None
    watches: tuple[Watch, ...]
    operation: str | None = None
    setback: ArmFailure | None = None
    """How the operation ended, if badly."""
    unanswered: bool = False
    """The PUT has had no clear answer, or may not have been sent."""


@dataclass(frozen=True)
class VerifiedWrite:
    """What has been written and read back, but not yet told."""

    changes: tuple[Change, ...]
    wipe: Wipe | None
    ordered_by: str | None


@dataclass(frozen=True)
class State:
    resource: ResourceId
    protected: bool = False
    mode: Mode | None = None
    version: int = 0
    """Of the baseline that the rest was worked out against."""
    approved: frozenset[str] = frozenset()
    """The keys in that version."""
    retired: frozenset[str] = frozenset()
    """Keys that a newer version dropped but that are still live. They never come back."""
    guid: str | None = None
    frame: Json | None = None
    """As last seen, for a kind that can be made anew."""

    look: Observation | None = None
    moved_at: datetime | None = None
    """When a look first saw the present etag. None if the bot itself wrote last."""
    unsettled_since: datetime | None = None
    losses: tuple[Loss, ...] = ()
    arrivals: dict[str, ChangeWindow] = field(default_factory=dict)
    """When each Allow under a service's name appeared."""
    holds: dict[str, Change] = field(default_factory=dict)
    """Missing items that wait for a person, by the baseline's key."""

    watches: tuple[Watch, ...] = ()
    mistakes: dict[str, Change] = field(default_factory=dict)
    """Overturned restores that are yet to be taken out."""
    restores: tuple[datetime, ...] = ()
    """The latest automatic ones, for the breaker."""
    blanket_at: datetime | None = None
    """When row 9 last restored."""
    ordered_at: datetime | None = None
    """When a restore that a person ordered was last read back."""
    log_read_at: datetime | None = None

    queued_since: datetime | None = None
    """When a write began to wait for other resources."""
    absent: frozenset[str] = frozenset()
    """The lower-cased ids of what its lost items need, and Azure no longer has."""
    attempt: Retry | None = None
    claim: PendingWrite | None = None
    unconfirmed: PendingWrite | None = None
    """One whose operation failed, and left its items on show without putting them in force."""
    warning: tuple[str, str] | None = None
    """The title and text of an urgent card that is yet to be sent."""
    landed: VerifiedWrite | None = None

    incident: Incident | None = None
    told_at: datetime | None = None
    result: Result | None = None
    due: datetime | None = None
