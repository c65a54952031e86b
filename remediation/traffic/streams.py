"""A set of packets as a few streams that a reader can take in, widest first.

The set is cut along the rules that decide it, since those are the shapes that a reader knows. Each
cut is then drawn in to the packets that it holds, and says so if it takes in others too.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import chain, count
from operator import and_

from remediation.kinds.extent import ALL_IPV4, ALL_IPV6, Extent
from remediation.traffic import wording
from remediation.traffic.axis import Packets
from remediation.traffic.packet import example
from remediation.traffic.rules import (
    ANY_PORT,
    ANYWHERE,
    EVERY_PACKET,
    ICMP,
    ICMPV6,
    TCP,
    UDP,
    Action,
    Direction,
    End,
    Filter,
    Match,
    Service,
    size,
    without,
)
from remediation.traffic.shapes import own_and_shared, width
from remediation.traffic.space import ADDRESS, Field, Space

MAX_STREAMS = 3
ALL_STREAMS = 100
"""For whoever asks to see the rest."""
_MAX_MEASURED = 100  # cuts that are narrowed before the widest so far are taken
_MAX_SPLIT = 10  # and those of them that may be split by the other list's rules
_WHOLE_FAMILIES = (ANYWHERE.spans, (ALL_IPV4,), (ALL_IPV6,))


@dataclass(frozen=True)
class Stream:
    direction: Direction
    flow: str
    width: float
    outline: Match
    """The least that holds the stream's packets, and what the words say."""
    depends_on: str = ""
    """The named sets whose contents could change it."""

    @property
    def words(self) -> str:
        return self.flow + (self.depends_on and f" (depends on {self.depends_on})")

    @property
    def service(self) -> str:
        return wording.services(self.outline.services)


@dataclass(frozen=True)
class Shift:
    widest: tuple[Stream, ...]
    has_more: bool


NO_SHIFT = Shift((), has_more=False)


def joined(shifts: list[Shift], most: int = MAX_STREAMS) -> Shift:
    streams = sorted((each for shift in shifts for each in shift.widest), key=lambda s: -s.width)
    has_more = len(streams) > most or any(shift.has_more for shift in shifts)
    return Shift(tuple(streams[:most]), has_more)


@dataclass(frozen=True)
class _Cut:
    """The changed packets that one rule lets through, that one stops, or both."""

    allow: Match | None = None
    deny: Match | None = None
    packets: Packets | None = None
    outline: Match | None = None

    @property
    def shapes(self) -> list[Match]:
        return [shape for shape in (self.allow, self.deny) if shape]


@dataclass(frozen=True)
class Describer:
    """`changed` passes one list and not the other. `now` is all that now ends as it does."""

    space: Space
    labels: Mapping[str, str]
    changed: Packets
    now: Packets
    allowing: Sequence[Filter]
    denying: Sequence[Filter]

    def describe(self, most: int = MAX_STREAMS, beside: Shift = NO_SHIFT) -> Shift:
        """Joined with the other direction's. Only a stream that is shown is put into words."""
        if not self.changed.satisfiable():
            return beside
        cuts = self._widest_cuts(most)
        widths = {outline: width([outline], self.direction) for outline in cuts}
        least = min(
            heapq.nlargest(most, [*widths.values(), *(s.width for s in beside.widest)]), default=0
        )
        streams = tuple(self._stream(cuts[each], each) for each in cuts if widths[each] >= least)
        has_more = len(streams) < len(cuts) or self._beyond(
            self.changed, [*map(self._inside, cuts)]
        )
        return joined([Shift(streams, has_more), beside], most)

    def _widest_cuts(self, most: int) -> dict[Match, _Cut]:
        """By outline. A cut waits with the width of its rules, which narrowing can only lessen."""
        queue, turn = list[tuple[float, int, _Cut]](), count()

        def add(cuts: Iterable[_Cut]) -> None:
            for cut in cuts:
                shapes = [cut.outline] if cut.outline else cut.shapes
                heapq.heappush(queue, (-width(shapes, self.direction), next(turn), cut))

        # Of the two rules that decide a changed packet, at least one is not in the other list.
        add(_Cut(allow=allow) for allow in self._allows[0])
        add(_Cut(deny=deny) for deny in self._denies[0])
        found, told, named, measured = dict[Match, _Cut](), list[Packets](), {None, EVERY_PACKET}, 0
        while queue and len(found) < most:
            cut = heapq.heappop(queue)[2]
            if not cut.outline and measured == _MAX_MEASURED:
                continue
            packets = self._packets(cut) if cut.packets is None else cut.packets
            # A Deny that someone wrote gets a line of its own, even inside a wider one.
            if not self._beyond(packets, told if cut.deny in named else []):
                continue
            if cut.outline:
                if cut.outline not in found:
                    found[cut.outline] = cut
                    told.append(self._inside(cut.outline))
                named.add(cut.deny)
            else:
                measured += 1
                add(self._narrowed(cut, packets, may_split=measured <= _MAX_SPLIT))
        return found

    @property
    def direction(self) -> Direction:
        return self.allowing[0].direction

    @cached_property
    def _allows(self) -> tuple[list[Match], list[Match]]:
        return own_and_shared(self.allowing, Action.ALLOW, self.denying)

    @cached_property
    def _denies(self) -> tuple[list[Match], list[Match]]:
        return own_and_shared(self.denying, Action.DENY, self.allowing)

    @cached_property
    def _left_to_the_last(self) -> Packets:
        """The Deny that matches everything answers only for the changes that the others leave."""
        others = [
            self.space.matching(deny) for deny in chain(*self._denies) if deny != EVERY_PACKET
        ]
        return self.space.checked(self.changed & ~self.space.union(others))

    def _packets(self, cut: _Cut) -> Packets:
        shape = reduce(and_, map(self.space.matching, cut.shapes))
        changed = self._left_to_the_last if cut.deny == EVERY_PACKET else self.changed
        return self.space.checked(shape & changed)

    def _narrowed(self, cut: _Cut, packets: Packets, *, may_split: bool) -> list[_Cut]:
        """The cut with its outline or, if that takes in much else, its parts."""
        plain = self.space.possibly(packets)
        outline = self._outline(cut, packets, plain)
        if may_split and not cut.deny and self._beyond(self._inside(outline), [plain]):
            return [_Cut(cut.allow, d) for d in chain(*self._denies) if d.may_overlap(outline)]
        # What a Deny no longer stops is best told by the Allows that it now meets.
        if may_split and not cut.allow and self._beyond(self._inside(outline), [packets]):
            return [_Cut(a, cut.deny) for a in chain(*self._allows) if a.may_overlap(outline)]
        return [replace(cut, packets=packets, outline=outline)]

    def _beyond(self, packets: Packets, others: Sequence[Packets]) -> bool:
        return self.space.meet(packets, ~self.space.union(others))

    def _outline(self, cut: _Cut, packets: Packets, plain: Packets) -> Match:
        def extent(end: End) -> Extent:
            spans = self.space.values(ADDRESS[end], plain)
            listed = next((s.end(end).names for s in cut.shapes if s.end(end).names), ())
            if not listed or spans not in _WHOLE_FAMILIES:
                return Extent(spans)
            members = ((name, self.space.member(end, name)) for name in listed)
            return Extent((), tuple(n for n, its in members if self._beyond(packets, [~its])))

        source, destination = map(extent, End)
        return Match(source, destination, tuple(sorted(self._services(plain))))

    def _services(self, packets: Packets) -> Iterator[Service]:
        space = self.space
        packets = space.from_and_to_anywhere(packets)
        plain = space.values(Field.PROTOCOL, packets)
        for number in (TCP, UDP, ICMP, ICMPV6):
            span = (number, number)
            if Extent(plain).has(span):
                its = packets & space.among(Field.PROTOCOL, (span,))
                ports = space.values(Field.PORT, its), space.values(Field.SOURCE_PORT, its)
                if ports != (ANY_PORT, ANY_PORT) or number in (TCP, UDP):
                    yield Service(span, *ports)
                    plain = without(plain, (span,))
        yield from map(Service, plain)

    def _stream(self, cut: _Cut, outline: Match) -> Stream:
        space, inside = self.space, self._inside(outline)
        words = (
            f"{self._end(End.SOURCE, cut, outline)} to {self._end(End.DESTINATION, cut, outline)} "
            f"on {wording.services(outline.services)}"
        )
        possibly, plain = space.possibly(inside, self.changed), space.possibly(inside)
        doubtful = possibly & space.possibly(inside, ~self.changed)
        if not space.meet(inside, ~self.now):
            doubtful = space.nothing if self._beyond(possibly, [doubtful]) else doubtful
        elif self._beyond(plain, [space.possibly(inside, self.now)]):
            words += ", in part"
        depends_on = ""
        if doubtful.satisfiable():
            packet = space.possibly(example(space, doubtful)[1])
            names = space.depends_on(self.changed, packet & inside)
            depends_on = wording.names(names, self.labels)
        return Stream(self.direction, words, width([outline], self.direction), outline, depends_on)

    def _end(self, end: End, cut: _Cut, outline: Match) -> str:
        if names := outline.end(end).names:
            return wording.names(names, self.labels)
        everything = "the world" if end is self.direction.far_end else "any address"
        covers = (shape.end(end).spans for shape in cut.shapes)
        cover = min((spans or ANYWHERE.spans for spans in covers), key=size)
        return wording.addresses(outline.end(end).spans, everything, cover)

    def _inside(self, outline: Match) -> Packets:
        return self.space.matching(outline) & self.space.everything
