"""Network security groups. Their items are their security rules."""

from collections.abc import Collection, Sequence
from dataclasses import fields as fields_of

from remediation.errors import BadInputError
from remediation.kinds import bodies
from remediation.kinds.kind import Effect, Item, Json, Kind, Review
from remediation.kinds.nsg.review import review
from remediation.kinds.nsg.rule import SIDES, Rule, groups, ports, prefixes, rule_of, to_item
from remediation.kinds.nsg.spelling import SPELLING, to_nsg
from remediation.words import Listing, every, from_to, some


class Nsg(Kind):
    name = "nsg"
    noun = "NSG"
    item_noun = "rule"
    arm_type = "Microsoft.Network/networkSecurityGroups"
    list_key = "securityRules"
    items_have_ids = True
    honours_if_match = True

    def items(self, body: Json) -> tuple[Item, ...]:
        return tuple(map(to_item, bodies.properties(body).get("securityRules") or ()))

    def item(self, name: str, body: Json) -> Item:
        return to_item(body)

    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        return bodies.merge_children(body, "securityRules", put, remove)

    def in_full(self, item: Item) -> str:
        return " ".join(self.columns(item, every))

    def columns(self, item: Item, some: Listing = some) -> tuple[str, ...]:
        rule = rule_of(item)
        shown = {key: some(its, 5 if "ports" in key else 3) for key, its in _written(item).items()}
        source = shown["source"]
        if shown["source_ports"] != "*":
            source += f":{shown['source_ports']}"
        return (
            str(rule.priority),
            rule.access.capitalize(),
            rule.direction.removesuffix("bound"),
            rule.protocol,
            f"{source} → {shown['destination']}:{shown['destination_ports']}",
        )

    def differences(self, old: Item, new: Item) -> str:
        before, after = _written(old), _written(new)

        def differs(had: list[str], has: list[str]) -> str:
            is_long = max(len(had), len(has)) > 3
            return (is_long and from_to(had, has)) or f"{some(has)}, not {some(had)}"

        return "; ".join(
            f"{name.replace('_', ' ')} {differs(before[name], after[name])}"
            for name in (field.name for field in fields_of(Rule))
            if getattr(old.normalized, name) != getattr(new.normalized, name)
        )

    def is_within(self, inner: Item, outer: Item) -> bool:
        small, large = rule_of(inner), rule_of(outer)
        return (
            (small.access, small.direction) == (large.access, large.direction)
            and small.priority >= large.priority  # an Allow that moves up may pass a Deny
            and large.protocol in ("*", small.protocol)
            and large.source.covers(small.source)
            and large.source_ports.covers(small.source_ports)
            and large.destination.covers(small.destination)
            and large.destination_ports.covers(small.destination_ports)
        )

    def rank(self, item: Item) -> int:
        return rule_of(item).priority

    def matches_nothing(self, item: Item, absent: Collection[str]) -> bool:
        ends = (groups(item.body["properties"], side) for side in SIDES)
        return any(ids and all(id_.lower() in absent for id_ in ids) for ids in ends)

    def is_open_to_the_world(self, item: Item) -> bool:
        rule = rule_of(item)
        far = rule.source if rule.direction == "inbound" else rule.destination
        return item.effect is Effect.ALLOW and far.is_the_world()

    def from_file(self, record: Json) -> list[Json]:
        fields = SPELLING.flat(record)
        if "securityRules" not in fields and not bodies.has_type(fields, self.arm_type):
            return []
        return [bodies.identity(fields) | to_nsg(bodies.listed(fields, "securityRules"))]

    def from_items(self, records: Sequence[Json]) -> Json | None:
        flat = [SPELLING.flat(record) for record in records]
        if not any("access" in fields or "direction" in fields for fields in flat):
            return None
        ids = [str(fields.get("id", "")).lower() for fields in flat]
        if (
            len({id_.partition("/securityrules/")[0] for id_ in ids if "/securityrules/" in id_})
            > 1
        ):
            raise BadInputError("its rules belong to more than one NSG")
        # `az network nsg rule list --include-default` adds Azure's own, which can't be lost.
        return to_nsg(
            [r for r, id_ in zip(records, ids, strict=True) if "/defaultsecurityrules/" not in id_]
        )

    def review(self, items: Sequence[Item]) -> Review:
        return review(items)


def _written(item: Item) -> dict[str, list[str]]:
    """Each field of `Rule` as it is written."""
    fields = item.body["properties"]
    written = {key: [str(fields[key])] for key in ("priority", "direction", "access", "protocol")}
    for side in SIDES:
        names = [group.rpartition("/")[2] for group in groups(fields, side)]
        written[side] = prefixes(fields, side) + names
        written[f"{side}_ports"] = ports(fields, side)
    return written
