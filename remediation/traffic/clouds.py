"""The rule lists of each cloud. Those of GCP and OCI are compared and checked, never protected."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from remediation.kinds.extent import Extent
from remediation.kinds.fingerprint import Spelt
from remediation.kinds.kind import Comparable, Effect, Item
from remediation.kinds.nsg import Nsg
from remediation.traffic import wording
from remediation.traffic.intents import Group
from remediation.traffic.nsg import nsg_list
from remediation.traffic.rules import (
    ANYWHERE,
    Action,
    Direction,
    End,
    Filter,
    Match,
    RuleList,
    in_doubt,
    in_order,
    unknown_field,
)
from remediation.words import from_to, quoted, some

_IN, _OUT = Direction
_ACTIONS = {
    Action.ALLOW: "Allow",
    Action.DENY: "Deny",
    Action.DEFAULTS: "goto_next",
    Action.INSPECT: "Inspect",
}


@dataclass(frozen=True)
class ForeignRule(Spelt):
    """The meaning of an item of another cloud."""

    filter: Filter
    disabled: bool = False
    rest: tuple[tuple[str, str], ...] = ()
    """Fields that are compared, but decide no traffic or are not known."""
    unknown: tuple[str, ...] = field(default=(), compare=False)

    def spelling(self) -> str:
        return repr(self)  # these are never stored, so it need not last


@dataclass(frozen=True)
class ForeignList(Comparable):
    noun: str
    defaults: tuple[Filter, ...]
    ordered: bool
    has_members: bool = False
    """Its id names the set of those whose traffic it filters."""
    item_noun = "rule"

    def columns(self, item: Item) -> tuple[str, ...]:
        if not self.ordered:
            return ()  # such a rule is named by its content
        rule = _rule_of(item)
        source, destination = (some(_entries(rule.filter.match.end(end))) for end in End)
        return (
            _ACTIONS[rule.filter.action],
            rule.filter.direction.removesuffix("bound"),
            wording.services(rule.filter.match.services),
            f"{source} → {destination}" + " (disabled)" * rule.disabled,
        )

    def differences(self, old: Item, new: Item) -> str:
        before, after = _facets(_rule_of(old)), _facets(_rule_of(new))
        pairs = ((key, from_to(before.get(key, []), after.get(key, []))) for key in before | after)
        phrases = [f"{key} {words}" for key, words in pairs if words]
        return "; ".join(phrases) or super().differences(old, new)

    def is_open_to_the_world(self, item: Item) -> bool:
        rule = _rule_of(item)
        far = rule.filter.match.end(rule.filter.direction.far_end)
        return item.effect is Effect.ALLOW and not rule.disabled and far.is_the_world()


# What a policy leaves undecided ends at these, unless another policy or a VPC rule comes between.
_IMPLIED = (
    Filter("implied deny ingress", _IN, 0, Action.DENY, Match()),
    Filter("implied allow egress", _OUT, 0, Action.ALLOW, Match()),
)
_UNLISTED = tuple(Filter("implicit deny", each, 0, Action.DENY, Match()) for each in Direction)
GCP_POLICY = ForeignList("GCP firewall policy", _IMPLIED, ordered=True)
GCP_VPC = ForeignList("GCP VPC firewall", _IMPLIED, ordered=True)
OCI_NSG = ForeignList("OCI NSG", _UNLISTED, ordered=False, has_members=True)
OCI_SECURITY_LIST = ForeignList("OCI security list", _UNLISTED, ordered=False)


def foreign_item(rule: ForeignRule) -> Item:
    effects = {Action.ALLOW: Effect.ALLOW, Action.DENY: Effect.DENY}
    return Item(rule.filter.name, {}, rule, effects.get(rule.filter.action, Effect.OTHER))


def goes_on(item: Item) -> bool:
    return _rule_of(item).filter.action is Action.DEFAULTS


def group_of(kind: Comparable, name: str, id_: str | None, items: Iterable[Item]) -> Group | None:
    has_members = isinstance(kind, ForeignList) and kind.has_members
    if (rules := rule_list(kind, items)) is None:
        return None
    return Group(name, id_, rules, id_.lower() if id_ and has_members else None)


def rule_list(kind: Comparable, items: Iterable[Item]) -> RuleList | None:
    """None for a kind that is no packet filter."""
    if isinstance(kind, Nsg):
        return nsg_list(items)
    if not isinstance(kind, ForeignList):
        return None
    filters, faults, labels = [], list[str](), dict[str, str]()
    for item in items:
        if (rule := _rule_of(item)).disabled:
            continue
        match = rule.filter.match
        its_labels = {name: short(name) for _, name in match.names()}
        match, its_labels = in_doubt(item) if rule.unknown else (match, its_labels)
        filters.append(replace(rule.filter, match=match))
        faults += (f"rule {quoted(item.name)}: {unknown_field(key)}" for key in rule.unknown)
        labels |= its_labels
    return RuleList(in_order(filters), kind.defaults, labels, tuple(faults), kind.ordered)


def _entries(extent: Extent) -> list[str]:
    if extent == ANYWHERE:
        return ["*"]
    return wording.prefixes(extent.spans) + [short(name) for name in extent.names]


def short(name: str) -> str:
    if name.startswith("ocid1."):
        return f"{name.split('.')[1]} …{name[-8:]}"
    return name if name.startswith("tagvalues/") else name.rpartition("/")[2]


def _facets(rule: ForeignRule) -> dict[str, list[str]]:
    match = rule.filter.match
    return {
        "action": [_ACTIONS[rule.filter.action]],
        "direction": [rule.filter.direction],
        "priority": [str(rule.filter.priority)],
        "tracking": ["stateless" if rule.filter.stateless else "stateful"],
        "state": ["disabled" if rule.disabled else "enabled"],
        **{end.value: _entries(match.end(end)) for end in End},
        "protocols": [wording.services([each]) for each in match.services],
        "conditions": [short(name) for _, names in match.only for name in names],
        **{key: [value] for key, value in rule.rest},
    }


def _rule_of(item: Item) -> ForeignRule:
    assert isinstance(item.normalized, ForeignRule)
    return item.normalized
