"""Traffic recorded against Azure, replayed against the sandbox.

Statuses, headers and bodies must be equal once each side's GUIDs are numbered in order of first
appearance. So two etags are the same in the sandbox exactly when they were the same in Azure.
"""

import json

import pytest

from remediation.sandbox.loopback import Request
from tests.sandbox.replay import SOMEONE, Replay, Transcript
from tests.sandbox.replay_scripts import NOT_REPLAYED, SCRIPTS


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SCRIPTS)
def test_the_sandbox_answers_as_azure_did(samples, name):
    script, replay = SCRIPTS[name], Replay()
    azure, sandbox = Transcript(script), Transcript(script)
    left_out = {number for numbers in script.left_out.values() for number in numbers}

    for number, exchange in enumerate(read(samples / f"data/arm/{name}.json")["exchanges"]):
        if number in left_out:
            continue
        if stand_in := script.before.get(number):
            stand_in(replay, exchange)
        answer = replay.send(exchange)

        ours = sandbox.add(answer.status, answer.headers, json.loads(answer.body or "null"))
        theirs = azure.add(
            exchange["status"], exchange["response_headers"], exchange["response_body"]
        )
        assert ours == theirs, f"exchange {number}"


def test_every_recording_is_accounted_for(samples):
    recorded = {path.stem for path in (samples / "data/arm").glob("*.json")}
    assert recorded == {*SCRIPTS, *NOT_REPLAYED}


@pytest.fixture
def written():
    """A sandbox in which an NSG was created and deleted long enough ago to be in the log."""
    replay = Replay()
    id = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/networkSecurityGroups/n"
    replay.put(id, {"location": "westus"})
    replay.arm.delete(id, by=SOMEONE)
    replay.clock.sleep(600)
    replay.arm.tick()
    return replay.arm


@pytest.mark.parametrize(("number", "verb"), [(0, "write"), (1, "delete")])
def test_an_event_has_the_documented_fields(samples, written, number, verb):
    [documented] = read(samples / f"data/events/eventgrid-{verb}-success.json")
    event = written.events[number]

    assert event["eventType"] == documented["eventType"]
    assert event.keys() == documented.keys()
    assert event["data"].keys() == documented["data"].keys()
    assert event["data"]["claims"].keys() <= documented["data"]["claims"].keys()


@pytest.mark.parametrize("status", ["Started", "Accepted", "Succeeded"])
def test_a_log_entry_has_the_recorded_fields(samples, written, status):
    def entry(page):
        return next(
            entry
            for entry in page["value"]
            if entry["status"]["value"] == status
            and entry["operationName"]["value"] == "Microsoft.Network/networkSecurityGroups/write"
        )

    path = "/subscriptions/s/providers/Microsoft.Insights/eventtypes/management/values"
    query = {"api-version": "2015-04-01", "$filter": "eventTimestamp ge '2026-01-01'"}
    ours = entry(json.loads(written.handle(Request("GET", path, query)).body))
    theirs = entry(read(samples / "data/events/activity-log-rest-nsg-vnet.json"))

    assert ours.keys() == theirs.keys()
    assert ours.get("properties", {}).keys() == theirs.get("properties", {}).keys()
    for name in ("caller", "eventName", "operationName", "subStatus", "resourceType", "level"):
        assert ours[name] == (SOMEONE.upn if name == "caller" else theirs[name])
