"""The policy: what is protected, who the writers are, who may give orders and who is told.

The descriptions of the fields are what an editor shows, by way of the JSON Schema.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
)

from remediation.errors import BadInputError
from remediation.kinds.kind import Kind
from remediation.kinds.registry import KINDS
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.model.write_event import Writer
from remediation.settings import DecisionSettings, Mode, lower_if_text
from remediation.words import quoted

GUID = "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
KIND_NAMES = [kind.name for kind in KINDS.values()]
SETTINGS, OWN = "the Function's settings", "the resource itself"
"""Where a value comes from, if from no scope."""


def is_guid(text: str) -> bool:
    return re.fullmatch(GUID, text) is not None


def _guid(text: str) -> str:
    if not is_guid(text := text.strip()):
        raise ValueError(f"{quoted(text)} is not an object id or an application id")
    return text.lower()


def _scope(text: str) -> str:
    try:
        scope = parse_scope(text)
    except BadInputError as error:
        raise ValueError(error) from None
    if not is_guid(subscription := scope.split("/")[2]):
        raise ValueError(f"{quoted(subscription)} is not the id of a subscription")
    return scope


def _name(text: str) -> str:
    """Any run of spaces is one space, so that names which look alike are the same."""
    if not (name := " ".join(text.split())) or not name.isprintable():
        raise ValueError(f"the name {quoted(text)} is blank or has an invisible character")
    return name


def _kind(name: str) -> str:
    if name.lower() not in KIND_NAMES:
        raise ValueError(f"there is no kind {quoted(name)}; use {', '.join(KIND_NAMES)}")
    return name.lower()


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_text(value: object) -> object:
    """A tag's value is text in Azure, and YAML reads some text as a number or as true."""
    return str(value).lower() if isinstance(value, int) else value


Id = Annotated[str, AfterValidator(_guid), Field(json_schema_extra={"pattern": f"^{GUID}$"})]
Name = Annotated[str, StringConstraints(min_length=1, max_length=80), AfterValidator(_name)]
Names = Annotated[
    tuple[Name, ...],
    Field(max_length=200),
    BeforeValidator(_as_list, json_schema_input_type=list[Name] | Name),
]
KindName = Annotated[str, AfterValidator(_kind), Field(json_schema_extra={"enum": [*KIND_NAMES]})]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class NamedWriter(_Part):
    id: Annotated[
        tuple[Id, ...],
        Field(max_length=20),
        BeforeValidator(_as_list, json_schema_input_type=list[Id] | Id),
        Field(
            min_length=1, description="An object id or an application id, or a list of up to 20."
        ),
    ]
    name: Name = Field(description="What cards, pages and the scopes below call it.")
    deliberate: bool = Field(False, description="It counts as a person, as a playbook should.")


class Selection(_Part):
    kinds: Annotated[
        tuple[KindName, ...],
        BeforeValidator(_as_list, json_schema_input_type=list[KindName] | KindName),
        Field(description="Only these kinds. By default, all."),
    ] = tuple(KIND_NAMES)
    tags: dict[str, Annotated[str | None, BeforeValidator(_as_text)]] = Field(
        {}, description="Only what has all these tags. A tag with no value may have any."
    )

    def has_kind(self, kind: Kind) -> bool:
        return kind.name in self.kinds

    def has_tags(self, tags: Mapping[str, str]) -> bool:
        its = {key.lower(): str(value).lower() for key, value in tags.items()}
        return all(
            key.lower() in its and (value is None or value.lower() == its[key.lower()])
            for key, value in self.tags.items()
        )


def _form_of_protect(value: object) -> Literal["selection", "switch"]:
    return "selection" if isinstance(value, dict | Selection) else "switch"


Protect = Annotated[
    Annotated[bool, Tag("switch")] | Annotated[Selection, Tag("selection")],
    Discriminator(_form_of_protect),
]


class Scope(_Part):
    """A key that is left out is inherited from the next wider scope that sets it."""

    scope: Annotated[str, AfterValidator(_scope)] = Field(
        description="The id of a subscription, a resource group or a resource."
    )
    protect: Protect | None = Field(None, description="Whether resources here enrol themselves.")
    mode: Annotated[Mode, BeforeValidator(lower_if_text)] | None = Field(
        None, description="Whether wipes are only reported, or also restored."
    )
    trusted_writers: Names | None = Field(
        None, description="Names or ids of the writers whose own changes become the baseline."
    )
    deploy_from_code: Names | None = Field(
        None, description="Names or ids of writers that deploy from code, and are not trusted."
    )
    operators: Names = Field(
        (), description="The users, groups or applications that may give orders here. They add up."
    )
    channel: (
        Annotated[str, BeforeValidator(lower_if_text), Field(pattern="^[a-z][a-z0-9-]{0,39}$")]
        | None
    ) = Field(None, description="The name of the Teams webhook that gets the cards.")


class PolicyDocument(_Part):
    """Rulekeeper's policy."""

    writers: tuple[NamedWriter, ...] = Field((), max_length=1000)
    scopes: tuple[Scope, ...] = Field((), max_length=5000)


@dataclass(frozen=True)
class PolicyVersion:
    version: int
    author: str
    at: datetime
    reason: str
    text: str = field(repr=False)
    """As it was written, with its comments."""
    document: PolicyDocument = field(repr=False)


@dataclass(frozen=True)
class ScopePolicy:
    """What the policy says of one resource, group or subscription. Writers are given by id."""

    protect: Selection | None
    mode: Mode
    trusted_writers: frozenset[str]
    deploy_from_code: frozenset[str]
    """The trusted writers too."""
    operators: frozenset[str]
    channel: str | None
    is_named: bool
    """A scope narrower than the subscription covers it."""
    sources: Mapping[str, tuple[str, ...]]
    """By each key that has a value: the scopes that gave it. Only `operators` has several."""


@dataclass(frozen=True)
class Policy:
    """The policy in force: the stored version, with the Function's settings as its widest scope."""

    settings: DecisionSettings = field(default_factory=DecisionSettings)
    stored: PolicyVersion | None = None

    @cached_property
    def document(self) -> PolicyDocument:
        return self.stored.document if self.stored else PolicyDocument()

    @property
    def version(self) -> int:
        return self.stored.version if self.stored else 0

    @property
    def digest(self) -> str:
        return self.settings.digest + (f"-{self.version}" if self.stored else "")

    @cached_property
    def deliberate_writers(self) -> frozenset[str]:
        listed = (id_ for each in self.document.writers if each.deliberate for id_ in each.id)
        return frozenset({*self.settings.deliberate_writers, *listed})

    def writer(self, name_or_id: str | None) -> NamedWriter | None:
        return self._writers.get((name_or_id or "").lower())

    def named(self, writer: Writer) -> Writer:
        found = next(filter(None, map(self.writer, writer.own_ids)), None)
        alias = found.id[0] if found and found.id[1:] else None
        return replace(writer, name=found.name if found else "", alias=alias)

    def name_of(self, id_: str) -> str:
        return named.name if (named := self.writer(id_)) else id_

    def mode_of(self, resource: ResourceId, own: str | None) -> Mode:
        return Mode(own) if own else self.at(resource).mode

    def at(self, target: ResourceId | str) -> ScopePolicy:
        parts = str(target).lower().split("/")
        ids = ("/".join(parts[:end]) for end in range(3, len(parts) + 1, 2))
        scopes = [self._scopes[id_] for id_ in ids if id_ in self._scopes]
        values: dict[str, Any] = {"mode": self.settings.mode}
        sources: dict[str, tuple[str, ...]] = {"mode": (SETTINGS,)}
        for scope in scopes:
            for key, value in scope:
                if key == "operators" and value:
                    values[key] = (*values.get(key, ()), *value)
                    sources[key] = (*sources.get(key, ()), scope.scope)
                elif key not in ("scope", "operators") and value is not None:
                    values[key], sources[key] = value, (scope.scope,)

        protect, trusted = values.get("protect"), self._ids(values.get("trusted_writers", ()))
        return ScopePolicy(
            protect=Selection() if protect is True else protect or None,
            mode=values["mode"],
            trusted_writers=trusted,
            deploy_from_code=trusted | self._ids(values.get("deploy_from_code", ())),
            operators=self._ids(values.get("operators", ())),
            channel=values.get("channel"),
            is_named=any(scope.scope.count("/") > 2 for scope in scopes),
            sources=sources,
        )

    def _ids(self, names: tuple[str, ...]) -> frozenset[str]:
        """One id of a named writer stands for all of them."""
        ids = (named.id if (named := self.writer(it)) else (it.lower(),) for it in names)
        return frozenset().union(*ids)

    @cached_property
    def _writers(self) -> dict[str, NamedWriter]:
        writers = self.document.writers
        return {key: each for each in writers for key in (each.name.lower(), *each.id)}

    @cached_property
    def _scopes(self) -> dict[str, Scope]:
        return {each.scope.lower(): each for each in self.document.scopes}
