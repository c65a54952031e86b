"""The intents that guard a resource's baseline."""

from dataclasses import dataclass
from datetime import datetime

from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Container


@dataclass(frozen=True)
class IntentsRecord:
    document: Json
    """In the format that people write, with every value filled in."""
    others: tuple[ResourceId, ...]
    """The other protected NSGs that its flows name."""
    by: str
    at: datetime
    reason: str


class StoredIntents:
    def __init__(self, container: Container) -> None:
        self._container = container

    def read(self, resource: ResourceId) -> IntentsRecord | None:
        if (data := self._container.read(_name(resource))) is None:
            return None
        return codec.decode(IntentsRecord, data, f"the record of the intents of {resource.label}")

    def put(self, resource: ResourceId, guard: IntentsRecord) -> None:
        self._container.write(_name(resource), codec.encode(guard))

    def remove(self, resource: ResourceId) -> None:
        self._container.delete(_name(resource))


def _name(resource: ResourceId) -> str:
    return f"intents{resource.key}.json"
