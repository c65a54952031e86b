"""Resource ids, which keep their casing and compare without it."""

from dataclasses import dataclass, replace
from typing import Self

from remediation.sandbox.arm.kinds import NAMESPACE, Kind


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
        return f"{parent}/{self.kind.children.segment}/{self.child}" if self.child else parent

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
    def type(self) -> str:
        parent = f"{NAMESPACE}/{self.kind.segment}"
        return f"{parent}/{self.kind.children.segment}" if self.child else parent

    @property
    def title(self) -> str:
        return self.kind.children.title if self.child else self.kind.title

    @property
    def as_logged(self) -> str:
        """Events and log entries spell it `resourcegroups`, unlike the resource's own body."""
        return str(self).replace("/resourceGroups/", "/resourcegroups/", 1)
