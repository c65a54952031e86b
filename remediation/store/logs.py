"""The writes that were heard, and the journal. Both only grow: one append blob a resource a day."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from os.path import commonprefix
from typing import Generic, Protocol, TypeVar

from remediation.model.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Container

Period = tuple[datetime, datetime]
_BLOCK_BYTES = 4 * 2**20  # what one append takes


class _Dated(Protocol):
    @property
    def resource(self) -> ResourceId: ...
    @property
    def at(self) -> datetime: ...


T = TypeVar("T", bound=_Dated)


class Log(Generic[T]):
    def __init__(self, container: Container, type_: type[T]) -> None:
        self._container = container
        self._type = type_
        self._begin_once = lru_cache(1024)(container.begin_appending)  # most days have no blob yet

    def add(self, records: Iterable[T]) -> None:
        blocks: dict[str, list[bytearray]] = {}
        for record in records:
            name = f"{record.resource.key[1:]}/{record.at.astimezone(UTC).date()}.jsonl"
            line = codec.encode(record) + b"\n"
            day = blocks.setdefault(name, [bytearray()])
            if day[-1] and len(day[-1]) + len(line) > _BLOCK_BYTES:
                day.append(bytearray())
            day[-1] += line
        for name, day in blocks.items():
            self._begin_once(name)
            for block in day:
                self._container.append(name, bytes(block))

    def read(self, resource: ResourceId, periods: Sequence[Period] | None = None) -> list[T]:
        """The records of each day that one of the periods touches, or of all days."""
        days = [(a.astimezone(UTC).date(), b.astimezone(UTC).date()) for a, b in periods or ()]
        records: list[T] = []
        shared = commonprefix([str(day) for period in days for day in period])  # noqa: RUF071
        for blob in self._container.list(f"{resource.key[1:]}/{shared}"):
            day = _day(blob.name)
            if day and (periods is None or any(first <= day <= last for first, last in days)):
                what = f"the record of {resource.label} for {day}"
                lines = (self._container.read_as_of(blob.name, blob.etag) or b"").splitlines()
                with self._container.mended_by_deleting(blob.name):
                    records += (codec.decode(self._type, line, what) for line in lines)
        return records


def _day(name: str) -> date | None:
    try:
        return date.fromisoformat(name.rpartition("/")[2].removesuffix(".jsonl"))
    except ValueError:
        return None
