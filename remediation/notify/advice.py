"""A result in words, the same on a card and in a terminal."""

import shlex
from collections import Counter

from remediation.model.plan import Action, Change, ChangeKind, Outcome, Result

CURE = (
    "To stop it at the source, have that writer send the resource with everything in it, or only "
    "ever write the parts that it owns."
)


def status_of(result: Result, change: Change) -> str:
    match change.action:
        case Action.RESTORE:
            return "restored" if result.was_written(change) else "to restore"
        case Action.REMOVE:
            return "taken out again" if result.was_written(change) else "to take out again"
        case Action.HOLD:
            return "held"
        case Action.WAIT:
            return "waiting"
        case Action.KEEP:
            return "lacking" if change.kind is ChangeKind.REQUIRED else "kept"


def tally(result: Result) -> str:
    """Such as "2 restored, 1 held"."""
    counts = Counter(status_of(result, change) for change in result.changes)
    return ", ".join(f"{number:,} {status}" for status, number in counts.items())


def next_steps(result: Result) -> list[tuple[str, str]]:
    """What a person can do now: pairs of a purpose and its command."""
    resource = shlex.quote(result.resource.text)
    plan = f" --plan {result.plan_id}" if result.plan_id else ""
    restore = f"rulekeeper restore {resource} --apply{plan}"
    accept = f"rulekeeper accept {resource}{plan}"
    replay = f"rulekeeper replay {resource} --apply"

    if result.outcome is Outcome.FAILED:
        return [("Once the cause is mended", replay)]
    if result.gone:
        first = "" if result.resource.kind.remade_on_order else ", deploy it again, then"
        return [
            (f"If it is needed{first}", f"rulekeeper restore {resource} --apply"),
            ("If it is meant to be gone", f"rulekeeper retire {resource}"),
        ]
    if result.observed:
        return [
            (
                "To let Rulekeeper restore it, if it may write",
                f"rulekeeper protect {resource} --mode restore",
            )
        ]
    if result.having(Action.REMOVE) or result.having(Action.HOLD):
        return [
            ("To bring Azure in line with the baseline", restore),
            ("To approve what is live", accept),
        ]
    if any(change.row == 11 for change in result.having(Action.WAIT)):
        return [("To restore without waiting for the Activity Log", replay)]
    if any(change.kind is not ChangeKind.REQUIRED for change in result.having(Action.KEEP)):
        return [("To approve what was kept", accept)]
    return []
