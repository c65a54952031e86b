"""A worker process on Azurite gets SIGKILL after one of its calls, and another finishes the work.

By default only a few turning points are tried. RULEKEEPER_TEST_EVERY_STEP=1 tries each call of a
clean run that changes something, so a new call is covered by itself.
"""

from pprint import pformat

import pytest

from tests.faults.killed_work import WORK, broken_promises
from tests.faults.processes import WithAProcess, Worker, never
from tests.faults.test_every_step import EVERY_STEP
from tests.world import MINUTE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.kill()


def play(azurite, worker, work, kill_after=never):
    """The worker's calls, and what is wrong at the end."""
    with WithAProcess.open(azurite, worker) as world:
        work.prepare(world)
        world.calls.clear()
        world.teams.cards.clear()
        world.arm.calls.clear()
        world.kill_after, since = kill_after, world.clock.now()
        work.happen(world)
        calls = list(world.calls)
        assert world.kills == (kill_after is not never), "the work ended before that call"
        world.run(5 * MINUTE)
        world.sweep()
        world.run(6 * MINUTE)
        return calls, broken_promises(world, work, since)


@pytest.mark.parametrize(
    ("work", "word"), [(it, word) for it in WORK for word in it.turning_points], ids=str
)
def test_a_kill_at_a_turning_point_loses_nothing(azurite, worker, work, word):
    assert play(azurite, worker, work, lambda calls: word in calls[-1])[1] == {}


@pytest.mark.skipif(not EVERY_STEP, reason="it takes minutes, so it is left to `make faults`")
@pytest.mark.parametrize("work", WORK, ids=str)
def test_a_kill_after_any_call_loses_nothing(azurite, worker, work):
    calls, broken = play(azurite, worker, work)
    assert broken == {}
    for number, call in enumerate(calls, 1):
        if wrong := play(azurite, worker, work, lambda made, n=number: len(made) == n)[1]:
            broken[f"killed after call {number}, {call}"] = wrong
        print(f"{work}: call {number} of {len(calls)}, {call}: {wrong or 'ok'}")
    assert not broken, pformat(broken)
