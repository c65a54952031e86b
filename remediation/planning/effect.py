"""What a change does to traffic.

That takes a second for the largest NSG, so a state keeps the answers for its latest pairs of item
sets. A resource that is held, or wiped alike every hour, is worked out once.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from remediation.kinds.kind import Comparable, Item
from remediation.model.plan import Change, ChangeKind, Outcome, Plan
from remediation.model.reasons import Why
from remediation.model.snapshots import Items, belongs_to_a_service, by_key
from remediation.model.state import State
from remediation.model.traffic_change import Tense, TrafficChange, TrafficEffect
from remediation.planning.plan_input import PlanInput
from remediation.traffic.clouds import rule_list
from remediation.traffic.effect import effect
from remediation.traffic.rules import RuleList
from remediation.traffic.space import TooHardError
from remediation.traffic.streams import ALL_STREAMS, MAX_STREAMS

_KEPT = 4  # a hold, a recurring wipe, the two at once, and one to spare


def against_the_baseline(inputs: PlanInput, plan: Plan) -> TrafficEffect:
    """A service's own rules count on both sides. A resource that is gone filters nothing.

    A closure that was undone counts as part of the baseline, which may never have had it.
    """
    if not plan.changes or inputs.live.body is None or plan.stance is Outcome.WAITING:
        return TrafficEffect()
    live = inputs.live.items
    services = {
        key: item for key, item in live.items() if belongs_to_a_service(item, inputs.settings)
    }
    reported = {change.key for change in plan.changes}
    approved = inputs.desired | {key: it for key, it in services.items() if key not in reported}
    return between(inputs.state, _with_undone_closures(approved, inputs, plan), live)


def _with_undone_closures(items: Items, inputs: PlanInput, plan: Plan) -> Items:
    forms = {
        change.key: closure.item
        for change in plan.changes
        if change.reason.code is Why.CLOSURE_UNDONE and (closure := inputs.closure(change.key))
    }
    return {key: item for key, item in {**items, **forms}.items() if item}


def of_the_write(inputs: PlanInput, plan: Plan) -> TrafficEffect:
    kept = {key: item for key, item in inputs.live.items.items() if key not in plan.remove}
    return between(inputs.state, inputs.live.items, kept | by_key(plan.put), Tense.WOULD)


def undone_by(landed: Sequence[Change], inputs: PlanInput) -> TrafficEffect:
    """From the read-back. Of a rule that was overwritten or taken out, the old form is not kept."""
    if any(change.kind is not ChangeKind.MISSING for change in landed):
        return TrafficEffect()
    keys, live = {change.key for change in landed}, inputs.live.items
    wiped = {key: item for key, item in live.items() if key not in keys}
    return between(inputs.state, live, wiped, Tense.WAS)


def between(state: State, before: Items, after: Items, tense: Tense = Tense.NOW) -> TrafficEffect:
    """From the state, if that has it."""
    # Fingerprints would not do: they leave out the spelling of names, and fields that are unknown.
    bodies = [[side[key].body for key in sorted(side)] for side in (before, after)]
    pair = hashlib.sha256(json.dumps(bodies, sort_keys=True).encode()).hexdigest()
    if known := next((each for each in state.effects if each.pair == pair), None):
        return TrafficEffect(tuple(replace(each, tense=tense) for each in known.changes), pair)
    return TrafficEffect(traffic_effect(state.resource.kind, before, after, tense), pair)


def remember(state: State, effect: TrafficEffect) -> State:
    if not effect.pair:
        return state
    others = (each for each in state.effects if each.pair != effect.pair)
    return replace(state, effects=(effect, *others)[:_KEPT])


def traffic_effect(
    kind: Comparable,
    before: Items,
    after: Items,
    tense: Tense = Tense.NOW,
    as_rules: Callable[[Comparable, Iterable[Item]], RuleList | None] = rule_list,
    *,
    in_full: bool = False,
) -> tuple[TrafficChange, ...]:
    """Empty if no traffic changes, or the kind filters none. It never raises."""
    try:
        old, new = as_rules(kind, before.values()), as_rules(kind, after.values())
        if old is None or new is None:
            return ()
        shifts = effect(old, new, ALL_STREAMS if in_full else MAX_STREAMS)
    except TooHardError as error:
        return (TrafficChange(tense, None, flow=str(error)),)
    except Exception as error:  # noqa: BLE001 - a restore is told of, whatever goes wrong here
        why = f"working it out failed with {type(error).__name__}"
        return (TrafficChange(tense, None, flow=why),)
    changes = []
    for opened, shift in zip((True, False), shifts, strict=True):
        changes += [
            TrafficChange(tense, opened, str(s.direction), s.flow, s.service, s.depends_on)
            for s in shift.widest
        ]
        changes += [TrafficChange(tense, opened)] * shift.has_more
    return tuple(changes)
