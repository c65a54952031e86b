"""What each sort of work costs, from which a large estate's bill can be reckoned."""

from benchmarks.speed.bench import Row, at_most
from tests.restoring.costs import WIPE, Cost, costs

TARGET = Cost(executions=7, arm_calls=10, storage_calls=60)


def rows(azurite):
    """Executions, ARM calls and storage calls, until all is quiet: default settings."""
    found = dict(costs(azurite))
    for name, cost in found.items():
        yield Row(name, "{} / {} / {}".format(*cost))
    names = ("executions", "ARM calls", "storage calls")
    for name, value, most in zip(names, found[WIPE], TARGET, strict=True):
        yield at_most(f"The first wipe's {name}", value, most, "d")
