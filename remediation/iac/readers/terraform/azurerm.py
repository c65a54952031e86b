"""azurerm's arguments, in ARM's shape. Any of them may be an `Unknown`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from remediation.iac.readers.deployment import Unknown
from remediation.kinds.kind import Json
from remediation.kinds.route_table import FLAG
from remediation.kinds.rule_collection_group.files import FILTER, NAT
from remediation.kinds.subnet import NSG, ROUTE_TABLE

SECURITY_RULE = {
    **{key: key for key in ("priority", "direction", "access", "protocol")},
    **{
        f"{side}_{theirs}": f"{side}{ours}"
        for side in ("source", "destination")
        for theirs, ours in {
            "address_prefix": "AddressPrefix",
            "address_prefixes": "AddressPrefixes",
            "port_range": "PortRange",
            "port_ranges": "PortRanges",
        }.items()
    },
}
ROUTE = {
    "address_prefix": "addressPrefix",
    "next_hop_type": "nextHopType",
    "next_hop_in_ip_address": "nextHopIpAddress",
}
_SOURCES = {"source_addresses": "sourceAddresses", "source_ip_groups": "sourceIpGroups"}
_PORTS = {"protocols": "ipProtocols", "destination_ports": "destinationPorts"}
FIREWALL_RULES = {
    "network": {
        **_SOURCES,
        "destination_addresses": "destinationAddresses",
        "destination_ip_groups": "destinationIpGroups",
        "destination_fqdns": "destinationFqdns",
        **_PORTS,
    },
    "application": {
        **_SOURCES,
        "destination_addresses": "destinationAddresses",
        "destination_fqdns": "targetFqdns",
        "destination_urls": "targetUrls",
        "destination_fqdn_tags": "fqdnTags",
        "web_categories": "webCategories",
        "terminate_tls": "terminateTLS",
    },
    "nat": {
        **_SOURCES,
        "destination_address": "destinationAddresses",
        **_PORTS,
        "translated_address": "translatedAddress",
        "translated_fqdn": "translatedFqdn",
        "translated_port": "translatedPort",
    },
}


class ArgumentError(Exception):
    """An argument is not of the shape that azurerm gives it. The text says how."""


def each(values: Json, key: str, convert: Callable[[Any], Any], of: type = dict) -> Any:
    """The entries of an argument that is a list of blocks, or else `of` texts."""
    if isinstance(entries := values.get(key) or [], Unknown):
        return entries
    if not isinstance(entries, list) or not all(isinstance(it, of | Unknown) for it in entries):
        raise ArgumentError(f"has {key} that is not a list of {'texts' if of is str else 'blocks'}")
    return [entry if isinstance(entry, Unknown) else convert(entry) for entry in entries]


def _link(id_: str) -> Json:
    return {"id": id_}


def _renamed(values: Json, names: dict[str, str]) -> Json:
    """Terraform writes what is not set as null, "" or []. A description is worth no failure."""
    found = {ours: values.get(theirs) for theirs, ours in names.items()}
    if isinstance(values.get("description"), str):
        found["description"] = values["description"]
    return {key: value for key, value in found.items() if value not in (None, "", [])}


def _rule(values: Json) -> Json:
    fields = _renamed(values, SECURITY_RULE)
    for side in ("source", "destination"):
        if groups := each(values, f"{side}_application_security_group_ids", _link, str):
            fields[f"{side}ApplicationSecurityGroups"] = groups
    return {"name": values.get("name"), "properties": fields}


def _route(values: Json) -> Json:
    return {"name": values.get("name"), "properties": _renamed(values, ROUTE)}


def _subnet(values: Json) -> Json:
    match values.get("address_prefixes") or [values.get("address_prefix")]:
        case [only]:
            fields = {"addressPrefix": only} if only else {}
        case several:
            fields = {"addressPrefixes": several}
    for key, id_ in {
        NSG: values.get("security_group") or values.get("network_security_group_id"),
        ROUTE_TABLE: values.get("route_table_id"),
    }.items():
        fields |= {key: {"id": id_}} if id_ else {}
    return {"name": values.get("name"), "properties": fields}


def _protocol(block: Json) -> Json:
    return {"protocolType": block.get("type"), "port": block.get("port")}


def _header(block: Json) -> Json:
    return {"headerName": block.get("name"), "headerValue": block.get("value")}


def _firewall_rule(type_: str, values: Json) -> Json:
    rule = _renamed(values, {"name": "name", **FIREWALL_RULES[type_]})
    rule["ruleType"] = f"{type_.title()}Rule"
    if type_ == "application":
        rule["protocols"] = each(values, "protocols", _protocol)
        rule["httpHeadersToInsert"] = each(values, "http_headers", _header)
    elif type_ == "nat":
        port, address = values.get("translated_port"), values.get("destination_address")
        rule["destinationAddresses"] = [address] if address else []
        rule["translatedPort"] = str(port) if isinstance(port, int) else port
    return rule


def _collection(type_: str, block: Json) -> Json:
    return {
        "ruleCollectionType": NAT if type_ == "nat" else FILTER,
        "name": block.get("name"),
        "priority": block.get("priority"),
        "action": {"type": block.get("action")},
        "rules": each(block, "rule", partial(_firewall_rule, type_)),
    }


def _rule_collection_group(values: Json) -> Json:
    lists = [
        each(values, f"{type_}_rule_collection", partial(_collection, type_))
        for type_ in ("application", "network", "nat")
    ]
    unknown = next((it for it in lists if isinstance(it, Unknown)), None)
    collections = unknown or [collection for it in lists for collection in it]
    fields = {"priority": values.get("priority"), "ruleCollections": collections}
    return {"name": values.get("name"), "properties": fields}


def own_properties(type_: str, values: Json) -> Json:
    """Those of a parent, but for its children."""
    if type_ == "azurerm_ip_group" and isinstance(values.get("firewall_policy_ids"), list):
        return {"firewallPolicies": each(values, "firewall_policy_ids", _link, str)}
    if type_ != "azurerm_route_table":
        return {}
    # Version 4 of the provider turned the flag round, and the last of version 3 have both.
    on = values.get("bgp_route_propagation_enabled")
    off = values.get("disable_bgp_route_propagation")
    if isinstance(on, bool):
        return {FLAG: not on}
    return {FLAG: off if isinstance(off, bool) else on or off or False}


@dataclass(frozen=True)
class Family:
    """A resource, and the children that can stand alone."""

    parent: str
    arm_type: str
    child: str
    segment: str
    """ARM's word for the children."""
    owner: str
    """The child's argument that gives its parent, by name or by id."""
    body: Callable[[Json], Json]
    """Of a child, inline or alone."""
    block: str | None = None
    """The parent's argument that lists them."""


NETWORKS = Family(
    "azurerm_virtual_network",
    "Microsoft.Network/virtualNetworks",
    "azurerm_subnet",
    "subnets",
    "virtual_network_name",
    _subnet,
    "subnet",
)
IP_GROUPS = Family(
    "azurerm_ip_group",
    "Microsoft.Network/ipGroups",
    "azurerm_ip_group_cidr",
    "ipAddresses",
    "ip_group_id",
    lambda values: {"properties": values.get("cidr")},
    "cidrs",
)
POLICIES = Family(
    "azurerm_firewall_policy",
    "Microsoft.Network/firewallPolicies",
    "azurerm_firewall_policy_rule_collection_group",
    "ruleCollectionGroups",
    "firewall_policy_id",
    _rule_collection_group,
)
FAMILIES = (
    Family(
        "azurerm_network_security_group",
        "Microsoft.Network/networkSecurityGroups",
        "azurerm_network_security_rule",
        "securityRules",
        "network_security_group_name",
        _rule,
        "security_rule",
    ),
    Family(
        "azurerm_route_table",
        "Microsoft.Network/routeTables",
        "azurerm_route",
        "routes",
        "route_table_name",
        _route,
        "route",
    ),
    NETWORKS,
    IP_GROUPS,
    POLICIES,
)
