"""What is logged, traced and measured."""

import logging
import re
import subprocess
import sys
from pathlib import Path

import pytest

from remediation.model.journal import Event
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import NSG
from remediation.telemetry import export
from tests.world import MINUTE

ROOT = Path(__file__).parents[2]


def values(points):
    return {tuple(point.attributes.values()): point.value for point in points}


def test_the_time_to_restore_runs_from_the_write_to_the_read_back(world, sent):
    wiped = world.clock.now()
    with world.events_arriving_after(40):
        world.wipe()
    world.run(2 * MINUTE)

    journal = world.services.store.journal.read(world.state().resource)
    (restored,) = (entry.at for entry in journal if entry.event is Event.RESTORED)
    metrics = sent.metrics()
    (point,) = metrics["rulekeeper.time_to_restore"]
    assert (point.count, point.attributes) == (1, {"kind": "nsg"})
    assert 50 <= point.sum == pytest.approx((restored - wiped).total_seconds(), abs=0.01)
    assert values(metrics["rulekeeper.restores"]) == {("nsg", False): 1}
    assert sent.logs("heard")[0]["lag_seconds"] == 40


def test_a_wipe_at_an_unknown_time_is_counted_and_not_timed(world, sent):
    with world.events_lost():
        world.wipe()
    world.sweep()
    metrics = sent.metrics()
    assert values(metrics["rulekeeper.restores"]) == {("nsg", False): 1}
    assert "rulekeeper.time_to_restore" not in metrics


def test_retries_are_counted_by_code_and_a_trace_leads_to_the_activity_log(world, sent):
    world.arm.inject(Fault.refuse(409, "IpGroupsUpdateFailed"), times=2)
    world.wipe()
    world.run(2 * MINUTE)

    assert values(sent.metrics()["rulekeeper.retries"]) == {("nsg", "IpGroupsUpdateFailed"): 2}
    writes = sent.spans("write")
    assert [span.attributes.get("error.type") for span in writes] == ["ArmError", "ArmError", None]
    assert [span.attributes["correlation"] for span in writes] == [
        put.headers["x-ms-correlation-request-id"] for put in world.puts
    ]
    (parent,) = (s for s in sent.spans("reconcile") if s.context == writes[-1].parent)
    assert parent.attributes == {"resource": NSG.lower(), "kind": "nsg", "outcome": "restored"}
    (line,) = sent.logs("read back")
    assert int(line["trace"], 16) == parent.context.trace_id


def test_each_sweep_measures_what_waits_for_a_person(world, sent):
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    world.sweep()
    world.sweep()  # each round gives the count of the one before
    held = values(sent.metrics()["rulekeeper.holds"])
    assert (held[("nsg",)], held[("subnet",)]) == (1, 0)

    world.cli("restore", NSG, "--apply")
    world.sweep()
    world.sweep()
    metrics = sent.metrics()
    assert values(metrics["rulekeeper.holds"])[("nsg",)] == 0
    assert values(metrics["rulekeeper.restores"]) == {("nsg", True): 1}


@pytest.mark.parametrize("environ", [{}, {export.CONNECTION: "x"}, {"WEBSITE_SITE_NAME": "x"}])
def test_outside_azure_no_exporter_is_made(environ):
    assert export.start(environ, lambda _: pytest.fail("an exporter was made")) is None


def test_a_bad_connection_string_does_not_stop_the_app(caplog):
    def refuse(connection, traces):
        raise ValueError(connection)

    caplog.set_level(logging.INFO, "azure")  # so that the old level comes back
    assert export.start({"WEBSITE_SITE_NAME": "x", export.CONNECTION: "s3cret"}, refuse) is None
    assert "telemetry is off" in caplog.text
    assert "s3cret" not in caplog.text


def test_loading_the_app_imports_nothing_slow():
    script = "import sys, function_app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env={}, text=True)
    slow = ("opentelemetry.sdk", "azure.monitor", "azure.mgmt", "azure.identity")
    assert [name for name in loaded.split() if name.startswith(slow)] == []


def test_the_manual_has_every_event_span_and_metric():
    source = "".join(file.read_text() for file in (ROOT / "remediation").rglob("*.py"))
    calls = r'(?:log\.info|log\.warning|signals\.span|meter\.create_\w+)\(\s*"([^"%]+)"'
    names = set(re.findall(calls, source))
    manual = (ROOT / "docs" / "operating.md").read_text()
    assert {"swept", "write", "rulekeeper.holds"} <= names
    assert {name for name in names if f"`{name}`" not in manual} == set()
