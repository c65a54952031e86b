"""Requirements: a subnet may be made bare, but needs its links once something uses it.

The bot reports what is lacking, whether the resource is protected or not, and never picks a link.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from remediation.arm.setbacks import ArmError
from remediation.decision.case import Order
from remediation.decision.diff import ChangeKind
from remediation.decision.notice import Notice, Tone
from remediation.decision.plan import Action, Change, Outcome, Result
from remediation.decision.snapshots import digest
from remediation.errors import DamagedError, RefusedError
from remediation.kinds.registry import KINDS
from remediation.kinds.resource_id import ResourceId
from remediation.store.messages import Inspection
from remediation.store.requirements import Inspected, Lack, Requirement
from remediation.workflows.bot import Bot
from remediation.workflows.journal import record
from remediation.workflows.tell import alert, tell


def require(bot: Bot, scope: str, items: Sequence[str] | None, order: Order) -> list[Result]:
    """Set the requirement on a scope, or remove it given None. Returns what lacks it now."""
    now = bot.clock.now()
    new = None if items is None else Requirement(scope, tuple(items), order.by, now, order.reason)
    if not bot.store.requirements.put(scope, new) and new is None:
        raise RefusedError(f"there is no requirement on exactly {scope}")
    found = inspect(bot, scope.lower().split("/")[2], apply=True)
    return [result for result in found if result.resource.is_in(scope)]


def subscriptions(bot: Bot) -> list[str]:
    return sorted({requirement.subscription for requirement in bot.store.requirements.all()})


def queue_inspection(bot: Bot, subscription: str) -> None:
    """After the settling time, since a deployment may attach the links in its next step."""
    try:
        if subscription in subscriptions(bot):
            delay = timedelta(seconds=bot.policy.settle_seconds)
            bot.store.queues.send_inspection(subscription, delay)
    except DamagedError:  # the sweep tells of it, and the event's other work must go on
        return


def inspect_if_needed(bot: Bot, message: Inspection) -> None:
    """One listing answers for a whole deployment's events."""
    last = bot.store.requirements.inspected(message.subscription)
    if last and last.at > message.heard_at + timedelta(seconds=1):
        return
    try:
        inspect(bot, message.subscription, apply=True)
    except ArmError as error:
        scope = f"/subscriptions/{message.subscription}"
        alert(bot, "Requirements can't be checked", scope, str(error))


def inspect(bot: Bot, subscription: str, *, apply: bool) -> list[Result]:
    """With `apply`, what is newly lacking or newly met is told and stored."""
    began = bot.clock.now()
    # The narrowest scope decides.
    ranked = sorted(bot.store.requirements.all(), key=lambda each: -len(each.scope))
    lacks, left_to_the_table = [], set()
    for kind in (kind for kind in KINDS.values() if kind.requirable):
        for look in bot.arm.look_at_all(kind, f"/subscriptions/{subscription}"):
            required = next((r.items for r in ranked if look.resource.is_in(r.scope)), ())
            unmet = kind.unmet(look.body or {}, required)
            if ours := _not_in_a_baseline(bot, look.resource, unmet):
                lacks.append(Lack(look.resource, tuple(ours)))
            elif unmet:
                left_to_the_table.add(look.resource)
    if apply:
        _tell_the_news(
            bot, bot.store.requirements.inspected(subscription), lacks, left_to_the_table
        )
        bot.store.requirements.set_inspected(subscription, Inspected(began, tuple(lacks)))
    return [_result(lack) for lack in lacks]


def last_found(bot: Bot) -> list[Result]:
    inspected = filter(None, map(bot.store.requirements.inspected, subscriptions(bot)))
    return [_result(lack) for each in inspected for lack in each.lacks]


def joined(result: Result, lacking: Result | None) -> Result:
    """One result for a resource that is protected and also lacks something."""
    if lacking is None:
        return result
    quiet = result.outcome in (Outcome.IN_SYNC, Outcome.RESTORED)
    outcome = Outcome.REPORTED if quiet else result.outcome
    return replace(result, outcome=outcome, changes=result.changes + lacking.changes)


def _not_in_a_baseline(bot: Bot, resource: ResourceId, names: list[str]) -> list[str]:
    """The loss of an approved link is the decision table's to restore or hold."""
    try:
        state = bot.store.states.read(resource) if names else None
    except DamagedError:
        state = None
    return [name for name in names if not (state and name.lower() in state.approved)]


def _result(lack: Lack) -> Result:
    kind = lack.resource.kind
    changes = (
        Change(
            ChangeKind.REQUIRED,
            name,
            Action.KEEP,
            f"it is in use, and must have {kind.requirable[name]}",
        )
        for name in lack.items
    )
    return Result(lack.resource, Outcome.REPORTED, tuple(changes))


def _tell_the_news(
    bot: Bot, before: Inspected | None, lacks: Iterable[Lack], silent: set[ResourceId]
) -> None:
    old = {lack.resource: lack.items for lack in (before.lacks if before else ())}
    new = {lack.resource: lack.items for lack in lacks}
    for resource in sorted((old.keys() | new.keys()) - silent):
        kind = resource.kind
        if set(new.get(resource, ())) - set(old.get(resource, ())):
            nouns = " or ".join(kind.requirable[name] for name in new[resource])
            tone, title = Tone.ATTENTION, f"In use without {nouns}"
            text = f"Next step: attach what the {kind.noun} lacks. Rulekeeper never picks one."
        elif resource not in new:
            tone, title, text = Tone.GOOD, "Requirement met", "It lacks nothing that is required."
        else:
            continue
        id_ = digest(resource.key, title, before and before.at.isoformat())
        record(bot, resource, "requirement", f"{title}.", id_=id_)
        tell(
            bot,
            Notice(
                id_, bot.clock.now(), tone, f"{title}: {resource.label}", resource.text, (text,)
            ),
        )
