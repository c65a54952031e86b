"""Collections from a file: put in ARM's shape, and checked as Azure would."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from remediation.kinds import bodies
from remediation.kinds.bodies import Spelling
from remediation.kinds.extent import address_span, port_span
from remediation.kinds.kind import Item, Json, Review
from remediation.kinds.rule_collection_group.rule import SIDES, addresses, groups, rule_of
from remediation.words import quoted

_NAT, _FILTER = "FirewallPolicyNatRuleCollection", "FirewallPolicyFilterRuleCollection"
_TARGETS = ("destinationFqdns", "targetFqdns", "targetUrls", "fqdnTags", "webCategories")
_LISTS = (
    *(f"{side}{what}" for side in SIDES for what in ("Addresses", "IpGroups")),
    *("destinationPorts", "ipProtocols", *_TARGETS),
)
_IP_GROUP = re.compile(
    r"/subscriptions/.+/providers/Microsoft.Network/ipGroups/[^/]+", re.IGNORECASE
)

SPELLING = Spelling(
    *_LISTS,
    *(
        "ruleCollections",
        "ruleCollectionType",
        "priority",
        "action",
        "rules",
        "ruleType",
        "description",
    ),
    *("protocols", "protocolType", "port", "terminateTLS", "ipv6Rule", "httpHeadersToInsert"),
    *("translatedAddress", "translatedFqdn", "translatedPort"),
)


def to_group(collections: Sequence[Any]) -> Json:
    return {
        "properties": {"ruleCollections": SPELLING.each(collections, "collection", _collection)}
    }


def _collection(found: Json) -> Json:
    type_ = bodies.choice(found.get("ruleCollectionType"), "ruleCollectionType", (_FILTER, _NAT))
    is_nat = type_.lower() == _NAT.lower()
    action = SPELLING.flat(found.get("action")).get("type")
    action = bodies.choice(action, "action", ("DNAT",) if is_nat else ("Allow", "Deny"))
    types = ("NatRule",) if is_nat else ("NetworkRule", "ApplicationRule")
    rules = SPELLING.each(
        bodies.values(found.get("rules", []), "rules"), "rule", lambda r: _rule(r, types)
    )
    if len({rule["ruleType"].lower() for rule in rules}) > 1:
        raise ValueError("it mixes network and application rules")
    priority = bodies.number(found.get("priority"), "priority")
    if not 100 <= priority <= 65000:
        raise ValueError(f"priority {priority} is outside 100 to 65000")
    return found | {"priority": priority, "action": {"type": action}, "rules": rules}


def _rule(found: Json, types: Sequence[str]) -> Json:
    found["ruleType"] = bodies.choice(found.get("ruleType"), "ruleType", types)
    for key in found.keys() & _LISTS:
        found[key] = bodies.texts(found[key], key)
    if "protocols" in found:
        protocols = map(SPELLING.flat, bodies.values(found["protocols"], "protocols"))
        found["protocols"] = [
            {
                "protocolType": bodies.choice(
                    each.get("protocolType"), "protocolType", ("Http", "Https", "Mssql")
                ),
                "port": bodies.number(each.get("port"), "port"),
            }
            for each in protocols
        ]
    return found


def review(items: Sequence[Item]) -> Review:
    faults = dict.fromkeys(bodies.clash_faults(items, "rule"))
    for item in items:
        faults |= dict.fromkeys(f"rule {quoted(item.name)}: {fault}" for fault in _faults(item))
    return Review(tuple(faults))


def _faults(item: Item) -> Iterator[str]:
    rule = item.body["rule"]
    if not item.name.endswith(rule["name"]):
        yield "its collection has another rule of that name"
    # Newer selectors, such as by location, also begin with "source" or "destination".
    if not any(value for key, value in rule.items() if key.startswith("source")):
        yield "it has no source"
    targets = (v for k, v in rule.items() if k in _TARGETS or re.match("destination(?!Ports)", k))
    if not any(targets):
        yield "it has no destination"
    for side in SIDES:
        for text in addresses(rule, side):
            if text in groups(rule, side):
                if not _IP_GROUP.fullmatch(text):
                    yield f"{quoted(text)} is not the id of an IP Group"
            elif not address_span(text) and not re.fullmatch(r"\*|[A-Za-z][A-Za-z0-9_.-]*", text):
                yield f"{side} {quoted(text)} is not an address, a CIDR, a range or a service tag"
    for text in rule.get("destinationPorts") or ():
        if not port_span(text):
            yield f"port {quoted(text)} is not 0 to 65535, a range or *"
    needed = (
        ["protocols"]
        if rule["ruleType"].lower() == "applicationrule"
        else ["ipProtocols", "destinationPorts"]
    )
    if rule_of(item).action == "dnat":
        needed += [
            "translatedPort",
            "translatedFqdn" if rule.get("translatedFqdn") else "translatedAddress",
        ]
    yield from (f"it has no {key}" for key in needed if not rule.get(key))
