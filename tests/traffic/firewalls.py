"""Rule collection groups, written briefly."""

from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.model.resource_id import ResourceId
from remediation.sandbox.example_network import id_of

KIND = RuleCollectionGroup()


def network(name, source="*", destination="*", ports="443", protocol="TCP", **more):
    return {
        "ruleType": "NetworkRule",
        "name": name,
        "ipProtocols": [protocol],
        "sourceIpGroups" if source.startswith("/") else "sourceAddresses": [source],
        "destinationAddresses": [destination] if destination else [],
        "destinationPorts": [ports],
    } | more


def dnat(name, *arguments, **more):
    to = {"ruleType": "NatRule", "translatedAddress": "10.30.1.4", "translatedPort": "22"}
    return network(name, *arguments, **more) | to


def application(name, target, source="*", protocol="Https", port=443):
    return {
        "ruleType": "ApplicationRule",
        "name": name,
        "sourceIpGroups" if source.startswith("/") else "sourceAddresses": [source],
        "protocols": [{"protocolType": protocol, "port": port}],
        "targetFqdns": [target],
    }


def group(*collections, priority=200):
    return KIND.items({"properties": {"priority": priority, "ruleCollections": list(collections)}})


def group_id(name, policy="hub"):
    return ResourceId.parse(id_of(f"firewallPolicies/{policy}/ruleCollectionGroups/{name}"))
