"""The Activity Log: Started, Accepted and a result for each write, all of them late.

The Started entry has the request's body. The answer's body is in the Accepted entry, or in the last
entry of a synchronous write. An asynchronous write's last entry has no body, no method and another
`operationId`.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from typing import Self

from remediation.sandbox.arm.callers import TENANT_ID
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.kinds import NAMESPACE
from remediation.sandbox.arm.log_bodies import logged
from remediation.sandbox.arm.resources import new_guid
from remediation.sandbox.arm.writes import Result, Write, timestamp
from remediation.sandbox.loopback import Response

RETENTION = timedelta(days=90)

_CLAUSE = re.compile(r"(\w+)\s+(eq|ge|le)\s+'([^']*)'", re.IGNORECASE)
_FIELDS: dict[str, Callable[[Write], str]] = {
    "resourcegroupname": lambda write: write.target.group,
    "resourceuri": lambda write: write.target.key,  # exact, so a parent's id misses its children
    "resourceprovider": lambda write: NAMESPACE,
    "correlationid": lambda write: write.correlation_id,
}
_YEAR_ONE = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Entry:
    write: Write
    time: datetime
    status: str
    sequence: int
    answer: Response | None = None
    error: Json | None = None
    id: str = field(default_factory=new_guid)

    @property
    def key(self) -> str:
        return f"{timestamp(self.time)}-{self.sequence:012}"

    def render(self, delay: timedelta) -> Json:
        write, target = self.write, self.write.target
        ticks = (self.time - _YEAR_ONE) // timedelta(microseconds=1) * 10
        action = "Delete" if write.verb == "delete" else "Create or Update"
        of_request = self.status == "Started" or self.answer is not None
        entry = {
            "authorization": {"action": write.operation_name, "scope": target.as_logged},
            "caller": write.caller.upn or write.caller.object_id,
            "channels": "Operation",
            "claims": write.caller.claims,
            "correlationId": write.correlation_id,
            "description": "",
            "eventDataId": self.id,
            "eventName": _named("BeginRequest", "Begin request")
            if self.status == "Started"
            else _named("EndRequest", "End request"),
            "category": _named("Administrative"),
            "id": f"{target.as_logged}/events/{self.id}/ticks/{ticks}",
            "level": "Error" if self.status == "Failed" else "Informational",
            "resourceGroupName": target.group,
            "resourceProviderName": _named(NAMESPACE),
            "resourceId": target.as_logged,
            "resourceType": _named(target.type),
            # As recorded, only correlationId joins an asynchronous result to its request.
            "operationId": write.id if of_request else self.id,
            "operationName": _named(write.operation_name, f"{action} {target.title}"),
            "status": _named(self.status),
            "subStatus": _named(""),
            "eventTimestamp": timestamp(self.time),
            "submissionTimestamp": timestamp(self.time + delay),
            "subscriptionId": target.subscription,
            "tenantId": TENANT_ID,
        }
        if of_request:
            entry["httpRequest"] = write.http_request
        return entry | self._particulars()

    def _particulars(self) -> Json:
        if self.answer:
            status = HTTPStatus(self.answer.status)
            properties = {"statusCode": status.phrase, "serviceRequestId": self.write.id}
            properties |= logged("responseBody", self.answer.body, self.write.log_bodies)
            localized = f"{status.phrase} (HTTP Status Code: {status.value})"
            return {"subStatus": _named(status.phrase, localized), "properties": properties}
        if self.error:
            message = json.dumps({"status": self.status, "error": self.error})
            return {"properties": {"statusMessage": message}}
        if self.status == "Started" and self.write.verb == "write":
            return {"properties": logged("requestbody", self.write.body, self.write.log_bodies)}
        return {}


def _named(value: str, localized: str | None = None) -> Json:
    return {"value": value, "localizedValue": localized or value}


@dataclass(frozen=True)
class Filter:
    start: datetime
    end: datetime | None
    equal: dict[str, str]

    @classmethod
    def parse(cls, text: str) -> Self:
        clauses = {}
        for part in re.split(r"\s+and\s+", text.strip(), flags=re.IGNORECASE):
            if not (match := _CLAUSE.fullmatch(part)):
                raise _bad_filter(f"cannot read '{part}'")
            clauses[match[1].lower(), match[2].lower()] = match[3]
        start = clauses.pop(("eventtimestamp", "ge"), None)
        end = clauses.pop(("eventtimestamp", "le"), None)
        if start is None:
            raise _bad_filter("it needs eventTimestamp ge")
        if len(clauses) > 1 or any(op != "eq" or name not in _FIELDS for name, op in clauses):
            raise _bad_filter(f"besides the times it takes one eq, on one of {', '.join(_FIELDS)}")
        equal = {name: value.lower() for (name, _), value in clauses.items()}
        return cls(_moment(start), None if end is None else _moment(end), equal)

    def admits(self, entry: Entry) -> bool:
        return self.start <= entry.time <= (self.end or entry.time) and all(
            _FIELDS[name](entry.write).lower() == value for name, value in self.equal.items()
        )


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise _bad_filter(f"'{text}' is not a time") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _bad_filter(reason: str) -> ArmError:
    return ArmError(400, "BadRequest", f"The $filter is not valid: {reason}.")


class ActivityLog:
    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._by_group: defaultdict[str, list[Entry]] = defaultdict(list)
        self._final_answers: dict[
            str, Response
        ] = {}  # of synchronous writes, until they are logged

    def add_request(self, write: Write, answer: Response) -> None:
        self._add(Entry(write, write.started, "Started", len(self._entries)))
        if "azure-asyncoperation" in answer.headers:
            self._add(Entry(write, write.started, "Accepted", len(self._entries), answer))
        else:
            self._final_answers[write.id] = answer

    def add_result(self, result: Result) -> None:
        status, error = result.ending.status, result.ending.error
        answer = self._final_answers.pop(result.write.id, None)
        self._add(Entry(result.write, result.reported, status, len(self._entries), answer, error))

    def search(self, subscription: str, filter: Filter, newest: datetime) -> list[Entry]:
        oldest, group = newest - RETENTION, filter.equal.get("resourcegroupname")
        return [
            entry
            for entry in (self._by_group[group] if group else self._entries)
            if filter.admits(entry)
            and oldest <= entry.time <= newest
            and entry.write.target.subscription.lower() == subscription.lower()
        ]

    def _add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._by_group[entry.write.target.group.lower()].append(entry)
