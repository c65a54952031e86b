"""The status and order handlers. Their annotations and docstrings go into the OpenAPI document."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

import azure.functions as func
from pydantic import Field

from remediation.errors import BadInputError
from remediation.model.identity import Identity
from remediation.model.queued_orders import Command
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.operations import approve, pins, remote, responses
from remediation.operations import incidents as incident_records
from remediation.operations import pause as pauses
from remediation.operations import undo as undoing
from remediation.operations.audit import Audit
from remediation.operations.audit_formats import HistoryResponse, history_response
from remediation.operations.bulk import queue
from remediation.operations.bulk.plan import plan
from remediation.operations.bulk.previews import Proposal
from remediation.operations.bulk.responses import (
    BulkPreviewResponse,
    OrderDone,
    OrderRunning,
    order_response,
    preview_response,
)
from remediation.operations.bulk.selection import select
from remediation.operations.responses import OmitEmpty, Response, result_response
from remediation.operations.status import indexed_status
from remediation.reconciler.runner import IN_REQUEST
from remediation.services import Services
from remediation.times import parse_duration, parse_since
from remediation.web.api.bodies import (
    AcceptBody,
    PauseBody,
    PinBody,
    RestoreBody,
    ResumeBody,
    TargetsBody,
    UndoBody,
    UnpinBody,
)
from remediation.web.api.paths import LARGEST_LIMIT
from remediation.web.errors import NotFoundError
from remediation.words import LONGEST_REASON, clip, printable, quoted

Applied = Annotated[bool, Field(description="It is false for a preview.")]
OnMany = BulkPreviewResponse | OrderRunning | OrderDone


@dataclass(frozen=True)
class Call:
    services: Services
    request: func.HttpRequest
    who: Identity
    apply: bool

    @property
    def by(self) -> str:
        return self.who.name

    @property
    def reason(self) -> str:
        """For an order whose body is a file."""
        return clip(printable(self.request.params.get("reason", "")), LONGEST_REASON)

    def flag(self, name: str) -> bool:
        if (text := self.request.params.get(name, "false").lower()) not in ("true", "false"):
            raise BadInputError(f"{name} is {quoted(text)}, not true or false")
        return bool(text == "true")

    @property
    def limit(self) -> int | None:
        text = self.request.params.get("limit")
        return _number("limit", text, 1, LARGEST_LIMIT) if text else None

    @property
    def after(self) -> str:
        return str(self.request.params.get("after", ""))

    @property
    def resource(self) -> ResourceId:
        if not (text := self.request.params.get("id")):
            raise BadInputError("give the resource's id, as ?id=/subscriptions/…")
        return ResourceId.parse(text)


def _number(name: str, text: str, least: int, most: int) -> int:
    if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
        raise BadInputError(f"{name} is {quoted(text)}, not a number from {least} to {most:,}")
    return int(text)


class ResourceAnswer(Response):
    results: list[responses.ResourceStatusResponse]


class PauseAnswer(responses.PausedResponse):
    applied: Applied


class ResumeAnswer(responses.ResumedResponse):
    applied: Applied
    plan: OmitEmpty[str] = Field("", description="In a preview, it names the scope's pauses.")


class RestoreAnswer(Response):
    applied: Applied
    results: list[responses.ResultResponse]


class AcceptAnswer(Response):
    applied: Applied
    results: list[responses.RevisionResponse]


class UndoAnswer(Response):
    applied: Applied
    results: list[responses.UndoResponse]


class PinAnswer(Response):
    applied: Applied
    results: list[responses.PinningResponse]


def status(call: Call) -> responses.StatusResponse:
    """Shows what is protected and what needs a person. Each resource is as last observed.

    With `limit`, `results`, `pins` and `not_in_code` are those of one page of resources.
    """
    return responses.status_response(indexed_status(call.services, call.after, call.limit))


def incidents(call: Call) -> incident_records.IncidentsResponse:
    """Lists the open incidents, worst first. With `since`, also those from then that have ended.

    With `incident`, it gives that one whole, open or not.
    """
    services, params = call.services, call.request.params
    if id_ := params.get("incident"):
        try:
            found = incident_records.incident(services, id_)
        except BadInputError as error:
            raise NotFoundError(str(error)) from None
        return incident_records.response([found], is_whole=True)
    since = parse_since(params["since"], services.clock.now()) if params.get("since") else None
    ids = incident_records.indexed_ids(services, since)
    start = _number("after", call.after, 0, 10**9) if call.after else 0
    end = start + (call.limit or len(ids))
    page = incident_records.page_of(services, ids[start:end], since)
    return incident_records.response(page, is_whole=False, next_=str(end) if ids[end:] else None)


def resource(call: Call) -> ResourceAnswer:
    """Reads one resource from Azure, and shows its status. Nothing is stored."""
    if (found := remote.status_now(call.services, call.resource)) is None:
        raise NotFoundError(f"{call.resource.label} is not protected")
    return ResourceAnswer(results=[responses.resource_status_response(found)])


def history(call: Call) -> HistoryResponse:
    """Shows who changed what, who answered and why, and when unapproved access was open.

    A scope of over 100 resources comes in parts. Ask for each up to `parts`, with the same `until`.
    """
    query = call.request.params
    if not query.get("id"):
        raise BadInputError("give the id of a resource or a scope, as ?id=/subscriptions/…")
    scope = parse_scope(query["id"])
    if not re.fullmatch("[0-9]{1,9}", number := query.get("part", "1")):
        raise BadInputError(f"part is {quoted(number)}, not a number")
    audit = Audit.of(call.services, scope, query.get("since"), query.get("until"))
    answer = history_response(audit, audit.part(int(number)).sections())
    return answer.model_copy(update={"parts": audit.parts})


def pause(call: Call, body: PauseBody) -> PauseAnswer:
    """Stops restores and cards for a time."""
    scope, length = parse_scope(body.scope), parse_duration(body.length)
    run = pauses.pause if call.apply else pauses.preview_pause
    made, covers = run(call.services, scope, length, body.order(call.by))
    shown = responses.PauseResponse.model_validate(made)
    return PauseAnswer(applied=call.apply, pause=shown, covers=covers)


def resume(call: Call, body: ResumeBody) -> ResumeAnswer:
    """Ends a pause, and checks the resources that it covered. The scope must be the pause's own.

    What differs is then held. A preview shows it as waiting, since the pause still lasts.
    """
    services, scope, plan_id = call.services, parse_scope(body.scope), ""
    if call.apply:
        deadline = services.clock.now() + IN_REQUEST.in_all
        resumed, results = pauses.resume(services, scope, body.order(call.by), deadline)
    else:
        _, plan_id = pauses.on_scope(services, scope)
        resumed, results = pauses.preview_resume(services, scope)
    listed = list(map(result_response, results))
    others = (it for it in pauses.overlapping(services, scope) if it.scope.lower() != scope.lower())
    paused = tuple(map(responses.PauseResponse.model_validate, others))
    return ResumeAnswer(
        applied=call.apply, still_paused=paused, plan=plan_id, resumed=resumed, results=listed
    )


def restore(call: Call, body: RestoreBody) -> RestoreAnswer | OnMany:
    """Puts baseline items back, whether or not they are held.

    A write that outlasts the request is `waiting`. A worker finishes it: follow it at /v1/resource.
    """
    if not body.resource:
        return _on_many(call, Command.RESTORE, body)
    id_, order = ResourceId.parse(body.resource), body.order(call.by)
    result = remote.restore(call.services, id_, order, apply=call.apply)
    return RestoreAnswer(applied=call.apply, results=[result_response(result)])


def accept(call: Call, body: AcceptBody) -> AcceptAnswer | OnMany:
    """Takes the live change into the baseline. It needs `plan` to accept the loss of every item.

    Without `items`, an application takes only its own changes, and none that undid another's
    closure. The rest is listed in `left`.
    """
    if not body.resource:
        return _on_many(call, Command.ACCEPT, body)
    id_, order = ResourceId.parse(body.resource), body.order(call.by)
    revision = approve.accept(
        call.services, id_, order, apply=call.apply, application=call.who.application
    )
    return AcceptAnswer(applied=call.apply, results=[responses.revision_response(revision)])


def undo(call: Call, body: UndoBody) -> UndoAnswer | OnMany:
    """Takes out what the last restore put back, and drops it from the baseline.

    It needs the `plan` of its own preview to take out a protective item.
    """
    if not body.resource:
        return _on_many(call, Command.UNDO, body)
    id_, order = ResourceId.parse(body.resource), body.order(call.by)
    done = undoing.undo(call.services, id_, order, apply=call.apply, budget=IN_REQUEST)
    return UndoAnswer(applied=call.apply, results=[responses.undo_response(done)])


def pin(call: Call, body: PinBody) -> PinAnswer | OnMany:
    """Keeps closures in force for a time. A worker applies again those that are undone."""
    if not body.resource:
        return _on_many(call, Command.PIN, body, parse_duration(body.length))
    id_, length = ResourceId.parse(body.resource), parse_duration(body.length)
    made = pins.pin(call.services, id_, length, body.order(call.by), apply=call.apply)
    return PinAnswer(applied=call.apply, results=[responses.pinning_response(made)])


def unpin(call: Call, body: UnpinBody) -> PinAnswer:
    """Ends pins. What is closed stays so, until something opens it."""
    id_, order = ResourceId.parse(body.resource), body.order(call.by)
    ended = pins.unpin(call.services, id_, order, apply=call.apply)
    return PinAnswer(applied=call.apply, results=[responses.pinning_response(ended)])


def order(call: Call) -> OrderRunning | OrderDone:
    """Shows the progress of an order for many resources. It has a result for each."""
    try:
        found = queue.read(call.services, call.request.route_params.get("id", ""))
    except BadInputError as error:
        raise NotFoundError(str(error)) from None
    return order_response(queue.status_of(call.services, found))


def _on_many(
    call: Call, command: Command, body: TargetsBody, length: timedelta = timedelta()
) -> OnMany:
    services = call.services
    selection = select(services, command, body.scope or "", body.incident or "").in_a_request()
    proposal = Proposal(command, body.order(call.by), length, call.who.application)
    found = plan(services, proposal, selection, call.who)
    if not call.apply:
        return preview_response(found)
    queue.submit(services, queued := found.confirmed())
    return order_response(queue.status_of(services, queued))
