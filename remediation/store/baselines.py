"""Baselines: one blob for each version, never rewritten, readable as ARM JSON."""

import json
from collections.abc import Iterator

from remediation.errors import BusyError, DamagedError
from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline
from remediation.store import codec
from remediation.store.account import Container, Listed
from remediation.store.allows import Allows, allowed_groups

_HEAD = ("format", "version", "order", "author", "at", "reason")


class Baselines:
    def __init__(self, container: Container, allows: Allows) -> None:
        self._container, self._allows = container, allows

    def add(self, baseline: Baseline) -> None:
        document = {
            "format": codec.format_of(Baseline),
            "version": baseline.version,
            "order": baseline.order,
            "author": baseline.author,
            "at": baseline.at.isoformat(),
            "reason": baseline.reason,
            **baseline.body,
        }
        data = json.dumps(document, indent=1).encode()
        name = _name(baseline.resource, baseline.version)
        if isinstance(baseline.resource.kind, RuleCollectionGroup):
            self._allows.add({baseline.resource: allowed_groups(baseline.items)})
        # The SDK repeats a call whose answer was lost, and may then meet its own blob.
        if not self._container.create(name, data) and self._container.read(name) != data:
            raise BusyError(f"baseline version {baseline.version} was just made by someone else")

    def versions(self, resource: ResourceId) -> list[int]:
        return [version for _, version, _ in self._list(f"{resource.key[1:]}/")]

    def read(self, resource: ResourceId, version: int) -> Baseline:
        return self._parse(resource, version, self._container.read(_name(resource, version)))

    def newest(self, resource: ResourceId, at_least: int) -> tuple[Baseline, str]:
        """With its stamp. `at_least` is a version that was made: its loss revives no older one."""
        listed = {
            n: blob for key, n, blob in self._list(f"{resource.key[1:]}/") if key == resource.key
        }
        version = max([*listed, at_least])
        blob = listed.get(version)
        data = self._container.read_as_of(blob.name, blob.etag) if blob else None
        return self._parse(resource, version, data), _stamp(version, len(data or b""))

    def _parse(self, resource: ResourceId, version: int, data: bytes | None) -> Baseline:
        what = f"baseline version {version} of {resource.label}"
        if data is None:
            raise DamagedError(f"{what} is missing from storage")
        body = codec.parse(data, what)
        head = {key: body.pop(key, None) for key in _HEAD}
        baseline = codec.validate(Baseline, {**head, "resource": resource.text, "body": body}, what)
        try:
            key = resource.kind.list_key
            whole = baseline.items is not None and (key in body["properties"] or key is None)
        except (KeyError, TypeError, AttributeError):
            whole = False
        if not whole or baseline.version != version:
            raise DamagedError(f"{what} is damaged")
        return baseline

    def stamp(self, resource: ResourceId) -> str:
        return self.stamps(f"{resource.key[1:]}/").get(resource.key, "")

    def stamps(self, prefix: str = "") -> dict[str, str]:
        """By resource key, a text that changes if the newest version is added to, lost or cut."""
        return {key: _stamp(version, blob.size) for key, version, blob in self._list(prefix)}

    def subscriptions(self) -> set[str]:
        return self._container.folders("subscriptions/")

    def _list(self, prefix: str) -> Iterator[tuple[str, int, Listed]]:
        for blob in self._container.list(prefix):
            key, _, number = blob.name.removesuffix(".json").rpartition("/")
            if number.isdecimal():
                yield f"/{key}", int(number), blob


def _stamp(version: int, size: int) -> str:
    return f"{version}:{size}"


def version_in(stamp: str) -> int:
    return int(stamp.partition(":")[0] or 0)


def _name(resource: ResourceId, version: int) -> str:
    return f"{resource.key[1:]}/{version:06}.json"
