"""Joining a write's entries in the Activity Log, and its records from the log and from events."""

import json
from dataclasses import replace
from datetime import timedelta
from itertools import permutations

import pytest

from remediation.azure import log_bodies
from remediation.azure.arm import Arm
from remediation.model.write_event import Verb, WriteEvent, Writer, distinct
from remediation.sandbox.example import NSG, RULES, nsg
from remediation.sandbox.loopback import Loopback, Response
from remediation.sandbox.virtual_clock import VirtualClock
from tests.azure_clients.test_activity_log import RESOURCE, SINCE, read_from
from tests.iac.shapes import shapes


def at(seconds):
    return SINCE + timedelta(seconds=seconds)


def entry(status, seconds, operation, method=None, **properties):
    return shapes(NSG, time=at(seconds).isoformat())["Activity Log entry"] | {
        "status": {"value": status},
        "operationId": operation,
        "httpRequest": method and {"method": method},
        "properties": {key: json.dumps(body) for key, body in properties.items()},
    }


def read(*entries):
    return read_from(200, json.dumps({"value": entries}))[::-1]


def sizes(writes):
    return [write.body and len(write.resource.kind.items(write.body)) for write in writes]


START_1 = entry("Started", 1, "one", "PUT", requestbody=nsg(*RULES[:1]))
START_2 = entry("Started", 2, "two", "PUT", requestbody=nsg(*RULES[:2]))
END_1, END_2 = entry("Succeeded", 5, "x"), entry("Succeeded", 6, "y")


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([END_2, START_1, END_1, START_2], [1, 2]),
        ([START_1, START_1, END_1, END_1], [1]),
        ([START_1], []),
        ([END_1], [None]),
        ([START_1, START_2, END_2], [None]),
        ([START_2, END_1, END_2], [None, None]),
        ([START_1, START_2, entry("Failed", 3, "two"), END_1], [2, 1]),
        ([START_1, entry("Accepted", 2, "a poll"), END_1], [1]),
        ([entry("Accepted", 2, "one", responseBody=nsg(*RULES[:2])), END_1], [2]),
        ([START_1, entry("Succeeded", 2, "one", responseBody=nsg(*RULES[:2]))], [2]),
        ([entry("Started", 1, "one", requestbody={"location": "x", "tags": {}}), END_1], [None]),
        ([entry("Succeeded", 2, "a PUT or a PATCH", responseBody=nsg(*RULES))], [None]),
    ],
)
def test_an_end_has_a_body_only_if_that_is_sure_to_be_its_own(entries, expected):
    assert sizes(read(*entries)) == expected


def test_a_body_that_is_sent_again_and_again_is_parsed_once(monkeypatch):
    parsed, parse = [], log_bodies.parse_json
    monkeypatch.setattr(log_bodies, "parse_json", lambda text: parsed.append(text) or parse(text))
    entries = []
    for n in range(20):
        answer = {"etag": f'W/"{n:036}"'} | nsg(*RULES)
        entries += (
            entry("Accepted", 2 * n, f"a{n}", "PUT", responseBody=answer),
            entry("Succeeded", 2 * n + 1, f"e{n}"),
        )
    assert (sizes(read(*entries)), len(parsed)) == ([len(RULES)] * 20, 1)


def read_captured(entries):
    with Loopback(lambda _: Response.json(200, {"value": entries})) as server:
        log = Arm(server.url, None, VirtualClock()).activity_log
        return log.read(RESOURCE.subscription, RESOURCE.group, SINCE.replace(year=2015)).writes


@pytest.mark.parametrize("hidden", ["", "requestbody", "responseBody"])
def test_a_captured_deployment(samples, hidden):
    page = json.loads((samples / "data/events/activity-log-rest-nsg-vnet.json").read_text())
    entries = page["value"] if isinstance(page, dict) else page
    for each in entries:
        each.get("properties", {}).pop(hidden, None)
    writes = {write.resource.name: write for write in read_captured(entries)}
    assert sizes([writes["vm1NSG"], writes["vmNSG"]]) == [1, 1]
    assert all(10 < (write.at - write.started).total_seconds() < 20 for write in writes.values())
    subnets = {"properties": {"subnets": [{"name": "vmSubnet", "properties": {}}]}}
    assert writes["vmVNET"].body == (None if hidden == "requestbody" else subnets)


def test_a_captured_start_with_no_method_and_other_providers_entries(samples):
    folder = samples / "data/azure"
    start = json.loads((folder / "activity-log-route-table-started.json").read_text())
    end = start | {"status": {"value": "Succeeded"}, "operationId": "x", "properties": {}}
    others = json.loads((folder / "activity-log-list-with-bodies.json").read_text())["value"]
    (write,) = read_captured([end, start, *others])
    assert [item.of_a_service for item in write.resource.kind.items(write.body)] == [True, True]
    assert not write.writer.is_logic_app


HEARD = WriteEvent(RESOURCE, None, Verb.WRITE, at(10), Writer(None, "o", "a", True), "c")
LOGGED = replace(HEARD, at=at(10.5), writer=Writer(None, "o"), started=at(5), body=nsg(RULES[0]))


def whole(writes):
    return [(write, write.body) for write in writes]


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        (
            [HEARD, HEARD, LOGGED, replace(LOGGED, writer=None, body=None)],
            [replace(LOGGED, writer=HEARD.writer)],
        ),
        (
            [HEARD, replace(HEARD, at=at(11), is_patch=True, writer=None)],
            [replace(HEARD, is_patch=True)],
        ),
        ([LOGGED, replace(LOGGED, body=nsg())], [LOGGED]),
        *(
            ([LOGGED, other], [LOGGED, other])
            for other in (
                replace(LOGGED, started=at(6), body=nsg()),
                replace(LOGGED, via_parent=True),
                replace(LOGGED, failed=True),
                replace(HEARD, at=at(12)),
            )
        ),
    ],
)
def test_one_writes_records_merge_in_any_order_and_two_writes_do_not(records, expected):
    for ordered in permutations(records):
        assert whole(distinct(ordered)) == whole(expected)
        assert whole(distinct([*distinct(ordered), *ordered])) == whole(expected)
