"""GCP firewall policies: the API's and `gcloud`'s output, Terraform state, and rule factories.

A rule is known by its priority. Names, descriptions, logging and order are not compared, and GCP's
own rules at the last hundred priorities are left out. What `goto_next` passes on, or no rule
matches, meets the implied rules: policies and VPC rules in between are not seen. A rule factory's
rule is in each policy of its `fwpol_list`, and is a `deny` on `INGRESS` by default.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import text_of
from remediation.iac.readers.other_clouds.fields import has, listed, read_rule, value_of
from remediation.iac.readers.other_clouds.gcp_rules import LAST_PRIORITY, policy_rule, vpc_rule
from remediation.iac.readers.other_clouds.lists import Gathered, Placed
from remediation.iac.readers.source import Source
from remediation.iac.readers.terraform.state import Instance
from remediation.kinds.kind import Item, Json
from remediation.traffic.clouds import GCP_POLICY, GCP_VPC, goes_on
from remediation.words import quoted, some

# Every policy ends in goto_next rules of GCP's own, up here. Only the API shows them.
_FIRST_DEFAULT = LAST_PRIORITY - 99
VPC_RULE = "google_compute_firewall"
POLICY = re.compile(r"google_compute_(?:region_)?(?:network_)?firewall_policy(_rule|_with_rules)?")


def from_documents(documents: Sequence[Any], stem: str) -> list[Source]:
    records = list(_records(documents))
    found = [_from_api(record, stem) for record in records if _is_policy(record)]
    vpc_rules = [record for record in records if has(record, "allowed", "denied")]
    bare = [record for record in records if _is_rule(record)]
    factories = [record for record in records if _is_factory(record)]
    if not (read := len(found) + len(vpc_rules) + len(bare) + len(factories)):
        return []
    if read < len(records):
        raise BadInputError("beside GCP's policies and rules, it holds something that is neither")
    found += [_policy(stem, _numbered(bare))] if bare else []
    found += _from_factories(factories, stem) + _from_vpc_rules(_numbered(vpc_rules), stem)
    return together(found)


def gathered(managed: Sequence[Instance]) -> list[Gathered]:
    """A hierarchical policy goes by a number, and has a short name too."""
    found: dict[str, Gathered] = {}
    for each in sorted(managed, key=lambda it: it.type.endswith("_rule")):
        values = each.values
        if each.type == VPC_RULE:
            name = _last(values.get("network")) or "default"
            network = found.setdefault(f"/{name}", Gathered(name, each.address, _network))
            network.rules.append((each.address, values))
        elif type_ := POLICY.fullmatch(each.type):
            is_rule = type_[1] == "_rule"
            name = _last(values.get("firewall_policy") if is_rule else name_of(values))
            parts = (values.get("project"), values.get("region"), name or each.address)
            id_ = "/".join(filter(None, map(_last, parts)))
            label = str(values.get("short_name") or name or each.address)
            policy = found.setdefault(id_, Gathered(label, each.address, partial(_policy, id_=id_)))
            rules = [values] if is_rule else values.get("rule") or []
            policy.rules += (
                (each.address, it) for it in (rules if isinstance(rules, list) else [rules])
            )
    return list(found.values())


def name_of(values: Json) -> str | None:
    """Of a policy or a network, as its rules give it."""
    names = map(values.get, ("name", "policy_id", "short_name"))
    return next((name for name in names if name and isinstance(name, str)), None)


def together(sources: list[Source]) -> list[Source]:
    if not any(source.kind is GCP_VPC for source in sources) or len(sources) == 1:
        return sources
    note = "It is judged by itself. What it leaves undecided, the file's other lists may decide."
    return [replace(source, notes=(*source.notes, note)) for source in sources]


def _records(documents: Sequence[Any]) -> Iterator[Any]:
    """What is in a list, a page of one, or an answer of getEffectiveFirewalls."""
    for document in documents:
        if isinstance(document, list):
            yield from _records(document)
        elif has(document, "firewalls", "firewallPolicys") and not has(document, "id", "name"):
            yield from listed(document.get("firewalls"), "firewalls")
            policies = listed(document.get("firewallPolicys"), "firewallPolicys")
            yield from ({"kind": "compute#firewallPolicy"} | p for p in policies if has(p, "name"))
        elif str(value_of(document, "kind")).startswith("compute#") and has(document, "items"):
            if value_of(document, "nextPageToken"):
                raise BadInputError("it is one page of several; list them all, as `gcloud` does")
            yield from listed(document.get("items"), "items")
        else:
            yield document


def _is_policy(record: Any) -> bool:
    rules = value_of(record, "rules")
    return value_of(record, "kind") == "compute#firewallPolicy" or (
        isinstance(rules, list) and any(map(_is_rule, rules))
    )


def _is_rule(record: Any) -> bool:
    return has(record, "match") and has(record, "priority", "action", "direction")


def _is_factory(record: Any) -> bool:
    """A mapping of names to rules, as teams keep for Terraform's `yamldecode`."""
    return isinstance(record, dict) and any(map(_is_rule, record.values()))


def _from_api(record: Any, stem: str) -> Source:
    name = str(record.get("shortName") or record.get("name") or stem)
    if not has(record, "rules"):
        raise BadInputError(f"{name}: it has no list of rules; give what `describe` prints")
    rules = _numbered(listed(value_of(record, "rules"), "rules"))
    return _policy(name, [(f"{name}: {place}", rule) for place, rule in rules])


def _from_factories(factories: Sequence[Any], stem: str) -> list[Source]:
    """A rule is in each policy of its `fwpol_list`, and denies unless it says otherwise."""
    policies: dict[str, list[Placed]] = {}
    for name, rule in (pair for factory in factories for pair in factory.items()):
        place = f"rule {quoted(name)}"
        for policy in listed(value_of(rule, "fwpol_list"), f"{place}: fwpol_list") or [stem]:
            whole = (
                rule | {"action": "deny"} if _is_rule(rule) and not has(rule, "action") else rule
            )
            policies.setdefault(str(policy), []).append((place, whole))
    return [_policy(name, rules) for name, rules in policies.items()]


def _from_vpc_rules(rules: Iterable[Placed], stem: str) -> list[Source]:
    networks: dict[str, list[Placed]] = {}
    for place, record in rules:
        networks.setdefault(_last(record.get("network")) or stem, []).append((place, record))
    return [_network(name, its) for name, its in networks.items()]


def _network(name: str, rules: Iterable[Placed]) -> Source:
    items = [read_rule(place, vpc_rule, record) for place, record in rules]
    return Source(GCP_VPC, name, None, _each_once(name, items, "the name"), {})


def _policy(name: str, rules: Iterable[Placed], id_: str | None = None) -> Source:
    items = [read_rule(place, policy_rule, rule) for place, rule in rules]
    own = [item for item in items if not (int(item.name) >= _FIRST_DEFAULT and goes_on(item))]
    own.sort(key=lambda item: int(item.name))
    return Source(GCP_POLICY, name, id_, _each_once(name, own, "the priority"), {})


def _each_once(name: str, items: Sequence[Item], what: str) -> tuple[Item, ...]:
    if twice := [key for key, times in Counter(item.key for item in items).items() if times > 1]:
        raise BadInputError(f"{name}: more than one rule has {what} {some(twice)}")
    return tuple(items)


def _numbered(rules: Iterable[Any]) -> list[Placed]:
    return [(f"rule number {number}", rule) for number, rule in enumerate(rules, start=1)]


def _last(link: Any) -> str:
    return text_of(link or "").rpartition("/")[2]
