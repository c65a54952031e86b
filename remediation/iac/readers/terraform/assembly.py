"""azurerm's instances as the ARM resources that they write.

Unlike ARM, azurerm keeps the children of a parent whose block of them is left out, and shows them
in that block as if they had been set. Such a parent is given here with all that it will hold, so
only a list that is really set can leave a standalone child out.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from remediation.iac.readers.deployment import Action, Declared, Place, Unknown, dig, leaves
from remediation.iac.readers.terraform import subnets
from remediation.iac.readers.terraform.azurerm import (
    FAMILIES,
    IP_GROUPS,
    NETWORKS,
    ArgumentError,
    Family,
    each,
    own_properties,
)
from remediation.iac.readers.terraform.changes import Change, Pending
from remediation.iac.readers.terraform.configuration import Configuration
from remediation.iac.readers.terraform.identities import Identities
from remediation.iac.readers.terraform.schema import MalformedError
from remediation.kinds.kind import Json


def assemble(
    changes: Sequence[Change], configuration: Configuration, ids: Identities
) -> Iterator[Declared]:
    for family in FAMILIES:
        parents = [change for change in changes if change.type == family.parent]
        children = [
            child
            for change in changes
            if change.type == family.child
            for child in _declared(change, family, ids)
        ]
        own = [(change, it) for change in parents for it in _declared(change, family, ids)]
        if family is NETWORKS:
            networks = [it for _, it in own]
            children = subnets.linked(children, networks, changes, configuration, ids)
        by_parent: dict[str, list[Declared]] = defaultdict(list)
        for child in children:
            by_parent[child.parent_id.lower()].append(child)
        strays = [it for key in by_parent.keys() - {p.key for _, p in own} for it in by_parent[key]]
        for change, parent in own:
            if family.block and parent.action is not Action.DELETE:
                is_set = configuration.sets(change, family.block)
                parent = _holding(parent, change, family, by_parent[parent.key], is_set=is_set)
                parent = _in_doubt(parent, family, strays)
            yield _masked_as(parent, family, by_parent[parent.key])
        yield from children
    yield from subnets.users(changes, configuration, ids)


def _declared(change: Change, family: Family, ids: Identities) -> Iterator[Declared]:
    is_parent = change.type == family.parent
    type_ = family.arm_type if is_parent else f"{family.arm_type}/{family.segment}"

    def body(values: Json) -> Json:
        try:
            return _parent_body(change, values, family, ids) if is_parent else family.body(values)
        except ArgumentError as error:
            raise MalformedError(change.address, str(error)) from None

    def declared(values: Json, action: Action, before: Json | None) -> Declared:
        return Declared(
            type_,
            ids.of(change, values),
            {} if action is Action.DELETE else body(values),
            Place(change.address),
            change.address,
            action,
            before and body(before),
        )

    old = declared(change.before, Action.DELETE, change.before) if change.before else None
    if change.after is None:
        yield from filter(None, [old])
        return
    is_same = old is not None and old.key == ids.of(change, change.after).lower()
    if old and change.is_new and (is_parent or not is_same):
        yield old
    yield declared(change.after, change.action, change.before if is_same else None)


def _parent_body(change: Change, values: Json, family: Family, ids: Identities) -> Json:
    def child(block: Json) -> Json:
        is_subnet = family is NETWORKS
        return family.body(subnets.with_inline_links(block, change, ids) if is_subnet else block)

    fields = own_properties(change.type, values)
    if family.block:
        convert, of = (str, str) if family is IP_GROUPS else (child, dict)
        fields[family.segment] = each(values, family.block, convert, of)
    return {"properties": fields}


def _holding(
    parent: Declared, change: Change, family: Family, children: list[Declared], *, is_set: bool
) -> Declared:
    assert change.after is not None
    assert family.block
    listed, shown = parent.get(family.segment), change.after.get(family.block)
    if family is IP_GROUPS:  # `cidrs` is always set, unless `ignore_changes` says otherwise
        is_set = not change.is_new and shown != (change.before or {}).get(family.block)
    elif change.is_new:
        if isinstance(shown, Pending) and not is_set:
            listed = []
        else:
            is_set = is_set or shown is not None
    elif shown != (change.before or {}).get(family.block):
        is_set = True  # by a dynamic block
    elif isinstance(listed, list):
        names = set(map(_name, listed))
        standing = (it for it in children if it.before and not it.keeps_omitted)
        if any(_name(_entry(it)) in names for it in standing):
            is_set = False  # `ignore_changes` covers it, or this plan would take that child out

    if isinstance(listed, list) and (not is_set or family is IP_GROUPS):
        # What is at rest does not outlive a write of the list, or its parent's replacement.
        lost = {Action.DELETE, Action.KEEP} if is_set or change.is_new else {Action.DELETE}
        own = {_name(_entry(it)) for it in children}
        listed = [entry for entry in listed if _name(entry) not in own] + [
            _entry(it)
            for it in children
            if it.action not in lost or (it.action is Action.KEEP and _entry(it) in listed)
        ]
    elif isinstance(listed, Unknown) and not is_set and not change.is_new:
        return replace(parent, keeps_omitted=True)
    fields = parent.body["properties"] | {family.segment: listed}
    return replace(parent, body={"properties": fields}, keeps_omitted=not (is_set or change.is_new))


def _in_doubt(parent: Declared, family: Family, strays: list[Declared]) -> Declared:
    """A child whose parent is not known may belong to any whose id or name is not known either."""
    stray = next((it for it in strays if "{" in it.names[0] and it.before is None), None)
    may_own = parent.before is None if family is IP_GROUPS else "{" in parent.name
    if not stray or not may_own or family is NETWORKS:
        return parent
    why = f"the plan does not show whether {stray.place.path} belongs to it"
    return replace(parent, doubt=Unknown(why))


def _masked_as(parent: Declared, family: Family, children: list[Declared]) -> Declared:
    """A parent shows a child's sensitive value with no mark, so the child's own form is taken."""
    secret = [it for it in children if any(isinstance(v, Unknown) for v in leaves(it.before))]

    def masked(body: Any) -> Any:
        listed = dig(body, "properties", family.segment)
        if not secret or not isinstance(listed, list):
            return body
        if family is IP_GROUPS or any("{" in it.name for it in secret):
            listed = next(v for v in leaves(secret[0].before) if isinstance(v, Unknown))
        else:
            forms = {
                it.name.lower(): it.before if body is parent.before else it.body for it in secret
            }
            listed = [forms.get(_name(entry)) or entry for entry in listed]
        return {"properties": body["properties"] | {family.segment: listed}}

    return replace(parent, body=masked(parent.body), before=masked(parent.before))


def _entry(child: Declared) -> Any:
    """The child as its parent lists it."""
    body = child.body or child.before or {}
    return body if "name" in body else body.get("properties")


def _name(entry: Any) -> str:
    return str(entry.get("name") if isinstance(entry, dict) else entry).lower()
