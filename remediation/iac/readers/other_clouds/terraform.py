"""GCP's and OCI's rule lists in Terraform's state, and on either side of a plan.

A rule joins a list that is yet to be made by the plan's references. A plan does not show locals, so
past one it takes the only new resource of that type, and says so. If several new OCI NSGs remain,
the rule may be in any of them.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from remediation.iac.readers.deployment import Place, Unknown, Unread
from remediation.iac.readers.joining import Reading
from remediation.iac.readers.other_clouds import gcp, oci
from remediation.iac.readers.other_clouds.fields import NotKnownError
from remediation.iac.readers.source import Source
from remediation.iac.readers.terraform.changes import (
    Change,
    Pending,
    changes_in_plan,
    changes_in_state,
    is_plan,
)
from remediation.iac.readers.terraform.configuration import Configuration
from remediation.iac.readers.terraform.schema import Plan
from remediation.iac.readers.terraform.state import Instance
from remediation.kinds.kind import Json
from remediation.words import count, some

SOME_NEW_NSG = "{one of the new NSGs}"
"""The id of the list of those rules whose NSG the plan does not show."""
_TYPES = re.compile(r"google_compute_\w*firewall\w*|google_compute_network|oci_core_\w*security\w*")
_OWNERS = {
    "network_security_group_id": oci.NSG,
    "network": "google_compute_network",
    "firewall_policy": None,  # the rule's own type, without its ending
}
# A provider fills these in where the code leaves them out, or sets them to null.
_DEFAULTED = re.compile(
    r"id|name|project|region|stateless|is_valid|target_type|rule_tuple_count"
    r"|(source|destination)_(type|port_range)|\w+_network_(context|scope|type)|state"
)
_ASSUMED = (
    "A plan does not show locals, so an id that is yet to be made was taken for that of the only "
    "new resource of its type that the rule refers to, or that the plan makes."
)
_IF_LEFT_OUT = ("direction", "destination_ranges")
_NAMES_SETS = re.compile(r"\w*(address_groups|service_accounts|networks|target_resources)")


def read_lists(document: Json, *, before: bool = False) -> Reading:
    """As they will be once a plan is applied, or as it found them."""
    plan = Plan.parse(document) if is_plan(document) else None
    every = changes_in_plan(plan) if plan else changes_in_state(document)
    if not (changes := [each for each in every if _TYPES.fullmatch(each.type)]):
        return Reading(())
    settle = _Settler(changes, Configuration(plan or Plan(), every))
    sides = ((each, each.before if before else each.after and settle(each)) for each in changes)
    managed = [Instance(each.address, each.type, values, None) for each, values in sides if values]
    remarks = {} if before else {each.address: _remark(each) for each in changes}

    sources, unread = list[Source](), list[Unread]()
    for each in gcp.gathered(managed) + oci.gathered(managed):
        try:
            for _, rule in each.rules:
                _refuse_unknown_owner(rule)
            source = each.read(each.name, each.rules)
        except NotKnownError as error:
            unread.append(Unread(None, each.name, None, str(error), Place(each.address)))
            continue
        addresses = dict.fromkeys([each.address, *(address for address, _ in each.rules)])
        notes = [*filter(None, map(remarks.get, addresses))]
        notes += [_ASSUMED] if not settle.assumed.isdisjoint(addresses) else []
        notes += [_unplaced(len(each.rules))] if source.id == SOME_NEW_NSG else []
        sources.append(replace(source, places={"": each.address}, notes=tuple(notes)))
    return Reading(tuple(gcp.together(sources)), tuple(unread))


class _Settler:
    """Works out the values that a plan leaves open, as far as its configuration shows them."""

    def __init__(self, changes: Sequence[Change], configuration: Configuration) -> None:
        self._configuration = configuration
        self.assumed: set[str] = set()
        """The addresses of those that refer to something in a way that the plan does not show."""
        self._new = [each for each in changes if each.is_new and each.after]

    def __call__(self, change: Change) -> Json:
        values = dict(change.after or {})
        if change.type == oci.NSG and isinstance(values.get("id"), Pending):
            values["id"] = self._name(change)
        for key, value in values.items():
            if not isinstance(value, Pending):
                continue
            if key in _OWNERS:
                type_ = _OWNERS[key] or change.type.removesuffix("_rule")
                otherwise = SOME_NEW_NSG if type_ == oci.NSG else value
                values[key] = self._referent(change, key, type_) or otherwise
            elif change.type == oci.NSG_RULE and key in ("source", "destination"):
                is_an_nsg = str(values.get(f"{key}_type")).upper() == "NETWORK_SECURITY_GROUP"
                peer = self._referent(change, key, oci.NSG) or value.text
                values[key] = peer if is_an_nsg else value
            elif key in _IF_LEFT_OUT and not self._configuration.sets(change, key):
                values[key] = None
        found: Json = _without_defaults(values, "")
        return found

    def _referent(self, change: Change, argument: str, type_: str) -> str | None:
        """A plan does not show locals. Past one, take the only new one that it names or makes."""
        sure = self._configuration.candidates(change, argument, type_)
        named = sure or self._configuration.candidates(change, argument, type_, in_part=True)
        new = [each for each in named or self._new if each.type == type_ and each.is_new]
        if len(new) != 1:
            return None
        if not sure:
            self.assumed.add(change.address)
        return self._name(new[0])

    def _name(self, change: Change) -> str | None:
        if change.type != oci.NSG:
            return gcp.name_of(change.after or {})
        names = [(each.after or {}).get("display_name") for each in self._new]
        name = (change.after or {}).get("display_name")
        is_its_own = isinstance(name, str) and names.count(name) == 1
        return f"{{{name if is_its_own else change.address}}}"


def _without_defaults(value: Any, key: str) -> Any:
    """A set that does not exist yet gets a stand-in, since its content is unknown anyway."""
    if isinstance(value, dict):
        is_a_tag = "secure_tag" in key
        return {
            name: _without_defaults(inner, "tag" if is_a_tag and name == "name" else name)
            for name, inner in value.items()
        }
    if isinstance(value, list):
        return [_without_defaults(inner, key) for inner in value]
    if not isinstance(value, Pending):
        return value
    if key == "tag" or _NAMES_SETS.fullmatch(key):
        return value.text
    return None if _DEFAULTED.fullmatch(key) else value


def _refuse_unknown_owner(rule: Any) -> None:
    for key in _OWNERS if isinstance(rule, dict) else ():
        if isinstance(owner := rule.get(key), Unknown):
            raise NotKnownError(owner.why)


def _unplaced(number: int) -> str:
    return (
        f"The plan does not show which new NSG has {count(number, 'rule')}, so each may be in any. "
        f"To settle that, first apply with -target on each {oci.NSG}, and then plan again."
    )


def _remark(change: Change) -> str | None:
    """Some providers plan an update each time that the API returns a list in another order."""
    if change.actions != {"update"}:
        return None
    lists = list(_reordered(change.before, change.after, ""))
    if not lists or None in lists:
        return None
    what = some(list(dict.fromkeys(map(str, lists))))
    return f"The plan only reorders {what} of {change.address}, which has no effect on traffic."


def _reordered(old: Any, new: Any, key: str) -> Iterator[str | None]:
    """The name of each list that is in another order, and None for any other difference."""
    if isinstance(new, Pending) and _DEFAULTED.fullmatch(key):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _reordered(old.get(name), new.get(name), name)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        inner = [each for pair in zip(old, new, strict=True) for each in _reordered(*pair, key)]
        yield from [key] if None in inner and _in_order(old) == _in_order(new) else inner
    elif isinstance(new, Unknown) or (old or None) != (new or None):
        yield None


def _in_order(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_order(inner) for key, inner in value.items() if inner}
    if isinstance(value, list):
        return sorted(json.dumps(_in_order(each), sort_keys=True, default=id) for each in value)
    return value
