"""The checks of the app, its network, its account and the version of the API."""

from copy import deepcopy

import pytest

from remediation.doctor.app import check_app
from remediation.sandbox import deployment
from remediation.sandbox.deployment import APP, OWNER, STORAGE
from remediation.store.retention import policy_for
from tests.infra.templates import deploy

WEB = f"{APP}/config/web"
POLICY = (
    f"{STORAGE}/blobServices/default/containers/rulekeeper-journal/immutabilityPolicies/default"
)
CLOSED = {"networkAcls": {"defaultAction": "Deny", "bypass": "AzureServices"}}
JOINED = {"virtualNetworkSubnetId": "a subnet"}
ONLY_RANGES = {"ipSecurityRestrictions": [{"action": "Allow", "ipAddress": "192.0.2.0/24"}]}
OPEN = {"ipSecurityRestrictions": [{"action": "Allow", "ipAddress": "Any"}]}


def findings(clinic, changes):
    for id_, changed in changes.items():
        body = (id_ in (APP, STORAGE) and clinic.arm.get(id_)) or {"properties": {}}
        clinic.arm.put(id_, body | {"properties": body["properties"] | changed}, by=OWNER)
    installed = clinic.installed()
    return list(check_app(installed, installed.storage, [deployment.SCOPE]))


@pytest.mark.parametrize(
    ("changes", "level", "words"),
    [
        ({APP: {"publicNetworkAccess": "Disabled"}}, "fault", "does not admit Event Grid"),
        ({WEB: ONLY_RANGES}, "fault", "does not admit Event Grid"),
        ({STORAGE: CLOSED}, "fault", "in no VNet"),
        ({STORAGE: {"publicNetworkAccess": "Disabled"}, APP: JOINED}, "fault", "no dead letter"),
        ({STORAGE: CLOSED, APP: JOINED, WEB: OPEN}, "warning", "Only storage is closed"),
        ({POLICY: {"immutabilityPeriodSinceCreationInDays": 7}}, "fault", "allows no appends"),
    ],
)
def test_each_way_to_shut_the_app_out_is_found(clinic, changes, level, words):
    (found,) = (each for each in findings(clinic, changes) if each.advice)
    assert (found.level, words in found.text, "azd up" in found.advice) == (level, True, True)


def deleting(days, *prefixes, **more):
    filters = {"blobTypes": ["blockBlob"], "prefixMatch": list(prefixes)}
    actions = {"baseBlob": {"delete": {"daysAfterCreationGreaterThan": days}}}
    rule = {"definition": {"filters": filters, "actions": actions}, **more}
    return {"rules": [*policy_for(400)["rules"], rule]}


@pytest.mark.parametrize(
    ("policy", "level", "words"),
    [
        (policy_for(400), "ok", "after 400 days"),
        (deleting(1, enabled=False), "ok", "after 400 days"),
        (deleting(1, "app-package/"), "ok", "after 400 days"),
        ({}, "warning", "No lifecycle policy"),
        (policy_for(500), "warning", "No lifecycle policy"),
        (policy_for(90), "fault", "sooner"),
        (deleting(30, "rulekeeper-replays/2026"), "fault", "rulekeeper-replays/ sooner"),
        (deleting(9999), "fault", "rulekeeper-baselines/"),
    ],
)
def test_the_lifecycle_policy_is_held_against_the_setting(clinic, policy, level, words):
    *_, found = findings(clinic, {deployment.LIFECYCLE_POLICY: {"policy": policy}})
    assert (found.level, words in found.text) == (level, True)


def test_each_cause_of_delay_is_a_warning(clinic):
    config = clinic.arm.get(APP)["properties"]["functionAppConfig"]
    for part, key, words in [
        ("runtime", "version", "is tested on 3.11"),
        ("scaleAndConcurrency", "triggers", "one event at a time"),
        ("scaleAndConcurrency", "alwaysReady", "minutes late"),
    ]:
        del (changed := deepcopy(config))[part][key]
        found, *_ = findings(clinic, {APP: {"functionAppConfig": changed}})
        assert (found.level, words in found.text) == ("warning", True)


@pytest.mark.slow
def test_what_the_template_deploys_passes_with_every_option(clinic):
    made = deploy(network="private", allowedRanges="192.0.2.0/24", journalImmutableDays=30)
    site = made.one("sites")["properties"]
    changes = {APP: site, WEB: site["siteConfig"]}
    changes[STORAGE] = made.one("storageAccounts")["properties"]
    changes[POLICY] = made.one("immutabilityPolicies")["properties"]
    changes[deployment.LIFECYCLE_POLICY] = made.one("managementPolicies")["properties"]
    clinic.arm.delete(f"{APP}/functions/start_replay", by=OWNER)
    found = findings(clinic, changes)
    assert [each.level for each in found] == ["ok", "found", "ok", "found", "ok"]
    assert ("are off" in found[1].text, "immutable for 30 days" in found[3].text) == (True, True)


def test_a_version_that_azure_lacks_is_named_with_the_setting_that_mends_it(clinic):
    clinic.arm.newest_api_version = "2026-03-01"
    found = clinic.doctor().only("api version")
    assert (found["outcome"], "2026-03-01" in found["message"]) == ("fault", True)
    assert "RULEKEEPER_NETWORK_API_VERSION" in found["advice"]

    clinic.restart(RULEKEEPER_NETWORK_API_VERSION="2026-03-01")
    assert clinic.doctor(RULEKEEPER_NETWORK_API_VERSION="").amiss == {}
