"""The list of incidents, and one incident with its resources and its record."""

from datetime import timedelta

from remediation.model.incident import Incident
from remediation.model.plan import Change
from remediation.model.resource_id import ResourceId
from remediation.operations import history as histories
from remediation.operations import incidents as stored
from remediation.operations import pause as pauses
from remediation.web.console.exchange import Page, PageRequest

_MAX_INCIDENTS, _ROWS = 20, 50
_RECENTLY = timedelta(days=7)


def incidents(request: PageRequest) -> Page:
    services = request.services
    since = services.clock.now() - _RECENTLY
    paged = request.paged(stored.indexed_ids(services, since), _MAX_INCIDENTS)
    found = stored.page_of(services, paged.rows, since)
    return Page(
        "incidents", {"paged": paged, "incidents": found, "pauses": pauses.running(services)}
    )


def incident(request: PageRequest) -> Page:
    """With `id`, or if it has only one resource, the page has that resource's record."""
    services, id_ = request.services, request.text("incident")
    if request.text("id") and services.store.incidents.read(id_.lower()) is None:
        return _of_format_1(request, id_)
    found = stored.incident(services, id_)
    asked = request.resource if request.text("id") else None
    parts = [part for part in found.parts if part.resource == asked] or found.parts
    part = parts[0] if len(parts) == 1 else None
    return Page(
        "incident",
        {
            "incident": found,
            "part": part,
            "pauses": pauses.running(services),
            "paged": request.paged(stored.timeline(services, part), _ROWS)
            if part
            else request.paged(parts, _ROWS),
        },
    )


def open_changes(incident: Incident) -> list[tuple[Change, list[ResourceId]]]:
    """Each once, the worst first, with the resources that have it."""
    found: dict[object, tuple[Change, list[ResourceId]]] = {}
    for part in incident.open_parts:
        for change in part.result.changes:
            same = (
                change.key,
                change.action,
                change.columns,
                change.fingerprint,
                change.reason.code,
            )
            found.setdefault(same, (change, []))[1].append(part.resource)
    return sorted(found.values(), key=lambda each: (each[0].severity.rank, -len(each[1])))


def _of_format_1(request: PageRequest, id_: str) -> Page:
    """Format 1 recorded an incident only in the journal of its one resource."""
    entries = histories.timeline(request.services, request.resource, id_)
    noticed = next(entry.at for entry in entries if entry.incident == id_)
    values = {"resource": request.resource, "id": id_, "noticed": noticed}
    return Page("old_incident", values | {"paged": request.paged(entries, _ROWS)})
