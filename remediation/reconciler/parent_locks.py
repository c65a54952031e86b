"""Taking turns with the other writes on the same VNet, firewall policy or firewall.

Two at once on one firewall is what raises IpGroupsUpdateFailed. Unrelated writes never meet here.
"""

from dataclasses import replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.kinds.bodies import properties
from remediation.kinds.kind import Json
from remediation.model.snapshots import Observation
from remediation.model.state import RetryAction
from remediation.reconciler.reconciliation import OPERATION_DEADLINE, Reconciliation

# The holder gives up on its operation first, so only a dead holder's lane lapses.
_DEADLINE = OPERATION_DEADLINE + timedelta(minutes=5)


def take_lanes(visit: Reconciliation, look: Observation, *, impatient: bool) -> str | None:
    """None if the write may go ahead. Otherwise, what it waits for."""
    if not (lanes := _read_lanes(visit, look)):
        return None
    now = visit.services.clock.now()
    if rival := visit.services.store.lanes.take(visit.resource, lanes, now, now + _DEADLINE):
        return f"the write of {rival.label}"
    # Read before the lanes were taken, so this is somebody else's write or the tail of the last.
    busy = [
        body for body in lanes.values() if properties(body).get("provisioningState") == "Updating"
    ]
    if busy and not impatient:
        release_lanes(visit)
        return f"{busy[0]['name']}, which is Updating"
    return None


def release_lanes(visit: Reconciliation) -> None:
    """Unless a write is still under way, which another invocation will see to its end."""
    state = visit.state
    if state.claim is None and not visit.resource.kind.stands_alone:
        own = state.look.etag if state.look and state.moved_at is None else ""
        visit.services.store.lanes.release(visit.resource, visit.services.clock.now(), own)


def diagnosed(visit: Reconciliation, error: ArmError) -> ArmError:
    """The error with what lies behind it, which may make it one that no retry can get past."""
    setback, found = error.setback, visit.latest
    if setback.remedy is not RetryAction.RETRY or found is None or error.status == 429:
        return error
    try:
        lanes = _read_lanes(visit, found.case.live)
    except ArmError:
        return error
    if (diagnosis := visit.resource.kind.diagnose(list(lanes.values()))) is None:
        return error
    remedy = RetryAction.STOP if diagnosis.lasting else setback.remedy
    return ArmError(replace(setback, remedy=remedy, message=f"{diagnosis.words} {setback.message}"))


def _read_lanes(visit: Reconciliation, look: Observation) -> dict[str, Json]:
    """By lower-cased id. One that may not be read, as in another subscription, is still a lane."""
    kind, lanes = look.resource.kind, dict[str, Json]()
    to_read = kind.lanes(look.resource.text, look.body or {})
    while to_read:
        if (id_ := to_read.pop()).lower() in lanes:
            continue
        visit.keep_lease()
        try:
            body = visit.services.arm.read(id_) or {}
        except ArmError as error:
            if error.setback.remedy is not RetryAction.STOP:
                raise
            body = {}
        lanes[id_.lower()] = body
        to_read += kind.lanes_beyond(body)
    return lanes
