"""An unapproved Deny or address that goes is not restored, but its going is no good news."""

from dataclasses import replace

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Outcome, Plan
from remediation.model.state import State
from remediation.planning.attribution import attribution_by_loss
from remediation.planning.plan_input import PlanInput
from remediation.words import some


def note_vanished_denies(case: PlanInput, plan: Plan) -> State:
    """Warn once of each that neither a person nor a paused deployment is known to have removed."""
    if plan.stance is Outcome.WAITING:
        return case.state
    evidence_of = attribution_by_loss(case)
    # An item with a delete of its own did not go with the Deny, and will not bring it back.
    with_baseline_items = {
        id(loss)
        for loss, seen in case.lost.values()
        if seen.key not in evidence_of[id(loss)].deletes
    }
    coming_back = {item.key for item in plan.put}
    losses, items = [], list[Item]()
    for loss in case.state.losses:
        alone = id(loss) not in with_baseline_items
        losses.append(replace(loss, noted=True) if alone else loss)
        evidence = evidence_of[id(loss)]
        meant = case.pause or evidence.went_before_the_pause_ended or evidence.persons_rewrite
        if alone and not loss.noted and not meant:
            gone = loss.keys - coming_back - evidence.deletes.keys()
            items += (loss.before.items[key] for key in sorted(gone))
    state = replace(case.state, losses=tuple(losses))
    if not items:
        return state
    names = [item.name for item in items]
    what = "Deny" if items[0].effect is Effect.DENY else case.kind.item_noun
    text = (
        f"Gone, and not by any person that is known: {some(names, 10)}. "
        "What is in no baseline is not restored by itself."
    )
    return replace(state, warning=(f"An unapproved {what} is gone", text))
