"""Worker processes meet wipes among other writers, with events repeated, reordered and dropped.

The other writers keep their own account of what each NSG must hold. It is checked before each wipe
and at the end, against ARM alone.
"""

import random
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from azure.core.exceptions import ResourceNotFoundError

from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.example import RESPONDER, RULES, SUBSCRIPTION, nsg, rule
from remediation.store.messages import WORK_QUEUE
from tests.crowd.workers import Workers
from tests.world import ALL, PIPELINE, sibling

SETTINGS = {
    "RULEKEEPER_SETTLE_SECONDS": "0.5",
    "RULEKEEPER_RETRY_SECONDS": "0.2",
    "RULEKEEPER_ESTATE_BREAKER": "0",
}
OTHER_TEAM = Caller.application("c2c2c2c2-0000-4000-8000-000000000003")
GROUPS = 25
DROPPED, REPEATED, LONGEST_DELAY = 0.1, 0.2, 3


@dataclass
class Account:
    """What the writers know of one NSG."""

    extras: set = field(default_factory=set)
    tags: dict = field(default_factory=dict)
    deleted: set = field(default_factory=set)
    """Baseline rules that a person took out."""
    wipes: int = 0


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    reasons: Counter = field(default_factory=Counter)
    """Why the rules that are still missing are held."""
    faults: list = field(default_factory=list)


@dataclass(frozen=True)
class Script:
    wipes: int
    nsgs: int
    seconds: float
    """The run ends then at the latest, with what is unfinished among its faults."""
    seed: int = 0
    workers: int = 4
    raced: float = 0.2
    """The share of the bot's PUTs that another write is slipped in front of."""
    sweep_seconds: float = 30
    patient: bool = True
    """The bot reads the Activity Log again only after 4 minutes. A run that can't wait for that
    has a log with no delay, drops no event of a person's, and takes a wait for a body as a hold."""


def run(world, script):
    """`world` is on the real clock."""
    world.restart(**SETTINGS)
    crowd = Crowd(world, script)
    with Workers.running(world.app_environ, script.workers) as workers:
        crowd.meet(workers)
    crowd.report.faults += workers.failures
    return crowd.judged()


class Crowd:
    def __init__(self, world, script):
        self.report = Report()
        self._world, self._script, self._dice = world, script, random.Random(script.seed)
        self._deadline = time.monotonic() + script.seconds
        self._accounts = {
            sibling(f"nsg-{n:04}").replace("rg-net", f"rg-{n % GROUPS}"): Account()
            for n in range(script.nsgs)
        }
        self._writing = threading.RLock()
        self._swept = time.monotonic()
        for id_ in self._accounts:
            world.create(*RULES, id_=id_)
        assert world.cli("protect", "--subscription", SUBSCRIPTION).status == 0
        world.arm.operation_seconds, world.arm.log_delay_seconds = 0.2, int(script.patient)
        for id_ in self._accounts:
            race = Fault.before(partial(self._race, id_))
            world.arm.inject(race, times=None, path=id_)

    def meet(self, workers):
        self._workers, wipes = workers, self._script.wipes
        self._world.arm.on_event = self._publish
        while self.report.counts["wipes"] < wipes and self._pass_time():
            # Twenty at a time keeps the queue short, so that wipes meet restores under way.
            if self._backlog() < 20:
                with self._writing:
                    self._somebody_writes(self._dice.choice(list(self._accounts)))
        if (made := self.report.counts["wipes"]) < wipes:
            self.report.faults.append(f"there was time for only {made} wipes")
        while self._pass_time(1) and (self._is_busy() or self._unanswered()):
            pass

    def judged(self):
        counts, faults = self.report.counts, self.report.faults
        faults += self._unanswered()
        held = self._held()
        for id_, account in self._accounts.items():
            self._check_nothing_is_lost(id_)
            lacking = ALL - account.deleted - self._world.names(id_)
            counts["NSGs with every wiped rule back"] += bool(account.wipes and not lacking)
            counts["NSGs with a wiped rule held"] += bool(lacking)
            self.report.reasons.update(held[id_, name] for name in lacking if (id_, name) in held)
        for call in self._world.puts:
            counts[f"PUTs answered {call.status}"] += 1
            counts[f"PUTs by {call.headers['user-agent'].split()[0]}"] += 1
        return self.report

    # The other writers

    def _somebody_writes(self, id_):
        writers = {
            self._wipe: 6,
            self._deploy_some: 2,
            self._add_rule: 6,
            self._tag: 3,
            self._delete_rule: 0.3,
        }
        self._dice.choices(list(writers), list(writers.values()))[0](id_)

    def _race(self, id_):
        with self._writing:
            if self._dice.random() < self._script.raced:
                self.report.counts["writes slipped in before a PUT"] += 1
                self._add_rule(id_)

    def _wipe(self, id_):
        if self._world.names(id_) & ALL:
            self._check_nothing_is_lost(id_)
            account = self._accounts[id_]
            self._world.wipe(id_=id_)
            account.extras, account.tags = set(), {}
            self._count_wipe(account)

    def _deploy_some(self, id_):
        """A pipeline that keeps all that it finds but one of the baseline's rules."""
        if present := sorted(self._world.names(id_) & ALL):
            self._check_nothing_is_lost(id_)
            body, name = self._world.arm.get(id_), self._dice.choice(present)
            kept = [each for each in body["properties"]["securityRules"] if each["name"] != name]
            self._world.arm.put(id_, nsg(*kept, tags=body.get("tags", {})), by=PIPELINE)
            self._count_wipe(self._accounts[id_])

    def _add_rule(self, id_):
        number = self.report.counts["others' rules"]
        self.report.counts["others' rules"] += 1
        source = f"172.16.{number // 250}.{number % 250}"
        added = rule(f"team-{number}", 500 + number, "Allow", source, "8443", direction="Outbound")
        self._world.arm.put(f"{id_}/securityRules/{added['name']}", added, by=OTHER_TEAM)
        self._accounts[id_].extras.add(added["name"])

    def _tag(self, id_):
        self.report.counts["others' tags"] += 1
        account, body = self._accounts[id_], self._world.arm.get(id_)
        self._check_nothing_is_lost(id_)
        account.tags = {"build": str(self.report.counts["others' tags"])}
        self._world.arm.put(id_, body | {"tags": account.tags}, by=OTHER_TEAM)

    def _delete_rule(self, id_):
        if "allow-ops" in self._world.names(id_):
            self.report.counts["deletes by a person"] += 1
            self._world.arm.delete(f"{id_}/securityRules/allow-ops", by=RESPONDER)
            self._accounts[id_].deleted.add("allow-ops")

    def _count_wipe(self, account):
        account.wipes += 1
        self.report.counts["wipes"] += 1

    # Event Grid and the timer

    def _publish(self, event):
        counts, dice = self.report.counts, self._dice
        counts["events"] += 1
        may_drop = self._script.patient or RESPONDER.upn not in event["data"]["claims"].values()
        if may_drop and dice.random() < DROPPED:
            counts["events dropped"] += 1
            return
        repeated = dice.random() < REPEATED
        counts["events repeated"] += repeated
        for _ in range(1 + repeated):
            delay = dice.uniform(0, LONGEST_DELAY)
            self._world.agenda.after(delay, partial(self._workers.deliver, event))

    def _pass_time(self, seconds=0.05):
        """False once the time is up."""
        time.sleep(seconds)
        self._world.arm.tick()
        while self._world.agenda.do_next():
            pass
        if time.monotonic() > self._swept + self._script.sweep_seconds:
            self._swept = time.monotonic()
            self._workers.sweep()
        return time.monotonic() < self._deadline

    def _backlog(self):
        waiting = self._workers.unfinished
        with suppress(ResourceNotFoundError):
            waiting += len(
                self._world.azurite.queues.get_queue_client(WORK_QUEUE).peek_messages(32)
            )
        return waiting

    def _is_busy(self):
        return self._world.arm.next_due() or self._world.agenda.next_due() or self._backlog()

    # The verdict

    def _check_nothing_is_lost(self, id_):
        account, body = self._accounts[id_], self._world.arm.get(id_)
        lost = sorted(account.extras - self._world.names(id_))
        lost += ["its tag"] * (body.get("tags", {}) != account.tags)
        self.report.faults += (f"{_name(id_)} lost another's write: {what}" for what in lost)
        account.extras -= set(lost)

    def _held(self):
        """The reason that `status` gives, by resource and rule."""
        return {
            (result["resource"], change["name"]): change["reason"]
            for result in self._world.standing().json["results"]
            for change in result["changes"]
            if (change["action"] == "hold" and change["reason"])
            or (change["reason_code"] == "awaits_body" and not self._script.patient)
        }

    def _unanswered(self):
        held, faults = self._held(), []
        for id_, account in self._accounts.items():
            names = self._world.names(id_)
            unheld = (name for name in sorted(ALL - names) if (id_, name) not in held)
            faults += (f"{_name(id_)}: {name} is neither restored nor held" for name in unheld)
            revived = account.deleted & names
            faults += (f"{_name(id_)}: {name} is back, and a person deleted it" for name in revived)
        return faults


def _name(id_):
    return id_.rpartition("/")[2]
