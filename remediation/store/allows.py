"""Which rule collection groups have ever had an approved Allow that names an IP Group.

An entry is made before its baseline and never removed, so it may say too much but not too little.
It only says which baselines to open.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Items, digest
from remediation.store import codec
from remediation.store.account import Container

ANY_GROUP = "*"
_NAME = "allows.json"


@dataclass(frozen=True)
class _Allows:
    groups: dict[str, list[str]] = field(default_factory=dict)
    """By the id of a rule collection group: the digests of its IP Groups' ids."""
    is_whole: bool = False
    """False until the baselines that are older than this blob have been gone through."""


def allowed_groups(items: Items) -> set[str]:
    """The lower-cased ids of the IP Groups that the Allows among them name."""
    return {id_.lower() for it in items.values() if not it.is_protective for id_ in it.needs}


class Allows:
    def __init__(self, container: Container) -> None:
        self._container = container

    def naming(self, group: ResourceId) -> list[ResourceId] | None:
        """None if that is not known, as after an upgrade or the loss of the blob."""
        stored, wanted = (
            _decoded(self._container.read(_NAME)),
            {digest(group.key), digest(ANY_GROUP)},
        )
        if not stored.is_whole:
            return None
        return [ResourceId.parse(id_) for id_, its in stored.groups.items() if wanted & {*its}]

    def add(self, groups: Mapping[ResourceId, Iterable[str]], *, is_whole: bool = False) -> None:
        def join(data: bytes | None) -> tuple[bytes, None]:
            old = _decoded(data)
            new = {
                id_.key: sorted({*old.groups.get(id_.key, ()), *map(digest, its)})
                for id_, its in groups.items()
                if its
            }
            return codec.encode(_Allows(old.groups | new, old.is_whole or is_whole)), None

        self._container.update(_NAME, join)


def _decoded(data: bytes | None) -> _Allows:
    return codec.decode_if_whole(_Allows, data, _NAME) or _Allows()
