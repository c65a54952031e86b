"""Which of a trusted writer's changes join the baseline, and which still wait for a person."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from remediation.kinds.bodies import ids, properties
from remediation.kinds.extent import merged
from remediation.kinds.kind import Item, clashes
from remediation.model.history import Approval, Authorship, Loss, Verdict
from remediation.model.plan import Action
from remediation.model.reasons import Reason, Why
from remediation.model.release import Forms, Release
from remediation.model.snapshots import Items, fingerprint_of
from remediation.model.write_event import Verb, WriteEvent
from remediation.planning.attribution import attribute
from remediation.planning.item_decision import ItemDecision
from remediation.planning.log_readings import LOG_DELAY
from remediation.planning.opening import opens_to_the_world
from remediation.planning.overlap import renumbered
from remediation.planning.plan_input import PlanInput
from remediation.planning.protection import weakenings
from remediation.planning.reopening import closures_passed, may_pass_a_closure

# Terraform and templates write rules by name one after another, some seconds apart.
_BETWEEN_WRITES = timedelta(seconds=30)
_EVENT_WAIT = timedelta(minutes=2)


def review(inputs: PlanInput) -> Release:
    context, state = inputs.context, inputs.state
    if not context.roles.trusted or inputs.live.body is None or inputs.live.failed:
        return Release(inputs.now)
    forms, authors, objections = {}, {}, {}
    for key, form, by in _differences(inputs):
        is_overruled = inputs.is_ordered(key) or (state.replaced_at and by.at <= state.replaced_at)
        if not context.is_trusted(by.writer) or is_overruled or by.unfinished:
            continue
        if not _undoes_a_closure(inputs, key, form, by):  # the plan tells of that as it is
            authors[key] = by
            if objection := inputs.objections.get(key) or _objection(inputs, key, form, by):
                objections[key] = objection
            else:
                forms[key] = form
    # To hold one change can leave another without what made it safe.
    while held := dict(weakenings(inputs, forms)) or dict(islice(_clashes(inputs, forms), 1)):
        objections |= held
        forms = {key: form for key, form in forms.items() if key not in held}

    is_wiped = any(loss.verdict is Verdict.WIPE for loss in inputs.losses.values())
    goes_on = any(authors[key].by_name for key in forms) and inputs.settings.settle_seconds
    moved = state.items_moved_at
    at = moved + _BETWEEN_WRITES if moved and goes_on and not is_wiped else inputs.now
    return Release(at, forms, authors, objections)


def on_trust(inputs: PlanInput, release: Release, found: ItemDecision) -> ItemDecision:
    """What becomes of a finding where some writer is trusted."""
    key = found.key
    if found.writes and key not in release.forms:
        return found
    if (by := release.authors.get(key)) is None:
        author = found.loss.by if found.loss else inputs.ledger.origins.get(key)
        if inputs.context.roles.trusted and author and not author.writer and not found.urgent:
            return replace(found, tell_at=author.at + _EVENT_WAIT)  # it may be a release
        return found
    if key in release.forms:
        trusted = found.instead(Action.WAIT, Reason(Why.TRUSTED, by.who, by.at))
        return replace(trusted, tell_at=release.at)
    objection = release.objections[key]
    found = replace(found, reason=found.reason.plus(objection))
    if objection.code is Why.MAY_BE_ANOTHERS and inputs.now < by.at + LOG_DELAY:
        return replace(found, action=Action.WAIT, tell_at=by.at + LOG_DELAY)
    return replace(found, urgent=found.urgent or objection.code is Why.PASSES_A_CLOSURE)


def with_forms(inputs: PlanInput, forms: Forms) -> Items:
    """The baseline's items, with these changes."""
    old, live = inputs.baseline.items, inputs.live.items
    items = {key: item for key, item in old.items() if key not in forms}
    items |= {form.key: form for form in forms.values() if form}
    # An IP Group is one set: a range that was narrowed leaves its parts, and a wider one has them.
    gone = merged(span for key in forms if key in old and (span := old[key].span))
    come = merged(form.span for form in forms.values() if form and form.span)
    parts = {key: item for key, item in live.items() if item.span and gone.has(item.span)}
    return parts | {
        key: item
        for key, item in items.items()
        if key in live or key in forms or not (item.span and come.has(item.span))
    }


def withdrawn(inputs: PlanInput) -> dict[str, Approval]:
    """What was approved on trust, and has since come to look unmeant, or another writer's."""

    def is_anothers(key: str, approval: Approval) -> bool:
        loss = inputs.losses.get(key)
        by = inputs.ledger.origins.get(key) if approval.after else loss.by if loss else None
        if by is None or by.at > approval.at or by.writer is None:
            return False
        is_its = by.writer.id in approval.writers or inputs.context.is_trusted(by.writer)
        return by.doubted or by.unfinished or not is_its

    return {key: each for key, each in inputs.state.released.items() if is_anothers(key, each)}


def deletion_on_trust(inputs: PlanInput) -> WriteEvent | None:
    """The trusted writer's write that deleted the resource, if that is how it went."""
    context, history = inputs.context, inputs.state.history
    if inputs.live.body is not None or inputs.order or not context.roles.trusted:
        return None
    if not history.windows:
        return None
    whole = [each for each in attribute(context, history, inputs.writes)[-1] if not each.child]
    if not (whole and all(context.is_trusted(each.writer) for each in whole)):
        return None
    if deletion := next((each for each in whole if each.verb is Verb.DELETE), None):
        return deletion
    # A VNet's PUT deletes the subnets that it leaves out, which is meant only if it had sent them.
    lost = (it for it in inputs.losses.items() if it[1].reason.code is Why.RESOURCE_DELETED)
    is_meant = whole[0].via_parent and all(_had_carried(inputs, key, loss) for key, loss in lost)
    return whole[0] if is_meant else None


def _differences(inputs: PlanInput) -> Iterator[tuple[str, Item | None, Authorship]]:
    """Each item that is not as approved: its form, and who made it so. A wipe changes neither."""
    for key in dict.fromkeys([*inputs.desired, *inputs.present, *inputs.losses]):
        approved, loss = inputs.desired.get(key), inputs.losses.get(key)
        form, by = inputs.present.get(key), inputs.ledger.origins.get(key)
        if loss and loss.revived:
            continue
        if form is None and loss and loss.verdict is Verdict.WIPE and not loss.buried:
            form = loss.item
        elif form is None and loss and approved and _is_a_removal(inputs, key, loss):
            yield key, None, loss.by
        if form is None or by is None or inputs.context.is_a_services(form):
            continue
        if approved is None and key in inputs.kind.compared_if_approved:
            continue
        if not approved or (approved.key, approved.fingerprint) != (form.key, form.fingerprint):
            yield key, form, by


def _is_a_removal(inputs: PlanInput, key: str, loss: Loss) -> bool:
    """The writer knew the item, and meant it to go."""
    if loss.reason.code is Why.RESOURCE_DELETED:
        return _had_carried(inputs, key, loss)
    meant = (Why.DELETED_BY_NAME, Why.DROPPED_OWN, Why.EMPTIED_ON_PURPOSE)
    return loss.verdict is Verdict.DECISION and loss.reason.code in meant


def _had_carried(inputs: PlanInput, key: str, loss: Loss) -> bool:
    targets = inputs.ledger.carried.items()
    return any(key in keys and it.partition(" ")[0] == loss.by.writer_id for it, keys in targets)


def _undoes_a_closure(inputs: PlanInput, key: str, form: Item | None, by: Authorship) -> bool:
    honours, pin, closure = inputs.context.honours, inputs.pins.get(key), inputs.closure(key)
    if pin and not honours(form, pin.item):
        return True
    if closure is None or closure.by.writer_id == by.writer_id:
        return False
    return form is not None and not honours(form, closure.item)


def _objection(inputs: PlanInput, key: str, form: Item | None, by: Authorship) -> Reason | None:
    approved = inputs.desired.get(key)
    accepted = inputs.state.not_in_code.get(key)
    if accepted and fingerprint_of(form) != fingerprint_of(accepted.after):
        return Reason(Why.UNDOES_AN_APPROVAL, accepted.by, accepted.at)
    if form is None and _leaves_nothing(inputs):
        return Reason(Why.LEAVES_NOTHING)
    if form and not inputs.context.is_protective(form):
        in_its_place = renumbered(form, like=approved)  # `weakenings` judges a move
        if opens_to_the_world(inputs.kind, in_its_place, inputs.desired.values()):
            return Reason(Why.OPENS_TO_THE_WORLD)
    for other, who in closures_passed(inputs, key, form).items() if form else ():
        return Reason(Why.PASSES_A_CLOSURE, who, detail=other)
    for user in _firewalls_using(inputs):
        if not (by.writer and by.writer.is_among(inputs.policy.at(user).trusted_writers)):
            return Reason(Why.USED_ELSEWHERE, detail=user.rpartition("/")[2])
    is_in_doubt = by.doubted or (form and may_pass_a_closure(inputs, key, form))
    return Reason(Why.MAY_BE_ANOTHERS) if is_in_doubt else None


def _firewalls_using(inputs: PlanInput) -> list[str]:
    """Azure lists them on an IP Group, whose addresses are part of their rules."""
    fields = properties(inputs.live.body or {})
    return ids(fields.get("firewallPolicies")) or ids(fields.get("firewalls"))


def _leaves_nothing(inputs: PlanInput) -> bool:
    wiped = (loss.item for loss in inputs.losses.values() if loss.verdict is Verdict.WIPE)
    left = filter(None, (*inputs.present.values(), *wiped))
    return all(item.is_setting or inputs.context.is_a_services(item) for item in left)


def _clashes(inputs: PlanInput, forms: Forms) -> Iterator[tuple[str, Reason]]:
    """Azure could never hold a baseline in which a new item has a held one's place."""
    keys = {form.key: key for key, form in forms.items() if form}
    for first, second, slot in clashes(with_forms(inputs, forms).values()) if keys else ():
        for new, old in ((second, first), (first, second)):
            if new.key in keys:
                yield keys[new.key], Reason(Why.CLASHES_WITH_A_HOLD, noun=slot, detail=old.name)
