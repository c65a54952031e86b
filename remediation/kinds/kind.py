"""The contract between a kind of resource and everything that serves all kinds alike."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from types import MappingProxyType
from typing import Any

from remediation.kinds.extent import Span
from remediation.kinds.fingerprint import fingerprint

Json = dict[str, Any]


class Effect(Enum):
    ALLOW = auto()
    DENY = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Item:
    """One thing that a resource can lose."""

    name: str
    body: Json = field(repr=False)
    """Spelt as it was stored. This is what `Kind.merge` writes back."""
    normalized: object
    """Equal for items that do the same, whatever their names and spelling."""
    effect: Effect
    slots: tuple[tuple[str, object], ...] = ()
    """Items clash that have one slot, such as "inbound priority 200", with different values."""
    span: Span | None = None
    """For an item that is part of one set: it is there if the others cover it between them."""
    needs: tuple[str, ...] = ()
    """The ids of resources that must be repaired before it comes back."""
    of_a_service: bool = False
    """Known as a service's by more than the beginning of its name."""
    part: str = ""
    """What it is deleted together with, if that is more than itself: a rule's collection."""
    moves: bool = False
    """An appliance changes it on failover, so an older form may be dead."""

    is_setting: bool = False
    """A property of the resource itself. A resource with only these left has lost everything."""
    attaches_a_filter: bool = False
    """A subnet's link to its NSG."""

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def is_protective(self) -> bool:
        """Its return can only close access. An address depends on the rules that use it."""
        return self.effect is Effect.DENY or self.attaches_a_filter

    @property
    def may_guard(self) -> bool:
        """Whether its loss can open access. An address may be on a list that a Deny uses."""
        return self.effect is Effect.DENY or self.span is not None

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the meaning, short enough to store."""
        return fingerprint(self.normalized, 16)


def clashes(items: Iterable[Item]) -> Iterator[tuple[Item, Item, str]]:
    """Each item that clashes with an earlier one: the earlier, itself, and the slot."""
    taken: dict[str, tuple[object, Item]] = {}
    for item in items:
        rivals = (s for s, value in item.slots if s in taken and taken[s][0] != value)
        if slot := next(rivals, None):
            yield taken[slot][1], item, slot
        else:
            taken |= {slot: (value, item) for slot, value in item.slots if slot not in taken}


@dataclass(frozen=True)
class Review:
    """Faults are what Azure would refuse; warnings are what it might."""

    faults: tuple[str, ...]
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Diagnosis:
    words: str
    lasting: bool
    """No retry can succeed until a person has mended it."""


class Comparable(ABC):
    """What `diff` needs. Other clouds' rule lists are no more than this."""

    noun: str
    item_noun: str
    compared_if_approved: frozenset[str] = frozenset()
    """The keys of settings that every resource has, and that a baseline may say nothing of."""

    def size(self, items: Iterable[Item]) -> int:
        """How many rules, routes and so on these are. What every resource has does not count."""
        return sum(item.key not in self.compared_if_approved for item in items)

    @abstractmethod
    def columns(self, item: Item) -> tuple[str, ...]:
        """The item for a reader, as the cells of one row."""

    def in_full(self, item: Item) -> str:
        """The same as one text, with every address and port however many they are."""
        return " ".join(self.columns(item))

    def differences(self, old: Item, new: Item) -> str:
        """What differs in meaning between two forms of an item, in words."""
        return f"{' '.join(self.columns(new))}, not {' '.join(self.columns(old))}"

    def is_open_to_the_world(self, item: Item) -> bool:
        return False


class Kind(Comparable):
    """What can be protected."""

    name: str
    """As a person types it."""
    arm_type: str
    """With a third part for a kind that lives in a parent, whose id then stands for them all."""
    list_key: str | None = None
    """The property that lists the items."""
    items_have_ids = False
    """Whether an item can be written by itself, at the resource's id plus `list_key`."""
    in_parents_body = False
    """Whether the parent lists these whole, so that a write of the parent rewrites them."""
    honours_if_match = False
    """Only where recorded traffic proves it. Any other kind is read again just before a PUT."""
    stands_alone = True
    """False if a write can update other resources. See `parents`."""
    remade_on_order = False
    """Whether a person's `restore` makes it anew when it is gone. See `base_body`."""
    requirable: Mapping[str, str] = MappingProxyType({})
    """The items that a team can require once the resource is in use, and their nouns."""
    put_to_use_by: tuple[str, ...] = ()
    """The ARM types whose writes can put it to use."""

    # Items

    @abstractmethod
    def items(self, body: Json) -> tuple[Item, ...]:
        """The items of a body in ARM's shape. Takes whatever Azure may hold, valid or not."""

    @abstractmethod
    def item(self, name: str, body: Json) -> Item:
        """One item again, from its `name` and its `body`."""

    @abstractmethod
    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        """A copy of the body, with these items put in and those keys taken out. All else stays."""

    def noun_of(self, key: str) -> str:
        return self.item_noun

    def placeholders(self, body: Json) -> list[Item]:
        """What is no item, yet takes up slots."""
        return []

    def is_within(self, inner: Item, outer: Item) -> bool:
        """Whether one Allow is sure to let through nothing that the other would not."""
        return False

    def rank(self, item: Item) -> int:
        """Where items are tried in turn against a packet, the lowest comes first."""
        return 0

    def matches_nothing(self, item: Item, absent: Collection[str]) -> bool:
        """Whether that is so once the resources with these lower-cased ids are gone."""
        return False

    # Files

    @abstractmethod
    def from_file(self, record: Json) -> list[Json]:
        """The resources of this kind in a record that ARM or `az` printed, put in ARM's shape."""

    def from_items(self, records: Sequence[Json]) -> Json | None:
        """The same for bare items, which make up one resource."""
        return None

    @abstractmethod
    def review(self, items: Sequence[Item]) -> Review:
        """Check items from a file as Azure would."""

    def faults_at(self, id_: str, body: Json) -> list[str]:
        """What else Azure would refuse in a body from a file, at this id."""
        return []

    def not_compared(self, old: Json, new: Json) -> list[str]:
        """In sentences, what differs between two bodies that a reader could take for an item."""
        return []

    # Other resources

    def parents(self, id_: str, body: Json) -> list[str]:
        """The ids of the resources that a write also updates. Writes that share one take turns."""
        return []

    def parents_beyond(self, parent: Json) -> list[str]:
        """Those that it reaches in turn through one of them."""
        return []

    def diagnose(self, parents: Sequence[Json]) -> Diagnosis | None:
        """What those resources say of a write that failed."""
        return None

    def base_body(self, body: Json) -> Json | None:
        """All but the items, for a kind that a person's order may make anew. Otherwise None."""
        return None

    def obstacle(self, base_body: Json, siblings: Sequence[Json]) -> str | None:
        """Why it can't be made anew beside these."""
        return None

    def unmet(self, body: Json, required: Collection[str]) -> list[str]:
        """Those of the required items that it lacks while it is in use."""
        return []

    # Derived

    @property
    def root_type(self) -> str:
        return "/".join(self.arm_type.split("/")[:2])

    @property
    def segment(self) -> str | None:
        """What leads from its parent's id to its own."""
        return self.arm_type[len(self.root_type) + 1 :] or None

    @property
    def operations(self) -> set[str]:
        """The ARM operations whose events it needs."""
        types = {self.arm_type}
        types |= {f"{self.arm_type}/{self.list_key}"} if self.items_have_ids else set()
        types |= {self.root_type} if self.in_parents_body else set()
        changes = {f"{type_}/{verb}" for type_ in types for verb in ("write", "delete")}
        return changes | {f"{type_}/write" for type_ in self.put_to_use_by}
