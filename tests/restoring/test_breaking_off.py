"""Work that is broken off, and taken up by whoever comes next."""

from datetime import timedelta

import pytest

from remediation.model.orders import Order
from remediation.model.plan import Outcome
from remediation.model.resource_id import ResourceId
from remediation.reconciler.reconcile import reconcile
from remediation.reconciler.reconciliation import IN_FUNCTION
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import NSG
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE


def leave_a_write_that_does_not_hold(world):
    """Its operation ends while the Function is away, so the next order reads it back."""
    world.arm.inject(Fault.ignore_write(), times=None)
    world.rewrite(ALLOW_METRICS)
    world.arm.operation_seconds = 2 * MINUTE
    world.run(MINUTE, until=lambda: world.puts)
    world.clock.sleep_until(world.clock.now() + timedelta(minutes=3))
    assert world.state().claim


@pytest.mark.parametrize("budget", [1, 2])
def test_a_failed_write_that_an_order_reads_back_counts_as_a_try(world, budget):
    world.restart(RULEKEEPER_RETRY_ATTEMPTS=str(budget))
    leave_a_write_that_does_not_hold(world)
    world.cli("accept", NSG, "--item", "allow-metrics")
    world.run(HOUR)

    assert len(world.puts) == budget
    assert f"gave up after {budget} attempt" in world.cards[-1]


def test_a_failed_write_of_what_is_then_given_up_by_an_order_leaves_no_try(world):
    leave_a_write_that_does_not_hold(world)
    assert world.cli("accept", NSG).status == 0
    assert world.state().attempt is None


@pytest.fixture
def held(world):
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)
    return world


@pytest.mark.parametrize("items", [{"allow-ops"}, set()], ids=["of one rule", "of all"])
def test_an_order_that_landed_says_so_though_the_resource_has_yet_to_settle(held, items):
    another_write = Fault.before(lambda: held.put_rule(ALLOW_METRICS))
    held.arm.inject(another_write, method="GET", path="/operations/")
    order = Order("operator@example.com", items=frozenset(items))
    result = reconcile(held.services, ResourceId.parse(NSG), order, IN_FUNCTION)

    assert (result.outcome, result.written) == (Outcome.WAITING, {"allow-ops"})
    assert result.note.startswith("It wrote 1 rule and read that back. It goes on at ")
    held.run(MINUTE)
    assert held.names() == ALL | {"allow-metrics"}
    assert "By order of operator@example.com" in held.cards[-1]


def test_an_order_that_landed_in_part_says_so_and_must_be_given_again(held):
    held.delete_rule("allow-web")
    held.run(5 * MINUTE)

    def undo_one():
        held.delete_rule("allow-web")
        held.arm.inject(Fault.refuse(429, "TooManyRequests", retry_after=1000))

    held.arm.inject(Fault.before(undo_one), method="GET", path="/operations/")
    ran = held.cli("restore", NSG, "--apply", "--json")

    assert held.names() == ALL - {"allow-web"}
    assert (ran.status, ran.result["outcome"]) == (1, "failed")
    assert "It wrote 1 rule and read that back. Give the order again" in ran.result["message"]
    assert "It goes on" not in ran.result["message"]
