"""The Activity Log is read until it has caught up with a change, and once more at the end."""

import pytest

from remediation.sandbox.arm import Fault
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE


def minutes_of_readings(world, story):
    began, minutes = world.clock.now(), []

    def note():
        minutes.append(int((world.clock.now() - began).total_seconds() / MINUTE))

    world.arm.inject(Fault.before(note), times=None, method="GET", path="eventtypes")
    story()
    world.run(HOUR)
    return sorted(set(minutes))


@pytest.mark.parametrize(
    ("lag", "minutes"), [(3, [4, 24]), (10, [4, 9, 14, 24]), (20, [4, 9, 14, 19, 24])]
)
def test_it_is_read_until_it_shows_the_restore(world, lag, minutes):
    world.arm.log_delay_seconds = lag * MINUTE
    assert minutes_of_readings(world, world.wipe) == minutes


def test_a_change_that_no_write_follows_takes_one_more_reading(world):
    world.arm.log_delay_seconds = 3 * MINUTE
    world.host.delivery = lambda event: [2]
    assert minutes_of_readings(world, lambda: world.put_rule(ALLOW_METRICS)) == [4, 9, 24]


def bury_a_delete(world):
    with world.events_lost():
        world.delete_rule("allow-ops")
    world.wipe()


@pytest.mark.parametrize("lag", [3, 8, 13, 20])
def test_a_write_that_nobody_saw_is_found_by_the_first_reading_that_can_show_it(world, lag):
    world.arm.log_delay_seconds = lag * MINUTE
    bury_a_delete(world)
    world.run(MINUTE)
    assert world.names() == ALL
    world.run((lag + 3.5) * MINUTE if lag == 20 else (lag + 0.5) * MINUTE)
    assert world.names() == ALL - {"allow-ops"}


def hide_from_the_log(world, monkeypatch, is_hidden, minutes):
    """Its entries need not come in order."""
    log, began = world.services.arm.activity_log, world.clock.now()
    entries = log.entries

    def some(*query):
        is_early = (world.clock.now() - began).total_seconds() < minutes * MINUTE
        return (each for each in entries(*query) if not (is_early and is_hidden(each)))

    monkeypatch.setattr(log, "entries", some)


def is_the_deletes(entry):
    return entry.operation_name.value.lower().endswith("delete")


def test_one_that_comes_after_the_entries_of_later_writes_is_found_by_the_last(world, monkeypatch):
    hide_from_the_log(world, monkeypatch, is_the_deletes, minutes=20)
    bury_a_delete(world)
    world.run(25 * MINUTE)
    assert world.names() == ALL - {"allow-ops"}


def test_a_start_without_its_end_keeps_the_readings_going(world, monkeypatch):
    def is_its_end(entry):
        return is_the_deletes(entry) and entry.status.value == "Succeeded"

    hide_from_the_log(world, monkeypatch, is_its_end, minutes=8)
    bury_a_delete(world)
    world.run(10 * MINUTE)
    assert world.names() == ALL - {"allow-ops"}


def test_so_does_a_write_that_was_heard_and_is_not_there(world, monkeypatch):
    hide_from_the_log(world, monkeypatch, is_the_deletes, minutes=8)

    def story():
        world.delete_rule("allow-ops")
        world.wipe()

    assert minutes_of_readings(world, story) == [4, 9, 24]


def test_and_so_does_a_loss_that_no_write_explains(world, monkeypatch):
    def is_after_the_first(entry):
        return "securityrules" not in entry.operation_name.value.lower()

    hide_from_the_log(world, monkeypatch, is_after_the_first, minutes=12)
    with world.events_lost():
        world.put_rule(ALLOW_METRICS)
        world.wipe()
    world.sweep()
    world.run(11 * MINUTE)
    assert world.names() == {"deny-lab", "deny-rest"}
    world.run(4 * MINUTE)
    assert world.names() == ALL
