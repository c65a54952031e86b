"""The pace of restores in one subscription, which keeps well inside ARM's limit on writes."""

from dataclasses import replace

from remediation.model.steps import Purpose, Step
from remediation.notify.outbox import alert
from remediation.planning.planner import make_plan
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.words import count


def within_rate_limit(run: Reconciliation, found: Assessment) -> Assessment:
    """The assessment as it stands if the resource has a slot now, and otherwise one that waits."""
    services, most = run.services, run.services.settings.estate_breaker
    if not most or found.plan.wipe is None:
        return found
    turns, now = services.store.control.turns, found.inputs.now
    # A write that was refused, as when the wipes have used up ARM's allowance, keeps its turn.
    if run.state.retry and turns.has_had(run.resource, found.plan.wipe.at, now, most):
        return found
    is_protective = any(map(found.inputs.context.is_protective, found.plan.put))
    slot_at = turns.reserve(run.resource, now, most, first=is_protective)
    if slot_at <= services.clock.now():  # another worker may have booked it in the meantime
        return found
    scope = f"/subscriptions/{run.resource.subscription}"
    alert(
        services,
        "Many resources were wiped at once",
        scope,
        f"More than {count(most, 'resource')} needed a restore within 5 minutes. Rulekeeper goes "
        "on at that pace, and the rest wait their turn.",
        Step(Purpose.SEE_STATUS),
        Step(Purpose.PAUSE_IF_MEANT, scope),
    )
    inputs = replace(found.inputs, slot_at=slot_at)
    return replace(found, inputs=inputs, plan=make_plan(inputs))
