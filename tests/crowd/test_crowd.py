"""A small crowd. `make crowd` runs the large one."""

from dataclasses import replace

import pytest

from remediation.clock import Clock
from tests.crowd.crowd import Script, run
from tests.world import World

pytestmark = pytest.mark.slow

SMALL = Script(wipes=20, nsgs=10, seconds=300, raced=0.5, sweep_seconds=5, patient=False)


@pytest.fixture
def world(azurite):
    with World.open(azurite, Clock()) as world:
        yield world


def test_four_workers_lose_no_write_and_answer_every_wipe(world):
    report = run(world, SMALL)
    assert report.faults == []
    assert report.counts["PUTs answered 200"]


def test_the_crowd_sees_the_writes_that_are_lost_without_if_match(world, monkeypatch):
    monkeypatch.setattr("remediation.sandbox.arm.provider.check_preconditions", lambda *_: None)
    report = run(world, replace(SMALL, wipes=6, workers=1, raced=1))
    assert any("lost another's write" in fault for fault in report.faults)
