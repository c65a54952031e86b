"""Undo, pin and unpin. A GET previews, and the POST of its signed form acts."""

from dataclasses import replace
from datetime import timedelta

from remediation.errors import RefusedError
from remediation.model.snapshots import digest
from remediation.operations import pins
from remediation.operations import undo as undoing
from remediation.reconciler.runner import IN_REQUEST
from remediation.times import parse_duration
from remediation.web.console.exchange import Page, PageRequest
from remediation.web.console.form_signature import check_precondition, signed_form
from remediation.web.console.orders import chosen_items, order_of

_USUAL_PIN = "7d"


def preview_undo(request: PageRequest) -> Page:
    try:
        found = undoing.undo(request.services, request.resource, order_of(request), apply=False)
    except RefusedError as error:
        return _nothing_to("undo", request, error)
    fields = {"plan": found.result.plan_id}
    if found.revision.intents:  # the page shows them, and its button says so
        fields["precondition"] = digest(found.revision.intents)
    return _preview("undo", request, fields, {"undoing": found})


def undo(request: PageRequest) -> Page:
    services, resource, order = request.services, request.resource, order_of(request)
    if request.text("precondition"):
        intents = undoing.undo(services, resource, order, apply=False).revision.intents
        check_precondition(request, digest(intents), "what it would do to the intents has changed")
        order = replace(order, despite_intents=True)
    done = undoing.undo(services, resource, order, apply=True, budget=IN_REQUEST)
    return Page("undone", {"resource": resource, "result": done.result, "revision": done.revision})


def preview_pin(request: PageRequest) -> Page:
    services, order = request.services, order_of(request)
    try:
        found = pins.pin(services, request.resource, _length(request), order, apply=False)
    except RefusedError as error:
        return _nothing_to("pin", request, error)
    length = request.text("for") or _USUAL_PIN
    fields = {"plan": found.plan_id, "for": length}
    return _preview("pin", request, fields, {"pinning": found, "length": length})


def pin(request: PageRequest) -> Page:
    services, resource = request.services, request.resource
    made = pins.pin(services, resource, _length(request), order_of(request), apply=True)
    return Page("pinned", {"resource": resource, "pinning": made, "ended": False})


def preview_unpin(request: PageRequest) -> Page:
    try:
        found = pins.unpin(request.services, request.resource, order_of(request), apply=False)
    except RefusedError as error:
        return _nothing_to("unpin", request, error)
    return _preview("unpin", request, {"plan": found.plan_id}, {"pinning": found})


def unpin(request: PageRequest) -> Page:
    ended = pins.unpin(request.services, request.resource, order_of(request), apply=True)
    return Page("pinned", {"resource": request.resource, "pinning": ended, "ended": True})


def _length(request: PageRequest) -> timedelta:
    return parse_duration(request.text("for") or _USUAL_PIN)


def _preview(
    name: str, request: PageRequest, fields: dict[str, str], values: dict[str, object]
) -> Page:
    chosen = chosen_items(request)
    form = signed_form(request, name, {"id": request.resource.text, **fields, **chosen})
    return Page(name, values | {"resource": request.resource, "chosen": chosen, "form": form})


def _nothing_to(name: str, request: PageRequest, error: RefusedError) -> Page:
    """An old card's link leads here, which is no error of the visitor's."""
    return Page("nothing_to", {"resource": request.resource, "order": name, "why": str(error)})
