"""The bot writes nothing when it is unsure."""

import json

import pytest
from azure.storage.blob import BlobLeaseClient

from remediation.errors import StorageError
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import ALLOW_WEB, NSG, OPERATOR, RULES, nsg
from remediation.store.codec import FORMAT
from tests.world import ALL, HOUR, MINUTE


def cut_short(blob):
    blob.upload_blob(blob.download_blob().readall()[:200], overwrite=True)


def emptied(blob):
    blob.upload_blob(b"", overwrite=True)


def deleted(blob):
    blob.delete_blob()


def with_fields(**fields):
    def damage(blob):
        blob.upload_blob(json.dumps(json.load(blob.download_blob()) | fields), overwrite=True)

    return damage


@pytest.mark.parametrize("container", ["baselines", "state"])
@pytest.mark.parametrize("damage", [cut_short, emptied, deleted])
def test_a_damaged_blob_gets_no_write_and_one_alert(world, container, damage):
    damage(*world.blobs(container))
    world.wipe()
    world.run(MINUTE)
    world.sweep()
    world.sweep()

    assert world.puts == []
    (card,) = world.cards
    assert "Nothing is written while" in card
    for command in (["status"], ["replay", NSG, "--apply"], ["restore", NSG, "--apply"]):
        ran = world.cli(*command, "--json")
        assert (ran.status, ran.result["outcome"]) == (1, "failed")
    assert world.puts == []


@pytest.mark.parametrize("container", ["baselines", "state"])
@pytest.mark.parametrize("damage", [cut_short, deleted])
def test_a_damaged_blob_is_never_retaken_silently_and_an_import_mends_it(
    world, container, damage, tmp_path
):
    damage(*world.blobs(container))
    world.wipe()
    assert "--replace" in world.cli("protect", NSG).err

    (tmp_path / "nsg.json").write_text(json.dumps(nsg(*RULES)))
    assert world.cli("import", tmp_path / "nsg.json", "--into", NSG).status == 0
    assert world.cli("replay", NSG, "--apply").status == 0
    assert world.names() == ALL


def test_a_baseline_without_its_rules_is_not_read_as_empty(world):
    with_fields(properties={})(*world.blobs("baselines"))
    assert world.cli("replay", NSG, "--json").result["outcome"] == "failed"


def test_the_sweep_finds_a_damaged_baseline_before_it_is_needed(world):
    cut_short(*world.blobs("baselines"))
    world.sweep()
    assert "baseline version 1" in world.cards[0]


def test_a_lost_newest_baseline_does_not_revive_an_older_one(world):
    world.delete_rule("allow-ops")
    world.cli("accept", NSG)
    deleted(world.blobs("baselines")[-1])
    world.wipe()
    world.run(MINUTE)
    assert world.names() == set()

    assert world.cli("rollback", NSG, "--to", 1).status == 1
    assert world.cli("restore", NSG, "--apply").status == 0
    assert world.names() == ALL


@pytest.mark.parametrize("container", ["baselines", "state"])
def test_a_newer_format_is_refused_and_left_unharmed(world, container):
    with_fields(format=FORMAT + 1)(*world.blobs(container))
    before = world.everything_stored()
    for command in (["protect", NSG, "--replace"], ["retire", NSG], ["accept", NSG]):
        assert "upgrade Rulekeeper" in world.cli(*command).err
    assert world.everything_stored() == before


def test_an_unreadable_list_of_pauses_stops_writes_until_it_is_gone(world):
    world.cli("pause", NSG, "--for", "1m", "--reason", "a test")
    world.run(10 * MINUTE)
    world.sweep()
    (pauses,) = (blob for blob in world.blobs("control") if blob.blob_name == "pauses.json")
    emptied(pauses)
    world.wipe()
    world.run(HOUR)
    assert world.puts == []
    assert "pauses" in world.cards[0]

    deleted(pauses)
    world.sweep()
    assert world.names() == ALL


@pytest.mark.azurite
def test_a_lost_lease_means_no_write(world):
    world.restart(RULEKEEPER_SETTLE_SECONDS="0")
    (state,) = world.blobs("state")

    def steal():
        BlobLeaseClient(state).break_lease(0)
        thief.acquire()

    thief = BlobLeaseClient(state)
    world.arm.inject(Fault.before(steal), method="GET")
    world.wipe()
    world.run(MINUTE)
    assert world.puts == []
    assert isinstance(world.host.failures.pop(), StorageError)

    thief.release()
    world.run(MINUTE)
    assert (world.names(), len(world.puts)) == (ALL, 1)


def test_no_journal_means_no_write_and_the_poison_handler_tells(world):
    (journal,) = world.blobs("journal")
    lease = journal.acquire_lease()
    world.wipe()
    world.run(5 * MINUTE)

    assert world.puts == []
    assert len(world.host.failures) == 5
    world.host.failures.clear()
    (card,) = world.cards
    assert "The worker failed on every try" in card

    lease.release()
    world.sweep()
    assert world.names() == ALL


def test_a_deleted_nsg_is_held_and_never_created(world):
    world.arm.delete(NSG, by=OPERATOR)
    world.run(HOUR)

    assert world.cli("restore", NSG, "--apply", "--json").result["outcome"] == "held"
    assert (world.arm.get(NSG), world.puts) == (None, [])
    (card,) = world.cards
    assert "rulekeeper retire" in card


@pytest.mark.parametrize("seen_gone", [True, False])
def test_an_nsg_made_anew_is_held_until_a_person_restores_it(world, seen_gone):
    with world.events_arriving_after(*[0] * seen_gone):
        world.arm.delete(NSG, by=OPERATOR)
    world.run(MINUTE)
    world.rewrite(ALLOW_WEB)
    world.run(HOUR)
    assert (world.standing().result["outcome"], world.puts) == ("held", [])

    assert world.cli("restore", NSG, "--apply").status == 0
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL
