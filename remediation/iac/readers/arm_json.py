"""Resources as ARM, `az` and PowerShell print them: one, a list, or just their items."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from remediation.documents import records
from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Place, Unread, dig
from remediation.iac.readers.joining import Reading
from remediation.iac.readers.powershell import from_powershell, is_powershells
from remediation.iac.readers.source import Source, to_source
from remediation.kinds.kind import Json, Kind
from remediation.kinds.registry import KINDS

_ITEM_ID = re.compile(r"(.+)/(?:(?:default)?securityRules|routes)/[^/]+", re.IGNORECASE)


def read_records(documents: Iterable[Any], stem: str) -> Reading:
    """`stem` names a resource that has no name of its own. An empty list holds none."""
    entries = [record for document in documents for record in records(_in_a_query(document))]
    if not entries:
        return Reading(())
    if not all(isinstance(entry, dict) for entry in entries):
        raise BadInputError("it holds something other than JSON objects")
    if any("deploymenttemplate" in str(entry.get("$schema")).lower() for entry in entries):
        raise BadInputError("it is an ARM template among other records; give the template alone")
    entries = [from_powershell(entry) if is_powershells(entry) else entry for entry in entries]

    found = [
        each
        for kind in KINDS.values()
        for entry in entries
        for each in _attempt(kind, partial(kind.from_file, entry), entry, stem)
    ] or list(_of_bare_items(entries, stem))
    if not found:
        nouns = ", ".join(kind.noun for kind in KINDS.values())
        raise BadInputError(f"it holds none of these in a shape that is read: {nouns}")
    return Reading(
        tuple(each for each in found if isinstance(each, Source)),
        tuple(each for each in found if isinstance(each, Unread)),
    )


def _in_a_query(document: Any) -> Any:
    """`az graph query` prints its rows under `data`."""
    rows = dig(document, "data")
    is_a_resource = any(dig(document, key) for key in ("name", "id", "properties"))
    return rows if isinstance(rows, list) and not is_a_resource else document


def _of_bare_items(entries: list[Json], stem: str) -> Iterator[Source | Unread]:
    """Their ids say whose they are. Where one has none, they all make up one resource."""
    families: dict[str, list[Json]] = defaultdict(list)
    owners = [_ITEM_ID.fullmatch(str(dig(entry, "id"))) for entry in entries]
    ids = {owner[1].lower(): owner[1] for owner in owners if owner} if all(owners) else {}
    for owner, entry in zip(owners, entries, strict=True):
        families[ids[owner[1].lower()] if owner and ids else ""].append(entry)
    for id_, family in families.items():
        head = {"id": id_} if id_ else {}
        head |= {"name": id_.rpartition("/")[2]} if len(families) > 1 else {}
        for kind in KINDS.values():
            yield from _attempt(kind, partial(_one_body, kind, family, head), head, stem)


def _one_body(kind: Kind, items: list[Json], head: Json) -> list[Json]:
    return [head | body] if (body := kind.from_items(items)) else []


def _attempt(
    kind: Kind, read: Callable[[], list[Json]], record: Json, stem: str
) -> list[Source] | list[Unread]:
    try:
        return [to_source(kind, body, stem) for body in read()]
    except BadInputError as error:
        name, id_ = str(dig(record, "name") or stem), dig(record, "id")
        if kind.in_parents_body and (
            dig(record, "subnets") or dig(record, "properties", "subnets")
        ):
            name, id_ = f"{name}/*", None  # any of a VNet's subnets
        return [Unread(kind, name, id_ and str(id_), str(error), Place(""))]
