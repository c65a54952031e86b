"""The one retry layer on ARM. It repeats the whole look-plan-write cycle, never a stale body."""

from collections.abc import Callable

from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
    wait_random,
)

from remediation.arm.setbacks import ArmError
from remediation.decision.state import Remedy, Setback
from remediation.settings import Policy

LONGEST_BACK_OFF = 300  # seconds; about one firewall update


def retrying(policy: Policy, spent: int, back_off: Callable[[Setback, float], None]) -> Retrying:
    """`spent` is the tries of earlier invocations. `back_off` waits the given seconds."""
    first = policy.retry_seconds
    growing = wait_exponential(multiplier=first * 2**spent, max=LONGEST_BACK_OFF)
    jitter = wait_random(0, first / 2)

    def wait(call: RetryCallState) -> float:
        setback = _setback(call)
        base = 0 if setback.remedy is Remedy.PLAN_AGAIN else growing(call)
        return max(base, setback.retry_after) + jitter(call)

    return Retrying(
        retry=retry_if_exception(
            lambda error: isinstance(error, ArmError) and error.setback.remedy is not Remedy.STOP
        ),
        stop=stop_after_attempt(policy.retry_attempts - spent),
        wait=wait,
        # The wait may go back on the queue, so it is stored with its setback before it begins.
        before_sleep=lambda call: back_off(_setback(call), call.upcoming_sleep),
        sleep=lambda _: None,
        reraise=True,
    )


def _setback(call: RetryCallState) -> Setback:
    error = call.outcome and call.outcome.exception()
    assert isinstance(error, ArmError)
    return error.setback
