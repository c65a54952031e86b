"""The processor time of a restore, beside that of release 0.1.0, which comes from git's history."""

import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.speed.bench import Row, at_most, real_time, seconds
from benchmarks.speed.restore import RUNS, rules_of, wipe
from remediation.sandbox.arm import Caller
from remediation.sandbox.azurite import Azurite
from tests.world import sibling

RELEASE = "c09e881"
ROOT = Path(__file__).parents[2]
RULES = 2000


def rows(azurite):
    """Processor time from a wipe's event until Teams has the card, beside release 0.1.0's."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        work = f"Not run: git has no commit {RELEASE} here. Use a full clone"
        yield Row(work, "", "a comparison", is_met=False)
        return
    with ExitStack() as stack:
        released = stack.enter_context(tempfile.TemporaryDirectory())
        subprocess.run(["tar", "-x", "-C", released], input=archive.stdout, check=True)
        its_storage = stack.enter_context(Azurite(collects_garbage=False))
        world = stack.enter_context(real_time(azurite, settle_seconds=0))
        apps = [
            stack.enter_context(_app(world, "old", released, its_storage)),
            stack.enter_context(_app(world, "new", ROOT, azurite)),
        ]
        # They take turns on the same rules. The first round warms both up.
        rounds = [[restore(n) for restore in apps] for n in range(RUNS + 1)]
    old, new = map(median, zip(*rounds[1:], strict=True))
    yield seconds(f"{RULES:,} rules: release 0.1.0", old)
    yield seconds(f"{RULES:,} rules: this tree", new)
    yield at_most(f"{RULES:,} rules: this tree's time, to the release's", new / old, 0.6)


@contextmanager
def _app(world, name, tree, azurite):
    """Gives a function that has the app in `tree` restore its nth NSG."""
    storage = dict.fromkeys(
        ["AzureWebJobsStorage", "RULEKEEPER_STORAGE"], azurite.connection_string
    )
    environ = world.app_environ | storage
    there = {"cwd": tree, "env": environ | {"PYTHONPATH": str(tree)}, "stdout": subprocess.PIPE}
    ids = [sibling(f"nsg-{name}-{n}") for n in range(RUNS + 1)]
    for n, id_ in enumerate(ids):
        world.create(*rules_of(RULES, n), id_=id_)
    protect = ["protect", *ids, "--by", "benchmark"]
    subprocess.run([sys.executable, "-m", "remediation", *protect], check=True, **there)

    launcher = [
        sys.executable,
        Path(__file__).with_name("restore_launcher.py"),
        json.dumps(environ),
    ]
    with subprocess.Popen(launcher, stdin=subprocess.PIPE, text=True, **there) as process:

        def restore(n):
            before, cards = world.rules(ids[n]), len(world.cards)
            wipe(world, ids[n], Caller.user(f"user-{n}@example.com"))  # an incident of its own
            print(json.dumps(world.arm.events[-1]), file=process.stdin, flush=True)
            took = float(process.stdout.readline())
            assert world.rules(ids[n]) == before
            (card,) = world.cards[cards:]
            assert "Was closed" in card, "the card lacks the effect on traffic"
            return took

        yield restore
