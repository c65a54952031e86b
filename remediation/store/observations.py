"""What was live, by resource and month: a line for each change, and each set of items once.

A resource that is wiped and restored every hour thus costs two sets and a short line each time.
Nothing here is ever deleted, since a line of any age may be what says what was live on a day.
"""

from datetime import UTC, datetime
from itertools import groupby

from remediation.model.observed_change import ObservedChange
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Observation
from remediation.store import codec
from remediation.store.account import Container


class Observations:
    def __init__(self, container: Container) -> None:
        self._container = container

    def add(self, change: ObservedChange, observation: Observation | None = None) -> None:
        """The items come first, so that no line names what is not there."""
        if observation and observation.body is not None:
            self._container.create(_items_name(change), codec.encode(observation))
        name = f"changes/{change.resource.key[1:]}/{_month(change.at)}.jsonl"
        self._container.append(name, codec.encode(change) + b"\n")

    def changes(self, resource: ResourceId) -> list[ObservedChange]:
        """Oldest first. One that a worker stored again after a crash is given once."""
        found: list[ObservedChange] = []
        for blob in self._container.list(f"changes/{resource.key[1:]}/"):
            what = f"the observations of {resource.label} for {_split(blob.name)[1]}"
            lines = (self._container.read(blob.name) or b"").splitlines()
            found += (codec.decode(ObservedChange, line, what) for line in lines)
        found.sort(key=lambda change: change.at)
        return [next(alike) for _, alike in groupby(found, lambda change: change.content)]

    def read(self, change: ObservedChange) -> Observation:
        what = f"an observation of {change.resource.label} in {_month(change.at)}"
        return codec.decode(Observation, self._container.read(_items_name(change)) or b"", what)


def _month(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m}"


def _items_name(change: ObservedChange) -> str:
    return f"items/{change.resource.key[1:]}/{_month(change.at)}/{change.content}.json"


def _split(name: str) -> tuple[str, str]:
    """The resource and the month of a blob of changes."""
    key, _, month = name.removeprefix("changes/").removesuffix(".jsonl").rpartition("/")
    return key, month
