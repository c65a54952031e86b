"""The one retry layer on ARM. A retry is a whole new reconcile, so no stale body is ever resent.

Each try is stored, so that the budget outlasts an invocation.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from tenacity import RetryCallState, Retrying, stop_after_attempt, wait_exponential, wait_random

from remediation.azure.errors import ArmError, is_governance
from remediation.model.state import ArmFailure, Phase, Retry, RetryAction
from remediation.planning.plan_input import PlanInput
from remediation.planning.planner import make_plan
from remediation.reconciler.assess import Assessment
from remediation.reconciler.locks import read_parents, release_locks
from remediation.reconciler.observe import observe
from remediation.reconciler.pending_write import verify
from remediation.reconciler.plan import plan
from remediation.reconciler.reconciliation import Reconciliation
from remediation.reconciler.refusals import note_refusal
from remediation.reconciler.requeue import Requeue, requeue
from remediation.settings import DecisionSettings
from remediation.telemetry import signals
from remediation.telemetry.logs import Log

log = Log(__name__)

LONGEST_BACK_OFF = 300  # seconds; about one firewall update
# How often what has been given up is tried again: quickly for as long as a new role, or the end of
# a lock or a policy, may be on its way. A search for refused items takes several writes.
_UNTIL_IN_FORCE = timedelta(minutes=15)
_PACE, _SEARCH_PACE, _SLOW_PACE = timedelta(minutes=1), timedelta(minutes=5), timedelta(hours=1)


def back_off(run: Reconciliation) -> Requeue | None:
    retry = run.state.retry
    if retry and retry.retry_at and run.services.clock.now() < retry.retry_at:
        return requeue(run, retry.retry_at, None)
    return None


def retry_later(run: Reconciliation, error: ArmError, found: Assessment | None) -> Requeue | None:
    """Count the failed try. None if Rulekeeper gives up for now."""
    state, resource, now = run.state, run.resource, run.services.clock.now()
    failure, last, known = _diagnosed(run, error, found), state.retry, state.refusals
    # Once the attempts are spent, each later try is a single one.
    tries = 1 + (last.tries if last and last.failure.action is not RetryAction.STOP else 0)
    since = min(each.since or now for each in (last, known) if each) if last or known else now
    if state.verified_write:
        run.update(verified_write=replace(state.verified_write, is_last_try=False))

    ended = found if state.pending_write is None else None
    # Once a search has met this error, it is taken for a refusal and gets no attempts.
    is_known = failure.may_be_an_items and known and known.code == failure.code
    if not is_known and (delay := delay_after(tries, failure, run.services.settings)) is not None:
        log.warning("will retry", resource=resource.key, code=failure.code, tries=tries)
        signals.count_retry(resource.kind.name, failure.code)
        run.update(retry=Retry(tries, failure, now + delay, since=since))
        return requeue(run, now + delay, found)

    is_early = is_governance(failure) and now < since + _UNTIL_IN_FORCE
    pace = _SEARCH_PACE if failure.may_be_an_items else _PACE
    again_at = now + (pace if is_early else _SLOW_PACE)
    if ended and failure.may_be_an_items and note_refusal(run, ended, failure, again_at):
        log.warning("will try fewer items", resource=resource.key, code=failure.code, tries=tries)
        run.update(retry=None)
        return requeue(run, now, found)

    log.warning("gave up", resource=resource.key, code=failure.code, tries=tries)
    # An order is not repeated, but what would have returned without it is.
    goes_on = found and (not run.order or make_plan(_unordered(run, found)).writes)
    stop_key = ended.stop_key if ended else ""
    run.update(retry=Retry(tries, failure, None, stop_key, since, again_at if goes_on else None))
    return None


def after_the_last_try(run: Reconciliation, found: Assessment | None) -> Assessment | None:
    """A PUT that got no clear answer is read back by the next try, and the last has none."""
    if found and run.state.refusals:  # the last try was of a part, and all of it has failed
        inputs = replace(found.inputs, state=run.state)
        found = replace(found, inputs=inputs, plan=make_plan(inputs))
    pending = run.state.pending_write
    if found and found.should_write and pending and pending.phase is Phase.SENDING:
        with suppress(ArmError):
            seen = observe(run)
            verify(run, seen)
            found = plan(run, seen, at_once=True)
            if retry := run.state.retry:
                run.update(retry=replace(retry, given_up_on=found.stop_key))
        release_locks(run)
    return found


def delay_after(tries: int, failure: ArmFailure, settings: DecisionSettings) -> timedelta | None:
    """None if there is to be no further try."""
    strategy = Retrying(
        stop=stop_after_attempt(settings.retry_attempts),
        wait=wait_exponential(multiplier=settings.retry_seconds, max=LONGEST_BACK_OFF),
    )
    call = RetryCallState(strategy, None, (), {})
    call.attempt_number = tries
    if failure.action is RetryAction.STOP or strategy.stop(call):
        return None
    base = 0 if failure.action is RetryAction.PLAN_AGAIN else strategy.wait(call)
    jitter = wait_random(0, settings.retry_seconds / 2)(call)
    return timedelta(seconds=max(base, failure.retry_after) + jitter)


def _unordered(run: Reconciliation, found: Assessment) -> PlanInput:
    return replace(found.inputs, state=run.state, order=None)


def _diagnosed(run: Reconciliation, error: ArmError, found: Assessment | None) -> ArmFailure:
    """The failure with what lies behind it, which may make it one that no retry can get past."""
    failure = error.failure
    if failure.action is not RetryAction.RETRY or found is None or error.status == 429:
        return failure
    try:
        parents = read_parents(run.services, found.inputs.live)
    except ArmError:
        return failure
    if (diagnosis := run.resource.kind.diagnose(list(parents.values()))) is None:
        return failure
    action = RetryAction.STOP if diagnosis.lasting else failure.action
    message = f"{diagnosis.words} {failure.message}"
    return replace(failure, action=action, message=message, may_be_an_items=False)
