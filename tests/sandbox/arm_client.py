"""The real SDKs, pointed at a sandbox, and the bodies to give them."""

from azure.core.pipeline.policies import SansIOHTTPPolicy
from azure.core.rest import HttpRequest
from azure.mgmt.monitor import MonitorManagementClient
from azure.mgmt.network import NetworkManagementClient

from remediation.sandbox.arm import Arm, Caller
from remediation.sandbox.virtual_clock import VirtualClock

SUBSCRIPTION = "00000000-0000-0000-0000-000000000000"
ALICE = Caller.user("alice@example.com")


def nsg_id(name="nsg", group="rg", subscription=SUBSCRIPTION):
    return (
        f"/subscriptions/{subscription}/resourceGroups/{group}"
        f"/providers/Microsoft.Network/networkSecurityGroups/{name}"
    )


NSG = nsg_id()


def rule(name="web", priority=100, **changes):
    """A change to None takes the field out."""
    properties = {
        "protocol": "Tcp",
        "access": "Allow",
        "direction": "Inbound",
        "priority": priority,
        "sourceAddressPrefix": "*",
        "sourcePortRange": "*",
        "destinationAddressPrefix": "10.0.0.0/24",
        "destinationPortRange": "443",
    } | changes
    return {"name": name, "properties": {k: v for k, v in properties.items() if v is not None}}


def nsg(*rules, **fields):
    return {"location": "westeurope", "properties": {"securityRules": list(rules)}, **fields}


class Sandbox:
    """A serving ARM whose NSG has one rule, `web`, and whose clients never retry."""

    def __enter__(self):
        self.clock = VirtualClock()
        self.arm = Arm(self.clock).__enter__()
        self.arm.put(NSG, nsg(rule()), by=ALICE)
        self.arm.events.clear()
        self._clients = []
        network = self.client(NetworkManagementClient)
        self.nsgs, self.rules = network.network_security_groups, network.security_rules
        self.log = self.client(MonitorManagementClient).activity_logs
        return self

    def __exit__(self, *exception):
        for client in self._clients:
            client.close()
        self.arm.__exit__(*exception)

    def client(self, kind, subscription=SUBSCRIPTION):
        policy = SansIOHTTPPolicy()
        client = kind(
            object(),
            subscription,
            base_url=self.arm.url,
            authentication_policy=policy,
            retry_total=0,
        )
        self._clients.append(client)
        return client

    def put(self, body, **options):
        return self.nsgs.begin_create_or_update("rg", "nsg", body, **options).result()

    def start(self, body, rule=None):
        """Sends a PUT and does not wait: the answer, and a function that polls once."""
        options = {"polling": False, "cls": lambda raw, *_: raw.http_response}
        if rule:
            poller = self.rules.begin_create_or_update("rg", "nsg", rule, body, **options)
        else:
            poller = self.nsgs.begin_create_or_update("rg", "nsg", body, **options)
        answer = poller.result()
        url = answer.headers["azure-asyncoperation"]
        return answer, lambda: self._clients[0].send_request(HttpRequest("GET", url)).json()

    def names(self):
        return [rule["name"] for rule in self.arm.get(NSG)["properties"]["securityRules"]]

    def state(self):
        return self.arm.get(NSG)["properties"]["provisioningState"]

    def event_types(self):
        return [
            e["eventType"].removeprefix("Microsoft.Resources.Resource") for e in self.arm.events
        ]
