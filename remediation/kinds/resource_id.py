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
_SEGMENT = r"""[^/\\?#%'"\s\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,90}(?<!\.)"""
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
    def parse(cls, text: str) -> Self:
        match = _RESOURCE.fullmatch(_tidy(text))
        if not match:
            raise BadInputError(
                f"{quoted(text)} is not a resource id, which looks like /subscriptions/…"
                "/resourceGroups/…/providers/Microsoft.Network/networkSecurityGroups/…"
            )
        if match["type"].lower() not in KINDS:
            kinds = ", ".join(kind.arm_type for kind in KINDS.values())
            raise BadInputError(f"{match['type']} can't be protected; these kinds can: {kinds}")
        if match["below"]:
            raise BadInputError(f"{quoted(text)} is a part of a resource; give {match['id']}")
        return cls(match["id"].lower(), match["id"])

    @classmethod
    def of_target(cls, text: str) -> tuple[Self, str | None] | None:
        """The resource that a write went to and, if to one item, its key. None if unrelated."""
        match = _RESOURCE.fullmatch(_tidy(text))
        if not match or not (kind := KINDS.get(match["type"].lower())):
            return None
        resource = cls(match["id"].lower(), match["id"])
        match match["below"].lower().split("/")[1:]:
            case []:
                return resource, None
            case [segment, name] if segment == kind.child_segment.lower():
                return resource, name
        return None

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
    def label(self) -> str:
        return f"{self.name} ({self.group})"

    def is_in(self, scope: str) -> bool:
        return f"{self.key}/".startswith(f"{scope.lower()}/")

    def __str__(self) -> str:
        return self.text

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(
            cls.parse, core_schema.str_schema(), serialization=core_schema.to_string_ser_schema()
        )


def parse_scope(text: str) -> str:
    """The id of a subscription, a resource group or one resource."""
    if _SCOPE.fullmatch(_tidy(text)):
        return _tidy(text)
    if "/providers/" in text.lower():
        return ResourceId.parse(text).text
    raise BadInputError(
        f"{quoted(text)} is not the id of a resource, a group or a subscription, "
        "such as /subscriptions/…/resourceGroups/…"
    )


def looks_like_id(text: str) -> bool:
    return _tidy(text).lower().startswith("/subscriptions/")


def _tidy(text: str) -> str:
    return "/" + text.strip().strip("/")
