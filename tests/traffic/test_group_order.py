"""The order in which a firewall tries the groups of a policy, case by case."""

import pytest

from remediation.sandbox.example_network import collection
from remediation.traffic.firewall import Surroundings, firewall_list
from remediation.traffic.safety import Restore
from tests.traffic.firewalls import group, group_id, network

BLOCK = collection("block", 100, "Deny", network("bad", "192.0.2.7"))
ALLOW = collection("allow", 200, "Allow", network("web", "192.0.2.0/24"))


def groups(*its, policy="hub"):
    """Each is a priority and a collection. Their names sort in the order given."""
    return {group_id(f"g{n}", policy): group(it, priority=p) for n, (p, it) in enumerate(its)}


def parent(*its):
    return Surroundings({}, groups(*its, policy="base"))


def siblings(*its):
    return Surroundings(groups(*its), {})


def verdict(found):
    return " ".join(next(iter(found.values()), "it is safe").split()[:3])


@pytest.mark.parametrize(
    ("around", "expected"),
    [
        (siblings((100, BLOCK)), "it is safe"),
        (siblings((300, BLOCK)), "it would open"),
        (siblings((200, BLOCK)), "it may open"),
        (siblings((None, BLOCK)), "it may open"),
        (siblings((300, ALLOW)), "it is safe"),
        (siblings((200, ALLOW)), "it is safe"),
        (siblings((400, BLOCK), (300, ALLOW)), "it is safe"),
        (siblings((400, ALLOW), (300, BLOCK)), "it would open"),
        (siblings((None, BLOCK), (300, BLOCK)), "it may open"),
        (parent((65000, BLOCK)), "it is safe"),
        (Surroundings(None, {}), "it may open"),
        (Surroundings({}, None), "it may open"),
    ],
)
def test_an_allow_returns_without_its_deny_only_if_another_group_settles_the_traffic(
    around, expected
):
    sides = group(BLOCK, ALLOW), group(), group(ALLOW), group(BLOCK, ALLOW)
    restore = Restore({"allow/web"}, (), "then", *(firewall_list(it, around) for it in sides))
    assert verdict(restore.opening()) == expected


@pytest.mark.parametrize(
    ("around", "expected"),
    [
        (siblings(), "it is safe"),
        (siblings((100, ALLOW)), "it is safe"),
        (siblings((300, ALLOW)), "it would cut"),
        (siblings((200, ALLOW)), "it may cut"),
        (parent((65000, ALLOW)), "it is safe"),
        (Surroundings(None, {}), "it may cut"),
    ],
)
def test_a_deny_returns_without_its_allow_only_if_no_later_group_carries_the_traffic(
    around, expected
):
    deny = BLOCK | {"priority": 300}
    sides = group(ALLOW, deny), group(), group(deny), group(ALLOW, deny)
    lists = (firewall_list(it, around) for it in sides)
    assert verdict(Restore({"block/bad"}, {"allow/web"}, "then", *lists).cutting()) == expected


@pytest.mark.parametrize(
    ("then", "expected"),
    [
        (siblings((100, BLOCK)), "it would open"),
        (siblings((300, BLOCK)), "it is safe"),
        (siblings((200, BLOCK | {"priority": 900})), "it may open"),
        (parent((65000, BLOCK)), "it would open"),
        (parent((65000, BLOCK), (100, ALLOW)), "it is safe"),
    ],
)
def test_an_allow_waits_for_a_deny_that_another_group_lost_if_that_came_first(then, expected):
    now = siblings()
    sides = (group(ALLOW), then), (group(), now), (group(ALLOW), now), (group(ALLOW), now)
    restore = Restore({"allow/web"}, (), "then", *(firewall_list(*it) for it in sides))
    assert verdict(restore.opening()) == expected
