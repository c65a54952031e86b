"""Sets of packets, as binary decision diagrams.

A named set's content is unknown, so "this end is in that set" is one more variable. What holds for
every value of those variables holds whatever the sets contain.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import reduce
from operator import and_, or_

from remediation.kinds.extent import ALL_IPV4, Extent
from remediation.traffic.axis import Axis, Packets
from remediation.traffic.named_sets import cut_width, variable_order
from remediation.traffic.rules import (
    ALL_PROTOCOLS,
    ANY_PORT,
    ANYWHERE,
    NOTHING,
    Action,
    Direction,
    End,
    Filter,
    Match,
    RuleList,
    Service,
    Spans,
)

# The work limit. It counts work and not time, so that the same rules always get the same answer.
MAX_NODES = 3_000_000  # made in all; a change to 2,000 realistic rules takes up to 2 million
MAX_SPANS = 100_000
MAX_NAMES = 2_000
MAX_CUT_WIDTH = 14
_INSPECTION = "what a security profile lets through"

# oxidd's idle worker would otherwise reserve 1 GB, which a cap on memory refuses with a panic.
os.environ.setdefault("OXIDD_STACK_SIZE", str(8 * 2**20))


class TooHardError(Exception):
    def __str__(self) -> str:
        return "the rules are past the work limit"


class Field(Enum):
    """In the order of their variables: first what most rules name, and last what few do."""

    PROTOCOL = auto()
    PORT = auto()
    DESTINATION = auto()
    SOURCE = auto()
    SOURCE_PORT = auto()


ADDRESS = {End.SOURCE: Field.SOURCE, End.DESTINATION: Field.DESTINATION}


@contextmanager
def space_for(
    matches: Iterable[Match], contents: Mapping[str, Spans] | None = None
) -> Iterator[Space]:
    """A space that can tell these matches apart. `contents` are the named sets that are known.

    Any work in it may raise `TooHardError`.
    """
    try:
        yield Space(list(dict.fromkeys(matches)), {**(contents or {}), NOTHING: ()})
    except MemoryError:
        raise TooHardError from None


class Space:
    def __init__(self, matches: Sequence[Match], contents: Mapping[str, Spans]) -> None:
        import oxidd  # here, so that a worker which only takes in events never loads it

        services = {service for match in matches for service in match.services}
        known = [span for spans in contents.values() for span in spans]
        fields = {
            Field.PROTOCOL: ((ALL_PROTOCOLS,), [each.protocols for each in services]),
            Field.PORT: (ANY_PORT, [span for each in services for span in each.ports]),
            Field.SOURCE_PORT: (ANY_PORT, [s for each in services for s in each.source_ports]),
            **{
                field: (ANYWHERE.spans, known + [s for m in matches for s in m.end(end).spans])
                for end, field in ADDRESS.items()
            },
        }
        names = variable_order(matches)
        size = sum(len(spans) for _, spans in fields.values())
        if size > MAX_SPANS or len(names) > MAX_NAMES or cut_width(matches, names) > MAX_CUT_WIDTH:
            raise TooHardError

        # One operation can't be interrupted, and takes exponential time if its diagrams outgrow the
        # cache. A cache takes time to set up, so few rules get a small one, and a limit to match.
        self._limit = min(MAX_NODES, 100_000 + 2_000 * len(matches) + 200 * size)
        # The room above the limit keeps the collector, and with it chance, out of the count.
        self._manager = oxidd.bcdd.BCDDManager(self._limit * 5 // 4, self._limit // 3, 1)
        self._and = oxidd.util.BooleanOperator.AND
        self.nothing, self._true = self._manager.false(), self._manager.true()
        self._axes = {field: Axis(self._manager, *fields[field]) for field in Field}
        self._contents = contents
        self._members = {
            pair: self._manager.var(self._manager.add_vars(1)[0])
            for pair in (*names, (End.SOURCE, _INSPECTION))
            if pair[1] not in contents
        }
        self._memberships = reduce(and_, reversed(self._members.values()))
        self._matching: dict[Match, Packets] = {}
        self.ipv4 = self.among(Field.SOURCE, (ALL_IPV4,))
        self.everything = self.ipv4.equiv(self.among(Field.DESTINATION, (ALL_IPV4,)))

    @property
    def work(self) -> int:
        return self._manager.approx_num_inner_nodes()

    # From rules to packets

    def among(self, field: Field, spans: Spans) -> Packets:
        return self._axes[field].among(spans)

    def member(self, end: End, name: str) -> Packets:
        if name in self._contents:
            return self.among(ADDRESS[end], self._contents[name])
        return self._members.get((end, name), self.nothing)

    def at(self, end: End, extent: Extent) -> Packets:
        members = (self.member(end, name) for name in extent.names)
        return reduce(or_, members, self.among(ADDRESS[end], extent.spans))

    def matching(self, match: Match) -> Packets:
        """It may hold packets from IPv4 to IPv6, which `everything` does not."""
        if (packets := self._matching.get(match)) is None:
            packets = self.at(End.DESTINATION, match.destination) & self.at(
                End.SOURCE, match.source
            )
            for end, names in match.only:
                packets &= self.at(end, Extent((), names))
            packets &= self.union([self._serving(service) for service in match.services])
            self._matching[match] = self.checked(packets)
        return packets

    def union(self, sets: Sequence[Packets]) -> Packets:
        """By halves, as below: one by one, each would copy much of what came before it."""
        if len(sets) <= 1:
            return sets[0] if sets else self.nothing
        half = len(sets) // 2
        return self.checked(self.union(sets[:half]) | self.union(sets[half:]))

    def first_match(self, cases: Sequence[tuple[Match, Packets]], within: Packets) -> Packets:
        """The packets that are in the set of the first case that they match."""
        cut = ((self.checked(self.matching(match) & within), then) for match, then in cases)
        return self._first_of([case for case in cut if case[0].satisfiable()])

    def passing(self, rules: RuleList, direction: Direction, within: Packets) -> Packets:
        """The packets among those that the rules let through."""
        then = {
            Action.ALLOW: self._true,
            Action.DENY: self.nothing,
            Action.INSPECT: self.member(End.SOURCE, _INSPECTION),
        }
        defaults = [(f.match, then[f.action]) for f in rules.defaults if f.direction is direction]
        then[Action.DEFAULTS] = self.first_match(defaults, within)
        own = [(each.match, then[each.action]) for each in rules.own(direction)]
        return self.first_match(own + defaults, within) & self.everything

    def deciding(self, rules: RuleList, direction: Direction, packet: Packets) -> list[Filter]:
        """The rule that decides one packet, after any that sent it on."""
        matched = [
            f for f in rules.all(direction) if (self.matching(f.match) & packet).satisfiable()
        ]
        if matched[0].action is not Action.DEFAULTS:
            return matched[:1]
        return [matched[0], next(f for f in matched if any(f is d for d in rules.defaults))]

    def meet(self, large: Packets, other: Packets) -> bool:
        """Whether they share a packet. Any one part of the first often shows that at once."""
        parts = (large.pick_cube_dd(), large)
        return any(self.checked(part & other).satisfiable() for part in parts)

    def checked(self, packets: Packets) -> Packets:
        if self.work > self._limit:
            raise TooHardError
        return packets

    # From packets to values

    def values(self, field: Field, packets: Packets) -> Spans:
        others = (axis.variables for each, axis in self._axes.items() if each is not field)
        alone = packets.exists(reduce(and_, others, self._memberships))
        return self._axes[field].spans(self.checked(alone))

    def from_and_to_anywhere(self, packets: Packets) -> Packets:
        source, destination = (self._axes[field].variables for field in ADDRESS.values())
        return self.checked(packets.exists(source & destination))

    def possibly(self, packets: Packets, also: Packets | None = None) -> Packets:
        """Those that are in the set, and in the other, for some content of the named sets."""
        other = self._true if also is None else also
        return self.checked(packets.apply_exists(self._and, other, self._memberships))

    def surely(self, packets: Packets, unknown: Iterable[End] = ()) -> Packets:
        """Those that are in it whatever the named sets hold and those ends' addresses are."""
        addresses = (self._axes[ADDRESS[end]].variables for end in unknown)
        return self.checked(packets.forall(reduce(and_, addresses, self._memberships)))

    def depends_on(self, packets: Packets, given: Packets) -> Iterator[str]:
        """The named sets on which it can depend whether a packet of `given` is in the set."""
        inside, outside = packets & given, ~packets & given
        for name in dict.fromkeys(name for _, name in self._members):
            either = (self._members.get((end, name), self._true) for end in End)
            if self.checked(inside.exists(reduce(and_, either)) & outside).satisfiable():
                yield name

    def depends_on_where(self, ends: Iterable[End], packets: Packets, given: Packets) -> bool:
        """The same for the addresses of these ends."""
        addresses = reduce(and_, (self._axes[ADDRESS[end]].variables for end in ends), self._true)
        return self.checked((packets & given).exists(addresses) & given & ~packets).satisfiable()

    def in_fewest_sets(self, packets: Packets) -> Packets:
        """With each end left out of every named set that it need not be in."""
        for member in self._members.values():
            packets = outside if (outside := packets & ~member).satisfiable() else packets
        return packets

    def _serving(self, service: Service) -> Packets:
        ports = self.among(Field.PORT, service.ports)
        ports &= self.among(Field.SOURCE_PORT, service.source_ports)
        return self.among(Field.PROTOCOL, (service.protocols,)) & ports

    def _first_of(self, cases: Sequence[tuple[Packets, Packets]]) -> Packets:
        if len(cases) <= 1:
            return cases[0][0] & cases[0][1] if cases else self.nothing
        half = len(cases) // 2
        early, first = self._fold(cases[:half])
        return self.checked(early.ite(first, self._first_of(cases[half:])))

    def _fold(self, cases: Sequence[tuple[Packets, Packets]]) -> tuple[Packets, Packets]:
        """What any of the cases matches, and what they make of it."""
        if len(cases) == 1:
            return cases[0][0], cases[0][0] & cases[0][1]
        half = len(cases) // 2
        (early, first), (late, second) = self._fold(cases[:half]), self._fold(cases[half:])
        return early | late, self.checked(early.ite(first, second))
