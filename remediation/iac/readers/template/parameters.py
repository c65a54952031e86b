"""Parameter files, and the care that no secret in one goes any further."""

from typing import Any

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Unknown, dig
from remediation.iac.readers.template.text import parse_text
from remediation.iac.readers.template.values import key_in, opaque
from remediation.kinds.kind import Json
from remediation.words import quoted


def parse_parameters(text: str) -> Json:
    """The value of each parameter in a parameter file."""
    document = parse_text(text)
    if dig(document, "resources") is not None and dig(document, "resources", "value") is None:
        raise BadInputError("it is a template, not a parameter file")
    # `az` also takes the file without its envelope.
    entries = dig(document, "parameters")
    entries = document if entries is None else entries
    if not isinstance(entries, dict):
        raise BadInputError('it is not a parameter file: it has no object of "parameters"')
    for name, entry in entries.items():
        keys = ("value", "reference", "expression")
        if not isinstance(entry, dict) or not any(key_in(entry, key) for key in keys):
            raise BadInputError(f'the parameter {quoted(name)} is not like {{"value": …}}')
    return {name: value_of(name, entry) for name, entry in entries.items()}


def value_of(name: str, entry: Any) -> Any:
    for key, origin in (("reference", "a key vault"), ("expression", "an outside input")):
        if isinstance(entry, dict) and key_in(entry, key):
            return opaque(f"the parameter {quoted(name)} comes from {origin}", name)
    return dig(entry, "value")


def definition_of(declaration: Any, template: Json) -> Any:
    """With the fields of the type that it refers to."""
    seen = set()
    while isinstance(path := dig(declaration, "$ref"), str) and path not in seen:
        seen.add(path)
        if isinstance(target := dig(template, *path.split("/")[1:]), dict):
            declaration = target | {k: v for k, v in declaration.items() if k.lower() != "$ref"}
    return declaration


def is_secure(definition: Any) -> bool:
    return str(dig(definition, "type")).lower().startswith("secure")


def without_secrets(value: Any, declaration: Any, template: Json, secret: Unknown) -> Any:
    """The value, with `secret` in place of each part that its type calls secure."""
    definition = definition_of(declaration, template)
    if value is not None and is_secure(definition):
        return secret
    if isinstance(value, dict):
        if isinstance(tag := dig(definition, "discriminator", "propertyName"), str):
            if not isinstance(variant := dig(value, tag), str):
                return secret
            definition = dig(definition, "discriminator", "mapping", variant)
            definition = definition_of(definition, template)
        fields, other = dig(definition, "properties"), dig(definition, "additionalProperties")
        if fields or other:
            return {
                key: without_secrets(inner, dig(fields, key) or other, template, secret)
                for key, inner in value.items()
            }
    if isinstance(value, list):
        first, other = dig(definition, "prefixItems"), dig(definition, "items")
        if first or other:
            types = dict(enumerate(first if isinstance(first, list) else ()))
            return [
                without_secrets(inner, types.get(place, other), template, secret)
                for place, inner in enumerate(value)
            ]
    return value
