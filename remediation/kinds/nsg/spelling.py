"""Rules as ARM, `az` and people spell them, put in ARM's shape."""

from collections.abc import Sequence
from typing import Any

from remediation.kinds.bodies import Spelling, choice, number, text, texts, values
from remediation.kinds.extent import address_span
from remediation.kinds.kind import Json
from remediation.kinds.nsg.rule import SIDES

_ENUMS = {
    "access": ("Allow", "Deny"),
    "direction": ("Inbound", "Outbound"),
    "protocol": ("Tcp", "Udp", "Icmp", "Esp", "Ah", "*"),
}
_ADDRESSES = [(f"{side}AddressPrefix", f"{side}AddressPrefixes") for side in SIDES]
_PORTS = [(f"{side}PortRange", f"{side}PortRanges") for side in SIDES]
_GROUPS = [f"{side}ApplicationSecurityGroups" for side in SIDES]

SPELLING = Spelling(
    *_ENUMS,
    *_GROUPS,
    *(key for pair in _ADDRESSES + _PORTS for key in pair),
    *("priority", "description", "securityRules"),
)


def to_nsg(rules: Sequence[Any]) -> Json:
    return {"properties": {"securityRules": SPELLING.each(rules, "rule", _rule)}}


def _rule(found: Json) -> Json:
    found["priority"] = number(found.get("priority"), "priority")
    for key, choices in _ENUMS.items():
        found[key] = choice(found.get(key), key, choices)
    for singular, plural in _ADDRESSES + _PORTS:
        if singular in found:
            found[singular] = text(found[singular], singular)
        if plural in found:
            found[plural] = texts(found[plural], plural)
        # ARM takes a tag or `*` in the singular field alone.
        match found.get(plural):
            case [only] if not found.get(singular) and (
                only == "*" or ((singular, plural) in _ADDRESSES and not address_span(only))
            ):
                found |= {singular: only, plural: []}
    for key in _GROUPS:
        if key in found:
            groups = (SPELLING.flat(group).get("id", group) for group in values(found[key], key))
            found[key] = [{"id": text(group, key)} for group in groups]
    return {"properties": {key: value for key, value in found.items() if value != ""}}
