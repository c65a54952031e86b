"""ARM resource ids. Azure changes their letter case freely, even within one record."""

import re
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic_core import core_schema

from remediation.errors import BadInputError
from remediation.kinds.kind import Kind
from remediation.kinds.registry import KINDS
from remediation.words import quoted

# Wide enough for any name that Azure allows, and for nothing that could steer a URL or a filter.
_SEGMENT = r"""[^/\\?#%'"\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]{1,90}(?<!\.)"""
_SCOPE = re.compile(rf"/subscriptions/{_SEGMENT}(/resourcegroups/{_SEGMENT})?", re.IGNORECASE)
_RESOURCE = re.compile(
    rf"(?P<id>/subscriptions/{_SEGMENT}/resourcegroups/{_SEGMENT}/providers/"
    rf"(?P<type>{_SEGMENT}/{_SEGMENT})/{_SEGMENT})(?P<below>(?:/{_SEGMENT}){{0,8}})",
    re.IGNORECASE,
)


@dataclass(frozen=True, order=True)
class ResourceId:
    key: str
    """Lower-cased: what ids are compared and stored by."""
    text: str = field(compare=False)

    @classmethod
    def parse(cls, text: str, *, parent_too: bool = False) -> Self:
        """With `parent_too`, a VNet's or a policy's id is taken, and stands for all in it."""
        match = _RESOURCE.fullmatch(_tidy(text))
        if not match:
            raise BadInputError(
                f"{quoted(text)} is not a resource id, which looks like /subscriptions/…"
                "/resourceGroups/…/providers/Microsoft.Network/networkSecurityGroups/…"
            )
        resource, rest = cls._split(match)
        if resource is None:
            kinds = ", ".join(kind.arm_type for kind in KINDS.values())
            type_ = "/".join([match["type"], *match["below"].split("/")[1::2]])
            raise BadInputError(f"{type_} can't be protected; these kinds can: {kinds}")
        if rest:
            raise BadInputError(f"{quoted(text)} is a part of a resource; give {resource}")
        if resource.is_parent and not parent_too:
            kind = resource.kind
            raise BadInputError(f"give the id of one {kind.noun}: {resource}/{kind.segment}/NAME")
        return resource

    @classmethod
    def of_target(cls, text: str) -> tuple[Self, str | None] | None:
        """The resource that a write went to and, if to one item, its key. None if unrelated."""
        match = _RESOURCE.fullmatch(_tidy(text))
        resource, rest = cls._split(match) if match else (None, [])
        if resource is None or (resource.is_parent and not resource.kind.in_parents_body):
            return None
        match [part.lower() for part in rest]:
            case []:
                return resource, None
            case [segment, name] if segment == str(resource.kind.list_key).lower():
                return resource, name
        return None

    @classmethod
    def _split(cls, match: re.Match[str]) -> tuple[Self | None, list[str]]:
        text, rest = match["id"], match["below"].split("/")[1:]
        if not (kind := KINDS.get(match["type"].lower())):
            return None, []
        if kind.segment and rest:
            if len(rest) < 2 or rest[0].lower() != kind.segment.lower():
                return None, []
            text, rest = "/".join([text, *rest[:2]]), rest[2:]
        return cls(text.lower(), text), rest

    @property
    def names(self) -> list[str]:
        """Its parent's name, if it has one, and its own."""
        return self.text.split("/")[8::2]

    @property
    def is_parent(self) -> bool:
        """It stands for every resource of its kind that lives in it."""
        return self.kind.segment is not None and len(self.names) == 1

    @property
    def parent(self) -> Self:
        """Itself, if it lives in no other."""
        text = "/".join(self.text.split("/")[:9])
        return type(self)(text.lower(), text)

    @property
    def subscription(self) -> str:
        return self.text.split("/")[2]

    @property
    def group(self) -> str:
        return self.text.split("/")[4]

    @property
    def name(self) -> str:
        return self.text.rpartition("/")[2]

    @property
    def kind(self) -> Kind:
        return KINDS["/".join(self.key.split("/")[6:8])]

    @property
    def path(self) -> str:
        """As Azure's own clients spell it in a URL, whatever the letter case of its fixed words."""
        namespace, *types = self.kind.arm_type.split("/")
        below = "/".join(f"{type_}/{name}" for type_, name in zip(types, self.names, strict=False))
        group = f"/subscriptions/{self.subscription.lower()}/resourceGroups/{self.group}"
        return f"{group}/providers/{namespace}/{below}"

    @property
    def label(self) -> str:
        return f"{'/'.join(self.names)} ({self.group})"

    def is_in(self, scope: str) -> bool:
        return f"{self.key}/".startswith(f"{scope.lower()}/")

    def __str__(self) -> str:
        return self.text

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_wrap_validator_function(
            lambda it, text: it if isinstance(it, cls) else cls.parse(text(it), parent_too=True),
            core_schema.str_schema(),
            serialization=core_schema.to_string_ser_schema(),
        )


def parse_scope(text: str) -> str:
    """The id of a subscription, a resource group, a parent or one resource."""
    if _SCOPE.fullmatch(_tidy(text)):
        return _tidy(text)
    if "/providers/" in text.lower():
        return ResourceId.parse(text, parent_too=True).text
    raise BadInputError(
        f"{quoted(text)} is not the id of a resource, a group or a subscription, "
        "such as /subscriptions/…/resourceGroups/…"
    )


def is_a_scope(text: str) -> bool:
    """Whether it is the id of a subscription, a group or a parent, and so stands for many."""
    match = _RESOURCE.fullmatch(_tidy(text))
    resource, rest = ResourceId._split(match) if match else (None, [])
    return bool(_SCOPE.fullmatch(_tidy(text)) or (resource and resource.is_parent and not rest))


def looks_like_id(text: str) -> bool:
    return _tidy(text).lower().startswith("/subscriptions/")


def _tidy(text: str) -> str:
    return "/" + text.strip().strip("/")


def type_and_subscription(text: str) -> tuple[str, str] | None:
    """Of the id of any top-level resource, both lower-cased."""
    match = _RESOURCE.fullmatch(_tidy(text).lower())
    return (match["type"], match["id"].split("/")[2]) if match and not match["below"] else None
