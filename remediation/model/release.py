"""What trusted writers have changed, and how much of it can join the baseline."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from remediation.kinds.kind import Item
from remediation.model.history import Authorship
from remediation.model.reasons import Reason

Forms = Mapping[str, Item | None]
"""By the baseline's key: what an item is to be, or None if it is to go."""


@dataclass(frozen=True)
class Release:
    """The differences from the baseline that trusted writers have made."""

    at: datetime
    """When it is taken to be complete."""
    forms: Forms = field(default_factory=dict)
    """Those that need no person."""
    authors: Mapping[str, Authorship] = field(default_factory=dict)
    objections: Mapping[str, Reason] = field(default_factory=dict)
