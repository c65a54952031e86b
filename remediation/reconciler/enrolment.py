"""Giving a resource in a protected scope its first baseline, once its items have stood still.

Until then it is observed, so that what its writers carry, and what a wipe takes, is known.
"""

from dataclasses import replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.model.history import ChangeWindow, History
from remediation.model.journal import Event
from remediation.model.notice import Notice, Tone
from remediation.model.plan import Outcome, Result
from remediation.model.policy import Policy
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Observation, digest, without_services
from remediation.model.state import State
from remediation.model.write_event import WriteEvent, distinct
from remediation.notify.outbox import notify
from remediation.planning import transitions
from remediation.planning.attribution import differing
from remediation.planning.enrolling import first_items
from remediation.planning.folding import fold_old_windows
from remediation.planning.lost_items import decide_lost
from remediation.planning.plan_input import PlanInput
from remediation.reconciler import inventory
from remediation.reconciler.assess import plan_input
from remediation.reconciler.load import take_lease
from remediation.reconciler.observed_changes import record_observation
from remediation.reconciler.versions import add_version
from remediation.services import NAME, Services
from remediation.store.messages import ReconcileMessage
from remediation.store.states import StateLease
from remediation.store.summary import Summary
from remediation.words import moment, plural

_LATELY = timedelta(hours=24)
_JUST_NOW = timedelta(hours=1)
_BEGINNINGS = (Event.PROTECT, Event.IMPORT, Event.ENROL)


def enrol(
    services: Services, resource: ResourceId, lease_wait: timedelta, summary: Summary | None
) -> Result | None:
    """Take one step with a resource that is not protected. None if it now is."""
    states, unprotected = services.store.states, Result(resource, Outcome.UNPROTECTED)
    try:
        if resource.is_parent:
            _queue_new_children(services, resource)
            return unprotected
        if not (summary and summary.enrolling) and not _is_wanted(services, resource, summary):
            return unprotected
        if summary is None:
            states.begin(resource)
        with take_lease(services, resource, lease_wait) as lease:
            state = lease.read() or State(resource)
            if state.protected or state.is_retired:
                return None if state.protected else unprotected
            return _step(services, lease, state)
    except ArmError as error:  # the sweep finds it again, and tells of what it can't list
        return replace(unprotected, notes=(Reason(Why.ERROR, detail=str(error)),))


def doubt_if_empty(services: Services, observation: Observation, policy: Policy) -> str | None:
    """A baseline that is taken just after a wipe would approve the wipe.

    It raises `ArmError` while the Activity Log is throttled, as it is when many groups ask at once.
    """
    resource, since = observation.resource, observation.at - _LATELY
    if not all(
        it.is_setting for it in without_services(observation.items, policy.settings).values()
    ):
        return None
    writes = _heard(services, resource, _LATELY)
    try:
        logged = services.arm.shared_log.beside(resource, since).writes
        writes += filter(None, (write.as_to(resource) for write in logged))
    except ArmError as error:
        if error.status == 429:
            raise
    own, trusted = services.installation.app_id, policy.at(resource).trusted_writers
    others = [write for write in distinct(writes) if not (write.is_patch or write.is_own(own))]
    if not others:
        return None
    last = replace(others[-1], writer=others[-1].writer and policy.named(others[-1].writer))
    if last.writer and last.writer.is_among(trusted):
        return None
    return (
        f"It has no {plural(resource.kind.item_noun)}, and {last.who} wrote it at "
        f"{moment(last.at)}, so it may just have been wiped. If it was, deploy it again "
        "and `accept` that, or `import` its code."
    )


def _is_wanted(services: Services, resource: ResourceId, summary: Summary | None) -> bool:
    """Once only: never after `retire`, and never because what was stored of it is lost."""
    policy = services.policy()
    if not inventory.may_enrol(policy, resource) or (summary and summary.retired):
        return False
    if services.store.baselines.stamp(resource):
        return False
    if (body := services.arm.read(resource.parent.text)) is None:
        return False
    if not inventory.selected(services, policy, {resource: body.get("tags") or {}}):
        return False
    if any(entry.event in _BEGINNINGS for entry in services.store.journal.read(resource)):
        raise DamagedError(f"the stored state of {resource.label} is missing")
    return True


def _queue_new_children(services: Services, parent: ResourceId) -> None:
    states = services.store.states.summaries(f"{parent.key[1:]}/")
    known = inventory.known_keys((), states)
    for child in services.arm.observe_children(parent) or ():
        if child.resource.key not in known:
            message = ReconcileMessage(child.resource, heard_at=services.clock.now())
            services.store.queues.send_reconcile(message)


def _step(services: Services, lease: StateLease, state: State) -> Result | None:
    resource, policy = state.resource, services.policy()
    selection = policy.at(resource).protect  # its tags no longer count, since a wipe drops them
    if not state.version and not (selection and selection.has_kind(resource.kind)):
        lease.save(State(resource))
        return Result(resource, Outcome.UNPROTECTED)

    inputs = _observed(services, state, services.arm.observe(resource), policy)
    if state.version and not inputs.live.in_flux:  # it is made anew, and its record goes on
        recorded = record_observation(services, state, inputs.state)
        inputs = replace(inputs, state=replace(inputs.state, recorded=recorded))
    state, live = inputs.state, inputs.live
    due = None
    if live.in_flux:
        due = inputs.now + timedelta(minutes=1)
    elif state.still_since and not live.failed:
        due = state.still_since + timedelta(seconds=policy.settings.enrol_seconds)
        due = max(due, inputs.pause.end) if inputs.pause else due
    if due is None or inputs.now < due:
        lease.save(replace(state, due=due))
        notes = (Reason(Why.ENROLLING, at=due),) if due else ()
        return Result(resource, Outcome.UNPROTECTED, notes=notes, due=due)
    _make_baseline(services, lease, inputs)
    return None


def _observed(services: Services, state: State, live: Observation, policy: Policy) -> PlanInput:
    resource, settings, last = state.resource, services.settings, state.observation
    if state.version:  # its trusted writer had deleted it
        baseline = services.store.baselines.read(resource, state.version)
    else:
        baseline = Baseline(resource, 0, "", "", live.at, "", {"properties": {}})
    state = replace(transitions.observe(state, baseline, live), enrolling=True)
    if last is None and not live.in_flux and (writes := _heard(services, resource, _JUST_NOW)):
        # The writes that made it show what their writers carry.
        services.store.writes.add(write for write in writes if write.via_parent)
        start, keys = live.at - _JUST_NOW, frozenset(live.items)
        window = ChangeWindow(start, live.at, live.items, {}, answered=keys)
        state = replace(state, history=History(windows=(window,)))
    before, now = (without_services(it.items if it else {}, settings) for it in (last, live))
    if live.body is None:
        state = replace(state, still_since=None)
    elif not live.in_flux and (state.still_since is None or differing(before, now)):
        state = replace(state, still_since=live.at)
    inputs = plan_input(services, state, baseline, live, policy=policy)
    state = fold_old_windows(inputs.context, inputs.state, inputs.ledger, inputs.writes, inputs.now)
    return replace(inputs, state=state)


def _make_baseline(services: Services, lease: StateLease, inputs: PlanInput) -> None:
    resource, live, items = inputs.state.resource, inputs.live, first_items(inputs)
    # What was seen to go, and is held, has a card of its own.
    is_told = not inputs.state.version and any(decide_lost(inputs, key) for key in inputs.losses)
    doubt = None if is_told else doubt_if_empty(services, live, inputs.policy)
    if doubt:
        id_, title = digest("enrolled", resource.key), f"Enrolled while empty: {resource.label}"
        notify(services, Notice(id_, inputs.now, Tone.ATTENTION, title, resource.text, (doubt,)))
    reason = f"by policy version {inputs.policy.version}" + (f". {doubt}" if doubt else "")
    state = replace(inputs.state, enrolled_at=live.at, due=inputs.now)
    add_version(
        services, lease, state, items, live.body, command=Event.ENROL, by=NAME, reason=reason
    )


def _heard(services: Services, resource: ResourceId, span: timedelta) -> list[WriteEvent]:
    """A VNet's write is stored under the VNet, since it may have made new subnets."""
    now = services.clock.now()
    stored = services.store.writes.read(resource.parent, [(now - span, now)])
    its = filter(None, (write.as_to(resource) for write in stored))
    return [write for write in its if write.at > now - span]
