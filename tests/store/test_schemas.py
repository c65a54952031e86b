"""The stored format changes only on purpose."""

import json
from dataclasses import dataclass

import pytest

from remediation.store.schemas import SCHEMAS, Schema
from tests.store import snapshot

WHAT_TO_DO = (
    "The stored format has changed. If a release has stored the old one, it needs a migration: see "
    "docs/architecture.md#changing-a-format. Then run `python -m tests.store.snapshot`."
)


def test_the_stored_format_is_the_one_in_the_snapshot():
    assert snapshot.current() == json.loads(snapshot.PATH.read_bytes()), WHAT_TO_DO


def test_the_snapshot_has_every_schema():
    assert {schema.__name__ for schema in SCHEMAS.values()} <= snapshot.current()["$defs"].keys()


@dataclass(frozen=True)
class Value:
    kept: int
    renamed: int


@pytest.mark.parametrize(
    ("fields", "differing"),
    [
        (["kept"], ["renamed"]),
        (["kept", "renamed", "more"], ["more"]),
        (["kept", "old"], ["old", "renamed"]),
    ],
)
def test_a_schema_whose_fields_differ_from_its_values_is_refused(fields, differing):
    body = {"of": Value, "__module__": __name__, "__annotations__": dict.fromkeys(fields, int)}
    with pytest.raises(TypeError) as refusal:
        type("ValueSchema", (Schema,), body)
    assert str(refusal.value) == f"Value and its schema differ in {differing}"
    assert Value not in SCHEMAS
