"""What a state blob's metadata says of it, so that a sweep or a stale message opens nothing."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote, unquote

from remediation.model.episode import Episode
from remediation.model.plan import ChangeKind, Result, Severity
from remediation.model.reasons import Why
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.store.account import Metadata

_MOST_INCIDENTS = 200  # all of a blob's metadata must fit in 8 KB


@dataclass(frozen=True)
class Summary:
    resource: ResourceId
    protected: bool
    etag: str
    status: str
    looked_at: datetime | None
    due: datetime | None
    outcome: str
    mode: str
    baseline: str
    """The stamp of the baseline that the last decision read."""
    policy: str
    """The digest of the settings that it was made by."""
    urgent: bool = False
    wipes: int = 0
    """How many its writers have lately made."""
    incidents: tuple[str, ...] = ()
    """The ids of those that are open on it."""
    has_pins: bool = False
    has_code_to_catch_up: bool = False
    enrolling: bool = False
    retired: bool = False
    """False also in a blob that format 1 wrote, where a baseline shows it."""
    severity: Severity | None = None
    """Of the worst that is open. None also in a blob that format 1 wrote."""
    only: str = ""
    """As `sole_finding` gives it."""
    read_back: str = ""
    """The correlation id of Rulekeeper's last write that it has read back."""


def sole_finding(result: Result) -> str:
    """Gives "recurring" or "unseen" if nothing else is open, and so nothing is unapproved."""
    if not result.changes:
        return "recurring" if any(note.code is Why.RECURRING for note in result.notes) else ""
    return "unseen" if all(each.kind is ChangeKind.UNSEEN for each in result.changes) else ""


def metadata_of(state: State, baseline: str, policy: str) -> Metadata:
    observation, episode = state.observation, state.incident or Episode()
    fields = {
        "id": quote(state.resource.text),
        "protected": "yes" if state.protected else "no",
        "live": observation and quote(observation.etag),
        "status": observation and observation.status,
        "looked": observation and observation.at.isoformat(),
        "due": state.due and state.due.isoformat(),
        "wrote": quote(state.read_back),
        "outcome": state.result and state.result.outcome.value,
        "mode": state.mode and state.mode.value,
        "baseline": baseline,
        "policy": policy,
        "urgent": "yes" if state.result and any(c.urgent for c in state.result.changes) else None,
        "severity": state.result and state.result.severity and state.result.severity.value,
        "only": state.result and sole_finding(state.result),
        "uncoded": "yes" if state.contradicted_by_code else None,
        "enrolling": "yes" if state.enrolling else None,
        "retired": "yes" if state.is_retired else None,
        "pins": "yes" if state.pins else None,
        "wipes": str(sum(each.count for each in episode.series) or ""),
        "incidents": ",".join(sorted(episode.open_incidents)[-_MOST_INCIDENTS:]),
    }
    return {key: value for key, value in fields.items() if value}


def summary_of(resource: ResourceId, metadata: Metadata) -> Summary:
    """A blob that has lost its metadata counts as protected and unseen, and so gets opened."""

    def time(key: str) -> datetime | None:
        return datetime.fromisoformat(metadata[key]) if key in metadata else None

    return Summary(
        resource=ResourceId(resource.key, unquote(metadata.get("id", quote(resource.text)))),
        protected=metadata.get("protected") != "no",
        etag=unquote(metadata.get("live", "")),
        status=metadata.get("status", ""),
        looked_at=time("looked"),
        due=time("due"),
        outcome=metadata.get("outcome", ""),
        mode=metadata.get("mode", ""),
        baseline=metadata.get("baseline", ""),
        policy=metadata.get("policy", ""),
        urgent="urgent" in metadata,
        wipes=int(metadata.get("wipes", 0)),
        incidents=tuple(filter(None, metadata.get("incidents", "").split(","))),
        has_pins="pins" in metadata,
        has_code_to_catch_up="uncoded" in metadata,
        enrolling="enrolling" in metadata,
        retired="retired" in metadata,
        severity=next((each for each in Severity if each == metadata.get("severity")), None),
        only=metadata.get("only", ""),
        read_back=unquote(metadata.get("wrote", "")),
    )
