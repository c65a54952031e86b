"""The sandbox whole: ARM, storage, Teams and the Function app, wired as a deployment wires them."""

import random
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Self

from remediation.clock import Clock
from remediation.functions.triggers import blueprint
from remediation.sandbox import deployment
from remediation.sandbox.agenda import Agenda
from remediation.sandbox.arm import Arm
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.host import Host
from remediation.sandbox.loopback import Loopback
from remediation.sandbox.past_clock import PastClock
from remediation.sandbox.teams import Teams
from remediation.sandbox.virtual_clock import VirtualClock
from remediation.services import Services
from remediation.store.account import Account, Queue
from remediation.store.messages import Queues

_POLL_SECONDS = 0.1


class Sandbox:
    """The Function app does nothing but inside `run`, so what happens in between is repeatable."""

    def __init__(
        self, azurite: Azurite, clock: Clock, settings: Mapping[str, str] | None = None
    ) -> None:
        self.azurite, self.clock = azurite, clock
        self.agenda = Agenda(clock)
        self.app_environ: dict[str, str] = {}
        """The Function app's environment."""
        self.host = Host(
            blueprint(lambda: self.services, self.app_environ), azurite.queues, self.agenda
        )
        self._workers = [self.host]
        self._dice = random.Random(0)
        self.arm = Arm(clock, self.host.publish)
        deployment.deploy(self.arm)
        self.teams = Teams(clock)
        self._settings = dict(settings or {})

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.arm)
            stack.enter_context(self.teams)
            self.url = stack.enter_context(Loopback(self.host.serve)).url
            self.environ = {
                "RULEKEEPER_STORAGE": self.azurite.connection_string,
                "RULEKEEPER_ARM_ENDPOINT": self.arm.url,
                "RULEKEEPER_TEAMS_WEBHOOK": self.teams.url,
            }
            self.restart()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    @property
    def _skips_waiting(self) -> bool:
        clock = self.clock
        return isinstance(clock, VirtualClock) or (
            isinstance(clock, PastClock) and bool(clock.behind)
        )

    def restart(self, **settings: str) -> None:
        """Start the Function app anew, with these app settings changed."""
        self._settings |= settings
        deployed = {
            "AzureWebJobsStorage": self.azurite.connection_string,
            "RULEKEEPER_CONSOLE_URL": f"{self.url}/api/console",
            "AZURE_CLIENT_ID": deployment.APP_ID,
            "WEBSITE_AUTH_ENABLED": "True",
        }
        self.app_environ |= self.environ | deployed | self._settings
        self.host.signs_in = self.app_environ["WEBSITE_AUTH_ENABLED"].lower() == "true"
        services = Services.for_function(self.app_environ, self.clock)
        arm = deployment.as_the_function(self.arm, self.clock, services.arm.api_version)
        self.services = replace(services, arm=arm)
        self.host.load(blueprint(lambda: self.services, self.app_environ))
        if self._skips_waiting:
            self.services.store.queues = Queues(self.queue, self.clock)

    def queue(self, name: str) -> Queue:
        account = Account(self.azurite.blobs, self.azurite.queues, lambda: self.azurite.tables)
        return _VirtualQueue(account.queue(name), self.agenda)

    def add_worker(self, name: str) -> None:
        """One more instance on the queues, which names itself to ARM in its User-Agent."""
        arm = deployment.as_the_function(self.arm, self.clock, user_agent=name)
        host = Host(
            blueprint(lambda: replace(self.services, arm=arm)), self.azurite.queues, self.agenda
        )
        host.failures = self.host.failures
        self._workers.append(host)

    def run(self, seconds: float = 0, *, until: Callable[[], object] = lambda: False) -> None:
        """Let the time pass, and all that is due in it happen."""
        end = self.clock.now() + timedelta(seconds=seconds)
        while not until():
            self.arm.tick()
            if self.agenda.do_next() or self._dice.choice(self._workers).poll_queues():
                continue
            if (now := self.clock.now()) >= end:
                return
            times = [end, self.agenda.next_due(), self.arm.next_due()]
            if not self._skips_waiting:
                times.append(now + timedelta(seconds=_POLL_SECONDS))
            self.clock.sleep_until(min(at for at in times if at))


class _VirtualQueue(Queue):
    """Azurite delays a message in real time. This holds it back on the sandbox's clock instead."""

    def __init__(self, queue: Queue, agenda: Agenda) -> None:
        self._queue, self._agenda = queue, agenda

    def send(self, text: str, delay: timedelta = timedelta()) -> None:
        if delay > timedelta():
            self._agenda.after(delay.total_seconds(), partial(self._queue.send, text))
        else:
            self._queue.send(text)
