"""The drill: wipe a scratch NSG, and watch the Function bring it back. The command never does.

A sweep would restore it too, so the return counts only if the wipe's event came first.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.doctor import bodies, probes
from remediation.doctor.findings import (
    SEE_THE_LOG,
    Finding,
    Level,
    Report,
    explain_failure,
    guarded,
)
from remediation.doctor.heartbeats import CHECK_DELIVERY
from remediation.doctor.installed import Storage
from remediation.doctor.rights import GIVE_THE_ROLE
from remediation.doctor.scratch import Scratch
from remediation.doctor.teams import await_card
from remediation.doctor.waiting import polls
from remediation.errors import RefusedError, RulekeeperError
from remediation.kinds.kind import Json
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Result
from remediation.model.state import State
from remediation.notify import wording
from remediation.operations.protect import protect
from remediation.services import Services
from remediation.store.sweeps import SubscriptionSweep
from remediation.words import duration, moment, sentence

_RESOURCES = "2025-04-01"  # the version of the API for resource groups


@dataclass
class _Watch:
    """The times are in seconds from the wipe."""

    heard: float | None = None
    ended: float | None = None
    state: State | None = None
    overtaken: bool = False
    """A sweep, or the event of its making, may have set the Function to work first."""


def drill(
    storage: Storage,
    group: str,
    author: Callable[[], str],
    timeout: timedelta,
    report: Report,
    *,
    wait_for_bodies: bool,
) -> bool:
    """True if it tried Teams too."""
    try:
        by, found = author(), _ready_group(storage.services, group)
        # Just after a sweep there are five minutes with none, so a second round should be clear.
        for last in (False, True):
            scratch = Scratch.named_in(storage, group, by)
            try:
                tried_teams = _round(scratch, found, by, timeout, report, last=last)
            finally:
                _clean_up(scratch, report)
            if tried_teams is not None:
                findings = (
                    bodies.await_bodies(storage.services, group, scratch.resource)
                    if wait_for_bodies
                    else bodies.check_bodies(storage.services, group)
                )
                for finding in guarded(bodies.CHECK, findings, group):
                    report(finding)
                return tried_teams
    except ArmError as error:
        report(
            Finding("drill", Level.UNCHECKED, *explain_failure(error, "Network Contributor"), group)
        )
    except RulekeeperError as error:
        advice = "Mend that or choose another group, and run it again."
        report(Finding("drill", Level.UNCHECKED, sentence(error), advice, group))
    return False


def _ready_group(services: Services, group: str) -> Json:
    now = services.clock.now()
    for pause in services.store.control.pauses():
        if pause.end > now and f"{group}/".lower().startswith(f"{pause.scope}/".lower()):
            raise RefusedError(f"{pause.scope} is paused until {moment(pause.end)}")
    if (found := services.arm.read(group, _RESOURCES)) is None:
        raise RefusedError(f"there is no resource group {group}")
    return found


def _clean_up(scratch: Scratch, report: Report) -> None:
    """An interruption here must not be what leaves things behind. One more does end it."""
    try:
        report(scratch.clean_up())
    except KeyboardInterrupt:
        report(scratch.clean_up())
        raise


def _round(
    scratch: Scratch, group: Json, by: str, timeout: timedelta, report: Report, *, last: bool
) -> bool | None:
    """Whether it tried Teams, or None if it must be done again."""
    services, resource = scratch.services, scratch.resource
    scratch.make(group)
    protect(services, resource, Order(by, "a drill"))
    etag, swept = (
        services.arm.observe(resource).etag,
        services.store.control.sweeps.of(resource.subscription),
    )
    correlation = scratch.wipe(etag)
    began = services.clock.now()
    text = f"Made, protected and wiped {resource.label}. Waiting up to {duration(timeout)}."
    report(Finding("drill", Level.OK, text, scope=resource.text))

    watch = _watch(scratch, correlation, swept, timeout)
    if watch.heard is not None and watch.overtaken and not last:
        text = "A sweep or an earlier event was sooner than the wipe's own, so once more."
        report(Finding("drill", Level.FOUND, text))
        return None

    for finding in (_of_the_event(watch, timeout), *_of_the_return(scratch, watch, timeout)):
        report(finding)
    told = bool(watch.state and watch.state.told_at) and services.installation.has_teams
    if told:
        report(await_card(services, resource.text, scratch.keep_alive))
    if watch.heard is not None:
        report(probes.count_events(scratch, services.clock.now() - began))
    scratch.retire()
    for finding in guarded("azure", probes.try_writes(scratch, stale=etag)):
        report(finding)
    return told


def _watch(
    scratch: Scratch, correlation: str, swept: SubscriptionSweep | None, timeout: timedelta
) -> _Watch:
    """`swept` is the last sweep before the wipe."""
    services, resource = scratch.services, scratch.resource
    watch = _Watch()
    for seconds in polls(services.clock, timeout):
        scratch.keep_alive()
        if watch.heard is None:
            watch.overtaken = (
                watch.ended is not None
                or services.store.control.sweeps.of(resource.subscription) != swept
            )
        if watch.ended is None:
            watch.state = services.store.states.read(resource)
            watch.ended = seconds if watch.state and _has_ended(watch.state) else None
        if watch.heard is None:
            heard = any(w.correlation == correlation for w in services.store.writes.read(resource))
            watch.heard = seconds if heard else None
        if watch.heard is not None and watch.ended is not None:
            return watch
    if (
        not (watch.state and (watch.state.pending_write or watch.state.restores))
        and scratch.has_rules()
    ):
        raise RefusedError("the wipe left the rules in place, as a policy that modifies NSGs may")
    return watch


def _has_ended(state: State) -> bool:
    """The Function has restored it or decided not to, and has put its card in the outbox."""
    if state.restores:
        return state.verified_write is None
    ends = (Outcome.FAILED, Outcome.HELD, Outcome.WOULD_RESTORE)
    return state.result is not None and state.result.outcome in ends


def _of_the_event(watch: _Watch, timeout: timedelta) -> Finding:
    if watch.heard is None:
        text = f"The wipe's event did not reach the Function within {duration(timeout)}."
        return Finding("drill event", Level.FAULT, text, CHECK_DELIVERY)
    text, seconds = f"The wipe's event came after {watch.heard:.0f} s.", round(watch.heard, 1)
    if watch.overtaken:
        text += " In both rounds, a sweep or an earlier event was sooner."
        return Finding("drill event", Level.WARNING, text, CHECK_DELIVERY, seconds=seconds)
    return Finding("drill event", Level.OK, text, seconds=seconds)


def _of_the_return(scratch: Scratch, watch: _Watch, timeout: timedelta) -> Iterator[Finding]:
    def finding(level: Level, text: str, advice: str = "") -> Finding:
        seconds = round(watch.ended, 1) if watch.ended is not None and by_event else None
        return Finding("drill return", level, text, advice, seconds=seconds)

    by_event, state = watch.heard is not None and not watch.overtaken, watch.state
    result = (state and state.result) or Result(scratch.resource, Outcome.WAITING)
    how = f"{watch.ended or 0:.0f} s after the wipe{'' if by_event else ', but not by its event'}"
    if watch.ended is None and watch.heard is None:
        yield finding(Level.UNCHECKED, "With no event, the Function had no reason to look.")
    elif watch.ended is None:
        why = wording.notes(result.notes)
        text = f"The rules were not back within {duration(timeout)}. {why}".strip()
        yield finding(Level.FAULT, text, SEE_THE_LOG)
    elif state and state.restores:
        if scratch.has_rules():
            level = Level.OK if by_event else Level.UNCHECKED
            yield finding(level, f"The Function had the rules back {how}.")
        else:
            text = "The Function restored the rules, but they are gone again."
            yield finding(Level.FAULT, text, "The group's Activity Log says who else wrote.")
    elif result.observed:
        text = f"The Function would have restored it {how}. Its mode is observe, so it did not."
        level = Level.WARNING if by_event else Level.UNCHECKED
        yield finding(level, text, "Drill again in the mode restore, to try its write.")
    elif result.outcome is Outcome.FAILED:
        code = state.retry.failure.code if state and state.retry else ""
        advice = GIVE_THE_ROLE if code == "AuthorizationFailed" else "Mend that, and drill again."
        yield finding(
            Level.FAULT, f"The Function could not restore it. {wording.notes(result.notes)}", advice
        )
    else:
        reasons = "; ".join(
            dict.fromkeys(wording.reason(change.reason) for change in result.changes)
        )
        advice = "Check that nothing else writes in the group, and drill again."
        yield finding(Level.FAULT, f"The Function held the rules: {reasons}.", advice)
