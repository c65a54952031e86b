"""OCI NSGs and security lists: the API's and the CLI's JSON, and Terraform state.

Each NSG or list is judged alone, though a VNIC gets their union. What no rule allows is denied, and
a rule with `isValid: false` matches nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from remediation.errors import BadInputError
from remediation.iac.readers.other_clouds.fields import has, listed, read_rule, value_of
from remediation.iac.readers.other_clouds.lists import Gathered, Placed
from remediation.iac.readers.other_clouds.oci_rules import DIRECTIONS, security_rule
from remediation.iac.readers.source import Source
from remediation.iac.readers.terraform.state import Instance
from remediation.kinds.kind import Comparable, Item
from remediation.traffic.clouds import OCI_NSG, OCI_SECURITY_LIST

_LISTS = ("oci_core_security_list", "oci_core_default_security_list")
NSG, NSG_RULE = "oci_core_network_security_group", "oci_core_network_security_group_security_rule"


def from_documents(documents: Sequence[Any], stem: str) -> list[Source]:
    if any(document == {"data": []} for document in documents):
        return [Source(OCI_NSG, stem, None, (), {})]
    if any(value_of(document, "opc-next-page") for document in documents):
        raise BadInputError("it is one page of several; list the rules again with --all")
    records = list(_records(documents))
    found = [_security_list(record, stem) for record in records if _is_security_list(record)]
    found += (_nsg(record, stem) for record in records if _is_nsg(record))
    bare = [record for record in records if _is_rule(record)]
    if (found or bare) and len(found) + len(bare) < len(records):
        raise BadInputError("beside OCI's lists and rules, it holds something that is neither")
    if not bare:
        return found
    if any(has(rule, "direction") for rule in bare):
        return [*found, _nsg({"securityRules": bare}, stem)]
    # A security list's rules have no direction. One that has a source is for ingress.
    ingress = [rule for rule in bare if value_of(rule, "source")]
    egress = [rule for rule in bare if not value_of(rule, "source")]
    both = {"ingressSecurityRules": ingress, "egressSecurityRules": egress}
    return [*found, _security_list(both, stem)]


def gathered(managed: Sequence[Instance]) -> list[Gathered]:
    found: dict[str, Gathered] = {}
    for each in sorted(managed, key=lambda it: it.type == NSG_RULE):
        name = given if isinstance(given := each.values.get("display_name"), str) else ""
        if each.type in _LISTS:
            rules = [(each.address, each.values)]
            found[each.address] = Gathered(name or each.address, each.address, _of_a_list, rules)
        elif each.type in (NSG, NSG_RULE):
            id_ = str(each.values.get("id" if each.type == NSG else "network_security_group_id"))
            name = (name or each.address) if each.type == NSG else id_
            nsg = found.setdefault(id_, Gathered(name, each.address, partial(_of_rules, id_)))
            nsg.rules += [(each.address, each.values)] * (each.type == NSG_RULE)
    return list(found.values())


def _of_a_list(name: str, records: list[Placed]) -> Source:
    return _security_list(records[0][1] | {"display_name": name}, name)


def _of_rules(id_: str, name: str, rules: list[Placed]) -> Source:
    return _source(OCI_NSG, name, id_, (read_rule(at, security_rule, rule) for at, rule in rules))


def _records(documents: Sequence[Any]) -> Iterator[Any]:
    """What is in a list, or in the CLI's envelope."""
    for document in documents:
        inner = document.get("data", document) if isinstance(document, dict) else document
        yield from _records(inner) if isinstance(inner, list) else [inner]


def _is_security_list(record: Any) -> bool:
    return has(record, "ingressSecurityRules", "egressSecurityRules")


def _is_nsg(record: Any) -> bool:
    rules = value_of(record, "securityRules")
    return str(value_of(record, "id")).startswith("ocid1.networksecuritygroup.") or (
        isinstance(rules, list) and any(map(_is_rule, rules))
    )


def _is_rule(record: Any) -> bool:
    """Azure's have an access and a priority, and say Inbound."""
    is_ours = str(value_of(record, "direction")).lower() in DIRECTIONS or has(
        record, "isStateless", "sourceType", "destinationType", "tcpOptions", "udpOptions"
    )
    return is_ours and not has(record, "access", "priority", "action")


def _security_list(record: Any, stem: str) -> Source:
    name = str(value_of(record, "displayName") or stem)
    items = (
        read_rule(f"{name}: {word} rule number {number}", partial(security_rule, way=word), rule)
        for word in DIRECTIONS
        for number, rule in enumerate(listed(value_of(record, f"{word}SecurityRules"), word), 1)
    )
    return _source(OCI_SECURITY_LIST, name, value_of(record, "id"), items)


def _nsg(record: Any, stem: str) -> Source:
    name = str(value_of(record, "displayName") or stem)
    if not has(record, "securityRules"):
        raise BadInputError(
            f"{name}: an NSG's own record has no rules; give those of `oci network nsg rules list`"
        )
    rules = enumerate(listed(value_of(record, "securityRules"), "securityRules"), start=1)
    items = (read_rule(f"rule number {number}", security_rule, rule) for number, rule in rules)
    return _source(OCI_NSG, name, value_of(record, "id"), items)


def _source(kind: Comparable, name: str, id_: Any, items: Iterable[Item]) -> Source:
    """The same rule twice is one. Two that only read alike are told apart by their digest."""
    by_key: dict[str, Item] = {}
    for item in {item.normalized: item for item in items}.values():
        own = (
            replace(item, name=f"{item.name} #{item.fingerprint[:6]}")
            if item.key in by_key
            else item
        )
        by_key[own.key] = own
    return Source(kind, name, str(id_) if id_ else None, tuple(by_key.values()), {})
