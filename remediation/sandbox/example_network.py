"""The rest of the example: a route table, a subnet, and a firewall with its IP Group and rules."""

from typing import Any

from remediation.sandbox.arm import Arm
from remediation.sandbox.example import GROUP, NSG, OPERATOR

Json = dict[str, Any]


def id_of(path: str) -> str:
    return f"{GROUP}/providers/Microsoft.Network/{path}"


def resource(**properties: Any) -> Json:
    return {"location": "westeurope", "properties": properties}


ROUTE_TABLE = id_of("routeTables/rt-app")
VNET = id_of("virtualNetworks/vnet-app")
SUBNET = f"{VNET}/subnets/snet-app"
IP_GROUP = id_of("ipGroups/ipg-partners")
POLICY = id_of("firewallPolicies/fwp-hub")
RULE_GROUP = f"{POLICY}/ruleCollectionGroups/rcg-hub"
FIREWALL = id_of("azureFirewalls/fw-hub")

PARTNERS = ["192.0.2.0/25", "198.51.100.7"]
LINKS: Json = {"networkSecurityGroup": {"id": NSG}, "routeTable": {"id": ROUTE_TABLE}}


def route(name: str = "default", prefix: str = "0.0.0.0/0", hop: str = "10.0.0.4") -> Json:
    """`hop` is an appliance's address, or a type of next hop."""
    appliance = {"nextHopType": "VirtualAppliance", "nextHopIpAddress": hop}
    how = appliance if hop[0].isdigit() else {"nextHopType": hop}
    return {"name": name, "properties": {"addressPrefix": prefix, **how}}


def route_table(*routes: Json) -> Json:
    return resource(routes=list(routes), disableBgpRoutePropagation=True)


def subnet(name: str = "snet-app", prefix: str = "10.30.1.0/24", **properties: Any) -> Json:
    return {"name": name, "properties": {"addressPrefix": prefix, **properties}}


def vnet(*subnets: Json) -> Json:
    return resource(addressSpace={"addressPrefixes": ["10.30.0.0/16"]}, subnets=list(subnets))


def network_rule(name: str, *groups: str) -> Json:
    return {
        "ruleType": "NetworkRule",
        "name": name,
        "ipProtocols": ["TCP"],
        "sourceIpGroups": list(groups),
        "destinationAddresses": ["10.30.1.0/24"],
        "destinationPorts": ["443"],
    }


def collection(name: str, priority: int, action: str, *rules: Json) -> Json:
    type_ = "Nat" if action == "Dnat" else "Filter"
    return {
        "ruleCollectionType": f"FirewallPolicy{type_}RuleCollection",
        "name": name,
        "priority": priority,
        "action": {"type": action},
        "rules": list(rules),
    }


def rule_group(*collections: Json) -> Json:
    return {"properties": {"priority": 200, "ruleCollections": list(collections)}}


def build_firewall(arm: Arm, name: str, *groups: str) -> None:
    """A firewall whose policy lets these IP Groups in, each of which is made too."""
    policy = id_of(f"firewallPolicies/fwp-{name}")
    allow = collection("allow-in", 200, "Allow", network_rule("partners", *groups))
    for id_, body in {
        **dict.fromkeys(groups, resource(ipAddresses=PARTNERS)),
        policy: resource(),
        f"{policy}/ruleCollectionGroups/rcg-{name}": rule_group(allow),
        id_of(f"azureFirewalls/fw-{name}"): resource(firewallPolicy={"id": policy}),
    }.items():
        arm.put(id_, body, by=OPERATOR)


def build(arm: Arm) -> None:
    """The NSG must be there already."""
    arm.put(ROUTE_TABLE, route_table(route()), by=OPERATOR)
    arm.put(VNET, vnet(subnet(**LINKS)), by=OPERATOR)
    build_firewall(arm, "hub", IP_GROUP)
