"""A restore meets each fault at each of its steps in turn, and ends as if it had met none.

The steps are those of a clean run, so a new one is covered by itself. Azurite is too slow for the
whole sweep, which therefore has its storage in memory, beneath the real workflows and ARM SDKs.
The faults that depend on real leases and on the storage SDK's retries are repeated on Azurite.

By default a fault comes at each call up to the card that changes something or leaves storage: to
a worker that dies, a read of storage makes no difference. The other kinds, and Azurite, get it only
around the write. RULEKEEPER_TEST_EVERY_STEP=1 leaves out nothing.
"""

import os
from functools import partial

import pytest
from azure.core.pipeline.transport import HttpTransport

from tests.faults.steps import (
    dies_after,
    dies_before,
    fails,
    goes_down,
    hangs,
    loses_the_answer,
    stalls,
)
from tests.faults.stories import A_SUBNET, AN_IP_GROUP, AN_NSG, broken_promises, clean_run, play
from tests.faults.worlds import InMemory, OnAzurite
from tests.world import MINUTE

EVERY_STEP = bool(os.environ.get("RULEKEEPER_TEST_EVERY_STEP"))
FAULTS = [dies_before, dies_after, fails, loses_the_answer, hangs, goes_down, stalls]


def up_to_the_card(steps):
    """And on to the release of the sender's lease."""
    last = max(n for n, step in enumerate(steps) if "outbox" in step.what)
    return [
        n
        for n, step in enumerate(steps[: last + 1])
        if step.changes_something or step.service != "storage"
    ]


def around_the_write(steps):
    """From the last turn taken before the first journal entry, to just after the card is stored."""
    first = min(n for n, step in enumerate(steps) if "journal" in step.what)
    first = max(n for n, step in enumerate(steps[:first]) if "control" in step.what)
    last = min(n for n, step in enumerate(steps) if "outbox" in step.what) + 2
    return [n for n in up_to_the_card(steps) if first <= n <= last]


def from_claim_to_result(steps):
    entries = [n for n, step in enumerate(steps) if "journal" in step.what]
    return [n for n in range(entries[0] - 1, entries[1] + 1) if steps[n].changes_something]


def what_breaks(open_world, story, fault, chosen):
    steps, broken = clean_run(open_world, story), {}
    numbers = range(len(steps)) if EVERY_STEP else chosen(steps)
    assert any(str(steps[n]).startswith("ARM PUT") for n in numbers)
    queued = min(n for n, step in enumerate(steps) if "rulekeeper-work" in step.what)
    for n in numbers:
        if fault is stalls and story is not AN_NSG and str(steps[n]).startswith("ARM PUT"):
            continue  # Azure may ignore If-Match here, and then nothing can stop a PUT on its way
        with open_world() as world:
            play(world, story, {n: fault})
            if fault is goes_down:  # the message is given up, so only a sweep can go on
                world.run(25 * MINUTE)
                world.sweep()
                world.run(2 * MINUTE)
            if fault is stalls:  # a lane that it takes too late stays taken until the next look
                world.run(7 * MINUTE)
            assert str(world.steps.taken[n]) == str(steps[n])
            if promises := broken_promises(world, story, heard_late=fault is stalls and n < queued):
                broken[f"{n} {steps[n]}"] = promises
    return broken


@pytest.mark.parametrize("fault", FAULTS)
def test_an_nsg_is_restored_once_and_told(fault):
    assert what_breaks(InMemory.open, AN_NSG, fault, up_to_the_card) == {}


@pytest.mark.parametrize("fault", FAULTS if EVERY_STEP else [dies_after, stalls])
@pytest.mark.parametrize("story", [A_SUBNET, AN_IP_GROUP], ids=str)
def test_a_kind_that_takes_turns_is_restored_once_and_frees_its_lane(story, fault):
    assert what_breaks(InMemory.open, story, fault, around_the_write) == {}


@pytest.mark.slow
@pytest.mark.parametrize("fault", [dies_after, loses_the_answer])
def test_the_same_holds_on_azurite(azurite, fault, monkeypatch):
    monkeypatch.setattr(HttpTransport, "sleep", lambda *_: None)  # the storage SDK's back-off
    assert what_breaks(partial(OnAzurite.open, azurite), AN_NSG, fault, from_claim_to_result) == {}
