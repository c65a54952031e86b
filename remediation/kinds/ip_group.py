"""IP Groups. Their items are their addresses, which compare as one set."""

import ipaddress
from collections.abc import Collection, Sequence

from remediation.errors import BadInputError
from remediation.kinds import bodies, syntax
from remediation.kinds.bodies import Spelling, properties
from remediation.kinds.extent import Extent, address_span
from remediation.kinds.firewall import BehindAFirewall
from remediation.kinds.kind import Effect, Item, Json, Review
from remediation.words import quoted

MAX_ADDRESSES = 5000
_SPELLING = Spelling("ipAddresses")


class IpGroup(BehindAFirewall):
    name = "ip-group"
    noun = "IP Group"
    item_noun = "address"
    arm_type = "Microsoft.Network/ipGroups"
    list_key = "ipAddresses"

    def items(self, body: Json) -> tuple[Item, ...]:
        items = map(_to_item, properties(body).get("ipAddresses") or ())
        return tuple({item.key: item for item in items}.values())

    def item(self, name: str, body: Json) -> Item:
        return _to_item(body["entry"])

    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        out = {*remove, *(item.key for item in put)}
        kept = [e for e in properties(body).get("ipAddresses") or () if _to_item(e).key not in out]
        return bodies.with_properties(body, ipAddresses=kept + [it.body["entry"] for it in put])

    def columns(self, item: Item) -> tuple[str, ...]:
        return ()

    def is_open_to_the_world(self, item: Item) -> bool:
        return item.span is not None and Extent((item.span,)).is_the_world()

    def from_file(self, record: Json) -> list[Json]:
        fields = _SPELLING.flat(record)
        if "ipAddresses" not in fields and not bodies.has_type(fields, self.arm_type):
            return []
        try:
            entries = bodies.texts(bodies.listed(fields, "ipAddresses"), "ipAddresses")
        except ValueError as error:
            raise BadInputError(str(error)) from None
        return [bodies.identity(fields) | {"properties": {"ipAddresses": entries}}]

    def review(self, items: Sequence[Item]) -> Review:
        faults = [
            f"{quoted(entry)} is not an address, a CIDR or a range"
            for entry in (item.body["entry"] for item in items)
            if not syntax.is_addresses(entry)
        ]
        if len(items) > MAX_ADDRESSES:
            faults.append(f"it has {len(items):,} addresses, and a group holds {MAX_ADDRESSES:,}")
        return Review(tuple(faults))

    def parents(self, id_: str, body: Json) -> list[str]:
        fields = properties(body)
        return bodies.ids(fields.get("firewallPolicies")) + bodies.ids(fields.get("firewalls"))


def _to_item(entry: str) -> Item:
    name, span = entry.strip(), address_span(entry)
    if span and "-" not in name:
        network = ipaddress.ip_network(name, strict=False)
        name = str(network.network_address if network.num_addresses == 1 else network)
    # A group may feed an Allow or a Deny. Taken for an Allow, an address is never let back lightly.
    return Item(name, {"entry": entry}, span or name.lower(), Effect.ALLOW, span=span)
