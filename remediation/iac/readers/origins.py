"""Where in a deployment's file each resource, item and fault comes from."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from remediation.iac.readers.deployment import Declared, Deployment, Unread
from remediation.iac.readers.joining import Reading
from remediation.iac.readers.source import Source, located
from remediation.kinds.faults import BETWEEN


def with_places(reading: Reading, deployment: Deployment) -> Reading:
    """A resource whose write leaves out its list of items also counts as partial."""
    families: dict[tuple[object, str, str], list[Declared]] = defaultdict(list)
    for each in deployment.resources:
        if kind := each.kind:
            owner = (each.parent_id if kind.items_have_ids else each.id).lower()
            for id_ in (owner, ""):  # what is found may have no id
                families[kind, owner.rpartition("/")[2], id_].append(each)

    def family_of(found: Source | Unread) -> list[Declared]:
        return families[found.kind, found.name.lower(), (found.id or "").lower()]

    sources, partial, were_partial = [], [], set(map(id, reading.partial))
    for source in reading.sources:
        family = family_of(source)
        sources.append(replace(source, places=_places(family)))
        # To leave the list out is the very mistake that wipes a resource.
        is_empty = not source.kind.size(source.items)
        left_out = is_empty and any(it.children_key and it.inline is None for it in family)
        partial += sources[-1:] if left_out or id(source) in were_partial else []
    unread = [replace(it, why=_located(it.why, _places(family_of(it)))) for it in reading.unread]
    return Reading(tuple(sources), tuple(unread), tuple(partial))


def _places(family: list[Declared]) -> dict[str, str]:
    return {
        "" if each.kind and each.is_a(each.kind.arm_type) else each.name.lower(): str(each.place)
        for each in family
    }


def _located(why: str, places: Mapping[str, str]) -> str:
    return BETWEEN.join(located(fault, places) for fault in why.split(BETWEEN))
