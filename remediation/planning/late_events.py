"""Overturning a restore, when a write that came to light late shows that it undid a decision."""

from dataclasses import replace
from datetime import datetime, timedelta

from remediation.kinds.kind import Effect, Item
from remediation.model.plan import Action, Change, ChangeKind
from remediation.model.state import State, Watch
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.plan_input import PlanInput
from remediation.planning.table import unseen_edit
from remediation.planning.transitions import as_holds
from remediation.settings import Mode
from remediation.words import moment, some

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
    stretches = [(loss.stretch, loss.stretch.seen) for loss in state.losses]
    stretches += [(watch.stretch, watch.at) for watch in state.watches]
    read_at = state.log_read_at
    return min(
        max(stretch.start, read_at - WATCH_TIME) if read_at and read_at > known else stretch.start
        for stretch, known in stretches
    )


def reconsider(case: PlanInput) -> State:
    """The state with its new mistakes, and a warning if a standing restore is in doubt."""
    state = case.state
    if case.mode is Mode.ENFORCE:  # people are overridden, so nothing was a mistake
        return replace(state, watches=(), mistakes={})
    watches, mistakes, warning = [], dict(state.mistakes), state.warning
    for watch in state.watches:
        last = log_readings(watch.at)[-1]
        was_read = state.log_read_at and last <= state.log_read_at < case.now  # and acted on
        if case.now > watch.at + (WATCH_TIME if was_read else LONGEST_WATCH) or not watch.forms:
            continue
        overturned = _overturned(case, watch)
        mistakes |= overturned
        forms = {key: form for key, form in watch.forms.items() if key not in overturned}
        standing = [case.present[key] for key in forms if key in case.present]
        doubt = _doubt(case, watch, standing) if standing and not watch.doubted else None
        if doubt:
            names = some([item.name for item in standing], 10)
            text = f"A write came to light after {names} returned: {unseen_edit(doubt)}."
            warning = "A restore needs a check", text
        watches.append(replace(watch, forms=forms, doubted=watch.doubted or doubt is not None))

    # A mistake that has been wiped since needs no taking out, only a hold.
    wiped = (mistake for key, mistake in mistakes.items() if key not in case.present)
    return replace(
        state,
        watches=tuple(watches),
        mistakes={key: mistake for key, mistake in mistakes.items() if key in case.present},
        holds=state.holds | as_holds(wiped, case.desired),
        warning=warning,
    )


def _doubt(case: PlanInput, watch: Watch, standing: list[Item]) -> WriteEvent | None:
    """A person's write, or one that may have been an appliance's failover, that the wipe buried."""
    during = watch.stretch.during(case.writes)
    # A child write with a later time came before the wipe too, if nothing of it is to be seen.
    traceless = [
        write
        for write in watch.stretch.with_trail(case.writes)
        if write.child and write.verb is Verb.WRITE
        if write.child in watch.forms or write.child not in case.live.items
    ]
    people = (write for write in (*reversed(during), *traceless) if write.by_person(case.policy))
    failovers = (watch.stretch.beside_the_wipe(during, it.key) for it in standing if it.moves)
    return next(filter(None, (*people, *failovers)), None)


def _overturned(case: PlanInput, watch: Watch) -> dict[str, Change]:
    policy, stretch = case.policy, watch.stretch
    deletes = {
        write.child: write
        for write in stretch.with_trail(case.writes)
        if write.verb is Verb.DELETE and write.by_person(policy)
    }
    rewrite = next((w for w in stretch.rewrites(case.writes) if w.by_person(policy)), None)
    adopted = {w.child for w in case.writes if w.verb is Verb.WRITE and w.at > stretch.end}

    by_form = {item.form: item for item in case.desired.values()}
    found = {}
    for key, form in watch.forms.items():
        item = case.present.get(key) or case.desired.get(key) or by_form.get(form)
        if item is None or key in adopted:
            continue
        # An item that is gone again may have gone by a write after the restore: the table's case.
        latest = stretch.last if key in case.present else stretch.end
        if (delete := deletes.get(key)) and delete.at <= latest:
            what = f"{delete.who} deleted it at {moment(delete.at)}"
        # Taking out a Deny opens access, so a write that only may explain the loss is not enough.
        elif rewrite and rewrite.at <= latest and not watch.blanket and item.effect is Effect.ALLOW:
            what = f"{rewrite.who} rewrote the {case.kind.noun} at {moment(rewrite.at)}"
        else:
            continue
        found[key] = Change(
            ChangeKind.REVIVED,
            item.name,
            Action.REMOVE,
            f"{what}, which came to light only after it was restored",
            urgent=True,
            columns=case.kind.columns(item),
            form=form,
            tell_at=case.now,
        )
    return found
