"""Gathering what a decision needs, and making it. Nothing here writes, so previews share it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.kinds.kind import Json
from remediation.model.orders import Order
from remediation.model.plan import ChangeKind, Outcome, Plan, Result, outcome_of
from remediation.model.reasons import Reason, Why, error_note
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Observation
from remediation.model.state import ArmFailure, State, Watch
from remediation.model.write_event import TRAIL, WriteEvent, distinct
from remediation.notify.incidents import Findings, follow
from remediation.planning import transitions
from remediation.planning.diff import diff
from remediation.planning.effect import against_the_baseline, of_the_write
from remediation.planning.late_events import log_is_due, reconsider, unread_since
from remediation.planning.plan_input import PlanInput
from remediation.planning.planner import make_plan
from remediation.planning.replacements import reopen_replaced
from remediation.planning.vanished import note_vanished_denies
from remediation.reconciler.load import load_if_protected
from remediation.services import Services
from remediation.settings import Mode

LOG_RETENTION = timedelta(days=89)  # Azure refuses a query that reaches back 90 days
_LOG_RETRY = timedelta(minutes=3)


@dataclass(frozen=True)
class Assessment:
    inputs: PlanInput
    plan: Plan
    watches: tuple[Watch, ...]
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
    def given_up(self) -> bool:
        """This very write has failed for good, and nothing has changed since."""
        retry = self.inputs.state.retry
        return bool(
            self.plan.writes
            and not (self.inputs.order or self.inputs.replay)
            and retry
            and retry.given_up_on == self.stop_key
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
    now = services.clock.now()
    if order:
        state = transitions.reaffirm(state, order.items)
    pauses = tuple(p for p in services.store.control.pauses() if state.resource.is_in(p.scope))
    writes = _usable(services, observation, [*_stored_writes(services, state), *heard])
    inputs = PlanInput(
        baseline,
        state,
        observation,
        writes,
        pauses,
        services.policy,
        now,
        order,
        replay,
        preview=preview,
    )
    if inputs.base_body:
        inputs = replace(inputs, obstacle=_obstacle(services, inputs, inputs.base_body))
    if state.queued_since is None:  # while it waits its turn, the last answer will do
        state = replace(state, absent=_absent(services, inputs))
        inputs = replace(inputs, state=state)
    first = _decide(inputs)
    if first.plan.settling or not (first.plan.unexplained or log_is_due(first.inputs.state, now)):
        return first

    since = max(unread_since(state), now - LOG_RETENTION)
    try:
        logged = services.arm.shared_log.writes_beside(state.resource, since)
    except ArmError as error:  # the log is a second source, and its loss must not stop the first
        note = Reason(Why.LOG_UNREADABLE, detail=str(error))
        again = [now + _LOG_RETRY] if log_is_due(first.inputs.state, now) else []
        due = min(filter(None, [first.plan.due, *again]), default=None)
        plan = replace(first.plan, notes=(*first.plan.notes, note), due=due)
        return replace(first, plan=plan, log_failure=error.failure)
    learned = tuple(
        write for write in _usable(services, observation, logged) if write not in writes
    )
    writes = _usable(services, observation, [*writes, *learned])
    inputs = replace(inputs, state=replace(state, log_read_at=now), writes=writes)
    return replace(_decide(inputs), learned=learned)


def _decide(inputs: PlanInput) -> Assessment:
    if not inputs.live.in_flux:
        inputs = replace(inputs, state=reconsider(replace(inputs, state=reopen_replaced(inputs))))
    plan, watches = make_plan(inputs)
    return Assessment(replace(inputs, state=note_vanished_denies(inputs, plan)), plan, watches)


def _stored_writes(services: Services, state: State) -> list[WriteEvent]:
    windows = [each.window for each in state.losses] + [each.window for each in state.watches]
    periods = [(s.start, s.last) for s in (*windows, *state.arrivals.values())]
    if not periods:
        return []
    now = services.clock.now()
    return services.store.writes.read(state.resource, [*periods, (now - timedelta(hours=1), now)])


def _usable(
    services: Services, observation: Observation, writes: Sequence[WriteEvent]
) -> tuple[WriteEvent, ...]:
    latest, own = services.clock.now() + TRAIL, services.installation.app_id
    ours = filter(None, (write.as_to(observation.resource) for write in writes))
    # A person's change that failed on a firewall stays on show, for the next write to put in force.
    lingers = not observation.resource.kind.stands_alone
    counted = (
        w
        for w in ours
        if not w.failed or observation.failed or (lingers and w.by_person(services.policy))
    )
    return tuple(distinct(w for w in counted if not w.is_own(own) and w.at < latest))


def _absent(services: Services, inputs: PlanInput) -> frozenset[str]:
    """One reference to something that is gone would make Azure refuse the whole PUT."""
    if inputs.unsettled:
        return frozenset()
    lacking = (
        d.item for d in diff(inputs.desired, inputs.present) if d.kind is not ChangeKind.EXTRA
    )
    absent = set()
    for id_ in {needed.lower() for item in lacking for needed in item.needs}:
        with suppress(ArmError):  # it may be out of the bot's sight, and then Azure will say
            if services.arm.read(id_) is None:
                absent.add(id_)
    return frozenset(absent)


def _obstacle(services: Services, inputs: PlanInput, base_body: Json) -> str | None:
    parent = inputs.state.resource.parent
    if (siblings := services.arm.observe_children(parent)) is None:
        return f"{parent.label} is gone too"
    return inputs.kind.obstacle(
        base_body, [observation.body for observation in siblings if observation.body]
    )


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
        state = transitions.observe(loaded.state, loaded.baseline, observation, services.policy)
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
    incident, _ = follow(state.incident, Findings(wipe=found.plan.wipe), "", found.inputs.now)
    result = found.result()
    if found.plan.unexplained and found.plan.writes and not result.notes:
        result = replace(result, notes=(Reason(Why.EVENT_MAY_COME),))
    is_an_order = order and found.plan.writes
    return replace(
        result,
        cause=incident.cause if incident and found.plan.wipe else None,
        effect=(of_the_write if is_an_order else against_the_baseline)(found.inputs, found.plan),
    )
