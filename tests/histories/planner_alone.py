"""The backend that is only the pure planner, for many more histories than the whole stack can run.

It keeps the times of events, sweeps, settling and the Activity Log. It has no cards, so it takes a
restore to offer `undo` if the result's next steps do. No event or log entry here is more than half
an hour late, so windows are folded after 40 minutes and not after a day.
"""

import heapq
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import count

from remediation.kinds.nsg.rule import to_item
from remediation.model.history import Pin
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Result
from remediation.model.snapshots import by_key
from remediation.model.steps import Purpose, next_steps
from remediation.model.write_event import Writer
from remediation.planning import transitions
from remediation.planning.log_readings import after_reading, next_reading, with_the_log_checked
from remediation.sandbox.example import rule
from tests.histories.backend import Finding
from tests.planning.bench import RESOURCE, START, TICK, Bench

_SWEEP, _KEPT_FOR = timedelta(minutes=5), timedelta(minutes=40)


@cache
def _item(each):
    item = to_item(rule(*each))
    _RULES[item.name, item.fingerprint] = each
    return item


_RULES = {}


@cache
def _writer(identity):
    return Writer(identity) if "@" in identity else Writer(None, identity, identity)


class PlannerAlone:
    def start(self, rules, log_delay, watcher):
        self._bench = Bench(map(_item, rules), kept_for=_KEPT_FOR)
        self._watcher, self._log_delay = watcher, timedelta(seconds=log_delay)
        self._agenda, self._serial = [], count()
        self._known, self._logged, self._ends = {}, [], []
        self._due, self._changes, self._offered = None, (), set()
        self._read_live()

    def now(self):
        return (self._bench.now - START).total_seconds()

    def run(self, seconds):
        bench, agenda = self._bench, self._agenda
        end = bench.now + timedelta(seconds=seconds)
        while (at := min(agenda[0][0] if agenda else end, self._due or end)) < end:
            bench.now = max(bench.now, at)
            if at == self._due or self._take(*heapq.heappop(agenda)[1:]):
                self._reconcile()
        bench.now = max(bench.now, end) + TICK

    def live(self):
        return self._live

    def put_whole(self, rules, write):
        self._send(by_key(map(_item, rules)), write)

    def put_rule(self, rule, write):
        self._send(self._bench.items | {rule.name: _item(rule)}, write, rule.name)

    def delete_rule(self, name, write):
        self._send({k: it for k, it in self._bench.items.items() if k != name}, write, name)

    def patch(self, write):
        self._send(self._bench.items, write, is_patch=True)

    def status(self):
        return {c.name: Finding(c.action, c.reason.code, c.reason.by) for c in self._changes}

    def order(self, command, names):
        refusal = getattr(self, f"_{command.split()[0]}")(frozenset(names), command)
        self._due = self._bench.now  # as every order queues the resource
        return refusal or ""

    def offered_undo(self, at):
        return at in self._offered

    # Azure

    def _send(self, items, write, child=None, *, is_patch=False):
        bench, number = self._bench, next(self._serial)
        logged = bench.change(items, _writer(write.writer.identity), child, str(write.deployment))
        at = logged.at + timedelta(seconds=write.lag)
        body = logged.body if write.has_body and not is_patch else None
        self._logged.append((number, replace(logged, at=at, body=body, is_patch=is_patch)))
        self._ends.append(at)
        event = replace(logged, at=at, started=None, body=None)
        for delay in write.arrivals[:1]:
            heapq.heappush(self._agenda, (at + timedelta(seconds=delay), number, event))
        sweep = bench.now + _SWEEP - (bench.now - START) % _SWEEP
        heapq.heappush(self._agenda, (sweep, -1 - number, None))
        self._read_live()

    def _take(self, number, event):
        """An event or a sweep. False if it calls for no reconcile."""
        bench = self._bench
        if event is None:
            return bench.state.observation.etag != str(bench.etag)
        self._known.setdefault(number, event)
        return True

    def _read_log(self):
        bench = self._bench
        there = [each for each in self._logged if each[1].at + self._log_delay <= bench.now]
        self._logged = [each for each in self._logged if each[1].at + self._log_delay > bench.now]
        self._known.update(there)
        shown = bench.now - self._log_delay
        newest = max((at for at in self._ends if at <= shown), default=None)
        lacks_an_end = any(write.started <= shown for _, write in self._logged)
        bench.state = after_reading(bench.state, bench.now, None if lacks_an_end else newest)

    def _read_live(self):
        self._live = {
            key: _RULES[item.name, item.fingerprint] for key, item in self._bench.items.items()
        }

    # The reconciler

    def _reconcile(self, order=None):
        bench = self._bench
        self._watcher.bot_read()
        reading = next_reading(bench.state)
        is_time_to_read = reading is not None and reading <= bench.now
        plan = self._plan(order)
        if not plan.settling and (plan.unexplained or is_time_to_read):
            self._read_log()
            plan = self._plan(order)
        while plan.writes:
            etag = bench.etag
            self._watcher.bot_will_write()
            if bench.etag == etag:  # otherwise it gets a 412
                self._write(plan, order)
                order = None
            self._watcher.bot_read()
            plan = self._plan(order)
        due = [plan.due, next_reading(bench.state)]
        self._due = min((at for at in due if at and at > bench.now), default=None)
        self._changes = plan.changes

    def _plan(self, order):
        bench = self._bench
        windows = bench.state.history.windows
        since = windows[0].start if windows else bench.state.observation.at
        self._known = {n: write for n, write in self._known.items() if write.at > since}
        bench.writes = tuple(self._known.values())
        if bench.state.log_reached:
            bench.state = with_the_log_checked(bench.inputs().context, bench.state, bench.writes)
        return bench.plan(order, at_once=order is not None)

    def _write(self, plan, order):
        bench, before = self._bench, self._live
        at = self.now()
        bench.apply(plan, order and order.by)
        self._ends.append(bench.now)
        written = frozenset(change.key for change in plan.changes if change.writes)
        steps = next_steps(Result(RESOURCE, Outcome.RESTORED, plan.changes, written))
        if any(step.purpose is Purpose.UNDO for step in steps):
            self._offered.add(at)
        self._read_live()
        self._watcher.bot_wrote(at, before, self._live, True)

    # Orders

    def _accept(self, names, _):
        self._bench.accept(names)
        self._changes = self._plan(None).changes

    def _restore(self, names, command):
        inputs = self._bench.inputs()
        if not names <= {*inputs.desired, *inputs.losses, *inputs.present}:
            return "it has never been seen"
        return self._reconcile(Order("on call", items=names, always="--always" in command))

    def _undo(self, names, _):
        bench = self._bench
        if not names <= bench.state.last_restore.keys() & bench.items.keys():
            return "the last restore did not put it back"
        pinned = {key: bench.items[key].fingerprint for key in names}
        bench.approve({k: it for k, it in bench.baseline.items.items() if k not in names})
        always = {writer: keys - names for writer, keys in bench.state.always.items()}
        state = replace(bench.state, always=always, retired=bench.state.retired | names)
        bench.state = transitions.answer(state, bench.inputs().ledger, names)
        return self._reconcile(Order("on call", items=names, undo=True, pinned=pinned))

    def _pin(self, names, _):
        bench = self._bench
        closures = {key: bench.inputs().closure(key) for key in names}
        if not all(closures.values()):
            return "it is no closure"
        until = bench.now + timedelta(days=7)
        pins = {k: Pin(k, it.item, "on call", "", bench.now, until) for k, it in closures.items()}
        bench.state = replace(bench.state, pins=bench.state.pins | pins)
        return None

    def _unpin(self, names, _):
        bench = self._bench
        pins = {key: pin for key, pin in bench.state.pins.items() if key not in names}
        bench.state = replace(bench.state, pins=pins)
