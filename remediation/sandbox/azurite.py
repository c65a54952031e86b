"""Azurite, Microsoft's storage emulator: installed with npm on first use, and run in memory."""

import base64
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self

from azure.storage.blob import BlobServiceClient
from azure.storage.queue import QueueServiceClient
from platformdirs import user_cache_path

from remediation.errors import RulekeeperError

VERSION = "3.35.0"  # the newest that runs on Node 20
_ACCOUNT = "sandbox"
_SCRIPT = Path("node_modules/azurite/dist/src/azurite.js")
# Azurite's standard input closes however this process ends, so it never outlives it.
_END_WITH_PARENT = "data:text/javascript,process.stdin.on('end',()=>process.exit()).resume()"


class Azurite:
    """Serves on free loopback ports while it is entered."""

    def __enter__(self) -> Self:
        key = base64.b64encode(secrets.token_bytes(32)).decode()
        command = [_program("node"), "--import", _END_WITH_PARENT, str(_installed())]
        command += [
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
            f"BlobEndpoint={urls['Blob']}/{_ACCOUNT};QueueEndpoint={urls['Queue']}/{_ACCOUNT}"
        )
        self.blobs = BlobServiceClient.from_connection_string(self.connection_string)
        self.queues = QueueServiceClient.from_connection_string(self.connection_string)
        return self

    def __exit__(self, *exception: object) -> None:
        with self._process:
            self._process.kill()

    def clear(self) -> None:
        for container in self.blobs.list_containers():
            self.blobs.delete_container(container.name)
        for queue in self.queues.list_queues():
            self.queues.delete_queue(queue.name)

    def _await_urls(self) -> dict[str, str]:
        assert self._process.stdout
        deadline = threading.Timer(60, self._process.kill)
        deadline.start()
        urls, line = {}, ""
        try:
            for line in self._process.stdout:
                if match := re.search(r"(\w+) service is successfully listening at (\S+)", line):
                    urls[match[1]] = match[2]
                if {"Blob", "Queue"} <= urls.keys():
                    return urls
        finally:
            deadline.cancel()
        self.__exit__()
        raise RulekeeperError(
            f"Azurite, which needs Node 20 or later, did not start: {line.strip()}"
        )


def _program(name: str) -> str:
    if (path := shutil.which(name)) is None:
        raise RulekeeperError(
            f"the sandbox needs Node 20 or later, and `{name}` is not on the PATH"
        )
    return path


def _installed() -> Path:
    home = user_cache_path("rulekeeper", ensure_exists=True) / f"azurite-{VERSION}"
    if (home / _SCRIPT).exists():
        return home / _SCRIPT
    print(f"Installing Azurite {VERSION} with npm, once, into {home}", file=sys.stderr)
    # Beside its home and then renamed, so that an interrupted or a parallel install does no harm.
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        staged = Path(scratch, "staged")
        staged.mkdir()
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
        npm = subprocess.run(
            [_program("npm"), "install", "--prefix", str(staged), *options, f"azurite@{VERSION}"],
            capture_output=True,
            text=True,
        )
        if npm.returncode:
            errors = [line for line in npm.stderr.splitlines() if "error" in line.lower()]
            raise RulekeeperError(f"npm could not install Azurite: {' '.join(errors[:3])}")
        with suppress(OSError):
            staged.rename(home)
    if not (home / _SCRIPT).exists():
        raise RulekeeperError(f"the Azurite in {home} is incomplete; delete that folder")
    return home / _SCRIPT
