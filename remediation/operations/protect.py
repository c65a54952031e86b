"""Beginning and ending protection: from live state, from a file, and `retire`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError, RefusedError
from remediation.kinds.kind import Json, Kind
from remediation.model.journal import Event
from remediation.model.observed_change import RETIRED, ObservedChange
from remediation.model.orders import Order
from remediation.model.plan import ChangeKind
from remediation.model.policy import Selection
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Items, Observation, without_services
from remediation.model.state import State
from remediation.notify.parts import end_parts
from remediation.operations.baseline_editor import (
    BaselineEditor,
    Revision,
    check_at_rest,
    edit_baseline,
)
from remediation.operations.imports import service_notes
from remediation.planning.diff import describe
from remediation.reconciler import journal
from remediation.reconciler.enrolment import doubt_if_empty
from remediation.reconciler.load import is_protected
from remediation.reconciler.locks import unlock
from remediation.reconciler.pending_write import end_entry
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.messages import ReconcileMessage
from remediation.words import some


class OwnMode(StrEnum):
    OBSERVE = Mode.OBSERVE
    RESTORE = Mode.RESTORE
    ENFORCE = Mode.ENFORCE
    INHERIT = "inherit"
    """None of its own, so that the policy's holds."""


def find(
    services: Services, kind: Kind, scope: str, tags: Mapping[str, str | None]
) -> Iterator[Observation]:
    """All of a kind in the scope that have the tags, which are matched as the policy's are."""
    wanted = Selection(tags=dict(tags))
    return services.arm.observe_all(kind, scope, lambda it: wanted.has_tags(it.get("tags") or {}))


def find_inside(services: Services, parent: ResourceId) -> list[ResourceId]:
    if not (observations := services.arm.observe_children(parent)):
        lacks = "does not exist in Azure" if observations is None else f"has no {parent.kind.noun}"
        raise RefusedError(f"{parent.label} {lacks}")
    return [observation.resource for observation in observations]


def protect(
    services: Services,
    resource: ResourceId,
    order: Order,
    *,
    mode: OwnMode | None = None,
    replacing: bool = False,
    listed: Observation | None = None,
) -> Revision:
    """Take live state as the baseline. `listed` is the look of a scope's listing.

    One that is protected already keeps its baseline if it came from a listing or only the mode is
    to change, and loses no item from it unless `replacing`: it may have just been wiped.
    """
    if not replacing:
        _refuse_if_damaged(services, resource)
    observation = listed or check_at_rest(services.arm.observe(resource))
    with edit_baseline(services, resource) as editor:
        if editor.damage and not replacing:
            raise _needs_replacing(editor.damage)
        if listed and editor.state.is_retired and not replacing:
            return Revision(
                resource, editor.state.version, 0, False, notes=("It is retired, and stays so.",)
            )
        mode_notes = _set_mode(editor, mode, order)
        if editor.loaded and not replacing and (listed or mode):
            baseline = editor.loaded.baseline
            return Revision(
                resource,
                baseline.version,
                resource.kind.size(baseline.items.values()),
                False,
                notes=mode_notes,
            )

        if editor.state.observation and editor.state.observation.at > observation.at:
            observation = services.arm.observe(resource)
        items = without_services(check_at_rest(observation).items, services.settings)
        if editor.loaded and not replacing:
            _refuse_to_lose(editor.loaded.baseline.items, items, resource)
        editor.accept(observation, order.by)
        revision = _revise(editor, items, order, observation.body)
        notes = mode_notes + service_notes(len(observation.items) - len(items), resource)
        if revision.made and (doubt := _doubt(services, observation)):
            notes += (doubt,)
        return replace(revision, notes=notes, result=editor.refresh_status(observation))


def _doubt(services: Services, observation: Observation) -> str | None:
    try:
        return doubt_if_empty(services, observation, services.policy())
    except ArmError:
        return "It is empty, and the Activity Log is too busy to say whether it was just wiped."


def retire(services: Services, resource: ResourceId, order: Order) -> None:
    """The baselines and the record stay. The state, with its holds, goes."""
    if services.store.states.summary(resource) is None and not services.store.baselines.stamp(
        resource
    ):
        raise RefusedError(f"{resource.label} is not protected")
    with edit_baseline(services, resource) as editor:
        journal.add(services, resource, Event.RETIRE, order.reason, by=order.by)
        services.store.observations.add(ObservedChange(resource, services.clock.now(), RETIRED))
        if pending := editor.state.pending_write:
            text = "it was retired before the write was read back, so Azure may still apply it"
            end_entry(services, resource, pending, Event.ABANDONED, text)
        unlock(services, resource)  # its siblings still wait while their parent is Updating
        end_parts(services, editor.state)
        editor.state = State(resource, version=editor.state.version, told_at=services.clock.now())
        editor.save()


def _revise(editor: BaselineEditor, items: Items, order: Order, body: Json | None) -> Revision:
    """A pipeline that gives the same items on every run makes no new version."""
    baseline = editor.loaded and editor.loaded.baseline
    if baseline and _bodies(baseline.items) == _bodies(items):
        return Revision(
            editor.resource, baseline.version, editor.resource.kind.size(items.values()), made=False
        )
    return editor.add_version(items, "protect", order, body)


def _bodies(items: Items) -> dict[str, object]:
    return {key: item.body for key, item in items.items()}


def _set_mode(editor: BaselineEditor, asked: OwnMode | None, order: Order) -> tuple[str, ...]:
    services, resource = editor.services, editor.resource
    mode = None if asked in (None, OwnMode.INHERIT) else Mode(str(asked))
    if asked is None or mode is editor.state.mode:
        return ()
    journal.add(services, resource, Event.MODE, order.reason, argument=asked.value, by=order.by)
    editor.state = replace(editor.state, mode=mode)
    editor.save()
    if editor.loaded:
        services.store.queues.send_reconcile(
            ReconcileMessage(resource, heard_at=services.clock.now())
        )
    return (
        f"Its mode is now {mode or f'that of its scope, {services.policy().at(resource).mode}'}.",
    )


def _refuse_if_damaged(services: Services, resource: ResourceId) -> None:
    try:
        is_protected(services, resource)
    except DamagedError as error:
        raise _needs_replacing(error) from None


def _needs_replacing(damage: DamagedError) -> RefusedError:
    return RefusedError(f"{damage}; check the live resource, then add --replace to start from it")


def _refuse_to_lose(old: Items, new: Items, resource: ResourceId) -> None:
    if lost := [c.name for c in describe(resource.kind, old, new) if c.kind is ChangeKind.MISSING]:
        raise RefusedError(
            f"{resource.label} is already protected, and its baseline would lose {some(lost)}; "
            "use `accept` or --replace if that is meant"
        )
