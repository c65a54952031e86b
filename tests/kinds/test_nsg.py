"""Rules compare by meaning."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from remediation.kinds.extent import extent, port_span
from remediation.kinds.nsg import Nsg
from remediation.sandbox.example import ALLOW_WEB, nsg
from tests.world import edited


def item(**fields):
    (only,) = Nsg().items(nsg(edited(ALLOW_WEB, **fields)))
    return only


def source(value):
    if isinstance(value, list):
        return item(sourceAddressPrefix="", sourceAddressPrefixes=value)
    return item(sourceAddressPrefix=value, sourceAddressPrefixes=[])


def port(value):
    if isinstance(value, list):
        return item(destinationPortRange=None, destinationPortRanges=value)
    return item(destinationPortRange=value)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (source("10.0.0.0/8"), source(["10.0.0.0/8"])),
        (source(["10.0.0.1", "10.2.0.0/16"]), source(["10.2.0.0/16", "10.0.0.1/32"])),
        (source("10.0.0.68/27"), source("10.0.0.64/27")),
        (source("10.0.0.0-10.0.0.255"), source("10.0.0.0/24")),
        (source(["0.0.0.0/1", "128.0.0.0/1"]), source("0.0.0.0/0")),
        (source("2001:DB8:0:0::/64"), source("2001:db8::/64")),
        (source("internet"), source("Internet")),
        (port("443"), port(["443-443"])),
        (port("*"), port("0-65535")),
        (port(["81", "80"]), port("80-81")),
        (item(protocol="TCP", access="allow", direction="INBOUND"), item()),
        (item(description="web", sourceApplicationSecurityGroups=[]), item()),
    ],
)
def test_these_are_the_same(one, other):
    assert (one.normalized, one.fingerprint) == (other.normalized, other.fingerprint)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (source("Internet"), source("*")),
        (source("0.0.0.0/0"), source("*")),
        (source("0.0.0.1"), source("::1")),
        (source("1234"), source("0.0.4.210")),
        (port("1-65535"), port("*")),
        (item(protocol="*"), item()),
        (item(priority=201), item()),
        (item(sourcePortRange="443", destinationPortRange="*"), item()),
    ],
)
def test_these_differ(one, other):
    assert one.normalized != other.normalized
    assert one.fingerprint != other.fingerprint
    assert Nsg().differences(one, other)


RANGES = st.lists(st.tuples(st.integers(0, 12), st.integers(0, 4)), max_size=4)


@settings(derandomize=True, database=None, max_examples=300)
@given(RANGES, RANGES)
def test_extents_agree_with_plain_sets(left, right):
    a, b = (extent([f"{low}-{low + n}" for low, n in side], port_span) for side in (left, right))
    x, y = ({p for low, n in side for p in range(low, low + n + 1)} for side in (left, right))
    assert (a == b, a.covers(b)) == (x == y, x >= y)
