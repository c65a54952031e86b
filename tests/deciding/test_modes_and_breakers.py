import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import (
    ALLOW_WEB,
    DENY_LAB,
    NSG,
    OPERATOR,
    RESPONDER,
    RULES,
)
from tests.world import (
    ALL,
    ALLOW_METRICS,
    HOUR,
    MINUTE,
    as_written,
    edited,
    sibling,
)


def test_observe_tells_and_never_writes_even_on_an_order(world):
    world.restart(RULEKEEPER_MODE="Observe")
    world.wipe()
    world.run(HOUR)
    for command in ("replay", "restore"):
        ran = world.cli(command, NSG, "--apply", "--json")
        assert (ran.status, ran.result["outcome"]) == (1, "would_restore")

    assert world.puts == []
    (card,) = world.cards
    assert "The mode is observe" in card

    (step,) = (line for line in card.splitlines() if line.startswith("rulekeeper"))
    world.cli(*step.split()[1:])
    world.run(MINUTE)
    assert world.names() == ALL


def test_the_sweep_restores_what_was_observed_once_the_mode_allows_it(world):
    world.restart(RULEKEEPER_MODE="observe")
    world.wipe()
    world.run(HOUR)
    world.restart(RULEKEEPER_MODE="restore")
    world.sweep()
    assert world.names() == ALL
    assert "4 rules restored" in world.cards[-1]


def test_the_commands_own_environment_overrides_the_functions(world):
    world.restart(RULEKEEPER_MODE="observe")
    world.wipe()
    assert world.cli("restore", NSG, "--apply", RULEKEEPER_MODE="restore").status == 0
    assert world.names() == ALL


def test_a_resources_own_mode_wins_and_setting_it_keeps_the_baseline(world):
    world.wipe()
    assert world.cli("protect", NSG, "--mode", "observe").status == 0
    world.run(HOUR)
    assert world.puts == []

    world.cli("protect", NSG, "--mode", "restore")
    world.sweep()
    assert (world.names(), len(world.blobs("baselines"))) == (ALL, 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda world: world.delete_rule("allow-ops"),
        lambda world: world.rewrite(ALLOW_WEB, by=RESPONDER),
        lambda world: world.put_rule(edited(ALLOW_WEB, destinationPortRange="8443")),
    ],
    ids=["deleted", "rewritten", "changed"],
)
def test_enforce_overrides_people_but_removes_nothing(world, change):
    world.cli("protect", NSG, "--mode", "enforce")
    change(world)
    world.put_rule(ALLOW_METRICS)
    world.run(HOUR)
    assert world.rules() == as_written(*RULES, ALLOW_METRICS)


def test_a_fight_gets_three_restores_one_card_and_an_hours_rest(world):
    for _ in range(6):
        world.wipe()
        world.run(20)
    world.run(50 * MINUTE)
    world.sweep()

    assert (len(world.puts), world.names()) == (3, set())
    (card,) = (card for card in world.cards if "keeps undoing" in card)
    assert "Rulekeeper" in card
    assert OPERATOR.app_id in card
    world.run(10 * MINUTE)
    assert world.names() == ALL


def test_a_decision_that_comes_to_light_in_the_breakers_rest_stands_after_it(world):
    world.arm.log_delay_seconds = 12 * MINUTE
    with world.events_lost():
        world.delete_rule("allow-ops")
    world.wipe()
    for _ in range(3):
        world.run(20)
        world.wipe()
    world.put_rule(ALLOW_METRICS)
    world.run(50 * MINUTE)
    assert world.names() == {"allow-metrics"}
    world.run(15 * MINUTE)
    assert world.names() == ALL - {"allow-ops"} | {"allow-metrics"}


def test_an_order_is_not_stopped_by_the_breaker(world):
    world.restart(RULEKEEPER_RESOURCE_BREAKER="1")
    for _ in range(2):
        world.wipe()
        world.run(20)
    assert world.names() == set()
    assert world.cli("restore", NSG, "--apply").status == 0
    assert world.names() == ALL


def test_past_the_estate_breaker_the_rest_wait_their_turn(empty):
    ids = [sibling(f"nsg-{number}") for number in range(7)]
    for id_ in ids:
        empty.create(*RULES, id_=id_)
    empty.cli("protect", *ids)
    empty.restart(RULEKEEPER_ESTATE_BREAKER="3")
    for id_ in ids:
        empty.wipe(id_=id_)

    restored = []
    for seconds in (MINUTE, 5 * MINUTE, 5 * MINUTE):
        empty.run(seconds)
        restored.append(sum(empty.names(id_) == ALL for id_ in ids))
    assert restored == [3, 6, 7]
    assert sum("Many resources were wiped" in card for card in empty.cards) == 1


def test_a_write_that_arm_throttles_keeps_its_turn(empty):
    ids = [sibling(f"nsg-{number}") for number in range(3)]
    for id_ in ids:
        empty.create(*RULES, id_=id_)
    empty.cli("protect", *ids)
    empty.restart(RULEKEEPER_ESTATE_BREAKER="1")
    empty.arm.inject(Fault.refuse(429, "TooManyRequests", retry_after=310))
    for id_ in ids:
        empty.wipe(id_=id_)
    empty.run(6 * MINUTE)
    assert sum(empty.names(id_) == ALL for id_ in ids) == 2


def test_the_rest_of_a_wipe_that_was_partly_restored_does_not_trip_the_breaker(world):
    world.restart(RULEKEEPER_RESOURCE_BREAKER="1")
    world.wipe()
    world.put_rule(edited(ALLOW_METRICS, priority=200))
    world.run(15)
    world.delete_rule("allow-metrics")
    world.run(15)
    assert (world.names(), len(world.puts)) == (ALL, 2)


def test_past_the_estate_breaker_protective_items_go_first(empty):
    allows, denies = ([sibling(f"{name}-{n}") for n in range(3)] for name in ("allow", "deny"))
    for id_ in allows + denies:
        empty.create(ALLOW_WEB if id_ in allows else DENY_LAB, id_=id_)
    empty.cli("protect", *allows, *denies)
    empty.restart(RULEKEEPER_ESTATE_BREAKER="2")
    for id_ in allows + denies:
        empty.wipe(id_=id_)
        empty.run(1)

    empty.run(6 * MINUTE)
    assert [sum(bool(empty.names(id_)) for id_ in ids) for ids in (allows, denies)] == [2, 2]
    empty.run(6 * MINUTE)
    assert all(empty.names(id_) for id_ in allows + denies)
