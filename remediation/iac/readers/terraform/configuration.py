"""What a plan's configuration tells: which arguments are set, and what they refer to.

It lists what an expression mentions and not the expression itself. It leaves out locals, dynamic
blocks and `lifecycle`, so a trail can end before it reaches a resource.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from remediation.iac.readers.terraform.changes import Change
from remediation.kinds.kind import Json

Step = tuple[str, str]
"""A name, and its index with the brackets. Without one it stands for every instance."""
Address = tuple[Step, ...]

_STEP = re.compile(r'([^.\[]+)(\[(?:\d+|"(?:[^"\\]|\\.)*")\])?')
_NO_RESOURCE = ("data", "path", "terraform", "self")


@dataclass
class _Trail:
    """Where the references of one expression lead."""

    resources: set[Address]
    keys: set[str]
    """The indexes of those on the way that use their own `each` or `count`."""
    is_broken: bool = False


class Configuration:
    def __init__(self, plan: Json, changes: Sequence[Change]) -> None:
        self._plan = plan
        self._root = (plan.get("configuration") or {}).get("root_module") or {}
        self._blocks = dict(_blocks_in(self._root, ""))
        self._instances: dict[str, list[tuple[Address, Change]]] = defaultdict(list)
        for change in changes:
            address = _parse(change.address)
            self._instances[_block_name(address)].append((address, change))

    def sets(self, change: Change, argument: str) -> bool:
        """False also where only a dynamic block sets it."""
        found = self._block(change).get("expressions", {}).get(argument)
        return found is not None and found != {"constant_value": None}

    def leaves_out(self, change: Change, argument: str, key: str) -> bool:
        """Whether it is sure not to set this key: the argument itself, or one in its blocks."""
        expressions = self._block(change).get("expressions")
        if expressions is None or key == argument:
            return expressions is not None and key not in expressions
        blocks = expressions.get(argument)
        return isinstance(blocks, list) and f'"{key}":' not in json.dumps(blocks)

    def provider(self, change: Change) -> str:
        return str(self._block(change).get("provider_config_key", "azurerm")).rpartition(":")[2]

    def subscription(self, provider: str) -> Any:
        """As the provider's block gives it: a literal, or a variable that is not sensitive."""
        blocks = (self._plan.get("configuration") or {}).get("provider_config", {})
        expression = blocks.get(provider, {}).get("expressions", {}).get("subscription_id", {})
        match [each.split(".") for each in expression.get("references", ())]:
            case [["var", name]] if not self._root["variables"][name].get("sensitive"):
                return self._plan.get("variables", {}).get(name, {}).get("value")
        return expression.get("constant_value")

    def candidates(self, change: Change, argument: str, type_: str) -> list[Change] | None:
        """The instances of this type that an argument may take its value from.

        None if the configuration does not show all that it refers to.
        """
        address, block = _parse(change.address), self._block(change)
        trail = _Trail(set(), set())
        expression = block.get("expressions", {}).get(argument)
        self._follow(expression, address[:-2], block, address[-1][1], trail, set())
        found = [
            (its, each)
            for pattern in sorted(trail.resources)
            for its, each in self._instances.get(_block_name(pattern), ())
            if each.type == type_ and each.after is not None and _fits(its, pattern)
        ]
        if len(trail.keys) == 1:
            found = [it for it in found if trail.keys & {index for _, index in it[0]}] or found
        unique = {each.address: each for _, each in found}
        return None if trail.is_broken or not unique else list(unique.values())

    def order(self) -> dict[str, frozenset[str]]:
        """Terraform orders whole blocks, so an instance waits for every instance of another."""
        order = {}
        for name, instances in self._instances.items():
            order[f"all of {name}"] = frozenset(change.address for _, change in instances)
            awaited = frozenset(f"all of {each}" for each in self._awaited(name) - {name})
            order |= {change.address: awaited for _, change in instances}
        return order

    def _awaited(self, name: str) -> set[str]:
        address, trail = _parse(name), _Trail(set(), set())
        for end in range(2, len(address) + 1, 2):  # each module that it is in, and then itself
            block = self._blocks.get(_block_name(address[:end]), {})
            parts = [block.get("for_each_expression"), block.get("count_expression")]
            parts += [block.get("expressions")] * (end == len(address))
            self._follow(parts, address[: end - 2], block, "", trail, set())
            trail.resources |= {address[: end - 2] + _parse(d) for d in block.get("depends_on", ())}
        names = set(map(_block_name, trail.resources))
        modules = tuple(f"{each}." for each in names if each not in self._instances)
        return names | {each for each in self._instances if modules and each.startswith(modules)}

    def _block(self, change: Change) -> Json:
        return self._blocks.get(_block_name(_parse(change.address)), {})

    def _follow(
        self, expression: Any, module: Address, block: Json, key: str, trail: _Trail, seen: set[Any]
    ) -> None:
        """`block` holds the expression, and `key` is the index of its instance."""
        for reference in map(_parse, _references(expression)):
            if len(reference) < 2 or (module, reference, id(block)) in seen:
                continue
            seen.add((module, reference, id(block)))
            (first, _), (second, _) = reference[:2]
            if first in ("each", "count"):
                trail.keys.add(key)
                if second == "value":
                    self._follow(block.get("for_each_expression"), module, block, key, trail, seen)
            elif first == "var":
                if call := self._blocks.get(_block_name(module)):
                    given = call.get("expressions", {}).get(second)
                    self._follow(given, module[:-2], call, module[-1][1], trail, seen)
            elif first == "module":
                inner = module + reference[:2]
                call = self._blocks.get(_block_name(inner), {})
                for name, output in call.get("module", {}).get("outputs", {}).items():
                    if not reference[2:] or name == reference[2][0]:
                        self._follow(output.get("expression"), inner, output, "", trail, seen)
            elif first == "local":
                trail.is_broken = True
            elif first not in _NO_RESOURCE:
                trail.resources.add(module + reference[:2])


def _blocks_in(module: Json, prefix: str) -> Iterator[tuple[str, Json]]:
    for resource in module.get("resources", ()):
        yield prefix + resource["address"], resource
    for name, call in module.get("module_calls", {}).items():
        yield f"{prefix}module.{name}", call
        yield from _blocks_in(call.get("module", {}), f"{prefix}module.{name}.")


def _references(expression: Any) -> Iterator[str]:
    """Each is followed by its own beginnings, which say less and are left out."""
    if isinstance(expression, dict) and "references" in expression:
        for last, this in pairwise(["", *expression["references"]]):
            if not last.startswith((f"{this}.", f"{this}[")):
                yield this
    elif isinstance(expression, dict | list) and "constant_value" not in expression:
        for inner in expression.values() if isinstance(expression, dict) else expression:
            yield from _references(inner)


def _parse(address: str) -> Address:
    return tuple(_STEP.findall(address))


def _block_name(address: Address) -> str:
    return ".".join(name for name, _ in address)


def _fits(address: Address, pattern: Address) -> bool:
    return all(want in ("", have) for (_, have), (_, want) in zip(address, pattern, strict=True))
