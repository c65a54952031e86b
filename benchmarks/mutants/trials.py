"""A pytest plugin that finds which faults the collected tests notice.

It runs each test once, to learn which faults it reaches. Then each test, fastest first, meets those
that are still alive, many at once. If it fails, they are halved until one fails it alone, and only
that is a kill. So a fault that survives costs little. One fault can still hide the effect of
another, so a second run with `--again` may kill a few more.
"""

import builtins
import gc
import random
import signal
import sys
import time
from bisect import bisect_left
from collections import defaultdict

import pytest
from _pytest.runner import runtestprotocol

from benchmarks.mutants.faults import with_probes
from benchmarks.mutants.planting import Planter, StopsTheImportError

_AT_ONCE = 40  # with more, the same two meet in most tests, and one may always hide the other


class Trials:
    def __init__(self, faults):
        self._faults = faults
        self._rounds = defaultdict(int)
        """Faults that can't be planted together meet each test in different rounds."""
        self._names, self._passed = set(), set()
        """Of the faults that the latest run reached, and that a run of this round survived."""
        builtins.__fault_reached__ = self._names.add
        self.killers, self.reached = {}, set()

    def pytest_configure(self):
        from hypothesis import Phase, settings  # pytest must be the first to import it

        phases = (Phase.explicit, Phase.generate)
        settings.register_profile("it", phases=phases, deadline=None, derandomize=True)
        settings.load_profile("it")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        """A traceback takes longer to write than most tests take to run."""
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            return pytest.TestReport(item.nodeid, item.location, {}, "failed", None, call.when)
        return None

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            return None
        self._planter = Planter({each.path for each in self._faults})
        gc.freeze()
        self._seconds, met = self._probe(session.items)
        self.reached = {fault for its in met.values() for fault in its}
        signal.signal(signal.SIGPROF, _stop_the_test)
        for done, test in enumerate(sorted(self._seconds, key=self._seconds.get), 1):
            live = [each for each in met[test] if each not in self.killers]
            random.Random(test.nodeid).shuffle(live)
            self._meet(test, live)
            if done % 50 == 0:
                print(f"{done} of {len(self._seconds)} tests", file=sys.stderr)
        return True

    def _probe(self, tests):
        """For each test that passes: its processor time, and the faults that it reaches."""
        seconds, met, names = {}, {}, self._names
        in_functions = [each for each in self._faults if not each.owner.name.isupper()]
        with self._planter.planted(in_functions, with_probes):
            for test in tests:
                names.clear()
                began = time.process_time()
                reports = runtestprotocol(test, log=False)
                if all(each.passed for each in reports):
                    seconds[test] = time.process_time() - began
                    met[test] = [
                        it for it in self._faults if it.name in names or it.owner.name.isupper()
                    ]
                elif any(each.failed for each in reports):
                    print(f"Left out, as it fails with no fault: {test.nodeid}", file=sys.stderr)
        return seconds, met

    def _meet(self, test, faults):
        number = 0
        while faults:
            batch, beside = [], defaultdict(list)
            for fault in (each for each in faults if self._rounds[each] <= number):
                if len(batch) < _AT_ONCE and not any(map(fault.overlaps, beside[fault.owner])):
                    beside[fault.owner].append(fault)
                    batch.append(fault)
            self._passed = set()
            if batch and self._fails(test, batch):
                if self._fails(test, []):
                    print(f"Left out, as it fails when repeated: {test.nodeid}", file=sys.stderr)
                    return
                self._find_the_killed(test, batch)
            # One fault can keep the test from reaching another, which then has to meet it again.
            tried = {it for it in batch if it.name in self._passed or it in self.killers}
            tried = tried or set(batch)
            faults, number = [each for each in faults if each not in tried], number + 1

    def _find_the_killed(self, test, batch):
        """Among faults that together fail the test."""
        if len(batch) == 1:
            self.killers[batch[0]] = test.nodeid
            print(f"killed by {test.nodeid}  {batch[0].name}", file=sys.stderr)
            return
        halves = batch[: len(batch) // 2], batch[len(batch) // 2 :]
        failing = [half for half in halves if self._fails(test, half)]
        for half in failing:
            self._find_the_killed(test, half)
        if not failing:  # it takes two, so part them, or every later test would fail likewise
            places = range(len(halves[0]), len(batch) - 1)
            found = bisect_left(places, True, key=lambda last: self._fails(test, batch[: last + 1]))
            self._rounds[batch[places.start + found]] += 1

    def _fails(self, test, faults):
        """Only processor time ends a loop as a kill, since the clock depends on the load."""
        self._names.clear()
        try:
            with self._planter.planted(faults):
                signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self._seconds[test], 1)
                try:
                    failed = any(each.failed for each in runtestprotocol(test, log=False))
                finally:
                    signal.setitimer(signal.ITIMER_PROF, 0)
        except StopsTheImportError:
            return True
        if not failed:
            self._passed |= self._names
        return failed


def _stop_the_test(*_):
    pytest.fail("it does not end")
