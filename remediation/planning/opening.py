"""Whether an item newly opens something to the world. Trust, enrolment and preflight all ask."""

from collections.abc import Iterable

from remediation.kinds.kind import Item, Kind
from remediation.planning.overlap import is_only_for_the_web


def opens_to_the_world(
    kind: Kind, item: Item, before: Iterable[Item], *, is_new_resource: bool = False
) -> bool:
    """It counts even below a Deny, which a wipe can take. A new resource may serve the web."""
    if not kind.is_open_to_the_world(item):
        return False
    if is_new_resource and is_only_for_the_web(kind, item):
        return False
    return not any(_covers(kind, each, item) for each in before)


def _covers(kind: Kind, outer: Item, inner: Item) -> bool:
    if outer.span and inner.span:
        return outer.span[0] <= inner.span[0] and inner.span[1] <= outer.span[1]
    return outer.fingerprint == inner.fingerprint or kind.is_within(inner, outer)
