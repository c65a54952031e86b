"""Comparing what Azure lists in a subscription with what is stored, to learn what needs a look."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from remediation.azure.errors import ArmError
from remediation.errors import DamagedError
from remediation.kinds.kind import Kind
from remediation.kinds.registry import KINDS
from remediation.model.orders import Pause
from remediation.model.plan import Outcome
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import GONE
from remediation.reconciler import inventory
from remediation.services import Services
from remediation.store.rows import without_state
from remediation.store.summary import Summary


@dataclass
class Survey:
    subscription: str
    at: datetime
    policy: Policy | None
    """None while it is damaged."""
    summaries: list[Summary]
    """Of every state in the subscription."""
    stamps: dict[str, str]
    """Of every baseline there."""
    stale: list[ResourceId] = field(default_factory=list)
    """Those that need a look, protected or to be enrolled."""
    quiet: list[Summary] = field(default_factory=list)
    error: ArmError | None = None
    """Why it could not be listed."""
    unseen: list[ResourceId] = field(default_factory=list)
    """What is protected and was not listed for that reason."""
    existing: int = 0
    """How many resources it has that could be protected."""
    problems: list[str] = field(default_factory=list)
    index_problems: list[str] = field(default_factory=list)
    """They matter only in the Function, since the command needs no right to the index."""

    @property
    def held(self) -> Counter[str]:
        """By kind."""
        held = (it for it in self.summaries if it.protected and it.outcome == Outcome.HELD)
        return Counter(each.resource.kind.name for each in held)


def survey(services: Services, subscription: str) -> Survey:
    store, now, prefix = services.store, services.clock.now(), f"subscriptions/{subscription}/"
    stamps, summaries = store.baselines.stamps(prefix), list(store.states.summaries(prefix))
    found = Survey(subscription, now, None, summaries, stamps)
    found.stale += without_state(stamps, (each.resource for each in summaries))
    pauses = tuple[Pause, ...]()
    with suppress(DamagedError):  # each reconcile will refuse to write, and say why
        pauses = store.control.pauses()
    with suppress(DamagedError):  # the round tells of that
        found.policy = services.policy()
    policy = found.policy or Policy(services.settings)

    is_enrolling = subscription in inventory.protected_subscriptions(policy)
    followed = [each for each in summaries if each.protected or each.enrolling]
    if not (followed or is_enrolling or subscription in services.installation.subscriptions):
        return found
    known = inventory.known_keys(stamps, summaries)

    def needs_a_look(summary: Summary, listed: inventory.Listed | None) -> bool:
        # One that is not listed may only be out of sight. Its own look will tell.
        live = (listed.etag, listed.status) if listed else (GONE, summary.status)
        if live != (summary.etag, summary.status) or (summary.due and summary.due <= now):
            return True
        rebased = stamps.get(summary.resource.key, "none") != summary.baseline
        return summary.protected and (rebased or _is_outdated(summary, policy, pauses, now))

    for kind in KINDS.values():
        its = [each for each in followed if each.resource.kind is kind]
        try:
            listing = _list(services, kind, subscription)
            found.existing += len(listing)
            for summary in its:
                if needs_a_look(summary, listing.get(summary.resource)):
                    found.stale.append(summary.resource)
                elif summary.protected:
                    found.quiet.append(summary)
            its = []
            new = {id_: it.tags for id_, it in listing.items() if id_.key not in known}
            found.stale += inventory.selected(services, policy, new)
        except ArmError as error:
            if its or is_enrolling:
                found.error = found.error or error
                found.unseen += (each.resource for each in its if each.protected)
    return found


def _list(services: Services, kind: Kind, subscription: str) -> inventory.Listing:
    """A passing failure gets one more try at once, and the next sweep is the third."""
    try:
        return inventory.list_kind(services, kind, subscription)
    except ArmError as error:
        if not error.may_pass or error.failure.retry_after:
            raise
    return inventory.list_kind(services, kind, subscription)


def _is_outdated(
    summary: Summary, policy: Policy, pauses: tuple[Pause, ...], now: datetime
) -> bool:
    if summary.looked_at is None:
        return True
    if summary.outcome != Outcome.IN_SYNC and (
        summary.policy != policy.digest or summary.looked_at < now - timedelta(days=1)
    ):
        return True
    return any(summary.looked_at < p.end <= now and summary.resource.is_in(p.scope) for p in pauses)
