"""Gathering what a decision needs, and making it. Nothing here writes, so previews share it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError, RefusedError
from remediation.kinds.kind import Json
from remediation.model.orders import Order, overriding
from remediation.model.plan import ChangeKind, Outcome, Plan, Result, outcome_of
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
    case: PlanInput
    plan: Plan
    watches: tuple[Watch, ...]
    learned: tuple[WriteEvent, ...] = ()
    """Writes that the Activity Log had and the store did not."""
    log_setback: ArmFailure | None = None

    @property
    def stop_key(self) -> str:
        return f"{self.case.live.etag} {self.case.baseline.version}"

    @property
    def given_up(self) -> bool:
        """This very write has failed for good, and nothing has changed since."""
        attempt = self.case.state.attempt
        return bool(
            self.plan.writes
            and not self.case.order
            and attempt
            and attempt.given_up_on == self.stop_key
        )

    def result(self) -> Result:
        case, plan = self.case, self.plan
        result = Result(
            case.state.resource,
            outcome_of(plan.changes, plan.stance, written=False),
            plan.changes,
            note=plan.note,
            plan_id=case.plan_id,
            gone=case.live.body is None,
            observed=plan.writes and case.mode is Mode.OBSERVE,
        )
        if self.given_up and case.state.attempt:
            return replace(result, outcome=Outcome.FAILED, note=case.state.attempt.setback.message)
        return result


def assess(
    services: Services,
    state: State,
    baseline: Baseline,
    look: Observation,
    order: Order | None = None,
    *,
    heard: Sequence[WriteEvent] = (),
    preview: bool = False,
) -> Assessment:
    """`state` has observed `look`. `heard` are writes that are not in the store."""
    now = services.clock.now()
    if given := overriding(order):
        state = transitions.reaffirm(state, given.items)
    pauses = tuple(p for p in services.store.control.pauses() if state.resource.is_in(p.scope))
    writes = _usable(services, look, [*_stored_writes(services, state), *heard])
    case = PlanInput(
        baseline, state, look, writes, pauses, services.policy, now, order, preview=preview
    )
    if case.frame:
        case = replace(case, obstacle=_obstacle(services, case, case.frame))
    if state.queued_since is None:  # while it waits its turn, the last answer will do
        state = replace(state, absent=_absent(services, case))
        case = replace(case, state=state)
    first = _decide(case)
    if first.plan.settling or not (first.plan.unexplained or log_is_due(first.case.state, now)):
        return first

    since = max(unread_since(state), now - LOG_RETENTION)
    try:
        logged = services.arm.shared_log.writes_beside(state.resource, since)
    except ArmError as error:  # the log is a second source, and its loss must not stop the first
        note = f"{first.plan.note} The Activity Log could not be read. {error}".strip()
        again = [now + _LOG_RETRY] if log_is_due(first.case.state, now) else []
        due = min(filter(None, [first.plan.due, *again]), default=None)
        plan = replace(first.plan, note=note, due=due)
        return replace(first, plan=plan, log_setback=error.setback)
    learned = tuple(write for write in _usable(services, look, logged) if write not in writes)
    writes = _usable(services, look, [*writes, *learned])
    case = replace(case, state=replace(state, log_read_at=now), writes=writes)
    return replace(_decide(case), learned=learned)


def _decide(case: PlanInput) -> Assessment:
    if not case.live.in_flux:
        case = replace(case, state=reconsider(replace(case, state=reopen_replaced(case))))
    plan, watches = make_plan(case)
    return Assessment(replace(case, state=note_vanished_denies(case, plan)), plan, watches)


def _stored_writes(services: Services, state: State) -> list[WriteEvent]:
    stretches = [each.stretch for each in state.losses] + [each.stretch for each in state.watches]
    periods = [(s.start, s.last) for s in (*stretches, *state.arrivals.values())]
    if not periods:
        return []
    now = services.clock.now()
    return services.store.writes.read(state.resource, [*periods, (now - timedelta(hours=1), now)])


def _usable(
    services: Services, look: Observation, writes: Sequence[WriteEvent]
) -> tuple[WriteEvent, ...]:
    latest, own = services.clock.now() + TRAIL, services.installation.app_id
    ours = filter(None, (write.as_to(look.resource) for write in writes))
    # A person's change that failed on a firewall stays on show, for the next write to put in force.
    lingers = not look.resource.kind.stands_alone
    counted = (
        w for w in ours if not w.failed or look.failed or (lingers and w.by_person(services.policy))
    )
    return tuple(distinct(w for w in counted if not w.is_own(own) and w.at < latest))


def _absent(services: Services, case: PlanInput) -> frozenset[str]:
    """One reference to something that is gone would make Azure refuse the whole PUT."""
    if case.unsettled:
        return frozenset()
    lacking = (d.item for d in diff(case.desired, case.present) if d.kind is not ChangeKind.EXTRA)
    absent = set()
    for id_ in {needed.lower() for item in lacking for needed in item.needs}:
        with suppress(ArmError):  # it may be out of the bot's sight, and then Azure will say
            if services.arm.read(id_) is None:
                absent.add(id_)
    return frozenset(absent)


def _obstacle(services: Services, case: PlanInput, frame: Json) -> str | None:
    parent = case.state.resource.parent
    if (siblings := services.arm.observe_children(parent)) is None:
        return f"{parent.label} is gone too"
    return case.kind.obstacle(frame, [look.body for look in siblings if look.body])


def check_not_stale(order: Order | None, plan_id: str, resource: ResourceId) -> None:
    if order and order.plan_id and order.plan_id.lower() != plan_id:
        raise RefusedError(
            f"{resource.label} or its baseline has changed since plan {order.plan_id} was shown, "
            "so nothing was done; preview it again"
        )


def preview(
    services: Services,
    resource: ResourceId,
    order: Order | None = None,
    heard: Sequence[WriteEvent] = (),
) -> Result:
    """What a reconcile would do now. It takes no lease and stores nothing."""
    try:
        if (loaded := load_if_protected(services, resource)) is None:
            return Result(resource, Outcome.UNPROTECTED)
        look = transitions.as_in_force(services.arm.observe(resource), loaded.state)
        state = transitions.observe(loaded.state, loaded.baseline, look, services.policy)
        found = assess(services, state, loaded.baseline, look, order, heard=heard, preview=True)
    except (DamagedError, ArmError) as error:
        return Result(resource, Outcome.FAILED, note=str(error))
    incident, _ = follow(state.incident, Findings(wipe=found.plan.wipe), "", found.case.now)
    result = found.result()
    if found.plan.unexplained and found.plan.writes and not result.note:
        result = replace(result, note="An event may still be on its way, and could change this.")
    is_an_order = overriding(order) and found.plan.writes
    return replace(
        result,
        cause=incident.cause() if incident and found.plan.wipe else "",
        effect=(of_the_write if is_an_order else against_the_baseline)(found.case, found.plan),
    )
