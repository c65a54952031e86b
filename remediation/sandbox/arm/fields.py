"""Reading the fields of a request. Each function raises the 400 that a bad one gets."""

import re
from collections.abc import Iterable, Iterator

from remediation.sandbox.arm.errors import ArmError, Json, malformed
from remediation.sandbox.arm.kinds import Link

SERVICE_TAG = re.compile(r"[A-Za-z][\w.-]*")

_NAME = re.compile(r"\w([\w.-]{0,78}\w)?")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise ArmError(400, "InvalidResourceName", f"Resource name {name} is invalid.")


def an_object(value: object, what: str) -> Json:
    """To Azure, a null is the same as leaving the field out."""
    if not isinstance(value, dict):
        raise malformed(f"{what} is not an object.")
    return {key: item for key, item in value.items() if item is not None}


def objects(fields: Json, key: str) -> list[Json]:
    return [an_object(item, f"An item of {key}") for item in _array(fields, key)]


def named_objects(fields: Json, key: str) -> list[Json]:
    items, seen = objects(fields, key), set()
    for name in (str(item.get("name", "")) for item in items):
        if not name:
            raise ArmError(400, "InvalidResourceName", f"An item of {key} has no name.")
        if name.lower() in seen:
            raise ArmError(400, "DuplicateResourceName", f"Two items of {key} are named {name}.")
        seen.add(name.lower())
    return items


def strings(fields: Json, key: str) -> list[str]:
    return [str(item) for item in _array(fields, key)]


def choice(value: object, choices: Iterable[str], what: str) -> str:
    """In Azure's casing."""
    for candidate in choices:
        if str(value).lower() == candidate.lower():
            return candidate
    raise malformed(f"{what} is invalid: {value}.")


def references(fields: Json, *keys: str) -> Json:
    """Those that are present, as ids alone: a client may send the whole resource it names."""
    found = {key: an_object(fields[key], key).get("id") for key in keys if key in fields}
    for key, id in found.items():
        if not isinstance(id, str):
            raise malformed(f"{key} has no id.")
    return {key: {"id": id} for key, id in found.items()}


def link(properties: Json, key: str, type: str, shown_as: str) -> Iterator[Link]:
    if key in properties:
        yield Link(properties[key]["id"], type, shown_as)


def without(fields: Json, keys: frozenset[str]) -> Json:
    return {key: value for key, value in fields.items() if key not in keys}


def _array(fields: Json, key: str) -> list[object]:
    value = fields.get(key, [])
    if not isinstance(value, list):
        raise malformed(f"{key} is not an array.")
    return value
