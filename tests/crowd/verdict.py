"""What must be so once the crowd has gone, by the writers' account, ARM, `status` and the cards."""

from collections import Counter
from datetime import datetime

from remediation.operations.incidents import incidents
from tests.crowd.writers import CLOSED, DENY
from tests.world import as_written

_RESTS = "breaker_open"


class Verdict:
    def __init__(self, world, cards):
        """`cards` has the time and the text of each."""
        self._world, self._cards = world, cards
        self._findings = {
            result["resource"].lower(): {change["name"]: change for change in result["changes"]}
            for result in world.standing().json["results"]
        }
        self._parts = {}
        for incident in incidents(world.services, cards[0][0] if cards else None):
            for part in incident.parts:
                self._parts.setdefault(part.resource.key, []).append(part)

    @property
    def reasons(self):
        return Counter(
            it["reason_code"] for each in self._findings.values() for it in each.values()
        )

    def faults(self, account):
        found = (*self._unreported(account), *self._reopened(account), *self._untold(account))
        return [f"{account.name}: {fault}" for fault in found]

    def _unreported(self, account):
        """Whatever is not as the code and the responders would have it must be a finding."""
        live, findings = self._world.rules(account.id), self._findings[account.id.lower()]
        code = as_written(*account.code.values())
        for name in sorted({*code, *live, *[DENY] * account.is_contained}):
            is_wanted = name == DENY or (
                name in code and not (name == CLOSED and account.is_closed)
            )
            finding = findings.get(name)
            if name in live and not finding and not (is_wanted and code.get(name) == live[name]):
                yield f"{name} is live and not as coded, and is no finding"
            if name not in live and is_wanted and not _is_held(finding):
                yield f"{name} is neither restored nor held: {finding}"

    def _reopened(self, account):
        """A lost event can make Rulekeeper reopen a closure. It must close it again, and say so."""
        live, finding = (
            self._world.names(account.id),
            self._findings[account.id.lower()].get(CLOSED),
        )
        if account.is_closed and CLOSED in live:
            if not account.is_redeployed:
                yield f"a responder deleted {CLOSED}, and Rulekeeper left it reopened"
            elif finding and finding["severity"] != "access_opened":
                yield f"a deployment undid a closure, and that is not urgent: {finding}"
        if account.reopened_at and not self._is_told(account, CLOSED, account.reopened_at):
            yield f"Rulekeeper reopened {CLOSED} for a time, and no card says so"
        for name in sorted(account.retired & live):
            yield f"{name} is back, and its pipeline had taken it out"

    def _untold(self, account):
        for name, finding in self._findings[account.id.lower()].items():
            since = datetime.fromisoformat(finding["at"]) if finding["at"] else None
            if not self._is_told(account, name, since):
                yield f"no card tells of {finding}"

    def _is_told(self, account, name, since):
        """A card for many resources, or a digest, may name only the incident that has the item."""
        ids = [
            part.incident
            for part in self._parts.get(account.id.lower(), ())
            if name in {it.name for it in (*part.result.changes, *part.restored, *part.settled)}
        ]
        return any(
            (account.name in text and name in text) or any(id_ in text for id_ in ids)
            for at, text in self._cards
            if since is None or at >= since
        )


def _is_held(finding):
    return finding and (finding["action"] == "hold" or finding["reason_code"] == _RESTS)
