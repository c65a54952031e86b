"""From the notices that wait for one destination to what it is told, and when.

An incident's first notice goes at once, and so does each while it has just one resource. Once it
has more, their notices are gathered into one follow-up on the whole incident.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from remediation.errors import StorageError
from remediation.model.incident import Incident
from remediation.model.notice import Notice, Tone
from remediation.model.plan import Outcome
from remediation.model.ranking import OPEN_OUTCOMES, Rank, is_open, rank
from remediation.model.resource_id import ResourceId
from remediation.model.short_names import ShortNames
from remediation.model.snapshots import digest
from remediation.notify.linking import CLOSE_IN_TIME
from remediation.notify.notices import incident_notice
from remediation.parallel import parallel_map
from remediation.services import Services
from remediation.store.incidents import Told
from remediation.store.outbox import TOPIC, Outbox, Unreadable, Waiting

STILL_FOR = timedelta(minutes=1)
"""A follow-up waits until the incident has had no news for this long."""
_LONGEST_WAIT = timedelta(minutes=5)
_URGENT_BUT_ENDED = rank(Outcome.RESTORED, urgent=True)


@dataclass(frozen=True)
class Message:
    notice: Notice
    covers: tuple[Waiting, ...]
    told: dict[str, Told] = field(default_factory=dict)
    """By incident: what the destination knows once it has this."""
    incident: Incident | None = None
    """If it is about the whole of one."""
    was_open: bool = False
    """As far as the destination knew."""


@dataclass
class Mail:
    """One look at a destination's outbox."""

    services: Services
    outbox: Outbox
    unreadable: Unreadable
    at_once: bool = False
    """Nobody will come back for a follow-up that waits."""
    come_back_at: datetime | None = None

    def messages(self, waiting: list[Waiting], most: int) -> list[Message]:
        """Those that are due: the worst first, then the oldest."""
        groups: defaultdict[str, list[Waiting]] = defaultdict(list)
        for each in _in_order(waiting):
            groups[each.incident or each.blob].append(each)
        found: dict[str, Message] = {}
        for group in groups.values():
            for message in self._of_group(group):
                # One resource's notice stands once, however many incidents it bears on.
                if twin := found.get(message.notice.id):
                    covers, told = twin.covers + message.covers, twin.told | message.told
                    found[message.notice.id] = replace(twin, covers=covers, told=told)
                else:
                    found[message.notice.id] = message
            if len(found) >= most:
                break
        places = {each.blob: place for place, each in enumerate(_in_order(waiting))}
        return sorted(found.values(), key=lambda it: min(places[each.blob] for each in it.covers))

    def done(self, message: Message) -> None:
        for id_, told in message.told.items():
            self.services.store.incidents.mark_told(id_, self.outbox.destination, told)
        list(parallel_map(self.outbox.remove, message.covers))

    def names(self, notice: Notice) -> ShortNames | None:
        """Of the resources that its steps name. One that the index lacks keeps its whole id."""
        targets = (ResourceId.of_target(step.target) for step in notice.steps)
        names = {target[0].name.lower() for target in targets if target}
        try:
            return ShortNames(it for name in names for it in self.services.store.index.named(name))
        except StorageError:
            return None

    def _of_group(self, group: list[Waiting]) -> Iterator[Message]:
        id_, now = group[0].incident, self.services.clock.now()
        told = self.services.store.incidents.told(id_, self.outbox.destination) if id_ else None
        subjects = {each.subject for each in group} | ({told.subject} if told else set())
        subject = subjects.pop() if len(subjects) == 1 else ""
        if id_ and (not subject or self.outbox.destination == TOPIC):
            due = now if subject or self.at_once or not told else _due(group, told, now)
            if due > now:
                self.come_back_at = min(due, self.come_back_at or due)
                return
            if incident := self._incident(id_):
                yield from self._of_incident(incident, group, told, subject)
                return
        for each in group:
            if notice := self.outbox.read(each.blob, self.unreadable):
                yield Message(notice, (each,), {id_: Told(now, each.rank, subject)} if id_ else {})

    def _incident(self, id_: str) -> Incident | None:
        """With the resources that are this destination's."""
        if (whole := self.services.store.incidents.read(id_)) is None:
            return None
        own = [part for part in whole.parts if self.outbox.destination in part.destinations]
        return Incident.of(own) if own else whole

    def _of_incident(
        self, incident: Incident, group: list[Waiting], told: Told | None, subject: str
    ) -> Iterator[Message]:
        now, was_open = self.services.clock.now(), bool(told and is_open(told.rank))
        is_worse = any(each.is_worse for each in group)
        if told and not (is_worse or (was_open and not incident.is_open)):
            list(parallel_map(self.outbox.remove, group))
            return
        ended = (part.resource for part in incident.parts if not part.is_open)
        summaries = filter(None, parallel_map(self.services.store.states.summary, ended))
        notice = incident_notice(
            incident,
            id_=digest(*sorted(each.blob for each in group)),
            now=now,
            urgent=any(each.is_worse and each.rank == _URGENT_BUT_ENDED for each in group),
            open_elsewhere=sum(each.outcome in OPEN_OUTCOMES for each in summaries),
        )
        place = (
            min(incident.rank, _URGENT_BUT_ENDED) if notice.tone is Tone.URGENT else incident.rank
        )
        heard = Told(
            now, place, subject, bool(told and not subject and not _is_graver(group, told))
        )
        yield Message(notice, tuple(group), {incident.id: heard}, incident, was_open)


def _due(group: list[Waiting], told: Told, now: datetime) -> datetime:
    if _is_graver(group, told):
        return now
    times = [each.at for each in group]
    due = min(max(times) + STILL_FOR, min(times) + _LONGEST_WAIT)
    is_spreading_on = told.was_gathered and all(each.is_worse for each in group)
    return max(due, told.at + CLOSE_IN_TIME) if is_spreading_on else due


def _is_graver(group: list[Waiting], told: Told) -> bool:
    """By its effect, and not only by its spread."""
    return any(each.is_worse and each.rank[:2] < told.rank[:2] for each in group)


def _in_order(waiting: list[Waiting]) -> list[Waiting]:
    """A notice ranks with the worst that follows it on its subject, and so stays before that."""
    worst: dict[str, Rank] = {}
    ranks: dict[str, Rank] = {}
    for each in sorted(waiting, key=lambda it: (it.at, it.blob), reverse=True):
        worst[each.subject] = ranks[each.blob] = min(each.rank, worst.get(each.subject, each.rank))
    return sorted(waiting, key=lambda each: (ranks[each.blob], each.at, each.blob))
