"""One rule collection group of an Azure Firewall policy, among its surroundings, as a rule list.

Azure tries all DNAT rules, then all network rules, then all application rules. Each time it takes
the parent policy first, and goes by the priority of the group and then of the collection.

What no rule matches is denied. The source is https://docs.azure.cn/en-us/firewall/rule-processing.

What is not known may be anything. Groups or a parent policy that can't be read, and policies that
inherit from this one, may allow or deny anything. A group with no known priority, or the same as
another, may be ahead of that or behind it. Which of two overlapping DNAT rules translates a packet
is not judged, but a DNAT rule waits if a new Deny may match what it translates to.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from remediation.kinds.kind import Effect, Item
from remediation.kinds.rule_collection_group.priority import (
    PRIORITY,
    priority_of,
    rules_of,
)
from remediation.kinds.rule_collection_group.rule import rule_of
from remediation.model.resource_id import ResourceId
from remediation.traffic.firewall_rule import Matcher, Stage, stage_of
from remediation.traffic.rules import Action, Direction, Filter, Match, RuleList, Spans

Groups = Mapping[ResourceId, Sequence[Item]]

DIRECTION = Direction.OUTBOUND
"""A firewall's rules have none, so all are filed under this one."""
_PRIORITIES = 100_000  # above any that Azure takes
_STAGE = 2 * _PRIORITIES**2
_DEFAULTS = tuple(
    Filter("the firewall's default", direction, len(Stage) * _STAGE, Action.DENY, Match())
    for direction in Direction
)


@dataclass(frozen=True)
class Surroundings:
    """What else decides the traffic of one group. With no arguments, nothing of it is known."""

    groups: Groups | None = None
    """The policy's other groups. None if they could not be read."""
    parent_groups: Groups | None = None
    """Those of its parent policy. Empty if it has none, and None if they could not be read."""
    ip_groups: Mapping[str, Spans] = field(default_factory=dict)
    """The addresses of each IP Group that could be read, by its lower-cased id."""
    has_children: bool = False
    """Other policies inherit from this one. Their rules are unknown."""


def firewall_list(items: Iterable[Item], surroundings: Surroundings) -> RuleList:
    """The group's own rules keep their names. Those of other groups also name their group."""
    own, matcher = list(items), Matcher(surroundings.ip_groups)
    filters = [
        *_of_the_parent(surroundings.parent_groups, matcher),
        *_of_the_policy(own, surroundings.groups, matcher),
        *(_unread("child", "the child policies", matcher) if surroundings.has_children else ()),
    ]
    return RuleList(
        tuple(sorted(filters, key=lambda each: each.priority // _STAGE)),
        _DEFAULTS,
        matcher.labels,
        tuple(dict.fromkeys(matcher.faults)),
        placed_by=next((item for item in own if item.key == PRIORITY), None),
    )


def _of_the_parent(groups: Groups | None, matcher: Matcher) -> Iterator[Filter]:
    if groups is None:
        yield from _unread("parent", "the parent policy", matcher)
    for id_, items in _by_priority(groups or {}):
        yield from _filters(items, matcher, id_, is_inherited=True)


def _of_the_policy(own: list[Item], groups: Groups | None, matcher: Matcher) -> Iterator[Filter]:
    priority, behind = priority_of(own), list[Filter]()
    if groups is None:
        # Which of them are ahead of the group changes with its priority.
        yield from _unread(f"ahead of {priority}", "the policy's other groups", matcher)
        behind += _unread(f"behind {priority}", "the policy's other groups", matcher)
    for id_, items in _by_priority(groups or {}):
        theirs, filters = priority_of(items), list(_filters(items, matcher, id_))
        if priority is None or theirs is None or theirs == priority:
            # Either may come first, so its rules stand on both sides, by their priorities too.
            ahead = matcher.condition(f"{id_.key} ahead of {priority}", "the group's priority")
            for each in filters:
                level = each.priority + ((priority or 0) - (theirs or 0)) * _PRIORITIES
                if_ahead = each.match._replace(only=(*each.match.only, ahead))
                yield replace(each, priority=level - _PRIORITIES, match=if_ahead)
                behind.append(replace(each, priority=level + _PRIORITIES))
        elif theirs < priority:
            yield from filters
        else:
            behind += filters
    yield from _filters(own, matcher)
    yield from behind


def _by_priority(groups: Groups) -> list[tuple[ResourceId, Sequence[Item]]]:
    return sorted(groups.items(), key=lambda group: (priority_of(group[1]) or 0, group[0]))


def _filters(
    items: Sequence[Item],
    matcher: Matcher,
    other: ResourceId | None = None,
    *,
    is_inherited: bool = False,
) -> Iterator[Filter]:
    """A rule's place is no part of its priority, since it shifts when an earlier rule is lost.

    Nor does it matter to what passes: the rules of a collection share one action.
    """
    group = (0 if is_inherited else _PRIORITIES) + (priority_of(items) or 0)
    whose = f" in {'/'.join(other.names)}" if other else ""
    for item in sorted(rules_of(items), key=lambda it: (rule_of(it).priority, it.body["place"])):
        priority = stage_of(item) * _STAGE + group * _PRIORITIES + rule_of(item).priority
        action = Action.DENY if item.effect is Effect.DENY else Action.ALLOW
        for match in matcher.matches(item):
            translated = matcher.translated(item, match)
            yield Filter(
                item.name + whose, DIRECTION, priority, action, match, translated=translated
            )


def _unread(key: str, whose: str, matcher: Matcher) -> Iterator[Filter]:
    """Rules that may deny anything and allow anything. DNAT rules can't deny, and hide no harm."""
    for stage in (Stage.NETWORK, Stage.APPLICATION):
        for action in (Action.DENY, Action.ALLOW):
            some = matcher.condition(f"{action.name} {stage.name} {key}", f"the rules of {whose}")
            yield Filter(
                f"a rule of {whose}", DIRECTION, stage * _STAGE, action, Match(only=(some,))
            )
