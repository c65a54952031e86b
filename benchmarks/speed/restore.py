"""One restore, beside a bare script's and from the write to the read-back."""

import json
import logging
import time
from functools import cache, partial
from statistics import median

from azure.core.pipeline.policies import SansIOHTTPPolicy
from azure.mgmt.network import NetworkManagementClient

from benchmarks.rule_sets import realistic
from benchmarks.speed.bench import (
    Row,
    TimedCalls,
    at_most,
    own_process,
    protected,
    real_time,
    seconds,
)
from remediation.kinds.bodies import writable
from remediation.model.resource_id import ResourceId
from remediation.sandbox.example import OPERATOR, RULES, SUBSCRIPTION
from tests.crowd.workers import App, Workers
from tests.world import ALL

RUNS = 5
TARGETS = {10: 1.05, 2000: 1.3}


def beside_the_floor(azurite):
    """From a queue message to a verified restore: operations of 1 s, no settling time."""
    for number, most in TARGETS.items():
        with real_time(azurite, settle_seconds=0) as world, own_process() as process:
            runs = []
            # The first warms both up. Each has other rules, so that no cache of them is warm.
            for id_ in protected(world, partial(rules_of, number), RUNS + 1):
                rules = [writable(rule) for rule in world.properties(id_)["securityRules"]]
                services = timed_restore(world, process, id_)
                runs.append((*services, _timed_floor(world, process, id_, rules)))
        verified, done, floor = map(median, zip(*runs[1:], strict=True))
        yield seconds(f"{number:,} rules: the floor", floor)
        yield seconds(f"{number:,} rules: read back and in the journal", verified)
        yield at_most(f"{number:,} rules: times the floor", verified / floor, most)
        yield seconds(f"{number:,} rules: the effect worked out and the card queued too", done)


def with_default_settings(azurite):
    """From the end of a wipe to its verified restore: default settings, operations of 1 s."""
    with real_time(azurite) as world:
        (id_,) = protected(world, lambda _: RULES, 1)
        with Workers.running(world.app_environ, 1) as workers:
            world.arm.calls = calls = TimedCalls()
            world.arm.on_event = workers.deliver
            wiped = time.time()
            world.wipe(id_=id_)
            world.arm.operation_seconds = 1
            while not world.cards and time.time() < wiped + 60:
                time.sleep(0.05)
                world.arm.tick()
            told = time.time()
        assert world.names(id_) == ALL
    timed = list(zip(calls, calls.times, strict=True))
    (put,) = (at for call, at in timed if call.method == "PUT")
    reads = [at for call, at in timed if (call.method, call.path) == ("GET", id_)]
    settled, read_back = max(at for at in reads if at < put), min(at for at in reads if at > put)
    yield seconds(
        "The event is stored and queued, and the first observation made", reads[0] - wiped
    )
    yield seconds("The settling time, on the queue, and the second observation", settled - reads[0])
    yield seconds("The plan, the journal and the PUT", put - settled)
    yield seconds("The operation and the read-back", read_back - put)
    yield seconds("In all", read_back - wiped)
    yield Row("Then, until Teams has the card", f"{told - read_back:.2f} s")


def rules_of(number, seed=0):
    return [writable(rule) for rule in realistic(number, seed)["properties"]["securityRules"]]


def timed_restore(world, process, id_):
    """The seconds until it is verified, and until the invocation ends."""
    before = world.rules(id_)
    wipe(world, id_)
    took = process.submit(_restore, json.dumps(world.app_environ), world.arm.events[-1]).result()
    assert world.rules(id_) == before
    assert "restored" in world.journal(id_)
    return took


def _timed_floor(world, process, id_, rules):
    wipe(world, id_)
    took = process.submit(_bare_script, world.arm.url, id_, rules).result()
    assert len(world.names(id_)) == len(rules)
    return took


def wipe(world, id_, by=OPERATOR):
    world.arm.operation_seconds = 0
    world.wipe(by, id_)
    world.arm.operation_seconds = 1


# In the other process


class _Moments(logging.Handler, dict):
    """When each event was last logged."""

    __hash__ = object.__hash__

    def emit(self, record):
        self[json.loads(record.getMessage())["event"]] = record.created


@cache
def _app(environ):
    moments, log = _Moments(), logging.getLogger("remediation.reconciler")
    log.addHandler(moments)
    log.setLevel(logging.INFO)
    return App(json.loads(environ)), moments


def _restore(environ, event):
    app, moments = _app(environ)
    moments.clear()
    app.host.deliver(event)
    began = time.time()
    while app.host.poll_queues():
        pass
    assert app.host.failures == []
    return moments["read back"] - began, moments["reconciled"] - began


@cache
def _nsgs(url):
    no_sign_in = {"credential": object(), "authentication_policy": SansIOHTTPPolicy()}
    client = NetworkManagementClient(subscription_id=SUBSCRIPTION, base_url=url, **no_sign_in)
    return client.network_security_groups


def _bare_script(url, id_, rules):
    """The quickest way through the SDK: it builds no models. `wait` polls, and then GETs."""
    nsgs, resource = _nsgs(url), ResourceId.parse(id_)
    began = time.time()
    body = json.loads(b"".join(nsgs.get(resource.group, resource.name, stream=True)))
    body["properties"]["securityRules"] = rules
    nsgs.begin_create_or_update(resource.group, resource.name, json.dumps(body).encode()).wait()
    return time.time() - began
