"""The planner by itself: an NSG as a dict, and the least that it takes to drive pure functions.

There is no sandbox, storage or SDK. A write of the planner's lands at once.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from operator import is_

from remediation.model.plan import Action
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Observation, by_key, content_digest
from remediation.model.state import PendingWrite, Phase, State
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning import transitions
from remediation.planning.accepting import accepted
from remediation.planning.folding import KEPT_FOR, fold_old_windows
from remediation.planning.ordering import with_order_planned
from remediation.planning.plan_input import PlanInput
from remediation.planning.planner import make_plan
from remediation.sandbox.example import NSG
from remediation.settings import DecisionSettings

RESOURCE = ResourceId.parse(NSG)
START = datetime(2026, 3, 2, 9, tzinfo=UTC)
TICK = timedelta(microseconds=1)


def body_of(items):
    return {"properties": {"securityRules": [item.body for item in items.values()]}}


class Bench:
    def __init__(self, items, settings=None, kept_for=KEPT_FOR, resource=RESOURCE):
        self.now, self.items, self.etag = START, by_key(items), 0
        self.settings, self.kept_for = settings or DecisionSettings(), kept_for
        self.resource, self.writes = resource, ()
        """The writes are those that the planner knows of."""
        self._last = None
        self.state = State(resource, protected=True)
        self.approve(self.items)
        self.observe()

    def approve(self, items):
        version = self.state.version + 1
        self.baseline = Baseline(self.resource, version, "accept", "", self.now, "", body_of(items))
        vars(self.baseline)["items"] = items
        self.state = transitions.rebase(self.state, self.baseline)

    def change(self, items, writer, child=None, correlation=""):
        """Somebody else's write. Returns all that the Activity Log could say of it."""
        self.now += TICK
        self.items, self.etag = items, self.etag + 1
        verb = Verb.DELETE if child and child not in items else Verb.WRITE
        sent = {child: items[child]} if child in items else items
        body = body_of(sent) if verb is Verb.WRITE else None
        return WriteEvent(
            self.resource, child, verb, self.now, writer, correlation, started=self.now, body=body
        )

    def body(self):
        return {"etag": str(self.etag)}

    def observe(self):
        self.now += TICK
        observation = Observation(self.resource, self.now, self.body())
        vars(observation)["items"] = self.items
        self.state = transitions.observe(self.state, self.baseline, observation)
        return observation

    def inputs(self, **fields):
        live = self.observe()
        state, last = self.state, self._last
        inputs = PlanInput(
            self.baseline, state, live, self.writes, (), Policy(self.settings), self.now, **fields
        )
        # The ledger is a function of these alone, and most plans only mark time.
        given = self.baseline, state.always, state.accepted, state.history
        if last and all(map(is_, given, last[0])) and last[1].writes == self.writes:
            vars(inputs).update(context=last[1].context, ledger=last[1].ledger)
        self._last = given, inputs
        return inputs

    def plan(self, order=None, *, at_once=True):
        inputs = self.inputs(order=order, preview=at_once)
        plan = make_plan(inputs)
        state = replace(inputs.state, pins=inputs.pins)
        self.state = fold_old_windows(
            inputs.context, state, inputs.ledger, self.writes, self.now, self.kept_for
        )
        if order and order.pinned is None:
            self.state = replace(with_order_planned(self.state, order, inputs, plan), order=None)
        return plan

    def apply(self, plan, ordered_by=None, then=None):
        """`then` happens before the write is read back."""
        out = {change.key for change in plan.changes if change.action is Action.REMOVE}
        items = {key: item for key, item in self.items.items() if key not in out} | by_key(plan.put)
        pending = PendingWrite(
            id="",
            phase=Phase.ENDED,
            at=self.now,
            etag=str(self.etag),
            ordered_by=ordered_by,
            changes=tuple(change for change in plan.changes if change.writes),
            expected=content_digest(items),
            wipe=plan.wipe,
            put=by_key(plan.put),
        )
        self.items, self.etag = items, self.etag + 1
        if then:
            then(self)
        after = self.observe()
        state = transitions.conclude(self.state, pending, after, self.settings, on_show=True)
        self.state = replace(state, verified_write=None)

    def accept(self, keys):
        self.state = accepted(self.inputs(), keys)
        kept = {key: item for key, item in self.baseline.items.items() if key not in keys}
        self.approve(kept | {key: self.items[key] for key in keys if key in self.items})
