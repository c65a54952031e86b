"""The JSON that the command prints and the HTTP API answers with. It is public, and only grows."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime

from remediation.kinds.kind import Json
from remediation.model.orders import Pause
from remediation.model.plan import Result
from remediation.model.resource_id import ResourceId
from remediation.operations.baseline_editor import Revision
from remediation.operations.status import ResourceStatus, Status
from remediation.store.logs import Entry


def status_json(found: Status) -> Json:
    return {
        "results": [resource_status_json(each) for each in found.resources],
        "pauses": [pause_json(pause) for pause in found.pauses],
        "requirements": [
            {"scope": each.scope, "items": each.items, "by": each.by, "reason": each.reason}
            for each in found.requirements
        ],
        "last_event": _time(found.last_event),
        "last_sweep": _time(found.last_sweep),
        "cards_waiting": found.cards_waiting,
        "problems": found.problems,
    }


def resource_status_json(standing: ResourceStatus) -> Json:
    return standing.result.to_json() | {
        **({} if standing.checked else {"outcome": "unchecked"}),
        "version": standing.version,
        "mode": standing.mode,
        "last_look": _time(standing.looked_at),
    }


def history_json(resource: ResourceId, entries: Iterable[Entry]) -> Json:
    return {"resource": resource.text, "entries": [_entry_json(entry) for entry in entries]}


def paused_json(pause: Pause, covers: int) -> Json:
    return {"pause": pause_json(pause), "covers": covers}


def resumed_json(scope: str | None, results: Iterable[Result]) -> Json:
    return {"resumed": scope, "results": [result.to_json() for result in results]}


def pause_json(pause: Pause) -> Json:
    return {
        "scope": pause.scope,
        "until": pause.end.isoformat(),
        "by": pause.by,
        "reason": pause.reason,
    }


def revision_json(revision: Revision) -> Json:
    changes = [{"kind": c.kind, "name": c.name, "reason": c.reason} for c in revision.changes]
    return {
        "resource": revision.resource.text,
        "outcome": "revised" if revision.made else "would_revise" if changes else "unchanged",
        "version": revision.version,
        "items": revision.size,
        "changes": changes,
        "notes": list(revision.notes + revision.intents),
        **({"effect": list(revision.effect)} if revision.effect else {}),
        **({"plan": revision.plan_id} if revision.plan_id else {}),
        **({"live": revision.result.to_json()} if revision.result else {}),
    }


def _entry_json(entry: Entry) -> Json:
    return {
        "at": entry.at.isoformat(),
        "by": entry.by,
        "what": entry.what,
        "text": entry.text,
        "incident": entry.incident or None,
        "items": [asdict(item) for item in entry.items],
    }


def _time(at: datetime | None) -> str | None:
    return at.isoformat() if at else None
