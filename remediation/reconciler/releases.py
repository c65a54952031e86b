"""Taking a trusted writer's release into the baseline, and its deletion as a retirement."""

from dataclasses import replace

from remediation.model.history import Approval
from remediation.model.journal import Event
from remediation.model.observed_change import RETIRED, ObservedChange
from remediation.model.plan import Outcome, Result
from remediation.model.reasons import Why
from remediation.model.release import Forms
from remediation.model.snapshots import content_digest
from remediation.notify import wording
from remediation.planning import trust
from remediation.planning.folding import KEPT_FOR
from remediation.planning.plan_input import PlanInput
from remediation.reconciler import journal
from remediation.reconciler.assess import Assessment
from remediation.reconciler.reconciliation import Reconciliation
from remediation.reconciler.versions import add_version
from remediation.services import NAME
from remediation.words import some


def withdraw_approvals(run: Reconciliation, found: Assessment) -> bool:
    """Those that a late write puts in doubt. True if that has made a new version."""
    inputs = found.inputs
    recent = {key: it for key, it in run.state.released.items() if inputs.now < it.at + KEPT_FOR}
    run.update(released=recent)
    withdrawn = {key: it for key, it in trust.withdrawn(inputs).items() if key in recent}
    if not withdrawn:
        return False
    names = some([each.name for each in withdrawn.values()], 10)
    reason = f"a write that came to light later puts in doubt the change to {names}"
    forms = {key: it.before for key, it in withdrawn.items()}
    _add(run, inputs, forms, Event.WITHDRAW, NAME, reason)
    return True


def approve_release(run: Reconciliation, found: Assessment) -> bool:
    """Once it is complete. True if that has made a new version."""
    inputs, release = found.inputs, found.plan.release
    is_offered = any(change.reason.code is Why.TRUSTED for change in found.plan.changes)
    if not (release and is_offered) or inputs.now < release.at:
        return False
    if content_digest(trust.with_forms(inputs, release.forms)) == content_digest(
        run.baseline.items
    ):
        return False
    approvals = dict(run.state.released)
    for key, form in release.forms.items():
        by, before = release.authors[key], inputs.desired.get(key)
        item = form or before
        assert item
        writers = frozenset({by.writer_id or ""})
        approvals[form.key if form else key] = Approval(
            item.name, before, form, by.who, inputs.now, writers
        )
    run.update(released=approvals)
    authors = sorted((release.authors[key] for key in release.forms), key=lambda by: by.at)
    deployments = some([*dict.fromkeys(by.correlation or "unknown" for by in authors)], 5)
    who = ", ".join(dict.fromkeys(by.who for by in authors))
    reason = f"deployment {deployments}, trusted by policy version {inputs.policy.version}"
    _add(run, inputs, release.forms, Event.RELEASE, who, reason)
    return True


def retire_on_trust(run: Reconciliation, found: Assessment) -> Result:
    """Its closures and pins are remembered, and it enrols again if it is ever made anew."""
    (note,) = found.plan.notes
    journal.add(run.services, run.resource, Event.RETIRE, wording.reason(note), by=note.by)
    run.services.store.observations.add(ObservedChange(run.resource, found.inputs.now, RETIRED))
    run.state = replace(run.state, protected=False, enrolling=True, result=None)
    run.save(due=None)
    return Result(run.resource, Outcome.UNPROTECTED, notes=(note,))


def _add(
    run: Reconciliation, inputs: PlanInput, forms: Forms, event: Event, by: str, reason: str
) -> None:
    # A worker that has been overtaken must approve nothing, and one that dies must not leave an
    # approval that can't be withdrawn.
    run.lease.save(run.state)
    items, body = trust.with_forms(inputs, forms), inputs.live.body
    loaded = add_version(
        run.services, run.lease, run.state, items, body, command=event, by=by, reason=reason
    )
    run.state, run.baseline, run.baseline_stamp = loaded.state, loaded.baseline, loaded.stamp
