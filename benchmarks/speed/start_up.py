"""What a new instance pays before it does any work, and until its first work is done."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.speed.bench import Row, at_most, protected, real_time
from benchmarks.speed.beside_custodian import PYTHON as CUSTODIAN
from remediation.sandbox.example import RULES
from remediation.store.messages import WORK_QUEUE
from tests.world import ALL

RUNS = 9
_SCRIPT = """
import time
began = time.perf_counter()
{}
took = time.perf_counter() - began
print(took, int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1024)
"""
_INVOKE = """
import base64, sys, function_app
from azure.functions.eventgrid import EventGridEventInConverter as Events
from azure.functions.meta import Datum
from azure.functions.queue import QueueMessage
functions = {f.get_function_name(): f.get_user_function() for f in function_app.app.get_functions()}
"""
_HEAR = 'functions["hear_write"](Events.decode(Datum(sys.argv[1], "json"), trigger_metadata={}))'
_RESTORE = 'functions["reconcile_resource"](QueueMessage(body=base64.b64decode(sys.argv[1])))'

_THEIRS, _OURS = "Custodian's handler", "The Function app"
_LIBRARIES = "Only the libraries that each of our functions needs"
_EXPORTER = (
    "opentelemetry.sdk.trace, opentelemetry.sdk.metrics, azure.monitor.opentelemetry.exporter"
)
_IMPORTS = {
    _THEIRS: (CUSTODIAN, "c7n_azure.handler"),
    _LIBRARIES: (
        sys.executable,
        "azure.functions, azure.storage.blob, azure.storage.queue, opentelemetry.trace, "
        "pydantic.main, pydantic.type_adapter",
    ),
    _OURS: (sys.executable, "function_app"),
    "… with the sign-in and the exporter that it uses in Azure": (
        sys.executable,
        f"function_app, {_EXPORTER}, azure.identity",
    ),
}


def rows(azurite):
    """New processes with their bytecode cached. Operations end at once."""
    with real_time(azurite, settle_seconds=0) as world:
        rounds = [_round(world, id_) for id_ in protected(world, lambda _: RULES, RUNS + 1)]
    cost = {
        name: [median(each) for each in zip(*(round_[name] for round_ in rounds[1:]), strict=True)]
        for name in rounds[0]
    }
    for name, (took, megabytes) in cost.items():
        yield Row(name, f"{took:.2f} s {megabytes:3.0f} MB")
    for place, (what, most) in enumerate({"time": 0.5, "memory": 0.6}.items()):
        theirs, libraries, ours = (cost[name][place] for name in (_THEIRS, _LIBRARIES, _OURS))
        yield Row(f"The libraries' {what}, to Custodian's", f"{libraries / theirs:.2f}")
        yield at_most(f"The Function app's {what}, to Custodian's", ours / theirs, most)


def _round(world, id_):
    cost = {name: _run(python, f"import {modules}") for name, (python, modules) in _IMPORTS.items()}
    environ, queue = world.app_environ, world.azurite.queues.get_queue_client(WORK_QUEUE)
    world.wipe(id_=id_)
    event = json.dumps(world.arm.events[-1])
    cost["The app, and its first event stored and queued"] = _run(
        sys.executable, _INVOKE + _HEAR, event, environ=environ
    )
    message = queue.receive_message()
    cost["The app, and its first restore with the effect on traffic"] = _run(
        sys.executable, _INVOKE + _RESTORE, message.content, environ=environ
    )
    assert world.names(id_) == ALL
    assert world.state(id_).effects
    queue.clear_messages()
    return cost


def _run(python, code, *arguments, environ=None):
    printed = subprocess.check_output(
        [python, "-c", _SCRIPT.format(code), *arguments],
        env=environ or {},
        cwd=Path(__file__).parents[2],
    )
    return tuple(map(float, printed.split()))
