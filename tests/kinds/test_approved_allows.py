"""An IP Group is no blocklist while an approved Allow names it, even one that is out just now."""

from unittest import mock

import pytest

from remediation.sandbox.example import RESPONDER
from remediation.sandbox.example_network import (
    IP_GROUP,
    PARTNERS,
    collection,
    network_rule,
    resource,
)
from tests.kinds.test_firewall_decisions import protect, write
from tests.world import HOUR, MINUTE, PIPELINE

BAD = "203.0.113.9"
BLOCK = collection("block", 100, "Deny", network_rule("bad", IP_GROUP))
APPEAL = collection("portal", 300, "Allow", network_rule("appeal", IP_GROUP))


def returns_after_a_deployment(world):
    world.arm.put(IP_GROUP, resource(ipAddresses=[*PARTNERS, BAD]), by=RESPONDER)
    world.run(MINUTE)
    world.arm.put(IP_GROUP, resource(ipAddresses=PARTNERS), by=PIPELINE)
    world.run(HOUR)
    return BAD in world.properties(IP_GROUP)["ipAddresses"]


def record(world):
    return world.azurite.blobs.get_blob_client("rulekeeper-control", "allows.json")


@pytest.mark.parametrize("harm", ["none", "lost", "damaged"])
def test_an_allow_that_is_approved_later_and_is_out_counts(network, harm):
    write(network, BLOCK)
    protect(network)
    assert returns_after_a_deployment(network)
    network.arm.put(IP_GROUP, resource(ipAddresses=PARTNERS), by=RESPONDER)
    write(network, BLOCK, APPEAL)
    protect(network)
    write(network, BLOCK)
    network.rest()
    if harm == "lost":
        record(network).delete_blob()
    elif harm == "damaged":
        record(network).upload_blob(b'{"format":1,"gro', overwrite=True)
    assert not returns_after_a_deployment(network)


def test_the_estate_is_listed_only_once(network):
    write(network, BLOCK)
    protect(network)
    states = network.services.store.states
    with mock.patch.object(states, "resources", wraps=states.resources) as listing:
        assert returns_after_a_deployment(network)
    assert listing.call_count == 1
