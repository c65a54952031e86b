"""Each stored blob in turn is cut short in the midst of a restore. Storage is in memory here."""

import pytest

from remediation.sandbox.example import NSG
from tests.faults.stories import A_SUBNET, AN_NSG, clean_run, play
from tests.faults.worlds import InMemory

# Without one of these it is unsure. The loss of any other must not stop a restore.
NEEDED = ("rulekeeper-baselines", "rulekeeper-state", "rulekeeper-writes", "lanes")


def stored(world):
    return list(world.everything_stored())


def before(action):
    def fault(steps, step, call):
        action(steps.world)
        return call()

    return fault


def cut_short(container, name):
    def cut(world):
        blob = world.azurite.blobs.get_blob_client(container, name)
        old, data = blob.get_blob_properties(), blob.download_blob().readall()
        blob.upload_blob(data[:-20], old.blob_type, metadata=old.metadata, overwrite=True)

    return before(cut)


def first(story, what):
    return [step.what for step in clean_run(InMemory.open, story)].index(what)


@pytest.mark.parametrize("story", [AN_NSG, A_SUBNET], ids=str)
def test_before_the_look_it_restores_as_ever_or_writes_nothing_and_says_so(story):
    step, blobs = first(story, "acquire rulekeeper-state"), []
    with InMemory.open() as world:
        play(world, story, {step: before(lambda world: blobs.extend(stored(world)))})
    assert len(blobs) >= 5

    for blob in blobs:
        with InMemory.open() as world:
            play(world, story, {step: cut_short(*blob)})
            assert world.host.failures == [], blob
            (card,) = world.cards
            if any(part.startswith(NEEDED) for part in blob):
                assert (world.puts, "Nothing is written while" in card) == ([], True), blob
            else:
                assert (story.is_right(world), len(world.puts)) == (True, 1), blob
                assert " restored" in card, blob


def test_a_card_that_is_cut_short_in_the_outbox_is_not_lost_in_silence():
    def cut_the_card(steps, step, call):
        (card,) = (blob for blob in stored(steps.world) if blob[1].startswith("waiting/"))
        return cut_short(*card)(steps, step, call)

    step = first(AN_NSG, "send rulekeeper-outbox")
    with InMemory.open() as world:
        play(world, AN_NSG, {step: cut_the_card})

        (card,) = world.cards
        assert "A card can't be read" in card
        assert sum(blob.blob_name.startswith("unreadable/") for blob in world.blobs("outbox")) == 1
        assert "restored" in world.journal(NSG)
