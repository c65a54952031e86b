"""Sets of addresses and of ports, equal whenever they cover the same values."""

import ipaddress
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from remediation.kinds.fingerprint import Spelt

Span = tuple[int, int]

# One number line holds both families. The gap keeps the end of IPv4 from joining IPv6.
_IPV6_START = 2**32 + 1
ALL_IPV4: Span = (0, 2**32 - 1)
ALL_IPV6: Span = (_IPV6_START, _IPV6_START + 2**128 - 1)
ALL_PORTS: Span = (0, 65535)
EVERYBODY = frozenset({"*", "internet", "any"})  # Azure has no tag `Any`, but its meaning is plain
_OCTET = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_PLAIN_IPV4 = re.compile(rf"{_OCTET}\.{_OCTET}\.{_OCTET}\.{_OCTET}(?:/(3[0-2]|[12]?[0-9]))?")


@Spelt.register
class Extent(NamedTuple):
    spans: tuple[Span, ...]
    """In order, and neither touching nor overlapping."""
    names: tuple[str, ...] = ()
    """Sets whose content is unknown: `*`, service tags and group ids. Lower-cased and sorted."""

    def spelling(self) -> str:
        return f"Extent(spans={self.spans}, names={self.names})"

    def covers(self, other: "Extent") -> bool:
        """True only where that is certain, whatever the named sets hold."""
        return "*" in self.names or (
            set(other.names) <= set(self.names) and all(map(self.has, other.spans))
        )

    def has(self, span: Span) -> bool:
        place = bisect_right(self.spans, span[0], key=itemgetter(0))
        return place > 0 and span[1] <= self.spans[place - 1][1]

    def is_the_world(self) -> bool:
        """An eighth of all IPv4 or IPv6 addresses counts, so that no split into halves hides it."""
        return any(name in EVERYBODY or is_for_rent(name) for name in self.names) or any(
            8 * sum(high - low + 1 for low, high in self.spans if first <= low <= last)
            > last - first
            for first, last in (ALL_IPV4, ALL_IPV6)
        )


def is_for_rent(tag: str) -> bool:
    """Anybody can rent a machine with an address in `AzureCloud`, in any region."""
    return tag.partition(".")[0] == "azurecloud"


def extent(texts: Iterable[str], parse: Callable[[str], Span | None]) -> Extent:
    spans, names = [], set()
    for text in texts:
        if span := parse(text):
            spans.append(span)
        else:
            names.add(text.strip().lower())
    return Extent(merged(spans).spans, tuple(sorted(names)))


def merged(spans: Iterable[Span]) -> Extent:
    joined: list[Span] = []
    for low, high in sorted(spans):
        if joined and low <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return Extent(tuple(joined))


@lru_cache(maxsize=16384)  # room for both sides of the largest NSG
def address_span(text: str) -> Span | None:
    """An address, a CIDR (host bits or not) or a range `a-b`. None for anything else."""
    if plain := _PLAIN_IPV4.fullmatch(text):  # nearly all are, and `ipaddress` is slow
        a, b, c, d, length = map(int, plain.groups("32"))
        value, hosts = a << 24 | b << 16 | c << 8 | d, ALL_IPV4[1] >> length
        return value & ~hosts, value | hosts
    first, dash, last = text.partition("-")
    try:
        low = ipaddress.ip_network(first.strip(), strict=False)
        high = ipaddress.ip_network(last.strip(), strict=False) if dash else low
    except ValueError:
        return None
    start, end = int(low.network_address), int(high.broadcast_address)
    if low.version != high.version or start > end:
        return None
    offset = _IPV6_START if low.version == 6 else 0
    return start + offset, end + offset


@lru_cache(maxsize=4096)
def port_span(text: str) -> Span | None:
    if text.strip() == "*":
        return ALL_PORTS
    if not (match := re.fullmatch(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?", text)):
        return None
    low, high = int(match[1]), int(match[2] or match[1])
    return (low, high) if low <= high <= ALL_PORTS[1] else None
