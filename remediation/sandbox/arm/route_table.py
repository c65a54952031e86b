"""Route tables: what a route must look like, and what Azure adds."""

from collections.abc import Mapping
from ipaddress import ip_address

from remediation.sandbox.arm import fields, spans
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.kinds import Children, Kind

_NEXT_HOPS = (
    "Internet",
    "None",
    "VirtualAppliance",
    "VirtualApplianceEcmp",
    "VirtualNetworkGateway",
    "VnetLocal",
)


def _parse_route(name: str, sent: Json) -> Json:
    fields.check_name(name)
    prefix = str(sent.get("addressPrefix", ""))
    if not (spans.network(prefix) or fields.SERVICE_TAG.fullmatch(prefix)):
        message = f"Route {name} has an invalid address prefix: '{prefix}'."
        raise ArmError(400, "InvalidAddressPrefixFormat", message)
    hop = fields.choice(sent.get("nextHopType"), _NEXT_HOPS, f"The nextHopType of route {name}")
    route = sent | {"nextHopType": hop, "hasBgpOverride": False}
    address = str(route.pop("nextHopIpAddress", ""))
    if hop == "VirtualAppliance":
        return route | {"nextHopIpAddress": _appliance(name, address)}
    if address:
        message = f"Route {name} has a next hop address, but its next hop is {hop}."
        raise ArmError(400, "NextHopIpAddressNotAllowed", message)
    return route


def _appliance(name: str, address: str) -> str:
    try:
        ip_address(address)
    except ValueError:
        code = "InvalidNextHopIpAddress" if address else "MissingNextHopIpAddress"
        message = f"Route {name} needs the address of its appliance, not '{address}'."
        raise ArmError(400, code, message) from None
    return address


def _check_together(table: Json, routes: Mapping[str, Json]) -> None:
    holders: dict[object, str] = {}
    for name, route in routes.items():
        prefix = str(route["addressPrefix"])
        if (holder := holders.setdefault(spans.network(prefix) or prefix.lower(), name)) != name:
            raise ArmError(400, "RouteConflict", f"Routes {holder} and {name} are both {prefix}.")


ROUTE_TABLE = Kind(
    segment="routeTables",
    title="Route Table",
    defaults={"disableBgpRoutePropagation": False, "disablePeeringRoute": "None"},
    read_only=frozenset({"subnets"}),
    in_use_code="InUseRouteTableCannotBeDeleted",
    children=Children(
        segment="routes", title="Route", parse=_parse_route, check_together=_check_together
    ),
)
