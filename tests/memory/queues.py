"""The queue SDK's clients over dictionaries, cut down to the calls that the bot and the tests make.

A hidden message shows again on the clock that it is given. Unlike the service, it expires none.
"""

import base64
import itertools
import threading
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from types import SimpleNamespace

from tests.memory.errors import refusal


@dataclass(frozen=True)
class _Message:
    id: str
    content: str
    next_visible_on: datetime
    dequeue_count: int = 0
    pop_receipt: int = 0


class QueueService:
    def __init__(self, clock):
        self.clock = clock
        self.queues = {}
        self.lock = threading.RLock()
        self.numbers = itertools.count(1)

    def list_queues(self, name_starts_with=""):
        names = sorted(self.queues)
        return [SimpleNamespace(name=name) for name in names if name.startswith(name_starts_with)]

    def create_queue(self, name):
        with self.lock:
            if name in self.queues:
                raise refusal("QueueAlreadyExists")
            self.queues[name] = {}
        return self.get_queue_client(name)

    def get_queue_client(self, name, message_encode_policy=None):
        """Any policy is taken for base64."""
        return QueueClient(self, name, encodes=message_encode_policy is not None)


class QueueClient:
    primary_hostname = "memory"

    def __init__(self, service, name, *, encodes):
        self._service, self._name, self._encodes = service, name, encodes

    def create_queue(self):
        self._service.create_queue(self._name)

    def get_queue_properties(self):
        return SimpleNamespace(approximate_message_count=len(self._messages))

    def send_message(self, content, *, visibility_timeout=0):
        content = base64.b64encode(content.encode()).decode() if self._encodes else content
        with self._service.lock:
            id_ = str(next(self._service.numbers))
            self._messages[id_] = _Message(id_, content, self._after(visibility_timeout))

    def peek_messages(self, max_messages=1):
        with self._service.lock:
            now = self._service.clock.now()
            visible = (each for each in self._messages.values() if each.next_visible_on <= now)
            return list(itertools.islice(visible, max_messages))

    def receive_message(self, *, visibility_timeout=30):
        with self._service.lock:
            for message in self.peek_messages():
                counted = replace(message, dequeue_count=message.dequeue_count + 1)
                return self._hide(counted, visibility_timeout)
        return None

    def update_message(self, message, *, visibility_timeout):
        with self._service.lock:
            self.delete_message(message)
            return self._hide(message, visibility_timeout)

    def delete_message(self, message):
        with self._service.lock:
            if message.id not in self._messages:
                raise refusal("MessageNotFound")
            if self._messages[message.id].pop_receipt != message.pop_receipt:
                raise refusal("PopReceiptMismatch")
            del self._messages[message.id]

    def clear_messages(self):
        with self._service.lock:
            self._messages.clear()

    @property
    def _messages(self):
        if self._name not in self._service.queues:
            raise refusal("QueueNotFound")
        return self._service.queues[self._name]

    def _hide(self, message, seconds):
        receipt = next(self._service.numbers)
        hidden = replace(message, next_visible_on=self._after(seconds), pop_receipt=receipt)
        self._messages[message.id] = hidden
        return hidden

    def _after(self, seconds):
        return self._service.clock.now() + timedelta(seconds=seconds)
