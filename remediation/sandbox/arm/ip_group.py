"""IP Groups: addresses, CIDRs and ranges, stored as they were spelt."""

from ipaddress import ip_address, ip_network

from remediation.sandbox.arm import fields
from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.kinds import Kind

MAX_ENTRIES = 5000


def _parse(name: str, sent: Json) -> Json:
    entries = fields.strings(sent, "ipAddresses")
    if len(entries) > MAX_ENTRIES:
        message = f"{len(entries)} addresses are more than the limit of {MAX_ENTRIES}."
        raise ArmError(400, "IpGroupsAddressLimitReached", message)
    for entry in entries:
        if not _valid(entry):
            message = f"IP Group {name} has an invalid address: {entry}."
            raise ArmError(400, "IpGroupsInvalidIpAddress", message)
    return sent | {"ipAddresses": entries}


def _valid(entry: str) -> bool:
    first, dash, last = entry.partition("-")
    try:
        if not dash:
            return bool(ip_network(entry, strict=False))
        low, high = ip_address(first), ip_address(last)
    except ValueError:
        return False
    return low.version == high.version and int(low) <= int(high)


IP_GROUP = Kind(
    segment="ipGroups",
    title="IP Group",
    parse=_parse,
    defaults={"firewalls": [], "firewallPolicies": [], "ipAddresses": []},
    read_only=frozenset({"firewalls", "firewallPolicies"}),
    in_use_code="IpGroupsHasFirewallPolicyReferences",
    may_ignore_if_match=True,
    nfv=True,
    keeps_etag=True,
)
