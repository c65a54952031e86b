"""Reading and writing resources, as the raw JSON that ARM sends.

The SDK's models are bypassed: they cost ten times the parse, and a PUT must
carry exactly what was read. Its retries are off, since a retry here would resend a stale body.
"""

import json
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

from azure.core.credentials import TokenCredential
from azure.core.pipeline.policies import SansIOHTTPPolicy
from azure.core.rest import HttpRequest, HttpResponse

from remediation.arm.setbacks import ArmError, retry_after, sort_error, sorted_errors
from remediation.clock import Clock
from remediation.decision.snapshots import Look
from remediation.decision.state import Remedy, Setback
from remediation.decision.writes import Write
from remediation.errors import BadInputError
from remediation.formats.events import read_event
from remediation.kinds.kind import Json, Kind
from remediation.kinds.resource_id import ResourceId

if TYPE_CHECKING:
    from azure.mgmt.monitor import MonitorManagementClient
    from azure.mgmt.network import NetworkManagementClient

# The SDK logs every request at INFO, which the Functions host would collect.
_HTTP_LOG = logging.getLogger("remediation.arm.http")
_HTTP_LOG.setLevel(logging.WARNING)
# A PUT on an older version can erase settings that it does not know, so this follows the SDK's.
API_VERSION = "2026-05-01"
_NOT_FOUND = ("ResourceNotFound", "ResourceGroupNotFound", "NotFound")


@dataclass(frozen=True)
class Progress:
    done: bool
    setback: Setback | None = None
    retry_after: float = 0


class Arm:
    """Every method raises `ArmError`."""

    def __init__(
        self, endpoint: str, credential: Callable[[], TokenCredential], clock: Clock, **options: Any
    ) -> None:
        self._endpoint = endpoint.rstrip("/")
        self._credential = credential
        self._clock = clock
        self._options = options
        self._network = cache(self._new_network_client)
        self._monitor = cache(self._new_monitor_client)

    def look(self, resource: ResourceId) -> Look:
        at = self._clock.now()
        try:
            with sorted_errors():
                chunks = self._operations(resource).get(
                    resource.group, resource.name, stream=True, api_version=API_VERSION
                )
                return Look(resource, at, _parse(b"".join(chunks)))
        except ArmError as error:
            # Any other 404, such as that of a subscription out of sight, proves no deletion.
            if error.status == 404 and error.setback.code in _NOT_FOUND:
                return Look(resource, at, None)
            raise

    def look_at_all(
        self, kind: Kind, subscription: str, group: str | None = None
    ) -> Iterator[Look]:
        at = self._clock.now()
        scope = f"/subscriptions/{subscription}" + (f"/resourceGroups/{group}" if group else "")
        url = f"{self._endpoint}{quote(scope)}/providers/{kind.arm_type}?api-version={API_VERSION}"
        while url:
            page = _parse(self._get(subscription, url).content)
            for body in page.get("value") or ():
                yield Look(ResourceId.parse(body["id"]), at, body)
            url = page.get("nextLink") or ""

    def put(self, resource: ResourceId, body: Json, *, etag: str, correlation: str) -> str | None:
        """Begin a conditional write. Returns the URL of its operation, if it has one."""
        answers: list[Any] = []
        with sorted_errors():
            self._operations(resource).begin_create_or_update(
                resource.group,
                resource.name,
                json.dumps(body).encode(),
                headers={"If-Match": etag, "x-ms-correlation-request-id": correlation},
                api_version=API_VERSION,
                polling=False,
                raw_response_hook=lambda answer: answers.append(answer.http_response.headers),
            )
        url: str | None = answers[-1].get("Azure-AsyncOperation")
        return url

    def poll(self, resource: ResourceId, operation: str) -> Progress:
        answer = self._get(resource.subscription, operation)
        body, wait = _parse(answer.content), retry_after(answer.headers.get("Retry-After"))
        match body.get("status"):
            case "Succeeded":
                return Progress(done=True)
            case "Failed" | "Canceled" as status:
                error = {"code": status, "details": [body.get("error")]}
                return Progress(done=True, setback=sort_error(error, answer.status_code, wait))
        return Progress(done=False, retry_after=wait)

    def logged_writes(self, subscription: str, group: str, since: datetime) -> list[Write]:
        """From the Activity Log, by group: a filter on the resource would miss its children."""
        query = (
            f"eventTimestamp ge '{since:%Y-%m-%dT%H:%M:%SZ}' and "
            f"eventTimestamp le '{self._clock.now():%Y-%m-%dT%H:%M:%S.%fZ}' and "
            f"resourceGroupName eq '{group}'"
        )
        writes = []
        with sorted_errors():
            for entry in self._monitor(subscription.lower()).activity_logs.list(filter=query):
                try:
                    write = read_event(entry.serialize(keep_readonly=True))
                except BadInputError:  # the log also has alerts and health notices, of other shapes
                    continue
                if write:
                    writes.append(write)
        return writes

    def _get(self, subscription: str, url: str) -> HttpResponse:
        """For a link that ARM gave. The token goes with it, so it goes to ARM whatever it says."""
        here = urlsplit(self._endpoint)
        url = urlsplit(url)._replace(scheme=here.scheme, netloc=here.netloc).geturl()
        with sorted_errors():
            answer = self._network(subscription.lower()).send_request(HttpRequest("GET", url))
            answer.raise_for_status()
        return answer

    def _operations(self, resource: ResourceId) -> Any:
        return getattr(self._network(resource.subscription.lower()), resource.kind.sdk_group)

    # Each package takes most of a second to import, which the Event Grid trigger must not pay.

    def _new_network_client(self, subscription: str) -> "NetworkManagementClient":
        from azure.mgmt.network import NetworkManagementClient

        return NetworkManagementClient(subscription_id=subscription, **self._client_options())

    def _new_monitor_client(self, subscription: str) -> "MonitorManagementClient":
        from azure.mgmt.monitor import MonitorManagementClient

        return MonitorManagementClient(subscription_id=subscription, **self._client_options())

    def _client_options(self) -> dict[str, Any]:
        sign_in: dict[str, Any]
        if self._endpoint.lower().startswith("http:"):  # loopback: no credential is looked for
            sign_in = {"credential": object(), "authentication_policy": SansIOHTTPPolicy()}
        else:
            scopes = [f"{self._endpoint}/.default"]
            sign_in = {"credential": self._credential(), "credential_scopes": scopes}
        return {
            "base_url": self._endpoint,
            "retry_total": 0,
            "logger": _HTTP_LOG,
            # Together well under the lease, which is renewed before each call.
            "connection_timeout": 10,
            "read_timeout": 30,
            **sign_in,
            **self._options,
        }


def _parse(content: bytes) -> Json:
    try:
        body = json.loads(content)
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise ArmError(Setback(Remedy.RETRY, "BadAnswer", "Azure's answer was not a JSON object."))
    return body
