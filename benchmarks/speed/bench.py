"""What the parts share: a row of the report, the sandbox in real time, and a second process."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from remediation.clock import Clock
from remediation.model.plan import Outcome
from remediation.sandbox.example import GROUP, SUBSCRIPTION
from tests.crowd.workers import PROCESSES
from tests.world import World


@dataclass(frozen=True)
class Row:
    work: str
    figure: str
    target: str = ""
    is_met: bool = True

    def __str__(self):
        verdict = self.target and f"{'met' if self.is_met else 'MISSED'}: {self.target}"
        return f"  {self.work:58}{self.figure:>12}  {verdict}".rstrip()


def at_most(work, value, most, form=".2f", unit=""):
    return Row(work, f"{value:{form}}{unit}", f"at most {most}{unit}", value <= most)


def seconds(work, value):
    return Row(work, f"{value:.2f} s")


class TimedCalls(list):
    """In place of the sandbox's list of calls. `times` has when each was answered."""

    def __init__(self):
        self.times = []

    def append(self, call):
        super().append(call)
        self.times.append(time.time())


@contextmanager
def real_time(azurite, **settings):
    """Its own Function app stays idle, and events go nowhere."""
    with World.open(azurite, Clock()) as world:
        world.arm.on_event = None
        world.restart(**{f"RULEKEEPER_{name.upper()}": str(v) for name, v in settings.items()})
        yield world


def protected(world, rules, number, groups=1):
    """The ids of so many new NSGs, all protected. `rules` gives the rules of the nth."""
    type_ = "Microsoft.Network/networkSecurityGroups"
    ids = [f"{GROUP}-{n % groups}/providers/{type_}/nsg-{n:05}" for n in range(number)]
    for n, id_ in enumerate(ids):
        world.create(*rules(n), id_=id_)
    assert world.cli("protect", "--subscription", SUBSCRIPTION).status == 0
    return ids


def restored(world):
    """How many resources the bot has found wiped and now holds to be in sync."""
    summaries = world.services.store.states.summaries()
    return sum(bool(each.wipes) and each.outcome == Outcome.IN_SYNC for each in summaries)


def own_process():
    """So that what is timed shares no interpreter with the sandbox."""
    return ProcessPoolExecutor(1, PROCESSES)


def peak_megabytes():
    """Unlike `ru_maxrss`, this does not begin at the parent's."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
