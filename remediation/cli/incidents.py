"""`incidents`."""

from typing import Annotated

import typer

from remediation.cli.render import (
    emit_json,
    heading,
    say,
    show_result,
    show_steps,
)
from remediation.cli.session import DONE, OPEN, AsJson, session_of
from remediation.model.incident import Incident
from remediation.model.steps import incident_steps
from remediation.notify import wording
from remediation.notify.summary import summary_of, whole_result
from remediation.operations import incidents as operation
from remediation.times import parse_since
from remediation.words import count, moment


def incidents(
    context: typer.Context,
    id_: Annotated[
        str | None,
        typer.Argument(
            metavar="INCIDENT", help="Show this incident in full, whether or not it is open."
        ),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="T", help="Also list the incidents since this time that have ended."),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """List the open incidents, worst first, or show one in full.

    The exit status is 1 if any incident that it shows is open.
    """
    session = session_of(context)
    start = parse_since(since, session.clock.now()) if since else None
    if id_ is None:
        found = operation.incidents(session.services, start)
    else:
        found = [operation.incident(session.services, id_)]

    open_ = sum(each.is_open for each in found)
    if as_json:
        emit_json(operation.response(found, is_whole=id_ is not None).to_json())
    elif id_ is not None:
        _show_whole(found[0])
    else:
        for each in found:
            _show_summary(each)
            say()
        ended = f", {len(found) - open_:,} ended" if since else ""
        more = " To see one whole: rulekeeper incidents I" if found else ""
        say(f"{count(open_, 'incident')} open{ended}.{more}")
    return OPEN if open_ else DONE


def _show_summary(incident: Incident) -> None:
    summary, size = summary_of(incident), count(len(incident.parts), "resource")
    heading(incident.id, summary.title)
    for line in summary.lines:
        say(f"  {line}")
    state = f"open on {len(incident.open_parts):,} of {size}"
    state = f"ended {moment(incident.ended)}" if incident.ended else state
    say(f"  Began {moment(incident.began)}; {state}.", "dim")


def _show_whole(incident: Incident) -> None:
    _show_summary(incident)
    for part in incident.parts:
        say()
        state = f"Ended {moment(part.ended)}." if part.ended else "Open."
        show_result(whole_result(part), last_words=state)
        for change in part.settled:
            say(f"  Settled, {change.name}: {wording.reason(change.reason)}", "dim")
    if steps := incident_steps(incident):
        say()
        show_steps(map(wording.step, steps))
