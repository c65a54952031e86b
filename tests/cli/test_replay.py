import json

import pytest

from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, NSG, OPERATOR, RULES
from tests.world import ALL, HOUR, MINUTE, sibling


@pytest.fixture
def missed(world, tmp_path):
    """The file of a write that took two Denies, and whose event never came."""
    world.arm.log_delay_seconds = 10 * MINUTE
    with world.events_lost():
        world.rewrite(ALLOW_WEB, ALLOW_OPS)
    (tmp_path / "event.json").write_text(json.dumps(world.arm.events[-1:]))
    return tmp_path / "event.json"


def test_a_preview_shows_the_plan_and_changes_nothing(world, missed):
    stored = world.everything_stored()
    ran = world.cli("replay", missed)

    assert ran.status == 1
    assert ran.out.splitlines() == [
        f"nsg-app (rg-net)   wiped 2026-03-02 10:00:00 UTC by application {OPERATOR.app_id}",
        "  + deny-lab   150   Deny  in  tcp  10.20.9.0/24 → 10.30.1.0/24:443  "
        f"restore: application {OPERATOR.app_id} left it out at 2026-03-02 10:00:00 UTC, "
        "and its return can only close access",
        "  + deny-rest  4000  Deny  in  *    * → *:*                          restore",
        "Now open, inbound: VirtualNetwork to VirtualNetwork on any protocol.",
        "Now open, inbound: AzureLoadBalancer to any address on any protocol.",
        "Now open, inbound: 10.20.9.0/24 to 10.30.1.0/24 on tcp 443.",
        "2 to restore. Nothing was written; add --apply.",
    ]
    assert (world.puts, world.everything_stored()) == ([], stored)


def test_applied_twice_it_writes_once(world, missed):
    outcomes = [
        world.cli("replay", missed, missed, "--apply", "--json").result["outcome"] for _ in "12"
    ]
    assert (outcomes, world.names(), len(world.puts)) == (["restored", "in_sync"], ALL, 1)


def test_since_reads_the_activity_log(world, missed):
    world.create(*RULES, id_=sibling("unprotected"))
    world.clock.sleep(HOUR)
    assert world.cli("replay", "--since", "30m", "--json").json["results"] == []
    assert (
        world.cli("replay", "--since", "2026-03-02T09:30Z", "--apply", "--json").result["outcome"]
        == "restored"
    )
    assert "89 days" in world.cli("replay", "--since", "2025-01-01").refusal


@pytest.mark.azurite
def test_dead_letters_are_replayed_though_one_is_damaged(world, missed):
    assert world.cli("replay", "--dead-letters").status == 0
    container = world.azurite.blobs.create_container("rulekeeper-dead-letters")
    container.upload_blob("TOPIC/RULEKEEPER/2026/3/2/10/a.json", b'[{"id": ')
    container.upload_blob("TOPIC/RULEKEEPER/2026/3/2/10/b.json", missed.read_bytes())

    ran = world.cli("replay", "--dead-letters", "--apply")
    assert (ran.status, "a.json" in ran.err, world.names()) == (1, True, ALL)


def test_an_old_event_never_revives_a_retired_rule(world, missed):
    world.cli("accept", NSG, "--item", "deny-lab")
    world.cli("replay", missed, "--apply")
    assert world.names() == ALL - {"deny-lab"}


def test_a_persons_replayed_delete_is_held(world, tmp_path):
    with world.events_lost():
        world.delete_rule("allow-ops")
    (tmp_path / "event.json").write_text(json.dumps(world.arm.events[-1]))
    assert world.cli("replay", tmp_path / "event.json", "--apply", "--json").actions == {
        "allow-ops": "hold"
    }


def test_the_bots_own_event_replays_to_nothing(world, tmp_path):
    world.wipe()
    world.run(MINUTE)
    (tmp_path / "own.json").write_text(json.dumps(world.arm.events[-1]))
    with world.events_lost():
        world.rewrite(ALLOW_WEB)

    ran = world.cli("replay", tmp_path / "own.json", "--apply", "--json")
    assert (ran.status, ran.json, len(world.puts)) == (0, {"results": [], "ignored": 1}, 1)


def test_unprotected_is_noise_in_a_file_and_a_fault_as_an_id(world, missed):
    world.cli("retire", NSG)
    assert [world.cli("replay", source, "--apply").status for source in (missed, NSG)] == [0, 1]
