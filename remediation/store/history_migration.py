"""Format 1's losses, holds, watches and mistakes as a history.

Holds go into the ledger as decisions, so they last. What was still open to a late event becomes
windows, worked out backwards from the last observation, and is judged anew from the stored writes.
"""

from collections.abc import Callable
from datetime import datetime

from remediation.kinds.kind import Item, Json
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Items, by_key
from remediation.store.item_table import TableWriter

NO_ITEMS = 0
"""The number of the empty set."""


def history_of(old: Json, reason_of: Callable[[str], Json]) -> Json:
    """The fields `history` and `last_restore`, and the table of items that they refer to."""
    kind, table = ResourceId.parse(old["resource"]).kind, TableWriter()
    assert table.items({}) == NO_ITEMS

    def items_in(observation: Json | None) -> Items:
        return by_key(kind.items((observation and observation["body"]) or {}))

    items = items_in(old.get("look"))
    losses = [(loss, items_in(loss["before"])) for loss in old.get("losses", ())]
    held = old.get("holds", {}) | old.get("mistakes", {})
    known = {key: it for _, before in losses for key, it in before.items()} | items
    approved = {key: known[key] for key in old.get("approved", ()) if key in known}

    ledger: Json = {"losses": {}, "closures": {}}
    held_items = set()
    for key, hold in held.items():
        before, item = _last_seen(key, hold, losses, items)
        held_items |= {key, item.key} if item else {key}
        at = hold["tell_at"] or old["look"]["at"]
        by, reason = {"writer": None, "at": at, "by_name": False}, reason_of(hold["reason"])
        ledger["losses"][key] = {
            **{"item": item and table.item(item), "before": table.items(before)},
            **{"verdict": "decision", "reason": reason, "by": by, "since": at, "tell_at": at},
            **{"buried": None, "mid_deployment": False, "revived": key in items},
        }
        # Rows 7 and 10, and a restore that was taken back: somebody removed it on purpose.
        if hold["row"] in (7, 10, None) and item and not item.is_protective:
            ledger["closures"][key] = {"item": None, "by": by, "reason": reason, "undone_by": None}

    windows: list[Json] = []
    for start, seen, went, came, is_own in _changes(old, losses, items):
        went = {key: item for key, item in went.items() if key not in held_items}
        came = {key: item for key, item in came.items() if key not in held_items}
        own = {"put": table.items(came), "removed": [], "ordered": [], "unverified": NO_ITEMS}
        window: Json = {
            "start": start,
            "seen": seen,
            "own": own if is_own else None,
            "answered": [],
        }
        sets = {"items": table.items(items), "approved": table.items(approved)}
        windows.insert(0, window | sets | {"failed": False, "deleted": False})
        items = {key: item for key, item in items.items() if key not in came} | went

    ledger |= {"items": table.items(items), "origins": {}, "unseen": {}, "carried": {}}
    ledger |= {
        "wipers": _wipers(old),
        "deployers": [],
        "templates": [],
        "services": [],
        "blanket_at": _blanket_at(old),
    }
    last: Json = max(old.get("watches", ()), key=lambda watch: watch["at"], default={"forms": {}})
    history = {"ledger": ledger, "windows": windows}
    return {"history": history, "last_restore": last["forms"], **table.fields()}


def _last_seen(
    key: str, hold: Json, losses: list[tuple[Json, Items]], live: Items
) -> tuple[Items, Item | None]:
    """A held item as it last was, perhaps under another name, and what stood beside it."""
    if key in live:
        return live, live[key]
    for loss, before in losses:
        for item in (before[each] for each in loss["keys"] if each in before):
            if item.key == key or item.fingerprint == hold["form"]:
                return before, item
    return {}, None


def _changes(
    old: Json, losses: list[tuple[Json, Items]], live: Items
) -> list[tuple[str, str, Items, Items, bool]]:
    """Newest first: each window's times, what went, what came, and whether Rulekeeper wrote."""
    changes: list[tuple[str, str, Items, Items, bool]] = []
    known = {key: it for _, before in losses for key, it in before.items()} | live
    for loss, before in losses:
        went = {key: before[key] for key in loss["keys"] if key in before}
        changes.append((loss["stretch"]["start"], loss["stretch"]["seen"], went, {}, False))
    for watch in old.get("watches", ()):
        restored, window = {k: known[k] for k in watch["forms"] if k in known}, watch["stretch"]
        changes.append((window["start"], window["seen"], restored, {}, False))
        changes.append((window["seen"], watch["at"], {}, restored, True))
    for key, window in old.get("arrivals", {}).items():
        came = {key: live[key]} if key in live else {}
        changes.append((window["start"], window["seen"], {}, came, False))

    merged: dict[tuple[str, str, bool], tuple[str, str, Items, Items, bool]] = {}
    for start, seen, went, came, is_own in changes:
        same = merged.setdefault((start, seen, is_own), (start, seen, {}, {}, is_own))
        same[2].update(went)
        same[3].update(came)
    return sorted(merged.values(), key=lambda each: datetime.fromisoformat(each[0]), reverse=True)


def _wipers(old: Json) -> list[str]:
    writers = (wipe["writer"] for wipe in (old.get("incident") or {}).get("wipes", ()))
    return [each["object_id"] for each in writers if each and each["object_id"]]


def _blanket_at(old: Json) -> str | None:
    """Not if that loss is among the windows, where it would count as its own repeat."""
    is_watched = any(watch["blanket"] for watch in old.get("watches", ()))
    return None if is_watched else old.get("blanket_at")
