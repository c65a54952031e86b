"""The template functions of numbers and comparison."""

import operator
from collections.abc import Callable
from typing import Any

from remediation.iac.readers.template.values import need

MAX_RANGE = 10_000  # Azure's own


def _range(start: Any, count: Any) -> list[int]:
    if not 0 <= need(count, int) <= MAX_RANGE:
        raise ValueError(f"{count:,} is outside its limit of 0 to {MAX_RANGE:,}")
    return list(range(need(start, int), start + count))


def _bool(value: Any) -> bool:
    if isinstance(value, int):
        return bool(value)
    if need(value, str).lower() not in ("true", "false"):
        raise ValueError("it is given text that is neither true nor false")
    return bool(value.lower() == "true")


def _divide(a: int, b: int) -> int:
    """Towards zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def _arithmetic(operation: Callable[[int, int], int]) -> Callable[[Any, Any], int]:
    def apply(a: Any, b: Any) -> int:
        if not -(2**63) <= (result := operation(need(a, int), need(b, int))) < 2**63:
            raise ValueError("its result is too large")
        return result

    return apply


def _comparison(operation: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def rank(text: str) -> tuple[str, str]:
        if text and not (text.isascii() and text.isalnum()):
            raise ValueError("only Azure knows the order of text with punctuation")
        return text.lower(), text.swapcase()

    def apply(a: Any, b: Any) -> bool:
        if isinstance(a, str):
            return operation(rank(a), rank(need(b, str)))
        return operation(need(a, int), need(b, int))

    return apply


def _numbers(first: Any, rest: tuple[Any, ...]) -> list[int]:
    return [need(each, int) for each in (first if isinstance(first, list) else (first, *rest))]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "add": _arithmetic(operator.add),
    "bool": _bool,
    "div": _arithmetic(_divide),
    "greater": _comparison(operator.gt),
    "greaterorequals": _comparison(operator.ge),
    "int": lambda value: int(value if isinstance(value, int) else need(value, str)),
    "less": _comparison(operator.lt),
    "lessorequals": _comparison(operator.le),
    "max": lambda first, *rest: max(_numbers(first, rest)),
    "min": lambda first, *rest: min(_numbers(first, rest)),
    "mod": _arithmetic(lambda a, b: a - b * _divide(a, b)),
    "mul": _arithmetic(operator.mul),
    "range": _range,
    "sub": _arithmetic(operator.sub),
}
