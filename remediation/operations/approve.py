"""A person's answer to a hold: `restore` it, `accept` it, or `rollback` to an older baseline."""

from dataclasses import replace

from remediation.errors import BadInputError, DamagedError, RefusedError, UnconfirmedError
from remediation.kinds.kind import clashes
from remediation.model.notice import Tense
from remediation.model.orders import Order
from remediation.model.plan import Outcome, Result
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Items, Observation, without_services
from remediation.operations.baseline_editor import Revision, check_at_rest, edit_baseline
from remediation.operations.intents import warnings
from remediation.planning import transitions
from remediation.planning.diff import describe, diff
from remediation.planning.effect import traffic_effect
from remediation.planning.plan_input import plan_id
from remediation.reconciler.assess import check_not_stale, preview
from remediation.reconciler.journal import record
from remediation.reconciler.load import (
    ProtectedResource,
    asked_version,
    is_protected,
    load_if_protected,
    load_protected,
)
from remediation.reconciler.reconcile import reconcile, report_damage
from remediation.reconciler.reconciliation import FOREGROUND, WaitBudget
from remediation.services import Services
from remediation.settings import Mode
from remediation.words import quoted, some


def restore(
    services: Services,
    resource: ResourceId,
    order: Order,
    *,
    apply: bool,
    patience: WaitBudget = FOREGROUND,
) -> Result:
    try:
        loaded = load_if_protected(services, resource)
    except DamagedError as error:
        return report_damage(services, resource, error) if apply else preview(services, resource)
    if loaded is None:
        return Result(resource, Outcome.UNPROTECTED)
    if unknown := sorted(order.items - loaded.baseline.items.keys()):
        raise BadInputError(f"the baseline of {resource.label} has no {quoted(unknown[0])}")
    if not apply or (loaded.state.mode or services.policy.mode) is Mode.OBSERVE:
        return preview(services, resource, order)

    what = f"restore {some(sorted(order.items), 10)}".strip()
    record(services, resource, what, order.reason, by=order.by)
    try:
        return reconcile(services, resource, order, patience)
    except RefusedError as error:
        record(services, resource, "refused", str(error))
        raise


def accept(services: Services, resource: ResourceId, order: Order, *, apply: bool) -> Revision:
    loaded = load_protected(services, resource)
    if not apply:
        look = check_at_rest(services.arm.observe(resource))
        return _previewed(services, loaded, _accepted(services, loaded.baseline, look, order), look)

    with edit_baseline(services, resource) as editor:
        baseline = (editor.loaded or load_protected(services, resource)).baseline
        look = check_at_rest(services.arm.observe(resource))
        plan = plan_id(baseline, editor.state, look, services.policy)
        check_not_stale(order, plan, resource)
        items = _accepted(services, baseline, look, order)
        if baseline.items and not items and not (order.items or order.plan_id):
            _refuse_a_likely_wipe(baseline, plan)

        editor.state = transitions.reaffirm(editor.state, order.items)
        if not order.items:
            editor.state = replace(editor.state, guid=look.guid)
        if diff(baseline.items, items):
            revision = editor.add_version(items, "accept", order, look.body)
        else:
            revision = Revision(resource, baseline.version, len(items), made=False)
        return replace(revision, result=editor.refresh_status(look))


def rollback(
    services: Services, resource: ResourceId, version: int, order: Order, *, apply: bool
) -> Revision:
    """A new version with an older one's items. It is also the way past a damaged version."""
    if not is_protected(services, resource):
        raise RefusedError(f"{resource.label} is not protected")
    old = asked_version(services, resource, version)
    items = old.items
    if not apply:
        return _previewed(
            services, load_protected(services, resource), items, services.arm.observe(resource)
        )

    with edit_baseline(services, resource) as editor:
        look = services.arm.observe(resource)
        if editor.loaded:
            check_not_stale(
                order,
                plan_id(editor.loaded.baseline, editor.state, look, services.policy),
                resource,
            )
            # Against the old baseline first, so that what is live is on record before it changes.
            editor.state = transitions.observe(
                editor.state, editor.loaded.baseline, look, services.policy
            )
        revision = editor.add_version(items, f"rollback to {version}", order, old.body)
        return replace(revision, result=editor.refresh_status(look))


def _accepted(services: Services, baseline: Baseline, look: Observation, order: Order) -> Items:
    """The baseline's items, with the named changes taken in."""
    live = without_services(look.items, services.policy)
    if not order.items:
        return live
    items, unmatched = dict(baseline.items), set(order.items)
    for change in diff(baseline.items, live):
        keys = {change.item.key, (change.live or change.item).key}
        if keys & order.items:
            unmatched -= keys
            items.pop(change.item.key, None)
            items |= {change.live.key: change.live} if change.live else {}
    if unmatched:
        raise BadInputError(f"{quoted(min(unmatched))} does not differ from the baseline")
    for first, second, slot in clashes(items.values()):
        raise RefusedError(f"{first.name} and {second.name} would both have {slot}; accept both")
    return items


def _refuse_a_likely_wipe(baseline: Baseline, plan: str) -> None:
    resource = baseline.resource
    if len(baseline.items) > 1:
        raise UnconfirmedError(
            f"{resource.label} has lost every {resource.kind.item_noun}, which looks like a wipe; "
            "to accept an empty baseline",
            "plan",
            plan,
        )


def _previewed(
    services: Services, loaded: ProtectedResource, items: Items, look: Observation
) -> Revision:
    baseline, resource = loaded.baseline, loaded.baseline.resource
    return Revision(
        resource,
        baseline.version,
        len(items),
        made=False,
        changes=describe(resource.kind, baseline.items, items),
        plan_id=plan_id(baseline, loaded.state, look, services.policy),
        effect=traffic_effect(resource.kind, baseline.items, items, Tense.WOULD),
        intents=warnings(services, resource, items),
    )
