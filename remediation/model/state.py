"""What Rulekeeper remembers of one resource."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from remediation.kinds.kind import Json
from remediation.model.incident import Incident
from remediation.model.orders import Order
from remediation.model.plan import Change, Result, Wipe
from remediation.model.reasons import Reason, Why, error_note
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.write_event import ChangeWindow
from remediation.settings import Mode


@dataclass(frozen=True)
class Loss:
    """Items that went between the same two looks, and are still missing."""

    before: Observation
    window: ChangeWindow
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
    window: ChangeWindow
    fingerprints: dict[str, str]
    """By key, as the items were written."""
    blanket: bool
    """It was a blanket loss, so a person's rewrite would have changed nothing."""
    doubted: bool = False
    """A person is known to have written in the window, and that has been told."""


class RetryAction(StrEnum):
    PLAN_AGAIN = "plan_again"
    RETRY = "retry"
    STOP = "stop"


@dataclass(frozen=True)
class ArmFailure:
    """An error from ARM, sorted by what to do about it."""

    action: RetryAction
    code: str
    message: str
    retry_after: float = 0


@dataclass(frozen=True)
class Retry:
    """The tries at one restore so far. It makes the retry budget outlast an invocation."""

    tries: int
    failure: ArmFailure
    retry_at: datetime | None
    given_up_on: str = ""
    """The etag and the baseline at that time. A change in either is worth a new attempt."""

    @property
    def is_given_up(self) -> bool:
        return self.retry_at is None

    @property
    def notes(self) -> tuple[Reason, ...]:
        ran_out = self.is_given_up and self.failure.action is not RetryAction.STOP
        return (
            *[Reason(Why.GAVE_UP, number=self.tries)] * ran_out,
            error_note(self.failure.message),
        )


class Phase(StrEnum):
    """How far a pending write has come. Whoever finds it after a crash goes on from there."""

    INTENDED = "intended"
    """The journal may have its entry, and no PUT has been sent."""
    SENDING = "sending"
    """The PUT may have been sent, and has had no clear answer."""
    RUNNING = "running"
    """Azure took the PUT, and its operation has not ended."""
    ENDED = "ended"
    """All that is left is to read it back."""
    RESUMED = "resumed"
    """It failed with its items on show, and another write may since have put them in force."""


@dataclass(frozen=True)
class PendingWrite:
    """A PUT that is about to be sent, or whose result has not been read back."""

    id: str
    """The PUT's correlation id."""
    phase: Phase
    at: datetime
    etag: str
    """Of the observation that it was planned on."""
    ordered_by: str | None
    changes: tuple[Change, ...]
    """Empty while it is only intended."""
    expected: str
    """The digest of the items that the resource should then hold."""
    wipe: Wipe | None
    watches: tuple[Watch, ...]
    operation: str | None = None
    """The URL to poll while it is running."""
    failure: ArmFailure | None = None
    """How the operation ended, if badly."""


@dataclass(frozen=True)
class VerifiedWrite:
    """What has been written and read back, but not yet told."""

    changes: tuple[Change, ...]
    wipe: Wipe | None
    ordered_by: str | None
    is_last_try: bool = True
    """No retry has begun since, so a need to write again means that this try was undone."""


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
    base_body: Json | None = None
    """As last seen, for a kind that can be made anew."""

    observation: Observation | None = None
    moved_at: datetime | None = None
    """When a look first saw the present etag. None if the bot itself wrote last."""
    unsettled_since: datetime | None = None
    losses: tuple[Loss, ...] = ()
    arrivals: dict[str, ChangeWindow] = field(default_factory=dict)
    """When each Allow under a service's name appeared."""
    holds: dict[str, Change] = field(default_factory=dict)
    """Missing items that wait for a person, by the baseline's key."""

    watches: tuple[Watch, ...] = ()
    pending_reverts: dict[str, Change] = field(default_factory=dict)
    """Overturned restores that are yet to be taken out."""
    restores: tuple[datetime, ...] = ()
    """The latest automatic ones, for the breaker."""
    blanket_at: datetime | None = None
    """When a blanket loss was last restored."""
    ordered_at: datetime | None = None
    """When a restore that a person ordered was last read back."""
    log_read_at: datetime | None = None

    order: Order | None = None
    """A restore that a person has ordered, and that is not finished."""
    queued_since: datetime | None = None
    """When a write began to wait for other resources."""
    absent: frozenset[str] = frozenset()
    """The lower-cased ids of what its lost items need, and Azure no longer has."""
    retry: Retry | None = None
    pending_write: PendingWrite | None = None
    failed_write: PendingWrite | None = None
    """One whose operation failed, and left its items on show without putting them in force."""
    unanswered_on: str | None = None
    """The etag that the last PUT was sent on, if that got no answer and so may yet land."""
    warning: Reason | None = None
    """For an urgent card that is yet to be sent."""
    verified_write: VerifiedWrite | None = None

    incident: Incident | None = None
    told_at: datetime | None = None
    result: Result | None = None
    due: datetime | None = None
