"""A restore is taken back when it turns out to have undone a decision."""

import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import (
    ALLOW_OPS,
    ALLOW_WEB,
    DENY_REST,
    NSG,
    RESPONDER,
    RULES,
)
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    PIPELINE,
    SSH,
    as_written,
    edited,
)


def mistaken_restore(world, decide, *delays):
    """A person decides, their event is late or lost, and an operator's wipe gets the blame."""
    world.arm.log_delay_seconds = 20 * MINUTE
    with world.events_arriving_after(*delays):
        decide()
    world.rewrite(tags={"cost": "42"})
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize("delays", [(5 * MINUTE,), ()], ids=["late event", "Activity Log"])
@pytest.mark.parametrize("how", ["child delete", "rewrite"])
def test_an_allow_is_taken_out_again_and_then_held(world, how, delays):
    if how == "rewrite":
        mistaken_restore(world, lambda: world.rewrite(*BUT_OPS, by=RESPONDER), *delays)
    else:
        mistaken_restore(world, lambda: world.delete_rule("allow-ops"), *delays)
    world.run(25 * MINUTE)

    assert world.names() == ALL - {"allow-ops"}
    assert world.arm.get(NSG)["tags"] == {"cost": "42"}
    assert any(card.startswith("Urgent · A restore was taken back") for card in world.cards)
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}


def test_it_stays_out_if_it_was_wiped_and_restored_again_in_between(world):
    mistaken_restore(world, lambda: world.delete_rule("allow-ops"))
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}


def test_a_deny_is_taken_out_for_its_own_delete(world):
    mistaken_restore(world, lambda: world.delete_rule("deny-lab"))
    world.run(HOUR)
    assert world.names() == ALL - {"deny-lab"}


@pytest.mark.parametrize(("bodies", "stays"), [("whole", False), ("missing", True)])
def test_a_deny_is_taken_out_for_a_rewrite_only_if_its_body_proves_that(world, bodies, stays):
    world.arm.log_bodies = bodies
    mistaken_restore(world, lambda: world.rewrite(ALLOW_WEB, ALLOW_OPS, DENY_REST, by=RESPONDER))
    world.run(HOUR)

    assert ("deny-lab" in world.names()) is stays
    assert {change["by"] for change in world.standing().result["changes"]} == {RESPONDER.upn}


EDITS = pytest.mark.parametrize(
    "edit",
    [edited(ALLOW_OPS, sourceAddressPrefix="10.40.0.7"), DENY_INCIDENT],
    ids=["narrower Allow", "new Deny"],
)


@EDITS
def test_a_buried_edit_comes_back_though_its_event_trails_a_later_write(world, edit):
    world.arm.event_lag_seconds = MINUTE
    world.put_rule(edit)
    world.arm.event_lag_seconds = 0
    world.wipe()
    world.run(30)
    world.retag()
    world.run(HOUR)

    assert world.rules() == as_written(*RULES, edit)
    assert world.standing().change(edit["name"])["by"] == RESPONDER.upn


@EDITS
def test_an_edit_that_followed_the_restore_casts_no_doubt_on_it(world, edit):
    world.wipe()
    world.run(30)
    world.put_rule(edit)
    world.run(HOUR)
    assert world.rules()[edit["name"]] == edit["properties"]
    assert len(world.puts) == 1


def test_a_persons_wipe_of_everything_overturns_nothing(world):
    with world.events_lost():
        world.wipe(by=RESPONDER)
    world.sweep()
    world.run(HOUR)
    assert (world.names(), len(world.puts)) == (ALL, 1)


@pytest.mark.parametrize("who", ["an order", "a pipeline"])
def test_a_rule_that_somebody_has_since_asked_for_is_not_taken_out(world, who):
    mistaken_restore(world, lambda: world.delete_rule("allow-ops"))
    if who == "an order":
        world.cli("restore", NSG, "--item", "allow-ops", "--apply")
    else:
        world.put_rule(ALLOW_OPS, by=PIPELINE)
    world.run(HOUR)
    assert world.names() == ALL


def test_a_persons_later_write_overturns_nothing(world):
    world.wipe()
    world.run(MINUTE)
    world.rewrite(*RULES, by=RESPONDER, tags={"looked": "fine"})
    world.run(HOUR)
    assert (world.names(), len(world.cards)) == (ALL, 1)


def test_a_delete_soon_after_a_restore_is_an_ordinary_hold(world):
    world.wipe()
    world.run(MINUTE)
    world.delete_rule("allow-ops")
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}
    assert "came to light" not in world.cards[-1]


def test_a_persons_write_after_the_loss_was_seen_takes_nothing_back(world):
    world.wipe()
    world.run(5)
    world.retag(by=RESPONDER)
    world.run(HOUR)
    assert (world.names(), len(world.puts)) == (ALL, 1)


def test_one_throttled_log_reading_does_not_end_the_watch(world):
    world.arm.log_delay_seconds = 20 * MINUTE
    with world.events_lost():
        world.delete_rule("allow-ops")
    world.wipe()
    world.run(22 * MINUTE)
    assert world.names() == ALL
    world.arm.inject(Fault.refuse(429, "TooManyRequests"), method="GET", path="eventtypes")
    world.host.start_timers()
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}


def test_a_renamed_rule_that_was_taken_back_stays_out(world):
    world.rewrite(*BUT_OPS, SSH, by=RESPONDER)
    world.run(HOUR)
    with world.events_arriving_after(5 * MINUTE):
        world.delete_rule("allow-ssh")
    world.wipe()
    world.run(6 * MINUTE)
    assert "allow-ssh" not in world.names()
    assert len(world.puts) == 2
    world.wipe()
    world.run(HOUR)
    assert "allow-ssh" not in world.names()


@pytest.mark.parametrize("when", ["settling", "pause"])
def test_a_late_event_is_acted_on_once_the_resource_may_be_written(world, when):
    mistaken_restore(world, lambda: world.delete_rule("allow-ops"), 5 * MINUTE)
    world.run(4 * MINUTE - 3)
    if when == "pause":
        world.cli("pause", NSG, "--for", "5m", "--reason", "x")
    else:
        world.put_rule(ALLOW_METRICS)
    world.run(5)
    assert "allow-ops" in world.names()
    world.run(HOUR)
    assert "allow-ops" not in world.names()


def test_an_order_for_everything_does_not_answer_what_has_yet_to_come_to_light(world):
    mistaken_restore(world, lambda: world.delete_rule("allow-ops"))
    world.order("restore", "--apply")
    world.order("accept")
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}


def test_a_newer_baseline_turns_no_right_restore_into_a_mistake(world):
    world.wipe(by=RESPONDER)
    world.run(MINUTE)
    world.delete_rule("deny-lab")
    world.delete_rule("deny-rest")
    world.run(MINUTE)
    world.order("accept")
    world.run(HOUR)
    assert (world.names(), len(world.puts)) == ({"allow-web", "allow-ops"}, 1)


def test_a_restore_by_a_failed_put_is_watched_too(world):
    world.arm.inject(Fault.fail_operation("InternalServerError", applied=True))
    world.arm.log_delay_seconds = 20 * MINUTE
    with world.events_arriving_after(5 * MINUTE):
        world.delete_rule("allow-ops")
    world.wipe()
    world.run(MINUTE, until=lambda: world.puts)
    world.run(2)
    world.retag()
    world.run(HOUR)
    assert "allow-ops" not in world.names()
