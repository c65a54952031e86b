"""Serves an API request: admits the caller, parses the input, runs the handler and answers."""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from urllib.parse import urlsplit

import azure.functions as func

from remediation.errors import BadInputError, RulekeeperError, UnconfirmedError
from remediation.kinds.kind import Json
from remediation.model.identity import Identity, Role
from remediation.operations.bulk.responses import OrderRunning
from remediation.operations.responses import Response
from remediation.services import Services
from remediation.web.api import imports, openapi, policy, replays, routes
from remediation.web.api.paths import Route
from remediation.web.errors import TooSlowError, load_services, status_and_title
from remediation.web.sign_in import FUNCTION_KEY, NotSignedInError, admit, check_order
from remediation.words import quoted

# Azure cuts a request off at 230 s, and a cold start may have taken 30 of them.
MAX_SECONDS = 195


class OpenApiDocument(Response, extra="allow"):
    """An OpenAPI 3.1 document."""


@cache
def description() -> Json:
    return openapi.document(_HANDLERS)


def _describe(call: routes.Call) -> OpenApiDocument:
    """Returns the OpenAPI 3.1 document of this API."""
    return OpenApiDocument(**description())


_HANDLERS: dict[str, openapi.Handler] = {
    "GET status": routes.status,
    "GET incidents": routes.incidents,
    "GET resource": routes.resource,
    "GET history": routes.history,
    "POST pause": routes.pause,
    "POST resume": routes.resume,
    "POST restore": routes.restore,
    "POST accept": routes.accept,
    "POST import": imports.import_file,
    "POST undo": routes.undo,
    "POST pin": routes.pin,
    "POST unpin": routes.unpin,
    "GET orders/{id}": routes.order,
    "POST replay": replays.start,
    "GET replay/{id}": replays.follow,
    "GET openapi.json": _describe,
    "GET policy": policy.read,
    "POST policy": policy.store,
    "GET writers": policy.writers,
}


def serve(
    route: Route,
    connect: Callable[[], Services],
    environ: Mapping[str, str],
    request: func.HttpRequest,
) -> func.HttpResponse:
    status, headers = 200, {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    apply = request.params.get("apply", "").lower() == "true"

    def handle(who: Identity) -> Response:
        return _handle(route, routes.Call(load_services(connect), request, who, apply))

    try:
        if route.by_key:  # the host has checked it
            answer = handle(FUNCTION_KEY)
        else:
            who = admit(request, environ)
            _require_token(request)
            answer = _with_timeout(lambda: handle(who))
    except RulekeeperError as error:
        (status, _), text = status_and_title(error), str(error)
        if isinstance(error, UnconfirmedError) and error.option in route.parameters:
            text = f"{error.lead}, add &{error.option}={json.dumps(error.value)} to the URL"
        elif isinstance(error, UnconfirmedError):
            text = f'{error.lead}, add "{error.option}": {json.dumps(error.value)} to the body'
        if status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        answer = openapi.ErrorResponse(error=text)

    if isinstance(answer, replays.ReplayRunning | OrderRunning):
        url = urlsplit(request.url)  # its query is left out, since it may hold the key
        path = url.path
        if route.method == "POST":
            folder = "orders" if isinstance(answer, OrderRunning) else "replay"
            path = f"{path.rstrip('/').rpartition('/')[0]}/{folder}/{answer.id}"
        status = 202
        headers |= {"Location": f"{url.scheme}://{url.netloc}{path}", "Retry-After": "2"}
    body = json.dumps(answer.to_json())
    return func.HttpResponse(body, status_code=status, headers=headers, mimetype="application/json")


def _require_token(request: func.HttpRequest) -> None:
    """Another site's page can make a browser send its cookie, but not this header."""
    has_token = request.headers.get("authorization", "").lower().startswith("bearer ")
    if request.method == "POST" and not has_token:
        raise NotSignedInError("a POST needs a bearer token; a browser's sign-in does not count")


def _handle(route: Route, call: routes.Call) -> Response:
    # A misspelt `apply` must not turn an order into a preview that looks like success.
    if not route.by_key and (unknown := sorted(call.request.params.keys() - route.parameters)):
        known = " and ".join(route.parameters) or "none"
        raise BadInputError(f"there is no parameter {quoted(unknown[0])}; it takes {known}")
    handler = _HANDLERS[f"{route.method} {route.path}"]
    if route.method == "GET":
        return handler(call)
    call.flag("apply")  # refuses what is neither true nor false
    try:
        body = handler.__annotations__["body"].parse(call.request.get_body())
    except BadInputError as error:
        raise type(error)(f"the body: {error}") from None
    if call.apply and route.for_administrator:
        call.who.check_role(Role.ADMINISTRATOR)
    elif call.apply:
        check_order(call.services, call.who, body.targets())
    return handler(call, body)


def _with_timeout(work: Callable[[], Response]) -> Response:
    """Work that overruns goes on. If the instance ends before it does, the sweep takes it up."""
    pool = ThreadPoolExecutor(1, "api")
    running = pool.submit(copy_context().run, work)
    pool.shutdown(wait=False)
    try:
        return running.result(MAX_SECONDS)
    except TimeoutError:
        raise TooSlowError(
            "no result came in time, and the work may still be going on; "
            "see /api/v1/status before you try again"
        ) from None
