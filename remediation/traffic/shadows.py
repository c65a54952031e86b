"""Rules that can never match, whatever the named sets hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from remediation.traffic.axis import Packets
from remediation.traffic.rules import Direction, End, Filter, RuleList
from remediation.traffic.space import Space, space_for
from remediation.words import some

_MAX_EXPLAINED = 50  # to name what hides a rule takes a pass over all that come before it


@dataclass(frozen=True)
class Shadowed:
    rule: str
    reason: str


def shadowed(rules: RuleList) -> list[Shadowed]:
    """May raise `TooHardError`."""
    found: list[Shadowed] = []
    for direction in Direction:
        own = rules.own(direction)
        with space_for(each.match for each in own) as space:
            sets = [space.matching(each.match) & space.everything for each in own]
            found += (
                Shadowed(each.name, "one end is IPv4 and the other IPv6")
                for each, packets in zip(own, sets, strict=True)
                if not packets.satisfiable()
            )
            for place in _hidden(space, own, sets) if rules.ordered else ():
                is_explained = len(found) < _MAX_EXPLAINED
                by = (
                    some(_covering_rules(space, own, sets, place))
                    if is_explained
                    else "other rules"
                )
                reason = f"all that it matches is decided first, by {by}"
                found.append(Shadowed(own[place].name, reason))
    return found


def _hidden(space: Space, own: Sequence[Filter], sets: Sequence[Packets]) -> Iterator[int]:
    """The places of the rules that those before them cover.

    A named set covers least when it is empty, so only those that the rule itself names can help.
    """
    # What came before is kept in blocks of 1, 2, 4 and so on. One union would be copied each time.
    blocks: list[tuple[int, Packets]] = []
    naming: dict[tuple[End, str], list[int]] = {}
    for place, (each, packets) in enumerate(zip(own, sets, strict=True)):
        left = packets
        for _, block in blocks:
            left = space.checked(left & ~block)
        for earlier in {n for name in each.match.names() for n in naming.get(name, ())}:
            if own[earlier].match.may_overlap(each.match):
                left = space.checked(left & ~sets[earlier])
        if packets.satisfiable() and not left.satisfiable():
            yield place
        for name in each.match.names():
            naming.setdefault(name, []).append(place)
        length, plain = 1, space.surely(packets)
        while blocks and blocks[-1][0] == length:
            length, plain = 2 * length, space.checked(blocks.pop()[1] | plain)
        blocks.append((length, plain))


def _covering_rules(
    space: Space, own: Sequence[Filter], sets: Sequence[Packets], place: int
) -> list[str]:
    left, covering, mine = sets[place], [], set(own[place].match.names())
    for earlier, packets in zip(own[:place], sets, strict=False):
        if not earlier.match.may_overlap(own[place].match):
            continue
        packets = space.surely(packets) if mine.isdisjoint(earlier.match.names()) else packets
        if space.checked(left & packets).satisfiable():
            covering.append(earlier.name)
            if not (left := left & ~packets).satisfiable():
                break
    return covering
