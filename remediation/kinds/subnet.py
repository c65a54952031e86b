"""Subnets. Their items are their links to an NSG and to a route table."""

import re
from collections.abc import Collection, Sequence
from types import MappingProxyType

from remediation.errors import BadInputError
from remediation.kinds import bodies, syntax
from remediation.kinds.bodies import Spelling, properties
from remediation.kinds.extent import address_span
from remediation.kinds.kind import Effect, Item, Json, Kind, Review
from remediation.words import quoted

NSG, ROUTE_TABLE = "networkSecurityGroup", "routeTable"
# Azure fills these in once something sits in the subnet.
_USERS = (
    "ipConfigurations",
    "ipConfigurationProfiles",
    "privateEndpoints",
    "resourceNavigationLinks",
    "serviceAssociationLinks",
    "applicationGatewayIPConfigurations",
    "privateLinkIpConfigurations",  # in answers, though not in the API's specification
)
_EXEMPT = {
    "gatewaysubnet": (NSG, ROUTE_TABLE),
    "azurefirewallsubnet": (NSG, ROUTE_TABLE),
    "azurefirewallmanagementsubnet": (NSG, ROUTE_TABLE),
    "routeserversubnet": (NSG, ROUTE_TABLE),
    "azurebastionsubnet": (ROUTE_TABLE,),
}
_SPELLING = Spelling(
    NSG, ROUTE_TABLE, "addressPrefix", "addressPrefixes", "addressSpace", "subnets", "nextHopType"
)


class Subnet(Kind):
    name = "subnet"
    noun = "subnet"
    item_noun = "link"
    arm_type = "Microsoft.Network/virtualNetworks/subnets"
    in_parents_body = True
    stands_alone = False
    remade_on_order = True
    requirable = MappingProxyType({NSG: "an NSG", ROUTE_TABLE: "a route table"})
    put_to_use_by = tuple(
        f"Microsoft.Network/{type_}"
        for type_ in (
            "networkInterfaces",
            "privateEndpoints",
            "loadBalancers",
            "applicationGateways",
        )
    )

    def items(self, body: Json) -> tuple[Item, ...]:
        links = ((key, (properties(body).get(key) or {}).get("id")) for key in (NSG, ROUTE_TABLE))
        return tuple(self.item(key, {"id": id_}) for key, id_ in links if id_)

    def item(self, name: str, body: Json) -> Item:
        id_ = body["id"]
        normalized = name, id_.lower()
        return Item(
            name, body, normalized, Effect.OTHER, needs=(id_,), attaches_a_filter=name == NSG
        )

    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        kept = {key: value for key, value in properties(body).items() if key.lower() not in remove}
        return body | {"properties": kept | {item.name: item.body for item in put}}

    def columns(self, item: Item) -> tuple[str, ...]:
        parts = item.body["id"].split("/")
        return (f"{parts[-1]} ({parts[4]})" if len(parts) > 4 else parts[-1],)

    def from_file(self, record: Json) -> list[Json]:
        fields = _SPELLING.flat(record)
        if "addressSpace" in fields or bodies.has_type(fields, self.root_type):
            return [_from_file(_SPELLING.flat(each)) for each in bodies.listed(fields, "subnets")]
        has_range = {"addressPrefix", "addressPrefixes"} & fields.keys()
        if bodies.has_type(fields, self.arm_type) or (has_range and "nextHopType" not in fields):
            return [_from_file(fields)]
        return []

    def review(self, items: Sequence[Item]) -> Review:
        pattern = "/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft.Network/{}s/[^/]+"
        faults = (
            f"{quoted(item.body['id'])} is not the id of {self.requirable[item.name]}"
            for item in items
            if not re.fullmatch(pattern.format(item.name), item.body["id"], re.IGNORECASE)
        )
        return Review(tuple(faults))

    def faults_at(self, id_: str, body: Json) -> list[str]:
        faults = [fault for text in _ranges(body) for fault in syntax.host_bit_faults(text)]
        faults += (f"{quoted(it)} is not a CIDR" for it in _ranges(body) if not syntax.is_cidr(it))
        home, name = id_.lower().split("/")[:3], id_.rpartition("/")[2]
        for item in self.items(body):
            noun, parts = self.requirable[item.name], item.body["id"].lower().split("/")
            if parts[:2] == home[:2] and parts[:3] != home:
                faults.append(f"it can't link to {noun} in another subscription")
            if item.name == NSG and name.lower() in ("gatewaysubnet", "azurefirewallsubnet"):
                faults.append(f"{name} can't have {noun}")
        return faults

    def not_compared(self, old: Json, new: Json) -> list[str]:
        had, has = (", ".join(sorted(_ranges(body))) for body in (old, new))
        differs = had and has and had != has
        return [f"Only its links are compared. Its range is {has}, not {had}."] if differs else []

    def parents(self, id_: str, body: Json) -> list[str]:
        return [id_.rsplit("/", 2)[0]]

    def base_body(self, body: Json) -> Json | None:
        left_out = {*bodies.READ_ONLY, *_USERS, "purpose", NSG, ROUTE_TABLE}
        fields = {key: value for key, value in properties(body).items() if key not in left_out}
        return {"properties": fields} if _ranges(body) else None

    def obstacle(self, base_body: Json, siblings: Sequence[Json]) -> str | None:
        for sibling in siblings:
            for ours in _ranges(base_body):
                for theirs in _ranges(sibling):
                    a, b = address_span(ours), address_span(theirs)
                    if a and b and a[0] <= b[1] and b[0] <= a[1]:
                        return f"its range {ours} is taken: {sibling['name']} now has {theirs}"
        return None

    def unmet(self, body: Json, required: Collection[str]) -> list[str]:
        if not any(properties(body).get(key) for key in _USERS):
            return []
        excused = {*_EXEMPT.get(body["name"].lower(), ()), *(it.name for it in self.items(body))}
        return [key for key in self.requirable if key in required and key not in excused]


def _ranges(body: Json) -> list[str]:
    fields = properties(body)
    return [
        text
        for text in (fields.get("addressPrefix"), *(fields.get("addressPrefixes") or ()))
        if text
    ]


def _from_file(fields: Json) -> Json:
    """Only the links and the range: `az` flattens the rest past mending."""
    found: Json = {}
    try:
        for key in (NSG, ROUTE_TABLE):
            if link := fields.get(key):
                found[key] = {"id": bodies.text(_SPELLING.flat(link).get("id", link), key)}
        if fields.get("addressPrefix"):
            found["addressPrefix"] = bodies.text(fields["addressPrefix"], "addressPrefix")
        if fields.get("addressPrefixes"):
            found["addressPrefixes"] = bodies.texts(fields["addressPrefixes"], "addressPrefixes")
    except ValueError as error:
        raise BadInputError(f"subnet {quoted(fields.get('name'))}: {error}") from None
    return bodies.identity(fields) | {"properties": found}
