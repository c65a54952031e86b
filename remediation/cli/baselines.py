"""The commands that revise and end baselines."""

from typing import Annotated

import typer

from remediation.cli import bulk
from remediation.cli.render import (
    emit_json,
    heading,
    show_steps,
)
from remediation.cli.revisions import finish_revision
from remediation.cli.session import (
    DONE,
    OPEN,
    AsJson,
    By,
    DespiteIntents,
    DryRun,
    Id,
    Items,
    PlanId,
    Reason,
    command_for,
    order_from,
    session_of,
)
from remediation.model.queued_orders import Command
from remediation.model.resource_id import ResourceId
from remediation.operations import approve
from remediation.operations import protect as workflow
from remediation.operations.baseline_editor import Revision
from remediation.operations.bulk.previews import Proposal


def accept(
    context: typer.Context,
    id_: bulk.Target = None,
    incident: bulk.IncidentId = None,
    item: Items = None,
    dry_run: DryRun = False,
    plan: PlanId = None,
    despite_intents: DespiteIntents = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take the live changes into the baseline.

    It also answers the findings that change no item of the baseline: an undone closure, a write
    that was overwritten before Rulekeeper saw it, or the loss of an unapproved item. To accept the
    loss of every item, you must give --plan.

    For a scope or an incident, you must also give --plan to approve something that is open to the
    world or undoes a closure.
    """
    session = session_of(context)
    order = order_from(by, reason, item, plan, despite_intents=despite_intents)
    if bulk.is_for_many(id_, incident):
        proposal = Proposal(Command.ACCEPT, order)
        return bulk.give(session, proposal, id_, incident, apply=not dry_run, as_json=as_json)
    resource = ResourceId.parse(id_ or "")
    revision = approve.accept(session.services, resource, order, apply=not dry_run)
    return _finish_order(context, revision, as_json, command_for("accept", resource, order))


def rollback(
    context: typer.Context,
    id_: Id,
    to: Annotated[
        int, typer.Option(metavar="VERSION", help="Go back to this version, as `history` lists it.")
    ],
    dry_run: DryRun = False,
    plan: PlanId = None,
    despite_intents: DespiteIntents = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Make an earlier version of the baseline the newest.

    This writes nothing to Azure. Whatever then differs is held until you run `restore`.
    """
    resource, order = (
        ResourceId.parse(id_),
        order_from(by, reason, plan=plan, despite_intents=despite_intents),
    )
    revision = approve.rollback(
        session_of(context).services, resource, to, order, apply=not dry_run
    )
    return _finish_order(
        context, revision, as_json, f"{command_for('rollback', resource, order)} --to {to}"
    )


def retire(
    context: typer.Context, id_: Id, reason: Reason = "", by: By = None, as_json: AsJson = False
) -> int:
    """Stop protecting a resource. Its baselines and its record are kept."""
    resource, order = ResourceId.parse(id_), order_from(by, reason)
    workflow.retire(session_of(context).services, resource, order)
    if as_json:
        emit_json(
            {"results": [{"resource": resource.text, "outcome": "unprotected", "changes": []}]}
        )
    else:
        heading(resource.label, "no longer protected; its baselines and history stay")
    return DONE


def _finish_order(context: typer.Context, revision: Revision, as_json: bool, command: str) -> int:
    status = finish_revision(revision, as_json)
    if not revision.plan_id:
        session_of(context).send_cards()
        return status
    is_open = bool(revision.changes or revision.answers)
    if is_open and not as_json:
        show_steps([("Nothing was changed. To go ahead", f"{command} --plan {revision.plan_id}")])
    return OPEN if is_open else DONE
