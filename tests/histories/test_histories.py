"""Any mix of people, automation, orders and pauses, with events late, lost and repeated."""

import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from remediation.sandbox.example import OPERATOR, RESPONDER
from tests.histories.history import BASELINE, History
from tests.histories.in_memory import MemoryWorld
from tests.world import DAY, HOUR, MINUTE, World


def action(name, *arguments):
    return st.tuples(st.just(name), *arguments)


NAMES = st.sampled_from(sorted(BASELINE))
ACTIONS = st.one_of(
    action("remove", NAMES, st.just("rewrite")),
    action("remove", NAMES, st.just("delete")),
    action("wipe", st.sampled_from([OPERATOR, OPERATOR, RESPONDER])),
    action("deploy_only", st.sets(NAMES)),
    action("retag", st.sampled_from([OPERATOR, OPERATOR, RESPONDER])),
    action("narrow", NAMES),
    st.sampled_from([("add_allow",), ("add_deny",)]),
    action("order", st.sampled_from(["restore", "accept", "pause", "resume"])),
)
# Lost, prompt, late, and twice. Late ones are overtaken.
DELIVERIES = st.sampled_from([(), (0,), (0,), (3,), (40,), (6 * MINUTE,), (0, 90)])
GAPS = st.sampled_from([15, 0, 2, 15, 2 * MINUTE, 11 * MINUTE])


def machine(open_world):
    class Histories(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.stack = ExitStack()
            self.world = self.stack.enter_context(open_world())
            self.history = History(self.world)

        # One rule, since Hypothesis would switch some of many off, and it is the mix that matters.
        @rule(what=ACTIONS, delivery=DELIVERIES, gap=GAPS, lag=st.sampled_from([0, 0, 5, 45]))
        def step(self, what, delivery, gap, lag):
            self.world.arm.event_lag_seconds = lag
            self.world.host.delivery = lambda event: delivery
            getattr(self.history, what[0])(*what[1:])
            self.world.run(gap)

        @invariant()
        def no_write_of_anyones_is_lost(self):
            assert self.history.lost_writes == []
            assert self.world.host.failures == []

        def teardown(self):
            with self.stack:
                self.world.run(1.6 * HOUR)  # a breaker's hour, and then a restore's 25 minutes
                self.no_write_of_anyones_is_lost()
                self.no_removal_that_a_look_saw_is_undone()
                self.the_bot_falls_quiet()

        def no_removal_that_a_look_saw_is_undone(self):
            for name, decision in self.history.undone().items():
                if decision.seen and decision.how in ("delete", "rewrite"):
                    # The bot takes no Deny out on a mere rewrite. It must have asked a person.
                    assert (decision.how, decision.is_allow) == ("rewrite", False), name
                    assert any("responder@example.com meant" in card for card in self.world.cards)

        def the_bot_falls_quiet(self):
            world = self.world
            world.arm.calls.clear()
            world.clock.sleep(2 * DAY)  # for any incident to close
            world.run(6 * MINUTE)
            assert world.puts == []

            cards = len(world.cards)
            world.arm.calls.clear()
            world.run(15 * MINUTE)
            listings = {call.path.endswith("/networkSecurityGroups") for call in world.arm.calls}
            assert (listings, len(world.cards)) == ({True}, cards)

    return Histories


def run(open_world, examples, shrink=()):
    seeded = settings(
        max_examples=examples,
        stateful_step_count=12,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate, *shrink],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine(open_world), settings=seeded)


@pytest.mark.slow
def test_a_few_histories_through_azurite(azurite):
    run(lambda: World.open(azurite), 4)


def test_many_histories_in_memory():
    run(MemoryWorld.open, int(os.environ.get("RULEKEEPER_TEST_HISTORIES", 40)), [Phase.shrink])
