"""Worker processes meet wipes among other writers, with events repeated, reordered and dropped.

Every setting has its default. A policy trusts the pipelines, and responders close access.
"""

import random
import time
from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import RULES, SUBSCRIPTION
from remediation.sandbox.teams import lines_of
from tests.crowd.skipping import SkippingWorkers
from tests.crowd.verdict import Verdict
from tests.crowd.writers import PIPELINES, Account, Writers
from tests.world import MINUTE, sibling

GROUPS = 25
DROPPED, REPEATED, LONGEST_DELAY = 0.1, 0.2, 3
BETWEEN_WRITES = 60  # seconds, on average, between two writes of one NSG, if the workers keep up
LOG_DELAY = 2 * MINUTE
# Rulekeeper searches the Activity Log for 25 minutes, and an incident's follow-up can wait for 10.
AFTERMATH = 40 * MINUTE


@dataclass(frozen=True)
class Script:
    wipes: int
    nsgs: int
    seconds: float
    """The run ends then at the latest, and that is a fault."""
    seed: int = 0
    workers: int = 4
    raced: float = 0.2
    """The share of the bot's PUTs that another write is slipped in front of."""
    aftermath: float = AFTERMATH


@dataclass
class Report:
    counts: Counter
    reasons: Counter
    """Of the findings that are open at the end."""
    faults: list


def run(world, script):
    """`world` is on a `SkippingClock`."""
    crowd = Crowd(world, script)
    with SkippingWorkers.of(world, script.workers) as workers:
        crowd.meet(workers)
    report = crowd.judged()
    report.faults += workers.failures
    return report


class Crowd:
    def __init__(self, world, script):
        self._world, self._script, self._dice = world, script, random.Random(script.seed)
        self._deadline = time.monotonic() + script.seconds
        self._writers, self._cards = Writers(world, self._dice), []
        self._counts, self._faults = self._writers.counts, self._writers.faults
        self._accounts = [
            Account(
                sibling(f"nsg-{n:04}").replace("rg-net", f"rg-{n % GROUPS}"),
                PIPELINES[n % GROUPS % len(PIPELINES)],
            )
            for n in range(script.nsgs)
        ]
        trusted = {each.id.partition("/providers")[0]: each.pipeline for each in self._accounts}
        world.store_policy(
            *({"scope": group, "trusted_writers": [it.app_id]} for group, it in trusted.items())
        )
        for account in self._accounts:
            world.create(*RULES, id_=account.id)
            race = Fault.before(partial(self._writers.race, account, script.raced))
            world.arm.inject(race, times=None, path=account.id)
        assert world.cli("protect", "--subscription", SUBSCRIPTION).status == 0
        world.clock.skip(60 * MINUTE)
        world.arm.operation_seconds, world.arm.log_delay_seconds = 0.2, LOG_DELAY
        world.teams.on_card = self._note_card

    def meet(self, workers):
        self._workers, world = workers, self._world
        world.arm.on_event = self._publish
        began = world.clock.now()
        self._sweep()
        self._write()
        wipes, end = self._script.wipes, None
        while time.monotonic() < self._deadline:
            if end is None and self._counts["wipes"] >= wipes:
                self._counts["minutes of writing"] = (world.clock.now() - began) // timedelta(
                    minutes=1
                )
                end = world.clock.now() + timedelta(seconds=self._script.aftermath)
            if self._is_idle():
                if end and world.clock.now() > end and not world.services.store.outbox.count():
                    return
                # Coming a little late lets many things that are due be done together.
                wait = (world.agenda.next_due() - world.clock.now()).total_seconds()
                world.clock.skip(max(wait, 30 if end else 1) * (wait > 0))
            while world.agenda.do_next():
                pass
        self._faults.append(f"the time was up, after {self._counts['wipes']} wipes")

    def judged(self):
        verdict = Verdict(self._world, self._cards)
        for account in self._accounts:
            self._writers.check(account)
            self._faults += verdict.faults(account)
            self._counts["closures reopened by Rulekeeper for a time"] += bool(account.reopened_at)
        for call in self._world.puts:
            self._counts[f"PUTs answered {call.status}"] += 1
            self._counts[f"PUTs by {call.headers['user-agent'].split()[0]}"] += 1
        self._counts["cards"] = len(self._cards)
        return Report(self._counts, verdict.reasons, self._faults)

    def _write(self):
        if self._counts["wipes"] < self._script.wipes:
            # A short queue lets wipes meet restores under way, and not only other wipes.
            if self._workers.unfinished < 20:
                self._writers.one_writes(self._dice.choice(self._accounts))
            pause = self._dice.expovariate(len(self._accounts) / BETWEEN_WRITES)
            self._world.agenda.after(pause, self._write)

    def _note_card(self, card):
        self._cards.append((self._world.clock.now(), "\n".join(lines_of(card))))

    # Event Grid and the timer

    def _publish(self, event):
        counts, dice = self._counts, self._dice
        counts["events"] += 1
        if dice.random() < DROPPED:
            counts["events dropped"] += 1
            return
        repeated = dice.random() < REPEATED
        counts["events repeated"] += repeated
        for _ in range(1 + repeated):
            delay = dice.uniform(0, LONGEST_DELAY)
            self._world.agenda.after(delay, partial(self._workers.deliver, event))

    def _sweep(self):
        self._workers.sweep()
        self._world.agenda.after(5 * MINUTE, self._sweep)

    def _is_idle(self):
        time.sleep(0.05)
        is_idle = not self._workers.unfinished
        self._workers.hand_over_delayed(self._world)
        self._world.arm.tick()
        return is_idle and not self._world.arm.next_due()
