"""The small faults that can be planted in a module: each replaces one piece of its source."""

import ast
from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

_OPPOSITES = [
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)),
    *((ast.In, ast.NotIn), (ast.Add, ast.Sub), (ast.BitAnd, ast.BitOr), (ast.Mult, ast.FloorDiv)),
]
_OPERATORS = {**dict(_OPPOSITES), **{b: a for a, b in _OPPOSITES}}
_FUNCTIONS = {"any": "all", "all": "any", "min": "max", "max": "min"}
_NOT_JUDGEMENT = (ast.Assert, ast.JoinedStr, ast.arguments, ast.pattern)


class Owner(NamedTuple):
    """A function, a method or a constant."""

    name: str
    line: int
    source: str


@dataclass(frozen=True)
class Fault:
    name: str
    """It has no line number, so it outlasts edits elsewhere in the file."""
    path: str = field(compare=False)
    owner: Owner = field(compare=False)
    start: tuple[int, int] = field(compare=False)
    end: tuple[int, int] = field(compare=False)
    text: str = field(compare=False)
    is_a_statement: bool = field(compare=False)

    def overlaps(self, other):
        return self.path == other.path and self.start < other.end and other.start < self.end


def faults_in(path, source):
    seen, lines = Counter(), source.splitlines(keepends=True)
    for name, definition, parts in _definitions(ast.parse(source).body):
        first, last = definition.lineno, definition.end_lineno
        owner = Owner(name, first, "".join(lines[first - 1 : last]))
        for node, text in (it for part in parts for it in _walk(part)):
            title = f"{path}::{name}: {ast.unparse(node)}  =>  {text}"
            seen[title] += 1
            title += f"  ({seen[title]})" if seen[title] > 1 else ""
            span = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
            yield Fault(title, path, owner, *span, text, isinstance(node, ast.stmt))


def with_faults(owner, faults):
    """Each also calls `__fault_reached__` with its name."""

    def text(fault):
        call = f"__fault_reached__({fault.name!r})"
        return call if fault.is_a_statement else f"({call} or ({fault.text}))"

    return _edited(owner, [(each.start, each.end, text(each)) for each in faults])


def with_probes(owner, faults):
    """It does as before, and calls `__fault_reached__` wherever it reaches a fault's place."""
    edits = []
    for fault in faults:
        call = f"__fault_reached__({fault.name!r})"
        if fault.is_a_statement:
            edits.append((fault.start, fault.start, f"{call}; "))
        else:
            edits += [(fault.start, fault.start, f"({call} or "), (fault.end, fault.end, ")")]
    return _edited(owner, edits)


def _edited(owner, edits):
    lines = owner.source.encode().splitlines(keepends=True)  # the columns count bytes
    # From the end. At one place, a statement's probe goes in last, so that it comes first.
    for (first, start), (last, end), text in sorted(edits, key=_place, reverse=True):
        first, last = first - owner.line, last - owner.line
        lines[first : last + 1] = [lines[first][:start] + text.encode() + lines[last][end:]]
    return b"".join(lines).decode()


def _place(edit):
    return edit[0], not edit[2].endswith("; ")


def _definitions(body, prefix=""):
    for node in body:
        match node:
            case ast.FunctionDef():
                yield prefix + node.name, node, node.body
            case ast.ClassDef():
                yield from _definitions(node.body, f"{prefix}{node.name}.")
            case ast.Assign([ast.Name(name)], value) if name.isupper() and not prefix:
                yield name, node, [value]


def _walk(node):
    if isinstance(node, _NOT_JUDGEMENT):
        return
    yield from ((node, text) for text in _replacements(node))
    for condition in _conditions(node):
        yield from ((condition, text) for text in ("True", "False"))
    for child in ast.iter_child_nodes(node):
        if child not in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            yield from _walk(child)


def _conditions(node):
    if isinstance(node, ast.If | ast.IfExp | ast.comprehension):
        tests = node.ifs if isinstance(node, ast.comprehension) else [node.test]
        # Without its `:=`, the name would only be unbound.
        return [it for it in tests if not any(isinstance(n, ast.NamedExpr) for n in ast.walk(it))]
    return []


def _replacements(node):
    def but(**fields):
        changed = copy(node)
        vars(changed).update(fields)
        return ast.unparse(changed)

    def each_left_out(values):
        return ([it for it in values if it is not value] for value in values)

    match node:
        case ast.BoolOp(values=values):
            yield from (but(values=rest) for rest in each_left_out(values))
        case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
            yield ast.unparse(operand)
        case ast.Compare(ops=ops):
            yield from (
                but(ops=[_OPERATORS[type(it)]() if it is op else it for it in ops])
                for op in dict.fromkeys(ops)
            )
        case ast.BinOp(op=op) if type(op) in _OPERATORS:
            yield but(op=_OPERATORS[type(op)]())
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value)):
            yield str(value * 2 if value > 1 else value + 1)
        case ast.Name(name) if name in _FUNCTIONS:
            yield _FUNCTIONS[name]
        case ast.Call(ast.Name("replace"), keywords=keywords):
            yield from (but(keywords=rest) for rest in each_left_out(keywords))
        case ast.AugAssign() | ast.Continue() | ast.Break() | ast.Raise():
            yield "pass"
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute() | ast.Subscript()]):
            yield "pass"
