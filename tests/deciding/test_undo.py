"""`undo`: the loss was meant, so what the last restore put back goes out again, for good."""

import json

import pytest

from remediation.model.resource_id import ResourceId
from remediation.sandbox import example_network as net
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, NSG, RULES
from tests.world import (
    ALL,
    ALLOW_METRICS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    OTHER_TEAM,
    PIPELINE,
    edited,
)


@pytest.fixture
def restored(world):
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL
    world.arm.calls.clear()
    return world


def undo_as_previewed(world, *arguments):
    plan = world.order("undo", *arguments).result["plan"]
    return world.order("undo", *arguments, "--apply", "--plan", plan)


def assert_untouched(world):
    assert (world.puts, world.state().version, world.state().order) == ([], 1, None)
    assert not any(what.startswith("undo") for what in world.journal())


def test_a_preview_shows_the_effect_and_stores_nothing(restored):
    before = restored.everything_stored()
    ran = restored.cli("undo", NSG, "--item", "Allow-Ops")

    assert ran.status == 1
    assert "Would close" in ran.out
    assert "version 2 would hold 3 rules" in ran.out
    assert "add --apply --plan" in ran.out
    assert (restored.puts, restored.everything_stored()) == ([], before)


def test_an_allow_goes_out_of_azure_and_the_baseline_and_stays_out(restored):
    ran = restored.order("undo", "--item", "allow-ops", "--apply", "--reason", "meant")
    assert (ran.status, ran.actions) == (0, {"allow-ops": "remove"})
    assert ran.result["baseline"]["version"] == 2
    restored.run(HOUR)
    assert (restored.names(), len(restored.puts)) == (ALL - {"allow-ops"}, 1)
    assert restored.journal().count("undo allow-ops") == 1
    assert restored.standing().status == 0

    restored.wipe()
    restored.run(2 * DAY)
    assert (restored.names(), restored.standing().status) == (ALL - {"allow-ops"}, 0)


def test_its_return_is_an_undone_closure_which_a_second_undo_leaves_alone(restored):
    restored.order("undo", "--item", "allow-ops", "--apply")
    restored.run(MINUTE)
    restored.rewrite(*RULES, by=PIPELINE)
    restored.run(MINUTE)

    found = restored.standing().change("allow-ops")
    assert found["reason_code"] == "closure_undone"
    assert "on-call@example.com" in found["reason"]
    assert restored.cli("undo", NSG, "--item", "allow-ops", "--apply").status == 1
    assert restored.names() == ALL


def test_a_protective_item_needs_the_plan(restored):
    refused = restored.cli("undo", NSG, "--apply")
    assert refused.status == 1
    assert "deny-lab" in refused.err
    assert_untouched(restored)

    assert restored.order("undo", "--apply", "--plan", refused.err.split()[-1]).status == 0
    restored.run(2 * DAY)
    assert (restored.names(), restored.standing().status) == (set(), 0)


def test_what_has_changed_since_is_skipped_and_named(restored):
    restored.put_rule(edited(ALLOW_OPS, sourceAddressPrefix="10.40.0.7"))
    restored.delete_rule("deny-lab")
    restored.run(MINUTE)
    ran = undo_as_previewed(restored)

    assert "changed since the restore: allow-ops" in ran.result["message"]
    assert "gone already: deny-lab" in ran.result["message"]
    assert (restored.names(), restored.state().approved) == (
        {"allow-ops"},
        {"allow-ops", "deny-lab"},
    )


@pytest.fixture
def deny_restored(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    assert "deny-incident" in world.names()
    return world


def test_an_unapproved_deny_does_not_return(deny_restored):
    world = deny_restored
    assert undo_as_previewed(world).status == 0
    for _ in range(2):
        world.wipe()
        world.run(2 * DAY)
        assert (world.names(), world.state().version) == (ALL, 1)
    assert "undo deny-incident" in world.journal()


def test_a_pinned_item_is_skipped(deny_restored):
    world = deny_restored
    world.order("pin", "--for", "7d", "--reason", "incident")
    ran = world.cli("undo", NSG, "--apply")
    assert (ran.status, "as pinned: deny-incident" in ran.err) == (1, True)
    world.run(HOUR)
    assert "deny-incident" in world.names()


def test_it_takes_back_what_always_taught(world):
    world.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    assert "keep --always, and add --apply" in world.cli("restore", NSG, "--always").out
    world.order("restore", "--always", "--apply")
    assert world.state().always

    world.order("undo", "--apply")
    world.run(HOUR)
    assert (world.state().always, world.names(), world.standing().status) == ({}, ALL, 0)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (("pause", "--for", "1h", "--reason", "work"), "is paused"),
        (("protect", "--mode", "observe"), "is observe"),
    ],
)
def test_where_it_may_not_write_the_baseline_stays(restored, order, words):
    restored.order(*order)
    ran = restored.cli("undo", NSG, "--item", "allow-ops", "--apply")
    assert (ran.status, words in ran.err) == (1, True)
    assert_untouched(restored)


def test_a_plan_is_stale_once_the_resource_has_changed(restored):
    plan = restored.order("undo").result["plan"]
    restored.put_rule(ALLOW_METRICS)
    ran = restored.cli("undo", NSG, "--apply", "--plan", plan)
    assert (ran.status, "has changed since plan" in ran.err) == (1, True)
    assert_untouched(restored)


def test_a_plan_is_stale_once_another_restore_is_the_last(world):
    world.rewrite(*RULES[1:], by=PIPELINE)
    world.run(MINUTE)
    preview = world.order("undo")
    assert preview.actions == {"deny-lab": "remove"}
    world.wipe()
    world.run(MINUTE)

    assert world.cli("undo", NSG, "--apply", "--plan", preview.result["plan"]).status == 1
    assert world.names() == ALL


def test_it_obeys_intents(restored, tmp_path):
    properties = ALLOW_WEB["properties"]
    flow = {
        "name": "web",
        "from": "10.20.1.1",
        "to": "10.30.1.4",
        "protocol": "tcp",
    }
    flow |= {"ports": properties["destinationPortRange"], "expect": "allow", "enters": "this"}
    (file := tmp_path / "intents.json").write_text(json.dumps({"flows": [flow]}))
    assert restored.cli("intents", NSG, "--store", file).status == 0

    undo = ("undo", NSG, "--item", "allow-web", "--apply")
    assert "violates the intent" in restored.cli(*undo[:-1]).out
    assert "--despite-intents" in restored.cli(*undo).err
    assert_untouched(restored)
    assert restored.cli(*undo, "--despite-intents").status == 0
    assert restored.names() == ALL - {"allow-web"}


def test_there_must_be_a_restore_that_put_the_item_back(world):
    assert "no restore of" in world.cli("undo", NSG, "--apply").err
    world.rewrite(*RULES[1:], by=PIPELINE)
    world.run(MINUTE)
    assert "it put back deny-lab" in world.cli("undo", NSG, "--item", "allow-web").refusal
    assert world.names() == ALL


def test_after_azure_has_refused_the_write_it_can_be_given_again(restored):
    restored.arm.inject(Fault.refuse(409, "ScopeLocked"), times=1)
    undo = ("undo", "--item", "allow-ops", "--apply")
    assert restored.order(*undo).result["outcome"] == "failed"
    assert (restored.names(), restored.standing().status) == (ALL, 1)

    assert restored.order(*undo).status == 0
    assert (restored.names(), restored.state().version) == (ALL - {"allow-ops"}, 2)


@pytest.mark.parametrize(
    ("id_", "emptied"),
    [
        (net.ROUTE_TABLE, net.route_table()),
        (net.SUBNET, net.subnet()),
        (net.IP_GROUP, net.resource(ipAddresses=[])),
        (net.RULE_GROUP, net.rule_group()),
    ],
    ids=["route table", "subnet", "IP Group", "rule collection group"],
)
def test_every_kind_ends_as_its_writer_left_it(network, id_, emptied):
    def live():
        return set(network.services.arm.observe(ResourceId.parse(id_)).items)

    whole = live()
    network.arm.put(id_, emptied, by=PIPELINE)
    network.run(20 * MINUTE)
    assert live() == whole

    preview = network.cli("undo", id_, "--json")
    assert network.cli("undo", id_, "--apply", "--plan", preview.result["plan"]).status == 0
    network.run(HOUR)
    assert live() == whole - {name.lower() for name in preview.actions} != whole
    assert network.standing().status == 0
