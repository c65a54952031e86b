"""What can be checked of the deployment without an Azure account."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import azure.functions as func
import pytest

from remediation.formats.events import SUCCESSES
from remediation.kinds.registry import KINDS
from remediation.settings import PREFIX, Settings
from remediation.store import DEAD_LETTERS
from remediation.triggers import blueprint

ROOT = Path(__file__).parent.parent
MAIN = ROOT / "infra" / "main.bicep"
POLICY = ROOT / "infra" / "policy" / "subnets-in-use.bicep"
NETWORK = "Microsoft.Network"
NSG = f"{NETWORK}/networkSecurityGroups"
ASG = f"{NETWORK}/applicationSecurityGroups"
ROUTE_TABLE = f"{NETWORK}/routeTables"
VNET = f"{NETWORK}/virtualNetworks"
SUBNET = f"{VNET}/subnets"
IP_GROUP = f"{NETWORK}/ipGroups"
RULE_GROUP = f"{NETWORK}/firewallPolicies/ruleCollectionGroups"
PROTECTED = [NSG, ROUTE_TABLE, SUBNET, IP_GROUP, RULE_GROUP]


def bicep(*arguments):
    """Bicep's standard output. Any diagnostic fails the test, since warnings exit with 0."""
    if not shutil.which("bicep"):
        give_up = pytest.fail if "CI" in os.environ else pytest.skip
        give_up("bicep is not on PATH")
    done = subprocess.run(
        ["bicep", *arguments, "--no-restore"], capture_output=True, text=True, timeout=120
    )
    assert done.stderr == ""
    assert done.returncode == 0
    return done.stdout


@pytest.fixture(scope="module")
def template():
    """infra/main.bicep as an ARM template, with each module nested in it as a deployment."""
    return json.loads(bicep("build", MAIN, "--stdout"))


def resources(template, kind):
    """Every resource of one type, in the template or its modules."""
    for found in template["resources"]:
        if found["type"] == kind:
            yield found
        if found["type"] == "Microsoft.Resources/deployments":
            yield from resources(found["properties"]["template"], kind)


def resource(template, kind):
    (only,) = resources(template, kind)
    return only


def module(template, name):
    """A module's `template`, and the `parameters` that it is given."""
    deployments = resources(template, "Microsoft.Resources/deployments")
    (only,) = (found for found in deployments if name in found["name"])
    return only["properties"]


@pytest.fixture
def event_subscription(template):
    return resource(template, "Microsoft.EventGrid/systemTopics/eventSubscriptions")


@pytest.fixture
def app_settings(template):
    return resource(template, "Microsoft.Web/sites/config")["properties"]


@pytest.mark.parametrize("file", [MAIN, POLICY], ids=lambda file: file.name)
def test_the_template_lints_with_no_diagnostic(file):
    assert bicep("lint", file) == ""


def test_the_app_is_python_on_flex_consumption_with_a_user_assigned_identity(template):
    app = resource(template, "Microsoft.Web/sites")
    assert resource(template, "Microsoft.Web/serverfarms")["sku"]["tier"] == "FlexConsumption"
    assert app["properties"]["functionAppConfig"]["runtime"]["name"] == "python"
    assert app["identity"]["type"] == "UserAssigned"


def test_storage_is_reached_by_identity_alone(template, app_settings):
    account = resource(template, "Microsoft.Storage/storageAccounts")
    assert account["properties"]["allowSharedKeyAccess"] is False
    assert "AzureWebJobsStorage" not in app_settings
    for service in ("blob", "queue", "table"):
        url = app_settings[f"AzureWebJobsStorage__{service}ServiceUri"]
        assert url.endswith(f".primaryEndpoints.{service}]")
    assert app_settings["AzureWebJobsStorage__credential"] == "managedidentity"
    assert app_settings["AzureWebJobsStorage__clientId"].endswith(".clientId]")
    assert app_settings["AZURE_CLIENT_ID"] == app_settings["AzureWebJobsStorage__clientId"]


@pytest.mark.parametrize(
    ("setting", "parameter", "default"),
    [
        ("RULEKEEPER_MODE", "mode", "observe"),
        ("RULEKEEPER_TEAMS_WEBHOOK", "teamsWebhook", ""),
        ("RULEKEEPER_DELIBERATE_WRITERS", "deliberateWriters", ""),
    ],
)
def test_a_parameter_becomes_its_setting(template, app_settings, setting, parameter, default):
    value = f"[parameters('{parameter}')]"
    assert template["parameters"][parameter]["defaultValue"] == default
    assert module(template, "app")["parameters"][parameter] == {"value": value}
    assert app_settings[setting] == value


def test_the_teams_url_stays_out_of_the_deployment_history(template):
    for declaring in (template, module(template, "app")["template"]):
        assert declaring["parameters"]["teamsWebhook"]["type"] == "securestring"
        assert "teamsWebhook" not in json.dumps(declaring["outputs"])


def test_the_cli_is_told_the_blob_url(template):
    assert template["outputs"]["RULEKEEPER_STORAGE"]["value"].endswith(".outputs.blobUrl.value]")
    blob_url = module(template, "storage")["template"]["outputs"]["blobUrl"]
    assert blob_url["value"].endswith(".primaryEndpoints.blob]")


def test_the_topic_covers_the_subscription(template):
    assert resource(template, "Microsoft.EventGrid/systemTopics")["properties"] == {
        "source": "[subscription().id]",
        "topicType": "Microsoft.Resources.Subscriptions",
    }


def test_the_event_subscription_waits_for_the_second_pass(template, event_subscription):
    asked = "[parameters('subscribeToEvents')]"
    assert template["parameters"]["subscribeToEvents"]["defaultValue"] is False
    assert module(template, "events")["parameters"]["subscribeToEvents"] == {"value": asked}
    assert event_subscription["condition"] == asked


def test_events_go_to_the_event_grid_function(event_subscription):
    destination = event_subscription["properties"]["destination"]
    assert destination["endpointType"] == "AzureFunction"
    assert destination["properties"]["resourceId"].endswith(", 'hear_write')]")


@pytest.fixture
def operations(event_subscription):
    """The operation names that the event filter lets through."""
    (only,) = event_subscription["properties"]["filter"]["advancedFilters"]
    assert (only["key"], only["operatorType"]) == ("data.operationName", "StringIn")
    return only["values"]


def test_only_successful_writes_and_deletes_pass(event_subscription):
    passing = event_subscription["properties"]["filter"]
    assert passing.keys() == {"includedEventTypes", "advancedFilters"}
    assert passing["includedEventTypes"] == [
        "Microsoft.Resources.ResourceWriteSuccess",
        "Microsoft.Resources.ResourceDeleteSuccess",
    ]


def test_only_what_changes_a_protected_kind_or_puts_a_subnet_to_use_passes(operations):
    changing = [*PROTECTED, f"{NSG}/securityRules", f"{ROUTE_TABLE}/routes", VNET]
    using = ["networkInterfaces", "privateEndpoints", "loadBalancers", "applicationGateways"]
    assert sorted(operations) == sorted(
        [f"{kind}/{verb}" for kind in changing for verb in ("write", "delete")]
        + [f"{NETWORK}/{kind}/write" for kind in using]
    )


def test_the_filter_is_within_event_grids_limit(operations):
    assert len(operations) <= 25


def test_dead_letters_go_to_a_container_that_the_template_makes(template, event_subscription):
    dead_letters = event_subscription["properties"]["deadLetterWithResourceIdentity"]
    topic = resource(template, "Microsoft.EventGrid/systemTopics")
    assert dead_letters["identity"] == topic["identity"]

    destination = dead_letters["deadLetterDestination"]["properties"]
    given = module(template, "events")["parameters"]["deadLetterContainer"]
    made = module(template, "storage")["template"]["outputs"]["deadLetterContainer"]
    assert destination["blobContainerName"] == "[parameters('deadLetterContainer')]"
    assert given["value"].endswith(".outputs.deadLetterContainer.value]")
    assert made["value"] == "rulekeeper-dead-letters"

    containers = resources(template, "Microsoft.Storage/storageAccounts/blobServices/containers")
    assert any("'rulekeeper-dead-letters'" in container["name"] for container in containers)


def test_the_role_holds_just_the_actions_that_the_bot_needs(template):
    assert module(template, "rights")["template"]["variables"] == {
        "readActions": [
            f"{NSG}/read",
            f"{ROUTE_TABLE}/read",
            f"{VNET}/read",
            f"{SUBNET}/read",
            f"{IP_GROUP}/read",
            f"{NETWORK}/firewallPolicies/read",
            f"{RULE_GROUP}/read",
            f"{NETWORK}/azureFirewalls/read",
            f"{NETWORK}/locations/operations/read",
            f"{NETWORK}/locations/operationResults/read",
            "Microsoft.Insights/eventtypes/values/read",
        ],
        "writeActions": [
            *(f"{kind}/write" for kind in PROTECTED),
            f"{ASG}/joinNetworkSecurityRule/action",
            f"{ASG}/joinIpConfiguration/action",
            f"{NSG}/join/action",
            f"{ROUTE_TABLE}/join/action",
            f"{NETWORK}/natGateways/join/action",
            f"{NETWORK}/serviceEndpointPolicies/join/action",
            f"{NETWORK}/networkIntentPolicies/join/action",
            f"{NETWORK}/networkManagers/ipamPools/associateResourcesToPool/action",
            f"{IP_GROUP}/join/action",
        ],
    }


def test_observing_gives_no_right_to_write(template):
    may_write = module(template, "rights")["parameters"]["mayWrite"]
    assert may_write == {"value": "[not(equals(parameters('mode'), 'observe'))]"}

    role = resource(template, "Microsoft.Authorization/roleDefinitions")
    read, write = "variables('readActions')", "variables('writeActions')"
    assert role["properties"]["permissions"] == [
        {"actions": f"[if(parameters('mayWrite'), concat({read}, {write}), {read})]"}
    ]


def test_the_manual_lists_every_action_of_the_role(template):
    manual = (ROOT / "docs" / "deploying.md").read_text()
    for actions in module(template, "rights")["template"]["variables"].values():
        for action in actions:
            assert f"`{action.removeprefix(f'{NETWORK}/')}`" in manual


@pytest.fixture(scope="module")
def policy():
    built = json.loads(bicep("build", POLICY, "--stdout"))
    return resource(built, "Microsoft.Authorization/policyDefinitions")["properties"]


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


def test_installing_the_bot_deploys_no_policy(template):
    assert "Microsoft.Authorization/policy" not in json.dumps(template)


@pytest.fixture
def host():
    return json.loads((ROOT / "host.json").read_text())


def test_the_host_loads_the_triggers_from_the_extension_bundle(host):
    assert host["version"] == "2.0"
    assert host["extensionBundle"] == {
        "id": "Microsoft.Azure.Functions.ExtensionBundle",
        "version": "[4.0.0, 5.0.0)",
    }


def test_the_host_polls_queues_promptly_and_spaces_out_its_attempts(host):
    assert host["extensions"]["queues"] == {
        "maxPollingInterval": "00:00:02",
        "visibilityTimeout": "00:00:30",
        "maxDequeueCount": 5,
        "messageEncoding": "base64",
    }


def test_the_template_names_what_the_code_has(template, app_settings):
    app = func.FunctionApp()
    app.register_functions(blueprint())
    (listener,) = (f for f in app.get_functions() if f.get_trigger().type == "eventGridTrigger")
    text = json.dumps(template)

    assert listener.get_function_name() in text
    assert f'"{DEAD_LETTERS}"' in text
    assert all(name in text for name in SUCCESSES)
    known = {PREFIX + name.upper() for name in Settings.model_fields}
    assert {name for name in app_settings if name.startswith(PREFIX)} <= known


def test_the_filter_is_what_the_kinds_need(operations):
    assert set(operations) == {name for kind in KINDS.values() for name in kind.operations}
