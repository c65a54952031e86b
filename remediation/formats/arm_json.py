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
    body: Json


def read_resources(documents: Iterable[Any], stem: str) -> list[Source]:
    """`stem` names a resource that has no name of its own. An empty list holds none."""
    entries = [record for document in documents for record in records(document)]
    if not entries:
        return []
    if not all(isinstance(entry, dict) for entry in entries):
        raise BadInputError("it holds something other than JSON objects")
    if any("deploymenttemplate" in str(entry.get("$schema")).lower() for entry in entries):
        raise BadInputError("it is an ARM template; give what `az … show` prints of the resource")

    found = [(kind, body) for kind in KINDS.values() for e in entries for body in _bodies(kind, e)]
    found = found or [(kind, body) for kind in KINDS.values() if (body := kind.from_items(entries))]
    if not found:
        nouns = ", ".join(kind.noun for kind in KINDS.values())
        raise BadInputError(f"it holds none of these in the JSON that ARM or `az` prints: {nouns}")
    return [_source(kind, body, stem) for kind, body in found]


def _bodies(kind: Kind, entry: Json) -> list[Json]:
    try:
        return kind.from_file(entry)
    except BadInputError as error:
        name = entry.get("name")
        raise BadInputError(f"{quoted(name)}: {error}" if name else str(error)) from None


def _source(kind: Kind, body: Json, stem: str) -> Source:
    items = kind.items(body)
    if twice := [key for key, times in Counter(item.key for item in items).items() if times > 1]:
        raise BadInputError(f"more than one {kind.item_noun} is named {some(twice)}")
    return Source(kind, body.get("name", stem), body.get("id"), items, body)


def named(sources: list[Source], name: str) -> list[Source]:
    """Those that have this name or id."""
    return [s for s in sources if name.lower() in (s.name.lower(), (s.id or "").lower())]
