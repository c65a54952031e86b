"""The effect in words, wherever it is shown."""

import pytest

from remediation.sandbox.example import ALLOW_OPS, DENY_LAB, DENY_REST, GROUP, NSG, RULES, nsg, rule
from tests.world import ALLOW_METRICS, BUT_OPS, MINUTE, PIPELINE, command, edited

HALVES = (
    rule("low", 500, "Allow", "0.0.0.0/1", "3389"),
    rule("high", 501, "Allow", "128.0.0.0/1", "3389"),
)
NO_SSH = rule("no-ssh", 100, "Deny", "*", "22", direction="Outbound", destinationAddressPrefix="*")
V6 = rule(
    "v6", 500, "Allow", "2001:db8::/32", "53", protocol="*", destinationAddressPrefix="fd00::1"
)


@pytest.fixture
def effect(save):
    def effect(before, after):
        files = (
            save(name, nsg(*rules) if rules else [])
            for name, rules in (("a.json", before), ("b.json", after))
        )
        return command("diff", *files, "--json").result.get("effect", [])

    return effect


@pytest.mark.parametrize(
    ("before", "after", "line"),
    [
        (RULES, RULES[1:], "open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443"),
        (
            RULES,
            (DENY_LAB, ALLOW_OPS, DENY_REST),
            "closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443",
        ),
        (RULES, RULES + HALVES, "open, inbound: the world (IPv4) to 10.30.1.0/24 on tcp 3389"),
        (RULES, (*RULES, V6), "open, inbound: 2001:db8::/32 to fd00::1 on tcp and udp 53"),
        (
            (*BUT_OPS, edited(ALLOW_OPS, destinationPortRange="20-25")),
            RULES,
            "closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 20-21, 23-25",
        ),
        (
            RULES,
            (*BUT_OPS, edited(ALLOW_OPS, sourcePortRange="1024-65535")),
            "closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22 from port 0-1023",
        ),
    ],
)
def test_one_change_is_one_line(effect, before, after, line):
    assert effect(before, after) == [f"Now {line}."]


def test_a_wipe_opens_what_the_defaults_allow_widest_first(effect):
    doubt = " (depends on VirtualNetwork, AzureLoadBalancer)."
    assert effect((*RULES, NO_SSH), ()) == [
        "Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol.",
        "Now open, outbound: any address to Internet on tcp 22.",
        "Now open, inbound: AzureLoadBalancer to any address on any protocol.",
        "Now open: more besides.",
        "Now closed, inbound: 10.20.0.0/16 except 10.20.9.0/24 to 10.30.1.0/24 on tcp 443" + doubt,
        "Now closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22" + doubt,
    ]


def test_a_change_of_rules_that_changes_no_traffic_has_no_effect(effect):
    assert effect(RULES, (*BUT_OPS, edited(ALLOW_OPS, priority=310))) == []
    assert effect(RULES, (*RULES, edited(ALLOW_METRICS, priority=4001))) == []


def test_a_rule_that_cannot_be_interpreted_makes_the_effect_depend_on_it(effect):
    (line,) = effect(RULES, (*RULES, edited(ALLOW_METRICS, destinationPortRange="http")))
    assert "depends on what allow-metrics means" in line


def test_two_halves_of_the_internet_are_reported_as_the_world(world):
    for half in HALVES:
        world.put_rule(half, by=PIPELINE)
    world.run(MINUTE)
    line = "Now open, inbound: the world (IPv4) to 10.30.1.0/24 on tcp 3389."
    assert line in world.cards[-1]
    assert line in world.cli("status").out
    assert world.standing().result["effect"] == [line]
    assert line in world.cli("diff", f"{NSG}@baseline", NSG).out
    assert line.replace("Now", "Would") in world.cli("accept", NSG, "--dry-run").out


def test_a_card_tells_what_the_restore_undid_from_what_is_still_so(world):
    world.delete_rule("allow-ops")
    world.run(10 * MINUTE)
    world.wipe()
    preview = world.cli("sweep").out
    world.run(MINUTE)
    ops, web = "10.40.0.0/24 to 10.30.1.0/24 on tcp 22.", "10.20.0.0/16 except 10.20.9.0/24 to"
    assert f"Now closed, inbound: {web}" in preview
    assert f"Was closed, inbound: {web}" in world.cards[-1]
    assert f"Now closed, inbound: {ops}" in world.cards[-1]
    assert world.standing().result["effect"] == [f"Now closed, inbound: {ops}"]


def test_of_a_list_of_groups_only_the_one_that_went_is_named(save):
    def with_groups(letters):
        groups = [{"id": f"{GROUP}/providers/x/applicationSecurityGroups/asg-{c}"} for c in letters]
        web = rule("web", 100, "Allow", "", "443", sourceApplicationSecurityGroups=groups)
        return save(f"{letters}.json", [web, DENY_REST])

    result = command("diff", with_groups("abcd"), with_groups("abc"), "--json").result
    assert result["changes"][0]["reason"] == "now has source without asg-d"
    (line,) = result["effect"]
    assert line.startswith("Now closed, inbound: asg-d to 10.30.1.0/24 on tcp 443 (depends on")


def test_a_change_of_many_rules_takes_in_the_last_of_them(effect):
    denies = [rule(f"no-{n}", 100 + n, "Deny", f"10.9.{2 * n}.0/24", str(n + 1)) for n in range(70)]
    last = rule("last", 500, "Allow", "10.9.200.0/24", "443")
    assert effect((*denies, last, DENY_REST), [DENY_REST]) == [
        "Now closed, inbound: 10.9.200.0/24 to 10.30.1.0/24 on tcp 443."
    ]
    assert effect((*denies, edited(DENY_LAB, priority=199), *RULES[1:]), RULES[1:]) == [
        "Now open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443."
    ]
