"""When to read the Activity Log, which has the writes whose events were lost, and their bodies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from remediation.model.history import ChangeWindow
from remediation.model.state import State
from remediation.model.write_event import WriteEvent
from remediation.planning.attribution import after_own_write, attribute, differing
from remediation.planning.context import Context

# The log shows a write within 20 minutes, and the write's time can trail by 3.
LOG_DELAY = timedelta(minutes=25)
LOG_READINGS = tuple(timedelta(minutes=minutes) for minutes in (4, 9, 14, 19, 24))
_APART = timedelta(minutes=4)
SWEPT_WITHIN = timedelta(hours=1)
_LISTING_LAG = timedelta(minutes=10)  # a listing may show an etag that has just moved


def next_reading(state: State) -> datetime | None:
    """It may be past. A write that changed nothing may have undone one, so it gets one reading.

    So does a change that the log has caught up with, since its entries need not come in order.
    """
    read_at = state.log_read_at
    times = (
        window.seen + delay
        for window, changed in _unread(state)
        for delay in (
            LOG_READINGS if changed and not _is_reached(state, window) else LOG_READINGS[-1:]
        )
    )
    first = min((at for at in times if not read_at or read_at < at), default=None)
    return max(first, read_at + _APART) if first and read_at else first


def after_reading(state: State, now: datetime, newest: datetime | None) -> State:
    """`newest` is the time of the resource's latest write in the log, Rulekeeper's own included.

    It is None if the log shows none, or lacks the end of one.
    """
    read_at, reached = state.log_read_at, newest
    if newest and read_at and state.log_reached and now - state.log_reached < LOG_DELAY:
        reached = max(newest, state.log_reached + (now - read_at))  # it lags as it just did
    return replace(state, log_read_at=now, log_reached=reached)


def with_the_log_checked(context: Context, state: State, writes: Sequence[WriteEvent]) -> State:
    """The log has not caught up while it lacks a write that was heard, or one for a change."""
    passed = {it.seen: changed for it, changed in _unread(state) if _is_reached(state, it)}
    if passed:
        history = state.history
        for window, its in zip(history.windows, attribute(context, history, writes), strict=True):
            if (changed := passed.get(window.seen)) and not _are_logged(changed, its):
                return replace(state, log_reached=None)
    return state


def _are_logged(changed: set[str], writes: Sequence[WriteEvent]) -> bool:
    """A write by name accounts for that item alone."""
    targets = {write.child for write in writes}
    return all(write.started for write in writes) and (None in targets or changed <= targets)


def _is_reached(state: State, window: ChangeWindow) -> bool:
    return state.log_reached is not None and window.seen < state.log_reached


def unread_since(state: State, now: datetime) -> datetime:
    """From when the log may hold news."""
    read_at = state.log_read_at

    def since(window: ChangeWindow, changed: set[str]) -> datetime:
        if read_at and read_at > window.seen:
            return max(window.start, read_at - LOG_DELAY)
        # The last observation may be months old, and a sweep would have seen an older write.
        if window.unmoved_at:
            return max(window.start, window.unmoved_at - _LISTING_LAG)
        return window.start if changed else max(window.start, window.seen - SWEPT_WITHIN)

    return min((since(*each) for each in _unread(state)), default=(read_at or now) - LOG_DELAY)


def _unread(state: State) -> Iterator[tuple[ChangeWindow, set[str]]]:
    """The windows that may have writes that no reading has shown, with the keys that changed."""
    before, read_at = state.history.ledger.items, state.log_read_at
    for window in state.history.windows:
        if not (read_at and read_at >= window.seen + LOG_READINGS[-1]):
            changed = differing(after_own_write(before, window), window.items)
            if changed or not window.own:
                yield window, changed
        before = window.items
