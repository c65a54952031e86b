"""Following an incident: which findings are news, and so worth a card."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from remediation.model.incident import RECURRING, Incident
from remediation.model.plan import Change, ChangeKind, Wipe
from remediation.model.reasons import Why
from remediation.model.snapshots import digest

# What comes and goes with each wipe of a known series is no news each time either.
_BREAKER, _EXTRA = "breaker", ChangeKind.EXTRA.value
_PUT_OFF = (Why.NOT_ORDERED, Why.AWAITS_SLOT, Why.BREAKER_OPEN)


class IncidentUpdate(Enum):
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
    """False if no settled observation was had, so that nothing can be said to have ended."""
    notable: bool = False
    """Worth a card even as one more wipe of a known kind."""


def follow(
    incident: Incident | None, found: Findings, new_id: str, now: datetime
) -> tuple[Incident | None, IncidentUpdate | None]:
    """The incident as it now stands, and what a card should say, if anything.

    With `IncidentUpdate.CLOSED` the incident is returned for that card alone.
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
        news = IncidentUpdate.OPENED if opening else IncidentUpdate.CHANGED
    elif before.awaited and not awaited:
        news = IncidentUpdate.RESOLVED
    incident = replace(incident, told=told, awaited=awaited)
    if news:
        incident = replace(incident, told_at=now, told_count=incident.count, unrestored=pending)

    closes_at = incident.closes_at
    if news or matters or pending or (closes_at and now < closes_at):
        return incident, news
    # A single wipe that was restored has had its card, and ends in silence.
    return (
        (incident, IncidentUpdate.CLOSED)
        if incident.period or incident.unrestored
        else (None, None)
    )


def _matters(found: Findings, now: datetime) -> set[str]:
    """What is open, each named so that it keeps its name for as long as it is the same matter."""
    matters = {found.alarm} if found.alarm else set()
    for change in found.changes:
        put_off = change.reason.code in _PUT_OFF
        if not (change.writes or put_off or (change.tell_at and now < change.tell_at)):
            name = digest(
                change.key, change.action.value, change.fingerprint, _text(change.tell_at)
            )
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
