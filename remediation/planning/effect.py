"""What a change does to traffic, in a few lines, the same on a card, a page and a terminal."""

from collections.abc import Sequence

from remediation.kinds.kind import Comparable
from remediation.model.notice import Tense
from remediation.model.plan import Change, ChangeKind, Outcome, Plan
from remediation.model.snapshots import Items, belongs_to_a_service, by_key
from remediation.planning.plan_input import PlanInput
from remediation.traffic.clouds import rule_list
from remediation.traffic.effect import effect
from remediation.traffic.space import TooHardError


def against_the_baseline(case: PlanInput, plan: Plan) -> tuple[str, ...]:
    """A service's own rules count on both sides. A resource that is gone filters nothing."""
    if not plan.changes or case.live.body is None or plan.stance is Outcome.WAITING:
        return ()
    live = case.live.items
    services = {key: item for key, item in live.items() if belongs_to_a_service(item, case.policy)}
    reported = {change.key for change in plan.changes}
    approved = case.desired | {key: it for key, it in services.items() if key not in reported}
    return traffic_effect(case.kind, approved, live)


def of_the_write(case: PlanInput, plan: Plan) -> tuple[str, ...]:
    kept = {key: item for key, item in case.live.items.items() if key not in plan.remove}
    return traffic_effect(case.kind, case.live.items, kept | by_key(plan.put), Tense.WOULD)


def undone_by(landed: Sequence[Change], case: PlanInput) -> tuple[str, ...]:
    """From the read-back. Of a rule that was overwritten or taken out, the old form is not kept."""
    if any(change.kind is not ChangeKind.MISSING for change in landed):
        return ()
    keys, live = {change.key for change in landed}, case.live.items
    wiped = {key: item for key, item in live.items() if key not in keys}
    return traffic_effect(case.kind, live, wiped, Tense.WAS)


def traffic_effect(
    kind: Comparable, before: Items, after: Items, tense: Tense = Tense.NOW
) -> tuple[str, ...]:
    """Empty if no traffic changes, or the kind filters none. It never raises."""
    try:
        old, new = rule_list(kind, before.values()), rule_list(kind, after.values())
        if old is None or new is None:
            return ()
        shifts = effect(old, new)
    except TooHardError as error:
        return (f"The effect on traffic is unknown: {error}.",)
    except Exception as error:  # noqa: BLE001 - a restore is told of, whatever goes wrong here
        return (
            f"The effect on traffic is unknown: working it out failed with {type(error).__name__}.",
        )
    lines = []
    for verb, shift in zip(tense.value, shifts, strict=True):
        lines += [f"{verb}, {stream.direction}: {stream.words}." for stream in shift.widest]
        lines += [f"{verb}: more besides."] * shift.has_more
    return tuple(lines)
