"""The resources that an order is about."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from remediation.azure.errors import ArmError
from remediation.errors import BadInputError, DamagedError, RefusedError, TooLargeError
from remediation.model.incident import Part
from remediation.model.journal import Event
from remediation.model.plan import Change
from remediation.model.queued_orders import Command
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.model.write_event import TRAIL
from remediation.operations import incidents
from remediation.operations.baseline_editor import observed
from remediation.planning.attribution import differing
from remediation.planning.planner import make_plan
from remediation.reconciler.load import load_protected
from remediation.services import Services

# Each is read from Azure for the preview, which has to come within the 230 s of a request.
MAX_IN_A_REQUEST = 500


@dataclass(frozen=True)
class Selection:
    resources: Mapping[ResourceId, Part | None]
    """Each with its part of the incident, if the order is limited to one."""
    scope: str = ""
    incident: str = ""

    @classmethod
    def of(cls, resources: Iterable[ResourceId]) -> "Selection":
        return cls(dict.fromkeys(resources))

    def in_a_request(self) -> "Selection":
        if (size := len(self.resources)) > MAX_IN_A_REQUEST:
            raise TooLargeError(
                f"that is {size:,} resources, and the limit here is {MAX_IN_A_REQUEST}; name a "
                "narrower scope, or use the command"
            )
        return self


def select(services: Services, command: Command, scope: str = "", incident: str = "") -> Selection:
    """What is protected in a scope, what an incident is about, or what is in both."""
    scope = scope and parse_scope(scope)
    if not incident:
        if not (found := services.store.states.protected_in(scope)):
            raise BadInputError(f"nothing is protected in {scope}; check its spelling")
        return Selection(dict.fromkeys(found), scope)

    whole = incidents.incident(services, incident)
    if not (parts := [it for it in whole.parts if not scope or it.resource.is_in(scope)]):
        raise BadInputError(f"incident {whole.id} has no resource in {scope}")
    left = {part.resource: part for part in parts if part.is_open or keys_for(part, command)}
    return Selection(left, scope, whole.id)


def keys_for(part: Part, command: Command) -> frozenset[str]:
    """Of the only items that an order on the incident may touch."""
    open_ = part.keys if part.is_open else frozenset()
    restored = frozenset(change.key for change in part.restored)
    return {Command.UNDO: restored, Command.PIN: open_ | restored}.get(command, open_)


def answerable_keys(services: Services, resource: ResourceId) -> set[str]:
    """Of every item that some order could change. Empty if the resource can't be read."""
    try:
        inputs = observed(
            services, load_protected(services, resource), services.arm.observe(resource)
        )
    except (ArmError, DamagedError, RefusedError):
        return set()
    state, findings = inputs.state, make_plan(inputs).changes
    return {
        *differing(inputs.baseline.items, inputs.live.items),
        *(change.key for change in findings),
        *(pin.name.lower() for pin in state.pins.values()),
        *inputs.ledger.closures,
        *state.accepted,
        *state.pins,
        *state.last_restore,
    }


def changed_since(part: Part, findings: Iterable[Change]) -> list[str]:
    """The names of its items that a later write has changed. In a pause, a part lags behind."""
    known = {change.key: change for change in part.result.changes}
    return [new.name for new in findings if new.key in known and _is_later(new, known[new.key])]


def restored_since(services: Services, part: Part) -> list[str]:
    """The names of its items whose last restore, which `undo` takes out, was another incident's."""
    entries = services.store.journal.read(part.resource, [(part.began, services.clock.now())])
    if (last := next((it for it in reversed(entries) if it.event is Event.RESTORED), None)) is None:
        return []
    own = {change.key: change.reason.at for change in part.restored}
    is_later = bool(part.ended and last.at > part.ended + TRAIL)
    return [
        item.name
        for item in last.items
        if item.name.lower() in own and (is_later or item.reason.at != own[item.name.lower()])
    ]


def _is_later(new: Change, old: Change) -> bool:
    at, then = (change.reason.about_a_write.at for change in (new, old))
    is_another_form = new.fingerprint != old.fingerprint and not (new.writes or old.writes)
    return is_another_form or bool(at and then and at > then + TRAIL)
