"""Finding what lost events missed. It lists, and opens only what moved or is due."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.kinds.registry import KINDS
from remediation.model.plan import Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.notify.outbox import alert
from remediation.parallel import map_in_dependency_order
from remediation.reconciler import requirements as require
from remediation.reconciler.assess import preview
from remediation.reconciler.coverage import check_coverage
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.runner import policy_problem, report_damaged_policy, run_reconcile
from remediation.reconciler.survey import Survey, survey
from remediation.services import Services
from remediation.store.control import Heartbeat
from remediation.store.messages import ReconcileMessage
from remediation.store.summary import Summary
from remediation.telemetry import signals
from remediation.telemetry.logs import Log

log = Log(__name__)


@signals.span("sweep")
def queue_sweep(services: Services) -> None:
    """The Function's sweep, which leaves the looks to the workers."""
    heard_at = services.clock.now()
    found = survey(services)
    for resource in found.stale:
        services.store.queues.send_reconcile(
            ReconcileMessage(resource, heard_at=services.clock.now())
        )
    for subscription in _required_in(services, found):
        services.store.queues.send_inspection(subscription)
    services.store.control.set_installation(services.installation)
    _wind_up(services, found, heard_at, check_coverage(services))
    waiting = services.store.outbox.counts()
    for destination in waiting:
        services.store.queues.wake_sender(destination=destination)
    for kind in KINDS.values():
        signals.set_holds(kind.name, found.held[kind])
    # Two of the alerts under infra/ read this line.
    log.info(
        "swept",
        quiet=len(found.quiet),
        queued=len(found.stale),
        unreadable=len(found.unreadable),
        outbox=waiting.total(),
    )


def sweep(services: Services, *, apply: bool) -> tuple[list[Result], list[str]]:
    """The command's sweep. It also opens what is known to differ, so as to show it.

    Returns the results, and what could not be checked against the requirements.
    """
    began, found = services.clock.now(), survey(services)
    results = [Result(s.resource, Outcome.IN_SYNC) for s in found.quiet if _in_sync(s)]
    to_open = found.stale + [summary.resource for summary in found.quiet if not _in_sync(summary)]
    results += map_in_dependency_order(
        lambda id_: run_reconcile(services, Request(id_)) if apply else preview(services, id_),
        to_open,
    )
    for each in results if apply else ():  # an enrolment goes on without the command
        if each.outcome is Outcome.UNPROTECTED and each.due:
            services.store.queues.send_reconcile(ReconcileMessage(each.resource, due=each.due))
    results = [each for each in results if each.outcome is not Outcome.UNPROTECTED]
    for why, resources in found.unreadable.values():
        note = Reason(Why.SUBSCRIPTION_UNREADABLE, detail=str(why))
        results += (Result(resource, Outcome.FAILED, notes=(note,)) for resource in resources)
    lacking: dict[ResourceId, Result] = {}
    for subscription in _required_in(services, found):
        try:
            lacking |= {r.resource: r for r in require.inspect(services, subscription, apply=apply)}
        except (ArmError, DamagedError) as error:
            found.problems.append(f"The requirements in {subscription} were not checked. {error}")
    results = [require.joined(result, lacking.pop(result.resource, None)) for result in results]
    if apply:
        _wind_up(services, found, began)
    if found.policy_damage:
        found.problems.append(policy_problem(found.policy_damage))
    return sorted([*results, *lacking.values()], key=lambda result: result.resource), found.problems


def _required_in(services: Services, found: Survey) -> list[str]:
    try:
        return require.subscriptions(services)
    except DamagedError as error:
        found.problems.append(f"No requirement is checked while {error}.")
        return []


def _in_sync(summary: Summary) -> bool:
    return summary.outcome == Outcome.IN_SYNC


def _wind_up(services: Services, found: Survey, began: datetime, told: Sequence[str] = ()) -> None:
    """`told` are further problems, which have had their alerts."""
    problems = [*found.problems, *told]
    for problem in found.problems:
        alert(services, "Requirements can't be checked", "requirements", problem)
    if found.policy_damage:
        report_damaged_policy(services, found.policy_damage)
    before = services.store.control.last("sweep") or Heartbeat(began)
    for subscription, (why, _) in found.unreadable.items():
        problems.append(f"Subscription {subscription} could not be listed. {why}")
        text = f"The sweep can't see it, so a wipe whose event is lost will go unnoticed. {why}"
        if not why.may_pass:
            alert(services, "A subscription can't be read", f"/subscriptions/{subscription}", text)
        elif subscription in before.unreadable:
            alert(services, "A subscription keeps failing", f"/subscriptions/{subscription}", text)
    unconfirmed = found.stale + [each for _, its in found.unreadable.values() for each in its]
    heartbeat = Heartbeat(began, tuple(problems), tuple(found.unreadable), found.existing)
    services.store.control.note("sweep", before.followed_by(heartbeat, unconfirmed))
    last = services.store.control.last("retention")
    if last is None or last.at < began - timedelta(days=1):
        # Noted first, so that a tidying which outlasts the run holds up only one sweep a day.
        services.store.control.note("retention", Heartbeat(began))
        _forget_what_is_old(services, began)


def _forget_what_is_old(services: Services, now: datetime) -> None:
    store, oldest = services.store, now - timedelta(days=services.settings.retention_days)
    store.writes.forget_before(oldest.date())
    store.journal.forget_before(oldest.date())
    store.wipes.forget_before(oldest.date())
    store.incidents.forget_before(oldest.date())
    store.observations.forget_before(oldest.date())
    store.orders.forget_before(oldest.date())
    store.outbox.forget_told_before(now.date())
    with suppress(DamagedError):
        store.control.change_pauses(lambda all_: (tuple(p for p in all_ if p.end > oldest), None))
