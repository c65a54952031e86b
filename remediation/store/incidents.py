"""Incidents. Each resource's part is a blob of its own, written under that resource's lease.

So workers share only a small record for each writer, which says what incident its writes join.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from remediation.model.incident import Incident, Part
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.parallel import parallel_map
from remediation.store import codec
from remediation.store.account import Container, Listed

_ID = re.compile(r"\d{8}-[0-9a-f]{6}")


@dataclass(frozen=True)
class Cause:
    """What one writer has lately caused."""

    incident: str
    first: datetime
    last: datetime
    """The times of that incident's writes."""
    deployments: dict[str, str]
    """The incidents of its latest deployments, by correlation id."""
    wiping: str = ""
    """The incident that its wipes join, once they have recurred."""
    wiping_until: datetime | None = None


@dataclass(frozen=True)
class Told:
    """What one destination last heard of an incident."""

    at: datetime
    rank: tuple[int, ...]
    subject: str
    """The resource, while all that it has heard was about that one."""
    was_gathered: bool = False
    """It was a follow-up that had waited for the incident to be still."""


class Incidents:
    """The journal and the states hold all that decides, so what is damaged here counts as lost."""

    def __init__(self, container: Container) -> None:
        self._container = container

    def read(self, id_: str) -> Incident | None:
        if not _ID.fullmatch(id_):
            return None
        names = [blob.name for blob in self._container.list(f"{id_}/parts/")]
        parts = [part for part in parallel_map(self._part, names) if part]
        return Incident.of(parts) if parts else None

    def noticed_on(self, day: date) -> dict[str, datetime]:
        """By id, when each was first noticed, of those for which that was on this day."""
        parts = (it for it in self._container.list(f"{day:%Y%m%d}-") if "noticed" in it.metadata)
        times = (
            (it.name.partition("/")[0], datetime.fromisoformat(it.metadata["noticed"]))
            for it in parts
        )
        return dict(sorted(times, reverse=True))

    def part(self, id_: str, resource: ResourceId) -> Part | None:
        return self._part(_name(id_, resource)) if _ID.fullmatch(id_) else None

    def put(self, part: Part) -> None:
        metadata = {"noticed": part.noticed.isoformat()}
        self._container.write(_name(part.incident, part.resource), codec.encode(part), metadata)

    def change_cause(self, writer: str, change: Callable[[Cause | None], tuple[Cause, str]]) -> str:
        """Workers that race here take turns, so they agree on the incident."""
        name = f"writers/{digest(writer)}.json"

        def apply(data: bytes | None) -> tuple[bytes, str]:
            cause, incident = change(codec.decode_if_whole(Cause, data, name))
            return codec.encode(cause), incident

        return self._container.update(name, apply)

    def told(self, id_: str, destination: str) -> Told | None:
        name = f"{id_}/told/{destination}.json"
        return codec.decode_if_whole(Told, self._container.read(name), name)

    def mark_told(self, id_: str, destination: str, told: Told) -> None:
        self._container.write(f"{id_}/told/{destination}.json", codec.encode(told))

    def erase(self, resource: ResourceId) -> None:
        """Its parts, and each incident that has no other."""
        for id_, blobs in self._all():
            parts, own = (
                {blob.name for blob in blobs if "/parts/" in blob.name},
                _name(id_, resource),
            )
            for name in [blob.name for blob in blobs] if parts == {own} else parts & {own}:
                self._container.delete(name)

    def _all(self) -> Iterator[tuple[str, list[Listed]]]:
        for id_, blobs in groupby(self._container.list(), lambda it: it.name.partition("/")[0]):
            if _ID.fullmatch(id_):
                yield id_, list(blobs)

    def _part(self, name: str) -> Part | None:
        return codec.decode_if_whole(Part, self._container.read(name), name)


def _name(id_: str, resource: ResourceId) -> str:
    return f"{id_}/parts/{digest(resource.key)}.json"
