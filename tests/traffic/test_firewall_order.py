"""Random policies, against an evaluator that walks their JSON as Azure's manual says."""

import ipaddress
import random
from functools import cache
from itertools import product

import pytest

from remediation.kinds.extent import address_span, extent
from remediation.sandbox.example_network import collection, id_of
from remediation.traffic.firewall import DIRECTION, Surroundings, firewall_list
from remediation.traffic.rules import TCP, UDP, Action, End, Match, Service
from remediation.traffic.safety import Restore
from remediation.traffic.space import Field, space_for
from tests.traffic.firewalls import application, dnat, group, group_id, network

PLACES = ("*", "10.0.0.0/30", "10.0.0.0/31", "10.0.0.2")
HOSTS = ("10.0.0.1", "10.0.0.2", "10.0.0.9")
IP_GROUPS = {id_of("ipGroups/a"): ["10.0.0.1", "10.0.0.9"], id_of("ipGroups/b"): ["10.0.0.2/31"]}
SPANS = {id_.lower(): extent(its, address_span).spans for id_, its in IP_GROUPS.items()}
SITES = ("a.example", "b.example")
PACKETS = [
    *product(HOSTS, HOSTS, ["TCP"], (80, 443), (None, *SITES)),
    *product(HOSTS, HOSTS, ["UDP"], (80, 443), [None]),
]


@cache
def holds(place, host):
    return place == "*" or ipaddress.ip_address(host) in ipaddress.ip_network(place)


def matches(rule, source, destination, protocol, port, site):
    def among(host, side):
        groups = (each for id_ in rule.get(f"{side}IpGroups", ()) for each in IP_GROUPS[id_])
        return any(holds(each, host) for each in (*rule.get(f"{side}Addresses", ()), *groups))

    if rule["ruleType"] == "ApplicationRule":
        reaches = site and rule["targetFqdns"][0] in ("*", site)
        return reaches and port == rule["protocols"][0]["port"] and among(source, "source")
    return (
        rule["ipProtocols"][0] in ("Any", protocol)
        and rule["destinationPorts"][0] in ("*", str(port))
        and among(source, "source")
        and among(destination, "destination")
    )


def passing(parent, policy):
    """Each is a list of groups, and a group is its priority and its collections."""
    in_order = [
        (rule, each["action"]["type"])
        for type_ in ("NatRule", "NetworkRule", "ApplicationRule")
        for groups in (parent, policy)
        for _, collections in sorted(groups, key=lambda it: it[0])
        for each in sorted(collections, key=lambda it: it["priority"])
        for rule in each["rules"]
        if rule["ruleType"] == type_
    ]
    return {
        packet
        for packet in PACKETS
        if next((does for rule, does in in_order if matches(rule, *packet)), "Deny") != "Deny"
    }


def random_collections(dice, most):
    def rule(name, make):
        source = dice.choice((*PLACES, *IP_GROUPS))
        if make is application:
            return make(name, dice.choice(("*", *SITES)), source, port=dice.choice((80, 443)))
        ports, protocol = dice.choice(("*", "80", "443")), dice.choice(("TCP", "UDP", "Any"))
        return make(name, source, dice.choice(PLACES), ports, protocol)

    found = []
    for priority in dice.sample((100, 200, 300, 400, 65000), dice.randint(1, most)):
        make = dice.choice((dnat, network, network, network, application, application))
        action = "Dnat" if make is dnat else dice.choice(("Allow", "Deny"))
        rules = [rule(f"r{n}", make) for n in range(dice.randint(1, 2))]
        found.append(collection(f"c{priority}", priority, action, *rules))
    return found


def random_surroundings(dice):
    parent, others = (
        [(p, random_collections(dice, 2)) for p in dice.sample(priorities, dice.randint(0, 2))]
        for priorities in ((100, 65000), (150, 250, 65000))
    )
    siblings, inherited = (
        {group_id(f"g{p}", policy): group(*its, priority=p) for p, its in groups}
        for policy, groups in (("hub", others), ("base", parent))
    )
    return parent, others, Surroundings(siblings, inherited, SPANS)


def passing_by_diagram(rules):
    def as_match(source, destination, protocol, port, _):
        number = TCP if protocol == "TCP" else UDP
        ends = (extent([host], address_span) for host in (source, destination))
        return Match(*ends, (Service((number, number), ((port, port),)),))

    needed = [*map(as_match, *zip(*PACKETS, strict=True)), *(f.match for f in rules.all(DIRECTION))]
    with space_for(needed) as space:
        through, found = space.passing(rules, DIRECTION, space.everything), set()
        names = {name for match in needed for name in match.names()}
        for packet in PACKETS:
            point = space.matching(as_match(*packet)) & space.among(Field.SOURCE_PORT, ((1, 1),))
            for end, name in names:
                is_in = packet[-1] and (end is End.SOURCE or rules.labels[name] == packet[-1])
                point &= space.member(end, name) if is_in else ~space.member(end, name)
            found |= {packet} if (point & through).satisfiable() else set()
        return found


def test_the_list_passes_what_azures_order_does():
    dice = random.Random(1)
    for _ in range(120):
        parent, others, surroundings = random_surroundings(dice)
        own = random_collections(dice, 5)
        rules = firewall_list(group(*own), surroundings)
        assert passing_by_diagram(rules) == passing(parent, [*others, (200, own)])


@pytest.mark.parametrize("known", ["all", "no groups", "no parent", "no addresses", "nothing"])
def test_what_is_not_held_opens_nothing_that_was_denied_or_that_a_new_deny_matches(known):
    dice, harmful, let_back = random.Random(2), 0, 0
    for turn in range(400):
        parent, others, whole = random_surroundings(dice)
        surroundings = Surroundings(
            None if known in ("no groups", "nothing") else whole.groups,
            None if known in ("no parent", "nothing") else whole.parent_groups,
            {} if known in ("no addresses", "nothing") else SPANS,
        )
        before, priority = random_collections(dice, 5), dice.choice((200, 200, 100, 300))
        fates = [dice.choice(("stays", "held", "back", "back")) for _ in before]
        new = [network("r", dice.choice(PLACES), dice.choice(PLACES))] * dice.randint(0, 1)
        live = [each for each, fate in zip(before, fates, strict=True) if fate == "stays"]
        live.append(collection("new", 350, "Deny", *new))
        back = [each for each, fate in zip(before, fates, strict=True) if fate == "back"]

        now = passing(parent, [*others, (priority, live)])
        allowed = passing(parent, [*others, (200, before)])
        allowed -= {packet for packet in PACKETS for rule in new if matches(rule, *packet)}
        is_harmful = not passing(parent, [*others, (priority, live + back)]) <= now | allowed
        if not is_harmful and turn % 10:
            continue
        harmful += is_harmful
        while True:
            names = {f"{each['name']}/{r['name']}" for each in back for r in each["rules"]}
            sides = ((before, 200), (live, priority), (live + back, priority), (before, 200))
            lists = [firewall_list(group(*its, priority=p), surroundings) for its, p in sides]
            restore = Restore(names, (), "then", *lists, new_denies=["new/r"] * len(new))
            if not (held := restore.opening()):
                break
            back = [
                each
                | {"rules": [r for r in each["rules"] if f"{each['name']}/{r['name']}" not in held]}
                for each in back
            ]
        assert passing(parent, [*others, (priority, live + back)]) <= now | allowed
        let_back += any(f.name in names and f.action is Action.ALLOW for f in lists[2].filters)
    assert harmful > 10
    assert let_back > 10
