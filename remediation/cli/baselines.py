"""The commands that revise and end baselines."""

import shlex
from typing import Annotated

import typer

from remediation.cli import files
from remediation.cli.render import (
    emit_json,
    heading,
    show_steps,
)
from remediation.cli.restores import status_of
from remediation.cli.revisions import revision_json, show_revision
from remediation.cli.session import (
    DONE,
    OPEN,
    AsJson,
    By,
    DryRun,
    Id,
    Items,
    PlanId,
    Reason,
    order_from,
    session_of,
)
from remediation.decision.case import Order
from remediation.errors import BadInputError
from remediation.formats.arm_json import Source, named
from remediation.kinds.resource_id import ResourceId
from remediation.words import plural, quoted, some
from remediation.workflows import approve
from remediation.workflows import protect as workflow
from remediation.workflows.versions import Revision


def import_file(
    context: typer.Context,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="ARM or `az` JSON; - for standard input.")
    ],
    into: Annotated[
        str, typer.Option(metavar="ID", help="The resource that it is the baseline of.")
    ],
    name: Annotated[str | None, typer.Option(help="Which one, if the file holds several.")] = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take a file as the baseline."""
    resource, order = ResourceId.parse(into), order_from(by, reason)
    source = _choose(files.read_sources(file), resource, name, file)
    bot = session_of(context).bot
    try:
        revision = workflow.import_source(bot, resource, source, order)
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None
    return _finish(revision, as_json)


def _choose(sources: list[Source], resource: ResourceId, name: str | None, file: str) -> Source:
    if not sources:
        raise BadInputError(f"{file}: it is an empty list, which is what a wiped resource gives")
    if not (ours := [source for source in sources if source.kind is resource.kind]):
        raise BadInputError(
            f"{file}: it holds no {resource.kind.noun}, only {plural(sources[0].kind.noun)}"
        )
    sources = ours
    if len(sources) == 1 and name is None:
        return sources[0]
    found = named(sources, name or resource.name)
    if len(found) > 1:
        found = named(found, resource.text) or found
    if len(found) == 1:
        return found[0]
    if found:
        raise BadInputError(f"{file}: several are named {quoted(found[0].name)}; give --name an id")
    names = some([source.name for source in sources], 10)
    raise BadInputError(
        f"{file}: none is named {quoted(name or resource.name)}; use --name with one of {names}"
    )


def accept(
    context: typer.Context,
    id_: Id,
    item: Items = None,
    dry_run: DryRun = False,
    plan: PlanId = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take the live change into the baseline."""
    resource, order = ResourceId.parse(id_), order_from(by, reason, item, plan)
    revision = approve.accept(session_of(context).bot, resource, order, apply=not dry_run)
    return _finish_order(context, revision, as_json, _command("accept", resource, order))


def rollback(
    context: typer.Context,
    id_: Id,
    to: Annotated[int, typer.Option(metavar="VERSION", help="As `history` lists it.")],
    dry_run: DryRun = False,
    plan: PlanId = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Make an older baseline the newest. `restore` then brings Azure in line with it."""
    resource, order = ResourceId.parse(id_), order_from(by, reason, plan=plan)
    revision = approve.rollback(session_of(context).bot, resource, to, order, apply=not dry_run)
    return _finish_order(
        context, revision, as_json, f"{_command('rollback', resource, order)} --to {to}"
    )


def retire(
    context: typer.Context, id_: Id, reason: Reason = "", by: By = None, as_json: AsJson = False
) -> int:
    """End the protection. The baselines and the history stay."""
    resource, order = ResourceId.parse(id_), order_from(by, reason)
    workflow.retire(session_of(context).bot, resource, order)
    if as_json:
        emit_json(
            {"results": [{"resource": resource.text, "outcome": "unprotected", "changes": []}]}
        )
    else:
        heading(resource.label, "no longer protected; its baselines and history stay")
    return DONE


def _command(name: str, resource: ResourceId, order: Order) -> str:
    items = (word for key in sorted(order.items) for word in ("--item", key))
    return shlex.join(["rulekeeper", name, resource.text, *items])


def _finish_order(context: typer.Context, revision: Revision, as_json: bool, command: str) -> int:
    status = _finish(revision, as_json)
    if not revision.plan_id:
        session_of(context).send_cards()
        return status
    if revision.changes and not as_json:
        show_steps([("Nothing was changed. To go ahead", f"{command} --plan {revision.plan_id}")])
    return OPEN if revision.changes else DONE


def _finish(revision: Revision, as_json: bool) -> int:
    if as_json:
        emit_json({"results": [revision_json(revision)]})
    else:
        show_revision(revision)
    return status_of([revision.result] if revision.result else [])
