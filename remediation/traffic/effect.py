"""What a change opened and closed."""

from remediation.traffic.rules import FEW_MATCHES, Direction, RuleList
from remediation.traffic.space import space_for
from remediation.traffic.streams import MAX_STREAMS, NO_SHIFT, Describer, Shift


def effect(before: RuleList, after: RuleList, most: int = MAX_STREAMS) -> tuple[Shift, Shift]:
    """What was opened, and what was closed. May raise `TooHardError`."""
    both = before.filters + after.filters
    changed = set(before.filters) ^ set(after.filters)
    opened = closed = NO_SHIFT
    labels = {**before.labels, **after.labels}
    # Outbound tends to have fewer rules and wider streams, which spare work on the other.
    for direction in (Direction.OUTBOUND, Direction.INBOUND):
        if not (own := [f.match for f in both if f.direction is direction and f in changed]):
            continue
        lists = [rules.near(direction, own) for rules in (before, after)]
        old_rules, new_rules = (rules.all(direction) for rules in lists)
        with space_for(each.match for each in old_rules + new_rules) as space:
            within = space.everything
            if len(own) <= FEW_MATCHES:
                within &= space.union([space.matching(match) for match in own])
            old, new = (space.passing(rules, direction, within) for rules in lists)
            opening = Describer(space, labels, new & ~old, new, new_rules, old_rules)
            closing = Describer(space, labels, old & ~new, within & ~new, old_rules, new_rules)
            opened, closed = opening.describe(most, opened), closing.describe(most, closed)
    return opened, closed
