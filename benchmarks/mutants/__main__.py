"""Plants small faults in the planner and the traffic code, and lists those that no test notices.

python -m benchmarks.mutants [--seed S] [--faults N] [--again FILE] [SOURCE...] [--tests PATH...]

It runs the tests of those two packages, which are mostly pure. A test that plays a whole story
takes twenty times as long, so try those on a sample of the survivors:

python -m benchmarks.mutants --again survivors.txt --faults 40 --tests tests/deciding
"""

import argparse
import logging
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import pytest

from benchmarks.mutants.faults import faults_in
from benchmarks.mutants.trials import Trials

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["remediation/planning", "remediation/traffic"]
TESTS = ["tests/planning", "tests/traffic"]


def parse():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sources", nargs="*", default=SOURCES, help="files or folders")
    parser.add_argument("--tests", nargs="+", default=TESTS, help="files or folders")
    parser.add_argument("--faults", type=int, help="the size of a sample; by default, all")
    parser.add_argument("--seed", type=int, default=1, help="it chooses the sample")
    parser.add_argument("--again", type=Path, help="an earlier output: plant only its survivors")
    parser.add_argument("--in-a-copy", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_args()


def run_in_a_copy(options):
    """The run is long, and edits made meanwhile must not reach it."""
    again = ["--again", str(options.again.resolve())] if options.again else []
    with tempfile.TemporaryDirectory(prefix="mutants-") as copy:
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        command = [sys.executable, "-m", __package__, *sys.argv[1:], *again, "--in-a-copy"]
        environment = os.environ | {"PYTHONPATH": copy, "PYTHONHASHSEED": "0"}
        return subprocess.call(command, cwd=copy, env=environment)


def chosen(options):
    places = map(Path, options.sources)
    paths = sorted(it for each in places for it in (each.glob("*.py") if each.is_dir() else [each]))
    faults = [each for path in paths for each in faults_in(path.as_posix(), path.read_text())]
    if options.again:
        survivors = {it.partition("  ")[2] for it in options.again.read_text().splitlines()}
        faults = [each for each in faults if each.name in survivors]
    sample = sorted(faults, key=lambda it: random.Random(f"{options.seed} {it.name}").random())
    return sorted(sample[: options.faults], key=lambda it: (it.path, it.start))


def report(faults, trials):
    by_path = defaultdict(list)
    for fault in faults:
        by_path[fault.path].append(fault)
        if fault not in trials.killers:
            word = "survived" if fault in trials.reached else "unreached"
            print(f"{word} at line {fault.start[0]}  {fault.name}")
    for title, its in (*by_path.items(), ("In all", faults)):
        killed = sum(each in trials.killers for each in its)
        print(f"{title:45} {killed:5} of {len(its):5} killed, {killed / len(its):4.0%}")
    print(f"{sum(os.times()[:4]):.0f} s of processor time")


def main():
    options = parse()
    if not options.in_a_copy:
        return run_in_a_copy(options)
    if not (faults := chosen(options)):
        return "There is no fault to plant."
    logging.disable()
    trials = Trials(faults)
    flags = [
        "-m",
        "not slow and not azurite",
        "-p",
        "no:cacheprovider",
        "-qq",
        "--assert=plain",
        "-s",
    ]
    if status := pytest.main([*flags, *options.tests], plugins=[trials]):
        return status
    report(faults, trials)
    return 0 if trials.killers else "No test noticed any fault."


if __name__ == "__main__":
    sys.exit(main())
