"""`doctor`."""

import shutil
import signal
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Annotated

import typer
from rich.text import Text

from remediation.cli.render import emit_json, say, show, warn
from remediation.cli.session import (
    BAD_INPUT,
    DONE,
    OPEN,
    AsJson,
    By,
    order_from,
    session_of,
)
from remediation.doctor import Options, examine
from remediation.doctor.findings import Finding, Level
from remediation.doctor.scopes import parse_subscription
from remediation.errors import BadInputError
from remediation.times import parse_duration
from remediation.words import count, printable

_STYLES = {
    Level.OK: "green",
    Level.FOUND: "cyan",
    Level.WARNING: "yellow",
    Level.UNCHECKED: "yellow",
    Level.FAULT: "bold red",
}
_MARGIN = " " * 25
_LONGEST_TIMEOUT = timedelta(hours=1)


def doctor(
    context: typer.Context,
    subscription: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="Also check this subscription. May be repeated."),
    ] = None,
    card: Annotated[bool, typer.Option("--card", help="Send a test card to Teams.")] = False,
    drill: Annotated[
        str | None,
        typer.Option(
            metavar="GROUP", help="Wipe a scratch NSG in this resource group, and time its restore."
        ),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Run the drill without asking.")] = False,
    timeout: Annotated[
        str, typer.Option(metavar="TIME", help="Wait this long for that restore.")
    ] = "10m",
    wait_for_bodies: Annotated[
        bool,
        typer.Option(
            "--wait-for-bodies", help="Wait up to 25 minutes for the drill's Activity Log entries."
        ),
    ] = False,
    bodies: Annotated[
        str | None,
        typer.Option(
            metavar="GROUP", help="Check that this group's Activity Log has request bodies."
        ),
    ] = None,
    clean_up: Annotated[
        bool, typer.Option("--clean-up", help="Remove what an interrupted drill left behind.")
    ] = False,
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Check an installation, and say how to fix each fault.

    Each check is ok, warning (it may be meant), found (neither good nor bad), unchecked or fault.
    The last two make the exit status 1. Only --drill and --clean-up change anything in Azure.

    The JSON has `checks`, even if the settings are bad. Each has `check`, `outcome` and `message`,
    and may have `advice`, `scope` and `seconds`.
    """
    session, longest = session_of(context), parse_duration(timeout)
    if not timedelta() < longest <= _LONGEST_TIMEOUT:
        raise BadInputError("--timeout is more than 0 s and at most 1h")
    if drill is not None and not (yes or sys.stdin.isatty()):
        raise BadInputError("the drill makes an NSG in Azure, and nobody can be asked; add --yes")
    if wait_for_bodies and drill is None:
        raise BadInputError("--wait-for-bodies goes with --drill")
    subscriptions = tuple(map(parse_subscription, subscription or ()))
    options = Options(
        subscriptions,
        card,
        clean_up,
        drill,
        lambda: order_from(by, "").by,
        longest,
        wait_for_bodies,
        bodies,
    )
    findings: list[Finding] = []

    def report(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            _show(finding)

    try:
        with _interrupted_by_sigterm():
            usable = examine(
                session.environ, session.clock, options, report, lambda g: yes or _ask(g)
            )
    except KeyboardInterrupt:
        for left in (f for f in findings if as_json and f.check == "clean-up" and f.advice):
            warn(f"{left.text} {left.advice}")
        raise typer.Abort from None

    levels = Counter(finding.level for finding in findings)
    if as_json:
        emit_json({"checks": [finding.to_json() for finding in findings]})
    else:
        faults, warnings = (count(levels[it], it.value) for it in (Level.FAULT, Level.WARNING))
        say(f"{faults}, {warnings}, {levels[Level.UNCHECKED]} unchecked.")
    if not usable:
        return BAD_INPUT
    return OPEN if levels[Level.FAULT] or levels[Level.UNCHECKED] else DONE


def _show(finding: Finding) -> None:
    level = (f"{finding.level:<11}", _STYLES[finding.level])
    lines = [Text.assemble(level, (f"{finding.check:<14}", "bold"), _wrapped(finding.text))]
    if finding.advice:
        lines.append(Text.assemble(_MARGIN, (_wrapped(f"→ {finding.advice}"), "cyan")))
    show(lines)


def _wrapped(text: str) -> str:
    """On a terminal alone, and never inside an id. A log keeps one line for each, to search."""
    if not sys.stdout.isatty():
        return printable(text)
    width = max(shutil.get_terminal_size().columns - len(_MARGIN), 40)
    lines = textwrap.wrap(printable(text), width, break_long_words=False, break_on_hyphens=False)
    return f"\n{_MARGIN}".join(lines)


def _ask(group: str) -> bool:
    return typer.confirm(
        f"The drill makes an NSG in {group}, attached to nothing. It protects it, wipes it, tries "
        "a few writes on it and deletes it. Teams gets its card, which may be marked urgent. "
        "Go ahead?",
        err=True,
    )


@contextmanager
def _interrupted_by_sigterm() -> Iterator[None]:
    """As by Ctrl-C, so that a cancelled pipeline cleans up too."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
