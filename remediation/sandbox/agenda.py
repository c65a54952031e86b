"""Things to do at a later time on the sandbox's clock."""

import heapq
import itertools
import threading
from collections.abc import Callable
from datetime import datetime, timedelta

from remediation.clock import Clock


class Agenda:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._entries: list[tuple[datetime, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._lock = threading.Lock()

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        with self._lock:
            due = self._clock.now() + timedelta(seconds=seconds)
            heapq.heappush(self._entries, (due, next(self._order), action))

    def next_due(self) -> datetime | None:
        with self._lock:
            return self._entries[0][0] if self._entries else None

    def do_next(self) -> bool:
        """False if nothing is due."""
        with self._lock:
            if not self._entries or self._entries[0][0] > self._clock.now():
                return False
            _, _, action = heapq.heappop(self._entries)
        action()
        return True
