"""A resource as an answer shows it: what is stored, and what other resources say about it."""

from dataclasses import replace

from remediation.sandbox.arm.errors import ArmError, Json
from remediation.sandbox.arm.firewall_updates import FirewallUpdates, reach_of
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.inventory import Inventory
from remediation.sandbox.arm.ip_group import IP_GROUP
from remediation.sandbox.arm.resources import Resource


class Views:
    def __init__(self, inventory: Inventory, updates: FirewallUpdates) -> None:
        self._inventory = inventory
        self._updates = updates

    def render(self, resource: Resource, id: ResourceId | None = None) -> Json:
        """The resource, or the child of it that has this id."""
        if resource.state == "Succeeded" and self._updates.updating(resource.id):
            resource = replace(resource, state="Updating")
        if id is None or id == resource.id:
            return resource.render(self._back_references)
        if id.child and (child := resource.child(id.child)):
            return resource.render_child(child, self._back_references)
        missing = ArmError(404, "NotFound", f"Resource {id} not found.")
        missing.error["details"] = []  # as recorded; a missing parent's error has no such key
        raise missing

    def _back_references(self, id: ResourceId) -> Json:
        if id.kind is IP_GROUP:
            reach = reach_of(id, self._inventory)
            return {
                "firewalls": [{"id": id} for id in sorted(map(str, reach.firewalls))],
                "firewallPolicies": [{"id": id} for id in sorted(map(str, reach.policies))],
            }
        found = self._inventory.back_references(id)
        for child in self._inventory.under(id):
            found.setdefault(child.id.part.segment, []).append({"id": str(child.id)})
        return found
