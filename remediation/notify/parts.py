"""Keeping one resource's part of each incident up to date."""

from dataclasses import dataclass, replace
from datetime import datetime

from remediation.model.episode import ALARM, Episode, Series
from remediation.model.incident import Part
from remediation.model.notice import Notice, Tone
from remediation.model.plan import Change, Outcome, Result, outcome_of
from remediation.model.reasons import Reason, Why
from remediation.model.snapshots import digest
from remediation.model.state import State
from remediation.notify.linking import Linked
from remediation.notify.outbox import notify
from remediation.notify.summary import LEFT_OPEN
from remediation.services import Services
from remediation.store.incidents import Incidents


@dataclass(frozen=True)
class Touched:
    """What one reconcile has done to one incident. A repeat after a crash finds the same."""

    part: Part
    is_new: bool
    """The resource has just joined it."""
    grew: bool
    """It has a finding or a wipe that it had not."""
    has_ended: bool
    was_written: bool
    stored: Part | None


def touched_parts(
    store: Incidents, before: Episode, linked: Linked, result: Result, now: datetime, *, whole: bool
) -> list[Touched]:
    """The worst first. Unless the observation was `whole`, what was open stays so."""
    after = linked.episode
    wiped = {each.incident for each in after.series if each not in before.series}
    written = {link.incident for link in linked.written.values()}
    known = {before.id, *before.open_incidents, *(each.incident for each in before.series)}
    grown = wiped | {
        link.incident
        for key, link in after.links.items()
        if key not in before.links or before.links[key].incident != link.incident
    }
    found = []
    for id_ in sorted(before.open_incidents | after.open_incidents | wiped | written):
        stored = store.part(id_, result.resource)
        part = _updated(stored or _begun(id_, before, linked, result, now), linked, result, whole)
        part = replace(part, ended=None if id_ in after.open_incidents else now)
        part = replace(part, open_on=now.date()) if part.is_open else part
        has_ended = id_ in before.open_incidents and not part.is_open
        found.append(
            Touched(part, id_ not in known, id_ in grown, has_ended, id_ in written, stored)
        )
    return sorted(found, key=lambda each: (not each.grew, each.part.rank))


def end_parts(services: Services, state: State) -> None:
    """For a resource that is protected no more. Whoever waits for an incident's end hears of it."""
    store, now, resource = services.store.incidents, services.clock.now(), state.resource
    for id_ in sorted(state.incident.open_incidents if state.incident else ()):
        if part := store.part(id_, state.resource):
            settled = (*part.settled, *part.result.changes)
            gone = bool(state.observation and state.observation.body is None)
            result = Result(resource, Outcome.UNPROTECTED, gone=gone)
            store.put(part := replace(part, result=result, settled=settled, ended=now))
            title = f"Retired: {resource.label}"
            tone, text = Tone.GOOD, "Rulekeeper protects it no more, so its findings have ended."
            if part.was_left_open:
                tone, text = Tone.ATTENTION, LEFT_OPEN
            notice = Notice(digest(title, id_), now, tone, title, resource.text, (text,))
            notice = replace(notice, incident=id_, rank=part.rank, is_worse=False)
            notify(services, notice, part.destinations)


def _begun(id_: str, before: Episode, linked: Linked, result: Result, now: datetime) -> Part:
    episodes = (before, linked.episode)
    links = [*before.links.values(), *linked.episode.links.values(), *linked.written.values()]
    times = [link.by.at for link in links if link.incident == id_]
    times += (it.wipes[0].at for each in episodes for it in each.series if it.incident == id_)
    return Part(id_, Result(result.resource, Outcome.IN_SYNC), None, min([*times, now]), now)


def _updated(part: Part, linked: Linked, result: Result, whole: bool) -> Part:
    episode, id_ = linked.episode, part.incident
    links = {key: link for key, link in episode.links.items() if link.incident == id_}
    series = next((each for each in episode.series if each.incident == id_), None)
    done = {
        change.key: change
        for change in result.changes
        if result.was_written(change) and linked.written[change.key].incident == id_
    }
    current = result.changes if whole else part.result.changes
    open_ = {c.key: c for c in current if c.key in links and not result.was_written(c)}
    gone = {c.key: c for c in part.result.changes if c.key not in open_ and c.key not in done}
    writers = [series.writer if series else None, *(link.by.writer for link in links.values())]
    own = _own(result, tuple(open_.values()), series, has_alarm=ALARM in links)
    return replace(
        part,
        result=replace(
            own,
            cause=series.cause if series else part.result.cause,
            undone=result.undone if done else part.result.undone,
        ),
        writer=part.writer or next(filter(None, writers), None),
        restored=tuple(({c.key: c for c in part.restored} | done).values()),
        settled=tuple(
            change
            for key, change in ({c.key: c for c in part.settled} | gone).items()
            if key not in open_ and key not in done
        ),
    )


def _own(
    result: Result, changes: tuple[Change, ...], series: Series | None, *, has_alarm: bool
) -> Result:
    if changes or has_alarm:
        outcome = outcome_of(changes, Outcome.IN_SYNC, written=False)
        return replace(
            result,
            outcome=result.outcome if has_alarm else outcome,
            changes=changes,
            written=frozenset(),
            due=None,
        )
    if series and series.period:
        return Result(result.resource, Outcome.REPORTED, notes=(Reason(Why.RECURRING),))
    return Result(result.resource, Outcome.IN_SYNC)
