"""The index in Table Storage, from which the console and the API make their lists.

It is a copy of what the blobs say, and no write to Azure is ever decided by it. Whoever saves a
state updates its row, and each sweep repairs whatever that missed. So its tables can be deleted.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from itertools import chain, takewhile

from pydantic import TypeAdapter

from remediation.errors import BadInputError, StorageError
from remediation.model.resource_id import ResourceId
from remediation.parallel import parallel_map
from remediation.store.account import Account
from remediation.store.rows import Row, Totals
from remediation.store.table import LARGEST_PAGE, Columns, Condition, Entity, Key, Table
from remediation.telemetry.logs import Log
from remediation.words import quoted

log = Log(__name__)

PINNED: Condition = ("pins", "eq", 1)
NOT_IN_CODE: Condition = ("uncoded", "eq", 1)
WIPED: Condition = ("wipes", "gt", 0)
WIPED_AGAIN: Condition = ("wipes", "gt", 1)
IN_AN_INCIDENT: Condition = ("incidents", "gt", "")

_TOTALS, _BUILT, _WHOLE = "totals", "built", ("totals", "whole estate")
_FEW = 10  # subscriptions, which are then quicker to search one by one
_LARGEST_COLUMN = 64 * 1024
_Entities = dict[Key, Entity]


@dataclass(frozen=True)
class Indexed:
    """One subscription's entities. Read them before its blobs, so that a repair is never older."""

    subscription: str
    resources: _Entities
    findings: _Entities


class Index:
    def __init__(self, account: Account) -> None:
        # Every resource, by subscription.
        self._resources = account.table("rulekeeperresources")
        # A second copy of the few that the overview shows, by rank, so the worst come first.
        self._findings = account.table("rulekeeperfindings")
        # What the service can't do: each subscription's counts, and its names for a search. A
        # change empties them, and the next reader or sweep works them out again.
        self._totals = account.table("rulekeepertotals")

    def put(self, row: Row) -> None:
        """A failure stops no work, since the next sweep repairs it."""
        try:
            self._put(row)
        except StorageError as error:
            log.warning("index not updated", resource=row.resource.key, problem=str(error))

    def _put(self, row: Row) -> None:
        key = _resource_key(row.resource)
        old = _row(entity) if (entity := self._resources.read(key)) else None
        row = replace(row, lacks=old.lacks) if old else row
        if row == old:
            return
        new_place, old_place = _finding_key(row), old and _finding_key(old)
        if new_place:
            self._findings.write(new_place, _columns(row))
        if old_place and old_place != new_place:
            self._findings.delete(old_place)
        self._resources.write(key, _columns(row))
        if old is None or row.counted_as != old.counted_as:
            self._totals.write((_TOTALS, key[0]), {})

    def read(self, subscription: str) -> Indexed:
        start = f"subscriptions {subscription} "
        resources = self._resources.find(("PartitionKey", "eq", subscription))
        findings = self._findings.find(("RowKey", "gt", start), ("RowKey", "lt", f"{start[:-1]}!"))
        return Indexed(subscription, *({it.key: it for it in its} for its in (resources, findings)))

    def repair(self, before: Indexed, rows: Iterable[Row]) -> None:
        """Make it say `rows`, except where a worker has written since `before` was read."""
        rows, key = list(rows), (_TOTALS, before.subscription)
        findings = {place: _columns(row) for row in rows if (place := _finding_key(row))}
        _replace_all(self._findings, before.findings, findings)
        resources = {_resource_key(row.resource): _columns(row) for row in rows}
        _replace_all(self._resources, before.resources, resources)
        stored = self._totals.read(key)
        totals = Totals.of(row.counted_as for row in rows)
        if not stored or stored.columns != _summed_up(totals, resources):
            self._totals.write(key, {})
            self._count(self._totals.read(key) or Entity(key, {}))
            self._totals.write((_BUILT, before.subscription), {})

    def built(self) -> set[str]:
        """The subscriptions that have been indexed."""
        return {it.key[1] for it in self._totals.find(("PartitionKey", "eq", _BUILT))}

    def mark_whole(self) -> None:
        """Every subscription has been indexed."""
        self._totals.write(_WHOLE, {})

    def totals(self) -> dict[str, Totals] | None:
        """By subscription. None until the index is known to be whole."""
        counts = [each.name for each in fields(Totals)]
        found = {
            it.key: it for it in self._totals.find(("PartitionKey", "eq", _TOTALS), columns=counts)
        }
        if found.pop(_WHOLE, None) is None:
            return None
        known = {key[1]: totals for key, it in found.items() if (totals := _totals(it))}
        emptied = [it for key, it in found.items() if key[1] not in known]
        return known | dict(
            zip((it.key[1] for it in emptied), parallel_map(self._count, emptied), strict=True)
        )

    def _count(self, emptied: Entity) -> Totals:
        found = list(
            self._resources.find(("PartitionKey", "eq", emptied.key[1]), columns=["counted"])
        )
        totals = Totals.of(str(it.columns.get("counted")).split() for it in found)
        self._totals.replace(emptied.key, emptied, _summed_up(totals, (it.key for it in found)))
        return totals

    def resources(self, *where: Condition) -> Iterator[Row]:
        """In the order of their ids."""
        return _rows(self._resources.find_after(None, *where))

    def named(self, name: str) -> list[ResourceId]:
        """All that have this as the last name of their id."""
        return [row.resource for row in self.resources(("name", "eq", name.lower()))]

    def findings(self, *where: Condition, page: int = LARGEST_PAGE) -> Iterator[Row]:
        """The worst first: all that is open, not yet checked, pinned, or wiped again."""
        return _rows(self._findings.find_after(None, *where, page=page))

    def listed(self, after: str = "") -> Iterator[Row]:
        """What is open, the worst first, and then the rest by id. `after` is a row's `cursor`."""
        return self._listed(after, (), only_open=False)

    def search(self, parts: Sequence[str], *, only_open: bool = False) -> Iterator[Row]:
        """In the order of `listed`: those whose ids contain all of these parts, in lower case."""
        subscriptions = self._that_may_have(parts) if parts else None
        if subscriptions is None or len(subscriptions) > _FEW:
            return self._listed("", parts, only_open)

        def search_one(subscription: str) -> list[Row]:
            found = self._resources.find(("PartitionKey", "eq", subscription), columns=["row"])
            return list(_rows(found, parts))

        rows = [row for its in parallel_map(search_one, subscriptions) for row in its]
        worst_first = sorted((row for row in rows if row.is_open), key=lambda row: row.rank)
        return chain(worst_first, () if only_open else filter(_is_quiet, rows))

    def _that_may_have(self, parts: Sequence[str]) -> list[str]:
        def may_have(names: object) -> bool:
            if isinstance(names, bytes):
                with suppress(zlib.error):
                    text = zlib.decompress(names)
                    return all(part.encode(errors="replace") in text for part in parts)
            return True

        found = self._totals.find(("PartitionKey", "eq", _TOTALS), columns=["names"])
        return [it.key[1] for it in found if it.key != _WHOLE and may_have(it.columns.get("names"))]

    def _listed(self, after: str, parts: Sequence[str], only_open: bool) -> Iterator[Row]:
        rank, resource = _parse_cursor(after) if after else ("", None)
        if rank or resource is None:
            start = (rank, _row_key(resource)) if resource else None
            findings = _rows(self._findings.find_after(start, columns=["row"]), parts)
            yield from takewhile(lambda row: row.is_open, findings)
            resource = None
        if not only_open:
            start = _resource_key(resource) if resource else None
            yield from filter(
                _is_quiet, _rows(self._resources.find_after(start, columns=["row"]), parts)
            )


def cursor(row: Row) -> str:
    """Its place in `Index.listed`."""
    return (_digits(row) if row.is_open else "") + row.resource.key


def _parse_cursor(text: str) -> tuple[str, ResourceId]:
    rank, _, id_ = text.partition("/")
    with suppress(BadInputError):
        if not rank or (rank.isascii() and rank.isdecimal() and len(rank) < 10):
            return rank, ResourceId.parse(id_)
    raise BadInputError(f"after is {quoted(text)}, which no page gave as its next")


def _replace_all(table: Table, old: _Entities, new: Mapping[Key, Columns]) -> None:
    def differs(key: Key) -> bool:
        return key not in old or old[key].columns != new.get(key)

    keys = filter(differs, old.keys() | new.keys())
    list(parallel_map(lambda key: table.replace(key, old.get(key), new.get(key)), keys))


def _row_key(resource: ResourceId) -> str:
    """A key can't have a slash, and an id never has a space."""
    return resource.key[1:].replace("/", " ")


def _resource_key(resource: ResourceId) -> Key:
    return resource.subscription.lower(), _row_key(resource)


def _finding_key(row: Row) -> Key | None:
    is_shown = row.incidents or row.has_pins or row.has_code_to_catch_up or row.wipes > 1
    if row.is_open or not row.checked or is_shown:
        return _digits(row), _row_key(row.resource)
    return None


def _digits(row: Row) -> str:
    return "".join(map(str, row.rank))


@cache
def _json() -> TypeAdapter[Row]:
    return TypeAdapter(Row)


def _columns(row: Row) -> Columns:
    """The row as JSON, and beside it what queries ask about."""
    return {
        "row": _json().dump_json(row, exclude_defaults=True).decode(),
        "name": row.resource.name.lower(),
        "counted": " ".join(row.counted_as),
        "pins": int(row.has_pins),
        "uncoded": int(row.has_code_to_catch_up),
        "wipes": row.wipes,
        "incidents": " ".join(row.incidents),
    }


def _row(entity: Entity) -> Row | None:
    """One that is damaged, or another release's, is left out until the next sweep repairs it."""
    with suppress(ValueError, BadInputError):
        return _json().validate_json(str(entity.columns.get("row")))
    return None


def _rows(entities: Iterable[Entity], parts: Sequence[str] = ()) -> Iterator[Row]:
    wanted = (it for it in entities if all(part in it.key[1] for part in parts))
    return filter(None, map(_row, wanted))


def _is_quiet(row: Row) -> bool:
    return not row.is_open and (row.protected or row.is_retired)


def _summed_up(totals: Totals, keys: Iterable[Key]) -> Columns:
    """With the names in the ids, by which a search passes over a subscription, if they fit."""
    names = zlib.compress(" ".join(sorted({it for key in keys for it in key[1].split()})).encode())
    return asdict(totals) | ({"names": names} if len(names) < _LARGEST_COLUMN else {})


def _totals(entity: Entity) -> Totals | None:
    counts = {
        it.name: n for it in fields(Totals) if isinstance(n := entity.columns.get(it.name), int)
    }
    return Totals(**counts) if len(counts) == len(fields(Totals)) else None
