"""Each alert's query, run on what the app really logs."""

import json
import operator
import re
from unittest import mock

import pytest

from remediation.sandbox.host import MAX_DEQUEUE_COUNT
from remediation.sandbox.loopback import Response
from remediation.store.messages import WORK_QUEUE
from tests.infra.templates import HOME, OTHER, ROOT
from tests.world import ALL, MINUTE

pytestmark = pytest.mark.slow

_COMPARE = {"==": operator.eq, ">=": operator.ge, ">": operator.gt}


def rows(query, messages):
    """The little of the Kusto language that the alerts use. Anything else fails the test."""
    table, *steps = (" ".join(step.split()) for step in query.split("|"))
    assert (table, steps.pop(0)) == ("traces", "extend line = parse_json(message)")
    found = [json.loads(message) for message in messages if message.startswith("{")]
    for step in steps:
        if event := re.fullmatch(r'where tostring\(line\.event\) == "(.+)"', step):
            found = [line for line in found if line["event"] == event[1]]
        elif step.startswith("summarize "):
            pattern = r"(\w+) = (?:count\(\)|min\(toint\(line\.(\w+)\)\))"
            columns = (re.fullmatch(pattern, part).groups() for part in step[10:].split(", "))
            found = [
                {
                    name: min((line[field] for line in found), default=0) if field else len(found)
                    for name, field in columns
                }
            ]
        else:
            join = any if " or " in step else all
            terms = re.split(" or " if join is any else " and ", step.removeprefix("where "))
            found = [
                row
                for row in found
                if join(
                    _COMPARE[sign](row[name], int(n)) for name, sign, n in map(str.split, terms)
                )
            ]
    return found


@pytest.fixture
def firing(world, full, caplog):
    """Lets one window pass, and says which alerts then fire."""
    caplog.set_level("INFO", "remediation")
    rules = full.all("scheduledQueryRules")
    assert {rule["properties"]["windowSize"] for rule in rules} == {"PT30M"}

    def after_a_window():
        caplog.clear()
        world.run(30 * MINUTE)
        return {
            rule["name"].split("-", 2)[2]
            for rule in rules
            for criterion in rule["properties"]["criteria"]["allOf"]
            if len(rows(criterion["query"], caplog.messages)) > criterion["threshold"]
        }

    return after_a_window


def test_no_sweep_fires_until_the_timer_runs_and_a_restore_fires_nothing(world, firing):
    assert firing() == {"no-sweep"}
    world.host.start_timers()
    world.wipe()
    assert firing() == set()


def test_no_sweep_fires_while_one_subscription_is_not_swept(world, firing):
    world.host.start_timers()
    with mock.patch("remediation.reconciler.sweep.survey", side_effect=MemoryError):
        assert firing() == {"poison"}
        assert firing() == {"poison", "no-sweep"}
    world.run(5 * MINUTE)
    world.host.failures.clear()
    assert firing() == set()


def test_a_poison_message_fires(world, firing):
    world.host.start_timers()
    world.azurite.queues.create_queue(WORK_QUEUE).send_message("Z2FyYmFnZQ==")
    assert firing() == {"poison"}
    assert len(world.host.failures) == MAX_DEQUEUE_COUNT
    world.host.failures.clear()


def test_teams_refusing_fires_the_outbox_alert_until_it_is_back(world, firing):
    world.host.start_timers()
    world.teams.script += [Response(404)] * 50
    world.wipe()
    assert firing() == {"outbox"}
    world.teams.script.clear()
    assert firing() == set()


def test_a_vault_that_cannot_be_read_stops_no_restore_and_loses_no_card(world, full, firing):
    world.restart(RULEKEEPER_TEAMS_WEBHOOK=full.settings["RULEKEEPER_TEAMS_WEBHOOK"])
    world.host.start_timers()
    world.wipe()
    assert (firing(), world.names(), world.cards) == ({"outbox"}, ALL, [])
    world.restart(RULEKEEPER_TEAMS_WEBHOOK=world.teams.url)
    world.sweep()
    assert len(world.cards) == 1


def test_each_topic_has_alerts_for_the_events_that_it_gave_up_on(full):
    watched = {
        (scope.split("/")[2], criterion["metricName"])
        for rule in full.all("metricAlerts")
        for scope in rule["properties"]["scopes"]
        for criterion in rule["properties"]["criteria"]["allOf"]
        if full.resources[scope]["type"].endswith("/systemTopics")
    }
    metrics = "DeadLetteredCount", "DroppedEventCount"
    assert watched == {(id_, metric) for id_ in (HOME, OTHER) for metric in metrics}


def test_every_alert_reaches_somebody_and_is_in_the_manual(first, full):
    group, manual = full.one("actionGroups"), (ROOT / "docs" / "operating.md").read_text()
    for rule in full.all("scheduledQueryRules") + full.all("metricAlerts"):
        assert group["id"] in json.dumps(rule["properties"]["actions"])
        assert f"`{rule['name'].split('-', 2)[2]}`" in manual
    addresses = [each["emailAddress"] for each in group["properties"]["emailReceivers"]]
    assert addresses == ["operator@example.com", "responder@example.com"]
    assert group["properties"]["armRoleReceivers"] == []
    assert first.one("actionGroups")["properties"]["armRoleReceivers"]
