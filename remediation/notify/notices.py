"""What a card says: of one resource's result, or of an incident on many."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from remediation.model.history import Authorship
from remediation.model.incident import Incident, Part
from remediation.model.notice import Line, Notice, Tone
from remediation.model.plan import Change, Result
from remediation.model.ranking import OPEN_OUTCOMES
from remediation.model.reasons import Reason
from remediation.model.resource_id import ResourceId
from remediation.model.steps import Purpose, Step, incident_steps, next_steps
from remediation.notify import wording
from remediation.notify.news import News, Update
from remediation.notify.summary import (
    ENDED,
    IN_SYNC_AGAIN,
    by_importance,
    importance,
    summarise,
    summary_of,
    whole_result,
)
from remediation.words import count, duration, sentence, some

# More than anybody reads on a card; `history` and `incidents` have them all.
MAX_LINES = 25
_NAMES_IN_A_PARAGRAPH = 5
_BYTES_OF_NAMES = 6000
_ANOTHER_IS_OPEN = "One incident has ended, and another is open"


def notice_of(
    result: Result,
    news: News,
    by: Authorship | None,
    *,
    id_: str,
    now: datetime,
    warning: Reason | None = None,
) -> Notice:
    """`by` is behind its worst change."""
    listed = _listed(result)
    summary = summarise([result], by)
    text = [
        sentence(wording.reason(result.cause)) if result.cause else "",
        wording.CURE if result.cause and result.cause.period else "",
        wording.notes(result.notes),
        wording.reason(warning),
        f"{wording.tally(result)}." if len(listed) > MAX_LINES else "",
    ]
    is_open = result.outcome in OPEN_OUTCOMES or result.severity is not None
    if (series := news.stopped) and series.period and news.update is Update.STOPPED:
        text = [
            f"{series.writer or 'A writer'} wiped it {count(series.count, 'time')}, every "
            f"{duration(series.period)}, and has not done so for "
            f"{duration(now - series.wipes[-1].at)}."
        ]
        summary = replace(summary, headline="The wipes have stopped", who=sentence(text[0]))
    elif news.update is Update.RESOLVED:
        summary = replace(summary, headline=_ANOTHER_IS_OPEN if is_open else IN_SYNC_AGAIN)
    if warning and not result.written:
        summary = replace(summary, headline=warning.noun, did=wording.reason(warning))
    recurring = any(series.period for series in news.episode.series)
    return Notice(
        id=id_,
        at=now,
        tone=_tone(bool(warning) or result.is_urgent, is_open or recurring),
        title=summary.title,
        subject=result.resource.text,
        text=tuple(filter(None, text)),
        lines=tuple(_own_line(result, change) for change in listed[:MAX_LINES]),
        lines_left_out=max(0, len(listed) - MAX_LINES),
        steps=next_steps(result),
        traffic=result.traffic,
        recurring=recurring,
        summary=summary.lines,
        is_worse=news.update is Update.WORSE,
    )


def incident_notice(
    incident: Incident, *, id_: str, now: datetime, urgent: bool, open_elsewhere: int
) -> Notice:
    """`open_elsewhere` counts its resources that have other findings."""
    summary, worst = summary_of(incident), incident.parts[0].result
    if summary.headline == ENDED:
        summary = replace(summary, headline=_ANOTHER_IS_OPEN if open_elsewhere else IN_SYNC_AGAIN)
    alike: defaultdict[tuple[object, ...], list[Line]] = defaultdict(list)
    changes = ((it, change) for it in map(whole_result, incident.parts) for change in it.changes)
    for result, change in sorted(changes, key=lambda each: importance(*each)):
        line = _line(result, change)
        alike[line.status, change.key, line.detail, change.reason.code].append(line)
    lines = [replace(same[0], name=f"{same[0].name} on {len(same):,}") for same in alike.values()]
    ended = tuple(part for part in incident.parts if not part.is_open)
    others = f"Other findings are open on {open_elsewhere:,} of them." if open_elsewhere else ""
    recurring = bool(incident.is_open and worst.cause and worst.cause.period)
    text = [
        f"Writer: {incident.writer}." if incident.writer else "",
        wording.CURE if recurring else "",
        wording.notes(worst.notes),
        *_named("Open", incident.open_parts),
        *_named("Dealt with", ended),
    ]
    urgent |= any(part.result.is_urgent for part in incident.open_parts)
    return Notice(
        id=id_,
        at=now,
        tone=_tone(
            urgent,
            bool(open_elsewhere) or any(it.is_open or it.was_left_open for it in incident.parts),
        ),
        title=summary.title,
        subject="",
        text=tuple(filter(None, text)),
        lines=tuple(lines[:MAX_LINES]),
        lines_left_out=max(0, len(lines) - MAX_LINES),
        steps=(*incident_steps(incident), Step(Purpose.SEE_INCIDENT, incident=incident.id)),
        incident=incident.id,
        traffic=worst.traffic,
        recurring=recurring,
        summary=(*summary.lines, *[others] * bool(others and not incident.is_open)),
        rank=incident.rank,
    )


def _listed(result: Result) -> list[Change]:
    """An item that was written, and is open all the same, stands once."""
    still_open = {change.key for change in result.changes if not result.was_written(change)}
    return [
        change
        for change in by_importance(result)
        if not (change.key in still_open and result.was_written(change))
    ]


def _own_line(result: Result, change: Change) -> Line:
    line = _line(result, change)
    if change.key in result.written and not result.was_written(change):
        return replace(line, status=f"restored, and still {line.status}")
    return line


def _line(result: Result, change: Change) -> Line:
    status, detail = wording.status_of(result, change), " ".join(change.columns)
    return Line(status, change.name, detail, wording.reason(change.reason))


def _named(heading: str, parts: tuple[Part, ...]) -> Iterator[str]:
    resources: list[ResourceId] = [part.resource for part in parts]
    room = _BYTES_OF_NAMES
    for first in range(0, len(resources), _NAMES_IN_A_PARAGRAPH):
        labels = [each.label for each in resources[first:]]
        words = ", ".join(labels[:_NAMES_IN_A_PARAGRAPH])
        room -= len(words.encode()) + 100  # and the block around them
        if room < 0:
            yield some(labels, 1)
            return
        yield words if first else f"{heading}: {words}"


def _tone(is_urgent: bool, is_open: bool) -> Tone:
    return Tone.URGENT if is_urgent else Tone.ATTENTION if is_open else Tone.GOOD
