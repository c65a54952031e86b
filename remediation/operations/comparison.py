"""A resource's baseline beside what is live. It takes no lease and stores nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from remediation.kinds.kind import Item
from remediation.model.plan import ChangeKind
from remediation.model.snapshots import (
    Baseline,
    Observation,
    belongs_to_a_service,
    without_services,
)
from remediation.model.traffic_change import TrafficChange
from remediation.planning.diff import diff
from remediation.planning.effect import between, traffic_effect
from remediation.reconciler.load import ProtectedResource
from remediation.services import Services
from remediation.settings import DecisionSettings


@dataclass(frozen=True)
class Pairing:
    kind: ChangeKind | None
    """None if the two mean the same, or the live one is an Azure service's."""
    approved: Item | None
    live: Item | None


@dataclass(frozen=True)
class Comparison:
    pairings: list[Pairing]
    """Those that differ come first."""
    effect: tuple[TrafficChange, ...]
    """What live does to traffic, against the baseline."""
    observation: Observation


def compare(
    services: Services, loaded: ProtectedResource, *, all_traffic: bool = False
) -> Comparison:
    baseline = loaded.baseline
    observation = services.arm.observe(baseline.resource)
    # A service's items count for traffic, but are no departure from the baseline.
    theirs = {
        k: item
        for k, item in observation.items.items()
        if belongs_to_a_service(item, services.settings)
    }
    sides = baseline.items | theirs, observation.items
    if all_traffic:
        effect = traffic_effect(baseline.resource.kind, *sides, in_full=True)
    else:
        effect = between(loaded.state, *sides).changes
    pairings = [*_pairings(baseline, observation, services.settings)]
    pairings += (Pairing(None, None, item) for item in theirs.values())
    return Comparison(pairings, () if observation.body is None else effect, observation)


def _pairings(
    baseline: Baseline, observation: Observation, settings: DecisionSettings
) -> Iterator[Pairing]:
    desired = without_services(baseline.items, settings)
    differences = diff(desired, without_services(observation.items, settings))
    for found in differences:
        approved = None if found.kind is ChangeKind.EXTRA else found.item
        if approved or found.item.key not in baseline.resource.kind.compared_if_approved:
            yield Pairing(found.kind, approved, found.live)
    differing = {found.item.key for found in differences}
    for key, item in desired.items():
        if key not in differing:
            yield Pairing(None, item, observation.items.get(key, item))
