"""One rule of a GCP firewall policy, or one VPC firewall rule."""

import re
from collections.abc import Iterable

from remediation.iac.readers.other_clouds.fields import Fields
from remediation.kinds.extent import Extent, address_span, merged, port_span
from remediation.kinds.kind import Item
from remediation.traffic.clouds import ForeignRule, foreign_item
from remediation.traffic.rules import (
    ANY_PORT,
    ANYWHERE,
    NOTHING,
    TCP,
    UDP,
    Action,
    Direction,
    End,
    Filter,
    Match,
    Service,
    Spans,
    protocol_number,
    services,
    union,
)
from remediation.words import quoted

LAST_PRIORITY = 2**31 - 1
_DIRECTIONS = {"ingress": Direction.INBOUND, "egress": Direction.OUTBOUND}
_ACTIONS = {
    "allow": Action.ALLOW,
    "deny": Action.DENY,
    "goto_next": Action.DEFAULTS,
    "apply_security_profile_group": Action.INSPECT,
}
_NO_BEARING = (
    *("kind", "id", "name", "ruleName", "description", "enableLogging", "logConfig"),
    *("ruleTupleCount", "creationTimestamp", "selfLink", "network", "params"),
    *("project", "region", "firewall_policy", "timeouts", "deletion_policy", "fwpol_list"),
)

Conditions = list[tuple[End, tuple[str, ...]]]


def policy_rule(fields: Fields) -> Item:
    """Its identity is its priority."""
    priority = fields.number("priority", LAST_PRIORITY)
    direction = _DIRECTIONS[fields.choice("direction", _DIRECTIONS, "ingress")]
    action = _ACTIONS[fields.choice("action", _ACTIONS)]
    matcher = Fields(fields.take("match"), "match")
    (source, from_only), (destination, to_only) = (_end(matcher, end) for end in End)
    targets = (
        _tags(fields.entries("targetSecureTags", "target_secure_tag"))
        + fields.texts("targetServiceAccounts"),
        fields.texts("targetResources"),
        fields.texts("targetForwardingRules"),
        [kind for kind in fields.texts("targetType") if kind.upper() != "INSTANCES"],
    )
    only = from_only + to_only + [(direction.near_end, _names(each)) for each in targets if each]
    layer4 = _services(matcher.entries("layer4Configs", "layer4_config"))
    match = Match(source, destination, layer4, tuple(only))
    rest = {
        "security profile": ", ".join(_names(fields.texts("securityProfileGroup"))),
        "TLS inspection": "on" * fields.flag("tlsInspect"),
    }
    found = Filter(str(priority), direction, priority, action, match)
    return _item(found, fields, rest, matcher.unread())


def vpc_rule(fields: Fields) -> Item:
    name, priority = fields.text("name"), fields.number("priority", 65535, 1000)
    direction = _DIRECTIONS[fields.choice("direction", _DIRECTIONS, "ingress")]
    allowed, denied = fields.entries("allowed", "allow"), fields.entries("denied", "deny")
    if not name or bool(allowed) == bool(denied):
        raise ValueError("it needs a name, and either allowed or denied")
    names = _names(fields.texts("sourceTags") + fields.texts("sourceServiceAccounts"))
    source = Extent(_ranges(fields, "sourceRanges"), names)
    destination = Extent(_ranges(fields, "destinationRanges"))
    targets = _names(fields.texts("targetTags") + fields.texts("targetServiceAccounts"))
    match = Match(
        _or_anywhere(source),
        _or_anywhere(destination),
        _services(allowed or denied),
        ((direction.near_end, targets),) * bool(targets),
    )
    action = Action.ALLOW if allowed else Action.DENY
    return _item(Filter(name, direction, priority, action, match), fields, {}, {})


def _item(found: Filter, fields: Fields, rest: dict[str, str], unknown: dict[str, str]) -> Item:
    disabled = fields.flag("disabled")
    fields.take(*_NO_BEARING)
    unknown |= fields.unread()
    compared = tuple(sorted((key, value) for key, value in (rest | unknown).items() if value))
    return foreign_item(ForeignRule(found, disabled, compared, tuple(unknown)))


def _end(matcher: Fields, end: End) -> tuple[Extent, Conditions]:
    """Any of its ranges and sets will do. A network's type, and the networks, then narrow that."""
    side = "src" if end is End.SOURCE else "dest"
    names = [f"region-{code}" for code in matcher.texts(f"{side}RegionCodes")]
    names += _tags(matcher.entries(f"{side}SecureTags", f"{side}_secure_tag"))
    for key in ("AddressGroups", "Fqdns", "ThreatIntelligences"):
        names += matcher.texts(side + key)
    type_ = matcher.text(*(f"{side}Network{word}" for word in ("Context", "Type", "Scope")))
    narrowing = (
        [type_] * (type_.upper() not in ("", "UNSPECIFIED")),
        matcher.texts(f"{side}Networks"),
    )
    return (
        _or_anywhere(Extent(_ranges(matcher, f"{side}IpRanges"), _names(names))),
        [(end, _names(each)) for each in narrowing if each],
    )


def _tags(entries: list[object]) -> list[str]:
    """A tag that is INEFFECTIVE has been deleted, and is on nothing."""
    tags = (Fields(each if isinstance(each, dict) else {"name": each}) for each in entries)
    return [
        NOTHING if tag.text("state").upper() == "INEFFECTIVE" else tag.text("name") for tag in tags
    ]


def _ranges(fields: Fields, key: str) -> Spans:
    spans = []
    for text in fields.texts(key):
        if not (span := address_span(text)):
            raise ValueError(f"{key} has {quoted(text)}, which is not an address or a CIDR")
        spans.append(span)
    return merged(spans).spans


def _or_anywhere(extent: Extent) -> Extent:
    return extent if extent.spans or extent.names else ANYWHERE


def _names(texts: Iterable[str]) -> tuple[str, ...]:
    """In no order, and without the API's address, which Terraform and the API add as they like."""
    prefix = (
        r"^(https:)?//[^/]+/(compute/)?((v\d\w*|beta|alpha)/)?|^projects/[^/]+/serviceaccounts/"
    )
    return tuple(sorted({re.sub(prefix, "", text.lower()) for text in texts}))


def _services(configs: list[object]) -> tuple[Service, ...]:
    ports: dict[int | None, Spans] = {}
    for config in configs:
        fields = Fields(config, "a protocol's entry")
        text, given = fields.text("ipProtocol", "protocol") or "all", fields.texts("ports")
        protocol = protocol_number(text)
        if unread := fields.unread():
            raise ValueError(f"{quoted(min(unread))} is not ipProtocol or ports")
        if given and protocol not in (TCP, UDP):
            raise ValueError(f"it names ports, which only tcp and udp have, for {quoted(text)}")
        if bad := [each for each in given if not port_span(each)]:
            raise ValueError(f"the port {quoted(bad[0])} is not 0 to 65535 or a range")
        spans = tuple(filter(None, map(port_span, given))) or ANY_PORT
        ports[protocol] = union(ports.get(protocol, ()), spans)
    if None in ports or not ports:
        return services(None)
    return tuple(
        sorted(each for number, spans in ports.items() for each in services(number, spans))
    )
