"""Making the plan, and holding it to the last write, the order and the rate limit."""

from dataclasses import replace

from remediation.azure.errors import ArmError
from remediation.errors import RefusedError
from remediation.model.journal import Event
from remediation.model.plan import Outcome
from remediation.model.state import ArmFailure, RetryAction
from remediation.planning.ordering import with_order_planned
from remediation.reconciler import journal
from remediation.reconciler.assess import Assessment, assess
from remediation.reconciler.observe import Seen
from remediation.reconciler.orders import is_stale, stale_error, tell_of_refusal
from remediation.reconciler.rate_limit import within_rate_limit
from remediation.reconciler.reconciliation import Reconciliation
from remediation.reconciler.refusals import follow_search
from remediation.reconciler.wipes import count_wipe

_UNDONE = ArmFailure(
    RetryAction.PLAN_AGAIN, "WrittenAgain", "Another write came right after this one."
)


def plan(run: Reconciliation, seen: Seen, *, at_once: bool) -> Assessment:
    """Assess it, and keep what that has learned. `at_once` skips the settling time."""
    replay = run.request.replay and not run.state.verified_write
    found = assess(
        run.services,
        run.state,
        run.baseline,
        seen.in_force,
        run.order,
        replay=replay,
        preview=at_once,
    )
    run.services.store.writes.add(found.learned)
    run.state, run.policy = found.state, found.inputs.policy.digest
    return found


def admit(
    run: Reconciliation, seen: Seen, found: Assessment, failure: ArmFailure | None
) -> Assessment:
    """The plan as far as it may go ahead. `failure` is why the last write did not hold."""
    status_only = run.request.status_only
    if failure and (found.plan.writes or not status_only):  # the loss may have been accepted
        return replace(found, error=ArmError(failure))
    if status_only or found.plan.settling:
        return found

    follow_search(run, found)
    verified = run.state.verified_write
    if found.should_write and verified and verified.is_last_try:
        return replace(found, error=ArmError(_UNDONE))
    is_begun = verified and verified.ordered_by and run.state.refusals  # its parts change the id
    if (
        run.order
        and found.plan.writes
        and not is_begun
        and is_stale(run.order, found.inputs.plan_id)
    ):
        _refuse_order(run, stale_error(run.order, run.resource))
        found = plan(run, seen, at_once=False)
    elif run.order and run.order.pinned is None:
        run.state = with_order_planned(run.state, run.order, found.inputs, found.plan)
        if run.state.history is not found.state.history:  # the order has answered something
            found = plan(run, seen, at_once=False)

    if found.plan.stance is not Outcome.WAITING:
        run.update(unsettled_since=None)
        count_wipe(run, found)
    if run.state.retry and run.state.retry.is_given_up and not found.is_a_repeat:
        run.update(retry=None)
    return within_rate_limit(run, found) if found.should_write else found


def _refuse_order(run: Reconciliation, error: RefusedError) -> None:
    journal.add(run.services, run.resource, Event.REFUSED, str(error))
    run.save(order=None)
    if run.request.awaits_order:
        raise error
    tell_of_refusal(run.services, run.resource, str(error))
