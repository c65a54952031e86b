"""A pipeline wipes a whole subscription as fast as ARM lets it."""

import json
from bisect import bisect_left
from collections import Counter
from datetime import timedelta
from functools import partial

from benchmarks.speed.bench import Row, at_most, protected
from remediation.sandbox.arm.server import API_VERSION
from remediation.sandbox.example import RULES, nsg
from remediation.sandbox.loopback import Request
from tests.histories.in_memory import MemoryWorld
from tests.world import ALL, MINUTE, PIPELINE

NSGS, GROUPS = 1000, 100
WIPES_A_SECOND = 10  # the rate at which ARM's bucket of writes fills
_PIPELINES = f"Bearer {PIPELINE.app_id}"


class _ClockedCalls(list):
    """In place of the sandbox's list of calls: Rulekeeper's, each with its time."""

    def __init__(self, clock):
        self._clock = clock

    def append(self, call):
        if call.headers.get("authorization") != _PIPELINES:
            super().append((self._clock.now(), call))


def rows(azurite):
    """1,000 wipes in 100 groups of one subscription: default settings, on the virtual clock."""
    world = MemoryWorld()
    ids = protected(world, lambda _: RULES, NSGS, GROUPS)
    world.rest()
    world.arm.calls = calls = _ClockedCalls(world.clock)
    world.arm.throttles, world.arm.log_limits.queries_per_minute = True, 100
    began = world.clock.now()
    world.host.start_timers()
    for number, id_ in enumerate(ids):
        world.agenda.after(number / WIPES_A_SECOND, partial(_wipe, world, id_))
    world.run(11 * MINUTE)
    assert world.host.failures == []
    assert all(world.names(id_) == ALL for id_ in ids)

    puts = [(at, call) for at, call in calls if call.method == "PUT" and call.status < 300]
    assert Counter(call.path for _, call in puts) == Counter(ids)
    writes = [at for at, _ in puts]
    queries = [at for at, call in calls if "/eventtypes/" in call.path]
    minutes = (max(writes) - began) / timedelta(minutes=1)
    yield at_most("From the first wipe to the last restore", minutes, 10, ".1f", " min")
    yield at_most("The most restores in 5 minutes", _most_within(writes, 5 * MINUTE), 1000, "d")
    yield at_most(
        "The most queries of the Activity Log in 30 s", _most_within(queries, 30), 50, "d"
    )
    refused = Counter(call.method for _, call in calls if call.status == 429)
    yield at_most("Reads that ARM throttled", refused["GET"], 0, "d")
    yield Row("Writes that it throttled, since the wipes use its allowance", f"{refused['PUT']:,}")
    yield Row("ARM calls for each NSG, the sweeps' among them", f"{len(calls) / NSGS:.1f}")
    yield Row("Cards", f"{len(world.cards)}")


def _wipe(world, id_):
    """Through ARM's throttling, so that it counts toward what Microsoft.Network allows."""
    headers, body = {"authorization": _PIPELINES}, json.dumps(nsg()).encode()
    answer = world.arm.handle(Request.to("PUT", f"{id_}?api-version={API_VERSION}", headers, body))
    if answer.status == 429:
        world.agenda.after(int(answer.headers["retry-after"]), partial(_wipe, world, id_))
    else:
        assert answer.status == 200


def _most_within(times, seconds):
    span = timedelta(seconds=seconds)
    return max(bisect_left(times, at + span) - place for place, at in enumerate(times))
