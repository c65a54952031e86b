"""Writes the JSON Schema of every stored type, as `python -m tests.store.snapshot`."""

import json
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from remediation.store import codec
from remediation.store.messages import InspectionMessage, OrderMessage, ReconcileMessage
from remediation.store.schemas import SCHEMAS
from tests.store.sorts import SORTS

PATH = Path(__file__).with_name("schemas.json")
STORED = {sort: type_ for sort, (_, type_) in SORTS.items() if type_} | {
    "reconcile-message": ReconcileMessage,
    "order-message": OrderMessage,
    "inspection-message": InspectionMessage,
}


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema):
        return False


def _without_words(schema):
    """What describes a class or a field is no part of the format."""
    kept = {key: it for key, it in schema.items() if key not in ("title", "description")}
    if fields := kept.get("properties"):
        kept["properties"] = {name: _without_words(it) for name, it in fields.items()}
    return kept


def current():
    adapters = [
        (sort, "validation", TypeAdapter(SCHEMAS.get(type_, type_)))
        for sort, type_ in STORED.items()
    ]
    roots, shared = TypeAdapter.json_schemas(adapters, schema_generator=_WithoutTitles)
    return {
        "stored": {
            sort: {"format": codec.format_of(type_), **roots[sort, "validation"]}
            for sort, type_ in STORED.items()
        },
        "$defs": {name: _without_words(schema) for name, schema in shared["$defs"].items()},
    }


if __name__ == "__main__":
    PATH.write_text(json.dumps(current(), indent=1, sort_keys=True) + "\n", "utf-8", newline="\n")
