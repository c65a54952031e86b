"""What is read in 20 seconds: what is exposed or broken, who did it, and what Rulekeeper did."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from remediation.model.history import Authorship
from remediation.model.incident import Incident, Part
from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Outcome, Result, Severity
from remediation.model.reasons import Why
from remediation.model.traffic_change import Tense, TrafficChange
from remediation.notify import wording
from remediation.words import count, moment, sentence

IN_SYNC_AGAIN = "In sync again"
ENDED = "Ended"
"""An incident does not know whether another has its resources open."""
LEFT_OPEN = "What was unapproved stays as it is in Azure, and Rulekeeper no longer watches it."
_REMOVALS = {
    Why.PINNED: "A pinned closure was applied again",
    Why.ORDERED_UNDONE: "Undone",
    Why.PRUNED: "Unapproved items removed",
}
_GUID = re.compile(r"\b([0-9a-f]{8})(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", re.IGNORECASE)
_ARM_ID = re.compile(r"/subscriptions/[^\s'\",]+/([^\s'\",/]+)", re.IGNORECASE)
_HEDGE = re.compile(r" \(depends on [^)]*\)")
_LONGEST_REASON = 20  # in words


@dataclass(frozen=True)
class Summary:
    headline: str
    where: str
    now: str
    """What is open or closed, or was until the restore."""
    who: str
    did: str

    @property
    def title(self) -> str:
        return f"{self.headline}: {self.where}"

    @property
    def lines(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.now, self.who, self.did)))


def summarise(results: Sequence[Result], by: Authorship | None) -> Summary:
    """The worst result comes first, and `by` is behind its worst change."""
    worst, nouns = results[0], {result.resource.kind.noun for result in results}
    where = count(len(results), nouns.pop() if len(nouns) == 1 else "resource")
    change = next(iter(by_importance(worst)), None)
    return Summary(
        _headline(results),
        worst.resource.label if len(results) == 1 else where,
        _now(worst, change),
        _who(worst, change, by),
        _did(results),
    )


def summary_of(incident: Incident) -> Summary:
    by = Authorship(incident.writer, incident.began)
    results = [whole_result(part) for part in incident.parts]
    summary = summarise(results, by)
    if not incident.is_open and (left := sum(part.was_left_open for part in incident.parts)):
        where = f"{left:,} of {summary.where}" if left < len(results) else summary.where
        return replace(summary, headline="Retired", where=where, now="", did=LEFT_OPEN)
    if not incident.is_open and any(part.settled for part in incident.parts):
        return replace(summary, headline=ENDED, now="")
    cause = results[0].cause
    if not incident.is_open and any(each.cause and each.cause.period for each in results):
        who = sentence(f"last {wording.reason(cause)}") if cause else ""
        return replace(summary, headline="The wipes have stopped", now="", who=who, did="")
    if (exposure := _exposure(results[0])) and len(results) > 1:
        alike = sum(_exposure(result) == exposure for result in results)
        of = f"{alike:,} of " if alike < len(results) else ""
        return replace(summary, where=of + summary.where)
    return summary


def whole_result(part: Part) -> Result:
    """With what was written for it, as well as what is open."""
    # What a pin has taken out is held as missing, and that write is in force all the same.
    missing = {c.key for c in part.result.having(Action.HOLD) if c.kind is ChangeKind.MISSING}
    done = tuple(
        change
        for change in part.restored
        if change.key not in part.keys or (change.action is Action.REMOVE and change.key in missing)
    )
    written = frozenset(change.key for change in done)
    return replace(part.result, changes=(*part.result.changes, *done), written=written)


def by_importance(result: Result) -> list[Change]:
    return sorted(result.changes, key=lambda change: importance(result, change))


def importance(result: Result, change: Change) -> tuple[int, ...]:
    """A sort key. What is open comes first, by its effect."""
    is_held = change.action is Action.HOLD
    return result.was_written(change), change.severity.rank, not change.urgent, not is_held


def brief(text: str) -> str:
    """Without the full ids and the hedges about service tags, which Details has."""
    return _GUID.sub(r"\1…", _ARM_ID.sub(r"…/\1", _HEDGE.sub("", text)))


def _headline(results: Sequence[Result]) -> str:
    result, exposure = results[0], _exposure(results[0])
    if exposure and result.severity is Severity.OPEN_TO_THE_WORLD:
        return exposure
    if result.outcome is Outcome.FAILED:
        if result.changes and all(map(result.was_written, result.changes)):
            done = _headline([replace(result, outcome=Outcome.RESTORED), *results[1:]])
            return f"{done}, and then a check failed"
        return "Restore failed" if result.changes else "Check failed"
    if result.gone:
        return "Deleted"
    if removed := list(filter(result.was_written, result.having(Action.REMOVE))):
        return _REMOVALS.get(removed[0].reason.code, "A restore was taken back")
    if whole := [c for c in result.changes if c.fingerprint == WHOLE and result.was_written(c)]:
        return "Written again, and in force" if whole[0].kind is ChangeKind.FAILED else "Made anew"
    if any(c.reason.code is Why.CLOSURE_UNDONE for c in result.changes):
        return "A closure was undone"
    if result.outcome is Outcome.WOULD_RESTORE:
        return f"{'Wiped' if result.cause else 'Failed'}, and left as it is"
    return exposure or _counts(results)


def _counts(results: Sequence[Result]) -> str:
    noun, restored = _noun(results), _written(results, Action.RESTORE)
    held = {(each.resource, c.key) for each in results for c in each.having(Action.HOLD)}
    if restored:
        of_them = " of them" if held <= restored else ""
        return f"{count(len(restored), noun)} restored" + (
            f", {len(held):,}{of_them} held" if held else ""
        )
    if held:
        return f"{count(len(held), noun)} held for a person"
    titles = {
        Outcome.HELD: "Held",
        Outcome.WAITING: "Waiting",
        Outcome.REPORTED: "Unapproved change",
    }
    return titles.get(results[0].outcome, "In sync")


def _exposure(result: Result) -> str:
    """Empty unless traffic passes that should not."""
    flow = _widest(result.effect, opened=True)
    if not (flow and result.severity and result.severity.rank <= Severity.ACCESS_OPENED.rank):
        return ""
    is_wide = result.severity is Severity.OPEN_TO_THE_WORLD
    on = flow.service and f" on {flow.service}"
    return ("Open to the world" if is_wide else "Access opened") + on


def _widest(traffic: Sequence[TrafficChange], *, opened: bool) -> TrafficChange | None:
    flows = (each for each in traffic if each.tense is not Tense.WOULD and each.flow)
    return next((each for each in flows if each.opened is opened), None)


def _now(result: Result, change: Change | None) -> str:
    """What is so now goes before what was, and what is open before what is closed."""
    for traffic in (result.effect, result.undone):
        if flow := _widest(traffic, opened=True) or _widest(traffic, opened=False):
            more = sum(each.opened is not None for each in traffic) > 1
            (words,) = wording.traffic([replace(flow, depends_on="")])
            return f"{words.removesuffix('.')}, and more." if more else words
    if change is None or not change.columns or result.gone or result.was_written(change):
        return ""
    state = "Missing" if change.kind is ChangeKind.MISSING else "Now live"
    return f"{state}: {' '.join(filter(None, change.columns))}."


def _who(result: Result, change: Change | None, by: Authorship | None) -> str:
    is_a_plain_wipe = change and change.puts_back and not change.urgent
    if result.cause and (change is None or is_a_plain_wipe):
        return sentence(wording.reason(result.cause))
    writer = f"Written by {by.who} at {moment(by.at)}." if by and by.writer else ""
    if change is None:
        return writer
    for reason in (change.reason, replace(change.reason, also=())):
        words = f"{change.name}: {wording.reason(reason).rstrip('.')}."
        if len(words.split()) <= _LONGEST_REASON + 2 * len(reason.also):
            return words if reason.by and reason.by in words else f"{words} {writer}".strip()
    return f"{writer} {words}".strip()


def _did(results: Sequence[Result]) -> str:
    noun = _noun(results)
    left = sum(not each.was_written(change) for each in results for change in each.changes)
    deeds = [
        f"{verb} {count(len(done), noun)}"
        for verb, action in (("restored", Action.RESTORE), ("removed", Action.REMOVE))
        if (done := _written(results, action))
    ]
    if deeds:
        did = f"Rulekeeper {' and '.join(deeds)}" + (
            f", and left {left:,} for a person." if left else "."
        )
    elif results[0].outcome is Outcome.FAILED:
        did = "Rulekeeper could not write." if left else ""
    else:
        is_fighting = any(note.code is Why.FIGHTING for note in results[0].notes)
        did = "Rulekeeper changed nothing." if left and not is_fighting else ""
    cause, notes = results[0].cause, (n for n in results[0].notes if n.code is not Why.RECURRING)
    cure = "It will recur until that writer is mended." if cause and cause.period else ""
    return " ".join(filter(None, [did, wording.notes(notes), cure]))


def _written(results: Sequence[Result], action: Action) -> set[tuple[object, str]]:
    return {(it.resource, c.key) for it in results for c in it.having(action) if it.was_written(c)}


def _noun(results: Sequence[Result]) -> str:
    nouns = {each.resource.kind.noun_of(c.key) for each in results for c in each.changes}
    return nouns.pop() if len(nouns) == 1 else "item"
