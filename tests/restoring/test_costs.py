"""No work takes more executions, calls to ARM or calls to storage than it does today."""

import pytest

from tests.restoring.costs import WIPE, Cost, costs

MOST = {
    "A write of what is not protected": Cost(1, 0, 4),
    "A write that changes no rule": Cost(3, 3, 35),
    WIPE: Cost(7, 10, 99),
    "  when it is not the installation's first": Cost(7, 10, 88),
    "  when the log also lags by 20 minutes, not 3": Cost(10, 16, 120),
    "A new resource, until it is enrolled": Cost(5, 10, 83),
    "A sweep that finds nothing": Cost(2, 5, 24),
}


@pytest.mark.slow
def test_no_work_costs_more_than_it_did(azurite):
    found = dict(costs(azurite))
    assert found.keys() == MOST.keys()
    assert {name: it for name, it in found.items() if any(map(int.__gt__, it, MOST[name]))} == {}
