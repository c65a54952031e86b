"""Sends recorded requests to the sandbox, and puts both sides' answers in a comparable form."""

import json
import re

from remediation.sandbox.arm import Arm, Caller
from remediation.sandbox.loopback import Request
from remediation.sandbox.virtual_clock import VirtualClock

GUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
SOMEONE = Caller.user("someone@example.com")
# The sandbox words these itself, so only the code is compared.
OWN_WORDS = {
    "AnotherOperationInProgress",
    "InUseNetworkSecurityGroupCannotBeDeleted",
    "InUseSubnetCannotBeDeleted",
}


class Replay:
    def __init__(self):
        self.clock = VirtualClock()
        self.arm = Arm(self.clock)
        self.arm.operation_seconds = 1  # so that writes overlap where they did in Azure
        self._links = {}

    def wait(self):
        self.clock.sleep(1)

    def put(self, id, body):
        self.arm.put(id, body, by=SOMEONE)
        self.wait()

    def delete(self, id):
        self.arm.delete(id, by=SOMEONE)
        self.wait()

    def send(self, exchange):
        url, sent = exchange["url"], exchange["request_body"]
        if "/locations/" in url:
            if (exchange["response_body"] or {}).get("status") not in ("InProgress", "Canceled"):
                self.wait()
            url = self._links[url.partition("?")[0]]
        body = b"" if sent is None else json.dumps(sent).encode()
        answer = self.arm.handle(
            Request.to(exchange["method"], url, exchange["request_headers"], body)
        )
        for name in {"azure-asyncoperation", "location"} & answer.headers.keys():
            recorded = exchange["response_headers"].get(name, "")
            self._links[recorded.partition("?")[0]] = answer.headers[name]
        return answer


class Transcript:
    """One side's answers, in a form that can be compared with the other's."""

    def __init__(self, script):
        self._script = script
        self._numbers = {}

    def add(self, status, headers, body):
        kept = {
            name: re.sub(r"^https://[^/]+|\?.*", "", headers[name])
            for name in ("etag", "azure-asyncoperation", "location")
            if name in headers
        }
        kept["retry-after"] = self._script.has_retry_after and "retry-after" in headers
        if body and "value" in body:  # Azure promises no order
            body["value"].sort(key=lambda resource: resource["id"].lower())
        if body and body.get("error", {}).get("code") in OWN_WORDS:
            body = {"error": {"code": body["error"]["code"]}}
        text = json.dumps({"status": status, "headers": kept, "body": body}, sort_keys=True)
        return json.loads(GUID.sub(self._number, text), object_hook=self._compared)

    def _compared(self, fields):
        return {key: value for key, value in fields.items() if key not in self._script.unlike}

    def _number(self, match):
        guid = match[0] if self._script.has_guids else ""
        return f"guid-{self._numbers.setdefault(guid, len(self._numbers))}"
