"""`protect`: one resource, or a whole subscription."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from remediation.azure.errors import ArmError
from remediation.cli.render import (
    emit_json,
    say,
    warn,
)
from remediation.cli.repeats import by_name
from remediation.cli.revisions import show_revision
from remediation.cli.session import (
    DONE,
    OPEN,
    AsJson,
    By,
    DespiteIntents,
    Reason,
    full_id,
    order_from,
    session_of,
)
from remediation.doctor.scopes import parse_subscription
from remediation.errors import BadInputError, BusyError, DamagedError, RefusedError
from remediation.kinds.registry import KINDS
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.model.snapshots import Observation
from remediation.operations import protect as workflow
from remediation.operations.baseline_editor import Revision
from remediation.operations.responses import revision_json
from remediation.parallel import parallel_map
from remediation.services import Services
from remediation.settings import Mode
from remediation.words import quoted

_KINDS = {kind.name: kind for kind in KINDS.values()}

Failure = tuple[ResourceId, str]


def protect(
    context: typer.Context,
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID", callback=full_id, help="The resources to protect."),
    ] = None,
    subscription: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Protect everything in this subscription. May be repeated."
        ),
    ] = None,
    resource_group: Annotated[
        list[str] | None,
        typer.Option(metavar="GROUP", help="Limit that to this resource group. May be repeated."),
    ] = None,
    tag: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V", help="Limit that to resources with this tag. May be repeated."),
    ] = None,
    kind: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND", help=f"Limit that to one of {', '.join(_KINDS)}. May be repeated."
        ),
    ] = None,
    mode: Annotated[
        workflow.OwnMode | None,
        typer.Option(
            case_sensitive=False,
            help="Override the policy's mode, or inherit it again.",
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace existing baselines, even if they lose items.")
    ] = False,
    despite_intents: DespiteIntents = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Take a resource's live items as its baseline.

    If you run it again on an ID, it takes in additions and changes. It needs --replace to drop an
    item, because the resource may just have been wiped. With --subscription, it skips what is
    protected or retired unless you give --replace, so it is safe to repeat.

    A VNet's id stands for its subnets, and a firewall policy's for its rule collection groups.
    --tag looks at the tags of that VNet or policy, and --tag KEY matches any value. On a resource
    that is already protected, --mode changes only the mode.
    """
    if bool(ids) == bool(subscription) or (ids and (resource_group or tag or kind)):
        raise BadInputError("give either IDs, or --subscription with any of its filters")
    order, session = order_from(by, reason, despite_intents=despite_intents), session_of(context)
    named = [ResourceId.parse(id_, parent_too=True) for id_ in ids or ()]
    if unknown := [name for name in kind or () if name.lower() not in _KINDS]:
        raise BadInputError(f"there is no kind {quoted(unknown[0])}; use {', '.join(_KINDS)}")
    services = session.services
    targets: dict[ResourceId, Observation | None] = {
        resource: None
        for each in named
        for resource in (workflow.find_inside(services, each) if each.is_parent else [each])
    }
    if subscription:
        observations = _find(
            services, subscription, resource_group or [], tag or [], kind or list(_KINDS)
        )
        targets = {observation.resource: observation for observation in observations}

    def one(resource: ResourceId) -> Revision | Failure:
        try:
            return workflow.protect(
                services, resource, order, mode=mode, replacing=replace, listed=targets[resource]
            )
        except (RefusedError, DamagedError, BusyError, ArmError) as error:
            if len(targets) == 1 and ids:
                raise
            return resource, str(error)

    if not targets:
        warn("nothing there matches")
    try:
        outcomes = list(_with_progress(parallel_map(one, targets), len(targets)))
    except KeyboardInterrupt:
        warn("interrupted; what is done stays done, and the same command goes on from there")
        raise
    revisions = [outcome for outcome in outcomes if isinstance(outcome, Revision)]
    failures = [outcome for outcome in outcomes if not isinstance(outcome, Revision)]
    if as_json:
        failed = [{"resource": r.text, "outcome": "failed", "message": why} for r, why in failures]
        emit_json({"results": [*map(revision_json, revisions), *failed]})
    else:
        for revision in revisions:
            if ids or revision.made or revision.notes:
                show_revision(revision, in_brief=not ids)
        for _, why in failures:
            warn(why)
        if subscription:
            made = sum(revision.made for revision in revisions)
            kept = len(revisions) - made
            say(f"{made:,} protected, {kept:,} already protected, {len(failures):,} failed.")
        policy, own = services.policy(), None if mode is workflow.OwnMode.INHERIT else mode
        if any(policy.mode_of(each.resource, own) is Mode.OBSERVE for each in revisions):
            say("In the mode observe, Rulekeeper tells of a wipe but does not restore it.")
    session.send_cards()
    return OPEN if failures else DONE


def _find(
    services: Services,
    subscriptions: list[str],
    groups: list[str],
    tags: list[str],
    kinds: list[str],
) -> list[Observation]:
    scopes = list(map(parse_subscription, subscriptions))
    if groups and len(scopes) > 1:
        raise BadInputError("a resource group is in one subscription; give one --subscription")
    scopes = [parse_scope(f"{scopes[0]}/resourceGroups/{group}") for group in groups] or scopes
    wanted = by_name("--tag", tags)
    return [
        observation
        for scope in scopes
        for name in kinds
        for observation in workflow.find(services, _KINDS[name.lower()], scope, wanted)
    ]


def _with_progress(
    outcomes: Iterator[Revision | Failure], total: int
) -> Iterable[Revision | Failure]:
    console = Console(stderr=True)
    hidden = total < 2 or not console.is_terminal
    return track(outcomes, "Protecting", total, console=console, transient=True, disable=hidden)
