"""`history`: the record of one resource, or of all in a scope."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Annotated

import typer
from rich.text import Text

from remediation.cli.render import heading, say, show, utf_8_output
from remediation.cli.session import DONE, OPEN, AnyScope, AsJson, session_of
from remediation.errors import BadInputError
from remediation.model.plan import Severity
from remediation.model.resource_id import parse_scope
from remediation.notify import wording
from remediation.operations import audit_formats as formats
from remediation.operations.audit import Audit, Section
from remediation.operations.audit_formats import EntryResponse
from remediation.operations.history import between_versions
from remediation.operations.open_periods import OpenPeriod
from remediation.words import count, duration, moment, printable, some

_INDENT = " " * 21
_MOST_ITEMS = 20  # of one entry, as text


def history(
    context: typer.Context,
    scope: AnyScope = None,
    since: Annotated[str | None, typer.Option(metavar="T", help="Begin at this time.")] = None,
    until: Annotated[
        str | None,
        typer.Option(metavar="T", help="End at this time. A date includes its whole day."),
    ] = None,
    versions: Annotated[
        tuple[int, int] | None,
        typer.Option(metavar="OLD NEW", help="Compare two versions of the baseline instead."),
    ] = None,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print CSV, with a row for each item.")
    ] = False,
    as_json: AsJson = False,
) -> int:
    """Show who changed what, who answered, and when unapproved access was open.

    It reads only storage, and includes retired resources. Times are in UTC. T is a time such as
    2026-03-02T09:00Z, or an age such as 2h.

    The CSV has a row for each item. The columns at, by, what, text and incident describe the entry,
    and item, kind, action, reason and detail describe the item. The column resource has the id. For
    a period of unapproved access, severity, end, ended_by and ended say how bad it was, and when,
    by whom and how it ended.
    """
    if as_csv and as_json:
        raise BadInputError("give --csv or --json, not both")
    scope, services = "" if scope is None else parse_scope(scope), session_of(context).services
    audit, totals = Audit.of(services, scope, since, until), _Totals()
    if not versions:
        found = totals.count(audit.sections())
    elif audit.resource:
        found = iter(
            [Section(audit.resource, [between_versions(services, audit.resource, *versions)])]
        )
    else:
        raise BadInputError("--versions takes the id of one resource")
    # A resource's record is read before anything is printed, so that an error stands alone.
    sections = chain(list(islice(found, 2)), found)

    if as_json or as_csv:
        utf_8_output()
        sys.stdout.writelines(
            formats.as_csv(sections) if as_csv else formats.as_json(audit, sections)
        )
    else:
        for section in sections:
            _show_section(section)
        if not versions:
            say(totals.summary(audit))
    return OPEN if totals.damaged else DONE


@dataclass
class _Totals:
    resources: int = 0
    entries: int = 0
    periods: int = 0
    still_open: int = 0
    damaged: int = 0

    def count(self, sections: Iterable[Section]) -> Iterator[Section]:
        for section in sections:
            self.resources += bool(section.entries or section.periods)
            self.entries += len(section.entries) + len(section.policies)
            self.periods += len(section.periods)
            self.still_open += sum(period.end is None for period in section.periods)
            self.damaged += section.is_damaged
            yield section

    def summary(self, audit: Audit) -> str:
        span = f"From {moment(audit.since)} until" if audit.since else "Until"
        span += f" {moment(audit.until)}"
        if not (self.entries or self.periods or self.damaged):
            return f"{span}, nothing is on record."
        return (
            f"{span}: {self.entries:,} {'entry' if self.entries == 1 else 'entries'} on "
            f"{count(self.resources, 'resource')}, and {count(self.periods, 'period')} of "
            "unapproved access"
            + (f", {self.still_open:,} still open." if self.still_open else ".")
            + " Some of the record is damaged, and left out." * bool(self.damaged)
        )


def _show_section(section: Section) -> None:
    if section.resource or section.policies:
        heading(section.resource.label if section.resource else "The policy", "times are UTC")
    lines = [
        *((note, "yellow") for note in section.notes),
        *chain.from_iterable(map(_entry_lines, formats.entries_in(section))),
        *([("Unapproved access", "bold")] if section.periods else []),
        *chain.from_iterable(map(_period_lines, section.periods)),
        ("", ""),
    ]
    show(Text(printable(text), style) for text, style in lines)


def _entry_lines(entry: EntryResponse) -> Iterator[tuple[str, str]]:
    text = f": {entry.text}" if entry.text else ""
    yield f"{entry.at:%Y-%m-%d %H:%M:%S}  {entry.by}  {entry.what}{text}", ""
    decided = (item for item in entry.items if item.action)
    for (action, reason), items in groupby(decided, lambda item: (item.action, item.reason)):
        yield (
            f"{_INDENT}{action} {some([item.name for item in items], _MOST_ITEMS)}: {reason}",
            "dim",
        )
    changed = [f"{it.name}: {it.reason}   {it.detail}" for it in entry.items if not it.action]
    yield from _first_lines(changed)


def _period_lines(period: OpenPeriod) -> Iterator[tuple[str, str]]:
    is_wide = period.severity is Severity.OPEN_TO_THE_WORLD
    what = "open to the world" if is_wide else "open"
    what += f" for {duration(period.end - period.start)}" if period.end else ", and still is"
    head = f"{period.start:%Y-%m-%d %H:%M:%S}  {period.opened_by}  {what}: {period.opened}"
    yield head, "red" if is_wide else "yellow"
    yield from _first_lines(
        [f"{it.name}: {wording.reason(it.reason)}   {it.detail}" for it in period.items]
    )
    if period.end:
        by = period.ended_by and f"{period.ended_by}  "
        yield f"{period.end:%Y-%m-%d %H:%M:%S}  {by}ended: {period.ended}", ""


def _first_lines(lines: list[str]) -> Iterator[tuple[str, str]]:
    yield from ((f"{_INDENT}{line}".rstrip(), "dim") for line in lines[:_MOST_ITEMS])
    if (rest := len(lines) - _MOST_ITEMS) > 0:
        yield f"{_INDENT}and {rest:,} more, which --csv and --json list", "dim"
