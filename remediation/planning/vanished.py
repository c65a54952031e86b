"""An unapproved Deny or address that goes is not restored, but its going is no good news."""

from dataclasses import replace

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Outcome, Plan
from remediation.model.reasons import Reason, Why
from remediation.model.state import State
from remediation.planning.attribution import attribution_by_loss
from remediation.planning.plan_input import PlanInput
from remediation.words import some


def note_vanished_denies(inputs: PlanInput, plan: Plan) -> State:
    """Warn once of each that neither a person nor a paused deployment is known to have removed."""
    if plan.stance is Outcome.WAITING:
        return inputs.state
    attributions = attribution_by_loss(inputs)
    # An item with a delete of its own did not go with the Deny, and will not bring it back.
    with_baseline_items = {
        id(loss)
        for loss, seen in inputs.lost.values()
        if seen.key not in attributions[id(loss)].deletes
    }
    coming_back = {item.key for item in plan.put}
    losses, items = [], list[Item]()
    for loss in inputs.state.losses:
        alone = id(loss) not in with_baseline_items
        losses.append(replace(loss, noted=True) if alone else loss)
        attribution = attributions[id(loss)]
        meant = (
            inputs.pause or attribution.went_before_the_pause_ended or attribution.persons_rewrite
        )
        if alone and not loss.noted and not meant:
            gone = loss.keys - coming_back - attribution.deletes.keys()
            items += (loss.before.items[key] for key in sorted(gone))
    state = replace(inputs.state, losses=tuple(losses))
    if not items:
        return state
    names = [item.name for item in items]
    what = "Deny" if items[0].effect is Effect.DENY else inputs.kind.item_noun
    return replace(state, warning=Reason(Why.UNAPPROVED_GONE, noun=what, detail=some(names, 10)))
