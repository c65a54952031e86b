"""Terraform's syntax."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import tree_sitter_hcl

from remediation.iac.export.hcl import Block, in_hcl
from remediation.iac.patch.syntax import grammar
from remediation.iac.patch.syntax.grammar import Parsed, node_of, parts, text_of
from remediation.iac.patch.tree import Document, Entry, Node, Shape, Syntax

_ESCAPE = re.compile(r"\\(?:(?P<code>u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})|(?P<sign>.))|\$\$\{|%%\{")
_WRAPPERS = ("expression", "literal_value", "collection_value", "template_expr")
# `terraform fmt` aligns the signs of such lines, but not of one that opens a bracket.
_ARGUMENT = r"[\w-]+ *= (?!.*[\[{(][ \t]*((#|//).*)?\r?$).*\n"
_RUN = re.compile(rf"^([ \t]+){_ARGUMENT}(?:\1{_ARGUMENT})*", re.MULTILINE)
_KEY = re.compile(r"^([ \t]+[\w-]+) *=", re.MULTILINE)


class Hcl(Syntax):
    def parse(self, document: Document) -> Node:
        root = grammar.parse(document.text, tree_sitter_hcl.language())
        if root.has_error:
            raise grammar.broken(root, "Terraform")
        entries = tuple(_entries(document, root))
        return Node(document, 0, len(document.text), Shape.MAP, own=entries, bracketed=False)

    def value(self, value: Any, like: Node | None) -> str:
        if isinstance(value, Block):
            return "\n".join(value.lines())
        if isinstance(value, dict):
            return "\n".join(Block("", value).lines()).lstrip()
        return in_hcl(value)

    def entry(self, key: str, value: Any, holder: Node, like: Node | None) -> str:
        is_bare = isinstance(value, Block) or not key
        return ("" if is_bare else f"{key} = ") + self.value(value, like)

    def tidy(self, before: str, after: str) -> str:
        """Arguments that were aligned stay so."""
        runs = {run[0] for run in _RUN.finditer(before)}
        ragged = {line for run in runs if _aligned(run) != run for line in run.splitlines()}

        def tidied(run: re.Match[str]) -> str:
            return _aligned(run[0]) if ragged.isdisjoint(run[0].splitlines()) else run[0]

        return _RUN.sub(tidied, after)


def _aligned(run: str) -> str:
    width = max(map(len, _KEY.findall(run)))
    return _KEY.sub(lambda key: f"{key[1]:<{width}} =", run)


def _entries(document: Document, holder: Parsed) -> Iterator[Entry]:
    for each in (it for body in parts(holder) if body.type == "body" for it in parts(body)):
        name, *rest = parts(each)
        key = text_of(document, name)
        if each.type == "attribute":
            yield Entry.of(key, each.start_byte, _node(document, rest[0]))
            continue
        opening = next(it for it in rest if it.type == "block_start")
        labels = tuple(text_of(document, it).strip('"') for it in rest[: rest.index(opening)])
        own = tuple(_entries(document, each))
        node = Node(document, opening.start_byte, each.end_byte, Shape.MAP, own=own)
        if key == "dynamic" and labels:
            key = labels[0]
            node = Node(document, each.start_byte, each.end_byte, Shape.COMPUTED, uses=(node,))
        yield replace(Entry.of(key, each.start_byte, node), head=labels)


def _node(document: Document, parsed: Parsed) -> Node:
    inner, made = parts(parsed), partial(node_of, document, parsed)
    if parsed.type in _WRAPPERS and len(inner) == 1 and inner[0].type != "variable_expr":
        return _node(document, inner[0])
    match parsed.type:
        case "numeric_lit" | "bool_lit" | "null_lit":
            return grammar.literal(document, parsed)
        case "string_lit" | "quoted_template" if all(
            it.type != "template_directive" for it in inner
        ):
            holes = [it for it in inner if it.type == "template_interpolation"]
            filled = [(it, _node(document, inside)) for it in holes for inside in _expressions(it)]
            unescape = partial(_ESCAPE.sub, grammar.unescaped)
            return grammar.quoted_text(document, parsed, filled, unescape)
        case "tuple":
            nodes = (_node(document, it) for it in _expressions(parsed))
            own = tuple(Entry.of("", node.start, node) for node in nodes)
            return made(Shape.LIST, own=own, commas=True)
        case "object":
            pairs = [_expressions(it) for it in inner if it.type == "object_elem"]
            own = tuple(
                Entry.of(text_of(document, key).strip('"'), key.start_byte, _node(document, value))
                for key, value in pairs
            )
            commas = any(it.type == "," for it in parsed.children)
            return made(Shape.MAP, own=own, commas=commas)
        case "expression" if inner[0].type == "variable_expr":
            steps = (text_of(document, it) for it in inner)
            return made(Shape.COMPUTED, reference=tuple(it.strip('.[]"') for it in steps))
    return made(Shape.COMPUTED, uses=tuple(_node(document, it) for it in inner))


def _expressions(parsed: Parsed) -> list[Parsed]:
    return [each for each in parsed.named_children if each.type == "expression"]
