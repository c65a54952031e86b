"""The items that a write sent, from the bodies in its Activity Log entries.

Azure promises nothing about these bodies. One that leaves any doubt is unknown, never empty.
"""

import json
from contextlib import suppress
from typing import Any

from remediation.documents import parse_json
from remediation.errors import BadInputError
from remediation.kinds.bodies import properties
from remediation.kinds.kind import Json, Kind
from remediation.model.resource_id import ResourceId

MASK = "******"


def sent_body(
    resource: ResourceId, item_name: str | None, request: str | None, response: str | None
) -> Json | None:
    """What `WriteEvent.body` holds for a PUT of the resource, or of one item in it."""
    # A VNet's answer also lists the subnets that it kept because the request had no list.
    if resource.is_parent and _names_its_children(resource, request) is not True:
        return None
    for text, is_answer in ((response, True), (request, False)):
        with suppress(BadInputError, ValueError):
            return _read(resource, item_name, _object(text), is_answer)
    return None


def kept_its_children(parent: ResourceId, request: str | None, response: str | None) -> bool:
    """A VNet's PUT with no `subnets` keeps them or deletes them, by an API version not logged."""
    if _names_its_children(parent, request) is False:
        with suppress(BadInputError, ValueError):
            return bool(_list(_properties(_object(response)), str(parent.kind.segment)))
    return False


def has_properties(request: str | None) -> bool:
    """A PATCH of tags has none."""
    with suppress(BadInputError, ValueError):
        return bool(_properties(_object(request)))
    return False


def _names_its_children(parent: ResourceId, request: str | None) -> bool | None:
    with suppress(BadInputError, ValueError):
        return str(parent.kind.segment).lower() in _lowered(_properties(_object(request)))
    return None


def _read(resource: ResourceId, item_name: str | None, sent: Json, is_answer: bool) -> Json:
    kind, fields = resource.kind, _properties(sent)
    key = kind.segment if resource.is_parent else kind.list_key
    if item_name:
        if not kind.items_have_ids:
            raise ValueError("no item of this kind can be written by name")
        own = sent.get("name")
        name = own if isinstance(own, str) and own.lower() == item_name.lower() else item_name
        return _only_items(kind, {str(key): [{"name": name, "properties": fields}]})
    if is_answer and not (key.lower() in _lowered(fields) if key else fields):
        raise ValueError("ARM's own answer lists the items, even if there are none")
    if key is None:
        return _only_items(kind, fields)
    if resource.is_parent:
        return {"properties": {key: [_child(kind, each) for each in _list(fields, key)]}}
    others = {name: value for name, value in fields.items() if name.lower() != key.lower()}
    return _only_items(kind, others | {key: _list(fields, key)})


def _child(kind: Kind, record: object) -> Json:
    fields = _lowered(record)
    if not isinstance(name := fields.get("name"), str):
        raise ValueError("a child has no name")
    return _checked({"name": name}) | _only_items(kind, _properties(fields))


def _only_items(kind: Kind, fields: Json) -> Json:
    (body,) = kind.from_file({"type": kind.arm_type, "properties": fields})
    items = kind.items(_tidied(body))
    if len({item.key for item in items}) < len(items):
        raise ValueError("two items have one name")
    return _checked(kind.merge({}, items))


def _checked(body: Json) -> Json:
    """Encoding also refuses half a surrogate pair, which could not be stored."""
    if MASK.encode() in json.dumps(body, ensure_ascii=False).encode():
        raise ValueError("a value is masked")
    return body


def _tidied(body: Json) -> Json:
    """Mends in place what a file's reader leaves: masked descriptions, and flags sent as text."""
    lists = (value for value in properties(body).values() if isinstance(value, list))
    for record in (each for list_ in lists for each in list_ if isinstance(each, dict)):
        for fields in record.get("rules", [properties(record)]):
            if MASK in str(fields.get("description")):
                del fields["description"]
            for flag in {"terminateTLS", "ipv6Rule"} & fields.keys():
                if (text := str(fields[flag]).lower()) in ("true", "false"):
                    fields[flag] = text == "true"
    return body


def _object(text: str | None) -> Json:
    """With its own keys lower-cased."""
    (document,) = parse_json(text or "")
    if not {"location", "properties"} & (fields := _lowered(document)).keys():
        raise ValueError("it is not a resource")
    return fields


def _properties(lowered: Json) -> Json:
    if not isinstance(fields := lowered.get("properties"), dict | None):
        raise ValueError("its properties are not an object")
    return fields or {}


def _list(fields: Json, key: str) -> list[Any]:
    if not isinstance(value := _lowered(fields).get(key.lower()), list | None):
        raise ValueError(f"{key} is not a list")
    return value or []


def _lowered(value: object) -> Json:
    if not isinstance(value, dict):
        raise ValueError("it is not an object")
    return {key.lower(): inner for key, inner in value.items()}
