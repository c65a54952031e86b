"""A stored resource: parsed once from a PUT, never changed in place, rendered for each answer."""

import json
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from remediation.sandbox.arm.errors import ArmError, Json, malformed
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.kinds import Kind

_MODELLED = frozenset({"id", "name", "type", "etag", "properties"})
_READ_ONLY = frozenset({"provisioningState", "resourceGuid"})


def new_guid() -> str:
    return str(uuid.uuid4())


def _new_etag() -> str:
    return f'W/"{new_guid()}"'


def parse_body(body: bytes) -> Json:
    try:
        return _object(json.loads(body), "The body")
    except ValueError:
        raise ArmError(400, "InvalidRequestContent", "The request content is not JSON.") from None


def parse_tags(body: Json) -> Json | None:
    return _object(body["tags"], "tags") if "tags" in body else None


def _object(value: object, what: str) -> Json:
    """To Azure, a null is the same as leaving the field out."""
    if not isinstance(value, dict):
        raise malformed(f"{what} is not an object.")
    return {key: item for key, item in value.items() if item is not None}


def _without(fields: Json, keys: frozenset[str]) -> Json:
    return {key: value for key, value in fields.items() if key not in keys}


@dataclass(frozen=True)
class Child:
    name: str
    properties: Json
    unknown: Json = field(default_factory=dict)

    @classmethod
    def parse(cls, kind: Kind, name: str, body: Json) -> Self:
        sent = _without(_object(body.get("properties", {}), "properties"), _READ_ONLY)
        return cls(name, kind.children.parse(name, sent), _without(body, _MODELLED))


@dataclass(frozen=True)
class Resource:
    id: ResourceId
    location: str
    tags: Json | None = None
    properties: Json = field(default_factory=dict)
    children: Mapping[str, Child] = field(default_factory=dict)  # by lower-case name, as sent
    unknown: Json = field(default_factory=dict)
    guid: str = field(default_factory=new_guid)
    etag: str = field(default_factory=_new_etag)  # the children have none of their own
    state: str = "Succeeded"

    @classmethod
    def parse(cls, id: ResourceId, body: Json) -> Self:
        if not body.get("location"):
            raise ArmError(400, "LocationRequired", "The location property is required.")
        properties = _object(body.get("properties", {}), "properties")
        children = _parse_children(id.kind, properties.pop(id.kind.children.segment, []))
        return cls(
            id,
            location=str(body["location"]).replace(" ", "").lower(),
            tags=parse_tags(body),
            properties=_without(properties, _READ_ONLY | id.kind.read_only),
            children=children,
            unknown=_without(body, _MODELLED | {"location", "tags"}),
        )

    def check(self) -> None:
        children = {child.name: child.properties for child in self.children.values()}
        self.id.kind.children.check_together(children)

    def child(self, name: str) -> Child | None:
        return self.children.get(name.lower())

    def with_child(self, name: str, child: Child | None) -> Self:
        """A child that is replaced keeps its place. None removes it."""
        children = {**self.children, name.lower(): child}
        return replace(self, children={key: value for key, value in children.items() if value})

    def moved_to(self, state: str) -> Self:
        return replace(self, state=state, etag=_new_etag())

    def configured_like(self, other: "Resource") -> bool:
        """Whether the network would not notice the difference. It does not notice tags."""
        return (self.properties, self.children) == (other.properties, other.children)

    def render(self) -> Json:
        kind, id, type = self.id.kind, str(self.id), self.id.type
        lists = {kind.children.segment: list(self.children.values())} | {
            segment: [Child(name, properties) for name, properties in children.items()]
            for segment, children in kind.built_in.items()
        }
        return {
            "name": self.id.name,
            "id": id,
            "etag": self.etag,
            "type": type,
            "location": self.location,
            **({} if self.tags is None else {"tags": self.tags}),
            **self.unknown,
            "properties": {
                "provisioningState": self.state,
                "resourceGuid": self.guid,
                **self.properties,
                **{
                    segment: [
                        self._render(c, f"{id}/{segment}", f"{type}/{segment}") for c in children
                    ]
                    for segment, children in lists.items()
                },
            },
        }

    def render_child(self, child: Child) -> Json:
        segment = self.id.kind.children.segment
        return self._render(child, f"{self.id}/{segment}", f"{self.id.type}/{segment}")

    def _render(self, child: Child, collection: str, type: str) -> Json:
        return {
            "name": child.name,
            "id": f"{collection}/{child.name}",
            "etag": self.etag,
            "type": type,
            **child.unknown,
            "properties": {"provisioningState": self.state, **child.properties},
        }


def _parse_children(kind: Kind, sent: object) -> dict[str, Child]:
    segment = kind.children.segment
    if not isinstance(sent, list):
        raise malformed(f"{segment} is not an array.")
    children = {}
    for item in sent:
        body = _object(item, f"An item of {segment}")
        name = str(body.get("name", ""))
        if name.lower() in children:
            message = f"Two items of {segment} are named {name}."
            raise ArmError(400, "DuplicateResourceName", message)
        children[name.lower()] = Child.parse(kind, name, body)
    return children
