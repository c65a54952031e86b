"""What people tell Rulekeeper to do, or not to do."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Pause:
    scope: str
    start: datetime
    end: datetime
    by: str
    reason: str


@dataclass(frozen=True)
class Order:
    """A person's say in one reconcile."""

    by: str
    reason: str = ""
    replay: bool = False
    """Only restore what no write explains. Otherwise restore whatever is missing or changed."""
    items: frozenset[str] = frozenset()
    """Keys. Empty for all."""
    plan_id: str | None = None
    """The preview that the order was given on."""
    pinned: Mapping[str, str] | None = None
    """Once planned: its keys and their live forms. A retry must not undo what was done since."""
    despite_intents: bool = False
    """Make the baseline version even if it violates the intents stored with the resource."""


def overriding(order: Order | None) -> Order | None:
    """The order, if it overrides holds. A replay only asks for a decision."""
    return None if order is None or order.replay else order
