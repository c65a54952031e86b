"""Reading and writing resources, as the raw JSON that ARM sends.

The network SDK's models would cost ten times the parse, and a PUT must carry exactly what was read.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from urllib.parse import quote

from azure.core.credentials import TokenCredential
from azure.core.exceptions import HttpResponseError
from azure.core.rest import HttpRequest, HttpResponse

from remediation.azure.activity_log import ActivityLog, SharedLog
from remediation.azure.clients import Clients
from remediation.azure.errors import (
    ArmError,
    bad_answer,
    classified_errors,
    classify_error,
    retry_after,
)
from remediation.azure.throttling import Throttle
from remediation.clock import Clock
from remediation.kinds.kind import Json, Kind
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.state import ArmFailure

# A PUT on an older version can erase settings that it does not know, so a test holds this to
# that of the network SDK.
API_VERSION = "2026-05-01"
RESOURCES_API_VERSION = "2022-09-01"
_NOT_FOUND = ("ResourceNotFound", "ResourceGroupNotFound", "NotFound", "ParentResourceNotFound")

_WORTH_A_LIST = 3

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    done: bool
    failure: ArmFailure | None = None
    retry_after: float = 0


class Arm:
    """Every method raises `ArmError`."""

    def __init__(
        self,
        endpoint: str,
        credential: Callable[[], TokenCredential],
        clock: Clock,
        api_version: str | None = None,
        **options: Any,
    ) -> None:
        self.api_version = api_version or API_VERSION
        """Of the network provider."""
        self._endpoint = endpoint.rstrip("/")
        self._clock = clock
        self._throttle = Throttle(clock)
        self._clients = Clients(self._endpoint, credential, self._throttle, options)
        self.activity_log = ActivityLog(self._clients, clock)
        self.shared_log = SharedLog(self.activity_log.read, clock)

    def observe(self, resource: ResourceId) -> Observation:
        self._throttle.wait(resource.text)
        return Observation(resource, self._clock.now(), self.read(resource.path))

    def observe_all(
        self, kind: Kind, scope: str, wanted: Callable[[Json], bool] = lambda body: True
    ) -> Iterator[Observation]:
        """All in a subscription or group. `wanted` is asked of each, or else of its parent."""
        at = self._clock.now()
        for body in filter(wanted, self.read_all(f"{scope}/providers/{kind.root_type}")):
            found = ResourceId.parse(body["id"], parent_too=True)
            yield from (
                self._children(found, body, at)
                if found.is_parent
                else [Observation(found, at, body)]
            )

    def observe_children(self, parent: ResourceId) -> list[Observation] | None:
        """None if the parent is gone."""
        at, body = self._clock.now(), self.read(parent.text)
        return None if body is None else self._children(parent, body, at)

    def managed_groups(self, subscription: str) -> dict[str, str]:
        """The `managedBy` of each resource group that has one, by the group's lower-case id."""
        groups = self.read_all(
            f"/subscriptions/{subscription}/resourcegroups", RESOURCES_API_VERSION
        )
        return {each["id"].lower(): each["managedBy"] for each in groups if each.get("managedBy")}

    def read(self, id_: str, version: str = "") -> Json | None:
        """Any resource, or None if it is gone. `version` is that of its provider's API."""
        return _unless_gone(lambda: _parse(self._send("GET", self._url(id_, version)).content))

    def absent(self, ids: Iterable[str]) -> set[str]:
        """Those that are gone for certain. One that can't be read may only be out of sight.

        One list shows many of a resource group to be there, and only the rest are read by name.
        """
        unseen = {id_.lower() for id_ in ids}
        for path, number in Counter(id_.rpartition("/")[0] for id_ in unseen).items():
            with suppress(ArmError):
                listed = self.read_all(path) if number >= _WORTH_A_LIST else ()
                unseen -= {str(each.get("id")).lower() for each in listed}
        gone = set()
        for id_ in unseen:
            with suppress(ArmError):
                if self.read(id_) is None:
                    gone.add(id_)
        return gone

    def read_all(self, path: str, version: str = "", where: str = "") -> Iterator[Json]:
        """Every page of a list. `where` is its $filter."""
        url = self._url(path, version)
        url += f"&$filter={quote(where)}" if where else ""
        while url:
            page = _parse(self._send("GET", url).content)
            yield from page.get("value") or ()
            url = page.get("nextLink") or ""

    def put(
        self, resource: ResourceId, body: Json, *, etag: str | None, correlation: str
    ) -> str | None:
        """Begin a write, if the etag is this one or, given none, if the resource is absent.

        Returns the URL of its operation, if it has one.
        """
        condition = {"If-Match": etag} if etag else {"If-None-Match": "*"}
        headers = {**condition, "x-ms-correlation-request-id": correlation}
        return self.send("PUT", resource.path, body, headers)

    def send(
        self, method: str, id_: str, body: Json | None, headers: Mapping[str, str]
    ) -> str | None:
        """Begin any write of a network resource, with no condition but those in `headers`."""
        answer = self._send(method, self._url(id_), body, **headers)
        return answer.headers.get("Azure-AsyncOperation")

    def poll(self, operation: str) -> Progress:
        answer = self._send("GET", operation)
        body, wait = _parse(answer.content), retry_after(answer.headers.get("Retry-After"))
        match body.get("status"):
            case "Succeeded":
                return Progress(done=True)
            case "Failed" | "Canceled" as status:
                error = {"code": status, "details": [body.get("error")]}
                return Progress(done=True, failure=classify_error(error, answer.status_code, wait))
        return Progress(done=False, retry_after=wait)

    def _children(self, parent: ResourceId, body: Json, at: datetime) -> list[Observation]:
        kind = parent.kind
        if kind.in_parents_body:
            children = body.get("properties", {}).get(kind.segment) or []
        else:
            children = _unless_gone(lambda: list(self.read_all(f"{parent}/{kind.segment}"))) or []
        return [Observation(ResourceId.parse(child["id"]), at, child) for child in children]

    def _url(self, path: str, version: str = "") -> str:
        return f"{self._endpoint}{quote(path)}?api-version={version or self.api_version}"

    def _send(
        self, method: str, url: str, body: Json | None = None, **headers: str
    ) -> HttpResponse:
        request = HttpRequest(
            method, url, json=body, headers={"Accept": "application/json", **headers}
        )
        with classified_errors():
            answer: HttpResponse = self._clients.arm().send_request(request)
            if answer.status_code >= 300:
                raise HttpResponseError(response=answer)
        return answer


def _unless_gone(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except ArmError as error:
        # Any other 404, such as that of a subscription out of sight, proves no deletion.
        if error.status == 404 and error.failure.code in _NOT_FOUND:
            return None
        raise


def _parse(content: bytes) -> Json:
    try:
        body = json.loads(content)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise bad_answer("a JSON object")
    return body
