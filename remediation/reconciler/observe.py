"""Reading the live resource, and taking what it shows into the state."""

from dataclasses import dataclass

from remediation.model.snapshots import Observation
from remediation.planning import transitions
from remediation.reconciler.observed_changes import record_observation
from remediation.reconciler.reconciliation import Reconciliation
from remediation.telemetry import signals


@dataclass(frozen=True)
class Seen:
    shown: Observation
    in_force: Observation
    """Without what a failed write of Rulekeeper's has left on show."""


def observe(run: Reconciliation) -> Seen:
    with signals.span("look"):
        shown = run.services.arm.observe(run.resource)
    return take_in(run, shown)


def take_in(run: Reconciliation, shown: Observation) -> Seen:
    services = run.services
    state = transitions.resume_failed_write(run.state, shown)
    in_force = transitions.as_in_force(shown, state)
    run.state = transitions.observe(state, run.baseline, in_force)
    if not in_force.in_flux:
        run.update(recorded=record_observation(services, state, run.state))
    # Siblings share their parent's etag, and Rulekeeper's write of one is no reason to wait.
    shares_etag = run.resource.kind.in_parents_body
    if shares_etag and services.store.parent_locks.left_by_the_bot(
        run.resource, shown.etag, shown.at
    ):
        run.update(moved_at=None)
    return Seen(shown, in_force)
