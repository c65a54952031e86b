import pytest

from remediation.sandbox.example import OPERATOR, RESPONDER
from remediation.sandbox.example_network import ROUTE_TABLE, resource, route, route_table
from tests.world import HOUR, MINUTE, PIPELINE

FLAG = "disableBgpRoutePropagation"


def hops(world):
    routes = world.properties(ROUTE_TABLE)["routes"]
    return {r["name"]: r["properties"].get("nextHopIpAddress") for r in routes}


@pytest.mark.azurite
def test_the_route_and_the_flag_come_back_and_the_new_tag_stays(network):
    network.arm.put(ROUTE_TABLE, resource() | {"tags": {"cost": "42"}}, by=OPERATOR)
    network.run(MINUTE)

    assert (hops(network), network.properties(ROUTE_TABLE)[FLAG]) == ({"default": "10.0.0.4"}, True)
    assert (network.arm.get(ROUTE_TABLE)["tags"], len(network.puts)) == ({"cost": "42"}, 1)
    assert "0.0.0.0/0 → VirtualAppliance 10.0.0.4" in network.cards[0]


def test_a_person_who_turns_propagation_on_or_deletes_a_route_is_not_overridden(network):
    network.arm.put(ROUTE_TABLE, resource(routes=[route()]), by=RESPONDER)
    network.run(MINUTE)
    network.arm.delete(f"{ROUTE_TABLE}/routes/default", by=RESPONDER)
    network.run(HOUR)
    assert (network.puts, network.open_changes(ROUTE_TABLE)) == (
        [],
        {"default": "hold", FLAG: "hold"},
    )


@pytest.mark.parametrize("mode", ["restore", "enforce"])
@pytest.mark.parametrize("seen", [True, False], ids=["a look saw it", "no look saw it"])
@pytest.mark.parametrize("how", ["child", "rewrite"])
def test_a_hop_that_an_appliance_moved_is_never_reverted_even_after_a_wipe(
    network, how, seen, mode
):
    network.restart(RULEKEEPER_MODE=mode)
    if how == "child":
        network.arm.put(f"{ROUTE_TABLE}/routes/default", route(hop="10.0.0.5"), by=PIPELINE)
    else:
        network.arm.put(ROUTE_TABLE, route_table(route(hop="10.0.0.5")), by=PIPELINE)
    if seen:
        network.run(HOUR)
        assert hops(network) == {"default": "10.0.0.5"}
    network.arm.put(ROUTE_TABLE, resource(), by=OPERATOR)
    network.run(HOUR)

    assert (hops(network), network.open_changes(ROUTE_TABLE)) == ({}, {"default": "hold"})
    assert network.properties(ROUTE_TABLE)[FLAG] is True


def test_a_taken_prefix_is_held(network):
    network.arm.put(ROUTE_TABLE, route_table(), by=OPERATOR)
    network.run(2)
    network.arm.put(f"{ROUTE_TABLE}/routes/out", route("out", hop="Internet"), by=PIPELINE)
    network.run(MINUTE)
    assert network.puts == []
    assert "out now has the prefix 0.0.0.0/0" in network.cards[0]


@pytest.mark.parametrize("node", ["aks-pool-12345678-vmss000000", "node____10244024"])
def test_a_route_of_aks_is_never_revived(network, node):
    network.arm.put(ROUTE_TABLE, route_table(route(), route(node, "10.244.0.0/24")), by=PIPELINE)
    network.cli("protect", ROUTE_TABLE)
    network.arm.put(ROUTE_TABLE, resource(), by=OPERATOR)
    network.run(MINUTE)
    assert hops(network).keys() == {"default"}


def test_a_failover_that_is_heard_after_the_restore_gets_an_urgent_card(network):
    with network.events_arriving_after(2 * MINUTE):
        network.arm.put(f"{ROUTE_TABLE}/routes/default", route(hop="10.0.0.5"), by=PIPELINE)
    network.run(30)
    network.arm.put(ROUTE_TABLE, resource(), by=OPERATOR)
    network.run(HOUR)
    assert network.cards[-1].startswith("Urgent · 1 route held")
    assert PIPELINE.app_id in network.cards[-1]
    assert (len(network.puts), network.open_changes(ROUTE_TABLE)) == (1, {"default": "hold"})


def test_a_failover_under_another_route_name_is_not_reverted_after_a_wipe(network):
    network.arm.put(ROUTE_TABLE, route_table(route("via-b", hop="10.0.0.5")), by=PIPELINE)
    network.run(HOUR)
    network.arm.put(ROUTE_TABLE, resource(), by=OPERATOR)
    network.run(HOUR)
    assert "10.0.0.4" not in hops(network).values()


def test_the_flag_is_not_called_a_route(network):
    network.arm.put(ROUTE_TABLE, resource(routes=[route()]), by=OPERATOR)
    network.run(MINUTE)
    assert "1 setting held" in network.cards[0]
    assert network.cli("restore", ROUTE_TABLE, "--apply").status == 0
    network.run(MINUTE)
    assert "1 setting restored" in network.cards[1]
