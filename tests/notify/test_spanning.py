"""One cause is one incident, on however many resources."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from remediation.model.episode import Episode
from remediation.model.history import Authorship
from remediation.model.plan import Action, Change, ChangeKind, Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import Writer
from remediation.notify.linking import Causes, link
from remediation.notify.news import Findings, News
from remediation.operations import incidents
from remediation.operations.wipes import wipes_since
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RESPONDER, RULES, rule
from tests.notify.stories import (
    PRIVATE,
    RDP,
    add,
    colour,
    deploy_badly,
    estate,
    listed,
    titles,
    top,
)
from tests.world import ALL, DAY, HOUR, MINUTE, OTHER_TEAM, PIPELINE, edited

OPEN_PORT = "Urgent · Open to the world on tcp 3389"


def test_a_deployment_on_thirty_nsgs_is_one_incident_that_one_order_ends(empty):
    ids = estate(empty, 30)
    with empty.events_arriving_after(0, 5):
        deploy_badly(empty, ids)
    empty.run(5 * MINUTE)

    assert titles(empty.teams) == [f"{OPEN_PORT}: nsg-00 (rg-net)", f"{OPEN_PORT}: 30 NSGs"]
    assert all(f"nsg-{n:02} (rg-net)" in empty.cards[1] for n in range(30))
    (incident,) = listed(empty)
    assert (incident["open_count"], incident["severity"]) == (30, "open_to_the_world")
    assert "see their 1 incident: rulekeeper incidents" in empty.cli("status").out
    order = f"rulekeeper restore --incident {incident['id']} --prune"
    assert order in empty.cards[1].splitlines()

    empty.cli(*order.split()[1:], "--apply")
    empty.run(5 * MINUTE)
    assert [empty.names(id_) for id_ in ids] == [ALL] * 30
    assert titles(empty.teams)[2:] == ["Unapproved items removed: 30 NSGs"]
    assert (colour(empty.teams.cards[2]), listed(empty)) == ("good", [])


def test_one_resources_many_lines_do_not_crowd_out_anothers_open_port(empty):
    first, second = estate(empty, 2)
    hosts = (rule(f"host-{n}", 500 + n, "Allow", f"10.60.0.{n}", "8080") for n in range(30))
    empty.rewrite(*RULES, RDP, *hosts, by=PIPELINE, id_=first)
    empty.run(MINUTE)
    add(empty, second, rule("allow-sql", 310, "Allow", "*", "1433"))
    empty.run(5 * MINUTE)
    assert "10.30.1.0/24:1433" in empty.cards[-1]


def test_a_lone_findings_card_waits_for_nothing(world):
    add(world, NSG, RDP)
    world.run(world.services.settings.settle_seconds + 1)
    assert titles(world.teams) == [f"{OPEN_PORT}: nsg-app (rg-net)"]


def test_a_graver_effect_is_told_at_once_and_a_partial_answer_not_at_all(empty):
    ids = estate(empty, 3)
    for id_, body in zip(ids, (PRIVATE, PRIVATE, RDP), strict=True):
        add(empty, id_, body)
        empty.run(15)
    assert titles(empty.teams)[1:] == [f"{OPEN_PORT}: 1 of 3 NSGs"]

    for id_ in ids:
        assert len(empty.cards) == 2
        empty.cli("accept", id_)
        empty.run(5 * MINUTE)
    assert titles(empty.teams)[2:] == ["In sync again: 3 NSGs"]


def test_a_slow_deployment_gives_few_follow_ups_and_the_last_has_all(empty):
    deploy_badly(empty, estate(empty, 10), gap=90)
    empty.run(11 * MINUTE)
    assert (len(listed(empty)), len(empty.cards)) == (1, 4)
    assert titles(empty.teams)[-1] == f"{OPEN_PORT}: 10 NSGs"


@pytest.mark.parametrize(
    ("second", "gap", "deployment", "expected"),
    [
        (PIPELINE, 9 * MINUTE, None, 1),
        (PIPELINE, 11 * MINUTE, None, 2),
        (PIPELINE, 2 * HOUR, "d0000000-0000-4000-8000-000000000001", 1),
        (OTHER_TEAM, 0, None, 2),
    ],
)
def test_what_joins_an_incident(empty, second, gap, deployment, expected):
    ids = estate(empty, 2)
    add(empty, ids[0], RDP, correlation=deployment)
    empty.run(gap)
    add(empty, ids[1], RDP, by=second, correlation=deployment)
    empty.run(MINUTE)
    assert len(listed(empty)) == expected


def test_a_late_event_names_the_writer_and_makes_no_second_incident(world):
    world.arm.log_delay_seconds = DAY
    with world.events_arriving_after(10 * MINUTE):
        add(world, NSG, RDP)
    world.sweep()
    (before,) = listed(world)
    world.run(HOUR)
    (after,) = listed(world, "--since", "1d")
    assert (before["writer"], after["id"]) == (None, before["id"])
    assert PIPELINE.app_id in after["writer"]


@pytest.mark.azurite
def test_workers_that_race_agree_on_the_incident(empty):
    now = empty.clock.now()
    change = Change(ChangeKind.EXTRA, "a", Action.KEEP, Reason(Why.UNAPPROVED))
    result = Result(ResourceId.parse(NSG), Outcome.REPORTED, (change,))

    def work(number):
        by = Authorship(Writer(app_id="one"), now + timedelta(seconds=number))
        causes = Causes({"a": by}, None, f"resource {number}", now)
        news, found = News(Episode(), None), Findings((change,))
        return link(empty.services.store.incidents, news, result, found, causes).episode

    with ThreadPoolExecutor(8) as pool:
        ids = [episode.links["a"].incident for episode in pool.map(work, range(16))]
    assert len(set(ids)) == 1


def test_each_cause_on_one_resource_keeps_its_own_items_and_times(world):
    began = world.clock.now()
    world.delete_rule("allow-ops")
    world.run(HOUR)
    add(world, NSG, RDP)
    world.run(MINUTE)
    port, hold = incidents.incidents(world.services)
    assert [each.parts[0].keys for each in (port, hold)] == [{"allow-rdp"}, {"allow-ops"}]
    assert abs(hold.began - began) < timedelta(seconds=1)

    world.order("accept", "--item", "allow-rdp")
    assert titles(world.teams)[-1].startswith("One incident has ended, and another is open")
    assert [each.id for each in incidents.incidents(world.services)] == [hold.id]
    (part,) = incidents.incident(world.services, port.id).parts
    record = [f"{e.event} {e.argument}".strip() for e in incidents.timeline(world.services, part)]
    assert [record[0], *(each for each in record if each.startswith("incident"))] == [
        "wrote",
        "incident opened",
        "incident resolved",
    ]


def test_retiring_a_resource_ends_its_incident(world):
    add(world, NSG, RDP)
    world.run(MINUTE)
    (incident,) = listed(world)
    world.cli("retire", NSG)
    world.run(MINUTE)
    assert (listed(world), listed(world, incident["id"])[0]["open"]) == ([], False)
    assert titles(world.teams)[-1] == "Retired: nsg-app (rg-net)"
    assert colour(world.teams.cards[-1]) == "warning"


def test_an_incident_that_ends_with_the_port_still_open_is_not_called_in_sync(empty):
    ids = estate(empty, 2)
    for body in (RDP, edited(RDP, destinationPortRange="3389-3390")):
        for id_ in ids:
            add(empty, id_, body)
        empty.run(HOUR)
    # It falls due with the new incident's card, and their ids decide which comes first.
    assert "One incident has ended, and another is open: 2 NSGs" in titles(empty.teams)[-2:]
    assert "In sync" not in empty.cli("incidents", "--since", "1d").out

    for id_ in ids:
        empty.cli("retire", id_)
    empty.run(5 * MINUTE)
    assert (titles(empty.teams)[-1], colour(empty.teams.cards[-1])) == (
        "Retired: 2 NSGs",
        "warning",
    )


def test_a_recurring_wiper_is_one_incident_wherever_and_whenever_it_wipes(empty):
    ids = estate(empty, 2)
    for _ in range(4):
        for id_ in ids:
            empty.wipe(id_=id_)
            empty.run(30 * MINUTE)
    (incident,) = listed(empty)
    assert [each["wipes"] for each in incident["resources"]] == [4, 4]
    assert "every 60 min" in top(empty.teams.cards[-1])

    empty.run(4 * HOUR)
    empty.sweep()
    empty.run(2 * MINUTE)
    assert (listed(empty), titles(empty.teams)[-1]) == ([], "The wipes have stopped: 2 NSGs")


def counted(world):
    wipes = wipes_since(
        world.services, ResourceId.parse(NSG), world.clock.now() - timedelta(days=2)
    )
    series = [(each.writer.app_id, each.count, each.period) for each in wipes.series]
    return series, len(wipes.undone), len(wipes.left)


def test_a_stray_wipe_leaves_another_writers_series_as_it_is(world):
    for hour in range(5):
        world.wipe()
        world.run(30 * MINUTE)
        if hour == 3:
            world.wipe(by=PIPELINE)
        world.run(30 * MINUTE)
    series, undone, left = counted(world)
    assert [(who, count) for who, count, _ in series] == [
        (OPERATOR.app_id, 5),
        (PIPELINE.app_id, 1),
    ]
    assert (round(series[0][2].total_seconds()), series[1][2], undone, left) == (HOUR, None, 6, 0)
    assert "the 5th time, every 60 min" in world.cli("status").out
    assert len(world.cards) == 4


def test_a_wipe_in_a_pause_is_counted_and_so_is_one_that_a_person_restores(world):
    world.cli("pause", GROUP, "--for", "1h", "--reason", "works")
    world.wipe()
    world.run(10 * MINUTE)
    world.rewrite(*RULES, by=RESPONDER)
    world.run(2 * HOUR)
    with world.events_arriving_after(0):
        world.rewrite(RULES[0], RULES[3], by=PIPELINE)
    world.run(10 * MINUTE)
    assert world.standing().result["outcome"] == "held"
    world.order("restore", "--apply")
    assert counted(world) == ([(OPERATOR.app_id, 1, None), (PIPELINE.app_id, 1, None)], 1, 1)


def test_the_command_shows_one_whole_and_refuses_an_unknown_id(empty):
    deploy_badly(empty, estate(empty, 2))
    empty.run(MINUTE)
    (incident,) = listed(empty)
    ran = empty.cli("incidents", incident["id"].upper())
    assert ran.status == 1
    for said in ("nsg-00 (rg-net)", "nsg-01 (rg-net)", "allow-rdp", "deny-lab", "--prune"):
        assert said in ran.out
    for id_ in ("20260302-000000", "../writers", ""):
        assert "no incident" in empty.cli("incidents", id_).refusal
