"""`status` and `history`."""

import csv
import sys
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from typing import Annotated

import typer

from remediation.cli.render import emit_json, heading, say, show_result, table
from remediation.cli.session import DONE, OPEN, AsJson, Id, session_of
from remediation.errors import BadInputError
from remediation.model.journal import Entry
from remediation.model.resource_id import ResourceId
from remediation.notify import wording
from remediation.operations import history as histories
from remediation.operations import status as statuses
from remediation.operations.responses import history_json, status_json
from remediation.operations.status import Status
from remediation.times import parse_since
from remediation.words import count, duration, moment, printable, some


def status(context: typer.Context, as_json: AsJson = False) -> int:
    """What needs a person, what is protected, and when the bot was last at work."""
    session = session_of(context)
    found = statuses.status(session.services)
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
    total = sum(each.version > 0 for each in found.resources)
    say(
        f"{count(total, 'resource')} protected, {len(found.resources) - len(rows):,} open. "
        f"Last event: {ago(found.last_event)}. "
        f"Last sweep: {ago(found.last_sweep)}."
        + (f" {count(found.cards_waiting, 'card')} in the outbox." if found.cards_waiting else "")
    )
    if not found.resources:
        say("To begin: rulekeeper protect ID, or rulekeeper protect --subscription S")


def history(
    context: typer.Context,
    id_: Id,
    since: Annotated[
        str | None, typer.Option(metavar="T", help="Only from then: 2026-03-02T09:00Z, or 2h.")
    ] = None,
    versions: Annotated[
        tuple[int, int] | None,
        typer.Option(metavar="OLD NEW", help="Only the difference between two baseline versions."),
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each item.")] = False,
    as_json: AsJson = False,
) -> int:
    """Who changed what, what the bot did and why, and each baseline version."""
    if as_csv and as_json:
        raise BadInputError("give --csv or --json, not both")
    session, resource = session_of(context), ResourceId.parse(id_)
    start = parse_since(since, session.clock.now()) if since else None
    if versions:
        entries = [histories.between_versions(session.services, resource, *versions)]
    else:
        entries = histories.history(session.services, resource, start)

    if as_json:
        emit_json(history_json(resource, entries))
    elif as_csv:
        _write_csv(entries)
    else:
        heading(resource.label, "times are UTC" if entries else "nothing is on record")
        _show_entries(entries)
    return DONE


def _show_entries(entries: Sequence[Entry]) -> None:
    for entry in entries:
        text = f": {entry.text}" if entry.text else ""
        say(f"{entry.at:%Y-%m-%d %H:%M:%S}  {entry.by}  {wording.event(entry)}{text}")
        for (action, reason), items in groupby(
            entry.items, lambda it: (it.action, wording.reason(it.reason))
        ):
            names = some([item.name for item in items], 20)
            say(
                f"{'':21}{action} {names}: {reason}" if action else f"{'':21}{names}: {reason}",
                "dim",
            )


def _write_csv(entries: Sequence[Entry]) -> None:
    sheet = csv.writer(sys.stdout, lineterminator="\n")
    sheet.writerow(["at", "by", "what", "text", "incident", "item", "kind", "action", "reason"])
    for entry in entries:
        head = [entry.at.isoformat(), entry.by, wording.event(entry), entry.text, entry.incident]
        items = [
            [item.name, item.kind, item.action, wording.reason(item.reason)] for item in entry.items
        ]
        sheet.writerows([*map(_as_text, head + item)] for item in items or [[""] * 4])


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
