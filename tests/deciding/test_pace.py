"""Breakers and settling never leave a resource wiped most of the time."""

import pytest

from remediation.sandbox.example import NSG, RULES
from tests.world import ALL, HOUR, MINUTE, PIPELINE, sibling


@pytest.mark.parametrize("seconds", [60, 180])
def test_a_writer_on_a_timer_is_undone_every_time_as_an_open_finding(world, seconds):
    for _ in range(12):
        world.wipe()
        world.run(15)
        assert world.names() == ALL
        world.run(seconds - 15)

    status = world.standing()
    assert (status.status, status.result["outcome"]) == (1, "reported")
    assert "the 12th time" in status.result["cause"]
    world.run(3 * HOUR)
    world.sweep()
    assert world.standing().status == 0


@pytest.mark.parametrize(("number", "rounds"), [(120, 2), (200, 1)])
def test_an_estate_that_is_wiped_at_once_is_back_within_five_minutes(empty, number, rounds):
    ids = [sibling(f"nsg-{n}") for n in range(number)]
    for id_ in ids:
        empty.create(*RULES, id_=id_)
    empty.cli("protect", *ids)
    empty.arm.throttles = True
    for _ in range(rounds):
        for id_ in ids:
            empty.wipe(id_=id_)
        empty.run(3 * MINUTE)
        assert all(empty.names(id_) == ALL for id_ in ids)
        empty.run(2 * MINUTE)


def test_a_tagger_that_never_rests_delays_a_restore_by_a_minute_at_most(world):
    world.wipe()
    for number in range(9):
        world.run(8)
        world.arm.patch(NSG, {"tags": {"n": str(number)}}, by=PIPELINE)
    assert world.names() == ALL
    world.run(HOUR)
    assert (world.names(), len(world.puts)) == (ALL, 1)
