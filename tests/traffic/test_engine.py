"""The engine against a plain evaluator: on all of a small space, and at the edges of large ones."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.rule_sets import crossing, realistic
from remediation.sandbox.example import DENY_REST, rule
from remediation.traffic.check import check
from remediation.traffic.effect import effect
from remediation.traffic.intents import Group
from remediation.traffic.intents_document import read_intents
from remediation.traffic.rules import Direction
from remediation.traffic.safety import Restore
from remediation.traffic.shadows import shadowed
from remediation.traffic.space import space_for
from tests.traffic import plain
from tests.traffic.small import EVERY, PACKETS, is_in, point, rule_list, rules
from tests.world import edited

IN = Direction.INBOUND


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def passing(found):
    return plain.passing(found, IN, EVERY)


def passed_by_the_engine(found, direction, packets):
    listed = rule_list(found)
    matches = [each.match for each in listed.all(direction)]
    names = {name for match in matches for name in match.names()}
    with space_for(matches) as space:
        through = space.passing(listed, direction, space.everything)
        return {p for p in packets if (through & point(space, p, names)).satisfiable()}


@seeded(30)
@given(rules())
def test_it_lets_through_the_same_packets_of_a_small_space(found):
    assert passed_by_the_engine(found, IN, EVERY) == passing(found)


def at_the_edges(found, direction, dice):
    """A packet that lies on an edge of some rule in every field, or just past it."""
    fields = dice.choice([r for r in found if r["properties"]["direction"].lower() == direction])
    fields, packet = fields["properties"], {}
    networks = [
        plain.network(text) for s in ("source", "destination") for text in plain.ends(fields, s)
    ]
    is_ipv6 = any(each and each.version == 6 for each in networks)
    for side in ("source", "destination"):
        text = dice.choice(plain.ends(fields, side))
        network = plain.network(text) or plain.network("fd00::/32" if is_ipv6 else "10.9.0.0/16")
        first, last = network[0], network[-1]
        packet[side] = str(dice.choice([first, last] * 4 + [first - 1, last + 1]))
        low, high = dice.choice(plain.port_ranges(fields, side))
        packet[f"{side}_port"] = dice.choice(
            [low, high] * 4 + [max(low - 1, 0), min(high + 1, 65535)]
        )
        sets = [
            text,
            *plain.ends(dice.choice(found)["properties"], side),
            "VirtualNetwork",
            "Internet",
        ]
        packet[f"{side}_sets"] = frozenset(
            n.lower() for n in sets if dice.random() < (0.9 if n is text else 0.3)
        )
    own = plain.NUMBERS.get(fields["protocol"].lower(), 17)
    return plain.Packet(protocol=dice.choice([own] * 6 + [6, 17, 1, 47]), **packet)


@pytest.mark.parametrize(
    ("make", "number", "direction"),
    [(realistic, 2000, IN), (realistic, 2000, IN.opposite), (crossing, 200, IN)],
)
def test_it_lets_through_the_same_packets_at_the_edges_of_many_rules(make, number, direction):
    found, dice = make(number)["properties"]["securityRules"], random.Random(0)
    packets = [at_the_edges(found, direction, dice) for _ in range(400)]
    expected = plain.passing(found, direction, packets)
    assert 40 < len(expected) < 380
    assert passed_by_the_engine(found, direction, packets) == expected


@seeded(80)
@given(rules(6), st.data())
def test_the_effect_is_true_and_leaves_nothing_out_unsaid(found, data):
    before, after = ([r for r in found if data.draw(st.booleans())] for _ in range(2))
    old, new = passing(before), passing(after)
    shifts = effect(rule_list(before), rule_list(after))
    for shift, changed, opened in zip(shifts, (new - old, old - new), (True, False), strict=True):
        assert bool(shift.widest) == bool(changed)
        untold = {p for p in changed if not any(is_in(s.outline, p) for s in shift.widest)}
        assert shift.has_more == bool(untold)
        assert [s.width for s in shift.widest] == sorted(
            (s.width for s in shift.widest), reverse=True
        )
        for stream in shift.widest:
            inside = {packet for packet in EVERY if is_in(stream.outline, packet)}
            assert inside & changed
            if "in part" not in stream.words and "depends on" not in stream.words:
                assert all((packet in new) == opened for packet in inside), stream.words


@seeded(80)
@given(
    rules(),
    st.sampled_from(["allow", "deny"]),
    st.sampled_from(["any", "10.0.0.0/31", "10.0.0.1", "fd00::/8"]),
    st.sampled_from([{}, {"protocol": "tcp", "ports": "1-2"}, {"protocol": "icmp"}]),
)
def test_a_verdict_is_what_every_content_of_the_sets_gives(found, expect, source, service):
    flow = {"expect": expect, "from": source, "enters": "this", **service}
    intents = read_intents({"flows": [flow]})
    (finding,) = check(intents, [Group("nsg", None, rule_list(found))])

    through = passing(found)
    against = [
        [(packet in through) != (expect == "allow") for packet in worlds]
        for worlds in PACKETS
        if is_in(intents.flows[0].match, worlds[0])
    ]
    verdict = (
        "violated" if any(map(all, against)) else "unknown" if any(map(any, against)) else "holds"
    )
    assert finding.verdict == verdict
    if verdict == "violated":
        shown = finding.packet
        protocol = plain.NUMBERS.get(shown.protocol, 47)
        packet = plain.Packet(
            protocol, shown.source, shown.source_port, shown.destination, shown.destination_port
        )
        rule = plain.deciders(found, IN, [packet])[packet]
        assert rule["properties"]["access"].lower() != expect
        assert finding.decided_by[0].rule == rule["name"]


@seeded(60)
@given(rules(7))
def test_a_rule_can_never_match_if_it_decides_no_packet(found):
    deciders = {rule["name"] for rule in plain.deciders(found, IN, EVERY).values()}
    assert {each.rule for each in shadowed(rule_list(found))} == {
        r["name"] for r in found
    } - deciders


def restores(dice):
    """Rules that overlap often. Some stayed, some come back, some stay out, and some are new."""
    fates = ["stayed", "back", "back", "back", "out", "out", "new"]
    found = [
        (
            rule(
                f"rule-{n}",
                100 + n,
                dice.choice(["Allow", "Deny"]),
                dice.choice(["*", "*", "10.0.0.0/31", "10.0.0.1", "Storage"]),
                dice.choice(["*", "1", "1-2"]),
                destinationAddressPrefix="*",
            ),
            dice.choice(fates),
        )
        for n in range(5)
    ]
    kept = (["stayed", "back", "out"], ["stayed", "new"], ["stayed", "new", "back"])
    before, live, result = ([each for each, action in found if action in its] for its in kept)
    baseline = [each for each in before if dice.random() < 0.7]
    return before, live, result, baseline + [edited(DENY_REST, priority=99)] * (dice.random() < 0.2)


def test_a_restore_is_unsafe_exactly_if_some_packet_is_harmed():
    dice, unsafe = random.Random(0), 0
    packets = [each for each in EVERY if each.protocol == 6 and each.source_port == 1]
    for _ in range(300):
        lists = before, live, result, baseline = restores(dice)
        owed = {r["name"] for r in baseline if r["properties"]["access"] == "Allow"}
        names = {r["name"] for r in result if r not in live}
        restore = Restore(names, owed, "then", *map(rule_list, lists))

        then, now, after, approved = (plain.passing(each, IN, packets) for each in lists)
        cut = plain.deciders(before, IN, (now - after) & approved)
        carried = {packet for packet, its in cut.items() if its["name"] in owed}
        for held, harmed in ((restore.opening(), after - now - then), (restore.cutting(), carried)):
            assert {
                its["name"] for its in plain.deciders(result, IN, harmed).values()
            } <= held.keys()
            assert bool(held) == bool(harmed)
            unsafe += bool(held)
    assert unsafe > 20
