"""The Function app, its settings, its storage and its sign-in, held against the code."""

import json
import re
from unittest.mock import Mock

import azure.functions as func
import pytest

from hooks import sign_in
from remediation.doctor.app import PYTHON
from remediation.functions.triggers import STORAGE, blueprint
from remediation.model.identity import Role
from remediation.settings import PREFIX, DecisionSettings, Settings
from remediation.store import DEAD_LETTERS, Store
from remediation.store.messages import WORK_QUEUE
from remediation.store.retention import deletions, policy_for
from remediation.telemetry import export
from tests.infra.templates import CLIENT, MAIN, ROOT, TEAMS, TENANT, build, deploy

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def triggers():
    app = func.FunctionApp()
    app.register_functions(blueprint())
    return [json.loads(each.get_function_json())["bindings"][0] for each in app.get_functions()]


def test_the_app_is_python_on_flex_consumption_with_one_identity(first):
    app, identity = first.one("sites"), first.one("userAssignedIdentities")["id"]
    assert first.one("serverfarms")["sku"]["tier"] == "FlexConsumption"
    assert app["properties"]["functionAppConfig"]["runtime"] == {
        "name": "python",
        "version": PYTHON,
    }
    assert [*app["identity"]["userAssignedIdentities"]] == [identity]
    assert app["properties"]["keyVaultReferenceIdentity"] == identity
    assert first.settings["AZURE_CLIENT_ID"] == f"<{identity}.clientId>"
    assert first.one("basicPublishingCredentialsPolicies")["properties"] == {"allow": False}


def test_events_and_restores_wait_for_no_cold_start_or_thread(first):
    app = func.FunctionApp()
    app.register_functions(blueprint())
    (reconciler,) = (
        each.get_function_name()
        for each in app.get_functions()
        if each.get_trigger().get_dict_repr().get("queueName") == WORK_QUEUE
    )
    scale = first.one("sites")["properties"]["functionAppConfig"]["scaleAndConcurrency"]
    assert [each["name"] for each in scale["alwaysReady"]] == ["http", f"function:{reconciler}"]
    threads = int(first.settings["PYTHON_THREADPOOL_THREAD_COUNT"])
    assert 1 < scale["triggers"]["http"]["perInstanceConcurrency"] <= threads


def test_storage_is_reached_by_identity_alone(first):
    account, settings = first.one("storageAccounts"), first.settings
    assert account["properties"]["allowSharedKeyAccess"] is False
    assert STORAGE not in settings
    for service in ("blob", "queue", "table"):
        url = settings[f"{STORAGE}__{service}ServiceUri"]
        assert url == f"<{account['id']}.primaryEndpoints.{service}>"
    assert settings[f"{STORAGE}__credential"] == "managedidentity"
    assert settings[f"{STORAGE}__clientId"] == settings["AZURE_CLIENT_ID"]
    assert first.outputs["RULEKEEPER_STORAGE"] == settings[f"{STORAGE}__blobServiceUri"]


def test_what_is_deleted_can_be_brought_back(first):
    blobs = first.one("blobServices")["properties"]
    assert blobs["deleteRetentionPolicy"]["enabled"]
    assert blobs["containerDeleteRetentionPolicy"]["enabled"]


@pytest.mark.parametrize("given", [None, "", "1", " 90 ", 2555, "36500"])
def test_the_lifecycle_policy_follows_the_setting_as_the_app_reads_it(given):
    made = deploy(settings={} if given is None else {"RULEKEEPER_RETENTION_DAYS": given})
    days = Settings.read({name: str(it) for name, it in made.settings.items()}).retention_days
    policy = made.one("managementPolicies")["properties"]["policy"]
    assert set(deletions(policy)) == set(deletions(policy_for(days)))
    assert made.settings["LIFECYCLE_POLICY_DAYS"] == str(days)


@pytest.mark.parametrize("given", ["0", "-5", "90d"])
def test_a_retention_that_the_app_would_refuse_makes_no_policy(given):
    with pytest.raises((AssertionError, ValueError)):
        deploy(settings={"RULEKEEPER_RETENTION_DAYS": given})


def test_the_template_makes_each_container_and_queue_of_the_code(first, triggers):
    Store(account := Mock(), None)  # the index makes its own tables, which may be deleted at will
    containers, queues = (
        {call.args[0] for call in opened.call_args_list}
        for opened in (account.container, account.queue)
    )
    listened_to = {each["queueName"] for each in triggers if each["type"] == "queueTrigger"}
    assert {each["connection"] for each in triggers if "connection" in each} == {STORAGE}

    def made(type_):
        return {each["id"].rpartition("/")[2] for each in first.all(type_)}

    package = first.one("sites")["properties"]["functionAppConfig"]["deployment"]["storage"]
    assert DEAD_LETTERS in containers
    assert made("containers") == containers | {package["value"].rpartition(">")[2]}
    assert made("queues") == queues | listened_to


def test_a_first_deployment_only_observes(first):
    settings = Settings.read(first.settings)
    assert (settings.mode, settings.teams_webhook, settings.console_url) == ("observe", None, None)


def test_azd_can_give_every_setting_that_decides_and_none_that_the_manual_lacks(full):
    given = json.loads((MAIN.parent / "main.parameters.json").read_text())["parameters"]
    further = given["settings"]["value"]
    assert given.keys() == build()["parameters"].keys()
    from_hooks = "${HOOKS_EVENT_TOPIC}", "${HOOKS_PASSED_OVER}"
    assert all(value in (f"${{{name}}}", *from_hooks) for name, value in further.items())

    names = {name for name in full.settings | further if PREFIX in name}
    assert {PREFIX + name.upper() for name in DecisionSettings.model_fields} <= names
    manual = (ROOT / "docs" / "settings.md").read_text()
    assert [name for name in names if f"`{name}`" not in manual] == []
    assert full.settings["RULEKEEPER_DELIBERATE_WRITERS"] == "a,b"


def test_further_settings_cannot_set_the_mode_apart_from_the_rights():
    settings = deploy(settings={"RULEKEEPER_MODE": "enforce", "RULEKEEPER_SETTLE_SECONDS": "3"})
    read = Settings.read(settings.settings)
    assert (read.mode, read.settle_seconds) == ("observe", 3)


def test_the_teams_url_is_in_the_vault_and_nowhere_else(full):
    secret = full.one("secrets")
    assert [each for each in full.resources.values() if TEAMS in json.dumps(each)] == [secret]
    assert TEAMS not in json.dumps(full.history)
    vault, name = secret["name"].split("/")
    assert len(vault) <= 24
    reference = f"@Microsoft.KeyVault(VaultName={vault};SecretName={name})"
    assert full.settings["RULEKEEPER_TEAMS_WEBHOOK"] == reference

    kept = deploy(keepTeamsWebhook=True)
    assert (kept.settings["RULEKEEPER_TEAMS_WEBHOOK"], kept.all("secrets")) == (reference, [])


def test_telemetry_is_sent_by_identity_alone(first):
    insights, settings = first.one("components"), first.settings
    assert insights["properties"]["DisableLocalAuth"] is True
    assert settings[export.CONNECTION] == f"<{insights['id']}.ConnectionString>"
    signed_in = f"Authorization=AAD;ClientId={settings['AZURE_CLIENT_ID']}"
    assert settings["APPLICATIONINSIGHTS_AUTHENTICATION_STRING"] == signed_in


def test_sign_in_takes_this_tenants_tokens_for_this_app_and_has_no_secret(full):
    auth = full.one("config", "/authsettingsV2")["properties"]
    ((provider, entra),) = auth["identityProviders"].items()
    assert (auth["platform"]["enabled"], provider) == (True, "azureActiveDirectory")
    assert entra["registration"]["openIdIssuer"].endswith(f"/{TENANT}/v2.0")
    assert entra["validation"]["allowedAudiences"] == [CLIENT, f"api://{CLIENT}"]
    stand_in = entra["registration"]["clientSecretSettingName"]
    assert full.settings[stand_in] == full.settings["AZURE_CLIENT_ID"]
    assert sign_in.ROLES.keys() == set(Role)


def test_keys_alone_still_open_the_replay_api_and_the_event_webhook(full, triggers):
    rules = full.one("config", "/authsettingsV2")["properties"]["globalValidation"]
    assert rules["requireAuthentication"] is False
    assert rules["unauthenticatedClientAction"] == "AllowAnonymous"
    # Nothing that trusts the identity headers may be passed over by what strips them.
    assert rules["excludedPaths"] == ["/runtime/webhooks/EventGrid"]

    levels = {t["route"]: t["authLevel"].lower() for t in triggers if t["type"] == "httpTrigger"}
    keyless = {route.split("/")[0] for route, level in levels.items() if level == "anonymous"}
    assert keyless == {"console", "v1"}
    assert levels["replay"] == levels["replay/{id}"] == "function"


def test_cards_link_to_the_consoles_route_only_where_there_is_sign_in(first, full, triggers):
    url = full.settings["RULEKEEPER_CONSOLE_URL"]
    path = url.removeprefix(f"https://<{full.one('sites')['id']}.defaultHostName>/api/")
    assert path in {re.sub(r"/\{.*", "", trigger.get("route", "")) for trigger in triggers}
    assert full.outputs["RULEKEEPER_CONSOLE_URL"] == url
    assert [each["id"].rpartition("/")[2] for each in first.all("sites/config")] == ["appsettings"]


def test_the_released_parameters_and_outputs_still_work():
    released = deploy(
        location="swedencentral",
        resourceGroupName="guard",
        mode="enforce",
        teamsWebhook=TEAMS,
        deliberateWriters="a",
        subscribeToEvents=True,
    )
    assert released.outputs["functionAppName"] == released.one("sites")["name"]
    assert released.outputs["storageId"] == released.one("storageAccounts")["id"]
    assert "/resourceGroups/guard/" in released.one("eventSubscriptions")["id"]
    assert released.one("sites")["location"] == "swedencentral"
    assert released.settings["RULEKEEPER_MODE"] == "enforce"
