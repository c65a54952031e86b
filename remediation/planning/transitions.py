"""How the state moves on: with a new baseline, an observation, an answer and a read-back."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from remediation.model.history import ChangeWindow, History, Ledger, OwnWrite
from remediation.model.plan import WHOLE, Action, Change, ChangeKind
from remediation.model.reasons import Why
from remediation.model.snapshots import (
    Baseline,
    Observation,
    content_digest,
)
from remediation.model.state import PendingWrite, Phase, State, VerifiedWrite
from remediation.planning import breaker
from remediation.planning.attribution import differing
from remediation.planning.diff import pair
from remediation.planning.ledger import without
from remediation.settings import DecisionSettings


def rebase(state: State, baseline: Baseline) -> State:
    """Take up a new baseline version."""
    if state.version == baseline.version:
        return state
    approved = frozenset(baseline.items)
    retired = (state.retired | state.approved) - approved
    return replace(state, version=baseline.version, approved=approved, retired=retired)


def answer(state: State, ledger: Ledger, keys: Collection[str]) -> State:
    """A person has said that these items are to be as they are now, whatever comes to light."""
    history = state.history
    if not history.windows:
        return replace(state, history=History(without(ledger, keys)))
    last = history.windows[-1]
    return _with_last_window(state, replace(last, answered=last.answered | {*keys}))


def with_its_use(state: State, *, only_denies_use: bool) -> State:
    """Which rules use an IP Group is read after the observation. A window keeps its answer."""
    windows = tuple(
        replace(each, only_denies_use=only_denies_use) if each.only_denies_use is None else each
        for each in state.history.windows
    )
    history = replace(state.history, windows=windows)
    return replace(state, only_denies_use=only_denies_use, history=history)


def with_unmoved_at(state: State, at: datetime | None) -> State:
    """Narrow the newest window by what a sweep saw."""
    last = state.history.windows[-1]
    if at and last.start < at < last.seen:
        return _with_last_window(state, replace(last, unmoved_at=at))
    return state


def as_in_force(observation: Observation, state: State) -> Observation:
    """The observation without the changes that a failed PUT of the bot's left on show."""
    writes = [each for each in (state.failed_write, state.pending_write) if each]
    if not (observation.failed and writes):
        return observation
    changes = [each for write in writes for each in write.changes if each.fingerprint != WHOLE]
    put = {each.key for each in changes if each.action is Action.RESTORE}
    last = state.observation.items if state.observation else {}
    removed = {each.key for each in changes if each.action is Action.REMOVE} & last.keys()
    in_force = observation.without(put) if put else observation
    return in_force.along_with([last[key] for key in sorted(removed - in_force.items.keys())])


def resume_failed_write(state: State, observation: Observation) -> State:
    """Another's write ends what a failed PUT left on show: it puts that in force, or removes it."""
    pending = state.failed_write
    if pending and not (state.pending_write or observation.failed or observation.in_flux):
        return replace(
            state, pending_write=replace(pending, id=f"{pending.id} late", phase=Phase.RESUMED)
        )
    return state


def observe(state: State, baseline: Baseline, observation: Observation) -> State:
    """Take in an observation: if anybody has written since the last, that is one more window."""
    if observation.in_flux:
        return state
    last, history, items = state.observation, state.history, observation.items
    if last is None:  # until there is an observation, the baseline stands in for one
        is_whole = pair(baseline.items, items).keys() == baseline.items.keys()
        history = History(Ledger(items if is_whole else baseline.items))
    before = history.windows[-1].items if history.windows else history.ledger.items
    changed = differing(before, items)
    moved = bool(changed) or (last is not None and last.etag != observation.etag)
    if moved:
        made_anew = last and last.guid and observation.guid not in (None, last.guid)
        window = ChangeWindow(
            start=last.at if last else min(baseline.at, observation.at),
            seen=observation.at,
            items=items if changed else before,
            approved=baseline.items,
            always=state.always,
            accepted={key: each for key, each in state.accepted.items() if each.item},
            failed=observation.failed,
            retagged=last is not None and last.tags != observation.tags,
            deleted=bool(made_anew) or observation.body is None,
        )
        history = replace(history, windows=(*history.windows, window))
    body = observation.body
    return replace(
        state,
        observation=observation,
        history=history,
        base_body=state.base_body if body is None else observation.resource.kind.base_body(body),
        moved_at=observation.at if moved else state.moved_at,
        items_moved_at=observation.at if changed else state.items_moved_at,
        retired=state.retired - (items.keys() - before.keys()),
        last_restore={key: "" if key in changed else it for key, it in state.last_restore.items()},
        failed_write=state.failed_write if observation.failed else None,
    )


def read_back(pending: PendingWrite, observation: Observation) -> tuple[Change, ...]:
    """The write's changes that the observation shows to be in force."""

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
    state: State,
    pending: PendingWrite,
    observation: Observation,
    settings: DecisionSettings,
    *,
    on_show: bool,
) -> State:
    """End a pending write, given the observation that followed it, which has been taken in.

    `on_show` says that the resource shows the write's items, in force or not.
    """
    landed = read_back(pending, observation)
    state = replace(
        state,
        pending_write=None,
        unanswered_on=pending.etag if pending.phase is Phase.SENDING else None,
        failed_write=pending if observation.failed and on_show else state.failed_write,
    )
    windows = state.history.windows
    if windows and windows[-1].seen > pending.at and (own := _own(pending, landed, observation)):
        state = _with_last_window(state, replace(windows[-1], own=own))
    if not landed:
        return state

    put_back = {change.key: change.fingerprint for change in landed if change.puts_back}
    earlier = state.verified_write.changes if state.verified_write else ()
    # A write names its wipe even while the breaker holds that back, and a mistake alone goes out.
    wipe = pending.wipe if any(c.kind is not ChangeKind.REVIVED for c in landed) else None
    most = settings.resource_breaker
    overruled = {change.key for change in landed if change.reason.code is Why.ORDERED}
    return replace(
        state,
        moved_at=None if content_digest(observation.items) == pending.expected else state.moved_at,
        read_back=pending.id,
        ordered_at=observation.at if pending.ordered_by else state.ordered_at,
        accepted={key: each for key, each in state.accepted.items() if key not in overruled},
        last_restore=(state.last_restore if earlier else {}) | put_back or state.last_restore,
        restores=breaker.with_restore(state, wipe, pending.at, most) if wipe else state.restores,
        verified_write=VerifiedWrite(earlier + landed, pending.wipe, pending.ordered_by),
    )


def _own(pending: PendingWrite, landed: tuple[Change, ...], live: Observation) -> OwnWrite | None:
    of_items = [change for change in landed if change.fingerprint != WHOLE]
    put = {c.key: live.items[c.key] for c in of_items if c.action is Action.RESTORE}
    # Whoever superseded the write, or followed its failure, had its items before their eyes.
    was_shown = pending.phase in (Phase.ENDED, Phase.RESUMED) and not live.failed
    if pending.phase is Phase.RESUMED:
        put = {}  # it is the other write that has put them in force
    unverified = {key: it for key, it in pending.put.items() if was_shown and key not in put}
    asked_for = (Why.ORDERED, Why.ORDERED_UNDONE, Why.PRUNED, Why.PINNED, Why.ENFORCED)
    own = OwnWrite(
        put,
        removed=frozenset(change.key for change in of_items if change.action is Action.REMOVE),
        ordered=frozenset(c.key for c in pending.changes if c.reason.code in asked_for),
        unverified=unverified,
    )
    return own if landed or unverified else None


def _with_last_window(state: State, window: ChangeWindow) -> State:
    history = state.history
    return replace(state, history=replace(history, windows=(*history.windows[:-1], window)))
