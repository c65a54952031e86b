"""`policy`: print it, or store a new one."""

import json
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from remediation.cli.render import emit_json, say, table
from remediation.cli.session import DONE, AsJson, By, DryRun, Reason, order_from, session_of
from remediation.documents import decode, read_file
from remediation.errors import BadInputError
from remediation.model.policy import PolicyVersion
from remediation.operations.policy import PolicyChange, store_policy
from remediation.operations.policy_file import json_schema
from remediation.operations.policy_responses import change_response, policy_response
from remediation.words import moment, printable, some


def policy(
    context: typer.Context,
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="The policy to store, in YAML or JSON. Leave it out to print the stored one.",
        ),
    ] = None,
    dry_run: DryRun = False,
    version: Annotated[
        int | None, typer.Option("--version", metavar="N", help="Print this earlier version.")
    ] = None,
    schema: Annotated[bool, typer.Option("--schema", help="Print the file's JSON Schema.")] = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Store a policy file, or print the stored policy.

    The policy says what is protected, who the writers are, who may give orders and who is told. A
    file with a mistake is refused with its line number, and the old policy stays in force. Every
    stored version is kept.

    A new policy does not change how past writes were judged. It does approve the unanswered changes
    of a writer that it newly trusts.
    """
    session = session_of(context)
    if sum(map(bool, (file, schema, version is not None))) > 1:
        raise BadInputError("give only one of FILE, --version and --schema")
    if schema:
        typer.echo(json.dumps(json_schema(), indent=2))
    elif file:
        order = order_from(by, reason)
        try:
            text = decode(read_file(file))
            change = store_policy(session.services, text, order, apply=not dry_run)
        except BadInputError as error:
            raise type(error)(f"{file}: {error}") from None
        emit_json(change_response(change).to_json()) if as_json else _show_change(change)
    else:
        policies = session.services.store.policies
        if version is not None and version not in policies.versions():
            raise BadInputError(f"there is no policy version {version}")
        stored = policies.current() if version is None else policies.read(version)
        emit_json(policy_response(stored).to_json()) if as_json else _show_policy(stored)
    return DONE


def _show_policy(stored: PolicyVersion | None) -> None:
    """The file goes to standard output as it was stored, so that it can be saved and edited."""
    if stored is None:
        say("No policy is stored. To store one: rulekeeper policy FILE")
        return
    head = f"Policy version {stored.version}, stored by {stored.author} at {moment(stored.at)}"
    typer.echo(printable(f"{head}: {stored.reason}" if stored.reason else head), err=True)
    typer.echo(stored.text, nl=not stored.text.endswith("\n"))


def _show_change(change: PolicyChange) -> None:
    for subject, differences in groupby(change.differences, lambda each: each.subject):
        say(subject, "bold")
        for line in table([(it.key, f"{it.old} → {it.new}") for it in differences]):
            say(f"  {line}")
    for line in change.effects:
        say(line)
    if change.enrols:
        say(f"New: {some([each.label for each in change.enrols], 10)}", "dim")
    for note in change.notes:
        say(note, "yellow")
    say(change.summary + " Nothing was stored." * (change.is_new and not change.made))
