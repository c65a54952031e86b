"""One worker's round of sweeps over a large estate, with nothing to do.

Azurite scans every blob for each listing, so it would take hours over so many. One subscription is
really stored and really in the sandbox. The worker gets the answers for each other one from a
recording of those, with the id replaced, and parses them through the same SDKs.
"""

import io
import logging
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse

from benchmarks.speed.bench import Row, at_most, own_process, peak_megabytes, protected, seconds
from benchmarks.speed.restore import rules_of
from remediation.clock import Clock
from remediation.parallel import parallel_map
from remediation.reconciler.sweep import sweep_subscription
from remediation.sandbox.example import SUBSCRIPTION
from remediation.store.account import Account
from remediation.store.messages import WORK_QUEUE, SweepMessage
from tests.crowd.workers import App
from tests.histories.in_memory import MemoryWorld

SUBSCRIPTIONS, IN_EACH = 100, 500
AT_ONCE = 24  # the most messages that the host hands an instance
_REALLY_STORED = re.compile("rulekeeper-control|rulekeepertotals")
_ANY_SUBSCRIPTION = re.compile(rf"\d{{8}}{SUBSCRIPTION[8:]}")


def rows(azurite):
    """A quiet round of sweeps in one process: 100 subscriptions of 500 NSGs with 10 rules each."""
    account = Account(azurite.blobs, azurite.queues, lambda: azurite.tables)
    with _one_subscription(account).arm as arm:
        environ = {
            "AzureWebJobsStorage": azurite.connection_string,
            "RULEKEEPER_ARM_ENDPOINT": arm.url,
        }
        app = App(environ)
        app.host.fire_timers()
        app.host.poll_queues()  # this first sweep builds the index
        for number in range(1, SUBSCRIPTIONS):  # so that the timer finds it
            folder = f"subscriptions/{number:08}{SUBSCRIPTION[8:]}"
            account.container("rulekeeper-state").create(f"{folder}/placeholder", b"")
        azurite.tables.delete_table("rulekeepertotals")  # so each sweep also counts its rows anew
        time.sleep(2)  # or the first sweep would answer for the next round
        with own_process() as process:
            found = process.submit(_round, environ).result()
    swept = app.services.store.control.sweeps.last()
    assert (sum(swept.existing.values()), swept.all_problems) == (SUBSCRIPTIONS * IN_EACH, [])
    assert account.queue(WORK_QUEUE).count() == 0, "the sweeps were not quiet"
    yield from found


def _one_subscription(account):
    """Protected in memory and then uploaded, which is quicker."""
    world, rules = MemoryWorld(), rules_of(10)
    world.clock.sleep_until(Clock().now())
    protected(world, lambda _: rules, IN_EACH, groups=50)

    def upload(where):
        name, blob = where
        data = world.account.container(name).read(blob.name)
        account.container(name).create(blob.name, data, blob.metadata)

    names = "rulekeeper-baselines", "rulekeeper-state"
    blobs = [(name, blob) for name in names for blob in world.account.container(name).list()]
    assert len(list(parallel_map(upload, blobs))) == 2 * IN_EACH
    return world


def _replaying(calls):
    """In place of `HTTPAdapter.send`."""
    recorded, send = {}, HTTPAdapter.send

    def replay(adapter, request, **options):
        calls["ARM" if "api-version" in request.url else "storage"] += 1
        named = _ANY_SUBSCRIPTION.search(request.url)
        if request.method != "GET" or not named or _REALLY_STORED.search(request.url):
            return send(adapter, request, **options)
        if named[0] == SUBSCRIPTION:
            answer = send(adapter, request, **options)
            recorded[request.url] = answer.content, answer.headers, answer.status_code
        body, headers, status = recorded[request.url.replace(named[0], SUBSCRIPTION)]
        body = body.replace(SUBSCRIPTION.encode(), named[0].encode())
        raw = HTTPResponse(io.BytesIO(body), headers, status, preload_content=False)
        return adapter.build_response(request, raw)

    return replay


def _round(environ):
    """In the other process. All but the last few subscriptions are swept one at a time."""
    logging.disable(logging.INFO)
    app, calls, alone = App(environ), Counter(), SUBSCRIPTIONS - AT_ONCE
    with mock.patch.object(HTTPAdapter, "send", _replaying(calls)):
        app.host.fire_timers()
        of_the_timer = calls["storage"]
        # The timer sends its messages in any order, and the recording must come first.
        sweep_subscription(app.services, SweepMessage(SUBSCRIPTION, app.services.clock.now()))
        calls.clear()
        began = time.process_time()
        app.host.poll_queues(alone)
        took, each, megabytes = time.process_time() - began, calls.copy(), peak_megabytes()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(app.host.poll_queues, [1] * AT_ONCE))
    assert app.host.failures == []
    return [
        Row("The timer's storage calls, 100 messages among them", f"{of_the_timer}"),
        Row(
            "One subscription's storage calls, the host's among them",
            f"{each['storage'] / alone:.0f}",
        ),
        Row("Its ARM calls", f"{each['ARM'] / alone:.0f}"),
        seconds("Its processor time", took / alone),
        at_most("Peak memory, one subscription at a time", megabytes, 200, ".0f", " MB"),
        at_most(f"Peak memory, {AT_ONCE} at a time", peak_megabytes(), 2048, ".0f", " MB"),
    ]
