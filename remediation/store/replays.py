"""Replays that were asked for over HTTP, and their results as the workers reach them."""

import re
import uuid
from dataclasses import dataclass
from datetime import date, datetime

from remediation.model.plan import Result
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.store import codec
from remediation.store.account import Container


@dataclass(frozen=True)
class Replay:
    id: str
    at: datetime
    resources: tuple[ResourceId, ...]
    ignored: int
    problems: tuple[str, ...]


def new_id(now: datetime) -> str:
    """It begins with the date, by which old ones are found."""
    return f"{now:%Y%m%d}{uuid.uuid4().hex}"


class Replays:
    def __init__(self, container: Container) -> None:
        self._container = container

    def begin(self, replay: Replay) -> None:
        self._container.write(f"{replay.id}.json", codec.encode(replay))

    def read(self, id_: str) -> Replay | None:
        """The id may be any text that a caller sent."""
        data = self._container.read(f"{id_}.json") if re.fullmatch("[0-9a-f]{40}", id_) else None
        return None if data is None else codec.decode(Replay, data, f"replay {id_}")

    def report(self, id_: str, result: Result) -> None:
        """The first result stands: a repeated message would only find nothing left to do."""
        self._container.create(f"{id_}/{digest(result.resource.key)}.json", codec.encode(result))

    def results(self, id_: str) -> list[Result]:
        blobs = (self._container.read(blob.name) for blob in self._container.list(f"{id_}/"))
        results = (codec.decode(Result, data, f"replay {id_}") for data in blobs if data)
        return sorted(results, key=lambda result: result.resource)

    def forget_before(self, first_kept: date) -> None:
        for blob in self._container.list():
            if blob.name < f"{first_kept:%Y%m%d}":
                self._container.delete(blob.name)
