"""Instances of the Function app as processes of their own, which share only the sandbox."""

import logging
import multiprocessing
import queue
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import SimpleNamespace

from azure.storage.queue import QueueServiceClient

from remediation.clock import Clock
from remediation.functions.triggers import blueprint
from remediation.sandbox import deployment
from remediation.sandbox.agenda import Agenda
from remediation.sandbox.host import Host
from remediation.services import Services

PROCESSES = multiprocessing.get_context("spawn")
_IDLE_SECONDS = 0.2
_BATCH = 16


class App:
    """The Function app and its host in this process, on the real clock."""

    def __init__(self, environ, name="worker"):
        clock, endpoint = Clock(), SimpleNamespace(url=environ["RULEKEEPER_ARM_ENDPOINT"])
        arm = deployment.as_the_function(endpoint, clock, user_agent=name)
        self.services = replace(Services.for_function(environ, clock), arm=arm)
        self.agenda = Agenda(clock)
        queues = QueueServiceClient.from_connection_string(environ["AzureWebJobsStorage"])
        self.host = Host(blueprint(lambda: self.services, environ), queues, self.agenda)


class Workers:
    """Whichever worker is free takes the next event or sweep."""

    def __init__(self, number):
        self._inbox, self._failures = PROCESSES.Queue(), PROCESSES.Queue()
        self._unfinished = PROCESSES.Value("i", 0)
        self._ready, self._stop = PROCESSES.Barrier(number + 1), PROCESSES.Event()
        self.failures = []
        """What the functions raised, as text. It is whole once the workers have stopped."""

    @classmethod
    @contextmanager
    def running(cls, environ, number, threads=1):
        self = cls(number)
        processes = [
            PROCESSES.Process(target=self._serve, args=(environ, f"worker-{n}", threads))
            for n in range(1, number + 1)
        ]
        for process in processes:
            process.start()
        try:
            self._ready.wait(120)
            yield self
        finally:
            self._stop.set()
            self._inbox.cancel_join_thread()
            for process in processes:
                process.join(60)
                if process.exitcode != 0:
                    self.failures.append(f"a worker's exit code was {process.exitcode}")
                process.kill()
            with suppress(queue.Empty):
                while True:
                    self.failures.append(self._failures.get_nowait())

    @property
    def unfinished(self):
        """How many events and sweeps are yet to be dealt with."""
        return self._unfinished.value

    def deliver(self, event):
        self._count(+1)
        self._inbox.put(event)

    def sweep(self):
        self.deliver(None)

    def _count(self, change):
        with self._unfinished.get_lock():
            self._unfinished.value += change

    def _serve(self, environ, name, threads):
        logging.disable(logging.WARNING)
        app = App(environ, name)
        warm_up()
        self._ready.wait(120)
        # As in Azure, events don't wait for the queue's work.
        steps = [self._hear, *[_work] * threads]
        loops = [threading.Thread(target=self._loop, args=[step, app]) for step in steps]
        for loop in loops:
            loop.start()
        for loop in loops:
            loop.join()
        for failure in app.host.failures[:20]:
            self._failures.put(repr(failure))

    def _loop(self, step, app):
        parent = multiprocessing.parent_process()
        while parent.is_alive() and not self._stop.is_set():
            if not step(app):
                time.sleep(_IDLE_SECONDS)

    def _hear(self, app):
        try:
            event = self._inbox.get_nowait()
        except queue.Empty:
            return False
        app.host.deliver(event) if event else app.host.fire_timers()
        self._count(-1)
        return True


def _work(app):
    return app.agenda.do_next() or app.host.poll_queues(_BATCH)


def warm_up():
    """What the first restore would import."""
    import azure.mgmt.core  # noqa: F401

    import remediation.reconciler.worker  # noqa: F401
