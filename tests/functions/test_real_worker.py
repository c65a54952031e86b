"""The published files and requirements, on the deployed Python, in Microsoft's worker library."""

import base64
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from remediation.clock import Clock
from remediation.doctor.app import PYTHON
from remediation.sandbox.example import NSG, RULES
from remediation.sandbox.sign_in import ACCOUNTS
from remediation.web.api.paths import ROUTES
from tests.infra.package import published
from tests.infra.templates import ROOT
from tests.tools import TOOLS, give_up
from tests.world import ALL, World

pytestmark = pytest.mark.slow


class Worker:
    def __init__(self, process):
        self._process = process
        started = self._answer()
        self.python, self.uncalled = started["python"], set(started["names"])

    def invoke(self, name, parameter, type_, value):
        self.uncalled.discard(name)
        print(json.dumps([name, parameter, type_, value]), file=self._process.stdin, flush=True)
        return self._answer()

    def http(self, name, method, body="", headers=None, **route):
        request = {"method": method, "url": "http://127.0.0.1/api/replay", "body": body}
        request |= {"headers": headers or {}, "query": {}, "params": route}
        return self.invoke(name, "req", "http", request)

    def drain(self, name, queue):
        for message in queue.receive_messages():
            self.invoke(name, "message", "string", base64.b64decode(message.content).decode())

    def _answer(self):
        line = self._process.stdout.readline()
        assert line, "the worker ended; see its stderr"
        return json.loads(line)


@pytest.fixture
def python():
    installed = TOOLS / "worker" / "requirements.txt"
    if not installed.exists() or installed.read_text() != (ROOT / installed.name).read_text():
        give_up("run `.ci/install worker`")
    return installed.with_name("bin") / "python"


@pytest.fixture
def package(tmp_path):
    files = [*ROOT.glob("*.*"), *(ROOT / "remediation").rglob("*.*")]
    names = {file.relative_to(ROOT).as_posix() for file in files if file.is_file()}
    for name in published(names, tmp_path):
        (copy := tmp_path / "package" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy)
    return tmp_path / "package"


def test_the_real_worker_indexes_the_app_and_runs_each_function(azurite, python, package):
    with World.open(azurite, Clock()) as world:
        world.create(*RULES)
        world.cli("protect", NSG)
        environ = world.environ | {
            "AzureWebJobsStorage": azurite.connection_string,
            "RULEKEEPER_STORAGE": "",
            "RULEKEEPER_SETTLE_SECONDS": "0",
            "WEBSITE_AUTH_ENABLED": "True",
        }
        command = [python, "-I", Path(__file__).with_name("worker.py")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=package, env=environ, **pipes) as process:
            run_each_function(Worker(process), world)


def run_each_function(worker, world):
    queue = world.azurite.queues.get_queue_client
    assert worker.python == PYTHON
    world.wipe()
    worker.invoke("hear_write", "event", "json", json.dumps(world.arm.events[-1]))
    worker.drain("reconcile_resource", queue("rulekeeper-work"))
    assert world.names() == ALL
    worker.invoke("tell_poison", "message", "string", "garbage")
    worker.drain("send_outbox", queue("rulekeeper-outbox"))
    assert len(world.cards) == 2

    worker.invoke("sweep", "timer", "json", '{"IsPastDue": false}')
    worker.drain("sweep_subscription", queue("rulekeeper-sweeps"))
    worker.invoke("drop_failed_sweep", "message", "string", "garbage")
    assert world.standing().json["last_sweep"]
    status, body = worker.http("start_replay", "POST", json.dumps({"resource": NSG}))
    assert (status, json.loads(body)["results"][0]["outcome"]) == (200, "in_sync")
    assert worker.http("replay_status", "GET", id="none")[0] == 404
    status, body = worker.http("console", "GET", headers=ACCOUNTS["reader"].headers)
    assert (status, "Nothing needs a person" in body) == (200, True)
    for route in ROUTES:
        assert worker.http(route.name, route.method)[0] == 401
    assert worker.uncalled == set()
