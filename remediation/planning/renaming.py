"""Keeping what is known of an item when its key changes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from remediation.model.history import Closure, Ledger, Pin
from remediation.model.snapshots import Items
from remediation.planning.context import Context

Closed = TypeVar("Closed", Closure, Pin)


def by_meaning(closed: dict[str, Closed], items: Items) -> dict[str, Closed]:
    """Each by the key under which its item, or the Allow that it removed, is among these items."""
    if closed.keys() <= items.keys():
        return closed
    keys = {item.fingerprint: key for key, item in items.items() if key not in closed}
    return {
        key
        if key in items
        else keys.pop(each.item.fingerprint if each.item else each.removed, key): each
        for key, each in closed.items()
    }


def renamed(ledger: Ledger, new_keys: Mapping[str, str]) -> Ledger:
    if not new_keys:
        return ledger
    return replace(
        ledger,
        losses={new_keys.get(key, key): each for key, each in ledger.losses.items()},
        closures={new_keys.get(key, key): each for key, each in ledger.closures.items()},
        origins={new_keys.get(key, key): each for key, each in ledger.origins.items()},
    )


def by_the_keys_of(context: Context, ledger: Ledger) -> Ledger:
    """Another version of the baseline may have the same items under other names."""
    if ledger.approved is context.approved:
        return ledger
    is_the_same = ledger.approved.keys() == context.approved.keys()
    new_keys = {} if is_the_same else _new_keys(context, ledger)
    return replace(renamed(ledger, new_keys), approved=context.approved)


def _new_keys(new: Context, ledger: Ledger) -> dict[str, str]:
    old = replace(new, approved=ledger.approved)
    live = {item.key: key for key, item in new.keyed(ledger.items).items()}
    keys = {key: live[it.key] for key, it in old.keyed(ledger.items).items() if it.key in live}
    lost = old.desired | {key: loss.item for key, loss in ledger.losses.items() if loss.item}
    taken = {*lost, *keys.values()}
    vacant = {item.fingerprint: key for key, item in new.desired.items() if key not in taken}
    for key, item in lost.items():
        if key not in keys and key not in new.desired and item.fingerprint in vacant:
            keys[key] = vacant.pop(item.fingerprint)
    return {key: new_key for key, new_key in keys.items() if new_key != key}
