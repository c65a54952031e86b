"""Incidents, from storage alone: the open ones, or one with its resources and its record."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from remediation.errors import BadInputError
from remediation.model.incident import Incident, Part
from remediation.model.journal import Entry
from remediation.notify.incident_data import IncidentData, incident_data
from remediation.operations.history import history
from remediation.operations.responses import Next, Response
from remediation.parallel import parallel_map
from remediation.reconciler import indexing
from remediation.services import Services
from remediation.store.index import IN_AN_INCIDENT
from remediation.words import count, quoted

_BOOKKEEPING = timedelta(seconds=1)


class IncidentsResponse(Response):
    incidents: list[IncidentData]
    next: Next = None


def response(
    found: list[Incident], *, is_whole: bool, next_: str | None = None
) -> IncidentsResponse:
    listed = [incident_data(each, is_whole=is_whole) for each in found]
    return IncidentsResponse(incidents=listed, next=next_)


def incident(services: Services, id_: str) -> Incident:
    """Each of its `open_parts` has a resource, and the `keys` of that resource's items."""
    if found := services.store.incidents.read(id_.strip().lower()):
        return found
    raise BadInputError(
        f"no incident {quoted(id_)} is on record; an id looks like 20260302-1a2b3c, and one that "
        f"has ended is kept for {count(services.settings.retention_days, 'day')}"
    )


def incidents(services: Services, since: datetime | None = None) -> list[Incident]:
    """The open ones, worst first and then oldest. With `since`, also those that began after it."""
    ids = {id_ for summary in services.store.states.summaries() for id_ in summary.incidents}
    found = _read(services, ids | _noticed_since(services, since).keys(), since)
    return sorted(found, key=lambda each: (each.rank, each.began, each.id))


def indexed_ids(services: Services, since: datetime | None = None) -> list[str]:
    """The open ones, worst first. With `since`, then the others from that time, newest first."""
    indexing.totals(services)
    rows = services.store.index.findings(IN_AN_INCIDENT)
    ranked = sorted((row.rank, id_) for row in rows for id_ in row.incidents)
    noticed = _noticed_since(services, since)
    newest_first = sorted(noticed, key=lambda id_: (noticed[id_], id_), reverse=True)
    return list(dict.fromkeys([*(id_ for _, id_ in ranked), *newest_first]))


def page_of(services: Services, ids: Sequence[str], since: datetime | None) -> list[Incident]:
    """Of some of `indexed_ids`, in that order, which the open ones' own ranks make exact."""
    found = _read(services, ids, since)
    still_open = sorted((it for it in found if it.is_open), key=lambda it: (it.rank, it.began))
    return still_open + [it for it in found if not it.is_open]


def _noticed_since(services: Services, since: datetime | None) -> dict[str, datetime]:
    if since is None:
        return {}
    today = services.clock.now().date()
    days = min((today - since.date()).days, services.settings.retention_days)
    dates = (today - timedelta(days=back) for back in range(days + 1))
    found = parallel_map(services.store.incidents.noticed_on, dates)
    return {id_: at for day in found for id_, at in day.items() if at >= since}


def _read(services: Services, ids: Iterable[str], since: datetime | None) -> list[Incident]:
    found = filter(None, parallel_map(services.store.incidents.read, ids))
    return [each for each in found if each.is_open or (since and each.noticed >= since)]


def timeline(services: Services, part: Part) -> list[Entry]:
    """The resource's record from the write that began its part to the end, oldest first."""
    end = (part.ended or services.clock.now()) + _BOOKKEEPING
    entries = history(services, part.resource, part.began)
    return [entry for entry in entries if entry.at <= end or entry.incident == part.incident]
