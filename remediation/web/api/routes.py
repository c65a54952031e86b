"""What each route under /api/v1/ does: parse, call one workflow, answer as the command would."""

import azure.functions as func

from remediation.errors import BadInputError
from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.operations import approve, remote
from remediation.operations import history as histories
from remediation.operations import pause as pauses
from remediation.operations import responses as shapes
from remediation.operations import status as statuses
from remediation.services import Services
from remediation.times import parse_duration, parse_since
from remediation.web.api import replays
from remediation.web.api.bodies import AcceptBody, ItemsBody, PauseBody, ResumeBody
from remediation.web.api.replays import is_applied, json_answer


def status(services: Services, request: func.HttpRequest, by: str) -> Json:
    return shapes.status_json(statuses.status(services))


def resource(services: Services, request: func.HttpRequest, by: str) -> Json | func.HttpResponse:
    id_ = _id(request)
    if (standing := remote.status_now(services, id_)) is None:
        return json_answer(404, {"error": f"{id_.label} is not protected"})
    return {"results": [shapes.resource_status_json(standing)]}


def history(services: Services, request: func.HttpRequest, by: str) -> Json:
    id_, since = _id(request), request.params.get("since")
    start = parse_since(since, services.clock.now()) if since else None
    return shapes.history_json(id_, histories.history(services, id_, start))


def pause(services: Services, request: func.HttpRequest, by: str) -> Json:
    apply, body = is_applied(request), PauseBody.parse(request.get_body())
    scope, length = parse_scope(body.scope), parse_duration(body.length)
    made = (pauses.pause if apply else pauses.preview_pause)(
        services, scope, length, body.order(by)
    )
    return {"applied": apply, **shapes.paused_json(*made)}


def resume(services: Services, request: func.HttpRequest, by: str) -> Json:
    apply, body = is_applied(request), ResumeBody.parse(request.get_body())
    scope = parse_scope(body.scope)
    if apply:
        deadline = services.clock.now() + remote.IN_REQUEST.in_all
        ended = pauses.resume(services, scope, body.order(by), deadline)
        return {"applied": True, **shapes.resumed_json(*ended)}
    _, plan = pauses.on_scope(services, scope)
    return {
        "applied": False,
        "plan": plan,
        **shapes.resumed_json(*pauses.preview_resume(services, scope)),
    }


def restore(services: Services, request: func.HttpRequest, by: str) -> Json:
    apply, body = is_applied(request), ItemsBody.parse(request.get_body())
    result = remote.restore(services, ResourceId.parse(body.resource), body.order(by), apply=apply)
    return {"applied": apply, "results": [result.to_json()]}


def accept(services: Services, request: func.HttpRequest, by: str) -> Json:
    apply, body = is_applied(request), AcceptBody.parse(request.get_body())
    revision = approve.accept(
        services, ResourceId.parse(body.resource), body.order(by), apply=apply
    )
    return {"applied": apply, "results": [shapes.revision_json(revision)]}


def replay_status(services: Services, request: func.HttpRequest, by: str) -> func.HttpResponse:
    return replays.follow(services, request)


def _id(request: func.HttpRequest) -> ResourceId:
    if not (text := request.params.get("id")):
        raise BadInputError("give the resource's id, as ?id=/subscriptions/…")
    return ResourceId.parse(text)
