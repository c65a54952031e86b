"""How the state moves on: with a new baseline, a look, a plan, and a read-back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta

from remediation.kinds.kind import Effect
from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Plan
from remediation.model.snapshots import (
    Baseline,
    Items,
    Observation,
    belongs_to_a_service,
    content_digest,
    without_services,
)
from remediation.model.state import Loss, PendingWrite, State, VerifiedWrite
from remediation.model.write_event import ChangeWindow
from remediation.planning.diff import diff, in_terms_of, pair
from remediation.planning.table import ON_PURPOSE_ROWS
from remediation.settings import Policy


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


def as_in_force(look: Observation, state: State) -> Observation:
    """The look without what a failed PUT of the bot's left on show."""
    doubtful = _restored_keys(state.unconfirmed) | _restored_keys(state.claim)
    return look.without(doubtful) if look.failed and doubtful else look


def reclaim(state: State, look: Observation) -> State:
    """Another's write ends what a failed PUT left on show: it puts that in force, or removes it."""
    claim = state.unconfirmed
    if claim and not (state.claim or look.failed or look.in_flux):
        return replace(state, claim=replace(claim, id=f"{claim.id} late", etag="", unanswered=True))
    return state


def observe(state: State, baseline: Baseline, look: Observation, policy: Policy) -> State:
    """Take in a look: open a loss for what went, and close what has come back."""
    if look.in_flux:
        return state
    desired = without_services(baseline.items, policy)
    present = in_terms_of(desired, without_services(look.items, policy))
    paired = pair(desired, present)
    before = state.look or Observation(baseline.resource, baseline.at, baseline.body)
    stretch = _between(before, look)

    had = in_terms_of(desired, without_services(before.items, policy))
    retired = state.retired - {item.key for item in pair(desired, had).values()}
    went = had.keys() - pair(had, present).keys() - retired
    # A service's Deny is never revived, so an earlier loss must keep in mind that it went too.
    shields = [
        item
        for key, item in before.items.items()
        if went and item.effect is Effect.DENY and key not in look.items
        if belongs_to_a_service(item, policy)
    ]
    older = (replace(loss, before=loss.before.along_with(shields)) for loss in state.losses)
    losses = [*older, Loss(before, stretch, frozenset(went), total=not paired)]
    oldest = look.at - timedelta(days=policy.retention_days)
    losses = [loss for loss in losses if loss.keys and loss.stretch.seen > oldest]

    # An item that somebody else put back or changed is no longer the bot's to take out.
    theirs = {key for loss in state.losses for key in loss.keys if key in present}
    theirs -= _restored_keys(state.claim)

    def is_ours(key: str, form: str) -> bool:
        return key not in theirs and (key not in present or present[key].form == form)

    intact = all(d.kind in (ChangeKind.EXTRA, ChangeKind.RENAMED) for d in diff(desired, present))
    holds = state.holds | as_holds(state.mistakes.values(), desired)
    return replace(
        state,
        look=look,
        frame=state.frame if look.body is None else look.resource.kind.frame(look.body),
        guid=(look.guid or state.guid) if intact or state.guid is None else state.guid,
        moved_at=state.moved_at if state.look and before.etag == look.etag else look.at,
        retired=state.retired.intersection(present),
        losses=tuple(_still_open(losses, desired, paired, look)),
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
        unconfirmed=state.unconfirmed if look.failed else None,
    )


def _still_open(
    losses: list[Loss], desired: Items, paired: Items, look: Observation
) -> Iterator[Loss]:
    """A loss is open while a baseline item is missing.

    One of unapproved Denies alone stays until it has been noted, and while an older one is open:
    that one's Allows must not return without them.
    """
    older_is_open = False
    for loss in losses:
        seen = pair(desired, loss.before.items)
        missing = {item.key for key, item in seen.items() if key not in paired} & loss.keys
        unapproved = loss.keys - {item.key for item in seen.values()} - look.items.keys()
        denies = unapproved & {key for key, it in loss.before.items.items() if it.may_guard}
        if missing or (denies and (older_is_open or not loss.noted)):
            keys = frozenset(missing | denies)
            yield replace(loss, keys=keys, stretch=_extended(loss.stretch, look))
        older_is_open |= bool(missing)


def as_holds(mistakes: Iterable[Change], desired: Items) -> dict[str, Change]:
    """What each mistake is once its item is out, by the baseline's key, renamed or not."""
    keys = {item.form: key for key, item in desired.items()}
    return {
        key: replace(mistake, kind=ChangeKind.MISSING, action=Action.HOLD)
        for mistake in mistakes
        if (key := mistake.key if mistake.key in desired else keys.get(mistake.form))
    }


def _between(before: Observation, after: Observation) -> ChangeWindow:
    return ChangeWindow(before.at, after.at, after.at, after.etag)


def _up_to(stretch: ChangeWindow, look: Observation) -> ChangeWindow:
    return replace(stretch, end=look.at, etag=look.etag)


def _extended(stretch: ChangeWindow, look: Observation) -> ChangeWindow:
    return _up_to(stretch, look) if stretch.etag == look.etag else stretch


def _arrivals(
    state: State, before: Observation, look: Observation, policy: Policy
) -> dict[str, ChangeWindow]:
    arrivals = {}
    for key, item in look.items.items():
        if belongs_to_a_service(item, policy) and item.effect is Effect.ALLOW:
            if key not in before.items or before.items[key].normalized != item.normalized:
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
        and change.row in ON_PURPOSE_ROWS
    }
    return replace(state, holds=lasting | state.holds)


def read_back(claim: PendingWrite, look: Observation) -> tuple[Change, ...]:
    """The claim's changes that the look shows to be in force."""

    def is_in_force(change: Change) -> bool:
        if change.form == WHOLE:
            return look.body is not None and not look.failed
        if change.action is Action.REMOVE:
            return change.key not in look.items and not look.failed
        return change.key in look.items and look.items[change.key].form == change.form

    return tuple(filter(is_in_force, claim.changes))


def conclude(
    state: State, claim: PendingWrite, look: Observation, policy: Policy, *, on_show: bool
) -> State:
    """End a claim, given the look that followed it, which has already been observed.

    `on_show` says that the resource shows the claim's items, in force or not.
    """
    landed = read_back(claim, look)
    state = replace(state, claim=None)
    if look.failed:
        state = replace(state, unconfirmed=claim if on_show else state.unconfirmed)
    else:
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
    # Only if nobody is known to have written since the loss can a later event be a trailing one.
    alone = untouched and claim.setback is None and not claim.unanswered
    watches = tuple(
        replace(
            watch,
            at=look.at,
            stretch=_up_to(watch.stretch, look)
            if alone and watch.stretch.etag == claim.etag
            else watch.stretch,
            forms={key: form for key, form in watch.forms.items() if key in keys},
        )
        for watch in claim.watches
    )
    # A claim names its wipe even while the breaker holds that back, and a mistake alone goes out.
    automatic = claim.wipe is not None and any(c.action is Action.RESTORE for c in landed)
    earlier = state.landed.changes if state.landed else ()
    return replace(
        state,
        moved_at=None if untouched else state.moved_at,
        guid=look.guid if claim.ordered else state.guid,
        ordered_at=look.at if claim.ordered else state.ordered_at,
        watches=state.watches + watches,
        restores=(*state.restores, look.at)[-max(policy.resource_breaker, 1) :]
        if automatic
        else state.restores,
        blanket_at=look.at if any(change.row == 9 for change in landed) else state.blanket_at,
        landed=VerifiedWrite(earlier + landed, claim.wipe, claim.holder if claim.ordered else None),
    )


def _restored_keys(claim: PendingWrite | None) -> frozenset[str]:
    changes = claim.changes if claim else ()
    return frozenset(c.key for c in changes if c.action is Action.RESTORE and c.form != WHOLE)
