"""The one way to a write in Azure. Every entry point ends here, and acts on a fresh look."""

import logging
from dataclasses import replace
from datetime import timedelta

from remediation.arm.setbacks import ArmError
from remediation.decision.case import Order
from remediation.decision.plan import Outcome, Result
from remediation.decision.planner import decide
from remediation.decision.snapshots import Look
from remediation.decision.state import Attempt, Remedy, Setback
from remediation.errors import DamagedError
from remediation.kinds.resource_id import ResourceId
from remediation.settings import Mode
from remediation.store.states import Turn
from remediation.words import count, moment
from remediation.workflows.assess import Assessment, check_not_stale
from remediation.workflows.bot import Bot
from remediation.workflows.dossier import Dossier, is_protected, open_dossier, take_turn
from remediation.workflows.report import finish
from remediation.workflows.retries import retrying
from remediation.workflows.tell import alert
from remediation.workflows.visit import FOREGROUND, BreakOff, Patience, Visit

log = logging.getLogger(__name__)

_UNDONE = Setback(Remedy.PLAN_AGAIN, "WrittenAgain", "Another write came right after this one.")


def reconcile(
    bot: Bot, resource: ResourceId, order: Order | None = None, patience: Patience = FOREGROUND
) -> Result:
    try:
        if is_protected(bot, resource):
            with take_turn(bot, resource, patience.for_lease) as turn:
                if dossier := open_dossier(bot, resource):
                    return _see_through(Visit(bot, turn, dossier, order, patience))
    except DamagedError as error:
        return report_damage(bot, resource, error)
    return Result(resource, Outcome.UNPROTECTED)


def take_stock(bot: Bot, turn: Turn, dossier: Dossier, look: Look) -> Result:
    """Bring the state up to date after an order. What is to be restored is left due."""
    visit = Visit(bot, turn, dossier, None, FOREGROUND)
    return finish(visit, visit.assess(look, preview=True), taking_stock=True)


def report_damage(bot: Bot, resource: ResourceId, error: DamagedError) -> Result:
    note = f"Nothing is written while {error}."
    steps = [
        ("Put the blob back, or give a new baseline", f"rulekeeper import FILE --into {resource}")
    ]
    alert(bot, f"Not protected: {resource.label}", resource.text, note, steps)
    return Result(resource, Outcome.FAILED, note=note)


def _see_through(visit: Visit) -> Result:
    attempt = visit.state.attempt
    tries = attempt.tries if attempt and attempt.retry_at else 0

    def back_off(setback: Setback, seconds: float) -> None:
        nonlocal tries
        tries += 1
        retry_at = visit.bot.clock.now() + timedelta(seconds=seconds)
        log.warning("will retry resource=%s code=%s", visit.resource.key, setback.code)
        visit.save(attempt=Attempt(tries, setback, retry_at))
        visit.wait_until(retry_at)

    try:
        if attempt and attempt.retry_at:
            visit.wait_until(attempt.retry_at)
        return finish(visit, retrying(visit.bot.policy, tries, back_off)(_cycle, visit))
    except BreakOff as pause:
        return _break_off(visit, pause)
    except ArmError as error:
        setback, found = error.setback, visit.latest
        if setback.remedy is not Remedy.STOP:
            message = f"It gave up after {count(tries + 1, 'attempt')}. {setback.message}"
            setback = replace(setback, message=message)
        stop_key = found.stop_key if found and visit.state.claim is None else ""
        visit.state = replace(visit.state, attempt=Attempt(tries + 1, setback, None, stop_key))
        return finish(visit, found)


def _cycle(visit: Visit) -> Assessment:
    """Look, plan, write and read back."""
    visit.latest = None
    found = visit.settled_assessment()
    if found.plan.writes:
        check_not_stale(visit.order, found.case.plan_id, visit.resource)
    if found.given_up:
        return found
    if visit.state.attempt and visit.state.attempt.retry_at is None:
        visit.state = replace(visit.state, attempt=None)
    if _wants_to_write(found):
        found = _in_its_turn(visit, found)
    if not _wants_to_write(found):
        return found

    visit.write(found)
    found = visit.settled_assessment()
    if _wants_to_write(found):
        raise ArmError(_UNDONE)
    return found


def _wants_to_write(found: Assessment) -> bool:
    return found.plan.writes and found.case.mode is not Mode.OBSERVE


def _in_its_turn(visit: Visit, found: Assessment) -> Assessment:
    """The estate breaker: so many wipes at once may be a migration, or a fault of the bot's own."""
    bot, most, now = visit.bot, visit.bot.policy.estate_breaker, found.case.now
    if not most or found.plan.wipe is None:
        return found
    turn_at = bot.store.control.book_turn(visit.resource, now, most)
    if turn_at <= now:
        return found
    scope = f"/subscriptions/{visit.resource.subscription}"
    alert(
        bot,
        "Many resources were wiped at once",
        scope,
        f"More than {count(most, 'resource')} needed a restore within 5 minutes. Rulekeeper goes "
        f"on at that pace, and the rest wait their turn.",
        [
            ("To see them", "rulekeeper status"),
            (
                "If the change is meant",
                f"rulekeeper pause {scope} --for 2h --reason REASON",
            ),
        ],
    )
    case = replace(found.case, turn_at=turn_at)
    plan, watches = decide(case)
    return replace(found, case=case, plan=plan, watches=watches)


def _break_off(visit: Visit, pause: BreakOff) -> Result:
    attempt, found = visit.state.attempt, visit.latest
    note = f"It goes on at {moment(pause.until)}."
    if attempt and attempt.retry_at:
        note = f"{attempt.setback.message} {note}"
    changes = found.plan.changes if found else ()
    result = Result(
        visit.resource, Outcome.WAITING, changes, note=note, due=pause.until, finished=False
    )
    visit.save(result=result, due=pause.until)
    return result
