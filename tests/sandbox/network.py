"""Ids and bodies for every kind but the NSG, and a small network made of them."""

import json

from remediation.sandbox.arm import Arm
from remediation.sandbox.loopback import Request
from remediation.sandbox.virtual_clock import VirtualClock
from tests.sandbox.arm_client import ALICE, NSG, nsg


def id_of(path):
    return f"{NSG.rsplit('/', 2)[0]}/{path}"


TABLE, VNET, NIC = map(id_of, ("routeTables/rt", "virtualNetworks/vnet", "networkInterfaces/nic"))
SUBNET = f"{VNET}/subnets/app"
A, B, OTHER = (id_of(f"ipGroups/{name}") for name in ("a", "b", "other"))
POLICY, FIREWALL = id_of("firewallPolicies/hub"), id_of("azureFirewalls/hub-fw")
RULES = f"{POLICY}/ruleCollectionGroups/rules"
LINKS = {"networkSecurityGroup": {"id": NSG}, "routeTable": {"id": TABLE}}


def resource(**properties):
    return {"location": "westeurope", "properties": properties}


def route(name="default", prefix="0.0.0.0/0", hop="VirtualAppliance", address="10.0.0.4"):
    properties = {"addressPrefix": prefix, "nextHopType": hop, "nextHopIpAddress": address}
    return {"name": name, "properties": properties}


def subnet(name="app", prefix="10.0.1.0/24", **properties):
    return {"name": name, "properties": {"addressPrefix": prefix, **properties}}


def vnet(**properties):
    return resource(addressSpace={"addressPrefixes": ["10.0.0.0/16"]}, **properties)


def nic(subnet_id=SUBNET):
    return resource(ipConfigurations=[{"name": "ip", "properties": {"subnet": {"id": subnet_id}}}])


def addresses(*entries):
    return resource(ipAddresses=list(entries))


def collection(*groups, **changes):
    rule = {
        "name": "web",
        "ruleType": "NetworkRule",
        "ipProtocols": ["TCP"],
        "sourceIpGroups": list(groups),
        "destinationAddresses": ["10.0.1.0/24"],
        "destinationPorts": ["443"],
    }
    return {
        "name": "allow",
        "priority": 100,
        "ruleCollectionType": "FirewallPolicyFilterRuleCollection",
        "action": {"type": "Allow"},
        "rules": [rule],
    } | changes


def rules(*collections, priority=200):
    return {"properties": {"priority": priority, "ruleCollections": list(collections)}}


BODIES = {
    NSG: nsg(),
    TABLE: resource(routes=[route()], disableBgpRoutePropagation=True),
    VNET: vnet(subnets=[subnet(**LINKS)]),
    A: addresses("192.0.2.0/25"),
    B: addresses("198.51.100.7"),
    OTHER: addresses("203.0.113.1-203.0.113.9"),
    POLICY: resource(),
    RULES: rules(collection(A, B)),
    FIREWALL: resource(firewallPolicy={"id": POLICY}),
    id_of("firewallPolicies/spoke"): resource(),
    id_of("firewallPolicies/spoke/ruleCollectionGroups/rules"): rules(collection(OTHER)),
    id_of("azureFirewalls/spoke-fw"): resource(
        firewallPolicy={"id": id_of("firewallPolicies/spoke")}
    ),
}


def build(arm):
    for id, body in BODIES.items():
        arm.put(id, body, by=ALICE)
    arm.events.clear()


class Network:
    """An ARM that holds BODIES, and is spoken to without a socket."""

    def __init__(self):
        self.clock = VirtualClock()
        self.arm = Arm(self.clock)
        build(self.arm)

    def put(self, id, body):
        self.arm.put(id, body, by=ALICE)

    def properties(self, id):
        return self.arm.get(id)["properties"]

    def state(self, id):
        return self.properties(id)["provisioningState"]

    def send(self, method, id, body=None, headers=None, version="2025-05-01"):
        url = f"{id}?api-version={version}"
        return self.arm.handle(Request.to(method, url, headers or {}, json.dumps(body).encode()))

    def poll(self, answer):
        request = Request.to("GET", answer.headers["azure-asyncoperation"], {}, b"")
        return json.loads(self.arm.handle(request).body)


def refusal(answer):
    return answer.status, json.loads(answer.body)["error"]["code"]
