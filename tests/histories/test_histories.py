"""Any mix of people, automation, orders and pauses, with events late, lost, repeated or reordered."""

from contextlib import ExitStack

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from remediation.sandbox.example import OPERATOR, RESPONDER
from tests.histories.history import BASELINE, History
from tests.world import HOUR, MINUTE, World

NAMES = st.sampled_from(sorted(BASELINE))
# Lost, prompt, late, and twice. Late ones overtake each other.
DELIVERIES = st.sampled_from([(), (0,), (0,), (3,), (40,), (6 * MINUTE,), (0, 90)])
GAPS = st.sampled_from([0, 2, 15, 15, 2 * MINUTE, 11 * MINUTE])


def machine(open_world):
    class Histories(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.stack = ExitStack()
            self.world = self.stack.enter_context(open_world())
            self.history = History(self.world)

        def act(self, delivery, gap, action, *arguments):
            with self.world.events_arriving_after(*delivery):
                action(*arguments)
            self.world.run(gap)

        @rule(delivery=DELIVERIES, gap=GAPS, by=st.sampled_from([OPERATOR, OPERATOR, RESPONDER]))
        def wipe(self, delivery, gap, by):
            self.act(delivery, gap, self.history.wipe, by)

        @rule(delivery=DELIVERIES, gap=GAPS, names=st.sets(NAMES))
        def deploy_some(self, delivery, gap, names):
            self.act(delivery, gap, self.history.deploy_only, names)

        @rule(delivery=DELIVERIES, gap=GAPS, by=st.sampled_from([OPERATOR, RESPONDER]))
        def retag(self, delivery, gap, by):
            self.act(delivery, gap, self.history.retag, by)

        @rule(delivery=DELIVERIES, gap=GAPS, name=NAMES, how=st.sampled_from(["delete", "rewrite"]))
        def remove(self, delivery, gap, name, how):
            self.act(delivery, gap, self.history.remove, name, how)

        @rule(delivery=DELIVERIES, gap=GAPS, name=NAMES)
        def narrow(self, delivery, gap, name):
            self.act(delivery, gap, self.history.narrow, name)

        @rule(delivery=DELIVERIES, gap=GAPS, what=st.sampled_from(["add_allow", "add_deny"]))
        def add(self, delivery, gap, what):
            self.act(delivery, gap, getattr(self.history, what))

        @rule(gap=GAPS, command=st.sampled_from(["restore", "accept", "pause", "resume"]))
        def order(self, gap, command):
            self.act((0,), gap, self.history.order, command)

        @invariant()
        def no_write_of_anyones_is_lost(self):
            assert self.history.lost_writes == []
            assert self.world.host.failures == []

        def teardown(self):
            with self.stack:
                self.world.run(1.6 * HOUR)  # a breaker's hour, and then a restore's 25 minutes
                self.no_write_of_anyones_is_lost()
                self.no_removal_that_a_look_saw_is_undone()
                self.the_bot_has_fallen_quiet()

        def no_removal_that_a_look_saw_is_undone(self):
            for name, decision in self.history.undone().items():
                if not decision.seen or decision.how not in ("delete", "rewrite"):
                    continue
                # The bot takes no Deny out on a mere rewrite. It must then have asked a person.
                assert (decision.how, decision.is_allow) == ("rewrite", False), name
                assert any("responder@example.com meant" in card for card in self.world.cards)

        def the_bot_has_fallen_quiet(self):
            cards = len(self.world.cards)
            self.world.arm.calls.clear()
            self.world.run(15 * MINUTE)
            assert {call.path.rpartition("/")[2] for call in self.world.arm.calls} == {
                "networkSecurityGroups"  # the sweep's list
            }
            assert len(self.world.cards) == cards

    return Histories


def seeded(examples, steps):
    return settings(
        max_examples=examples,
        stateful_step_count=steps,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking through Azurite would take hours
        suppress_health_check=list(HealthCheck),
    )


def test_histories(azurite):
    run_state_machine_as_test(machine(lambda: World.open(azurite)), settings=seeded(8, 10))
