"""Whether the Function app and its storage are set up as the template has them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from remediation.azure.arm import Arm
from remediation.azure.errors import ArmError
from remediation.doctor import event_subscriptions as event_grid
from remediation.doctor.findings import DEPLOY, Finding, Level
from remediation.doctor.installed import Installed, Storage
from remediation.doctor.retention import of_the_lifecycle_policy
from remediation.doctor.scopes import group_of, subscription_of
from remediation.kinds.bodies import properties
from remediation.kinds.kind import Json

PYTHON = "3.11"
KEY_FUNCTION = "start_replay"
_STORAGE = "2023-01-01"
_PUT_BACK = f"To put that right, {DEPLOY}."
_OPEN_OR_CLOSE = f"Set RULEKEEPER_NETWORK to private or to public with `azd env set`, and {DEPLOY}."


def check_app(installed: Installed, storage: Storage, scopes: Sequence[str]) -> Iterator[Finding]:
    """If no event subscription leads to the app, the check of the events has said so."""
    if not (arm := installed.arm) or not (app := _find(installed, arm, scopes)):
        return
    web = properties(arm.read(f"{app.id}/config/web", event_grid.WEB) or {})
    accounts = f"{group_of(app.id)}/providers/Microsoft.Storage/storageAccounts"
    account = arm.read(f"{accounts}/{storage.checkup.account_name}", _STORAGE)
    yield _of_the_runtime(app.properties.get("functionAppConfig") or {})
    has_keys = arm.read(f"{app.id}/functions/{KEY_FUNCTION}", event_grid.WEB)
    text = f"The routes that take a function key are {'on' if has_keys else 'off'}."
    yield Finding("app", Level.FOUND, text)
    if account is None:
        text = "The storage account is not in the app's resource group."
        yield Finding("network", Level.UNCHECKED, text, "Look at its firewall yourself.")
    else:
        yield from _of_the_network(app, web, properties(account))
        yield _of_the_journal(arm, account)
        lifecycle = properties(
            arm.read(f"{account['id']}/managementPolicies/default", _STORAGE) or {}
        )
        days = storage.services.settings.retention_days
        yield of_the_lifecycle_policy(lifecycle.get("policy") or {}, days)


def _find(installed: Installed, arm: Arm, scopes: Sequence[str]) -> event_grid.App | None:
    client_id = installed.function and installed.function.app_id
    for scope in scopes:
        with suppress(ArmError):
            for each in event_grid.event_subscriptions(arm, subscription_of(scope)):
                if (app := event_grid.app(arm, each.app)) and client_id in app.client_ids:
                    return app
    return None


def _of_the_runtime(config: Json) -> Finding:
    python = (config.get("runtime") or {}).get("version")
    scale = config.get("scaleAndConcurrency") or {}
    ready = {each["name"] for each in scale.get("alwaysReady") or () if each["instanceCount"]}
    at_once = ((scale.get("triggers") or {}).get("http") or {}).get("perInstanceConcurrency")
    if python != PYTHON:
        text = f"It runs on Python {python}, and is tested on {PYTHON}."
        return Finding("app", Level.WARNING, text, _PUT_BACK)
    if (at_once or 1) == 1:
        text = "An instance takes one event at a time, so a burst waits for new instances."
        return Finding("app", Level.WARNING, text, _PUT_BACK)
    if not ready >= {"http", "function:reconcile_resource"}:
        text = "It lacks an always-ready instance, so a restore can be several minutes late."
        advice = f"Run `azd env set RULEKEEPER_ALWAYS_READY true`, and {DEPLOY}."
        return Finding("app", Level.WARNING, text, advice)
    text = f"It runs on Python {PYTHON}, with instances ready for events and for restores."
    return Finding("app", Level.OK, text)


def _of_the_network(app: event_grid.App, web: Json, account: Json) -> Iterator[Finding]:
    rules = web.get("ipSecurityRestrictions") or ()
    allowed = {str(rule.get("ipAddress")).lower() for rule in rules if rule["action"] == "Allow"}
    denies = web.get("ipSecurityRestrictionsDefaultAction") == "Deny"
    app_is_closed = "any" not in allowed and bool(denies or allowed)  # Azure lists "Any" itself
    app_is_off = app.properties.get("publicNetworkAccess") == "Disabled"
    firewall = account.get("networkAcls") or {}
    is_closed = (
        firewall.get("defaultAction") == "Deny" or account.get("publicNetworkAccess") == "Disabled"
    )

    faults = []
    if app_is_off or (app_is_closed and not allowed & {"azureeventgrid", "azurecloud"}):
        faults.append("The app does not admit Event Grid, so no event arrives.")
    if is_closed and "AzureServices" not in firewall.get("bypass", ""):
        faults.append("Storage does not admit trusted services, so no dead letter is stored.")
    if is_closed and not app.properties.get("virtualNetworkSubnetId"):
        faults.append("Storage is closed, and the app is in no VNet from which to reach it.")
    if faults:
        yield from (Finding("network", Level.FAULT, text, _OPEN_OR_CLOSE) for text in faults)
    elif app_is_closed != is_closed:
        text = f"Only {'storage' if is_closed else 'the app'} is closed to other networks."
        yield Finding("network", Level.WARNING, text, _OPEN_OR_CLOSE)
    elif is_closed:
        yield Finding(
            "network", Level.OK, "The app and its storage are private, and admit Event Grid."
        )
    else:
        yield Finding("network", Level.FOUND, "The app and its storage have public endpoints.")


def _of_the_journal(arm: Arm, account: Json) -> Finding:
    path = f"{account['id']}/blobServices/default/containers/rulekeeper-journal"
    policy = properties(arm.read(f"{path}/immutabilityPolicies/default", _STORAGE) or {})
    days = policy.get("immutabilityPeriodSinceCreationInDays")
    appends = policy.get("allowProtectedAppendWrites") or policy.get(
        "allowProtectedAppendWritesAll"
    )
    if days and not appends:
        text = "The journal's immutability policy allows no appends, so nothing can be restored."
        advice = f"Run `azd env set RULEKEEPER_JOURNAL_IMMUTABLE_DAYS {days}`, and {DEPLOY}."
        return Finding("account", Level.FAULT, text, advice)
    kept = f"immutable for {days} days ({policy.get('state')})" if days else "not immutable"
    text = f"It is {account['sku']['name']}, and its journal is {kept}."
    text += " Azure's lifecycle policies delete nothing from such a container." if days else ""
    return Finding("account", Level.FOUND, text)
