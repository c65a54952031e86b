"""NSGs as ARM, `az` and people spell them, put in ARM's shape."""

from collections.abc import Iterable, Sequence
from typing import Any

from remediation.errors import BadInputError
from remediation.kinds.extent import address_span
from remediation.kinds.kind import Json
from remediation.kinds.nsg.rule import READ_ONLY, SIDES
from remediation.words import quoted

_ENUMS = {
    "access": ("Allow", "Deny"),
    "direction": ("Inbound", "Outbound"),
    "protocol": ("Tcp", "Udp", "Icmp", "Esp", "Ah", "*"),
}
_ADDRESSES = [(f"{side}AddressPrefix", f"{side}AddressPrefixes") for side in SIDES]
_PORTS = [(f"{side}PortRange", f"{side}PortRanges") for side in SIDES]
_GROUPS = [f"{side}ApplicationSecurityGroups" for side in SIDES]
_ENVELOPE = READ_ONLY | {"name", "properties", "resourceGroup"}  # `az` adds the last


def _fold(key: str) -> str:
    return key.replace("_", "").lower()


def _spellings(keys: Iterable[str]) -> dict[str, str]:
    return {_fold(key): key for key in keys}


_SPELLING = _spellings(
    [
        *_ENVELOPE,
        *_ENUMS,
        *_GROUPS,
        *(key for pair in _ADDRESSES + _PORTS for key in pair),
        *("priority", "description", "securityRules", "defaultSecurityRules"),
    ]
)


def flat(record: Json) -> Json:
    """The record with `properties` folded in, keys in ARM's spelling, and no nulls."""
    fields = {_SPELLING.get(_fold(key), key): v for key, v in record.items() if v is not None}
    inner = fields.pop("properties", None)
    return fields | flat(inner) if isinstance(inner, dict) else fields


def is_rule(record: Json) -> bool:
    fields = flat(record)
    return "access" in fields or "direction" in fields


def to_nsg(rules: Sequence[Any], **identity: str) -> Json:
    bodies = [_to_rule(record, place) for place, record in enumerate(rules, start=1)]
    return {**identity, "properties": {"securityRules": bodies}}


def _to_rule(record: Any, place: int) -> Json:
    fields = flat(record) if isinstance(record, dict) else {}
    name = fields.get("name")
    if not isinstance(name, str) or not name.strip():
        raise BadInputError(f"rule number {place} has no name")
    try:
        return {"name": name.strip(), "properties": _properties(fields)}
    except ValueError as error:
        raise BadInputError(f"rule {quoted(name)}: {error}") from None


def _properties(fields: Json) -> Json:
    found = {key: value for key, value in fields.items() if key not in _ENVELOPE}
    for key in ("priority", *_ENUMS):
        if key not in found:
            raise ValueError(f"it has no {key}")
        found[key] = _text(found[key], key)
    for key, choices in _ENUMS.items():
        if found[key].lower() not in map(str.lower, choices):
            raise ValueError(f"{key} is {quoted(found[key])}, not one of {', '.join(choices)}")
    if not found["priority"].isdecimal():
        raise ValueError(f"priority is {quoted(found['priority'])}, not a whole number")
    found["priority"] = int(found["priority"])

    for singular, plural in _ADDRESSES + _PORTS:
        if singular in found:
            found[singular] = _text(found[singular], singular)
        if plural in found:
            found[plural] = [_text(value, plural) for value in _list(found[plural], plural)]
        # ARM takes a tag or `*` in the singular field alone.
        match found.get(plural):
            case [only] if not found.get(singular) and (
                only == "*" or ((singular, plural) in _ADDRESSES and not address_span(only))
            ):
                found |= {singular: only, plural: []}
    for key in _GROUPS:
        if key in found:
            ids = (flat(g).get("id") if isinstance(g, dict) else g for g in _list(found[key], key))
            found[key] = [{"id": _text(group, key)} for group in ids]
    return {key: value for key, value in found.items() if value != ""}


def _text(value: object, key: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(f"{key} has {quoted(value)} where text belongs")
    return str(value).strip()


def _list(value: object, key: str) -> list[object]:
    if not isinstance(value, list):
        raise ValueError(f"{key} is {quoted(value)}, not a list")
    return value
