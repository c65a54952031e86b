"""The real clock, shared by the workers, and put forward whenever all of them are only waiting.

Rulekeeper waits for minutes: for the Activity Log, and for Teams. This lets a crowd see those out.
"""

from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from queue import Empty

from remediation.clock import Clock
from remediation.store.account import Queue
from tests.crowd.workers import PROCESSES, Workers


class SkippingClock(Clock):
    def __init__(self):
        self.skipped = PROCESSES.RawValue("d", 0)

    def now(self, real=Clock.now):
        return real(self) + timedelta(seconds=self.skipped.value)

    def skip(self, seconds):
        self.skipped.value += seconds


class SkippingWorkers(Workers):
    """Azurite delays a message in real time, so they hand such messages to the world instead.

    They poll a queue only when it is known to have a message, and `unfinished` counts those too.
    """

    @classmethod
    @contextmanager
    def of(cls, world, number):
        make = partial(cls, world.clock)
        with cls.running.__func__(make, world.app_environ, number, threads=2) as self:
            for each in world.azurite.queues.list_queues():
                for _ in range(_queue(world, each.name).count()):
                    self._note_message(each.name)
            yield self

    def __init__(self, clock, number):
        super().__init__(number)
        self._clock, self._due, self._delayed = clock, PROCESSES.Queue(), PROCESSES.SimpleQueue()

    def hand_over_delayed(self, world):
        def send(name, text):
            _queue(world, name).send(text)
            self._note_message(name)

        while not self._delayed.empty():
            name, text, due = self._delayed.get()
            world.agenda.after((due - self._clock.now()).total_seconds(), partial(send, name, text))

    def _note_message(self, name):
        self._count(+1)
        self._due.cancel_join_thread()
        self._due.put(name)

    def _serve(self, *arguments):
        now, send = self._clock.now, Queue.send

        def send_or_hand_over(queue, text, delay=timedelta()):
            if delay > timedelta():
                self._delayed.put((queue._client.queue_name, text, now() + delay))
            else:
                send(queue, text)
                self._note_message(queue._client.queue_name)

        Clock.now, Queue.send = staticmethod(now), send_or_hand_over
        super()._serve(*arguments)

    def _loop(self, step, app):
        super()._loop(step if step == self._hear else self._take_message, app)

    def _take_message(self, app):
        with suppress(Empty):
            name = self._due.get(timeout=0.2)
            functions = app.host._bound_to("queueTrigger")
            app.host._poll(next(it for it in functions if it.trigger["queueName"] == name))
            self._count(-1)
        return True


def _queue(world, name):
    return world.queue(name)._queue
