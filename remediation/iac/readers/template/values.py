"""Values as ARM treats them, and text of which only a part is known."""

import hashlib
import json
import re
from collections.abc import Iterable
from typing import Any, TypeVar

from remediation.iac.readers.deployment import Unknown, text_of
from remediation.words import quoted

T = TypeVar("T")
_STAND_IN = re.compile(r"\{[^{}]*\}")
_NOUNS = {str: "text", int: "a number", bool: "true or false", list: "a list", dict: "an object"}


class UndecidedError(Exception):
    """The result depends on this, so it is not known either."""

    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


def need(value: Any, type_: type[T]) -> T:
    if isinstance(value, Unknown):
        raise UndecidedError(value)
    if not isinstance(value, type_) or (type_ is int and isinstance(value, bool)):
        found = next((_NOUNS[t] for t in (bool, *_NOUNS) if isinstance(value, t)), "null")
        raise ValueError(f"it is given {found} where {_NOUNS[type_]} belongs")
    if isinstance(value, int) and value.bit_length() > 64:
        raise ValueError("it is given a number that is too large")
    return value


def opaque(why: str, name: str, *inputs: Any) -> Unknown:
    """Equal inputs give equal stand-ins, so that a resource is still found by such a name."""
    digest = hashlib.sha256(json.dumps(inputs, default=text_of).encode()).hexdigest()[:6]
    label = re.sub("[{}/]", "", name) + (f"#{digest}" if any(inputs) else "")
    return Unknown(why, f"{{{label}}}")


def key_in(fields: dict[str, Any], key: str) -> str | None:
    """As the object spells it."""
    if key in fields:
        return key
    key = key.lower()
    return next((name for name in fields if name.lower() == key), None)


def look_up(value: Any, key: Any) -> Any:
    if isinstance(value, list):
        if not 0 <= need(key, int) < len(value):
            raise ValueError(f"a list of {len(value):,} has no entry {key}")
        return value[key]
    if (name := key_in(need(value, dict), need(key, str))) is None:
        raise ValueError(f"an object has no property {quoted(key)}")
    return value[name]


def as_text(value: Any) -> str:
    """With stand-ins for what is not known."""
    if isinstance(value, dict | list):
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=_undecided)
    return "" if value is None else text_of(value)


def _undecided(unknown: Unknown) -> None:
    raise UndecidedError(unknown)


def made_of(text: str, parts: Iterable[Any]) -> str | Unknown:
    """Text that was put together from these parts."""
    unknowns = [part for part in parts if isinstance(part, Unknown)]
    if not unknowns or not _STAND_IN.search(text):
        return text
    # The scope is named last, because `import --into` supplies it.
    return Unknown(min(unknowns, key=lambda unknown: unknown.lacks_only_scope).why, text)


def is_surely_text(value: Any) -> bool:
    """Some of it is known, so it is neither null nor empty."""
    return isinstance(value, Unknown) and bool(_STAND_IN.sub("", value.text))


def can_never_be(value: Any, other: Any) -> bool:
    """What is known of it is enough to tell it from the other."""
    if not is_surely_text(value) or isinstance(other, Unknown):
        return False
    return not isinstance(other, str) or any(p not in other for p in _STAND_IN.split(value.text))


def canonical(value: Any) -> str:
    """Equal for values that ARM holds equal. To Python, true is 1."""
    return json.dumps(value, sort_keys=True, default=_undecided)
