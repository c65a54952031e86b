"""What the sweeps found: a blob for each subscription, and one that sums them up for readers.

A subscription's sweep writes the sum only when its own entry changes, so many sweeps at once seldom
meet there. The timer brings the times up to date.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.store import codec
from remediation.store.account import Container
from remediation.words import moment

_NAME = "last-sweep.json"
_LATE_AFTER = timedelta(minutes=9)  # two rounds, though the timer fires a little off its time
_CLOCK_SKEW = timedelta(seconds=5)


@dataclass(frozen=True)
class Tally:
    problems: tuple[str, ...] = ()
    existing: int = 0
    """How many resources there were that could be protected."""
    held: dict[str, int] = field(default_factory=dict)
    """By kind."""


@dataclass(frozen=True)
class SubscriptionSweep:
    at: datetime
    """When it began."""
    tally: Tally = field(default_factory=Tally)
    unreadable: bool = False
    rights_checked_at: datetime | None = None
    """When the rights to write were last found to be in order, if they still are."""
    unconfirmed: dict[str, datetime | None] = field(default_factory=dict)
    """The resources that it did not find as they were last observed, and when a sweep last did."""

    def confirmed_at(self, resource: ResourceId) -> datetime | None:
        """When a sweep last found it as it was last observed, if that is known."""
        return self.unconfirmed.get(digest(resource.key), self.at)


@dataclass(frozen=True)
class _Entry:
    asked_at: datetime
    """The start of this round, or of the first of the rounds that it has missed."""
    swept_at: datetime | None = None
    tally: Tally = field(default_factory=Tally)

    @property
    def is_answered(self) -> bool:
        return self.swept_at is not None and self.swept_at > self.asked_at - _CLOCK_SKEW


@dataclass(frozen=True)
class Round:
    """The newest round of sweeps, with the last result of each subscription."""

    at: datetime
    """When it began."""
    problems: tuple[str, ...] = ()
    """Those that concern no one subscription."""
    subscriptions: dict[str, _Entry] = field(default_factory=dict)

    @property
    def swept_at(self) -> datetime | None:
        """The round's time, or that of the last sweep of a subscription that has missed a round."""
        entries = self.subscriptions.values()
        times = [it.swept_at for it in entries if it.asked_at < self.at and not it.is_answered]
        if None in times or (entries and not any(it.swept_at for it in entries)):
            return None
        return min(filter(None, times), default=self.at)

    @property
    def late(self) -> dict[str, str]:
        """The subscriptions that have missed two rounds or more, each with its problem."""
        return {
            id_: f"Subscription {id_} has not been swept "
            f"{f'since {moment(it.swept_at)}' if it.swept_at else 'yet'}, so a wipe whose event is "
            "lost will go unnoticed. Its sweeps fail or are not run: see Application Insights."
            for id_, it in self.subscriptions.items()
            if not it.is_answered and it.asked_at < self.at - _LATE_AFTER
        }

    @property
    def all_problems(self) -> list[str]:
        found = (problem for it in self.subscriptions.values() for problem in it.tally.problems)
        return [*self.problems, *self.late.values(), *found]

    @property
    def existing(self) -> dict[str, int]:
        return {id_: it.tally.existing for id_, it in self.subscriptions.items()}

    def held(self, kind: str) -> int:
        return sum(it.tally.held.get(kind, 0) for it in self.subscriptions.values())


class Sweeps:
    def __init__(self, container: Container) -> None:
        self._container = container

    def last(self) -> Round | None:
        """One read, however many subscriptions there are."""
        return codec.decode_if_whole(Round, self._container.read(_NAME), _NAME)

    def of(self, subscription: str) -> SubscriptionSweep | None:
        name = _name(subscription)
        return codec.decode_if_whole(SubscriptionSweep, self._container.read(name), name)

    def begin(self, now: datetime, subscriptions: Iterable[str], problems: Iterable[str]) -> Round:
        times = {blob.name: blob.metadata.get("at") for blob in self._container.list("sweeps/")}

        def carried_on(id_: str, entry: _Entry) -> _Entry:
            if at := times.get(_name(id_)):
                swept_at = datetime.fromisoformat(at)
                entry = replace(entry, swept_at=max(swept_at, entry.swept_at or swept_at))
            return replace(entry, asked_at=now) if entry.is_answered else entry

        def change(last: Round) -> Round:
            old = last.subscriptions
            new = {id_: carried_on(id_, old.get(id_, _Entry(now))) for id_ in subscriptions}
            return Round(now, tuple(problems), new)

        return self._change(now, change)

    def note(self, subscription: str, sweep: SubscriptionSweep) -> None:
        def change(last: Round) -> Round:
            entry = last.subscriptions.get(subscription, _Entry(last.at))
            if entry.swept_at and entry.asked_at == last.at and entry.tally == sweep.tally:
                return last
            entry = replace(entry, swept_at=sweep.at, tally=sweep.tally)
            return replace(last, subscriptions=last.subscriptions | {subscription: entry})

        self._change(sweep.at, change)  # first, so that a sweep that counts as done is in the sum
        metadata = {"at": sweep.at.isoformat()}
        self._container.write(_name(subscription), codec.encode(sweep), metadata)

    def _change(self, now: datetime, change: Callable[[Round], Round]) -> Round:
        def apply(data: bytes | None) -> tuple[bytes, Round]:
            changed = change(codec.decode_if_whole(Round, data, _NAME) or Round(now))
            return codec.encode(changed), changed

        return self._container.update(_NAME, apply)


def _name(subscription: str) -> str:
    return f"sweeps/{subscription.lower()}.json"
