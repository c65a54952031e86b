"""The request that a view receives, and the page or redirect that it returns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import ceil
from string import digits
from typing import Generic, TypeVar
from urllib.parse import quote, urlencode

from remediation.errors import BadInputError
from remediation.model.identity import Identity
from remediation.model.resource_id import ResourceId
from remediation.services import Services
from remediation.words import quoted

T = TypeVar("T")

ROOT = "/api/console"


def url(path: str = "", /, **query: object) -> str:
    given = urlencode({k: v for k, v in query.items() if v}, safe="/", quote_via=quote)
    return ROOT + (f"/{path}" if path else "") + (f"?{given}" if given else "")


@dataclass(frozen=True)
class Paged(Generic[T]):
    rows: Sequence[T]
    total: int
    number: int
    last: int
    has_more: bool = False
    """The list goes on past `total` rows and the `last` page, and was not counted to its end."""


@dataclass(frozen=True)
class PageRequest:
    services: Services
    who: Identity
    fields: Mapping[str, str]
    """They come from the query, or from a form whose signature has been checked."""

    def text(self, name: str) -> str:
        return self.fields.get(name, "")

    def all(self, name: str) -> list[str]:
        """The values of name1, name2 and so on, since the host keeps one value for a name."""
        fields = self.fields.items()
        return [text for each, text in fields if text and each.rstrip(digits) == name]

    @property
    def resource(self) -> ResourceId:
        return ResourceId.parse(self.text("id"))

    def number(self, name: str) -> int:
        text = self.text(name) or "1"
        if not (text.isdecimal() and len(text) < 10):
            raise BadInputError(f"{name} is {quoted(text)}, not a number")
        return int(text)

    def paged(self, rows: Sequence[T], size: int) -> Paged[T]:
        """A number past the end gives the last page, since the list may have shrunk."""
        last = max(1, ceil(len(rows) / size))
        number = min(max(1, self.number("page")), last)
        return Paged(rows[(number - 1) * size : number * size], len(rows), number, last)

    def paged_lazily(self, rows: Iterable[T], size: int, most_counted: int) -> Paged[T]:
        """It reads no further than the page, or than `most_counted` rows if that is further."""
        most = max(most_counted, self.number("page") * size)
        read = list(islice(rows, most + 1))
        return replace(self.paged(read[:most], size), has_more=len(read) > most)


@dataclass(frozen=True)
class Page:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    status: int = 200


@dataclass(frozen=True)
class Redirect:
    url: str


@dataclass(frozen=True)
class Download:
    name: str
    type: str
    content: bytes
