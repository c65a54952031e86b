"""Ports and addresses as inclusive spans of integers, so that an overlap is found by sorting."""

import re
from collections.abc import Iterable
from itertools import pairwise
from socket import AF_INET, AF_INET6, inet_pton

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
    address, slash, length = text.partition("/")
    version, family, bits = (6, AF_INET6, 128) if ":" in address else (4, AF_INET, 32)
    if _NUMBER.fullmatch(text) and int(text) < 2**bits:
        return version, (int(text), int(text))
    if slash and not (_NUMBER.fullmatch(length) and int(length) <= bits):
        return None
    try:  # ipaddress is several times slower, and a full NSG has 12,000 of these
        number = int.from_bytes(inet_pton(family, address))
    except (OSError, ValueError):
        return None
    hosts = (1 << (bits - int(length or bits))) - 1
    return version, (number & ~hosts, number | hosts)


def network(text: str) -> tuple[int, Span] | None:
    """As `addresses`, but only for a CIDR with no host bits set."""
    address, slash, _ = text.partition("/")
    found, first = addresses(text), addresses(address)
    return found if slash and found and first and found[1][0] == first[1][0] else None


def overlap(spans: Iterable[Span]) -> bool:
    return any(start <= end for (_, end), (start, _) in pairwise(sorted(spans)))
