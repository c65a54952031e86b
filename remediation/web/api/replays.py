"""POST /api/replay and its status route. The body says where to look, and never supplies rules."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import azure.functions as func

from remediation.azure.events import read_events
from remediation.documents import parse_documents
from remediation.errors import (
    BadInputError,
    RefusedError,
    RulekeeperError,
    TooLargeError,
    UnconfirmedError,
)
from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.operations.replay import ReplayBatch, preview_replay, queue_replay, report
from remediation.services import Services
from remediation.times import parse_since
from remediation.words import LONGEST_REASON, clip, printable, quoted

MAX_BYTES = 16 * 2**20
MAX_RESOURCES = 1000  # so that an answer comes within the 230 s that Azure allows
_REQUESTS = ("resource", "since", "dead_letters")

Route = Callable[[Services, func.HttpRequest], func.HttpResponse]


def answer(
    route: Route, connect: Callable[[], Services], request: func.HttpRequest
) -> func.HttpResponse:
    """Bad input or a refusal is a 4xx. Trouble with the app's own settings or storage is a 503."""
    try:
        services = connect()
        try:
            return route(services, request)
        except BadInputError as error:
            status = 413 if isinstance(error, TooLargeError) else 400
            return json_answer(status, {"error": str(error)})
        except UnconfirmedError as error:
            field = f'"{error.option}": {json.dumps(error.value)}'
            return json_answer(409, {"error": f"{error.lead}, add {field} to the body"})
        except RefusedError as error:
            return json_answer(409, {"error": str(error)})
    except RulekeeperError as error:
        return json_answer(503, {"error": str(error)})


def is_applied(request: func.HttpRequest) -> bool:
    apply: str = request.params.get("apply", "false").lower()
    if apply not in ("true", "false"):
        raise BadInputError(f"apply is {quoted(apply)}, not true or false")
    return apply == "true"


def start(
    services: Services, request: func.HttpRequest, by: str = "the HTTP API"
) -> func.HttpResponse:
    apply = is_applied(request)
    try:
        batch = _batch(services, request.get_body())
    except BadInputError as error:
        raise type(error)(f"the body: {error}") from None

    if not apply:
        return json_answer(200, report(preview_replay(services, batch), batch))
    reason = clip(printable(request.params.get("reason", "")), LONGEST_REASON)
    replay = queue_replay(services, batch, by, reason)
    url = urlsplit(request.url)  # without its query, which may hold the key
    location = f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/{replay.id}"
    body = {"id": replay.id, "status": "running", **report([], replay)}
    return json_answer(202, body, {"Location": location, "Retry-After": "2"})


def follow(services: Services, request: func.HttpRequest) -> func.HttpResponse:
    replays, id_ = services.store.replays, request.route_params.get("id", "")
    if (replay := replays.read(id_)) is None:
        return json_answer(404, {"error": f"there is no replay {quoted(id_)}"})
    results = replays.results(id_)
    if len(results) == len(replay.resources):
        return json_answer(200, {"id": id_, "status": "done", **report(results, replay)})
    body = {"id": id_, "status": "running", **report(results, replay)}
    return json_answer(202, body, {"Location": request.url.partition("?")[0], "Retry-After": "2"})


def _batch(services: Services, body: bytes) -> ReplayBatch:
    if len(body) > MAX_BYTES:
        raise TooLargeError(f"it is larger than the limit of {MAX_BYTES // 2**20} MB; split it")
    documents: list[Any] = parse_documents(body)
    match documents:
        case [dict() as asked] if asked.keys() & _REQUESTS or not asked:
            batch = _asked_for(services, asked)
        case _:
            batch = ReplayBatch().add_events(services, read_events(documents))
    if len(batch.writes) > MAX_RESOURCES:
        raise TooLargeError(
            f"it is about {len(batch.writes):,} resources, and the limit is {MAX_RESOURCES:,}; "
            "split it, or use the command"
        )
    return batch


def _asked_for(services: Services, asked: Json) -> ReplayBatch:
    match list(asked.items()):
        case [("resource", str() as id_)]:
            return ReplayBatch().add_resource(services, ResourceId.parse(id_, parent_too=True))
        case [("since", str() as since)]:
            return ReplayBatch().add_activity_log(
                services, parse_since(since, services.clock.now())
            )
        case [("dead_letters", True)]:
            return ReplayBatch().add_dead_letters(services)
    raise BadInputError(
        'give events, or exactly one of {"resource": ID}, {"since": T} and {"dead_letters": true}'
    )


def json_answer(
    status: int, body: Json, headers: dict[str, str] | None = None
) -> func.HttpResponse:
    return func.HttpResponse(
        json.dumps(body), status_code=status, headers=headers, mimetype="application/json"
    )
