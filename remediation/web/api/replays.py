"""The replay handlers, which serve callers with a token and callers with a function key."""

from collections.abc import Iterable
from typing import Literal

from remediation.azure.events import read_events
from remediation.errors import BadInputError, TooLargeError
from remediation.kinds.kind import Json
from remediation.model.orders import Order
from remediation.model.plan import Result
from remediation.model.queued_orders import Command, QueuedOrder
from remediation.model.resource_id import ResourceId
from remediation.operations.bulk import queue
from remediation.operations.replay import ReplayBatch, preview_replay, queue_replay
from remediation.operations.responses import ReplayResponse, result_response
from remediation.services import Services
from remediation.times import parse_since
from remediation.web.api.bodies import ReplayBody, ReplayDeadLetters, ReplayResource, ReplaySince
from remediation.web.api.routes import Call
from remediation.web.errors import NotFoundError
from remediation.web.sign_in import check_order
from remediation.words import quoted

MAX_RESOURCES = 1000  # so that an answer comes within the 230 s that Azure allows


class ReplayRunning(ReplayResponse):
    """The work is queued or under way. The results are those so far."""

    id: str
    status: Literal["running"]


class ReplayDone(ReplayResponse):
    id: str
    status: Literal["done"]


def start(call: Call, body: ReplayBody) -> ReplayResponse | ReplayRunning:
    """Judges past events again, against today's baseline. It never takes rules."""
    try:
        batch = _batch(call.services, body)
    except BadInputError as error:
        raise type(error)(f"the body: {error}") from None
    if not call.apply:
        return ReplayResponse(**_fields(preview_replay(call.services, batch), batch))
    check_order(call.services, call.who, batch.writes)
    replay = queue_replay(call.services, batch, Order(call.by, call.reason), call.who)
    return ReplayRunning(id=replay.id, status="running", **_fields([], replay))


def follow(call: Call) -> ReplayDone | ReplayRunning:
    """Shows the progress of a replay."""
    id_ = call.request.route_params.get("id", "")
    replay = call.services.store.orders.read(id_)
    if replay is None or replay.command is not Command.REPLAY:
        raise NotFoundError(f"there is no replay {quoted(id_)}")
    status = queue.status_of(call.services, replay)
    ended = sorted((it for it in status.reports if it.is_finished), key=lambda it: it.resource)
    fields = _fields((it.result for it in ended if it.result), replay)
    if status.is_finished:
        return ReplayDone(id=id_, status="done", **fields)
    return ReplayRunning(id=id_, status="running", **fields)


def _fields(results: Iterable[Result], source: ReplayBatch | QueuedOrder) -> Json:
    listed = list(map(result_response, results))
    return {"results": listed, "ignored": source.ignored, "problems": source.problems}


def _batch(services: Services, body: ReplayBody) -> ReplayBatch:
    batch = ReplayBatch()
    match body.root:
        case ReplayResource(resource=id_):
            batch.add_resource(services, ResourceId.parse(id_, parent_too=True))
        case ReplaySince(since=since, scope=scope):
            batch.add_activity_log(services, parse_since(since, services.clock.now()), scope or "")
        case ReplayDeadLetters():
            batch.add_dead_letters(services)
        case documents:
            batch.add_events(services, read_events(list(documents)))
    if len(batch.writes) > MAX_RESOURCES:
        raise TooLargeError(
            f"it is about {len(batch.writes):,} resources, and the limit is {MAX_RESOURCES:,}; "
            "split it, or use the command"
        )
    return batch
