"""Notices as Adaptive Cards.

Every text goes in a TextRun, which renders no Markdown: a rule's name is not ours to trust.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

from remediation.errors import BadInputError
from remediation.kinds.kind import Json
from remediation.model.notice import Line, Notice, Tone
from remediation.model.resource_id import ResourceId
from remediation.model.steps import Purpose, Step
from remediation.model.traffic_change import TrafficChange
from remediation.notify import wording
from remediation.words import clip, moment, printable

# Teams takes about 28 KB, and drops a larger card after its webhook has answered 202.
MAX_BYTES = 24_000
_BUTTONS_IN_A_ROW = 3  # a fourth would not fit on a phone
_STYLES = {Tone.URGENT: "attention", Tone.ATTENTION: "warning", Tone.GOOD: "good"}


def card_for(notice: Notice, console: str | None = None) -> bytes:
    def build(shown: int) -> list[Json]:
        left_out = notice.lines_left_out + len(notice.lines) - shown
        rest = f"And {left_out:,} more, which rulekeeper history lists."
        footer = [notice.incident and f"Incident {notice.incident}", moment(notice.at)]
        return [
            _banner(notice.tone, notice.title),
            *(_text(_run(paragraph)) for paragraph in notice.text),
            *map(_traffic, notice.traffic),
            *_lines(notice.lines[:shown]),
            *([_text(_run(rest, isSubtle=True))] if left_out else []),
            *_next_steps(notice, console),
            _text(
                _run(notice.subject, size="Small", isSubtle=True), separator=True, spacing="Medium"
            ),
            _text(
                _run(" · ".join(filter(None, footer)), size="Small", isSubtle=True), spacing="None"
            ),
        ]

    return _largest_that_fits(build, len(notice.lines))


def digest_for(notices: Sequence[Notice], console: str | None = None) -> bytes:
    """One card for many notices, the most urgent first."""
    ranked = sorted(notices, key=lambda notice: list(Tone).index(notice.tone))
    tones = Counter(notice.tone for notice in notices)
    tally = (
        f"{tones[Tone.URGENT]:,} urgent, {tones[Tone.ATTENTION]:,} to look at, "
        f"{tones[Tone.GOOD]:,} dealt with."
    )

    purposes = {step.purpose for notice in notices for step in notice.steps}
    steps = [Step(each, "ID") for each in (Purpose.PIN, Purpose.UNDO) if each in purposes]

    def entry(notice: Notice) -> Json:
        title = _run(notice.title, weight="Bolder", color=_STYLES[notice.tone].capitalize())
        first = next(iter([*notice.text, *wording.traffic(notice.traffic)]), "")
        return _text(title, _run(f"  {clip(first, 200)}"), spacing="Small")

    def build(shown: int) -> list[Json]:
        rest = [_text(_run(f"And {len(ranked) - shown:,} more.", isSubtle=True))]
        return [
            _banner(ranked[0].tone, f"{len(notices):,} notices from Rulekeeper"),
            _text(_run(tally)),
            *map(entry, ranked[:shown]),
            *(rest if shown < len(ranked) else []),
            *_commands([Step(Purpose.SEE_STATUS), *steps]),
            *(_buttons(_link("Open the console", console)) if console else []),
        ]

    return _largest_that_fits(build, min(len(ranked), 60))


def _largest_that_fits(build: Callable[[int], list[Json]], most: int) -> bytes:
    for shown in range(most, 0, -1):
        if len(payload := _payload(build(shown))) <= MAX_BYTES:
            return payload
    return _payload(build(0))


def _payload(body: list[Json]) -> bytes:
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.4",
        "msteams": {"width": "Full"},
        "body": body,
    }
    attachment = {
        "contentType": "application/vnd.microsoft.card.adaptive",
        "contentUrl": None,
        "content": card,
    }
    return json.dumps({"type": "message", "attachments": [attachment]}, ensure_ascii=False).encode()


def _banner(tone: Tone, title: str) -> Json:
    style = {"weight": "Bolder", "size": "Medium"}
    flag = [_run("Urgent · ", color="Attention", **style)] if tone is Tone.URGENT else []
    heading = _text(*flag, _run(title, **style))
    return {"type": "Container", "style": _STYLES[tone], "bleed": True, "items": [heading]}


def _traffic(change: TrafficChange) -> Json:
    """These lines stand close together, and what became of the traffic stands out."""
    verb, rest = wording.traffic_parts(change)
    return _text(*[_run(verb, weight="Bolder")] * bool(verb), _run(rest), spacing="Small")


def _lines(lines: Sequence[Line]) -> list[Json]:
    """A reason stands once, above the items that share it."""
    groups: dict[tuple[str, str], list[Line]] = {}
    for line in lines:
        groups.setdefault((line.status, line.reason), []).append(line)
    blocks = []
    for (status, reason), group in groups.items():
        blocks.append(_text(_run(f"{status.capitalize()}: ", weight="Bolder"), _run(reason)))
        blocks += (
            _text(
                _run(f"{line.name}  ", fontType="Monospace", size="Small", weight="Bolder"),
                _run(line.detail, fontType="Monospace", size="Small"),
                spacing="None",
            )
            for line in group
        )
    return blocks


def _next_steps(notice: Notice, console: str | None) -> list[Json]:
    """A card's button can't post, so that of an order leads to its preview in the console."""
    blocks = []
    if notice.tone is Tone.GOOD and not notice.steps and not notice.recurring:
        blocks.append(_text(_run("Next step: ", weight="Bolder"), _run("none is needed.")))
    if console is None:
        return blocks + _commands(notice.steps)
    try:
        query = f"?id={quote(ResourceId.parse(notice.subject).text)}"
    except BadInputError:  # it is about a subscription, or about Rulekeeper itself
        return [*blocks, *_commands(notice.steps), *_buttons(_link("Open the console", console))]

    pages = {f"{name.capitalize()}…": name for name in wording.console_pages(notice.steps)}
    links = [
        _link(title, f"{console.rstrip('/')}/{page}{query}")
        for title, page in (pages | {"Details": "resource"}).items()
    ]
    if not notice.steps or not all(wording.console_pages([it]) for it in notice.steps):
        return [*blocks, *_commands(notice.steps), *_buttons(*links)]
    if len(links) == _BUTTONS_IN_A_ROW:
        links.pop()  # Details is not worth a second row, since each preview links to it
    # On a phone the commands would fill the screen.
    toggle = {"type": "Action.ToggleVisibility", "title": "Commands", "targetElements": ["more"]}
    folded = {"type": "Container", "id": "more", "isVisible": False}
    return [*_buttons(*links, toggle), folded | {"items": _commands(notice.steps)}]


def _commands(steps: Sequence[Step]) -> list[Json]:
    blocks = []
    for purpose, command in map(wording.step, steps):
        blocks.append(_text(_run(f"{purpose}:", weight="Bolder")))
        blocks.append(_text(_run(command, fontType="Monospace", size="Small"), spacing="None"))
    return blocks


def _link(title: str, url: str) -> Json:
    return {"type": "Action.OpenUrl", "title": title, "url": url}


def _buttons(*actions: Json) -> list[Json]:
    return [
        {
            "type": "ActionSet",
            "actions": list(actions[first : first + _BUTTONS_IN_A_ROW]),
            "spacing": "Small" if first else "Medium",
        }
        for first in range(0, len(actions), _BUTTONS_IN_A_ROW)
    ]


def _text(*runs: Json, **style: Any) -> Json:
    return {"type": "RichTextBlock", "inlines": list(runs), **style}


def _run(text: str, **style: Any) -> Json:
    # A TextRun may still expand {{DATE(...)}}. The cut keeps a card with no lines in bounds.
    plain = re.sub(r"\{(?=\{)", "{\u200b", printable(text))
    return {"type": "TextRun", "text": plain.encode()[:900].decode(errors="ignore"), **style}
