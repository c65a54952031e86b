"""`preflight`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from remediation.cli import files
from remediation.cli.check import Values, read_stated
from remediation.cli.older_files import at_revision
from remediation.cli.render import emit_json, show, warn
from remediation.cli.session import DONE, OPEN, AsJson, Session, session_of
from remediation.documents import decode, read_file
from remediation.errors import BadInputError, RulekeeperError
from remediation.iac.preflight import examine
from remediation.iac.preflight.facts import Facts
from remediation.iac.preflight.finding import Check, Effect, Finding, Note
from remediation.iac.preflight.markdown import to_markdown
from remediation.iac.preflight.older_code import OlderCode
from remediation.iac.preflight.report import Report
from remediation.iac.preflight.sarif import to_sarif
from remediation.iac.preflight.waivers import Waiver, read_waivers
from remediation.iac.readers.deployment import Deployment, Scope, dig
from remediation.iac.readers.joining import Reading
from remediation.iac.readers.readers import Contents
from remediation.iac.readers.terraform import PLAN, STATE
from remediation.iac.terraform_places import TerraformPlaces
from remediation.kinds.subnet import NSG, ROUTE_TABLE
from remediation.operations.preflight import gather
from remediation.services import arm_for
from remediation.settings import Settings
from remediation.words import printable
from remediation.yaml_documents import parse_yaml

_MAX_DETAILS = 30


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    SARIF = "sarif"


def preflight(
    context: typer.Context,
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="An ARM template, Bicep, a what-if result, a Terraform plan as JSON, or Azure "
            "Service Operator's manifests. Give - for standard input.",
        ),
    ],
    base: Annotated[
        str | None,
        typer.Option(metavar="OLD_FILE", help="Compare with this older version of the code."),
    ] = None,
    base_ref: Annotated[
        str | None,
        typer.Option(metavar="REVISION", help="Take the older code from this Git revision."),
    ] = None,
    parameters: files.Parameters = None,
    base_parameters: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE", help="Read the older code's parameters from this file. May be repeated."
        ),
    ] = None,
    intents: Annotated[
        str | None, typer.Option("--intents", metavar="INTENTS", help="Also test these intents.")
    ] = None,
    values: Values = None,
    scope: files.InScope = None,
    live: Annotated[
        bool | None,
        typer.Option(
            "--live/--no-live",
            help="Read Azure, or don't. By default it is read if RULEKEEPER_STORAGE is set.",
        ),
    ] = None,
    require_nsg: Annotated[
        bool, typer.Option("--require-nsg", help="Require an NSG on every subnet in use.")
    ] = False,
    require_route_table: Annotated[
        bool,
        typer.Option("--require-route-table", help="Require a route table on every subnet in use."),
    ] = False,
    waivers: Annotated[
        list[str] | None,
        typer.Option(
            "--waivers", metavar="FILE", help="Read waivers from this file. May be repeated."
        ),
    ] = None,
    format_: Annotated[
        Format | None,
        typer.Option(
            "--format", case_sensitive=False, help="Choose the output. The default is text."
        ),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Say what a change would wipe, undo or open, before it is deployed.

    It writes nothing. With RULEKEEPER_STORAGE set, it also reads the baselines, closures and
    requirements. The exit status is 1 if there is a finding, or if a check needs a value that is
    unknown. A check that is skipped for lack of storage, Azure or the older code is only a note.

    The JSON has `file`, `outcome` (`passed`, `failed` or `incomplete`), `checked`, `changes`,
    `findings`, `unread`, `waived`, `idle_waivers` and `notes`. A finding has `check`, `resource`,
    `place`, `why`, `mend`, `items` and `fingerprint`.

    The outcome is incomplete if something is only unread, and `checked` counts resources. Entries
    of `unread` and `waived` have the fields of a finding, and a waived one also has its `reason`. A
    fingerprint stays the same when the resource moves in the file. A change has `action` (`new`,
    `changed` or `deleted`), `resource` and `place`. A change or a finding may also have `id`,
    `file`, `line`, `details` and `traffic`.
    """
    if as_json and format_ not in (None, Format.JSON):
        raise BadInputError(f"give --json or --format {format_}, not both")
    required = [NSG] * require_nsg + [ROUTE_TABLE] * require_route_table
    try:
        if (values and not intents) or (base_parameters and not base):
            raise BadInputError("--set goes with --intents, and --base-parameters with --base")
        if base and base_ref:
            raise BadInputError("give --base or --base-ref, not both")
        if file == base == "-":
            raise BadInputError("only one of FILE and --base can be standard input")
        stated = read_stated(intents, values)[1] if intents else None
        given = Facts(required=tuple(required), intents=stated)
        older = None
        if base:
            older = _older_code(base, files.contents_of(base, base_parameters or parameters))
        elif base_ref:
            then, remark = at_revision(base_ref, file, parameters or ())
            older = _older_code(f"{base_ref}:{file}", then) if then else None
            given = replace(given, remarks=(Note(remark),) if remark else ())
        report = _report(session_of(context), file, parameters, scope, live, waivers, given, older)
    except RulekeeperError as error:
        if format_ is Format.JSON and not as_json:  # for --json, every command does so
            emit_json({"error": str(error)})
        raise

    match Format.JSON if as_json else format_:
        case Format.JSON:
            emit_json({"file": file, **report.to_json()})
        case Format.MARKDOWN:
            print(to_markdown(report, files.title(file)))
        case Format.SARIF:
            emit_json(to_sarif(report, file, version("rulekeeper")))
            for line in report.idle_waivers:  # few viewers show a run's notifications
                warn(line)
        case _:
            show(_lines(report))
    return OPEN if report.findings or report.unread else DONE


def _report(
    session: Session,
    file: str,
    parameters: list[str] | None,
    scope: str | None,
    live: bool | None,
    waiver_files: list[str] | None,
    given: Facts,
    older: Callable[[Scope], OlderCode] | None,
) -> Report:
    where = files.scope_from(scope)
    waivers = [waiver for name in waiver_files or () for waiver in _waivers_in(name)]
    contents = files.contents_of(file, parameters)

    def read(scope: Scope) -> Deployment:
        with files.naming(file):
            if (found := contents.deployment(scope)).format == STATE:
                raise BadInputError(
                    "it is Terraform state, which deploys nothing; give what "
                    "`terraform show -json` prints of a saved plan"
                )
            return found

    def last_apply(scope: Scope) -> OlderCode:
        assert contents.last_apply
        with files.naming(file):
            return OlderCode.of(contents.last_apply(scope), is_exact=False)

    settings = Settings.read(session.environ)
    has_storage = settings.storage is not None
    deployment, facts = gather(
        read,
        where,
        session.services if has_storage else None,
        arm_for(settings, session.clock) if (has_storage if live is None else live) else None,
        given=replace(given, settings=settings),
        older=older or (last_apply if contents.last_apply else None),
        insist_on_live=bool(live),
    )
    if (own := dig(deployment.metadata, "rulekeeper")) is not None:
        waivers += read_waivers(own, f"the metadata of {files.title(file)}")
    with files.naming(file):
        others = _other_clouds(contents.before, where), _other_clouds(contents, where)
        report = examine(deployment, others, facts, waivers, session.clock.now().date())
    if deployment.format == PLAN:
        return report.placed(TerraformPlaces(Path(file).parent))
    return report.placed(
        lambda at: replace(at, file=at.file or file) if at.line and file != "-" else at
    )


def _older_code(base: str, contents: Contents) -> Callable[[Scope], OlderCode]:
    def read(scope: Scope) -> OlderCode:
        with files.naming(base):
            return OlderCode.of(contents.deployment(scope), is_exact=True)

    return read


def _other_clouds(contents: Contents | None, scope: Scope) -> Reading:
    return contents.lists(scope) if contents and contents.lists else Reading(())


def _waivers_in(name: str) -> list[Waiver]:
    with files.naming(name):
        documents = parse_yaml(decode(read_file(Path(name))))
    return [waiver for document in documents for waiver in read_waivers(document, name)]


def _lines(report: Report) -> Iterator[Text]:
    for change in report.changes:
        yield _heading(change.action, "green", change)
        yield from (Text(printable(f"  {line}")) for line in _details(change))
        yield Text()
    for finding in report.findings + report.unread + report.waived:
        yield from _finding(finding)
        yield Text()
    yield from (Text(printable(line), "yellow") for line in report.idle_waivers)
    yield from (Text(printable(line)) for line in report.notes)
    yield Text(report.summary, "bold")


def _finding(finding: Finding) -> Iterator[Text]:
    style = "dim" if finding.waived else "yellow" if finding.check is Check.UNREAD else "red"
    yield _heading(f"{finding.check}{', waived' * bool(finding.waived)}", style, finding)
    closing = [*_details(finding), f"Mend: {finding.mend}"]
    for line in [finding.why, *([f"Waived: {finding.waived}"] if finding.waived else closing)]:
        yield Text(printable(f"  {line}"))


def _heading(word: str, style: str, each: Finding | Effect) -> Text:
    name, place = printable(each.resource), printable(str(each.place))
    return Text.assemble((word, style), "   ", (name, "bold"), f"   {place}")


def _details(each: Finding | Effect) -> Iterator[str]:
    yield from (f"  {line}" for line in each.details[:_MAX_DETAILS])
    if rest := each.details[_MAX_DETAILS:]:
        yield f"  and {len(rest):,} more"
    yield from each.traffic
