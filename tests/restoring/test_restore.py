"""The main job, from the event to the read-back."""

import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import ALLOW_WEB, DENY_LAB, NSG, OPERATOR, RULES, rule
from tests.world import (
    ALL,
    ALLOW_METRICS,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    as_written,
    edited,
    many_rules,
    sibling,
)


@pytest.mark.azurite
def test_a_wipe_is_undone_in_one_conditional_put_and_told_once(world):
    world.wipe()
    wiped = world.arm.get(NSG)
    world.run(HOUR)

    assert world.rules() == as_written(*RULES)
    (put,) = world.puts
    assert put.headers["if-match"] == wiped["etag"]
    (card,) = world.cards
    for said in ("4 rules restored", OPERATOR.app_id, "deny-lab", "rulekeeper undo"):
        assert said in card


@pytest.mark.azurite
def test_the_trigger_only_stores_and_queues(world):
    with world.events_lost():
        world.wipe()
    world.host.deliver(world.arm.events[-1])

    assert world.arm.calls == []
    assert world.journal()[-1] == "wrote"
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize("number", [1, 2, 50, 2000])
@pytest.mark.parametrize("way", ["event", "replay of an id"])
def test_a_restore_is_one_put_and_at_most_five_calls(empty, number, way):
    rules = many_rules(number)
    empty.restart(RULEKEEPER_SETTLE_SECONDS="0")
    empty.create(*rules)
    empty.cli("protect", NSG)
    empty.rest()

    empty.wipe()
    if way == "event":
        empty.run(MINUTE)
    else:
        assert empty.cli("replay", NSG, "--apply").status == 0

    assert len(empty.puts) == 1
    assert len(empty.arm.calls) <= 5
    assert empty.rules() == as_written(*rules)
    assert len(empty.cards) == 1


def test_tags_other_rules_and_unknown_fields_survive(world):
    novel = edited(ALLOW_METRICS, fieldFromTheFuture=[1, {"a": None}])
    body = {"securityRules": [], "flushConnection": True, "alsoNew": {"x": 1}}
    world.rewrite(tags={"owner": "payments"}, properties=body)
    world.put_rule(novel, by=OPERATOR)
    world.run(MINUTE)

    live = world.arm.get(NSG)
    assert live["tags"] == {"owner": "payments"}
    assert live["properties"]["flushConnection"] is True
    assert live["properties"]["alsoNew"] == {"x": 1}
    assert world.rules() == as_written(novel, *RULES)


def test_a_service_tag_is_sent_in_the_singular_field(empty):
    public = rule("allow-public", 500, "Allow", "Internet", "443")
    empty.create(public)
    empty.cli("protect", NSG)
    empty.wipe()
    empty.run(MINUTE)

    assert empty.rules() == as_written(public)


def test_nothing_is_written_until_the_etag_stands_still(world):
    for _ in range(4):
        world.wipe()
        world.run(8)
    assert world.puts == []
    world.run(3)
    assert world.names() == ALL


def test_nothing_is_written_if_the_operator_has_put_the_rules_back(world):
    world.wipe()
    world.run(2)
    for each in RULES:
        world.put_rule(each, by=OPERATOR)
        world.run(2)
    world.run(HOUR)

    assert (world.names(), world.puts, world.cards) == (ALL, [], [])


def test_a_resource_that_stays_updating_is_told_once_and_restored_when_it_rests(world):
    world.wipe()
    world.arm.operation_seconds = 12 * MINUTE
    world.put_rule(ALLOW_METRICS, by=OPERATOR)
    world.arm.operation_seconds = 0

    world.run(4 * MINUTE)
    assert world.cards == []
    world.run(7 * MINUTE)
    (card,) = world.cards
    assert "has not been at rest" in card
    assert world.puts == []
    world.run(3 * MINUTE)
    assert world.names() == ALL | {"allow-metrics"}


def test_an_operation_that_outlasts_the_invocation_is_followed_without_a_second_write(world):
    world.wipe()
    world.arm.operation_seconds = 100
    world.run(70)
    assert world.cards == []
    assert "restored" not in world.journal()

    world.restart()
    world.run(2 * MINUTE)
    assert (world.names(), len(world.puts)) == (ALL, 1)
    assert world.journal().count("restored") == 1


def test_the_event_of_a_write_that_was_read_back_takes_no_look(world):
    world.wipe()
    world.run(MINUTE)
    world.arm.calls.clear()
    world.host.deliver(world.arm.events[-1])
    world.run(MINUTE)
    assert world.arm.calls == []


def test_a_later_write_that_borrows_its_correlation_id_is_still_seen(world):
    world.wipe()
    world.run(HOUR)
    borrowed = world.arm.events[-1]["data"]["correlationId"]
    world.arm.delete(f"{NSG}/securityRules/allow-ops", by=OPERATOR, correlation=borrowed)
    world.run(MINUTE)
    assert "allow-ops" not in world.state().observation.items


def test_a_backlog_of_one_event_costs_one_restore(world):
    world.restart(RULEKEEPER_SETTLE_SECONDS="0")
    with world.events_lost():
        world.wipe()
    for _ in range(20):
        world.host.deliver(world.arm.events[-1])
    world.clock.sleep(5)
    world.run(MINUTE)

    assert world.names() == ALL
    assert len(world.arm.calls) <= 5
    assert world.journal().count("wrote") == 1


@pytest.mark.azurite
def test_letter_case_makes_no_change_and_no_second_baseline_or_incident(empty):
    group = NSG.replace("networkSecurityGroups/nsg-app", "applicationSecurityGroups/asg-web")

    def web(name, protocol, asg):
        fields = {
            "destinationAddressPrefix": None,
            "destinationApplicationSecurityGroups": [{"id": asg}],
        }
        return rule(name, 200, "Allow", "10.20.0.0/16", "443", protocol=protocol, **fields)

    empty.create(DENY_LAB, web("allow-web", "Tcp", group))
    empty.cli("protect", NSG.upper())
    empty.rewrite(DENY_LAB, web("Allow-Web", "TCP", group.upper()), id_=NSG.lower())
    empty.run(MINUTE)
    assert (empty.puts, empty.cards) == ([], [])

    empty.wipe(id_=NSG.lower())
    empty.run(MINUTE)
    assert empty.names() == {"deny-lab", "allow-web"}
    assert [len(empty.blobs(name)) for name in ("baselines", "state")] == [1, 1]
    assert len(empty.cards) == 1


def test_an_unprotected_nsg_is_left_alone_and_nothing_of_its_writer_is_kept(world):
    world.create(ALLOW_WEB, id_=sibling("nsg-other"))
    world.wipe(id_=sibling("nsg-other"))
    world.run(MINUTE)

    assert (world.arm.calls, world.cards, world.blobs("writes")) == ([], [], [])


def test_a_write_between_the_read_and_the_put_survives(world):
    world.arm.inject(Fault.before(lambda: world.put_rule(DENY_INCIDENT)))
    world.wipe()
    world.run(MINUTE)

    assert [put.status for put in world.puts] == [412, 200]
    assert world.names() == ALL | {"deny-incident"}


@pytest.mark.azurite
def test_the_journal_entry_comes_before_the_put_and_the_result_after(world):
    seen = []
    world.arm.inject(Fault.before(lambda: seen.extend(world.journal())))
    world.wipe()
    world.run(MINUTE)

    assert seen == ["protect", "wrote", "writing"]
    assert world.journal()[3:] == ["restored", "incident opened"]
