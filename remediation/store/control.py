"""The few values that all resources share: settings, pauses, and the time of the last event."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, TypeVar

from pydantic import ConfigDict, Field

from remediation.model.orders import Pause
from remediation.settings import DecisionSettings
from remediation.store import codec
from remediation.store.account import Container
from remediation.store.schemas import Schema
from remediation.store.schemas.common import PauseSchema
from remediation.store.sweeps import Sweeps
from remediation.store.turns import Turns

T = TypeVar("T")

NOTE_EVENTS_EVERY = timedelta(minutes=1)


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
    lifecycle_days: str = ""
    """The retention that the template last gave storage's lifecycle policy."""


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


class Control:
    def __init__(self, container: Container) -> None:
        self._container = container
        self._heard_at: datetime | None = None
        self.sweeps, self.turns = Sweeps(container), Turns(container)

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

    def note_event(self, now: datetime) -> None:
        """Seldom, since every event of the estate would write the same blob."""
        if self._heard_at is None or now - self._heard_at >= NOTE_EVENTS_EVERY:
            self._replace("last-event.json", Heartbeat(now))
            self._heard_at = now

    def last_event(self) -> datetime | None:
        """Others may have come in the `NOTE_EVENTS_EVERY` after it."""
        name = "last-event.json"
        last = codec.decode_if_whole(Heartbeat, self._container.read(name), name)
        return last.at if last else None

    def _replace(self, name: str, value: object) -> None:
        """Unless a later release wrote it."""
        codec.decode_if_whole(type(value), self._container.read(name), name)
        self._container.write(name, codec.encode(value))


def _pauses(data: bytes | None) -> tuple[Pause, ...]:
    return () if data is None else codec.decode(_Pauses, data, "the list of pauses").pauses
