"""ARM's REST API: from a request to the provider or the log, and back to an answer.

Nothing here is thread-safe or reads a clock.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TypeVar
from urllib.parse import quote, unquote, urlencode

from remediation.sandbox.arm import routes
from remediation.sandbox.arm.activity_log import ActivityLog, Entry, Filter
from remediation.sandbox.arm.callers import Caller
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.events import event_for
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.provider import Accepted, Provider
from remediation.sandbox.arm.resources import Resource, new_guid
from remediation.sandbox.arm.writes import Ending, Result, Write
from remediation.sandbox.loopback import Request, Response

T = TypeVar("T")

_RETRY_AFTER = {"retry-after": "1"}  # as recorded for NSGs and rules on API 2025-03-01


@dataclass(frozen=True)
class Context:
    """What is settled about a request before it is read."""

    now: datetime
    caller: Caller
    ending: Ending
    base_url: str
    page_size: int
    operation_time: timedelta
    event_lag: timedelta
    log_delay: timedelta


class Api:
    def __init__(self) -> None:
        self._provider = Provider()
        self._log = ActivityLog()
        self._unraised: list[Result] = []

    def advance(self, now: datetime) -> None:
        self._provider.end_due(now)
        for result in self._provider.take_results():
            self._log.add_result(result)
            self._unraised.append(result)
        self._unraised.sort(key=lambda result: result.reported)

    def take_event(self, now: datetime) -> Json | None:
        self.advance(now)
        if self._unraised and self._unraised[0].reported <= now:
            return event_for(self._unraised.pop(0))
        return None

    def next_due(self) -> datetime | None:
        moments = [*self._provider.due_times(), *(result.reported for result in self._unraised)]
        return min(moments, default=None)

    def answer(self, request: Request, context: Context) -> Response:
        """Raises ArmError for an answer that is an error."""
        self.advance(context.now)
        if "api-version" not in request.query:
            raise ArmError(400, "MissingApiVersionParameter", "The api-version is required.")
        match request.method, routes.route_for(unquote(request.path)):
            case "GET", ResourceId() as id:
                body = self._provider.get(id)
                return Response.json(200, body, {"etag": body["etag"]})
            case "PUT", ResourceId() as id:
                return self._write(self._provider.put, id, request, context)
            case "PATCH", ResourceId(child=None) as id:
                return self._write(self._provider.patch, id, request, context)
            case "DELETE", ResourceId() as id:
                return self._write(self._provider.delete, id, request, context)
            case "GET", routes.ResourceList(kind, subscription, group):
                found = self._provider.resources(kind, subscription, group)
                return _page(((r.id.key, r) for r in found), Resource.render, request, context)
            case "GET", routes.ChildList(parent):
                children = self._provider.get(parent)["properties"][parent.kind.children.segment]
                return Response.json(200, {"value": children})
            case "GET", routes.OperationStatus(operation):
                return _status(self._provider.ending(operation))
            case "GET", routes.OperationResult(operation):
                return _result(self._provider.ending(operation), request, context)
            case "GET", routes.LogSearch(subscription):
                return self._search_log(subscription, request, context)
        raise ArmError(405, "MethodNotAllowed", f"{request.method} is not supported here.")

    def _write(
        self,
        apply: Callable[[Write], Accepted | None],
        target: ResourceId,
        request: Request,
        context: Context,
    ) -> Response:
        write = Write(
            id=new_guid(),
            method=request.method,
            url=_url(context, request.path, request.query),
            target=target,
            headers=request.headers,
            body=request.body,
            caller=context.caller,
            correlation_id=request.headers.get("x-ms-correlation-request-id") or new_guid(),
            started=context.now,
            duration=context.operation_time,
            event_lag=context.event_lag,
            ending=context.ending,
        )
        if (accepted := apply(write)) is None:
            return Response(204)

        headers = {"x-ms-correlation-request-id": write.correlation_id}
        if accepted.location:
            path = quote(routes.operation_path(target.subscription, accepted.location, write.id))
            url = _url(context, path, {"api-version": request.query["api-version"]})
            headers["azure-asyncoperation"] = url
            if request.method == "DELETE":
                headers["location"] = url.replace("/operations/", "/operationResults/")
        if accepted.running:
            headers |= _RETRY_AFTER
        response = Response.json(accepted.status, accepted.body) if accepted.body else Response(202)
        response = replace(response, headers=response.headers | headers)
        self._log.add_request(write, response)
        return response

    def _search_log(self, subscription: str, request: Request, context: Context) -> Response:
        filter = Filter.parse(request.query.get("$filter", ""))
        selected = set(request.query.get("$select", "").lower().replace(",", " ").split())

        def render(entry: Entry) -> Json:
            fields = entry.render(context.log_delay).items()
            return {key: value for key, value in fields if not selected or key.lower() in selected}

        found = self._log.search(subscription, filter, context.now - context.log_delay)
        return _page(((e.key, e) for e in found), render, request, context, descending=True)


def _url(context: Context, path: str, query: dict[str, str]) -> str:
    return f"{context.base_url}{path}?{urlencode(query, safe='$', quote_via=quote)}"


def _page(
    keyed: Iterable[tuple[str, T]],
    render: Callable[[T], Json],
    request: Request,
    context: Context,
    *,
    descending: bool = False,
) -> Response:
    """The token is the last key served, so a write between two pages repeats and skips nothing."""
    items = sorted(keyed, key=lambda item: item[0], reverse=descending)
    if token := request.query.get("$skiptoken"):
        items = [item for item in items if (item[0] < token if descending else item[0] > token)]
    page = items[: context.page_size]
    body: Json = {"value": [render(item) for _, item in page]}
    if len(items) > len(page):
        body["nextLink"] = _url(context, request.path, request.query | {"$skiptoken": page[-1][0]})
    return Response.json(200, body)


def _status(ending: Ending | None) -> Response:
    if ending is None:
        return Response.json(200, {"status": "InProgress"}, _RETRY_AFTER)
    error = {"error": ending.error} if ending.error else {}
    return Response.json(200, {"status": ending.status, **error})


def _result(ending: Ending | None, request: Request, context: Context) -> Response:
    if ending and ending.error:
        return Response.json(409, {"error": ending.error})
    url = _url(context, request.path, request.query)
    headers = {
        "location": url,
        "azure-asyncoperation": url.replace("/operationResults/", "/operations/"),
    }
    return Response(204, b"", headers) if ending else Response(202, b"", headers | _RETRY_AFTER)
