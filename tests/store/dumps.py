"""A storage account as one file, and back."""

import base64
import re
from copy import deepcopy
from datetime import datetime
from functools import cache
from pathlib import Path

import yaml

from remediation.sandbox.example import OPERATOR

FOLDER = Path(__file__).parent


class _Readable(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Readable.add_representer(str, _Readable.represent_str)


def write(dump, path):
    """A release's file is written once."""
    with path.open("x", encoding="utf-8", newline="\n") as file:
        yaml.dump(dump, file, _Readable, sort_keys=False, width=float("inf"))


def read(path):
    return deepcopy(_parsed(path))


@cache
def _parsed(path):
    return yaml.safe_load(path.read_bytes())


def releases():
    """Oldest first."""
    paths = FOLDER.glob("release-*.yaml")
    return sorted(paths, key=lambda path: [*map(int, re.findall(r"\d+", path.stem))])


def blobs_of(world):
    found = {}
    for container in world.azurite.blobs.list_containers():
        client = world.azurite.blobs.get_container_client(container.name)
        for blob in client.list_blobs(include=["metadata"]):
            found[f"{container.name}/{blob.name}"] = {
                "type": blob.blob_type.value,
                "metadata": blob.metadata or {},
                "text": client.download_blob(blob.name).readall().decode(),
            }
    return found


def messages_of(world):
    """By queue, those that are due."""
    return {
        queue.name: [
            base64.b64decode(message.content).decode()
            for message in world.azurite.queues.get_queue_client(queue.name).peek_messages(32)
        ]
        for queue in world.azurite.queues.list_queues()
    }


def load(world, dump):
    """Into a sandbox with nothing in it. It draws resource GUIDs of its own, which are put in."""
    guids = {}
    with world.events_lost():
        for id_, body in dump.get("azure", {}).items():
            world.arm.put(id_, body, by=OPERATOR)
            if guid := body["properties"].get("resourceGuid"):
                guids[guid] = world.properties(id_)["resourceGuid"]

    world.azurite.clear()
    for container in {path.partition("/")[0] for path in dump["blobs"]}:
        world.azurite.blobs.create_container(container)
    for path, blob in dump["blobs"].items():
        text = blob["text"]
        for old, new in guids.items():
            text = text.replace(old, new)
        type_ = blob.get("type", "AppendBlob" if path.endswith(".jsonl") else "BlockBlob")
        client = world.azurite.blobs.get_blob_client(*path.split("/", 1))
        client.upload_blob(text, blob_type=type_, metadata=blob["metadata"])
    for name, messages in dump.get("queues", {}).items():
        queue = world.azurite.queues.create_queue(name)
        for text in messages:
            queue.send_message(base64.b64encode(text.encode()).decode())
    world.clock.sleep_until(datetime.fromisoformat(dump["at"]))
