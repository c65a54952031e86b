"""What an enrolment approves."""

from remediation.kinds.kind import Item, clashes
from remediation.model.snapshots import Items, by_key, without_services
from remediation.planning.opening import opens_to_the_world
from remediation.planning.plan_input import PlanInput
from remediation.planning.reopening import closures_passed


def first_items(inputs: PlanInput) -> Items:
    """What is live, but for what only a person can approve.

    A resource that is made anew keeps what people had accepted, and its code has yet to take up.
    """
    kind, context = inputs.kind, inputs.context
    theirs = (key for key, it in inputs.accepted.items() if not context.is_trusted(it.by.writer))
    accepted = {*theirs, *inputs.state.not_in_code}

    def waits(key: str, item: Item) -> bool:
        is_open = not context.is_protective(item) and opens_to_the_world(
            kind, item, inputs.desired.values(), is_new_resource=True
        )
        return key in accepted or is_open or bool(closures_passed(inputs, key, item))

    live = without_services(inputs.present, inputs.settings)
    items = [item for key, item in inputs.desired.items() if key in accepted]
    items += (item for key, item in live.items() if not waits(key, item))
    displaced = {later.key for _, later, _ in clashes(items)}
    return by_key(item for item in items if item.key not in displaced)
