"""Time as a dependency, so that a test can live through a day without sleeping."""

import time
from datetime import UTC, datetime


class Clock:
    """The real time, in UTC."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def sleep_until(self, moment: datetime) -> None:
        self.sleep(max(0.0, (moment - self.now()).total_seconds()))
