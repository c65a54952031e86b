"""Wipe or decision, and what a restore may do to traffic, on firewall policies and IP Groups."""

import pytest

from remediation.sandbox.example import OPERATOR, RESPONDER
from remediation.sandbox.example_network import (
    IP_GROUP,
    PARTNERS,
    POLICY,
    RULE_GROUP,
    collection,
    network_rule,
    resource,
    rule_group,
)
from tests.world import HOUR, MINUTE, PIPELINE

OTHER_GROUP = f"{POLICY}/ruleCollectionGroups/rcg-block"


def from_(name, source):
    return network_rule(name) | {"sourceAddresses": [source]}


BLOCK = collection("block", 100, "Deny", from_("lab", "203.0.113.0/28"))
ALLOW = collection("allow", 200, "Allow", from_("office", "203.0.113.0/24"))
JUMP = from_("jump", "198.51.100.0/24") | {
    "ruleType": "NatRule",
    "translatedAddress": "10.30.1.4",
    "translatedPort": "22",
}


def write(world, *collections, by=RESPONDER, id_=RULE_GROUP, priority=200):
    body = rule_group(*collections)
    body["properties"]["priority"] = priority
    world.arm.put(id_, body, by=by)


def protect(world):
    assert world.cli("protect", POLICY, "--replace").status == 0
    world.rest()


def collections(world, id_=RULE_GROUP):
    return {each["name"] for each in world.properties(id_).get("ruleCollections", ())}


def test_a_dnat_rule_that_a_deployment_leaves_out_is_held(network):
    write(network, ALLOW, collection("nat", 300, "Dnat", JUMP))
    protect(network)
    write(network, ALLOW, by=PIPELINE)
    network.run(HOUR)
    assert (network.puts, network.open_changes(RULE_GROUP)) == ([], {"nat/jump": "hold"})


def test_an_address_that_a_deployment_leaves_out_is_held(network):
    network.arm.put(IP_GROUP, resource(ipAddresses=PARTNERS[:1]), by=PIPELINE)
    network.run(HOUR)
    assert (network.puts, network.open_changes(IP_GROUP)) == ([], {PARTNERS[1]: "hold"})


def test_an_allow_does_not_return_without_the_deny_whose_priority_is_taken(network):
    write(network, BLOCK, ALLOW)
    protect(network)
    write(network, collection("own", 100, "Allow", from_("other", "192.0.2.0/24")), by=PIPELINE)
    network.run(HOUR)
    held = {"block/lab": "hold", "allow/office": "hold", "own/other": "keep"}
    assert (network.puts, network.open_changes(RULE_GROUP)) == ([], held)


def test_nor_after_a_wipe_that_something_else_followed(network):
    write(network, BLOCK, ALLOW)
    protect(network)
    write(network, by=OPERATOR)
    network.run(2)
    write(network, collection("own", 100, "Allow", from_("other", "192.0.2.0/24")), by=PIPELINE)
    network.run(HOUR)
    assert (network.puts, collections(network)) == ([], {"own"})
    assert "would open" in network.cards[-1]


def test_an_allow_waits_for_a_deny_that_was_wiped_from_another_group(network):
    write(network, ALLOW)
    write(network, BLOCK, id_=OTHER_GROUP, priority=100)
    protect(network)
    write(network, by=OPERATOR)
    with network.events_arriving_after(3 * MINUTE):
        write(network, by=OPERATOR, id_=OTHER_GROUP, priority=100)
    network.run(2 * MINUTE)
    assert collections(network) == set()

    network.run(5 * MINUTE)
    assert (collections(network), collections(network, OTHER_GROUP)) == ({"allow"}, {"block"})


@pytest.mark.parametrize(("priority", "back"), [(150, {"allow"}), (50, set())])
def test_a_changed_priority_is_a_change_and_lets_no_allow_past_a_deny(network, priority, back):
    write(network, ALLOW, priority=500)
    write(network, BLOCK, id_=OTHER_GROUP, priority=120)
    protect(network)
    write(network, by=PIPELINE, priority=priority + 50)
    network.run(HOUR)

    assert collections(network) == back
    assert network.open_changes(RULE_GROUP)["priority"] == "hold"


def test_an_address_that_only_a_deny_uses_is_a_closure_and_returns(network):
    write(network, collection("block", 100, "Deny", network_rule("bad", IP_GROUP)))
    protect(network)
    network.arm.put(IP_GROUP, resource(ipAddresses=[*PARTNERS, "203.0.113.9"]), by=RESPONDER)
    network.run(MINUTE)
    assert "can open access" not in network.cards[-1]

    network.arm.put(IP_GROUP, resource(ipAddresses=PARTNERS), by=PIPELINE)
    network.run(HOUR)
    assert network.properties(IP_GROUP)["ipAddresses"] == [*PARTNERS, "203.0.113.9"]


def test_three_restores_in_an_hour_open_the_breaker(network):
    for _ in range(4):
        network.arm.put(IP_GROUP, resource(ipAddresses=[]), by=OPERATOR)
        network.run(10 * MINUTE)
    assert (len(network.puts), network.properties(IP_GROUP)["ipAddresses"]) == (3, [])
    network.run(HOUR)
    assert network.properties(IP_GROUP)["ipAddresses"] == PARTNERS
