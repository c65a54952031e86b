"""What an order would do to one resource, in the same terms for every command."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import BadInputError, DamagedError, NothingToDoError, RefusedError
from remediation.model.history import Pin
from remediation.model.incident import Part
from remediation.model.orders import Order
from remediation.model.plan import WHOLE, Action, Change, ChangeKind, Outcome, Result, Severity
from remediation.model.queued_orders import Command, ItemChange, Operation
from remediation.model.reasons import Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.model.traffic_change import TrafficChange
from remediation.notify import wording
from remediation.operations import approve, pins
from remediation.operations import undo as undoing
from remediation.operations.bulk.selection import (
    answerable_keys,
    changed_since,
    keys_for,
    restored_since,
)
from remediation.reconciler import assess
from remediation.services import Services
from remediation.words import moment, sentence, some

# The holds that a deployment from code which never had the item would cause.
_MAY_BE_CODE = (Why.DROPPED_AND_KEPT_OTHERS, Why.EMPTIED_ON_PURPOSE)
_ORDERED = (Why.ORDERED, Why.PRUNED)


@dataclass(frozen=True)
class Proposal:
    """An order, before it is known which resources it is for."""

    command: Command
    order: Order
    length: timedelta = timedelta()
    application: frozenset[str] = frozenset()

    def only(self, keys: frozenset[str]) -> "Proposal":
        return replace(self, order=replace(self.order, items=keys))


@dataclass(frozen=True)
class Preview:
    resource: ResourceId
    changes: tuple[ItemChange, ...] = ()
    plan_id: str = ""
    effect: tuple[TrafficChange, ...] = ()
    notes: tuple[str, ...] = ()
    risks: tuple[str, ...] = ()
    """What nobody should order without having seen it."""
    intents: tuple[str, ...] = ()
    rest: Result | None = None
    """With what is open, and is no part of the order."""
    obstacle: str = ""
    unread: bool = False
    """The obstacle is that Azure or the storage could not be read, which may pass."""
    shields: frozenset[str] = frozenset()
    """The keys without whose changes the others can open more."""
    may_be_code: bool = False
    """`restore --always` may be the right answer."""
    is_whole: bool = False
    """Its one change stands for the resource itself."""
    findings: tuple[Change, ...] = field(default=(), repr=False)
    """Rulekeeper's own word on what is open, for a restore or an accept."""
    items: frozenset[str] = field(default=frozenset(), repr=False)
    """The keys that it was limited to."""
    basis: tuple[str, ...] = field(default=(), repr=False)
    """What else must not change. A late event can alter a verdict, and leave the plan id."""

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(change.key for change in self.changes)

    @property
    def is_ready(self) -> bool:
        return bool(self.changes and not self.obstacle)

    @property
    def digest(self) -> str:
        changes = sorted((change.key, change.operation.value) for change in self.changes)
        return digest(self.resource.key, self.plan_id, changes, self.intents, self.basis)


def preview(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    """Raises `BadInputError` for an item that the resource does not have."""
    try:
        found = _PREVIEWS[proposal.command](services, resource, proposal)
    except NothingToDoError as error:
        found = Preview(resource, notes=(sentence(error),))
    except RefusedError as error:
        found = Preview(resource, obstacle=sentence(error))
    except (ArmError, DamagedError) as error:
        found = Preview(resource, obstacle=sentence(error), unread=True)
    return replace(found, items=proposal.order.items)


def preview_within(
    services: Services, resource: ResourceId, proposal: Proposal, part: Part | None
) -> Preview:
    """For one of many resources, which may lack a named item, and may be limited to an incident."""

    def or_nothing(narrowed: Proposal) -> Preview:
        try:
            return preview(services, resource, narrowed)
        except BadInputError:
            return Preview(resource)

    found, named = or_nothing(proposal), proposal.order.items
    if not found.changes and len(named) > 1:
        possible = named & answerable_keys(services, resource)
        its = frozenset(it for it in possible if or_nothing(proposal.only(frozenset([it]))).changes)
        found = or_nothing(proposal.only(its)) if its else found
    if part is None:
        return found
    keys = keys_for(part, proposal.command)
    foreign = changed_since(part, (it for it in found.findings if it.key in found.keys))
    if proposal.command is Command.UNDO:
        foreign += (name for name in restored_since(services, part) if name.lower() in found.keys)
    if found.is_whole:  # it is written with all of its items or with none
        foreign += (
            it.name for it in found.findings if it.key not in keys and it.fingerprint != WHOLE
        )
    if foreign:
        why = f"A write outside this incident has changed {some(foreign)}; answer it by itself."
        return Preview(resource, obstacle=why)
    if found.is_whole or found.keys <= keys:
        return found
    if wanted := found.keys & keys:
        return or_nothing(proposal.only(wanted))
    return Preview(resource)


def _restore(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    result = approve.restore(services, resource, proposal.order, apply=False)
    notes = wording.notes(result.notes)
    if result.outcome is Outcome.UNPROTECTED:
        raise RefusedError(f"{resource.label} is not protected")
    if result.outcome is Outcome.FAILED:
        return Preview(resource, obstacle=notes, unread=True)

    whole = [change for change in result.changes if change.fingerprint == WHOLE]
    ordered = [c for c in result.changes if c.writes and c.reason.code in _ORDERED]
    rest = replace(result, changes=tuple(c for c in result.changes if c not in whole + ordered))
    if not (whole or ordered) or result.observed:
        blocked = [c for c in result.changes if c.action in (Action.HOLD, Action.WAIT)]
        blocked = [c for c in blocked if c.reason.code is not Why.NOT_ORDERED]
        why = " ".join(f"{c.name}: {wording.reason(c.reason)}." for c in blocked[:3])
        is_blocked = blocked or result.observed or result.gone
        return Preview(resource, obstacle=(notes or why) if is_blocked else "", rest=result)

    # Whoever overrides a hold should see whose decision that undoes.
    own = {change.key: change for change in assess.preview(services, resource).changes}
    shown = whole or [c for c in ordered if c.writes and not _is_new_name(c)]
    changes = tuple(_change(_operation(c), c, own.get(c.key)) for c in shown)
    guards = (Severity.OPEN_TO_THE_WORLD, Severity.ACCESS_OPENED)
    reasons = [own[key].reason for key in sorted(c.key for c in ordered) if key in own]
    if result.gone:
        notes = f"It is made anew with {', '.join(c.name for c in ordered) or 'nothing'}. {notes}"
    return Preview(
        resource,
        changes,
        result.plan_id,
        result.effect,
        notes=(notes.strip(),) if notes else (),
        rest=rest,
        shields=frozenset(
            c.key for c in ordered if c.action is Action.RESTORE and c.severity in guards
        ),
        may_be_code=any(reason.about_a_write.code in _MAY_BE_CODE for reason in reasons),
        is_whole=bool(whole),
        findings=tuple(own.values()),
        basis=tuple(map(wording.reason, reasons)),
    )


def _is_new_name(change: Change) -> bool:
    return change.kind is ChangeKind.RENAMED and change.action is Action.REMOVE


def _operation(change: Change) -> Operation:
    if change.kind is ChangeKind.RENAMED:
        return Operation.RENAME
    return Operation.REMOVE if change.action is Action.REMOVE else Operation.RESTORE


def _accept(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    revision = approve.accept(
        services, resource, proposal.order, apply=False, application=proposal.application
    )
    own = {change.key: change for change in revision.findings}
    changes = [
        _change(
            Operation.DROP if c.kind is ChangeKind.MISSING else Operation.APPROVE, c, own.get(c.key)
        )
        for c in revision.changes
    ]
    changes += (_change(Operation.ANSWER, change) for change in revision.answers)
    noun = resource.kind.item_noun
    risks = [
        f"It approves {c.name}, which is open to the world."
        for c in changes
        if c.operation is Operation.APPROVE and c.severity is Severity.OPEN_TO_THE_WORLD
    ]
    risks += (
        f"This leaves {c.name} open. To close that access again, pin the closure instead."
        for c in changes
        if c.key in own and own[c.key].reason.code is Why.CLOSURE_UNDONE
    )
    if revision.changes and not revision.size:
        risks.append(
            f"Every {noun} is gone, which looks like a wipe. An empty baseline protects nothing."
        )
    only_own = "An application accepts only its own changes, unless it names the items."
    return Preview(
        resource,
        tuple(changes),
        revision.plan_id,
        revision.effect,
        notes=(only_own,) if revision.left and changes else (),
        risks=tuple(risks),
        intents=revision.intents if changes else (),
        findings=revision.findings,
        obstacle=only_own if revision.left and not changes else "",
    )


def _undo(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    found = undoing.undo(services, resource, proposal.order, apply=False)
    result = found.result
    return Preview(
        resource,
        tuple(_change(Operation.REMOVE, change) for change in result.changes),
        result.plan_id,
        result.effect,
        notes=tuple(map(wording.reason, result.notes)),
        risks=tuple(f"To take out {name} can open access." for name in found.protective),
        intents=found.revision.intents,
        shields=frozenset(c.key for c in result.changes if c.name not in found.protective),
    )


def _pin(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    found = pins.pin(services, resource, proposal.length, proposal.order, apply=False)

    def change(pin: Pin) -> ItemChange:
        why = "it is open now, and Rulekeeper closes it again" if pin.name in found.undone else ""
        return _pinned(resource, Operation.KEEP if pin.item else Operation.KEEP_OUT, pin, why)

    notes = tuple(map(wording.reason, found.notes))
    return Preview(resource, tuple(map(change, found.pins)), found.plan_id, found.effect, notes)


def _unpin(services: Services, resource: ResourceId, proposal: Proposal) -> Preview:
    found = pins.unpin(services, resource, proposal.order, apply=False)
    changes = (
        _pinned(
            resource,
            Operation.UNPIN,
            it,
            f"{it.by} pinned it until {moment(it.until)}: {it.reason}",
        )
        for it in found.pins
    )
    return Preview(resource, tuple(changes), found.plan_id)


def _change(operation: Operation, change: Change, finding: Change | None = None) -> ItemChange:
    """`finding` is Rulekeeper's own word on the item, which says who changed it."""
    own = finding or change
    cause = own.reason.about_a_write
    form = (change.columns, change.fingerprint or own.fingerprint)
    id_ = digest(operation.value, change.key, form, cause.code.value, cause.by)
    why = wording.reason(own.reason)
    return ItemChange(id_, operation, change.name, change.columns, why, own.severity)


def _pinned(resource: ResourceId, operation: Operation, pin: Pin, why: str) -> ItemChange:
    columns = resource.kind.columns(pin.item) if pin.item else ()
    id_ = digest(operation.value, pin.name.lower(), pin.item and pin.item.fingerprint, why and 1)
    return ItemChange(id_, operation, pin.name, columns, why)


_PREVIEWS: dict[Command, Callable[[Services, ResourceId, Proposal], Preview]] = {
    Command.RESTORE: _restore,
    Command.ACCEPT: _accept,
    Command.UNDO: _undo,
    Command.PIN: _pin,
    Command.UNPIN: _unpin,
}
