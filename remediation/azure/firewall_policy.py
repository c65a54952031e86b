"""Reading what surrounds a rule collection group or an IP Group.

What is gone, or may not be read, is unknown. An `ArmError` that a retry may cure passes through.
"""

import json
from collections.abc import Callable, Iterable
from typing import TypeVar

from remediation.azure.arm import Arm
from remediation.azure.errors import ArmError
from remediation.kinds.bodies import ids, properties
from remediation.kinds.extent import merged
from remediation.kinds.ip_group import IpGroup
from remediation.kinds.kind import Effect, Item, Json
from remediation.kinds.rule_collection_group import RuleCollectionGroup
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.state import RetryAction
from remediation.traffic.firewall import Groups, Surroundings
from remediation.traffic.rules import Spans

T = TypeVar("T")


def read_surroundings(arm: Arm, resource: ResourceId, items: Iterable[Item]) -> Surroundings:
    """`items` are all that will be placed in them: their IP Groups are read too."""
    policy = _read(arm, resource.parent.text)
    groups = _groups(arm, resource.parent.text)
    if groups is not None:
        groups = {id_: its for id_, its in groups.items() if id_ != resource}
    parent_groups: Groups | None = None
    if policy is not None:
        parent = (properties(policy).get("basePolicy") or {}).get("id")
        parent_groups = _groups(arm, parent) if parent else {}

    everything = (items, *(groups or {}).values(), *(parent_groups or {}).values())
    used = {id_.lower(): id_ for some in everything for item in some for id_ in item.needs}
    return Surroundings(
        groups,
        parent_groups,
        {key: spans for key, id_ in used.items() if (spans := _addresses(arm, id_)) is not None},
        has_children=policy is None or bool(properties(policy).get("childPolicies")),
    )


def only_denies_use(arm: Arm, observation: Observation) -> bool:
    """Whether an address in this IP Group is sure to close access, and to open none."""
    fields, key = properties(observation.body or {}), observation.resource.key
    for id_ in ids(fields.get("firewalls")):
        if not properties(_read(arm, id_) or {}).get("firewallPolicy"):
            return False  # it has classic rules, or can't be read
    effects = set[Effect]()
    for id_ in ids(fields.get("firewallPolicies")):
        policy, groups = _read(arm, id_), _groups(arm, id_)
        # A policy itself names an IP Group to let it bypass intrusion detection.
        if policy is None or groups is None or json.dumps(key) in json.dumps(policy).lower():
            return False
        rules = (item for its in groups.values() for item in its)
        effects |= {item.effect for item in rules if key in map(str.lower, item.needs)}
    return effects == {Effect.DENY}


def _groups(arm: Arm, policy: str) -> Groups | None:
    kind = RuleCollectionGroup()
    bodies = _if_readable(lambda: list(arm.read_all(f"{policy}/{kind.segment}")))
    if bodies is None:
        return None
    return {ResourceId.parse(body["id"]): kind.items(body) for body in bodies}


def _addresses(arm: Arm, id_: str) -> Spans | None:
    """One that is updating or has failed may show addresses that its firewalls don't have."""
    target = ResourceId.of_target(id_)
    if not target or not isinstance(target[0].kind, IpGroup):
        return None
    seen = _if_readable(lambda: arm.observe(target[0]))
    if seen is None or seen.body is None or seen.in_flux or seen.failed:
        return None
    spans = [item.span for item in seen.items.values()]
    return merged(filter(None, spans)).spans if all(spans) else None


def _read(arm: Arm, id_: str) -> Json | None:
    return _if_readable(lambda: arm.read(id_))


def _if_readable(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except ArmError as error:
        if error.failure.action is RetryAction.STOP:
            return None
        raise
