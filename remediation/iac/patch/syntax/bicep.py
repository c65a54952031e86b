"""Bicep's syntax. What is newer than the grammar, such as a spread, counts as computed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import tree_sitter_bicep

from remediation.iac.export.arm import bicep_key, in_bicep, with_calls
from remediation.iac.patch.syntax import grammar
from remediation.iac.patch.syntax.grammar import Parsed, node_of, parts, text_of
from remediation.iac.patch.tree import Document, Entry, Node, Shape, Syntax
from remediation.iac.readers.deployment import GROUP, SUBSCRIPTION
from remediation.kinds.kind import Json

PLAIN, EXISTING, CONDITIONAL, LOOP = "", "existing", "if", "for"
"""How a resource or a module is declared. Its entry's head is its symbol, its type and this."""

_ESCAPE = re.compile(r"\\(?:(?P<code>u\{[0-9a-fA-F]{1,8}\})|(?P<sign>.))")
_TEXT = re.compile(r"(?s:/\*.*?\*/|'''.*?''')|//.*|('(?:[^'\\\n]|\\.)*+')")
_PATH = re.compile(r"\w+((\.|::)\w+)*")


@dataclass(frozen=True)
class Declaration:
    symbol: str
    type: str
    body: Json


class Bicep(Syntax):
    def parse(self, document: Document) -> Node:
        # The grammar takes `//` and `/*` for a comment at the start of a string.
        text = _TEXT.sub(lambda it: it[1].replace("/", "x") if it[1] else it[0], document.text)
        root = grammar.parse(text, tree_sitter_bicep.language())
        for each in (root, *root.children):
            if each.is_error and "microsoft.network/" in text_of(document, each).lower():
                raise grammar.broken(each, "Bicep")
        entries = tuple(_declarations(document, parts(root)))
        return Node(document, 0, len(document.text), Shape.MAP, own=entries, bracketed=False)

    def value(self, value: Any, like: Node | None) -> str:
        if isinstance(value, Declaration):
            body = in_bicep(with_calls(value.body), "")
            return f"resource {value.symbol} {in_bicep(value.type, '')} = {body}"
        if isinstance(value, list) and like and like.is_flat:
            return f"[{', '.join(self.value(each, None) for each in value)}]"
        return in_bicep(with_calls(value), "")

    def entry(self, key: str, value: Any, holder: Node, like: Node | None) -> str:
        is_bare = isinstance(value, Declaration) or not key
        return ("" if is_bare else f"{bicep_key(key)}: ") + self.value(value, like)


def _declarations(document: Document, statements: list[Parsed]) -> Iterator[Entry]:
    """Each begins with its decorators."""
    start = None
    for each in statements:
        start = each.start_byte if start is None else start
        if each.type == "decorators":
            continue
        inner = [it for it in parts(each) if it.type != "type"]
        key = each.type.removesuffix("_declaration")
        if key in ("resource", "module") and len(inner) == 3:
            symbol, type_, body = inner
            how = {"if_statement": CONDITIONAL, "for_statement": LOOP}.get(body.type, PLAIN)
            how = EXISTING if any(it.type == "existing" for it in each.children) else how
            node = _node(document, parts(body)[-1] if body.type == "if_statement" else body)
            head = (text_of(document, symbol), text_of(document, type_).strip("'"), how)
            yield Entry(key, start, each.end_byte, node, node, head)
        elif key in ("parameter", "variable") and inner and not each.has_error:
            node = (
                _node(document, inner[1]) if inner[1:] else node_of(document, each, Shape.COMPUTED)
            )
            yield Entry(key, start, each.end_byte, node, node, (text_of(document, inner[0]),))
        start = None


def _node(document: Document, parsed: Parsed) -> Node:
    inner, made = parts(parsed), partial(node_of, document, parsed)
    text = text_of(document, parsed)
    is_whole = not any(it.is_error or it.is_missing for it in parsed.children)
    match parsed.type if is_whole else "":
        case "number" | "boolean" | "null":
            return grammar.literal(document, parsed)
        case "string" if not text.startswith("'''"):
            holes = [it for it in inner if it.type == "interpolation"]
            filled = [(it, _node(document, inside)) for it in holes for inside in parts(it)[:1]]
            unescape = partial(_ESCAPE.sub, grammar.unescaped)
            return grammar.quoted_text(document, parsed, filled, unescape)
        case "array":
            nodes = (_node(document, it) for it in inner)
            return made(Shape.LIST, own=tuple(Entry.of("", it.start, it) for it in nodes))
        case "object" if not any(it.is_error for each in inner for it in each.children):
            return made(Shape.MAP, own=tuple(_properties(document, inner)))
        case "identifier" | "member_expression" | "resource_expression" if _PATH.fullmatch(text):
            return made(Shape.COMPUTED, reference=tuple(text.split(".")))
        case "call_expression":
            arguments = [_node(document, it) for it in parts(inner[-1])]
            if joined := _id(made(Shape.SCALAR), text_of(document, inner[0]), arguments):
                return joined
    return made(Shape.COMPUTED, uses=tuple(_node(document, it) for it in inner))


def _properties(document: Document, properties: list[Parsed]) -> Iterator[Entry]:
    nested: list[Parsed] = []
    for each in properties:
        inner = parts(each)
        if each.type == "decorators":
            nested.append(each)
        elif inner and inner[-1].type == "resource_declaration":
            yield from _declarations(document, [*nested, *inner])
            nested = []
        elif len(inner) > 1:
            key = text_of(document, inner[0]).strip("'")
            yield Entry.of(key, each.start_byte, _node(document, inner[-1]))


def _id(call: Node, function: str, arguments: list[Node]) -> Node | None:
    """`resourceId` of a top-level resource and `resourceGroup`, as the text that they make."""
    below: list[Node | str] = []
    if function == "resourceId" and len(arguments) > 1:
        *arguments, type_, name = arguments
        if not str(type_.value).startswith("Microsoft.") or type_.value.count("/") != 1:
            return None
        below = ["/providers/", type_, "/", name]
    elif function != "resourceGroup" or not arguments:
        return None
    *_, subscription = [SUBSCRIPTION, *arguments[:-1]]
    *_, group = [GROUP, *arguments]
    pieces = ["/subscriptions/", subscription, "/resourceGroups/", group, *below]
    uses = tuple(it if isinstance(it, Node) else replace(call, value=it) for it in pieces)
    return replace(call, shape=Shape.JOINED, uses=uses)
