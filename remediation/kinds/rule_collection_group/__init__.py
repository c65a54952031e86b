"""A firewall policy's rule collection groups. Their items are their rules and their priority."""

from collections.abc import Collection, Sequence

from remediation.kinds import bodies
from remediation.kinds.bodies import properties
from remediation.kinds.firewall import BehindAFirewall
from remediation.kinds.kind import Effect, Item, Json, Review
from remediation.kinds.rule_collection_group import files
from remediation.kinds.rule_collection_group.priority import (
    PRIORITY,
    priority_item,
    priority_of,
    rules_of,
)
from remediation.kinds.rule_collection_group.rule import (
    addresses,
    items_of,
    named_rules,
    rule_of,
    slots_of,
    to_item,
)
from remediation.words import Listing, every, some


class RuleCollectionGroup(BehindAFirewall):
    name = "rule-collection-group"
    noun = "rule collection group"
    item_noun = "rule"
    arm_type = "Microsoft.Network/firewallPolicies/ruleCollectionGroups"
    list_key = "ruleCollections"
    compared_if_approved = frozenset({PRIORITY})

    def items(self, body: Json) -> tuple[Item, ...]:
        rules, priority = items_of(_collections(body)), properties(body).get(PRIORITY)
        return (*rules, priority_item(priority)) if isinstance(priority, int) else rules

    def item(self, name: str, body: Json) -> Item:
        if name == PRIORITY:
            return priority_item(body[PRIORITY])
        return to_item(name, body["rule"], body["collection"], body["place"])

    def merge(self, body: Json, put: Sequence[Item] = (), remove: Collection[str] = ()) -> Json:
        """A rule that is put back brings its collection, with that one's priority and action.

        The group's own priority is never taken out: Azure has no group without one.
        """
        if (priority := priority_of(put)) is not None:
            body = bodies.with_properties(body, priority=priority)
        out = {*remove, *(item.key for item in put)}
        collections = {}
        for each in _collections(body):
            kept = [rule for name, rule in named_rules(each) if name.lower() not in out]
            if kept or not each.get("rules"):
                collections[each["name"].lower()] = each | {"rules": kept}
        for item in rules_of(put):
            key = rule_of(item).collection
            there = collections.get(key)
            if not there or not there["rules"]:
                there = collections[key] = item.body["collection"] | {"rules": []}
            there["rules"].insert(item.body["place"], item.body["rule"])  # the first to match wins
        return bodies.with_properties(body, ruleCollections=list(collections.values()))

    def placeholders(self, body: Json) -> list[Item]:
        empty = (each for each in _collections(body) if not each.get("rules"))
        return [Item(each["name"], {}, None, Effect.OTHER, slots_of(each)) for each in empty]

    def noun_of(self, key: str) -> str:
        return "setting" if key == PRIORITY else self.item_noun

    def in_full(self, item: Item) -> str:
        return " ".join(self.columns(item, every))

    def columns(self, item: Item, some: Listing = some) -> tuple[str, ...]:
        if item.key == PRIORITY:
            return (str(item.body[PRIORITY]),)
        rule, meaning = item.body["rule"], rule_of(item)

        def side(name: str, *more: str) -> str:
            entries = [entry for key in more for entry in rule.get(key) or ()]
            given = addresses(rule, name)
            return some(
                [*(a.rpartition("/")[2] if a.startswith("/") else a for a in given), *entries], 3
            )

        protocols = [
            f"{p.get('protocolType')}:{p.get('port')}" for p in rule.get("protocols") or ()
        ]
        target = side(
            "destination",
            "destinationFqdns",
            "targetFqdns",
            "targetUrls",
            "fqdnTags",
            "webCategories",
        )
        if ports := rule.get("destinationPorts"):
            target += f":{some(ports, 5)}"
        if translated := rule.get("translatedAddress") or rule.get("translatedFqdn"):
            target += f" → {translated}:{rule.get('translatedPort')}"
        return (
            str(meaning.priority),
            "DNAT" if meaning.action == "dnat" else meaning.action.capitalize(),
            ",".join(rule.get("ipProtocols") or protocols).lower(),
            f"{side('source')} → {target}",
        )

    def differences(self, old: Item, new: Item) -> str:
        if self.columns(old) != self.columns(new):
            return super().differences(old, new)
        before, after = old.body["rule"], new.body["rule"]
        keys = (
            key for key in before | after if (before.get(key) or None) != (after.get(key) or None)
        )
        return f"other values of {some(sorted(keys))}"

    def is_within(self, inner: Item, outer: Item) -> bool:
        if PRIORITY in (inner.key, outer.key):
            return False
        small, large = rule_of(inner), rule_of(outer)
        mine, theirs = dict(small.rest), dict(large.rest)

        def is_narrower(a: object, b: object) -> bool:
            return a == b or (isinstance(a, tuple) and isinstance(b, tuple) and set(a) <= set(b))

        # An empty field can mean that it restricts nothing, so the same fields must be set.
        pairs = zip(
            (small.source, small.destination, small.ports),
            (large.source, large.destination, large.ports),
            strict=True,
        )
        return (
            (small.collection, small.priority, small.action)
            == (large.collection, large.priority, large.action)
            and all(a == b or ((a.spans or a.names) and b.covers(a)) for a, b in pairs)
            and mine.keys() == theirs.keys()
            and all(is_narrower(mine[key], theirs[key]) for key in mine)
        )

    def is_open_to_the_world(self, item: Item) -> bool:
        return item.effect is Effect.ALLOW and rule_of(item).source.is_the_world()

    def rank(self, item: Item) -> int:
        return 0 if item.is_setting else rule_of(item).priority

    def from_file(self, record: Json) -> list[Json]:
        fields = files.SPELLING.flat(record)
        if "ruleCollections" not in fields and not bodies.has_type(fields, self.arm_type):
            return []
        group = files.to_group(bodies.listed(fields, "ruleCollections"))
        return [bodies.identity(fields) | bodies.with_properties(group, **files.settings(fields))]

    def from_items(self, records: Sequence[Json]) -> Json | None:
        if any("ruleCollectionType" in files.SPELLING.flat(record) for record in records):
            return files.to_group(records)
        return None

    def review(self, items: Sequence[Item]) -> Review:
        return files.review(items)

    def parents(self, id_: str, body: Json) -> list[str]:
        return [id_.rsplit("/", 2)[0]]


def _collections(body: Json) -> list[Json]:
    return properties(body).get("ruleCollections") or []
