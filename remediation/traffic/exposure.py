"""Whether a change lets the world in."""

from functools import reduce
from operator import and_

from remediation.kinds.extent import EVERYBODY, Extent, is_for_rent
from remediation.traffic.rules import (
    ICMP,
    ICMPV6,
    TCP,
    UDP,
    Action,
    Direction,
    End,
    Match,
    RuleList,
    Service,
    Spans,
)
from remediation.traffic.space import Field, space_for

WEB_PORTS: Spans = ((80, 80), (443, 443))
# The messages that say a packet is too big, which OCI's default list lets in from anywhere.
_PATH_MTU = Service((ICMP, ICMP), ((3, 3),), ((4, 4),)), Service((ICMPV6, ICMPV6), ((2, 2),))
_IN = Direction.INBOUND


def newly_exposed(before: RuleList, after: RuleList, but_ports: Spans = ()) -> list[str]:
    """The names of the Allows by which the world gets in where it did not. They need not be new,
    since a Deny above one may have gone. May raise `TooHardError`.
    """
    allows = (each for each in after.own(_IN) if each.action is Action.ALLOW)
    wide = [each for each in allows if each.match.source.is_the_world()]
    if not wide or before.own(_IN) == after.own(_IN):
        return []
    lists = [rules.near(_IN, [each.match for each in wide]) for rules in (before, after)]
    excused = Match(services=(*_PATH_MTU, *(Service((it, it), but_ports) for it in (TCP, UDP))))
    matches = [excused, *(each.match for rules in lists for each in rules.all(_IN))]
    with space_for(matches) as space:
        # A stranger is on the internet, and in no other tag or group unless it is for rent.
        names = {name for each in matches for name in each.source.names if not is_for_rent(name)}
        member = {name: space.member(End.SOURCE, name) for name in names}
        strangers = (it if name in EVERYBODY else ~it for name, it in member.items())
        within = reduce(and_, strangers, space.everything & ~space.matching(excused))
        old, new = (space.passing(rules, _IN, within) for rules in lists)
        opened, found = new & ~old & within, []
        for rule in wide:
            if Extent(
                space.values(Field.SOURCE, opened & space.matching(rule.match))
            ).is_the_world():
                found.append(rule.name)
                opened &= ~space.matching(rule.match)
        return found
