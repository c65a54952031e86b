"""Two worlds in which every call to the outside is a step: one in memory, and one on Azurite."""

import base64
from collections import defaultdict, deque
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import requests
from azure.storage.blob import BlobLeaseClient

from remediation.azure.teams_webhook import TeamsError
from remediation.errors import BusyError, StorageError
from remediation.store import Store
from remediation.store.account import LEASE_SECONDS
from tests.faults.steps import Step, Steps
from tests.histories.in_memory import MemoryWorld, _Container
from tests.world import World


class InMemory(MemoryWorld):
    """A step in storage is one call of a `Container`, and leases lapse on the virtual clock."""

    @classmethod
    @contextmanager
    def open(cls):
        world = cls()
        with _counting_http(world):
            yield world

    def __init__(self):
        super().__init__()
        self.steps = Steps(self)
        self.containers = defaultdict(_Container)
        queues = self.host._queues = _Queues()
        account = SimpleNamespace(
            container=partial(_SteppedContainer, self),
            queue=lambda name: SimpleNamespace(
                send=self.stepped(f"send {name}", partial(self._send, queues[name]))
            ),
        )
        self.services = replace(self.services, store=Store(account, self.clock))

    def stepped(self, what, call):
        changes = not what.startswith(("read", "metadata", "list"))
        step = Step("storage", what, changes, StorageError("the storage can't be reached"))
        return lambda *arguments: self.steps.take(step, lambda: call(*arguments))

    def bury(self):
        """Nothing is left to do: a dead worker's lease lapses by itself."""


class OnAzurite(World):
    """A step is one HTTP request, so the storage SDK's own retries take part.

    A delayed message is no step here, since the sandbox holds it back on its own clock.
    """

    @classmethod
    @contextmanager
    def open(cls, azurite):
        with super().open(azurite) as world:
            world.steps = Steps(world)
            with _counting_http(world):
                yield world

    def bury(self):
        """Azurite's leases run in real time, so a dead worker's is broken when it would lapse."""
        for blob in (*self.blobs("state"), *self.blobs("outbox")):
            if blob.get_blob_properties().lease.state == "leased":
                self.agenda.after(LEASE_SECONDS, partial(BlobLeaseClient(blob).break_lease, 0))


@contextmanager
def _counting_http(world):
    send, post = requests.Session.send, world.services.webhook.post

    def counted(session, request, **options):
        url = urlsplit(request.url)
        service = "ARM" if request.url.startswith(f"{world.arm.url}/") else "storage"
        part = parse_qs(url.query).get("comp", [""])[0]
        what = f"{request.method} {url.path.split('/')[2 if service == 'storage' else -2]} {part}"
        changes = request.method not in ("GET", "HEAD")
        step = Step(service, what.strip(), changes, requests.ReadTimeout())
        return world.steps.take(step, lambda: send(session, request, **options))

    card = Step("Teams", "POST", True, TeamsError("Teams did not answer"))
    world.services.webhook.post = lambda payload: world.steps.take(card, lambda: post(payload))
    with patch.object(requests.Session, "send", counted):
        yield


class _SteppedContainer:
    def __init__(self, world, name):
        self._world, self._name, self._blobs = world, name, world.containers[name]
        self._leases = {}

    def __getattr__(self, method):
        return self._world.stepped(f"{method} {self._name}", getattr(self._blobs, method))

    def delete(self, name):
        def delete():
            with suppress(KeyError):
                self._blobs.delete(name)

        self._world.stepped(f"delete {self._name}", delete)()

    @contextmanager
    def lease(self, name):
        """As in Azure, one that has lapsed can be renewed until another is taken."""
        clock, mine = self._world.clock, SimpleNamespace(until=None)

        def acquire():
            if name in self._leases and clock.now() < self._leases[name].until:
                raise BusyError("another worker is busy with it")
            self._leases[name] = mine
            renew()

        def renew():
            if self._leases.get(name) is not mine:
                raise StorageError("LeaseIdMismatchWithLeaseOperation")
            mine.until = clock.now() + timedelta(seconds=LEASE_SECONDS)

        def write(data, metadata):
            if self._leases.get(name) is not mine or clock.now() >= mine.until:
                raise StorageError("LeaseLost")
            self._blobs.write(name, data, metadata)

        def release():
            if self._leases.get(name) is mine:
                del self._leases[name]

        def stepped(call):
            return self._world.stepped(f"{call.__name__} {self._name}", call)

        stepped(acquire)()
        try:
            yield SimpleNamespace(renew=stepped(renew), write=stepped(write))
        finally:
            with suppress(StorageError):
                stepped(release)()


class _Queue(deque):
    """It gives a message again, and counts how often."""

    def receive_message(self, **_):
        if not self:
            return None
        if isinstance(message := self.popleft(), str):
            content = base64.b64encode(message.encode())
            message = SimpleNamespace(id="", content=content, dequeue_count=0)
        message.dequeue_count += 1
        return message

    def update_message(self, message, **_):
        self.append(message)

    def send_message(self, content):
        self.append(base64.b64decode(content).decode())

    def delete_message(self, message):
        """Receiving has already removed it."""


class _Queues(defaultdict):
    def __init__(self):
        super().__init__(_Queue)

    def get_queue_client(self, name):
        return self[name]

    def list_queues(self, name):
        return [name]
