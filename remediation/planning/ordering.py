"""What an order to restore does to the state, when it is first planned."""

from dataclasses import replace

from remediation.model.orders import Order
from remediation.model.plan import Plan
from remediation.model.state import State
from remediation.planning import transitions
from remediation.planning.always import with_always
from remediation.planning.plan_input import PlanInput


def with_order_planned(state: State, order: Order, inputs: PlanInput, plan: Plan) -> State:
    """Tie the order to the items that it now covers, and keep what it says of them."""
    written = {change.key for change in plan.changes if change.writes}
    pinned = {key: inputs.live_fingerprint(key) for key in written if inputs.is_ordered(key)}
    state = replace(state, order=replace(order, pinned=pinned))
    if inputs.pause:
        return state
    if order.always:
        state = replace(state, always=with_always(inputs, state, pinned))
    # A named item that is there already is wanted as it is, whatever comes to light.
    named = (order.items & inputs.present.keys()) - written - inputs.pins.keys()
    answered = named if order.items else inputs.unreadable_writes
    return transitions.answer(state, inputs.ledger, answered) if answered else state
