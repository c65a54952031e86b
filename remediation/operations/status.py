"""What is protected and what is open, from storage alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice

from remediation.errors import DamagedError
from remediation.model.history import Approval, Pin
from remediation.model.orders import Pause
from remediation.model.plan import Outcome, Result
from remediation.model.policy import Policy
from remediation.model.ranking import OPEN_OUTCOMES, Rank, rank_of
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.notify import outbox
from remediation.operations.pins import running
from remediation.parallel import parallel_map
from remediation.reconciler import indexing
from remediation.reconciler import requirements as require
from remediation.reconciler.load import load_if_protected
from remediation.reconciler.runner import policy_problem
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.index import cursor
from remediation.store.requirements import Requirement, UnmetRequirement
from remediation.store.rows import Row, Totals


@dataclass(frozen=True)
class ResourceStatus:
    result: Result
    """Of the last look."""
    version: int
    mode: Mode
    looked_at: datetime | None
    checked: bool = True
    """False if no look has been taken since the baseline was made."""

    @property
    def is_open(self) -> bool:
        return self.result.outcome in OPEN_OUTCOMES


@dataclass(frozen=True)
class Status:
    resources: list[ResourceStatus]
    """What needs a person comes first, the most severe at the top."""
    pins: list[tuple[ResourceId, Pin]]
    not_in_code: list[tuple[ResourceId, Approval]]
    incidents: int
    """How many are open. Like the three above, it is of the resources that were asked for."""
    pauses: list[Pause]
    requirements: list[Requirement]
    last_event: datetime | None
    last_sweep: datetime | None
    cards_waiting: int
    problems: list[str]
    protected: int
    enrolling: int
    unprotected: int
    """In the watched subscriptions as the last sweep found them, besides those being enrolled."""
    next: str | None = None
    """The cursor of the next page."""


def status(services: Services, scope: str = "") -> Status:
    """From the blobs, so it is never behind and needs no right to the index."""
    rows, damage = indexing.stored_rows(services, scope)
    counted: dict[str, list[tuple[str, ...]]] = {}
    for row in rows:
        counted.setdefault(row.resource.subscription.lower(), []).append(row.counted_as)
    found = status_of(services, rows, {key: Totals.of(its) for key, its in counted.items()})
    if damage and _no_requirements(damage) not in found.problems:
        found.problems.append(_no_requirements(damage))
    return replace(found, unprotected=0) if scope else found


def indexed_status(services: Services, after: str = "", limit: int | None = None) -> Status:
    """With a limit, one page of it."""
    index, totals = services.store.index, indexing.totals(services)
    if limit is None and not after:
        return status_of(services, index.resources(), totals)
    listed = (row for row in index.listed(after) if not row.is_retired or row.lacks or row.has_pins)
    rows = list(islice(listed, limit and limit + 1))
    page = rows[:limit]
    return replace(
        status_of(services, page, totals), next=cursor(page[-1]) if rows[len(page) :] else None
    )


def status_of(
    services: Services, rows: Iterable[Row], totals: Mapping[str, Totals], *, quick: bool = False
) -> Status:
    """It opens the state of each row that has more to tell, and its baseline to see if it is whole.

    If `quick`, it trusts a baseline that has been read at a look and has not changed in size.
    """
    store, now = services.store, services.clock.now()
    rows = list(rows)

    problems = []
    try:
        policy = services.policy()
    except DamagedError as error:
        policy = Policy(services.settings)
        problems.append(policy_problem(error))

    to_open = [row for row in rows if _has_more_to_tell(row)]
    opened = dict(
        zip(
            (row.resource for row in to_open),
            parallel_map(lambda row: _open(services, row, quick), to_open),
            strict=True,
        )
    )
    states = {id_: it for id_, it in opened.items() if isinstance(it, State)}
    resources = {
        row: _resource_status(policy, row, opened.get(row.resource) if row.protected else None)
        for row in rows
        if row.protected or row.lacks
    }

    last_event, last_sweep = store.control.last_event(), store.control.sweeps.last()
    problems += last_sweep.all_problems if last_sweep else ()
    problems += outbox.problems(services)
    try:
        pauses = [pause for pause in store.control.pauses() if pause.end > now]
    except DamagedError as error:
        pauses = []
        problems.append(f"Nothing is written while {error}.")
    try:
        requirements = list(store.requirements.all())
    except DamagedError as error:
        requirements = []
        problems.append(_no_requirements(error))
    unprotected = Counter(last_sweep.existing if last_sweep else {})
    unprotected -= Counter({subscription: it.followed for subscription, it in totals.items()})
    return Status(
        resources=[
            resources[row] for row in sorted(resources, key=lambda it: _rank(it, resources[it]))
        ],
        pins=[(id_, pin) for id_, it in states.items() for pin in running(services, it).values()],
        not_in_code=[
            (id_, each) for id_, it in states.items() for each in it.contradicted_by_code.values()
        ],
        incidents=len({id_ for row in rows for id_ in row.incidents}),
        pauses=pauses,
        requirements=requirements,
        last_event=last_event,
        last_sweep=last_sweep.swept_at if last_sweep else None,
        cards_waiting=store.outbox.count(),
        problems=list(dict.fromkeys(problems)),
        protected=sum(each.protected for each in totals.values()),
        enrolling=sum(each.enrolling for each in totals.values()),
        unprotected=unprotected.total(),
    )


def _no_requirements(error: DamagedError) -> str:
    return f"No requirement is checked while {error}."


def _has_more_to_tell(row: Row) -> bool:
    has_lists = row.has_pins or row.has_code_to_catch_up
    return has_lists or row.outcome in OPEN_OUTCOMES or not row.checked


def _open(services: Services, row: Row, quick: bool) -> State | DamagedError | None:
    try:
        is_enough = not row.protected or (quick and row.checked)
        if is_enough and (state := services.store.states.read(row.resource)):
            return state
        loaded = load_if_protected(services, row.resource)
    except DamagedError as error:
        return error
    return loaded.state if loaded else None


def _resource_status(
    policy: Policy, row: Row, opened: State | DamagedError | None
) -> ResourceStatus:
    result, checked = Result(row.resource, Outcome.IN_SYNC), row.checked
    if isinstance(opened, DamagedError):
        note = Reason(Why.DAMAGED, detail=str(opened))
        result, checked = Result(row.resource, Outcome.FAILED, notes=(note,)), True
    elif opened:
        result, checked = opened.result or result, opened.result is not None
    if row.lacks:
        lacking = require.result_of(UnmetRequirement(row.resource, row.lacks))
        result = require.joined(result, lacking)
    mode = policy.mode_of(row.resource, row.mode)
    return ResourceStatus(result, row.version if row.protected else 0, mode, row.looked_at, checked)


def _rank(row: Row, each: ResourceStatus) -> tuple[Rank, str]:
    """Format 1's metadata knows of an urgency that its results do not."""
    place = rank_of(each.result)
    return min(place, row.rank) if each.is_open and row.urgent else place, row.resource.key
