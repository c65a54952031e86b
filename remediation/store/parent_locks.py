"""Which resource may write on each VNet, firewall policy and firewall.

An operation there takes minutes, which outlasts any lease, so a lock is a stored record with
a deadline. All that one write needs are in one blob, so that it takes them at once or not at all. A
subnet needs only its VNet, so each VNet has a blob. Firewalls and their policies share one, since
an IP Group can tie any of them together.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from remediation.model.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Container

_REMEMBER_ETAG = timedelta(minutes=5)


@dataclass(frozen=True)
class _Lock:
    holder: ResourceId | None
    until: datetime
    etag: str = ""
    """What the last holder's write left."""


@dataclass(frozen=True)
class _Locks:
    lanes: dict[str, _Lock] = field(default_factory=dict)


class ParentLocks:
    def __init__(self, container: Container) -> None:
        self._container = container

    def take(
        self, resource: ResourceId, ids: Collection[str], now: datetime, until: datetime
    ) -> ResourceId | None:
        """None if they are now this resource's. Otherwise, one that is in the way."""

        def change(data: bytes | None) -> tuple[bytes, ResourceId | None]:
            lanes = self._current(resource, data, now)
            holders = (lanes[id_].holder for id_ in ids if id_ in lanes)
            if rival := next((each for each in holders if each not in (None, resource)), None):
                return data or b"", rival
            return codec.encode(_Locks(lanes | dict.fromkeys(ids, _Lock(resource, until)))), None

        return self._container.update(_name(resource), change)

    def release(self, resource: ResourceId, now: datetime, etag: str = "") -> None:
        def change(data: bytes | None) -> tuple[bytes, None]:
            free = _Lock(None, now + _REMEMBER_ETAG, etag)
            lanes = self._current(resource, data, now).items()
            kept = {id_: free if lane.holder == resource else lane for id_, lane in lanes}
            return codec.encode(_Locks(kept)), None

        self._container.update(_name(resource), change)

    def left_by_the_bot(self, resource: ResourceId, etag: str, now: datetime) -> bool:
        lanes = self._current(resource, self._container.read(_name(resource)), now)
        return any(lane.etag == etag for lane in lanes.values())

    def _current(self, resource: ResourceId, data: bytes | None, now: datetime) -> dict[str, _Lock]:
        with self._container.mended_by_deleting(name := _name(resource)):
            lanes = {} if data is None else codec.decode(_Locks, data, name).lanes
        return {id_: lane for id_, lane in lanes.items() if lane.until > now}


def _name(resource: ResourceId) -> str:
    return f"lanes{resource.parent.key}.json" if resource.kind.in_parents_body else "lanes.json"
