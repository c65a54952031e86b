"""The NSG that the demo, the sandbox and the tests begin with."""

from typing import Any

from remediation.sandbox.arm import Caller

SUBSCRIPTION = "00000000-0000-0000-0000-000000000000"
GROUP = f"/subscriptions/{SUBSCRIPTION}/resourceGroups/rg-net"
NSG = f"{GROUP}/providers/Microsoft.Network/networkSecurityGroups/nsg-app"

OPERATOR = Caller.application("0a5e0a5e-0000-4000-8000-000000000001")
PIPELINE = Caller.application("b1b1b1b1-0000-4000-8000-000000000002")
RESPONDER = Caller.user("responder@example.com")


def rule(
    name: str, priority: int, access: str, source: str, port: str, **fields: Any
) -> dict[str, Any]:
    defaults = {
        "priority": priority,
        "access": access,
        "direction": "Inbound",
        "protocol": "Tcp",
        "sourceAddressPrefix": source,
        "sourcePortRange": "*",
        "destinationAddressPrefix": "10.30.1.0/24",
        "destinationPortRange": port,
    }
    return {"name": name, "properties": {k: v for k, v in (defaults | fields).items() if v}}


DENY_LAB = rule("deny-lab", 150, "Deny", "10.20.9.0/24", "443")
ALLOW_WEB = rule("allow-web", 200, "Allow", "10.20.0.0/16", "443")
ALLOW_OPS = rule("allow-ops", 300, "Allow", "10.40.0.0/24", "22")
DENY_REST = rule("deny-rest", 4000, "Deny", "*", "*", protocol="*", destinationAddressPrefix="*")
RULES = (DENY_LAB, ALLOW_WEB, ALLOW_OPS, DENY_REST)


def nsg(*rules: dict[str, Any], **fields: Any) -> dict[str, Any]:
    """The body of a PUT. With no rules it is a wipe, as `az network nsg create` sends one."""
    properties = {"properties": {"securityRules": list(rules)}} if rules else {}
    return {"location": "westeurope", **properties, **fields}
