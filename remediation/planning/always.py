"""`restore --always`: a person's word that a writer deploys from code that never had some items."""

from collections.abc import Iterable

from remediation.model.history import Loss
from remediation.model.reasons import Reason, Why
from remediation.model.state import State
from remediation.planning.item_decision import ItemDecision
from remediation.planning.plan_input import PlanInput
from remediation.words import some


def disowned(inputs: PlanInput, keys: Iterable[str]) -> dict[str, dict[str, Loss]]:
    """By writer: those of the items that its write of the whole dropped."""
    found: dict[str, dict[str, Loss]] = {}
    for key in keys:
        loss = inputs.losses.get(key)
        if (
            loss
            and loss.by.writer
            and not (loss.by.by_name or inputs.context.is_a_persons(loss.by))
        ):
            found.setdefault(loss.by.writer.id, {})[key] = loss
    return found


def with_always(inputs: PlanInput, state: State, keys: Iterable[str]) -> dict[str, frozenset[str]]:
    """`State.always` after the order."""
    new = disowned(inputs, keys).items()
    return state.always | {id_: state.always.get(id_, frozenset()) | {*its} for id_, its in new}


def always_notes(inputs: PlanInput, decisions: list[ItemDecision]) -> tuple[Reason, ...]:
    """What the order will teach, for its preview."""
    if not (inputs.order and inputs.order.always and inputs.order.pinned is None):
        return ()
    notes = []
    ordered = (each.key for each in decisions if each.reason.code is Why.ORDERED)
    for writer, losses in disowned(inputs, ordered).items():
        who = next(iter(losses.values())).by.who
        notes.append(Reason(Why.ALWAYS, who, detail=some(list(losses), 10)))
        carried = inputs.ledger.carried.get(writer, frozenset())
        origins = (origin for key, origin in inputs.ledger.origins.items() if key in carried)
        if any(origin.by_name and origin.writer_id not in (None, writer) for origin in origins):
            notes.append(Reason(Why.SHARED_IDENTITY, who))
    return tuple(notes) or (Reason(Why.ALWAYS_TEACHES_NOTHING),)
