"""Azurite, Microsoft's storage emulator: installed with npm on first use, and run in memory."""

import base64
import os
import re
import secrets
import subprocess
import threading
from typing import Self

from azure.data.tables import TableServiceClient
from azure.storage.blob import BlobServiceClient
from azure.storage.queue import QueueServiceClient

from remediation.errors import RulekeeperError
from remediation.sandbox.npm import installed, program

VERSION = "3.35.0"  # the newest that runs on Node 20
_ACCOUNT = "sandbox"
# Azurite's standard input closes however this process ends, so it never outlives it.
_END_WITH_PARENT = "data:text/javascript,process.stdin.on('end',()=>process.exit()).resume()"
# It has no option for this.
_NO_COLLECTION = (
    "data:text/javascript,import {createRequire} from 'module';"
    "for (const service of ['blob', 'queue']) createRequire(process.argv[1])"
    "(`./${service}/utils/constants.js`).DEFAULT_GC_INTERVAL_MS = 2 ** 31 - 1"
)


class Azurite:
    """Serves on free loopback ports while it is entered."""

    def __init__(self, *, collects_garbage: bool = True) -> None:
        """After tens of thousands of writes, a collection stops it for minutes."""
        self._collects_garbage = collects_garbage

    def __enter__(self) -> Self:
        key = base64.b64encode(secrets.token_bytes(32)).decode()
        script = installed("azurite", VERSION, "dist/src/azurite.js")
        command = [program("node"), "--import", _END_WITH_PARENT]
        command += [] if self._collects_garbage else ["--import", _NO_COLLECTION]
        command += [
            str(script),
            "--disableTelemetry",
            "--skipApiVersionCheck",
            "--inMemoryPersistence",
            "--silent",
        ]
        for service in ("blob", "queue", "table"):
            command += [f"--{service}Host", "127.0.0.1", f"--{service}Port", "0"]
        self._process = subprocess.Popen(
            command,
            env=os.environ | {"AZURITE_ACCOUNTS": f"{_ACCOUNT}:{key}"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,  # Ctrl-C is for the sandbox, which then stops Azurite in order
        )
        urls = self._await_urls()
        self.connection_string = (
            f"DefaultEndpointsProtocol=http;AccountName={_ACCOUNT};AccountKey={key};"
            f"BlobEndpoint={urls['Blob']}/{_ACCOUNT};QueueEndpoint={urls['Queue']}/{_ACCOUNT};"
            f"TableEndpoint={urls['Table']}/{_ACCOUNT}"
        )
        self.blobs = BlobServiceClient.from_connection_string(self.connection_string)
        self.queues = QueueServiceClient.from_connection_string(self.connection_string)
        self.tables = TableServiceClient.from_connection_string(self.connection_string)
        return self

    def __exit__(self, *exception: object) -> None:
        with self._process:
            self._process.kill()

    def clear(self) -> None:
        for container in self.blobs.list_containers():
            self.blobs.delete_container(container.name)
        for queue in self.queues.list_queues():
            self.queues.delete_queue(queue.name)
        for table in list(self.tables.list_tables()):
            self.tables.delete_table(table.name)

    def _await_urls(self) -> dict[str, str]:
        assert self._process.stdout
        deadline = threading.Timer(60, self._process.kill)
        deadline.start()
        urls, line = {}, ""
        try:
            for line in self._process.stdout:
                if match := re.search(r"(\w+) service is successfully listening at (\S+)", line):
                    urls[match[1]] = match[2]
                if {"Blob", "Queue", "Table"} <= urls.keys():
                    return urls
        finally:
            deadline.cancel()
        self.__exit__()
        raise RulekeeperError(
            f"Azurite, which needs Node 20 or later, did not start: {line.strip()}"
        )
