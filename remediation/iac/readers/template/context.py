"""The template functions that tell where a template is deployed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from remediation.iac.readers.deployment import GROUP, NO_SCOPE, SUBSCRIPTION, Scope, Unknown
from remediation.iac.readers.template.strings import resource_path
from remediation.iac.readers.template.values import as_text, made_of, opaque


@dataclass(frozen=True)
class Context:
    subscription: Any
    group: Any
    name: Any
    """Of the deployment."""

    @classmethod
    def of(cls, scope: Scope) -> Self:
        return cls(
            scope.subscription or Unknown(NO_SCOPE, SUBSCRIPTION),
            scope.group or Unknown(NO_SCOPE, GROUP),
            only_azure("deployment().name"),
        )

    @property
    def _elsewhere(self) -> list[Any]:
        """What tells it from the file's own scope."""
        parts = (self.subscription, self.group)
        return [part for part in parts if as_text(part) not in (SUBSCRIPTION, GROUP)]

    def resource_id(self, *arguments: Any) -> str | Unknown:
        given, rest = _at_type(arguments)
        subscription, group = ["", "", *given][-2:]
        return _id([subscription or self.subscription, group or self.group], rest)

    def subscription_resource_id(self, *arguments: Any) -> str | Unknown:
        given, rest = _at_type(arguments)
        return _id(given or [self.subscription], rest)

    def describe_group(self) -> dict[str, Any]:
        id_ = _id([self.subscription, self.group])
        rest = ("location", "tags", "managedBy", "properties")
        return {"id": id_, "name": self.group} | _rest("resourceGroup()", rest, self._elsewhere)

    def describe_subscription(self) -> dict[str, Any]:
        id_ = _id([self.subscription])
        rest = _rest("subscription()", ("tenantId", "displayName"), self._elsewhere)
        return {"id": id_, "subscriptionId": self.subscription} | rest

    def describe_deployment(self) -> dict[str, Any]:
        return {"name": self.name} | _rest("deployment()", ("location", "properties"))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "deployment": Context.describe_deployment,
    "resourcegroup": Context.describe_group,
    "resourceid": Context.resource_id,
    "subscription": Context.describe_subscription,
    "subscriptionresourceid": Context.subscription_resource_id,
}


def only_azure(what: str, *inputs: Any) -> Unknown:
    return opaque(f"only Azure can evaluate {what}", what.removesuffix("()"), *inputs)


def _rest(function: str, keys: tuple[str, ...], *inputs: Any) -> dict[str, Unknown]:
    return {key: only_azure(f"{function}.{key}", *inputs) for key in keys}


def _at_type(arguments: tuple[Any, ...]) -> tuple[list[Any], list[Any]]:
    """The scope that comes before the resource type, and the rest."""
    for place, argument in enumerate(arguments[:3]):
        if "/" in as_text(argument):
            return list(arguments[:place]), list(arguments[place:])
    raise ValueError("it is given no resource type")


def _id(scope: list[Any], resource: list[Any] | None = None) -> str | Unknown:
    levels = zip(("subscriptions", "resourceGroups"), scope, strict=False)
    text = "".join(f"/{level}/{as_text(name)}" for level, name in levels)
    return made_of(text + (resource_path(*resource) if resource else ""), scope + (resource or []))
