"""Reading and rewriting the JSON of a resource, as ARM, `az` and people spell it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from remediation.errors import BadInputError
from remediation.kinds.faults import Faults, FaultsError, named_twice
from remediation.kinds.kind import Item, Json, Review, clashes
from remediation.words import quoted

# Azure adds these on a read and ignores them on a write.
READ_ONLY = frozenset({"id", "etag", "type", "provisioningState"})
ENVELOPE = READ_ONLY | {"name", "properties", "resourceGroup"}  # `az` adds the last


def properties(body: Json) -> Json:
    return body.get("properties") or {}


def with_properties(body: Json, **fields: Any) -> Json:
    return body | {"properties": properties(body) | fields}


def ids(references: Iterable[Json] | None) -> list[str]:
    return [reference["id"] for reference in references or ()]


def writable(child: Json, *read_only: str) -> Json:
    """A rule or a route without what Azure adds to it."""
    kept, fields = dict(child), dict(child["properties"])
    for key in (*READ_ONLY, *read_only):
        kept.pop(key, None)
        fields.pop(key, None)
    kept["properties"] = fields
    return kept


def merge_children(body: Json, key: str, put: Sequence[Item], remove: Collection[str]) -> Json:
    out = {*remove, *(item.key for item in put)}
    kept = [child for child in properties(body).get(key) or () if child["name"].lower() not in out]
    return with_properties(body, **{key: kept + [item.body for item in put]})


class Spelling:
    """The keys of one kind, which a file may have in any letter case or with underscores."""

    def __init__(self, *keys: str) -> None:
        self._keys = {self._fold(key): key for key in (*ENVELOPE, *keys)}

    def flat(self, record: object) -> Json:
        """The record with `properties` folded in, keys as ARM spells them, and no nulls."""
        pairs = record.items() if isinstance(record, dict) else ()
        fields = {self._keys.get(self._fold(key), str(key)): v for key, v in pairs if v is not None}
        inner = fields.pop("properties", None)
        return fields | self.flat(inner) if inner else fields

    def knows(self, key: str) -> bool:
        return self._fold(key) in self._keys

    def each(
        self,
        records: Sequence[Any],
        noun: str,
        read: Callable[[Json], Json],
        review: Callable[[list[Json]], Review] | None = None,
    ) -> list[Json]:
        """Read named records, or refuse them with every fault of each.

        A refusal would hide what else is wrong, so it also has the `review` of those that are left.
        """
        found: list[Json] = []
        faults, names = Faults(), []
        for place, record in enumerate(records, start=1):
            fields = self.flat(record)
            name = fields.get("name")
            if not isinstance(name, str) or not (name := name.strip()):
                faults.append(f"{noun} number {place} has no name")
                continue
            names.append(name)
            try:
                own = {key: value for key, value in fields.items() if key not in ENVELOPE}
                found.append({"name": name, **read(own)})
            except FaultsError as error:
                faults += (f"{noun} {quoted(name)}: {fault}" for fault in error.faults)
                found += ({"name": name, **rest} for rest in error.sound)
        if faults and review:
            faults += [*named_twice(names, noun), *review(found).faults]
        faults.refuse(*found)
        return found

    @staticmethod
    def _fold(key: str) -> str:
        return key.replace("_", "").lower()


def has_type(fields: Json, arm_type: str) -> bool:
    return str(fields.get("type")).lower() == arm_type.lower()


def identity(fields: Json) -> Json:
    return {key: str(fields[key]) for key in ("id", "name") if key in fields}


def listed(fields: Json, key: str) -> list[Any]:
    """A list that must be there: to leave it out is the very mistake that wipes a resource."""
    if not isinstance(value := fields.get(key), list):
        raise BadInputError(f'it has no list of {key}; write "{key}": [] for none')
    return value


def text(value: object, key: str) -> str:
    if value is None:
        raise ValueError(f"it has no {key}")
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"{key} has {quoted(value)} where text belongs")
    return str(value).strip()


def values(value: object, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f"{key} is {quoted(value)}, not a list")
    return value


def texts(value: object, key: str) -> list[str]:
    return [text(each, key) for each in values(value, key)]


def number(value: object, key: str) -> int:
    digits = str(value).removesuffix(".0") if isinstance(value, float) else text(value, key)
    if not digits.isdecimal() or len(digits) > 20:
        raise ValueError(f"{key} is {quoted(value)}, not a whole number")
    return int(digits)


def choice(value: object, key: str, choices: Sequence[str]) -> str:
    if (given := text(value, key)).lower() not in map(str.lower, choices):
        raise ValueError(f"{key} is {quoted(given)}, not one of {', '.join(choices)}")
    return given


def clash_faults(items: Sequence[Item], noun: str) -> list[str]:
    return [
        f"{noun}s {quoted(first.name)} and {quoted(second.name)} both have {slot}"
        for first, second, slot in clashes(items)
    ]
