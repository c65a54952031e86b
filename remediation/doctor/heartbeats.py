"""Heartbeats: the last sweep and event, and what was neither delivered nor done."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from remediation.azure.arm import Arm
from remediation.doctor.findings import SEE_THE_LOG, Finding, Level
from remediation.doctor.installed import Installed, Storage
from remediation.model.plan import Outcome
from remediation.model.write_event import WriteEvent
from remediation.notify import wording
from remediation.parallel import parallel_map
from remediation.store import DEAD_LETTERS
from remediation.store.control import NOTE_EVENTS_EVERY
from remediation.words import count, duration, moment, some

CHECK_DELIVERY = (
    "Mend any fault under `events`. If there is none, read the system topic's delivery failures in "
    "Azure Monitor, and check that sign-in leaves out the path /runtime/webhooks/EventGrid."
)
_THREE_SWEEPS = timedelta(minutes=15)
# Event Grid's fourth retry comes after about 7 minutes.
_OVERDUE = timedelta(minutes=10)
_LOOK_BACK = timedelta(days=1)


def check_sweep(installed: Installed, storage: Storage) -> Iterator[Finding]:
    last = storage.services.store.control.sweeps.last()
    problems = last.all_problems if last else []
    if last is None or (at := last.swept_at) is None:
        advice = f"A new app sweeps within 5 minutes. {SEE_THE_LOG}"
        text = "Not every subscription has been swept." if last else "There has been no sweep."
        yield Finding("sweep", Level.FAULT, text, advice)
    else:
        age = max(installed.clock.now() - at, timedelta())
        text = f"The last sweep was {duration(age)} ago."
        if age > _THREE_SWEEPS:
            yield Finding("sweep", Level.FAULT, f"{text} One is due every 5 minutes.", SEE_THE_LOG)
        elif not problems:
            yield Finding("sweep", Level.OK, text)
    for problem in problems:
        advice = "Mend that, and any fault under `rights` or `storage`. Each sweep looks again."
        yield Finding("sweep", Level.FAULT, f"{text} {problem}", advice)


def check_restores(installed: Installed, storage: Storage) -> Iterator[Finding]:
    """What Azure last told the Function itself. Only here does a lock or a policy show."""
    by_cause: dict[str, list[str]] = {}
    for state in (each.state for each in installed.protected):
        if state.result and state.result.outcome is Outcome.FAILED:
            code = state.retry.failure.code if state.retry else ""
            note = wording.notes(state.result.notes)
            by_cause.setdefault(code or note, [note]).append(state.resource.label)
    for note, *labels in by_cause.values():
        text = f"The last try at {some(labels)} failed. {note}"
        advice = "Mend that, then run `rulekeeper replay ID --apply`."
        yield Finding("restores", Level.FAULT, text, advice)


def check_last_event(installed: Installed, storage: Storage) -> Iterator[Finding]:
    """Silence is no fault unless the Activity Log has a write that should have broken it."""
    now, last = installed.clock.now(), storage.services.store.control.last_event()
    age = max(now - last, timedelta()) if last else None
    text = "No event has come yet." if age is None else f"The last event was {duration(age)} ago."
    since = max(last + NOTE_EVENTS_EVERY, now - _LOOK_BACK) if last else now - _LOOK_BACK
    if since > now - _OVERDUE:
        yield Finding("last event", Level.OK, text)
    elif installed.arm is None:
        yield Finding("last event", Level.UNCHECKED, f"{text} Azure was not asked if one was due.")
    elif missed := _writes(installed, installed.arm, since, now - _OVERDUE):
        write = max(missed, key=lambda each: each.at)
        text += f" None came when {write.who} wrote {write.resource.label} at {moment(write.at)}."
        yield Finding("last event", Level.FAULT, text, CHECK_DELIVERY)
    elif last and installed.protected:
        text += f" The Activity Log shows none to be missing since {moment(since)}."
        yield Finding("last event", Level.OK, text)
    else:
        advice = "`rulekeeper doctor --drill GROUP` raises one."
        yield Finding("last event", Level.WARNING, text, advice)


def _writes(installed: Installed, arm: Arm, start: datetime, end: datetime) -> list[WriteEvent]:
    """To protected resources. One from before its baseline may be from before the installation."""
    baselines = [each.baseline for each in installed.protected]
    began = {id_: each.at for each in baselines for id_ in (each.resource.parent, each.resource)}
    groups = {(id_.subscription.lower(), id_.group.lower()) for id_ in began}
    logs = parallel_map(lambda group: arm.activity_log.read(*group, start).writes, sorted(groups))
    return [
        write
        for log in logs
        for write in log
        if not write.failed and max(start, began.get(write.resource, end)) < write.at < end
    ]


def check_dead_letters(installed: Installed, storage: Storage) -> Iterator[Finding]:
    if not (number := sum(blob.size > 0 for blob in storage.services.store.dead_letters.list())):
        yield Finding("dead letters", Level.OK, "There are none.")
        return
    advice = (
        "Run `rulekeeper replay --dead-letters --apply`, then remove them: `az storage blob "
        f"delete-batch --source {DEAD_LETTERS} {_account(storage)}`."
    )
    text = f"Event Grid gave up on the events in {count(number, 'blob')}."
    yield Finding("dead letters", Level.FAULT, text, advice)


def check_poison(installed: Installed, storage: Storage) -> Iterator[Finding]:
    if not (queues := storage.checkup.poison()):
        yield Finding("poison", Level.OK, "No queue holds a message that failed on every try.")
    for name, number in queues.items():
        advice = (
            "Application Insights has the error. The sweep does their work again, so then remove "
            f"them: `az storage message clear --queue-name {name} {_account(storage)}`."
        )
        text = f"The queue {name} holds {count(number, 'message')} that failed on every try."
        yield Finding("poison", Level.FAULT, text, advice)


def _account(storage: Storage) -> str:
    return f"--account-name {storage.checkup.account_name} --auth-mode login"
