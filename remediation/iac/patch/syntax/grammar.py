"""What Terraform and Bicep share: both are parsed by tree-sitter."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

import tree_sitter

from remediation.errors import BadInputError
from remediation.iac.patch.tree import Document, Node, Shape

Parsed = tree_sitter.Node
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


def parse(text: str, grammar: object) -> Parsed:
    """It is given one byte for each character, so that its offsets are those of the text."""
    source = re.sub(r"[^\x00-\x7f]", "x", text).encode()
    return tree_sitter.Parser(tree_sitter.Language(grammar)).parse(source).root_node


def broken(parsed: Parsed, language: str) -> BadInputError:
    while inner := next((each for each in parsed.children if each.has_error), None):
        parsed = inner
    return BadInputError(f"line {parsed.start_point.row + 1} is not {language} that can be parsed")


def parts(parsed: Parsed) -> list[Parsed]:
    return [each for each in parsed.named_children if "comment" not in each.type]


def text_of(document: Document, parsed: Parsed) -> str:
    return document.text[parsed.start_byte : parsed.end_byte]


def node_of(document: Document, parsed: Parsed, shape: Shape, **fields: Any) -> Node:
    return Node(document, parsed.start_byte, parsed.end_byte, shape, **fields)


def literal(document: Document, parsed: Parsed) -> Node:
    """A number, true, false or null. One that JSON can't spell, such as 0x1F, is left unknown."""
    text = text_of(document, parsed)
    try:
        value = int(text) if text.isdecimal() else json.loads(text)
    except ValueError:
        return node_of(document, parsed, Shape.COMPUTED)
    return node_of(document, parsed, Shape.SCALAR, value=value)


def quoted_text(
    document: Document,
    parsed: Parsed,
    holes: list[tuple[Parsed, Node]],
    unescape: Callable[[str], str],
) -> Node:
    """`holes` are its interpolations."""

    def pieces() -> Iterator[Node]:
        edges = [at for hole, _ in holes for at in (hole.start_byte, hole.end_byte)]
        edges = [parsed.start_byte + 1, *edges, parsed.end_byte - 1]
        for place, (start, end) in enumerate(zip(edges[::2], edges[1::2], strict=True)):
            yield Node(document, start, end, Shape.SCALAR, unescape(document.text[start:end]))
            yield from (node for _, node in holes[place : place + 1])

    uses = tuple(pieces())
    if holes:
        return node_of(document, parsed, Shape.JOINED, uses=uses)
    return node_of(document, parsed, Shape.SCALAR, value=uses[0].value)


def unescaped(match: re.Match[str]) -> str:
    """Of a pattern with the groups `code` and `sign`."""
    if code := match["code"]:
        return chr(min(int(code.strip("uU{}"), 16), 0x10FFFF))
    return _ESCAPES.get(match["sign"], match["sign"]) if match["sign"] else match[0][1:]
