"""Whether storage's lifecycle policy keeps the record for as long as the setting says."""

from remediation.doctor.findings import DEPLOY, Finding, Level
from remediation.kinds.kind import Json
from remediation.store.retention import LASTING, days_kept, deletions
from remediation.words import count, some


def of_the_lifecycle_policy(policy: Json, retention_days: int) -> Finding:
    found, wanted = list(deletions(policy)), days_kept(retention_days)
    kept = count(retention_days, "day")
    advice = f"Run `azd env set RULEKEEPER_RETENTION_DAYS {retention_days}`, and {DEPLOY}."
    if lost := [prefix for prefix in LASTING if any(it.touches(prefix) for it in found)]:
        text = f"Storage's lifecycle policy deletes from {some(lost)}, which must be kept."
        return Finding("retention", Level.FAULT, text, advice)
    if early := [
        prefix
        for prefix, days in wanted.items()
        if any(it.touches(prefix) and it.days < days for it in found)
    ]:
        text = f"The record is to be kept for {kept}, but storage deletes {some(early)} sooner."
        return Finding("retention", Level.FAULT, text, advice)
    if late := [
        prefix
        for prefix, days in wanted.items()
        if not any(it.covers(prefix) and it.days == days for it in found)
    ]:
        text = f"No lifecycle policy deletes {some(late)} after {kept}."
        return Finding("retention", Level.WARNING, text, advice)
    return Finding("retention", Level.OK, f"Storage deletes the record after {kept}.")
