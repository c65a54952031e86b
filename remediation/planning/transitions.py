"""How the state moves on: with a new baseline, a look, a plan, and a read-back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta

from remediation.kinds.kind import Effect
from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Plan, Row
from remediation.model.snapshots import (
    Baseline,
    Items,
    Observation,
    belongs_to_a_service,
    content_digest,
    without_services,
)
from remediation.model.state import Loss, PendingWrite, Phase, State, VerifiedWrite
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
        pending_reverts={
            key: revert for key, revert in state.pending_reverts.items() if stays(key)
        },
        watches=tuple(
            replace(
                watch,
                fingerprints={
                    key: fingerprint
                    for key, fingerprint in watch.fingerprints.items()
                    if stays(key)
                },
            )
            for watch in state.watches
        ),
    )


def as_in_force(observation: Observation, state: State) -> Observation:
    """The look without what a failed PUT of the bot's left on show."""
    doubtful = _restored_keys(state.failed_write) | _restored_keys(state.pending_write)
    return observation.without(doubtful) if observation.failed and doubtful else observation


def resume_failed_write(state: State, observation: Observation) -> State:
    """Another's write ends what a failed PUT left on show: it puts that in force, or removes it."""
    pending = state.failed_write
    if pending and not (state.pending_write or observation.failed or observation.in_flux):
        return replace(
            state, pending_write=replace(pending, id=f"{pending.id} late", phase=Phase.RESUMED)
        )
    return state


def observe(state: State, baseline: Baseline, observation: Observation, policy: Policy) -> State:
    """Take in a look: open a loss for what went, and close what has come back."""
    if observation.in_flux:
        return state
    desired = without_services(baseline.items, policy)
    present = in_terms_of(desired, without_services(observation.items, policy))
    paired = pair(desired, present)
    before = state.observation or Observation(baseline.resource, baseline.at, baseline.body)
    window = _between(before, observation)

    had = in_terms_of(desired, without_services(before.items, policy))
    retired = state.retired - {item.key for item in pair(desired, had).values()}
    went = had.keys() - pair(had, present).keys() - retired
    # A service's Deny is never revived, so an earlier loss must keep in mind that it went too.
    shields = [
        item
        for key, item in before.items.items()
        if went and item.effect is Effect.DENY and key not in observation.items
        if belongs_to_a_service(item, policy)
    ]
    older = (replace(loss, before=loss.before.along_with(shields)) for loss in state.losses)
    losses = [*older, Loss(before, window, frozenset(went), total=not paired)]
    oldest = observation.at - timedelta(days=policy.retention_days)
    losses = [loss for loss in losses if loss.keys and loss.window.seen > oldest]

    # An item that somebody else put back or changed is no longer the bot's to take out.
    theirs = {key for loss in state.losses for key in loss.keys if key in present}
    theirs -= _restored_keys(state.pending_write)

    def is_ours(key: str, fingerprint: str) -> bool:
        return key not in theirs and (key not in present or present[key].fingerprint == fingerprint)

    intact = all(d.kind in (ChangeKind.EXTRA, ChangeKind.RENAMED) for d in diff(desired, present))
    holds = state.holds | as_holds(state.pending_reverts.values(), desired)
    return replace(
        state,
        observation=observation,
        base_body=state.base_body
        if observation.body is None
        else observation.resource.kind.base_body(observation.body),
        guid=(observation.guid or state.guid) if intact or state.guid is None else state.guid,
        moved_at=state.moved_at
        if state.observation and before.etag == observation.etag
        else observation.at,
        retired=state.retired.intersection(present),
        losses=tuple(_still_open(losses, desired, paired, observation)),
        arrivals=_arrivals(state, before, observation, policy),
        holds={key: hold for key, hold in holds.items() if key in desired and key not in paired},
        watches=tuple(
            replace(
                watch,
                window=_extended(watch.window, observation),
                fingerprints={
                    key: fingerprint
                    for key, fingerprint in watch.fingerprints.items()
                    if is_ours(key, fingerprint)
                },
            )
            for watch in state.watches
        ),
        pending_reverts={
            key: revert
            for key, revert in state.pending_reverts.items()
            if key in present and is_ours(key, revert.fingerprint)
        },
        failed_write=state.failed_write if observation.failed else None,
    )


def _still_open(
    losses: list[Loss], desired: Items, paired: Items, observation: Observation
) -> Iterator[Loss]:
    """A loss is open while a baseline item is missing.

    One of unapproved Denies alone stays until it has been noted, and while an older one is open:
    that one's Allows must not return without them.
    """
    older_is_open = False
    for loss in losses:
        seen = pair(desired, loss.before.items)
        missing = {item.key for key, item in seen.items() if key not in paired} & loss.keys
        unapproved = loss.keys - {item.key for item in seen.values()} - observation.items.keys()
        denies = unapproved & {key for key, it in loss.before.items.items() if it.may_guard}
        if missing or (denies and (older_is_open or not loss.noted)):
            keys = frozenset(missing | denies)
            yield replace(loss, keys=keys, window=_extended(loss.window, observation))
        older_is_open |= bool(missing)


def as_holds(pending_reverts: Iterable[Change], desired: Items) -> dict[str, Change]:
    """What each mistake is once its item is out, by the baseline's key, renamed or not."""
    keys = {item.fingerprint: key for key, item in desired.items()}
    return {
        key: replace(revert, kind=ChangeKind.MISSING, action=Action.HOLD)
        for revert in pending_reverts
        if (key := revert.key if revert.key in desired else keys.get(revert.fingerprint))
    }


def _between(before: Observation, after: Observation) -> ChangeWindow:
    return ChangeWindow(before.at, after.at, after.at, after.etag)


def _up_to(window: ChangeWindow, observation: Observation) -> ChangeWindow:
    return replace(window, end=observation.at, etag=observation.etag)


def _extended(window: ChangeWindow, observation: Observation) -> ChangeWindow:
    return _up_to(window, observation) if window.etag == observation.etag else window


def _arrivals(
    state: State, before: Observation, observation: Observation, policy: Policy
) -> dict[str, ChangeWindow]:
    arrivals = {}
    for key, item in observation.items.items():
        if belongs_to_a_service(item, policy) and item.effect is Effect.ALLOW:
            if key not in before.items or before.items[key].normalized != item.normalized:
                arrivals[key] = _between(before, observation)
            elif key in state.arrivals:
                arrivals[key] = _extended(state.arrivals[key], observation)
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


def read_back(pending: PendingWrite, observation: Observation) -> tuple[Change, ...]:
    """The write's changes that the look shows to be in force."""

    def is_in_force(change: Change) -> bool:
        if change.fingerprint == WHOLE:
            return observation.body is not None and not observation.failed
        if change.action is Action.REMOVE:
            return change.key not in observation.items and not observation.failed
        return (
            change.key in observation.items
            and observation.items[change.key].fingerprint == change.fingerprint
        )

    return tuple(filter(is_in_force, pending.changes))


def conclude(
    state: State, pending: PendingWrite, observation: Observation, policy: Policy, *, on_show: bool
) -> State:
    """End a pending write, given the observation that followed it, which has already been observed.

    `on_show` says that the resource shows the write's items, in force or not.
    """
    landed = read_back(pending, observation)
    state = replace(
        state,
        pending_write=None,
        unanswered_on=pending.etag if pending.phase is Phase.SENDING else None,
    )
    if observation.failed:
        state = replace(state, failed_write=pending if on_show else state.failed_write)
    else:
        # What is missing may have been put back and removed again, so later writes count too.
        since = {watch.window.start for watch in pending.watches}
        losses = (
            replace(loss, window=_up_to(loss.window, observation))
            if loss.window.start in since
            else loss
            for loss in state.losses
        )
        state = replace(state, losses=tuple(losses))
    if not landed:
        return state

    keys = {change.key for change in landed}
    untouched = content_digest(observation.items) == pending.expected
    # Only if nobody is known to have written since the loss can a later event be a trailing one.
    alone = untouched and pending.failure is None and pending.phase is Phase.ENDED
    watches = tuple(
        replace(
            watch,
            at=observation.at,
            window=_up_to(watch.window, observation)
            if alone and watch.window.etag == pending.etag
            else watch.window,
            fingerprints={
                key: fingerprint for key, fingerprint in watch.fingerprints.items() if key in keys
            },
        )
        for watch in pending.watches
    )
    # A write names its wipe even while the breaker holds that back, and a mistake alone goes out.
    automatic = pending.wipe is not None and any(c.action is Action.RESTORE for c in landed)
    earlier = state.verified_write.changes if state.verified_write else ()
    return replace(
        state,
        moved_at=None if untouched else state.moved_at,
        guid=observation.guid if pending.ordered_by else state.guid,
        ordered_at=observation.at if pending.ordered_by else state.ordered_at,
        watches=state.watches + watches,
        restores=(*state.restores, observation.at)[-max(policy.resource_breaker, 1) :]
        if automatic
        else state.restores,
        blanket_at=observation.at
        if any(change.row == Row.BLANKET for change in landed)
        else state.blanket_at,
        verified_write=VerifiedWrite(earlier + landed, pending.wipe, pending.ordered_by),
    )


def _restored_keys(pending: PendingWrite | None) -> frozenset[str]:
    changes = pending.changes if pending else ()
    return frozenset(
        c.key for c in changes if c.action is Action.RESTORE and c.fingerprint != WHOLE
    )
