"""IP Groups, policies and their rules, and the firewalls that writes to them collide on."""

import pytest

from remediation.sandbox.arm import ArmError, Fault
from tests.sandbox.arm_client import ALICE, NSG
from tests.sandbox.network import (
    BODIES,
    FIREWALL,
    OTHER,
    POLICY,
    RULES,
    SUBNET,
    TABLE,
    A,
    B,
    Network,
    addresses,
    collection,
    refusal,
    resource,
    rules,
)

NEW = addresses("10.9.9.9")


@pytest.fixture
def net():
    net = Network()
    net.arm.firewall_seconds = 240
    return net


def test_back_references_follow_the_rules(net):
    assert net.properties(A)["firewallPolicies"] == [{"id": POLICY}]
    assert (
        net.properties(A)["firewalls"] == net.properties(POLICY)["firewalls"] == [{"id": FIREWALL}]
    )
    net.put(RULES, rules(collection(B)))
    assert net.properties(A)["firewallPolicies"] == net.properties(A)["firewalls"] == []


def test_a_policy_put_leaves_its_groups_alone(net):
    before = net.arm.get(RULES)
    net.put(POLICY, resource(ruleCollectionGroups=[]))
    assert net.properties(POLICY)["ruleCollectionGroups"] == [{"id": RULES}]
    assert net.arm.get(RULES) == before


def test_a_deleted_policy_takes_its_groups_and_frees_their_ip_groups(net):
    net.arm.firewall_seconds = 0
    for id in (FIREWALL, POLICY, A):
        net.arm.delete(id, by=ALICE)
    net.put(POLICY, resource())
    assert (net.arm.get(RULES), net.arm.get(A)) == (None, None)


@pytest.mark.parametrize(
    ("method", "id", "body", "code"),
    [
        ("PUT", A, addresses("10.0.0.9-10.0.0.1"), "IpGroupsInvalidIpAddress"),
        ("PUT", A, addresses("Internet"), "IpGroupsInvalidIpAddress"),
        ("PUT", A, addresses(*["10.0.0.1"] * 5001), "IpGroupsAddressLimitReached"),
        ("PUT", RULES, rules(collection(A + "x")), "InvalidResourceReference"),
        ("PUT", RULES, rules(priority=99), "FirewallPolicyInvalidPriority"),
        ("PUT", RULES, rules(collection(), collection()), "DuplicateResourceName"),
        (
            "PUT",
            RULES,
            rules(collection(), collection(name="b")),
            "FirewallPolicyRuleCollectionPriorityConflict",
        ),
        ("PUT", RULES, rules(collection(action={"type": "DNAT"})), "InvalidRequestFormat"),
        ("DELETE", A, None, "IpGroupsHasFirewallPolicyReferences"),
        ("DELETE", POLICY, None, "InUseFirewallPolicyCannotBeDeleted"),
    ],
)
def test_a_bad_request_changes_nothing(net, method, id, body, code):
    before = net.arm.get(id)
    assert refusal(net.send(method, id, body)) == (400, code)
    assert net.arm.get(id) == before


def test_even_a_put_that_changes_nothing_updates_the_firewall(net):
    net.put(A, BODIES[A])
    net.clock.sleep(239)
    assert [net.state(id) for id in (A, POLICY, FIREWALL, B)] == [*["Updating"] * 3, "Succeeded"]
    net.clock.sleep(1)
    assert {net.state(id) for id in (A, POLICY, FIREWALL)} == {"Succeeded"}


@pytest.mark.parametrize("first", [A, POLICY, RULES, FIREWALL])
def test_a_second_ip_group_is_accepted_and_then_fails(net, first):
    net.put(first, BODIES[first])
    answer = net.send("PUT", B, NEW)
    assert (answer.status, net.poll(answer)) == (200, {"status": "InProgress"})
    net.clock.sleep(240)
    assert net.poll(answer)["error"]["code"] == "IpGroupsUpdateFailed"
    assert [net.state(id) for id in (first, B, FIREWALL)] == ["Succeeded", "Failed", "Succeeded"]
    assert net.properties(B)["ipAddresses"] == ["10.9.9.9"]
    assert net.arm.overlaps == [(first, B)]
    assert net.arm.events[-1]["eventType"] == "Microsoft.Resources.ResourceWriteFailure"


@pytest.mark.parametrize("first", [A, POLICY, RULES])
@pytest.mark.parametrize(
    ("method", "id", "code"),
    [
        ("PUT", RULES, "FirewallPolicyRuleCollectionGroupUpdate"),
        ("DELETE", RULES, "FirewallPolicyRuleCollectionGroupDelete"),
        ("PUT", POLICY, "FirewallPolicyUpdate"),
    ],
)
def test_a_busy_policy_refuses_writes(net, first, method, id, code):
    net.put(first, BODIES[first])
    answer = net.send(method, id, BODIES[id])
    assert refusal(answer) == (400, f"{code}NotAllowedWhenUpdatingOrDeleting")
    assert net.arm.overlaps == [(first, id)]


def test_unrelated_writes_and_writes_in_turn_do_not_overlap(net):
    net.put(A, NEW)
    net.put(OTHER, NEW)
    net.clock.sleep(240)
    net.put(B, NEW)
    net.clock.sleep(240)
    assert {net.state(id) for id in (A, B, OTHER)} == {"Succeeded"}
    assert net.arm.overlaps == []


def test_writing_a_group_again_cancels_the_first_write(net):
    first, second = net.send("PUT", A, NEW), net.send("PUT", A, NEW)
    net.clock.sleep(240)
    assert [net.poll(answer)["status"] for answer in (first, second)] == ["Canceled", "Succeeded"]
    assert net.arm.overlaps == [(A, A)]


@pytest.mark.parametrize(
    ("id", "code"),
    [
        (A, "IpGroupsUpdateFailed"),
        (POLICY, "FirewallPolicyUpdateFailed"),
        (RULES, "FirewallPolicyUpdateFailed"),
    ],
)
def test_a_failed_firewall_fails_writes_until_it_is_put_again(net, id, code):
    net.arm.firewall_seconds = 0
    net.arm.fail_firewall(FIREWALL)
    error = net.poll(net.send("PUT", id, BODIES[id]))["error"]
    assert error["code"] == code
    assert "1 faulted" in error["message"]
    assert "hub-fw" not in error["message"]
    net.put(OTHER, NEW)
    assert [net.state(id) for id in (id, FIREWALL, OTHER)] == ["Failed", "Failed", "Succeeded"]

    net.put(FIREWALL, net.arm.get(FIREWALL))
    assert net.state(id) == "Failed"
    net.put(id, BODIES[id])
    assert net.state(id) == net.state(FIREWALL) == "Succeeded"


def test_a_firewall_that_fails_midway_fails_the_running_write(net):
    net.put(A, NEW)
    net.arm.fail_firewall(FIREWALL)
    net.clock.sleep(240)
    assert net.state(A) == "Failed"


@pytest.mark.parametrize("id", [A, FIREWALL + "x"])
def test_only_a_firewall_that_exists_can_fail(net, id):
    with pytest.raises(ArmError):
        net.arm.fail_firewall(id)


def test_an_ignored_write_keeps_the_addresses(net):
    net.arm.inject(Fault.ignore_write())
    net.send("PUT", A, NEW)
    net.clock.sleep(240)
    assert (net.state(A), net.properties(A)["ipAddresses"]) == ("Succeeded", ["192.0.2.0/25"])


@pytest.mark.parametrize("honours", [True, False])
@pytest.mark.parametrize("id", [NSG, TABLE, SUBNET, A, RULES])
def test_if_match_may_be_ignored_but_never_on_an_nsg_or_a_route_table(net, id, honours):
    net.arm.firewall_seconds, net.arm.honours_if_match = 0, honours
    body = net.arm.get(id)
    statuses = [net.send("PUT", id, body, {"if-match": body["etag"]}).status for _ in range(2)]
    assert statuses == [200, 412 if honours or id in (NSG, TABLE) else 200]
