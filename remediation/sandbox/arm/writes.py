"""A request that changes something, and how it ends."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from remediation.sandbox.arm.callers import ADDRESS, Caller
from remediation.sandbox.arm.errors import Json
from remediation.sandbox.arm.ids import ResourceId

Status = Literal["Succeeded", "Failed", "Canceled"]
LogBodies = Literal["whole", "missing", "cut short", "masked", "request only", "response only"]


@dataclass(frozen=True)
class Ending:
    status: Status = "Succeeded"
    error: Json | None = None
    stores: Literal["everything", "all but the children", "nothing"] = "everything"


SUCCESS = Ending()


@dataclass(frozen=True)
class Write:
    id: str  # also the id of its operation
    method: str
    url: str
    api_version: str
    target: ResourceId
    headers: dict[str, str]
    body: bytes
    caller: Caller
    correlation_id: str
    started: datetime
    duration: timedelta
    firewall_time: timedelta  # its least duration, should it reach a firewall
    event_lag: timedelta
    honours_if_match: bool
    log_bodies: LogBodies
    ending: Ending  # unless a later write supersedes it

    @property
    def due(self) -> datetime:
        return self.started + self.duration

    @property
    def verb(self) -> str:
        return "delete" if self.method == "DELETE" else "write"

    @property
    def operation_name(self) -> str:
        return f"{self.target.type}/{self.verb}"

    @property
    def http_request(self) -> Json:
        return {
            "clientRequestId": self.headers.get("x-ms-client-request-id", self.id),
            "clientIpAddress": ADDRESS,
            "method": self.method,
        }


@dataclass(frozen=True)
class Result:
    write: Write
    ending: Ending
    ended: datetime

    @property
    def reported(self) -> datetime:
        """The time on its event and on its last log entry."""
        return self.ended + self.write.event_lag


def timestamp(moment: datetime) -> str:
    """With seven fractional digits, as Azure writes them."""
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}0Z"
