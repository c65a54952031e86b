"""`check` and `intents`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from remediation.cli import files
from remediation.cli.render import emit_json, say, show
from remediation.cli.repeats import by_name
from remediation.cli.session import (
    DONE,
    OPEN,
    AsJson,
    By,
    Id,
    Reason,
    file_or_full_id,
    order_from,
    session_of,
)
from remediation.cli.sources import Reader, notes_of
from remediation.documents import decode
from remediation.errors import BadInputError
from remediation.iac.readers.intents import SHIPPED, filled_in, shipped
from remediation.iac.readers.other_clouds import groups_of
from remediation.iac.readers.source import Source
from remediation.kinds.kind import Json
from remediation.model.resource_id import ResourceId
from remediation.operations import intents as workflow
from remediation.traffic import check as checking
from remediation.traffic.clouds import rule_list
from remediation.traffic.intents import Finding, Group, Intents, Verdict
from remediation.traffic.intents_document import read_intents
from remediation.traffic.shadows import shadowed
from remediation.traffic.space import TooHardError
from remediation.words import printable, quoted, some
from remediation.yaml_documents import parse_yaml

INTENTS_HELP = f"A file of intents, or the name of a shipped one: {', '.join(SHIPPED)}."
_STYLES = {Verdict.HOLDS: "green", Verdict.VIOLATED: "red", Verdict.UNKNOWN: "yellow"}

Values = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="Set one of the intents' `given` values. May be repeated.",
    ),
]


def check(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="INTENTS", help=INTENTS_HELP)],
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE",
            callback=file_or_full_id,
            help="A file, an ID for what is live, ID@baseline, ID@3 for a version, or ID@T for "
            "what was live at a time.",
        ),
    ],
    values: Values = None,
    parameters: files.Parameters = None,
    scope: files.InScope = None,
    as_json: AsJson = False,
) -> int:
    """Test rules against intents, which are flows that must pass or must not.

    Files need no Azure account. The exit status is 0 only if every flow holds. Rules that can never
    match are listed too, but fail nothing.

    The shipped intents take these values from --set. nfs needs clients and server, and takes ports,
    client_group and server_group. azure-bastion takes users, bastion, targets and nsg.
    oci-file-storage takes client_group, mount_target_group, nfs_ports, clients and mount_target.

    The JSON has `flows`, `never_match` and `notes`. A flow has `name`, `expect` and `verdict`
    (`holds`, `violated` or `unknown`), and may have `reason`, an example `packet` and `decided_by`.

    A packet has `protocol`, `source`, `source_port`, `destination` and `destination_port`. Each of
    `decided_by` has `group`, `direction`, `rule` and `is_default`. Each of `never_match` has
    `group`, `rule` and `reason`.
    """
    _, stated = read_stated(file, values)
    reader = Reader(session_of(context), parameters, scope)
    read = [_rule_lists(reader, text) for text in dict.fromkeys(sources)]
    groups = [group for _, its in read for group in its]
    findings = checking.check(stated, groups)
    never, notes = list[Json](), notes_of(source for its, _ in read for source in its)
    if unused := checking.unused_names(stated, groups):
        notes.append(f"No rule names {some(unused, 10)}; check the spelling.")
    for group in groups:
        notes += (f"{group.name}, which no flow meets: {fault}." for fault in group.rules.faults)
        try:
            never += ({"group": group.name, **asdict(each)} for each in shadowed(group.rules))
        except TooHardError as error:
            notes.append(f"Which rules of {group.name} can never match is unknown: {error}.")
    return _finish(findings, as_json, never, notes)


def intents(
    context: typer.Context,
    id_: Id,
    store: Annotated[
        str | None,
        typer.Option(metavar="INTENTS", help="Store these intents in place of any earlier ones."),
    ] = None,
    values: Values = None,
    remove: Annotated[bool, typer.Option("--remove", help="Remove the stored intents.")] = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Check an NSG's baseline against its stored intents, or store them.

    Once intents are stored, an order that would make a baseline that violates one, or that can't be
    checked, is refused unless you give --despite-intents. A verdict of unknown is only a warning.

    If a flow names a second NSG, that must be protected, and its newest baseline is used. Intents
    never change what Rulekeeper restores, and `retire` keeps them.
    """
    if (store and remove) or (values and not store):
        raise BadInputError("give --store with any --set, or --remove, or neither")
    resource, order = ResourceId.parse(id_), order_from(by, reason)
    document = read_stated(store, values)[0] if store else None
    services, findings, notes = session_of(context).services, list[Finding](), list[str]()
    if document:
        findings = workflow.store(services, resource, document, order)
        notes = [f"They now guard the baseline of {resource.label}."]
        if others := len(document["flows"]) - len(findings):
            notes.append(f"Flows that do not meet it were left out: {others:,}.")
    elif remove:
        workflow.remove(services, resource, order)
        notes = [f"No intents guard the baseline of {resource.label} any more."]
    else:
        findings = workflow.standing(services, resource)
    return _finish(findings, as_json, [], notes)


def read_stated(name: str, values: Sequence[str] | None) -> tuple[Json, Intents]:
    """As they are stored, and as they are judged."""
    if bad := [value for value in values or () if "=" not in value]:
        raise BadInputError(f"--set takes NAME=VALUE, not {quoted(bad[0])}")
    given = {key: value or "" for key, value in by_name("--set", values).items()}
    with files.naming(name):
        is_shipped = name.lower() in SHIPPED and not Path(name).is_file()
        text = decode(shipped(name.lower()) if is_shipped else files.read_bytes(name))
        document = filled_in(parse_yaml(text), given)
        return document, read_intents(document)


def _rule_lists(reader: Reader, text: str) -> tuple[list[Source], list[Group]]:
    sources = [each for each in reader.read(text) if rule_list(each.kind, ())]
    if not sources:
        raise BadInputError(f"{text}: it holds no NSG, GCP firewall policy or OCI security list")
    return sources, groups_of(sources)


def _finish(findings: list[Finding], as_json: bool, never: list[Json], notes: list[str]) -> int:
    if as_json:
        emit_json({"flows": list(map(_json, findings)), "never_match": never, "notes": notes})
    else:
        if findings:
            show(_lines(findings, never))
            tally = Counter(finding.verdict for finding in findings)
            say(", ".join(f"{word}: {tally[word]:,}" for word in Verdict).capitalize() + ".")
        if any(finding.verdict is Verdict.UNKNOWN and finding.packet for finding in findings):
            say("To settle what is unknown, say what those sets hold under `sets` in the intents.")
        for note in notes:
            say(note)
    return DONE if all(finding.verdict is Verdict.HOLDS for finding in findings) else OPEN


def _lines(findings: list[Finding], never: list[Json]) -> Iterator[Text]:
    for finding in findings:
        verdict = (f"{finding.verdict:10}", _STYLES[finding.verdict])
        yield Text.assemble(verdict, printable(finding.flow.name))
        yield from [Text(f"{'':10}{printable(finding.reason)}")] * bool(finding.reason)
    for each in never:
        words = f"{each['group']}: the rule {each['rule']} can never match: {each['reason']}"
        yield Text(printable(words), "dim")


def _json(finding: Finding) -> Json:
    found: Json = {
        "name": finding.flow.name,
        "expect": "allow" if finding.flow.must_pass else "deny",
        "verdict": finding.verdict,
    }
    if finding.reason:
        found["reason"] = finding.reason
    if finding.packet:
        found["packet"] = {k: v for k, v in asdict(finding.packet).items() if v is not None}
        found["decided_by"] = [asdict(each) for each in finding.decided_by]
    return found
