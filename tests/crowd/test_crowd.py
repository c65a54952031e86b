"""A small crowd. `make crowd` runs the large one."""

from dataclasses import replace

import pytest

from tests.crowd.crowd import Script, run
from tests.crowd.skipping import SkippingClock
from tests.world import World

pytestmark = pytest.mark.slow

SMALL = Script(wipes=12, nsgs=8, seconds=500, raced=0.3)


@pytest.fixture
def world(azurite):
    with World.open(azurite, SkippingClock()) as world:
        yield world


def test_four_workers_lose_no_write_and_tell_of_every_finding(world):
    report = run(world, SMALL)
    assert report.faults == []
    assert report.counts["PUTs answered 200"]


def test_the_crowd_sees_the_writes_and_the_cards_that_are_lost(world, monkeypatch):
    monkeypatch.setattr("remediation.sandbox.arm.provider.check_preconditions", lambda *_: None)
    monkeypatch.setattr("remediation.sandbox.teams.MAX_BYTES", 0)
    report = run(world, replace(SMALL, wipes=6, workers=1, raced=1, aftermath=60))
    assert any("lost another's write" in fault for fault in report.faults)
    assert any("no card tells of" in fault for fault in report.faults)
