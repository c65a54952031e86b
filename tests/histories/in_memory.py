"""The tests' world without its sockets, for runs that are too long for Azurite.

The functions, the workflows, the stored formats, the ARM SDKs and the sandbox's ARM are the real
ones. Storage is dictionaries, and Teams is a list.
"""

import base64
import io
import json
from collections import defaultdict, deque
from contextlib import contextmanager, nullcontext
from functools import partial
from types import SimpleNamespace
from urllib.parse import urlsplit

import requests
import urllib3
from azure.core.pipeline.transport import RequestsTransport

from remediation.azure.arm import Arm
from remediation.cli.session import Session
from remediation.sandbox.loopback import Request
from remediation.sandbox.virtual_clock import VirtualClock
from remediation.services import Services
from remediation.settings import Policy
from remediation.store import Store
from remediation.store.account import Listed
from remediation.store.control import Installation
from tests.world import World, command

ENDPOINT = "http://127.0.0.1:1"  # never dialled: the transport below answers in its place


class MemoryWorld(World):
    @classmethod
    def open(cls):
        return nullcontext(cls())

    def __init__(self, **settings):
        queues = _Queues()
        super().__init__(SimpleNamespace(queues=queues), VirtualClock())
        self.arm.url = ENDPOINT
        self.containers = defaultdict(_Container)
        account = SimpleNamespace(
            container=self.containers.__getitem__,
            queue=lambda name: SimpleNamespace(send=partial(self._send, queues[name])),
        )
        self.services = Services(
            self.clock,
            Arm(ENDPOINT, None, self.clock, transport=transport_to(self.arm)),
            Store(account, self.clock),
            SimpleNamespace(post=self._post),
            Installation(Policy(**settings), has_teams=True),
        )

    def cli(self, *arguments):
        session = Session({}, self.clock)
        session.services = self.services
        return command(*arguments, session=session)

    def _send(self, queue, text, delay):
        self.agenda.after(max(0, delay.total_seconds()), partial(queue.append, text))

    def _post(self, payload):
        self.teams.cards.append(json.loads(payload)["attachments"][0]["content"])


def transport_to(arm):
    """For an SDK client. It hands each request to the sandbox's ARM, and opens no socket."""
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, _Adapter(arm))
    session.trust_env = False
    return RequestsTransport(session=session, session_owner=False)


class _Adapter(requests.adapters.HTTPAdapter):
    def __init__(self, arm):
        super().__init__()
        self._arm = arm

    def send(self, request, **_):
        headers = {**request.headers, "host": urlsplit(request.url).netloc}
        answer = self._arm.handle(
            Request.to(request.method, request.url, headers, request.body or b"")
        )
        raw = urllib3.HTTPResponse(
            io.BytesIO(answer.body), answer.headers, answer.status, preload_content=False
        )
        return self.build_response(request, raw)


class _Queue(deque):
    def receive_message(self, **_):
        if self:
            content = base64.b64encode(self.popleft().encode())
            return SimpleNamespace(id="", content=content, dequeue_count=1)
        return None

    def delete_message(self, message):
        """Receiving has already removed it."""


class _Queues(defaultdict):
    def __init__(self):
        super().__init__(_Queue)

    def get_queue_client(self, name):
        return self[name]


class _Container:
    def __init__(self):
        self._data, self._metadata = {}, {}

    def read(self, name):
        return self._data.get(name)

    def metadata(self, name):
        return self._metadata.get(name)

    def list(self, prefix=""):
        names = sorted(name for name in [*self._data] if name.startswith(prefix))
        return [Listed(name, len(self._data[name]), self._metadata[name]) for name in names]

    def write(self, name, data, metadata=None):
        self._metadata[name], self._data[name] = metadata or {}, data  # `list` may be running

    def create(self, name, data, metadata=None):
        if absent := name not in self._data:
            self.write(name, data, metadata)
        return absent

    def update(self, name, change):
        data, result = change(self.read(name))
        self.write(name, data)
        return result

    def append(self, name, data):
        self.write(name, self._data.get(name, b"") + data)

    def delete(self, name):
        del self._data[name], self._metadata[name]

    @contextmanager
    def lease(self, name):
        yield SimpleNamespace(renew=lambda: None, write=partial(self.write, name))
