"""Lays wipes out by day and time of day, so that a schedule shows as a pattern."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from remediation.operations.wipes import Wipes

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Mark:
    at: datetime
    undone: bool

    @property
    def place(self) -> float:
        return percent_of_day(self.at)


@dataclass(frozen=True)
class Day:
    date: date
    marks: list[Mark]
    passed: float
    """How much of the day has passed, in percent."""


def first_moment(now: datetime, days: int) -> datetime:
    return datetime.combine(now.astimezone(UTC).date() - (days - 1) * _DAY, time(), UTC)


def percent_of_day(at: datetime) -> float:
    return round(100 * ((at - first_moment(at, 1)) / _DAY), 2)


def days_of(wipes: Wipes, now: datetime, days: int) -> list[Day]:
    """Returns the days from the one before the first wipe until today, but `days` at most."""
    marks = [Mark(at, True) for at in wipes.undone] + [Mark(at, False) for at in wipes.left]
    starts = (first_moment(now, days) + number * _DAY for number in range(days))
    day_before = first_moment(min(mark.at for mark in marks), 2)
    return [
        Day(
            start.date(),
            [mark for mark in marks if start <= mark.at < start + _DAY],
            percent_of_day(now) if now < start + _DAY else 100,
        )
        for start in starts
        if start >= day_before
    ]
