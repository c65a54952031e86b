"""The few values that all resources share: settings, pauses, the estate breaker, heartbeats."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Literal, TypeVar

from pydantic import ConfigDict, Field

from remediation.model.orders import Pause
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.settings import DecisionSettings
from remediation.store import codec
from remediation.store.account import Container
from remediation.store.schemas import Schema
from remediation.store.schemas.common import PauseSchema
from remediation.store.sweeps import Sweeps

T = TypeVar("T")
HeartbeatName = Literal["event", "retention"]

ESTATE_WINDOW = timedelta(minutes=5)


@dataclass(frozen=True)
class Installation:
    """What the Function runs with."""

    __pydantic_config__ = ConfigDict(serialize_by_alias=True)

    settings: Annotated[DecisionSettings, Field(alias="policy")] = field(
        default_factory=DecisionSettings
    )
    app_id: str | None = None
    has_teams: bool = False
    console_url: str | None = None
    subscriptions: tuple[str, ...] = ()
    """Those whose events it gets, if it has been told."""
    reads_format: int = codec.FORMAT
    """The newest stored format that it can read."""
    network_api_version: str | None = None
    channels: tuple[str, ...] = ()
    """The named Teams channels that it has a URL for."""
    has_topic: bool = False
    management_group: str | None = None
    passed_over: tuple[str, ...] = ()
    """The management group's subscriptions that were disabled when it was deployed."""


@dataclass(frozen=True)
class Heartbeat:
    at: datetime
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Pauses:
    pauses: tuple[Pause, ...] = ()


class _PausesSchema(Schema):
    of = _Pauses
    pauses: tuple[PauseSchema, ...]


@dataclass(frozen=True)
class _Slots:
    turns: dict[str, datetime] = field(default_factory=dict)
    waiting: dict[str, datetime] = field(default_factory=dict)


class Control:
    def __init__(self, container: Container) -> None:
        self._container = container
        self._heard_at: datetime | None = None
        self.sweeps = Sweeps(container)

    def installation(self) -> Installation:
        data = self._container.read("settings.json")
        if data is None:
            return Installation()
        fields = {"reads_format": 1} | codec.parse(data, "settings.json")  # format 1 did not say
        return codec.validate(Installation, fields, "settings.json")

    def set_installation(self, installation: Installation) -> None:
        self._replace("settings.json", installation)

    def console_key(self) -> bytes:
        """The secret that the console signs its forms with. The first to ask makes it."""

        def keep(data: bytes | None) -> tuple[bytes, bytes]:
            key = data or secrets.token_hex(32).encode()
            return key, key

        return self._container.update("console.key", keep)

    def pauses(self) -> tuple[Pause, ...]:
        with self._container.mended_by_deleting("pauses.json"):
            return _pauses(self._container.read("pauses.json"))

    def change_pauses(
        self, change: Callable[[tuple[Pause, ...]], tuple[tuple[Pause, ...], T]]
    ) -> T:
        def apply(data: bytes | None) -> tuple[bytes, T]:
            pauses, result = change(_pauses(data))
            return codec.encode(_Pauses(pauses)), result

        return self._container.update("pauses.json", apply)

    def reserve_slot(
        self, resource: ResourceId, now: datetime, most: int, *, first: bool
    ) -> datetime:
        """Now, or when to ask again, so that a subscription has `most` restores in five minutes.

        Those that wait and are to go `first` have slots kept for them.
        """
        name, key = f"turns/{resource.subscription.lower()}.json", digest(resource.key)

        def book(data: bytes | None) -> tuple[bytes, datetime]:
            # It only paces the writes, and its damage must not end them.
            slots = codec.decode_if_whole(_Slots, data, name) or _Slots()
            turns, waiting = (
                {id_: at for id_, at in each.items() if at > now - ESTATE_WINDOW}
                for each in (slots.turns, slots.waiting)
            )
            waiting.pop(key, None)
            ahead = len(turns) + (0 if first else len(waiting))
            if key in turns or ahead < most:
                return codec.encode(_Slots(turns | {key: turns.get(key, now)}, waiting)), now
            times = sorted([*turns.values(), *[now] * (ahead - len(turns))])
            at = times[ahead - most] + ESTATE_WINDOW
            return codec.encode(_Slots(turns, waiting | ({key: at} if first else {}))), at

        return self._container.update(name, book)

    def note(self, what: HeartbeatName, seen: Heartbeat) -> None:
        self._replace(f"last-{what}.json", seen)

    def note_event(self, now: datetime) -> None:
        """Once a second at most, since every event of the estate would write the same blob."""
        if self._heard_at is None or now - self._heard_at >= timedelta(seconds=1):
            self.note("event", Heartbeat(now))
            self._heard_at = now

    def last(self, what: HeartbeatName) -> Heartbeat | None:
        name = f"last-{what}.json"
        return codec.decode_if_whole(Heartbeat, self._container.read(name), name)

    def _replace(self, name: str, value: object) -> None:
        """Unless a later release wrote it."""
        codec.decode_if_whole(type(value), self._container.read(name), name)
        self._container.write(name, codec.encode(value))


def _pauses(data: bytes | None) -> tuple[Pause, ...]:
    return () if data is None else codec.decode(_Pauses, data, "the list of pauses").pauses
