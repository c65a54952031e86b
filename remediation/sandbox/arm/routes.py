"""What a path names."""

import re
from dataclasses import dataclass

from remediation.sandbox.arm.errors import ArmError
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.kinds import NAMESPACE, Kind
from remediation.sandbox.arm.nsg import NSG

KINDS = (NSG,)


@dataclass(frozen=True)
class ResourceList:
    kind: Kind
    subscription: str
    group: str | None


@dataclass(frozen=True)
class ChildList:
    parent: ResourceId


@dataclass(frozen=True)
class OperationStatus:
    id: str


@dataclass(frozen=True)
class OperationResult:
    id: str


@dataclass(frozen=True)
class LogSearch:
    subscription: str


Route = ResourceId | ResourceList | ChildList | OperationStatus | OperationResult | LogSearch

_PATH = re.compile(
    r"/subscriptions/([^/]+)(?:/resourceGroups/([^/]+))?/providers((?:/[^/]+)+)/?", re.IGNORECASE
)
_KINDS = {kind.segment.lower(): kind for kind in KINDS}


def route_for(path: str) -> Route:
    """The path has been unquoted."""
    if (match := _PATH.fullmatch(path)) and (route := _route(*match.groups())):
        return route
    raise ArmError(400, "NoRegisteredProviderFound", f"The sandbox does not model {path}.")


def _route(subscription: str, group: str | None, rest: str) -> Route | None:
    sent = rest.split("/")[1:]
    match [segment.lower() for segment in sent]:
        case ["microsoft.insights", "eventtypes", "management", "values"] if not group:
            return LogSearch(subscription)
        case ["microsoft.network", "locations", _, "operations", id]:
            return OperationStatus(id)
        case ["microsoft.network", "locations", _, "operationresults", id]:
            return OperationResult(id)
        case ["microsoft.network", segment, *_] if segment in _KINDS:
            return _within(_KINDS[segment], subscription, group, sent[2:])
    return None


def _within(kind: Kind, subscription: str, group: str | None, segments: list[str]) -> Route | None:
    children = kind.children.segment.lower()
    match segments:
        case []:
            return ResourceList(kind, subscription, group)
        case [name] if group:
            return ResourceId(subscription, group, kind, name)
        case [name, segment] if group and segment.lower() == children:
            return ChildList(ResourceId(subscription, group, kind, name))
        case [name, segment, child] if group and segment.lower() == children:
            return ResourceId(subscription, group, kind, name, child)
    return None


def operation_path(subscription: str, location: str, id: str) -> str:
    return (
        f"/subscriptions/{subscription}/providers/{NAMESPACE}/locations/{location}/operations/{id}"
    )
