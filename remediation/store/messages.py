"""The queues. A message names what to look at and carries no state."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from remediation.clock import Clock
from remediation.errors import DamagedError
from remediation.model.resource_id import ResourceId, is_a_scope
from remediation.store import codec
from remediation.store.account import Queue
from remediation.store.outbox import TEAMS, TOPIC

WORK_QUEUE = "rulekeeper-work"
SWEEP_QUEUE = "rulekeeper-sweeps"
OUTBOX_QUEUE = "rulekeeper-outbox"
# The sweep finds whatever is due later than this.
_LONGEST_DELAY = timedelta(hours=1)


@dataclass(frozen=True)
class ReconcileMessage:
    resource: ResourceId
    heard_at: datetime | None = None
    """When a reason for a look was found."""
    due: datetime | None = None
    """The state's due time that this message keeps."""
    rewritten_at: datetime | None = None
    """The time of the write, if the reason is automation's write of the whole resource."""


@dataclass(frozen=True)
class InspectionMessage:
    """Check a subscription against the requirements."""

    subscription: str
    heard_at: datetime


@dataclass(frozen=True)
class OrderMessage:
    """Work on one task of a stored order or, with no resource, queue them all."""

    order: str
    resource: ResourceId | None = None
    due: datetime | None = None


@dataclass(frozen=True)
class SweepMessage:
    subscription: str
    asked_at: datetime


Message = ReconcileMessage | InspectionMessage | OrderMessage


def is_a_subscription(text: str) -> bool:
    return "/" not in text and is_a_scope(f"/subscriptions/{text}") and text == text.strip()


def parse_message(body: bytes) -> Message:
    what = "a queue message"
    fields = codec.parse(body, what)
    message: Message
    sound: object
    if "subscription" in fields:
        message = codec.validate(InspectionMessage, fields, what)
        sound = is_a_subscription(message.subscription)
    elif order := fields.get("order") or fields.get("replay"):  # as 0.1.0 named it
        message = codec.validate(OrderMessage, fields | {"order": order}, what)
        sound = re.fullmatch("[0-9a-f]+", message.order)
    else:
        message, sound = codec.validate(ReconcileMessage, fields, what), True
    if not (sound and _has_sound_times(message)):
        raise DamagedError(f"{what} is damaged")
    return message


def parse_sweep(body: bytes) -> SweepMessage:
    message = codec.decode(SweepMessage, body, "a queue message")
    if not (is_a_subscription(message.subscription) and _has_sound_times(message)):
        raise DamagedError("a queue message is damaged")
    return message


def _has_sound_times(message: Message | SweepMessage) -> bool:
    times = (each for each in vars(message).values() if isinstance(each, datetime))
    return all(at.tzinfo and 2000 <= at.year < 3000 for at in times)


def parse_destination(body: bytes) -> str:
    """Anything else, such as format 1's "send", wakes the sender of the default channel."""
    is_named = re.fullmatch(rb"teams-[a-z0-9-]{1,40}", body) or body == TOPIC.encode()
    return body.decode() if is_named else TEAMS


class Queues:
    def __init__(self, queue: Callable[[str], Queue], clock: Clock) -> None:
        self._work = queue(WORK_QUEUE)
        self._sweeps = queue(SWEEP_QUEUE)
        self._outbox = queue(OUTBOX_QUEUE)
        self._clock = clock

    def send_reconcile(self, work: ReconcileMessage, at: datetime | None = None) -> None:
        delay = self._delay(at or work.due)
        if delay <= _LONGEST_DELAY:
            self._work.send(codec.encode(work).decode(), delay)

    def send_order(self, work: OrderMessage) -> None:
        self._work.send(codec.encode(work).decode(), min(self._delay(work.due), _LONGEST_DELAY))

    def send_inspection(self, subscription: str, delay: timedelta = timedelta()) -> None:
        self._work.send(
            codec.encode(InspectionMessage(subscription, self._clock.now())).decode(), delay
        )

    def send_sweep(self, work: SweepMessage) -> None:
        self._sweeps.send(codec.encode(work).decode())

    def keep(self, body: bytes) -> None:
        """Put a later release's message back, to come round each hour until that release runs."""
        self._work.send(body.decode(), _LONGEST_DELAY)

    def wake_sender(self, at: datetime | None = None, destination: str = TEAMS) -> None:
        """Each destination has messages of its own, so that one that hangs holds up no other."""
        self._outbox.send(destination, min(self._delay(at), _LONGEST_DELAY))

    def _delay(self, at: datetime | None) -> timedelta:
        return at - self._clock.now() if at else timedelta()
