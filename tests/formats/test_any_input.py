"""Whatever a field holds, a reader gives a result or a clear refusal."""

import copy
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remediation.decision.plan import describe
from remediation.decision.snapshots import by_key
from remediation.errors import BadInputError
from remediation.formats.arm_json import read_resources
from remediation.formats.events import read_events
from remediation.sandbox.example import ALLOW_WEB, NSG, nsg
from remediation.store import codec
from tests.formats.shapes import shapes
from tests.world import edited

JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["id", "value", "x"]), inner)
    ),
    max_leaves=3,
)
PLURAL = edited(
    ALLOW_WEB,
    sourceAddressPrefixes=["10.0.0.0/8"],
    destinationPortRanges=["80"],
    destinationApplicationSecurityGroups=[{"id": NSG}],
    description="web",
)


def places(node):
    children = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    for key, child in children:
        yield node, key
        yield from places(child)


def spoilt(data, document):
    document = copy.deepcopy(document)
    parent, key = data.draw(st.sampled_from(list(places(document))))
    parent[key] = data.draw(JUNK)
    return document


@pytest.mark.parametrize("shape", shapes())
@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(data=st.data())
def test_a_write_that_is_read_can_be_stored(shape, data):
    with suppress(BadInputError):
        for write in read_events([spoilt(data, shapes()[shape])]).writes:
            assert codec.decode(type(write), codec.encode(write), "it") == write


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(data=st.data())
def test_rules_that_are_read_can_be_reviewed_and_shown(data):
    with suppress(BadInputError):
        for source in read_resources([spoilt(data, nsg(PLURAL, name="n", id=NSG))], "file"):
            source.kind.review(source.items)
            assert len(describe(source.kind, by_key(source.items), {})) == len(source.items)
