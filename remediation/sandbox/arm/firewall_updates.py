"""A write to an IP Group, a policy or a rule collection group also updates the firewalls behind it.

That is why it is slow, why two such writes collide, and why a failed firewall fails them all.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from remediation.sandbox.arm.errors import ArmError, error_body
from remediation.sandbox.arm.firewall import FIREWALL
from remediation.sandbox.arm.firewall_policy import FIREWALL_POLICY
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.inventory import Inventory
from remediation.sandbox.arm.ip_group import IP_GROUP
from remediation.sandbox.arm.writes import SUCCESS, Ending, Write


@dataclass(frozen=True)
class Reach:
    """What a write of one resource updates."""

    policies: frozenset[ResourceId] = frozenset()
    firewalls: frozenset[ResourceId] = frozenset()

    def __contains__(self, id: ResourceId) -> bool:
        return id in self.policies or id in self.firewalls


def reach_of(id: ResourceId, inventory: Inventory) -> Reach:
    if id.kind is FIREWALL:
        return Reach(firewalls=frozenset({id}))
    if id.kind is IP_GROUP:
        policies = frozenset(group.parent for group in inventory.users(id))
    elif id.kind is FIREWALL_POLICY:
        policies = frozenset({id.parent})
    else:
        return Reach()
    return Reach(policies, frozenset(f for policy in policies for f in inventory.users(policy)))


class FirewallUpdates:
    def __init__(self, inventory: Inventory, overlaps: list[tuple[str, str]]) -> None:
        self._inventory = inventory
        self._overlaps = overlaps
        self._running: dict[str, tuple[ResourceId, Reach]] = {}  # by the id of the operation

    def updating(self, id: ResourceId) -> bool:
        return any(id in reach for _, reach in self._running.values())

    def refuse_if_busy(self, write: Write) -> None:
        id = write.target
        if id.kind is not FIREWALL_POLICY or not self.updating(id.parent):
            return
        self._note_overlaps(id, reach_of(id, self._inventory))
        verb = "Delete" if write.verb == "delete" else "Update"
        code = f"{id.title.replace(' ', '')}{verb}NotAllowedWhenUpdatingOrDeleting"
        raise ArmError(400, code, f"An earlier operation is still updating policy {id.name}.")

    def begin(self, write: Write) -> Write:
        """The write as it will run: for longer if it reaches a firewall, and perhaps to fail."""
        id, reach = write.target, reach_of(write.target, self._inventory)
        if reach == Reach():
            return write
        self._note_overlaps(id, reach)
        busy = {f for other, r in self._running.values() if other != id for f in r.firewalls}
        self._running[write.id] = id, reach
        if not reach.firewalls:
            return write
        return replace(
            write,
            duration=max(write.duration, write.firewall_time),
            ending=_ending(write, (busy & reach.firewalls) | self._failed(reach.firewalls)),
        )

    def end(self, write: Write) -> Ending:
        """A firewall that failed while the write ran fails it too."""
        _, reach = self._running.pop(write.id, (write.target, Reach()))
        return _ending(write, self._failed(reach.firewalls))

    def _failed(self, firewalls: Iterable[ResourceId]) -> set[ResourceId]:
        return {id for id in firewalls if (f := self._inventory.get(id)) and f.state == "Failed"}

    def _note_overlaps(self, id: ResourceId, reach: Reach) -> None:
        for other, taken in self._running.values():
            if reach.policies & taken.policies or reach.firewalls & taken.firewalls:
                self._overlaps.append((str(other), str(id)))


def _ending(write: Write, faulted: set[ResourceId]) -> Ending:
    id = write.target
    if not faulted or id.kind is FIREWALL or write.ending != SUCCESS:
        return write.ending
    code = "IpGroupsUpdateFailed" if id.kind is IP_GROUP else "FirewallPolicyUpdateFailed"
    message = (
        f"The {write.verb} of {id.title} {id.child or id.name} failed, "
        f"with {len(faulted)} faulted referenced firewalls."
    )
    stores_nothing = write.verb == "delete"
    return Ending(
        "Failed", error_body(code, message), "nothing" if stores_nothing else "everything"
    )
