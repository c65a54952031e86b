"""What one rule of an Azure Firewall policy matches.

An FQDN, wildcard, URL, tag or web category is a named set, and any two may overlap. So is a
destination that has both addresses and names, and an IP Group that is gone, unreadable, updating or
Failed. An empty IP Group may have been wiped, so it is a named set too, and its rule may be
skipped.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from remediation.kinds.extent import Extent, address_span, extent, port_span
from remediation.kinds.kind import Item, Json
from remediation.kinds.rule_collection_group.files import TARGETS
from remediation.kinds.rule_collection_group.rule import addresses, rule_of
from remediation.traffic.rules import (
    ANY_PORT,
    ANYWHERE,
    TCP,
    End,
    Match,
    Service,
    Spans,
    in_doubt,
    protocol_number,
    services,
    union,
    unknown_field,
)
from remediation.words import quoted


class Stage(IntEnum):
    """Azure goes through the whole policy once for each type of rule, in this order."""

    DNAT = 0
    NETWORK = 1
    APPLICATION = 2


_COMMON = {
    *("name", "description", "ruleType", "ipv6Rule"),
    *("sourceAddresses", "sourceIpGroups", "destinationAddresses"),
}
_BY_PORT = {*_COMMON, "ipProtocols", "destinationPorts"}
_FIELDS = {
    Stage.DNAT: {*_BY_PORT, "translatedAddress", "translatedFqdn", "translatedPort"},
    Stage.NETWORK: {*_BY_PORT, "destinationIpGroups", "destinationFqdns"},
    Stage.APPLICATION: {
        *_COMMON,
        *("protocols", "terminateTLS", "httpHeadersToInsert"),
        *("targetFqdns", "targetUrls", "fqdnTags", "webCategories"),
    },
}
_SEEN_BY_DECRYPTING = ("targetUrls", "webCategories")


def stage_of(item: Item) -> Stage:
    if rule_of(item).action == "dnat":
        return Stage.DNAT
    is_application = str(item.body["rule"].get("ruleType")).lower() == "applicationrule"
    return Stage.APPLICATION if is_application else Stage.NETWORK


@dataclass
class Matcher:
    """Gathers the labels and faults of the rules that it is asked about."""

    ip_groups: Mapping[str, Spans]
    labels: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def matches(self, item: Item) -> list[Match]:
        """An application rule has one for each of its protocols."""
        try:
            return list(self._matches(item))
        except ValueError as error:
            self.faults.append(f"rule {quoted(item.name)}: {error}")
            match, labels = in_doubt(item)
            self.labels |= labels
            return [match]

    def translated(self, item: Item, match: Match) -> Match | None:
        """What a DNAT rule makes of the packets that it matches."""
        if stage_of(item) is not Stage.DNAT:
            return None
        rule = item.body["rule"]
        address = address_span(str(rule.get("translatedAddress")))
        port = port_span(str(rule.get("translatedPort")))
        ports = (port,) if port else ANY_PORT
        return Match(
            match.source,
            Extent((address,)) if address else ANYWHERE,
            tuple(Service(each.protocols, ports) for each in match.services),
        )

    def condition(self, name: str, label: str) -> tuple[End, tuple[str, ...]]:
        """Something unknown that holds for some packets."""
        self.labels[name] = label
        return End.SOURCE, (name,)

    def _matches(self, item: Item) -> Iterator[Match]:
        rule, stage = item.body["rule"], stage_of(item)
        if stray := sorted(key for key in rule.keys() - _FIELDS[stage] if rule[key]):
            raise ValueError(unknown_field(stray[0]))
        source, destination = self._end(rule, End.SOURCE), self._end(rule, End.DESTINATION)
        # Azure skips a rule whose IP Group is empty, until somebody fills the group again.
        only = tuple(
            self.condition(f"filled {id_.lower()}", id_.rpartition("/")[2])
            for id_ in sorted(item.needs, key=str.lower)
            if self.ip_groups.get(id_.lower()) == ()
        )
        if rule.get("destinationAddresses") and any(map(rule.get, TARGETS)):
            # Azure takes both at once, and does not say whether one or both must match.
            self.labels[item.fingerprint] = f"the destination of {item.name}"
            destination = Extent((), (item.fingerprint,))
        if stage is not Stage.APPLICATION:
            yield Match(source, destination, _by_port(item), only)
        elif rule.get("fqdnTags"):  # a tag brings its own protocols and ports
            yield Match(source, destination, services(TCP), only)
        else:
            for protocol, ports in _web_ports(rule).items():
                speaks = self.condition(f"speaks {protocol}", f"whether it is {protocol.upper()}")
                yield Match(source, destination, services(TCP, ports), (*only, speaks))

    def _end(self, rule: Json, end: End) -> Extent:
        texts = addresses(rule, end)
        given = extent(texts, address_span)
        self.labels |= {
            text.lower(): text.rpartition("/")[2] for text in texts if text.lower() in given.names
        }
        known = {name: spans for name in given.names if (spans := self.ip_groups.get(name))}
        names = {*given.names} - known.keys()
        if end is End.DESTINATION:
            names |= {*self._targets(rule)}
        if "*" in names:
            return ANYWHERE
        if not (given.spans or known or names):
            raise ValueError(f"it has no {end}")
        return Extent(union(given.spans, *known.values()), tuple(sorted(names)))

    def _targets(self, rule: Json) -> Iterator[str]:
        """A name means one set in each field: a network rule resolves it, and others read it."""
        for key in TARGETS:
            how = " decrypted" if key in _SEEN_BY_DECRYPTING and rule.get("terminateTLS") else ""
            for text in rule.get(key) or ():
                name = "*" if (key, text) == ("targetFqdns", "*") else f"{key}{how} {text.lower()}"
                self.labels[name] = text
                yield name


def _by_port(item: Item) -> tuple[Service, ...]:
    ports, protocols = rule_of(item).ports, item.body["rule"].get("ipProtocols")
    if ports.names or not (ports.spans and protocols):
        raise ValueError("its protocols or ports are missing, or are not 0 to 65535, a range or *")
    found = {each for text in protocols for each in services(protocol_number(text), ports.spans)}
    return tuple(sorted(found))


def _web_ports(rule: Json) -> dict[str, Spans]:
    found: dict[str, Spans] = {}
    for each in rule.get("protocols") or [{}]:
        if not (port := port_span(str(each.get("port")))):
            raise ValueError("it lacks a protocol with a port")
        protocol = str(each.get("protocolType")).lower()
        found[protocol] = union(found.get(protocol, ()), (port,))
    return found
