"""Renewing a lease for as long as its holder is busy with ARM.

One call of `Arm` can be any number of requests, as a list of many pages is, and can wait for
another thread. The lease outlasts one request, so it is renewed before each.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from azure.core.pipeline import PipelineRequest
from azure.core.pipeline.policies import SansIOHTTPPolicy

RENEW_EVERY_SECONDS = 5.0  # of real time, while waiting; a lease lasts 60

_renew: ContextVar[Callable[[], None]] = ContextVar("renew", default=lambda: None)


@contextmanager
def keeping_alive(renew: Callable[[], None]) -> Iterator[None]:
    """Call `renew` before each of this thread's ARM requests, and while it waits for another's.

    What `renew` raises reaches the caller unchanged, and the request is not sent.
    """
    token = _renew.set(renew)
    try:
        yield
    finally:
        _renew.reset(token)


@contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """As `with lock`, but renewing while another thread has it."""
    while not lock.acquire(timeout=RENEW_EVERY_SECONDS):
        _renew.get()()
    try:
        yield
    finally:
        lock.release()


class RenewalError(Exception):
    """Carries an error of `renew` out of the SDK, so that it is not taken for one of ARM's."""

    def __init__(self, error: Exception) -> None:
        self.error = error


class KeepAlivePolicy(SansIOHTTPPolicy[Any, Any]):
    def on_request(self, request: PipelineRequest[Any]) -> None:
        try:
            _renew.get()()
        except Exception as error:
            raise RenewalError(error) from error
