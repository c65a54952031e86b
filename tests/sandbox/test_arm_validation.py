import time

import pytest

from remediation.sandbox.arm import Arm, ArmError
from remediation.sandbox.virtual_clock import VirtualClock
from tests.sandbox.arm_client import ALICE, NSG, nsg, rule


@pytest.fixture
def arm():
    arm = Arm(VirtualClock())
    arm.put(NSG, nsg(rule()), by=ALICE)
    return arm


def sources(*prefixes, **changes):
    return rule(sourceAddressPrefix=None, sourceAddressPrefixes=list(prefixes), **changes)


def ports(*ranges):
    return rule(destinationPortRange=None, destinationPortRanges=list(ranges))


def many(count, addresses=1):
    return [
        sources(
            *(f"10.{n // 256}.{n % 256}.{a}" for a in range(addresses)),
            name=f"r{n}",
            priority=100 + n,
        )
        for n in range(count)
    ]


REFUSED = {
    "priority 99": (nsg(rule(priority=99)), "SecurityRuleInvalidPriority"),
    "priority 4097": (nsg(rule(priority=4097)), "SecurityRuleInvalidPriority"),
    "no priority": (nsg(rule(priority=None)), "SecurityRuleInvalidPriority"),
    "priority twice": (nsg(rule("a"), rule("b")), "SecurityRuleConflict"),
    "name twice": (nsg(rule("a"), rule("A", 200)), "DuplicateResourceName"),
    "bad name": (nsg(rule("web.")), "InvalidResourceName"),
    "bad protocol": (nsg(rule(protocol="Gre")), "InvalidRequestFormat"),
    "no access": (nsg(rule(access=None)), "SecurityRuleParametersMissing"),
    "no source": (nsg(sources()), "SecurityRuleParametersMissing"),
    "two sources": (nsg(rule(sourceAddressPrefixes=["10.0.0.1"])), "SecurityRuleParameterConflict"),
    "description": (nsg(rule(description="x" * 141)), "SecurityRuleDescriptionTooLong"),
    "listed tag": (nsg(sources("Internet")), "SecurityRuleParameterContainsUnsupportedValue"),
    "listed *": (nsg(sources("*")), "SecurityRuleParameterContainsUnsupportedValue"),
    "listed * port": (nsg(ports("*")), "SecurityRuleParameterContainsInvalidPortRanges"),
    "bad prefix": (nsg(sources("10.0.0.0/33")), "SecurityRuleInvalidAddressPrefix"),
    "bad address": (nsg(sources("10.0.0.256")), "SecurityRuleInvalidAddressPrefix"),
    "port too high": (nsg(ports("65536")), "SecurityRuleInvalidPortRange"),
    "ports reversed": (nsg(ports("90-80")), "SecurityRuleInvalidPortRange"),
    "ports overlap": (nsg(ports("80-90", "22", "90")), "OverlappingPortRanges"),
    "prefixes overlap": (nsg(sources("10.1.0.9", "10.0.0.0/8")), "OverlappingSubnets"),
    "families mixed": (nsg(sources("fd00::/8")), "ResourceCannotContainAddressPrefixes"),
    "allow DNS": (
        nsg(rule(destinationAddressPrefix="AzurePlatformDNS")),
        "SecurityRuleInvalidAccessType",
    ),
    "2,001 rules": (nsg(*many(2001)), "SecurityRuleCountLimitReached"),
    "6,100 addresses": (nsg(*many(61, 100)), "SecurityRuleAddressCountLimitReached"),
    "no location": ({}, "LocationRequired"),
    "moved": (nsg(location="eastus"), "InvalidResourceLocation"),
}
ACCEPTED = {
    "edge priorities": [rule("a", 100), rule("b", 4096)],
    "a priority in each direction": [rule("a"), rule("b", direction="Outbound")],
    "numbers as prefixes": [rule(sourceAddressPrefix="789", destinationAddressPrefix="1234")],
    "a regional tag": [rule(sourceAddressPrefix="Storage.WestUS")],
    "everything, listed": [sources("0.0.0.0/0")],
    "neighbouring prefixes": [sources("10.0.0.0/24", "10.0.1.0/24")],
    "neighbouring ports": [ports("80-89", "90")],
    "IPv6": [sources("fd00::/8", destinationAddressPrefix="*")],
    "host bits": [sources("50.206.209.68/27")],
}


@pytest.mark.parametrize(("body", "code"), REFUSED.values(), ids=REFUSED)
def test_a_refused_put_changes_nothing(arm, body, code):
    before = arm.get(NSG)
    with pytest.raises(ArmError) as raised:
        arm.put(NSG, body, by=ALICE)
    assert raised.value.code.startswith(code)
    assert arm.get(NSG) == before


@pytest.mark.parametrize("rules", ACCEPTED.values(), ids=ACCEPTED)
def test_an_accepted_rule_is_stored_as_written(arm, rules):
    arm.put(NSG, nsg(*rules), by=ALICE)
    for sent, stored in zip(rules, arm.get(NSG)["properties"]["securityRules"], strict=True):
        assert sent["properties"].items() <= stored["properties"].items()


def test_a_rule_cannot_take_the_priority_of_another(arm):
    with pytest.raises(ArmError, match="SecurityRuleConflict"):
        arm.put(f"{NSG}/securityRules/ssh", rule("ssh", 100), by=ALICE)


def test_access_and_unused_fields_are_normalised_but_protocol_is_not(arm):
    sent = sources("10.0.0.1", protocol="TCP", access="deny", sourceApplicationSecurityGroups=[])
    sent["properties"]["sourceAddressPrefix"] = ""
    arm.put(NSG, nsg(sent), by=ALICE)
    stored = arm.get(f"{NSG}/securityRules/web")["properties"]
    assert (stored["protocol"], stored["access"], stored["sourcePortRanges"]) == ("TCP", "Deny", [])
    assert not {"sourceAddressPrefix", "sourceApplicationSecurityGroups"} & stored.keys()


def test_the_largest_nsg_takes_under_a_second(arm):
    body = nsg(*many(2000, 3))
    started = time.thread_time()
    arm.put(NSG, body, by=ALICE)
    assert time.thread_time() - started < 1
    assert len(arm.get(NSG)["properties"]["securityRules"]) == 2000
