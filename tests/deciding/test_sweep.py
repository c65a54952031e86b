from datetime import timedelta
from unittest import mock

import pytest

from remediation.errors import StorageError
from remediation.model.resource_id import ResourceId
from remediation.reconciler import indexing
from remediation.reconciler.survey import survey
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import NSG, OPERATOR, RULES, SUBSCRIPTION
from remediation.store.account import Container
from remediation.store.messages import Queues
from remediation.store.rows import Row
from tests.world import ALL, HOUR, MINUTE, sibling

ELSEWHERE = NSG.replace(SUBSCRIPTION, "11111111-1111-1111-1111-111111111111")


def test_the_timer_finds_a_wipe_whose_event_was_lost(world):
    world.host.start_timers()
    with world.events_lost():
        world.wipe()
    world.run(5 * MINUTE + 15)
    assert world.names() == ALL


def test_a_sweep_lists_by_page_and_opens_only_what_moved(empty):
    ids = [sibling(f"nsg-{number}") for number in range(7)]
    for id_ in ids:
        empty.create(*RULES, id_=id_)
    empty.cli("protect", "--subscription", SUBSCRIPTION)
    empty.arm.page_size = 3
    empty.rest()
    empty.sweep()
    assert [call.path.rpartition("/")[2] for call in empty.arm.calls] == [
        *["networkSecurityGroups"] * 3,
        *("routeTables", "ipGroups", "virtualNetworks", "firewallPolicies"),
    ]

    empty.arm.calls.clear()
    empty.create(*RULES, id_=ids[4], tags={"a": "b"})
    empty.sweep()
    assert [call.path for call in empty.arm.calls[7:]] == [ids[4]]


def test_the_command_previews_and_then_applies(world):
    world.create(*RULES, id_=sibling("nsg-b"))
    world.cli("protect", sibling("nsg-b"))
    with world.events_lost():
        world.wipe()
    stored = world.everything_stored()

    ran = world.cli("sweep", "--json")
    assert (ran.status, [r["outcome"] for r in ran.json["results"]]) == (
        1,
        ["would_restore", "in_sync"],
    )
    assert (world.puts, world.everything_stored()) == ([], stored)

    ran = world.cli("sweep", "--apply")
    assert (ran.status, world.names(), len(world.cards)) == (0, ALL, 1)


def test_a_subscription_that_cannot_be_read_is_reported_and_the_others_are_swept(world):
    world.create(*RULES, id_=ELSEWHERE)
    world.cli("protect", ELSEWHERE)
    refusal = Fault.refuse(403, "AuthorizationFailed")
    world.arm.inject(refusal, times=None, method="GET", path="/subscriptions/1111")
    with world.events_lost():
        world.wipe()
    world.sweep()
    world.sweep()

    assert world.names() == ALL
    assert sum("subscription can't be read" in card for card in world.cards) == 1
    assert not any("Deleted" in card for card in world.cards)
    ran = world.standing()
    assert (ran.status, ran.json["results"][1]["outcome"]) == (1, "in_sync")
    assert "AuthorizationFailed" in ran.json["problems"][0]
    assert world.cli("sweep", "--json").json["results"][1]["outcome"] == "failed"


def last_sweep(world):
    return world.standing().json["last_sweep"][:19]


def sweeps_failing_in(subscription):
    def failing(services, its):
        if its == subscription:
            raise MemoryError
        return survey(services, its)

    return mock.patch("remediation.reconciler.sweep.survey", failing)


@pytest.mark.parametrize("trouble", ["fails", "is never run"])
def test_a_subscription_that_misses_its_sweeps_is_told_and_shown_until_one_ends(world, trouble):
    world.create(*RULES, id_=ELSEWHERE)
    world.cli("protect", ELSEWHERE)
    world.host.start_timers()
    world.run(11 * MINUTE)
    before, other, send = last_sweep(world), ELSEWHERE.split("/")[2], Queues.send_sweep
    lost = mock.patch.object(
        Queues, "send_sweep", lambda self, it: it.subscription == other or send(self, it)
    )
    with sweeps_failing_in(other) if trouble == "fails" else lost:
        world.run(10 * MINUTE)
        assert (last_sweep(world), world.cards) == (before, [])
        with world.events_lost():
            world.wipe()
        world.run(15 * MINUTE)
    world.host.failures.clear()
    assert world.names() == ALL
    assert sum("is not being swept" in card and other in card for card in world.cards) == 1
    ran = world.standing()
    assert (ran.status, last_sweep(world)) == (1, before)
    assert [f"{other} has not been swept since" in it for it in ran.json["problems"]] == [True]

    world.run(5 * MINUTE)
    assert (world.standing().json["problems"], last_sweep(world) > before) == ([], True)


def test_a_round_that_no_worker_has_taken_up_is_no_sweep(world):
    world.host.fire_timers()
    assert world.standing().json["last_sweep"] is None
    world.run()
    assert world.standing().json["last_sweep"]


def test_a_timer_that_was_stopped_for_long_blames_no_subscription(world):
    for _ in range(3):
        world.sweep()
        world.run(HOUR)
    assert (world.cards, world.standing().json["problems"]) == ([], [])


def test_one_sweep_answers_for_all_the_rounds_that_waited(world):
    world.rest()
    for _ in range(4):
        world.host.fire_timers()
        world.clock.sleep(2 * MINUTE)
    world.run()
    assert sum(call.path.endswith("/networkSecurityGroups") for call in world.arm.calls) == 1


def test_a_commands_clock_that_is_ahead_puts_off_no_sweep(world):
    with mock.patch.object(world.clock, "now", return_value=world.clock.now() + timedelta(hours=5)):
        world.cli("sweep", "--apply")
    with world.events_lost():
        world.wipe()
    world.sweep()
    assert world.names() == ALL


def test_the_command_alone_forgets_a_subscription_that_needs_no_more_sweeps(world):
    scope = ELSEWHERE.partition("/resourceGroups")[0]
    for option in ("--nsg", "--remove"):
        assert world.cli("require", scope, option).status == 0
        for _ in range(2):
            world.cli("sweep", "--apply")
            world.run(HOUR)
    assert world.standing().json["problems"] == []


def test_the_timer_lists_no_resource_and_a_worker_only_those_of_its_subscription(world):
    world.create(*RULES, id_=ELSEWHERE)
    world.cli("protect", ELSEWHERE)
    world.sweep()
    with mock.patch.object(Container, "list", autospec=True, side_effect=Container.list) as spy:
        world.host.fire_timers()
        world.host.poll_queues()
    listed = [(call.args[0]._path, *call.args[1:]) for call in spy.call_args_list]
    prefixes = {prefix for path, prefix in listed if path.endswith(("-state", "-baselines"))}
    assert len(prefixes) == 1
    assert prefixes < {f"subscriptions/{id_.split('/')[2]}/" for id_ in (NSG, ELSEWHERE)}


def test_a_sweep_repairs_the_index_and_goes_on_without_it(world):
    index = world.services.store.index
    index.put(Row(ResourceId.parse(sibling("nsg-never")), version=1, protected=True))
    world.sweep()
    assert indexing.totals(world.services)[SUBSCRIPTION].protected == 1
    assert "nsg-never" not in repr(index.read(SUBSCRIPTION))

    with world.events_lost():
        world.wipe()
    with mock.patch.object(type(index), "read", side_effect=StorageError("refused")):
        world.sweep()
    assert world.names() == ALL


def test_a_deletion_whose_event_was_lost_is_found_and_then_left_unopened(world):
    with world.events_lost():
        world.arm.delete(NSG, by=OPERATOR)
    world.sweep()
    assert "Deleted" in world.cards[0]
    world.rest()
    world.sweep()
    assert NSG not in [call.path for call in world.arm.calls]
