"""Comparing two sets of items by meaning."""

from dataclasses import dataclass
from enum import StrEnum

from remediation.decision.snapshots import Items
from remediation.kinds.extent import merged
from remediation.kinds.kind import Item


class ChangeKind(StrEnum):
    MISSING = "missing"
    CHANGED = "changed"
    RENAMED = "renamed"
    EXTRA = "extra"
    REVIVED = "revived"  # there only because the bot restored it by mistake
    REQUIRED = "required"  # in no baseline, but a requirement asks for it
    FAILED = "failed"  # the resource itself, which shows the right items but is Failed


@dataclass(frozen=True)
class Difference:
    kind: ChangeKind
    item: Item
    """The desired item or, where none is desired, the live one."""
    live: Item | None = None


def in_terms_of(desired: Items, live: Items) -> Items:
    """Live items that are parts of one set, cut up as the desired ones are.

    Two /26 then stand as the /25 that they cover, and one alone is no item at all.
    """
    have, want = (merged(it.span for it in side.values() if it.span) for side in (live, desired))
    if not have.spans:
        return live
    covered = {key: item for key, item in desired.items() if item.span and have.has(item.span)}
    return covered | {key: it for key, it in live.items() if not (it.span and want.has(it.span))}


def pair(desired: Items, live: Items) -> Items:
    """For each desired key, its live item: of the same name, or else of the same meaning."""
    live = in_terms_of(desired, live)
    paired = {key: live[key] for key in desired if key in live}
    strangers = {item.meaning: item for key, item in live.items() if key not in desired}
    for key, item in desired.items():
        if key not in paired and item.meaning in strangers:
            paired[key] = strangers.pop(item.meaning)
    return paired


def diff(desired: Items, live: Items) -> list[Difference]:
    live = in_terms_of(desired, live)
    paired = pair(desired, live)
    found = []
    for key, item in desired.items():
        if (twin := paired.get(key)) is None:
            found.append(Difference(ChangeKind.MISSING, item))
        elif twin.key != key:
            found.append(Difference(ChangeKind.RENAMED, item, twin))
        elif twin.meaning != item.meaning:
            found.append(Difference(ChangeKind.CHANGED, item, twin))
    known = {twin.key for twin in paired.values()}
    found += (Difference(ChangeKind.EXTRA, it, it) for key, it in live.items() if key not in known)
    return found
