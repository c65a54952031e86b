"""Everything that a decision depends on."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from remediation.kinds.kind import Item, Json, Kind
from remediation.model.orders import Order, Pause
from remediation.model.snapshots import (
    Baseline,
    Items,
    Observation,
    content_digest,
    digest,
    without_services,
)
from remediation.model.state import Loss, State
from remediation.model.write_event import WriteEvent
from remediation.planning.diff import in_terms_of, pair
from remediation.settings import Mode, Policy


@dataclass(frozen=True)
class PlanInput:
    baseline: Baseline
    state: State
    """With `live` already observed."""
    live: Observation
    writes: tuple[WriteEvent, ...]
    """In order of time, and without the bot's own, which explain nothing."""
    pauses: tuple[Pause, ...]
    """Those that cover the resource, past ones too."""
    policy: Policy
    now: datetime
    order: Order | None = None
    replay: bool = False
    """Restore what no write explains, without waiting for the Activity Log."""
    slot_at: datetime | None = None
    """When the estate breaker will let this resource be written, if not now."""
    preview: bool = False
    """A preview shows what would follow the settling time, and so does not wait for it."""
    obstacle: str | None = None
    """Why a resource that is gone can't be made anew."""

    @property
    def kind(self) -> Kind:
        return self.baseline.resource.kind

    @property
    def mode(self) -> Mode:
        return self.state.mode or self.policy.mode

    @cached_property
    def desired(self) -> Items:
        return without_services(self.baseline.items, self.policy)

    @cached_property
    def present(self) -> Items:
        return in_terms_of(self.desired, without_services(self.live.items, self.policy))

    @cached_property
    def pause(self) -> Pause | None:
        running = (pause for pause in self.pauses if pause.start <= self.now < pause.end)
        return max(running, key=lambda pause: pause.end, default=None)

    @property
    def settled_at(self) -> datetime:
        if self.preview or self.state.moved_at is None:
            return self.now
        return self.state.moved_at + timedelta(seconds=self.policy.settle_seconds)

    @property
    def unsettled(self) -> bool:
        return self.live.in_flux or self.now < self.settled_at

    @property
    def recreated(self) -> bool:
        return self.live.guid is not None and self.state.guid not in (None, self.live.guid)

    def is_ordered(self, name: str) -> bool:
        order, key = self.order, name.lower()
        if order is None or (order.items and key not in order.items):
            return False
        return order.pinned is None or order.pinned.get(key) == self.live_fingerprint(key)

    def live_fingerprint(self, key: str) -> str:
        return self.present[key].fingerprint if key in self.present else ""

    @property
    def base_body(self) -> Json | None:
        """What to make it anew from, if it is gone and a person has ordered all of it back."""
        order = self.order
        if self.live.body is not None or not order or order.items:
            return None
        return self.state.base_body or self.kind.base_body(self.baseline.body)

    @property
    def remakes(self) -> bool:
        return self.base_body is not None and self.obstacle is None

    @cached_property
    def lost(self) -> dict[str, tuple[Loss, Item]]:
        """By the baseline's key: the loss that took the item, and the item as it was last seen."""
        return {
            key: (loss, seen)
            for loss in self.state.losses
            for key, seen in pair(self.desired, loss.before.items).items()
            if seen.key in loss.keys
        }

    @cached_property
    def plan_id(self) -> str:
        return plan_id(self.baseline, self.state, self.live, self.policy)


def plan_id(baseline: Baseline, state: State, live: Observation, policy: Policy) -> str:
    """Changes with whatever a person saw in a preview, but not with a tag or a service's item.

    It also changes with each restore that a person orders, so an old card's command can't undo
    the same decision a second time.
    """
    present = content_digest(without_services(live.items, policy))
    since = [state.ordered_at.isoformat()] if state.ordered_at else []
    return digest(baseline.resource.key, baseline.version, live.guid, present, *since)
