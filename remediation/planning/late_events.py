"""Overturning a restore, when a write that came to light late shows that it undid a decision."""

from dataclasses import replace
from datetime import datetime, timedelta

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, Change, ChangeKind
from remediation.model.reasons import Reason, Why
from remediation.model.state import State, Watch
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.plan_input import PlanInput
from remediation.planning.transitions import as_holds
from remediation.settings import Mode
from remediation.words import some

# The Activity Log shows a write within 20 minutes, and the write's time can trail by 3.
WATCH_TIME = timedelta(minutes=25)
# If the last reading of the log fails, the watch goes on until one succeeds, up to this.
LONGEST_WATCH = timedelta(hours=1)
# When the Activity Log is read, from the restore or from the first sight of an unexplained loss.
LOG_READINGS = tuple(timedelta(minutes=minutes) for minutes in (4, 9, 14, 19, 24))


def log_readings(since: datetime) -> list[datetime]:
    return [since + delay for delay in LOG_READINGS]


def log_is_due(state: State, now: datetime) -> bool:
    times = (at for watch in state.watches for at in log_readings(watch.at))
    return any(at <= now and (not state.log_read_at or state.log_read_at < at) for at in times)


def unread_since(state: State) -> datetime:
    """From when the Activity Log may hold news of the open losses and watches."""
    windows = [(loss.window, loss.window.seen) for loss in state.losses]
    windows += [(watch.window, watch.at) for watch in state.watches]
    read_at = state.log_read_at
    return min(
        max(window.start, read_at - WATCH_TIME) if read_at and read_at > known else window.start
        for window, known in windows
    )


def reconsider(inputs: PlanInput) -> State:
    """The state with its new mistakes, and a warning if a standing restore is in doubt."""
    state = inputs.state
    if inputs.mode is Mode.ENFORCE:  # people are overridden, so nothing was a mistake
        return replace(state, watches=(), pending_reverts={})
    watches, pending_reverts, warning = [], dict(state.pending_reverts), state.warning
    for watch in state.watches:
        last = log_readings(watch.at)[-1]
        was_read = state.log_read_at and last <= state.log_read_at < inputs.now  # and acted on
        if (
            inputs.now > watch.at + (WATCH_TIME if was_read else LONGEST_WATCH)
            or not watch.fingerprints
        ):
            continue
        overturned = _overturned(inputs, watch)
        pending_reverts |= overturned
        fingerprints = {
            key: fingerprint
            for key, fingerprint in watch.fingerprints.items()
            if key not in overturned
        }
        standing = [inputs.present[key] for key in fingerprints if key in inputs.present]
        doubt = _doubt(inputs, watch, standing) if standing and not watch.doubted else None
        if doubt:
            names = some([item.name for item in standing], 10)
            warning = Reason(Why.RESTORE_IN_DOUBT, doubt.who, doubt.at, detail=names)
        watches.append(
            replace(watch, fingerprints=fingerprints, doubted=watch.doubted or doubt is not None)
        )

    # A mistake that has been wiped since needs no taking out, only a hold.
    wiped = (revert for key, revert in pending_reverts.items() if key not in inputs.present)
    return replace(
        state,
        watches=tuple(watches),
        pending_reverts={
            key: revert for key, revert in pending_reverts.items() if key in inputs.present
        },
        holds=state.holds | as_holds(wiped, inputs.desired),
        warning=warning,
    )


def _doubt(inputs: PlanInput, watch: Watch, standing: list[Item]) -> WriteEvent | None:
    """A person's write, or one that may have been an appliance's failover, that the wipe buried."""
    during = watch.window.during(inputs.writes)
    # A child write with a later time came before the wipe too, if nothing of it is to be seen.
    traceless = [
        write
        for write in watch.window.with_trail(inputs.writes)
        if write.child and write.verb is Verb.WRITE
        if write.child in watch.fingerprints or write.child not in inputs.live.items
    ]
    people = (write for write in (*reversed(during), *traceless) if write.by_person(inputs.policy))
    failovers = (watch.window.beside_the_wipe(during, it.key) for it in standing if it.moves)
    return next(filter(None, (*people, *failovers)), None)


def _overturned(inputs: PlanInput, watch: Watch) -> dict[str, Change]:
    policy, window = inputs.policy, watch.window
    deletes = {
        write.child: write
        for write in window.with_trail(inputs.writes)
        if write.verb is Verb.DELETE and write.by_person(policy)
    }
    rewrite = next((w for w in window.rewrites(inputs.writes) if w.by_person(policy)), None)
    adopted = {w.child for w in inputs.writes if w.verb is Verb.WRITE and w.at > window.end}

    by_fingerprint = {item.fingerprint: item for item in inputs.desired.values()}
    found = {}
    for key, fingerprint in watch.fingerprints.items():
        item = inputs.present.get(key) or inputs.desired.get(key) or by_fingerprint.get(fingerprint)
        if item is None or key in adopted:
            continue
        # An item that is gone again may have gone by a write after the restore: the table's case.
        latest = window.last if key in inputs.present else window.end
        if (delete := deletes.get(key)) and delete.at <= latest:
            reason = Reason(Why.LATE_DELETE, delete.who, delete.at)
        # Taking out a Deny opens access, so a write that only may explain the loss is not enough.
        elif rewrite and rewrite.at <= latest and not watch.blanket and item.effect is Effect.ALLOW:
            reason = Reason(Why.LATE_REWRITE, rewrite.who, rewrite.at, inputs.kind.noun)
        else:
            continue
        found[key] = Change(
            ChangeKind.REVIVED,
            item.name,
            Action.REMOVE,
            reason,
            urgent=True,
            columns=inputs.kind.columns(item),
            fingerprint=fingerprint,
            tell_at=inputs.now,
        )
    return found
