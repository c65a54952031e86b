"""Slowing down before ARM has to throttle, by what its answers say is left of its token buckets.

Each caller waits until a bucket would be back at its reserve. Together, as many callers as the
reserve is deep then settle at the rate at which it fills, with no word between them.
"""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from azure.core.pipeline import PipelineRequest, PipelineResponse
from azure.core.pipeline.policies import SansIOHTTPPolicy

from remediation.clock import Clock

_LEFT = "x-ms-ratelimit-remaining-subscription-"
# The reserve, and the documented tokens a second. No wait is over 4 s, so a lease outlasts it.
_BUCKETS = {"reads": (100, 25), "writes": (40, 10)}


class Throttle(SansIOHTTPPolicy[Any, Any]):
    """Only a read waits, and before it begins: a wait between a read and its PUT invites a race."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._not_before: dict[str, datetime] = {}

    def wait(self, path: str) -> None:
        """`path` is any under the subscription."""
        if moment := self._not_before.get(_subscription(path)):
            self._clock.sleep_until(moment)

    def on_response(
        self, request: PipelineRequest[Any], response: PipelineResponse[Any, Any]
    ) -> None:
        subscription = _subscription(urlsplit(request.http_request.url).path)
        for sort, (reserve, rate) in _BUCKETS.items():
            left = response.http_response.headers.get(_LEFT + sort, "")
            if left.isdecimal() and int(left) < reserve:
                moment = self._clock.now() + timedelta(seconds=(reserve - int(left)) / rate)
                earlier = self._not_before.get(subscription, moment)
                self._not_before[subscription] = max(moment, earlier)


def _subscription(path: str) -> str:
    return path.lower().removeprefix("/subscriptions/").partition("/")[0]
