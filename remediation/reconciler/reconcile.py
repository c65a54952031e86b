"""The one way to a write in Azure. Events, sweeps, replays and orders all end here."""

from remediation.azure.errors import ArmError
from remediation.model.plan import Outcome, Result
from remediation.reconciler import pending_write
from remediation.reconciler.assess import Assessment
from remediation.reconciler.locks import release_locks, take_locks
from remediation.reconciler.observe import Seen, observe
from remediation.reconciler.plan import admit, plan
from remediation.reconciler.reconciliation import Reconciliation, Request, load
from remediation.reconciler.record import record
from remediation.reconciler.releases import approve_release, retire_on_trust, withdraw_approvals
from remediation.reconciler.requeue import Requeue, requeue, until_settled
from remediation.reconciler.retries import after_the_last_try, back_off, retry_later
from remediation.services import Services
from remediation.store.states import StateLease


def reconcile(services: Services, lease: StateLease, request: Request) -> Result | Requeue:
    """Bring one resource as near to its baseline as is right and possible now.

    It never sleeps. Where it has to wait, it stores its state and says when to call it again. It
    can stop at any step, since the next call starts from storage and a fresh observation.
    """
    run = load(services, lease, request)
    if run is None:
        return Result(request.resource, Outcome.UNPROTECTED)
    if wait := back_off(run):
        return wait

    found = None
    try:
        # Finish the write that an earlier call began, if there is one.
        if wait := pending_write.follow(run):
            return wait
        found = decide(run, observe(run))

        if found.should_write:
            if wait := take_locks(run, found):
                return wait
            pending_write.apply(run, found)
            if wait := pending_write.follow(run, found):
                return wait
            found = decide(run, observe(run))
        error = found.error
    except ArmError as raised:
        error = raised
    finally:
        release_locks(run)

    if error:
        if wait := retry_later(run, error, found):
            return wait
        found = after_the_last_try(run, found)
    elif found and found.should_write:  # Azure took a part, while an item that it refuses is sought
        return requeue(run, services.clock.now(), found)
    elif wait := until_settled(run, found):
        return wait
    result = record(run, found)
    return retire_on_trust(run, found) if found and found.plan.retires else result


def decide(run: Reconciliation, seen: Seen) -> Assessment:
    """From an observation to what is to be done. A new baseline version takes a new plan."""
    failure = pending_write.verify(run, seen)
    # If that was the last try, the card must say what is left to restore, settled or not.
    at_once = run.request.status_only or failure is not None
    found = plan(run, seen, at_once=at_once)
    if withdraw_approvals(run, found):
        found = plan(run, seen, at_once=at_once)
    while approve_release(run, found):  # one change can make another safe
        found = plan(run, seen, at_once=at_once)
    return admit(run, seen, found, failure)
