"""Carrying out one resource's share of a stored order.

It can stop at any step. The task's report and the journal tell the next worker how far it came.

A worker claims the task in its report, so a repeated message does nothing twice. The report has the
changes before they are made, and the first finished report stands.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from remediation.azure.errors import ArmError
from remediation.errors import (
    BadInputError,
    BusyError,
    DamagedError,
    RefusedError,
    UnconfirmedError,
)
from remediation.model.identity import Role
from remediation.model.journal import Entry, Event
from remediation.model.plan import Outcome, Result
from remediation.model.queued_orders import Command, Progress, QueuedOrder, Report, Task
from remediation.model.reasons import error_note
from remediation.notify import wording
from remediation.operations import approve, pins
from remediation.operations import undo as undoing
from remediation.operations.bulk.answers import last_answer
from remediation.operations.bulk.previews import Preview, Proposal, preview
from remediation.operations.history import history
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.runner import WaitBudget, run_reconcile
from remediation.services import NAME, Services
from remediation.store.messages import ReconcileMessage
from remediation.words import sentence, some

_WHEN_BUSY = timedelta(seconds=3)
_WHEN_UNREAD = [timedelta(seconds=seconds) for seconds in (10, 30, 90)]


class _UnreadError(Exception):
    """The resource could not be read for the check, so nothing has been done."""


def work_on(services: Services, order: QueuedOrder, task: Task, budget: WaitBudget) -> Report:
    """Takes the task as far as it can go now. If that is not the end, its report says when next."""
    store, clock = services.store.orders, services.clock
    report, is_mine = store.claim(order.id, task.resource, clock.now())
    if not is_mine:
        return report
    try:
        report = _attempt(services, order, task, report, budget)
    except (Exception, KeyboardInterrupt) as error:
        saved = replace(store.report_on(order.id, task.resource), due=None, claimed=False)
        if (after := _after_an_error(saved, error, clock.now())) is None:
            store.report(order.id, saved)  # the message comes again, and must not find it claimed
            raise
        report = after
    return store.report(order.id, replace(report, claimed=False))


def _after_an_error(report: Report, error: BaseException, now: datetime) -> Report | None:
    match error:
        case BusyError():
            return replace(report, due=now + _WHEN_BUSY)
        case UnconfirmedError():
            return _ended(report, Progress.REFUSED, f"{error.lead}, preview it again")
        case RefusedError() | BadInputError():
            return _ended(report, Progress.REFUSED, error)
        case _UnreadError() | ArmError() | DamagedError():
            if report.tries == len(_WHEN_UNREAD):
                return _ended(report, Progress.FAILED, error)
            due = now + _WHEN_UNREAD[report.tries]
            return replace(report, problem=sentence(error), tries=report.tries + 1, due=due)
    return None


def _attempt(
    services: Services, order: QueuedOrder, task: Task, report: Report, budget: WaitBudget
) -> Report:
    if order.command in (Command.REPLAY, Command.RESUME):
        request = Request(task.resource, replay=order.command is Command.REPLAY)
        result = _reconcile(services, request, budget)
        progress = Progress.DONE if result.finished else Progress.RUNNING
        return _with_result(report, progress, result)
    if report.result:  # the write is under way
        return _follow(services, order, report, budget)

    caller = order.caller
    proposal = Proposal(
        order.command,
        replace(order.order, items=task.items, plan_id=None, id=order.id),
        order.length,
        caller.application if caller else frozenset(),
    )
    found = _previewed(services, task, proposal)
    if found.digest != task.digest or found.obstacle:
        if not (report.changes and (entries := _since_the_order(services, order, report))):
            raise RefusedError(_why_not(services, order, found))
        if not (
            order.command is Command.UNDO and _is_half_undone(services, found, report, entries)
        ):
            return _follow(services, order, report, budget)  # a worker stopped after it had acted
    if caller and not caller.may(Role.OPERATOR):  # the policy may have changed
        caller.check_order(task.resource, services.policy())
    if task.ticked:
        proposal = proposal.only(task.ticked)
        found = _check_the_part(found, _previewed(services, task, proposal), task)

    report = replace(report, changes=found.changes, problem="")
    services.store.orders.report(order.id, report)
    return _act(
        services,
        order,
        replace(proposal, order=replace(proposal.order, plan_id=found.plan_id)),
        report,
        budget,
    )


def _is_half_undone(services: Services, found: Preview, report: Report, since: list[Entry]) -> bool:
    """A worker made the baseline version, and stopped before it had stored the order to write."""
    state = services.store.states.read(report.resource)
    is_as_left = found.is_ready and all(entry.by == NAME for entry in since[1:])
    return is_as_left and {*report.changes} <= {*found.changes} and not (state and state.order)


def _previewed(services: Services, task: Task, proposal: Proposal) -> Preview:
    try:
        found = preview(services, task.resource, proposal)
    except BadInputError:  # an item that it names is no longer open
        return Preview(task.resource)
    if found.unread:
        raise _UnreadError(found.obstacle)
    return found


def _why_not(services: Services, order: QueuedOrder, found: Preview) -> str:
    if answer := last_answer(services, found.resource, order.previewed_at or order.at):
        return f"since the preview, {answer}, so nothing was done"
    return found.obstacle or "it has changed since the preview, so nothing was done"


def _check_the_part(whole: Preview, part: Preview, task: Task) -> Preview:
    """Some of the changes can do what all of them together would not, and nobody has seen that."""

    def said(of: Preview) -> set[str]:
        is_exposed = not whole.shields <= task.ticked
        opened = wording.traffic(each for each in of.effect if each.opened is not False)
        return {*of.risks, *of.intents, *(opened if is_exposed else ())}

    if part.plan_id != whole.plan_id or part.keys != task.ticked:
        raise RefusedError(part.obstacle or "the ticked changes can't be made without the others")
    if unseen := sorted(said(part) - said(whole)):
        raise RefusedError(
            "without the other changes it would do what the preview did not show, so nothing was "
            f"done. {some(unseen, 3, ' ')}"
        )
    return part


def _act(
    services: Services, queued: QueuedOrder, proposal: Proposal, report: Report, budget: WaitBudget
) -> Report:
    resource, order, done = report.resource, proposal.order, _ended(report, Progress.DONE)
    match proposal.command:
        case Command.RESTORE:
            result = approve.restore(services, resource, order, apply=True, budget=budget)
            return _after_a_write(services, queued, report, result)
        case Command.UNDO:
            undone = undoing.undo(services, resource, order, apply=True, budget=budget)
            report = replace(report, version=undone.revision.version)
            return _after_a_write(services, queued, report, undone.result)
        case Command.ACCEPT:
            ids = proposal.application
            revision = approve.accept(services, resource, order, apply=True, application=ids)
            return replace(done, result=revision.result, version=revision.version)
        case Command.PIN:
            pins.pin(services, resource, proposal.length, order, apply=True)
        case _:
            pins.unpin(services, resource, order, apply=True)
    return done


def _reconcile(services: Services, request: Request, budget: WaitBudget) -> Result:
    """Until it is finished, the task's own message brings a worker back."""
    result = run_reconcile(services, request, budget)
    if result.finished and result.due:
        services.store.queues.send_reconcile(ReconcileMessage(request.resource, due=result.due))
    return result


def _follow(services: Services, order: QueuedOrder, report: Report, budget: WaitBudget) -> Report:
    result = _reconcile(services, Request(report.resource), budget)
    if order.command.writes:
        return _after_a_write(services, order, report, result)
    return _with_result(report, Progress.DONE, result)


def _after_a_write(
    services: Services, order: QueuedOrder, report: Report, result: Result
) -> Report:
    """Any worker may have seen the write to its end, so the journal is asked how it went."""
    if not result.finished:
        return _with_result(report, Progress.RUNNING, result)
    written = set(result.written)
    wanted = {change.key for change in report.changes}
    entries = [] if wanted <= written else _since_the_order(services, order, report)
    landed = (
        entry
        for entry in entries
        if entry.event in (Event.RESTORED, Event.TAKEN_BACK, Event.REMOVED)
    )
    written.update(item.name.lower() for entry in landed for item in entry.items)
    if wanted <= written:
        return _with_result(report, Progress.DONE, result)

    ends = [entry.text for entry in entries if entry.event in (Event.NOT_WRITTEN, Event.REFUSED)]
    why = wording.notes(result.notes) if result.outcome is Outcome.FAILED else "".join(ends[-1:])
    why = why or wording.notes(result.notes) or "it changed before the write could be made"
    changes = tuple(change for change in report.changes if change.key in written)
    return replace(_ended(report, Progress.FAILED, why), changes=changes, result=result)


def _since_the_order(services: Services, order: QueuedOrder, report: Report) -> list[Entry]:
    """The resource's record from this order's own entry on. Empty if it has made none."""
    entries = history(services, report.resource, report.began)
    own = (
        n
        for n, it in enumerate(entries)
        if (it.event.value, it.by) == (order.command.value, order.order.by)
    )
    return entries[next(own, len(entries)) :]


def _with_result(report: Report, progress: Progress, result: Result) -> Report:
    due = result.due if progress is Progress.RUNNING else None
    return replace(report, progress=progress, result=result, problem="", due=due)


def _ended(report: Report, progress: Progress, why: object = None) -> Report:
    changes = () if why else report.changes
    problem = sentence(why) if why else ""
    result = Result(report.resource, Outcome.FAILED, notes=(error_note(problem),))
    result_if_any = result if progress is Progress.FAILED else None
    return replace(
        report, progress=progress, changes=changes, result=result_if_any, problem=problem, due=None
    )
