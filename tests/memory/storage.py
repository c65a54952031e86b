"""A storage account in dictionaries, in Azurite's place.

It stands in for the SDK's clients, so the bot's own `Container`, `Queue` and `Table` run on it.
tests/store/test_contract.py holds it and Azurite to the same behaviour. It has no keys and no
retries, and another process can't reach it: a story about those is marked `azurite`.
"""

import secrets
from unittest.mock import patch

from remediation.store.account import Account
from tests.memory.blobs import BlobService
from tests.memory.queues import QueueService
from tests.memory.tables import TableService


class MemoryStorage:
    """While it is entered, its connection string opens it. Any other opens what it names."""

    def __init__(self, clock):
        self.blobs, self.queues = BlobService(clock), QueueService(clock)
        self.tables = TableService()
        self.connection_string = f"AccountName=sandbox;AccountKey={secrets.token_hex(32)};InMemory"

    def __enter__(self):
        open_another = Account.open

        def open_(address, *arguments, **options):
            if address == self.connection_string:
                return Account(self.blobs, self.queues, lambda: self.tables)
            return open_another(address, *arguments, **options)

        self._patch = patch.object(Account, "open", staticmethod(open_))
        self._patch.start()
        return self

    def __exit__(self, *exception):
        self._patch.stop()

    def clear(self):
        self.blobs.containers.clear()
        self.queues.queues.clear()
        self.tables.tables.clear()
