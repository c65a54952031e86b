"""Two worlds in which every call to the outside is a step: one in memory, and one on Azurite."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import requests
from azure.storage.blob import BlobLeaseClient

from remediation.errors import DeliveryError, StorageError
from remediation.store import Store
from remediation.store.account import LEASE_SECONDS
from tests.faults.steps import Step, Steps
from tests.histories.in_memory import MemoryWorld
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
        self.leases = []
        """Kept, since Python would release a dead worker's lease in collecting it."""
        account = SimpleNamespace(
            container=partial(_SteppedContainer, self),
            table=self.account.table,
            queue=lambda name: SimpleNamespace(
                send=self.stepped(f"send {name}", self.queue(name).send)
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

    card = Step("Teams", "POST", True, DeliveryError("Teams did not answer"))
    world.services.webhook.post = lambda payload: world.steps.take(card, lambda: post(payload))
    with patch.object(requests.Session, "send", counted):
        yield


class _SteppedContainer:
    def __init__(self, world, name):
        self._world, self._name, self._container = world, name, world.account.container(name)

    def __getattr__(self, method):
        return self._stepped(method, getattr(self._container, method))

    @contextmanager
    def lease(self, name):
        held = self._container.lease(name)
        self._world.leases.append(held)
        lease = self._stepped("acquire", held.__enter__)()
        try:
            yield SimpleNamespace(
                read=self._stepped("read", lease.read),
                renew=self._stepped("renew", lease.renew),
                write=self._stepped("write", lease.write),
            )
        finally:
            with suppress(StorageError):
                self._stepped("release", held.__exit__)(None, None, None)

    def _stepped(self, method, call):
        return self._world.stepped(f"{method} {self._name}", call)
