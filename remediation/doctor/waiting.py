"""Waiting for the Function, which runs elsewhere and shows its work only in storage."""

from collections.abc import Iterator
from datetime import timedelta

from remediation.clock import Clock


def polls(clock: Clock, longest: timedelta) -> Iterator[float]:
    """The seconds since the first poll: every second, and later every 5% of the time so far."""
    began, limit = clock.now(), longest.total_seconds()
    while True:
        elapsed = (clock.now() - began).total_seconds()
        yield elapsed
        if elapsed >= limit:
            return
        clock.sleep(min(max(1, elapsed / 20), 30, limit - elapsed))
