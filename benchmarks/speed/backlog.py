"""Event Grid catches up: twenty events for each wiped NSG, and ARM throttles."""

import random
import time
from collections import Counter

from benchmarks.speed.bench import Row, TimedCalls, at_most, protected, real_time, restored
from remediation.planning.log_readings import LOG_READINGS
from remediation.sandbox.example import RULES
from tests.crowd.workers import Workers
from tests.histories.in_memory import MemoryWorld
from tests.world import ALL, HOUR

NSGS, EVENTS, GROUPS = 500, 10_000, 25


def rows(azurite):
    """A backlog of 10,000 events for 500 wiped NSGs: no estate breaker, ARM's throttling on."""
    yield from _with_four_workers(azurite)
    yield from _with_no_time_to_lose()


def _with_four_workers(azurite):
    with real_time(azurite, estate_breaker=0) as world:
        ids, events = _wiped(world)
        world.arm.calls = calls = TimedCalls()
        world.arm.operation_seconds = 1
        with Workers.running(world.app_environ, 4, threads=4) as workers:
            world.arm.on_event = workers.deliver
            began = time.time()
            for event in events:
                workers.deliver(event)
            while (workers.unfinished or restored(world) < NSGS) and time.time() < began + HOUR:
                time.sleep(5)
                world.arm.tick()
            took = time.time() - began
            time.sleep(10)  # for the events of the last restores
        assert workers.failures == []
        yield Row("Four processes of four threads, and Azurite", f"{took:.0f} s")
        timed = list(zip(calls, calls.times, strict=True))
        first_reading = LOG_READINGS[0].total_seconds()
        ends = {call.path: at + first_reading for call, at in timed if call.method == "PUT"}
        before = [call for call, at in timed if at < ends.get(call.path, 0)]
        yield from _counts(world, ids, before)


def _with_no_time_to_lose():
    """On the virtual clock only waiting takes time, so the calls all come at once."""
    world = MemoryWorld(estate_breaker=0)
    ids, events = _wiped(world)
    for event in events:
        world.host.deliver(event)
    world.run(LOG_READINGS[0].total_seconds() - 1)
    yield Row("Work and operations that take no time; storage in memory", "")
    yield from _counts(world, ids, world.arm.calls)
    world.arm.calls.clear()
    world.run(HOUR)
    assert world.host.failures == []
    afterwards = len(world.arm.calls) / NSGS
    yield Row("  Calls for each in the 25 minutes that follow", f"{afterwards:.1f}")


def _wiped(world):
    ids = protected(world, lambda _: RULES, NSGS, GROUPS)
    world.arm.events.clear()
    with world.events_lost():
        for id_ in ids * (EVENTS // NSGS):
            world.wipe(id_=id_)
    events = random.Random(0).sample(world.arm.events, EVENTS)
    world.clock.sleep(10)
    world.arm.calls.clear()
    world.arm.throttles = True
    return ids, events


def _counts(world, ids, calls):
    each = Counter(call.path for call in calls if "/operations/" not in call.path)
    puts = Counter(call.path for call in world.puts)
    failed = sum(world.names(id_) != ALL for id_ in ids)
    yield at_most("  NSGs that were not restored", failed, 0, "d")
    yield at_most("  The most PUTs for one NSG", max(puts.values()), 1, "d")
    yield at_most("  The most ARM calls for one, polls aside", max(each.values()), 6, "d")
    yield Row("  The mean", f"{each.total() / NSGS:.1f}")
    pages = sum("/eventtypes/" in call.path for call in world.arm.calls)
    yield Row("  Pages of the Activity Log, for readings that fell due", f"{pages:,}")
    yield Row("  Calls that ARM throttled", f"{sum(c.status == 429 for c in world.arm.calls):,}")
