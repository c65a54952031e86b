"""One security rule: its fields as written, and what they mean."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from remediation.kinds.bodies import ids, writable
from remediation.kinds.extent import Extent, address_span, extent, port_span
from remediation.kinds.fingerprint import Spelt
from remediation.kinds.kind import Effect, Item, Json

SIDES = ("source", "destination")


@dataclass(frozen=True)
class Rule(Spelt):
    priority: int
    direction: str
    access: str
    protocol: str
    source: Extent
    source_ports: Extent
    destination: Extent
    destination_ports: Extent

    def spelling(self) -> str:
        return self._spelling

    @cached_property
    def _spelling(self) -> str:
        return (
            f"Rule(priority={self.priority!r}, direction={self.direction!r}, "
            f"access={self.access!r}, protocol={self.protocol!r}, "
            f"source={self.source.spelling()}, source_ports={self.source_ports.spelling()}, "
            f"destination={self.destination.spelling()}, "
            f"destination_ports={self.destination_ports.spelling()})"
        )


def prefixes(fields: Json, side: str) -> list[str]:
    return _either(fields, f"{side}AddressPrefix", f"{side}AddressPrefixes")


def groups(fields: Json, side: str) -> list[str]:
    return ids(fields.get(f"{side}ApplicationSecurityGroups"))


def ports(fields: Json, side: str) -> list[str]:
    return _either(fields, f"{side}PortRange", f"{side}PortRanges")


def _either(fields: Json, singular: str, plural: str) -> list[str]:
    return [*filter(None, (fields.get(singular), *(fields.get(plural) or ())))]


def to_item(body: Json) -> Item:
    body = writable(body)
    name, get = body["name"], (fields := body["properties"]).get
    sources = tuple(ids(get("sourceApplicationSecurityGroups")))
    destinations = tuple(ids(get("destinationApplicationSecurityGroups")))
    rule = _normalized(
        fields["priority"],
        fields["direction"],
        fields["access"],
        fields["protocol"],
        (get("sourceAddressPrefix"), *(get("sourceAddressPrefixes") or ()), *sources),
        (get("sourcePortRange"), *(get("sourcePortRanges") or ())),
        (
            get("destinationAddressPrefix"),
            *(get("destinationAddressPrefixes") or ()),
            *destinations,
        ),
        (get("destinationPortRange"), *(get("destinationPortRanges") or ())),
    )
    return Item(
        name=name,
        body=body,
        normalized=rule,
        effect=Effect.DENY if rule.access == "deny" else Effect.ALLOW,
        slots=((f"{rule.direction} priority {rule.priority}", name.lower()),),
        needs=sources + destinations,
    )


# A restore meets each rule in the baseline, in the last look and in the read-back.
@lru_cache(maxsize=4096, typed=True)
def _normalized(
    priority: int, direction: str, access: str, protocol: str, *ends: tuple[str | None, ...]
) -> Rule:
    source, source_ports, destination, destination_ports = (filter(None, end) for end in ends)
    return Rule(
        priority=priority,
        direction=direction.lower(),
        access=access.lower(),
        protocol=protocol.lower(),
        source=extent(source, address_span),
        source_ports=extent(source_ports, port_span),
        destination=extent(destination, address_span),
        destination_ports=extent(destination_ports, port_span),
    )


def rule_of(item: Item) -> Rule:
    assert isinstance(item.normalized, Rule)
    return item.normalized
