"""What rules match, as the shapes to describe a change in."""

from collections.abc import Iterable, Iterator, Sequence

from remediation.kinds.extent import ALL_IPV4, Extent
from remediation.traffic.rules import (
    ANY_PORT,
    ANYWHERE,
    EVERY_PACKET,
    TCP,
    UDP,
    Action,
    Direction,
    End,
    Filter,
    Match,
    Service,
    Spans,
    size,
    union,
)

# For the order alone, guesses at how many addresses a named set holds.
_VNET_WIDTH, _USUAL_WIDTH = 2**16, 2**8
_WIDTHS = {"internet": 2**32, "virtualnetwork": _VNET_WIDTH, "azureloadbalancer": 1}


def own_and_shared(
    filters: Sequence[Filter], action: Action, others: Sequence[Filter]
) -> tuple[list[Match], list[Match]]:
    """The shapes of the rules with that action: those that the other list lacks, and the rest."""
    shared, found = set(others), list(_deciding(filters, action))
    if any(each.action is Action.DEFAULTS for each in (*filters, *others)):
        shared = set()  # a change can then send a packet from one shared rule to another
    own = _joined(each.match for each in found if each not in shared)
    return own, _joined(each.match for each in found if each in shared)


def _deciding(filters: Sequence[Filter], action: Action) -> Iterator[Filter]:
    """The rules that can give that action, down to the first that leaves nothing for the rest."""
    sent_on = False
    for each in filters:
        if each.action in (action, Action.INSPECT):
            yield each
        sent_on |= each.action is Action.DEFAULTS
        if each.match == EVERY_PACKET and not sent_on:
            return


def _joined(matches: Iterable[Match]) -> list[Match]:
    """Those that differ in one field become one, so that two /1 are the world."""
    found = list(matches)
    everything = [EVERY_PACKET] * (EVERY_PACKET in found)  # it would swallow the rest
    found = [match for match in found if match != EVERY_PACKET]
    for end in End:
        alike: dict[Match, list[Spans]] = {}
        named = []
        for match in found:
            if (extent := match.end(end)).names:
                named.append(match.having(end, Extent((), extent.names)))
            if extent.spans:
                alike.setdefault(match.having(end, ANYWHERE), []).append(extent.spans)
        found = named + [each.having(end, Extent(union(*spans))) for each, spans in alike.items()]
    served: dict[Match, list[Service]] = {}
    for match in found:
        served.setdefault(match._replace(services=()), []).extend(match.services)
    return everything + [
        each._replace(services=tuple(dict.fromkeys(its))) for each, its in served.items()
    ]


def width(shapes: Sequence[Match], direction: Direction) -> float:
    """No less than that of what they all match. What is behind the rules is a VNet at most."""
    found = min(sum(map(_service_width, shape.services)) for shape in shapes)
    for end in End:
        most = float("inf") if end is direction.far_end else _VNET_WIDTH
        found *= min(most, *(_address_width(shape.end(end)) for shape in shapes))
    return found


def _address_width(extent: Extent) -> float:
    """All of IPv6 counts for as much as all of IPv4."""
    named = sum(_WIDTHS.get(name, _USUAL_WIDTH) for name in extent.names)
    sizes = ((high - low + 1) / (1 if low <= ALL_IPV4[1] else 2**96) for low, high in extent.spans)
    return named + sum(sizes)


def _service_width(service: Service) -> float:
    """A protocol with no ports counts for one."""
    low, high = service.protocols
    ported = sum(low <= number <= high for number in (TCP, UDP))
    ports = size(service.ports) * size(service.source_ports) / size(ANY_PORT)
    return ported * ports + (high - low + 1 - ported)
