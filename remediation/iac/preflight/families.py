"""A deployment's resources by the parent that they belong to."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from remediation.iac.readers.deployment import Action, Declared, Deployment, Unknown, dig, text_of
from remediation.kinds.kind import Json, Kind

NETWORK = "Microsoft.Network/virtualNetworks"
SUBNET = f"{NETWORK}/subnets"


@dataclass(frozen=True)
class Family:
    kind: Kind
    parents: list[Declared] = field(default_factory=list)
    """Each write of the top-level resource. There may be none."""
    children: list[Declared] = field(default_factory=list)
    """Those that stand alone."""
    deleted: list[Declared] = field(default_factory=list)

    @property
    def list_key(self) -> str:
        return self.kind.segment or str(self.kind.list_key)

    @cached_property
    def listed(self) -> list[tuple[Any, Declared]]:
        """Each entry in a parent's list, with that write of the parent."""
        return [(it, each) for each in self.parents for it in entries_in(each.body, self.list_key)]

    @cached_property
    def alone(self) -> dict[str, Declared]:
        """The children, by name."""
        return {name_of_child(child): child for child in self.children}


def families(deployment: Deployment) -> dict[str, Family]:
    """By the lower-cased id of the top-level resource."""
    found: dict[str, Family] = {}
    for each in deployment.resources:
        if kind := each.kind:
            family = found.setdefault(each.parent_id.lower(), Family(kind))
            if each.action is Action.DELETE:
                family.deleted.append(each)
            else:
                (family.parents if each.is_a(kind.root_type) else family.children).append(each)
    return found


def subnet_writes(deployment: Deployment) -> dict[str, list[Declared]]:
    """For each subnet's key, those that stand alone and then those in a VNet's list."""
    found = defaultdict(list)
    inline = (it for network in deployment.of_type(NETWORK) for it in _inline_subnets(network))
    for each in (*deployment.of_type(SUBNET), *inline):
        if each.action is not Action.DELETE:
            found[each.key].append(each)
    return dict(found)


def is_rewritten(resource: Declared, deployment: Deployment) -> bool:
    """Now, or as soon as Terraform sees that Azure has more than its configuration."""
    return resource.action is Action.WRITE or deployment.format == "terraform"


def replaces_its_list(parent: Declared, key: str, deployment: Deployment) -> bool:
    """In a plan, a parent that keeps its children still shows them."""
    is_listed = parent.get(key) is not None and deployment.format != "terraform"
    return is_listed or not parent.keeps_omitted


def name_of(entry: Any) -> str:
    """Of a child in its parent's list. An address is its own name."""
    return text_of(dig(entry, "name") if isinstance(entry, dict) else entry)


def name_of_child(child: Declared) -> str:
    fields = dig(child.body or child.before, "properties")
    is_address = child.type.lower().endswith("/ipaddresses")
    return text_of(fields) if is_address else child.name


def entries_in(body: Json | None, key: str) -> list[Any]:
    entries = dig(body, "properties", key)
    return entries if isinstance(entries, list) else []


def link_in(body: Json | None, key: str) -> bool | Unknown:
    """Whether a subnet has this link. To which resource need not be known."""
    link = dig(body, "properties", key)
    return link if isinstance(link, Unknown) else bool(dig(link, "id"))


def _inline_subnets(network: Declared) -> Iterator[Declared]:
    before = {name_of(it).lower(): it for it in entries_in(network.before, "subnets")}
    for entry in entries_in(network.body, "subnets"):
        if isinstance(entry, dict):
            name = name_of(entry)
            old = before.get(name.lower())
            yield replace(
                network,
                type=SUBNET,
                id=f"{network.id}/subnets/{name}",
                body=entry,
                before=old if isinstance(old, dict) else None,
                keeps_omitted=False,
            )
