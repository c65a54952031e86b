"""An automatic restore only moves traffic back."""

import pytest

from benchmarks.rule_sets import tangled
from remediation.sandbox.example import (
    ALLOW_OPS,
    ALLOW_WEB,
    DENY_LAB,
    DENY_REST,
    NSG,
    RESPONDER,
    RULES,
    rule,
)
from tests.world import ALL, ALLOW_METRICS, DEFENDER, HOUR, MINUTE, PIPELINE, edited

JIT = rule("MicrosoftDefenderForCloud-JITRule_1", 100, "Deny", "*", "22")
SQUATTER = rule("allow-other", 200, "Allow", "10.90.0.0/24", "8080")


def reasons(world):
    return {change["name"]: change["reason"] for change in world.standing().result["changes"]}


def wipe_and_add(world, each, by=PIPELINE):
    world.wipe()
    world.put_rule(each, by=by)
    world.run(MINUTE)


def wipe_and_block(world, deny):
    """The Deny can't return, since another rule has taken its priority."""
    wipe_and_add(
        world,
        edited(SQUATTER, **{key: deny["properties"][key] for key in ("priority", "direction")}),
    )


@pytest.fixture
def wiped_under_jit(world):
    world.put_rule(JIT, by=DEFENDER)
    world.run(HOUR)
    wipe_and_block(world, JIT)
    return world


def test_an_allow_is_held_that_would_open_what_just_in_time_access_had_closed(wiped_under_jit):
    world = wiped_under_jit
    assert "allow-ops" not in world.names()
    assert len(world.puts) == 1
    packet = "tcp 10.40.0.1:49152 → 10.30.1.1:22"
    assert f"open {packet}, which {JIT['name']} denied" in reasons(world)["allow-ops"]
    assert packet in world.cards[-1]

    world.sweep()
    assert world.cli("replay", NSG, "--apply").status == 1
    assert "allow-ops" not in world.names()


def test_that_hold_ends_when_the_deny_can_return(wiped_under_jit):
    wiped_under_jit.delete_rule("allow-other", by=PIPELINE)
    wiped_under_jit.run(MINUTE)
    assert wiped_under_jit.names() == ALL | {JIT["name"]}


def test_a_person_can_order_it_back_and_is_shown_what_that_opens(wiped_under_jit):
    world = wiped_under_jit
    effect = world.order("restore", "--item", "allow-ops").result["effect"]
    assert effect[0].startswith("Would open, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22")
    world.order("restore", "--item", "allow-ops", "--apply")
    assert "allow-ops" in world.names()


def test_in_the_mode_enforce_the_baseline_is_what_traffic_goes_back_to(world):
    world.cli("protect", NSG, "--mode", "enforce")
    world.put_rule(JIT, by=DEFENDER)
    world.run(HOUR)
    wipe_and_block(world, JIT)
    assert world.names() == ALL | {"allow-other"}

    world.rewrite(edited(SQUATTER, priority=150))
    world.run(MINUTE)
    assert world.names() == {"allow-other", "allow-ops", JIT["name"]}
    assert "which deny-lab denied in the baseline" in reasons(world)["allow-web"]


def test_a_deny_is_not_restored_alone_if_that_cuts_what_flows_and_flowed(world):
    wipe_and_add(world, SQUATTER)
    assert world.names() == {"allow-other", "deny-lab", "allow-ops"}
    assert "cut tcp 10.20.0.1:49152 → 10.30.1.1:443, which allow-web" in reasons(world)["deny-rest"]

    world.delete_rule("allow-other", by=PIPELINE)
    world.run(MINUTE)
    assert world.names() == ALL


def test_the_deny_returns_if_that_traffic_passes_anyway(world):
    wipe_and_add(
        world, edited(SQUATTER, sourceAddressPrefix="10.0.0.0/8", destinationPortRange="443")
    )
    assert world.names() == ALL - {"allow-web"} | {"allow-other"}


def test_the_deny_returns_if_that_traffic_is_stopped_already(world):
    wipe_and_add(
        world, edited(SQUATTER, access="Deny", sourceAddressPrefix="*", destinationPortRange="443")
    )
    assert world.names() == ALL - {"allow-web"} | {"allow-other"}


def test_the_deny_returns_if_the_allow_was_deleted_on_purpose_just_before_the_wipe(world):
    world.delete_rule("allow-web")
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL - {"allow-web"}


@pytest.mark.parametrize("by", [PIPELINE, RESPONDER])
def test_an_allow_that_came_back_narrower_is_a_decision(world, by):
    wipe_and_add(world, edited(ALLOW_WEB, sourceAddressPrefix="10.20.1.0/24"), by)
    assert world.names() == ALL


def test_no_allow_returns_above_a_new_deny_whatever_its_priority(world):
    wipe_and_add(world, rule("deny-ssh", 3000, "Deny", "*", "22"), RESPONDER)
    assert world.names() == ALL - {"allow-ops"} | {"deny-ssh"}
    assert "deny-ssh" in reasons(world)["allow-ops"]


def test_an_allow_is_held_while_the_deny_above_it_is(world):
    wipe_and_block(world, DENY_LAB)
    assert world.names() == {"allow-ops", "allow-other"}
    assert "open tcp 10.20.9.1:49152 → 10.30.1.1:443" in reasons(world)["allow-web"]


def test_but_not_if_a_look_had_seen_that_traffic_pass(world):
    world.delete_rule("deny-lab")
    world.run(HOUR)
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL - {"deny-lab"}


def test_what_a_tag_holds_is_unknown_so_the_allow_is_in_doubt(world):
    world.put_rule(edited(JIT, sourceAddressPrefix="Storage"), by=DEFENDER)
    world.run(HOUR)
    wipe_and_block(world, JIT)
    assert "allow-ops" not in world.names()
    assert reasons(world)["allow-ops"].startswith("it may open")
    assert reasons(world)["allow-ops"].endswith("Storage)")


def test_a_rule_that_stays_out_elsewhere_holds_nothing(world):
    world.put_rule(edited(JIT, destinationPortRange="3389"), by=DEFENDER)
    world.put_rule(ALLOW_METRICS, by=PIPELINE)
    world.run(HOUR)
    wipe_and_block(world, JIT)
    assert world.names() == ALL | {"allow-other"}


def test_past_the_work_limit_only_the_rules_that_need_the_answer_are_held(empty):
    hard = [
        edited(each, priority=each["properties"]["priority"] + 400)
        for each in tangled(300)["properties"]["securityRules"]
    ]
    empty.create(ALLOW_OPS, *hard)
    empty.cli("protect", NSG)
    empty.rest()
    empty.wipe()
    empty.run(MINUTE)
    assert len(empty.names()) == 301
    assert "The effect on traffic is unknown: the rules are past the work limit" in empty.cards[-1]

    empty.put_rule(
        edited(JIT, destinationAddressPrefix="*", destinationPortRange="443"), by=DEFENDER
    )
    empty.run(HOUR)
    wipe_and_block(empty, JIT)
    # The Allows on 443 might open it, and the Denies below them might then cut what they carried.
    assert empty.names() == {"allow-ops", "deny-0", "allow-other"}
    held = [
        reason
        for name, reason in reasons(empty).items()
        if name.startswith("allow") and name != "allow-other"
    ]
    assert set(held) == {"it might open what was closed, and the rules are past the work limit"}


def test_a_fault_in_working_out_the_effect_fails_no_restore(world, monkeypatch):
    def broken(*_):
        assert world.names() == ALL
        raise ZeroDivisionError

    monkeypatch.setattr("remediation.planning.effect.effect", broken)
    world.wipe()
    world.run(MINUTE)
    assert world.names() == {each["name"] for each in RULES}
    assert "4 rules restored" in world.cards[-1]
    assert "failed with ZeroDivisionError" in world.cards[-1]


def test_in_the_mode_enforce_a_deny_is_not_written_over_if_that_opens_something(world):
    world.cli("protect", NSG, "--mode", "enforce")
    moved = edited(DENY_LAB, sourceAddressPrefix="*", destinationPortRange="3389")
    world.rewrite(moved, *RULES[1:], rule("rdp", 500, "Allow", "*", "3389"), by=RESPONDER)
    world.run(2 * MINUTE)
    assert world.puts == []
    assert ":3389, which deny-rest denied in the baseline" in reasons(world)["deny-lab"]


def test_the_holds_end_when_a_person_accepts_that_the_deny_is_gone(world):
    wipe_and_block(world, DENY_LAB)
    world.order("accept", "--item", "deny-lab")
    world.run(MINUTE)
    assert world.names() == ALL - {"deny-lab"} | {"allow-other"}


def test_a_deny_that_a_later_loss_took_holds_an_earlier_losss_allow(world):
    world.wipe()
    world.run(2)
    world.put_rule(JIT, by=DEFENDER)
    world.run(2)
    wipe_and_block(world, JIT)
    assert "allow-ops" not in world.names()
    assert JIT["name"] in reasons(world)["allow-ops"]


def test_each_loss_is_checked_and_so_are_outbound_rules(empty):
    def out(each):
        return edited(each, direction="Outbound")

    empty.create(DENY_LAB, ALLOW_WEB, out(ALLOW_OPS), out(JIT))
    empty.cli("protect", NSG)
    empty.rest()
    empty.delete_rule("allow-web")
    empty.run(HOUR)
    wipe_and_block(empty, out(JIT))
    assert empty.names() == {"deny-lab", "allow-other"}


def test_a_deny_returns_beside_an_allow_that_a_person_rewrote_away(world):
    world.rewrite(DENY_LAB, ALLOW_OPS, DENY_REST, by=RESPONDER)
    world.run(HOUR)
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL - {"allow-web"}
