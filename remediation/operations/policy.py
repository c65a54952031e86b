"""Storing the policy, and saying what a new one changes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from remediation.azure.errors import ArmError
from remediation.errors import DamagedPolicyError, RefusedError
from remediation.kinds.registry import KINDS
from remediation.model.orders import Order
from remediation.model.policy import KIND_NAMES, Policy, PolicyVersion, ScopePolicy, Selection
from remediation.model.resource_id import ResourceId
from remediation.operations.policy_file import read_policy
from remediation.parallel import parallel_map
from remediation.reconciler import inventory
from remediation.reconciler.load import check_the_function_can_read
from remediation.services import Services
from remediation.settings import Mode
from remediation.store.messages import ReconcileMessage
from remediation.store.summary import Summary
from remediation.words import count

# The next sweep finds the rest.
_MOST_QUEUED = 500


@dataclass(frozen=True)
class Difference:
    subject: str
    """A scope, or a writer's name."""
    key: str
    old: str
    new: str


@dataclass(frozen=True)
class ModeChange:
    resource: ResourceId
    old: Mode
    new: Mode


@dataclass(frozen=True)
class PolicyChange:
    version: int
    """The one that this policy has, or would have."""
    made: bool
    is_new: bool
    """False if the same is stored already."""
    differences: tuple[Difference, ...] = ()
    enrols: tuple[ResourceId, ...] = ()
    modes: tuple[ModeChange, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def plan_id(self) -> str:
        return str(self.version)

    @property
    def summary(self) -> str:
        if not self.is_new:
            return f"Policy version {self.version} stays, since it is the same."
        return f"{'Stored' if self.made else 'This would be'} policy version {self.version}."

    @property
    def effects(self) -> list[str]:
        moves = Counter((each.old, each.new) for each in self.modes)
        kinds = Counter(each.kind.noun for each in self.enrols)
        enrols = ", ".join(count(number, noun) for noun, number in kinds.items())
        return [
            *([f"To be enrolled, once still: {enrols}."] if enrols else []),
            *(
                f"From {old} to {new}: {count(number, 'protected resource')}."
                for (old, new), number in moves.items()
            ),
        ]


def store_policy(services: Services, text: str, order: Order, *, apply: bool) -> PolicyChange:
    """It is also the way past a damaged one. `order.plan_id` is the version that was previewed."""
    document, notes = read_policy(text), []
    try:
        old = services.policy()
    except DamagedPolicyError as error:
        old = Policy(services.settings)
        notes.append(f"This is compared with no policy at all, since {error}.")
    if old.stored and old.stored.text == text:
        return PolicyChange(old.version, made=False, is_new=False)
    newest = max([old.version, *services.store.policies.versions()])
    if order.plan_id not in (None, str(newest + 1)):
        raise RefusedError(f"policy version {newest} has been stored since that preview")

    stored = PolicyVersion(newest + 1, order.by, services.clock.now(), order.reason, text, document)
    new, summaries = replace(old, stored=stored), list(services.store.states.summaries())
    enrols = _to_enrol(services, new, summaries, notes)
    modes = tuple(_mode_changes(old, new, summaries, notes))
    if _restoring(new) - _restoring(old):
        notes.append("If the Function may not write there yet, `azd provision` gives it the right.")
    if apply:
        check_the_function_can_read(services)
        services.store.policies.add(stored)
        now, touched = services.clock.now(), [*(each.resource for each in modes), *enrols]
        send = services.store.queues.send_reconcile
        list(
            parallel_map(
                send, (ReconcileMessage(it, heard_at=now) for it in touched[:_MOST_QUEUED])
            )
        )
    return PolicyChange(
        stored.version, apply, True, differences(old, new), enrols, modes, tuple(notes)
    )


def differences(old: Policy, new: Policy) -> tuple[Difference, ...]:
    return (*_writer_differences(old, new), *_scope_differences(old, new))


def in_words(policy: Policy, scope: ScopePolicy) -> dict[str, str]:
    """By each key of a scope, its value for a reader."""

    def names(ids: Iterable[str]) -> str:
        return ", ".join(sorted({*map(policy.name_of, ids)})) or "nobody"

    return {
        "protect": _selection(scope.protect),
        "mode": scope.mode,
        "trusted_writers": names(scope.trusted_writers),
        "deploy_from_code": names(scope.deploy_from_code - scope.trusted_writers),
        "operators": names(scope.operators),
        "channel": scope.channel or "the default",
    }


def _restoring(policy: Policy) -> set[str]:
    return {
        it.scope.lower() for it in policy.document.scopes if it.mode not in (None, Mode.OBSERVE)
    }


def _selection(selection: Selection | None) -> str:
    if selection is None or not selection.kinds:
        return "nothing"
    kinds = "everything" if {*selection.kinds} == {*KIND_NAMES} else ", ".join(selection.kinds)
    tags = (key if value is None else f"{key}={value}" for key, value in selection.tags.items())
    return f"{kinds} tagged {' and '.join(tags)}" if selection.tags else kinds


def _scope_differences(old: Policy, new: Policy) -> Iterator[Difference]:
    scopes = {it.scope.lower(): it.scope for each in (old, new) for it in each.document.scopes}
    for _, scope in sorted(scopes.items()):
        was, now = (in_words(each, each.at(scope)) for each in (old, new))
        yield from (
            Difference(scope, key, was[key], now[key]) for key in now if was[key] != now[key]
        )


def _writer_differences(old: Policy, new: Policy) -> Iterator[Difference]:
    was, now = (
        {
            it.name: ", ".join(it.id) + " (deliberate)" * it.deliberate
            for it in each.document.writers
        }
        for each in (old, new)
    )
    for name in was | now:
        if was.get(name) != now.get(name):
            yield Difference(
                name, "writer", was.get(name, "not listed"), now.get(name, "not listed")
            )


def _mode_changes(
    old: Policy, new: Policy, summaries: list[Summary], notes: list[str]
) -> Iterator[ModeChange]:
    own = 0
    for summary in (each for each in summaries if each.protected):
        was, now = (each.at(summary.resource).mode for each in (old, new))
        if was is not now and not summary.mode:
            yield ModeChange(summary.resource, was, now)
        own += was is not now and summary.mode not in ("", now)
    if own:
        notes.append(
            f"The mode stays as it is on {count(own, 'resource')} with a mode of its own. "
            "`rulekeeper protect ID --mode inherit` clears that."
        )


def _to_enrol(
    services: Services, policy: Policy, summaries: list[Summary], notes: list[str]
) -> tuple[ResourceId, ...]:
    known = inventory.known_keys(services.store.baselines.stamps(), summaries)
    watched = services.installation.subscriptions

    def in_subscription(subscription: str) -> list[ResourceId]:
        if watched and subscription not in watched:
            notes.append(f"The Function does not watch the subscription {subscription}.")
        try:
            listings = [inventory.list_kind(services, it, subscription) for it in KINDS.values()]
            tags = {
                id_: it.tags
                for each in listings
                for id_, it in each.items()
                if id_.key not in known
            }
            return inventory.selected(services, policy, tags)
        except ArmError as error:
            notes.append(
                f"What is enrolled in the subscription {subscription} is not known. {error}"
            )
            return []

    found = parallel_map(in_subscription, inventory.protected_subscriptions(policy))
    return tuple(sorted(each for its in found for each in its))
