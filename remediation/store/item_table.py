"""A state names the same items many times, so each item, and each set of them, is stored once."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, SerializationInfo, ValidationInfo

from remediation.kinds.kind import Item, Json, Kind
from remediation.model.snapshots import Items, by_key


class TableWriter:
    def __init__(self) -> None:
        self._items: dict[tuple[str, str], tuple[int, Item]] = {}
        self._sets: dict[tuple[int, ...], int] = {}
        self._met: dict[int, tuple[Items, int]] = {}

    def item(self, item: Item) -> int:
        key = item.name, item.fingerprint
        number = self._items[key][0] if key in self._items else len(self._items)
        self._items[key] = number, item
        return number

    def items(self, items: Items) -> int:
        if id(items) not in self._met:
            members = tuple(map(self.item, items.values()))
            self._met[id(items)] = items, self._sets.setdefault(members, len(self._sets))
        return self._met[id(items)][1]

    def fields(self) -> Json:
        items = [[item.name, item.body] for _, item in self._items.values()]
        return {"items": items, "item_sets": list(self._sets)}


class TableReader:
    def __init__(self, kind: Kind, fields: Json) -> None:
        self.items = [kind.item(name, body) for name, body in fields["items"]]
        self.sets = [by_key(self.items[n] for n in members) for members in fields["item_sets"]]


def _read_item(value: Any, info: ValidationInfo) -> Any:
    return info.context.items[value] if info.context and value is not None else value


def _read_items(value: Any, info: ValidationInfo) -> Any:
    return info.context.sets[value] if info.context else value


def _write_item(item: Item | None, info: SerializationInfo) -> Any:
    assert info.context
    return item and info.context.item(item)


def _write_items(items: Items, info: SerializationInfo) -> Any:
    assert info.context
    return info.context.items(items)


ItemNumber = Annotated[
    Any,
    PlainValidator(_read_item, json_schema_input_type=int | None),
    PlainSerializer(_write_item, return_type=int | None),
]
"""An `Item` or None, stored as its place in the state's `items`."""
ItemSetNumber = Annotated[
    Any,
    PlainValidator(_read_items, json_schema_input_type=int),
    PlainSerializer(_write_items, return_type=int),
]
"""`Items`, stored as their place in the state's `item_sets`."""
