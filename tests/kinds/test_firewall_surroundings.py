"""What is read from Azure about a rule collection group's policy, and about an IP Group's uses."""

import pytest

from remediation.azure.errors import ArmError
from remediation.azure.firewall_policy import only_denies_use, read_surroundings
from remediation.kinds.extent import address_span
from remediation.model.resource_id import ResourceId
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import OPERATOR
from remediation.sandbox.example_network import (
    FIREWALL,
    IP_GROUP,
    PARTNERS,
    POLICY,
    RULE_GROUP,
    build_firewall,
    collection,
    id_of,
    network_rule,
    resource,
    rule_group,
)
from tests.traffic.firewalls import group

BASE, THEIRS = id_of("firewallPolicies/fwp-base"), id_of("ipGroups/ipg-base")
SIBLING = f"{POLICY}/ruleCollectionGroups/security"
DENY = collection("block", 100, "Deny", network_rule("bad", IP_GROUP))
NO_RIGHT = Fault.refuse(403, "AuthorizationFailed")


@pytest.fixture
def hub(empty):
    with empty.events_lost():
        build_firewall(empty.arm, "hub", IP_GROUP)
    return empty


def surroundings(world, items=()):
    return read_surroundings(world.services.arm, ResourceId.parse(RULE_GROUP), items)


def is_for_denies(world):
    arm = world.services.arm
    return only_denies_use(arm, arm.observe(ResourceId.parse(IP_GROUP)))


def test_the_other_groups_the_parents_and_their_addresses_are_read(hub):
    build_firewall(hub.arm, "base", THEIRS)
    hub.arm.put(POLICY, resource(basePolicy={"id": BASE}), by=OPERATOR)
    hub.arm.put(SIBLING, {"properties": {"priority": 100, "ruleCollections": [DENY]}}, by=OPERATOR)
    found = surroundings(hub)
    assert {id_.name: [it.name for it in its] for id_, its in found.groups.items()} == {
        "security": ["block/bad", "priority"]
    }
    assert [id_.name for id_ in found.parent_groups] == ["rcg-base"]
    spans = tuple(map(address_span, PARTNERS))
    assert found.ip_groups == {IP_GROUP.lower(): spans, THEIRS.lower(): spans}
    assert not found.has_children

    hub.arm.inject(NO_RIGHT, method="GET", path="fwp-base")
    assert surroundings(hub).parent_groups is None


def test_what_is_gone_or_forbidden_is_unknown(hub):
    items = group(collection("c", 100, "Deny", network_rule("r", IP_GROUP, THEIRS, "nonsense")))
    found = surroundings(hub, items)
    assert (found.groups, found.parent_groups, [*found.ip_groups]) == ({}, {}, [IP_GROUP.lower()])
    hub.arm.inject(NO_RIGHT, method="GET", times=None)
    found = surroundings(hub, items)
    assert (found.groups, found.parent_groups, found.ip_groups) == (None, None, {})


@pytest.mark.parametrize("read", [surroundings, is_for_denies])
def test_an_error_that_may_pass_is_raised(hub, read):
    busy = Fault.refuse(409, "RetryableError")
    hub.arm.inject(busy, method="GET", path="ruleCollectionGroups", times=None)
    with pytest.raises(ArmError):
        read(hub)


def test_an_ip_group_is_for_denies_if_some_use_it_and_nothing_else_does(hub):
    assert not is_for_denies(hub)
    hub.arm.put(RULE_GROUP, rule_group(), by=OPERATOR)
    assert not is_for_denies(hub)
    hub.arm.put(RULE_GROUP, rule_group(DENY), by=OPERATOR)
    assert is_for_denies(hub)
    build_firewall(hub.arm, "other", IP_GROUP)
    assert not is_for_denies(hub)


@pytest.mark.parametrize("path", ["ruleCollectionGroups", POLICY, FIREWALL])
def test_not_if_a_user_of_it_cant_be_read(hub, path):
    hub.arm.put(RULE_GROUP, rule_group(DENY), by=OPERATOR)
    hub.arm.inject(NO_RIGHT, method="GET", path=path)
    assert not is_for_denies(hub)


def test_nor_if_it_bypasses_intrusion_detection(hub):
    hub.arm.put(RULE_GROUP, rule_group(DENY), by=OPERATOR)
    bypass = {"configuration": {"bypassTrafficSettings": [{"sourceIpGroups": [IP_GROUP]}]}}
    hub.arm.put(POLICY, resource(intrusionDetection=bypass), by=OPERATOR)
    assert not is_for_denies(hub)


def test_nor_if_a_classic_firewall_uses_it(hub):
    hub.arm.put(RULE_GROUP, rule_group(DENY), by=OPERATOR)
    classic, arm = id_of("azureFirewalls/classic"), hub.services.arm
    hub.arm.put(classic, resource(), by=OPERATOR)
    seen = arm.observe(ResourceId.parse(IP_GROUP))
    seen.body["properties"]["firewalls"].append({"id": classic})  # the sandbox has no classic rules
    assert not only_denies_use(arm, seen)
