"""What is held when a rule collection group is restored."""

import json

import pytest

from remediation.kinds.extent import address_span
from remediation.sandbox.example_network import IP_GROUP, collection
from remediation.traffic import space
from remediation.traffic.firewall import Surroundings, firewall_list
from remediation.traffic.safety import Restore
from tests.traffic.firewalls import KIND, application, dnat, group, group_id, network

ALONE = Surroundings({}, {})
BLOCK = collection("block", 100, "Deny", network("bad", "192.0.2.7"))
ALLOW = collection("allow", 200, "Allow", network("web", "192.0.2.0/24"))


def restore(before, live, result, around=ALONE, new=(), around_before=None):
    there = {(item.key, item.normalized) for item in live}
    names = {item.key for item in result if (item.key, item.normalized) not in there}
    then = firewall_list(before, around_before or around)
    lists = then, firewall_list(live, around), firewall_list(result, around), then
    return Restore(names, {"allow/web"}, "before the loss", *lists, new_denies=new)


def held_without(deny, allow, around=ALONE):
    return restore(group(deny, allow), group(), group(allow), around).opening()


def test_an_allow_does_not_return_without_the_deny_above_it():
    assert held_without(BLOCK, ALLOW) == {
        "allow/web": "it would open tcp 192.0.2.7:49152 → 198.51.100.1:443, "
        "which block/bad denied before the loss"
    }
    assert held_without(BLOCK | {"priority": 300}, ALLOW) == {}


@pytest.mark.parametrize("around", [ALONE, Surroundings()])
def test_a_whole_restore_needs_no_analysis(around, monkeypatch):
    monkeypatch.setattr(space, "MAX_SPANS", 0)
    whole = restore(group(BLOCK, ALLOW), group(), group(BLOCK, ALLOW), around)
    assert whole.opening() == whole.cutting() == {}
    assert "past the work limit" in held_without(BLOCK, ALLOW, around)["allow/web"]


def test_the_type_of_a_rule_counts_before_its_priority():
    sites = collection("sites", 150, "Allow", application("all", "*"))
    assert held_without(BLOCK | {"priority": 900}, sites).keys() == {"sites/all"}
    assert held_without(sites | {"action": {"type": "Deny"}}, ALLOW) == {}
    assert held_without(BLOCK, collection("nat", 900, "Dnat", dnat("in"))) == {}


def test_a_filter_stays_equal_when_an_earlier_rule_is_lost():
    both = collection("allow", 200, "Allow", network("first", ports="22"), *ALLOW["rules"])
    more, fewer = (firewall_list(group(each), ALONE).filters for each in (both, ALLOW))
    assert [each.name for each in more] == ["allow/first", "allow/web"]
    assert more[1:] == fewer


@pytest.mark.parametrize("denied", ["a.example.com", "*.example.com", "*"])
def test_a_name_may_be_covered_by_another(denied):
    deny = collection("block", 100, "Deny", application("bad", denied))
    allow = collection("allow", 200, "Allow", application("web", "A.example.com"))
    assert "it may open" in held_without(deny, allow)["allow/web"]


def test_the_same_name_is_the_same_set():
    deny = collection("block", 100, "Deny", application("bad", "a.example.com"))
    allow = collection("allow", 200, "Allow", application("web", "A.example.com"))
    assert held_without(deny, allow, Surroundings({}, {group_id("g", "base"): group(deny)})) == {}


def test_an_application_allow_does_not_stand_in_for_a_network_allow():
    sites = collection("sites", 300, "Allow", application("all", "*"))
    found = restore(group(BLOCK, ALLOW, sites), group(sites), group(ALLOW, sites)).opening()
    assert found["allow/web"].endswith("(depends on whether it is HTTPS)")


@pytest.mark.parametrize(
    ("addresses", "words"),
    [(["192.0.2.7"], "would open"), (["10.0.0.1"], None), ([], "may open"), (None, "may open")],
)
def test_an_ip_group_is_resolved_unless_it_is_empty_or_unread(addresses, words):
    known = {} if addresses is None else {IP_GROUP.lower(): tuple(map(address_span, addresses))}
    deny = collection("block", 100, "Deny", network("bad", IP_GROUP))
    found = held_without(deny, ALLOW, Surroundings({}, {}, known))
    assert words in found["allow/web"] if words else found == {}


@pytest.mark.parametrize(
    "odd", [{"sourceGeoLocations": ["AQ"]}, {"destinationPorts": ["web"]}, {"sourceAddresses": []}]
)
def test_a_deny_that_cant_be_interpreted_may_match_anything(odd):
    deny = collection("block", 100, "Deny", network("bad", "10.0.0.1", **odd))
    assert "depends on what block/bad means" in held_without(deny, ALLOW)["allow/web"]


@pytest.mark.parametrize(("priority", "is_held"), [(200, False), (300, False), (100, True)])
def test_an_allow_is_held_if_its_group_has_passed_another_groups_deny(priority, is_held):
    around = Surroundings({group_id("security"): group(BLOCK, priority=150)}, {})
    now = group(priority=priority), group(ALLOW, priority=priority)
    found = restore(group(ALLOW), *now, around).opening()
    assert "block/bad in hub/security denied" in found["allow/web"] if is_held else found == {}


def test_so_it_is_if_the_others_are_unread_or_its_old_priority_is_unknown():
    now = group(priority=100), group(ALLOW, priority=100)
    found = restore(group(ALLOW), *now, Surroundings(None, {})).opening()
    assert found["allow/web"].endswith("(depends on the rules of the policy's other groups)")
    around = Surroundings({group_id("security"): group(BLOCK, priority=150)}, {})
    found = restore(group(ALLOW, priority=None), *now, around).opening()
    assert found["allow/web"].endswith("(depends on the group's priority)")


def test_putting_the_priority_back_must_not_lift_an_unapproved_allow_over_a_deny():
    around = Surroundings({group_id("security"): group(BLOCK, priority=250)}, {})
    live = group(ALLOW, priority=300)
    assert restore(group(), live, group(ALLOW), around).opening().keys() == {"priority"}
    assert restore(group(ALLOW), live, group(ALLOW), around).opening() == {}


def test_a_deny_that_another_group_lost_counts_if_the_look_before_has_it():
    then, now = (
        Surroundings({group_id("security"): group(*its, priority=100)}, {}) for its in ([BLOCK], [])
    )
    found = restore(group(ALLOW), group(), group(ALLOW), now, around_before=then).opening()
    assert found.keys() == {"allow/web"}


def test_a_child_policy_may_deny_what_an_application_rule_seems_to_allow():
    sites = collection("sites", 300, "Allow", application("all", "*"))
    around = Surroundings({}, {}, has_children=True)
    found = restore(group(BLOCK, ALLOW, sites), group(sites), group(ALLOW, sites), around).opening()
    assert "the child policies" in found["allow/web"]


def test_a_deny_does_not_return_without_the_allow_above_it():
    deny = BLOCK | {"priority": 300}
    around = Surroundings({group_id("rest"): group(ALLOW, priority=900)}, {})
    assert restore(group(ALLOW, deny), group(), group(deny), around).cutting().keys() == {
        "block/bad"
    }


def test_a_dnat_rule_waits_for_a_new_deny_of_what_it_leads_to():
    nat = collection("nat", 100, "Dnat", dnat("jump", "*", "203.0.113.9", "2222"))
    for host, held in (("10.30.1.4", {"nat/jump"}), ("10.30.1.5", set())):
        new = collection("new", 900, "Deny", network("ssh", "*", host, "22"))
        assert (
            restore(group(nat), group(new), group(nat, new), new=["new/ssh"]).opening().keys()
            == held
        )


def test_every_real_rule_is_interpreted(samples):
    recorded = [
        KIND.items(body)
        for path in samples.glob("data/arm/*firewall-policy*.json")
        for exchange in json.loads(path.read_text())["exchanges"]
        if "ruleCollections" in (body := exchange["response_body"] or {}).get("properties", {})
    ]
    rules = [item for items in recorded for item in items if not item.is_setting]
    assert len(rules) > 3
    for items in recorded:
        found = firewall_list(items, ALONE)
        assert found.faults == ()
        assert found.placed_by
        assert {f.name for f in found.filters} == {it.name for it in items} - {"priority"}
        assert restore(items, group(), items).opening() == {}
