"""Preflight, trust and enrolment mean the same by "open to the world"."""

import pytest

from remediation.sandbox.example import NSG, RULES, rule
from tests.policy.estate import EVERYWHERE, approved, release, trust
from tests.preflight.templates import found, nsg, preflight, save, template
from tests.world import MINUTE, edited

BLOCK = rule("deny-rdp", 110, "Deny", "*", "3389")


def rdp(source, **fields):
    return edited(rule("allow-rdp", 310, "Allow", source, "3389"), **fields)


@pytest.mark.parametrize(
    ("added", "is_open"),
    [
        ([rdp("Internet")], True),
        ([rdp("128.0.0.0/1")], True),
        ([rdp("64.0.0.0/3")], True),
        ([rdp("64.0.0.0/4")], False),
        ([rdp("2000::/3", destinationAddressPrefix="*")], True),
        ([rdp("2000::/4", destinationAddressPrefix="*")], False),
        ([rdp("AzureCloud")], True),
        ([rdp("AzureCloud.westeurope")], True),
        ([rdp("AzureLoadBalancer")], False),
        ([BLOCK, rdp("*")], True),
        ([rdp("10.30.1.0/24", direction="Outbound", destinationAddressPrefix="Internet")], True),
        ([rdp("*", direction="Outbound")], False),
    ],
)
@pytest.mark.parametrize("before", [RULES, None], ids=["trust", "enrolment"])
def test_preflight_fails_just_what_would_wait_for_a_person(empty, tmp_path, before, added, is_open):
    base = save(tmp_path, template(nsg(*before)) if before else template(), "old.json")
    report = preflight(tmp_path, template(nsg(*RULES, *added)), "--base", base)
    assert found(report) == [("opening", "nsg-app", "allow-rdp")] * is_open

    if before:
        empty.create(*before)
        empty.cli("protect", NSG)
        empty.rest()
        trust(empty)
    else:
        empty.store_policy({"scope": EVERYWHERE, "protect": True})
    release(empty, *RULES, *added, wait=11 * MINUTE)
    assert ("allow-rdp" not in approved(empty)) == is_open
