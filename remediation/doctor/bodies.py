"""Whether the Activity Log says what writes sent. Azure does not promise that it will.

The log lags by up to 20 minutes, so the quick answer comes from a group's earlier writes.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from remediation.doctor.findings import Finding, Level
from remediation.model.resource_id import ResourceId
from remediation.model.write_event import Verb, WriteEvent
from remediation.services import Services
from remediation.words import count, duration, some

CHECK = "bodies"
_LONGEST_LAG = timedelta(minutes=25)
_LOOK_BACK = timedelta(hours=24)
_A_DRILL = timedelta(hours=2)  # more than its longest timeout and this wait together
_POLL_SECONDS = 30
_WITHOUT = (
    "Wipes are still undone. But if one buries a write that has no body, Rulekeeper can't tell "
    "what that write changed: it restores what is protective, and the rest waits for a person."
)


def check_bodies(services: Services, group: str) -> Iterator[Finding]:
    """From the group's recent writes, an earlier drill's among them."""
    due = services.clock.now() - _LONGEST_LAG
    puts = [put for put in _puts(services, group, _LOOK_BACK) if put.body or put.at < due]
    if puts:
        yield _verdict(puts, f"in the group in the last {duration(_LOOK_BACK)}", group)
        return
    text = (
        f"The group's Activity Log has no PUT from the last {duration(_LOOK_BACK)} that shows "
        "whether bodies arrive. It lags by 3 to 20 minutes."
    )
    advice = (
        f"Run `rulekeeper doctor --bodies {group}` {duration(_LONGEST_LAG)} after a drill, or "
        "drill with --wait-for-bodies."
    )
    yield Finding(CHECK, Level.FOUND, text, advice, group)


def await_bodies(services: Services, group: str, scratch: ResourceId) -> Iterator[Finding]:
    """From the writes of the drill that has just ended."""
    text = f"Waiting up to {duration(_LONGEST_LAG)} for the Activity Log. It is safe to interrupt."
    yield Finding(CHECK, Level.FOUND, text)
    end = services.clock.now() + _LONGEST_LAG
    while True:
        puts = [put for put in _puts(services, group, _A_DRILL) if put.resource == scratch]
        # The NSG's making and its wipe are the two that every drill writes whole.
        have_come = sum(put.child is None for put in puts) >= 2 and all(put.body for put in puts)
        if have_come or services.clock.now() >= end:
            break
        services.clock.sleep(_POLL_SECONDS)
    if puts:
        yield _verdict(puts, "of this drill", group)
    else:
        text = f"The drill's writes did not reach the Activity Log in {duration(_LONGEST_LAG)}."
        yield Finding(CHECK, Level.WARNING, text, _WITHOUT, group)


def _puts(services: Services, group: str, period: timedelta) -> list[WriteEvent]:
    _, _, subscription, _, name = group.split("/")
    since = services.clock.now() - period
    writes = services.arm.activity_log.read(subscription, name, since, drills_too=True).writes
    return [w for w in writes if w.verb is Verb.WRITE and not (w.failed or w.is_patch)]


def _verdict(puts: Sequence[WriteEvent], which: str, group: str) -> Finding:
    lacking = [put for put in puts if put.body is None]
    text = (
        f"The Activity Log has a usable body for {len(puts) - len(lacking):,} of "
        f"{count(len(puts), 'PUT')} {which}."
    )
    if not lacking:
        return Finding(CHECK, Level.OK, text, scope=group)
    labels = sorted({put.resource.label for put in lacking})
    text += f" Bodies are missing, cut short or masked for {some(labels)}."
    return Finding(CHECK, Level.WARNING, text, _WITHOUT, group)
