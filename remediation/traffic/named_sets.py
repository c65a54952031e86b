"""The order of the named sets' variables, on which the size of a diagram depends."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from remediation.traffic.rules import End, Match

Membership = tuple[End, str]


def variable_order(matches: Sequence[Match]) -> list[Membership]:
    """The named sets, with those that share a rule next to each other.

    Each pair that lies apart, with another pair's set between them, can double a diagram.
    """
    sharing: dict[Membership, list[Membership]] = {}
    for match in matches:
        names = match.names()
        for name in names:
            sharing.setdefault(name, []).append(names[-1])
            sharing.setdefault(names[-1], []).append(name)
    order: dict[Membership, None] = {}
    stack = sorted(sharing, key=lambda name: len(sharing[name]))
    while stack:
        if (name := stack.pop()) not in order:
            order[name] = None
            stack += sorted(sharing[name], key=lambda other: -len(sharing[other]))
    return list(order)


def cut_width(matches: Sequence[Match], order: Sequence[Membership]) -> int:
    """The most sets that a diagram must remember at once. The work can double with each.

    Rules for different ports never meet in one, so each port counts by itself.
    """
    places = {name: place for place, name in enumerate(order)}
    ties = []
    for match in matches:
        conditions = bool(match.source.names) + bool(match.destination.names) + len(match.only)
        if conditions > 1 and match.services:
            ports = [port for each in match.services for span in each.ports for port in span]
            ties.append((min(ports), max(ports), [places[name] for name in match.names()]))
    return max(
        (
            _most_open([its for low, high, its in ties if low <= port <= high])
            for port in {low for low, _, _ in ties}
        ),
        default=0,
    )


def _most_open(ties: list[list[int]]) -> int:
    """A rule is open from the first of its sets to the last. Those with one first count once."""
    ends: dict[int, int] = {}
    for places in ties:
        ends[min(places)] = max(ends.get(min(places), 0), *places)
    steps = Counter(ends.keys())
    steps.subtract(ends.values())
    return max(accumulate(steps[place] for place in sorted(steps)))
