"""The expressions between a template's square brackets, as trees."""

import re
from dataclasses import dataclass
from functools import cached_property

from remediation.errors import TooLargeError
from remediation.iac.readers.template.limits import MAX_NESTING, Budget

_TOKEN = re.compile(r"'(?:[^']++|'')*+'|-?[0-9]+|[\w$]+|\S")


@dataclass(frozen=True, eq=False)
class Call:
    name: str
    arguments: tuple["Node", ...]

    @cached_property
    def loops(self) -> frozenset[str] | None:
        """The loops whose turn its value depends on. None if that is not all it depends on."""
        first = self.arguments[0] if self.arguments else 0
        if self.name.lower() == "copyindex":
            if not all(isinstance(each, str | int) for each in self.arguments):
                return None
            return frozenset([first.lower() if isinstance(first, str) else ""])
        return None if self.name.lower().startswith("reference") else _loops_of(*self.arguments)


@dataclass(frozen=True, eq=False)
class Lookup:
    """`a.b` and `a['b']` are the same."""

    of: "Node"
    key: "Node"

    @cached_property
    def loops(self) -> frozenset[str] | None:
        return _loops_of(self.of, self.key)


Node = str | int | Call | Lookup


def _loops_of(*nodes: Node) -> frozenset[str] | None:
    found = [node.loops for node in nodes if isinstance(node, Call | Lookup)]
    return None if None in found else frozenset(loop for each in found for loop in each or ())


def is_expression(text: str) -> bool:
    return text.startswith("[") and text.endswith("]") and not text.startswith("[[")


def parse(expression: str, budget: Budget) -> Node:
    """Raises `ValueError` if it is malformed."""
    tokens = []
    for match in _TOKEN.finditer(expression, 1, len(expression) - 1):
        budget.spend()
        tokens.append(match[0])
    tokens = ["", *reversed(tokens)]
    node = _node(tokens, 0)
    _expect(tokens, "")
    return node


def _node(tokens: list[str], depth: int) -> Node:
    if depth > MAX_NESTING:
        raise TooLargeError(f"an expression is nested deeper than the limit of {MAX_NESTING}")
    if len(tokens[-1]) > 1 and tokens[-1].startswith("'"):
        return tokens.pop()[1:-1].replace("''", "'")
    if tokens[-1].removeprefix("-").isdecimal():
        return int(tokens.pop())

    name = _word(tokens)
    if _take(tokens, "."):
        name += f".{_word(tokens)}"
    _expect(tokens, "(")
    arguments: list[Node] = []
    while not _take(tokens, ")"):
        if arguments:
            _expect(tokens, ",")
        arguments.append(_node(tokens, depth + 1))

    node: Node = Call(name, tuple(arguments))
    while tokens[-1] in (".", "["):
        if tokens.pop() == ".":
            node = Lookup(node, _word(tokens))
        else:
            node = Lookup(node, _node(tokens, depth + 1))
            _expect(tokens, "]")
    return node


def _word(tokens: list[str]) -> str:
    if not re.fullmatch(r"[\w$]+", tokens[-1]):
        raise ValueError("a name is missing")
    return tokens.pop()


def _take(tokens: list[str], token: str) -> bool:
    return tokens[-1] == token and tokens.pop() == token


def _expect(tokens: list[str], token: str) -> None:
    if not _take(tokens, token):
        raise ValueError(f"{token!r} is missing" if token else "there is more after its end")
