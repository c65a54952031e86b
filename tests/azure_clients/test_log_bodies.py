"""What a write sent, as read from the Activity Log."""

import json
from datetime import timedelta

import pytest

from remediation.azure.arm import Arm
from remediation.azure.log_bodies import sent_body
from remediation.errors import BadInputError
from remediation.model.resource_id import ResourceId
from remediation.sandbox import arm as sandbox
from remediation.sandbox import example_network
from remediation.sandbox.example import NSG, OPERATOR, RULES, nsg
from remediation.sandbox.virtual_clock import VirtualClock

RESOURCE = ResourceId.parse(NSG)
NETWORK = NSG.rsplit("/", 2)[0]
VNET = ResourceId.parse(f"{NETWORK}/virtualNetworks/v", parent_too=True)
SUBNET = ResourceId.parse(f"{VNET}/subnets/a")
SPACE = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}
LINKED = {"addressPrefix": "10.0.0.0/24", "networkSecurityGroup": {"id": NSG}}
FIELDS = RULES[0]["properties"]


@pytest.fixture
def azure():
    clock = VirtualClock()
    with sandbox.Arm(clock) as azure:
        log, began = Arm(azure.url, None, clock).activity_log, clock.now()

        def logged(since=began):
            clock.sleep(600)
            return log.read(RESOURCE.subscription, RESOURCE.group, since).writes[::-1]

        azure.logged, azure.clock = logged, clock
        yield azure


def meanings(resource, body):
    return {item.key: item.fingerprint for item in resource.kind.items(body)}


def vnet(**fields):
    return {"location": "westeurope", "properties": SPACE | fields}


@pytest.mark.parametrize("how", ["whole", "request only", "response only"])
def test_each_kinds_body_means_what_a_read_shows(azure, how):
    azure.log_bodies = how
    azure.put(NSG, nsg(*RULES) | {"tags": {"key": "hunter2"}}, by=OPERATOR)
    example_network.build(azure)
    last = {write.resource: write for write in azure.logged()}
    assert len({resource.kind for resource in last}) == 5
    for resource, write in last.items():
        assert write.started <= write.at
        assert "hunter2" not in json.dumps(write.body)
        if not resource.is_parent:
            assert meanings(resource, write.body) == meanings(resource, azure.get(resource.text))


@pytest.mark.parametrize("how", ["missing", "cut short", "masked"])
def test_a_spoilt_body_is_unknown(azure, how):
    azure.log_bodies = how
    azure.put(NSG, nsg(*RULES), by=OPERATOR)
    example_network.build(azure)
    azure.log_bodies = "whole"
    assert {(write.body, bool(write.started)) for write in azure.logged()} == {(None, True)}


@pytest.mark.parametrize("how", ["whole", "request only", "response only"])
@pytest.mark.parametrize("lag", [0, 60])
def test_each_write_of_a_deployment_has_its_own_body(azure, how, lag):
    azure.log_bodies, azure.event_lag_seconds = how, lag
    as_one = {"by": OPERATOR, "correlation": "one"}
    azure.put(NSG, nsg(*RULES), **as_one)
    azure.patch(NSG, {"tags": {"a": "b"}}, **as_one)
    azure.put(NSG, {"location": nsg()["location"]}, **as_one)
    azure.put(f"{NSG}/securityRules/Named", {"properties": FIELDS}, **as_one)
    azure.delete(f"{NSG}/securityRules/Named", **as_one)
    writes = azure.logged()
    names = [w.body and [item.name for item in RESOURCE.kind.items(w.body)] for w in writes]
    assert names == [[rule["name"] for rule in RULES], None, [], ["Named"], None]
    assert [write.is_patch for write in writes] == [False, True, False, False, False]


def test_a_start_before_the_period_is_found_and_an_end_before_it_left_out(azure):
    azure.put(NSG, nsg(), by=OPERATOR)
    azure.operation_seconds = 300
    azure.put(NSG, nsg(*RULES), by=OPERATOR)
    (write,) = azure.logged(azure.clock.now() + timedelta(seconds=299))
    assert meanings(RESOURCE, write.body) == meanings(RESOURCE, nsg(*RULES))


def test_a_logic_app_is_known_by_its_claim(azure):
    azure.put(NSG, nsg(), by=sandbox.Caller.logic_app("contain"))
    azure.put(NSG, nsg(), by=OPERATOR)
    assert [write.writer.is_logic_app for write in azure.logged()] == [True, False]


def test_a_vnets_write_as_a_subnet_met_it(azure):
    azure.put(NSG, nsg(), by=OPERATOR)
    linked = vnet(subnets=[{"name": "A", "properties": LINKED}])
    for body in (linked, vnet(), vnet(subnets=[]), vnet(subnets=None), vnet()):
        azure.put(VNET.text, body, by=OPERATOR)
    azure.log_bodies = "response only"
    azure.put(VNET.text, linked, by=OPERATOR)
    met = [write.as_to(SUBNET) for write in azure.logged()[1:]]
    assert all(write.via_parent and write.as_to(SUBNET).body == write.body for write in met)
    assert [(write.body and write.body["properties"], write.is_patch) for write in met] == [
        ({"networkSecurityGroup": {"id": NSG}}, False),
        (None, True),
        ({}, False),
        ({}, False),
        (None, False),
        (None, False),
    ]


def test_a_request_as_a_client_may_spell_it():
    fields = {key.upper(): str(v) if key == "priority" else v for key, v in FIELDS.items()}
    rule = {"Name": RULES[0]["name"], "Properties": fields | {"Description": "key ******"}}
    body = sent_body(RESOURCE, None, json.dumps({"Properties": {"SecurityRules": [rule]}}), "{")
    assert meanings(RESOURCE, body) == meanings(RESOURCE, nsg(RULES[0]))
    assert "******" not in json.dumps(body)


@pytest.mark.parametrize(
    "body",
    [
        {},
        [],
        "******",
        {"tags": {}},
        {"properties": "******"},
        {"properties": {"securityRules": "******"}},
        nsg("******"),
        nsg(RULES[0], RULES[0]),
        nsg(RULES[0] | {"name": "******"}),
        nsg(RULES[0] | {"name": "\ud800"}),
        nsg({"name": "a", "properties": FIELDS | {"sourceAddressPrefix": "******"}}),
        nsg({"name": "a", "properties": FIELDS | {"priority": None}}),
    ],
)
def test_a_doubtful_body_is_unknown_and_not_empty(body):
    assert sent_body(RESOURCE, None, json.dumps(body), json.dumps(body)) is None


def test_recorded_requests_and_answers_mean_what_azure_stored(samples):
    kinds = set()
    for path in sorted((samples / "data/arm").glob("*.json")):
        for each in json.loads(path.read_text())["exchanges"]:
            request, answer = each["request_body"], each["response_body"]
            if each["method"] != "PUT" or each["status"] > 201 or not request:
                continue
            try:
                resource = ResourceId.parse(each["url"].partition("?")[0])
            except BadInputError:
                continue
            kinds.add(resource.kind)
            for texts in ((json.dumps(request), None), (None, json.dumps(answer))):
                body = sent_body(resource, None, *texts)
                assert body is not None, path.name
                assert meanings(resource, body) == meanings(resource, answer), path.name
    assert len(kinds) == 5
