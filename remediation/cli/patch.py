"""`patch`: what was approved, written into the team's own files."""

from pathlib import Path
from typing import Annotated, Any

import typer

from remediation.cli import files
from remediation.cli.export import print_text
from remediation.cli.render import emit_json, heading, say, table
from remediation.cli.session import DONE, OPEN, AsJson, full_id, session_of
from remediation.errors import BadInputError, RefusedError
from remediation.iac.patch import Patch, Patched
from remediation.iac.patch.comparing import Outcome
from remediation.iac.patch.edits import Verb
from remediation.iac.patch.files import Files
from remediation.iac.patch.tree import shown
from remediation.iac.readers.template.bicep import read_parameters
from remediation.kinds.kind import Json
from remediation.model.resource_id import parse_scope
from remediation.operations.patch import wanted_for
from remediation.words import count, quoted, some

_MARKS = {Verb.ADD: "+", Verb.CHANGE: "~", Verb.REMOVE: "-"}


def patch(
    context: typer.Context,
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", help="The files or folders that hold your code."),
    ],
    from_: Annotated[
        str,
        typer.Option(
            "--from",
            metavar="ID",
            help="Take the changes from this resource or scope.",
            callback=full_id,
        ),
    ],
    apply: Annotated[bool, typer.Option("--apply", help="Edit the files.")] = False,
    item: Annotated[
        list[str] | None,
        typer.Option(
            "--item", metavar="NAME", help="Patch only this item, whoever made it. May be repeated."
        ),
    ] = None,
    parameters: Annotated[
        list[str] | None,
        typer.Option(
            "--parameters",
            metavar="FILE",
            help="Read parameters or Terraform variables from this file. May be repeated.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Print a diff that writes the baseline, the closures and the pins into your own code.

    It edits Terraform (.tf), Bicep, ARM templates, and lists of rules in CSV, YAML or JSON. It does
    not edit Terraform's JSON syntax or Kubernetes manifests. It reads only Rulekeeper's storage,
    and changes only the lines that must change, in all the files or in none.

    The report marks with = an item that is left as it is: one that is only in the code, is newer in
    the code, or belongs to another team. It marks with ! an item that you must edit by hand,
    because its value comes from a loop, a variable or a shared module, and prints the text to put
    there. Until you have done that for a protective item, no edit that opens access is made.

    A declaration must have the resource's name. If two fit, as for two environments, neither is
    edited, so give only the path of the right one. terraform.tfvars and *.auto.tfvars are read
    without --parameters. A file may have 4 MB, and removals are looked for in the last 100 versions
    of the baseline.

    The JSON has `diff`, `files`, `applied`, `notes` and `results`. Each of a result's `changes` has
    `name`, `action` (`add`, `change` or `remove`), `status` (`patched`, `by hand` or `kept`),
    `reason`, `file`, `line` and `snippet`.
    """
    scope, code = parse_scope(from_), Files.under(paths)
    values = _values(code, parameters or [])
    services = session_of(context).services
    protected = services.store.states.protected_in("")
    resources = [each for each in protected if each.is_in(scope)]
    if not resources:
        raise RefusedError(f"nothing is protected in {scope}")
    is_sole = resources[0].key == scope.lower()
    if item and not is_sole:
        raise BadInputError("--item needs --from to be the id of one resource")

    made = Patch(code, values, protected, is_sole=is_sole)
    absent = [each.label for each in resources if not made.declares(each)]
    notes = [f"Not read: {why}" for why in made.code.skipped]
    if len(absent) == len(resources):
        raise BadInputError(". ".join([f"the files do not declare {some(absent)}", *notes[:3]]))
    notes += [f"Not in these files: {some(absent, 10)}."] * bool(absent)
    only = frozenset(name.strip().lower() for name in item or ())
    results = [
        made.bring_in_line(wanted_for(services, each, only))
        for each in resources
        if each.label not in absent
    ]
    known = {
        *results[0].wanted.items,
        *results[0].wanted.removed,
        *(it.edit.item.key for it in results[0].outcomes),
    }
    if unknown := sorted(only - known):
        raise BadInputError(f"neither the baseline nor the code has {quoted(unknown[0])}")

    changed = [shown(path) for path in made.code.files.changed()]
    left = sum(bool(each.edit.blocked) for result in results for each in result.outcomes)
    if apply:
        made.code.files.write()
    if as_json:
        head = {"results": [*map(_to_json, results)], "files": changed, "applied": apply}
        emit_json(head | {"diff": made.code.files.diff(), "notes": notes})
    else:
        print_text(made.code.files.diff())
        for result in results:
            _show(result)
        for note in (*notes, _last_words(len(changed), left, apply=apply)):
            say(note)
    is_open = left or (changed and not apply) or any(each.is_ambiguous for each in results)
    return OPEN if is_open else DONE


def _values(code: Files, names: list[str]) -> Json:
    values: dict[str, Any] = {}
    for name in reversed(names):  # the last that gives a value is found first
        if name.endswith(".tfvars"):
            given = {each.key: each.node for each in code.document(Path(name)).root.entries}
        else:
            with files.naming(name):
                given = read_parameters(Path(name.removeprefix("@")))
        values |= {key: value for key, value in given.items() if key not in values}
    return values


def _status(outcome: Outcome) -> str:
    return "kept" if outcome.edit.kept else "by hand" if outcome.edit.blocked else "patched"


def _why(result: Patched, outcome: Outcome) -> str:
    edit = outcome.edit
    return (
        edit.kept or edit.blocked or result.wanted.news.get(edit.item.key, "it is in the baseline")
    )


def _to_json(result: Patched) -> Json:
    changes = [
        {
            "name": each.edit.item.name,
            "action": each.edit.verb,
            "status": _status(each),
            "reason": _why(result, each),
            "file": shown(each.node.document.path),
            "line": each.node.line,
            "snippet": each.snippet or None,
        }
        for each in result.outcomes
    ]
    return {"resource": result.wanted.resource.text, "changes": changes, "notes": result.notes}


def _show(result: Patched) -> None:
    wanted, outcomes = result.wanted, result.outcomes
    number = sum(not each.edit.kept for each in outcomes)
    none = "declared more than once" if result.is_ambiguous else "nothing to edit"
    heading(wanted.resource.label, count(number, "edit") if number else none)
    rows = []
    for each in outcomes:
        edit, why = each.edit, _why(result, each)
        mark = "=" if edit.kept else "!" if edit.blocked else _MARKS[edit.verb]
        words = f"{edit.verb} it by hand at {each.node.place}" if edit.blocked else edit.verb
        rows.append(
            (
                mark,
                edit.item.name,
                " ".join(wanted.kind.columns(edit.item)),
                f"{'leave' if edit.kept else words}: {why}",
            )
        )
    for each, line in zip(outcomes, table(rows), strict=True):
        say(f"  {line}")
        for text in each.snippet.splitlines():
            say(f"      {text}".rstrip())
    for note in result.notes:
        say(note)


def _last_words(changed: int, left: int, *, apply: bool) -> str:
    by_hand = [f"{count(left, 'edit')} must be made by hand."] * bool(left)
    if not changed:
        return " ".join(by_hand or ["No file was changed."])
    number = count(changed, "file")
    done = f"{number} edited." if apply else f"{number} to edit. Nothing was written; add --apply."
    return " ".join([*by_hand, done])
