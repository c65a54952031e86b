"""What the templates make besides storage: an identity, its role, and the way of the events."""

from collections.abc import Iterable

from remediation.azure.arm import Arm as ArmClient
from remediation.azure.events import EVENT_TYPES
from remediation.azure.identity import default_credential
from remediation.clock import Clock
from remediation.doctor import required_actions as rights
from remediation.kinds.registry import KINDS
from remediation.sandbox.arm import Arm, Caller
from remediation.sandbox.example import SUBSCRIPTION
from remediation.settings import DecisionSettings
from remediation.store import DEAD_LETTERS, retention

APP_ID = "b07b07b0-0000-4000-8000-000000000009"
PRINCIPAL_ID = Caller.application(APP_ID).object_id
OWNER = Caller.user("owner@example.com")

SCOPE = f"/subscriptions/{SUBSCRIPTION}"
_HOME = f"{SCOPE}/resourceGroups/rulekeeper/providers"
IDENTITY = f"{_HOME}/Microsoft.ManagedIdentity/userAssignedIdentities/rulekeeper"
APP = f"{_HOME}/Microsoft.Web/sites/rulekeeper"
STORAGE = f"{_HOME}/Microsoft.Storage/storageAccounts/sandbox"
LIFECYCLE_POLICY = f"{STORAGE}/managementPolicies/default"
TOPIC = f"{_HOME}/Microsoft.EventGrid/systemTopics/rulekeeper"
EVENT_SUBSCRIPTION = f"{TOPIC}/eventSubscriptions/rulekeeper-writes"
ROLE = f"{SCOPE}/providers/Microsoft.Authorization/roleDefinitions/rulekeeper"
ASSIGNMENT = f"{SCOPE}/providers/Microsoft.Authorization/roleAssignments/rulekeeper"
_CONFIG = {
    "runtime": {"name": "python", "version": "3.11"},
    "scaleAndConcurrency": {
        "alwaysReady": [
            {"name": name, "instanceCount": 1} for name in ("http", "function:reconcile_resource")
        ],
        "triggers": {"http": {"perInstanceConcurrency": 16}},
    },
}


def deploy(arm: Arm) -> None:
    """With the writer's role whatever the mode, since a story may change the mode at any time."""
    identity = {"clientId": APP_ID, "principalId": PRINCIPAL_ID}
    held = {"type": "UserAssigned", "userAssignedIdentities": {IDENTITY: identity}}
    arm.put(IDENTITY, {"properties": identity}, by=OWNER)
    arm.put(
        APP,
        {"identity": held, "properties": {"state": "Running", "functionAppConfig": _CONFIG}},
        by=OWNER,
    )
    arm.put(f"{APP}/functions/start_replay", {}, by=OWNER)
    arm.put(STORAGE, {"sku": {"name": "Standard_ZRS"}}, by=OWNER)
    lifecycle = {"policy": retention.policy_for(DecisionSettings().retention_days)}
    arm.put(LIFECYCLE_POLICY, {"properties": lifecycle}, by=OWNER)
    grant(arm, rights.WRITER)
    assigned = {"roleDefinitionId": ROLE, "principalId": PRINCIPAL_ID}
    arm.put(ASSIGNMENT, {"properties": assigned}, by=OWNER)
    topic = {"source": SCOPE, "topicType": "Microsoft.Resources.Subscriptions"}
    own = {"type": "SystemAssigned"}
    arm.put(TOPIC, {"location": "global", "identity": own, "properties": topic}, by=OWNER)
    subscribe(arm)


def grant(arm: Arm, actions: Iterable[str]) -> None:
    """Make these the actions of the Function's role."""
    permissions = [{"actions": sorted(actions), "notActions": []}]
    arm.put(ROLE, {"properties": {"roleName": "Rulekeeper", "permissions": permissions}}, by=OWNER)


def subscribe(arm: Arm, **changed: object) -> None:
    """Make the event subscription, with these properties changed."""
    operations = sorted({name for kind in KINDS.values() for name in kind.operations})
    properties = {
        "destination": {
            "endpointType": "AzureFunction",
            "properties": {"resourceId": f"{APP}/functions/hear_write"},
        },
        "filter": {
            "includedEventTypes": list(EVENT_TYPES),
            "advancedFilters": [
                {"key": "data.operationName", "operatorType": "StringIn", "values": operations}
            ],
        },
        "deadLetterWithResourceIdentity": {
            "identity": {"type": "SystemAssigned"},
            "deadLetterDestination": {
                "endpointType": "StorageBlob",
                "properties": {"resourceId": STORAGE, "blobContainerName": DEAD_LETTERS},
            },
        },
    }
    arm.put(EVENT_SUBSCRIPTION, {"properties": properties | changed}, by=OWNER)


def as_the_function(
    arm: Arm, clock: Clock, api_version: str | None = None, **options: object
) -> ArmClient:
    """A client whose calls the sandbox takes for those of the Function's identity."""
    headers = {"Authorization": f"Bearer {APP_ID}"}
    return ArmClient(arm.url, default_credential, clock, api_version, headers=headers, **options)
