"""Bringing the index in line with the blobs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from remediation.errors import DamagedError, StorageError
from remediation.parallel import parallel_map
from remediation.services import Services
from remediation.store.messages import is_a_subscription
from remediation.store.requirements import UnmetRequirement
from remediation.store.rows import Row, Totals, rows_of
from remediation.telemetry.logs import Log

log = Log(__name__)


def stored_rows(services: Services, scope: str = "") -> tuple[list[Row], DamagedError | None]:
    """From the blobs, by listing every state and baseline in the scope.

    If what is required can't be read, no row lacks anything, and the error comes with them.
    """
    store, prefix = services.store, scope.lower()[1:]
    try:
        unmet, damage = unmet_in(services, scope), None
    except DamagedError as error:
        unmet, damage = [], error
    rows = rows_of(store.states.summaries(prefix), store.baselines.stamps(prefix), unmet)
    return [row for row in rows if row.resource.is_in(scope)], damage


def unmet_in(services: Services, scope: str) -> list[UnmetRequirement]:
    """As the last inspections found them."""
    requirements = services.store.requirements
    required = {each.subscription for each in requirements.all()}
    asked = required & {scope.lower().split("/")[2]} if scope else required
    inspections = filter(None, parallel_map(requirements.inspected, sorted(asked)))
    return [it for each in inspections for it in each.lacks if it.resource.is_in(scope)]


def reindex(services: Services, subscription: str) -> None:
    before = services.store.index.read(subscription)
    rows, _ = stored_rows(services, f"/subscriptions/{subscription}")
    services.store.index.repair(before, rows)


def totals(services: Services) -> dict[str, Totals]:
    """By subscription. Ask this before any list, since it indexes what no sweep has yet."""
    store, index = services.store, services.store.index
    if (found := index.totals()) is None:
        stored = store.states.subscriptions() | store.baselines.subscriptions()
        with suppress(DamagedError):  # every list tells of that
            stored |= {each.subscription for each in store.requirements.all()}
        for subscription in filter(is_a_subscription, stored - index.built()):
            reindex(services, subscription)
        index.mark_whole()
        found = index.totals()
    return found or {}


@contextmanager
def stopping_nothing(subscription: str) -> Iterator[list[str]]:
    """For work on the index by a caller that may have no right to it. It lists what went wrong."""
    problems: list[str] = []
    try:
        yield problems
    except StorageError as error:
        log.warning("index not repaired", subscription=subscription, problem=str(error))
        problems.append(
            "The index can't be repaired, so the lists in the console and the API may be out of "
            f"date: {error}. `rulekeeper status` does not depend on it."
        )
