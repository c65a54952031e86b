"""The queues. A message names a resource and carries no state."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from remediation.clock import Clock
from remediation.kinds.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Queue

WORK_QUEUE = "rulekeeper-work"
OUTBOX_QUEUE = "rulekeeper-outbox"
# The sweep finds whatever is due later than this.
_LONGEST_DELAY = timedelta(hours=1)


@dataclass(frozen=True)
class Work:
    resource: ResourceId
    heard_at: datetime | None = None
    """When a reason for a look was found."""
    due: datetime | None = None
    """The state's due time that this message keeps."""
    replay: str | None = None
    """The id of the applied replay that waits for the result."""

    @classmethod
    def parse(cls, body: bytes) -> "Work":
        return codec.decode(cls, body, "a queue message")


class Queues:
    def __init__(self, queue: Callable[[str], Queue], clock: Clock) -> None:
        self._work = queue(WORK_QUEUE)
        self._outbox = queue(OUTBOX_QUEUE)
        self._clock = clock

    def send_work(self, work: Work, at: datetime | None = None) -> None:
        delay = self._delay(at or work.due)
        if delay <= _LONGEST_DELAY or work.replay:
            self._work.send(codec.encode(work).decode(), min(delay, _LONGEST_DELAY))

    def wake_sender(self, at: datetime | None = None) -> None:
        self._outbox.send("send", min(self._delay(at), _LONGEST_DELAY))

    def _delay(self, at: datetime | None) -> timedelta:
        return at - self._clock.now() if at else timedelta()
