"""Short digests that are stored, and so must come out the same in every release.

They hash the text of plain data, and never the name of a class or of a field.
"""

import hashlib
from abc import ABC, abstractmethod

_PLAIN = (str, int, type(None))


class Spelt(ABC):
    """A value that spells out its own text. That text is part of the stored format."""

    @abstractmethod
    def spelling(self) -> str: ...


def spell(value: object) -> str:
    if type(value) in _PLAIN:
        return repr(value)
    if type(value) is list:
        return f"[{', '.join(map(spell, value))}]"
    if type(value) is tuple:
        return f"({', '.join(map(spell, value))}{',' * (len(value) == 1)})"
    if isinstance(value, Spelt):
        return value.spelling()
    raise TypeError(f"a {type(value).__name__} has no spelling that is sure to last")


def fingerprint(value: object, length: int) -> str:
    return hashlib.sha256(spell(value).encode()).hexdigest()[:length]
