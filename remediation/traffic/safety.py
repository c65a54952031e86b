"""An automatic restore only moves traffic back.

Against live, it opens no flow that the look before the loss denied, or that a new Deny matches. It
closes none that the baseline allows and a baseline Allow then carried, unless that Allow was taken
away on purpose.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from remediation.traffic import wording
from remediation.traffic.axis import Packets
from remediation.traffic.packet import example
from remediation.traffic.rules import Action, Direction, Filter, Match, RuleList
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
    new_denies: Collection[str] = field(default=(), kw_only=True)
    """The names of the Denies in `live` that are like none in the baseline or before the loss."""

    def opening(self) -> dict[str, str]:
        """The rules whose return would open something, by lower-cased name, with the reason."""
        gone = [each for each in self._gone if each.action is Action.DENY]
        return self._against_new_denies() | self._unsafe(Action.ALLOW, gone)

    def cutting(self) -> dict[str, str]:
        """The same for those whose return would cut something."""
        return self._unsafe(Action.DENY, [each for each in self._gone if each.name in self.owed])

    @cached_property
    def _gone(self) -> list[Filter]:
        staying = set(self.result.filters)
        return [each for each in self.before.filters if each not in staying]

    def _written(self, rules: RuleList, direction: Direction) -> list[Filter]:
        return [each for each in rules.own(direction) if each.name.lower() in self.names]

    def _unsafe(self, action: Action, gone: list[Filter]) -> dict[str, str]:
        """A rule decides more than it did only if one that stays out was above it and overlaps it.

        Most restores have no such rule, and so need no analysis however large the NSG is. A rule
        that is written over also gives up what its live form decided. And one whose group has
        another priority than it had may have passed any rule of another group.
        """
        reasons: dict[str, str] = {}
        for direction in Direction:
            above = [each for each in gone if each.direction is direction]
            back = [each for each in self._written(self.result, direction) if each.action is action]
            if self.before.placed_by == self.result.placed_by:
                reasons |= self._checked(action, [b for b in back if _is_below(b, above)], above)
            else:
                reasons |= self._checked(action, back, back)
            given_up = [f for f in self._written(self.live, direction) if f.action is not action]
            reasons |= self._checked(action, given_up, given_up)
            reasons |= self._moving_the_group(action, direction)
        return reasons

    def _moving_the_group(self, action: Action, direction: Direction) -> dict[str, str]:
        """To put a group's priority back moves every rule in it, approved or not."""
        setting = self.result.placed_by
        if not setting or setting.key not in self.names:
            return {}
        unmoved = set(self.result.filters)
        moved = [each for each in self.live.own(direction) if each not in unmoved]
        reasons = self._checked(action, moved, moved)
        return {setting.key: next(iter(reasons.values()))} if reasons else {}

    def _checked(
        self, action: Action, suspects: Sequence[Filter], reach: Sequence[Filter]
    ) -> dict[str, str]:
        harm = "open what was closed" if action is Action.ALLOW else "cut what flows"
        return _or_all_held(suspects, harm, partial(self._analysed, action, suspects, reach))

    def _analysed(
        self, action: Action, suspects: Sequence[Filter], reach: Sequence[Filter]
    ) -> dict[str, str]:
        """Of the packets that a suspect matches, only those within `reach` can be harmed."""
        direction = suspects[0].direction
        lists, needed = _near(suspects, reach, self.before, self.live, self.result, self.baseline)
        with space_for(needed) as space:
            within = _matching_any(space, suspects) & _matching_any(space, reach)
            before, live, result, baseline = (space.passing(r, direction, within) for r in lists)
            if action is Action.ALLOW:
                harmed, verb, did = result & ~live & ~before, "open", "denied"
            else:
                carried = [
                    (each.match, space.everything if each.name in self.owed else space.nothing)
                    for each in lists[0].own(direction)
                ]
                harmed = live & ~result & baseline & space.first_match(carried, within)
                verb, did = "cut", "allowed"

            def why(point: Packets) -> str:
                return f"{space.deciding(lists[0], direction, point)[0].name} {did} {self.then}"

            return self._reasons(space, suspects, harmed, verb, why)

    def _against_new_denies(self) -> dict[str, str]:
        """A Deny that stays above an Allow stops its packets anyway, so needs no analysis."""
        if not (names := {name.lower() for name in self.new_denies}):
            return {}
        reasons: dict[str, str] = {}
        staying = set(self.result.filters)
        for direction in Direction:
            denies = [each for each in self.live.own(direction) if each.name.lower() in names]
            back = [f for f in self._written(self.result, direction) if f.action is Action.ALLOW]
            reasons |= {
                each.name.lower(): f"it may translate packets into ones that {deny.name} denies"
                for each in back
                for deny in denies
                if each.translated and each.translated.may_overlap(deny.match)
            }
            suspects = [
                each
                for each in back
                if any(
                    (deny.priority >= each.priority or deny not in staying)
                    and deny.match.may_overlap(each.match)
                    for deny in denies
                )
            ]
            analyse = partial(self._let_past, suspects, denies)
            reasons |= _or_all_held(suspects, "open what a new Deny matches", analyse)
        return reasons

    def _let_past(self, suspects: Sequence[Filter], denies: Sequence[Filter]) -> dict[str, str]:
        lists, needed = _near(suspects, denies, self.live, self.result)
        with space_for(needed) as space:
            within = _matching_any(space, suspects) & _matching_any(space, denies)
            live, result = (space.passing(r, suspects[0].direction, within) for r in lists)

            def why(point: Packets) -> str:
                deny = next(d for d in denies if (space.matching(d.match) & point).satisfiable())
                return f"the new rule {deny.name} denies"

            return self._reasons(space, suspects, result & ~live, "open", why)

    def _reasons(
        self,
        space: Space,
        suspects: Sequence[Filter],
        harmed: Packets,
        verb: str,
        why: Callable[[Packets], str],
    ) -> dict[str, str]:
        """For each suspect that matches a harmed packet. `why` says what is wrong with one."""
        lists = (self.result, self.before, self.live, self.baseline)
        labels = {name: label for rules in lists for name, label in rules.labels.items()}

        def reason(its: Packets) -> str:
            if (sure := space.surely(its)).satisfiable():
                packet, point = example(space, sure)
                return f"it would {verb} {packet}, which {why(point)}"
            packet, point = example(space, its)
            names = wording.names(space.depends_on(its, space.possibly(point)), labels)
            return f"it may {verb} {packet}, which {why(point)} (depends on {names})"

        return {
            each.name.lower(): reason(its)
            for each in suspects
            if (its := space.checked(harmed & space.matching(each.match))).satisfiable()
        }


def _or_all_held(
    suspects: Sequence[Filter], harm: str, analyse: Callable[[], dict[str, str]]
) -> dict[str, str]:
    try:
        return analyse() if suspects else {}
    except TooHardError as error:
        return {each.name.lower(): f"it might {harm}, and {error}" for each in suspects}


def _near(
    suspects: Sequence[Filter], reach: Sequence[Filter], *whole: RuleList
) -> tuple[list[RuleList], list[Match]]:
    """The lists without the rules that can't matter, and all that a space must tell apart."""
    direction = suspects[0].direction
    nearby = [each.match for each in min(suspects, reach, key=len)]
    lists = [rules.near(direction, nearby) for rules in whole]
    needed = [*suspects, *reach, *(each for rules in lists for each in rules.all(direction))]
    return lists, [each.match for each in needed]


def _matching_any(space: Space, filters: Sequence[Filter]) -> Packets:
    return space.everything & space.union([space.matching(each.match) for each in filters])


def _is_below(rule: Filter, others: Sequence[Filter]) -> bool:
    return any(o.priority <= rule.priority and o.match.may_overlap(rule.match) for o in others)
