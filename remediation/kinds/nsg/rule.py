"""One security rule: its fields as written, and what they mean."""

from dataclasses import dataclass

from remediation.kinds.bodies import ids, writable
from remediation.kinds.extent import Extent, address_span, extent, port_span
from remediation.kinds.kind import Effect, Item, Json

SIDES = ("source", "destination")


@dataclass(frozen=True)
class Rule:
    priority: int
    direction: str
    access: str
    protocol: str
    source: Extent
    source_ports: Extent
    destination: Extent
    destination_ports: Extent


def prefixes(fields: Json, side: str) -> list[str]:
    return _either(fields, f"{side}AddressPrefix", f"{side}AddressPrefixes")


def groups(fields: Json, side: str) -> list[str]:
    return ids(fields.get(f"{side}ApplicationSecurityGroups"))


def ports(fields: Json, side: str) -> list[str]:
    return _either(fields, f"{side}PortRange", f"{side}PortRanges")


def _either(fields: Json, singular: str, plural: str) -> list[str]:
    return [text for text in (fields.get(singular), *(fields.get(plural) or ())) if text]


def to_item(body: Json) -> Item:
    body = writable(body)
    fields = body["properties"]
    source, destination = (
        extent(prefixes(fields, side) + groups(fields, side), address_span) for side in SIDES
    )
    rule = Rule(
        priority=fields["priority"],
        direction=fields["direction"].lower(),
        access=fields["access"].lower(),
        protocol=fields["protocol"].lower(),
        source=source,
        source_ports=extent(ports(fields, "source"), port_span),
        destination=destination,
        destination_ports=extent(ports(fields, "destination"), port_span),
    )
    return Item(
        name=body["name"],
        body=body,
        meaning=rule,
        effect=Effect.DENY if rule.access == "deny" else Effect.ALLOW,
        slots=((f"{rule.direction} priority {rule.priority}", body["name"].lower()),),
    )


def rule_of(item: Item) -> Rule:
    assert isinstance(item.meaning, Rule)
    return item.meaning
