"""An automatic restore only moves traffic back.

Against live, it opens no flow that the look before the loss denied. It closes none that the
baseline allows and a baseline Allow then carried, unless that Allow was taken away on purpose.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from remediation.traffic import wording
from remediation.traffic.axis import Packets
from remediation.traffic.packet import example
from remediation.traffic.rules import Action, Direction, Filter, RuleList
from remediation.traffic.space import Space, TooHardError, space_for


@dataclass(frozen=True)
class Restore:
    """The part of a write that undoes one loss."""

    names: Collection[str]
    """Of the rules that it puts back, lower-cased."""
    owed: Collection[str]
    """The names of the baseline's Allows in `before`, but for those taken away on purpose."""
    then: str
    """How a reason refers to `before`."""
    before: RuleList
    """What traffic may be moved back to: the look before the loss."""
    live: RuleList
    result: RuleList
    baseline: RuleList

    def opening(self) -> dict[str, str]:
        """The rules whose return would open something, by lower-cased name, with the reason."""
        return self._unsafe(
            Action.ALLOW, [each for each in self._gone if each.action is Action.DENY]
        )

    def cutting(self) -> dict[str, str]:
        """The same for those whose return would cut something."""
        return self._unsafe(Action.DENY, [each for each in self._gone if each.name in self.owed])

    @cached_property
    def _gone(self) -> list[Filter]:
        staying = set(self.result.filters)
        return [each for each in self.before.filters if each not in staying]

    def _unsafe(self, action: Action, gone: list[Filter]) -> dict[str, str]:
        """A rule decides more than it did only if one that stays out was above it and overlaps it.

        Most restores have no such rule, and so need no analysis however large the NSG is. A rule
        that is written over also gives up what its live form decided.
        """
        reasons: dict[str, str] = {}
        for direction in Direction:
            above = [each for each in gone if each.direction is direction]
            back, overwritten = (
                [each for each in rules.own(direction) if each.name.lower() in self.names]
                for rules in (self.result, self.live)
            )
            below = [each for each in back if each.action is action and _is_below(each, above)]
            given_up = [each for each in overwritten if each.action is not action]
            for suspects, reach in ((below, above), (given_up, given_up)):
                try:
                    reasons |= self._analysed(action, suspects, reach) if suspects else {}
                except TooHardError as error:
                    harm = "open what was closed" if action is Action.ALLOW else "cut what flows"
                    reasons |= {s.name.lower(): f"it might {harm}, and {error}" for s in suspects}
        return reasons

    def _analysed(
        self, action: Action, suspects: Sequence[Filter], reach: Sequence[Filter]
    ) -> dict[str, str]:
        """Of the packets that a suspect matches, only those within `reach` can be harmed."""
        direction = suspects[0].direction
        nearby = [each.match for each in min(suspects, reach, key=len)]
        lists = [
            r.near(direction, nearby) for r in (self.before, self.live, self.result, self.baseline)
        ]
        needed = [*suspects, *reach, *(each for rules in lists for each in rules.all(direction))]
        with space_for(each.match for each in needed) as space:
            within = space.everything
            for some in (suspects, reach):
                within &= space.union([space.matching(each.match) for each in some])
            before, live, result, baseline = (space.passing(r, direction, within) for r in lists)
            if action is Action.ALLOW:
                harmed = result & ~live & ~before
            else:
                carried = [
                    (each.match, space.everything if each.name in self.owed else space.nothing)
                    for each in lists[0].own(direction)
                ]
                harmed = live & ~result & baseline & space.first_match(carried, within)
            return {
                each.name.lower(): self._reason(space, lists[0], direction, action, its)
                for each in suspects
                if (its := space.checked(harmed & space.matching(each.match))).satisfiable()
            }

    def _reason(
        self, space: Space, before: RuleList, direction: Direction, action: Action, harmed: Packets
    ) -> str:
        sure = space.surely(harmed)
        packet, point = example(space, sure if sure.satisfiable() else harmed)
        decider = space.deciding(before, direction, point)[0].name
        verb = "would" if sure.satisfiable() else "may"
        if action is Action.ALLOW:
            words = f"it {verb} open {packet}, which {decider} denied {self.then}"
        else:
            words = f"it {verb} cut {packet}, which {decider} allowed {self.then}"
        if sure.satisfiable():
            return words
        names = space.depends_on(harmed, space.possibly(point))
        labels = {**self.before.labels, **self.live.labels, **self.baseline.labels}
        return f"{words} (depends on {wording.names(names, labels)})"


def _is_below(rule: Filter, others: Sequence[Filter]) -> bool:
    return any(o.priority <= rule.priority and o.match.may_overlap(rule.match) for o in others)
