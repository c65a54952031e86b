"""The one retry layer on ARM. It repeats the whole look-plan-write cycle, never a stale body."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
    wait_random,
)

from remediation.azure.errors import ArmError
from remediation.model.state import ArmFailure, Retry, RetryAction
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.settings import Policy
from remediation.telemetry import signals
from remediation.telemetry.logs import Log
from remediation.words import count

log = Log(__name__)

LONGEST_BACK_OFF = 300  # seconds; about one firewall update


def within_budget(
    visit: Reconciliation, step: Callable[[], Assessment], *, wait: bool
) -> Assessment | None:
    """Repeat the step until it succeeds, or give up and return the last assessment, if any.

    Each try is stored, so the budget outlasts an invocation. Without `wait`, the back-off is left
    to whoever writes next.
    """
    resource, attempt = visit.resource, visit.state.attempt
    tries = attempt.tries if attempt and attempt.retry_at else 0

    def back_off(setback: ArmFailure, seconds: float) -> None:
        nonlocal tries
        tries += 1
        retry_at = visit.services.clock.now() + timedelta(seconds=seconds)
        log.warning("will retry", resource=resource.key, code=setback.code, tries=tries)
        signals.count_retry(resource.kind.name, setback.code)
        visit.save(attempt=Retry(tries, setback, retry_at))
        if wait:
            visit.wait_until(retry_at)

    try:
        return retrying(visit.services.policy, tries, back_off)(step)
    except ArmError as error:
        setback, found = error.setback, visit.latest
        log.warning("gave up", resource=resource.key, code=setback.code, tries=tries + 1)
        if setback.remedy is not RetryAction.STOP:
            message = f"It gave up after {count(tries + 1, 'attempt')}. {setback.message}"
            setback = replace(setback, message=message)
        stop_key = found.stop_key if found and visit.state.claim is None else ""
        visit.state = replace(visit.state, attempt=Retry(tries + 1, setback, None, stop_key))
        return found


def retrying(policy: Policy, spent: int, back_off: Callable[[ArmFailure, float], None]) -> Retrying:
    """`spent` is the tries of earlier invocations. `back_off` waits the given seconds."""
    first = policy.retry_seconds
    growing = wait_exponential(multiplier=first * 2**spent, max=LONGEST_BACK_OFF)
    jitter = wait_random(0, first / 2)

    def wait(call: RetryCallState) -> float:
        setback = _setback(call)
        base = 0 if setback.remedy is RetryAction.PLAN_AGAIN else growing(call)
        return max(base, setback.retry_after) + jitter(call)

    return Retrying(
        retry=retry_if_exception(
            lambda error: (
                isinstance(error, ArmError) and error.setback.remedy is not RetryAction.STOP
            )
        ),
        stop=stop_after_attempt(policy.retry_attempts - spent),
        wait=wait,
        # The wait may go back on the queue, so it is stored with its setback before it begins.
        before_sleep=lambda call: back_off(_setback(call), call.upcoming_sleep),
        sleep=lambda _: None,
        reraise=True,
    )


def _setback(call: RetryCallState) -> ArmFailure:
    error = call.outcome and call.outcome.exception()
    assert isinstance(error, ArmError)
    return error.setback
