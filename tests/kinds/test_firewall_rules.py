import pytest

from remediation.model.resource_id import ResourceId
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import OPERATOR, RESPONDER
from remediation.sandbox.example_network import (
    FIREWALL,
    IP_GROUP,
    POLICY,
    RULE_GROUP,
    collection,
    network_rule,
    resource,
    rule_group,
)
from tests.world import HOUR, MINUTE, PIPELINE

PARTNERS_IN = network_rule("partners", IP_GROUP)
OFFICE = network_rule("office") | {"sourceAddresses": ["203.0.113.0/24"]}
SITES = {
    "ruleType": "ApplicationRule",
    "name": "sites",
    "sourceAddresses": ["10.30.0.0/16"],
    "protocols": [{"protocolType": "Https", "port": 443}, {"protocolType": "Http", "port": 80}],
    "targetFqdns": ["a.example.com", "b.example.com"],
}
JUMP = OFFICE | {
    "ruleType": "NatRule",
    "name": "jump",
    "translatedAddress": "10.30.1.4",
    "translatedPort": "22",
}
ALLOW = collection("allow-in", 200, "Allow", PARTNERS_IN, OFFICE)
BLOCK = collection("block", 300, "Deny", SITES)
NAT = collection("nat", 100, "Dnat", JUMP)


def write(world, *collections, by=OPERATOR):
    world.arm.put(RULE_GROUP, rule_group(*collections), by=by)


def live(world):
    return {each["name"]: each for each in world.properties(RULE_GROUP)["ruleCollections"]}


@pytest.fixture
def rules(network):
    write(network, ALLOW, BLOCK, NAT)
    assert network.cli("protect", POLICY).status == 0
    network.rest()
    return network


@pytest.mark.azurite
@pytest.mark.parametrize("honours", [True, False], ids=["honouring If-Match", "ignoring it"])
def test_lost_collections_of_each_type_return_with_their_priority_and_action(rules, honours):
    rules.arm.honours_if_match = honours
    before = live(rules)
    write(rules, ALLOW | {"rules": []})
    rules.run(MINUTE)
    assert (live(rules), len(rules.puts)) == (before, 1)
    assert "4 rules restored" in rules.cards[0]


def test_order_case_and_spelling_are_no_change(rules):
    office = OFFICE | {
        "sourceAddresses": ["203.0.113.0-203.0.113.255"],
        "destinationPorts": ["443-443"],
        "description": "x",
    }
    partners = PARTNERS_IN | {
        "name": "PARTNERS",
        "sourceIpGroups": [IP_GROUP.upper()],
        "ipProtocols": ["tcp"],
    }
    sites = SITES | {
        "protocols": SITES["protocols"][::-1],
        "targetFqdns": ["B.example.com", "a.example.com"],
    }
    write(rules, NAT, BLOCK | {"rules": [sites]}, ALLOW | {"rules": [office, partners]})
    rules.run(MINUTE)
    assert (rules.puts, rules.cards, rules.standing().status) == ([], [], 0)


def test_a_group_is_repaired_before_the_rules_that_use_it_and_never_beside_them(rules):
    with rules.events_lost():
        rules.arm.put(IP_GROUP, resource(), by=OPERATOR)
    rules.clock.sleep(5 * MINUTE)
    write(rules)
    rules.arm.firewall_seconds = MINUTE
    rules.run(5 * MINUTE)
    assert ([put.path for put in rules.puts], rules.arm.overlaps) == ([IP_GROUP, RULE_GROUP], [])
    assert rules.standing().status == 0


def test_a_persons_removal_is_held(rules):
    write(rules, ALLOW, BLOCK, by=RESPONDER)
    rules.run(MINUTE)
    write(rules)
    rules.run(HOUR)
    assert (live(rules).keys(), rules.open_changes(RULE_GROUP)) == (
        {"allow-in", "block"},
        {"nat/jump": "hold"},
    )


@pytest.mark.parametrize(
    ("in_its_place", "cause"),
    [
        (collection("other", 300, "Allow", OFFICE), "collection priority 300"),
        (collection("block", 300, "Allow", SITES | {"name": "open"}), "another priority or action"),
    ],
)
def test_a_rule_is_not_restored_into_a_place_that_is_taken(rules, in_its_place, cause):
    write(rules, ALLOW, NAT, in_its_place, by=PIPELINE)
    rules.run(MINUTE)
    assert (rules.puts, rules.open_changes(RULE_GROUP)["block/sites"]) == ([], "hold")
    assert cause in rules.cards[0]


@pytest.mark.parametrize(
    ("edit", "returns_from"),
    [
        ({"sourceAddresses": ["203.0.113.8"]}, ["203.0.113.8"]),
        ({"sourceAddresses": ["*"]}, ["203.0.113.0/24"]),
        ({"ipProtocols": ["UDP"]}, None),
    ],
)
def test_a_rule_changed_and_then_wiped_never_returns_wider(rules, edit, returns_from):
    write(rules, ALLOW | {"rules": [PARTNERS_IN, OFFICE | edit]}, BLOCK, NAT, by=RESPONDER)
    rules.run(MINUTE)
    write(rules)
    rules.run(MINUTE)
    sources = {rule["name"]: rule["sourceAddresses"] for rule in live(rules)["allow-in"]["rules"]}
    assert sources.get("office") == returns_from


def test_an_order_undoes_a_change_of_a_collections_action(rules):
    before = live(rules)
    write(rules, ALLOW | {"action": {"type": "Deny"}}, BLOCK, NAT, by=RESPONDER)
    assert rules.cli("restore", RULE_GROUP, "--apply").status == 0
    assert live(rules) == before


def protect_rules(world, *collections):
    write(world, *collections)
    assert world.cli("accept", RULE_GROUP).status == 0
    world.rest()


def test_a_person_who_deletes_the_only_collection_is_not_overridden(network):
    protect_rules(
        network,
        BLOCK | {"rules": [SITES, SITES | {"name": "more", "targetFqdns": ["c.example.com"]}]},
    )
    write(network, by=RESPONDER)
    network.run(HOUR)
    assert live(network) == {}


def test_an_empty_collection_keeps_a_persons_priority_and_action(network):
    write(network)
    emptied = collection("allow-in", 5000, "Deny")
    network.arm.inject(
        Fault.before(lambda: write(network, emptied, by=RESPONDER)), method="GET", path=FIREWALL
    )
    network.run(HOUR)
    there = live(network)["allow-in"]
    assert (there["priority"], there["action"]["type"]) == (5000, "Deny")


def test_an_empty_collection_on_a_priority_blocks_only_its_rival(network):
    protect_rules(network, ALLOW, BLOCK, NAT)
    write(network, collection("placeholder", 100, "Allow"))
    network.run(HOUR)
    assert "block" in live(network)


def test_nat_rules_return_in_their_order(network):
    wide = JUMP | {"name": "everyone", "sourceAddresses": ["*"], "translatedAddress": "10.30.1.9"}
    protect_rules(network, NAT | {"rules": [JUMP, wide]})
    write(network, NAT | {"rules": [wide]})
    network.run(HOUR)
    assert network.cli("restore", RULE_GROUP, "--apply").status == 0
    assert [r["name"] for r in live(network)["nat"]["rules"]] == ["jump", "everyone"]


def test_a_deleted_ip_group_does_not_keep_the_deny_rules_out(network):
    protect_rules(network, ALLOW, BLOCK)
    write(network)
    network.arm.delete(IP_GROUP, by=OPERATOR)
    network.run(HOUR)
    assert "block" in live(network)


@pytest.mark.parametrize("field", ["action", "priority"])
def test_a_live_collection_without_an_optional_field_is_read(field):
    body = rule_group({k: v for k, v in ALLOW.items() if k != field})
    names = [item.name for item in ResourceId.parse(RULE_GROUP).kind.items(body)]
    assert names == ["allow-in/partners", "allow-in/office", "priority"]
