"""GCP's and OCI's rule lists, which are compared and checked, and never protected."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from remediation.iac.readers.other_clouds import gcp, oci
from remediation.iac.readers.other_clouds.terraform import SOME_NEW_NSG
from remediation.iac.readers.source import Source
from remediation.traffic.clouds import OCI_NSG, group_of
from remediation.traffic.intents import Group


def read_other_clouds(documents: list[Any], stem: str) -> list[Source]:
    """Empty if the documents hold none of theirs. `stem` names a list that has no name."""
    return gcp.from_documents(documents, stem) or oci.from_documents(documents, stem)


def groups_of(sources: Sequence[Source]) -> list[Group]:
    """Those that filter packets. A rule whose NSG a plan does not show may be in each new one."""
    found = [group for it in sources if (group := group_of(it.kind, it.name, it.id, it.items))]
    loose = next((group for group in found if group.id == SOME_NEW_NSG), None)
    new = {it.id for it in sources if it.kind is OCI_NSG and (it.id or "").startswith("{")}
    return [
        _perhaps_with(loose, group) if loose and group.id in new else group
        for group in found
        if group is not loose
    ]


def _perhaps_with(loose: Group, group: Group) -> Group:
    filters, labels = list(group.rules.filters), {**loose.rules.labels, **group.rules.labels}
    for number, rule in enumerate(loose.rules.filters):
        condition = f"rule {number} is in {group.id}"
        only = (*rule.match.only, (rule.direction.near_end, (condition,)))
        filters.append(replace(rule, match=rule.match._replace(only=only)))
        labels[condition] = "which NSG each new rule is in"
    faults = group.rules.faults + loose.rules.faults
    rules = replace(group.rules, filters=tuple(filters), labels=labels, faults=faults)
    return replace(group, rules=rules)
