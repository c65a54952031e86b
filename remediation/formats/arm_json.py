"""Resources as ARM returns them and as `az` prints them: one, a list, or just their items."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from remediation.errors import BadInputError
from remediation.formats.documents import records
from remediation.kinds.kind import Item, Json, Kind
from remediation.kinds.registry import KINDS
from remediation.words import quoted, some


@dataclass(frozen=True)
class Source:
    """One resource in a file."""

    kind: Kind
    name: str
    id: str | None
    items: tuple[Item, ...]


def read_resources(documents: Iterable[Any], stem: str) -> list[Source]:
    """`stem` names a resource that has no name of its own."""
    entries = [record for document in documents for record in records(document)]
    if not all(isinstance(entry, dict) for entry in entries):
        raise BadInputError("it holds something other than JSON objects")
    if any("deploymenttemplate" in str(entry.get("$schema")).lower() for entry in entries):
        raise BadInputError("it is an ARM template; give the output of `az network nsg show`")

    sources: list[Source] = []
    for kind in KINDS.values():
        bodies = [body for entry in entries if (body := _resource(kind, entry))]
        if not bodies and (bare := kind.from_items(entries)):
            bodies = [bare]
        sources += (_source(kind, body, stem) for body in bodies)
    if not sources:
        nouns = " or ".join(f"{kind.noun} or {kind.item_noun}" for kind in KINDS.values())
        raise BadInputError(f"it holds no {nouns} in the JSON that ARM or `az` prints")
    return sources


def _resource(kind: Kind, entry: Json) -> Json | None:
    try:
        return kind.from_file(entry)
    except BadInputError as error:
        name = entry.get("name")
        raise BadInputError(
            f"{kind.noun} {quoted(name)}: {error}" if name else str(error)
        ) from None


def _source(kind: Kind, body: Json, stem: str) -> Source:
    items = kind.items(body)
    if twice := [key for key, times in Counter(item.key for item in items).items() if times > 1]:
        raise BadInputError(f"more than one {kind.item_noun} is named {some(twice)}")
    return Source(kind, body.get("name", stem), body.get("id"), items)


def named(sources: list[Source], name: str) -> list[Source]:
    """Those that have this name or id."""
    return [s for s in sources if name.lower() in (s.name.lower(), (s.id or "").lower())]
