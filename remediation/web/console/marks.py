"""The short labels on a resource or a change. A search looks through the same words."""

from typing import NamedTuple

from remediation.model.plan import Outcome, Result, Severity
from remediation.store.summary import sole_finding


class Mark(NamedTuple):
    words: str
    tone: str = "plain"


_OUTCOMES = {
    Outcome.IN_SYNC: Mark("In sync", "good"),
    Outcome.RESTORED: Mark("Restored", "good"),
    Outcome.WOULD_RESTORE: Mark("To restore", "warn"),
    Outcome.WAITING: Mark("Waiting"),
    Outcome.HELD: Mark("Held", "warn"),
    Outcome.REPORTED: Mark("Unapproved", "warn"),
    Outcome.FAILED: Mark("Failed", "bad"),
    Outcome.UNPROTECTED: Mark("Not protected"),
}
_SOLE_FINDINGS = {"recurring": Mark("Recurring wipe", "warn"), "unseen": Mark("To check", "warn")}
SEVERITIES = {
    Severity.OPEN_TO_THE_WORLD: Mark("Open to the world", "bad"),
    Severity.ACCESS_OPENED: Mark("Access opened", "bad"),
    Severity.OUTAGE: Mark("Outage", "warn"),
}
PAUSED, PINNED, RETIRED = Mark("Paused"), Mark("Pinned"), Mark("Retired")
_UNCHECKED, _URGENT = Mark("Not yet checked"), ", urgent"
ALL_WORDS = " ".join(
    mark.words + _URGENT
    for mark in (
        *_OUTCOMES.values(),
        *_SOLE_FINDINGS.values(),
        *SEVERITIES.values(),
        PAUSED,
        PINNED,
        RETIRED,
        _UNCHECKED,
    )
)


def outcome_mark(
    result: Result, *, urgent: bool = False, checked: bool = True, only: str | None = None
) -> Mark:
    """The options are for a result that was not opened, and so has no changes."""
    mark = _OUTCOMES[result.outcome]
    if result.outcome is Outcome.IN_SYNC and not checked:
        return _UNCHECKED
    if result.outcome is Outcome.REPORTED:
        mark = _SOLE_FINDINGS.get(sole_finding(result) if only is None else only, mark)
    is_urgent = urgent or result.gone or any(change.urgent for change in result.changes)
    if is_urgent and result.outcome in (Outcome.HELD, Outcome.REPORTED):
        return Mark(mark.words + _URGENT, "bad")
    return mark
