"""`export`: a baseline, as code for the team's own repository."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from remediation.cli.render import emit_json, utf_8_output, warn
from remediation.cli.session import DONE, AsJson, full_id, session_of
from remediation.errors import BadInputError, RefusedError
from remediation.iac import export as formats
from remediation.iac.export import Format
from remediation.model.resource_id import ResourceId
from remediation.operations.export import subject_of
from remediation.reconciler.load import load_protected
from remediation.words import printable


def export(
    context: typer.Context,
    id_: Annotated[
        str,
        typer.Argument(
            metavar="ID",
            callback=full_id,
            help="A resource, or ID@T for what was live at that time.",
        ),
    ],
    format_: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="Choose the format.")
    ],
    version: Annotated[
        int | None, typer.Option(metavar="V", help="Export this earlier version.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Write a baseline as Bicep, Terraform, an ARM template or CSV.

    The items are written inline, and importing the result changes nothing. The location, tags and
    other settings come from the last observation, and any that is unknown becomes a parameter. It
    warns if deploying the result would remove something that is live.

    Terraform (azurerm 4) and CSV can't express every field, and a baseline with such a field is
    refused. Open a CSV file with its columns as text, or Excel may turn 1-12 into a date. A cell
    that would be a formula gets a leading apostrophe, which `import` takes off.

    The JSON has `resource`, `version`, `format`, `text` and `notes`.
    """
    id_, _, asked = id_.strip().partition("@")
    if asked and version is not None:
        raise BadInputError("give --version or an id with @, not both")
    resource, services = ResourceId.parse(id_), session_of(context).services
    asked = asked or str(
        load_protected(services, resource).baseline.version if version is None else version
    )
    subject, notes = subject_of(services, resource, asked)
    try:
        text = formats.export(subject, format_)
    except RefusedError as error:
        raise RefusedError(f"{resource.label}: {error}; use bicep or arm") from None

    if output:
        try:
            output.write_bytes(text.encode(errors="replace"))
        except OSError as error:
            raise BadInputError(f"{output} can't be written: {error.strerror}") from None
    if as_json:
        head = {"resource": resource.text, "version": subject.baseline.version}
        emit_json(head | {"format": format_, "text": text, "notes": notes})
        return DONE
    if not output:
        print_text(text)
    for note in notes:
        warn(note)
    return DONE


def print_text(text: str) -> None:
    if sys.stdout.isatty():
        text = "".join(f"{printable(line)}\n" for line in text.splitlines())
    utf_8_output()
    sys.stdout.write(text)
