"""Channels by scope, and the Event Grid topic."""

import logging
import re
from pathlib import Path
from unittest import mock

import pytest

from remediation.notify.follow_ups import Mail
from remediation.notify.incident_data import IncidentData
from remediation.notify.sender import send_outbox
from remediation.sandbox.example import NSG
from remediation.sandbox.loopback import Response
from remediation.sandbox.teams import Teams
from remediation.sandbox.topic import Topic
from remediation.store.outbox import Outbox
from tests.notify.stories import IN_SHOP, PRIVATE, RDP, SHOP, add, deploy_badly, estate, titles
from tests.world import HOUR, MINUTE

SETTING = "RULEKEEPER_TEAMS_WEBHOOK_SHOP_TEAM"


@pytest.fixture
def shop(empty):
    with Teams(empty.clock) as channel:
        empty.restart(**{SETTING: channel.url})
        estate(empty, 0, NSG, IN_SHOP)
        empty.store_policy({"scope": SHOP, "channel": "shop-team"})
        yield channel


@pytest.fixture
def topic(empty):
    with Topic() as topic:
        empty.restart(RULEKEEPER_EVENT_TOPIC=topic.url)
        yield topic


def types(topic):
    return [event["type"].removeprefix("rulekeeper.") for event in topic.events]


def test_each_channel_hears_of_its_own_part_of_an_incident(empty, shop):
    for id_ in (NSG, IN_SHOP):
        add(empty, id_, PRIVATE)
    empty.run(HOUR)
    assert titles(shop) == ["Urgent · Access opened on tcp 8080: nsg-app (rg-shop)"]
    assert titles(empty.teams) == ["Urgent · Access opened on tcp 8080: nsg-app (rg-net)"]
    assert "rulekeeper accept rg-shop/nsg-app" in shop.texts[0]
    secret = shop.url.partition("sig=")[2].encode()
    assert not any(secret in data for data in empty.everything_stored().values())


def test_the_most_severe_and_its_end_go_to_the_default_channel_too(empty, shop):
    add(empty, IN_SHOP, RDP)
    empty.run(MINUTE)
    empty.cli("accept", IN_SHOP)
    empty.run(MINUTE)
    assert [title.partition(":")[0] for title in titles(shop)] == [
        "Urgent · Open to the world on tcp 3389",
        "In sync again",
    ]
    assert titles(empty.teams) == titles(shop)


@pytest.mark.parametrize("value", ["", "@Microsoft.KeyVault(SecretUri=https://v.example.com/s)"])
def test_a_channel_without_a_url_loses_nothing(empty, shop, value):
    empty.restart(**{SETTING: value})
    empty.wipe(id_=IN_SHOP)
    empty.run(MINUTE)
    (card,) = empty.cards
    assert SETTING in card
    assert SETTING in empty.standing().json["problems"][0]


def test_cards_that_wait_for_a_channel_go_to_the_default_one_when_it_is_removed(empty, shop):
    shop.script += [Response(404)] * 20
    empty.wipe(id_=IN_SHOP)
    empty.run(MINUTE)
    assert "channel shop-team" in empty.standing().json["problems"][0]
    empty.restart(**{SETTING: ""})
    empty.run(15 * MINUTE)
    assert titles(empty.teams) == ["4 rules restored: nsg-app (rg-shop)"]
    assert empty.standing().json["cards_waiting"] == 0


@pytest.mark.parametrize("dead", range(3))
def test_a_dead_destination_delays_no_other_and_loses_nothing(empty, shop, topic, dead):
    def heard():
        return [len(empty.cards), len(shop.cards), len(topic.events)]

    (empty.teams, shop, topic)[dead].script.append(Response(503, headers={"Retry-After": "600"}))
    add(empty, IN_SHOP, RDP)
    empty.run(11)
    assert heard() == [int(number != dead) for number in range(3)]
    assert "503" in empty.standing().json["problems"][0]
    empty.run(11 * MINUTE)
    assert heard() == [1, 1, 1]


def test_an_incident_is_published_as_it_opens_spreads_and_ends(empty, topic, caplog):
    caplog.set_level(logging.INFO, "azure")
    empty.restart(RULEKEEPER_TEAMS_WEBHOOK="")
    ids = estate(empty, 4)
    deploy_badly(empty, ids, gap=5)
    empty.run(5 * MINUTE)
    for id_ in ids:
        empty.cli("accept", id_)
    empty.run(5 * MINUTE)

    assert types(topic) == ["incident.opened", "incident.updated", "incident.ended"]
    data = [IncidentData.model_validate(event["data"]) for event in topic.events]
    assert [(it.open_count, it.urgent) for it in data] == [(1, True), (4, True), (0, False)]
    assert {event["subject"] for event in topic.events} == {f"incidents/{data[0].id}"}
    assert len({event["id"] for event in topic.events}) == 3
    assert not [record for record in caplog.records if record.name.startswith("azure")]


def test_a_restored_wipe_opens_and_ends_at_once_and_an_alert_is_a_notice(empty, topic):
    (id_,) = estate(empty, 1)
    empty.wipe(id_=id_)
    empty.run(MINUTE)
    empty.azurite.blobs.get_container_client("rulekeeper-control").upload_blob("pauses.json", b"{")
    empty.wipe(id_=id_)
    empty.run(MINUTE)
    assert types(topic) == ["incident.opened", "incident.ended", "notice"]

    incident, _, notice = (event["data"] for event in topic.events)
    (resource,) = incident["resources"]
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    documented = set(re.findall(r"`(\w+)`", page.partition("\n## Events\n")[2]))
    assert {*incident, *resource, *resource["items"][0], *notice} <= documented


@pytest.mark.parametrize(("status", "advice"), [(403, "Data Sender"), (404, "no such topic")])
def test_status_says_what_to_do_about_a_topic_that_refuses(empty, topic, status, advice):
    topic.script += [Response(status)] * 10
    empty.wipe(id_=estate(empty, 1)[0])
    empty.run(MINUTE)
    assert advice in empty.standing().json["problems"][0]


def test_a_sender_that_listed_while_another_was_finishing_sends_nothing_twice(empty):
    ids, outbox, done, seen = estate(empty, 2), empty.services.store.outbox, Mail.done, []

    def look_first(mail, message):
        seen[:] = outbox.sending(), outbox.waiting(pytest.fail)
        done(mail, message)

    with mock.patch.object(Mail, "done", look_first):
        for id_, body in zip(ids, (PRIVATE, RDP), strict=True):
            add(empty, id_, body)
            empty.run(MINUTE)
    told = titles(empty.teams)
    with (
        mock.patch.object(Outbox, "sending", return_value=seen[0]),
        mock.patch.object(Outbox, "waiting", side_effect=[seen[1], []]),
    ):
        send_outbox(empty.services, at_once=True)
    assert (len(told), titles(empty.teams)) == (2, told)
