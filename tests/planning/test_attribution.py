"""In which window a write fell. Each window lasts a minute, and times are in seconds."""

from datetime import timedelta

import pytest

from remediation.kinds.ip_group import IpGroup
from remediation.kinds.nsg import Nsg
from remediation.model.history import ChangeWindow, History, Ledger, OwnWrite
from remediation.model.snapshots import by_key
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.attribution import attribute
from remediation.planning.context import Context
from remediation.settings import DecisionSettings
from tests.planning.bench import RESOURCE, START
from tests.planning.steps import LAB, OPS, OTHER, PERSON, WEB


def at(seconds):
    return None if seconds is None else START + timedelta(seconds=seconds)


def write(seconds, item=None, by=OTHER, *, verb=Verb.WRITE, started=None, **fields):
    return WriteEvent(
        RESOURCE, item and item.key, verb, at(seconds), by, started=at(started), **fields
    )


def deletion(seconds, item):
    return write(seconds, item, verb=Verb.DELETE)


def window_of(states, writes, *, apart=60, kind=None, **last):
    """That of the first write. `last` are further fields of the last window."""
    windows = [
        ChangeWindow(
            at(n * apart),
            at(n * apart + 60),
            by_key(it),
            {},
            **last if n + 2 == len(states) else {},
        )
        for n, it in enumerate(states[1:])
    ]
    context = Context(kind or Nsg(), {}, DecisionSettings())
    found = attribute(context, History(Ledger(by_key(states[0])), tuple(windows)), writes)
    return next((n for n, its in enumerate(found) if writes[0] in its), None)


def own(*put, removed=(), unverified=()):
    keys = frozenset(each.key for each in removed)
    return {"own": OwnWrite(by_key(put), keys, frozenset(), by_key(unverified))}


GAINS, LOSES = [[WEB], [WEB, OPS], [WEB, OPS]], [[WEB, OPS], [WEB], [WEB]]
"""The first window changes allow-ops, and the second nothing."""
EXPLAINED = write(30)
TEMPLATE, CHILD = [[LAB], [], [WEB], [WEB, OPS]], write(100, WEB, correlation="run")

ROWS = {
    "before them all": (GAINS, [write(-5)], None),
    "the log's start decides": (GAINS, [write(100, OPS, started=30), EXPLAINED], 0),
    "even against the effect": (GAINS, [write(100, OPS, PERSON, started=70)], 1),
    "a start just before a window": (GAINS, [write(700, started=590)], 1, {"apart": 600}),
    "a start just after one": (GAINS, [write(700, started=70)], 0, {"apart": 600}),
    "a rewrite may have changed nothing": (GAINS, [write(70)], 1),
    "but not in a window that Rulekeeper's write explains": (
        [[OPS], [], [OPS]], [write(70), EXPLAINED], 0, own(OPS)),
    "or its removal": ([[], [WEB, OPS], [WEB]], [write(70), EXPLAINED], 0, own(removed=[OPS])),
    "unless more changed": ([[OPS], [], [OPS, WEB]], [write(70), EXPLAINED], 1, own(OPS)),
    "or part of that write is not there": (
        [[OPS], [], []], [write(70), EXPLAINED], 1, own(unverified=[OPS])),
    "a write by name whose rule changed": (
        [[], [WEB], [WEB, OPS]], [write(70, OPS, PERSON), EXPLAINED], 1),
    "automation may write a rule as it is": (GAINS, [write(70, OPS), EXPLAINED], 1),
    "a person seldom does": (GAINS, [write(70, OPS, PERSON), EXPLAINED], 0),
    "a write whose rule is not there": (LOSES, [write(70, OPS), EXPLAINED], 0),
    "unless a later rewrite took it": (LOSES, [write(70, OPS), write(80), EXPLAINED], 1),
    "an earlier one did not": (LOSES, [write(70, OPS), write(65), EXPLAINED], 0),
    "nor a PATCH": (LOSES, [write(70, OPS), write(80, is_patch=True), EXPLAINED], 0),
    "nor a write by name": (LOSES, [write(70, OPS), write(80, WEB), EXPLAINED], 0),
    "a delete whose rule is gone": (LOSES, [deletion(70, OPS), EXPLAINED], 1),
    "a delete whose rule is there": (GAINS, [deletion(70, OPS), EXPLAINED], 0),
    "it passes a window in which nothing changed": (
        [*GAINS, [WEB, OPS]], [deletion(130, OPS), EXPLAINED], 0),
    "and stops at the first in which something did": (
        [[], [OPS], [WEB, OPS], [WEB, OPS]], [deletion(130, OPS), EXPLAINED], 1),
    "it trails by three minutes": (GAINS, [deletion(240, OPS), EXPLAINED], 0),
    "and no more": (GAINS, [deletion(241, OPS), EXPLAINED], 1),
    "a failed write changed nothing": (GAINS, [write(70, failed=True)], None),
    "unless the resource is Failed": (GAINS, [write(70, failed=True)], 1, {"failed": True}),
    "or is behind a firewall": (GAINS, [write(70, failed=True)], 1, {"kind": IpGroup()}),
    "a template's rewrite came before its children": (
        TEMPLATE, [write(130, correlation="run"), CHILD], 0),
    "another deployment's did not": (TEMPLATE, [write(130, correlation="other"), CHILD], 2),
    "nor one with no id": (TEMPLATE, [write(130), write(100, WEB)], 2),
    "nor one that trails by too long": (TEMPLATE, [write(250, correlation="run"), CHILD], 1),
    "nor one that can explain its own window": (
        [[LAB], [WEB], [WEB]], [write(70, correlation="run"), CHILD, EXPLAINED], 1),
    "nor before a window in which nothing changed": (
        [[], [], [WEB]], [write(70, correlation="run"), CHILD], 1),
    "nor before the first": ([[], [WEB]], [write(30, correlation="run"), CHILD], 0),
    "an unexplained change takes the next event that fits it": (GAINS, [write(70, OPS)], 0),
    "a delete too": (LOSES, [deletion(70, OPS)], 0),
    "from a later window": ([*LOSES, [WEB]], [deletion(130, OPS)], 0),
    "not one of another rule": (GAINS, [write(70, WEB)], 1),
    "nor one with the opposite effect": (
        [[WEB], [WEB, OPS], [WEB]], [deletion(70, OPS)], 1),
    "nor one that trails by too long, by name": (GAINS, [write(241, OPS)], 1),
    "an unexplained loss takes a rewrite that another follows": (LOSES, [write(70), write(80)], 0),
    "not a lone one": (LOSES, [write(70)], 1),
    "nor a write of another rule": (LOSES, [write(70, WEB), write(80)], 1),
    "an unexplained gain takes none": (GAINS, [write(70), write(80)], 1),
}  # fmt: skip


@pytest.mark.parametrize("row", ROWS.values(), ids=ROWS)
def test_a_write_falls_in_the_window_that_its_time_and_its_effect_show(row):
    states, writes, expected, *more = row
    assert window_of(states, writes, **dict(*more)) == expected
