"""Small templates, written and read in a line."""

import json

from remediation.documents import decode
from remediation.iac.readers.deployment import Scope
from remediation.iac.readers.joining import join
from remediation.iac.readers.template import parse_template, read_template
from remediation.sandbox.example import ALLOW_WEB, SUBSCRIPTION

SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
HERE = Scope(SUBSCRIPTION, "rg-net")
NSG, TABLE, VNET, IP_GROUP = (
    f"Microsoft.Network/{type_}"
    for type_ in ("networkSecurityGroups", "routeTables", "virtualNetworks", "ipGroups")
)


def template(*resources, **sections):
    return {"$schema": SCHEMA, "resources": list(resources), **sections}


def resource(type_, name, properties=None, **fields):
    body = {} if properties is None else {"properties": properties}
    return {"type": type_, "apiVersion": "2023-05-01", "name": name, **body, **fields}


def nsg(name, *rules, **fields):
    return resource(NSG, name, {"securityRules": list(rules)}, **fields)


def ip_group(name, *addresses, **fields):
    return resource(IP_GROUP, name, {"ipAddresses": list(addresses)}, **fields)


def web(**fields):
    """The properties of a rule."""
    return ALLOW_WEB["properties"] | fields


def module(name, inner, given=None, scope="inner", **fields):
    properties = {
        "expressionEvaluationOptions": {"scope": scope},
        "parameters": {key: {"value": value} for key, value in (given or {}).items()},
        "template": inner,
    }
    return resource("Microsoft.Resources/deployments", name, properties, **fields)


def deployed(document, given=None, scope=HERE):
    data = document if isinstance(document, bytes) else json.dumps(document, indent=1).encode()
    return read_template(parse_template(decode(data)), given, scope)


def items_of(reading):
    return {source.name: [item.name for item in source.items] for source in reading.sources}


def read(document, given=None):
    """The names of each resource's items, or why it is unread."""
    reading = join(deployed(document, given))
    return items_of(reading) | {each.name: each.why for each in reading.unread}


def value(expression, scope=HERE, **sections):
    probe = resource("Example.Probe/values", "probe", {"value": expression})
    return deployed(template(probe, **sections), scope=scope).resources[0].get("value")


def waits(deployment):
    """The names of the resources that each one comes after."""
    return {
        each.name: {it.name for it in deployment.resources if it.step in deployment.awaited(each)}
        for each in deployment.resources
    }
