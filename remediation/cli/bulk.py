"""`restore`, `accept`, `undo` and `pin` on a scope or an incident, and `order`."""

import sys
from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from remediation.cli.render import emit_json, heading, say, show_steps, table
from remediation.cli.session import DONE, OPEN, AsJson, Session, full_id, session_of
from remediation.errors import BadInputError
from remediation.model.plan import Outcome
from remediation.model.queued_orders import Progress, Report
from remediation.model.resource_id import ResourceId, is_a_scope
from remediation.operations.bulk import queue
from remediation.operations.bulk.plan import BulkPlan, Group, group_changes, plan
from remediation.operations.bulk.previews import Proposal
from remediation.operations.bulk.responses import order_response, preview_response
from remediation.operations.bulk.selection import select
from remediation.operations.bulk.wording import OPERATIONS, trouble
from remediation.words import count, moment, printable, some

Target = Annotated[
    str | None,
    typer.Argument(
        metavar="ID_OR_SCOPE",
        callback=full_id,
        help="A resource, or a subscription, resource group, VNet or firewall policy, which "
        "stands for all the protected resources in it.",
        show_default=False,
    ),
]
IncidentId = Annotated[
    str | None,
    typer.Option(
        "--incident", metavar="INCIDENT", help="Act only on this incident's resources and items."
    ),
]


def is_for_many(target: str | None, incident: str | None) -> bool:
    if incident is not None and not incident.strip():
        raise BadInputError("--incident is empty; give the id that `incidents` lists")
    if not (target or incident):
        raise BadInputError("give a resource, a scope or --incident")
    return bool(incident) or is_a_scope(target or "")


def give(
    session: Session,
    proposal: Proposal,
    target: str | None,
    incident: str | None,
    *,
    apply: bool,
    as_json: bool,
) -> int:
    services = session.services
    found = plan(
        services, proposal, select(services, proposal.command, target or "", incident or "")
    )
    if not (apply and found.ready):
        if apply:
            found.confirmed()  # a plan that is stale is refused, even if nothing is left of it
        if as_json:
            emit_json(preview_response(found).to_json())
        else:
            _show_preview(found)
        return OPEN if found.ready or found.blocked else DONE

    queued, finished = found.confirmed(), list[Report]()
    queue.submit(services, queued, queue.HEAD_START)
    _progress(f"Order {queued.id} is stored. If this command stops, the Function app finishes it.")

    def on_finish(report: Report) -> None:
        finished.append(report)
        _progress(
            f"[{len(finished)}/{len(found.ready)}] {report.resource.label}: {report.progress}"
        )

    status = _show_status(queue.run_in_place(services, queued, on_finish), as_json=as_json)
    session.send_cards()
    return status


def order(
    context: typer.Context,
    id_: Annotated[
        str,
        typer.Argument(
            metavar="ORDER", help="The id that the command printed when it stored the order."
        ),
    ],
    as_json: AsJson = False,
) -> int:
    """Show the progress of an order for many resources."""
    services = session_of(context).services
    return _show_status(queue.status_of(services, queue.read(services, id_)), as_json=as_json)


def _show_preview(found: BulkPlan) -> None:
    command, selection = found.proposal.command, found.selection
    where = f"Incident {selection.incident}" if selection.incident else selection.scope
    if not found.ready:
        heading(where, f"nothing to {command}")
    else:
        heading(where, f"would {command} on {count(len(found.ready), 'resource')}")
    _show_groups(found.groups, done=False)
    for texts in (found.effect, found.risks, found.intents, found.notes):
        _show_texts(texts, len(found.ready))
    _show_texts(found.obstacles, 0, "Left out: ")
    if found.unchanged:
        say(f"{count(found.unchanged, 'resource')} with nothing to {command}.")
    if found.ready and command.writes:
        say(f"Nothing was written; add --apply --plan {found.id}")
    elif found.ready:
        say(f"Nothing was changed. To go ahead, put --plan {found.id} in place of --dry-run.")


def _show_status(status: queue.OrderStatus, *, as_json: bool) -> int:
    done, given = status.having(Progress.DONE), status.order
    settled = (Outcome.IN_SYNC, Outcome.RESTORED)
    still_open = [it.resource for it in done if it.result and it.result.outcome not in settled]
    if as_json:
        emit_json(order_response(status).to_json())
    else:
        tally = [f"{len(its):,} {it}" for it in reversed(Progress) if (its := status.having(it))]
        heading(f"{given.command} by {given.order.by} at {moment(given.at)}", ", ".join(tally))
        _show_groups(group_changes(status.having(Progress.DONE, Progress.FAILED)), done=True)
        for report in status.having(Progress.FAILED, Progress.REFUSED, Progress.RUNNING):
            say(f"{report.resource.label}: {report.progress}. {trouble(report)}".strip())
        if still_open:
            show_steps([(f"Something is still open on {_labels(still_open)}", "rulekeeper status")])
        if not status.is_finished:
            show_steps([("The Function app goes on. To follow it", f"rulekeeper order {given.id}")])
    return DONE if len(done) == len(status.reports) and not still_open else OPEN


def _show_groups(groups: Sequence[Group], *, done: bool) -> None:
    changes = [group.change for group in groups]
    rows = table([(OPERATIONS[it.operation][done], it.name, *it.columns) for it in changes])
    for row, group in zip(rows, groups, strict=True):
        say(f"  {row}")
        if group.change.why and not done:
            say(f"      {group.change.why}")
        say(f"      on {len(group.members):,}: {', '.join(it.label for it in group.members)}")


def _show_texts(texts: Mapping[str, list[ResourceId]], all_: int, lead: str = "") -> None:
    for text, resources in texts.items():
        say(f"{lead}{text}" + ("" if len(resources) == all_ else f" On {_labels(resources)}."))


def _labels(resources: Sequence[ResourceId]) -> str:
    return some([each.label for each in resources], 10)


def _progress(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
