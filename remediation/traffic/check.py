"""Intents against the groups that they name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from remediation.errors import BadInputError, TooLargeError
from remediation.kinds.extent import Extent
from remediation.traffic.flows import judge, narrowed
from remediation.traffic.intents import Finding, Flow, Group, Intents
from remediation.traffic.rules import Direction, End, Match
from remediation.traffic.stateless import ways_back
from remediation.words import quoted, some

THIS = "this"
"""In place of a group's name: the only one, or the one that the intents are stored with."""
MAX_LOAD = 150_000  # of one run: about half a minute. Each flow has the work limit besides
_KEYS = {Direction.OUTBOUND: "leaves", Direction.INBOUND: "enters"}


def check(intents: Intents, groups: Sequence[Group], this: Group | None = None) -> list[Finding]:
    """Raises `BadInputError` for a group that is not there, or whose rules can't be interpreted."""
    this = this or (groups[0] if len(groups) == 1 else None)
    met = [
        {direction: _group(flow, direction, groups, this) for direction in flow.groups}
        for flow in intents.flows
    ]
    for group in (group for each in met for group in each.values()):
        if group.rules.faults:
            raise BadInputError(f"{group.name}: {'; '.join(group.rules.faults[:10])}")
    intents = _in_full(intents, _full_names(groups))
    checks, load = [], 0
    for number, (flow, its) in enumerate(zip(intents.flows, met, strict=True), start=1):
        match, its = narrowed(flow, intents, its)
        checks.append((flow, its))
        if (load := load + _load(match, intents, its)) > MAX_LOAD:
            raise TooLargeError(
                f"the rules that bear on each flow pass the limit of {MAX_LOAD:,} in all at flow "
                f"{number:,}; check fewer flows at a time, or give them addresses and ports"
            )
    return [judge(flow, intents, its) for flow, its in checks]


def unused_names(intents: Intents, groups: Sequence[Group]) -> list[str]:
    """The named sets in the intents that no rule names, which may be misspelt."""
    known = {name for group in groups for name in (*group.rules.labels, group.members)}
    known |= _full_names(groups).keys()
    used = {name for flow in intents.flows for _, name in flow.match.names()}
    return sorted(intents.labels[name] for name in (used ^ intents.contents.keys()) - known)


def _load(match: Match, intents: Intents, groups: Mapping[Direction, Group]) -> int:
    """The rules that a flow is judged by. Ten ranges take about as long as one more."""
    rules = [each.match for way, group in groups.items() for each in group.rules.own(way)]
    rules += (each for way, group in groups.items() for each in ways_back(group.rules, way))
    ranges = sum(map(len, intents.contents.values())) + sum(
        sum(len(each.end(end).spans) for end in End) + sum(len(it.ports) for it in each.services)
        for each in (match, *rules)
    )
    return len(rules) + ranges // 10


def _group(flow: Flow, direction: Direction, groups: Sequence[Group], this: Group | None) -> Group:
    name = flow.groups[direction]
    found = [g for g in groups if name.lower() in (g.name.lower(), (g.id or "").lower())]
    if not found and this and name.lower() == THIS:
        return this
    if len(found) == 1:
        return found[0]
    place = f"flow {quoted(flow.name)}: {_KEYS[direction]}"
    if found:
        raise BadInputError(f"{place}: several groups are named {quoted(name)}; give its id")
    names = some([group.name for group in groups], 10)
    if name.lower() == THIS:
        raise BadInputError(f"{place}: there is more than one group, so name one of {names}")
    raise BadInputError(f"{place}: no group is named {quoted(name)}; the sources hold {names}")


def _full_names(groups: Sequence[Group]) -> dict[str, str]:
    """An id may be given by its short name, where no other set has that."""
    meant: dict[str, set[str]] = {}
    for group in groups:
        for name, label in group.rules.labels.items():
            meant.setdefault(label.lower(), set()).add(name)
        if group.members:
            meant.setdefault(group.name.lower(), set()).add(group.members)
    return {short: names.pop() for short, names in meant.items() if len(names) == 1}


def _in_full(intents: Intents, full: Mapping[str, str]) -> Intents:
    def spelt_out(flow: Flow) -> Flow:
        match = flow.match
        for end in End:
            names = tuple(full.get(name, name) for name in match.end(end).names)
            match = match.having(end, Extent(match.end(end).spans, names))
        return replace(
            flow, match=match, apart=tuple(dict.fromkeys(full.get(n, n) for n in flow.apart))
        )

    return replace(
        intents,
        flows=tuple(map(spelt_out, intents.flows)),
        contents={full.get(name, name): spans for name, spans in intents.contents.items()},
        apart=tuple(dict.fromkeys(full.get(name, name) for name in intents.apart)),
    )
