"""YAML, within limits that are checked before anything is built."""

import re
from typing import Any, ClassVar

import yaml
from yaml.reader import ReaderError

from remediation.documents import MAX_DEPTH, check_size, too_deep
from remediation.errors import BadInputError, TooLargeError
from remediation.words import quoted

# YAML takes a hundred times as long to read as JSON. 2,000 rules are 1 MB and 70,000 values.
MAX_BYTES = 8 * 2**20
MAX_VALUES = 500_000  # with every alias written out


class _Loader(yaml.CSafeLoader):
    """Only null, true, false and plain whole numbers are not text.

    By YAML 1.1's own rules the region code NO is false, and the port 010 is 8.
    """

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise BadInputError(f"{_place(key.start_mark)}: a key is not plain text")
            if key.value in seen:
                raise BadInputError(f"{_place(key.start_mark)}: {quoted(key.value)} is there twice")
            seen.add(key.value)
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "0|-?[1-9][0-9]{0,18}",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def parse_yaml(text: str) -> list[Any]:
    """Each document that is not empty, made of the values that JSON has."""
    check_size(text, MAX_BYTES, " for YAML")
    try:
        _check_limits(text)
        documents = [each for each in yaml.load_all(text, _Loader) if each is not None]
    except yaml.MarkedYAMLError as error:
        raise BadInputError(
            f"it is not YAML: {error.problem} at {_place(error.problem_mark)}"
        ) from None
    except ReaderError:
        raise BadInputError("it is not YAML: it holds a control character") from None
    if not documents:
        raise BadInputError("it is empty")
    return documents


def _check_limits(text: str) -> None:
    total = 0
    anchors: dict[str | None, tuple[int, int]] = {}  # how many values each holds, and how deep
    opened: list[tuple[str | None, int]] = []
    deepest = [0]
    for event in yaml.parse(text, _Loader):
        size, depth = 0, 0
        if getattr(event, "tag", None) not in (None, "!", "tag:yaml.org,2002:str"):
            raise BadInputError(f"{_place(event.start_mark)}: YAML tags are not read")
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(event.anchor, None)
            opened.append((event.anchor, total))
            deepest.append(0)
            size = 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), deepest.pop() + 1
            anchors[anchor] = total - before, depth
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            anchors[event.anchor] = size, 0
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise BadInputError(
                    f"{_place(event.start_mark)}: the alias *{event.anchor} has no finished "
                    "anchor; a value that begins with * needs quotes"
                )
            size, depth = anchors[event.anchor]
        total, deepest[-1] = total + size, max(deepest[-1], depth)
        if len(opened) + depth > MAX_DEPTH:
            raise too_deep()
        if total > MAX_VALUES:
            raise TooLargeError(
                f"with its aliases written out, it is past the limit of {MAX_VALUES:,} values"
            )


def _place(mark: Any) -> str:
    return f"line {mark.line + 1}, column {mark.column + 1}"
