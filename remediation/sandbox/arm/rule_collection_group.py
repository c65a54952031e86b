"""A firewall policy's rule collection groups: what they must look like, and what Azure adds."""

import json
from collections.abc import Iterator

from remediation.sandbox.arm import fields
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.kinds import Kind, Link

PRIORITIES = range(100, 65001)

_COLLECTIONS = {  # the actions and the rule types of each
    "FirewallPolicyFilterRuleCollection": (("Allow", "Deny"), ("NetworkRule", "ApplicationRule")),
    "FirewallPolicyNatRuleCollection": (("Dnat",), ("NatRule",)),
}
_TRANSPORTS = ("TCP", "UDP", "ICMP", "Any")
_APPLICATIONS = ("Http", "Https", "Mssql")
_COMMON = ("sourceAddresses", "sourceIpGroups", "destinationAddresses")
_LISTS = {  # these come back as [] when they are not used
    "NatRule": (*_COMMON, "destinationPorts"),
    "NetworkRule": (*_COMMON, "destinationPorts", "destinationIpGroups", "destinationFqdns"),
    "ApplicationRule": (*_COMMON, "fqdnTags", "webCategories", "targetFqdns", "targetUrls"),
}


def _parse(name: str, sent: Json) -> Json:
    collections = [_collection(item) for item in fields.named_objects(sent, "ruleCollections")]
    holders: dict[int, str] = {}
    for collection in collections:
        other = collection["name"]
        if (holder := holders.setdefault(collection["priority"], other)) != other:
            message = f"Rule collections {holder} and {other} have the same priority."
            raise ArmError(400, "FirewallPolicyRuleCollectionPriorityConflict", message)
    group = sent | {"priority": _priority(sent, name), "ruleCollections": collections}
    return group | {"size": f"{len(json.dumps(group)) / 2**20:.9f} MB"}


def _priority(sent: Json, name: str) -> int:
    text = str(sent.get("priority"))
    if not text.isdecimal() or int(text) not in PRIORITIES:
        message = f"{name} has priority {text}, not 100 to 65000."
        raise ArmError(400, "FirewallPolicyInvalidPriority", message)
    return int(text)


def _collection(sent: Json) -> Json:
    name = sent["name"]
    type = fields.choice(sent.get("ruleCollectionType"), _COLLECTIONS, f"The type of {name}")
    actions, rule_types = _COLLECTIONS[type]
    action = fields.an_object(sent.get("action"), f"The action of {name}")
    return sent | {
        "ruleCollectionType": type,
        "priority": _priority(sent, name),
        "action": {"type": fields.choice(action.get("type"), actions, f"The action of {name}")},
        "rules": [_rule(rule, rule_types) for rule in fields.named_objects(sent, "rules")],
    }


def _rule(sent: Json, types: tuple[str, ...]) -> Json:
    what = f"A protocol of {sent['name']}"
    type = fields.choice(sent.get("ruleType"), types, f"The type of {sent['name']}")
    rule = sent | {"ruleType": type} | {key: fields.strings(sent, key) for key in _LISTS[type]}
    if type == "ApplicationRule":
        rule["protocols"] = [
            item | {"protocolType": fields.choice(item.get("protocolType"), _APPLICATIONS, what)}
            for item in fields.objects(sent, "protocols")
        ]
        return {"terminateTLS": False, "httpHeadersToInsert": []} | rule
    rule["ipProtocols"] = [
        fields.choice(item, _TRANSPORTS, what) for item in fields.strings(sent, "ipProtocols")
    ]
    return {"ipv6Rule": False} | rule if type == "NetworkRule" else rule


def _links(group: Json) -> Iterator[Link]:
    for collection in group["ruleCollections"]:
        for rule in collection["rules"]:
            for key in ("sourceIpGroups", "destinationIpGroups"):
                for id in fields.strings(rule, key):
                    yield Link(id, "ipGroups", "firewallPolicies")


RULE_COLLECTION_GROUP = Kind(
    segment="ruleCollectionGroups",
    title="Firewall Policy Rule Collection Group",
    parse=_parse,
    defaults={"ruleCollections": []},
    read_only=frozenset({"size"}),
    links=_links,
    may_ignore_if_match=True,
    nfv=True,
)
