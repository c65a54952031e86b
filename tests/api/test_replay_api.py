import json

import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import NSG
from tests.iac.shapes import shapes
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE, sibling


@pytest.fixture
def wiped(world):
    with world.events_lost():
        world.wipe()
    return world


def test_neither_route_is_anonymous(wiped):
    assert wiped.http("POST", "/api/replay?apply=true", {"resource": NSG}, key=False)[0] == 401
    assert wiped.http("GET", f"/api/replay/{'0' * 40}", key=False)[0] == 401


def test_a_preview_answers_200_with_what_the_command_prints(wiped):
    status, body, _ = wiped.http("POST", "/api/replay", {"resource": NSG})
    wiped.run(MINUTE)
    assert (status, body["results"][0]["outcome"], wiped.puts) == (200, "would_restore", [])
    printed = wiped.cli("replay", NSG, "--json").result["changes"]
    # With no event, `at` is the time of each preview's own look.
    assert [each | {"at": None} for each in body["results"][0]["changes"]] == [
        each | {"at": None} for each in printed
    ]


@pytest.mark.parametrize("ask", ["event", "resource", "since", "dead_letters"])
def test_an_applied_replay_answers_202_and_its_location_follows_it_through_retries(wiped, ask):
    event = wiped.arm.events[-1]
    letters = wiped.azurite.blobs.create_container("rulekeeper-dead-letters")
    letters.upload_blob("a.json", json.dumps([event]))
    wiped.clock.sleep(10 * MINUTE)
    wiped.arm.inject(Fault.refuse(409, "IpGroupsUpdateFailed"), times=3)
    body = (
        [event]
        if ask == "event"
        else {ask: {"resource": NSG, "since": "1h", "dead_letters": True}[ask]}
    )

    status, _, headers = wiped.http("POST", f"/api/replay?apply=true&code={wiped.host.key}", body)
    assert (status, wiped.puts) == (202, [])
    assert wiped.host.key not in headers["Location"]
    wiped.run(20)
    assert wiped.http("GET", headers["Location"])[0] == 202
    wiped.run(2 * MINUTE)
    status, body, _ = wiped.http("GET", headers["Location"])
    assert (status, body["results"][0]["outcome"], wiped.names()) == (200, "restored", ALL)


def test_a_replay_of_nothing_or_of_what_is_unprotected_still_ends(world):
    for body, outcomes in (([], []), ({"resource": sibling("other")}, ["unprotected"])):
        location = world.http("POST", "/api/replay?apply=true", body)[2]["Location"]
        world.run()
        status, answer, _ = world.http("GET", location)
        assert (status, [result["outcome"] for result in answer["results"]]) == (200, outcomes)


def test_a_bad_request_gets_a_4xx_that_names_the_cause(wiped):
    crowd = [shapes(sibling(f"n{number}"))["Event Grid"] for number in range(1001)]
    stored = wiped.everything_stored()
    for body, status, cause in [
        (b"", 400, "empty"),
        (b"nope", 400, "not JSON"),
        (b'{"resource": "/subs', 400, "cut short"),
        (b"[" * 100_000, 400, "64 levels"),
        (b" " * (16 * 2**20 + 1), 413, "16 MB"),
        (crowd, 413, "1,000"),
        ({}, 400, "exactly one of"),
        ({"resource": "nsg-app"}, 400, "not a resource id"),
        ({"resource": 7}, 400, "exactly one of"),
        ({"resource": NSG, "rules": [ALLOW_METRICS]}, 400, "exactly one of"),
        ({"dead_letters": 1}, 400, "exactly one of"),
        ({"resource": "\ud800"}, 400, "not a resource id"),
        ({"dead_letters": False}, 400, "exactly one of"),
        ({"since": "yesterday"}, 400, "neither a time"),
        ({"securityRules": []}, 400, "not an Event Grid event"),
    ]:
        answer = wiped.http("POST", "/api/replay?apply=true", body)
        assert (answer[0], cause in answer[1]["error"]) == (status, True)
    assert wiped.http("POST", "/api/replay?apply=yes", {"resource": NSG})[0] == 400
    assert wiped.http("GET", "/api/replay/..%2Fsettings")[0] == 404
    wiped.run(HOUR)
    assert (wiped.puts, wiped.everything_stored()) == ([], stored)
