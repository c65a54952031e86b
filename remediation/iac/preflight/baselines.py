"""What a deployment would take away from an approved baseline, or change in it."""

from collections.abc import Iterator
from dataclasses import replace

from remediation.errors import BadInputError
from remediation.iac.preflight.facts import Facts, may_be_in
from remediation.iac.preflight.families import (
    NETWORK,
    Family,
    families,
    name_of_child,
    replaces_its_list,
    subnet_writes,
)
from remediation.iac.preflight.finding import Check, Finding, Note
from remediation.iac.readers.deployment import Action, Declared, Deployment, Unknown, leaves
from remediation.iac.readers.joining import Reading, join
from remediation.kinds.kind import Json, Kind
from remediation.model.plan import Change, ChangeKind
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import Baseline, Items, by_key
from remediation.model.traffic_change import Tense
from remediation.notify import wording
from remediation.planning.diff import describe
from remediation.planning.effect import traffic_effect
from remediation.words import count, some

_MARKS = {ChangeKind.MISSING: "-", ChangeKind.EXTRA: "+"}


def check(deployment: Deployment, facts: Facts) -> Iterator[Finding | Note]:
    found = families(deployment)
    yield from _unidentified(deployment, facts)
    reading = join(deployment) if facts.baselines else Reading(())
    subnets = subnet_writes(deployment)
    for key, baseline in facts.baselines.items():
        family = found[baseline.resource.parent.key]
        own = subnets.get(key) or [
            each
            for each in family.parents + family.children
            if key in (each.key, each.parent_id.lower())
        ]
        lists = [] if own else [it for it in family.parents if _lists_subnets(it, deployment)]
        yield from _one(baseline, family, own, lists, reading, facts)


def _unidentified(deployment: Deployment, facts: Facts) -> Iterator[Finding]:
    """What azurerm creates is not there yet, so it is nothing that is protected."""
    loose: dict[str, Declared] = {}
    for each in deployment.resources:
        kind = each.kind
        is_new = deployment.format == "terraform" and each.before is None
        if not kind or each.action is Action.KEEP or is_new:
            continue
        if each.is_a(kind.arm_type):
            loose.setdefault(each.id, each)
        elif not kind.segment or _lists_subnets(each, deployment):
            loose.setdefault(each.parent_id, each)
    for id_, each in loose.items():
        rivals = [
            it.label
            for it in (facts.protected if "{" in id_ else ())
            if may_be_in(id_, it.parent.key if id_ == each.parent_id else it.key)
        ]
        if rivals:
            why = "its id is not settled, which --scope or --parameters can do"
            yield Finding.unread_in(each, f"Whether it is the protected {some(rivals)}", why)


def _one(
    baseline: Baseline,
    family: Family,
    own: list[Declared],
    lists: list[Declared],
    reading: Reading,
    facts: Facts,
) -> Iterator[Finding | Note]:
    """`own` write it or its items, and `lists` are writes of its VNet that leave it out."""
    resource, kind = baseline.resource, family.kind
    deleted = [
        each
        for each in family.deleted
        if resource.is_in(each.id) or each.parent_id.lower() == resource.key
    ]
    writes = [each for each in (*own, *deleted, *lists) if each.action is not Action.KEEP]
    if not writes:
        return
    write = replace(writes[0], id=resource.text)
    unread = (it.why for it in reading.unread if (it.id or "").lower() == resource.key)
    unknown = (it.why for each in lists for it in _unknown_names(each))
    if why := next(unread, None) or next(unknown, None):
        yield Finding.unread_in(write, "Whether it undoes its baseline", why)
        return

    source = next((it for it in reading.sources if (it.id or "").lower() == resource.key), None)
    whole = [each for each in own if each.is_a(kind.arm_type)]
    before = _items(kind, next((each.before for each in whole if each.before), None))
    after = by_key(source.items if source else ())
    is_gone = not whole and bool(lists or any(resource.is_in(each.id) for each in deleted))
    if is_gone:
        after = {}
    elif not source or source in reading.partial:
        if before is None:
            before = _items(kind, facts.live.get(resource.key)) or baseline.items
        after = _left_of(before, kind, whole, deleted) | after

    # What a plan or a write of a part finds amiss, and leaves so, is not this file's doing.
    amiss = describe(kind, baseline.items, before) if before is not None else ()
    changes = [it for it in describe(kind, baseline.items, after) if it not in amiss]
    undone = [it.name for it in changes if it.kind in (ChangeKind.MISSING, ChangeKind.CHANGED)]
    traffic = tuple(
        wording.traffic(
            traffic_effect(kind, baseline.items if before is None else before, after, Tense.WOULD)
        )
    )
    if undone or is_gone:
        found = _finding(write, baseline, undone, is_gone=is_gone)
        details = tuple(map(_line, changes))
        yield replace(found, details=details, traffic=traffic).unless(write.doubt)
    elif added := [it.name for it in changes if it.kind is ChangeKind.EXTRA]:
        what = f"{count(len(added), kind.item_noun)} that its baseline lacks: {some(added)}."
        yield Note(" ".join([f"{resource.label} would gain {what}", *traffic]))


def _finding(write: Declared, baseline: Baseline, undone: list[str], *, is_gone: bool) -> Finding:
    resource: ResourceId = baseline.resource
    version = f"version {baseline.version} of its baseline, which {baseline.author} approved"
    if is_gone:
        why = f"It would be deleted, and is protected by {version}."
        mend = f"Keep it. If it is meant to go, first run: rulekeeper retire {resource}"
    else:
        lost = count(len(undone), resource.kind.item_noun)
        why = f"It would remove or change {lost} of {version}: {some(undone)}."
        mend = (
            "Bring the file in line with the baseline, which `rulekeeper export` prints. If the "
            "change is meant, waive this, and import the file when it is deployed."
        )
    return Finding.on(write, Check.BASELINE, why, mend, undone)


def _lists_subnets(write: Declared, deployment: Deployment) -> bool:
    return write.is_a(NETWORK) and replaces_its_list(write, "subnets", deployment)


def _unknown_names(network: Declared) -> Iterator[Unknown]:
    entries = network.inline if isinstance(network.inline, list) else [network.inline]
    names = (each.get("name") if isinstance(each, dict) else each for each in entries)
    return (name for name in names if isinstance(name, Unknown))


def _left_of(before: Items, kind: Kind, whole: list[Declared], deleted: list[Declared]) -> Items:
    """What a write of some parts leaves of the others. An empty link is one that it takes away."""
    names = [name_of_child(each) for each in deleted]
    if kind.list_key == "ipAddresses":
        names = [item.name for item in kind.items({"properties": {kind.list_key: names}})]
    names += [link for link in kind.requirable if any(each.get(link) == {} for each in whole)]
    out = {name.lower() for name in names}
    return {key: item for key, item in before.items() if key not in out}


def _items(kind: Kind, body: Json | None) -> Items | None:
    if body is None or any(isinstance(leaf, Unknown) for leaf in leaves(body)):
        return None
    try:
        return by_key(kind.items(kind.from_file(body | {"type": kind.arm_type})[0]))
    except BadInputError:
        return None


def _line(change: Change) -> str:
    words = [
        _MARKS.get(change.kind, "~"),
        change.name,
        *change.columns,
        f"({wording.reason(change.reason)})",
    ]
    return " ".join(words)
