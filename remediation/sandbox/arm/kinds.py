"""What sets one resource type apart from another. The rest of the package is generic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from remediation.sandbox.arm.errors import Json

NAMESPACE = "Microsoft.Network"


@dataclass(frozen=True)
class Children:
    segment: str  # the same word in a child's URL and in its parent's properties
    title: str
    parse: Callable[[str, Json], Json]  # name and properties as sent, to properties as stored
    check_together: Callable[[Mapping[str, Json]], None]  # properties by name; raises ArmError


@dataclass(frozen=True)
class Kind:
    segment: str
    title: str
    read_only: frozenset[str]  # properties that a PUT may carry, to no effect
    children: Children
    built_in: Mapping[str, Mapping[str, Json]]  # children that Azure adds, by segment and name
