"""When a resource was wiped, for a plot."""

from dataclasses import dataclass
from datetime import datetime

from remediation.model.incident import Incident
from remediation.model.journal import Entry, Event
from remediation.model.plan import ChangeKind
from remediation.model.reasons import Why
from remediation.model.resource_id import ResourceId
from remediation.services import Services


@dataclass(frozen=True)
class Wipes:
    resource: ResourceId
    undone: tuple[datetime, ...]
    """When each was restored. The state keeps only the latest wipes, and the journal these."""
    left: tuple[datetime, ...]
    """Those since the last restore."""
    incident: Incident | None


def wipes_since(services: Services, resource: ResourceId, since: datetime) -> Wipes:
    entries = services.store.journal.read(resource, [(since, services.clock.now())])
    restores = {e.id: e for e in entries if e.event is Event.RESTORED and e.at >= since}.values()
    last = max((entry.at for entry in restores), default=since)
    state = services.store.states.read(resource)
    incident = state.incident if state else None
    return Wipes(
        resource,
        undone=tuple(entry.at for entry in restores if _undid_a_wipe(entry)),
        left=tuple(wipe.at for wipe in (incident.wipes if incident else ()) if wipe.at > last),
        incident=incident,
    )


def _undid_a_wipe(entry: Entry) -> bool:
    """An order may bring an unapproved Deny back too, under a reason of its own."""
    ordered = any(item.reason.code is Why.ORDERED for item in entry.items)
    return not ordered and any(item.kind == ChangeKind.MISSING for item in entry.items)
