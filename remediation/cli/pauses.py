"""`pause` and `resume`."""

import shlex
from typing import Annotated

import typer

from remediation.cli.render import emit_json, say, show_result, show_steps, warn
from remediation.cli.restores import status_of
from remediation.cli.session import DONE, OPEN, AsJson, By, Reason, full_id, order_from, session_of
from remediation.model.plan import Outcome
from remediation.model.resource_id import parse_scope
from remediation.operations import pause as workflow
from remediation.operations.responses import paused_json, resumed_json
from remediation.times import parse_duration
from remediation.words import count, moment

_SCOPE_HELP = "The id of a resource, a resource group or a subscription."


def pause(
    context: typer.Context,
    scope: Annotated[
        str, typer.Argument(metavar="ID_OR_SCOPE", callback=full_id, help=_SCOPE_HELP)
    ],
    length: Annotated[
        str, typer.Option("--for", metavar="TIME", help="Pause for this long, at most 7d.")
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Record this reason in the journal.")],
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Stop restores and cards for a time.

    When the pause ends, whatever differs is held for a person. Only a person's Deny that automation
    dropped, and what `restore --always` named, return by themselves.
    """
    scope, span, order = parse_scope(scope), parse_duration(length), order_from(by, reason)
    made, covered = workflow.pause(session_of(context).services, scope, span, order)
    if as_json:
        emit_json(paused_json(made, covered))
    else:
        say(f"Paused until {moment(made.end)}. It covers {count(covered, 'protected resource')}.")
        show_steps([("To end it sooner", shlex.join(["rulekeeper", "resume", scope]))])
    if not covered:
        warn(f"nothing in {scope} is protected; check the id")
    # A group may be paused ahead of what it will hold. One resource that is unknown is a typo.
    return DONE if covered or "/providers/" not in scope.lower() else OPEN


def resume(
    context: typer.Context,
    scope: Annotated[
        str | None,
        typer.Argument(
            metavar="ID_OR_SCOPE",
            callback=full_id,
            help=f"{_SCOPE_HELP} You can leave it out if there is only one pause.",
        ),
    ] = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """End a pause, and check the resources that it covered.

    It ends only the pause on exactly that scope, and names any wider or narrower pause that goes
    on.
    """
    session, order = session_of(context), order_from(by, reason)
    parsed = None if scope is None else parse_scope(scope)
    resumed, results = workflow.resume(session.services, parsed, order)
    others = workflow.overlapping(session.services, resumed) if resumed else []
    if as_json:
        emit_json(resumed_json(resumed, results, others))
    else:
        notable = [result for result in results if result.outcome is not Outcome.IN_SYNC]
        for result in notable:
            show_result(result)
        in_sync = f"{len(results) - len(notable):,} of {count(len(results), 'resource')} in sync"
        say(f"Resumed, with {in_sync}." if resumed else "No such pause is running.")
        for each in others:
            say(f"The pause on {each.scope} goes on until {moment(each.end)}.")
    session.send_cards()
    return status_of(results)
