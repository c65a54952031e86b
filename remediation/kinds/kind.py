"""The contract between a kind of resource and everything that serves all kinds alike."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any

Json = dict[str, Any]


class Effect(Enum):
    ALLOW = auto()
    DENY = auto()


@dataclass(frozen=True)
class Item:
    """One thing that a resource can lose."""

    name: str
    body: Json = field(repr=False)
    """In ARM's shape, spelt as it was stored. This is what is written back."""
    meaning: object
    """Equal for items that do the same, whatever their names and spelling. Its repr is stable."""
    effect: Effect
    slot: str
    """What no two items of a resource can share, in words: "inbound priority 200"."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @cached_property
    def form(self) -> str:
        """A digest of the meaning, short enough to store."""
        return hashlib.sha256(repr(self.meaning).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Review:
    """Faults are what Azure would refuse; warnings are what it might."""

    faults: tuple[str, ...]
    warnings: tuple[str, ...]


class Kind(ABC):
    noun: str
    item_noun: str
    arm_type: str
    child_segment: str
    """The segment of an id that leads from the resource to one item."""
    sdk_group: str
    """The attribute of NetworkManagementClient that reads and writes this kind."""

    @abstractmethod
    def items(self, body: Json) -> tuple[Item, ...]:
        """The items of a body in ARM's shape. Takes whatever Azure may hold, valid or not."""

    @abstractmethod
    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        """A copy of the body, with these items put in and those keys taken out. All else stays."""

    @abstractmethod
    def columns(self, item: Item) -> tuple[str, ...]:
        """The item for a reader, as the cells of one row."""

    @abstractmethod
    def differences(self, old: Item, new: Item) -> str:
        """What differs in meaning between two forms of an item, in words."""

    @abstractmethod
    def is_within(self, inner: Item, outer: Item) -> bool:
        """Whether one Allow lets through nothing that the other would not."""

    @abstractmethod
    def is_open_to_the_world(self, item: Item) -> bool: ...

    @abstractmethod
    def from_file(self, record: Json) -> Json | None:
        """A resource as ARM or `az` prints it, put in ARM's shape. None if it is another kind."""

    @abstractmethod
    def from_items(self, records: Sequence[Json]) -> Json | None:
        """The same for bare items, which make up one resource."""

    @abstractmethod
    def review(self, items: Sequence[Item]) -> Review:
        """Check items from a file as Azure would."""
