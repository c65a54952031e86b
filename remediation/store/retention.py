"""What storage's lifecycle policy deletes. The template makes it, and `doctor` checks it by this.

A policy goes by a blob's last write, and can't spare the newest of a series. So what must outlast
the record is outside it: baselines, states, and the observations that say what was live.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from remediation.kinds.kind import Json

RECORD = ("rulekeeper-writes/", "rulekeeper-journal/", "rulekeeper-wipes/", "rulekeeper-replays/")
LASTING = (
    "rulekeeper-baselines/",
    "rulekeeper-state/",
    "rulekeeper-observations/",
    "rulekeeper-control/",
    "rulekeeper-outbox/waiting",
)
BLOB_TYPES = ("appendBlob", "blockBlob")


def days_kept(retention_days: int) -> dict[str, int]:
    """By prefix, for how many days after its last write a blob is kept."""
    return {
        **dict.fromkeys(RECORD, retention_days + 1),  # whole days, counted from midnight
        # An open incident is written anew each day, and a month allows for an outage.
        "rulekeeper-incidents/": max(retention_days, 30) + 1,
        "rulekeeper-outbox/told/": 2,
    }


def policy_for(retention_days: int) -> Json:
    """The same in effect as the template's."""
    rules = [
        {
            "definition": {
                "filters": {"blobTypes": list(BLOB_TYPES), "prefixMatch": [prefix]},
                "actions": {"baseBlob": {"delete": {"daysAfterModificationGreaterThan": days}}},
            }
        }
        for prefix, days in days_kept(retention_days).items()
    ]
    return {"rules": rules}


@dataclass(frozen=True)
class Deletion:
    prefix: str
    days: float
    is_whole: bool
    """It takes blobs of every type, whatever their tags."""

    def covers(self, prefix: str) -> bool:
        return self.is_whole and prefix.startswith(self.prefix)

    def touches(self, prefix: str) -> bool:
        return prefix.startswith(self.prefix) or self.prefix.startswith(prefix)


def deletions(policy: Json) -> Iterator[Deletion]:
    """Of current blobs, by any policy as ARM gives it."""
    for rule in policy.get("rules") or ():
        filters = rule["definition"].get("filters") or {}
        ages = (rule["definition"]["actions"].get("baseBlob") or {}).get("delete")
        if ages and rule.get("enabled") is not False:
            has_all_types = set(filters.get("blobTypes") or ()) >= set(BLOB_TYPES)
            is_whole = has_all_types and not filters.get("blobIndexMatch")
            days = min(age for age in ages.values() if age is not None)
            for prefix in filters.get("prefixMatch") or [""]:
                yield Deletion(prefix, days, is_whole)
