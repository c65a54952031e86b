"""An order to restore is stored with the resource's state, so that it outlives its caller."""

from dataclasses import replace
from datetime import timedelta

from remediation.errors import RefusedError
from remediation.model.journal import Event
from remediation.model.orders import Order
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.model.steps import Purpose, Step
from remediation.notify.outbox import alert
from remediation.reconciler import journal
from remediation.services import Services
from remediation.words import duration, sentence

# Until it is planned, an order would restore whatever differs, so it must not lie in wait for long.
_TO_BE_PLANNED = timedelta(minutes=10)
_TO_BE_CARRIED_OUT = timedelta(hours=1)


def take_up(services: Services, state: State, new: Order | None) -> State:
    """The state with the new order, and without one that has lapsed."""
    old, now = state.order, services.clock.now()
    if old and old.stored_at and not state.pending_write:
        limit = _TO_BE_PLANNED if old.pinned is None else _TO_BE_CARRIED_OUT
        if now > old.stored_at + limit:
            why = f"it could not be carried out within {duration(limit)}"
            journal.add(services, state.resource, Event.REFUSED, why, id_=f"order {old.stored_at}")
            tell_of_refusal(services, state.resource, why)
            old = None
    if old and new and new.items and not (old.items and old.items <= new.items):
        why = f"{old.by} has ordered a restore that is still under way; try again when it has ended"
        journal.add(services, state.resource, Event.REFUSED, why)
        raise RefusedError(why)
    return replace(state, order=replace(new, stored_at=now) if new else old)


def is_stale(order: Order, plan_id: str) -> bool:
    return bool(order.plan_id and order.plan_id.lower() != plan_id)


def stale_error(order: Order, resource: ResourceId) -> RefusedError:
    return RefusedError(
        f"{resource.label} or its baseline has changed since plan {order.plan_id} was shown, "
        "so nothing was done; preview it again"
    )


def check_not_stale(order: Order, plan_id: str, resource: ResourceId) -> None:
    if is_stale(order, plan_id):
        raise stale_error(order, resource)


def tell_of_refusal(services: Services, resource: ResourceId, why: str) -> None:
    """For an order whose caller has left."""
    title = f"An order to restore was dropped: {resource.label}"
    alert(services, title, resource.text, sentence(why), Step(Purpose.SEE_STATUS))
