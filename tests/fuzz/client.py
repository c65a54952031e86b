"""Sends the Function requests, and holds each answer to the rules."""

import json
import re
from collections import Counter
from contextlib import suppress

from remediation.errors import RefusedError
from remediation.model.orders import Order
from remediation.operations import pause as pauses
from remediation.sandbox.example import ALLOW_OPS, RESPONDER
from remediation.sandbox.loopback import Request
from tests.console.visitor import Seen
from tests.fuzz.odd_requests import Dice
from tests.world import ALLOW_METRICS, BUT_OPS

# It is journaled, and what showed it stale is kept, with any writes that the Activity Log had.
_OF_A_STALE_RESTORE = [f"rulekeeper-{it}" for it in ("journal", "state", "observations", "writes")]


class Client:
    """It is signed in as an administrator, who may do everything."""

    def __init__(self, world):
        self.world, self.statuses = world, Counter()
        world.services.store.control.console_key()
        self._stored = stored(world)

    def send(self, method, url, body=b"", headers=None, dice=None):
        world = self.world
        usual = {"host": "localhost", "authorization": "Bearer administrator"}
        usual["x-functions-key"] = world.host.key
        request = Request.to(method, url, usual | (headers or {}), body)
        applied = request.query.get("apply", "").lower() == "true"
        acts = method == "POST" and (applied or url.startswith("/api/console"))
        if acts:
            self.check_unchanged()
        answer = world.host.serve(request)
        self.statuses[answer.status] += 1
        what = f"{method} {url[:600]} {body[:600]} {str(headers)[:600]}: {answer.body[-600:]}"

        failures, world.host.failures[:] = list(world.host.failures), []
        if failures:
            raise AssertionError(what) from failures[0]
        assert answer.status < 500, what
        assert all(value.isprintable() for value in answer.headers.values()), what
        if answer.status >= 400 and answer.headers:  # with none, it is the host that has no route
            cause = cause_of(answer)
            assert re.search(r"\w+ \w+", cause), what
            assert len(cause) < 2000, what
            assert not re.search(r"add --\w", cause), what
        if acts and answer.status >= 400:
            is_stale = url.startswith("/api/v1/restore") and "since plan" in cause_of(answer)
            self.check_unchanged(what, but=_OF_A_STALE_RESTORE * is_stale)
        elif acts:
            self._settle(dice or Dice(0))
        return answer

    def check_unchanged(self, what="a preview changed something", but=()):
        before, self._stored = self._stored, stored(self.world)
        changed = {place for place, _ in before.items() ^ self._stored.items()}
        unexpected = {place for place in changed if place[0] not in but}
        assert not unexpected, f"{unexpected}: {what}"

    def _settle(self, dice):
        """Lets the workers take what was ordered, and leaves something to give orders about."""
        world = self.world
        world.run(1)
        for running in {p.scope for p in world.services.store.control.pauses() if dice.chance(0.5)}:
            with suppress(RefusedError):
                pauses.resume(world.services, running, Order("a test"), world.clock.now())
        with world.events_lost():
            extra = dice.choice([ALLOW_METRICS, ALLOW_OPS])
            world.rewrite(*BUT_OPS, extra, by=RESPONDER)
        assert world.host.failures == []
        self._stored = stored(world)


def cause_of(answer):
    if answer.headers.get("content-type", "").startswith("text/html"):
        # A form comes back with what was typed, however long that is.
        page = re.sub(r"(?s)<textarea.*</textarea>", "", answer.body.decode())
        return Seen(answer.status, page, answer.headers).text
    return json.loads(answer.body)["error"] if answer.body else ""


def stored(world):
    """Each blob's etag, each queue's length, and the bot's writes to Azure."""
    blobs, queues = world.azurite.blobs, world.azurite.queues
    found = {("azure", "puts"): len(world.puts)}
    for container in blobs.list_containers():
        listed = blobs.get_container_client(container.name).list_blobs()
        found |= {(container.name, blob.name): blob.etag for blob in listed}
    for queue in queues.list_queues():
        properties = queues.get_queue_client(queue.name).get_queue_properties()
        found["queue", queue.name] = properties.approximate_message_count
    return found


def an_event(dice, world):
    return dice.choice(world.arm.events[:30])


def as_cloud_event(event):
    names = {"id": "id", "subject": "subject", "data": "data", "source": "topic"}
    names |= {"type": "eventType", "time": "eventTime"}
    return {"specversion": "1.0", **{name: event[its] for name, its in names.items()}}
