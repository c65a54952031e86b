"""Addresses, ports and packets, as a reader would say them."""

import ipaddress
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, islice

from remediation.kinds.extent import ALL_IPV4, ALL_IPV6, Span
from remediation.traffic.rules import (
    ALL_PROTOCOLS,
    ANY_PORT,
    ANYWHERE,
    PROTOCOLS,
    TCP,
    UDP,
    Service,
    Spans,
    size,
    union,
    without,
)
from remediation.words import clip, some

_PROTOCOL_NAMES = {number: name for name, number in PROTOCOLS.items()}


def address(value: int) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    if value <= ALL_IPV4[1]:
        return ipaddress.IPv4Address(value)
    return ipaddress.IPv6Address(value - ALL_IPV6[0])


def prefixes(spans: Spans) -> list[str]:
    """Each span as a CIDR or two, or else as a range."""
    found = []
    for low, high in spans:
        first, last = address(low), address(high)
        networks = islice(ipaddress.summarize_address_range(first, last), 3)
        texts = [str(each).removesuffix(f"/{first.max_prefixlen}") for each in networks]
        found += texts if len(texts) <= 2 else [f"{first}-{last}"]
    return found


def addresses(spans: Spans, everything: str, cover: Spans = ANYWHERE.spans) -> str:
    """`everything` is the word for all addresses. `cover` holds the spans, and may be shorter."""
    families = {ANYWHERE.spans: "", (ALL_IPV4,): " (IPv4)", (ALL_IPV6,): " (IPv6)"}
    if spans in families:
        return everything + families[spans]
    cover = tuple(span for span in cover if without((span,), spans) != (span,))
    if len(holes := without(cover, spans)) < len(spans) and len(cover) <= 3 and holes:
        return f"{addresses(cover, everything, cover)} except {some(prefixes(holes))}"
    return some(prefixes(spans))


def names(found: Iterable[str], labels: Mapping[str, str]) -> str:
    """The first few. The rest are not counted, since each may take work to find."""
    shown = (label for label, _ in groupby(labels.get(name, name) for name in found))
    first = [clip(label, 80) for label in dict.fromkeys(islice(shown, 4))]
    return ", ".join(first[:3]) + " and others" * (len(first) > 3)


def protocol(number: int) -> str:
    return _PROTOCOL_NAMES.get(number, f"protocol {number}")


def services(found: Sequence[Service]) -> str:
    """Such as "tcp and udp 53", or "any protocol except tcp 22"."""
    lacking = without((ALL_PROTOCOLS,), union(tuple(each.protocols for each in found)))
    if size(lacking) > 3 or any(each.source_ports != ANY_PORT for each in found):
        return _listed(found)
    holes = [Service((number, number)) for low, high in lacking for number in range(low, high + 1)]
    holes += (
        Service(each.protocols, without(ANY_PORT, each.ports))
        for each in found
        if each.ports != ANY_PORT
    )
    return "any protocol" + (f" except {_listed(holes)}" if holes else "")


def _listed(found: Sequence[Service]) -> str:
    phrases = []
    for _, alike in groupby(found, lambda each: (each.ports, each.source_ports, _has_ports(each))):
        first, *others = alike
        words = some([_protocols(each.protocols) for each in (first, *others)])
        if _has_ports(first):
            words = words.replace(", ", " and ")
        if first.ports != ANY_PORT:
            words += f" {'' if _has_ports(first) else 'type '}{_ports(first.ports)}"
        if first.source_ports != ANY_PORT:
            words += f" {'from port' if _has_ports(first) else 'code'} {_ports(first.source_ports)}"
        phrases.append(words)
    return "; ".join(phrases)


def _has_ports(service: Service) -> bool:
    return service.protocols in ((TCP, TCP), (UDP, UDP))


def _protocols(span: Span) -> str:
    return protocol(span[0]) if span[0] == span[1] else f"protocols {span[0]}-{span[1]}"


def _ports(spans: Spans) -> str:
    if len(holes := without(ANY_PORT, spans)) < len(spans) and size(holes) < size(spans):
        return f"other than {_ports(holes)}"
    return some([str(low) if low == high else f"{low}-{high}" for low, high in spans], 5)
