import json

import pytest

from remediation.sandbox.example import ALLOW_WEB, DENY_REST, GROUP, NSG, RULES, SUBSCRIPTION, nsg
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE, PIPELINE, sibling


def pause(world, scope=NSG, length="2h"):
    assert world.cli("pause", scope, "--for", length, "--reason", "deploying").status == 0


@pytest.mark.parametrize("scope", [NSG, GROUP.upper(), f"/subscriptions/{SUBSCRIPTION}/"])
def test_a_pause_stops_writes_and_what_differs_when_it_expires_is_held(world, scope):
    pause(world, scope)
    world.wipe()
    world.run(HOUR)
    assert world.cli("restore", NSG, "--apply", "--json").result["outcome"] == "waiting"
    assert world.cards == []

    world.run(2 * HOUR)
    world.sweep()
    assert (world.puts, world.standing().result["outcome"]) == ([], "held")
    assert "when a pause ended" in world.cards[0]


@pytest.mark.parametrize("end", ["resume", "expiry"])
def test_a_loss_in_a_pause_is_held_even_if_no_event_came(world, end):
    pause(world)
    with world.events_lost():
        world.wipe()
    if end == "resume":
        assert world.cli("resume").status == 1
    world.run(3 * HOUR)
    world.sweep()
    assert (world.puts, world.standing().result["outcome"]) == ([], "held")


@pytest.mark.parametrize("end", ["resume", "expiry", "expiry that no sweep has seen"])
def test_a_wipe_after_a_pause_is_restored(world, end):
    pause(world, length="10m")
    if end == "resume":
        world.cli("resume", NSG)
    elif end == "expiry":
        world.run(10 * MINUTE)
        world.sweep()
    else:
        world.run(HOUR)
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL


def test_a_pause_covers_no_group_that_only_begins_with_the_same_name(world):
    pause(world, GROUP[:-1])
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize("approval", ["import", "accept"])
def test_the_pipeline_recipe_is_quiet_and_moves_the_baseline(world, tmp_path, approval):
    new = (ALLOW_WEB, ALLOW_METRICS, DENY_REST)
    (tmp_path / "nsg.json").write_text(json.dumps(nsg(*new)))
    pause(world, GROUP)
    world.wipe(by=PIPELINE)
    world.run(5 * MINUTE)
    world.rewrite(*new, by=PIPELINE)
    arguments = [tmp_path / "nsg.json", "--into", NSG] if approval == "import" else [NSG]
    assert world.cli(approval, *arguments).status == 0
    assert world.cli("resume", GROUP).status == 0
    world.run(HOUR)
    assert (world.puts, world.cards) == ([], [])

    world.wipe()
    world.run(MINUTE)
    assert world.names() == {"allow-web", "allow-metrics", "deny-rest"}


def test_a_pause_of_a_mistyped_id_fails(world):
    ran = world.cli("pause", sibling("nsg-ap"), "--for", "1h", "--reason", "x")
    assert (ran.status, "check the id" in ran.err) == (1, True)


def test_resume_ends_only_the_scope_that_it_names(world):
    world.create(*RULES, id_=sibling("nsg-b"))
    world.cli("protect", sibling("nsg-b"))
    pause(world, GROUP)
    pause(world, sibling("nsg-b"))

    assert "say which" in world.cli("resume").refusal
    assert f"the pause is on {GROUP}" in world.cli("resume", NSG).err
    world.cli("resume", GROUP)
    assert [each["scope"] for each in world.standing().json["pauses"]] == [sibling("nsg-b")]


@pytest.mark.parametrize("length", ["8d", "0m", "forever", "2", "-1h"])
def test_a_pause_always_expires(world, length):
    assert world.cli("pause", NSG, "--for", length, "--reason", "x").refusal
    assert world.standing().json["pauses"] == []
