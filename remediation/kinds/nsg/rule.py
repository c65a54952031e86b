"""One security rule: its fields as written, and what they mean."""

from dataclasses import dataclass

from remediation.kinds.extent import Extent, address_span, extent, port_span
from remediation.kinds.kind import Effect, Item, Json

SIDES = ("source", "destination")
# Azure adds these on a read and ignores them on a write.
READ_ONLY = frozenset({"id", "etag", "type", "provisioningState"})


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
    return [group["id"] for group in fields.get(f"{side}ApplicationSecurityGroups") or ()]


def ports(fields: Json, side: str) -> list[str]:
    return _either(fields, f"{side}PortRange", f"{side}PortRanges")


def _either(fields: Json, singular: str, plural: str) -> list[str]:
    return [text for text in (fields.get(singular), *(fields.get(plural) or ())) if text]


def to_item(body: Json) -> Item:
    fields = {key: value for key, value in body["properties"].items() if key not in READ_ONLY}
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
    kept = {key: value for key, value in body.items() if key not in READ_ONLY}
    return Item(
        name=body["name"],
        body=kept | {"properties": fields},
        meaning=rule,
        effect=Effect.DENY if rule.access == "deny" else Effect.ALLOW,
        slot=f"{rule.direction} priority {rule.priority}",
    )


def rule_of(item: Item) -> Rule:
    assert isinstance(item.meaning, Rule)
    return item.meaning
