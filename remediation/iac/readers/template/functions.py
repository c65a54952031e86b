"""The template functions of lists and objects.

Each raises `UndecidedError` only for an unknown that its result depends on: the length of a list
is known, whatever is in it. What the documentation leaves open follows Bicep's evaluator.
"""

from collections.abc import Callable
from typing import Any

from remediation.iac.readers.deployment import Unknown
from remediation.iac.readers.template.values import (
    UndecidedError,
    as_text,
    can_never_be,
    canonical,
    is_surely_text,
    key_in,
    look_up,
    made_of,
    need,
)


def _sequence(value: Any) -> Any:
    return value if isinstance(value, str) else need(value, list)


def _array(value: Any) -> list[Any]:
    return need(value, list) if isinstance(value, list | Unknown) else [value]


def _is_empty(value: Any) -> bool:
    return not is_surely_text(value) and not _length(value)


def _create_array(*values: Any) -> list[Any]:
    return list(values)


def _create_object(*pairs: Any) -> dict[str, Any]:
    return {need(key, str): value for key, value in zip(pairs[::2], pairs[1::2], strict=True)}


def _concat(first: Any, *rest: Any) -> Any:
    values = first, *rest
    if any(isinstance(value, list) for value in values):
        return [entry for value in values for entry in need(value, list)]
    if all(isinstance(value, Unknown) and not is_surely_text(value) for value in values):
        raise UndecidedError(first)  # they may be lists
    return made_of("".join(map(as_text, values)), values)


def _length(value: Any) -> int:
    return 0 if value is None else len(value if isinstance(value, dict) else _sequence(value))


def _coalesce(*values: Any) -> Any:
    found = next((value for value in values if value is not None), None)
    if isinstance(found, Unknown) and not is_surely_text(found):
        raise UndecidedError(found)
    return found


def _equals(a: Any, b: Any) -> bool:
    if can_never_be(a, b) or can_never_be(b, a):
        return False
    return canonical(a) == canonical(b)


def _contains(within: Any, value: Any) -> bool:
    if isinstance(within, dict):
        return key_in(within, need(value, str)) is not None
    if isinstance(_sequence(within), str):
        return (str(value) if isinstance(value, int) else need(value, str)) in within
    return canonical(value) in map(canonical, within)


def _index_of(within: Any, value: Any, *, last: bool = False) -> int:
    if isinstance(_sequence(within), str):
        return (str.rfind if last else str.find)(within.lower(), need(value, str).lower())
    wanted = canonical(value)
    places = [place for place, entry in enumerate(within) if canonical(entry) == wanted]
    return places[-1 if last else 0] if places else -1


def _end(value: Any, place: int) -> Any:
    return value[place] if _sequence(value) else "" if isinstance(value, str) else None


def _try_get(value: Any, *keys: Any) -> Any:
    for key in keys:
        if isinstance(value, list):
            value = value[key] if 0 <= need(key, int) < len(value) else None
        elif isinstance(value, dict | Unknown):
            name = key_in(need(value, dict), need(key, str))
            value = None if name is None else need(value, dict)[name]
        else:
            return None
    return value


def _union(*values: Any) -> Any:
    if any(isinstance(value, dict) for value in values):
        return _merge([need(value, dict) for value in values], deep=True)
    entries = (entry for value in values for entry in need(value, list))
    # Entries that are not known may yet be equal. A second one changes no rule's meaning.
    return list({_identity(entry): entry for entry in entries}.values())


def _identity(entry: Any) -> str:
    try:
        return canonical(entry)
    except UndecidedError:
        return repr(entry)


def _merge(objects: list[dict[str, Any]], *, deep: bool) -> dict[str, Any]:
    merged: dict[str, tuple[str, Any]] = {}
    for key, new in (pair for each in objects for pair in each.items()):
        old = merged.get(key.lower(), (key, None))[1]
        if deep and new is None:
            new = old
        elif deep and isinstance(new, dict) and isinstance(old, dict):
            new = _merge([old, new], deep=True)
        elif deep and isinstance(new, dict) and isinstance(old, Unknown):
            new = old
        merged[key.lower()] = key, new
    return dict(merged.values())


def _intersection(first: Any, *others: Any) -> Any:
    is_object = isinstance(first, dict)

    def entries(value: Any) -> dict[str, Any]:
        return {canonical(e): e for e in (need(value, dict).items() if is_object else value)}

    common = entries(first if is_object else need(first, list))
    for other in others:
        theirs = entries(other if is_object else need(other, list))
        common = {key: entry for key, entry in common.items() if key in theirs}
    return dict(common.values()) if is_object else list(common.values())


def _keys(value: Any) -> list[str]:
    return sorted(need(value, dict), key=str.upper)


# These take no longer for a large value than for a small one.
PICKERS: dict[str, Callable[..., Any]] = {
    "true": lambda: True,
    "false": lambda: False,
    "null": lambda: None,
    "not": lambda value: not need(value, bool),
    "first": lambda value: _end(value, 0),
    "last": lambda value: _end(value, -1),
    "array": _array,
    "coalesce": _coalesce,
    "createarray": _create_array,
    "createobject": _create_object,
    "empty": _is_empty,
    "length": _length,
    "tryget": _try_get,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "concat": _concat,
    "contains": _contains,
    "equals": _equals,
    "flatten": lambda lists: _concat([], *need(lists, list)),
    "indexfromend": lambda value, place: look_up(value, _length(value) - need(place, int)),
    "indexof": _index_of,
    "intersection": _intersection,
    "items": lambda value: [{"key": key, "value": value[key]} for key in _keys(value)],
    "lastindexof": lambda within, value: _index_of(within, value, last=True),
    "objectkeys": _keys,
    "shallowmerge": lambda values: _merge([need(v, dict) for v in need(values, list)], deep=False),
    "skip": lambda value, count: _sequence(value)[max(need(count, int), 0) :],
    "take": lambda value, count: _sequence(value)[: max(need(count, int), 0)],
    "union": _union,
}
