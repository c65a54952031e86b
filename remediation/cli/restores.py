"""The commands that write to Azure. Each previews unless given --apply."""

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated

import typer

from remediation.azure.events import read_events
from remediation.cli import bulk, files
from remediation.cli.render import emit_json, heading, say, show_result, warn
from remediation.cli.session import (
    DONE,
    OPEN,
    Apply,
    AsJson,
    By,
    DespiteIntents,
    Items,
    PlanId,
    Reason,
    Session,
    file_or_full_id,
    order_from,
    session_of,
)
from remediation.errors import BadInputError
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Result
from remediation.model.queued_orders import Command
from remediation.model.resource_id import ResourceId
from remediation.notify import wording
from remediation.operations import approve
from remediation.operations import undo as undoing
from remediation.operations.bulk.previews import Proposal
from remediation.operations.replay import ReplayBatch, apply_replay, preview_replay
from remediation.operations.responses import results_json, undo_response
from remediation.reconciler import sweep as sweeping
from remediation.times import parse_since
from remediation.words import count, sentence, some

_ADD_APPLY = "Nothing was written; add --apply."


def replay(
    context: typer.Context,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE_OR_ID",
            callback=file_or_full_id,
            help="Resources, or files of events (- for standard input).",
        ),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(
            metavar="T", help="Read the Activity Log from this time, at most 89 days back."
        ),
    ] = None,
    dead_letters: Annotated[
        bool,
        typer.Option("--dead-letters", help="Read the events that Event Grid could not deliver."),
    ] = False,
    apply: Apply = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Judge past events again, against today's baseline.

    Given a resource, it also restores a loss that no write explains, and retries a failed restore
    at once. It never overrides a hold. Events that are unrelated, or are Rulekeeper's own, are
    counted and ignored. Dead letters stay in storage after they have been replayed.
    """
    if not (sources or since or dead_letters):
        raise BadInputError("give an event file, a resource id, --since or --dead-letters")
    session, order = session_of(context), order_from(by, reason)
    # All is read before anything is done, so that one bad file leaves nothing half replayed.
    ids = [ResourceId.parse(text, parent_too=True) for text in sources or () if files.is_id(text)]
    events = [files.read(text, read_events) for text in sources or () if not files.is_id(text)]
    start = parse_since(since, session.clock.now()) if since else None

    services, batch = session.services, ReplayBatch()
    for resource in ids:
        batch.add_resource(services, resource)
    for found in events:
        batch.add_events(services, found)
    if start:
        batch.add_activity_log(services, start)
    if dead_letters:
        batch.add_dead_letters(services)

    results = list(
        apply_replay(services, batch, order.by, order.reason)
        if apply
        else preview_replay(services, batch)
    )
    if as_json:
        emit_json(results_json(results, batch.ignored, batch.problems))
    else:
        _show_all(results, "" if apply else _ADD_APPLY)
        if batch.ignored:
            say(f"{count(batch.ignored, 'event')} ignored as failed, unrelated or the bot's own.")
        if not results:
            say(
                "Nothing to replay."
                + " The Activity Log shows a write only after 3 to 20 minutes." * bool(since)
            )
        for problem in batch.problems:
            warn(problem)
    # An event about an unprotected resource is noise. An id that a person typed is not.
    counted = (r for r in results if r.outcome is not Outcome.UNPROTECTED or r.resource in ids)
    return _finish(session, apply, OPEN if batch.problems else status_of(counted))


def sweep(context: typer.Context, apply: Apply = False, as_json: AsJson = False) -> int:
    """Check every protected resource now."""
    session = session_of(context)
    results, problems = sweeping.sweep(session.services, apply=apply)
    if as_json:
        emit_json(results_json(results, problems=problems))
    else:
        for problem in problems:
            warn(problem)
        notable = [result for result in results if result.outcome is not Outcome.IN_SYNC]
        _show_all(notable, "" if apply else _ADD_APPLY)
        say(f"{count(len(results), 'resource')} checked, {len(results) - len(notable):,} in sync.")
    return _finish(session, apply, OPEN if problems else status_of(results))


def restore(
    context: typer.Context,
    id_: bulk.Target = None,
    incident: bulk.IncidentId = None,
    item: Items = None,
    apply: Apply = False,
    always: Annotated[
        bool,
        typer.Option(
            "--always",
            help="Also restore these items automatically whenever the same writer drops them.",
        ),
    ] = False,
    prune: Annotated[
        bool,
        typer.Option(
            "--prune",
            help="Also remove unapproved items. A protective item goes only if --item names it.",
        ),
    ] = False,
    plan: PlanId = None,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Put missing and changed items back, even if they are held.

    This includes a lost item that nobody had approved. The order does not override a pause, a pin
    or the mode `observe`, and never takes a priority that another rule is using. --prune never
    removes an Azure service's own items, and gives a renamed item its old name back only if --item
    names it.

    The order covers only the changes that it first planned, so a retry never undoes a later change.
    A change to tags does not make a plan id outdated.

    With --apply, the command waits for up to 15 minutes at a time, and an hour in all. After that
    the outcome is `waiting`, and the Function app finishes the work. Ctrl-C does not cancel an
    order that is waiting or writing. An order lapses, with a card, if it has not been planned
    within 10 minutes or carried out within an hour. While it waits, a new order on that resource is
    refused unless it covers all the same items.
    """
    session = session_of(context)
    order = replace(order_from(by, reason, item, plan), always=always, prune=prune)
    if bulk.is_for_many(id_, incident):
        proposal = Proposal(Command.RESTORE, order)
        return bulk.give(session, proposal, id_, incident, apply=apply, as_json=as_json)
    resource = ResourceId.parse(id_ or "")
    result = approve.restore(session.services, resource, order, apply=apply)
    if as_json:
        emit_json(results_json([result]))
    else:
        _show_all([result], "" if apply else _to_apply(result, order))
    return _finish(session, apply, status_of([result]))


def undo(
    context: typer.Context,
    id_: bulk.Target = None,
    incident: bulk.IncidentId = None,
    item: Items = None,
    apply: Apply = False,
    plan: PlanId = None,
    despite_intents: DespiteIntents = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take out what the last restore put back, from Azure and from the baseline.

    Use it when the loss was meant. It also ends `restore --always` for those items. A removed Allow
    counts as your closure, so its return is a finding. Items that are pinned, or have changed since
    the restore, are skipped.

    To take out a protective item, or to undo a whole scope, you must give --plan with the id from
    this command's own preview. The order is refused during a pause and in the mode `observe`. The
    baseline changes before Azure does, so if Azure refuses the write, fix the cause and run it
    again.
    """
    session = session_of(context)
    order = order_from(by, reason, item, plan, despite_intents=despite_intents)
    if bulk.is_for_many(id_, incident):
        proposal = Proposal(Command.UNDO, order)
        return bulk.give(session, proposal, id_, incident, apply=apply, as_json=as_json)
    resource = ResourceId.parse(id_ or "")
    done = undoing.undo(session.services, resource, order, apply=apply)
    if as_json:
        emit_json({"results": [undo_response(done).to_json()]})
    else:
        said = [sentence(done.revision.summary), *done.revision.intents]
        if done.protective and not apply:
            said.append(f"To take out {some(done.protective)} can open access.")
        show_result(
            done.result, also=said, last_words="" if apply else _to_apply(done.result, order)
        )
    return _finish(session, apply, status_of([done.result]))


def _to_apply(result: Result, order: Order) -> str:
    """What to add to the command that was just given, whose other options still hold."""
    has_its_plan = (order.plan_id or "").lower() == result.plan_id
    flags = shlex.join(["--apply", *([] if has_its_plan else ["--plan", result.plan_id])])
    kept = " ".join(["--always"] * order.always + ["--prune"] * order.prune)
    return f"Nothing was written; {kept and f'keep {kept}, and '}add {flags}"


def _show_all(results: Sequence[Result], if_it_would_write: str) -> None:
    """A cause that many share, such as a subscription out of reach, is shown once."""
    alike: dict[object, list[Result]] = {}
    for result in results:
        shared = result.outcome is Outcome.FAILED and not result.changes
        alike.setdefault(result.notes if shared else result.resource, []).append(result)
    for number, (result, *others) in enumerate(alike.values()):
        if number:
            say()
        if others:
            heading(some([each.resource.label for each in (result, *others)]), "failed")
            say(wording.notes(result.notes))
            continue
        blocked = result.outcome is Outcome.FAILED or result.observed
        would_write = not blocked and any(change.writes for change in result.changes)
        show_result(result, last_words=if_it_would_write if would_write else "")


def status_of(results: Iterable[Result]) -> int:
    done = all(result.outcome in (Outcome.IN_SYNC, Outcome.RESTORED) for result in results)
    return DONE if done else OPEN


def _finish(session: Session, apply: bool, status: int) -> int:
    if apply:
        session.send_cards()
    return status
