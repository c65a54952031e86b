"""Counts, times and other people's text, put the same way on every card, page and terminal."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

LONGEST_REASON = 500
"""In characters, of the reason that goes with an order."""


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("s") else f"{noun}s"


def ordinal(number: int) -> str:
    teen = 10 <= number % 100 <= 20
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def moment(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"


def duration(span: timedelta) -> str:
    seconds = span.total_seconds()
    if seconds < 120:
        return f"{seconds:.0f} s"
    if seconds < 2 * 3600:
        return f"{seconds / 60:.0f} min"
    return f"{seconds / 3600:.0f} h"


def some(names: Sequence[str], most: int = 3, joint: str = ", ") -> str:
    """The first few names, and how many were left out. A name in a file can be of any length."""
    shown, rest = (clip(each, 1000) for each in names[:most]), len(names) - most
    return joint.join(shown) + (f" and {rest:,} more" if rest > 0 else "")


Listing = Callable[[Sequence[str], int], str]


def every(names: Sequence[str], _most: int) -> str:
    """In place of `some`, where nothing may be left out."""
    return ", ".join(names)


def from_to(had: Sequence[str], has: Sequence[str]) -> str:
    """What differs between two lists, which may be too long to show whole. Empty if nothing."""
    gone, come = sorted(set(had) - set(has)), sorted(set(has) - set(had))
    if gone and come:
        return f"{some(come)}, not {some(gone)}"
    return f"without {some(gone)}" if gone else f"with {some(come)}" if come else ""


def sentence(words: object) -> str:
    """It may begin with a resource's name, whose case is kept."""
    text = str(words)
    first = text.partition(" ")[0]
    is_word = first.rstrip(",:").isalpha() and not text.startswith(f"{first} (")
    return (text[0].upper() + text[1:] if is_word else text).rstrip(".") + "."


def printable(text: str) -> str:
    """One line with no control characters, which a terminal or a log would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(value: object) -> str:
    """Somebody's value inside a message."""
    return clip(repr(value), 200)
