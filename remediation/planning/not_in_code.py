"""What a person has accepted, and the code that is deployed to the resource still contradicts."""

from collections.abc import Iterable, Sequence

from remediation.model.history import Approval, ChangeWindow
from remediation.model.snapshots import fingerprint_of, without_services
from remediation.model.write_event import WriteEvent
from remediation.planning.attribution import attribute, differing, unfinished
from remediation.planning.ledger import REPLACEMENT_TIME
from remediation.planning.plan_input import PlanInput
from remediation.planning.reopening import closures_passed


def approvals(inputs: PlanInput, keys: Iterable[str], by: str) -> dict[str, Approval]:
    """`State.not_in_code` once these items are accepted as they are live."""
    context, ledger, found = inputs.context, inputs.ledger, dict(inputs.state.not_in_code)
    has_code = bool(context.always or context.roles.from_code)
    for key in differing(inputs.desired, inputs.present).intersection(keys):
        before, after = inputs.desired.get(key), inputs.present.get(key)
        origin, loss = ledger.origins.get(key), ledger.losses.get(key)
        author, item = origin if after else loss and loss.by, after or before
        earlier = found.pop(key, None)
        assert item
        # Until it is known who deploys from code, any automation may.
        is_automations = author and author.writer and not context.is_a_persons(author)
        is_from_code = (
            author and context.deploys_from_code(author.writer) if has_code else is_automations
        )
        if is_from_code or context.is_a_services(item):
            continue
        owners = {it.partition(" ")[0] for it, carried in ledger.carried.items() if key in carried}
        if origin and origin.writer and context.deploys_from_code(origin.writer):
            owners = {origin.writer.id}
        in_code = earlier.before if earlier else before
        if fingerprint_of(in_code) != fingerprint_of(after):
            found[key] = Approval(item.name, in_code, after, by, inputs.now, frozenset(owners))
    return found


def caught_up(inputs: PlanInput) -> set[str]:
    """The keys that a deployment from code has since left as they were accepted."""
    state, context = inputs.state, inputs.context
    if not state.not_in_code or inputs.unsettled:
        return set()
    windows = state.history.windows
    befores = [state.history.ledger.items, *(window.items for window in windows)]
    attributed = attribute(context, state.history, inputs.writes)
    agreed = dict(state.not_in_code)
    found = set()
    for window, before, writes in reversed([*zip(windows, befores, attributed, strict=False)]):
        items = context.keyed(window.items)
        agreed = {
            key: each
            for key, each in agreed.items()
            if each.at < window.seen
            and fingerprint_of(items.get(key)) == fingerprint_of(each.after)
        }
        # To change only tags, Terraform sends the items that are live, and not those in its code.
        is_a_retag = window.retagged and differing(before, window.items) <= {
            each.child for each in writes
        }
        code = [it for it in writes if it.child or (not is_a_retag and _sends(inputs, window, it))]
        found |= {key for key, it in agreed.items() if _sent(inputs, code, key, it)}
    live = inputs.present.items() if found else ()
    return found - {other for key, item in live for other in closures_passed(inputs, key, item)}


def _sends(inputs: PlanInput, window: ChangeWindow, write: WriteEvent) -> bool:
    """A wipe, a deletion or a deployment that failed shows nothing of what its code lacks."""
    items = without_services(window.items, inputs.settings).values()
    rest = [it for it in inputs.writes if it.child and it.shares_a_deployment_with(write)]
    has_items = rest or not all(item.is_setting for item in items)
    return bool(has_items) and write.correlation not in unfinished(inputs.writes)


def _sent(inputs: PlanInput, writes: Sequence[WriteEvent], key: str, approval: Approval) -> bool:
    bearing = [each for each in writes if each.child in (None, key)]
    if not bearing or (writer := bearing[-1].writer) is None or bearing[-1].at <= approval.at:
        return False
    latest = max(each.at for each in inputs.writes if each.correlation == bearing[-1].correlation)
    if writer.id in inputs.ledger.templates and inputs.now < latest + REPLACEMENT_TIME:
        return False  # it may yet write the item by name
    is_its = not approval.writers or writer.id in approval.writers
    return is_its and not writer.unverified and inputs.context.deploys_from_code(writer)
