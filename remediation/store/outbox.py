"""Notices that wait for Teams, so that Teams never delays or fails a restore."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime

from remediation.errors import DamagedError, NewerFormatError
from remediation.model.notice import Notice
from remediation.store import codec
from remediation.store.account import Container, Lease


@dataclass(frozen=True)
class SenderState:
    """How sending has gone."""

    recent: tuple[datetime, ...] = ()
    failures: int = 0
    problem: str = ""
    retry_at: datetime | None = None


class Sender:
    """The one worker that is sending."""

    def __init__(self, lease: Lease, sending: SenderState) -> None:
        self._lease = lease
        self.sending = sending

    def record(self, sending: SenderState) -> None:
        self._lease.renew()
        self._lease.write(codec.encode(sending), {})
        self.sending = sending


class Outbox:
    def __init__(self, container: Container) -> None:
        self._container = container

    def add(self, notice: Notice) -> None:
        """A notice with the id of one that still waits takes its place."""
        self._container.write(f"waiting/{notice.id}.json", codec.encode(notice))

    def count(self) -> int:
        return sum(1 for _ in self._container.list("waiting/"))

    def waiting(self, most: int, unreadable: Callable[[DamagedError], None]) -> list[Notice]:
        """Oldest first. One that can't be read is set aside, so that it blocks no other."""
        notices = []
        for name, data in self._read_waiting():
            try:
                notices.append(codec.decode(Notice, data, name))
            except NewerFormatError as error:  # it waits for the release that can send it
                unreadable(error)
            except DamagedError as error:
                unreadable(error)
                self._container.write(name.replace("waiting/", "unreadable/"), data)
                self._container.delete(name)
            if len(notices) == most:
                break
        return sorted(notices, key=lambda notice: notice.at)

    def all(self) -> list[Notice]:
        """Those that wait and can be read. Unlike `waiting`, this changes nothing."""
        notices = []
        for name, data in self._read_waiting():
            with suppress(DamagedError):
                notices.append(codec.decode(Notice, data, name))
        return notices

    def _read_waiting(self) -> Iterator[tuple[str, bytes]]:
        for blob in self._container.list("waiting/"):
            if (data := self._container.read(blob.name)) is not None:
                yield blob.name, data

    def remove(self, notice: Notice) -> None:
        self._container.delete(f"waiting/{notice.id}.json")

    def was_told(self, day: date, id_: str) -> bool:
        return self._container.metadata(f"told/{day}/{id_}") is not None

    def mark_told(self, day: date, id_: str) -> None:
        self._container.create(f"told/{day}/{id_}", b"")

    def forget_told_before(self, first_kept: date) -> None:
        for blob in self._container.list("told/"):
            if blob.name < f"told/{first_kept}":
                self._container.delete(blob.name)

    def sending(self) -> SenderState:
        data = self._container.read("sending.json")  # one that is lost only costs the pacing
        return codec.decode_if_whole(SenderState, data, "sending.json") or SenderState()

    @contextmanager
    def sender(self) -> Iterator[Sender]:
        if self._container.metadata("sending.json") is None:
            self._container.create("sending.json", codec.encode(SenderState()))
        with self._container.lease("sending.json") as lease:
            yield Sender(lease, self.sending())
