"""Adding a baseline version. It takes an order, or a policy that a person stored."""

from dataclasses import replace

from remediation.kinds.kind import Json
from remediation.model.history import Approval
from remediation.model.journal import Event
from remediation.model.snapshots import Baseline, Items, fingerprint_of
from remediation.model.state import State
from remediation.planning import transitions
from remediation.planning.context import Context
from remediation.reconciler import journal
from remediation.reconciler.load import ProtectedResource
from remediation.services import Services
from remediation.store.baselines import version_in
from remediation.store.states import StateLease


def add_version(
    services: Services,
    lease: StateLease,
    state: State,
    items: Items,
    source: Json | None,
    *,
    command: str,
    by: str,
    reason: str,
) -> ProtectedResource:
    """`source` is the body that the items are from. `command` begins with the journal's event."""
    resource, kind, now = state.resource, state.resource.kind, services.clock.now()
    word, _, argument = command.partition(" ")
    newest = max(version_in(services.store.baselines.stamp(resource)), state.version)
    head = {"id": resource.text, "name": resource.name, "type": kind.arm_type}
    body = kind.merge(head | (kind.base_body(source or {}) or {}), list(items.values()))
    baseline = Baseline(resource, newest + 1, command, by, now, reason, body)
    # A worker may have stored this very version, and stopped before it had saved the state.
    is_cut_short = state.enrolling and newest > state.version
    left = services.store.baselines.read(resource, newest) if is_cut_short else None
    if left and (left.order, left.body) == (command, body):
        baseline = left
    else:
        services.store.baselines.add(baseline)

    state = transitions.rebase(_as_far_as_it_has_them(services, state, baseline), baseline)
    state = replace(state, protected=True, enrolling=False, still_since=None, result=None)
    if Event(word) in (Event.PROTECT, Event.IMPORT, Event.ROLLBACK, Event.UNDO, Event.ENROL):
        state = replace(state, replaced_at=now, released={})
    lease.save(state)  # with no stamp, so that the next sweep opens it
    id_ = f"version {baseline.version}"
    journal.add(services, resource, Event(word), reason, argument=argument, by=by, id_=id_)
    return ProtectedResource(state, baseline, services.store.baselines.stamp(resource))


def _as_far_as_it_has_them(services: Services, state: State, baseline: Baseline) -> State:
    """A change counts as approved only for as long as the baseline has it."""
    context = Context(
        state.resource.kind,
        baseline.items,
        services.settings,
        only_denies_use=state.only_denies_use,
    )

    def standing(approvals: dict[str, Approval]) -> dict[str, Approval]:
        return {
            key: each
            for key, each in approvals.items()
            if fingerprint_of(context.desired.get(key)) == fingerprint_of(each.after)
        }

    closures = {
        key: closure
        for key, closure in state.accepted.items()
        if context.honours(context.desired.get(key), closure.item)
    }
    return replace(
        state,
        accepted=closures,
        not_in_code=standing(state.not_in_code),
        released=standing(state.released),
    )
