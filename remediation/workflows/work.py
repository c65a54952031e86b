"""From an event to the queue, and from the queue to a reconcile."""

import logging
from datetime import datetime, timedelta

from remediation.decision.case import Order
from remediation.decision.plan import Outcome, Result
from remediation.decision.writes import Write
from remediation.errors import BusyError, DamagedError
from remediation.store.control import Seen
from remediation.store.messages import Work
from remediation.store.states import Summary
from remediation.workflows.bot import Bot
from remediation.workflows.reconcile import reconcile
from remediation.workflows.tell import alert
from remediation.workflows.visit import IN_FUNCTION

log = logging.getLogger(__name__)

_CLOCK_SKEW = timedelta(seconds=1)  # between the instance that queued and the one that looked
_WHEN_BUSY = timedelta(seconds=3)


def hear(bot: Bot, write: Write | None) -> None:
    """Store the write and queue its resource. None stands for an event about something else."""
    summary = bot.store.states.summary(write.resource) if write else None
    if write and summary and summary.protected:
        if not write.is_own(bot.installation.app_id):
            bot.store.writes.add([write])
        bot.store.queues.send_work(Work(write.resource, heard_at=bot.clock.now()))
    bot.store.control.note("event", Seen(bot.clock.now()))


def do(bot: Bot, work: Work) -> None:
    summary = bot.store.states.summary(work.resource)
    if summary and not work.replay and not _is_needed(work, summary, bot.clock.now()):
        return
    order = Order(f"replay {work.replay}", replay=True) if work.replay else None
    try:
        result = reconcile(bot, work.resource, order, IN_FUNCTION)
    except BusyError:
        bot.store.queues.send_work(work, bot.clock.now() + _WHEN_BUSY)
        return
    log.info("reconciled resource=%s outcome=%s", work.resource.key, result.outcome)

    if work.replay and not result.finished:
        bot.store.queues.send_work(Work(work.resource, due=result.due, replay=work.replay))
        return
    if work.replay:
        bot.store.replays.report(work.replay, result)
    kept_by_another = summary and summary.due == result.due != work.due
    if result.due and not kept_by_another:
        bot.store.queues.send_work(Work(work.resource, due=result.due))


def _is_needed(work: Work, summary: Summary, now: datetime) -> bool:
    """An id that was queued before the last look began needs no new one."""
    if summary.due and summary.due <= max(now, work.due or now):
        return True
    looked_at = summary.looked_at
    return bool(work.heard_at and (not looked_at or looked_at < work.heard_at + _CLOCK_SKEW))


def give_up(bot: Bot, message: bytes) -> None:
    """For a message that failed on every delivery."""
    advice = "The Function's log has the error."
    try:
        work = Work.parse(message)
    except DamagedError:
        alert(bot, "A queue message can't be read", "rulekeeper-work-poison", advice)
        return
    note = f"The worker failed on every try. {advice} The next sweep will try again."
    steps = [("To try now", f"rulekeeper replay {work.resource} --apply")]
    alert(bot, f"Check failed: {work.resource.label}", work.resource.text, note, steps)
    if work.replay:
        bot.store.replays.report(work.replay, Result(work.resource, Outcome.FAILED, note=note))
