"""A change must not let the world in where it did not get in before."""

from collections.abc import Iterator

from remediation.iac.preflight.changes import ResourceChange
from remediation.iac.preflight.facts import Facts
from remediation.iac.preflight.finding import Check, Finding, Note
from remediation.kinds.kind import Comparable, Kind
from remediation.model.snapshots import Items
from remediation.planning.opening import opens_to_the_world
from remediation.planning.overlap import renumbered
from remediation.traffic.clouds import rule_list
from remediation.traffic.exposure import WEB_PORTS, newly_exposed
from remediation.traffic.space import TooHardError
from remediation.words import some

_MEND = "Name the sources that need it. If it is meant for the world, waive this."


def check(change: ResourceChange, facts: Facts) -> Iterator[Finding | Note]:
    before, stored = change.before or {}, facts.stored.get(change.key)
    if change.is_gone or (stored and stored.inputs.state.only_denies_use):
        return
    # What has a finding as an undone closure gets no second one.
    reported = facts.reported.get(change.key, frozenset())
    after = {key: item for key, item in change.after.items() if key not in reported}
    after |= {key: item for key, item in before.items() if key in reported}
    if stored and change.replaces_all:  # to undo a wipe opens nothing
        before = stored.baseline.items | before
    try:
        names = _opening(change.kind, before, after, is_new=change.is_new or change.before is None)
    except TooHardError as error:
        what = "Whether it lets the world in"
        yield Finding.unread(change.label, change.id, change.place, what, str(error))
        return
    if names and change.before is None:
        yield Note(
            f"{change.label} is open to the world by {some(names)}. Whether that is new was not "
            "checked. For that, give --base or --live."
        )
    elif names:
        keys = {name.lower() for name in names}
        lifted = {k for k, it in before.items() if it.is_protective and after.get(k) != it}
        instead = {key: item for key, item in change.after.items() if key not in keys}
        instead |= {key: before[key] for key in (keys | lifted) & before.keys()}
        why = f"It would be open to the world by {some(names)}, where it is not now."
        yield change.finding(Check.OPENING, why, _MEND, names, instead)


def _opening(kind: Comparable, before: Items, after: Items, *, is_new: bool) -> list[str]:
    """What Rulekeeper would leave for a person to approve, and what a Deny no longer shields."""
    old, new = (rule_list(kind, each.values()) for each in (before, after))
    names = newly_exposed(old, new, WEB_PORTS if is_new else ()) if old and new else []
    if isinstance(kind, Kind):
        for key, item in after.items():
            form = renumbered(item, like=before.get(key))
            if opens_to_the_world(kind, form, before.values(), is_new_resource=is_new):
                names.append(item.name)
    return list(dict.fromkeys(names))
