"""What is known beyond the file. With no account, none of it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from remediation.iac.preflight.finding import Finding, Note
from remediation.iac.readers.deployment import Declared
from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline


@dataclass(frozen=True)
class Facts:
    """Every key is a lower-cased id."""

    protected: tuple[ResourceId, ...] = ()
    baselines: Mapping[str, Baseline] = field(default_factory=dict)
    """Of those that the file is sure to touch."""
    retired: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The keys of items that are still live, and whose removal has been approved."""
    live: Mapping[str, Json | None] = field(default_factory=dict)
    """None for a resource that Azure does not have. One that was not read has no entry."""
    requirements: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The links that are required in each scope. The narrowest decides."""
    required: tuple[str, ...] = ()
    """The links that are required everywhere."""
    remarks: tuple[Finding | Note, ...] = ()
    """On what was not gathered."""

    def existing(self, resource: Declared) -> Json | None:
        """What a write will replace, by the file's own word or else by Azure's."""
        return resource.before or self.live.get(resource.key)


def may_be_in(id_: str, scope: str) -> bool:
    """Whether an id can be this one or lie under it, whatever its stand-ins turn out to be."""
    ours, theirs = id_.lower().split("/"), scope.lower().split("/")
    return len(ours) >= len(theirs) and all(map(_may_be, ours, theirs))


def _may_be(segment: str, name: str) -> bool:
    if "{" not in segment:
        return segment == name
    return name.startswith(segment.partition("{")[0]) and name.endswith(segment.rpartition("}")[2])
