"""The Activity Log through its SDK, and the lease that is kept alive meanwhile."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import requests
from azure.core.credentials import AccessToken
from azure.core.exceptions import ServiceRequestError

from remediation.azure import keep_alive
from remediation.azure.activity_log import SharedLog
from remediation.azure.arm import Arm
from remediation.azure.errors import ArmError
from remediation.azure.keep_alive import keeping_alive
from remediation.azure.log_join import Logged
from remediation.errors import BadInputError, StorageError
from remediation.model.resource_id import ResourceId
from remediation.sandbox import arm as sandbox
from remediation.sandbox.example import NSG, OPERATOR, RULES, nsg
from remediation.sandbox.loopback import Loopback, Response
from remediation.sandbox.virtual_clock import VirtualClock
from tests.histories.in_memory import transport_to
from tests.iac.shapes import shapes

RESOURCE = ResourceId.parse(NSG)
SINCE = VirtualClock().now() - timedelta(minutes=1)
GROUP = (RESOURCE.subscription, RESOURCE.group, SINCE)


@pytest.fixture
def azure():
    """Its log holds three writes, on several pages."""
    clock = VirtualClock()
    with sandbox.Arm(clock) as azure:
        for _ in range(3):
            azure.put(NSG, nsg(*RULES), by=OPERATOR)
            clock.sleep(3600)
            azure.tick()
        azure.page_size = 2
        azure.client = Arm(azure.url, None, clock)
        azure.calls.clear()
        yield azure


def read_from(status, body, content_type="application/json"):
    """The writes in a log that answers so, and asked only once."""
    requests = []

    def answer(request):
        requests.append(request)
        return Response(status, body.encode(), {"content-type": content_type})

    with Loopback(answer) as server:
        try:
            return Arm(server.url, None, VirtualClock()).activity_log.read(*GROUP).writes
        finally:
            assert len(requests) == 1


def test_the_lease_is_renewed_before_every_request_of_both_clients(azure):
    sent_before = []
    with keeping_alive(lambda: sent_before.append(len(azure.calls))):
        assert len(azure.client.shared_log.beside(RESOURCE, SINCE).writes) == 3
        assert len(azure.calls) > 2
        seen = azure.client.observe(RESOURCE)
        azure.client.read(NSG)
        azure.client.put(RESOURCE, seen.body, etag=seen.body["etag"], correlation="c")
    azure.client.read(NSG)
    assert sent_before == list(range(len(azure.calls) - 1))


@pytest.mark.parametrize("kind", [StorageError, BadInputError, ServiceRequestError])
def test_a_failed_renewal_stops_the_reading_with_its_own_error(azure, kind):
    error = kind("the lease is lost")

    def renew():
        if azure.calls:
            raise error

    for call in (
        lambda: azure.client.shared_log.beside(RESOURCE, SINCE).writes,
        lambda: azure.client.observe(RESOURCE),
    ):
        with keeping_alive(renew), pytest.raises(kind) as raised:
            call()
        assert (raised.value, len(azure.calls)) == (error, 1)
    assert len(azure.client.shared_log.beside(RESOURCE, SINCE).writes) == 3


def test_the_lease_is_renewed_while_another_thread_reads(monkeypatch):
    monkeypatch.setattr(keep_alive, "RENEW_EVERY_SECONDS", 0.01)
    reading, renewals = threading.Event(), threading.Semaphore(0)

    def read(*_):
        reading.set()
        assert all(renewals.acquire(timeout=10) for _ in range(3))
        return Logged([])

    log = SharedLog(read, VirtualClock())
    with ThreadPoolExecutor() as pool:
        first = pool.submit(log.beside, RESOURCE, SINCE)
        assert reading.wait(10)
        with keeping_alive(renewals.release):
            assert log.beside(ResourceId.parse(f"{NSG}-b"), SINCE) == first.result()


def test_it_makes_no_more_queries_than_the_log_allows():
    clock, asked = VirtualClock(), []
    log = SharedLog(lambda *query: asked.append(query) or mock.Mock(), clock)
    *allowed, last = (ResourceId.parse(NSG.replace("rg-net", f"rg-{n}")) for n in range(51))
    for resource in allowed:
        log.beside(resource, SINCE)
    with pytest.raises(ArmError, match="as many queries"):
        log.beside(last, SINCE)
    clock.sleep(31)
    log.beside(last, SINCE)
    assert len(asked) == 51


def test_a_query_may_take_75_seconds_and_the_lease_is_renewed_as_it_runs(azure, monkeypatch):
    monkeypatch.setattr(keep_alive, "RENEW_EVERY_SECONDS", 0.01)
    renewals, timeouts, send = threading.Semaphore(0), [], requests.Session.request

    def slow(session, *arguments, **options):
        timeouts.append(options["timeout"][1])
        assert all(renewals.acquire(timeout=10) for _ in range(3))
        return send(session, *arguments, **options)

    monkeypatch.setattr(requests.Session, "request", slow)
    with keeping_alive(renewals.release):
        assert len(azure.client.activity_log.read(*GROUP).writes) == 3
    assert min(timeouts) > 75
    assert {call.headers["prefer"] for call in azure.calls} == {"wait=75"}


def test_the_token_stays_with_the_endpoint_whatever_host_the_next_link_names(azure):
    credential = SimpleNamespace(get_token=lambda *_, **__: AccessToken("made-up", 2**31))
    arm = Arm(
        "https://management.example",
        lambda: credential,
        azure.client._clock,
        transport=transport_to(azure),
    )
    azure.url = "https://elsewhere.example"
    assert len(arm.activity_log.read(*GROUP).writes) == 3
    sent = {(call.headers["host"], call.headers["authorization"]) for call in azure.calls}
    assert sent == {("management.example", "Bearer made-up")}


def test_an_entry_keeps_its_body(azure):
    started = [e for e in azure.client.activity_log.entries(*GROUP) if e.status.value == "Started"]
    assert [json.loads(entry.properties["requestbody"]) for entry in started] == [nsg(*RULES)] * 3


def test_entries_of_other_shapes_do_not_spoil_a_page():
    odd = [None, "text", {"operationName": "Microsoft.Insights/alert", "eventTimestamp": "soon"}]
    entry = shapes()["Activity Log entry"]
    odd += [entry | {"eventTimestamp": "soon"}, entry | {"claims": 7}, entry | {"status": [1]}]
    page = {"value": [*odd, shapes()["Activity Log entry"]]}
    assert [write.resource for write in read_from(200, json.dumps(page))] == [RESOURCE]
    assert read_from(200, "{}") == []


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, "<html>", "text/html"), "not a page of the Activity Log"),
        ((200, "[]"), "not a page of the Activity Log"),
        ((200, ""), "not a page of the Activity Log"),
        ((200, '{"value": ['), "Azure did not answer"),
        ((403, '{"error": {"code": "AuthorizationFailed"}}'), "lacks a right"),
        ((429, "{}"), "throttling"),
        ((502, "<html>", "text/html"), "Azure failed"),
    ],
)
def test_a_bad_answer_is_classified_and_not_retried(answer, message):
    with pytest.raises(ArmError, match=message):
        read_from(*answer)


def test_a_delivered_event_is_read_with_no_sdk():
    script = f"""
import sys, function_app
from remediation.azure.events import read_event, read_use
event = {shapes()["Event Grid"]!r}
assert read_event(event) and not read_use(event)
sdks = ("azure.mgmt", "azure.eventgrid", "azure.core.messaging")
print([name for name in sys.modules if name.startswith(sdks)])
"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root).strip() == b"[]"
