"""Whatever a route is sent gets a result or a clear refusal, and a refusal changes nothing.

The routes and their parameters come from the route table. RULEKEEPER_TEST_FUZZ is the number of
examples in each test.
"""

import base64
import json
import re

import pytest

from remediation.errors import RefusedError
from remediation.operations import pause as pauses
from remediation.sandbox.example import GROUP, NSG
from remediation.sandbox.sign_in import ACCOUNTS
from remediation.web.api import app as api
from remediation.web.api.paths import KEY_ROUTES, ROUTES
from remediation.web.sign_in import PRINCIPAL
from tests.fuzz import mutants, sound
from tests.fuzz.client import Client, an_event, as_cloud_event
from tests.fuzz.odd_requests import IDS, escaped, examples

DESCRIPTION = api.description()


def resolved(node):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = DESCRIPTION["components"][section][name]
    return node


def sound_body(dice, world, route):
    operation = DESCRIPTION["paths"][f"/{route.full_path}"]["post"]
    schema = resolved(operation["requestBody"])["content"]["application/json"]["schema"]
    schema = resolved(dice.choice(resolved(schema).get("anyOf", [schema])))
    if route.path == "import":
        return world.arm.get(dice.choice([NSG, *IDS])) or {}
    if "properties" not in schema:
        return dice.choice([lambda event: [event], as_cloud_event, dict])(an_event(dice, world))
    fields = schema["properties"]
    names = {it for it in fields if it in schema.get("required", ()) or dice.chance(0.2)}
    if len(targets := sorted(fields.keys() & {"resource", "scope", "incident"})) == 3:
        names = names - {*targets} | {dice.choice(targets)}
    return {name: sound_field(dice, world, name, fields[name]) for name in sorted(names)}


def sound_field(dice, world, name, schema):
    if name == "text":
        return mutants.of_file(dice, sound.POLICY, "policy.yaml").decode(errors="replace")
    if schema.get("type") == "boolean":
        return schema.get("const", dice.chance(0.5))
    return sound.value(dice, world, name)


def test_every_route_of_the_api(client):
    world, routes, answered = client.world, ROUTES + KEY_ROUTES, set()
    for number, dice in enumerate(examples(6 * len(routes))):
        route = routes[number % len(routes)]
        flags = ("apply", "replace", "despite_intents")
        query = {
            name: dice.choice(["true", "false"])
            if name in flags
            else sound.value(dice, world, name)
            for name in route.parameters
            if name in ("id", "apply") or dice.chance(0.5)
        }
        id_ = dice.text(world.an_order) if dice.chance(0.6) else world.an_order
        path = route.full_path.replace("{id}", escaped(id_))
        body = b""
        if route.method == "POST":
            fields = sound_body(dice, world, route)
            body = dice.body(fields) if dice.chance(0.6) else json.dumps(fields).encode()
        url = f"/api/{path}?{dice.fields(query, 0.1 if body else 0.6)}"
        if client.send(route.method, url, body, dice=dice).status in (200, 202, 409):
            answered.add(route)
    assert client.statuses[400]
    assert len(answered) > 0.8 * len(routes), (
        f"these got no further than parsing: {set(routes) - answered}"
    )


def test_the_headers_that_say_who_calls_and_from_where(client):
    client.world.host.signs_in = False  # so that these arrive as if the platform had set them
    pause = json.dumps({"scope": NSG, "for": "1s", "reason": "a release"}).encode()
    for dice in examples(40):
        claims = json.loads(base64.b64decode(dice.choice([*ACCOUNTS.values()]).headers[PRINCIPAL]))
        headers = {PRINCIPAL: base64.b64encode(dice.body(claims)).decode()}
        if dice.chance(0.4):
            name = dice.choice([PRINCIPAL, "origin", "sec-fetch-site", "authorization", "host"])
            text = dice.text(headers.get(name, "http://localhost"))
            # What a header can carry, and what the platform routes by.
            unfit = r"[^\w.:-]" if name == "host" else r"[^ -~\xa0-\xff]"
            headers[name] = re.sub(unfit, "", text, flags=re.ASCII)
        method, url, body = dice.choice(
            [
                ("GET", "/api/v1/replay/0", b""),
                ("POST", "/api/v1/accept", json.dumps({"scope": GROUP}).encode()),
                ("GET", f"/api/console/pause?id={NSG}&{dice.fields({}, 0.3)}", b""),
                ("POST", "/api/v1/pause?apply=true", pause),
                ("POST", "/api/console/pause", b"form_signature=0"),
            ]
        )
        client.send(method, url, body, headers, dice)
    assert client.statuses[401] and client.statuses[403]  # noqa: PT018


def test_an_id_with_a_character_that_xml_lacks_is_refused(world):
    body = json.dumps({"scope": f"{NSG}\uffff", "for": "1h", "reason": "a release"}).encode()
    assert Client(world).send("POST", "/api/v1/pause?apply=true", body).status == 400


def test_the_harness_fails_on_a_traceback_a_mute_refusal_and_a_refusal_that_writes(
    client, monkeypatch
):
    def write_and_refuse(*_):
        client.world.services.store.dead_letters.write("left-behind", b"")
        raise RefusedError("it is refused")

    def say_nothing(*_):
        raise RefusedError

    body = json.dumps({"scope": NSG, "for": "1h", "reason": "a release"}).encode()
    for fault in (lambda *_: 1 / 0, say_nothing, write_and_refuse):
        monkeypatch.setattr(pauses, "pause", fault)
        with pytest.raises(AssertionError):
            client.send("POST", "/api/v1/pause?apply=true", body)


def test_a_refusal_does_not_repeat_all_of_a_long_name(client):
    body = json.dumps(client.world.arm.get(NSG) | {"name": "n" * 50_000, "id": None}).encode()
    answer = client.send("POST", "/api/v1/import?name=nsg-app", body)
    assert json.loads(answer.body)["error"].endswith("nnn…")
