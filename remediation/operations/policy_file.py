"""Reading a policy file. Whatever is wrong with it is refused with its line."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from remediation.documents import check_size
from remediation.errors import BadInputError
from remediation.model.policy import NamedWriter, PolicyDocument, Scope, Selection, is_guid
from remediation.words import quoted, some
from remediation.yaml_documents import parse_yaml

MAX_BYTES = 2**20
_MOST_FAULTS = 100  # that are looked into, since finding a line takes a pass over the file
Place = Sequence[str | int]
_WANTED = {
    "tuple_type": "a list",
    "model_type": "a mapping of keys to values",
    "dict_type": "a mapping of keys to values",
    "string_type": "text",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def read_policy(text: str) -> PolicyDocument:
    """From YAML or JSON."""
    check_size(text, MAX_BYTES, " for a policy")
    fields, *more = parse_yaml(text)
    if more:
        raise BadInputError("it holds several YAML documents, and a policy is one")
    try:
        document = PolicyDocument.model_validate(fields)
    except ValidationError as error:
        errors = error.errors(include_url=False)[:_MOST_FAULTS]
        # A list counts as too short once its entries have been refused.
        faults = [
            _fault(each) for each in errors if each["type"] != "too_short" or len(errors) == 1
        ]
    else:
        faults = [*_repeats(document), *_undefined(document)]
    if faults:
        root = max(yaml.compose_all(text, yaml.CSafeLoader), key=lambda each: bool(each.value))
        lines = sorted({(_line(root, place), words) for place, words in faults[:_MOST_FAULTS]})
        said = some([f"line {line}: {words}" for line, words in lines], 5, "; ")
        raise BadInputError(said + " at least" * (len(faults) >= _MOST_FAULTS))
    return document


def json_schema() -> dict[str, Any]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | PolicyDocument.model_json_schema()


def _fault(error: ErrorDetails) -> tuple[Place, str]:
    place = [part for part in error["loc"] if part not in ("switch", "selection")]
    keys = [part for part in place if isinstance(part, str)]
    key = keys[-1] if keys else "the policy"
    match error["type"]:
        case "extra_forbidden":
            part = {"writers": NamedWriter, "scopes": Scope, "protect": Selection}
            known = list(part.get(["", *keys][-2], PolicyDocument).model_fields)  # type: ignore[attr-defined]
            near = get_close_matches(key.lower(), known, 1)
            advice = f"did you mean {near[0]}?" if near else f"use {', '.join(known)}"
            return place, f"there is no key {quoted(key)} here; {advice}"
        case "missing":
            return place, f"{key} is missing"
        case "too_long":
            size, most = (error["ctx"][each] for each in ("actual_length", "max_length"))
            return place, f"{key} has {size:,} entries, and the limit is {most:,}"
        case "value_error":
            return place, error["msg"].removeprefix("Value error, ")
        case "string_pattern_mismatch":
            return place, f"{key} can't be {quoted(error['input'])}"
        case type_ if type_ in _WANTED:
            entry = "each entry of " * (bool(place) and isinstance(place[-1], int))
            return place, f"{entry}{key} must be {_WANTED[type_]}"
    return place, f"{key}: {error['msg'].replace('Input should', 'it must')}"


def _repeats(document: PolicyDocument) -> Iterator[tuple[Place, str]]:
    keys: list[tuple[Place, str, str]] = []
    for n, writer in enumerate(document.writers):
        keys.append((("writers", n, "name"), "name", writer.name))
        keys += ((("writers", n, "id", m), "id", id_) for m, id_ in enumerate(writer.id))
    keys += ((("scopes", n, "scope"), "scope", it.scope) for n, it in enumerate(document.scopes))
    seen = set()
    for place, noun, key in keys:
        if key.lower() in seen:
            yield place, f"the {noun} {quoted(key)} is there twice"
        seen.add(key.lower())


def _undefined(document: PolicyDocument) -> Iterator[tuple[Place, str]]:
    names = {writer.name.lower() for writer in document.writers}
    for n, scope in enumerate(document.scopes):
        for key in ("trusted_writers", "deploy_from_code", "operators"):
            for m, name in enumerate(getattr(scope, key) or ()):
                if not is_guid(name) and name.lower() not in names:
                    words = f"{quoted(name)} is neither an id nor a name under writers"
                    yield ("scopes", n, key, m), words


def _line(node: yaml.Node, place: Place) -> int:
    """Of the key or entry at that place or, if there is none, of what should hold it."""
    mark = node.start_mark
    for part in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            mark = node.start_mark
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    mark, node = key.start_mark, value
                    break
    return int(mark.line) + 1
