"""What Rulekeeper remembers of one resource."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from remediation.kinds.kind import Json
from remediation.model.episode import Episode
from remediation.model.history import Approval, Closure, History, Pin, WriterRoles
from remediation.model.orders import Order
from remediation.model.plan import Change, Result, Wipe
from remediation.model.reasons import Reason, Why, error_note
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Items, Observation
from remediation.model.traffic_change import TrafficEffect
from remediation.settings import Mode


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
    may_be_an_items: bool = False
    """One item of a write may be all that Azure objects to."""


@dataclass(frozen=True)
class Retry:
    """The tries at one restore so far. It makes the retry budget outlast an invocation."""

    tries: int
    failure: ArmFailure
    retry_at: datetime | None
    given_up_on: str = ""
    """The etag and the baseline at that time. A change in either is worth a new attempt."""
    since: datetime | None = None
    """When the first try failed."""
    again_at: datetime | None = None
    """When to try once more although it is given up, since the cause may have passed."""

    @property
    def is_given_up(self) -> bool:
        return self.retry_at is None

    @property
    def alarm(self) -> str:
        """The same for each try, though a fault in Azure may give another code each time."""
        return self.failure.code if self.failure.action is RetryAction.STOP else "attempts spent"

    @property
    def notes(self) -> tuple[Reason, ...]:
        ran_out = self.is_given_up and self.failure.action is not RetryAction.STOP
        return (
            *[Reason(Why.GAVE_UP, number=self.tries)] * ran_out,
            error_note(self.failure.message),
            *[Reason(Why.TRIES_AGAIN, at=self.again_at)] * bool(self.again_at),
        )


@dataclass(frozen=True)
class Refusals:
    """What is known of the items for which Azure refuses a write. Keys are those of the items."""

    since: datetime
    again_at: datetime
    """When all the items are tried again."""
    version: int
    """Of the baseline."""
    code: str
    """Of the latest refusal."""
    items: dict[str, str] = field(default_factory=dict)
    """Those that were refused by themselves, with the error."""
    suspects: frozenset[str] = frozenset()
    """Those of the last refused write, if that had several."""
    doubted: frozenset[str] = frozenset()
    """Those that an error has named, or that were ever refused. The others are tried first."""
    misses: int = 0
    """The writes refused since one was taken."""
    took_others: bool = False
    """Azure has taken a write since, so it does not refuse the resource as a whole."""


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
    put: Items = field(repr=False)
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
    enrolling: bool = False
    """It is observed, and gets a baseline once it exists and is still."""
    still_since: datetime | None = None
    enrolled_at: datetime | None = None
    mode: Mode | None = None
    roles: WriterRoles | None = None
    """As of the last plan."""
    version: int = 0
    """Of the baseline that the rest was worked out against."""
    approved: frozenset[str] = frozenset()
    """The keys in that version."""
    retired: frozenset[str] = frozenset()
    """Keys that a newer version dropped. They do not come back by themselves."""
    base_body: Json | None = None
    """As last seen, for a kind that can be made anew."""

    observation: Observation | None = None
    recorded: str = ""
    """The content of the last `ObservedChange` that was stored."""
    moved_at: datetime | None = None
    """When the present etag was first seen. None if Rulekeeper itself wrote last."""
    items_moved_at: datetime | None = None
    unsettled_since: datetime | None = None
    history: History = field(default_factory=History)
    only_denies_use: bool = False
    """Of an IP Group, whose addresses are then protective."""

    accepted: dict[str, Closure] = field(default_factory=dict)
    """Closures that a person took into the baseline, and that the code has yet to catch up with."""
    not_in_code: dict[str, Approval] = field(default_factory=dict)
    """What a person accepted, and no writer that deploys from code has been seen to send."""
    released: dict[str, Approval] = field(default_factory=dict)
    """What was approved on trust, for as long as a late event could show it to be another's."""
    replaced_at: datetime | None = None
    """When an order last gave the whole baseline. No change from before is taken on trust."""
    pins: dict[str, Pin] = field(default_factory=dict)
    always: dict[str, frozenset[str]] = field(default_factory=dict)
    """By the id of a writer that deploys from code: the keys that a person said are not its own."""
    last_restore: dict[str, str] = field(default_factory=dict)
    """The keys that it put back, with their fingerprints, or "" once changed. For `undo`."""
    restores: tuple[datetime, ...] = ()
    """When the latest automatic ones were sent, as far as they count for the breaker."""
    read_back: str = ""
    """The correlation id of the last write that was read back, so that its event is no news."""
    ordered_at: datetime | None = None
    """When a restore that a person ordered was last read back."""
    log_read_at: datetime | None = None
    log_reached: datetime | None = None
    """How far the Activity Log had caught up by then, if that could be told."""

    order: Order | None = None
    """A restore that a person has ordered, and that is not finished."""
    queued_since: datetime | None = None
    """When a write began to wait for other resources."""
    absent: frozenset[str] = frozenset()
    """The lower-cased ids of what its lost items need, and Azure no longer has."""
    retry: Retry | None = None
    refusals: Refusals | None = None
    pending_write: PendingWrite | None = None
    failed_write: PendingWrite | None = None
    """One whose operation failed, and left its items on show without putting them in force."""
    unanswered_on: str | None = None
    """The etag that the last PUT was sent on, if that got no answer and so may yet land."""
    warning: Reason | None = None
    """An urgent card that format 1 had yet to send. `noun` is its title."""
    verified_write: VerifiedWrite | None = None

    last_wipe: Wipe | None = None
    """The latest that is on record, so that it is counted once."""
    incident: Episode | None = None
    told_at: datetime | None = None
    effects: tuple[TrafficEffect, ...] = ()
    """The latest that were worked out."""
    result: Result | None = None
    due: datetime | None = None

    @property
    def contradicted_by_code(self) -> dict[str, Approval]:
        """Those of `not_in_code` that a known writer's next deployment would undo."""
        return self.not_in_code if self.always or (self.roles and self.roles.from_code) else {}

    @property
    def is_retired(self) -> bool:
        return not (self.protected or self.enrolling) and bool(self.version or self.told_at)
