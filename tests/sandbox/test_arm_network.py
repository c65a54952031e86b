"""Route tables, VNets, subnets and what links them."""

import pytest

from remediation.sandbox.arm import Fault
from tests.sandbox.arm_client import ALICE, NSG, nsg
from tests.sandbox.network import (
    LINKS,
    NIC,
    SUBNET,
    TABLE,
    VNET,
    Network,
    id_of,
    nic,
    refusal,
    resource,
    route,
    subnet,
    vnet,
)


@pytest.fixture
def net():
    return Network()


def test_a_table_put_without_routes_wipes_them_and_the_bgp_flag_but_not_its_subnets(net):
    net.put(TABLE, resource(subnets=[]))
    table = net.properties(TABLE)
    assert (table["routes"], table["disableBgpRoutePropagation"]) == ([], False)
    assert table["subnets"] == [{"id": SUBNET}]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (route(), "RouteConflict"),
        (route(prefix="10.0.0.1/8"), "InvalidAddressPrefixFormat"),
        (route(prefix="Storage", hop="Sideways"), "InvalidRequestFormat"),
        (route(prefix="Storage", address=None), "MissingNextHopIpAddress"),
        (route(prefix="Storage", address="10.0.0"), "InvalidNextHopIpAddress"),
        (route(prefix="Storage", hop="Internet"), "NextHopIpAddressNotAllowed"),
    ],
)
def test_a_bad_route_changes_nothing(net, body, code):
    before = net.arm.get(TABLE)
    assert refusal(net.send("PUT", f"{TABLE}/routes/new", body)) == (400, code)
    assert net.arm.get(TABLE) == before


@pytest.mark.parametrize(
    ("body", "version", "left"),
    [
        (vnet(), "2023-09-01", 1),
        (vnet(), "2023-06-01", 0),
        (vnet(subnets=[]), "2025-05-01", 0),
        (vnet(subnets=None), "2025-05-01", 0),
    ],
)
def test_only_a_recent_put_with_no_subnets_key_keeps_them(net, body, version, left):
    net.send("PUT", VNET, body, version=version)
    assert len(net.properties(VNET)["subnets"]) == left
    assert len(net.properties(NSG).get("subnets", [])) == left


@pytest.mark.parametrize(("id", "body"), [(VNET, vnet(subnets=[subnet()])), (SUBNET, subnet())])
def test_a_link_that_is_left_out_is_lost_and_only_the_target_of_the_put_has_an_event(net, id, body):
    net.put(id, body)
    assert not LINKS.keys() & net.properties(SUBNET).keys()
    assert "subnets" not in net.properties(NSG) | net.properties(TABLE)
    assert [event["subject"].lower() for event in net.arm.events] == [id.lower()]


def test_a_subnet_that_is_sent_back_stays_the_same(net):
    delegation = {"name": "d", "properties": {"serviceName": "Microsoft.Web/serverFarms"}}
    endpoint = {"service": "Microsoft.Storage"}
    net.put(SUBNET, subnet(delegations=[delegation], serviceEndpoints=[endpoint], novel={"a": 1}))
    net.put(NIC, nic())
    answer = net.send("PUT", SUBNET, net.arm.get(SUBNET))
    assert b"Updating" not in answer.body
    assert net.properties(SUBNET)["novel"] == {"a": 1}


@pytest.mark.parametrize(
    ("name", "prefix", "links", "code"),
    [
        ("new", "10.1.0.0/24", {}, "NetcfgInvalidSubnet"),
        ("new", "10.0.1.128/25", {}, "NetcfgInvalidSubnet"),
        ("new", "10.0.2.1/24", {}, "InvalidAddressPrefixFormat"),
        ("new", None, {}, "NoAddressPrefixOrPoolProvided"),
        ("new", "10.0.2.0/24", {"routeTable": {"id": TABLE + "x"}}, "InvalidResourceReference"),
        ("new", "10.0.2.0/24", {"routeTable": {"id": NSG}}, "InvalidResourceReference"),
        ("new", "10.0.2.0/24", {"routeTable": {}}, "InvalidRequestFormat"),
        (
            "GatewaySubnet",
            "10.0.2.0/24",
            LINKS,
            "NetworkSecurityGroupCannotBeAttachedToGatewaySubnet",
        ),
    ],
)
def test_a_bad_subnet_changes_nothing(net, name, prefix, links, code):
    before = net.arm.get(VNET)
    answer = net.send("PUT", f"{VNET}/subnets/{name}", subnet(name, prefix, **links))
    assert refusal(answer) == (400, code)
    assert net.arm.get(VNET) == before


def test_a_link_ignores_case_but_not_the_region(net):
    net.put(SUBNET, subnet(networkSecurityGroup={"id": NSG.upper()}))
    assert net.properties(NSG)["subnets"] == [{"id": SUBNET}]
    net.put(far := id_of("networkSecurityGroups/far"), nsg(location="eastus"))
    answer = net.send("PUT", SUBNET, subnet(networkSecurityGroup={"id": far}))
    assert refusal(answer) == (400, "InvalidResourceReference")


def test_a_nic_puts_a_subnet_in_use_with_no_event_but_its_own(net):
    net.put(NIC, nic())
    assert net.properties(SUBNET)["ipConfigurations"] == [{"id": f"{NIC}/ipConfigurations/ip"}]
    assert net.properties(NIC)["ipConfigurations"][0]["properties"]["subnet"] == {"id": SUBNET}
    [event] = net.arm.events
    assert event["data"]["operationName"] == "Microsoft.Network/networkInterfaces/write"
    net.arm.delete(NIC, by=ALICE)
    assert "ipConfigurations" not in net.properties(SUBNET)


@pytest.mark.parametrize(
    ("method", "id", "body", "code"),
    [
        ("DELETE", NSG, None, "InUseNetworkSecurityGroupCannotBeDeleted"),
        ("DELETE", TABLE, None, "InUseRouteTableCannotBeDeleted"),
        ("DELETE", SUBNET, None, "InUseSubnetCannotBeDeleted"),
        ("DELETE", VNET, None, "InUseSubnetCannotBeDeleted"),
        ("PUT", VNET, vnet(subnets=[]), "InUseSubnetCannotBeDeleted"),
        ("PUT", SUBNET, subnet(prefix="10.0.2.0/24"), "InUseSubnetCannotBeUpdated"),
    ],
)
def test_what_is_in_use_stays(net, method, id, body, code):
    net.put(NIC, nic())
    assert refusal(net.send(method, id, body)) == (400, code)


def test_subnet_writes_take_turns(net):
    net.arm.operation_seconds = 5
    net.put(SUBNET, subnet())
    second = ("PUT", f"{VNET}/subnets/db", subnet("db", "10.0.2.0/24"))
    assert refusal(net.send(*second)) == (409, "AnotherOperationInProgress")
    net.clock.sleep(5)
    assert net.send(*second).status == 201


def test_a_failed_write_gives_its_links_back(net):
    net.arm.inject(Fault.fail_operation("InternalServerError"))
    net.send("PUT", SUBNET, subnet())
    assert net.properties(NSG)["subnets"] == [{"id": SUBNET}]
