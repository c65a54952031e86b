"""The decision table of docs/deciding.md. For each item, the first row that fits decides."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, ChangeKind, Row
from remediation.model.reasons import Reason, Why
from remediation.model.snapshots import belongs_to_a_service
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.attribution import Attribution
from remediation.planning.diff import Difference
from remediation.planning.plan_input import PlanInput
from remediation.settings import Mode
from remediation.words import some

RESTORE, HOLD, KEEP, WAIT = Action.RESTORE, Action.HOLD, Action.KEEP, Action.WAIT

# Terraform replaces a rule by deleting it and then creating it.
REPLACEMENT_TIME = timedelta(minutes=2)
RESTORING_ROWS = (Row.AUTOMATION, Row.BLANKET, Row.UNEXPLAINED)
ENFORCED_ROWS = (Row.PAUSED, Row.HELD, Row.DELETED_BY_NAME, Row.PERSON, Row.UNEXPLAINED)
# Holds by these rows say that somebody took the item away, or may have. They rest on what
# happened, so they last. Any other is decided afresh at each look.
ON_PURPOSE_ROWS = (Row.PAUSED, Row.RESOURCE_GONE, Row.HELD, Row.DELETED_BY_NAME, Row.PERSON)


@dataclass(frozen=True)
class Decision:
    row: Row | None
    action: Action
    reason: Reason
    urgent: bool = False
    tell_at: datetime | None = None


def judge(
    inputs: PlanInput, difference: Difference, attribution: Attribution | None
) -> Decision | None:
    """None where there is nothing to say. `attribution` is of the loss that took the item."""
    item, live = difference.item, difference.live
    held = inputs.state.holds.get(item.key)

    if belongs_to_a_service(item, inputs.policy):
        return _report_if_a_person_wrote(inputs, item)
    if inputs.unsettled:
        return Decision(Row.UNSETTLED, WAIT, Reason(Why.UNSETTLED, noun=inputs.kind.noun))
    if inputs.pause:
        return Decision(Row.PAUSED, WAIT, Reason(Why.PAUSED, at=inputs.pause.end))
    if inputs.live.body is None:
        return Decision(
            Row.RESOURCE_GONE,
            HOLD,
            Reason(Why.NO_SUCH_RESOURCE, noun=inputs.kind.noun),
            urgent=True,
        )
    if inputs.recreated and difference.kind in (ChangeKind.MISSING, ChangeKind.CHANGED):
        return Decision(
            Row.RESOURCE_GONE, HOLD, Reason(Why.MADE_ANEW, noun=inputs.kind.noun), urgent=True
        )
    if difference.kind is ChangeKind.EXTRA:
        return Decision(
            Row.EXTRA, KEEP, _unapproved(inputs, item), urgent=item.effect is Effect.ALLOW
        )
    if live and difference.kind is ChangeKind.RENAMED:
        return Decision(Row.EXTRA, KEEP, Reason(Why.RENAMED, detail=live.name))

    if live:
        verdict = Decision(
            Row.HELD, HOLD, Reason(Why.CHANGED, detail=inputs.kind.differences(item, live))
        )
    elif held:
        verdict = Decision(Row.HELD, HOLD, held.reason, held.urgent, held.tell_at)
    elif attribution is None:
        verdict = Decision(Row.HELD, HOLD, Reason(Why.NEVER_SEEN))
    else:
        verdict = judge_loss(inputs, inputs.lost[item.key][1], attribution)

    if inputs.mode is Mode.ENFORCE and verdict.row in ENFORCED_ROWS:
        return Decision(None, RESTORE, Reason(Why.ENFORCED).plus(verdict.reason))
    return verdict


def judge_loss(inputs: PlanInput, seen: Item, attribution: Attribution) -> Decision:
    """The rows that rest on who wrote, for an item that was once seen live."""
    delete, person = attribution.deletes.get(seen.key), attribution.persons_rewrite

    if attribution.went_before_the_pause_ended:
        return Decision(Row.PAUSED, HOLD, Reason(Why.MISSING_AFTER_PAUSE))
    if attribution.resource_delete:
        return Decision(
            Row.RESOURCE_GONE,
            HOLD,
            _did(attribution.resource_delete, Why.RESOURCE_DELETED, inputs.kind.noun),
        )
    if delete:
        return Decision(
            Row.DELETED_BY_NAME,
            HOLD,
            _did(delete, Why.DELETED_BY_NAME),
            tell_at=delete.at + REPLACEMENT_TIME,
        )
    if attribution.only_automation:
        return _restore(Row.AUTOMATION, Reason(Why.LEFT_OUT), attribution)
    if attribution.is_blanket and (attribution.rewrites or not attribution.pause_across):
        return _restore(
            Row.BLANKET, Reason(Why.BLANKET_LOSS, noun=inputs.kind.item_noun), attribution
        )
    if person:
        reason = _did(person, Why.REWRITTEN_BY_PERSON, inputs.kind.noun)
        if denies := [deny.name for deny in attribution.unapproved_denies]:
            reason = reason.plus(Reason(Why.DENIES_WENT_TOO, detail=some(denies, 3)))
        return Decision(Row.PERSON, HOLD, reason, urgent=True)
    if inputs.replay:
        return _restore(Row.UNEXPLAINED, Reason(Why.REPLAYED), attribution)
    return Decision(Row.UNEXPLAINED, WAIT, Reason(Why.UNEXPLAINED))


def _restore(row: Row, reason: Reason, attribution: Attribution) -> Decision:
    if write := attribution.persons_write:
        return Decision(
            row, RESTORE, reason.plus(_did(write, Why.POSSIBLE_UNSEEN_EDIT)), urgent=True
        )
    return Decision(row, RESTORE, reason)


def _report_if_a_person_wrote(inputs: PlanInput, item: Item) -> Decision | None:
    """A service's name must not hide a person's Allow."""
    if (window := inputs.state.arrivals.get(item.key)) is None:
        return None
    direct = [w for w in window.with_trail(inputs.writes) if w.child == item.key]
    # A rewrite may only have carried the service's own rule along, so it takes an open one.
    indirect = window.rewrites(inputs.writes) if inputs.kind.is_open_to_the_world(item) else []
    for write in direct or indirect:
        if write.verb is Verb.WRITE and write.by_person(inputs.policy):
            reason = _did(write, Why.UNDER_A_SERVICES_NAME)
            return Decision(Row.SERVICE, KEEP, _unapproved(inputs, item).plus(reason), urgent=True)
    return None


def _unapproved(inputs: PlanInput, item: Item) -> Reason:
    if inputs.kind.is_open_to_the_world(item):
        return Reason(Why.UNAPPROVED_AND_OPEN)
    return Reason(Why.UNAPPROVED_ALLOW if item.effect is Effect.ALLOW else Why.UNAPPROVED)


def _did(write: WriteEvent, what: Why, noun: str = "") -> Reason:
    return Reason(what, write.who, write.at, noun)
