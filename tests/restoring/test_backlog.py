"""Many wipes and many events at once cost few calls. `make bench` has the same at full size."""

from collections import Counter

import pytest

from remediation.sandbox.example import NSG, OPERATOR, RESPONDER, RULES, SUBSCRIPTION
from tests.histories.in_memory import MemoryWorld
from tests.world import ALL, HOUR, MINUTE, sibling


def estate(number):
    """In memory, since only waiting takes time there, and so the calls all come at once."""
    world = MemoryWorld(estate_breaker=0)
    ids = [sibling(f"nsg-{n}") for n in range(number)]
    for id_ in ids:
        world.create(*RULES, id_=id_)
    world.cli("protect", "--subscription", SUBSCRIPTION)
    world.rest()
    return world, ids


def looks(world):
    return [call for call in world.arm.calls if (call.method, call.path) == ("GET", NSG)]


def log_readings(world):
    return [call for call in world.arm.calls if "eventtypes" in call.path.lower()]


def test_the_bot_slows_down_before_arm_has_to_throttle():
    world, ids = estate(120)
    world.arm.throttles = True
    for id_ in ids:
        world.wipe(id_=id_)
    world.run(3 * MINUTE)
    assert all(world.names(id_) == ALL for id_ in ids)
    assert Counter(call.status for call in world.arm.calls).keys() == {200}
    assert len(world.puts) == len(ids)


def test_a_group_shares_each_reading_of_the_log_and_each_finds_its_own_write_in_it():
    world, ids = estate(12)
    with world.events_lost():
        world.arm.delete(f"{ids[7]}/securityRules/allow-ops", by=RESPONDER)
    for id_ in ids:
        world.wipe(id_=id_)
    world.arm.page_size = 1000
    world.run(HOUR)
    assert [id_ for id_ in ids if world.names(id_) != ALL] == [ids[7]]
    assert world.open_changes(ids[7]) == {"allow-ops": "hold"}
    assert len(log_readings(world)) <= 10


@pytest.mark.parametrize(
    ("delay", "more"), [(7, 0), (MINUTE, 1)], ids=["while it settles", "after the restore"]
)
def test_a_late_repeat_of_an_event_takes_a_look_only_if_none_is_due(world, delay, more):
    """After the restore it might be another write, and one that overturns it."""

    def looks_for_a_wipe(*delays):
        world.rest()
        with world.events_arriving_after(*delays):
            world.wipe()
        world.run(3 * MINUTE)
        assert world.names() == ALL
        return len(looks(world))

    assert looks_for_a_wipe(6, 6 + delay) == looks_for_a_wipe(6) + more


def test_a_late_event_still_explains_a_loss_at_once(world):
    with world.events_arriving_after(2 * MINUTE):
        world.rewrite_without("deny-lab", by=OPERATOR)
    world.run(MINUTE)
    world.sweep()
    assert world.open_changes(NSG) == {"deny-lab": "wait"}
    world.run(40)
    assert world.names() == ALL
