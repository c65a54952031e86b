"""Virtual networks: an address space, and subnets that must fit in it side by side."""

from collections.abc import Mapping

from remediation.sandbox.arm import fields, spans, subnet
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.kinds import Children, Kind


def _network(text: str, owner: str) -> tuple[int, spans.Span]:
    if network := spans.network(text):
        return network
    raise ArmError(400, "InvalidAddressPrefixFormat", f"{owner} has an invalid range: {text}.")


def _check_together(vnet: Json, subnets: Mapping[str, Json]) -> None:
    sent = fields.an_object(vnet.get("addressSpace", {}), "addressSpace")
    space = [_network(text, "addressSpace") for text in fields.strings(sent, "addressPrefixes")]
    if not space:
        raise ArmError(400, "NoAddressPrefixOrPoolProvided", "The address space is empty.")
    ranges = sorted(
        (_network(text, f"Subnet {name}"), name)
        for name, properties in subnets.items()
        for text in subnet.prefixes(properties)
    )
    taken, holder = (0, 0), ""  # the IP version and the last address of the range before
    for (version, (start, end)), name in ranges:
        if not any(v == version and low <= start and end <= high for v, (low, high) in space):
            message = f"Subnet {name} is outside the address space."
            raise ArmError(400, "NetcfgInvalidSubnet", message)
        if (version, start) <= taken:
            raise ArmError(400, "NetcfgInvalidSubnet", f"Subnets {holder} and {name} overlap.")
        taken, holder = (version, end), name


VNET = Kind(
    segment="virtualNetworks",
    title="Virtual Network",
    defaults={
        "privateEndpointVNetPolicies": "Disabled",
        "virtualNetworkPeerings": [],
        "enableDdosProtection": False,
    },
    read_only=frozenset({"flowLogs"}),
    children=Children(
        segment="subnets",
        title="Subnet",
        parse=subnet.parse,
        defaults={
            "privateEndpointNetworkPolicies": "Disabled",
            "privateLinkServiceNetworkPolicies": "Enabled",
        },
        read_only=subnet.READ_ONLY,
        links=subnet.links,
        in_use_code="InUseSubnetCannotBeDeleted",
        may_ignore_if_match=True,
        check_together=_check_together,
        additions=subnet.additions,
        kept_since="2023-09-01",
        one_at_a_time=True,
        fixed_in_use=("addressPrefix", "addressPrefixes"),
    ),
)
