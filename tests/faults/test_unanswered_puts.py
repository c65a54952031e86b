"""A PUT or its check without a clear answer, where no plain retry follows. Storage is in memory."""

from dataclasses import replace

import pytest

from remediation.sandbox.arm import Fault
from remediation.settings import DecisionSettings
from tests.faults.steps import fails, goes_down, loses_the_answer
from tests.faults.stories import A_SUBNET, AN_IP_GROUP, AN_NSG, broken_promises, clean_run, play
from tests.faults.worlds import InMemory
from tests.world import HOUR

each_story = pytest.mark.parametrize("story", [AN_NSG, A_SUBNET, AN_IP_GROUP], ids=str)


def the_put(story):
    steps = clean_run(InMemory.open, story)
    return next(n for n, step in enumerate(steps) if str(step).startswith("ARM PUT"))


def allow_one_try(world):
    installation = replace(world.services.installation, settings=DecisionSettings(retry_attempts=1))
    world.services = replace(world.services, installation=installation)


def test_one_that_lands_just_before_its_retry_is_told_as_a_restore():
    def lands_late(steps, step, call):
        steps.world.arm.inject(Fault.before(call))
        raise step.error

    step = the_put(AN_NSG)
    with InMemory.open() as world:
        play(world, AN_NSG, {step: lands_late})
        assert [put.status for put in world.puts] == [200, 412]
        assert broken_promises(world, AN_NSG) == []


@each_story
@pytest.mark.parametrize("fault", [loses_the_answer, goes_down])
def test_a_last_try_is_read_back_at_once_or_when_azure_is_back(story, fault):
    step = the_put(story)
    with InMemory.open() as world:
        allow_one_try(world)
        play(world, story, {step: fault}, HOUR)
        assert broken_promises(world, story) == []
        assert any("failed" in card for card in world.cards) == (fault is goes_down)


@each_story
def test_a_last_try_that_did_not_land_gets_its_result_and_frees_its_lane(story):
    step = the_put(story)
    with InMemory.open() as world:
        allow_one_try(world)
        play(world, story, {step: fails})

        assert world.puts == []
        assert world.journal(story.id)[-3:-1] == ["writing", "not written"]
        assert "no lane left taken" not in broken_promises(world, story)
        (card,) = world.cards
        assert "Restore failed" in card


def test_an_outage_just_after_the_read_back_is_not_told_as_a_failed_restore():
    steps = list(map(str, clean_run(InMemory.open, AN_IP_GROUP)))
    card = steps.index("Teams POST")
    last_read = max(n for n, step in enumerate(steps[:card]) if step.startswith("ARM GET"))
    with InMemory.open() as world:
        play(world, AN_IP_GROUP, {last_read: goes_down}, HOUR)
        assert broken_promises(world, AN_IP_GROUP) == []
        assert "2 addresses restored, and then a check failed" in world.cards[0]
