"""`azd up`, with the real hooks and the compiled template, against a stand-in for Azure."""

import io
import sys
from pathlib import Path

import pytest

from hooks.command import Command
from remediation.model.policy import SETTINGS
from tests.infra.clone import DEPLOYER, TOKEN, Clone, HookFailedError
from tests.infra.templates import CLIENT, HOME, OTHER, TEAMS, TENANT, deploy
from tests.infra.tenant import refusal

pytestmark = pytest.mark.slow

MORE = "RULEKEEPER_MORE_SUBSCRIPTIONS"


def test_one_command_leads_from_a_clone_to_a_watched_subscription(clone, azure, capsys):
    clone.set(RULEKEEPER_TEAMS_WEBHOOK=TEAMS)
    clone.up()

    assert azure.settings["RULEKEEPER_MODE"] == "observe"
    assert len(azure.arm.all("eventSubscriptions")) == 1
    assert len(azure.arm.all("scheduledQueryRules")) == 3
    assert azure.protected == [HOME]
    mine = [a for a in azure.arm.all("roleAssignments") if DEPLOYER in a["properties"].values()]
    assert [a["id"].startswith(clone.values["storageId"]) for a in mine] == [True] * 3
    assert any(path.endswith("/refresh") for _, path in azure.arm.writes)
    said = capsys.readouterr().out
    assert azure.settings["RULEKEEPER_CONSOLE_URL"] in said
    assert "s3cret" not in said
    assert TOKEN not in said


def test_a_first_deployment_asks_for_the_region_that_azd_does_not(clone, azure, monkeypatch):
    typed = io.StringIO("Sweden Central\n")
    typed.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", typed)
    clone.set(AZURE_LOCATION="")
    clone.up()
    (app,) = azure.arm.all("sites")
    assert clone.values["AZURE_LOCATION"] == "swedencentral"
    assert app["location"].lower().replace(" ", "") == "swedencentral"


def test_the_registration_trusts_the_apps_identity_and_has_no_secret(clone, azure):
    clone.up()
    (application,), (app,) = azure.graph.applications.values(), azure.arm.all("sites")
    (identity,) = app["identity"]["userAssignedIdentities"].values()
    (trust,) = application["federatedIdentityCredentials"]
    assert (trust["subject"], TENANT in trust["issuer"]) == (identity["principalId"], True)
    assert "passwordCredentials" not in application
    host = app["properties"]["defaultHostName"]
    assert application["web"]["redirectUris"] == [f"https://{host}/.auth/login/aad/callback"]

    (auth,) = (each for each in azure.arm.all("config") if "authsettings" in each["id"])
    audiences = auth["properties"]["identityProviders"]["azureActiveDirectory"]["validation"]
    assert audiences["allowedAudiences"] == [application["appId"], *application["identifierUris"]]
    roles = {role["id"]: role for role in application["appRoles"]}
    assert all(role["allowedMemberTypes"] == ["User", "Application"] for role in roles.values())
    (principal,) = azure.graph.servicePrincipals.values()
    (given,) = principal["appRoleAssignedTo"]
    assert (given["principalId"], roles[given["appRoleId"]]["value"]) == (
        DEPLOYER,
        "Rulekeeper.Administrator",
    )
    assert application["groupMembershipClaims"] == "SecurityGroup"


def test_an_older_registration_gains_the_new_role_and_the_groups_if_it_may(clone, azure, capsys):
    clone.up()
    (application,) = azure.graph.applications.values()
    whole = application["appRoles"]
    older = [role | {"origin": "Application"} for role in whole[:2]]
    application |= {"appRoles": older, "groupMembershipClaims": None}

    azure.graph.faults.append(("PATCH", "/applications/", refusal(403, "RequestDenied")))
    clone.provision()
    assert "Have its owner run" in "".join(capsys.readouterr())
    clone.provision()
    assert (application["appRoles"], application["groupMembershipClaims"]) == (
        whole,
        "SecurityGroup",
    )


def test_a_fresh_clone_changes_nothing_that_it_was_not_told_to(clone, azure, tmp_path):
    clone.set(RULEKEEPER_MODE="Restore", RULEKEEPER_TEAMS_WEBHOOK=TEAMS, **{MORE: OTHER})
    clone.set(RULEKEEPER_SETTLE_SECONDS="3", RULEKEEPER_ALERT_EMAILS="operator@example.com")
    clone.up()
    assert (azure.protected, azure.settings["RULEKEEPER_MODE"]) == ([HOME, OTHER], "restore")
    before = dict(azure.arm.resources)
    azure.graph.writes.clear()

    fresh = Clone(tmp_path / "fresh", azure, AZURE_LOCATION="eastus")
    fresh.up()
    assert azure.arm.resources == before
    assert (azure.graph.writes, azure.policy.version) == ([], 1)
    assert TEAMS not in fresh.values.values()

    fresh.set(RULEKEEPER_TEAMS_WEBHOOK="")
    fresh.provision()
    assert azure.settings["RULEKEEPER_TEAMS_WEBHOOK"] == ""


def test_the_first_release_is_upgraded_with_its_mode_and_its_teams_url(clone, azure, capsys):
    azure.arm.registered.add((HOME, "Microsoft.EventGrid"))
    azure.arm.deploy(deploy(mode="restore", deliberateWriters="a"))
    azure.publish()
    del azure.settings["WATCHED_SUBSCRIPTIONS"]
    azure.settings["RULEKEEPER_TEAMS_WEBHOOK"] = TEAMS
    clone.up()

    (secret,) = azure.arm.all("secrets")
    assert secret["properties"]["value"] == TEAMS
    assert azure.settings["RULEKEEPER_TEAMS_WEBHOOK"].startswith("@Microsoft.KeyVault(")
    assert azure.settings["RULEKEEPER_MODE"] == "restore"
    assert azure.settings["RULEKEEPER_DELIBERATE_WRITERS"] == "a"
    assert azure.protected == [HOME]
    assert "s3cret" not in capsys.readouterr().out


@pytest.mark.parametrize("path", ["/roleAssignments/", "Credentials", "/servicePrincipals"])
def test_a_run_that_stopped_halfway_is_finished_by_the_next(clone, azure, path):
    server, method = (azure.arm, "PUT") if "role" in path else (azure.graph, "POST")
    server.faults.append((method, path, refusal(401, "ExpiredToken")))
    with pytest.raises(HookFailedError):
        clone.up()
    clone.up()

    (application,) = azure.graph.applications.values()
    (principal,) = azure.graph.servicePrincipals.values()
    assert len(application["federatedIdentityCredentials"]) == 1
    assert (len(principal["appRoleAssignedTo"]), azure.protected) == (1, [HOME])


@pytest.mark.parametrize("lost", ["settings", "account"])
def test_an_app_without_its_settings_or_its_account_gets_them(clone, azure, lost):
    clone.up()
    before = dict(azure.settings)
    if lost == "settings":
        azure.settings.clear()
    else:
        azure.arm.remove(clone.values["storageId"])
    clone.up()
    assert (azure.settings, len(azure.arm.all("storageAccounts"))) == (before, 1)


def test_it_waits_for_graph_to_know_what_it_has_just_made(clone, azure):
    azure.graph.faults += [
        ("GET", "/applications(", refusal(404, "Request_ResourceNotFound")),
        ("PATCH", "/applications/", refusal(429, "TooManyRequests")),
        ("POST", "/servicePrincipals", refusal(400, "NoBackingApplicationObject")),
    ]
    clone.provision()
    assert (azure.graph.faults, len(azure.graph.servicePrincipals)) == ([], 1)


def test_without_the_right_to_register_it_offers_two_ways_on(clone, azure, capsys):
    azure.graph.faults.append(("POST", "/applications", refusal(403, "RequestDenied")))
    with pytest.raises(HookFailedError):
        clone.up()
    assert "RULEKEEPER_SIGN_IN to false" in capsys.readouterr().err
    assert azure.arm.resources == {}

    clone.set(RULEKEEPER_SIGN_IN="False", RULEKEEPER_PROTECT="false")
    clone.up()
    assert (azure.settings["RULEKEEPER_CONSOLE_URL"], azure.protected) == ("", [])

    azure.graph.applications["theirs"] = {"id": "theirs", "appId": CLIENT, "tags": []}
    clone.set(RULEKEEPER_SIGN_IN_CLIENT_ID=CLIENT)
    clone.up()
    assert azure.settings["RULEKEEPER_CONSOLE_URL"]
    clone.down()
    assert azure.graph.writes == []


def checking_settings(azd):
    command = Command(azd, Path(sys.executable))
    command.install = lambda: None
    return command


@pytest.mark.parametrize(
    ("hook", "values", "words"),
    [
        ("preup", {"RULEKEEPER_TEAMS_WEBHOOK": "teams.example/s3cret"}, "must be an https URL"),
        ("preprovision", {MORE: "Production"}, "takes ids, not names"),
        ("preprovision", {"RULEKEEPER_PROTECT": "nope"}, "must be true or false"),
        ("preprovision", {"AZURE_SUBSCRIPTION_ID": ""}, "AZURE_SUBSCRIPTION_ID is not set"),
        ("preprovision", {"AZURE_LOCATION": ""}, "azd env set AZURE_LOCATION"),
        ("preprovision", {"RULEKEEPER_TEAMS_WEBHOOK": "http://127.0.0.1/s3cret"}, "sandbox"),
        ("preprovision", {"RULEKEEPER_ARM_ENDPOINT": "http://127.0.0.1:1"}, "sandbox"),
        ("preprovision", {"RULEKEEPER_MODE": "on"}, "observe, restore or enforce"),
        ("preprovision", {"RULEKEEPER_NETWORK": "Private"}, "nobody could publish"),
        ("preprovision", {"RULEKEEPER_ALLOWED_RANGES": "10.1.0.0/16"}, "no private range"),
        ("preprovision", {"RULEKEEPER_ALLOWED_RANGES": "192.0.2.1/24"}, "has host bits set"),
        ("preprovision", {"RULEKEEPER_JOURNAL_IMMUTABLE_DAYS": "90d"}, "a number of days"),
        ("preprovision", {"RULEKEEPER_MANAGEMENT_GROUP": "Landing zones"}, "display name"),
        ("preprovision", {"RULEKEEPER_MANAGEMENT_GROUP": "corp"}, "no management group corp"),
        ("preprovision", {"RULEKEEPER_EVENT_TOPIC_ID": "https://t.example"}, "the resource id"),
        ("preprovision", {"RULEKEEPER_TEAMS_WEBHOOK_SHOP": "teams.example/s3cret"}, "https URL"),
        ("preprovision", {"RULEKEEPER_EVENT_TOPIC": "https://t.example"}, "give its id as"),
        ("postdeploy", {}, "holds no Rulekeeper app"),
        ("preprovision", {"AZURE_ENV_NAME": "unknown"}, "`azd env set` failed: ERROR"),
        ("upside-down", {}, "give the name of a hook"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(clone, azure, capsys, hook, values, words):
    clone.set(**values)
    with pytest.raises(HookFailedError):
        clone.hook(hook, checking_settings)
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert "s3cret" not in line
    assert azure.arm.writes == azure.graph.writes == []


def test_it_never_ends_well_without_the_function_or_its_events(clone, azure, capsys):
    clone.provision()
    for hook, words in ("postdeploy", "does not list"), ("postup", "no event subscription"):
        with pytest.raises(HookFailedError):
            clone.hook(hook)
        assert words in capsys.readouterr().err
    assert azure.protected == []


def test_its_own_policy_follows_the_subscriptions_and_no_other_is_replaced(clone, azure, capsys):
    clone.up()
    clone.set(**{MORE: OTHER})
    clone.up()
    assert azure.protected == [HOME, OTHER]

    azure.store_policy({"scope": f"/subscriptions/{HOME}", "protect": True})
    clone.up()
    assert azure.protected == [HOME]
    assert f"no scope in {OTHER}" in capsys.readouterr().out


@pytest.mark.azurite
def test_the_real_command_stores_a_policy_once_and_leaves_a_damaged_one(clone, empty, capsys):
    def real(azd):
        return Command(azd, Path(sys.executable))

    clone.up()
    clone.set(**empty.environ)
    for _ in range(2):
        clone.hook("postup", real)
    policy = empty.services.policy()
    here = policy.at(f"/subscriptions/{HOME}")
    assert (policy.stored.version, bool(here.protect)) == (1, True)
    assert here.sources["mode"] == (SETTINGS,)

    blob = empty.azurite.blobs.get_blob_client("rulekeeper-control", "policy.json")
    blob.upload_blob(b"{", overwrite=True)
    clone.hook("postup", real)
    assert blob.download_blob().readall() == b"{"
    assert "is left as it is" in capsys.readouterr().out


def test_it_waits_for_new_storage_roles_and_then_says_what_storage_answered(clone, capsys):
    clone.up()
    refused = clone.folder / "python"
    refused.write_text("#!/bin/sh\necho 'the storage refused a call' >&2; exit 2")
    refused.chmod(0o755)
    clone.slept.clear()
    with pytest.raises(HookFailedError):
        clone.hook("postup", lambda azd: Command(azd, refused))
    assert (sum(clone.slept), "storage refused" in capsys.readouterr().err) == (10 * 60, True)


def test_a_group_that_only_the_shell_names_is_used_only_if_it_holds_an_installation(
    clone, azure, tmp_path, capsys
):
    clone.shell["AZURE_RESOURCE_GROUP"] = "rg-shop"
    with pytest.raises(HookFailedError):
        clone.up()
    assert "azd env set AZURE_RESOURCE_GROUP rg-shop" in capsys.readouterr().err
    assert (azure.arm.writes, azure.graph.applications) == ([], {})

    clone.set(AZURE_RESOURCE_GROUP="rg-shop")
    clone.up()
    pipeline = Clone(tmp_path / "pipeline", azure)
    pipeline.shell = clone.shell
    pipeline.up()
    (app,) = azure.arm.all("sites")
    assert "/rg-shop/" in app["id"]
