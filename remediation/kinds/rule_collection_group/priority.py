"""The group's own priority, which places all its rules among those of the policy's other groups."""

from collections.abc import Iterable

from remediation.kinds.kind import Effect, Item

PRIORITY = "priority"
"""The item's name and key. No rule has it, since a rule's name holds a slash."""


def priority_item(priority: int) -> Item:
    return Item(PRIORITY, {PRIORITY: priority}, (PRIORITY, priority), Effect.OTHER, is_setting=True)


def priority_of(items: Iterable[Item]) -> int | None:
    return next((item.body[PRIORITY] for item in items if item.key == PRIORITY), None)


def rules_of(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if item.key != PRIORITY]
