"""A valid file of each format, by the name that it is saved under."""

import yaml

from remediation.sandbox import example_network as network
from remediation.sandbox.example import ALLOW_WEB, DENY_LAB, DENY_REST, GROUP, NSG, nsg
from tests.iac import plans
from tests.iac import test_printed as printed
from tests.iac import test_service_operator as operator
from tests.iac import test_sheets as sheets
from tests.iac import test_what_if as what_if
from tests.iac.template import writing
from tests.iac.template.writing import module, resource, template, web
from tests.kinds.test_firewall_rules import ALLOW, BLOCK, NAT
from tests.traffic import test_gcp as gcp
from tests.traffic import test_oci as oci
from tests.world import edited

_PLURAL = edited(
    ALLOW_WEB,
    sourceAddressPrefix="",
    sourceAddressPrefixes=["10.0.0.0/8", "192.0.2.7"],
    destinationPortRange="",
    destinationPortRanges=["80", "8000-8080"],
    destinationAddressPrefix="",
    destinationApplicationSecurityGroups=[{"id": network.id_of("applicationSecurityGroups/web")}],
    description="web",
)
_ECMP = {"nextHopType": "VirtualApplianceEcmp", "nextHop": {"nextHopIpAddresses": ["10.0.0.4"]}}
_ROUTES = network.route_table(
    network.route(), {"name": "both", "properties": {"addressPrefix": "10.9.0.0/16", **_ECMP}}
)
_FIREWALL_RULES = network.rule_group(ALLOW, BLOCK, NAT)
_VNET = network.vnet(network.subnet(**network.LINKS))
_ADDRESSES = network.resource(
    ipAddresses=network.PARTNERS, firewallPolicies=[{"id": network.POLICY}]
)
BODIES = {
    NSG: nsg(DENY_LAB, _PLURAL, DENY_REST),
    network.ROUTE_TABLE: _ROUTES,
    network.VNET: _VNET,
    network.IP_GROUP: _ADDRESSES,
    network.RULE_GROUP: _FIREWALL_RULES,
}
IDS = (NSG, network.ROUTE_TABLE, network.SUBNET, network.IP_GROUP, network.RULE_GROUP)
_RESOURCES = [{"id": id_, "name": id_.rpartition("/")[2], **body} for id_, body in BODIES.items()]

_INNER = template(
    writing.nsg(
        "[parameters('name')]", DENY_LAB, resources=[resource("securityRules", "r", web())]
    ),
    parameters={"name": {"$ref": "#/definitions/name", "defaultValue": "b"}},
    definitions={"name": {"type": "string"}},
    outputs={"id": {"value": f"[resourceId('{writing.NSG}', parameters('name'))]"}},
)
_SUBNET = {"name": "s", "properties": {"networkSecurityGroup": {"id": "[my.id('m')]"}}}
_FUNCTION = {
    "parameters": [{"name": "of"}],
    "output": {"value": "[reference(parameters('of')).outputs.id.value]"},
}
_LOOP = {"name": "all", "count": 1, "mode": "serial", "batchSize": 1}
_MODULES = template(
    module("m", _INNER, {"name": "a"}, copy=_LOOP, condition=True, resourceGroup="g"),
    resource(writing.VNET, "v", {"subnets": "[variables('subnets')]"}, dependsOn=["all"]),
    variables={"copy": [{"name": "subnets", "count": 1, "input": _SUBNET}]},
    functions=[{"namespace": "my", "members": {"id": _FUNCTION}}],
)
_POLICY = "Microsoft.Network/firewallPolicies"
_NIC = {"ipConfigurations": [{"properties": {"subnet": {"id": network.SUBNET}}}]}
WAIVERS = {
    "waivers": [
        {"check": "wipe", "resource": "nsg-app", "items": ["r"], "reason": "Known."},
        {"check": "race", "resource": "fwp-hub", "until": "2999-03-31", "reason": "Known."},
    ]
}
_SYMBOLIC = {
    "$schema": writing.SCHEMA,
    "languageVersion": "2.0",
    "metadata": {"rulekeeper": WAIVERS},
    "parameters": {
        "unset": {"type": "string"},
        "office": {
            "type": "object",
            "properties": {"ranges": {"type": "array", "items": {"type": "string"}}},
            "additionalProperties": {"type": "securestring"},
            "defaultValue": {"ranges": ["192.0.2.0/25"], "key": "a"},
        },
    },
    "resources": {
        "guard": writing.nsg("nsg-app", DENY_REST),
        "rule": resource(f"{writing.NSG}/securityRules", "nsg-app/r", web(), dependsOn=["guard"]),
        "table": resource(writing.TABLE, "rt-app", _ROUTES["properties"]),
        "network": resource(writing.VNET, "vnet-app", _VNET["properties"]),
        "subnet": resource(f"{writing.VNET}/subnets", "vnet-app/snet-app", {}),
        "nic": resource("Microsoft.Network/networkInterfaces", "nic", _NIC),
        "group": resource(
            writing.IP_GROUP, "ipg-partners", {"ipAddresses": "[parameters('office').ranges]"}
        ),
        "policy": resource(_POLICY, "fwp-hub", existing=True),
        "rules": resource(
            f"{_POLICY}/ruleCollectionGroups", "fwp-hub/rcg-hub", _FIREWALL_RULES["properties"]
        ),
    },
}
PARAMETERS = {
    "$schema": writing.SCHEMA.replace("deploymentTemplate", "deploymentParameters"),
    "parameters": {
        "office": {"value": {"ranges": ["198.51.100.7"]}},
        "unset": {"reference": {"keyVault": {"id": GROUP}, "secretName": "a"}},
    },
}
_MANIFESTS = [
    operator.manifest("ResourceGroup", "rg", azureName="rg-net"),
    operator.manifest("NetworkSecurityGroup", "guard", "rg", api="v1beta20201101"),
    operator.WEB,
    operator.rule("far", {"armId": NSG}),
    operator.manifest("VirtualNetwork", "v", "rg"),
    operator.manifest(
        "VirtualNetworksSubnet",
        "s",
        "v",
        networkSecurityGroup=operator.link("NetworkSecurityGroup", "guard"),
    ),
    operator.manifest(
        "FirewallPoliciesRuleCollectionGroup", "r", "p", ruleCollections=[{"filter": ALLOW}]
    ),
]

_TAGGED = {
    "srcSecureTags": [{"name": "tagValues/1"}],
    "srcRegionCodes": ["AU"],
    "srcNetworks": ["n"],
}
_GCP_POLICY = gcp.policy(
    gcp.partners(gcp.GROUPS),
    gcp.rule(1, "goto_next", "EGRESS", targetServiceAccounts=["a@example.com"], disabled=False),
    gcp.rule(2, "apply_security_profile_group", match=_TAGGED, securityProfileGroup="g"),
)
_GCP_VPC = {
    "name": "ssh",
    "network": "global/networks/default",
    "allowed": [{"IPProtocol": "tcp", "ports": ["22"]}],
    "sourceRanges": ["10.0.0.0/8"],
    "targetTags": ["jump"],
}
_OCI_RULES = [
    oci.rule("INGRESS", oci.IDS["workers"], "tcp", 2048, 2050, isStateless=True),
    oci.rule("EGRESS", "10.0.1.0/24", "udp", 111, side="source"),
]
_PING = {"protocol": "1", "source": "0.0.0.0/0", "icmpOptions": {"type": 8, "code": 0}}

DEPLOYMENTS = {
    "modules.json": _MODULES,
    "symbolic.json": _SYMBOLIC,
    "what-if.json": what_if.printed(
        *(what_if.change("Modify", id_, before=it, after=it) for id_, it in BODIES.items()),
        what_if.change("Modify", f"{NSG}-2", before=nsg(DENY_LAB), after=nsg()),
        what_if.change("Delete", network.SUBNET, before=network.subnet()),
        diagnostics=[{"code": "Other", "message": "a", "target": NSG}],
    ),
    "operator.yaml": {"items": _MANIFESTS},
    "pasted.yaml": "\n".join(yaml.dump(each) for each in _MANIFESTS[:3]),
    "plan-create.json": plans.real("mixed/create.json"),
    "plan-replace.json": plans.real("mixed/replace.json"),
    "plan-second.json": plans.real("safe/second.json"),
}
FILES = DEPLOYMENTS | {
    "nsg.json": _RESOURCES[0],
    "page.json": {"value": _RESOURCES},
    "bare-rules.yaml": [
        {"name": it["name"], "id": f"{NSG}/securityRules/{it['name']}", **it["properties"]}
        for it in (DENY_LAB, _PLURAL)
    ],
    "powershell.json": [
        printed.PRINTED[each][0]
        for each in ("with counted lists", "a route table", "a VNet", "a rule collection group")
    ],
    "shown-state.json": plans.real("mixed/state.json"),
    "terraform.tfstate": plans.real("mixed/terraform.tfstate"),
    "rules.csv": sheets.CLEAN,
    "portal.txt": sheets.SAME["the portal's grid"],
    "graph.csv": sheets.SAME["Resource Graph"],
    **{f"sheet-{n}.csv": text for n, (text, _) in enumerate(sheets.OTHER_KINDS.values())},
    "kept.yaml": {
        "defaults": {"protocol": "Tcp"},
        "nsgs": {
            "a": {"resource_group": "g", "rules": sheets.BY_NAME},
            "b": {"inbound": sheets.KEPT},
        },
    },
    "kept.json": {"routes": [{"name": "out", "prefix": "0.0.0.0/0", "next hop": "10.0.0.4"}]},
    "gcp.json": _GCP_POLICY,
    "gcp-effective.json": {"firewalls": [_GCP_VPC], "firewallPolicys": [gcp.policy()]},
    "gcp-state.json": gcp.state(gcp.GROUPS),
    "gcp-factory.yaml": gcp.FACTORY,
    "oci.json": oci.as_the_cli_prints(_OCI_RULES),
    "oci-list.json": {"displayName": "a", "id": "ocid1.a", "ingressSecurityRules": [_PING]},
    "oci-state.json": oci.as_state({"fss": _OCI_RULES}),
}

INTENTS = {
    "given": {"office": "203.0.113.0/24", "ports": [80, "8000-8080"]},
    "sets": {"VirtualNetwork": ["10.0.0.0/16", "fd00::/8"], "Internet": "public"},
    "apart": ["VirtualNetwork", "Internet", "web"],
    "flows": [
        {"expect": "allow", "from": "$office", "to": "web", "ports": "$ports", "enters": "this"},
        {"name": "a", "expect": "deny", "from": "Storage, private", "enters": "nsg-app"},
        {"expect": "allow", "protocol": ["icmp", 47], "ip_version": 6, "leaves": NSG},
        {"expect": "deny", "source_ports": 53, "apart": "a b", "leaves": "this", "enters": "this"},
    ],
}
