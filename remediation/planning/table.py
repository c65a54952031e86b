"""The decision table of docs/deciding.md. For each item, the first row that fits decides."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, ChangeKind
from remediation.model.snapshots import belongs_to_a_service
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.attribution import Attribution
from remediation.planning.diff import Difference
from remediation.planning.plan_input import PlanInput
from remediation.settings import Mode
from remediation.words import moment, some

RESTORE, HOLD, KEEP, WAIT = Action.RESTORE, Action.HOLD, Action.KEEP, Action.WAIT

# Terraform replaces a rule by deleting it and then creating it.
REPLACEMENT_TIME = timedelta(minutes=2)
RESTORING_ROWS = (8, 9, 11)
ENFORCED_ROWS = (3, 6, 7, 10, 11)
# Holds by these rows say that somebody took the item away, or may have. They rest on what
# happened, so they last. Any other is decided afresh at each look.
ON_PURPOSE_ROWS = (3, 4, 6, 7, 10)


@dataclass(frozen=True)
class Decision:
    row: int | None
    action: Action
    reason: str
    urgent: bool = False
    tell_at: datetime | None = None


def judge(case: PlanInput, difference: Difference, evidence: Attribution | None) -> Decision | None:
    """None where there is nothing to say. `evidence` is for the loss that took the item, if any."""
    item, live = difference.item, difference.live
    held = case.state.holds.get(item.key)

    if belongs_to_a_service(item, case.policy):
        return _report_if_a_person_wrote(case, item)
    if case.unsettled:
        return Decision(2, WAIT, f"the {case.kind.noun} is still being written")
    if case.pause:
        return Decision(3, WAIT, f"paused until {moment(case.pause.end)}")
    if case.live.body is None:
        return Decision(4, HOLD, f"Azure has no such {case.kind.noun}", urgent=True)
    if case.recreated and difference.kind in (ChangeKind.MISSING, ChangeKind.CHANGED):
        return Decision(4, HOLD, f"the {case.kind.noun} was deleted and made anew", urgent=True)
    if difference.kind is ChangeKind.EXTRA:
        return Decision(5, KEEP, _unapproved(case, item), urgent=item.effect is Effect.ALLOW)
    if live and difference.kind is ChangeKind.RENAMED:
        return Decision(5, KEEP, f"it is now named {live.name}")

    if live:
        verdict = Decision(6, HOLD, f"it now has {case.kind.differences(item, live)}")
    elif held:
        verdict = Decision(6, HOLD, held.reason, held.urgent, held.tell_at)
    elif evidence is None:
        verdict = Decision(6, HOLD, "it has not been seen live since it came into the baseline")
    else:
        verdict = judge_loss(case, case.lost[item.key][1], evidence)

    if case.mode is Mode.ENFORCE and verdict.row in ENFORCED_ROWS:
        return Decision(None, RESTORE, f"the mode is enforce; {verdict.reason}")
    return verdict


def judge_loss(case: PlanInput, seen: Item, evidence: Attribution) -> Decision:
    """Rows 7 to 11, and what rows 3 and 4 leave behind, for an item that a look once had."""
    delete, person = evidence.deletes.get(seen.key), evidence.persons_rewrite

    if evidence.went_before_the_pause_ended:
        return Decision(3, HOLD, "it was missing when a pause ended")
    if evidence.resource_delete:
        return Decision(4, HOLD, _did(evidence.resource_delete, f"deleted the {case.kind.noun}"))
    if delete:
        return Decision(7, HOLD, _did(delete, "deleted it"), tell_at=delete.at + REPLACEMENT_TIME)
    if evidence.only_automation:
        return _restore(8, "automation's write left it out", evidence)
    if evidence.is_blanket and (evidence.rewrites or not evidence.pause_across):
        return _restore(9, f"every {case.kind.item_noun} went at once", evidence)
    if person:
        reason = _did(person, f"rewrote the {case.kind.noun}")
        if denies := [deny.name for deny in evidence.unapproved_denies]:
            reason += f"; the unapproved {some(denies, 3)} went too"
        return Decision(10, HOLD, reason, urgent=True)
    if case.order and case.order.replay:
        return _restore(
            11, "no write since it was last seen explains it, and this is a replay", evidence
        )
    return Decision(11, WAIT, "no write explains its loss yet")


def _restore(row: int, reason: str, evidence: Attribution) -> Decision:
    if write := evidence.persons_write:
        return Decision(row, RESTORE, f"{reason}; {unseen_edit(write)}", urgent=True)
    return Decision(row, RESTORE, reason)


def unseen_edit(write: WriteEvent) -> str:
    return f"check that this undoes nothing that {write.who} meant at {moment(write.at)}"


def _report_if_a_person_wrote(case: PlanInput, item: Item) -> Decision | None:
    """A service's name must not hide a person's Allow."""
    if (stretch := case.state.arrivals.get(item.key)) is None:
        return None
    direct = [w for w in stretch.with_trail(case.writes) if w.child == item.key]
    # A rewrite may only have carried the service's own rule along, so it takes an open one.
    indirect = stretch.rewrites(case.writes) if case.kind.is_open_to_the_world(item) else []
    for write in direct or indirect:
        if write.verb is Verb.WRITE and write.by_person(case.policy):
            reason = _did(write, "wrote it under a service's name")
            return Decision(1, KEEP, f"{_unapproved(case, item)}; {reason}", urgent=True)
    return None


def _unapproved(case: PlanInput, item: Item) -> str:
    if case.kind.is_open_to_the_world(item):
        return "unapproved, and open to the world"
    return "unapproved, and it can open access" if item.effect is Effect.ALLOW else "unapproved"


def _did(write: WriteEvent, what: str) -> str:
    return f"{write.who} {what} at {moment(write.at)}"
