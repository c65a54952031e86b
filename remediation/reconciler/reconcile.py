"""The one way to a write in Azure. Every entry point ends here, and acts on a fresh look."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.azure.errors import ArmError
from remediation.errors import BusyError, DamagedError, NewerFormatError
from remediation.model.orders import Order, overriding
from remediation.model.plan import Action, Outcome, Result
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.state import ArmFailure, RetryAction
from remediation.notify.outbox import alert
from remediation.planning.planner import STUCK_AFTER
from remediation.reconciler.assess import Assessment, check_not_stale
from remediation.reconciler.load import ProtectedResource, is_protected, read_protected, take_lease
from remediation.reconciler.parent_locks import diagnosed, release_lanes, take_lanes
from remediation.reconciler.rate_limit import in_its_turn
from remediation.reconciler.reconciliation import (
    FOREGROUND,
    IN_PASSING,
    Reconciliation,
    Requeue,
    WaitBudget,
)
from remediation.reconciler.report import finish
from remediation.reconciler.retries import within_budget
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.messages import ReconcileMessage
from remediation.store.states import StateLease
from remediation.telemetry import signals
from remediation.telemetry.logs import Log
from remediation.words import count, moment

log = Log(__name__)

_QUEUE_PACE = timedelta(seconds=10)
# After this it waits only for the bot's own writes, and lets Azure's answer speak for the rest.
_LONGEST_QUEUE = timedelta(minutes=30)
_UNDONE = ArmFailure(
    RetryAction.PLAN_AGAIN, "WrittenAgain", "Another write came right after this one."
)


def reconcile(
    services: Services,
    resource: ResourceId,
    order: Order | None = None,
    patience: WaitBudget = FOREGROUND,
) -> Result:
    try:
        if is_protected(services, resource):
            with take_lease(services, resource, patience.for_lease) as turn:
                if loaded := read_protected(services, resource):
                    return _traced(Reconciliation(services, turn, loaded, order, patience))
    except DamagedError as error:
        return report_damage(services, resource, error)
    return Result(resource, Outcome.UNPROTECTED)


def refresh_status(
    services: Services, turn: StateLease, loaded: ProtectedResource, look: Observation
) -> Result:
    """Bring the state up to date after an order. What is to be restored is left due."""
    visit = Reconciliation(services, turn, loaded, None, FOREGROUND)
    # The look may end a write of the bot's. If that failed, it was a try like any other.
    found = within_budget(visit, lambda: visit.assess(look, preview=True), wait=False)
    release_lanes(visit)
    return finish(visit, found, taking_stock=True)


def report_damage(services: Services, resource: ResourceId, error: DamagedError) -> Result:
    note = f"Nothing is written while {error}."
    steps = [
        ("Put the blob back, or give a new baseline", f"rulekeeper import FILE --into {resource}")
    ]
    steps = [] if isinstance(error, NewerFormatError) else steps
    alert(services, f"Not protected: {resource.label}", resource.text, note, steps)
    return Result(resource, Outcome.FAILED, note=note)


def _traced(visit: Reconciliation) -> Result:
    resource = visit.resource
    with signals.span("reconcile", resource=resource.key, kind=resource.kind.name) as span:
        result = _see_through(visit)
        span.set_attribute("outcome", result.outcome.value)
        log.info("reconciled", resource=resource.key, outcome=result.outcome)
    return result


def _see_through(visit: Reconciliation) -> Result:
    attempt = visit.state.attempt
    try:
        if attempt and attempt.retry_at:
            visit.wait_until(attempt.retry_at)
        found = within_budget(visit, lambda: _cycle(visit), wait=True)
        return finish(visit, found and _after_the_last_try(visit, found))
    except Requeue as pause:
        return _break_off(visit, pause.until)


def _after_the_last_try(visit: Reconciliation, found: Assessment) -> Assessment:
    """A PUT that got no clear answer is read back by the next try, and the last has none."""
    if (claim := visit.state.claim) and claim.unanswered and _wants_to_write(found):
        visit.keep_lease()
        with suppress(ArmError):
            found = visit.assess(visit.services.arm.observe(visit.resource), preview=True)
        release_lanes(visit)
    return found


def _cycle(visit: Reconciliation) -> Assessment:
    """Look, plan, write and read back."""
    try:
        found = _ready_to_write(visit)
        if not _wants_to_write(found):
            return found
        visit.write(found)
        found = visit.settled_assessment()
    except ArmError as error:
        raise diagnosed(visit, error) from None
    finally:
        release_lanes(visit)
    if _wants_to_write(found):
        raise ArmError(_UNDONE)
    return found


def _ready_to_write(visit: Reconciliation) -> Assessment:
    """An assessment with nothing to write, or with nothing left in the way of its write."""
    while True:
        visit.latest = None
        found = visit.settled_assessment()
        if found.plan.writes:
            check_not_stale(visit.order, found.case.plan_id, visit.resource)
        if visit.order and visit.order.pinned is None:
            forms = {c.key: found.case.live_form(c.key) for c in found.plan.changes if c.writes}
            visit.order = replace(visit.order, pinned=forms)
        if visit.state.attempt and visit.state.attempt.is_given_up and not found.given_up:
            visit.state = replace(visit.state, attempt=None)
        if _wants_to_write(found):
            found = in_its_turn(visit, found)
        if not _wants_to_write(found):
            return found

        since = visit.state.queued_since or found.case.now
        impatient = found.case.now - since > _LONGEST_QUEUE
        awaited = _repair_what_it_needs(visit, found, impatient=impatient)
        if not (awaited := awaited or take_lanes(visit, found.case.live, impatient=impatient)):
            return found
        _queue(visit, awaited)
        visit.wait_until(visit.services.clock.now() + _QUEUE_PACE)
        visit.note = ""


def _queue(visit: Reconciliation, awaited: str) -> None:
    now, resource = visit.services.clock.now(), visit.resource
    since = visit.state.queued_since or now
    visit.note = f"It waits for {awaited}."
    visit.save(queued_since=since)
    if now - since > STUCK_AFTER:
        text = f"It has needed a write since {moment(since)}. {visit.note}"
        steps = [("To see what is lost", "rulekeeper status")]
        alert(
            visit.services,
            f"A restore is waiting its turn: {resource.label}",
            resource.text,
            text,
            steps,
        )


def _wants_to_write(found: Assessment) -> bool:
    return found.plan.writes and found.case.mode is not Mode.OBSERVE and not found.given_up


def _repair_what_it_needs(
    visit: Reconciliation, found: Assessment, *, impatient: bool
) -> str | None:
    """An NSG comes before the link to it, and an IP Group before its rules: else they'd be empty.

    Their own events may never come. Returns what there is to wait for, if anything.
    """
    services, order = visit.services, visit.order
    targets = (ResourceId.of_target(id_) for item in found.plan.put for id_ in item.needs)
    since = visit.state.queued_since
    for needed in sorted({target[0] for target in targets if target}):
        summary = services.store.states.summary(needed)
        if not (summary and summary.protected) or impatient:
            continue
        if (
            since
            and summary.looked_at
            and summary.looked_at > since
            and summary.outcome != Outcome.WAITING
        ):
            continue
        visit.keep_lease()
        try:
            result = reconcile(services, needed, None, IN_PASSING)
        except BusyError:
            return needed.label
        if result.due and result.due != summary.due:
            services.store.queues.send_reconcile(ReconcileMessage(needed, due=result.due))
        if result.written:
            visit.note = f"{needed.label} was repaired first."
        if result.outcome is Outcome.WAITING and not result.finished:
            return needed.label
        if any(c.row == 11 for c in result.having(Action.WAIT)) and not overriding(order):
            _queue(visit, needed.label)  # its loss may take 25 minutes to explain
            raise Requeue(services.clock.now() + timedelta(minutes=1))
    return None


def _break_off(visit: Reconciliation, until: datetime) -> Result:
    attempt, claim, found = visit.state.attempt, visit.state.claim, visit.latest
    changes = found.plan.changes if found else claim.changes if claim else ()
    why = [attempt.setback.message if attempt and attempt.retry_at else "", visit.note]
    goes_on = f"It goes on at {moment(until)}."
    note = _sentences(*why, goes_on)
    result = Result(visit.resource, Outcome.WAITING, changes, note=note, due=until, finished=False)
    visit.save(result=result, due=until)
    order = visit.order  # None again once all of it has landed
    if not (visit.landed or overriding(order)):
        return result
    visit.services.store.queues.send_reconcile(
        ReconcileMessage(visit.resource, due=until)
    )  # whoever ordered has left
    if claim:
        return result

    # An order is not stored, so whatever is left of it must be ordered again.
    again = {change.key for change in changes if change.writes}
    done = {change.key: change for change in visit.landed if change.key not in again}
    result = replace(result, changes=(*done.values(), *changes), written=frozenset(done))
    items = count(len(done), visit.resource.kind.item_noun)
    wrote = f"It wrote {items} and read that back." if done else ""
    if order is None or (done and not again and done.keys() >= (order.pinned or {}).keys()):
        return replace(result, note=_sentences(wrote, *why, goes_on))
    wrote = wrote or ("What it wrote was undone." if visit.landed else "Nothing was written.")
    note = _sentences(*why, wrote, f"Give the order again after {moment(until)}.")
    return replace(result, outcome=Outcome.FAILED, note=note)


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
