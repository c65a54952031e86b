"""Traffic that a change opened or closed."""

from dataclasses import dataclass
from enum import StrEnum


class Tense(StrEnum):
    NOW = "now"
    WAS = "was"
    WOULD = "would"


@dataclass(frozen=True)
class TrafficChange:
    tense: Tense
    opened: bool | None
    """False if it was closed. None if the effect could not be worked out, and `flow` says why."""
    direction: str = ""
    flow: str = ""
    """Empty for the rest, where there is too much to list."""
    service: str = ""
    """The flow's protocols and ports alone."""
    depends_on: str = ""
    """The service tags and groups whose contents could change it."""


@dataclass(frozen=True)
class TrafficEffect:
    """All that differs for traffic between two sets of items."""

    changes: tuple[TrafficChange, ...] = ()
    pair: str = ""
    """A digest of both sets, to find it again by. Empty if it is not worth keeping."""
