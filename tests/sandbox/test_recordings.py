"""Traffic recorded against Azure, replayed against the sandbox.

Statuses, headers and bodies must be equal once each side's GUIDs are numbered in order of first
appearance. So two etags are the same in the sandbox exactly when they were the same in Azure.
"""

import json
import re
from dataclasses import dataclass, field

import pytest

from remediation.sandbox.arm import Arm, Caller
from remediation.sandbox.loopback import Request
from remediation.sandbox.virtual_clock import VirtualClock

GUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
SOMEONE = Caller.user("someone@example.com")
BACK_REFERENCES = ("networkInterfaces", "subnets")  # the sandbox has nothing to attach an NSG to


# Stand-ins for what happened in Azure outside the recording. Each runs before one exchange.


def nsg_id(exchange):
    return "/".join(exchange["url"].partition("?")[0].split("/")[:9])


def group_exists(replay, exchange):
    replay.put(nsg_id(exchange), {"location": "westus"})
    replay.arm.delete(nsg_id(exchange), by=SOMEONE)
    replay.wait()


def nsg_exists(**body):
    return lambda replay, exchange: replay.put(nsg_id(exchange), body)


def other_nsgs_exist(replay, exchange):
    for nsg in exchange["response_body"]["value"]:
        if replay.arm.get(nsg["id"]) is None:
            replay.put(nsg["id"], nsg)


def attachment_moves_the_etag(replay, exchange):
    replay.put(nsg_id(exchange), replay.arm.get(nsg_id(exchange)))


def operation_ends(replay, exchange):
    replay.wait()


@dataclass(frozen=True)
class Script:
    before: dict = field(default_factory=dict)
    left_out: dict = field(default_factory=dict)  # exchange numbers, by reason
    has_retry_after: bool = True  # some recorders dropped the header
    has_guids: bool = True  # and one zeroed every GUID


NO_VNETS = "virtual networks are not modelled"
SCRIPTS = {
    "aso-nsg-crud": Script(
        before={0: group_exists},
        left_out={"the resource group was deleted outside the recording": [23]},
    ),
    "aso-nsg-rule-put-429": Script(
        before={0: nsg_exists(location="westus2"), 9: operation_ends},
        left_out={"Azure refuses overlapping writes only sometimes; here that is a Fault": [4]},
    ),
    "cli-nsg-crud": Script(
        before={6: other_nsgs_exist},
        left_out={"application security groups are not modelled": range(23, 29)},
        has_retry_after=False,
    ),
    "cli-nsg-augmented-rules": Script(has_retry_after=False),
    "k8s-nsg-if-match-412": Script(has_retry_after=False, has_guids=False),
    "net-nsg-put-drops-omitted-rule": Script(
        before={6: attachment_moves_the_etag}, left_out={NO_VNETS: [3, 4, 5]}
    ),
    "cli-subnet-in-use-put": Script(
        before={1: nsg_exists(location="westus", tags={})},
        left_out={NO_VNETS: [0, 11, *range(18, 22)]},
        has_retry_after=False,
    ),
    "cli-subnet-nsg-attach": Script(
        left_out={NO_VNETS: [*range(4), *range(7, 22)]}, has_retry_after=False
    ),
    "net-vnet-put-drops-omitted-subnet": Script(
        before={7: attachment_moves_the_etag, 19: attachment_moves_the_etag},
        left_out={NO_VNETS: [4, 5, 6, *range(9, 19)]},
    ),
    "cli-delete-in-use-400": Script(
        before={5: nsg_exists(location="southcentralus")},
        left_out={NO_VNETS: [0, 2, 4, 6, 8], "an NSG is never in use in the sandbox": [1, 3]},
        has_retry_after=False,
    ),
}
NOT_REPLAYED = {"c7n-nsg-list-and-rule-put": "its origin scrubbed it, and its two lists disagree"}


class Replay:
    def __init__(self):
        self.clock = VirtualClock()
        self.arm = Arm(self.clock)
        self.arm.operation_seconds = 1  # so that writes overlap where they did in Azure
        self._links = {}

    def wait(self):
        self.clock.sleep(1)

    def put(self, id, body):
        self.arm.put(id, body, by=SOMEONE)
        self.wait()

    def send(self, exchange):
        url, sent = exchange["url"], exchange["request_body"]
        if "/operation" in url:
            if exchange["response_body"] != {"status": "InProgress"}:
                self.wait()
            url = self._links[url.partition("?")[0]]
        body = b"" if sent is None else json.dumps(sent).encode()
        answer = self.arm.handle(
            Request.to(exchange["method"], url, exchange["request_headers"], body)
        )
        for name in {"azure-asyncoperation", "location"} & answer.headers.keys():
            recorded = exchange["response_headers"].get(name, "")
            self._links[recorded.partition("?")[0]] = answer.headers[name]
        return answer


class Transcript:
    """One side's answers, in a form that can be compared with the other's."""

    def __init__(self, script):
        self._script = script
        self._numbers = {}

    def add(self, status, headers, body):
        kept = {
            name: re.sub(r"^https://[^/]+|\?.*", "", headers[name])
            for name in ("etag", "azure-asyncoperation", "location")
            if name in headers
        }
        kept["retry-after"] = self._script.has_retry_after and "retry-after" in headers
        if body and "value" in body:  # Azure promises no order
            body["value"].sort(key=lambda nsg: nsg["id"].lower())
        for nsg in body.get("value", [body]) if body else []:
            for name in BACK_REFERENCES:
                nsg.get("properties", {}).pop(name, None)
        text = json.dumps({"status": status, "headers": kept, "body": body}, sort_keys=True)
        return json.loads(GUID.sub(self._number, text))

    def _number(self, match):
        guid = match[0] if self._script.has_guids else ""
        return f"guid-{self._numbers.setdefault(guid, len(self._numbers))}"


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


def test_every_recording_of_an_nsg_is_accounted_for(samples):
    recorded = {
        path.stem
        for path in (samples / "data/arm").glob("*.json")
        if any("/networkSecurityGroups" in e["url"] for e in read(path)["exchanges"])
    }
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
