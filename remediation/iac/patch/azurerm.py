"""Resources as Terraform's azurerm provider spells them: with inline blocks, or standalone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from remediation.errors import RefusedError
from remediation.iac.export.hcl import Block, Expression, in_hcl
from remediation.iac.export.terraform import collection_block, route_block, security_rule_block
from remediation.iac.patch.edits import Edit, Wanted
from remediation.iac.patch.site import Found, Resource, Site, fragment
from remediation.iac.patch.splicing import (
    Add,
    Drop,
    Operation,
    Replace,
    append,
    check_editable,
    put,
    update,
)
from remediation.iac.patch.tree import ElsewhereError, Entry, Node, NotEditableError, Shape
from remediation.iac.readers.deployment import Scope
from remediation.iac.readers.terraform.azurerm import (
    FAMILIES,
    Family,
)
from remediation.kinds.kind import Item, Json, Kind
from remediation.kinds.rule_collection_group.priority import PRIORITY
from remediation.kinds.subnet import NSG, ROUTE_TABLE

LINKS = {NSG: "network_security_group", ROUTE_TABLE: "route_table"}
ASSOCIATIONS = {f"azurerm_subnet_{word}_association": key for key, word in LINKS.items()}
INLINE_LINKS = {NSG: "security_group", ROUTE_TABLE: "route_table_id"}
BGP_ON, BGP_OFF = "bgp_route_propagation_enabled", "disable_bgp_route_propagation"
_BLOCKS = {
    "securityRules": security_rule_block,
    "routes": route_block,
    "ruleCollections": collection_block,
}


@dataclass(eq=False)
class AzurermSite(Site):
    owner: Resource | None = None
    """None for a subnet that is a block of its VNet."""
    roots: Sequence[Node] = ()
    """The files of its module."""
    outermost: Sequence[Node] = ()
    """Those of the root module, where `import` blocks must be."""
    prefix: str = ""
    """Of its resources' addresses."""

    def operations(
        self, wanted: Wanted, edit: Edit, found: Found | None, batch: Sequence[Edit]
    ) -> list[Operation]:
        try:
            return self._operations(wanted, edit, found, batch)
        except RefusedError as error:
            raise NotEditableError(str(error), self.node) from None

    def _operations(
        self, wanted: Wanted, edit: Edit, found: Found | None, batch: Sequence[Edit]
    ) -> list[Operation]:
        kind, old, new, name = wanted.kind, edit.old, edit.new, edit.item.name
        if edit.item.is_setting and not self.is_owner:
            raise ElsewhereError(self.node)
        if edit.item.is_setting:
            return [put(self.node, *self._setting(edit.item, bool(new)))]
        if not (found and old):
            return self._add(wanted, edit.item, batch)
        if not new:
            return self._remove(kind, found, batch)
        if name in LINKS:
            link = found.node.get(f"{LINKS[name]}_id") if found.alone else found.node
            return [Replace(link or found.node, new.body["id"])]
        before, after = _block(kind, old), _block(kind, new)
        if not found.collection:
            return _update(found.node, before, after, is_object=found.entry.head is None)
        heads = (replace(each, blocks=()) for each in (before, after))
        rules = (each.blocks[0] for each in (before, after))
        return _update(found.collection.node, *heads) + _update(found.node, *rules)

    def snippet(self, wanted: Wanted, item: Item) -> str:
        if item.is_setting:
            (key,), value = self._setting(item, True)
            return f"{key} = {in_hcl(value)}"
        if item.name in LINKS and not wanted.kind.list_key:
            return f"{LINKS[item.name]}_id = {in_hcl(item.body['id'])}"
        if item.span:
            return in_hcl(item.body["entry"])
        try:
            return "\n".join(_block(wanted.kind, item).lines())
        except RefusedError:
            return ""

    def _setting(self, item: Item, is_set: bool) -> tuple[list[str], object]:
        if item.name == PRIORITY:
            return [PRIORITY], item.body[PRIORITY]
        return ([BGP_OFF], is_set) if self.node.entry(BGP_OFF) else ([BGP_ON], not is_set)

    # Adding

    def _add(self, wanted: Wanted, item: Item, batch: Sequence[Edit]) -> list[Operation]:
        kind, node = wanted.kind, self.node
        if collection := self.collection_of(item):
            return [_add_block(collection.node, _block(kind, item).blocks[0])]
        if item.part:
            return [_add_block(node, _block(kind, *self.added_with(item, batch)))]
        if kind.in_parents_body:
            if self.is_owner and not self.owner:
                return [put(node, [INLINE_LINKS[item.name]], item.body["id"])]
            return self._add_resource(wanted, item)
        key = str(_family(kind).block)
        if not self._is_inline(key, item):
            return self._add_resource(wanted, item)
        if item.span:
            return [append(node, [key], item.body["entry"])]
        entry = node.entry(key)
        assert entry
        block = _block(kind, item)
        if entry.head is not None:
            return [_add_block(node, block)]
        if entry.node.shape is Shape.LIST and not (entry.node.entries or entry.node.fixed):
            return [Drop(node, entry), _add_block(node, block)]
        # As an object, it must have every argument.
        blanks = {
            k: [] if k.endswith(("es", "ids")) and k != "access" else "" for k in block.arguments
        }
        return [Add(entry.node, "", blanks | _arguments(block))]

    def _is_inline(self, key: str, item: Item) -> bool:
        """A first inline rule would wipe all others. A group with no `cidrs` is emptied anyway."""
        has_inline = self.is_owner and self.node.get(key) is not None
        has_standalone = any(each.alone for each in self.found)
        lifecycle = self.node.get("lifecycle")
        if lifecycle and re.search(rf"\b{key}\b", lifecycle.text):  # its changes are ignored
            return has_inline and not has_standalone
        return has_inline or bool(item.span and not has_standalone)

    def _add_resource(self, wanted: Wanted, item: Item) -> list[Operation]:
        kind, resource, family = wanted.kind, wanted.resource, _family(wanted.kind)
        alone = [each.alone for each in self.found if each.alone]
        alone = [each for each in alone if not each.node.fixed] or alone
        like = alone[-1] if alone else self.owner
        assert like
        if like.node.fixed:
            raise NotEditableError(like.node.fixed, like.node)
        # In the code's letter case, since the provider replaces what differs from it.
        parts = Scope(resource.subscription, resource.group).id_of(kind.arm_type, resource.names)
        pairs = zip(self.id.split("/"), parts.split("/"), strict=True)
        id_ = "/".join(theirs if "{" in ours else ours for ours, theirs in pairs)
        type_, name = family.child, item.name
        if kind.in_parents_body:
            type_, name = f"azurerm_subnet_{LINKS[name]}_association", resource.name
            own, links = {f"{LINKS[item.name]}_id": item.body["id"]}, {"subnet_id": "id"}
        elif item.span:
            own, links = {"cidr": item.body["entry"]}, {family.owner: "id"}
            id_, name = f"{id_}/cidrs/{own['cidr'].replace('/', '_')}", f"{resource.name}_{name}"
        else:
            own, id_ = _arguments(_block(kind, item)), f"{id_}/{family.segment}/{item.name}"
            links = {"resource_group_name": "resource_group_name", family.owner: "name"}
        for key, attribute in links.items():
            given = like.node.entry(key) if alone else None
            own[key] = Expression(
                given.written.text if given else f"{_label(like.entry)}.{attribute}"
            )
        if provider := like.node.entry("provider"):
            own = {"provider": Expression(provider.written.text)} | own

        label = re.sub(r"^(?=\d)|[^a-z0-9]+", "_", name.lower())
        while any(each.head == (type_, label) for root in self.roots for each in root.entries):
            label += "_"
        block = Block(f'resource "{type_}" "{label}"', own)
        made = Add(like.holder, "", block, like.entry, apart=True)
        return (
            [made, self._import(f"{type_}.{label}", id_, made)]
            if item.key in wanted.live
            else [made]
        )

    def _import(self, address: str, id_: str, made: Add) -> Add:
        """Below the resource, or the call of its module. The provider makes nothing that exists."""
        arguments = {"to": self.prefix + address, "id": in_hcl(id_)}
        block = Block("import", {key: Expression(text) for key, text in arguments.items()})
        for root in self.outermost:
            for each in root.entries:
                if each.key == "module" and self.prefix.startswith(f"module.{_label(each)}."):
                    return Add(root, "", block, each, apart=True)
        return replace(made, value=block)

    # Removing

    def _remove(self, kind: Kind, found: Found, batch: Sequence[Edit]) -> list[Operation]:
        gone = self.emptied(found, batch) or found
        operations: list[Operation] = [Drop(gone.holder, gone.entry)]
        if found.alone:
            return operations + self._forget(found.alone)
        blocks = [each for each in found.holder.entries if each.key == found.entry.key]
        among = set(blocks)
        inline = {each.key for each in self.found if each.entry in among}
        is_refilled = any(each.new and not each.item.is_setting for each in batch)
        is_last = not is_refilled and len(blocks) == sum(it.item.key in inline for it in batch)
        if is_last and kind.items_have_ids and found.entry.head is not None:
            # With no blocks at all, azurerm leaves whatever is there.
            operations.append(Add(found.holder, found.entry.key, [], blocks[0], apart=True))
        return operations

    def _forget(self, resource: Resource) -> list[Operation]:
        """Its `import` block goes with it, and nothing else may refer to it."""
        address = _label(resource.entry)
        imports = [
            Drop(root, each)
            for root in self.outermost
            for each in root.entries
            if each.key == "import"
            and (to := each.node.get("to"))
            and to.text == self.prefix + address
        ]
        pattern = re.compile(rf"(?<![\w.-]){re.escape(address)}(?![\w-])")
        for root in self.roots:
            for each in root.entries:
                if each.key != "import" and pattern.search(each.node.text):
                    raise NotEditableError("this refers to it", each.node)
        return [*imports]


def _family(kind: Kind) -> Family:
    return next(each for each in FAMILIES if each.arm_type == kind.root_type)


def _label(block: Entry) -> str:
    return ".".join(block.head or ())


def _block(kind: Kind, *items: Item) -> Block:
    key = str(kind.list_key)
    return _BLOCKS[key](fragment(kind, *items)[key][0])


def _arguments(block: Block) -> Json:
    return {key: value for key, value in block.arguments.items() if value is not None}


def _add_block(node: Node, block: Block) -> Operation:
    last = next((each for each in reversed(node.entries) if each.key == block.head), None)
    return Add(node, "", block, last, apart=True)


def _update(node: Node, old: Block, new: Block, *, is_object: bool = False) -> list[Operation]:
    """Its inner blocks, such as protocols, come and go whole."""
    found = update(node, _arguments(old), _arguments(new), keep_keys=is_object)
    if list(old.blocks) == list(new.blocks):
        return found
    heads = dict.fromkeys(each.head for each in old.blocks)
    entries = [each for head in heads for each in node.entries if each.key == head]
    for entry, block in zip(entries, old.blocks, strict=False):
        for each in (entry, *entry.node.entries):
            check_editable(each.node)
        found += [] if block in new.blocks else [Drop(node, entry)]
    return found + [_add_block(node, each) for each in new.blocks if each not in old.blocks]
