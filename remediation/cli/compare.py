"""`diff`: changes by meaning between files and live resources."""

from dataclasses import dataclass
from typing import Annotated

import typer

from remediation.cli import files, pairing
from remediation.cli.render import emit_json, heading, say, show_differences, warn
from remediation.cli.session import BAD_INPUT, DONE, OPEN, AsJson, file_or_full_id, session_of
from remediation.cli.sources import Reader, notes_of
from remediation.errors import BadInputError
from remediation.iac.effect import effect_of, no_effect
from remediation.iac.readers.deployment import readable
from remediation.iac.readers.source import Source
from remediation.kinds.faults import BETWEEN
from remediation.kinds.kind import Json, Kind
from remediation.model.plan import Change
from remediation.model.snapshots import belongs_to_a_service, by_key, without_services
from remediation.model.traffic_change import Tense
from remediation.operations.responses import change_response
from remediation.planning.diff import describe
from remediation.settings import DecisionSettings
from remediation.words import count, some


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
        heading(
            readable(self.source.name),
            count(len(self.changes), "change") if self.differs else "in sync",
        )
        show_differences(self.changes)
        is_compared = self.changes and not self.message
        for line in self.effect or (no_effect(self.source.kind) if is_compared else ()):
            say(line)
        for line in filter(None, (self.message, *self.notes)):
            say(line)


def diff(
    context: typer.Context,
    desired: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            callback=file_or_full_id,
            help="What is wanted: a file, an ID for what is live, ID@baseline, ID@3 for a "
            "version, or ID@T for what was live at a time.",
        ),
    ],
    actual: Annotated[
        str | None,
        typer.Argument(
            metavar="SOURCE",
            callback=file_or_full_id,
            help="What to compare it with, in the same forms.",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Compare only this one of a file's resources."),
    ] = None,
    parameters: files.Parameters = None,
    scope: files.InScope = None,
    as_json: AsJson = False,
) -> int:
    """Compare two sources by meaning, and say what the difference does to traffic.

    Given only a Terraform plan or a what-if result, it shows what that would change. Files need no
    Azure account.

    Resources are matched by id, or else by name. If each side has just one, they are compared
    whatever their names. A resource that is on one side only is a difference, but an ID picks its
    own resource out of a file that holds more. An Azure service's own items count only between two
    files. A resource that can't be read is named, the others are compared, and the exit status is
    2.
    """
    reader = Reader(session_of(context), parameters, scope)
    if actual is None:
        sides, tense = reader.before_and_after(desired), Tense.WOULD
    else:
        sides, tense = (reader.side(desired, actual), reader.side(actual, desired)), Tense.NOW
    left, right = pairing.narrowed(*sides, name)
    services = reader.settings_for(desired, actual or desired)
    found = [
        _compared(old, new, left.text if old else right.text, services, tense)
        for old, new in pairing.pairs(left, right, by_name=bool(name))
    ]
    unread = {it.text: files.unread_in(it.text, it.reading.unread) for it in (left, right)}
    error = BETWEEN.join(filter(None, unread.values()))
    if error and not found:
        raise BadInputError(error)
    if as_json:
        emit_json({"results": [it.to_json() for it in found]} | ({"error": error} if error else {}))
    else:
        for each in found:
            each.show()
        if not found:
            say("Both are empty.")
    if error:
        warn(f"not compared: {error}")
        return BAD_INPUT
    return OPEN if any(each.differs for each in found) else DONE


def _compared(
    old: Source | None,
    new: Source | None,
    side: str,
    services: DecisionSettings | None,
    tense: Tense,
) -> _Comparison:
    """`side` is where it is, if it is on one alone. With `services`, theirs are no change."""
    either = old or new
    assert either
    kind, notes = either.kind, list(dict.fromkeys(notes_of([old, new])))
    before, after = (by_key(source.items if source else ()) for source in (old, new))
    if not (old and new):
        changes = describe(kind, before, after)
        return _Comparison(either, changes, (), f"It is only in {side}.", notes)
    before, after = old.completed_from(after), new.completed_from(before)
    if services:
        # A service's items count for traffic, but are no departure from what is desired.
        was = before
        before = without_services(before, services) | {
            key: item for key, item in after.items() if belongs_to_a_service(item, services)
        }
        if theirs := [change.name for change in describe(kind, was, before)]:
            owned = count(len(theirs), kind.item_noun)
            notes.append(f"Left out: {owned} that an Azure service owns: {some(theirs, 10)}.")
    changes = describe(kind, before, after)
    effect = effect_of(kind, before, after, tense) if changes else ()
    if old.name.lower() != new.name.lower() and old.id and new.id:
        notes.append(f"It is compared with {readable(new.name)}.")
    if isinstance(kind, Kind):
        notes += kind.not_compared(old.body, new.body)
    return _Comparison(either, changes, effect, "", notes)
