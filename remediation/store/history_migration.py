"""Format 1's losses, holds, watches and mistakes as a history.

Holds go into the ledger as decisions, so they last. What was still open to a late event becomes
windows, worked out backwards from the last observation, and is judged anew from the stored writes.
A restore stands unless a person's write or a delete by name speaks against it, as in that release.
"""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from datetime import datetime

from remediation.kinds.kind import Item, Json
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import GONE, Items, by_key
from remediation.store.item_table import TableWriter

NO_ITEMS = 0
"""The number of the empty set."""
_CAME_TO_LIGHT = ", which came to light only after it was restored"
_WHO_AND_WHEN = re.compile(r"(?:application (\S+)|(\S+@\S+|user \S+)) .* at (\S+ \S+) UTC")


@dataclass
class _Change:
    """What format 1 knew of one window."""

    start: str
    seen: str
    went: Items = field(default_factory=dict)
    came: Items = field(default_factory=dict)
    wiped: Items = field(default_factory=dict)
    """What went and was restored."""
    is_blanket: bool = False
    is_own: bool = False


def history_of(old: Json, reason_of: Callable[[str], Json]) -> Json:
    """The fields that refer to items, and the table of those."""
    kind, table = ResourceId.parse(old["resource"]).kind, TableWriter()
    assert table.items({}) == NO_ITEMS

    def items_in(observation: Json | None) -> Items:
        return by_key(kind.items((observation and observation["body"]) or {}))

    items = items_in(old.get("look"))
    losses = [(loss, items_in(loss["before"])) for loss in old.get("losses", ())]
    held = old.get("holds", {}) | old.get("mistakes", {})
    known = {key: it for _, before in losses for key, it in before.items()} | items
    approved = _some(known, old.get("approved", ()))

    ledger: Json = {"losses": {}, "closures": {}}
    held_items = set()
    for key, hold in held.items():
        before, item = _last_seen(key, hold, losses, items)
        held_items |= {key, item.key} if item else {key}
        at = hold["tell_at"] or old["look"]["at"]
        words = hold["reason"].removesuffix(_CAME_TO_LIGHT)
        by, reason = _authorship(words, at), reason_of(words)
        ledger["losses"][key] = {
            **{"item": item and table.item(item), "before": table.items(before)},
            **{"verdict": "decision", "reason": reason, "by": by, "since": at, "tell_at": at},
            **{"buried": None, "mid_deployment": False, "revived": False},
        }
        # Rows 7 and 10, and a restore that was taken back: somebody removed it on purpose.
        if hold["row"] in (7, 10, None) and item and not item.is_protective:
            ledger["closures"][key] = {"item": None, "by": by, "reason": reason, "undone_by": None}

    changes = _changes(old, losses, known)
    for change in changes:
        change.went = _without(change.went, held_items)
        change.came = _without(change.came, held_items)
    # A held item that is there is a restore that has yet to be taken back.
    if mistakes := _some(items, held):
        changes.insert(0, _Change(old["look"]["at"], old["look"]["at"], came=mistakes, is_own=True))

    windows: list[Json] = []
    for change in changes:
        windows.insert(0, _window(change, items, approved, table))
        items = _without(items, change.came) | change.went

    ledger |= {"items": table.items(items), "origins": {}, "unseen": {}, "carried": {}}
    ledger |= {
        "approved": table.items(approved),
        "wipers": _wipers(old),
        "deployers": [],
        "templates": [],
        "services": [],
        "blanket_at": _blanket_at(old),
    }
    last: Json = max(old.get("watches", ()), key=lambda watch: watch["at"], default={"forms": {}})
    fields = {"history": {"ledger": ledger, "windows": windows}, "last_restore": last["forms"]}
    for name in ("claim", "unconfirmed"):
        if write := old.get(name):
            keys = (
                each["name"].lower() for each in write["changes"] if each["action"] == "restore"
            )
            fields[name] = write | {"put": table.items(_some(known, keys))}
    return fields | table.fields()


def _window(change: _Change, after: Items, approved: Items, table: TableWriter) -> Json:
    own = {"put": table.items(change.came), "removed": [], "ordered": [], "unverified": NO_ITEMS}
    return {
        "start": change.start,
        "seen": change.seen,
        "items": table.items(after),
        # A blanket loss took all that was approved then, whatever has been accepted since.
        "approved": table.items(change.went if change.is_blanket else approved),
        "failed": False,
        "deleted": False,
        "own": own if change.is_own else None,
        "answered": [],
        "taken_for_wiped": [*change.wiped],
    }


def _authorship(words: str, told_at: str) -> Json:
    """A hold had its writer only in the words of its reason."""
    if not (match := _WHO_AND_WHEN.match(words)):
        return {"writer": None, "at": told_at, "by_name": False}
    app_id, user, at = match.groups()
    writer = {"user": user, "object_id": None, "app_id": app_id}
    return {"writer": writer, "at": f"{at}Z", "by_name": " deleted it at " in words}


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


def _changes(old: Json, losses: list[tuple[Json, Items]], known: Items) -> list[_Change]:
    """Newest first."""
    changes: dict[tuple[str, str], _Change] = {}

    def between(start: str, seen: str) -> _Change:
        return changes.setdefault((start, seen), _Change(start, seen))

    for loss, before in losses:
        window = loss["stretch"]
        between(window["start"], window["seen"]).went |= _some(before, loss["keys"])
        if window["etag"] != (old["look"]["body"] or {}).get("etag", GONE):
            between(window["end"], window["end"])  # for later writes, which did not cause the loss
    for watch in old.get("watches", ()):
        restored, window = _some(known, watch["forms"]), watch["stretch"]
        wipe, restore = (
            between(window["start"], window["seen"]),
            between(window["seen"], watch["at"]),
        )
        wipe.went |= restored
        wipe.wiped |= restored
        wipe.is_blanket |= watch["blanket"]
        restore.came |= restored
        restore.is_own = True
    for key, window in old.get("arrivals", {}).items():
        between(window["start"], window["seen"]).came |= _some(known, [key])
    newest_first = sorted(changes, key=lambda ends: [*map(datetime.fromisoformat, ends)])[::-1]
    return [changes[ends] for ends in newest_first]


def _some(items: Items, keys: Iterable[str]) -> Items:
    return {key: items[key] for key in keys if key in items}


def _without(items: Items, keys: Container[str]) -> Items:
    return {key: item for key, item in items.items() if key not in keys}


def _wipers(old: Json) -> list[str]:
    writers = (wipe["writer"] for wipe in (old.get("incident") or {}).get("wipes", ()))
    return [each["object_id"] for each in writers if each and each["object_id"]]


def _blanket_at(old: Json) -> str | None:
    """Not if that loss is among the windows, where it would count as its own repeat."""
    is_watched = any(watch["blanket"] for watch in old.get("watches", ()))
    return None if is_watched else old.get("blanket_at")
