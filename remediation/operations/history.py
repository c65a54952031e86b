"""The record of one resource: who changed what, what the bot did and why, and its versions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from remediation.errors import BadInputError, DamagedError
from remediation.kinds.kind import Kind
from remediation.model.journal import Entry, EntryItem, Event
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Items
from remediation.model.write_event import TRAIL, Verb, WriteEvent
from remediation.operations.resource_record import ResourceRecord, writers_of
from remediation.planning.diff import describe
from remediation.reconciler.journal import noted
from remediation.reconciler.load import asked_version
from remediation.services import NAME, Services
from remediation.store.logs import Period
from remediation.words import count, quoted

# How long before an incident opens its cause may lie: the Activity Log can be 25 minutes late.
_LEAD = timedelta(minutes=30)
_ALL_TIME = (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))


def history(services: Services, resource: ResourceId, since: datetime | None = None) -> list[Entry]:
    return entries_of(ResourceRecord(services, resource), since, services.clock.now())


def entries_of(record: ResourceRecord, since: datetime | None, until: datetime) -> list[Entry]:
    """Oldest first. Versions come from their own blobs, which outlast the journal."""
    # A change is observed a little before or after the time of its write.
    periods = [(since - _LEAD, until + _LEAD)] if since else None
    entries: dict[str, Entry] = {}
    for entry in (
        *_versions(record, since, until),
        *record.services.store.journal.read(record.resource, periods),
    ):
        entries.setdefault(entry.id, entry)
    everything = (*entries.values(), *_writes(record, periods))
    asked = (entry for entry in everything if (since or entry.at) <= entry.at <= until)
    return [_in_full(record, entry) for entry in sorted(asked, key=lambda entry: entry.at)]


def timeline(services: Services, resource: ResourceId, incident: str) -> list[Entry]:
    """Oldest first. Only what was told names its incident, so the rest is found by its time."""
    entries = history(services, resource)
    if not (told := [entry for entry in entries if entry.incident == incident]):
        raise BadInputError(
            f"{resource.label} has no incident {quoted(incident)} on record; the journal is kept "
            f"for {count(services.settings.retention_days, 'day')}"
        )
    first, end = told[0].at, told[-1].at
    others = [entry.at for entry in entries if entry.incident not in ("", incident)]
    start = max([first - _LEAD, *(at for at in others if at < first)])
    # The wipes of a known series are restored without a word.
    next_one = min((at - _LEAD for at in others if at > end), default=services.clock.now())
    end = max([end, *(e.at for e in entries if e.event is Event.RESTORED and e.at < next_one)])
    state = services.store.states.read(resource)
    if state and state.incident and state.incident.id == incident:
        end = services.clock.now()
    return [entry for entry in entries if start < entry.at <= end]


def between_versions(services: Services, resource: ResourceId, old: int, new: int) -> Entry:
    before = asked_version(services, resource, old).items
    entry = _version_entry(asked_version(services, resource, new), before)
    return replace(entry, text=f"{entry.text}; against version {old}")


def _versions(record: ResourceRecord, since: datetime | None, until: datetime) -> Iterator[Entry]:
    before: Items = {}
    for each in record.baselines(since):
        if isinstance(each, DamagedError):
            yield Entry(str(each), record.resource, until, NAME, Event.DAMAGE, str(each))
        else:
            yield _version_entry(each, before)
            before = each.items


def _version_entry(baseline: Baseline, before: Items) -> Entry:
    resource, version = baseline.resource, baseline.version
    size = count(resource.kind.size(baseline.items.values()), resource.kind.item_noun)
    text = f"baseline version {version}, {size}"
    text += f" ({baseline.reason})" if baseline.reason else ""
    items = _differences(resource.kind, before, baseline.items)
    command, _, argument = baseline.order.partition(" ")
    id_, at, by = f"version {version}", baseline.at, baseline.author
    return Entry(id_, resource, at, by, Event(command), text, items, argument=argument)


def _differences(kind: Kind, before: Items, after: Items) -> tuple[EntryItem, ...]:
    """Each item as it then was or, if it went, as it had been."""
    forms = before | after
    return tuple(
        replace(item, action="", detail=kind.in_full(forms[item.name.lower()]))
        for item in noted(describe(kind, before, after))
    )


def _writes(record: ResourceRecord, periods: list[Period] | None) -> Iterator[Entry]:
    """Each write with what it was observed to change, and the changes that no write explains."""
    resource, kind = record.resource, record.resource.kind
    start, end = periods[0] if periods else _ALL_TIME
    # After an outage a change is observed long after its write, and either can lie outside.
    places = [
        n
        for n, it in enumerate(record.changes)
        if n and it.since and start < it.at and it.since <= end
    ]
    behind = [(it.since or it.at, it.at + TRAIL) for it in (record.changes[n] for n in places)]
    writes, services = record.writes(periods and periods + behind), record.services
    # Observations are never deleted, so the oldest have outlasted their writes.
    forgotten = services.clock.now() - timedelta(days=services.settings.retention_days)
    made: dict[WriteEvent, list[EntryItem]] = defaultdict(list)
    rivals: dict[WriteEvent, dict[str, None]] = defaultdict(dict)
    for place in places:
        change, unexplained = record.changes[place], []
        for item in _differences(kind, record.items(place - 1), record.items(place)):
            if found := writes.behind(change, item.name.lower()):
                made[found[-1]].append(item)
                rivals[found[-1]] |= {it.who: None for it in found if it.who != found[-1].who}
            elif item.name.lower() not in change.own:
                unexplained.append(item)
        if unexplained and change.at > forgotten:
            text, items = "observed then, with no write on record", tuple(unexplained)
            yield Entry("", resource, change.at, writers_of([]), Event.CHANGED, text, items)
    for write in writes:
        entry = replace(_as_entry(write), items=tuple(made[write]))
        if others := " or ".join(rivals[write]):
            doubt = f"; {others} wrote just before, and may have made some of these changes"
            entry = replace(entry, text=entry.text + doubt)
        yield entry


def _in_full(record: ResourceRecord, entry: Entry) -> Entry:
    """The journal has only the items' names. Their forms are those observed then, or before."""
    if all(item.detail for item in entry.items):
        return entry
    place, kind = record.place_at(entry.at), record.resource.kind
    forms = record.items(place - 1) | record.items(place)
    items = (
        replace(item, detail=kind.in_full(form)) if (form := forms.get(item.name.lower())) else item
        for item in entry.items
    )
    return replace(entry, items=tuple(items))


def _as_entry(write: WriteEvent) -> Entry:
    kind = write.resource.kind
    target = f"{kind.item_noun} {write.child}" if write.child else f"the whole {kind.noun}"
    if write.verb is Verb.DELETE:
        event = Event.DELETE_FAILED if write.failed else Event.DELETED
    else:
        event = Event.WRITE_FAILED if write.failed else Event.WROTE
    return Entry(write.correlation, write.resource, write.at, write.who, event, target)
