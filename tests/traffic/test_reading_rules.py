"""What a rule is taken to match, and which rules can't be interpreted."""

import pytest

from remediation.kinds.extent import Extent
from remediation.kinds.nsg import Nsg
from remediation.sandbox.example import ALLOW_OPS, nsg
from remediation.sandbox.example_network import IP_GROUP, collection
from remediation.traffic.firewall import Surroundings, firewall_list
from remediation.traffic.nsg import nsg_list
from remediation.traffic.rules import ICMP, ICMPV6, Match, Service, protocol_number, size, without
from tests.traffic.firewalls import application, dnat, group, network
from tests.world import edited


def test_a_protocol_is_its_iana_name_or_its_number():
    numbers = {"ipip": 4, "GRE": 47, "Esp": 50, "Ah": 51, "sctp": 132, "0": 0, "255": 255}
    assert {text: protocol_number(text) for text in numbers} == numbers


@pytest.mark.parametrize("text", ["256", "0006", "-1", "tpc", "\N{ARABIC-INDIC DIGIT SIX}"])
def test_anything_else_is_no_protocol(text):
    with pytest.raises(ValueError, match="is not a number from 0 to 255"):
        protocol_number(text)


@pytest.mark.parametrize("holes", [((3, 3),), ((0, 2), (4, 4), (8, 9)), ((6, 6), (20, 30)), ()])
def test_ranges_without_holes(holes):
    def values(spans):
        return [value for low, high in spans for value in range(low, high + 1)]

    spans = ((2, 6), (8, 10))
    left = without(spans, holes)
    assert values(left) == [each for each in values(spans) if each not in values(holes)]
    assert all(low <= high for low, high in left)
    assert size(left) == len(values(left))


def service(protocol, port, source_ports=(0, 65535)):
    return Service((protocol, protocol), ((port, port),), (source_ports,))


@pytest.mark.parametrize(
    ("other", "overlaps"),
    [
        ([service(17, 22), service(6, 22)], True),
        ([service(17, 22)], False),
        ([service(6, 23)], False),
        ([service(6, 22, (2000, 3000))], False),
    ],
)
def test_rules_overlap_only_if_they_do_in_every_field(other, overlaps):
    ssh = Match(services=(service(6, 22, (0, 1023)),))
    assert ssh.may_overlap(Match(services=tuple(other))) == overlaps


def test_a_tag_may_hold_any_address():
    host, tag = Match(Extent(((1, 1),))), Match(Extent((), ("storage",)))
    assert host.may_overlap(tag)
    assert tag.may_overlap(host)


@pytest.mark.parametrize(
    ("answer", "asked"),
    [
        (service(ICMP, 0), [service(ICMP, 8)]),
        (service(ICMPV6, 129), [service(ICMPV6, 128)]),
        (service(ICMP, 8), []),
        (service(6, 22), [Service((6, 6), source_ports=((22, 22),))]),
    ],
)
def test_which_packets_a_rule_lets_be_answered(answer, asked):
    assert list(Match(services=(answer,)).answered().services) == asked


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"protocol": "tpc"}, "the protocol"),
        ({"newField": "x"}, "the field"),
        ({"sourceAddressPrefix": None}, "it has no source"),
        ({"sourceAddressPrefix": "10.0.0.300"}, "is not an address"),
        ({"destinationPortRange": None}, "it has no destination port"),
        ({"destinationPortRange": "ssh"}, "is not 0 to 65535"),
    ],
)
def test_an_nsg_rule_that_is_not_understood_is_named_and_may_match_anything(fields, fault):
    rules = nsg_list(Nsg().items(nsg(edited(ALLOW_OPS, **fields))))
    (found,), (only,) = rules.faults, rules.filters
    assert fault in found
    assert (only.match.services, bool(only.match.only)) == ((Service(),), True)


def test_a_new_field_with_no_value_changes_nothing():
    assert nsg_list(Nsg().items(nsg(edited(ALLOW_OPS, newField=[])))).faults == ()


@pytest.mark.parametrize("field", ["sourceAddressPrefix", "destinationAddressPrefix"])
def test_a_tag_is_shown_as_it_was_spelt(field):
    rules = nsg_list(Nsg().items(nsg(edited(ALLOW_OPS, **{field: "AzureKeyVault"}))))
    assert rules.labels["azurekeyvault"] == "AzureKeyVault"


def firewall(rule, action="Allow", **ip_groups):
    return firewall_list(group(collection("c", 100, action, rule)), Surroundings({}, {}, ip_groups))


def match_of(rule, **ip_groups):
    return firewall(rule, **ip_groups).filters[0].match


SITE = application("site", "example.com")


@pytest.mark.parametrize(
    ("rule", "is_understood"),
    [
        (network("a", newField=[]), True),
        (network("a", newField="x"), False),
        (network("a", destinationPorts=["22", "ssh"]), False),
        (network("a", destinationPorts=[]), False),
        (network("a", ipProtocols=[]), False),
        (SITE | {"protocols": []}, False),
        (SITE | {"protocols": [], "targetFqdns": [], "fqdnTags": ["WindowsUpdate"]}, True),
    ],
)
def test_which_firewall_rules_are_understood(rule, is_understood):
    assert (firewall(rule).faults == ()) == is_understood


def test_a_rule_with_an_empty_ip_group_may_be_skipped():
    assert match_of(network("a", IP_GROUP), **{IP_GROUP.lower(): ()}).only
    assert not match_of(network("a", IP_GROUP), **{IP_GROUP.lower(): ((1, 1),)}).only
    assert firewall(network("a", IP_GROUP)).labels[IP_GROUP.lower()] == "ipg-partners"


def test_a_destination_by_addresses_and_by_names_is_unknown():
    rules = firewall(network("a", "*", "10.1.0.4", destinationFqdns=["example.com"]))
    destination = rules.filters[0].match.destination
    assert destination.spans == ()
    assert [rules.labels[name] for name in destination.names] == ["the destination of c/a"]


@pytest.mark.parametrize(("field", "is_the_same"), [("targetUrls", False), ("targetFqdns", True)])
def test_decrypting_changes_what_a_url_matches_but_not_a_host_name(field, is_the_same):
    rule = SITE | {"targetFqdns": [], field: ["example.com"]}
    assert (match_of(rule) == match_of(rule | {"terminateTLS": True})) == is_the_same


@pytest.mark.parametrize(
    ("to", "ports", "is_anywhere"),
    [({}, (22, 22), False), ({"translatedPort": "", "translatedAddress": ""}, (0, 65535), True)],
)
def test_only_dnat_translates_and_what_it_does_not_name_may_be_anything(to, ports, is_anywhere):
    translated = firewall(dnat("a") | to, "Dnat").filters[0].translated
    assert translated.services[0].ports == (ports,)
    assert (translated.destination == Match().destination) == is_anywhere
    assert firewall(network("a")).filters[0].translated is None
