"""`diff`: changes by meaning between files and live resources."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

import typer

from remediation.cli import files
from remediation.cli.render import emit_json, heading, say, show_differences
from remediation.cli.session import DONE, OPEN, AsJson, session_of
from remediation.cli.sources import Reader, notes_of
from remediation.errors import BadInputError
from remediation.iac.readers.source import Source, named
from remediation.kinds.kind import Comparable, Json
from remediation.model.plan import Change
from remediation.model.snapshots import by_key
from remediation.notify import wording
from remediation.operations.responses import change_response
from remediation.planning.diff import describe
from remediation.planning.effect import traffic_effect
from remediation.traffic.clouds import ForeignList, rule_list
from remediation.traffic.space import TooHardError
from remediation.traffic.stateless import answers_lost
from remediation.words import count, plural, quoted, some

Pair = tuple[Source | None, Source | None]


@dataclass(frozen=True)
class _Comparison:
    source: Source
    changes: tuple[Change, ...]
    effect: tuple[str, ...]
    message: str
    notes: list[str]

    @property
    def differs(self) -> bool:
        return bool(self.changes or self.message)

    def to_json(self) -> Json:
        optional = {
            "effect": list(self.effect),
            "message": self.message,
            "notes": self.notes,
        }
        return {
            "resource": self.source.id or self.source.name,
            "outcome": "differs" if self.differs else "in_sync",
            "changes": [
                change_response(change).model_dump(include={"kind", "name", "action", "reason"})
                for change in self.changes
            ],
            **{key: value for key, value in optional.items() if value},
        }

    def show(self) -> None:
        heading(self.source.name, count(len(self.changes), "change") if self.differs else "in sync")
        show_differences(self.changes)
        for line in self.effect:
            say(line)
        for line in filter(None, (self.message, *self.notes)):
            say(line)


def diff(
    context: typer.Context,
    desired: Annotated[
        str,
        typer.Argument(metavar="SOURCE", help="The desired side: a file, an id, or ID@baseline."),
    ],
    actual: Annotated[str, typer.Argument(metavar="SOURCE", help="The other side.")],
    name: Annotated[
        str | None, typer.Option(help="Only this one, where a file holds several.")
    ] = None,
    parameters: files.Parameters = None,
    scope: files.InScope = None,
    as_json: AsJson = False,
) -> int:
    """Compare by meaning. Files need no account."""
    reader = Reader(session_of(context), parameters, scope)
    left, right = (
        _narrow(reader.read(text, only=name, against=other), name, text)
        for text, other in ((desired, actual), (actual, desired))
    )
    found = [_compared(old, new, desired if old else actual) for old, new in _pairs(left, right)]
    if as_json:
        emit_json({"results": [each.to_json() for each in found]})
    else:
        for each in found:
            each.show()
    return OPEN if any(each.differs for each in found) else DONE


def _compared(old: Source | None, new: Source | None, side: str) -> _Comparison:
    """`side` is where it is, if it is on one alone."""
    either = old or new
    assert either
    before, after = (by_key(source.items if source else ()) for source in (old, new))
    changes = describe(either.kind, before, after)
    if not (old and new):
        return _Comparison(either, changes, (), f"It is only in {side}.", notes_of([either]))
    traffic = traffic_effect(either.kind, before, after) if changes else ()
    effect = (*wording.traffic(traffic), *(_answers(old, new) if changes else ()))
    return _Comparison(either, changes, effect, "", notes_of([old, new]))


def _answers(old: Source, new: Source) -> Iterator[str]:
    """The same packets pass, but a stateless rule has lost its way back or found one."""
    if not isinstance(old.kind, ForeignList):
        return
    before, after = (rule_list(each.kind, each.items) for each in (old, new))
    assert before
    assert after
    try:
        shifts = answers_lost(before, after), answers_lost(after, before)
    except TooHardError as error:
        yield f"The effect on the answers to stateless rules is unknown: {error}."
        return
    for verb, shift in zip(("Now unanswered", "Now answered"), shifts, strict=True):
        yield from (f"{verb}, {stream.direction}: {stream.words}." for stream in shift.widest)
        yield from [f"{verb}: more besides."] * shift.has_more


def _narrow(sources: list[Source], name: str | None, text: str) -> list[Source]:
    if name is None or len(sources) <= 1:
        return sources
    if not (found := named(sources, name)):
        names = some([source.name for source in sources], 10)
        raise BadInputError(f"{text}: none is named {quoted(name)}; it holds {names}")
    return found


def _pairs(left: list[Source], right: list[Source]) -> list[Pair]:
    """One on each side is compared whatever its name. Lists are matched by id, or else by name."""
    if len(left + right) == 1:  # an empty list is how `az` prints the items of a wiped resource
        emptied = replace((left + right)[0], items=())
        left, right = left or [emptied], right or [emptied]
    if len(left) == len(right) == 1:
        if left[0].kind is not right[0].kind:
            raise BadInputError(
                f"{plural(left[0].kind.noun)} and {plural(right[0].kind.noun)} can't be compared"
            )
        return [(left[0], right[0])]
    pairs = list(_matched(left, right))
    if 1 not in (len(left), len(right)):
        return pairs
    if matched := [pair for pair in pairs if all(pair)]:
        return matched
    names = some([source.name for source in max(left, right, key=len)], 10)
    raise BadInputError(f"one side holds several resources; use --name with one of {names}")


def _matched(left: list[Source], right: list[Source]) -> Iterator[Pair]:
    ours, theirs = _by_name_and_id(left), _by_name_and_id(right)
    unmatched = dict(enumerate(right))

    def free(source: Source, name: str) -> list[int]:
        return [place for place in theirs[source.kind, name.lower()] if place in unmatched]

    for source in left:
        found = free(source, source.id) if source.id else []
        if not found and len(ours[source.kind, source.name.lower()]) == 1:
            found = free(source, source.name)
        if len(found) > 1:
            raise BadInputError(f"several are named {quoted(source.name)}; give --name an id")
        yield source, unmatched.pop(found[0]) if found else None
    yield from ((None, source) for source in unmatched.values())


def _by_name_and_id(sources: list[Source]) -> dict[tuple[Comparable, str], list[int]]:
    places = defaultdict(list)
    for place, source in enumerate(sources):
        for name in {source.name.lower(), (source.id or source.name).lower()}:
            places[source.kind, name].append(place)
    return places
