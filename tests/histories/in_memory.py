"""The tests' world with no server at all, for runs of thousands of stories or resources.

Unlike `World.in_memory`, it has no HTTP routes and reads no settings from an environment, and
Teams is a list that never throttles.
"""

import json
from contextlib import nullcontext
from types import SimpleNamespace

from remediation.azure.arm import Arm
from remediation.cli.session import Session
from remediation.sandbox.virtual_clock import VirtualClock
from remediation.services import Services
from remediation.settings import DecisionSettings
from remediation.store import Store
from remediation.store.account import Account
from remediation.store.control import Installation
from tests.memory.storage import MemoryStorage
from tests.memory.transport import transport_to
from tests.world import World, command

ENDPOINT = "http://127.0.0.1:1"  # never dialled: the transport answers in its place


class MemoryWorld(World):
    @classmethod
    def open(cls):
        return nullcontext(cls())

    def __init__(self, **settings):
        clock = VirtualClock()
        storage = MemoryStorage(clock)
        super().__init__(storage, clock)
        self.arm.url = ENDPOINT
        self.account = Account(storage.blobs, storage.queues, lambda: storage.tables)
        self.services = Services(
            clock,
            Arm(ENDPOINT, None, clock, transport=transport_to(self.arm)),
            Store(
                SimpleNamespace(
                    container=self.account.container, queue=self.queue, table=self.account.table
                ),
                clock,
            ),
            SimpleNamespace(post=self._post),
            Installation(DecisionSettings(**settings), has_teams=True),
        )

    def cli(self, *arguments):
        session = Session({}, self.clock)
        session.services = self.services
        return command(*arguments, session=session)

    def _post(self, payload):
        self.teams.cards.append(json.loads(payload)["attachments"][0]["content"])
