"""Comparing what Azure lists with what is stored, to learn which resources need a look."""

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
from remediation.parallel import parallel_map
from remediation.reconciler import inventory
from remediation.services import Services
from remediation.store.rows import without_state
from remediation.store.summary import Summary


@dataclass
class Survey:
    stale: list[ResourceId] = field(default_factory=list)
    """Those that need a look, protected or to be enrolled."""
    quiet: list[Summary] = field(default_factory=list)
    unreadable: dict[str, tuple[ArmError, list[ResourceId]]] = field(default_factory=dict)
    """By subscription: why it could not be listed, and what is protected in it."""
    existing: dict[str, int] = field(default_factory=dict)
    """By subscription: how many resources it has that could be protected."""
    problems: list[str] = field(default_factory=list)
    policy_damage: DamagedError | None = None
    held: Counter[Kind] = field(default_factory=Counter)


def survey(services: Services) -> Survey:
    found, now = Survey(), services.clock.now()
    stamps, summaries = services.store.baselines.stamps(), list(services.store.states.summaries())
    found.stale += without_state(stamps, (each.resource for each in summaries))
    pauses, policy = tuple[Pause, ...](), Policy(services.settings)
    with suppress(DamagedError):  # each reconcile will refuse to write, and say why
        pauses = services.store.control.pauses()
    try:
        policy = services.policy()
    except DamagedError as error:
        found.policy_damage = error

    enrolling = inventory.protected_subscriptions(policy)
    followed: dict[str, list[Summary]] = {
        each: [] for each in (*services.installation.subscriptions, *enrolling)
    }
    for summary in (each for each in summaries if each.protected or each.enrolling):
        found.held[summary.resource.kind] += summary.outcome == Outcome.HELD
        followed.setdefault(summary.resource.subscription.lower(), []).append(summary)
    known = inventory.known_keys(stamps, summaries)

    def needs_a_look(summary: Summary, listed: inventory.Listed | None) -> bool:
        # One that is not listed may only be out of sight. Its own look will tell.
        live = (listed.etag, listed.status) if listed else (GONE, summary.status)
        if live != (summary.etag, summary.status) or (summary.due and summary.due <= now):
            return True
        rebased = stamps.get(summary.resource.key, "none") != summary.baseline
        return summary.protected and (rebased or _is_outdated(summary, policy, pauses, now))

    def survey_one(subscription: str) -> Survey:
        part = Survey(existing={subscription: 0})
        for kind in KINDS.values():
            its = [each for each in followed[subscription] if each.resource.kind is kind]
            try:
                listing = _list(services, kind, subscription)
                part.existing[subscription] += len(listing)
                for summary in its:
                    if needs_a_look(summary, listing.get(summary.resource)):
                        part.stale.append(summary.resource)
                    elif summary.protected:
                        part.quiet.append(summary)
                its = []
                new = {id_: it.tags for id_, it in listing.items() if id_.key not in known}
                part.stale += inventory.selected(services, policy, new)
            except ArmError as error:
                if its or subscription in enrolling:
                    _, unseen = part.unreadable.setdefault(subscription, (error, []))
                    unseen += (each.resource for each in its if each.protected)
        return part

    for part in parallel_map(survey_one, followed):  # ARM throttles each subscription by itself
        found.stale += part.stale
        found.quiet += part.quiet
        found.unreadable |= part.unreadable
        found.existing |= part.existing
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
