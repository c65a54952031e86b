"""Ports and addresses as inclusive spans of integers, so that an overlap is found by sorting."""

import re
from collections.abc import Iterable
from ipaddress import ip_network
from itertools import pairwise

Span = tuple[int, int]

_PORTS = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")
_NUMBER = re.compile(r"[0-9]{1,10}")


def ports(text: str) -> Span | None:
    if text == "*":
        return 0, 65535
    if not (match := _PORTS.fullmatch(text)):
        return None
    low, high = int(match[1]), int(match[2] or match[1])
    return (low, high) if low <= high <= 65535 else None


def addresses(text: str) -> tuple[int, Span] | None:
    """The IP version and the span. Azure was recorded taking "1234", so a number is an address."""
    try:
        network = ip_network(int(text) if _NUMBER.fullmatch(text) else text, strict=False)
    except ValueError:
        return None
    first = int(network.network_address)
    return network.version, (first, first + 2 ** (network.max_prefixlen - network.prefixlen) - 1)


def overlap(spans: Iterable[Span]) -> bool:
    return any(start <= end for (_, end), (start, _) in pairwise(sorted(spans)))
