"""What a write waits for: the resources that its items need, and other writes on its parents.

A parent is a VNet, a firewall policy or a firewall. Two writes at once on one firewall are what
raises IpGroupsUpdateFailed. Unrelated writes never meet here.
"""

from dataclasses import replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.kinds.bodies import properties
from remediation.kinds.kind import Json
from remediation.model.plan import Outcome
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.model.state import RetryAction
from remediation.model.steps import Purpose, Step
from remediation.notify.outbox import alert
from remediation.planning.planner import STUCK_AFTER
from remediation.reconciler.assess import Assessment
from remediation.reconciler.pending_write import OPERATION_DEADLINE
from remediation.reconciler.reconciliation import Reconciliation
from remediation.reconciler.requeue import Requeue, requeue
from remediation.services import Services
from remediation.words import moment

# The holder gives up on its operation first, so only a dead holder's lock lapses.
_LOCK_TIME = OPERATION_DEADLINE + timedelta(minutes=5)
_PACE = timedelta(seconds=10)
# After this it waits only for Rulekeeper's own writes, and lets Azure's answer speak for the rest.
_LONGEST_WAIT = timedelta(minutes=30)


def take_locks(run: Reconciliation, found: Assessment) -> Requeue | None:
    """None if the write may go ahead."""
    now = run.services.clock.now()
    patient = now - (run.state.queued_since or now) <= _LONGEST_WAIT
    if patient and (wait := _await_dependencies(run, found)):
        return wait
    if not (parents := read_parents(run.services, found.inputs.live)):
        return None
    now = run.services.clock.now()
    if rival := run.services.store.parent_locks.take(run.resource, parents, now, now + _LOCK_TIME):
        return _wait_for(run, found, f"the write of {rival.label}")
    # Read before the locks were taken, so this is somebody else's write or the tail of the last.
    for body in parents.values():
        if patient and properties(body).get("provisioningState") == "Updating":
            return _wait_for(run, found, f"{body['name']}, which is Updating")
    return None


def release_locks(run: Reconciliation) -> None:
    """Unless a write is still under way, which a later reconcile will see to its end."""
    state, live = run.state, run.state.observation
    if state.pending_write is None:
        unlock(run.services, run.resource, live.etag if live and state.moved_at is None else "")


def unlock(services: Services, resource: ResourceId, etag: str = "") -> None:
    """`etag` is the one that Rulekeeper's write left, if nobody has written since."""
    if not resource.kind.stands_alone:
        services.store.parent_locks.release(resource, services.clock.now(), etag)


def read_parents(services: Services, live: Observation) -> dict[str, Json]:
    """By lower-cased id. One that may not be read, as in another subscription, still counts."""
    kind, parents = live.resource.kind, dict[str, Json]()
    to_read = kind.parents(live.resource.text, live.body or {})
    while to_read:
        if (id_ := to_read.pop()).lower() in parents:
            continue
        try:
            body = services.arm.read(id_) or {}
        except ArmError as error:
            if error.failure.action is not RetryAction.STOP:
                raise
            body = {}
        parents[id_.lower()] = body
        to_read += kind.parents_beyond(body)
    return parents


def _await_dependencies(run: Reconciliation, found: Assessment) -> Requeue | None:
    """An NSG comes before the link to it, and an IP Group before its rules: else they'd be empty.

    Their own events may never come, so the caller is asked to reconcile them.
    """
    results = run.request.dependencies
    targets = (ResourceId.of_target(id_) for item in found.plan.put for id_ in item.needs)
    needed = sorted({target[0] for target in targets if target})
    if first := tuple(each for each in needed if each not in results and _is_unchecked(run, each)):
        return replace(requeue(run, run.services.clock.now(), found), first=first)
    for result in (results[each] for each in needed if each in results):
        if not result.finished:
            return _wait_for(run, found, result.resource.label)
        if not run.order and any(c.reason.code is Why.UNEXPLAINED for c in result.changes):
            wait = _wait_for(run, found, result.resource.label, timedelta(minutes=1))
            return replace(wait, in_place=False)  # its loss may take 25 minutes to explain
    return None


def _is_unchecked(run: Reconciliation, needed: ResourceId) -> bool:
    summary, since = run.services.store.states.summary(needed), run.state.queued_since
    if not (summary and summary.protected):
        return False
    looked = since and summary.looked_at and summary.looked_at > since
    return not looked or summary.outcome == Outcome.WAITING


def _wait_for(
    run: Reconciliation, found: Assessment, what: str, pace: timedelta = _PACE
) -> Requeue:
    now, resource = run.services.clock.now(), run.resource
    since = run.state.queued_since or now
    run.update(queued_since=since)
    if now - since > STUCK_AFTER:
        title = f"A restore is waiting its turn: {resource.label}"
        text = f"It has needed a write since {moment(since)}. It waits for {what}."
        alert(run.services, title, resource.text, text, Step(Purpose.SEE_STATUS))
    return requeue(run, now + pace, found, Reason(Why.WAITS_FOR, detail=what))
