import json
from datetime import datetime, timedelta

import pytest
from azure.core.exceptions import HttpResponseError
from azure.eventgrid import EventGridEvent

from remediation.sandbox.arm import Caller, Fault
from tests.sandbox.arm_client import ALICE, NSG, Sandbox, nsg, nsg_id, rule

OBJECT_ID = "http://schemas.microsoft.com/identity/claims/objectidentifier"
UPN = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn"
SINCE = "eventTimestamp ge '2026-01-01T00:00:00Z'"


@pytest.fixture
def box():
    with Sandbox() as box:
        yield box


def statuses(box, filter=SINCE):
    return [entry.status.value for entry in box.log.list(filter=filter)]


def test_a_wipe_raises_the_parents_write_and_nothing_for_the_rules(box):
    box.put(nsg(), headers={"x-ms-correlation-request-id": "mine"})
    [event] = map(EventGridEvent.from_dict, box.arm.events)
    assert event.subject.lower() == NSG.lower()
    assert event.data["operationName"] == "Microsoft.Network/networkSecurityGroups/write"
    assert event.data["correlationId"] == "mine"


def test_deleting_a_rule_raises_the_rules_delete(box):
    box.rules.begin_delete("rg", "nsg", "web").wait()
    [event] = box.arm.events
    assert event["subject"].endswith("/nsg/securityRules/web")
    assert event["data"]["operationName"].endswith("/securityRules/delete")


@pytest.mark.parametrize(
    ("token", "caller", "expected"),
    [
        ("bob@example.com", Caller.user("bob@example.com"), {UPN: "bob@example.com"}),
        ("an-app", Caller.application("an-app"), {"idtyp": "app", "appid": "an-app"}),
    ],
)
def test_the_bearer_token_names_the_caller(box, token, caller, expected):
    box.put(nsg(), headers={"Authorization": f"Bearer {token}"})
    claims = box.arm.events[0]["data"]["claims"]
    assert claims.items() >= (expected | {OBJECT_ID: caller.object_id}).items()
    assert ("idtyp" in claims) != (UPN in claims)


def test_an_event_waits_for_the_operation_and_the_lag_and_is_dated_when_it_was_due(box):
    box.arm.operation_seconds, box.arm.event_lag_seconds = 10, 60
    box.arm.put(NSG, nsg(), by=ALICE)
    box.clock.sleep(69)
    assert (box.state(), box.arm.events) == ("Succeeded", [])

    due = box.arm.next_due()
    assert timedelta(0) < due - box.clock.now() < timedelta(seconds=1)
    box.clock.sleep(3600)
    box.arm.tick()
    assert [datetime.fromisoformat(event["eventTime"]) for event in box.arm.events] == [due]


def test_a_listener_may_call_back_in(box):
    seen = []
    box.arm.on_event = lambda event: seen.append(box.nsgs.get("rg", "nsg").security_rules)
    box.arm.put(NSG, nsg(), by=ALICE)
    assert seen == [[]]


def test_log_entries_appear_late_and_newest_first(box):
    box.clock.sleep(179)
    assert statuses(box) == []
    box.clock.sleep(1)
    entries = list(box.log.list(filter=SINCE))
    assert [entry.status.value for entry in entries] == ["Succeeded", "Accepted", "Started"]
    assert {entry.caller for entry in entries} == {"alice@example.com"}
    assert len({entry.correlation_id for entry in entries}) == 1
    assert json.loads(entries[2].properties["requestbody"]) == nsg(rule())


@pytest.mark.parametrize(
    ("how", "keys"),
    [
        ("whole", {"requestbody", "responseBody"}),
        ("missing", set()),
        ("request only", {"requestbody"}),
        ("response only", {"responseBody"}),
    ],
)
def test_a_patch_ends_in_its_own_request_with_the_bodies_set_at_the_time(box, how, keys):
    box.arm.log_delay_seconds, box.arm.log_bodies = 0, how
    box.arm.patch(NSG, {"tags": {"a": "b"}}, by=ALICE, correlation="mine")
    box.arm.log_bodies = "masked"
    end, start = box.log.list(filter=f"{SINCE} and correlationId eq 'mine'")
    assert (end.operation_id, end.http_request.method) == (start.operation_id, "PATCH")
    bodies = {k: v for k, v in (start.properties | end.properties).items() if "body" in k.lower()}
    assert bodies.keys() == keys
    assert all(json.loads(body)["tags"] == {"a": "b"} for body in bodies.values())


def test_a_failure_is_logged_with_its_error(box):
    box.arm.log_delay_seconds = 0
    box.arm.inject(Fault.fail_operation("Oops"))
    box.start(nsg())
    entry = next(box.log.list(filter=SINCE))
    assert entry.status.value == "Failed"
    assert json.loads(entry.properties["statusMessage"])["error"]["code"] == "Oops"


@pytest.mark.parametrize(
    ("clause", "writes"),
    [
        ("resourceProvider eq 'Microsoft.Network'", 3),
        ("resourceGroupName eq 'RG'", 2),
        (f"resourceUri eq '{NSG}'", 1),
        ("eventTimestamp le '2026-03-02T09:00:30+00:00'", 1),
        ("correlationId eq 'nobody'", 0),
    ],
)
def test_the_log_is_filtered(box, clause, writes):
    box.clock.sleep(60)
    box.arm.put(f"{NSG}/securityRules/ssh", rule("ssh", 200), by=ALICE)
    box.arm.put(nsg_id(group="other"), nsg(), by=ALICE)
    box.arm.put(nsg_id(subscription="other"), nsg(), by=ALICE)
    box.clock.sleep(180)
    box.arm.page_size = 2
    assert statuses(box, f"{SINCE} and {clause}") == ["Succeeded", "Accepted", "Started"] * writes


def test_a_write_between_two_pages_repeats_nothing(box):
    box.arm.log_delay_seconds, box.arm.page_size = 0, 1
    entries = box.log.list(filter=SINCE)
    next(entries)
    box.arm.put(NSG, nsg(), by=ALICE)
    assert [entry.status.value for entry in entries] == ["Accepted", "Started"]


def test_select_leaves_the_other_fields_out(box):
    box.arm.log_delay_seconds = 0
    entry = next(box.log.list(filter=SINCE, select="caller,eventTimestamp"))
    assert (entry.caller, entry.claims) == ("alice@example.com", None)


@pytest.mark.parametrize(
    "filter",
    [
        "resourceGroupName eq 'rg'",
        "eventTimestamp ge 'yesterday'",
        f"{SINCE} and status eq 'Succeeded'",
        f"{SINCE} and resourceGroupName eq 'rg' and resourceUri eq '{NSG}'",
    ],
)
def test_a_filter_that_azure_does_not_offer_is_refused(box, filter):
    with pytest.raises(HttpResponseError) as raised:
        statuses(box, filter)
    assert raised.value.status_code == 400
