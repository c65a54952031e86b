"""How a new baseline version is shown."""

from remediation.cli.render import (
    emit_json,
    heading,
    say,
    show_differences,
    show_effect,
    show_result,
)
from remediation.cli.restores import status_of
from remediation.model.plan import Outcome
from remediation.notify import wording
from remediation.operations.baseline_editor import Revision
from remediation.operations.responses import revision_json


def finish_revision(revision: Revision, as_json: bool) -> int:
    """Show it, and give the exit status."""
    if as_json:
        emit_json({"results": [revision_json(revision)]})
    else:
        show_revision(revision)
    return status_of([revision.result] if revision.result else [])


def show_revision(revision: Revision, *, in_brief: bool = False) -> None:
    live = (
        revision.result
        if revision.result and revision.result.outcome is not Outcome.IN_SYNC
        else None
    )
    heading(
        revision.resource.label, revision.summary + ("; see status" if live and in_brief else "")
    )
    show_differences(revision.changes)
    show_effect(revision.effect)
    for change in revision.answers:
        verb = "It would answer" if revision.plan_id else "Answered"
        say(f"{verb} {change.name}: {wording.reason(change.reason)}.")
    for note in revision.notes + revision.intents:
        say(note)
    if live and not in_brief:
        show_result(live)
