"""`pin` and `unpin`."""

from typing import Annotated

import typer

from remediation.cli import bulk
from remediation.cli.render import emit_json, heading, say, show_effect, show_steps, table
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
    command_for,
    order_from,
    session_of,
)
from remediation.model.queued_orders import Command
from remediation.model.resource_id import ResourceId
from remediation.notify import wording
from remediation.operations import pins as workflow
from remediation.operations.bulk.previews import Proposal
from remediation.operations.pins import LONGEST_PIN, Pinning
from remediation.operations.responses import pinning_response
from remediation.times import parse_duration
from remediation.words import moment, some


def pin(
    context: typer.Context,
    length: Annotated[
        str,
        typer.Option(
            "--for", metavar="TIME", help=f"Keep it for this long, at most {LONGEST_PIN.days}d."
        ),
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Record this reason in the journal.")],
    id_: bulk.Target = None,
    incident: bulk.IncidentId = None,
    item: Items = None,
    dry_run: DryRun = False,
    plan: PlanId = None,
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Keep a closure in force: Rulekeeper applies it again whenever a write undoes it.

    Without --item, it pins every closure that has been undone or is not yet in the baseline. Name
    the item to pin a closure that is accepted and in force. Run it again to set a new time. The
    command writes only to storage, and the Function app does the rest.

    A pin ends early if you run `unpin`, or if a user writes that one item directly. It does nothing
    during a pause or in the mode `observe`, and its writes count towards the breaker.
    """
    session, order = session_of(context), order_from(by, reason, item, plan)
    if bulk.is_for_many(id_, incident):
        proposal = Proposal(Command.PIN, order, parse_duration(length))
        return bulk.give(session, proposal, id_, incident, apply=not dry_run, as_json=as_json)
    resource, services = ResourceId.parse(id_ or ""), session.services
    made = workflow.pin(services, resource, parse_duration(length), order, apply=not dry_run)
    if as_json:
        emit_json({"results": [pinning_response(made).to_json()]})
        return OPEN if dry_run else DONE

    _show(made, f"{'would be ' * dry_run}pinned until {moment(made.pins[0].until)}")
    if made.undone:
        say(f"Not in force now, and so to be closed again: {some(made.undone, 10)}.")
    show_effect(made.effect)
    if made.notes:
        say(wording.notes(made.notes))
    if dry_run:
        return _previewed(made)
    show_steps([("To end it sooner", command_for("unpin", resource, order))])
    return DONE


def unpin(
    context: typer.Context,
    id_: Id,
    item: Items = None,
    dry_run: DryRun = False,
    plan: PlanId = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """End a resource's pins. This opens nothing by itself."""
    resource, order = ResourceId.parse(id_), order_from(by, reason, item, plan)
    ended = workflow.unpin(session_of(context).services, resource, order, apply=not dry_run)
    if as_json:
        emit_json({"results": [pinning_response(ended).to_json()]})
        return OPEN if dry_run else DONE
    _show(ended, "would no longer be pinned" if dry_run else "no longer pinned")
    return _previewed(ended) if dry_run else DONE


def _show(pinning: Pinning, words: str) -> None:
    heading(pinning.resource.label, words)
    columns = pinning.resource.kind.columns
    for line in table(
        [(p.name, *(columns(p.item) if p.item else ["absent"])) for p in pinning.pins]
    ):
        say(f"  {line}")


def _previewed(pinning: Pinning) -> int:
    say(f"Nothing was changed. To go ahead, put --plan {pinning.plan_id} in place of --dry-run.")
    return OPEN
