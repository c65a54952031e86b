"""All that a history can do to an NSG and its Rulekeeper, and all that it can see of them.

Times are seconds since the NSG was protected.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Rule(NamedTuple):
    """An inbound TCP rule. All have the same destination."""

    name: str
    priority: int
    access: str
    source: str
    port: str


Rules = dict[str, Rule]


class Writer(NamedTuple):
    role: str
    identity: str
    """A user's address or an application's id, which two roles may share."""

    @property
    def is_person(self) -> bool:
        return "@" in self.identity


class Write(NamedTuple):
    """Who makes a write, and what Azure tells of it."""

    writer: Writer
    deployment: int
    """Writes with the same number share a correlation id."""
    lag: float
    """By how much the time on its event and log entry trails the write."""
    arrivals: tuple[float, ...]
    """How long after that its event arrives: never if empty, twice if there are two."""
    has_body: bool


class Finding(NamedTuple):
    action: str
    reason_code: str
    by: str


class Watcher(Protocol):
    """What a backend reports, as it happens, of the bot's calls to ARM."""

    def bot_read(self) -> None: ...

    def bot_will_write(self) -> None:
        """The PUT is on its way. The watcher may get a write in first, but lets no time pass."""

    def bot_wrote(self, at: float, before: Rules, after: Rules, kept_tags: bool) -> None:
        """By itself or on an order. A PUT that changed nothing is not reported."""


class Backend(Protocol):
    def start(self, rules: Iterable[Rule], log_delay: float, watcher: Watcher) -> None:
        """Protect an NSG that has had these rules for a long time."""

    def now(self) -> float: ...

    def run(self, seconds: float) -> None: ...

    def live(self) -> Rules:
        """A dict that nobody changes afterwards."""

    def put_whole(self, rules: Iterable[Rule], write: Write) -> None:
        """It also sets a new tag, as `patch` does."""

    def put_rule(self, rule: Rule, write: Write) -> None: ...

    def delete_rule(self, name: str, write: Write) -> None: ...

    def patch(self, write: Write) -> None: ...

    def status(self) -> dict[str, Finding]: ...

    def order(self, command: str, names: Iterable[str]) -> str:
        """Carry out `accept`, `restore`, `restore --always`, `undo`, `pin` or `unpin`.

        Returns the refusal, or nothing.
        """

    def offered_undo(self, at: float) -> bool:
        """Whether a card did, between the bot's write at that time and its next."""
