"""One state blob for each resource, written only under its lease."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from remediation.clock import Clock
from remediation.errors import BadInputError, DamagedError
from remediation.model.plan import Outcome
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.store import codec
from remediation.store.account import Container, Lease
from remediation.store.index import Index
from remediation.store.rows import Row
from remediation.store.summary import Summary, metadata_of, summary_of

RENEW_EVERY = timedelta(seconds=15)
_AT_ONCE = timedelta(minutes=1)


class StateLease:
    """One worker's sole right to change a resource's state."""

    def __init__(self, resource: ResourceId, lease: Lease, clock: Clock) -> None:
        self._resource = resource
        self._lease, self._clock, self._renewed = lease, clock, clock.now()
        self.saved: tuple[Summary, str] | None = None
        """The last that was saved under it, and what is known of its baseline's stamp."""

    def keep(self) -> None:
        """Renew it if that is due. Call this before anything slow."""
        if self._clock.now() - self._renewed >= RENEW_EVERY:
            self.renew()

    def renew(self) -> None:
        """Fails if another worker has taken over."""
        now = self._clock.now()
        self._lease.renew()
        self._renewed = now

    def read(self) -> State | None:
        return _decoded(self._resource, self._lease.read())

    def save(self, state: State, *, baseline: str = "", policy: str = "") -> None:
        """Fails if the lease has been lost."""
        self.keep()
        metadata = metadata_of(state, baseline, policy)
        self._lease.write(codec.encode(state), metadata)
        stamp = baseline or (f"{state.version}:" if state.version else "")
        self.saved = summary_of(state.resource, metadata), stamp


class States:
    def __init__(self, container: Container, index: Index, clock: Clock) -> None:
        self._container, self._index, self._clock = container, index, clock

    def begin(self, resource: ResourceId) -> None:
        """Make the blob if there is none, since only a blob can be leased."""
        state = State(resource)
        if self.summary(resource) is None:
            self._container.create(_name(resource), codec.encode(state), metadata_of(state, "", ""))

    def read(self, resource: ResourceId) -> State | None:
        return _decoded(resource, self._container.read(_name(resource)))

    def summary(self, resource: ResourceId, *, before_lease: bool = False) -> Summary | None:
        """With `before_lease`, the same call fetches the state for that lease to read."""
        read = self._container.read_ahead if before_lease else self._container.metadata
        metadata = read(_name(resource))
        return None if metadata is None else summary_of(resource, metadata)

    def protected_in(self, scope: str) -> list[ResourceId]:
        """In a subscription, a group or a parent; or the one resource with that id."""
        found = self.summaries(scope.lower()[1:])
        return [each.resource for each in found if each.protected and each.resource.is_in(scope)]

    def subscriptions(self) -> set[str]:
        return self._container.folders("subscriptions/")

    def resources(self) -> Iterator[ResourceId]:
        """In lower case, and over ten times quicker than `summaries`."""
        for name in self._container.names():
            with suppress(BadInputError):  # of a kind that a newer release protects
                yield ResourceId.parse(name.removesuffix(".json"))

    def summaries(self, prefix: str = "") -> Iterator[Summary]:
        for blob in self._container.list(prefix):
            try:
                yield summary_of(ResourceId.parse(blob.name.removesuffix(".json")), blob.metadata)
            except BadInputError:  # of a kind that a newer release protects
                continue

    @contextmanager
    def lease(self, resource: ResourceId) -> Iterator[StateLease]:
        """The index is told before the lease ends, so its writers take turns too."""
        with self._container.lease(_name(resource)) as blob_lease:
            yield (lease := StateLease(resource, blob_lease, self._clock))
            if lease.saved and not self._goes_on_at_once(lease.saved[0]):
                self._index.put(Row.of(*lease.saved))

    def _goes_on_at_once(self, summary: Summary) -> bool:
        is_due = summary.due is not None and summary.due <= self._clock.now() + _AT_ONCE
        return is_due and summary.outcome == Outcome.WAITING


def _name(resource: ResourceId) -> str:
    return f"{resource.key[1:]}.json"


def _decoded(resource: ResourceId, data: bytes | None) -> State | None:
    if data is None:
        return None
    state = codec.decode(State, data, f"the stored state of {resource.label}")
    if state.resource != resource:
        raise DamagedError(f"the stored state of {resource.label} is that of another resource")
    return state
