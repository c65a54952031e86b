"""Which Allows let the world in where it did not get in before."""

import pytest

from remediation.kinds.nsg import Nsg
from remediation.sandbox.example import nsg, rule
from remediation.traffic.exposure import WEB_PORTS, newly_exposed
from remediation.traffic.nsg import nsg_list

RDP = rule("rdp", 300, "Allow", "*", "3389")


def deny(source):
    return rule("deny", 100, "Deny", source, "3389")


def exposed(before, after, *but_ports):
    return newly_exposed(*(nsg_list(Nsg().items(nsg(*it))) for it in (before, after)), *but_ports)


@pytest.mark.parametrize("source", ["*", "Internet", "0.0.0.0/0", "0.0.0.0/3", "AzureCloud"])
def test_an_allow_from_the_world_does(source):
    assert exposed([], [rule("rdp", 300, "Allow", source, "3389")]) == ["rdp"]


@pytest.mark.parametrize("source", ["VirtualNetwork", "10.0.0.0/8", "0.0.0.0/4"])
def test_an_allow_from_a_part_of_it_does_not(source):
    assert exposed([], [rule("rdp", 300, "Allow", source, "3389")]) == []


def test_an_old_allow_does_once_the_deny_above_it_has_gone():
    assert exposed([deny("Internet"), RDP], [RDP]) == ["rdp"]


@pytest.mark.parametrize(("denied", "found"), [("Internet", []), ("VirtualNetwork", ["rdp"])])
def test_only_a_deny_that_stops_strangers_covers_it(denied, found):
    assert exposed([deny(denied)], [deny(denied), RDP]) == found


def test_an_allow_that_adds_nothing_to_an_earlier_one_is_not_named():
    again, ssh = rule("again", 310, "Allow", "*", "3389"), rule("ssh", 320, "Allow", "*", "22")
    assert exposed([], [RDP, again, ssh]) == ["rdp", "ssh"]
    assert exposed([RDP], [RDP, again]) == []


def test_the_web_can_be_excused():
    web = rule("web", 200, "Allow", "*", "443")
    assert exposed([], [web, RDP]) == ["web", "rdp"]
    assert exposed([], [web, RDP], WEB_PORTS) == ["rdp"]
