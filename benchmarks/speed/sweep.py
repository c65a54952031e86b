"""A sweep that finds nothing to do."""

import time
from statistics import median
from unittest import mock

from azure.core.pipeline.transport import RequestsTransport

from benchmarks.speed.bench import Row, at_most, own_process, peak_megabytes, protected
from benchmarks.speed.restore import rules_of
from remediation.clock import Clock
from remediation.parallel import parallel_map
from remediation.store.account import Account
from remediation.store.messages import WORK_QUEUE
from tests.crowd.workers import App, warm_up
from tests.histories.in_memory import MemoryWorld

SIZES = 500, 5000
RUNS = 3


def rows(azurite):
    """A quiet sweep of NSGs that have 10 rules each."""
    times = []
    for number in SIZES:
        world = _estate(azurite, number)
        with world.arm as arm, own_process() as process:
            arm.calls.clear()
            environ = {
                "AzureWebJobsStorage": azurite.connection_string,
                "RULEKEEPER_ARM_ENDPOINT": arm.url,
            }
            took, storage_calls, megabytes = process.submit(_sweep, environ).result()
        assert not list(azurite.queues.list_queues(WORK_QUEUE)), "the sweep was not quiet"
        pages = sum(call.path.endswith("/networkSecurityGroups") for call in arm.calls)
        times.append(took)
        yield Row(f"{number:,} NSGs, in {pages // RUNS} list pages", f"{took:.2f} s")
    yield at_most("ARM calls that are no list page", len(arm.calls) - pages, 0, "d")
    yield at_most("Storage calls, the daily tidying included", storage_calls, 50, "d")
    yield at_most("Peak memory", megabytes, 300, ".0f", " MB")
    yield at_most("Times the time for 500", times[1] / times[0], 15, ".1f")


def _estate(azurite, number):
    """Protected in memory and then uploaded, since each listing in Azurite scans every blob."""
    world = MemoryWorld()
    world.clock.sleep_until(Clock().now())  # or the journal would be old enough to delete
    rules = rules_of(10)
    protected(world, lambda _: rules, number, groups=50)
    azurite.clear()
    account = Account(azurite.blobs, azurite.queues, lambda: azurite.tables)

    def upload(where):
        name, blob = where
        data = world.account.container(name).read(blob.name)
        account.container(name).create(blob.name, data, blob.metadata)

    names = [each.name for each in world.azurite.blobs.list_containers()]
    blobs = [(name, blob) for name in names for blob in world.account.container(name).list()]
    assert len(list(parallel_map(upload, blobs))) >= 2 * number
    return world


def _sweep(environ):
    """In the other process: the median time, the most storage calls, and the peak memory."""
    app, times, storage_calls, send = App(environ), [], [], RequestsTransport.send
    warm_up()

    def counted(transport, request, **options):
        storage_calls[-1] += not request.url.startswith(environ["RULEKEEPER_ARM_ENDPOINT"])
        return send(transport, request, **options)

    with mock.patch.object(RequestsTransport, "send", counted):
        for _ in range(RUNS):
            storage_calls.append(0)
            began = time.perf_counter()
            app.host.fire_timers()
            times.append(time.perf_counter() - began)
    assert app.host.failures == []
    return median(times), max(storage_calls), peak_megabytes()
