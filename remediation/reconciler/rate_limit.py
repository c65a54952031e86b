"""The estate breaker: so many wipes at once may be a migration, or a fault of the bot's own."""

from dataclasses import replace

from remediation.notify.outbox import alert
from remediation.planning.planner import make_plan
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.words import count


def in_its_turn(visit: Reconciliation, found: Assessment) -> Assessment:
    """The assessment as it stands if the resource has its turn, and otherwise one that waits."""
    services, most, now = visit.services, visit.services.policy.estate_breaker, found.case.now
    if not most or found.plan.wipe is None:
        return found
    turn_at = services.store.control.reserve_slot(visit.resource, now, most)
    if turn_at <= services.clock.now():  # another worker may have booked it since the look
        return found
    scope = f"/subscriptions/{visit.resource.subscription}"
    alert(
        services,
        "Many resources were wiped at once",
        scope,
        f"More than {count(most, 'resource')} needed a restore within 5 minutes. Rulekeeper goes "
        f"on at that pace, and the rest wait their turn.",
        [
            ("To see them", "rulekeeper status"),
            (
                "If the change is meant",
                f"rulekeeper pause {scope} --for 2h --reason REASON",
            ),
        ],
    )
    case = replace(found.case, turn_at=turn_at)
    plan, watches = make_plan(case)
    return replace(found, case=case, plan=plan, watches=watches)
