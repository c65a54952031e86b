"""Where a stateless rule matches, the connection is not tracked, so its answers need a rule too."""

from remediation.traffic.axis import Packets
from remediation.traffic.rules import ANY_PORT, ECHOES, Direction, Match, RuleList, Service, without
from remediation.traffic.space import Space, space_for
from remediation.traffic.streams import Describer, Shift, joined

# Of ICMP, only a ping waits for an answer.
_NEEDS_NO_ANSWER = Match(
    services=tuple(
        Service((protocol, protocol), without(ANY_PORT, ((ping, ping),)))
        for protocol, (ping, _) in ECHOES.items()
    )
)


def ways_back(rules: RuleList, direction: Direction) -> list[Match]:
    if not any(each.stateless for each in rules.own(direction)):
        return []
    return [_NEEDS_NO_ANSWER, *(each.match.answered() for each in rules.own(direction.opposite))]


def unanswered(space: Space, rules: RuleList, direction: Direction) -> Packets:
    """Whatever else matches them. The space must tell the `ways_back` apart."""
    stateless = [space.matching(each.match) for each in rules.own(direction) if each.stateless]
    back = [space.matching(match) for match in ways_back(rules, direction)]
    return space.union(stateless) & ~space.union(back)


def answers_lost(before: RuleList, after: RuleList) -> Shift:
    """What passes both, and is answered only by the first. May raise `TooHardError`."""
    shifts, labels = [], {**before.labels, **after.labels}
    for direction in Direction:
        if not (stateless := [each for each in after.own(direction) if each.stateless]):
            continue
        needed = [each.match for rules in (before, after) for each in rules.all(direction)]
        needed += ways_back(before, direction) + ways_back(after, direction)
        with space_for(needed) as space:
            now = unanswered(space, after, direction) & space.everything
            lost = space.passing(before, direction, now) & ~unanswered(space, before, direction)
            defaults = [each for each in after.defaults if each.direction is direction]
            shifts.append(
                Describer(space, labels, lost, now, stateless + defaults, defaults).describe()
            )
    return joined(shifts)
