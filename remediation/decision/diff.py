"""Comparing two sets of items by meaning."""

from dataclasses import dataclass
from enum import StrEnum

from remediation.decision.snapshots import Items
from remediation.kinds.kind import Item


class ChangeKind(StrEnum):
    MISSING = "missing"
    CHANGED = "changed"
    RENAMED = "renamed"
    EXTRA = "extra"
    REVIVED = "revived"  # there only because the bot restored it by mistake


@dataclass(frozen=True)
class Difference:
    kind: ChangeKind
    item: Item
    """The desired item or, where none is desired, the live one."""
    live: Item | None = None


def pair(desired: Items, live: Items) -> Items:
    """For each desired key, its live item: of the same name, or else of the same meaning."""
    paired = {key: live[key] for key in desired if key in live}
    strangers = {item.meaning: item for key, item in live.items() if key not in desired}
    for key, item in desired.items():
        if key not in paired and item.meaning in strangers:
            paired[key] = strangers.pop(item.meaning)
    return paired


def diff(desired: Items, live: Items) -> list[Difference]:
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
