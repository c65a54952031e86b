"""Why Rulekeeper did something, or what it found, as values. `notify/wording.py` words them."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto


class Why(StrEnum):
    """The values are stored, so a member's name may change only along with a migration."""

    # How two lists of items differ
    GONE = auto()
    DIFFERS = auto()
    NEW_NAME = auto()
    NEW = auto()
    NEW_AND_OPEN = auto()

    # The decision table
    UNSETTLED = auto()
    PAUSED = auto()
    MISSING_AFTER_PAUSE = auto()
    NO_SUCH_RESOURCE = auto()
    MADE_ANEW = auto()
    RESOURCE_DELETED = auto()
    UNAPPROVED = auto()
    UNAPPROVED_ALLOW = auto()
    UNAPPROVED_AND_OPEN = auto()
    UNDER_A_SERVICES_NAME = auto()
    RENAMED = auto()
    CHANGED = auto()
    NEVER_SEEN = auto()
    DELETED_BY_NAME = auto()
    LEFT_OUT = auto()
    BLANKET_LOSS = auto()
    REWRITTEN_BY_PERSON = auto()
    DENIES_WENT_TOO = auto()
    UNEXPLAINED = auto()
    REPLAYED = auto()
    ENFORCED = auto()
    POSSIBLE_UNSEEN_EDIT = auto()

    # The rules below the table
    ORDERED = auto()
    NOT_ORDERED = auto()
    ORDERED_MADE_ANEW = auto()
    NEXT_HOP_MOVED = auto()
    NEXT_HOP_MAY_HAVE_MOVED = auto()
    AS_LAST_SEEN = auto()
    IN_NARROWER_FORM = auto()
    NO_NARROWER_FORM = auto()
    NAME_TAKEN = auto()
    SLOT_TAKEN = auto()
    NEEDS_WHAT_IS_GONE = auto()
    WOULD_MOVE_TRAFFIC = auto()
    DEPENDS_ON_TOO_MANY = auto()
    DENY_WENT_WITH_THEM = auto()
    BREAKER_OPEN = auto()
    AWAITS_SLOT = auto()
    LAST_OPERATION_FAILED = auto()
    LATE_DELETE = auto()
    LATE_REWRITE = auto()
    REQUIRED = auto()

    # Notes on a whole resource
    WIPED = auto()
    FOUND_MISSING = auto()
    FIGHTING = auto()
    RATE_LIMITED = auto()
    PAUSED_BY = auto()
    RESOURCE_GONE = auto()
    CANNOT_BE_MADE_ANEW = auto()
    RESOURCE_FAILED = auto()
    OBSERVING = auto()
    STUCK = auto()
    EVENT_MAY_COME = auto()
    LOG_UNREADABLE = auto()
    SUBSCRIPTION_UNREADABLE = auto()
    WAITS_FOR = auto()
    REPAIRED_FIRST = auto()
    GOES_ON = auto()
    LEFT_TO_THE_SWEEP = auto()
    BY_ORDER = auto()
    GAVE_UP = auto()
    WORKER_FAILED = auto()
    DAMAGED = auto()
    ERROR = auto()

    # Warnings, each worth an urgent card
    RESTORE_IN_DOUBT = auto()
    UNAPPROVED_GONE = auto()

    RECORDED = auto()
    """Format 1 stored words alone. They are in `detail`."""


@dataclass(frozen=True)
class Reason:
    code: Why
    by: str = ""
    at: datetime | None = None
    noun: str = ""
    """What the kind calls the resource, or its items."""
    detail: str = ""
    """Names, figures or somebody else's message. Nothing is decided by it."""
    number: int = 0
    period: timedelta | None = None
    also: tuple["Reason", ...] = ()

    def plus(self, *more: "Reason") -> "Reason":
        return replace(self, also=self.also + more)


def error_note(error: object) -> Reason:
    return Reason(Why.ERROR, detail=str(error))
