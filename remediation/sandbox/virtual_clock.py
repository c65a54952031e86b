"""A clock that moves only when someone sleeps on it."""

import threading
from datetime import UTC, datetime, timedelta

from remediation.clock import Clock


class VirtualClock(Clock):
    def __init__(self, start: datetime = datetime(2026, 3, 2, 9, tzinfo=UTC)) -> None:
        self._now = start
        self._lock = threading.Lock()

    def now(self) -> datetime:
        """Each reading is a microsecond after the last, so that what happens has an order."""
        with self._lock:
            self._now += timedelta(microseconds=1)
            return self._now

    def sleep(self, seconds: float) -> None:
        with self._lock:
            self._now += timedelta(seconds=seconds)
