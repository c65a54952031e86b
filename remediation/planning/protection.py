"""Whether a set of changes leaves the baseline protecting less than it did."""

from collections.abc import Iterator

from remediation.kinds.kind import Item
from remediation.kinds.subnet import Subnet
from remediation.model.reasons import Reason, Why
from remediation.model.release import Forms
from remediation.planning.overlap import may_overlap, renumbered
from remediation.planning.plan_input import PlanInput


def weakenings(inputs: PlanInput, forms: Forms) -> Iterator[tuple[str, Reason]]:
    for key, form in forms.items():
        if (approved := inputs.desired.get(key)) and _is_lost(inputs, approved, form, forms):
            yield key, Reason(Why.LOSES_PROTECTION)
    yield from _swaps(inputs, forms)


def _is_lost(inputs: PlanInput, approved: Item, form: Item | None, forms: Forms) -> bool:
    """Another of the changed items may take over its work."""
    context, successors = inputs.context, filter(None, forms.values())
    if approved.is_setting or isinstance(inputs.kind, Subnet):
        return True  # what it does depends on other resources, such as a table's routes
    if approved.moves:  # the appliance's address may change, but not what is sent to one
        return not any(it.moves and it.slots[0][0] == approved.slots[0][0] for it in successors)
    if not context.is_protective(approved):
        return False
    if form and context.is_within(approved, renumbered(form, like=approved)):
        return False
    return not any(context.is_within(approved, each) for each in successors)


def _swaps(inputs: PlanInput, forms: Forms) -> Iterator[tuple[str, Reason]]:
    """Each move that puts an Allow ahead of a Deny that it was behind, live or in the baseline."""
    kind, desired, is_protective = inputs.kind, inputs.desired, inputs.context.is_protective
    ranked = [
        (key, item, kind.rank(desired.get(key, item)), kind.rank(item))
        for key, item in (*{**desired, **forms}.items(), *inputs.present.items())
        if item and (key in desired or key not in forms)
    ]
    moved = {key for key, item, old, new in ranked if old != new and item is forms.get(key)}
    allows = [each for each in ranked if not is_protective(each[1])] if moved else []
    for deny_key, deny, deny_was, deny_is in (each for each in ranked if is_protective(each[1])):
        for key, allow, was, now in allows:
            if was > deny_was and now <= deny_is and may_overlap(kind, allow, deny, if_first=True):
                if deny_key in moved and deny_is > deny_was:
                    yield deny_key, Reason(Why.LOSES_PROTECTION)
                elif key in moved and now < was:
                    yield key, Reason(Why.PASSES_A_DENY, detail=deny.name)
