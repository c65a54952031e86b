"""What IP Groups and rule collection groups share: a write of either updates firewalls."""

from collections.abc import Sequence

from remediation.kinds.bodies import has_type, ids, properties
from remediation.kinds.kind import Diagnosis, Json, Kind
from remediation.words import some


class BehindAFirewall(Kind):
    stands_alone = False

    def parents_beyond(self, parent: Json) -> list[str]:
        """A policy reaches its own firewalls, and those of the policies that inherit from it."""
        return ids(properties(parent).get("firewalls")) + ids(
            properties(parent).get("childPolicies")
        )

    def diagnose(self, parents: Sequence[Json]) -> Diagnosis | None:
        """Azure's own error counts the firewalls that failed, and names none."""
        firewalls = [each for each in parents if has_type(each, "Microsoft.Network/azureFirewalls")]
        failed = [
            each["id"]
            for each in firewalls
            if properties(each).get("provisioningState") == "Failed"
        ]
        if failed:
            words = f"The firewall {some(failed)} is itself Failed, and must be repaired first."
            return Diagnosis(words, lasting=True)
        names = some([each["name"] for each in firewalls])
        return Diagnosis(f"It updates the firewall {names}.", lasting=False) if names else None
