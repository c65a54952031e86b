"""What a new instance pays before it does any work."""

import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.speed.bench import Row, at_most
from benchmarks.speed.beside_custodian import PYTHON as CUSTODIAN

RUNS = 9
_SCRIPT = """
import time
began = time.perf_counter()
import {}
took = time.perf_counter() - began
print(took, int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1024)
"""
_THEIRS, _OURS = "Custodian's handler", "The Function app"
_EXPORTER = (
    "opentelemetry.sdk.trace, opentelemetry.sdk.metrics, azure.monitor.opentelemetry.exporter"
)
_IN_AZURE = f"function_app, {_EXPORTER}, azure.identity"
_IMPORTS = {
    _THEIRS: (CUSTODIAN, "c7n_azure.handler"),
    _OURS: (sys.executable, "function_app"),
    "… with the sign-in and the exporter that it uses in Azure": (sys.executable, _IN_AZURE),
    "… and all that a restore needs": (
        sys.executable,
        f"{_IN_AZURE}, remediation.reconciler.worker, azure.mgmt.network, oxidd",
    ),
}


def rows(azurite):
    """Imports, each in a new process with its bytecode cached."""
    rounds = [{name: _import(*what) for name, what in _IMPORTS.items()} for _ in range(RUNS + 1)]
    cost = {
        name: [median(each) for each in zip(*(round_[name] for round_ in rounds[1:]), strict=True)]
        for name in _IMPORTS
    }
    for name, (took, megabytes) in cost.items():
        yield Row(name, f"{took:.2f} s {megabytes:3.0f} MB")
    yield at_most("The Function app's time, to Custodian's", cost[_OURS][0] / cost[_THEIRS][0], 0.6)
    yield at_most("Its memory, to Custodian's", cost[_OURS][1] / cost[_THEIRS][1], 0.75)


def _import(python, modules):
    ran = subprocess.run(
        [python, "-c", _SCRIPT.format(modules)],
        env={},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    return tuple(map(float, ran.stdout.split()))
