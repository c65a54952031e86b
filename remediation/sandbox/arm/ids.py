"""Resource ids, which keep their casing and compare without it."""

from dataclasses import dataclass, replace
from typing import Self

from remediation.sandbox.arm.kinds import NAMESPACE, Kind, Part


@dataclass(frozen=True, eq=False)
class ResourceId:
    subscription: str
    group: str
    kind: Kind
    name: str
    child: str | None = None

    def __str__(self) -> str:
        parent = (
            f"/subscriptions/{self.subscription}/resourceGroups/{self.group}"
            f"/providers/{NAMESPACE}/{self.kind.segment}/{self.name}"
        )
        return f"{parent}/{self.part.segment}/{self.child}" if self.child else parent

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ResourceId) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def key(self) -> str:
        return str(self).lower()

    @property
    def parent(self) -> Self:
        """The top-level resource: itself, unless this is a child."""
        return replace(self, child=None)

    @property
    def holder(self) -> Self:
        """What is stored under one etag: itself, unless this is an embedded child."""
        return self.parent if self.child and self.kind.embedded else self

    @property
    def part(self) -> Part:
        return self.kind.children if self.child and self.kind.children else self.kind

    @property
    def type(self) -> str:
        parent = f"{NAMESPACE}/{self.kind.segment}"
        return f"{parent}/{self.part.segment}" if self.child else parent

    @property
    def title(self) -> str:
        return self.part.title

    @property
    def as_logged(self) -> str:
        """Events and log entries spell it `resourcegroups`, unlike the resource's own body."""
        return str(self).replace("/resourceGroups/", "/resourcegroups/", 1)
