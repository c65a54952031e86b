"""The backend with everything in it: the functions, the store, the SDKs and the sandbox's ARM."""

import re
import uuid

from remediation.operations.responses import status_json
from remediation.operations.status import status
from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.example import NSG, nsg, rule
from tests.histories.backend import Finding, Rule
from tests.world import DAY

_OWN_EVENTS_ARRIVE = (2,)
_OPTIONS = {
    "restore": ["--apply"],
    "undo": ["--apply"],
    "pin": ["--for", "7d", "--reason", "containment"],
}


class WholeStack:
    """A `Backend` on any of the tests' worlds."""

    def __init__(self, world):
        self.world = world
        self._live, self._tags = {}, None
        self._tag_serial = 0
        self._arrivals = {}
        self._put_at = None
        """The time of a PUT of the bot's that is not yet reported."""
        self._cards_before = {}
        """How many cards had been sent, by the time of each write of the bot's."""

    def start(self, rules, log_delay, watcher):
        world, self._watcher = self.world, watcher
        world.create(*map(_body, rules))
        world.clock.sleep(DAY)
        protected = world.cli("protect", NSG)
        assert protected.status == 0, protected.err
        self._began = world.clock.now()
        self._read_live()
        world.arm.log_delay_seconds = log_delay
        world.host.delivery = self._delivery
        world.arm.inject(Fault.before(self._before_put), times=None)
        world.arm.inject(Fault.before(self._before_get), times=None, method="GET", path=NSG)
        world.host.start_timers()

    def now(self):
        return (self.world.clock.now() - self._began).total_seconds()

    def run(self, seconds):
        self.world.run(seconds)
        self._report_put()
        if self.world.host.failures:
            raise self.world.host.failures[0]

    def live(self):
        return self._live

    def put_whole(self, rules, write):
        self._send(self.world.arm.put, NSG, write, nsg(*map(_body, rules), tags=self._new_tags()))

    def put_rule(self, rule, write):
        self._send(self.world.arm.put, f"{NSG}/securityRules/{rule.name}", write, _body(rule))

    def delete_rule(self, name, write):
        self._send(self.world.arm.delete, f"{NSG}/securityRules/{name}", write)

    def patch(self, write):
        self._send(self.world.arm.patch, NSG, write, {"tags": self._new_tags()})

    def status(self):
        """What `status --json` prints, without the cost of parsing a command line."""
        (result,) = status_json(status(self.world.services))["results"]
        return {
            each["name"]: Finding(each["action"], each.get("reason_code", ""), each.get("by", ""))
            for each in result["changes"]
        }

    def order(self, command, names):
        verb, *flags = command.split()
        arguments = [verb, NSG, *flags, "--json", *(f"--item={name}" for name in names)]
        if verb == "undo":  # which takes a Deny out only with its preview's plan
            preview = self.world.cli(*arguments)
            if refusal := _refusal(preview):
                return refusal
            arguments += ["--plan", preview.result["plan"]]
        ran = self.world.cli(*arguments, *_OPTIONS.get(verb, ()))
        self._report_put()
        return _refusal(ran)

    def offered_undo(self, at):
        until = next((sent for time, sent in self._cards_before.items() if time > at), None)
        cards = self.world.cards[self._cards_before[at] : until]
        return any(re.search(r"rulekeeper undo\b", card) for card in cards)

    def _send(self, verb, id_, write, *body):
        arm, identity = self.world.arm, write.writer.identity
        caller = Caller.user(identity) if write.writer.is_person else Caller.application(identity)
        correlation = str(uuid.UUID(int=write.deployment))
        self._arrivals[correlation, id_.lower()] = write.arrivals
        arm.event_lag_seconds = write.lag
        arm.log_bodies = "whole" if write.has_body else "missing"
        verb(id_, *body, by=caller, correlation=correlation)
        self._read_live()

    def _delivery(self, event):
        key = event["data"]["correlationId"], event["subject"].lower()
        return self._arrivals.get(key, _OWN_EVENTS_ARRIVE)

    def _before_put(self):
        self._report_put()
        self._watcher.bot_will_write()
        self._put_at = self.now()
        self._cards_before[self._put_at] = len(self.world.teams.cards)

    def _before_get(self):
        self._report_put()
        self._watcher.bot_read()

    def _report_put(self):
        """The sandbox calls back only before a request, so a PUT is reported at the next chance."""
        at, self._put_at = self._put_at, None
        if at is None:
            return
        before, tags = self._live, self._tags
        self._read_live()
        if (self._live, self._tags) == (before, tags):
            del self._cards_before[at]
        else:
            self._watcher.bot_wrote(at, before, self._live, self._tags == tags)

    def _read_live(self):
        body = self.world.arm.get(NSG)
        self._live = {each["name"]: _rule(each) for each in body["properties"]["securityRules"]}
        self._tags = body.get("tags")

    def _new_tags(self):
        self._tag_serial += 1
        return {"serial": str(self._tag_serial)}


def _body(each):
    return rule(*each)


def _rule(body):
    fields = "priority", "access", "sourceAddressPrefix", "destinationPortRange"
    return Rule(body["name"], *(body["properties"][field] for field in fields))


def _refusal(ran):
    return ran.json.get("error", "") if ran.out else ran.err.strip()
