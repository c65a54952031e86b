"""Comparing two sets of items by meaning."""

from dataclasses import dataclass

from remediation.kinds.extent import merged
from remediation.kinds.kind import Comparable, Item
from remediation.model.plan import Action, Change, ChangeKind
from remediation.model.reasons import Reason, Why
from remediation.model.snapshots import Items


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
    strangers = {item.normalized: item for key, item in live.items() if key not in desired}
    for key, item in desired.items():
        if key not in paired and item.normalized in strangers:
            paired[key] = strangers.pop(item.normalized)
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
        elif twin.normalized != item.normalized:
            found.append(Difference(ChangeKind.CHANGED, item, twin))
    known = {twin.key for twin in paired.values()}
    found += (Difference(ChangeKind.EXTRA, it, it) for key, it in live.items() if key not in known)
    return found


def describe(kind: Comparable, desired: Items, other: Items) -> tuple[Change, ...]:
    """The differences between any two sets of items, with nothing decided about them."""
    changes = []
    for found in diff(desired, other):
        if found.item.key in kind.compared_if_approved and found.kind is not ChangeKind.CHANGED:
            continue  # one side says nothing of it
        item, action = found.live or found.item, Action.KEEP
        if found.kind is ChangeKind.MISSING:
            action, reason = Action.RESTORE, Reason(Why.GONE)
        elif found.kind is ChangeKind.CHANGED:
            action, reason = (
                Action.HOLD,
                Reason(Why.DIFFERS, detail=kind.differences(found.item, item)),
            )
        elif found.kind is ChangeKind.RENAMED:
            reason = Reason(Why.NEW_NAME, detail=item.name)
        else:
            reason = Reason(Why.NEW_AND_OPEN if kind.is_open_to_the_world(item) else Why.NEW)
        changes.append(
            Change(found.kind, found.item.name, action, reason, columns=kind.columns(item))
        )
    return tuple(changes)
