"""A pytest plugin that finds which faults the collected tests notice.

It runs each test once, to learn which lines it reaches. Then each test, fastest first, meets all
the live faults on those lines at once. If it fails, they are halved until one
fails it alone, and only that is a kill. So a fault that survives costs almost nothing.
"""

import gc
import signal
import sys
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol
from coverage import Coverage

from benchmarks.mutants.planting import Planter, StopsTheImportError


class Trials:
    def __init__(self, faults):
        self._faults = faults
        self._paths = sorted({each.path for each in faults})
        self._rounds = defaultdict(int)
        """Faults that can't be planted together meet each test in different rounds."""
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
        self._seconds, tests_at = self._cover(session.items)
        self._planter = Planter(self._paths)
        met = defaultdict(list)
        for fault in self._faults:
            for test in _tests_of(fault, tests_at):
                met[test].append(fault)
                self.reached.add(fault)
        gc.collect()
        gc.freeze()
        signal.signal(signal.SIGPROF, _stop_the_test)
        survived = Counter()
        for done, test in enumerate(sorted(self._seconds, key=self._seconds.get), 1):
            live = [each for each in met[test.nodeid] if each not in self.killers]
            self._meet(test, sorted(live, key=survived.__getitem__))  # the likeliest side by side
            survived.update(live)
            if done % 50 == 0:
                print(f"{done} of {len(self._seconds)} tests", file=sys.stderr)
        return True

    def _cover(self, tests):
        """The processor time of each test that passes, and the tests that reach each line."""
        seconds = {}
        coverage = Coverage(data_file=None, config_file=False, include=self._paths)
        with coverage.collect():
            for test in tests:
                coverage.switch_context(test.nodeid)
                began = time.process_time()
                reports = runtestprotocol(test, log=False)
                if all(each.passed for each in reports):
                    seconds[test] = time.process_time() - began
                elif any(each.failed for each in reports):
                    print(f"Left out, as it fails with no fault: {test.nodeid}", file=sys.stderr)
        data = coverage.get_data()
        return seconds, {it: data.contexts_by_lineno(str(Path(it).resolve())) for it in self._paths}

    def _meet(self, test, faults):
        number = 0
        while faults:
            batch, beside = [], defaultdict(list)
            for fault in (each for each in faults if self._rounds[each] <= number):
                if not any(map(fault.overlaps, beside[fault.owner])):
                    beside[fault.owner].append(fault)
                    batch.append(fault)
            if batch and self._fails(test, batch):
                if self._fails(test, []):
                    print(f"Left out, as it fails when repeated: {test.nodeid}", file=sys.stderr)
                    return
                self._find_the_killed(test, batch)
            tried = set(batch)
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
            ends = range(len(halves[0]) + 2, len(batch))
            last = bisect_left(ends, True, key=lambda end: self._fails(test, batch[:end]))
            self._rounds[batch[ends.start + last - 1]] += 1

    def _fails(self, test, faults):
        """Only processor time ends a loop as a kill, since the clock depends on the load."""
        try:
            with self._planter.planted(faults):
                signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self._seconds[test], 1)
                try:
                    return any(each.failed for each in runtestprotocol(test, log=False))
                finally:
                    signal.setitimer(signal.ITIMER_PROF, 0)
        except StopsTheImportError:
            return True


def _stop_the_test(*_):
    pytest.fail("it does not end")


def _tests_of(fault, tests_at):
    """For a constant, those that reach a use of it."""
    if fault.owner.name.isupper():
        places = [
            (path, number)
            for path in tests_at
            for number, line in enumerate(Path(path).read_text().splitlines(), 1)
            if fault.owner.name in line
        ]
    else:
        lines = (range(fault.start[0], fault.end[0] + 1), [fault.statement])
        own = next((it for it in lines if any(map(tests_at[fault.path].get, it))), ())
        places = [(fault.path, line) for line in own]
    return {test for path, line in places for test in tests_at[path].get(line, ())}
