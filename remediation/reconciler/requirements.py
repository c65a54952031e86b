"""Requirements: a subnet may be made bare, but needs its links once something uses it.

The bot reports what is lacking, whether the resource is protected or not, and never picks a link.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError, RefusedError
from remediation.kinds.registry import KINDS
from remediation.model.journal import Event
from remediation.model.notice import Notice, Tone
from remediation.model.orders import Order
from remediation.model.plan import Action, Change, ChangeKind, Outcome, Result
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import digest
from remediation.notify.outbox import alert, notify
from remediation.reconciler import indexing, journal
from remediation.services import Services
from remediation.store.messages import InspectionMessage
from remediation.store.requirements import Inspection, Requirement, UnmetRequirement


def require(
    services: Services, scope: str, items: Sequence[str] | None, order: Order
) -> list[Result]:
    """Set the requirement on a scope, or remove it given None. Returns what lacks it now."""
    now = services.clock.now()
    new = None if items is None else Requirement(scope, tuple(items), order.by, now, order.reason)
    if not services.store.requirements.put(scope, new) and new is None:
        raise RefusedError(f"there is no requirement on exactly {scope}")
    found = inspect(services, scope.lower().split("/")[2], apply=True)
    return [result for result in found if result.resource.is_in(scope)]


def subscriptions(services: Services) -> list[str]:
    return sorted({requirement.subscription for requirement in services.store.requirements.all()})


def inspect_if_needed(services: Services, message: InspectionMessage) -> None:
    """One listing answers for a whole deployment's events."""
    last = services.store.requirements.inspected(message.subscription)
    if last and last.at > message.heard_at + timedelta(seconds=1):
        return
    try:
        inspect(services, message.subscription, apply=True)
    except ArmError as error:
        scope = f"/subscriptions/{message.subscription}"
        alert(services, "Requirements can't be checked", scope, str(error))


def inspect(services: Services, subscription: str, *, apply: bool) -> list[Result]:
    """With `apply`, what is newly lacking or newly met is told and stored."""
    began = services.clock.now()
    # The narrowest scope decides.
    ranked = sorted(services.store.requirements.all(), key=lambda each: -len(each.scope))
    lacks, left_to_the_table = [], set()
    for kind in (kind for kind in KINDS.values() if kind.requirable):
        for observation in services.arm.observe_all(kind, f"/subscriptions/{subscription}"):
            required = next((r.items for r in ranked if observation.resource.is_in(r.scope)), ())
            unmet = kind.unmet(observation.body or {}, required)
            if ours := _not_in_a_baseline(services, observation.resource, unmet):
                lacks.append(UnmetRequirement(observation.resource, tuple(ours)))
            elif unmet:
                left_to_the_table.add(observation.resource)
    if apply:
        before = services.store.requirements.inspected(subscription)
        _tell_the_news(services, before, lacks, left_to_the_table)
        services.store.requirements.set_inspected(subscription, Inspection(began, tuple(lacks)))
        if tuple(lacks) != (before.lacks if before else ()):
            with indexing.stopping_nothing(subscription):
                indexing.reindex(services, subscription)
    return [result_of(lack) for lack in lacks]


def joined(result: Result, lacking: Result | None) -> Result:
    """One result for a resource that is protected and also lacks something."""
    if lacking is None:
        return result
    quiet = result.outcome in (Outcome.IN_SYNC, Outcome.RESTORED)
    outcome = Outcome.REPORTED if quiet else result.outcome
    return replace(result, outcome=outcome, changes=result.changes + lacking.changes)


def _not_in_a_baseline(services: Services, resource: ResourceId, names: list[str]) -> list[str]:
    """The loss of an approved link is the decision table's to restore or hold."""
    try:
        state = services.store.states.read(resource) if names else None
    except DamagedError:
        state = None
    return [name for name in names if not (state and name.lower() in state.approved)]


def result_of(lack: UnmetRequirement) -> Result:
    kind = lack.resource.kind
    changes = (
        Change(
            ChangeKind.REQUIRED,
            name,
            Action.KEEP,
            Reason(Why.REQUIRED, noun=kind.requirable[name]),
        )
        for name in lack.items
    )
    return Result(lack.resource, Outcome.REPORTED, tuple(changes))


def _tell_the_news(
    services: Services,
    before: Inspection | None,
    lacks: Iterable[UnmetRequirement],
    silent: set[ResourceId],
) -> None:
    old = {lack.resource: lack.items for lack in (before.lacks if before else ())}
    new = {lack.resource: lack.items for lack in lacks}
    for resource in sorted((old.keys() | new.keys()) - silent):
        kind = resource.kind
        if set(new.get(resource, ())) - set(old.get(resource, ())):
            nouns = " or ".join(kind.requirable[name] for name in new[resource])
            tone, title = Tone.ATTENTION, f"In use without {nouns}"
            text = f"Next step: attach what the {kind.noun} lacks. Rulekeeper never picks one."
        elif resource not in new:
            tone, title, text = Tone.GOOD, "Requirement met", "It lacks nothing that is required."
        else:
            continue
        id_ = digest(resource.key, title, before and before.at.isoformat())
        journal.add(services, resource, Event.REQUIREMENT, f"{title}.", id_=id_)
        notify(
            services,
            Notice(
                id_,
                services.clock.now(),
                tone,
                f"{title}: {resource.label}",
                resource.text,
                (text,),
            ),
        )
