"""Gathering what a decision needs, and making it. It changes no state, so previews share it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Plan, Result, outcome_of
from remediation.model.policy import Policy
from remediation.model.reasons import Reason, Why, error_note
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Observation
from remediation.model.state import ArmFailure, State
from remediation.model.write_event import TRAIL, WriteEvent, distinct
from remediation.notify.news import with_wipe
from remediation.planning import transitions
from remediation.planning.attribution import attribute
from remediation.planning.effect import against_the_baseline, of_the_write
from remediation.planning.folding import fold_old_windows
from remediation.planning.log_readings import (
    SWEPT_WITHIN,
    after_reading,
    next_reading,
    unread_since,
    with_the_log_checked,
)
from remediation.planning.naming import with_names, with_roles
from remediation.planning.not_in_code import caught_up
from remediation.planning.plan_input import PlanInput
from remediation.planning.planner import make_plan
from remediation.reconciler.load import load_if_protected
from remediation.reconciler.related import against_the_intents, with_related
from remediation.services import Services
from remediation.settings import Mode

LOG_RETENTION = timedelta(days=89)  # Azure refuses a query that reaches back 90 days
_LOG_RETRY, _LOG_RETRIED_FOR = timedelta(minutes=3), timedelta(hours=1)


@dataclass(frozen=True)
class Assessment:
    inputs: PlanInput
    plan: Plan
    state: State
    """With what the assessment has learned."""
    learned: tuple[WriteEvent, ...] = ()
    """Writes that the Activity Log had and the store did not."""
    log_failure: ArmFailure | None = None
    error: ArmError | None = None
    """Why Rulekeeper's last write did not hold."""

    @property
    def should_write(self) -> bool:
        blocked = self.error or self.given_up or self.inputs.mode is Mode.OBSERVE
        return self.plan.writes and not blocked

    @property
    def stop_key(self) -> str:
        return f"{self.inputs.live.etag} {self.inputs.baseline.version}"

    @property
    def is_a_repeat(self) -> bool:
        """This very write has been given up, and nothing has changed since."""
        retry = self.inputs.state.retry
        return bool(
            self.plan.writes
            and not (self.inputs.order or self.inputs.replay)
            and retry
            and retry.given_up_on == self.stop_key
        )

    @property
    def given_up(self) -> bool:
        """It is a repeat, and not yet due."""
        retry = self.inputs.state.retry
        return bool(
            self.is_a_repeat and retry and retry.again_at and self.inputs.now < retry.again_at
        )

    def result(self) -> Result:
        inputs, plan = self.inputs, self.plan
        result = Result(
            inputs.state.resource,
            outcome_of(plan.changes, plan.stance, written=False),
            plan.changes,
            notes=plan.notes,
            plan_id=inputs.plan_id,
            gone=inputs.live.body is None,
            observed=plan.writes and inputs.mode is Mode.OBSERVE,
        )
        if self.given_up and inputs.state.retry:
            return replace(result, outcome=Outcome.FAILED, notes=inputs.state.retry.notes)
        return result


def assess(
    services: Services,
    state: State,
    baseline: Baseline,
    observation: Observation,
    order: Order | None = None,
    *,
    heard: Sequence[WriteEvent] = (),
    replay: bool = False,
    preview: bool = False,
) -> Assessment:
    """`state` has taken in the observation. `heard` are writes that are not in the store."""
    state = _with_the_last_sweep(services, state, observation)
    inputs = plan_input(services, state, baseline, observation, heard)
    inputs = replace(inputs, order=order, replay=replay, preview=preview)
    found = _planned(services, inputs)
    reading = next_reading(found.state)
    is_due = reading is not None and reading <= inputs.now
    if not found.plan.settling and (found.plan.unexplained or is_due):
        found = _with_the_log(services, found, is_due=is_due)

    inputs = found.inputs
    in_code = caught_up(inputs)
    state = replace(
        inputs.state,
        pins=inputs.pins,
        accepted={key: it for key, it in inputs.accepted.items() if key not in in_code},
        not_in_code={key: it for key, it in inputs.state.not_in_code.items() if key not in in_code},
    )
    if not observation.in_flux:  # a write under way has no window yet
        state = fold_old_windows(inputs.context, state, inputs.ledger, inputs.writes, inputs.now)
    return replace(found, state=state)


def plan_input(
    services: Services,
    state: State,
    baseline: Baseline,
    observation: Observation,
    heard: Sequence[WriteEvent] = (),
    policy: Policy | None = None,
) -> PlanInput:
    """From storage alone. `state` has taken in the observation, and `policy` was just read."""
    now, resource, windows = services.clock.now(), state.resource, state.history.windows
    pauses = tuple(p for p in services.store.control.pauses() if resource.is_in(p.scope))
    stored = services.store.writes.read(resource, [(windows[0].start, now)]) if windows else []
    policy, writes = policy or services.policy(), _usable(services, resource, [*stored, *heard])
    state, writes = with_names(with_roles(state, policy), writes, policy)
    return PlanInput(baseline, state, observation, writes, pauses, policy, now)


def _with_the_last_sweep(services: Services, state: State, observation: Observation) -> State:
    """After quiet months, the log is read from the last sweep, not from the last observation."""
    for window in state.history.windows[-1:]:
        is_long = window.seen == observation.at and window.seen - window.start > SWEPT_WITHIN
        if is_long and (swept := services.store.control.sweeps.of(state.resource.subscription)):
            return transitions.with_unmoved_at(state, swept.confirmed_at(state.resource))
    return state


def _planned(services: Services, inputs: PlanInput) -> Assessment:
    if (
        state := with_the_log_checked(inputs.context, inputs.state, inputs.writes)
    ) is not inputs.state:
        inputs = replace(inputs, state=state)
    inputs = with_related(services, inputs)
    plan = make_plan(inputs)
    if objections := against_the_intents(services, inputs, plan):
        inputs = replace(inputs, objections=objections)
        plan = make_plan(inputs)
    return Assessment(inputs, plan, inputs.state)


def _with_the_log(services: Services, first: Assessment, *, is_due: bool) -> Assessment:
    inputs, now = first.inputs, first.inputs.now
    resource, since = inputs.state.resource, unread_since(inputs.state, now)
    try:
        start = max(since, now - LOG_RETENTION)
        logged = services.arm.shared_log.beside(resource, start, inputs.live.etag)
    except ArmError as error:  # the log is a second source, and its loss must not stop the first
        notes = (*first.plan.notes, Reason(Why.LOG_UNREADABLE, detail=str(error)))
        is_recent = any(now < each.seen + _LOG_RETRIED_FOR for each in inputs.state.history.windows)
        again = now + (_LOG_RETRY if is_recent else _LOG_RETRIED_FOR) if is_due else None
        due = min(filter(None, [first.plan.due, again]), default=None)
        plan = replace(first.plan, notes=notes, due=due)
        return replace(first, plan=plan, log_failure=error.failure)

    writes = _usable(services, resource, [*inputs.writes, *logged.writes])
    known = {(write, write.body is not None) for write in inputs.writes}
    # The observation shows what a write did that was alone in its window, so its body is not kept.
    shared = (
        each for each in attribute(inputs.context, inputs.state.history, writes) if len(each) > 1
    )
    with_body = {write for each in shared for write in each}
    kept = (write if write in with_body else replace(write, body=None) for write in writes)
    learned = tuple(write for write in kept if (write, write.body is not None) not in known)
    targets = {resource, resource.parent}
    newest = next((write.at for write in logged.writes if write.resource in targets), None)
    state = after_reading(inputs.state, now, None if targets & logged.unended else newest)
    state, writes = with_names(state, writes, inputs.policy)
    inputs = replace(inputs, state=state, writes=writes, objections={})
    return replace(_planned(services, inputs), learned=learned)


def _usable(
    services: Services, resource: ResourceId, writes: Sequence[WriteEvent]
) -> tuple[WriteEvent, ...]:
    latest, own = services.clock.now() + TRAIL, services.installation.app_id
    ours = filter(None, (write.as_to(resource) for write in writes))
    return tuple(distinct(write for write in ours if not write.is_own(own) and write.at < latest))


def preview(
    services: Services,
    resource: ResourceId,
    order: Order | None = None,
    *,
    heard: Sequence[WriteEvent] = (),
    replay: bool = False,
) -> Result:
    """What a reconcile would do now. It takes no lease and stores nothing."""
    try:
        if (loaded := load_if_protected(services, resource)) is None:
            return Result(resource, Outcome.UNPROTECTED)
        observation = transitions.as_in_force(services.arm.observe(resource), loaded.state)
        state = transitions.observe(loaded.state, loaded.baseline, observation)
        found = assess(
            services,
            state,
            loaded.baseline,
            observation,
            order,
            heard=heard,
            replay=replay,
            preview=True,
        )
    except (DamagedError, ArmError) as error:
        return Result(resource, Outcome.FAILED, notes=(error_note(error),))
    series, wipe = state.incident.series if state.incident else (), found.plan.wipe
    result = found.result()
    if found.plan.unexplained and found.plan.writes and not result.notes:
        result = replace(result, notes=(Reason(Why.EVENT_MAY_COME),))
    effect_of = of_the_write if order and found.plan.writes else against_the_baseline
    return replace(
        result,
        cause=with_wipe(series, wipe)[-1].cause if wipe else None,
        effect=effect_of(found.inputs, found.plan).changes,
    )
