"""Reading the files that a command is given, with the file's name on every error."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from remediation.documents import MAX_BYTES, parse_documents, read_file
from remediation.errors import BadInputError
from remediation.iac.readers import readers
from remediation.iac.readers.deployment import Scope, Unread
from remediation.iac.readers.joining import Reading
from remediation.iac.readers.source import Source, faults_of, located
from remediation.iac.readers.template.bicep import read_parameters
from remediation.kinds.faults import FaultsError
from remediation.kinds.kind import Json, Kind
from remediation.model.resource_id import ResourceId, looks_like_id, parse_scope
from remediation.model.snapshots import by_key, without_services
from remediation.settings import DecisionSettings
from remediation.words import plural, quoted, some

T = TypeVar("T")

Parameters = Annotated[
    list[str] | None,
    typer.Option(
        "--parameters",
        metavar="FILE",
        help="Read a template's parameters from this file. May be repeated.",
    ),
]
InScope = Annotated[
    str | None,
    typer.Option(
        "--scope",
        metavar="ID",
        help="Name the resource group or subscription that the file is for.",
    ),
]


def read(name: str, reader: Callable[[list[Any]], T]) -> T:
    """`-` is standard input."""
    with naming(name):
        return reader(parse_documents(read_bytes(name)))


def to_compare(
    name: str,
    parameters: Sequence[str] | None = None,
    scope: str | None = None,
    target: ResourceId | None = None,
) -> Reading:
    """With a note on each source of what it may lack, and of what Azure would refuse in it.

    `target` is a live resource that it is held against, whose id stands in for the scope. With
    neither scope nor target, a template's ids have `{subscription}` and `{group}`.
    """
    reading = read_all(name, parameters, scope, target=target, relative=True)
    partial = set(map(id, reading.partial))

    def noted(source: Source) -> Source:
        kind, notes = source.kind, list(source.notes)
        if id(source) in partial:
            notes.append(f"The file does not say that it has no other {plural(kind.item_noun)}.")
        own = list(without_services(by_key(source.items), DecisionSettings()).values())
        if faults := kind.review(own).faults if isinstance(kind, Kind) else ():
            placed = [located(fault, source.places) for fault in faults]
            notes.append(f"Azure would refuse it: {some(placed, 10, '; ')}.")
        return replace(source, notes=tuple(notes))

    return replace(reading, sources=tuple(map(noted, reading.sources)))


def unread_in(name: str, unread: Sequence[Unread]) -> str:
    """Each with its cause. Empty if there are none."""
    faults = FaultsError(fault for each in unread for fault in faults_of(each))
    return f"{title(name)}: {faults}" if unread else ""


def read_all(
    name: str,
    parameters: Sequence[str] | None = None,
    scope: str | None = None,
    *,
    target: ResourceId | None = None,
    relative: bool = False,
) -> Reading:
    """The caller must answer for the unread."""
    where, contents = scope_from(scope), contents_of(name, parameters)
    with naming(name):
        return contents.resources(where, target=target, relative=relative)


def scope_from(text: str | None) -> Scope:
    if text is None:
        return Scope()
    if len(parts := parse_scope(text).split("/")) > 5:
        raise BadInputError(f"--scope takes a resource group or a subscription, not {quoted(text)}")
    return Scope(*parts[2::2])


def title(name: str) -> str:
    return "standard input" if name == "-" else name


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{title(name)}: {error}") from None


def is_id(text: str) -> bool:
    """A file of that name comes first."""
    return looks_like_id(text) and not os.path.isfile(text)  # noqa: PTH113 - Path's can raise


def read_bytes(name: str) -> bytes:
    return sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_file(Path(name))


def contents_of(name: str, parameters: Sequence[str] | None) -> readers.Contents:
    values: Json = {}
    for file in parameters or ():
        with naming(file):
            given = read_parameters(Path(file.removeprefix("@")))  # as `az` takes it
        overruled = set(map(str.lower, given))
        values = {
            key: value for key, value in values.items() if key.lower() not in overruled
        } | given
    with naming(name):
        return readers.parse(read_bytes(name), Path(name), values)
