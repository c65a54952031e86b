"""Notices that wait, so that no destination delays or fails a restore, nor delays another."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from urllib.parse import quote

from remediation.clock import Clock
from remediation.errors import DamagedError, NewerFormatError
from remediation.model.notice import Notice
from remediation.model.ranking import Rank
from remediation.store import codec
from remediation.store.account import Container, Lease, Metadata
from remediation.store.states import RENEW_EVERY

TEAMS = "teams"
"""The default channel. Another is `teams-NAME`."""
TOPIC = "topic"


@dataclass(frozen=True)
class SenderState:
    """How sending has gone."""

    recent: tuple[datetime, ...] = ()
    failures: int = 0
    problem: str = ""
    retry_at: datetime | None = None


@dataclass(frozen=True)
class Waiting:
    """What a listing says of a notice, so that the worst is found without opening any."""

    blob: str
    at: datetime
    rank: Rank
    subject: str
    """Only for comparing."""
    incident: str
    is_worse: bool


class Sender:
    """The one worker that is sending to a destination."""

    def __init__(self, lease: Lease, sending: SenderState, clock: Clock) -> None:
        self._lease, self._clock, self._renewed = lease, clock, clock.now()
        self.sending = sending

    def record(self, sending: SenderState) -> None:
        if (now := self._clock.now()) - self._renewed >= RENEW_EVERY:
            self._lease.renew()
            self._renewed = now
        self._lease.write(codec.encode(sending), {})
        self.sending = sending


Unreadable = Callable[[DamagedError], None]


class Outbox:
    """Of one destination."""

    def __init__(self, container: Container, destination: str = TEAMS) -> None:
        self._container, self.destination = container, destination
        self._folder = "waiting/" if destination == TEAMS else f"waiting-for/{destination}/"
        self._state = "sending.json" if destination == TEAMS else f"sending/{destination}.json"

    def to(self, destination: str) -> "Outbox":
        return Outbox(self._container, destination)

    def add(self, notice: Notice) -> None:
        """A notice with the id and incident of one that still waits takes its place."""
        self._container.write(self._name(notice), codec.encode(notice), _metadata(notice))

    def counts(self) -> Counter[str]:
        """How many wait for each destination."""
        folders = (blob.name.split("/") for blob in self._container.list("waiting"))
        return Counter(TEAMS if path[0] == "waiting" else path[1] for path in folders)

    def count(self) -> int:
        """Of all destinations."""
        return self.counts().total()

    def waiting(self, unreadable: Unreadable) -> list[Waiting]:
        found = []
        for blob in self._container.list(self._folder):
            try:
                found.append(_waiting(blob.name, blob.metadata))
            except (KeyError, ValueError):  # format 1 kept no metadata
                if notice := self.read(blob.name, unreadable):
                    found.append(_waiting(blob.name, _metadata(notice)))
        return found

    def read(self, blob: str, unreadable: Unreadable) -> Notice | None:
        """One that can't be read is set aside, so that it blocks no other."""
        if (data := self._container.read(blob)) is None:
            return None
        try:
            return codec.decode(Notice, data, blob)
        except NewerFormatError as error:  # it waits for the release that can send it
            unreadable(error)
        except DamagedError as error:
            unreadable(error)
            self._container.write(f"unreadable/{blob.partition('/')[2]}", data)
            self._container.delete(blob)
        return None

    def all(self) -> list[Notice]:
        """Those that wait and can be read. This changes nothing."""
        notices = []
        for blob in self._container.list(self._folder):
            with suppress(DamagedError):
                data = self._container.read(blob.name) or b""
                notices.append(codec.decode(Notice, data, blob.name))
        return notices

    def remove(self, notice: Notice | Waiting) -> None:
        self._container.delete(notice.blob if isinstance(notice, Waiting) else self._name(notice))

    def was_told(self, day: date, id_: str) -> bool:
        return self._container.metadata(f"told/{day}/{id_}") is not None

    def mark_told(self, day: date, id_: str) -> None:
        self._container.create(f"told/{day}/{id_}", b"")

    def sending(self) -> SenderState:
        """The process keeps the copy, so that a lease which follows need not read it again."""
        return self._sending(self._container.read_as_of(self._state, None))

    @contextmanager
    def sender(self, clock: Clock, *, is_first: bool) -> Iterator[Sender]:
        """Only a blob can be leased, so one who may be the first makes it."""
        if is_first:
            self._container.create(self._state, codec.encode(SenderState()))
        with self._container.lease(self._state) as lease:
            yield Sender(lease, self._sending(lease.read()), clock)

    def _sending(self, data: bytes | None) -> SenderState:
        """One that is lost only costs the pacing."""
        return codec.decode_if_whole(SenderState, data, self._state) or SenderState()

    def _name(self, notice: Notice) -> str:
        return f"{self._folder}{notice.id}{notice.incident.replace('-', '')}.json"


def _metadata(notice: Notice) -> Metadata:
    return {
        "at": notice.at.isoformat(),
        "rank": "".join(map(str, notice.place)),
        "subject": quote(notice.subject.lower(), errors="replace") or "none",
        "incident": notice.incident or "none",
        "worse": "yes" if notice.is_worse else "no",
    }


def _waiting(blob: str, metadata: Metadata) -> Waiting:
    return Waiting(
        blob,
        datetime.fromisoformat(metadata["at"]),
        tuple(map(int, metadata["rank"])),
        metadata["subject"],
        metadata["incident"].removeprefix("none"),
        metadata["worse"] == "yes",
    )
