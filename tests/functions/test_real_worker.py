"""function_app.py inside Microsoft's Python worker library, which needs Python 3.13."""

import asyncio
import base64
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from remediation.clock import Clock
from remediation.functions.triggers import services_from_environment
from remediation.sandbox.example import NSG, RULES
from remediation.sandbox.sign_in import ACCOUNTS
from remediation.web.api.paths import ROUTES
from tests.world import ALL, World

pytestmark = pytest.mark.skipif(sys.version_info < (3, 13), reason="the worker needs Python 3.13")


class Message(SimpleNamespace):
    """The library has no protobuf classes of its own. This one does for all of them."""

    Failure, Success = 0, 1
    undefined, out, inout = 0, 1, 2


class Protos:
    def __getattr__(self, name):
        return Message


async def index_and_invoke(world):
    import azure_functions_runtime as runtime
    from azure_functions_runtime.bindings.datumdef import Datum
    from azure_functions_runtime.native_invocation import invocation_request_native

    runtime.start_threadpool_executor()
    init = Message(capabilities={}, function_app_directory=str(Path(__file__).parents[2]))
    properties = {"protos": Protos(), "host": "127.0.0.1"}
    started = await runtime.worker_init_request(
        Message(request=Message(worker_init_request=init), properties=properties)
    )
    assert started.result.status == Message.Success, started.result.exception.message
    indexed = await runtime.functions_metadata_request(None)
    uncalled = {each.name: each.function_id for each in indexed.function_metadata_results}
    ids = dict(uncalled)

    async def invoke(name, parameter, datum, metadata=None):
        ok, returned, _, error, *_ = await invocation_request_native(
            "1", ids[name], [(parameter, datum)], metadata or {}
        )
        assert ok, error
        uncalled.pop(name, None)
        return returned

    async def from_queue(name, body):
        metadata = {"Id": Datum("m", "string"), "DequeueCount": Datum("1", "json")}
        await invoke(name, "message", Datum(body, "string"), metadata)

    async def drain(name, queue):
        for message in world.azurite.queues.get_queue_client(queue).receive_messages():
            await from_queue(name, base64.b64decode(message.content).decode())

    def strings(fields):
        return {key: Datum(value, "string") for key, value in fields.items()}

    async def http(name, method, body="", headers=None, **route):
        request = strings({"method": method, "url": "http://127.0.0.1/api/replay", "body": body})
        request |= {"headers": strings(headers or {}), "query": {}, "params": strings(route)}
        answer = await invoke(name, "req", Datum(request, "http"))
        return int(answer.value["status_code"].value), answer.value["body"].value

    world.wipe()
    await invoke("hear_write", "event", Datum(json.dumps(world.arm.events[-1]), "json"))
    await drain("reconcile_resource", "rulekeeper-work")
    assert world.names() == ALL
    await from_queue("tell_poison", "garbage")
    await drain("send_outbox", "rulekeeper-outbox")
    assert len(world.cards) == 2

    await invoke("sweep", "timer", Datum('{"IsPastDue": false}', "json"))
    assert world.standing().json["last_sweep"]
    status, body = await http("start_replay", "POST", json.dumps({"resource": NSG}))
    assert (status, json.loads(body)["results"][0]["outcome"]) == (200, "in_sync")
    assert (await http("replay_status", "GET", id="none"))[0] == 404
    status, body = await http("console", "GET", headers=ACCOUNTS["reader"].headers)
    assert (status, b"Nothing needs a person" in body) == (200, True)
    for route in ROUTES:
        assert (await http(route.name, route.method))[0] == 401
    assert uncalled == {}


@pytest.mark.slow
def test_the_real_worker_indexes_the_app_and_runs_each_function(azurite, monkeypatch):
    with World.open(azurite, Clock()) as world:
        settings = {
            "AzureWebJobsStorage": azurite.connection_string,
            "RULEKEEPER_SETTLE_SECONDS": "0",
            "WEBSITE_AUTH_ENABLED": "True",
        }
        for name, value in (world.environ | settings).items():
            monkeypatch.setenv(name, value)
        monkeypatch.delenv("RULEKEEPER_STORAGE")
        services_from_environment.cache_clear()
        world.create(*RULES)
        world.cli("protect", NSG)
        asyncio.run(index_and_invoke(world))
