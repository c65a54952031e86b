"""Finding what lost events missed. It lists, and opens only what moved or is due.

The timer begins a round, and a worker sweeps each subscription. Sweeps have a queue of their own,
so they neither wait behind restores nor hold them up.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.kinds.registry import KINDS
from remediation.model.plan import Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.notify.outbox import alert
from remediation.parallel import map_in_dependency_order, parallel_map
from remediation.reconciler import coverage, indexing, inventory
from remediation.reconciler import requirements as require
from remediation.reconciler.assess import preview
from remediation.reconciler.reconciliation import Request
from remediation.reconciler.runner import policy_problem, report_damaged_policy, run_reconcile
from remediation.reconciler.survey import Survey, survey
from remediation.services import Services
from remediation.store.messages import ReconcileMessage, SweepMessage, is_a_subscription
from remediation.store.rows import rows_of
from remediation.store.summary import Summary
from remediation.store.sweeps import Round, SubscriptionSweep, Tally
from remediation.telemetry import signals
from remediation.telemetry.logs import Log

log = Log(__name__)

_CLOCK_SKEW = timedelta(seconds=1)  # between the timer's instance and a worker's


def queue_sweeps(services: Services) -> None:
    """The timer's part, whose cost does not grow with the number of resources."""
    store, now = services.store, services.clock.now()
    store.control.set_installation(services.installation)
    subscriptions, problems, damage = _subscriptions(services)
    told = coverage.check_subscriptions(services) + coverage.check_retention(services)
    round_ = _begin_round(services, now, subscriptions, problems, damage, told)
    list(parallel_map(store.queues.send_sweep, [SweepMessage(id_, now) for id_ in subscriptions]))
    for id_, problem in round_.late.items():
        alert(services, "A subscription is not being swept", f"/subscriptions/{id_}", problem)
    waiting = store.outbox.counts()
    for destination in waiting:
        store.queues.wake_sender(destination=destination)
    for kind in KINDS.values():
        signals.set_holds(kind.name, round_.held(kind.name))
    # Two of the alerts under infra/ read this line.
    log.info(
        "swept", subscriptions=len(subscriptions), late=len(round_.late), outbox=waiting.total()
    )


@signals.span("sweep")
def sweep_subscription(services: Services, message: SweepMessage) -> None:
    """A worker's part, which leaves each look to a message of its own."""
    before = services.store.control.sweeps.of(message.subscription)
    # One sweep answers for all the rounds that waited, but not a command's whose clock is ahead.
    if before and message.asked_at + _CLOCK_SKEW < before.at <= services.clock.now():
        return
    found = _survey(services, message.subscription, apply=True)
    for resource in found.stale:
        services.store.queues.send_reconcile(
            ReconcileMessage(resource, heard_at=services.clock.now())
        )
    _inspect(services, found, apply=True)
    lacking, checked_at = coverage.check_rights(services, found, before)
    _record(services, found, before, [*lacking, *found.index_problems], checked_at)
    log.info(
        "subscription swept",
        subscription=found.subscription,
        quiet=len(found.quiet),
        queued=len(found.stale),
        unreadable=found.error is not None,
    )


def sweep(services: Services, *, apply: bool) -> tuple[list[Result], list[str]]:
    """The command's sweep. It also opens what is known to differ, so as to show it.

    Returns the results, and what could not be checked against the requirements.
    """
    began = services.clock.now()
    subscriptions, problems, damage = _subscriptions(services)
    # ARM throttles each subscription by itself.
    surveys = list(parallel_map(lambda id_: _survey(services, id_, apply=apply), subscriptions))
    quiet = [summary for found in surveys for summary in found.quiet]
    results = [Result(each.resource, Outcome.IN_SYNC) for each in quiet if _in_sync(each)]
    to_open = [resource for found in surveys for resource in found.stale]
    to_open += (each.resource for each in quiet if not _in_sync(each))
    results += map_in_dependency_order(
        lambda id_: run_reconcile(services, Request(id_)) if apply else preview(services, id_),
        to_open,
    )
    for each in results if apply else ():  # an enrolment goes on without the command
        if each.outcome is Outcome.UNPROTECTED and each.due:
            services.store.queues.send_reconcile(ReconcileMessage(each.resource, due=each.due))
    results = [each for each in results if each.outcome is not Outcome.UNPROTECTED]
    lacking: dict[ResourceId, Result] = {}
    for found in surveys:
        note = Reason(Why.SUBSCRIPTION_UNREADABLE, detail=str(found.error))
        results += (Result(resource, Outcome.FAILED, notes=(note,)) for resource in found.unseen)
        lacking |= {each.resource: each for each in _inspect(services, found, apply=apply)}
    results = [require.joined(result, lacking.pop(result.resource, None)) for result in results]
    if apply:
        watched = services.store.control.installation().subscriptions  # by the Function
        _begin_round(services, began, sorted({*subscriptions, *watched}), problems, damage)
        for found in surveys:
            _record(services, found, services.store.control.sweeps.of(found.subscription))
    problems += (problem for found in surveys for problem in found.problems)
    problems += [policy_problem(damage)] if damage else []
    return sorted([*results, *lacking.values()], key=lambda result: result.resource), problems


def _subscriptions(services: Services) -> tuple[list[str], list[str], DamagedError | None]:
    """Those to sweep, what kept the requirements from being read, and the policy's damage."""
    store, problems, damage = services.store, [], None
    found = {
        *services.installation.subscriptions,
        *store.states.subscriptions(),
        *store.baselines.subscriptions(),
    }
    try:
        found |= inventory.protected_subscriptions(services.policy())
    except DamagedError as error:
        damage = error
    try:
        found.update(require.subscriptions(services))
    except DamagedError as error:
        problems.append(f"No requirement is checked while {error}.")
    return sorted({each.lower() for each in found if is_a_subscription(each)}), problems, damage


def _begin_round(
    services: Services,
    now: datetime,
    subscriptions: Sequence[str],
    problems: Sequence[str],
    policy_damage: DamagedError | None,
    told: Sequence[str] = (),
) -> Round:
    """`told` are further problems, which have had their alerts."""
    for problem in problems:
        alert(services, "Requirements can't be checked", "requirements", problem)
    if policy_damage:
        report_damaged_policy(services, policy_damage)
    _forget_old_pauses(services, now)
    return services.store.control.sweeps.begin(now, subscriptions, [*problems, *told])


def _survey(services: Services, subscription: str, *, apply: bool) -> Survey:
    """With `apply`, its listing also repairs the index."""
    before, unmet = None, []
    with indexing.stopping_nothing(subscription) as unread:
        before = services.store.index.read(subscription) if apply else None
    found = survey(services, subscription)
    with indexing.stopping_nothing(subscription) as unwritten:
        if before is not None:
            with suppress(DamagedError):  # the inspection tells of that
                unmet = indexing.unmet_in(services, f"/subscriptions/{subscription}")
            services.store.index.repair(before, rows_of(found.summaries, found.stamps, unmet))
    found.index_problems = unread + unwritten
    return found


def _inspect(services: Services, found: Survey, *, apply: bool) -> list[Result]:
    """What lacks a required link. A failure joins the survey's problems."""
    try:
        if found.subscription not in require.subscriptions(services):
            return []
    except DamagedError:  # the round tells of that
        return []
    try:
        return require.inspect(services, found.subscription, apply=apply)
    except (ArmError, DamagedError) as error:
        found.problems.append(f"The requirements in {found.subscription} were not checked. {error}")
        return []


def _in_sync(summary: Summary) -> bool:
    return summary.outcome == Outcome.IN_SYNC


def _record(
    services: Services,
    found: Survey,
    before: SubscriptionSweep | None,
    told: Sequence[str] = (),
    rights_checked_at: datetime | None = None,
) -> None:
    """`told` are further problems, which need no alert from here."""
    scope, problems = f"/subscriptions/{found.subscription}", [*found.problems, *told]
    for problem in found.problems:
        alert(services, "Requirements can't be checked", scope, problem)
    if why := found.error:
        problems.append(f"Subscription {found.subscription} could not be listed. {why}")
        text = f"The sweep can't see it, so a wipe whose event is lost will go unnoticed. {why}"
        if not why.may_pass:
            alert(services, "A subscription can't be read", scope, text)
        elif before and before.unreadable:
            alert(services, "A subscription keeps failing", scope, text)
    unconfirmed = {
        digest(each.key): before.confirmed_at(each) if before else None
        for each in (*found.stale, *found.unseen)
    }
    tally = Tally(tuple(problems), found.existing, dict(found.held))
    result = SubscriptionSweep(found.at, tally, why is not None, rights_checked_at, unconfirmed)
    services.store.control.sweeps.note(found.subscription, result)


def _forget_old_pauses(services: Services, now: datetime) -> None:
    """They share a blob with those in force, so the lifecycle policy can't delete them."""
    control, oldest = services.store.control, now - timedelta(days=services.settings.retention_days)
    with suppress(DamagedError):
        if any(pause.end <= oldest for pause in control.pauses()):
            control.change_pauses(lambda all_: (tuple(p for p in all_ if p.end > oldest), None))
