"""Most decisions reach Azure through a pipeline or a playbook, and must stand like a person's."""

import pytest

from remediation.sandbox.example import (
    ALLOW_OPS,
    ALLOW_WEB,
    DENY_LAB,
    DENY_REST,
    NSG,
    OPERATOR,
    RULES,
    rule,
)
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    OTHER_TEAM,
    PIPELINE,
    PLAYBOOK,
    edited,
)

ALLOW_RDP = rule("allow-rdp", 310, "Allow", "*", "3389")


def protected(world, *rules):
    world.create(*rules)
    assert world.cli("protect", NSG).status == 0
    world.rest()
    return world


@pytest.mark.parametrize(
    ("seen_before", "code"), [(True, "dropped_own"), (False, "dropped_and_kept_others")]
)
def test_a_deployment_without_one_allow_is_held(world, seen_before, code):
    if seen_before:
        world.rewrite(*RULES, by=PIPELINE)
        world.run(2 * DAY)
        world.sweep()
    world.rewrite(*BUT_OPS, by=PIPELINE)
    world.run(HOUR)

    status = world.standing()
    assert (world.puts, status.status, status.codes) == ([], 1, {"allow-ops": code})
    assert PIPELINE.app_id in status.change("allow-ops")["by"]
    (card,) = world.cards
    assert "1 rule held" in card
    assert ("--always" in card) is not seen_before


def test_an_allow_that_a_deny_replaced_stays_out(empty):
    world = protected(empty, *RULES, ALLOW_RDP)
    world.rewrite(*RULES, rule("deny-rdp", 320, "Deny", "*", "3389"), by=PIPELINE)
    world.run(HOUR)
    assert (world.puts, world.standing().actions) == ([], {"allow-rdp": "hold", "deny-rdp": "keep"})


@pytest.mark.parametrize(
    "left", [(DENY_LAB, DENY_REST), (edited(DENY_REST, priority=4096) | {"name": "lockdown"},)]
)
def test_a_playbooks_lockdown_keeps_every_allow_out(world, left):
    world.rewrite(*left, by=PLAYBOOK)
    world.run(HOUR)

    assert world.names().isdisjoint({"allow-web", "allow-ops"})
    actions = world.standing().actions
    assert (actions["allow-web"], actions["allow-ops"]) == ("hold", "hold")


def test_a_known_wipers_removal_of_one_allow_is_held_with_a_card(world):
    for _ in range(4):
        world.wipe()
        world.run(HOUR)
    cards = len(world.cards)
    world.rewrite(*BUT_OPS)
    world.run(HOUR)

    assert world.names() == ALL - {"allow-ops"}
    assert "1 rule held" in world.cards[cards]


def test_a_plain_restore_teaches_nothing(world):
    for _ in range(2):
        world.rewrite_without("allow-ops", by=PLAYBOOK)
        world.run(HOUR)
        assert world.standing().actions == {"allow-ops": "hold"}
        world.order("restore", "--apply")
        world.run(7 * DAY)
        assert world.names() == ALL


def test_after_one_always_another_teams_rules_return_by_themselves(world):
    def add_and_deploy(standalone):
        world.put_rule(standalone, by=OTHER_TEAM)
        world.run(MINUTE)
        world.order("accept")
        world.rewrite(*RULES, by=PIPELINE)
        world.run(HOUR)

    add_and_deploy(ALLOW_METRICS)
    assert world.standing().codes == {"allow-metrics": "dropped_and_kept_others"}
    assert "returns by itself" in world.order("restore", "--always").result["message"]
    world.order("restore", "--always", "--apply")
    world.run(2 * DAY)

    add_and_deploy(rule("allow-logs", 410, "Allow", "10.51.0.0/24", "514"))
    assert world.names() == ALL | {"allow-metrics", "allow-logs"}
    world.rewrite(*BUT_OPS, by=PIPELINE)
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"} | {"allow-metrics", "allow-logs"}


def test_the_preview_of_always_says_if_two_programs_may_share_the_identity(world):
    world.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.retag(by=PIPELINE)
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    assert "two programs may share" in world.order("restore", "--always").result["message"]


def test_an_unapproved_allow_that_a_wipe_took_is_held_and_can_be_ordered_back(world):
    world.rewrite(*RULES, ALLOW_METRICS, by=PIPELINE)
    world.run(MINUTE)
    world.wipe()
    world.run(2 * DAY)
    world.sweep()
    assert (world.names(), world.standing().codes) == (ALL, {"allow-metrics": "never_approved"})
    assert any("4 rules restored, 1 held" in card for card in world.cards)

    world.order("restore", "--apply")
    assert world.names() == ALL | {"allow-metrics"}


@pytest.mark.parametrize("seconds", [1, 20], ids=["quickly", "with a restore halfway"])
def test_a_template_with_child_rules_is_judged_by_its_net_result(world, seconds):
    def deploy(*rules, correlation):
        world.arm.put(NSG, {"location": "westeurope"}, by=PIPELINE, correlation=correlation)
        world.run(seconds)
        for each in rules:
            path = f"{NSG}/securityRules/{each['name']}"
            world.arm.put(path, each, by=PIPELINE, correlation=correlation)
        world.run(HOUR)

    deploy(*RULES, correlation="first")
    assert (world.names(), world.standing().result["outcome"]) == (ALL, "in_sync")
    deploy(*BUT_OPS, correlation="second")
    assert world.names() == ALL - {"allow-ops"}
    assert world.standing().codes == {"allow-ops": "dropped_own"}


def test_a_runbook_can_lift_its_own_deny_by_rewriting(world):
    world.put_rule(DENY_INCIDENT, by=PLAYBOOK)
    world.run(HOUR)
    world.rewrite_without("deny-incident", by=PLAYBOOK)
    world.run(HOUR)
    assert (world.puts, world.standing().result["outcome"]) == ([], "in_sync")


@pytest.mark.parametrize("only", [ALLOW_WEB, DENY_LAB], ids=["Allow", "Deny"])
def test_an_operator_that_sometimes_carries_the_one_rule_is_still_undone(empty, only):
    world = protected(empty, only)
    for _ in range(3):
        world.wipe()
        world.run(HOUR)
        assert world.names() == {only["name"]}
        world.rewrite(only, by=OPERATOR)
        world.run(HOUR)


def test_if_it_was_first_seen_carrying_the_rule_it_takes_one_always(empty):
    world = protected(empty, ALLOW_OPS)
    for number in range(3):
        world.rewrite(ALLOW_OPS, by=OPERATOR)
        world.run(HOUR)
        world.wipe()
        world.run(HOUR)
        if number == 0:
            assert world.standing().codes == {"allow-ops": "emptied_on_purpose"}
            world.order("restore", "--always", "--apply")
        assert world.names() == {"allow-ops"}
