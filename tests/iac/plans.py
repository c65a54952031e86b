"""Plans that real Terraform wrote, and small ones of the same shape."""

import json
from pathlib import Path

from remediation.sandbox.example import SUBSCRIPTION

FOLDER = Path(__file__).parent / "azurerm"
SECRET = "203.0.113.77"


def real(name):
    return json.loads((FOLDER / name).read_text())


def change_of(plan, address):
    (only,) = (each for each in plan["resource_changes"] if each["address"] == address)
    return only["change"]


def block_of(plan, address):
    blocks = plan["configuration"]["root_module"]["resources"]
    (only,) = (each for each in blocks if each["address"] == address)
    return only


def change(address, before, after, unknown=None):
    verb = "create" if not before else "delete" if not after else "update"
    return {
        "address": address,
        "mode": "managed",
        "type": address.split(".")[-2],
        "change": {
            "actions": ["no-op" if before == after else verb],
            "before": before,
            "after": after,
            "after_unknown": unknown or {},
        },
    }


def plan(*changes):
    provider = {"expressions": {"subscription_id": {"constant_value": SUBSCRIPTION}}}
    return {
        "format_version": "1.2",
        "terraform_version": "1.11.4",
        "resource_changes": list(changes),
        "configuration": {"provider_config": {"azurerm": provider}, "root_module": {}},
    }


def block(rule):
    """One of the example's rules, as azurerm spells it."""
    snake = {
        "".join(f"_{c.lower()}" if c.isupper() else c for c in key): value
        for key, value in rule["properties"].items()
    }
    return {"name": rule["name"], **snake}


def nsg_values(*rules):
    blocks = [block(rule) for rule in rules]
    return {"name": "nsg-app", "resource_group_name": "rg-net", "security_rule": blocks}


def rule_values(rule):
    return block(rule) | {"resource_group_name": "rg-net", "network_security_group_name": "nsg-app"}
