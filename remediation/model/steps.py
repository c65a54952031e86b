"""What a person can do next, as values. `notify/wording.py` makes commands of them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from remediation.model.plan import Action, ChangeKind, Outcome, Result
from remediation.model.reasons import Why


class Purpose(StrEnum):
    RESTORE = auto()
    RESTORE_IF_NEEDED = auto()
    DEPLOY_AND_RESTORE = auto()
    ACCEPT_LIVE = auto()
    ACCEPT_KEPT = auto()
    RETIRE = auto()
    ALLOW_RESTORES = auto()
    REPLAY_ONCE_MENDED = auto()
    REPLAY_WITHOUT_LOG = auto()
    REPLAY_NOW = auto()
    MEND_BASELINE = auto()
    PAUSE_IF_MEANT = auto()
    SEE_STATUS = auto()


@dataclass(frozen=True)
class Step:
    purpose: Purpose
    target: str = ""
    """The id of a resource or a scope."""
    plan_id: str = ""


def next_steps(result: Result) -> tuple[Step, ...]:
    return tuple(Step(each, result.resource.text, result.plan_id) for each in _purposes(result))


def _purposes(result: Result) -> list[Purpose]:
    if result.outcome is Outcome.FAILED:
        return [Purpose.REPLAY_ONCE_MENDED]
    if result.gone:
        remade = result.resource.kind.remade_on_order
        return [Purpose.RESTORE_IF_NEEDED if remade else Purpose.DEPLOY_AND_RESTORE, Purpose.RETIRE]
    if result.observed:
        return [Purpose.ALLOW_RESTORES]
    if result.having(Action.REMOVE) or result.having(Action.HOLD):
        return [Purpose.RESTORE, Purpose.ACCEPT_LIVE]
    if any(change.reason.code is Why.UNEXPLAINED for change in result.changes):
        return [Purpose.REPLAY_WITHOUT_LOG]
    if any(change.kind is not ChangeKind.REQUIRED for change in result.having(Action.KEEP)):
        return [Purpose.ACCEPT_KEPT]
    return []
