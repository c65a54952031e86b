"""A wipe can bury a write that nobody saw. The bodies in the Activity Log bring it to light."""

import pytest

from remediation.sandbox.example import ALLOW_OPS, NSG, RESPONDER, RULES
from tests.world import ALL, BUT_OPS, DENY_INCIDENT, HOUR, MINUTE, PIPELINE, PLAYBOOK, edited

CLOSURES = {
    "narrows": lambda world: world.put_rule(edited(ALLOW_OPS, sourceAddressPrefix="10.40.0.7")),
    "flips": lambda world: world.put_rule(edited(ALLOW_OPS, access="Deny")),
    "adds a Deny": lambda world: world.put_rule(DENY_INCIDENT),
    "rewrites": lambda world: world.rewrite(*BUT_OPS, by=RESPONDER),
}
EVENTS = {"prompt": (2,), "doubled": (2, 5), "late": (40,), "lost": ()}


def close_and_wipe(world, close, delays, seconds, bodies="whole"):
    """Returns the rules as the person left them."""
    world.arm.log_bodies = bodies
    with world.events_arriving_after(*delays):
        close(world)
    world.arm.log_bodies = "whole"
    left = world.rules()
    world.run(seconds)
    world.wipe()
    return left


@pytest.mark.parametrize("seconds", [1, 15])
@pytest.mark.parametrize("delays", EVENTS.values(), ids=EVENTS)
@pytest.mark.parametrize("close", CLOSURES.values(), ids=CLOSURES)
def test_all_ends_as_the_person_left_it(world, close, delays, seconds):
    left = close_and_wipe(world, close, delays, seconds)
    world.run(30 * MINUTE)

    assert world.rules() == left
    assert {change["by"] for change in world.standing().result["changes"]} == {RESPONDER.upn}


@pytest.mark.parametrize("bodies", ["missing", "cut short"])
@pytest.mark.parametrize("delays", [(2,), ()], ids=["prompt", "lost"])
@pytest.mark.parametrize("close", CLOSURES.values(), ids=CLOSURES)
def test_with_no_usable_body_the_wait_becomes_a_hold(world, close, delays, bodies):
    close_and_wipe(world, close, delays, 1, bodies)
    world.run(10 * MINUTE)
    assert "deny-lab" in world.names()
    assert world.standing().codes["allow-ops"] == "awaits_body"

    world.run(20 * MINUTE)
    assert "allow-ops" not in world.names()
    found = world.standing().change("allow-ops")
    assert (found["action"], found["reason_code"], found["by"]) == (
        "hold",
        "no_body",
        RESPONDER.upn,
    )
    assert world.cards[-1].startswith("Urgent")

    world.order("restore", "--apply")
    assert (world.names(), world.standing().status) == (ALL, 0)


@pytest.mark.parametrize(
    ("by", "delays", "log_delay"),
    [
        (PLAYBOOK, (40,), 180),
        (PLAYBOOK, (), 1200),
        (RESPONDER, (30 * MINUTE,), 1e9),
        (RESPONDER, (20 * HOUR,), 1e9),
    ],
)
def test_a_delete_that_comes_to_light_after_the_restore_is_taken_back(world, by, delays, log_delay):
    world.arm.log_delay_seconds = log_delay
    with world.events_arriving_after(*delays):
        world.delete_rule("allow-ops", by=by)
    world.wipe()
    world.run(30)
    assert world.names() == ALL

    world.run(21 * HOUR)
    assert world.names() == ALL - {"allow-ops"}
    assert world.standing().codes == {"allow-ops": "deleted_by_name"}
    assert any(card.startswith("Urgent · A restore was taken back") for card in world.cards)


def test_a_deny_that_a_deployment_overwrote_unseen_returns(world):
    with world.events_lost():
        world.put_rule(DENY_INCIDENT)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(30 * MINUTE)
    assert world.names() == ALL | {"deny-incident"}


def test_with_no_body_that_is_a_finding_until_a_person_answers(world):
    world.arm.log_bodies = "missing"
    world.put_rule(DENY_INCIDENT)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(HOUR)
    (found,) = world.standing().result["changes"]
    assert (found["reason_code"], found["by"]) == ("overwritten_unseen", RESPONDER.upn)

    world.order("accept")
    assert world.standing().status == 0


def test_a_patch_of_tags_buries_nothing_and_carries_nothing(world):
    world.arm.patch(NSG, {"tags": {"a": "b"}}, by=PIPELINE)
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL

    world.rewrite(*BUT_OPS, by=PIPELINE)
    world.run(HOUR)
    assert world.standing().codes == {"allow-ops": "dropped_and_kept_others"}


def test_an_operators_own_earlier_wipe_needs_no_body(world):
    world.wipe()
    world.run(HOUR)
    world.arm.log_bodies = "missing"
    world.wipe()
    world.wipe()
    world.run(15)
    assert world.names() == ALL
    world.run(HOUR)
    assert (world.names(), len(world.puts)) == (ALL, 2)
