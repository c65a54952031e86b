"""Every shape in which Azure reports a write, read into the one `Write`.

Event Grid's schema and CloudEvents, their dead letters, the Activity Log (REST, `az`, diagnostic
export) and the common alert schema.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from remediation.documents import records
from remediation.errors import BadInputError
from remediation.kinds.kind import Json
from remediation.kinds.registry import KINDS
from remediation.model.resource_id import ResourceId, type_and_subscription
from remediation.model.write_event import Verb, WriteEvent, Writer
from remediation.words import clip, quoted

SUCCESSES = {
    "Microsoft.Resources.ResourceWriteSuccess": Verb.WRITE,
    "Microsoft.Resources.ResourceDeleteSuccess": Verb.DELETE,
}
_VERB_OF_TYPE = {name.lower(): verb for name, verb in SUCCESSES.items()}
_USERS = {type_.lower() for kind in KINDS.values() for type_ in kind.put_to_use_by}
_IDENTITY = "http://schemas.microsoft.com/identity/claims/"
_XMLSOAP = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/"


@dataclass(frozen=True)
class Events:
    writes: tuple[WriteEvent, ...]
    ignored: int
    """Events that failed, had only begun, or were about something else."""


@dataclass(frozen=True)
class _Report:
    """What the shapes have in common, not yet checked."""

    target: object
    operation: object
    succeeded: bool
    time: object
    correlation: object
    claims: object
    caller: object = None
    failed: bool = False
    canceled: bool = False
    """A later write cut it short. What it changed stays, so it counts as any other write."""


def read_events(documents: Iterable[Any]) -> Events:
    writes, ignored = [], 0
    entries = (record for document in documents for record in records(document))
    for place, record in enumerate(entries, start=1):
        try:
            write = read_event(record)
        except BadInputError as error:
            raise BadInputError(f"record {place} {error}") from None
        if write:
            writes.append(write)
        else:
            ignored += 1
    return Events(tuple(writes), ignored)


def read_use(record: object) -> str | None:
    """The subscription of a successful write that may have put a resource to use."""
    report = _report(_fields(record))
    found = type_and_subscription(str(report.target)) if report.succeeded else None
    return found[1] if found and found[0] in _USERS else None


def read_event(record: object, *, failures_too: bool = False) -> WriteEvent | None:
    """None for an event that is well formed but reports no write of a kind that is protected."""
    report = _report(_fields(record))
    operation, _, verb = str(report.operation).lower().rpartition("/")
    counts = report.succeeded or (failures_too and (report.failed or report.canceled))
    if not counts or verb not in tuple(Verb):
        return None
    if not isinstance(report.target, str):
        raise BadInputError("names no resource")
    if (target := ResourceId.of_target(report.target)) is None:
        return None
    resource, child = target
    # Tags, locks and policies are written under the resource's id too, by other operations.
    if operation and not operation.startswith(resource.kind.root_type.lower()):
        return None
    return WriteEvent(
        resource=resource,
        child=child,
        verb=Verb(verb),
        at=_time(report.time),
        writer=_writer(_fields(report.claims), report.caller),
        correlation=(_text(report.correlation) or "").lower(),
        failed=report.failed,
    )


def _report(record: Json) -> _Report:
    data = _fields(record.get("data"))
    if "eventtype" in record:
        return _event_report(record)
    if "type" in record and {"specversion", "source"} & record.keys():
        return _event_report(
            record | {"eventtype": record["type"], "eventtime": record.get("time")}
        )
    if "schemaid" in record and "essentials" in data:
        targets = _fields(data["essentials"]).get("alerttargetids")
        first = targets[0] if isinstance(targets, list) and targets else None
        return _log_report(_fields(data.get("alertcontext")), first)
    if "operationname" in record and ({"status", "resulttype"} & record.keys()):
        return _log_report(record)
    raise BadInputError(
        "is not an Event Grid event, a CloudEvent, an Activity Log entry or an activity log alert"
    )


def _event_report(envelope: Json) -> _Report:
    """A CloudEvent differs from Event Grid's own schema only in the names of two fields."""
    if (verb := _VERB_OF_TYPE.get(str(envelope["eventtype"]).lower())) is None:
        return _Report(None, None, False, None, None, None)
    data = _fields(envelope.get("data"))
    return _Report(
        target=envelope.get("subject") or data.get("resourceuri"),
        operation=data.get("operationname") or verb.value,
        succeeded=True,
        time=_time(envelope.get("eventtime")),
        correlation=data.get("correlationid"),
        claims=data.get("claims"),
    )


def _log_report(entry: Json, alert_target: object = None) -> _Report:
    identity = _fields(entry.get("identity")) or entry
    scope = _fields(identity.get("authorization")).get("scope")
    target = entry.get("resourceid") or scope or alert_target
    status = _value(entry.get("status") or entry.get("resulttype"))
    return _Report(
        # An export upper-cases the id, and its scope does not.
        target=scope if str(scope).lower() == str(target).lower() else target,
        operation=_value(entry.get("operationname")),
        succeeded=str(status).lower() in ("succeeded", "success"),
        time=entry.get("eventtimestamp") or entry.get("time"),
        correlation=entry.get("correlationid"),
        claims=identity.get("claims"),
        caller=entry.get("caller"),
        failed=str(status).lower() == "failed",
        canceled=str(status).lower() == "canceled",
    )


def _writer(claims: Json, caller: object) -> Writer | None:
    def claim(*names: str) -> str | None:
        return next(filter(None, (_text(claims.get(name)) for name in names)), None)

    named = _text(caller) or ""
    account = claim(f"{_XMLSOAP}upn", "upn", f"{_XMLSOAP}name", f"{_XMLSOAP}emailaddress", "name")
    object_id = claim(f"{_IDENTITY}objectidentifier", "oid") or ("@" not in named and named)
    app_id = claim("appid", "azp")
    user = account or ("@" in named and named) or None
    # A user's token names an application too: the tool that they used.
    if (kind := (claim("idtyp") or "").lower()) == "app":
        user = None
    elif not user and (kind == "user" or claim(f"{_IDENTITY}scope", "scp")):
        user = f"user {object_id or 'with no name'}"
    if not (user or object_id or app_id):
        return None
    return Writer(user, object_id.lower() if object_id else None, app_id and app_id.lower())


def _fields(value: object) -> Json:
    """An object with its keys lower-cased. Azure sends some objects as JSON in a string."""
    if isinstance(value, str):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return {}
    return {k.lower(): v for k, v in value.items()} if isinstance(value, dict) else {}


def _value(field: object) -> object:
    """The Activity Log wraps some values with their translation."""
    return _fields(field).get("value") if isinstance(field, dict) else field


def _text(value: object) -> str | None:
    if not isinstance(value, str) or not value.strip():
        return None
    return clip(value.strip().encode(errors="replace").decode(), 200)


def _time(value: object) -> datetime:
    try:
        at = datetime.fromisoformat(str(value).strip())
    except ValueError:
        at = None
    if at is None or not 2000 <= at.year < 3000:
        raise BadInputError(
            f"has the time {quoted(value)}, where one like 2026-03-02T09:00:00Z belongs"
        )
    return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
