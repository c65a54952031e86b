"""A world whose functions run in a process of their own, which can be killed after any call.

As in Azure, the host takes the messages and hands each invocation to the worker process. The worker
reaches Azurite, ARM and Teams over sockets. It asks the host for the time, which is virtual, and
after each call that changes something it waits to be told to go on.
"""

import logging
import multiprocessing
import signal
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from multiprocessing.reduction import ForkingPickler
from types import MappingProxyType, SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import requests
from azure.storage.blob import BlobLeaseClient

from remediation.azure.teams_webhook import Webhook
from remediation.clock import Clock
from remediation.functions.triggers import blueprint
from remediation.sandbox import deployment
from remediation.sandbox.host import Host
from remediation.services import Services
from remediation.store.account import LEASE_SECONDS, Queue
from tests.world import World

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "azure.mgmt.network",
        "azure.data.tables",
        "remediation.web.api.app",
        "remediation.reconciler.worker",
    ]
)
_SILENCE = 120  # seconds after which a worker counts as hung


def _read_only(mapping):
    return MappingProxyType(mapping)


ForkingPickler.register(MappingProxyType, lambda it: (_read_only, (dict(it),)))  # in a request


class Worker:
    """One process at a time. The next is started when the last has been killed."""

    def __init__(self):
        self._process = None

    def send(self, message):
        if self._process is None:
            self._pipe, its_end = _PROCESSES.Pipe()
            self._process = _PROCESSES.Process(target=_serve, args=[its_end], daemon=True)
            self._process.start()
            its_end.close()
        self._pipe.send(message)

    def receive(self):
        assert self._pipe.poll(_SILENCE), "the worker hangs"
        return self._pipe.recv()

    def kill(self):
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()
            assert process.exitcode == -signal.SIGKILL


def never(calls):
    return False


class WithAProcess(World):
    """The worker is killed once, when `kill_after` is first true of the calls that it has made."""

    @classmethod
    @contextmanager
    def open(cls, azurite, worker):
        with super().open(azurite) as world:
            world.worker, world.host._invoke = worker, world._invoke
            world.calls, world.kills, world.sent_again = [], 0, Counter()
            world.kill_after = never
            world._dead_leases, world._lapse_at, world._empty_queues = [], None, set()
            with _skipping_empty_queues(world):
                yield world

    def leases(self):
        containers = (
            self.azurite.blobs.get_container_client(each.name)
            for each in self.azurite.blobs.list_containers()
        )
        return [
            container.get_blob_client(blob.name)
            for container in containers
            for blob in container.list_blobs()
            if blob.lease.state == "leased"
        ]

    def _invoke(self, function, argument):
        """As `Host._invoke`, so the message or event of a killed worker comes again."""
        self.worker.send((self.app_environ, function.name, argument))
        while True:
            self._let_leases_lapse()
            match self.worker.receive():
                case ("now",):
                    self.worker.send(self.clock.now())
                case "sleep", seconds:
                    self.worker.send(self.clock.sleep(seconds))
                case "delay", queue, text, delay:
                    self.worker.send(self.queue(queue).send(text, delay))
                case "called", what:
                    self.calls.append(what)
                    self._empty_queues.difference_update(what.split())
                    if not self.kills and self.kill_after(self.calls):
                        self._kill()
                        return []
                    self.worker.send(None)
                case "returned", returned, failures:
                    self.host.failures += failures
                    return returned

    def _kill(self):
        self.worker.kill()
        self.kills += 1
        self._dead_leases = self.leases()
        self._lapse_at = self.clock.now() + timedelta(seconds=LEASE_SECONDS)

    def _let_leases_lapse(self):
        """Azurite's run in real time, so a dead worker's are broken once they would have lapsed."""
        while self._dead_leases and self.clock.now() >= self._lapse_at:
            BlobLeaseClient(self._dead_leases.pop()).break_lease(0)


@contextmanager
def _skipping_empty_queues(world):
    """Polling them would be a quarter of the work. One stays empty until a call changes it."""
    poll, send, empty = world.host._poll, requests.Session.send, world._empty_queues

    def poll_unless_empty(function):
        if (name := function.trigger["queueName"]) in empty:
            return False
        found = poll(function)
        empty.update(() if found else [name])
        return found

    def noting_send(session, request, **options):
        empty.difference_update(urlsplit(request.url).path.split("/") * (request.method != "GET"))
        return send(session, request, **options)

    world.host._poll = poll_unless_empty
    with patch.object(requests.Session, "send", noting_send):
        yield


# In the worker


class _HostClock(Clock):
    def __init__(self, ask):
        self._ask = ask

    def now(self):
        return self._ask("now")

    def sleep(self, seconds):
        self._ask("sleep", seconds)


def _serve(pipe):
    logging.disable(logging.WARNING)
    asking = threading.Lock()

    def ask(*question):
        with asking:
            pipe.send(question)
            return pipe.recv()

    _report_calls(ask)
    environ = None
    while True:
        given, name, argument = pipe.recv()
        if given != environ:
            environ, host = given, _app(given, _HostClock(ask))
        (function,) = (each for each in host._functions if each.name == name)
        returned = host._invoke(function, argument)
        pipe.send(("returned", returned, [*map(repr, host.failures)]))
        host.failures.clear()


def _app(environ, clock):
    endpoint = SimpleNamespace(url=environ["RULEKEEPER_ARM_ENDPOINT"])
    arm = deployment.as_the_function(endpoint, clock)
    services = replace(Services.for_function(environ, clock), arm=arm)
    return Host(blueprint(lambda: services, environ), queues=None, agenda=None)


def _report_calls(ask):
    """Threads take turns, so that no other call is on its way when the worker is killed."""
    send, post, enqueue, turn = requests.Session.send, Webhook.post, Queue.send, threading.Lock()

    def reported_send(session, request, **options):
        with turn:
            response = send(session, request, **options)
            if response.ok and (what := _change_made_by(request)):
                ask("called", what)
            return response

    def reported_post(webhook, card):
        with turn:
            post(webhook, card)
            ask("called", "POST Teams")

    def reported_enqueue(queue, text, delay=timedelta()):
        if delay <= timedelta():
            return enqueue(queue, text)
        with turn:  # Azurite would delay it in real time
            ask("delay", queue._client.queue_name, text, delay)
            return ask("called", f"POST {queue._client.queue_name} delayed")

    requests.Session.send, Webhook.post, Queue.send = reported_send, reported_post, reported_enqueue


def _change_made_by(request):
    """None if a kill just after it would leave the same as a kill just before."""
    url, action = urlsplit(request.url), request.headers.get("x-ms-lease-action")
    _, account, *path = url.path.split("/")
    if request.method in ("GET", "HEAD") or action == "renew":
        return None
    if account == "subscriptions":
        return f"{request.method} ARM"
    if len(path) == 1 and request.method == "PUT" and "(" not in path[0]:  # a container or a queue
        return None
    part = action or parse_qs(url.query).get("comp", [""])[0]
    return f"{request.method} {path[0].partition('(')[0]} {part}".strip()
