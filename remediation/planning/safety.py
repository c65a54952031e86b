"""Every check on what a restore would do to the live resource. Each look decides these afresh."""

from collections.abc import Iterator

from remediation.kinds.kind import Effect, Item, clashes
from remediation.kinds.nsg import Nsg
from remediation.model.plan import Action, ChangeKind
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


def hold_what_is_unsafe(case: PlanInput, rulings: list[ItemDecision]) -> list[ItemDecision]:
    """In rounds: what is held stays as it is live, and another item may have counted on it."""
    rounds = 0
    while True:
        if not (reasons := _in_the_way(case, rulings)):
            rounds += 1
            reasons = _moving_traffic_elsewhere(case, rulings, in_doubt=rounds > _MAX_ROUNDS)
        if not reasons:
            return rulings
        rulings = [
            ruling.instead(Action.HOLD, reasons[ruling.item.key], urgent=True)
            if ruling.restores and ruling.item.key in reasons
            else ruling
            for ruling in rulings
        ]


def _in_the_way(case: PlanInput, rulings: list[ItemDecision]) -> dict[str, str]:
    """Nothing is evicted or renumbered."""
    put = by_key(ruling.item for ruling in rulings if ruling.restores)
    staying = [item for key, item in _live(case).items() if key not in put]
    staying += case.kind.placeholders(case.live.body or {})
    return {
        item.key: f"{needed.rpartition('/')[2]}, which it needs, is gone"
        for item in put.values()
        for needed in item.needs
        if needed.lower() in case.state.absent
    } | {
        item.key: f"{other.name} now has {slot}"
        for other, item, slot in clashes([*staying, *put.values()])
        if put.get(item.key) is item
    }


def _moving_traffic_elsewhere(
    case: PlanInput, rulings: list[ItemDecision], *, in_doubt: bool
) -> dict[str, str]:
    """Allows come first: one that has to stay out can make a Deny unsafe."""
    restores = list(_restores(case, rulings)) if isinstance(case.kind, Nsg) else []
    for check in (Restore.opening, Restore.cutting):
        if reasons := {name: why for each in restores for name, why in check(each).items()}:
            rest = (name for each in restores for name in each.names if in_doubt)
            return dict.fromkeys(rest, "it depends on too many rules that are held") | reasons
    return {}


def _restores(case: PlanInput, rulings: list[ItemDecision]) -> Iterator[Restore]:
    """One for each loss. A person's order is their own decision, and is not checked."""
    if not (automatic := [r for r in rulings if r.restores and not case.is_ordered(r.name)]):
        return
    result = _live(case) | by_key(ruling.item for ruling in rulings if ruling.restores)
    there = {item.normalized for item in result.values()}

    def restore(part: list[ItemDecision], before: Items, owed: set[str], then: str) -> Restore:
        lists = (nsg_list(items.values()) for items in (before, _live(case), result, case.desired))
        return Restore({ruling.item.key for ruling in part}, owed, then, *lists)

    def lacks_any(before: Items) -> bool:
        return any(item.normalized not in there for item in before.values())

    if case.mode is Mode.ENFORCE:
        allows = {item.name for item in case.desired.values() if item.effect is Effect.ALLOW}
        yield restore(automatic, case.desired, allows, "in the baseline")
        return
    for loss in case.state.losses:
        part = [ruling for ruling in automatic if ruling.evidence and ruling.evidence.loss is loss]
        if part and lacks_any(before := _before(case, loss)):
            yield restore(part, before, _owed(case, rulings, loss), "before the loss")


def _before(case: PlanInput, loss: Loss) -> Items:
    """The look before the loss, with its Denies brought up to date.

    One that came later, and was lost in its turn, counts too. One that a person has since dropped
    from the baseline no longer does.
    """
    missed = case.desired.keys() | {key for each in case.state.losses for key in each.keys}

    def counts(deny: Item) -> bool:
        is_meant = deny.key in missed or deny.key in case.live.items
        return is_meant or belongs_to_a_service(deny, case.policy)

    deleted = Attribution(case, loss).deletes
    later = {
        key: item
        for each in case.state.losses
        if each.stretch.start > loss.stretch.start
        for key, item in each.before.items.items()
        if item.effect is Effect.DENY and key not in deleted
    }
    items = later | loss.before.items
    return {key: it for key, it in items.items() if it.effect is not Effect.DENY or counts(it)}


def _owed(case: PlanInput, rulings: list[ItemDecision], loss: Loss) -> set[str]:
    """The baseline's Allows in the look before the loss that nobody took away on purpose."""
    held = {
        ruling.key
        for ruling in rulings
        if ruling.kind is ChangeKind.MISSING and ruling.verdict.row in ON_PURPOSE_ROWS
    }
    edited = {
        write.child
        for write in case.writes
        if write.at > loss.stretch.start
        and (write.verb is Verb.DELETE or write.by_person(case.policy))
    }
    changed = {ruling.key for ruling in rulings if ruling.kind is ChangeKind.CHANGED}
    meant = held | case.state.mistakes.keys() | (changed & edited)
    return {
        seen.name
        for key, seen in pair(case.desired, loss.before.items).items()
        if seen.effect is Effect.ALLOW and not {key, seen.key} & meant
    }


def _live(case: PlanInput) -> Items:
    """Without the bot's mistakes, which the same write takes out."""
    return {key: item for key, item in case.live.items.items() if key not in case.state.mistakes}
