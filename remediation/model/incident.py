"""One cause and all that followed from it."""

import statistics
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from remediation.model.plan import Wipe
from remediation.model.reasons import Reason, Why
from remediation.model.write_event import Writer

# Three wipes give a period. After the card that names it, more of the same is no news.
RECURRING = 3
# Long enough to see that a nightly job is the cause.
QUIET_TIME = timedelta(hours=25)


@dataclass(frozen=True)
class Incident:
    id: str
    opened: datetime
    wipes: tuple[Wipe, ...] = ()
    """The latest few, all by one writer as far as is known."""
    count: int = 0
    told: frozenset[str] = frozenset()
    """The matters that need no further card."""
    awaited: frozenset[str] = frozenset()
    """Those of them that are still open, and whose end is therefore news."""
    told_at: datetime | None = None
    told_count: int = 0
    unrestored: bool = False
    """The last card said that a wipe was left as it is."""

    @property
    def writer(self) -> Writer | None:
        return next((wipe.writer for wipe in reversed(self.wipes) if wipe.writer), None)

    @property
    def period(self) -> timedelta | None:
        if self.count < RECURRING:
            return None
        gaps = ((b.at - a.at).total_seconds() for a, b in pairwise(self.wipes))
        return timedelta(seconds=abs(statistics.median(gaps)))

    @property
    def closes_at(self) -> datetime | None:
        if not self.wipes:
            return None
        period = self.period
        return self.wipes[-1].at + (max(3 * period, timedelta(hours=2)) if period else QUIET_TIME)

    @property
    def cause(self) -> Reason | None:
        if not self.wipes:
            return None
        last = self.wipes[-1]
        if last.writer is None:
            return Reason(Why.FOUND_MISSING, at=last.at)
        return Reason(Why.WIPED, str(last.writer), last.at, number=self.count, period=self.period)
