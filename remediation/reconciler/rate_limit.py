"""The estate breaker: so many wipes at once may be a migration, or a fault of Rulekeeper's own."""

from dataclasses import replace

from remediation.model.steps import Purpose, Step
from remediation.notify.outbox import alert
from remediation.planning.planner import make_plan
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.words import count


def within_rate_limit(run: Reconciliation, found: Assessment) -> Assessment:
    """The assessment as it stands if the resource has a slot now, and otherwise one that waits."""
    services, most = run.services, run.services.policy.estate_breaker
    if not most or found.plan.wipe is None:
        return found
    slot_at = services.store.control.reserve_slot(run.resource, found.inputs.now, most)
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
    plan, watches = make_plan(inputs)
    return replace(found, inputs=inputs, plan=plan, watches=watches)
