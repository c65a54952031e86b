"""The estate breaker's count of each subscription's restores.

The allowance is divided among several blobs, so that the restores of a mass wipe don't all meet at
one. Each keeps to its share, so together they never pass the whole. A resource asks its own blob
first, and the others only if that is full.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Self

from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.store import codec
from remediation.store.account import Container

WINDOW = timedelta(minutes=5)
_HELD_FOR = 2 * WINDOW  # the network provider can refuse writes for one whole window
_LEAST_SHARE, _MOST_BLOBS = 25, 16


@dataclass(frozen=True)
class _Slots:
    turns: dict[str, datetime] = field(default_factory=dict)
    waiting: dict[str, datetime] = field(default_factory=dict)
    """Those that go first, and so have a slot kept, with when each is to ask again."""
    queued: dict[str, datetime] = field(default_factory=dict)
    """The others that wait, so that each is given a time of its own."""

    def as_of(self, now: datetime) -> Self:
        def recent(times: dict[str, datetime], span: timedelta) -> dict[str, datetime]:
            return {key: at for key, at in times.items() if at > now - span}

        waiting, queued = recent(self.waiting, WINDOW), recent(self.queued, WINDOW)
        return type(self)(recent(self.turns, _HELD_FOR), waiting, queued)

    def counted(self, now: datetime) -> dict[str, datetime]:
        return {key: at for key, at in self.turns.items() if at > now - WINDOW}

    def without(self, key: str) -> Self:
        waiting, queued = (
            {other: at for other, at in each.items() if other != key}
            for each in (self.waiting, self.queued)
        )
        return replace(self, waiting=waiting, queued=queued)


_Answer = tuple[_Slots | None, datetime | None]
"""What to store, if anything, and the time to tell the caller."""


@dataclass(frozen=True)
class _Claim:
    key: str
    now: datetime
    first: bool

    def take(self, share: int, slots: _Slots) -> _Answer:
        others = slots.without(self.key)
        counted = slots.counted(self.now)
        ahead = len(counted) + (0 if self.first else len(others.waiting))
        if self.key not in counted and ahead >= share:
            return None, None
        turn = {self.key: counted.get(self.key, self.now)}
        return replace(others, turns=slots.turns | turn), self.now

    def when_free(self, most: int, everywhere: Iterable[_Slots]) -> datetime:
        """The time of the first slot, in any blob, that nobody ahead is waiting for."""
        times: list[datetime] = []
        for slots in (each.without(self.key) for each in everywhere):
            ahead = len(slots.waiting) + (0 if self.first else len(slots.queued))
            times += [*slots.counted(self.now).values(), *[self.now] * ahead]
        return sorted(times)[-most] + WINDOW

    def wait(self, at: datetime, slots: _Slots) -> _Answer:
        given = (slots.waiting if self.first else slots.queued).get(self.key)
        if given and given > self.now:
            return None, given
        others = slots.without(self.key)
        if self.first:
            return replace(others, waiting=others.waiting | {self.key: at}), at
        return replace(others, queued=others.queued | {self.key: at}), at

    def stop_waiting(self, slots: _Slots) -> _Answer:
        others = slots.without(self.key)
        return (None if others == slots else others), None


class Turns:
    def __init__(self, container: Container) -> None:
        self._container = container

    def reserve(self, resource: ResourceId, now: datetime, most: int, *, first: bool) -> datetime:
        """Now, or when to ask again, so that a subscription has `most` restores in five minutes.

        Those that wait and are to go `first` have slots kept for them.
        """
        claim = _Claim(digest(resource.key), now, first)
        own, *_ = numbers = _in_order(resource, most)
        seen: dict[int, _Slots] = {}

        def change(number: int, how: Callable[[_Slots], _Answer]) -> datetime | None:
            return self._change(_name(resource, number), now, how)

        def take(number: int, slots: _Slots) -> _Answer:
            seen[number] = slots
            return claim.take(most // len(numbers) + (number < most % len(numbers)), slots)

        for number in numbers:
            if change(number, partial(take, number)):
                if number != own:
                    change(own, claim.stop_waiting)
                return now
        return change(own, partial(claim.wait, claim.when_free(most, seen.values()))) or now

    def has_had(self, resource: ResourceId, since: datetime, now: datetime, most: int) -> bool:
        """Whether it was lately given a turn, and after `since`."""
        key = digest(resource.key)
        names = (_name(resource, number) for number in _in_order(resource, most))
        times = (_decoded(self._container.read(name), name, now).turns.get(key) for name in names)
        return any(at and at > since for at in times)

    def _change(
        self, name: str, now: datetime, how: Callable[[_Slots], _Answer]
    ) -> datetime | None:
        def apply(data: bytes | None) -> tuple[bytes, datetime | None]:
            slots, at = how(_decoded(data, name, now))
            return codec.encode(slots) if slots else data or b"", at

        return self._container.update(name, apply)


def _in_order(resource: ResourceId, most: int) -> list[int]:
    """The numbers of the blobs, its own first."""
    blobs = max(1, min(most // _LEAST_SHARE, _MOST_BLOBS))
    return [(int(digest(resource.key), 16) + step) % blobs for step in range(blobs)]


def _name(resource: ResourceId, number: int) -> str:
    return f"turns/{resource.subscription.lower()}/{number}.json"


def _decoded(data: bytes | None, name: str, now: datetime) -> _Slots:
    """It only paces the writes, and its damage must not end them."""
    return (codec.decode_if_whole(_Slots, data, name) or _Slots()).as_of(now)
