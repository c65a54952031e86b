"""`writers`: who writes, and what the policy could say of them."""

from itertools import groupby
from typing import Annotated

import typer

from remediation.cli.render import emit_json, heading, say, table
from remediation.cli.session import DONE, AnyScope, AsJson, session_of
from remediation.model.resource_id import parse_scope
from remediation.operations import writers as operation
from remediation.operations.policy_responses import writers_response
from remediation.times import parse_since
from remediation.words import count, moment


def writers(
    context: typer.Context,
    scope: AnyScope = None,
    since: Annotated[
        str | None, typer.Option(metavar="T", help="Count from this time. The default is 14d.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """List who has written to protected resources, and suggest lines for the policy.

    For each writer and resource group, it counts the writes, and the wipes, releases and open
    findings that came of them. Rulekeeper can't tell a reviewed pipeline from any other script, so
    keep only the suggestions that are true.
    """
    session = session_of(context)
    start = parse_since(since, session.clock.now()) if since else None
    found = operation.writers(session.services, parse_scope(scope) if scope else "", start)
    if as_json:
        emit_json(writers_response(found).to_json())
        return DONE

    for _, group in groupby(found.activities, lambda each: each.writer.id):
        activities = list(group)
        heading(str(writer := activities[0].writer), f"object id {writer.object_id or 'unknown'}")
        rows = [
            (
                each.group.rpartition("/")[2],
                each.role,
                f"{count(each.writes, 'write')} to {count(len(each.resources), 'resource')}",
                f"last {each.last:%Y-%m-%d %H:%M}",
                each.results,
            )
            for each in activities
        ]
        for line in table(rows):
            say(f"  {line}")
    if not found.activities:
        say(f"Nobody has written to a protected resource since {moment(found.since)}.")
    if found.suggestion:
        say()
        say("Lines that the policy could have. Merge those that are true into your file:")
        say()
        for line in found.suggestion.splitlines():
            say(line)
    return DONE
