"""The crowd's other writers, and their own account of what each NSG must hold."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from remediation.sandbox.arm import Caller
from remediation.sandbox.example import OPERATOR, RESPONDER, RULES, nsg, rule
from tests.world import ALL, DENY_INCIDENT, OTHER_TEAM, PIPELINE, PLAYBOOK

TAGGER = Caller.application("f1f1f1f1-0000-4000-8000-000000000006")
PIPELINES = [
    PIPELINE,
    *(Caller.application(f"b1b1b1b1-0000-4000-8000-00000000001{n}") for n in range(4)),
]
CLOSED, DENY = "allow-ops", DENY_INCIDENT["name"]


@dataclass
class Account:
    id: str
    pipeline: Caller
    code: dict = field(default_factory=lambda: {each["name"]: each for each in RULES})
    """What its pipeline deploys, by name."""
    intact: dict = field(default_factory=dict)
    """The rules that writers have left live, and that only a writer may take out or change."""
    tags: dict = field(default_factory=dict)
    retired: set = field(default_factory=set)
    """The rules that its pipeline has taken out of its code."""
    is_closed: bool = False
    """A responder has deleted `CLOSED`."""
    is_redeployed: bool = False
    """Its pipeline has since brought that back, and nobody has taken it out again."""
    is_contained: bool = False
    """A responder has added `DENY`."""
    put_at: datetime | None = None
    """When Rulekeeper last sent a PUT."""
    reopened_at: datetime | None = None
    """When Rulekeeper itself first brought `CLOSED` back."""

    @property
    def name(self):
        return self.id.rpartition("/")[2]


class Writers:
    def __init__(self, world, dice):
        self.counts, self.faults = Counter(), []
        self._world, self._dice, self._lock = world, dice, threading.RLock()

    def one_writes(self, account):
        weights = {
            self._wipe: 10,
            self._drop_one: 1,
            self._release: 3,
            self._add_rule: 2,
            self._tag: 1,
            self._close: 0.7,
            self._contain: 0.7,
        }
        with self._lock:
            self.check(account)
            self._dice.choices(list(weights), list(weights.values()))[0](account)

    def race(self, account, share):
        """Just before one of Rulekeeper's PUTs."""
        with self._lock:
            self.check(account)
            account.put_at = self._world.clock.now()
            if self._dice.random() < share:
                self.counts["writes slipped in before a PUT"] += 1
                self._dice.choices([self._add_rule, self._close], [6, 1])[0](account)

    def check(self, account):
        """Before each write, since that may hide what Rulekeeper did, and at the end."""
        live, tags = self._live(account)
        lost = [name for name, it in account.intact.items() if _form(live.get(name)) != _form(it)]
        for name in lost:
            del account.intact[name]
        if tags != account.tags:
            account.tags = tags
            lost.append("its tag")
        self.faults += (f"{account.name} lost another's write: {what}" for what in lost)
        if account.is_closed and CLOSED in live and not account.is_redeployed:
            account.reopened_at = account.reopened_at or account.put_at

    def _wipe(self, account):
        if self._live(account)[0].keys() & ALL:
            self.counts["wipes"] += 1
            self._put(account, {}, {}, OPERATOR)
            account.intact = {}

    def _drop_one(self, account):
        """Automation that is not trusted keeps all that it finds, but for one approved rule."""
        live, tags = self._live(account)
        if present := sorted(live.keys() & ALL):
            self.counts["rules dropped by other automation"] += 1
            name = self._dice.choice(present)
            del live[name]
            account.intact.pop(name, None)
            self._put(account, live, tags, PLAYBOOK)

    def _release(self, account):
        """It deploys its code, which knows nothing of other teams' rules or of the responders'."""
        self.counts["releases by trusted pipelines"] += 1
        number = self.counts["releases by trusted pipelines"]
        own = [name for name in account.code if name not in ALL]
        if own and self._dice.random() < 0.4:
            account.retired.add(account.code.pop(own[0])["name"])
        else:
            name = own[0] if own and self._dice.random() < 0.5 else f"app-{number}"
            account.code[name] = rule(name, 2000 + number, "Allow", "10.60.0.0/24", f"{number}")
        self._put(account, account.code, {}, account.pipeline)
        account.intact, account.is_redeployed = dict(account.code), account.is_closed

    def _add_rule(self, account):
        self.counts["other teams' rules"] += 1
        number = self.counts["other teams' rules"]
        source = f"172.16.{number // 250}.{number % 250}"
        added = rule(f"team-{number}", 500 + number, "Allow", source, "8443", direction="Outbound")
        self._put_rule(account, added, OTHER_TEAM)

    def _tag(self, account):
        self.counts["tags"] += 1
        self._put(account, self._live(account)[0], {"build": str(self.counts["tags"])}, TAGGER)

    def _close(self, account):
        if CLOSED in self._live(account)[0]:
            self.counts["Allows deleted by responders"] += 1
            self._world.arm.delete(f"{account.id}/securityRules/{CLOSED}", by=RESPONDER)
            account.intact.pop(CLOSED, None)
            account.is_closed, account.is_redeployed = True, False

    def _contain(self, account):
        self.counts["Denies added by responders"] += 1
        self._put_rule(account, DENY_INCIDENT, RESPONDER)
        account.is_contained = True

    def _put(self, account, rules, tags, by):
        self._world.arm.put(account.id, nsg(*rules.values(), tags=tags), by=by)
        account.tags = tags
        account.is_redeployed &= CLOSED in rules

    def _put_rule(self, account, added, by):
        self._world.arm.put(f"{account.id}/securityRules/{added['name']}", added, by=by)
        account.intact[added["name"]] = added

    def _live(self, account):
        body = self._world.arm.get(account.id)
        return {it["name"]: it for it in body["properties"]["securityRules"]}, body.get("tags", {})


def _form(item):
    return item and [item["properties"][key] for key in ("access", "destinationPortRange")]
