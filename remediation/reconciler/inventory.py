"""What Azure has of the kinds that can be protected, and which of it the policy wants enrolled."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from remediation.kinds.kind import Json, Kind
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.services import Services
from remediation.store.summary import Summary


@dataclass(frozen=True)
class Listed:
    etag: str
    status: str
    tags: Mapping[str, str]
    """A subnet and a rule collection group have their parent's."""


Listing = dict[ResourceId, Listed]


def list_kind(services: Services, kind: Kind, subscription: str) -> Listing:
    tags: dict[str, Mapping[str, str]] = {}

    def note_tags(body: Json) -> bool:
        tags[body["id"].lower()] = body.get("tags") or {}
        return True

    return {
        each.resource: Listed(each.etag, each.status, tags[each.resource.parent.key])
        for each in services.arm.observe_all(kind, f"/subscriptions/{subscription}", note_tags)
    }


def protected_subscriptions(policy: Policy) -> set[str]:
    """Those in which the policy protects anything."""
    return {each.scope.lower().split("/")[2] for each in policy.document.scopes if each.protect}


def may_enrol(policy: Policy, resource: ResourceId) -> bool:
    """As far as its id says. A parent may, if the policy protects anything in it."""
    narrower = (each.scope for each in policy.document.scopes) if resource.is_parent else ()
    targets = [resource.key, *(it for it in narrower if it.lower().startswith(f"{resource.key}/"))]
    selections = filter(None, (policy.at(target).protect for target in targets))
    return any(selection.has_kind(resource.kind) for selection in selections)


def selected(
    services: Services, policy: Policy, tags: Mapping[ResourceId, Mapping[str, str]]
) -> list[ResourceId]:
    """Those of one subscription's resources, given with their tags, that the policy protects."""
    scopes = {each: policy.at(each) for each in tags}
    wanted = [
        each
        for each, scope in scopes.items()
        if scope.protect
        and scope.protect.has_kind(each.kind)
        and scope.protect.has_tags(tags[each])
    ]
    if all(scopes[each].is_named for each in wanted):
        return wanted
    # An Azure service rewrites its own group's resources as it sees fit.
    managed = services.arm.managed_groups(wanted[0].subscription)
    return [
        each
        for each in wanted
        if scopes[each].is_named or each.key.partition("/providers/")[0] not in managed
    ]


def known_keys(stamps: Iterable[str], summaries: Iterable[Summary]) -> set[str]:
    """Of the resources that are protected, were once, or are being enrolled."""
    return {
        *stamps,
        *(it.resource.key for it in summaries if it.protected or it.enrolling or it.retired),
    }
