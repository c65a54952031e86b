"""The template functions that take other functions."""

from collections.abc import Callable
from functools import cmp_to_key
from typing import Any

from remediation.iac.readers.template.values import need

Lambda = Callable[..., Any]


def _filter(values: Any, keep: Lambda) -> list[Any]:
    return [v for place, v in enumerate(need(values, list)) if need(keep(v, place), bool)]


def _reduce(values: Any, result: Any, step: Lambda) -> Any:
    for place, value in enumerate(need(values, list)):
        result = step(result, value, place)
    return result


def _sort(values: Any, before: Lambda) -> list[Any]:
    # Python's sort asks only whether one is less than another.
    return sorted(need(values, list), key=cmp_to_key(lambda a, b: -need(before(a, b), bool)))


def _to_object(values: Any, key: Lambda, value: Lambda = lambda entry: entry) -> dict[str, Any]:
    return {need(key(entry), str): value(entry) for entry in need(values, list)}


def _group_by(values: Any, key: Lambda) -> dict[str, Any]:
    groups: dict[str, list[Any]] = {}
    for entry in need(values, list):
        groups.setdefault(need(key(entry), str), []).append(entry)
    return groups


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "filter": _filter,
    "groupby": _group_by,
    "map": lambda values, f: [f(value, place) for place, value in enumerate(need(values, list))],
    "mapvalues": lambda fields, f: {key: f(value) for key, value in need(fields, dict).items()},
    "reduce": _reduce,
    "sort": _sort,
    "toobject": _to_object,
}
