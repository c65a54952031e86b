"""Opening a store that a release left in the middle of things, with the Azure that it had met.

Beside the blobs and the messages, each file has every write that reached ARM, the cards that had
been sent, and what that release's `status --json` and `history --json` printed.
"""

import json
from dataclasses import replace
from datetime import datetime
from urllib.parse import quote, urlsplit

from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.arm.server import API_VERSION
from remediation.sandbox.loopback import Request
from tests.store import dumps

FOLDER = dumps.FOLDER / "interrupted-0.1.0"
NAMES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


def read(name):
    return dumps.read(FOLDER / f"{name}.yaml")


def load(world, name):
    """Into a sandbox with nothing in it. Returns the dump."""
    dump, arm = read(name), world.arm
    arm.log_delay_seconds = dump["log_delay"]
    calls, signed_in, arm.calls = arm.calls, arm.signed_in, []
    with world.events_lost():
        for write in dump["writes"]:
            answer = _write_again(world, write)
            if old := write.get("operation"):  # the stored URL is of a server that is gone
                new = answer.headers["azure-asyncoperation"]
                for blob in dump["blobs"].values():
                    blob["text"] = blob["text"].replace(old, new)
    arm.calls, arm.signed_in, arm.operation_seconds = calls, signed_in, 0

    # Plan ids hash the GUID and states hold the etag, and the sandbox has drawn new ones.
    inventory = arm._api._provider._inventory
    for resource in list(inventory):
        inventory.store(replace(resource, **dump["identities"][resource.id.key]))
    dumps.load(world, dump)
    return dump


def _write_again(world, write):
    arm, by = world.arm, write["by"]
    world.clock.sleep_until(datetime.fromisoformat(write["at"]))
    arm.signed_in = Caller.user(by) if "@" in by else Caller.application(by)
    arm.operation_seconds = write["seconds"]
    if "fails" in write:
        arm.inject(Fault.fail_operation(**write["fails"]))
    headers = {
        "x-ms-correlation-request-id": write["correlation"],
        "host": urlsplit(arm.url).netloc,
    }
    query, body = {"api-version": API_VERSION}, write["body"].encode()
    answer = arm.handle(Request(write["method"], quote(write["id"]), query, headers, body))
    assert answer.status < 300, json.loads(answer.body)
    arm.tick()
    return answer
