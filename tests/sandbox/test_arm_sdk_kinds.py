"""The real SDKs against every kind but the NSG."""

import pytest
from azure.mgmt.network import NetworkManagementClient

from tests.sandbox.arm_client import Sandbox
from tests.sandbox.network import (
    BODIES,
    FIREWALL,
    NIC,
    POLICY,
    RULES,
    SUBNET,
    TABLE,
    VNET,
    A,
    build,
    nic,
    route,
    subnet,
)

ROUTE = f"{TABLE}/routes/default"
KINDS = [
    ("route_tables", TABLE, BODIES[TABLE], ["list", "list_all"]),
    ("routes", ROUTE, route(address="10.0.0.5"), ["list"]),
    ("virtual_networks", VNET, BODIES[VNET], ["list", "list_all"]),
    ("subnets", SUBNET, subnet(), ["list"]),
    ("network_interfaces", NIC, nic(), ["list", "list_all"]),
    ("ip_groups", A, BODIES[A], ["list_by_resource_group", "list"]),
    ("firewall_policies", POLICY, BODIES[POLICY], ["list", "list_all"]),
    ("firewall_policy_rule_collection_groups", RULES, BODIES[RULES], ["list"]),
    ("azure_firewalls", FIREWALL, BODIES[FIREWALL], ["list", "list_all"]),
]


@pytest.fixture
def box():
    with Sandbox() as box:
        build(box.arm)
        yield box


@pytest.mark.parametrize(("name", "id", "body", "lists"), KINDS, ids=[kind[0] for kind in KINDS])
def test_a_kind_is_written_read_listed_and_logged(box, name, id, body, lists):
    operations = getattr(box.client(NetworkManagementClient), name)
    path = id.split("/")[7:]
    names = ["rg", *path[1::2]]
    box.arm.page_size = 1

    written = operations.begin_create_or_update(*names, body).result()
    assert (written.id, written.provisioning_state) == (id, "Succeeded")
    assert operations.get(*names).etag == written.etag
    for method, scope in zip(lists, (names[:-1], []), strict=False):
        assert [found.id for found in getattr(operations, method)(*scope)].count(id) == 1

    operation = f"Microsoft.Network/{'/'.join(path[::2])}/write"
    assert [event["data"]["operationName"] for event in box.arm.events] == [operation]
    box.clock.sleep(180)
    entries = box.log.list(filter=f"eventTimestamp ge '2026-01-01' and resourceUri eq '{id}'")
    newest = next(iter(entries))
    assert (newest.operation_name.value, newest.status.value) == (operation, "Succeeded")


def test_the_deletes_that_answer_in_their_own_way(box):
    network = box.client(NetworkManagementClient)
    network.firewall_policy_rule_collection_groups.begin_delete("rg", "hub", "rules").result()
    network.ip_groups.begin_delete("rg", "a").result()
    assert (box.arm.get(RULES), box.arm.get(A)) == (None, None)
    assert box.event_types() == ["DeleteSuccess"] * 2
