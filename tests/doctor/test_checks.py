import json

import azure.functions as func
import pytest

from remediation.doctor import event_subscriptions as event_grid
from remediation.doctor import required_actions as rights
from remediation.doctor.events import check_events
from remediation.doctor.rights import check_rights
from remediation.functions.triggers import blueprint
from remediation.sandbox import deployment, example_network
from remediation.sandbox.arm import Fault
from remediation.sandbox.deployment import OWNER
from remediation.sandbox.example import GROUP, NSG, SUBSCRIPTION
from remediation.sandbox.loopback import Loopback, Response
from tests.doctor.clinic import Clinic
from tests.world import HOUR, MINUTE, command

WRITE_NSG = "Microsoft.Network/networkSecurityGroups/write"
BY_STORAGE = (
    "app",
    "api version",
    "clean-up",
    "sweep",
    "last event",
    "restores",
    "dead letters",
    "poison",
    "teams",
)


def assign(clinic, scope, name, actions, not_actions=()):
    role = f"{deployment.ROLE}-{name}"
    permissions = [{"actions": actions, "notActions": list(not_actions)}]
    clinic.arm.put(role, {"properties": {"permissions": permissions}}, by=OWNER)
    assigned = {"roleDefinitionId": role, "principalId": deployment.PRINCIPAL_ID}
    id_ = f"{scope}/providers/Microsoft.Authorization/roleAssignments/{name}"
    clinic.arm.put(id_, {"properties": assigned}, by=OWNER)


@pytest.mark.azurite
def test_a_healthy_installation_passes_and_is_left_as_it_was(clinic):
    stored, cards = clinic.everything_stored(), len(clinic.cards)
    clinic.arm.calls.clear()
    ran = clinic.doctor(RULEKEEPER_TEAMS_WEBHOOK=clinic.teams.url)
    clinic.run()
    assert (ran.status, ran.amiss) == (0, {})
    assert {each["check"] for each in ran.json["checks"]} == {
        *("settings", "storage", "rights", "events", "sweep"),
        *("app", "network", "account", "retention", "api version"),
        *("last event", "dead letters", "poison", "teams"),
    }
    assert {call.method for call in clinic.arm.calls} == {"GET"}
    assert (clinic.everything_stored(), len(clinic.cards)) == (stored, cards)
    assert clinic.doctor(as_json=False).out.endswith("0 faults, 0 warnings, 0 unchecked.\n")


def test_a_new_installation_is_not_shown_as_fine_for_having_done_nothing(azurite):
    with Clinic.open(azurite) as new:
        assert new.doctor().amiss == {
            **dict.fromkeys(("storage", "last event"), "warning"),
            **dict.fromkeys(("rights", "events", "teams"), "unchecked"),
            "sweep": "fault",
        }
        new.sweep()
        ran = new.doctor("--subscription", f" /SUBSCRIPTIONS/{SUBSCRIPTION}/", "--card")
        assert (ran.status, ran.amiss) == (0, {"storage": "warning", "last event": "warning"})
        assert "A test of Rulekeeper's cards" in new.cards[0]

        azurite.clear()  # as with the wrong account
        ran = new.doctor("--subscription", SUBSCRIPTION)
        assert "No Function has stored its settings" in ran.only("settings")["message"]
        assert (ran.only("events")["outcome"], new.everything_stored()) == ("ok", {})


def test_many_faults_at_once_are_each_found(clinic):
    deployment.grant(clinic.arm, rights.READER)
    clinic.wipe()
    clinic.teams.script.extend([Response(404)] * 20)
    clinic.run(MINUTE)
    clinic.arm.delete(deployment.EVENT_SUBSCRIPTION, by=OWNER)
    clinic.clock.sleep(MINUTE)
    clinic.retag()
    clinic.clock.sleep(HOUR)
    letters = clinic.azurite.blobs.create_container("rulekeeper-dead-letters")
    letters.upload_blob("a.json", json.dumps([clinic.arm.events[-1]]))
    clinic.azurite.queues.create_queue("rulekeeper-outbox-poison").send_message("c2VuZA==")
    pauses = clinic.azurite.blobs.get_blob_client("rulekeeper-control", "pauses.json")
    pauses.upload_blob(b"{", overwrite=True)

    ran = clinic.doctor()
    assert ran.status == 1
    for check, message, advice in [
        ("rights", f"lacks {WRITE_NSG}, for nsg-app", "azd provision"),
        ("events", "No event subscription leads", "azd up"),
        ("sweep", "One is due every 5 minutes", "Application Insights"),
        ("last event", "None came when application", "/runtime/webhooks/EventGrid"),
        ("restores", "AuthorizationFailed", "replay ID --apply"),
        ("dead letters", "1 blob", "replay --dead-letters --apply"),
        ("poison", "rulekeeper-outbox-poison holds 1 message", "az storage message clear"),
        ("teams", "the flow has been deleted", "Power Automate"),
        ("storage", "list of pauses is cut short", "Put the blob back"),
    ]:
        (found,) = (each for each in ran.of(check) if each["outcome"] == "fault")
        assert message in found["message"]
        assert advice in found["advice"]
    assert clinic.teams.url not in ran.out


def test_bad_settings_and_damage_hide_no_other_check(clinic):
    ran = clinic.doctor(RULEKEEPER_MODE="on", RULEKEEPER_RETRY_ATEMPTS="1")
    assert (ran.status, set(ran.amiss)) == (2, {"settings"})
    assert "Rename it RULEKEEPER_RETRY_ATTEMPTS" in ran.out
    assert "RULEKEEPER_MODE is not the Function's" in clinic.doctor(RULEKEEPER_MODE="observe").out

    # No credential is asked for: a bad endpoint must not fall back to the public cloud.
    ran = clinic.drill(RULEKEEPER_ARM_ENDPOINT="ftp://127.0.0.1")
    unasked = dict.fromkeys(("rights", "events", "drill"), "unchecked")
    assert (ran.status, ran.amiss) == (2, {"settings": "fault", **unasked})

    with Loopback(lambda request: Response(403)) as refusing:
        ends = f"BlobEndpoint={refusing.url}/a;QueueEndpoint={refusing.url}/a"
        storage = f"DefaultEndpointsProtocol=http;AccountName=a;AccountKey=c2VjcmV0;{ends}"
        ran = clinic.doctor("--subscription", SUBSCRIPTION, RULEKEEPER_STORAGE=storage)
    unchecked = dict.fromkeys(("settings", "rights", *BY_STORAGE), "unchecked")
    assert (ran.status, ran.amiss) == (2, {"storage": "fault", **unchecked})
    assert (ran.only("events")["outcome"], "c2VjcmV0" in ran.out) == ("ok", False)

    clinic.blobs("baselines")[0].upload_blob(b"{", overwrite=True)
    ran = clinic.doctor("--subscription", SUBSCRIPTION)
    assert (ran.status, ran.amiss) == (1, {"storage": "fault"})


def test_what_the_person_may_not_read_is_unchecked_and_not_blamed_on_the_function(clinic):
    refusal = Fault.refuse(403, "AuthorizationFailed")
    for path, check in (
        ("roleAssignments", "rights"),
        ("systemTopics", "events"),
        ("sites", "events"),
    ):
        clinic.arm.inject(refusal, method="GET", path=path)
        ran = clinic.doctor()
        assert (ran.status, ran.amiss) == (1, {check: "unchecked"})
        assert "Your own sign-in lacks" in ran.only(check)["message"]


def test_rights_follow_scopes_wildcards_modes_and_links(clinic):
    def verdict():
        (found,) = check_rights(clinic.installed(), [deployment.SCOPE])
        return f"{found.level}: {found.text} {found.advice}"

    example_network.build(clinic.arm)
    clinic.cli("protect", example_network.SUBNET)
    deployment.grant(clinic.arm, rights.READER)
    assign(clinic, f"{GROUP}-2", "elsewhere", ["*"])
    assert verdict().startswith("fault")

    assign(clinic, GROUP.upper(), "network", ["microsoft.network/*"], ["*/routeTables/join/*"])
    assert "lacks Microsoft.Network/routeTables/join/action, for rt-app" in verdict()
    assign(clinic, "/providers/Microsoft.Management/managementGroups/mg", "join", ["*/action"])
    assert verdict().startswith("ok: The Function's roles let it read and restore 2 protected")

    assign(clinic, GROUP, "network", [])
    clinic.restart(RULEKEEPER_MODE="observe")
    assert verdict().startswith("ok: The Function's roles let it read 2 protected")
    clinic.cli("protect", NSG, "--mode", "restore")
    assert "own mode earns no right" in verdict()


def test_the_right_to_write_is_held_against_the_policy_both_ways(clinic):
    def amiss():
        return [
            (it.level, it.text)
            for it in check_rights(clinic.installed(), [deployment.SCOPE])
            if it.advice
        ]

    clinic.restart(RULEKEEPER_MODE="observe")
    clinic.store_policy(
        {"scope": GROUP, "mode": "restore"}, {"scope": f"{GROUP}-2", "mode": "restore"}
    )
    ((level, text),) = amiss()
    assert (level, "may write in all of subscription" in text) == ("warning", True)

    deployment.grant(clinic.arm, rights.READER)
    assign(clinic, GROUP, "writer", sorted(rights.WRITER))
    ((level, text),) = amiss()
    assert (level, text.endswith("for resource group rg-net-2.")) == ("fault", True)
    assign(clinic, f"{GROUP}-2", "writer", sorted(rights.WRITER))
    assert (amiss(), clinic.doctor().amiss) == ([], {})


def test_the_identity_is_found_where_the_events_go(clinic):
    home = deployment.SCOPE, "/subscriptions/11111111-0000-0000-0000-000000000000"
    for id_ in (
        deployment.IDENTITY,
        deployment.APP,
        deployment.LIFECYCLE_POLICY,
        deployment.STORAGE,
    ):
        clinic.arm.put(id_.replace(*home), clinic.arm.get(id_), by=OWNER)
        clinic.arm.delete(id_, by=OWNER)
    assert clinic.doctor().amiss == {"rights": "unchecked", "events": "fault"}
    deployment.subscribe(clinic.arm, destination=to_function(deployment.APP.replace(*home)))
    assert clinic.doctor().amiss == {}


def to_function(app, name="hear_write"):
    target = {"resourceId": f"{app}/functions/{name}"}
    return {"endpointType": "AzureFunction", "properties": target}


def only(operator, *values, key="data.operationName"):
    return {"advancedFilters": [{"key": key, "operatorType": operator, "values": values}]}


def test_each_way_to_get_the_event_subscription_wrong(clinic):
    identity = {"userAssignedIdentities": {"other": {"clientId": "another"}}}
    clinic.arm.put(f"{deployment.APP}-staging", {"identity": identity}, by=OWNER)
    elsewhere = {"properties": {"resourceId": "/x/storageAccounts/logs", "blobContainerName": "c"}}
    writes = ["Microsoft.Resources.ResourceWriteSuccess"]
    successes = [*writes, "Microsoft.Resources.ResourceDeleteSuccess"]
    by_identity = {"destination": to_function(deployment.APP.upper())}
    installed = clinic.installed()
    for changed, outcome, message in [
        ({"filter": None}, "ok", "is provisioned"),
        ({"destination": None, "deliveryWithResourceIdentity": by_identity}, "ok", "provisioned"),
        ({"filter": only("StringBeginsWith", "microsoft.network/")}, "ok", "is provisioned"),
        ({"filter": only("StringIn", WRITE_NSG)}, "fault", "securityRules/delete"),
        ({"filter": only("StringNotContains", "Rules/w")}, "fault", "securityRules/write."),
        ({"filter": only("StringIn", "x", key="data.status")}, "unchecked", "by data.status"),
        ({"filter": {"includedEventTypes": writes}}, "fault", "networkSecurityGroups/delete"),
        ({"filter": {"includedEventTypes": successes}}, "fault", "ResourceWriteFailure"),
        ({"filter": {"subjectBeginsWith": f"{GROUP}-2"}}, "fault", "leaves out nsg-app"),
        ({"provisioningState": "Failed"}, "fault", "is Failed"),
        ({"expirationTimeUtc": "2026-01-01T00:00:00.0000000Z"}, "fault", "expired"),
        ({"deadLetterWithResourceIdentity": None}, "fault", "no dead-lettering"),
        ({"deadLetterDestination": elsewhere}, "fault", "in logs/c"),
        ({"destination": to_function(deployment.APP, "other")}, "fault", "No event subscription"),
        ({"destination": to_function(f"{deployment.APP}-staging")}, "fault", "rulekeeper-staging"),
    ]:
        deployment.subscribe(clinic.arm, **changed)
        (found,) = check_events(installed, [deployment.SCOPE])
        assert (found.level, message in found.text) == (outcome, True), found

    deployment.subscribe(clinic.arm, deadLetterWithResourceIdentity=None)
    clinic.arm.put(
        deployment.TOPIC, clinic.arm.get(deployment.TOPIC) | {"identity": None}, by=OWNER
    )
    (found,) = check_events(installed, [deployment.SCOPE])
    assert (found.level, "system-assigned identity" in found.advice) == ("warning", True)

    deployment.subscribe(clinic.arm)
    stopped = clinic.arm.get(deployment.APP) | {"properties": {"state": "Stopped"}}
    clinic.arm.put(deployment.APP, stopped, by=OWNER)
    assert "az functionapp start" in clinic.doctor().only("events")["advice"]


def test_the_trigger_that_is_looked_for_is_the_apps():
    app = func.FunctionApp()
    app.register_functions(blueprint())
    types = {f.get_function_name(): f.get_trigger().type for f in app.get_functions()}
    assert types[event_grid.TRIGGER] == "eventGridTrigger"


def test_a_quiet_estate_is_no_fault(clinic):
    clinic.clock.sleep(48 * HOUR)
    clinic.sweep()
    assert clinic.doctor().amiss == {}


def test_a_test_card_tries_the_functions_url_and_this_shells_apart(clinic):
    ran = clinic.doctor("--card", RULEKEEPER_TEAMS_WEBHOOK=f"{clinic.teams.url}x")
    assert [each["outcome"] for each in ran.of("teams")] == ["ok", "fault"]
    assert "The Function can post here" in clinic.cards[-1]

    clinic.restart(RULEKEEPER_TEAMS_WEBHOOK=f"{clinic.teams.url}x")
    ran = clinic.doctor("--card", RULEKEEPER_TEAMS_WEBHOOK=clinic.teams.url)
    assert [each["outcome"] for each in ran.of("teams")] == ["fault", "ok"]
    assert ("signature is wrong" in ran.out, clinic.teams.url in ran.out) == (True, False)
    assert clinic.services.store.outbox.count() == 0

    clinic.restart(RULEKEEPER_TEAMS_WEBHOOK="")
    assert clinic.doctor("--card").amiss == {"teams": "warning"}


def test_a_card_that_no_function_picks_up_is_a_fault(clinic):
    ran = clinic.cli("doctor", "--card", RULEKEEPER_TEAMS_WEBHOOK="")  # nothing runs meanwhile
    assert (ran.status, "did not send the card within 3 min" in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--drill", GROUP], "add --yes"),
        (["--timeout", "soon"], "not a duration"),
        (["--timeout", "2h"], "at most 1h"),
        (["--subscription", "My Subscription"], "takes an id"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_opened(arguments, cause):
    assert cause in command("doctor", *arguments).refusal


def test_a_channel_of_the_policy_that_has_no_url_is_a_fault(clinic):
    clinic.store_policy({"scope": GROUP, "channel": "shop"})
    _, found = clinic.doctor().of("teams")
    assert (found["outcome"], "WEBHOOK_SHOP" in found["message"]) == ("fault", True)
