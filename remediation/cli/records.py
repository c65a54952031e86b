"""`status`."""

from datetime import datetime

import typer

from remediation.cli.render import emit_json, say, show_result, table
from remediation.cli.session import DONE, OPEN, AnyScope, AsJson, session_of
from remediation.errors import BadInputError
from remediation.model.resource_id import parse_scope
from remediation.operations import status as statuses
from remediation.operations.responses import status_json
from remediation.operations.status import Status
from remediation.words import count, duration, moment


def status(
    context: typer.Context,
    scope: AnyScope = None,
    as_json: AsJson = False,
) -> int:
    """Show what needs a person, what is protected, and when Rulekeeper last worked.

    It reads only storage, so it shows each resource as it was last observed. In a large estate
    it is quicker with a scope.
    """
    session = session_of(context)
    found = statuses.status(session.services, "" if scope is None else parse_scope(scope))
    if scope and not (found.resources or found.enrolling):
        raise BadInputError(f"nothing is protected in {scope}")
    if as_json:
        emit_json(status_json(found))
    else:
        _show_status(found, session.clock.now())
    return OPEN if found.problems or any(each.is_open for each in found.resources) else DONE


def _show_status(found: Status, now: datetime) -> None:
    def ago(at: datetime | None) -> str:
        return f"{duration(now - at)} ago" if at else "never"

    for problem in found.problems:
        say(problem, "red")
    for standing in found.resources:
        if standing.is_open:
            show_result(standing.result)
            say()
    for pause in found.pauses:
        say(f"Paused until {moment(pause.end)} by {pause.by}: {pause.scope} ({pause.reason})")
    for resource, pin in found.pins:
        what = f"{pin.name} on {resource.label}"
        say(f"Pinned until {moment(pin.until)} by {pin.by}: {what} ({pin.reason})")
    for resource, approval in found.not_in_code:
        what = f"{'the removal of ' * (approval.after is None)}{approval.name} on {resource.label}"
        say(f"Not yet in code: {what}, which {approval.by} accepted at {moment(approval.at)}")
    for required in found.requirements:
        say(f"Required in {required.scope}: {', '.join(required.items) or 'nothing'}")
    rows = [
        (
            each.result.resource.label,
            "in sync" if each.checked else "not yet checked",
            f"baseline version {each.version}",
            f"mode {each.mode}",
            f"last look {ago(each.looked_at)}",
        )
        for each in found.resources
        if not each.is_open
    ]
    for line in table(rows):
        say(line)
    say(
        f"{count(found.protected, 'resource')} protected, "
        f"{len(found.resources) - len(rows):,} open. "
        f"Last event: {ago(found.last_event)}. "
        f"Last sweep: {ago(found.last_sweep)}."
        + (f" {count(found.cards_waiting, 'card')} in the outbox." if found.cards_waiting else "")
    )
    if 0 < found.incidents < len(found.resources) - len(rows):
        causes = count(found.incidents, "incident")
        say(f"To answer many at once, see their {causes}: rulekeeper incidents")
    if found.enrolling:
        say(f"Being enrolled: {count(found.enrolling, 'resource')}.")
    if found.unprotected:
        say(f"Not protected in the watched subscriptions: {count(found.unprotected, 'resource')}.")
    if not (found.resources or found.enrolling):
        say("To begin: rulekeeper protect ID, or rulekeeper policy FILE for a whole estate")
