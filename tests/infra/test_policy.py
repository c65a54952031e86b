"""The Azure Policy for subnets in use, which is deployed by itself."""

import json

import pytest

from tests.infra.templates import ROOT, build

pytestmark = pytest.mark.slow

SUBNET = "Microsoft.Network/virtualNetworks/subnets"


@pytest.fixture(scope="module")
def policy():
    (definition,) = build(ROOT / "infra" / "policy" / "subnets-in-use.bicep")["resources"]
    return definition["properties"]


def test_the_policy_audits_a_subnet_in_use_that_lacks_either_link(policy):
    assert policy["mode"] == "All"
    # With a single bracket, the deployment would evaluate what is meant for Policy.
    assert policy["policyRule"] == {
        "if": {
            "allOf": [
                {"field": "type", "equals": SUBNET},
                {"field": "name", "notIn": "[[parameters('exemptSubnets')]"},
                {"value": f"[[length(field('{SUBNET}/ipConfigurations[*].id'))]", "greater": 0},
                {
                    "anyOf": [
                        {"field": f"{SUBNET}/networkSecurityGroup.id", "exists": False},
                        {"field": f"{SUBNET}/routeTable.id", "exists": False},
                    ]
                },
            ]
        },
        "then": {"effect": "audit"},
    }


def test_the_policy_exempts_subnets_that_cannot_have_an_nsg(policy):
    assert policy["parameters"]["exemptSubnets"]["defaultValue"] == [
        "GatewaySubnet",
        "AzureFirewallSubnet",
        "AzureFirewallManagementSubnet",
        "RouteServerSubnet",
    ]


def test_installing_the_bot_deploys_no_policy():
    assert "Microsoft.Authorization/policy" not in json.dumps(build())
