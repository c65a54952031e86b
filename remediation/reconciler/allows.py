"""Whether an approved Allow names an IP Group, without opening every baseline of the estate."""

from collections.abc import Iterable

from remediation.azure.keep_alive import renewing_meanwhile
from remediation.errors import DamagedError
from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.model.resource_id import ResourceId
from remediation.parallel import parallel_map
from remediation.reconciler.load import load_if_protected
from remediation.services import Services
from remediation.store.allows import ANY_GROUP, allowed_groups


def is_approved_in_an_allow(services: Services, group: ResourceId, *, preview: bool) -> bool:
    """A rule that uses the IP Group may be wiped just now, and is then about to return."""
    store = services.store
    if (known := store.allows.naming(group)) is not None:
        found = _allowed_by(services, known)
    else:
        everything = store.states.resources()
        found = _allowed_by(
            services, (it for it in everything if isinstance(it.kind, RuleCollectionGroup))
        )
        if not preview:
            store.allows.add(found, is_whole=True)
    return any(its & {group.key, ANY_GROUP} for its in found.values())


def _allowed_by(services: Services, resources: Iterable[ResourceId]) -> dict[ResourceId, set[str]]:
    def of(resource: ResourceId) -> tuple[ResourceId, set[str]]:
        try:
            loaded = load_if_protected(services, resource)
        except DamagedError:
            return resource, {ANY_GROUP}
        return resource, allowed_groups(loaded.baseline.items) if loaded else set()

    with renewing_meanwhile():
        return dict(parallel_map(of, resources))
