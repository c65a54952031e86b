"""What is to be done with one item, and why."""

from dataclasses import dataclass, replace

from remediation.kinds.kind import Item
from remediation.model.plan import Action, ChangeKind
from remediation.model.reasons import Reason
from remediation.planning.attribution import Attribution
from remediation.planning.table import Decision


@dataclass(frozen=True)
class ItemDecision:
    kind: ChangeKind
    name: str
    item: Item
    """The form to write or, where nothing is written, to show."""
    verdict: Decision
    attribution: Attribution | None = None

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def restores(self) -> bool:
        return self.verdict.action is Action.RESTORE

    def instead(self, action: Action, reason: Reason, *, urgent: bool = False) -> "ItemDecision":
        return replace(self, verdict=Decision(None, action, reason, urgent))
