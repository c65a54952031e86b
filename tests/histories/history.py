"""Some hours in the life of one NSG, from a seed: who writes when, and what Azure tells of it."""

import heapq
import random

from tests.histories.backend import Write
from tests.histories.counts import Count
from tests.histories.ledger import HALF_HOUR, Ledger
from tests.histories.on_call import OnCall
from tests.histories.writers import Writers

MINUTE = 60
ACTS = 15
LOST, LATE, DOUBLED = 0.05, 0.05, 0.05
WITHOUT_BODY = 0.2
HARD_ON_THE_LAST = 0.2
RACED = 0.05
"""Of the bot's own PUTs, which another write gets in just before."""
AFTERMATH = 65 * MINUTE
"""Time for an answer, and for one more to what that leads to."""


class History:
    """It is also its backend's `Watcher`."""

    def __init__(self, backend, seed, shared=""):
        self.backend = backend
        self.log = []
        """Tuples of a time, a sort of entry and its values. `timeline.py` words them."""
        self._dice = random.Random(seed)
        self.writers = Writers(self._dice, shared)
        rules = self.writers.code | self.writers.team_code
        self.ledger = Ledger(rules, self.log.append)
        self._on_call = OnCall(self, self._dice)
        self._looks = []
        self._deployments = 0
        self._busy = False
        self.log_delay = self._dice.uniform(3, 20) * MINUTE
        backend.start(rules.values(), self.log_delay, self)

    def play(self, acts=ACTS):
        """Returns the counts."""
        dice = self._dice
        self.wait(MINUTE)
        for _ in range(acts):
            mean = 20 if dice.random() < HARD_ON_THE_LAST else 15 * MINUTE
            self.wait(dice.expovariate(1 / mean))
            self.perform(self.writers.next_act(self.backend.live()))
        return self.finish()

    def finish(self):
        self.wait(AFTERMATH)
        self.ledger.close(self.backend.now(), self.backend.offered_undo)
        return self.ledger.counts

    def wait(self, seconds):
        """Let time pass, in which the person on call looks whenever something is due."""
        backend, looks = self.backend, self._looks
        end = backend.now() + seconds
        while (now := backend.now()) < end:
            if looks and looks[0] <= now:
                while looks and looks[0] <= now:
                    heapq.heappop(looks)
                self._look(now)
            else:
                # A write of the bot's may ask for a look meanwhile, half an hour on.
                until = min(end, now + HALF_HOUR, looks[0] if looks else end)
                backend.run(max(until - now, 0.001))

    def perform(self, act):
        """Nobody else writes during a deployment but the bot."""
        backend, ledger = self.backend, self.ledger
        if lifted := sorted(ledger.pinned & act.means.keys()):
            self.order("unpin", lifted)
        busy, self._busy = self._busy, True
        self._deployments += 1
        writes = [self._new_write(act.writer) for _ in act.steps]
        ledger.begin(backend.now(), act, all(write.has_body for write in writes))
        self.log.append((backend.now(), "act", act))
        for number, (step, write) in enumerate(zip(act.steps, writes, strict=True)):
            if number:
                backend.run(self._dice.uniform(0.5, 20 if self._dice.random() < 0.1 else 3))
            now, before = backend.now(), backend.live()
            getattr(backend, step[0])(*step[1:], write)
            self.log.append((now, "write", step, write, before, backend.live()))
            ledger.wrote(now, act, step, write, backend.live())
        self._look_later(now)
        self._busy = busy

    def order(self, command, names):
        """False if it was refused."""
        busy, self._busy = self._busy, True
        self.log.append((self.backend.now(), "order", command, names))
        self.ledger.ordering(command, names)
        refusal = self.backend.order(command, names)
        if refusal:
            self.log.append((self.backend.now(), "refusal", refusal))
        self.ledger.ordered(self.backend.now(), command, names, refusal)
        self._busy = busy
        return not refusal

    def bot_read(self):
        self.ledger.bot_read()

    def bot_will_write(self):
        if not self._busy and self._dice.random() < RACED:
            self.ledger.count(Count.RACES, self.backend.now())
            self.perform(self.writers.racing_act(self.backend.live()))

    def bot_wrote(self, at, before, after, kept_tags):
        self.log.append((at, "bot", before, after))
        self.ledger.bot_wrote(at, before, after, kept_tags)
        self._look_later(at)

    def _look_later(self, at):
        heapq.heappush(self._looks, at + HALF_HOUR + 1)

    def _look(self, now):
        self.ledger.time_passed(now)
        wrong, unapproved = self.ledger.due(now)
        status = self.backend.status()
        self.log.append((now, "status", status))
        self.ledger.looked(now, status)
        self._on_call.answer(now, wrong, unapproved, status)
        if not self._looks and any(self.ledger.due(now)):
            heapq.heappush(self._looks, now + 10 * MINUTE)

    def _new_write(self, writer):
        dice = self._dice
        fate, prompt = dice.random(), dice.uniform(0.5, 10)
        if fate < LOST:
            arrivals = ()
        elif fate < LOST + LATE:
            arrivals = (dice.uniform(30, 10 * MINUTE),)
        elif fate < LOST + LATE + DOUBLED:
            arrivals = (prompt, prompt + dice.uniform(10, 300))
        else:
            arrivals = (prompt,)
        lag = dice.uniform(0, 60 if dice.random() < 0.1 else 5)
        return Write(writer, self._deployments, lag, arrivals, dice.random() >= WITHOUT_BODY)
