"""Stored fingerprints and digests must come out the same in every release.

Release 0.1.0 (commit c09e881) computed those in fingerprints-0.1.0.yaml. If one differs, mend the
code and not the file: watched restores could not be taken back, and cards' plan ids would fail.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import pytest

from remediation.kinds.fingerprint import spell
from remediation.kinds.registry import KINDS
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import by_key, content_digest, digest
from tests.store import dumps

GOLDEN = dumps.read(dumps.FOLDER / "fingerprints-0.1.0.yaml")
BY_KIND = {ResourceId.parse(each["id"]).kind: each for each in GOLDEN["resources"]}


@pytest.mark.parametrize("kind", KINDS.values(), ids=lambda kind: kind.name)
def test_items_have_the_fingerprints_that_were_stored(kind):
    golden = BY_KIND[kind]
    items = by_key(kind.items(golden["body"]))
    assert {key: item.fingerprint for key, item in items.items()} == golden["fingerprints"]
    assert content_digest(items) == golden["content"]


@pytest.mark.parametrize("golden", GOLDEN["digests"], ids=lambda golden: golden["digest"])
def test_plain_data_has_the_digest_that_was_stored(golden):
    assert digest(*golden["parts"]) == golden["digest"]


@dataclass
class Renamable:
    field: int = 1


class Pair(NamedTuple):
    field: int = 1


class Word(StrEnum):
    ONE = "one"


@pytest.mark.parametrize(
    "value", [Renamable(), Pair(), Word.ONE, {"in", "any order"}], ids=lambda it: type(it).__name__
)
def test_what_has_no_lasting_text_is_refused_at_any_depth(value):
    for holder in (value, ("a", [value])):
        with pytest.raises(TypeError, match=f"a {type(value).__name__} has no spelling"):
            spell(holder)
