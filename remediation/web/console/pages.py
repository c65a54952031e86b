"""One resource and its history. Neither page takes a lease or changes anything."""

from remediation.azure.errors import ArmError
from remediation.model.journal import Event
from remediation.model.plan import ChangeKind, Outcome, Result, Severity
from remediation.model.resource_id import ResourceId
from remediation.model.steps import Purpose, Step, next_steps
from remediation.operations import history as histories
from remediation.operations import pause as pauses
from remediation.operations import pins
from remediation.operations.baseline_editor import observed
from remediation.operations.comparison import Comparison, Pairing, compare
from remediation.operations.versions import by_priority
from remediation.planning.plan_input import PlanInput
from remediation.reconciler import indexing
from remediation.reconciler import requirements as require
from remediation.reconciler.load import load_if_protected
from remediation.services import Services
from remediation.settings import Mode
from remediation.web.console.exchange import Page, PageRequest
from remediation.web.console.offers import offers
from remediation.web.console.overview import plot_of
from remediation.web.console.policy import settings_of

_ROWS = 50
_MAX_ITEMS = 200


def resource(request: PageRequest) -> Page:
    services, id_ = request.services, request.resource
    unmet = next(map(require.result_of, indexing.unmet_in(services, id_.text)), None)
    if (loaded := load_if_protected(services, id_)) is None:
        return _unprotected(services, id_, unmet)

    state = loaded.state
    result = require.joined(state.result or Result(id_, Outcome.IN_SYNC), unmet)
    running, steps = pauses.overlapping(services, id_.text), list(next_steps(result))
    values: dict[str, object] = {
        "resource": id_,
        "state": state,
        "baseline": loaded.baseline,
        "settings": settings_of(services.policy(), id_, state.mode),
        "result": result,
        "pauses": running,
        "pins": list(pins.running(services, state).values()),
        "plot": plot_of(services, id_, days=7),
        "can_be_pinned": any(step.purpose is Purpose.PIN for step in steps),
    }
    try:
        comparison = compare(services, loaded, all_traffic=bool(request.text("traffic")))
    except ArmError as error:  # what is stored is still worth showing
        values |= {"comparison": None, "unread": str(error)}
    else:
        steps = _steps_now(observed(services, loaded, comparison.observation), comparison, steps)
        rows = sorted(comparison.pairings, key=lambda it: _place(it, result))
        values |= {"comparison": comparison, "paged": request.paged(rows, _MAX_ITEMS)}
    steps.append(Step(Purpose.REPLAY_NOW, id_.text))
    return Page("resource", values | {"offered": offers(steps, running)})


def _unprotected(services: Services, id_: ResourceId, unmet: Result | None) -> Page:
    was_protected = bool(services.store.baselines.stamp(id_))
    entries = services.store.journal.read(id_) if was_protected else []
    retired = next((entry for entry in reversed(entries) if entry.event is Event.RETIRE), None)
    values = {"resource": id_, "result": unmet, "was_protected": was_protected, "retired": retired}
    return Page("unprotected", values)


def _steps_now(inputs: PlanInput, comparison: Comparison, stored: list[Step]) -> list[Step]:
    """By the fresh observation, which the stored result may not have caught up with."""
    resource, result = inputs.state.resource, inputs.state.result
    if comparison.observation.body is None:
        return list(next_steps(Result(resource, Outcome.HELD, gone=True)))
    # Some findings are no difference from the baseline, such as the loss of an unapproved item.
    kinds = {pairing.kind for pairing in comparison.pairings if pairing.kind}
    kinds |= {change.kind for change in result.changes} if result else set()
    writes, lacks = (
        inputs.mode is not Mode.OBSERVE,
        kinds & {ChangeKind.MISSING, ChangeKind.CHANGED},
    )
    offered = {
        Purpose.RESTORE: writes and lacks,
        Purpose.ALLOW_RESTORES: lacks and not writes,
        Purpose.PRUNE: writes and kinds & {ChangeKind.EXTRA, ChangeKind.RENAMED},
        Purpose.ACCEPT_LIVE: kinds,
        Purpose.UNDO: writes and any(inputs.state.last_restore.values()),
        Purpose.PIN: set(pins.pinnable(inputs)) - inputs.pins.keys(),
    }
    fresh = [Step(purpose, resource.text) for purpose, fits in offered.items() if fits]
    return [step for step in stored if offered.get(step.purpose)] + fresh


def _place(pairing: Pairing, result: Result) -> tuple[int, list[str]]:
    """What differs comes first, the worst at the top, and then the rest by priority."""
    item = pairing.approved or pairing.live
    assert item
    ranks = (change.severity.rank for change in result.changes if change.key == item.key)
    return next(ranks, 0) if pairing.kind else len(Severity), by_priority(item)


def history(request: PageRequest) -> Page:
    entries = histories.history(request.services, request.resource)[::-1]
    return Page("history", {"resource": request.resource, "paged": request.paged(entries, _ROWS)})
