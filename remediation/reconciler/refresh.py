"""Bringing the state up to date after an order that writes nothing to Azure."""

from remediation.model.plan import Result
from remediation.model.snapshots import Observation
from remediation.reconciler import pending_write
from remediation.reconciler.load import ProtectedResource
from remediation.reconciler.locks import release_locks
from remediation.reconciler.observe import take_in
from remediation.reconciler.reconcile import decide
from remediation.reconciler.reconciliation import Reconciliation, Request
from remediation.reconciler.record import record
from remediation.reconciler.retries import retry_later
from remediation.services import Services
from remediation.store.states import StateLease


def refresh_status(
    services: Services, lease: StateLease, loaded: ProtectedResource, observation: Observation
) -> Result:
    """The steps of `reconcile` but for the write. What is to be restored is left due."""
    request = Request(observation.resource, status_only=True)
    run = Reconciliation(services, lease, request, loaded.baseline, loaded.stamp, loaded.state)
    pending_write.end_if_unsent(run)
    found = decide(run, take_in(run, observation))
    release_locks(run)
    if found.error:  # a write of Rulekeeper's failed, and that was a try like any other
        retry_later(run, found.error, found)
    return record(run, found)
