"""An Azure NSG as a rule list."""

import re
from collections.abc import Iterable, Iterator

from remediation.kinds.extent import Extent
from remediation.kinds.kind import Effect, Item
from remediation.kinds.nsg.rule import SIDES, groups, prefixes, rule_of
from remediation.traffic.rules import (
    ANYWHERE,
    Action,
    Direction,
    Filter,
    Match,
    RuleList,
    in_doubt,
    in_order,
    protocol_number,
    services,
    unknown_field,
)
from remediation.words import quoted

_NAMED = re.compile(r"[a-z][a-z0-9_.-]*|/subscriptions/.+")
_FIELDS = {
    *("priority", "direction", "access", "protocol", "description"),
    *(f"{side}{what}" for side in SIDES for what in ("AddressPrefix", "AddressPrefixes")),
    *(f"{side}{what}" for side in SIDES for what in ("PortRange", "PortRanges")),
    *(f"{side}ApplicationSecurityGroups" for side in SIDES),
}
_TAGS = {tag.lower(): tag for tag in ("VirtualNetwork", "AzureLoadBalancer", "Internet")}
_VNET, _BALANCER, _INTERNET = (Extent((), (name,)) for name in _TAGS)
_IN, _OUT = Direction
_DEFAULTS = (
    Filter("AllowVnetInBound", _IN, 65000, Action.ALLOW, Match(_VNET, _VNET)),
    Filter("AllowAzureLoadBalancerInBound", _IN, 65001, Action.ALLOW, Match(_BALANCER)),
    Filter("DenyAllInBound", _IN, 65500, Action.DENY, Match()),
    Filter("AllowVnetOutBound", _OUT, 65000, Action.ALLOW, Match(_VNET, _VNET)),
    Filter("AllowInternetOutBound", _OUT, 65001, Action.ALLOW, Match(ANYWHERE, _INTERNET)),
    Filter("DenyAllOutBound", _OUT, 65500, Action.DENY, Match()),
)


def nsg_list(items: Iterable[Item]) -> RuleList:
    filters, faults, labels = [], list[str](), dict[str, str]()
    for item in items:
        its_faults = [f"rule {quoted(item.name)}: {fault}" for fault in _faults(item)]
        match, its_labels = in_doubt(item) if its_faults else (_match(item), _labels(item))
        rule, action = rule_of(item), Action.DENY if item.effect is Effect.DENY else Action.ALLOW
        filters.append(Filter(item.name, Direction(rule.direction), rule.priority, action, match))
        faults += its_faults
        labels |= its_labels
    return RuleList(in_order(filters), _DEFAULTS, labels | _TAGS, tuple(faults))


def _match(item: Item) -> Match:
    rule = rule_of(item)
    source, destination = (
        ANYWHERE if "*" in end.names else end for end in (rule.source, rule.destination)
    )
    ports = rule.destination_ports.spans, rule.source_ports.spans
    return Match(source, destination, services(protocol_number(rule.protocol), *ports))


def _faults(item: Item) -> Iterator[str]:
    rule, fields = rule_of(item), item.body["properties"]
    try:
        protocol_number(rule.protocol)
    except ValueError as error:
        yield str(error)
    for key in sorted(fields.keys() - _FIELDS):
        if fields[key]:
            yield unknown_field(key)
    ends = zip(
        SIDES,
        (rule.source, rule.destination),
        (rule.source_ports, rule.destination_ports),
        strict=True,
    )
    for side, end, ports in ends:
        if not (end.spans or end.names):
            yield f"it has no {side}"
        for name in end.names:
            if name != "*" and not _NAMED.fullmatch(name):
                yield f"the {side} {quoted(name)} is not an address, a CIDR, a tag or a group"
        if not (ports.spans or ports.names):
            yield f"it has no {side} port"
        for name in ports.names:
            yield f"the {side} port {quoted(name)} is not 0 to 65535, a range or *"


def _labels(item: Item) -> dict[str, str]:
    rule, fields = rule_of(item), item.body["properties"]
    if not (rule.source.names or rule.destination.names):
        return {}
    tags = {text.lower(): text for side in SIDES for text in prefixes(fields, side)}
    return tags | {
        id_.lower(): id_.rpartition("/")[2] for side in SIDES for id_ in groups(fields, side)
    }
