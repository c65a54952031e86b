from remediation.sandbox.example import OPERATOR, RULES
from tests.world import ALL, ALLOW_METRICS, DAY, HOUR, MINUTE, PIPELINE


def incidents(world):
    return {card.splitlines()[-1].split()[1] for card in world.cards}


def test_an_hourly_wipe_is_one_incident_that_names_the_writer_the_period_and_the_cure(world):
    for _ in range(24):
        world.wipe()
        world.run(HOUR)
        assert world.names() == ALL

    assert (len(world.puts), len(world.cards), len(incidents(world))) == (24, 3, 1)
    for said in (OPERATOR.app_id, "the 3rd time, every 60 min", "at the source"):
        assert said in world.cards[-1]

    world.run(3 * HOUR)
    world.sweep()
    assert "The wipes have stopped" in world.cards[-1]
    assert "24 times" in world.cards[-1]
    assert (len(incidents(world)), world.state().incident) == (1, None)


def test_a_single_wipe_closes_in_silence_and_the_next_is_a_new_incident(world):
    for _ in range(2):
        world.wipe()
        world.run(2 * DAY)
        world.sweep()
    assert (len(world.cards), len(incidents(world))) == (2, 2)


def test_another_writers_wipe_is_another_incident(world):
    for writer in (OPERATOR, PIPELINE):
        world.wipe(by=writer)
        world.run(HOUR)
    assert len(incidents(world)) == 2
    assert "2nd time" not in world.cards[1]


def test_a_hold_is_told_when_it_opens_changes_and_ends_and_not_for_each_event(world):
    world.delete_rule("allow-ops")
    for number in range(3):
        world.run(5 * MINUTE)
        world.rewrite(
            *world.arm.get(world.state().resource.text)["properties"]["securityRules"],
            tags={"n": str(number)},
        )
    assert len(world.cards) == 1

    world.put_rule(ALLOW_METRICS)
    world.run(MINUTE)
    world.rewrite(*RULES)
    world.run(MINUTE)
    assert (len(world.cards), len(incidents(world))) == (3, 1)
    assert "In sync again" in world.cards[-1]


def test_a_new_hold_is_told_in_the_midst_of_an_incident_that_has_gone_quiet(world):
    for _ in range(4):
        world.wipe()
        world.run(HOUR)
    for _ in range(2):
        cards = len(world.cards)
        world.delete_rule("allow-ops")
        world.run(5 * MINUTE)
        assert "held" in world.cards[cards]
        world.rewrite(*RULES)
        world.run(MINUTE)
