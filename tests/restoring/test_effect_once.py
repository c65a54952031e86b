"""The effect on traffic is worked out once for each pair of states, whoever asks first."""

import pytest

from remediation.planning import effect as planning
from remediation.sandbox.example import NSG, RULES, rule
from tests.console.visitor import Visitor
from tests.world import ALL, HOUR, MINUTE, PIPELINE, edited

OPS_CLOSED = "closed, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22"


@pytest.fixture
def worked_out(world, monkeypatch):
    """The numbers of rules on both sides, for each time."""
    pairs, work_out = [], planning.effect

    def counted(before, after, most):
        pairs.append((len(before.filters), len(after.filters)))
        return work_out(before, after, most)

    monkeypatch.setattr(planning, "effect", counted)
    return pairs


def test_a_held_resource_is_worked_out_once_however_often_it_is_read(world, worked_out):
    world.delete_rule("allow-ops")
    world.run(HOUR)
    world.arm.calls.clear()
    for _ in range(3):
        world.restart()
        world.retag()
        world.run(HOUR)

    assert sum(call.path == NSG for call in world.arm.calls) >= 6
    assert f"Now {OPS_CLOSED}" in world.cli("status").out
    assert f"Now {OPS_CLOSED}" in world.cli("sweep").out
    assert f"Now {OPS_CLOSED}" in Visitor(world).get("resource", id=NSG).text
    assert worked_out == [(4, 3)]


def test_an_order_that_ends_the_hold_tells_the_same_in_the_past_tense(world, worked_out):
    world.delete_rule("allow-ops")
    world.run(HOUR)

    assert f"Was {OPS_CLOSED}" in world.cli("restore", NSG, "--apply").out
    assert worked_out.count((4, 3)) == 1


def test_a_recurring_wipe_is_worked_out_once(world, worked_out):
    for _ in range(3):
        world.wipe()
        world.run(HOUR)
        assert world.names() == ALL

    assert worked_out == [(4, 0)]


def test_a_further_change_is_worked_out_anew(world, worked_out):
    world.delete_rule("allow-ops")
    world.run(HOUR)
    world.delete_rule("allow-web")
    world.run(HOUR)

    assert "on tcp 443" in world.cli("status").out
    assert worked_out == [(4, 3), (4, 2)]


def test_so_is_a_change_that_no_fingerprint_shows(world):
    extra = rule("allow-probe", 500, "Allow", "storage", "80")
    for source in ("storage", "Storage"):
        world.rewrite(*RULES, edited(extra, sourceAddressPrefix=source), by=PIPELINE)
        world.run(10 * MINUTE)
        assert f"Now open, inbound: {source} to" in world.cli("status").out


def test_a_state_keeps_only_the_latest(world):
    for port in range(8000, 8006):
        world.put_rule(rule("allow-probe", 500, "Allow", "10.60.0.0/24", str(port)))
        world.run(10 * MINUTE)

    assert [each.changes[0].service for each in world.state().effects] == [
        f"tcp {port}" for port in (8005, 8004, 8003, 8002)
    ]
