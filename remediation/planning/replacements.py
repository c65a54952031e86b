"""Automation's delete stops explaining a loss once the same item is known to have been made again.

Terraform replaces a rule by a delete and a create. If a wipe follows before any look saw the new
rule, the delete would otherwise get the blame, and the wipe would be held for ever.
"""

from dataclasses import replace

from remediation.model.plan import Row
from remediation.model.state import State
from remediation.model.write_event import ChangeWindow, Verb, WriteEvent
from remediation.planning.plan_input import PlanInput


def reopen_replaced(inputs: PlanInput) -> State:
    """Give each such item a loss of its own, which begins after the delete."""
    state, live = inputs.state, inputs.live
    for key, (loss, seen) in inputs.lost.items():
        own = [
            w for w in inputs.writes if w.child == seen.key and loss.window.start < w.at < live.at
        ]
        hold = state.holds.get(key)
        if (hold and hold.row != Row.DELETED_BY_NAME) or not (
            delete := _undone_delete(inputs, own)
        ):
            continue
        window = ChangeWindow(delete.at, live.at, live.at, live.etag)
        others = (replace(each, keys=each.keys - {seen.key}) for each in state.losses)
        state = replace(
            state,
            losses=(
                *others,
                replace(loss, window=window, keys=frozenset({seen.key}), total=False),
            ),
            holds={other: hold for other, hold in state.holds.items() if other != key},
        )
    return state


def _undone_delete(inputs: PlanInput, writes: list[WriteEvent]) -> WriteEvent | None:
    deletes = [write for write in writes if write.verb is Verb.DELETE]
    made_again = bool(deletes) and writes[-1].verb is Verb.WRITE
    return (
        deletes[-1] if made_again and all(w.by_automation(inputs.policy) for w in writes) else None
    )
