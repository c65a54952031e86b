"""What `Get-Az… | ConvertTo-Json` prints, put as `az` prints it."""

import re
from typing import Any

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import dig
from remediation.kinds.kind import Json

# PowerShell has one list where ARM has a singular and a plural field.
_EITHER = re.compile(r"((Source|Destination)?AddressPrefix)|(Source|Destination)PortRange")
_LISTS = re.compile(
    r"(Source|Destination)(ApplicationSecurityGroups|Addresses|IpGroups|Ports|Fqdns)|IpAddresses"
)
_NEEDED = re.compile(
    rf"{_EITHER.pattern}|{_LISTS.pattern}|SecurityRules|Routes|Subnets|NetworkSecurityGroup"
    r"|RouteTable|RuleCollection|Rules|Action|[Pp]rotocols|Target.*|FqdnTags|WebCategories"
)
_HOLDERS = ("Properties", "SecurityRules", "Routes", "Subnets", "RuleCollection", "Rules")
_TELLING = frozenset({"Etag", "ProvisioningState", "Properties", "Id", "SecurityRules"})
_TYPE_NAME = ("Microsoft.Azure.Commands.", "System.Collections.")
_RENAMED = {"RuleCollection": "ruleCollections", "ResourceGroupName": "resourceGroup"}


def is_powershells(record: Json) -> bool:
    """Only its objects have these keys with a capital. `Select-Object` may have left few."""
    return not _TELLING.isdisjoint(record) or any(
        _EITHER.fullmatch(key) and isinstance(value, list) for key, value in record.items()
    )


def from_powershell(record: Json) -> Json:
    found: Json = {}
    for key, value in record.items():
        if key.endswith("Text") or key == "DefaultSecurityRules":  # a copy, for its own display
            continue
        if isinstance(value, dict) and value.keys() == {"value", "Count"}:
            value = value["value"]  # how Windows PowerShell prints some lists
        if key in ("NetworkSecurityGroup", "RouteTable") and isinstance(value, dict):
            value = value.get("Id")
        if key == "Subnets" and "AddressSpace" not in record:  # only those that link to it
            continue
        if _NEEDED.fullmatch(key) and _is_cut_off(value):
            raise BadInputError(f"ConvertTo-Json cut off its {key}; run that again with -Depth 10")
        is_route = key == "AddressPrefix" and "NextHopType" in record
        if (
            isinstance(value, str)
            and not is_route
            and (_EITHER.fullmatch(key) or _LISTS.fullmatch(key))
        ):
            value = value.split()  # a list at the last level is printed with spaces between
        if _EITHER.fullmatch(key) and isinstance(value, list):
            plural = key + ("es" if key.endswith("x") else "s")
            found |= {key: value[0]} if len(value) == 1 else {plural: value} if value else {}
        elif key.lower() == "protocols" and dig(record, "ruleType") != "ApplicationRule":
            found["ipProtocols"] = value
        else:
            found[_RENAMED.get(key, key)] = _inner(value) if key in _HOLDERS else value
    return found


def _inner(value: Any) -> Any:
    if isinstance(value, list):
        return [_inner(each) for each in value]
    return from_powershell(value) if isinstance(value, dict) else value


def _is_cut_off(value: Any) -> bool:
    """Past its depth, it prints the name of an object's type."""
    values = value if isinstance(value, list) else [value]
    return any(isinstance(each, str) and each.startswith(_TYPE_NAME) for each in values)
