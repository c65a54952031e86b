"""`import`: a file becomes the baseline of one resource, or of all that it holds."""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Annotated

import typer

from remediation.cli import files
from remediation.cli.render import emit_json, heading, say, warn
from remediation.cli.revisions import show_revision
from remediation.cli.session import (
    DONE,
    OPEN,
    AsJson,
    By,
    DespiteIntents,
    DryRun,
    Reason,
    Session,
    full_id,
    order_from,
    session_of,
)
from remediation.errors import BadInputError, RefusedError, RulekeeperError
from remediation.kinds.faults import BETWEEN, FaultsError
from remediation.operations import imports as workflow
from remediation.operations.imports import Draft
from remediation.words import count

_MAX_FAULTS = 200
_PIPELINES = ("CI", "TF_BUILD", "JENKINS_URL")  # some give their jobs a terminal


def import_file(
    context: typer.Context,
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="A file in any format that Rulekeeper reads, or - for standard input.",
        ),
    ],
    into: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            callback=full_id,
            help="Import into this resource or scope, and not by the ids in the file.",
        ),
    ] = None,
    name: Annotated[
        list[str] | None,
        typer.Option(
            "--name",
            metavar="NAME",
            help="Import only this one of the file's resources. May be repeated.",
        ),
    ] = None,
    parameters: files.Parameters = None,
    scope: files.InScope = None,
    dry_run: DryRun = False,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Replace baselines without asking.")
    ] = False,
    replacing: Annotated[
        bool,
        typer.Option(
            "--replace", help="Also drop the closures that people made and the file lacks."
        ),
    ] = False,
    despite_intents: DespiteIntents = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take the items in a file as the baseline.

    --into takes a resource, or the VNet, firewall policy, resource group or subscription that holds
    all of the file's resources. Everything is checked before anything is stored. If storage fails
    partway, run the same command again. The same items again, in any format, make no new version.
    What a sheet or a list has no place for, such as BGP propagation, keeps its approved value.

    On a terminal, it asks before it replaces a baseline, unless CI, TF_BUILD or JENKINS_URL is set.
    It refuses a file that looks like a wipe, such as an empty list. A deployment that leaves out
    its list of items empties a baseline only with --yes.

    Code often lags behind a closure, which is a change that closed access. So the baseline keeps an
    accepted closure that a person or an unknown writer made, even if the file lacks it, and a
    person's unaccepted Deny still returns if a deployment drops it. --replace drops both, but
    removes nothing from Azure. A pinned closure always stays, and one that automation made is
    dropped. A file that takes the priority of a kept item is refused.
    """
    order = replace(order_from(by, reason, despite_intents=despite_intents), replace=replacing)
    session = session_of(context)
    target, group = workflow.parse_into(into)
    reading = files.read_all(file, parameters, scope or group, target=target)
    try:
        placed = workflow.place(session.services, reading, target, group, name or [])
    except FaultsError as error:
        raise _refusal(file, error, as_json) from None
    except BadInputError as error:
        raise BadInputError(f"{files.title(file)}: {error}") from None

    services = session.services
    drafts = [workflow.draft_import(services, *each, order) for each in placed.items()]
    drafts = [workflow.with_doubts(draft, reading, yes or dry_run) for draft in drafts]
    if dry_run:
        _show(workflow.previewed(services, drafts), as_json)
        if (differs := any(draft.differs for draft in drafts)) and not as_json:
            say("Nothing was changed. To go ahead, leave out --dry-run.")
        return OPEN if differs else DONE

    drafts = workflow.check_intents(services, drafts, order)
    asked = not yes and any(draft.replaces for draft in drafts) and _can_ask(session)
    if asked:
        _ask(workflow.previewed(services, drafts))
    done: list[Draft] = []
    try:
        done.extend(workflow.store_drafts(services, drafts, order, as_shown=asked))
    except RulekeeperError:
        if done:
            warn(f"stopped after {len(done):,} of {len(drafts):,}; the same command goes on")
        raise
    _show(done, as_json, in_brief=asked)
    return DONE


def _refusal(file: str, error: FaultsError, as_json: bool) -> BadInputError:
    """Several faults get a line each."""
    lines = [f"{files.title(file)}: {fault}" for fault in error.faults[:_MAX_FAULTS]]
    if rest := len(error.faults) - len(lines):
        lines.append(f"and {rest:,} more")
    if len(lines) == 1 or as_json:
        return BadInputError(BETWEEN.join(lines))
    for line in lines:
        warn(line)
    return BadInputError(f"{count(len(error.faults), 'fault')}, so nothing was imported")


def _can_ask(session: Session) -> bool:
    on_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    return on_a_terminal and not any(map(session.environ.get, _PIPELINES))


def _ask(drafts: list[Draft]) -> None:
    with redirect_stdout(sys.stderr):  # where the question is, wherever the output goes
        _show([draft for draft in drafts if draft.differs], as_json=False)
        question = f"Replace {count(sum(draft.replaces for draft in drafts), 'baseline')}?"
        if not typer.confirm(question, err=True):
            raise RefusedError("nothing was imported")


def _show(drafts: list[Draft], as_json: bool, *, in_brief: bool = False) -> None:
    if as_json:
        emit_json({"results": [draft.response.to_json() for draft in drafts]})
        return
    for draft in drafts:
        revision = draft.revision
        if in_brief:
            show_revision(replace(revision, changes=(), notes=(), effect=(), intents=()))
        elif draft.differs and not revision.changes:
            size = count(revision.size, revision.resource.kind.item_noun)
            words = f"baseline version {revision.version + 1} would hold {size}"
            heading(revision.resource.label, words + ", with the same meaning" * draft.replaces)
            for note in revision.notes + revision.intents:
                say(note)
        else:
            show_revision(revision)
