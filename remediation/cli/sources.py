"""What a SOURCE stands for: a file, a live resource, or a baseline."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from remediation.cli import files
from remediation.cli.session import Session
from remediation.errors import BadInputError
from remediation.iac.readers.source import Source
from remediation.model.resource_id import ResourceId
from remediation.reconciler.load import load_if_protected
from remediation.services import arm_for
from remediation.settings import Settings
from remediation.words import quoted


@dataclass(frozen=True)
class Reader:
    session: Session
    parameters: Sequence[str] | None
    scope: str | None

    def read(self, text: str, *, only: str | None = None, against: str = "") -> list[Source]:
        """`only` is the one name that is wanted, and `against` the SOURCE on the other side."""
        if files.is_id(text):
            id_, at, version = text.strip().partition("@")
            return [_baseline(self.session, id_, version)] if at else _live(self.session, id_)
        other = against.strip().partition("@")[0]
        target = ResourceId.parse(other, parent_too=True) if files.is_id(against) else None
        return files.read_sources(text, self.parameters, self.scope, only=only, target=target)


def notes_of(sources: Iterable[Source | None]) -> list[str]:
    """What the readers took for granted."""
    return [f"{source.name}: {note}" for source in sources if source for note in source.notes]


def _live(session: Session, id_: str) -> list[Source]:
    resource = ResourceId.parse(id_, parent_too=True)
    arm = arm_for(Settings.read(session.environ), session.clock)
    observations = (
        (arm.observe_children(resource) or []) if resource.is_parent else [arm.observe(resource)]
    )
    sources = [
        Source(resource.kind, it.resource.name, it.resource.text, tuple(it.items.values()), it.body)
        for it in observations
        if it.body is not None
    ]
    if not sources:
        raise BadInputError(f"Azure has no {resource.kind.noun} at {resource}")
    return sources


def _baseline(session: Session, id_: str, version: str) -> Source:
    resource, baselines = ResourceId.parse(id_), session.services.store.baselines
    if version.lower() == "baseline":
        if (loaded := load_if_protected(session.services, resource)) is None:
            raise BadInputError(f"{resource.label} is not protected")
        baseline = loaded.baseline
    elif version in map(str, baselines.versions(resource)):
        baseline = baselines.read(resource, int(version))
    else:
        raise BadInputError(
            f"{resource.label} has no baseline version {quoted(version)}; "
            "after @, give the word baseline or a version that `history` lists"
        )
    items = tuple(baseline.items.values())
    return Source(resource.kind, resource.name, resource.text, items, baseline.body)
