"""One firewall rule: network, application or NAT. It carries its collection with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from remediation.kinds.extent import Extent, address_span, extent, port_span
from remediation.kinds.fingerprint import Spelt, spell
from remediation.kinds.kind import Effect, Item, Json

SIDES = ("source", "destination")
_EXTENTS = {
    *(f"{side}{what}" for side in SIDES for what in ("Addresses", "IpGroups")),
    "destinationPorts",
}


@dataclass(frozen=True)
class FirewallRule(Spelt):
    collection: str
    priority: int
    action: str
    source: Extent
    destination: Extent
    ports: Extent
    rest: tuple[tuple[str, object], ...]
    """Every other field that is set, known or not."""

    def spelling(self) -> str:
        return (
            f"FirewallRule(collection={self.collection!r}, priority={self.priority!r}, "
            f"action={self.action!r}, source={self.source.spelling()}, "
            f"destination={self.destination.spelling()}, ports={self.ports.spelling()}, "
            f"rest={spell(self.rest)})"
        )


def named_rules(collection: Json) -> Iterator[tuple[str, Json]]:
    """A rule's name is only sure to be its own together with its collection's and its place."""
    seen: Counter[str] = Counter()
    for rule in collection.get("rules") or ():
        name = f"{collection['name']}/{rule.get('name')}"
        seen[name.lower()] += 1
        yield (name if seen[name.lower()] == 1 else f"{name}#{seen[name.lower()]}"), rule


def addresses(rule: Json, side: str) -> list[str]:
    return [*(rule.get(f"{side}Addresses") or ()), *groups(rule, side)]


def groups(rule: Json, side: str) -> list[str]:
    return rule.get(f"{side}IpGroups") or []


def head_of(collection: Json) -> tuple[str, int, str]:
    """Its lower-cased name, its priority and its action. The API requires neither of the last."""
    action = (collection.get("action") or {}).get("type") or ""
    return collection["name"].lower(), collection.get("priority") or 0, action.lower()


def slots_of(collection: Json) -> tuple[tuple[str, object], ...]:
    name, priority, action = head_of(collection)
    return (
        (f"collection priority {priority}", name),
        (f"the collection {name}, at another priority or action", (priority, action)),
    )


def items_of(collections: Iterable[Json]) -> tuple[Item, ...]:
    return tuple(
        to_item(name, rule, collection, place)
        for collection in collections
        for place, (name, rule) in enumerate(named_rules(collection))
    )


def to_item(name: str, rule: Json, collection: Json, place: int) -> Item:
    head = {key: value for key, value in collection.items() if key != "rules"}
    rest = {k: v for k, v in rule.items() if v and k not in {*_EXTENTS, "name", "description"}}
    meaning = FirewallRule(
        *head_of(collection),
        source=extent(addresses(rule, "source"), address_span),
        destination=extent(addresses(rule, "destination"), address_span),
        ports=extent(rule.get("destinationPorts") or (), port_span),
        rest=_plain(rest),
    )
    return Item(
        name=name,
        body={"collection": head, "rule": rule, "place": place},
        normalized=meaning,
        effect=Effect.DENY if meaning.action == "deny" else Effect.ALLOW,
        slots=slots_of(collection),
        part=meaning.collection,
        needs=tuple(group for side in SIDES for group in groups(rule, side)),
    )


def rule_of(item: Item) -> FirewallRule:
    assert isinstance(item.normalized, FirewallRule)
    return item.normalized


def _plain(value: Any) -> Any:
    """Without order, repetition, letter case or empty values. A list becomes a sorted tuple."""
    if isinstance(value, dict):
        return tuple(sorted((key, _plain(inner)) for key, inner in value.items() if inner))
    if isinstance(value, list):
        return tuple(sorted(set(map(_plain, value)), key=repr))
    return str(value).lower()
