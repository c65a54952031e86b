"""Closures and pins outlast new names, releases, folding, and a firewall's wipes and failures."""

import pytest

from remediation.sandbox import example_network as net
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import ALLOW_OPS, DENY_REST, NSG, OPERATOR, RESPONDER, RULES
from tests.deciding.stories import BAD, addresses, import_rules, put_addresses, put_collections
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    OTHER_TEAM,
    PIPELINE,
    PLAYBOOK,
    SSH,
    sibling,
)

ALLOW_IN = net.collection("allow-in", 200, "Allow", net.network_rule("partners", net.IP_GROUP))
A, X = net.PARTNERS


def pin(world, *more):
    world.order("pin", "--for", "7d", "--reason", "incident", *more)
    world.run(MINUTE)


def release(world, tmp_path, *rules):
    """The four steps of pipelines.md."""
    assert world.cli("pause", NSG, "--for", "30m", "--reason", "release").status == 0
    world.rewrite(*rules, by=PIPELINE)
    world.run(MINUTE)
    import_rules(world, tmp_path, *rules)
    world.cli("resume", NSG)
    world.run(HOUR)
    world.sweep()


def found(world):
    return {
        c["name"]: (c["action"], c["reason_code"], c["severity"])
        for r in world.standing().json["results"]
        for c in r["changes"]
    }


def close_ops(world):
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)


@pytest.mark.parametrize("accepted", [False, True])
@pytest.mark.parametrize("ops", [ALLOW_OPS, SSH], ids=["same name", "renamed"])
def test_a_pin_outlasts_a_release(world, tmp_path, ops, accepted):
    close_ops(world)
    pin(world)
    if accepted:
        world.order("accept")
    release(world, tmp_path, *BUT_OPS, ops)
    assert ops["name"] not in world.names(), found(world)


@pytest.mark.parametrize("ops", [ALLOW_OPS, SSH], ids=["same name", "renamed"])
def test_a_users_write_by_name_ends_a_pin(world, ops):
    world.rewrite(*BUT_OPS, ops, by=PIPELINE)
    world.run(MINUTE)
    world.delete_rule(ops["name"])
    world.run(5 * MINUTE)
    pin(world)
    world.put_rule(ops)
    world.run(HOUR)
    assert ops["name"] in world.names(), found(world)


def test_a_pinned_deny_that_code_takes_up_under_another_name(world, tmp_path):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    pin(world)
    rules = (*RULES, {**DENY_INCIDENT, "name": "block-host"})
    release(world, tmp_path, *rules)
    first = found(world)
    world.wipe()
    world.run(HOUR)
    assert (first, found(world), world.names()) == ({}, {}, ALL | {"block-host"})


@pytest.mark.parametrize("ops", [ALLOW_OPS, SSH], ids=["same name", "renamed"])
def test_an_accepted_closure_outlasts_a_release(world, tmp_path, ops):
    close_ops(world)
    world.order("accept")
    release(world, tmp_path, *BUT_OPS, ops)
    assert found(world)[ops["name"]][1] == "closure_undone"


@pytest.mark.parametrize("wait", [HOUR, 2 * DAY], ids=["kept", "folded"])
def test_the_closure_of_an_unapproved_allow_outlasts_the_fold(world, tmp_path, wait):
    world.rewrite(*RULES, ALLOW_METRICS, by=PIPELINE)
    world.run(MINUTE)
    world.delete_rule("allow-metrics")
    world.run(wait)
    release(world, tmp_path, *RULES, ALLOW_METRICS)
    assert found(world)["allow-metrics"][1] == "closure_undone"


def mixed_use(network):
    """A Deny on port 22 and an Allow on 443 use the same IP Group, in two rule groups."""
    deny = net.network_rule("ssh", net.IP_GROUP) | {"destinationPorts": ["22"]}
    body = net.rule_group(net.collection("no-ssh", 100, "Deny", deny))
    body["properties"]["priority"] = 100
    network.arm.put(f"{net.POLICY}/ruleCollectionGroups/rcg-deny", body, by=PIPELINE)
    network.run(10 * MINUTE)
    network.rest()


def has_allow(network):
    return bool(network.properties(net.RULE_GROUP).get("ruleCollections"))


@pytest.mark.parametrize("both", [False, True], ids=["allow live", "allow wiped"])
@pytest.mark.parametrize("what", ["closed", "unapproved"])
def test_an_address_is_not_protective_while_its_allow_is_wiped(network, both, what):
    mixed_use(network)
    if what == "closed":
        put_addresses(network, A, by=RESPONDER)
        put_addresses(network, A, X, by=PIPELINE, wait=HOUR)
    else:
        put_addresses(network, A, X, BAD, by=OTHER_TEAM, wait=HOUR)
    if both:
        put_collections(network, by=OPERATOR)
    put_addresses(network, by=OPERATOR, wait=2 * HOUR)
    network.sweep()
    assert has_allow(network)
    assert (X if what == "closed" else BAD) not in addresses(network), found(network)


@pytest.mark.parametrize("gap", [9, 24])
def test_a_closure_outlasts_a_wipe_of_the_allow(network, gap):
    mixed_use(network)
    put_addresses(network, A, by=RESPONDER, wait=gap * MINUTE)
    put_collections(network, by=OPERATOR)
    network.run(2 * HOUR)
    assert has_allow(network)
    put_addresses(network, A, X, by=PIPELINE, wait=HOUR)
    network.sweep()
    assert X in found(network)


def test_a_closure_outlasts_a_time_without_the_allow(network):
    mixed_use(network)
    put_addresses(network, A, by=RESPONDER, wait=HOUR)
    put_collections(network, by=RESPONDER)
    network.run(2 * DAY)
    network.sweep()
    put_collections(network, ALLOW_IN)
    network.run(10 * MINUTE)
    put_addresses(network, A, X, by=PIPELINE, wait=HOUR)
    assert X in found(network), found(network)


def test_accept_answers_after_an_imported_rename(world, tmp_path):
    close_ops(world)
    world.rewrite(*BUT_OPS, SSH, by=PIPELINE)
    world.run(2 * DAY)
    world.sweep()
    import_rules(world, tmp_path, *BUT_OPS, SSH)
    world.run(MINUTE)
    world.order("accept")
    world.run(HOUR)
    after = found(world)
    world.wipe()
    world.run(HOUR)
    assert (after, "allow-ssh" in world.names()) == ({}, True)


def test_a_finding_does_not_end_at_the_fold(world, tmp_path):
    world.rewrite(*RULES, ALLOW_METRICS, by=PIPELINE)
    world.run(MINUTE)
    world.delete_rule("allow-metrics")
    world.run(20 * HOUR)
    release(world, tmp_path, *RULES, ALLOW_METRICS)
    assert found(world)["allow-metrics"][1] == "closure_undone"
    world.run(5 * HOUR)
    world.retag()
    world.run(HOUR)
    world.wipe()
    world.run(HOUR)
    assert "allow-metrics" not in world.names(), found(world)


def repair(network):
    network.arm.put(net.FIREWALL, net.resource(firewallPolicy={"id": net.POLICY}), by=OPERATOR)
    network.run(10 * MINUTE)


@pytest.mark.parametrize("who", [RESPONDER, PLAYBOOK], ids=["person", "playbook"])
@pytest.mark.parametrize("wait", [6 * MINUTE, 2 * HOUR])
def test_a_closure_that_failed_and_was_applied_later_is_not_reopened(network, who, wait):
    network.arm.fail_firewall(net.FIREWALL)
    put_addresses(network, A, by=who, wait=wait)
    if wait > HOUR:
        network.sweep()
    repair(network)
    put_addresses(network, by=OPERATOR, wait=2 * HOUR)
    network.sweep()
    assert addresses(network) == {A}, found(network)


def test_a_pins_failed_removal_is_tried_again(network):
    put_addresses(network, A, by=RESPONDER)
    assert network.cli("pin", net.IP_GROUP, "--for", "7d", "--reason", "incident").status == 0
    network.arm.inject(Fault.fail_operation("IpGroupsUpdateFailed", applied=True))
    put_addresses(network, A, X, by=PIPELINE, wait=3 * HOUR)
    assert (addresses(network), network.properties(net.IP_GROUP)["provisioningState"]) == (
        {A},
        "Succeeded",
    ), found(network)


def test_a_swapped_and_lost_nsg_link_returns_as_last_seen(network):
    network.create(DENY_REST, id_=sibling("nsg-q"))
    network.arm.put(
        net.SUBNET,
        net.subnet(**net.LINKS | {"networkSecurityGroup": {"id": sibling("nsg-q")}}),
        by=RESPONDER,
    )
    network.run(HOUR)
    network.arm.put(net.VNET, net.vnet(net.subnet()), by=OPERATOR)
    network.run(HOUR)
    link = network.properties(net.SUBNET).get("networkSecurityGroup")
    assert link == {"id": sibling("nsg-q")}
    assert found(network) == {"networkSecurityGroup": ("hold", "changed", "access_opened")}


def test_a_pinned_rule_that_returns_in_another_collection_is_a_finding(network):
    second = net.network_rule("second", net.IP_GROUP) | {"destinationPorts": ["22"]}
    first = net.network_rule("partners", net.IP_GROUP)
    put_collections(network, net.collection("allow-in", 200, "Allow", first, second))
    network.run(10 * MINUTE)
    network.cli("accept", net.RULE_GROUP)
    put_collections(network, ALLOW_IN, by=RESPONDER)
    network.run(10 * MINUTE)
    assert network.cli("pin", net.RULE_GROUP, "--for", "7d", "--reason", "incident").status == 0
    put_collections(network, net.collection("inbound", 200, "Allow", first, second))
    network.run(HOUR)
    assert found(network)["inbound/second"] == ("keep", "unapproved_allow", "access_opened")


def test_what_always_named_outlasts_a_release(world, tmp_path):
    world.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    world.order("restore", "--always", "--apply")
    world.run(HOUR)
    release(world, tmp_path, *RULES)
    assert (world.names(), found(world)) == (ALL | {"allow-metrics"}, {})


def test_a_failed_taking_back_is_tried_again(network):
    with network.events_arriving_after(15 * MINUTE):
        put_addresses(network, A, by=RESPONDER, wait=4 * MINUTE)
    put_addresses(network, by=OPERATOR, wait=MINUTE)
    assert len(network.puts) == 1
    network.arm.inject(Fault.fail_operation("IpGroupsUpdateFailed", applied=True))
    network.run(3 * HOUR)
    assert network.properties(net.IP_GROUP)["provisioningState"] == "Succeeded"
