"""How the state moves on: with a new baseline, a look, a plan, and a read-back."""

from dataclasses import replace
from datetime import timedelta

from remediation.decision.diff import ChangeKind, diff, in_terms_of, pair
from remediation.decision.plan import WHOLE, Action, Change, Plan
from remediation.decision.snapshots import (
    Baseline,
    Items,
    Look,
    belongs_to_a_service,
    content_digest,
    without_services,
)
from remediation.decision.state import Claim, Landed, Loss, State
from remediation.decision.writes import Stretch
from remediation.kinds.kind import Effect
from remediation.settings import Policy

# Holds by these rows rest on what happened, so they last. Any other is decided afresh each time.
_LASTING_ROWS = (3, 4, 6, 7, 10)


def rebase(state: State, baseline: Baseline) -> State:
    """Take up a new baseline version."""
    if state.version == baseline.version:
        return state
    approved = frozenset(baseline.items)
    dropped = state.approved - approved
    return replace(
        state,
        version=baseline.version,
        approved=approved,
        retired=(state.retired | dropped) - approved,
        losses=tuple(replace(loss, keys=loss.keys - dropped) for loss in state.losses),
    )


def reaffirm(state: State, keys: frozenset[str]) -> State:
    """A person wants these items (all, if none is named), so no late event takes them out."""

    def stays(key: str) -> bool:
        return bool(keys) and key not in keys

    return replace(
        state,
        mistakes={key: mistake for key, mistake in state.mistakes.items() if stays(key)},
        watches=tuple(
            replace(watch, forms={key: form for key, form in watch.forms.items() if stays(key)})
            for watch in state.watches
        ),
    )


def as_in_force(look: Look, state: State) -> Look:
    """The look without what a failed PUT of the bot's left on show."""
    doubtful = state.unconfirmed | _restored_keys(state.claim)
    return look.without(doubtful) if look.status == "Failed" and doubtful else look


def observe(state: State, baseline: Baseline, look: Look, policy: Policy) -> State:
    """Take in a look: open a loss for what went, and close what has come back."""
    if look.in_flux:
        return state
    desired = without_services(baseline.items, policy)
    present = in_terms_of(desired, without_services(look.items, policy))
    paired = pair(desired, present)
    before = state.look or Look(baseline.resource, baseline.at, baseline.body)
    stretch = _between(before, look)

    had = in_terms_of(desired, without_services(before.items, policy))
    went = had.keys() - pair(had, present).keys() - state.retired
    losses = [*state.losses, Loss(before, stretch, frozenset(went), total=not paired)]
    oldest = look.at - timedelta(days=policy.retention_days)
    still_open = (_still_open(loss, desired, paired, look) for loss in losses)

    # An item that somebody else put back or changed is no longer the bot's to take out.
    theirs = {key for loss in state.losses for key in loss.keys if key in present}
    theirs -= _restored_keys(state.claim)

    def is_ours(key: str, form: str) -> bool:
        return key not in theirs and (key not in present or present[key].form == form)

    intact = all(d.kind in (ChangeKind.EXTRA, ChangeKind.RENAMED) for d in diff(desired, present))
    holds = state.holds | {
        key: replace(mistake, kind=ChangeKind.MISSING, action=Action.HOLD)
        for key, mistake in state.mistakes.items()
    }
    return replace(
        state,
        look=look,
        frame=state.frame if look.body is None else look.resource.kind.frame(look.body),
        guid=(look.guid or state.guid) if intact or state.guid is None else state.guid,
        moved_at=state.moved_at if state.look and before.etag == look.etag else look.at,
        retired=state.retired.intersection(present),
        losses=tuple(loss for loss in still_open if loss and loss.stretch.seen > oldest),
        arrivals=_arrivals(state, before, look, policy),
        holds={key: hold for key, hold in holds.items() if key in desired and key not in paired},
        watches=tuple(
            replace(
                watch,
                stretch=_extended(watch.stretch, look),
                forms={key: form for key, form in watch.forms.items() if is_ours(key, form)},
            )
            for watch in state.watches
        ),
        mistakes={
            key: mistake
            for key, mistake in state.mistakes.items()
            if key in present and is_ours(key, mistake.form)
        },
        unconfirmed=state.unconfirmed if look.status == "Failed" else frozenset(),
    )


def _still_open(loss: Loss, desired: Items, paired: Items, look: Look) -> Loss | None:
    """A loss is open while a baseline item is missing. Only then do its unapproved Denies count."""
    if not loss.keys:
        return None
    seen = pair(desired, loss.before.items)
    missing = {item.key for key, item in seen.items() if key not in paired} & loss.keys
    unapproved = loss.keys - {item.key for item in seen.values()} - look.items.keys()
    denies = unapproved & {k for k, it in loss.before.items.items() if it.effect is Effect.DENY}
    keys = frozenset(missing | denies)
    return replace(loss, keys=keys, stretch=_extended(loss.stretch, look)) if missing else None


def _between(before: Look, after: Look) -> Stretch:
    return Stretch(before.at, after.at, after.at, after.etag)


def _up_to(stretch: Stretch, look: Look) -> Stretch:
    return replace(stretch, end=look.at, etag=look.etag)


def _extended(stretch: Stretch, look: Look) -> Stretch:
    return _up_to(stretch, look) if stretch.etag == look.etag else stretch


def _arrivals(state: State, before: Look, look: Look, policy: Policy) -> dict[str, Stretch]:
    arrivals = {}
    for key, item in look.items.items():
        if belongs_to_a_service(item, policy) and item.effect is Effect.ALLOW:
            if key not in before.items or before.items[key].meaning != item.meaning:
                arrivals[key] = _between(before, look)
            elif key in state.arrivals:
                arrivals[key] = _extended(state.arrivals[key], look)
    return arrivals


def remember(state: State, plan: Plan) -> State:
    """Keep the plan's lasting holds."""
    lasting = {
        change.key: change
        for change in plan.changes
        if change.kind is ChangeKind.MISSING
        and change.action is Action.HOLD
        and change.row in _LASTING_ROWS
    }
    return replace(state, holds=lasting | state.holds)


def read_back(claim: Claim, look: Look) -> tuple[Change, ...]:
    """The claim's changes that the look shows to be in force."""

    def is_in_force(change: Change) -> bool:
        if change.form == WHOLE:
            return look.body is not None and look.status != "Failed"
        if change.action is Action.REMOVE:
            return change.key not in look.items and look.status != "Failed"
        return change.key in look.items and look.items[change.key].form == change.form

    return tuple(filter(is_in_force, claim.changes))


def conclude(state: State, claim: Claim, look: Look, policy: Policy) -> State:
    """End a claim, given the look that followed it, which has already been observed."""
    landed = read_back(claim, look)
    state = replace(state, claim=None)
    if look.status == "Failed":
        state = replace(state, unconfirmed=state.unconfirmed | _restored_keys(claim))
    elif claim.setback is None:
        # What is missing may have been put back and removed again, so later writes count too.
        since = {watch.stretch.start for watch in claim.watches}
        losses = (
            replace(loss, stretch=_up_to(loss.stretch, look))
            if loss.stretch.start in since
            else loss
            for loss in state.losses
        )
        state = replace(state, losses=tuple(losses))
    if not landed:
        return state

    keys = {change.key for change in landed}
    untouched = content_digest(look.items) == claim.expected
    watches = tuple(
        replace(
            watch,
            at=look.at,
            stretch=_up_to(watch.stretch, look),
            forms={key: form for key, form in watch.forms.items() if key in keys},
        )
        for watch in claim.watches
    )
    automatic = claim.wipe is not None
    earlier = state.landed.changes if state.landed else ()
    return replace(
        state,
        moved_at=None if untouched else state.moved_at,
        guid=look.guid if claim.ordered else state.guid,
        watches=state.watches + watches,
        restores=(*state.restores, look.at)[-max(policy.resource_breaker, 1) :]
        if automatic
        else state.restores,
        blanket_at=look.at if any(change.row == 9 for change in landed) else state.blanket_at,
        landed=Landed(earlier + landed, claim.wipe, claim.holder if claim.ordered else None),
    )


def _restored_keys(claim: Claim | None) -> frozenset[str]:
    changes = claim.changes if claim else ()
    return frozenset(c.key for c in changes if c.action is Action.RESTORE and c.form != WHOLE)
