"""Judging one flow.

It holds if no packet goes against it, whatever the named sets hold. It is violated if one packet
does, whatever they hold. Anything else is unknown.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import chain, combinations, product
from operator import and_

from remediation.errors import BadInputError
from remediation.kinds.extent import Extent
from remediation.traffic import wording
from remediation.traffic.axis import Packets
from remediation.traffic.intents import Decider, Finding, Flow, Group, Intents, Verdict
from remediation.traffic.packet import example
from remediation.traffic.rules import ANYWHERE, Direction, End, Match, union
from remediation.traffic.space import Space, TooHardError, space_for
from remediation.traffic.stateless import unanswered, ways_back
from remediation.words import quoted


def narrowed(
    flow: Flow, intents: Intents, groups: Mapping[Direction, Group]
) -> tuple[Match, dict[Direction, Group]]:
    """Its packets, as far as they are known, and the groups cut to the rules that bear on them."""
    match = flow.match
    for direction, group in groups.items():
        if group.members and match.end(direction.near_end) == ANYWHERE:
            match = match.having(direction.near_end, Extent((), (group.members,)))
    for end in End:
        known = [intents.contents[n] for n in match.end(end).names if n in intents.contents]
        names = tuple(name for name in match.end(end).names if name not in intents.contents)
        match = match.having(end, Extent(union(match.end(end).spans, *known), names))
    return match, {way: replace(g, rules=g.rules.near(way, [match])) for way, g in groups.items()}


def judge(flow: Flow, intents: Intents, groups: Mapping[Direction, Group]) -> Finding:
    """`groups` are those that it meets, in that order."""
    match, groups = narrowed(flow, intents, groups)
    needed = [match]
    for direction, group in groups.items():
        needed += (each.match for each in group.rules.all(direction))
        needed += ways_back(group.rules, direction)
        needed += [Match(only=((direction.near_end, (group.members,)),))] if group.members else []
    try:
        with space_for(needed, intents.contents) as space:
            return _FlowCheck(space, replace(flow, match=match), intents, groups).finding(flow)
    except TooHardError as error:
        return Finding(flow, Verdict.UNKNOWN, str(error))


@dataclass(frozen=True)
class _FlowCheck:
    space: Space
    flow: Flow
    intents: Intents
    groups: Mapping[Direction, Group]

    def finding(self, as_given: Flow) -> Finding:
        space, flow = self.space, self.flow
        if not (packets := self._packets_of(flow.match)).satisfiable():
            raise BadInputError(
                f"flow {quoted(flow.name)}: it has no packets, since its ends and its IP version "
                "rule each other out"
            )
        passing = reduce(and_, (self._passing(direction, packets) for direction in self.groups))
        against = packets & ~passing if flow.must_pass else passing
        if not against.satisfiable():
            return Finding(as_given, Verdict.HOLDS)

        for part in self._parts():
            named = {end: self._label(part.end(end).names) for end in End if part.end(end).names}
            given = self._packets_of(part)
            # A named set is sure to hold some IPv4 address, but not which.
            given = ipv4 if named and (ipv4 := given & space.ipv4).satisfiable() else given
            if (sure := space.surely(against | ~given, named) & given).satisfiable():
                return self._shown(as_given, Verdict.VIOLATED, sure, named)

        named_ends = [end for end in End if flow.match.end(end).names]
        own = (name for end in named_ends for name in flow.match.end(end).names)
        names = chain(
            dict.fromkeys(own) if space.depends_on_where(named_ends, against, packets) else (),
            space.depends_on(against, packets),
        )
        found = self._shown(as_given, Verdict.UNKNOWN, against, {})
        return replace(found, reason=f"it depends on {self._label(names)}: {found.reason}")

    def _packets_of(self, match: Match) -> Packets:
        return self.space.matching(match) & self._possible

    @cached_property
    def _possible(self) -> Packets:
        space = self.space
        packets = space.everything
        if self.flow.ip_version:
            packets &= space.ipv4 if self.flow.ip_version == 4 else ~space.ipv4
        for direction, group in self.groups.items():
            if group.members:
                packets &= space.member(direction.near_end, group.members)
        pairs = chain(*(combinations(each, 2) for each in (self.intents.apart, self.flow.apart)))
        for end, (one, other) in product(End, pairs):
            packets &= ~(space.member(end, one) & space.member(end, other))
        return packets

    def _passing(self, direction: Direction, packets: Packets) -> Packets:
        """To be let in is enough to violate a deny. An allow needs the answer to get out too."""
        space, rules = self.space, self.groups[direction].rules
        passing = space.passing(rules, direction, packets)
        return passing & ~unanswered(space, rules, direction) if self.flow.must_pass else passing

    def _parts(self) -> Iterator[Match]:
        """The flow, with each end its addresses or one of its named sets."""

        def pieces(extent: Extent) -> list[Extent]:
            named = [Extent((), (name,)) for name in extent.names]
            return [Extent(extent.spans)] * bool(extent.spans) + named

        match = self.flow.match
        for source, destination in product(pieces(match.source), pieces(match.destination)):
            yield match._replace(source=source, destination=destination)

    def _shown(
        self, flow: Flow, verdict: Verdict, against: Packets, named: Mapping[End, str]
    ) -> Finding:
        packet, point = example(self.space, against, named)
        explanations = [self._explain(direction, point) for direction in self.groups]
        told = [(words, who) for passes, words, who in explanations if passes != flow.must_pass]
        verb = "is" if verdict is Verdict.VIOLATED else "may be"
        reason = f"{packet} {verb} {', and '.join(words for words, _ in told)}"
        return Finding(flow, verdict, reason, packet, tuple(who for _, who in told))

    def _explain(self, direction: Direction, point: Packets) -> tuple[bool, str, Decider]:
        space, group = self.space, self.groups[direction]
        *before, rule = space.deciding(group.rules, direction, point)
        passes = space.passing(group.rules, direction, point).satisfiable()
        is_default = any(rule is each for each in group.rules.defaults)
        way = "out of" if direction is Direction.OUTBOUND else "into"
        lacks_a_way_back = (unanswered(space, group.rules, direction) & point).satisfiable()
        if passes and self.flow.must_pass and lacks_a_way_back:
            own = (each for each in group.rules.own(direction) if each.stateless)
            rule = next(each for each in own if (space.matching(each.match) & point).satisfiable())
            passes, words = False, f"let {way} {group.name} by the rule {rule.name}"
            words += ", which is stateless, and no rule lets the answer back"
        else:
            words = f"{'let' if passes else 'stopped on its way'} {way} {group.name} by "
            words += f"the {'default' if is_default else 'rule'} {rule.name}"
            words += "".join(f", to which the rule {each.name} sent it on" for each in before)
        return passes, words, Decider(group.name, direction, rule.name, is_default)

    def _label(self, names: Iterable[str]) -> str:
        labels = dict(self.intents.labels)
        for group in self.groups.values():
            labels |= group.rules.labels
        labels |= {group.members: group.name for group in self.groups.values() if group.members}
        return wording.names(names, labels)
