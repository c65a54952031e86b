"""One cause and all that followed from it. Decides what is worth a card."""

import statistics
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto
from itertools import pairwise

from remediation.decision.diff import ChangeKind
from remediation.decision.plan import Action, Change, Wipe
from remediation.decision.snapshots import digest
from remediation.decision.writes import Writer
from remediation.words import duration, moment, ordinal

# Three wipes give a period. After the card that names it, more of the same is no news.
RECURRING = 3
# Long enough to see that a nightly job is the cause.
QUIET_TIME = timedelta(hours=25)
# What comes and goes with each wipe of a known series is no news each time either.
_BREAKER, _EXTRA = "breaker", ChangeKind.EXTRA.value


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

    def cause(self) -> str:
        if not self.wipes:
            return ""
        last = self.wipes[-1]
        if last.writer is None:
            return f"found missing {moment(last.at)}; the writer is not known"
        words = f"wiped {moment(last.at)} by {last.writer}"
        if self.count > 1:
            words += f", the {ordinal(self.count)} time"
        return words + (f", every {duration(self.period)}" if self.period else "")


class News(Enum):
    OPENED = auto()
    CHANGED = auto()
    RESOLVED = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class Findings:
    """What one reconcile has to say."""

    changes: tuple[Change, ...] = ()
    alarm: str = ""
    wipe: Wipe | None = None
    written: bool = False
    whole: bool = True
    """False if no settled look was had, so that nothing can be said to have ended."""
    notable: bool = False
    """Worth a card even as one more wipe of a known kind."""


def follow(
    incident: Incident | None, found: Findings, new_id: str, now: datetime
) -> tuple[Incident | None, News | None]:
    """The incident as it now stands, and what a card should say, if anything.

    With `News.CLOSED` the incident is returned for that card alone.
    """
    matters = _matters(found, now)
    if incident and found.wipe and not incident.awaited and _is_another_cause(incident, found.wipe):
        incident = None
    if incident is None and not (matters or found.wipe or found.written or found.notable):
        return None, None
    opening = incident is None
    incident = before = incident or Incident(new_id, now)
    if found.wipe:
        incident = _with_wipe(incident, found.wipe)

    fresh = matters - incident.told
    told, awaited = incident.told | fresh, incident.awaited | fresh
    if found.whole:
        lasting = (_BREAKER, _EXTRA) if incident.period else (_BREAKER,)
        told = frozenset(each for each in told if each in matters or each.startswith(lasting))
        awaited &= matters
    restore_is_news = found.written and (incident.count <= RECURRING or not found.wipe)
    wipe_is_news = before.count < incident.count <= RECURRING
    pending = any(change.writes for change in found.changes) and not found.written
    if pending and incident.count > incident.told_count and incident.told_at:
        wipe_is_news |= now - incident.told_at > timedelta(days=1)  # nobody is undoing these
    news = None
    if opening or fresh or found.notable or restore_is_news or wipe_is_news:
        news = News.OPENED if opening else News.CHANGED
    elif before.awaited and not awaited:
        news = News.RESOLVED
    incident = replace(incident, told=told, awaited=awaited)
    if news:
        incident = replace(incident, told_at=now, told_count=incident.count, unrestored=pending)

    closes_at = incident.closes_at
    if news or matters or pending or (closes_at and now < closes_at):
        return incident, news
    # A single wipe that was restored has had its card, and ends in silence.
    return (incident, News.CLOSED) if incident.period or incident.unrestored else (None, None)


def _matters(found: Findings, now: datetime) -> set[str]:
    """What is open, each named so that it keeps its name for as long as it is the same matter."""
    matters = {found.alarm} if found.alarm else set()
    for change in found.changes:
        put_off = (
            change.row is None
            and change.kind is ChangeKind.MISSING
            and (change.action is Action.WAIT or found.alarm.startswith(_BREAKER))
        )
        if not (change.writes or put_off or (change.tell_at and now < change.tell_at)):
            name = digest(change.key, change.action.value, change.form, _text(change.tell_at))
            matters.add(f"{change.kind} {name}")
    return matters


def _text(at: datetime | None) -> str | None:
    return at.isoformat() if at else None


def _is_another_cause(incident: Incident, wipe: Wipe) -> bool:
    if incident.wipes and incident.wipes[-1].since == wipe.since:
        return False
    other_writer = wipe.writer and incident.writer and wipe.writer != incident.writer
    return bool(other_writer or (incident.closes_at and wipe.at > incident.closes_at))


def _with_wipe(incident: Incident, wipe: Wipe) -> Incident:
    if incident.wipes and incident.wipes[-1].since == wipe.since:
        known = incident.wipes[-1] if incident.wipes[-1].writer or not wipe.writer else wipe
        return replace(incident, wipes=(*incident.wipes[:-1], known))
    if wipe.writer and incident.writer not in (None, wipe.writer):
        return replace(incident, wipes=(wipe,), count=1)
    return replace(incident, wipes=(*incident.wipes[-9:], wipe), count=incident.count + 1)
