"""What the steps of one reconcile share: the request, and the resource's state under its lease."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from remediation.model.orders import Order
from remediation.model.plan import Result
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline
from remediation.model.state import State
from remediation.reconciler import orders
from remediation.reconciler.load import ProtectedResource, with_baseline
from remediation.services import Services
from remediation.store.states import StateLease


@dataclass(frozen=True)
class Request:
    resource: ResourceId
    order: Order | None = None
    """A new order to restore. One that was given earlier is in the state."""
    awaits_order: bool = False
    """The stored order is this caller's, who is there to hear of a refusal."""
    replay: bool = False
    """Restore what no write explains, without waiting for the Activity Log."""
    dependencies: Mapping[ResourceId, Result] = field(default_factory=dict)
    """The results of what the last `Requeue` asked to have reconciled first."""
    status_only: bool = False
    """Bring the state up to date, and leave all writing, ordered or not, for later."""
    saved: ProtectedResource | None = None
    """What the last `Requeue` stored, if the lease has been held since."""


@dataclass
class Reconciliation:
    services: Services
    lease: StateLease
    request: Request
    baseline: Baseline
    baseline_stamp: str
    state: State
    policy: str = ""
    """The digest of the one that the last plan was made by."""

    @property
    def resource(self) -> ResourceId:
        return self.state.resource

    @property
    def order(self) -> Order | None:
        return None if self.request.status_only else self.state.order

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def save(self, **changes: Any) -> None:
        """Unless a due time is given, the state is left due, so that a crash loses nothing."""
        self.update(**{"due": self.services.clock.now(), **changes})
        self.lease.save(self.state, baseline=self.baseline_stamp, policy=self.policy)


def load(services: Services, lease: StateLease, request: Request) -> Reconciliation | None:
    """None if the resource is not protected."""
    if (loaded := request.saved or with_baseline(services, lease.read())) is None:
        return None
    state = orders.take_up(services, loaded.state, request.order)
    return Reconciliation(services, lease, request, loaded.baseline, loaded.stamp, state)
