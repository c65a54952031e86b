"""What keeps a few lines of a template from growing into hours or gigabytes."""

import time
from typing import Any, NamedTuple

from remediation.documents import MAX_DEPTH, too_deep
from remediation.errors import TooLargeError
from remediation.iac.readers.deployment import Unknown

MAX_BYTES = 8 * 2**20  # Azure takes 4 MB, which a file passes by its indentation alone
MAX_OBJECTS = 300_000
MAX_NESTING = 100  # of the calls in one expression
MAX_COPIES = 800  # Azure's own
MAX_RESOURCES = 10_000  # Azure takes 800 in each template, and any number of nested ones
MAX_SIZE = 4 * 2**20  # of one value, in about the characters that it takes as JSON
MAX_RULES_SIZE = 8 * 2**20  # of all the resources that are then read as rules: about 20,000
MAX_STEPS = 1_000_000  # 800 rules from a loop, each with every field looked up, take a tenth
MAX_SECONDS = 10  # of the processor, for steps that are slow: a search of an enormous object
_LEAF, _STEP = 16, 64  # the size of the smallest value, and the size that is one step's work


class Weight(NamedTuple):
    size: int
    depth: int = 0


class Budget:
    """One for each reading of a file."""

    def __init__(self) -> None:
        self._steps = self._resources = self._rules_size = self._next_look = 0
        self._deadline = time.thread_time() + MAX_SECONDS
        # Values share their parts, so each is weighed once. Holding it keeps its id its own.
        self._weights: dict[int, tuple[Any, Weight]] = {}

    def spend(self, steps: int = 1, *, size: int = 0) -> None:
        self._steps += steps + size // _STEP
        if self._steps < self._next_look:
            return
        self._next_look = self._steps + 100
        if self._steps > MAX_STEPS or time.thread_time() > self._deadline:
            limit = f"{MAX_STEPS:,} steps" if self._steps > MAX_STEPS else f"{MAX_SECONDS} s"
            raise TooLargeError(f"evaluating it takes more than the limit of {limit}; split it")

    def count_rules(self, body: Any) -> None:
        self._rules_size += self.weigh(body).size
        if self._rules_size > MAX_RULES_SIZE:
            raise TooLargeError(
                f"its rules grow past the limit of {MAX_RULES_SIZE // 2**20} MB in all; split it"
            )

    def count_resources(self, number: int) -> None:
        self._resources += number
        if self._resources > MAX_RESOURCES:
            raise TooLargeError(f"it deploys more than the limit of {MAX_RESOURCES:,} resources")

    def weigh(self, value: Any) -> Weight:
        """With every shared part written out. One that is past a limit is refused."""
        if isinstance(value, str):
            return Weight(check_size(_LEAF + len(value)))
        if isinstance(value, Unknown):
            return Weight(check_size(_LEAF + len(value.text)))
        if not isinstance(value, dict | list):
            return Weight(_LEAF)
        if id(value) not in self._weights:
            self.spend(1 + len(value) // 2)
            keys = sum(map(len, value)) if isinstance(value, dict) else 0
            parts = list(map(self.weigh, value.values() if isinstance(value, dict) else value))
            weight = Weight(
                check_size(_LEAF + keys + sum(part.size for part in parts)),
                1 + max((part.depth for part in parts), default=0),
            )
            if weight.depth > MAX_DEPTH:
                raise too_deep()
            self._weights[id(value)] = value, weight
        return self._weights[id(value)][1]


def check_size(size: int) -> int:
    if size > MAX_SIZE:
        raise TooLargeError(f"a value in it grows past the limit of {MAX_SIZE // 2**20} MB")
    return size
