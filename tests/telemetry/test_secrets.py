"""Neither the Teams URL nor a token or its claims reaches a log, a span or a metric."""

import json
import urllib.request
from contextlib import suppress
from dataclasses import replace
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest
from azure.core.credentials import AccessToken

from remediation.azure.arm import Arm
from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.example import ALLOW_WEB, GROUP, NSG
from remediation.sandbox.loopback import Response
from remediation.sandbox.sign_in import ACCOUNTS
from remediation.sandbox.teams import HANG
from tests.memory.transport import transport_to
from tests.world import ALL, MINUTE, PIPELINE

pytestmark = pytest.mark.azurite

PERSON = Caller.user("on.call@example.com")
TOKEN = "b07b07b0-7b07-4b07-8b07-b07b07b07b07"  # to the sandbox, a token is its application's id
# As ARM words a refusal, with claims of the caller's token.
FORBIDDEN = Fault.refuse(
    403,
    "AuthorizationFailed",
    f"The client '{TOKEN}' with object id '{Caller.application(TOKEN).object_id}' does not have "
    "authorization to perform this action.",
)


class Credential:
    def get_token(self, *_, **__):
        return AccessToken(TOKEN, 2**31)


def leaks(world, sent):
    callers = PERSON, PIPELINE, Caller.application(TOKEN), *(a.caller for a in ACCOUNTS.values())
    claims = {value for caller in callers for value in caller.claims.values() if len(value) > 4}
    teams = urlsplit(world.teams.url)
    secrets = {*claims, teams.netloc, teams.path, teams.query.removeprefix("sig=")}
    everything = sent.everything().lower()
    return {secret for secret in secrets if secret.lower() in everything}


def sign_in(world):
    arm = Arm(
        "https://management.example", Credential, world.clock, transport=transport_to(world.arm)
    )
    world.services = replace(world.services, arm=arm)


def test_nothing_leaks_while_all_goes_well(world, sent):
    sign_in(world)
    world.delete_rule("allow-ops", by=PERSON)
    world.run(3 * MINUTE)
    world.wipe(by=PIPELINE)
    world.run(MINUTE)
    world.sweep()
    world.http("POST", "/api/replay?apply=true", world.arm.events)
    world.run(MINUTE)

    assert world.names() == ALL - {"allow-ops"}
    assert PERSON.upn in world.cards[0]
    assert world.puts[0].headers["authorization"] == f"Bearer {TOKEN}"
    # The SDKs and their HTTP client did log.
    loggers = {record.name for record in sent.caplog.records}
    assert {"remediation.azure.http", "remediation.store.http", "urllib3.connectionpool"} <= loggers
    assert leaks(world, sent) == set()


def test_nothing_leaks_of_those_who_sign_in_whether_they_may_act_or_not(world, sent):
    world.delete_rule("allow-ops", by=PERSON)
    world.run(MINUTE)
    order = json.dumps({"resource": NSG}).encode()
    for name in ACCOUNTS:
        headers = {"Authorization": f"Bearer {name}", "Content-Type": "application/json"}
        for path, body in ("v1/restore?apply=true", order), ("v1/accept", b"{"), ("console", None):
            request = urllib.request.Request(f"{world.url}/api/{path}", body, headers)
            with suppress(HTTPError):
                urllib.request.urlopen(request).close()
    world.run(MINUTE)

    assert world.names() == ALL
    assert ACCOUNTS["operator"].caller.upn in world.cards[-1]
    assert leaks(world, sent) == set()


def test_nothing_leaks_when_teams_fails(world, sent):
    world.services.webhook.timeout = 0.2
    elsewhere = Response(302, headers={"Location": world.teams.url})
    world.teams.script += [Response(401, world.teams.url.encode()), elsewhere, HANG]
    world.wipe(by=PIPELINE)
    world.run(3 * MINUTE)

    assert len(sent.logs("card not sent")) == 3
    assert len(sent.spans("send card")) == 4
    assert leaks(world, sent) == set()


def test_nothing_leaks_when_azure_refuses(world, sent):
    sign_in(world)
    world.cli("require", GROUP, "--nsg")
    world.arm.inject(FORBIDDEN, method="GET", path="eventtypes", times=None)
    with world.events_lost():
        world.rewrite(ALLOW_WEB, by=PERSON)
    world.sweep()
    assert TOKEN in world.cards[0]

    world.arm.inject(FORBIDDEN)
    world.http("POST", "/api/replay?apply=true", {"resource": NSG})
    world.run(MINUTE)
    world.arm.inject(FORBIDDEN, method="GET", times=None)
    world.sweep()
    world.http("POST", "/api/replay", {"resource": NSG})
    world.run(5 * MINUTE)

    assert sent.logs("gave up")
    assert {"The Activity Log can't be read", "A subscription can't be read"} <= {
        line["title"] for line in sent.logs("alert")
    }
    assert leaks(world, sent) == set()


def test_nothing_leaks_from_an_event_that_cannot_be_read(world, sent):
    with world.events_lost():
        world.wipe(by=PERSON)
    event = world.arm.events[-1]
    world.host.deliver(event | {"eventTime": None})
    world.host.deliver(event | {"data": event["data"] | {"claims": str(PERSON.claims)}})
    world.sweep()

    assert "has the time" in sent.logs("event ignored")[0]["problem"]
    assert leaks(world, sent) == set()
