"""Route tables. Their items are their routes, and the BGP flag that the same PUT resets."""

import ipaddress
import re
from collections.abc import Collection, Iterator, Sequence

from remediation.errors import BadInputError
from remediation.kinds import bodies, syntax
from remediation.kinds.bodies import Spelling, properties
from remediation.kinds.extent import address_span
from remediation.kinds.faults import Faults
from remediation.kinds.kind import Effect, Item, Json, Kind, Review
from remediation.words import quoted

# It is an item while it is set, since a PUT that leaves it out turns propagation on.
FLAG = "disableBgpRoutePropagation"
_FLAG_ITEM = Item(FLAG, {}, FLAG, Effect.OTHER, is_setting=True)
_APPLIANCE, _SEVERAL = "virtualappliance", "virtualapplianceecmp"
MAX_ROUTES, MAX_TAGS = 1000, 25  # some subscriptions allow fewer routes
_RESERVED = ("168.63.129.16/32", "169.254.169.254/32")
HOPS = (
    "VirtualAppliance",
    "VirtualApplianceEcmp",
    "VirtualNetworkGateway",
    "VnetLocal",
    "Internet",
    "None",
)
# AKS with kubenet names a route after its node, with or without the pod range.
_AKS = re.compile(r".*____.*|aks-\w+-\d{8}-(vmss\w{6}|\d+)", re.IGNORECASE)
SPELLING = Spelling(
    *(FLAG, "routes", "addressPrefix", "hasBgpOverride"),
    *("nextHopType", "nextHopIpAddress", "nextHop", "nextHopIpAddresses"),
)


class RouteTable(Kind):
    name = "route-table"
    noun = "route table"
    item_noun = "route"
    arm_type = "Microsoft.Network/routeTables"
    list_key = "routes"
    items_have_ids = True
    honours_if_match = True

    def items(self, body: Json) -> tuple[Item, ...]:
        routes = tuple(map(_to_item, properties(body).get("routes") or ()))
        return (*routes, _FLAG_ITEM) if properties(body).get(FLAG) else routes

    def item(self, name: str, body: Json) -> Item:
        return _to_item(body) if body else _FLAG_ITEM

    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        body = bodies.merge_children(body, "routes", [it for it in put if it != _FLAG_ITEM], remove)
        if _FLAG_ITEM in put or _FLAG_ITEM.key in remove:
            return bodies.with_properties(body, **{FLAG: _FLAG_ITEM in put})
        return body

    def columns(self, item: Item) -> tuple[str, ...]:
        if item == _FLAG_ITEM:
            return ("BGP propagation off",)
        route = item.body["properties"]
        hop = f"{route['nextHopType']} {route.get('nextHopIpAddress') or ''}".strip()
        return (f"{route['addressPrefix']} → {hop}",)

    def noun_of(self, key: str) -> str:
        return "setting" if key == _FLAG_ITEM.key else self.item_noun

    def from_file(self, record: Json) -> list[Json]:
        fields = SPELLING.flat(record)
        if "routes" not in fields and not bodies.has_type(fields, self.arm_type):
            return []
        flag = str(fields.get(FLAG, False)).lower()
        if flag not in ("true", "false"):
            raise BadInputError(f"{FLAG} is {quoted(fields[FLAG])}, not true or false")
        routes = self._routes(bodies.listed(fields, "routes"))
        return [bodies.identity(fields) | {"properties": {"routes": routes, FLAG: flag == "true"}}]

    def from_items(self, records: Sequence[Json]) -> Json | None:
        if not any("nextHopType" in SPELLING.flat(record) for record in records):
            return None
        return {"properties": {"routes": self._routes(records)}}

    def _routes(self, records: Sequence[Json]) -> list[Json]:
        return SPELLING.each(
            records, "route", _route, lambda sound: self.review([*map(_to_item, sound)])
        )

    def review(self, items: Sequence[Item]) -> Review:
        faults = bodies.clash_faults(items, "route")
        routes = [item for item in items if item != _FLAG_ITEM]
        tags = sum(syntax.is_tag(item.body["properties"]["addressPrefix"]) for item in routes)
        if len(routes) > MAX_ROUTES:
            faults.append(f"it has {len(routes):,} routes, and a table holds {MAX_ROUTES:,}")
        if tags > MAX_TAGS:
            faults.append(f"it has {tags:,} routes to service tags, and a table holds {MAX_TAGS}")
        faults += (f"route {quoted(it.name)}: {fault}" for it in routes for fault in _faults(it))
        return Review(tuple(faults))


def _to_item(body: Json) -> Item:
    route = bodies.writable(body, "hasBgpOverride")
    fields = route["properties"]
    prefix, hop = fields["addressPrefix"], fields["nextHopType"].lower()
    span, address = address_span(prefix), fields.get("nextHopIpAddress") or ""
    several = (fields.get("nextHop") or {}).get("nextHopIpAddresses") or []
    hops = sorted(str(address_span(each) or each) for each in (address, *several) if each)
    if span and "-" not in prefix:
        prefix = str(ipaddress.ip_network(prefix.strip(), strict=False))
    return Item(
        name=body["name"],
        body=route,
        normalized=(span or prefix.lower(), hop, tuple(hops)),
        effect=Effect.DENY if hop == "none" else Effect.OTHER,
        slots=((f"the prefix {prefix.lower()}", body["name"].lower()),),
        of_a_service=bool(_AKS.fullmatch(body["name"])),
        moves=hop.startswith(_APPLIANCE),
    )


def _route(found: Json) -> Json:
    faults = Faults()
    with faults.noted():
        found["addressPrefix"] = bodies.text(found.get("addressPrefix"), "addressPrefix")
    with faults.noted():
        found["nextHopType"] = bodies.choice(found.get("nextHopType"), "nextHopType", HOPS)
    with faults.noted():
        if address := found.pop("nextHopIpAddress", ""):
            found["nextHopIpAddress"] = bodies.text(address, "nextHopIpAddress")
    with faults.noted():
        if "nextHop" in found:
            several = SPELLING.flat(found["nextHop"]).get("nextHopIpAddresses")
            found["nextHop"] = {"nextHopIpAddresses": bodies.texts(several, "nextHopIpAddresses")}
    faults.refuse()
    return {"properties": found}


def _faults(item: Item) -> Iterator[str]:
    route = item.body["properties"]
    prefix, hop = route["addressPrefix"], route["nextHopType"].lower()
    address = route.get("nextHopIpAddress")
    several = (route.get("nextHop") or {}).get("nextHopIpAddresses") or []
    yield from syntax.name_faults(item.name)
    yield from syntax.host_bit_faults(prefix)
    if not (syntax.is_cidr(prefix) or syntax.is_tag(prefix)):
        yield f"its prefix {quoted(prefix)} is not a CIDR or a service tag"
    if prefix in _RESERVED:
        yield f"Azure keeps {prefix} for itself, and takes no route to it"
    if (hop == _APPLIANCE) != bool(address):
        yield "a nextHopIpAddress goes with the nextHopType VirtualAppliance, and only with that"
    if not 2 <= len(several) <= 64 if hop == _SEVERAL else several:
        yield "2 to 64 nextHopIpAddresses go with VirtualApplianceEcmp, and only with that"
    for text in filter(None, (address, *several)):
        if not syntax.is_address(text):
            yield f"its next hop {quoted(text)} is not an address"
