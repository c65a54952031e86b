"""The sandbox's ARM as its users see it: one lock, one clock, and no timers.

Time passes only on the clock. An operation that is due ends when a request or a tick finds it so,
and is dated when it was due. Callbacks run outside the lock, so they may call back in.

A test writes through `put`, `patch` and `delete`, or points a real SDK at `url`. The bearer token
names the caller: a user if it has an `@`, and otherwise an application. An SDK's poller sleeps in
real time while an operation runs. `Arm`'s attributes set the delays, and `inject` takes a `Fault`.
"""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Self
from urllib.parse import quote, unquote

from remediation.clock import Clock
from remediation.sandbox.arm.api import Api, Context
from remediation.sandbox.arm.callers import ANONYMOUS_APP_ID, Caller
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.faults import NO_FAULT, Fault, Injection
from remediation.sandbox.arm.log_limits import LogLimits
from remediation.sandbox.arm.throttling import Admission, Throttling
from remediation.sandbox.arm.writes import SUCCESS, Ending, LogBodies
from remediation.sandbox.loopback import Loopback, Request, Response

API_VERSION = "2025-05-01"
NOT_SERVING = "https://arm.invalid"  # links need a host even in-process; this one never resolves


@dataclass(frozen=True)
class Call:
    """A request, with its path unquoted, and the status of its answer: None if that was lost."""

    method: str
    path: str
    status: int | None
    headers: dict[str, str]
    body: bytes
    query: dict[str, str]

    def json(self) -> Any:
        return json.loads(self.body)


class Arm:
    """Serves at `url` while it is entered. Everything else works without that."""

    def __init__(self, clock: Clock, on_event: Callable[[Json], object] | None = None) -> None:
        self.on_event = on_event
        self.url = NOT_SERVING
        self.calls: list[Call] = []
        self.events: list[Json] = []
        self.overlaps: list[tuple[str, str]] = []
        """The ids of a running write and a later one, refused or not, on its policy or firewall."""

        # A write keeps the values that these had when it was accepted.
        self.operation_seconds: float = 0
        self.firewall_seconds: float = 0
        self.honours_if_match = True
        self.event_lag_seconds: float = 0
        self.log_bodies: LogBodies = "whole"
        self.role_delay_seconds: float = 0
        # These two are read when a list is asked for.
        self.log_delay_seconds: float = 180
        self.page_size = 100
        self.throttles = False
        self.log_limits = LogLimits()
        self.newest_api_version: str | None = None
        """Of the network provider, in a region that a newer one has yet to reach."""
        self.signed_in = Caller.application(ANONYMOUS_APP_ID)
        """Who makes a request that has no token."""

        self._clock = clock
        self._lock = threading.Lock()
        self._api = Api(self.overlaps)
        self._throttling = Throttling()
        self._injections: list[Injection] = []
        self._loopback = Loopback(self.handle)

    def __enter__(self) -> Self:
        self.url = self._loopback.__enter__().url
        return self

    def __exit__(self, *exception: object) -> None:
        self.url = NOT_SERVING
        self._loopback.__exit__(*exception)

    def handle(self, request: Request) -> Response | None:
        """None is a connection dropped with no answer."""
        self.tick()
        path = unquote(request.path)
        with self._lock:
            met = (
                i.fault for i in self._injections if i.claims(request.method, path, request.body)
            )
            fault = next(met, NO_FAULT)
        if fault.callback:
            fault.callback()
        if "/microsoft.insights/eventtypes/" in path.lower():
            with self._lock:
                seconds, refusal = self.log_limits.meet(request, self._clock.now())
            self._clock.sleep(seconds)
            fault = Fault(refusal) if refusal else fault
        token = request.headers.get("authorization", "")
        caller = Caller.from_authorization(token) or self.signed_in
        with self._lock:
            admission = Admission(None, {})
            if self.throttles:
                admission = self._throttling.admit(request.method, path, caller, self._clock.now())
            try:
                response = admission.refusal or fault.refusal
                response = response or self._answer(request, caller, fault.ending)
            except ArmError as error:
                response = error.response()
            response = replace(response, headers=response.headers | admission.headers)
            status = None if fault.loses_answer else response.status
            self.calls.append(
                Call(request.method, path, status, request.headers, request.body, request.query)
            )
        return None if fault.loses_answer else response

    def tick(self) -> None:
        """Ends the operations that are due, and raises the events that are."""
        while event := self._take_event():
            with self._lock:
                delivered = self._api.is_delivered(event)
            if self.on_event and delivered:
                self.on_event(event)

    def next_due(self) -> datetime | None:
        """When a tick will next have something to do."""
        with self._lock:
            return self._api.next_due()

    def put(self, id: str, body: Json, *, by: Caller, correlation: str | None = None) -> None:
        """Like the three below, this raises ArmError, meets no fault, and is not a call.

        Writes with one `correlation` are one deployment.
        """
        self._directly("PUT", id, by, json.dumps(body).encode(), correlation)

    def patch(self, id: str, body: Json, *, by: Caller, correlation: str | None = None) -> None:
        self._directly("PATCH", id, by, json.dumps(body).encode(), correlation)

    def delete(self, id: str, *, by: Caller, correlation: str | None = None) -> None:
        self._directly("DELETE", id, by, correlation=correlation)

    def get(self, id: str) -> Json | None:
        try:
            response = self._directly("GET", id, Caller.application(ANONYMOUS_APP_ID))
        except ArmError as error:
            if error.status == 404:
                return None
            raise
        body: Json = json.loads(response.body)
        return body

    def fail_firewall(self, id: str) -> None:
        """Every write that reaches the firewall ends Failed, until the firewall is PUT again."""
        with self._lock:
            self._api.fail_firewall(id, self._clock.now())

    def inject(
        self,
        fault: Fault,
        *,
        times: int | None = 1,
        method: str = "PUT",
        path: str = "",
        body: str = "",
    ) -> None:
        """`path` is any part of the request's path, in any case, and `body` any part of its body.

        `times=None` is for ever.
        """
        with self._lock:
            self._injections.append(Injection(fault, times, method, path, body))

    def clear_faults(self) -> None:
        with self._lock:
            self._injections.clear()

    def _directly(
        self,
        method: str,
        id: str,
        caller: Caller,
        body: bytes = b"",
        correlation: str | None = None,
    ) -> Response:
        headers = {"x-ms-correlation-request-id": correlation} if correlation else {}
        request = Request(method, quote(id), {"api-version": API_VERSION}, headers, body)
        try:
            with self._lock:
                return self._answer(request, caller, SUCCESS)
        finally:
            self.tick()

    def _answer(self, request: Request, caller: Caller, ending: Ending) -> Response:
        context = Context(
            now=self._clock.now(),
            caller=caller,
            ending=ending,
            base_url=self.url,
            page_size=self.page_size,
            operation_time=timedelta(seconds=self.operation_seconds),
            firewall_time=timedelta(seconds=self.firewall_seconds),
            honours_if_match=self.honours_if_match,
            log_bodies=self.log_bodies,
            event_lag=timedelta(seconds=self.event_lag_seconds),
            log_delay=timedelta(seconds=self.log_delay_seconds),
            role_delay=timedelta(seconds=self.role_delay_seconds),
            newest_api_version=self.newest_api_version,
        )
        return self._api.answer(request, context)

    def _take_event(self) -> Json | None:
        with self._lock:
            if event := self._api.take_event(self._clock.now()):
                self.events.append(event)
            return event
