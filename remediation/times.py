"""Durations and moments as people type them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from remediation.errors import BadInputError
from remediation.words import quoted

_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), timedelta(seconds=1)),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), timedelta(minutes=1)),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), timedelta(hours=1)),
    **dict.fromkeys(("d", "day", "days"), timedelta(days=1)),
}
_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)  # which leaves room to count back from any time
_PART = r"([0-9]{1,5}(?:\.[0-9]{1,5})?)\s*([a-z]+)\s*"


def parse_duration(text: str) -> timedelta:
    typed = text.strip().lower()
    parts = re.findall(_PART, typed) if re.fullmatch(f"(?:{_PART}){{1,4}}", typed) else []
    if not parts or any(unit not in _UNITS for _, unit in parts):
        raise BadInputError(f"{quoted(text)} is not a duration such as 30m, 2h or 1h30m")
    return sum((float(number) * _UNITS[unit] for number, unit in parts), timedelta())


def parse_since(text: str, now: datetime) -> datetime:
    """An ISO 8601 date or time, in UTC unless it says otherwise; or a duration before now."""
    if (at := _parse_time(text, now)) > now:
        raise BadInputError(f"{quoted(text)} is in the future; a time with no zone is in UTC")
    return at


def parse_until(text: str, now: datetime) -> datetime:
    """The same, but a date alone includes that whole day, and it may be still to come."""
    with suppress(ValueError):
        return min(now, datetime.combine(date.fromisoformat(text.strip()), time.max, UTC))
    return min(now, _parse_time(text, now))


def _parse_time(text: str, now: datetime) -> datetime:
    try:
        at = datetime.fromisoformat(text.strip().upper().removesuffix(" UTC"))
        at = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        try:
            at = now - parse_duration(text)
        except (BadInputError, OverflowError):
            raise BadInputError(
                f"{quoted(text)} is neither a time like 2026-03-02T09:00Z nor a duration like 2h"
            ) from None
    return max(at, _EARLIEST)
