"""Opening what is stored of one resource, and taking the lease to change it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import timedelta

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_fixed

from remediation.azure.keep_alive import keeping_alive
from remediation.errors import BadInputError, BusyError, DamagedError, RefusedError
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline
from remediation.model.state import State
from remediation.planning.transitions import rebase
from remediation.services import Services
from remediation.store import codec
from remediation.store.account import LEASE_SECONDS
from remediation.store.states import StateLease
from remediation.store.summary import Summary
from remediation.words import some

# A worker that died holds its lease this long.
LEASE_WAIT = timedelta(seconds=LEASE_SECONDS + 10)
_SURELY_STOPPED = timedelta(minutes=15)  # the Function sweeps every five


@dataclass(frozen=True)
class ProtectedResource:
    state: State
    baseline: Baseline
    stamp: str


def is_protected(services: Services, resource: ResourceId) -> bool:
    summary = None if resource.is_parent else services.store.states.summary(resource)
    return is_protected_by(services, resource, summary)


def is_protected_by(services: Services, resource: ResourceId, summary: Summary | None) -> bool:
    """For a caller that has just asked for the summary."""
    if summary is None and not resource.is_parent and services.store.baselines.stamp(resource):
        raise DamagedError(f"the stored state of {resource.label} is missing")
    return bool(summary and summary.protected)


def load_if_protected(services: Services, resource: ResourceId) -> ProtectedResource | None:
    """None if the resource is not protected."""
    if not is_protected(services, resource):
        return None
    return with_baseline(services, services.store.states.read(resource))


def with_baseline(services: Services, state: State | None) -> ProtectedResource | None:
    """None unless the state is that of a protected resource."""
    if state is None or not state.protected:
        return None
    baseline, stamp = services.store.baselines.newest(state.resource, at_least=state.version)
    return ProtectedResource(rebase(state, baseline), baseline, stamp)


def load_protected(services: Services, resource: ResourceId) -> ProtectedResource:
    if (loaded := load_if_protected(services, resource)) is None:
        raise RefusedError(f"{resource.label} is not protected")
    return loaded


def asked_version(services: Services, resource: ResourceId, version: int) -> Baseline:
    """One that a person named, and so may never have been made."""
    if version not in (versions := services.store.baselines.versions(resource)):
        known = some([str(number) for number in reversed(versions)], 10) or "none"
        raise BadInputError(f"{resource.label} has no baseline version {version}; it has {known}")
    return services.store.baselines.read(resource, version)


@contextmanager
def take_lease(
    services: Services, resource: ResourceId, wait: timedelta = LEASE_WAIT
) -> Iterator[StateLease]:
    check_the_function_can_read(services)
    retrying = Retrying(
        retry=retry_if_exception_type(BusyError),
        stop=stop_after_attempt(1 + int(2 * wait.total_seconds())),
        wait=wait_fixed(0.5),
        sleep=services.clock.sleep,
        reraise=True,
    )
    with ExitStack() as stack:
        lease = retrying(lambda: stack.enter_context(services.store.states.lease(resource)))
        with keeping_alive(lease.keep):
            yield lease


def check_the_function_can_read(services: Services) -> None:
    """What is stored in a newer format than the running Function's would stop its work."""
    if services.installation.reads_format >= codec.format_of(State):
        return
    swept = services.store.control.sweeps.last()
    if swept and services.clock.now() < swept.at + _SURELY_STOPPED:
        raise RefusedError(
            "the Function app runs an older release, which could not read what this one stores; "
            "upgrade it first, or use the command of its release"
        )
