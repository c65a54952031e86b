"""What teams require of resources in use, and which resources were last found to lack it."""

from dataclasses import dataclass
from datetime import datetime

from remediation.model.resource_id import ResourceId
from remediation.store import codec
from remediation.store.account import Container

_NAME = "requirements.json"


@dataclass(frozen=True)
class Requirement:
    scope: str
    items: tuple[str, ...]
    """Empty to exempt a scope from a wider requirement."""
    by: str
    at: datetime
    reason: str

    @property
    def subscription(self) -> str:
        return self.scope.lower().split("/")[2]


@dataclass(frozen=True)
class UnmetRequirement:
    resource: ResourceId
    items: tuple[str, ...]


@dataclass(frozen=True)
class Inspection:
    at: datetime
    lacks: tuple[UnmetRequirement, ...]


@dataclass(frozen=True)
class _All:
    requirements: tuple[Requirement, ...] = ()


class Requirements:
    def __init__(self, container: Container) -> None:
        self._container = container

    def all(self) -> tuple[Requirement, ...]:
        return _decode(self._container.read(_NAME))

    def put(self, scope: str, requirement: Requirement | None) -> bool:
        """Set or remove the one on exactly this scope. True if there was one."""

        def change(data: bytes | None) -> tuple[bytes, bool]:
            before = _decode(data)
            others = tuple(each for each in before if each.scope.lower() != scope.lower())
            after = (*others, requirement) if requirement else others
            return codec.encode(_All(after)), len(others) < len(before)

        return self._container.update(_NAME, change)

    def inspected(self, subscription: str) -> Inspection | None:
        name = f"inspected/{subscription}.json"
        data = self._container.read(name)
        return None if data is None else codec.decode(Inspection, data, name)

    def set_inspected(self, subscription: str, inspected: Inspection) -> None:
        self._container.write(f"inspected/{subscription}.json", codec.encode(inspected))


def _decode(data: bytes | None) -> tuple[Requirement, ...]:
    return () if data is None else codec.decode(_All, data, _NAME).requirements
