"""The overview and the list of wipes. The index says what to show, and the blobs say the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice

from remediation.errors import DamagedError
from remediation.model.incident import Incident
from remediation.model.plan import Outcome, Result
from remediation.model.ranking import rank_of
from remediation.model.resource_id import ResourceId
from remediation.operations.status import status_of
from remediation.operations.wipes import Wipes, wipes_since
from remediation.parallel import parallel_map
from remediation.reconciler import indexing
from remediation.services import Services
from remediation.store.index import NOT_IN_CODE, PINNED, WIPED, WIPED_AGAIN
from remediation.store.rows import Row
from remediation.store.summary import sole_finding
from remediation.web.console import plot
from remediation.web.console.exchange import Page, PageRequest

# An open resource or a plot costs a few reads of storage.
_MAX_OPEN, _MAX_PLOTS = 20, 10
_AT_A_TIME = 100
_MAX_PARTS = 50  # of an incident that is shown whole

Plot = tuple[Wipes, list[plot.Day]]


@dataclass(frozen=True)
class _Shared:
    """An incident that is open on several resources."""

    id: str
    worst: ResourceId
    is_large: bool


def overview(request: PageRequest) -> Page:
    services, index = request.services, request.services.store.index
    totals = indexing.totals(services)
    panels = _panels(index.findings(page=_AT_A_TIME))
    worst = [each for each in panels[:_MAX_OPEN] if isinstance(each, Row)]
    pinned, uncoded, wiped = parallel_map(
        lambda it: list(islice(index.findings(it[0], page=it[1]), it[1])),
        ((PINNED, _MAX_OPEN), (NOT_IN_CODE, _MAX_OPEN), (WIPED_AGAIN, _AT_A_TIME)),
    )
    found = status_of(
        services, {it.resource: it for it in worst + pinned + uncoded}.values(), totals, quick=True
    )
    plots = _plots(services, _most_wiped(wiped)[:3], days=2)
    plotted = {wipes.resource for wipes, _ in plots}

    as_indexed = {row.resource: row.is_open for row in worst}
    results = [
        it.result for it in found.resources if it.is_open and it.result.resource in as_indexed
    ]
    open_total = (
        sum(each.open for each in totals.values()) - sum(as_indexed.values()) + len(results)
    )
    shared = [each for each in panels[:_MAX_OPEN] if isinstance(each, _Shared)]
    shown: list[Incident | Result] = [
        *filter(None, parallel_map(lambda it: _incident(services, it), shared)),
        *(it for it in results if not (sole_finding(it) == "recurring" and it.resource in plotted)),
    ]
    recently = services.clock.now() - timedelta(minutes=15)
    return Page(
        "overview",
        {
            "status": found,
            "is_empty": not (found.protected or open_total),
            "unswept": found.protected and not (found.last_sweep and found.last_sweep > recently),
            "open": sorted(
                shown, key=lambda it: it.rank if isinstance(it, Incident) else rank_of(it)
            ),
            "has_more": any(isinstance(it, _Shared) or it.is_open for it in panels[_MAX_OPEN:]),
            "large": {each.id for each in shared if each.is_large},
            "most_parts": _MAX_PARTS,
            "open_total": open_total,
            "plots": plots,
            "recurring_total": len(wiped),
        },
    )


def wipes(request: PageRequest) -> Page:
    indexing.totals(request.services)
    paged = request.paged(_most_wiped(request.services.store.index.resources(WIPED)), _MAX_PLOTS)
    return Page("wipes", {"paged": paged, "plots": _plots(request.services, paged.rows, days=7)})


def _panels(findings: Iterable[Row]) -> list[Row | _Shared]:
    """More than fit, if there are more. Resources that share an incident are shown as one.

    One that is not yet checked has a place too, since opening it may show damage.
    """
    rows = (row for row in findings if row.is_open or not row.checked)
    seen: list[Row] = []
    panels: dict[ResourceId | str, Row | _Shared] = {}
    while len(panels) <= _MAX_OPEN and (more := list(islice(rows, _AT_A_TIME))):
        seen, panels = seen + more, {}
        sizes = Counter(id_ for row in seen if row.is_open for id_ in row.incidents)
        for row in seen:
            is_shared = row.only != "recurring" and any(sizes[id_] > 1 for id_ in row.incidents)
            for id_ in row.incidents if is_shared else ():
                panels.setdefault(id_, _Shared(id_, row.resource, sizes[id_] > _MAX_PARTS))
            if not is_shared or row.outcome is Outcome.FAILED:
                panels[row.resource] = row
    return list(panels.values())


def _incident(services: Services, shared: _Shared) -> Incident | None:
    """Of a large one, only its worst part."""
    if not shared.is_large:
        return services.store.incidents.read(shared.id)
    part = services.store.incidents.part(shared.id, shared.worst)
    return Incident.of([part]) if part else None


def _most_wiped(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: -row.wipes)


def _plots(services: Services, rows: Sequence[Row], days: int) -> list[Plot]:
    return list(filter(None, parallel_map(lambda row: plot_of(services, row.resource, days), rows)))


def plot_of(services: Services, id_: ResourceId, days: int) -> Plot | None:
    now = services.clock.now()
    try:
        found = wipes_since(services, id_, plot.first_moment(now, days))
    except DamagedError:  # its history says so, and no other page should fail for a plot
        return None
    return (found, plot.days_of(found, now, days)) if found.undone or found.left else None
