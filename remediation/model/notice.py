"""What a card says, as data. The outbox stores these, and makes a card or a digest of them."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum, StrEnum


class Tone(StrEnum):
    URGENT = "urgent"
    ATTENTION = "attention"
    GOOD = "good"


class Tense(Enum):
    """How the lines on traffic begin."""

    NOW = "Now open", "Now closed"
    WAS = "Was open", "Was closed"
    WOULD = "Would open", "Would close"


@dataclass(frozen=True)
class Line:
    status: str
    name: str
    detail: str
    reason: str


@dataclass(frozen=True)
class Notice:
    id: str
    at: datetime
    tone: Tone
    title: str
    subject: str
    """The id of the resource or scope."""
    text: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()
    lines_left_out: int = 0
    steps: tuple[tuple[str, str], ...] = ()
    """Pairs of a purpose and its command."""
    incident: str = ""
