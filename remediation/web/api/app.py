"""The routes under /api/v1/, for callers with a token: who is let in, and for how long.

openapi.yaml describes them.
"""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache, partial
from importlib.resources import files

import azure.functions as func
import yaml

from remediation.errors import BadInputError
from remediation.kinds.kind import Json
from remediation.services import Services
from remediation.web.api import replays
from remediation.web.api import routes as api_routes
from remediation.web.api.paths import Route
from remediation.web.api.replays import is_applied, json_answer
from remediation.web.sign_in import AccessError, NotSignedInError, Role, admit
from remediation.words import quoted

# Azure cuts a request off at 230 s, and a cold start may have taken 30 of them.
LONGEST_ANSWER = 195
_STILL_AT_WORK = (
    "no result came in time, and the work may still be going on; "
    "see /api/v1/status before you try again"
)


@cache
def description() -> Json:
    document: Json = yaml.safe_load(files(__package__).joinpath("openapi.yaml").read_bytes())
    return document


# By the route's name. The last argument is the caller's name.
_SERVED_BY: dict[str, Callable[[Services, func.HttpRequest, str], func.HttpResponse | Json]] = {
    "api_status": api_routes.status,
    "api_resource": api_routes.resource,
    "api_history": api_routes.history,
    "api_pause": api_routes.pause,
    "api_resume": api_routes.resume,
    "api_restore": api_routes.restore,
    "api_accept": api_routes.accept,
    "api_replay": replays.start,
    "api_replay_status": api_routes.replay_status,
    "api_description": lambda *_: description(),
}


def serve(
    route: Route,
    connect: Callable[[], Services],
    environ: Mapping[str, str],
    request: func.HttpRequest,
) -> func.HttpResponse:
    answer = _answer(route, connect, environ, request)
    answer.headers["Cache-Control"] = "no-store"
    answer.headers["X-Content-Type-Options"] = "nosniff"
    return answer


def _answer(
    route: Route,
    connect: Callable[[], Services],
    environ: Mapping[str, str],
    request: func.HttpRequest,
) -> func.HttpResponse:
    try:
        by = _let_in(request, environ)
    except AccessError as error:
        challenge = {"WWW-Authenticate": "Bearer"} if error.status == 401 else None
        return json_answer(error.status, {"error": str(error)}, challenge)
    return _in_time(partial(replays.answer, partial(_serve, route, by), connect, request))


def _let_in(request: func.HttpRequest, environ: Mapping[str, str]) -> str:
    """The caller's name. A reader sees and previews."""
    try:
        acts = is_applied(request)
    except BadInputError:  # it is said once the caller is known, and nothing is done
        acts = False
    identity = admit(request, environ, Role.OPERATOR if acts else Role.READER)
    # Another site's page can make a browser send its cookie, but not this header.
    has_token = request.headers.get("authorization", "").lower().startswith("bearer ")
    if request.method == "POST" and not has_token:
        raise NotSignedInError("a POST needs a bearer token; a browser's sign-in does not count")
    return identity.name


def _serve(
    route: Route, by: str, services: Services, request: func.HttpRequest
) -> func.HttpResponse:
    # A misspelt `apply` must not turn an order into a preview that looks like success.
    if unknown := sorted(request.params.keys() - route.parameters):
        known = " and ".join(route.parameters) or "none"
        raise BadInputError(f"there is no parameter {quoted(unknown[0])}; it takes {known}")
    answer = _SERVED_BY[route.name](services, request, by)
    return json_answer(200, answer) if isinstance(answer, dict) else answer


def _in_time(work: Callable[[], func.HttpResponse]) -> func.HttpResponse:
    """Work that overruns is left to end. Should the instance end first, the sweep takes it up."""
    pool = ThreadPoolExecutor(1, "api")
    running = pool.submit(copy_context().run, work)
    pool.shutdown(wait=False)
    try:
        return running.result(LONGEST_ANSWER)
    except TimeoutError:
        return json_answer(504, {"error": _STILL_AT_WORK})
