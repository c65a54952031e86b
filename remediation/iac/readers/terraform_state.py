"""The resources in Terraform's state, whichever provider they are from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from remediation.errors import BadInputError
from remediation.kinds.kind import Json
from remediation.words import quoted


@dataclass(frozen=True)
class Instance:
    address: str
    type: str
    values: Json


def is_state(document: Any) -> bool:
    """A state file, or what `terraform show -json` prints of one."""
    return (
        isinstance(document, dict)
        and "terraform_version" in document
        and "planned_values" not in document
    )


def instances(state: Json) -> list[Instance]:
    """What it manages, in every module. Data sources and deposed objects are left out."""
    return [instance for instance, _ in marked_instances(state)]


def marked_instances(state: Json) -> list[tuple[Instance, Any]]:
    """Each with the shape of its values, which is true where one is sensitive."""
    if state.get("version", 4) != 4:
        raise BadInputError(
            f"it is Terraform state of version {quoted(state['version'])}; version 4 is read"
        )
    try:
        found = [*_stored(state), *_shown((state.get("values") or {}).get("root_module") or {})]
    except (AttributeError, LookupError, TypeError, ValueError):
        raise BadInputError("it looks like Terraform state, but its resources are not") from None
    return found


def _stored(state: Json) -> Iterator[tuple[Instance, Any]]:
    for resource in state.get("resources") or ():
        if not _is_managed(resource):
            continue
        name = ".".join(filter(None, [resource.get("module"), resource["type"], resource["name"]]))
        for each in resource["instances"]:
            if not each.get("deposed"):
                key = each.get("index_key")
                index = "" if key is None else f'["{key}"]' if isinstance(key, str) else f"[{key}]"
                marks = {path[0]["value"]: True for path in each.get("sensitive_attributes") or ()}
                yield Instance(name + index, str(resource["type"]), dict(each["attributes"])), marks


def _shown(module: Json) -> Iterator[tuple[Instance, Any]]:
    for each in module.get("resources") or ():
        if _is_managed(each) and not each.get("deposed_key"):
            instance = Instance(str(each["address"]), str(each["type"]), dict(each["values"]))
            yield instance, each.get("sensitive_values")
    for child in module.get("child_modules") or ():
        yield from _shown(child)


def _is_managed(resource: Json) -> bool:
    return {"managed": True, "data": False, "ephemeral": False}[resource["mode"]]
