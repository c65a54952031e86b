"""Every check on what a restore would do to the live resource. Each look decides these afresh."""

from collections.abc import Iterator

from remediation.kinds.kind import Effect, Item, clashes
from remediation.kinds.nsg import Nsg
from remediation.model.plan import Action, ChangeKind
from remediation.model.reasons import Reason, Why
from remediation.model.snapshots import Items, belongs_to_a_service, by_key
from remediation.model.state import Loss
from remediation.model.write_event import Verb
from remediation.planning.attribution import Attribution
from remediation.planning.diff import pair
from remediation.planning.item_decision import ItemDecision
from remediation.planning.plan_input import PlanInput
from remediation.planning.table import ON_PURPOSE_ROWS
from remediation.settings import Mode
from remediation.traffic.nsg import nsg_list
from remediation.traffic.safety import Restore

# A held Allow can hold a Deny below it, and that one another Allow. No real NSG goes on this long.
_MAX_ROUNDS = 8


def hold_what_is_unsafe(inputs: PlanInput, decisions: list[ItemDecision]) -> list[ItemDecision]:
    """In rounds: what is held stays as it is live, and another item may have counted on it."""
    rounds = 0
    while True:
        if not (reasons := _in_the_way(inputs, decisions)):
            rounds += 1
            reasons = _moving_traffic_elsewhere(inputs, decisions, in_doubt=rounds > _MAX_ROUNDS)
        if not reasons:
            return decisions
        decisions = [
            decision.instead(Action.HOLD, reasons[decision.item.key], urgent=True)
            if decision.restores and decision.item.key in reasons
            else decision
            for decision in decisions
        ]


def _in_the_way(inputs: PlanInput, decisions: list[ItemDecision]) -> dict[str, Reason]:
    """Nothing is evicted or renumbered."""
    put = by_key(decision.item for decision in decisions if decision.restores)
    staying = [item for key, item in _live(inputs).items() if key not in put]
    staying += inputs.kind.placeholders(inputs.live.body or {})
    return {
        item.key: Reason(Why.NEEDS_WHAT_IS_GONE, detail=needed.rpartition("/")[2])
        for item in put.values()
        for needed in item.needs
        if needed.lower() in inputs.state.absent
    } | {
        item.key: Reason(Why.SLOT_TAKEN, noun=slot, detail=other.name)
        for other, item, slot in clashes([*staying, *put.values()])
        if put.get(item.key) is item
    }


def _moving_traffic_elsewhere(
    inputs: PlanInput, decisions: list[ItemDecision], *, in_doubt: bool
) -> dict[str, Reason]:
    """Allows come first: one that has to stay out can make a Deny unsafe."""
    restores = list(_restores(inputs, decisions)) if isinstance(inputs.kind, Nsg) else []
    for check in (Restore.opening, Restore.cutting):
        if reasons := {
            name: Reason(Why.WOULD_MOVE_TRAFFIC, detail=why)
            for each in restores
            for name, why in check(each).items()
        }:
            rest = (name for each in restores for name in each.names if in_doubt)
            return dict.fromkeys(rest, Reason(Why.DEPENDS_ON_TOO_MANY)) | reasons
    return {}


def _restores(inputs: PlanInput, decisions: list[ItemDecision]) -> Iterator[Restore]:
    """One for each loss. A person's order is their own decision, and is not checked."""
    if not (automatic := [r for r in decisions if r.restores and not inputs.is_ordered(r.name)]):
        return
    result = _live(inputs) | by_key(decision.item for decision in decisions if decision.restores)
    there = {item.normalized for item in result.values()}

    def restore(part: list[ItemDecision], before: Items, owed: set[str], then: str) -> Restore:
        lists = (
            nsg_list(items.values()) for items in (before, _live(inputs), result, inputs.desired)
        )
        return Restore({decision.item.key for decision in part}, owed, then, *lists)

    def lacks_any(before: Items) -> bool:
        return any(item.normalized not in there for item in before.values())

    if inputs.mode is Mode.ENFORCE:
        allows = {item.name for item in inputs.desired.values() if item.effect is Effect.ALLOW}
        yield restore(automatic, inputs.desired, allows, "in the baseline")
        return
    for loss in inputs.state.losses:
        part = [
            decision
            for decision in automatic
            if decision.attribution and decision.attribution.loss is loss
        ]
        if part and lacks_any(before := _before(inputs, loss)):
            yield restore(part, before, _owed(inputs, decisions, loss), "before the loss")


def _before(inputs: PlanInput, loss: Loss) -> Items:
    """The look before the loss, with its Denies brought up to date.

    One that came later, and was lost in its turn, counts too. One that a person has since dropped
    from the baseline no longer does.
    """
    missed = inputs.desired.keys() | {key for each in inputs.state.losses for key in each.keys}

    def counts(deny: Item) -> bool:
        is_meant = deny.key in missed or deny.key in inputs.live.items
        return is_meant or belongs_to_a_service(deny, inputs.policy)

    deleted = Attribution(inputs, loss).deletes
    later = {
        key: item
        for each in inputs.state.losses
        if each.window.start > loss.window.start
        for key, item in each.before.items.items()
        if item.effect is Effect.DENY and key not in deleted
    }
    items = later | loss.before.items
    return {key: it for key, it in items.items() if it.effect is not Effect.DENY or counts(it)}


def _owed(inputs: PlanInput, decisions: list[ItemDecision], loss: Loss) -> set[str]:
    """The baseline's Allows in the look before the loss that nobody took away on purpose."""
    held = {
        decision.key
        for decision in decisions
        if decision.kind is ChangeKind.MISSING and decision.verdict.row in ON_PURPOSE_ROWS
    }
    edited = {
        write.child
        for write in inputs.writes
        if write.at > loss.window.start
        and (write.verb is Verb.DELETE or write.by_person(inputs.policy))
    }
    changed = {decision.key for decision in decisions if decision.kind is ChangeKind.CHANGED}
    meant = held | inputs.state.pending_reverts.keys() | (changed & edited)
    return {
        seen.name
        for key, seen in pair(inputs.desired, loss.before.items).items()
        if seen.effect is Effect.ALLOW and not {key, seen.key} & meant
    }


def _live(inputs: PlanInput) -> Items:
    """Without the bot's mistakes, which the same write takes out."""
    return {
        key: item
        for key, item in inputs.live.items.items()
        if key not in inputs.state.pending_reverts
    }
