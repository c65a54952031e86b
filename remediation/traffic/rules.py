"""A rule list in no cloud's terms."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from operator import itemgetter
from typing import NamedTuple

from remediation.kinds.extent import ALL_IPV4, ALL_IPV6, ALL_PORTS, Extent, Span, merged
from remediation.kinds.kind import Item
from remediation.words import quoted

Spans = tuple[Span, ...]

ICMP, TCP, UDP, ICMPV6 = 1, 6, 17, 58
PROTOCOLS = {
    "icmp": ICMP,
    "ipip": 4,
    "tcp": TCP,
    "udp": UDP,
    "gre": 47,
    "esp": 50,
    "ah": 51,
    "icmpv6": ICMPV6,
    "sctp": 132,
}
ECHOES = {ICMP: (8, 0), ICMPV6: (128, 129)}
"""The types of a ping and of its answer."""
ALL_PROTOCOLS: Span = (0, 255)
FEW_MATCHES = 64  # to compare each rule with more would cost what it saves
ANY_PORT: Spans = (ALL_PORTS,)
ANYWHERE = Extent((ALL_IPV4, ALL_IPV6))
NOTHING = "nothing"
"""The one named set whose content is always known."""


class End(StrEnum):
    SOURCE = "source"
    DESTINATION = "destination"


class Direction(StrEnum):
    INBOUND = "inbound"
    OUTBOUND = "outbound"

    @property
    def opposite(self) -> "Direction":
        return Direction.OUTBOUND if self is Direction.INBOUND else Direction.INBOUND

    @property
    def far_end(self) -> End:
        return End.SOURCE if self is Direction.INBOUND else End.DESTINATION

    @property
    def near_end(self) -> End:
        return self.opposite.far_end


class Action(Enum):
    ALLOW = auto()
    DENY = auto()
    DEFAULTS = auto()  # GCP's goto_next: past the rest of the list
    INSPECT = auto()  # something else decides, so it is unknown


class Service(NamedTuple):
    """For ICMP, `ports` are its types and `source_ports` its codes."""

    protocols: Span = ALL_PROTOCOLS
    ports: Spans = ANY_PORT
    source_ports: Spans = ANY_PORT

    def overlaps(self, other: "Service") -> bool:
        return (
            _meet((self.protocols,), (other.protocols,))
            and _meet(self.ports, other.ports)
            and _meet(self.source_ports, other.source_ports)
        )


def services(
    protocol: int | None, ports: Spans = ANY_PORT, source_ports: Spans = ANY_PORT
) -> tuple[Service, ...]:
    """None is any protocol. Only TCP and UDP have ports, so to name a port is to mean those."""
    if protocol is None and ports == source_ports == ANY_PORT:
        return (Service(),)
    if protocol in (None, TCP, UDP):
        numbers = (protocol,) if protocol else (TCP, UDP)
        return tuple(Service((number, number), ports, source_ports) for number in numbers)
    assert protocol is not None
    return (Service((protocol, protocol)),)


def protocol_number(text: str) -> int | None:
    """None for any protocol. Raises `ValueError` for what is not one."""
    given, text = text, text.strip().lower()
    if text in ("*", "any", "all"):
        return None
    if text in PROTOCOLS:
        return PROTOCOLS[text]
    if text.isascii() and text.isdecimal() and len(text) <= 3 and int(text) <= ALL_PROTOCOLS[1]:
        return int(text)
    raise ValueError(
        f"the protocol {quoted(given)} is not a number from 0 to 255, any, "
        f"or one of {', '.join(PROTOCOLS)}"
    )


class Match(NamedTuple):
    """An end matches if it is in one of its extent's spans or named sets."""

    source: Extent = ANYWHERE
    destination: Extent = ANYWHERE
    services: tuple[Service, ...] = (Service(),)
    only: tuple[tuple[End, tuple[str, ...]], ...] = ()
    """Further conditions: that end must also be in one of those named sets."""

    def end(self, end: End) -> Extent:
        return self.source if end is End.SOURCE else self.destination

    def having(self, end: End, extent: Extent) -> "Match":
        if end is End.SOURCE:
            return Match(extent, self.destination, self.services, self.only)
        return Match(self.source, extent, self.services, self.only)

    def names(self) -> list[tuple[End, str]]:
        ends = (End.SOURCE, self.source.names), (End.DESTINATION, self.destination.names)
        return [(end, name) for end, names in (*ends, *self.only) for name in names]

    def may_overlap(self, other: "Match") -> bool:
        """False only where it is plain that no packet matches both."""
        return all(
            bool(mine.names or theirs.names) or _meet(mine.spans, theirs.spans)
            for mine, theirs in ((self.source, other.source), (self.destination, other.destination))
        ) and any(mine.overlaps(theirs) for mine in self.services for theirs in other.services)

    def answered(self) -> "Match":
        """The packets whose answers this matches."""
        turned = [
            Service(each.protocols, each.source_ports, each.ports)
            for each in self.services
            if each.protocols[0] not in ECHOES
        ]
        for protocol, (request, reply) in ECHOES.items():
            if any(
                Service((protocol, protocol), ((reply, reply),)).overlaps(s) for s in self.services
            ):
                turned.append(Service((protocol, protocol), ((request, request),)))
        return Match(self.destination, self.source, tuple(turned), self.only)


EVERY_PACKET = Match()


@dataclass(frozen=True)
class Filter:
    """One rule. Those that are equal do the same, whatever their names."""

    name: str = field(compare=False)
    direction: Direction
    priority: int
    action: Action
    match: Match
    stateless: bool = False
    translated: Match | None = None
    """What a DNAT rule makes of the packets that it matches."""


@dataclass(frozen=True)
class RuleList:
    filters: tuple[Filter, ...]
    """In order: the first that matches decides."""
    defaults: tuple[Filter, ...]
    """What follows them. The last of each direction matches everything."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """How each named set is shown."""
    faults: tuple[str, ...] = ()
    """What could not be interpreted. Each such rule is `in_doubt`."""
    ordered: bool = True
    """False where every rule allows, so that none comes before another."""
    placed_by: Item | None = None
    """The setting that places a resource's own rules among the others in the list."""

    def own(self, direction: Direction) -> list[Filter]:
        return [each for each in self.filters if each.direction is direction]

    def all(self, direction: Direction) -> list[Filter]:
        return [each for each in self.filters + self.defaults if each.direction is direction]

    def near(self, direction: Direction, matches: Sequence[Match]) -> "RuleList":
        """Without the rules of that direction that plainly match none of those packets."""
        if len(matches) > FEW_MATCHES:
            return self
        kept = (
            each
            for each in self.filters
            if each.direction is not direction or any(map(each.match.may_overlap, matches))
        )
        return replace(self, filters=tuple(kept))


def in_doubt(item: Item) -> tuple[Match, dict[str, str]]:
    """What a rule matches that can't be interpreted: some unknown packets. And their label."""
    return Match(only=((End.SOURCE, (item.fingerprint,)),)), {
        item.fingerprint: f"what {item.name} means"
    }


def unknown_field(key: str) -> str:
    return f"the field {quoted(key)} is not one that Rulekeeper can interpret"


def in_order(filters: Sequence[Filter]) -> tuple[Filter, ...]:
    """Where a cloud lets two rules share a priority, the Deny wins."""
    return tuple(sorted(filters, key=lambda each: (each.priority, each.action is not Action.DENY)))


def without(spans: Spans, holes: Spans) -> Spans:
    left: list[Span] = []
    for low, high in spans:
        place = bisect_left(holes, low, key=itemgetter(1))
        for start, end in map(holes.__getitem__, range(place, len(holes))):
            if start > high:
                break
            left += [(low, start - 1)] * (start > low)
            low = end + 1
        left += [(low, high)] * (low <= high)
    return tuple(left)


def union(*several: Spans) -> Spans:
    return merged(span for spans in several for span in spans).spans


def size(spans: Spans) -> int:
    return sum(high - low + 1 for low, high in spans)


def _meet(ours: Spans, theirs: Spans) -> bool:
    i = j = 0
    while i < len(ours) and j < len(theirs):
        if ours[i][1] < theirs[j][0]:
            i += 1
        elif theirs[j][1] < ours[i][0]:
            j += 1
        else:
            return True
    return False
