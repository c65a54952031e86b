"""With the older code or a plan, and no account."""

import pytest

from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, DENY_LAB, RULES, rule
from remediation.sandbox.example_network import LINKS, subnet
from tests.iac.plans import change, nsg_values, plan, rule_values
from tests.preflight.templates import (
    assert_safe,
    child,
    found,
    nsg,
    preflight,
    resource,
    save,
    template,
    vnet,
)
from tests.world import BUT_OPS, DENY_INCIDENT, command, edited

RDP = rule("allow-rdp", 310, "Allow", "*", "3389")
HTTPS = rule("allow-https", 320, "Allow", "Internet", "443")
GROUP = "azurerm_network_security_group.app"


@pytest.fixture
def judge(tmp_path):
    def judge(old, new, *options):
        base = save(tmp_path, template(*old), "old.json")
        return preflight(tmp_path, template(*new), "--base", base, *options)

    return judge


def test_removing_ssh_passes_with_its_effect_and_opening_rdp_fails(judge):
    report = judge([nsg(*RULES)], [nsg(*BUT_OPS)])
    assert_safe(report)
    (removal,) = report["changes"]
    assert removal["traffic"] == ["Would close, inbound: 10.40.0.0/24 to 10.30.1.0/24 on tcp 22."]

    (opening,) = judge([nsg(*RULES)], [nsg(*RULES, RDP)])["findings"]
    assert (opening["check"], opening["items"]) == ("opening", ["allow-rdp"])
    assert "the world" in opening["traffic"][0]


def halves(original):
    fields = {k: v for k, v in original["properties"].items() if k != "sourceAddressPrefix"}
    return original | {
        "properties": fields | {"sourceAddressPrefixes": ["0.0.0.0/1", "128.0.0.0/1"]}
    }


BLOCK = rule("deny-rdp", 110, "Deny", "*", "3389")


@pytest.mark.parametrize(
    ("old", "new", "opened"),
    [
        ([RDP], [RDP, ALLOW_OPS], []),
        ([RDP], [RDP | {"name": "renamed"}], []),
        ([edited(RDP, destinationPortRange="3000-4000")], [RDP], []),
        ([RDP], [edited(RDP, priority=120)], []),
        ([RDP, DENY_INCIDENT], [RDP], []),
        ([ALLOW_WEB], [ALLOW_WEB, edited(RDP, sourceAddressPrefix="10.0.0.0/8")], []),
        ([ALLOW_WEB], [ALLOW_WEB, edited(RDP, sourceAddressPrefix="VirtualNetwork")], []),
        ([BLOCK, RDP], [RDP], ["allow-rdp"]),
        ([edited(BLOCK, sourceAddressPrefix="AzureCloud"), RDP], [RDP], ["allow-rdp"]),
        ([BLOCK, RDP], [edited(BLOCK, priority=900), RDP], ["allow-rdp"]),
        ([RDP], [edited(RDP, destinationPortRange="3389-3390")], ["allow-rdp"]),
        ([ALLOW_OPS], [edited(ALLOW_OPS, sourceAddressPrefix="Internet")], ["allow-ops"]),
        ([ALLOW_WEB], [ALLOW_WEB, halves(RDP)], ["allow-rdp"]),
        ([ALLOW_WEB], [ALLOW_WEB, HTTPS], ["allow-https"]),
    ],
)
def test_an_opening_is_a_new_allow_from_the_world_or_one_that_lost_its_deny(
    judge, old, new, opened
):
    assert found(judge([nsg(*old)], [nsg(*new)])) == [("opening", "nsg-app", it) for it in opened]


def test_a_new_nsg_may_serve_the_web_and_nothing_else(judge):
    assert_safe(judge([], [nsg(HTTPS)]))
    assert found(judge([], [nsg(HTTPS, RDP)])) == [("opening", "nsg-app", "allow-rdp")]


def test_with_nothing_to_compare_with_an_open_port_is_a_note(tmp_path):
    report = preflight(tmp_path, template(nsg(HTTPS, RDP)))
    assert_safe(report)
    assert "by allow-rdp. Whether that is new was not checked" in report["notes"][-1]


def test_a_rule_that_stands_alone_is_placed_at_its_own_line(judge):
    (finding,) = judge([child(ALLOW_WEB)], [child(ALLOW_WEB), child(RDP)])["findings"]
    assert (finding["check"], finding["place"]) == ("opening", "resources[1]")


def test_a_rule_that_is_only_taken_out_of_a_template_stays_in_azure(judge):
    report = judge([child(ALLOW_WEB), child(ALLOW_OPS)], [child(ALLOW_WEB)])
    assert report["changes"] == []
    assert "no longer has nsg-app/allow-ops" in report["notes"][-1]


def test_a_rule_with_an_unknown_value_does_not_hide_the_others(judge):
    office = edited(ALLOW_OPS, sourceAddressPrefix="[parameters('given')]")
    report = judge([nsg(ALLOW_WEB, office)], [nsg(ALLOW_WEB, office, RDP)])
    assert (found(report), report["unread"]) == ([("opening", "nsg-app", "allow-rdp")], [])

    report = judge([nsg(ALLOW_WEB)], [nsg(ALLOW_WEB, office)])
    assert_safe(report)
    assert "allow-ops was not judged" in report["notes"][-1]

    any_port = edited(RDP, destinationPortRange="[parameters('given')]")
    assert judge([nsg(ALLOW_WEB)], [nsg(ALLOW_WEB, any_port)])["outcome"] == "incomplete"
    assert_safe(judge([nsg(any_port)], [nsg(ALLOW_WEB, any_port)]))
    unknown = nsg(securityRules="[parameters('list')]")
    assert judge([nsg(ALLOW_WEB)], [unknown])["outcome"] == "incomplete"
    assert_safe(judge([unknown], [unknown]))


def test_a_subnet_may_lose_its_own_route_table_and_not_its_nsg(judge):
    def without(link):
        return [vnet(subnet(**{key: value for key, value in LINKS.items() if key != link}))]

    linked = [vnet(subnet(**LINKS))]
    assert_safe(judge(linked, without("routeTable")))
    assert found(judge(linked, without("networkSecurityGroup"))) == [
        ("drop", "vnet-app/snet-app", "networkSecurityGroup")
    ]


def firewall(*rules, action="Allow"):
    type_ = "FirewallPolicy" + ("Nat" if action == "Dnat" else "Filter") + "RuleCollection"
    collection = {"ruleCollectionType": type_, "name": "in", "priority": 100, "rules": list(rules)}
    collections = [collection | {"action": {"type": action}}]
    type_ = "firewallPolicies/ruleCollectionGroups"
    return [resource(type_, "fwp/rcg", priority=200, ruleCollections=collections)]


def network_rule(port, source="*", **more):
    ends = {"sourceAddresses": [source], "destinationAddresses": ["10.1.0.4"]}
    service = {"ipProtocols": ["TCP"], "destinationPorts": [port]}
    return {"ruleType": "NetworkRule", "name": f"to-{port}", **ends, **service, **more}


def test_a_firewalls_change_has_its_effect_and_a_rule_from_anywhere_is_an_opening(judge, tmp_path):
    report = judge(*(firewall(network_rule(port, "10.1.0.0/16")) for port in ("22", "53")))
    assert_safe(report)
    opened, closed = report["changes"][0]["traffic"]
    assert (opened[:10], opened[-7:]) == ("Would open", "tcp 53.")
    assert (closed[:11], closed[-7:]) == ("Would close", "tcp 22.")
    compared = command("diff", tmp_path / "old.json", tmp_path / "main.json", "--json").result
    assert compared["effect"][0].startswith("Now open, by this group alone")

    nat = {"ruleType": "NatRule", "translatedAddress": "10.2.0.4", "translatedPort": "22"}
    old, new = (
        firewall(network_rule("22", it, **nat), action="Dnat") for it in ("192.0.2.0/24", "*")
    )
    assert found(judge(old, new)) == [("opening", "fwp/rcg", "in/to-22")]
    assert_safe(judge(new, old))
    old, new = (firewall(network_rule("22", it)) for it in ("192.0.2.0/24", "*"))
    assert found(judge(old, new)) == [("opening", "fwp/rcg", "in/to-22")]


def test_a_plan_may_remove_what_its_last_apply_made_and_not_what_came_since(tmp_path):
    def planned(applied, live, code):
        drift = change(GROUP, nsg_values(*applied), nsg_values(*live))
        document = plan(change(GROUP, nsg_values(*live), nsg_values(*code)))
        return preflight(tmp_path, document | {"resource_drift": [drift]})

    assert_safe(planned(RULES, RULES, BUT_OPS))
    assert_safe(planned(RULES, RULES, [ALLOW_WEB]))
    assert found(planned(BUT_OPS, RULES, BUT_OPS)) == [("drop", "nsg-app", "allow-ops")]
    assert found(
        planned([ALLOW_WEB, ALLOW_OPS], [DENY_LAB, ALLOW_WEB, ALLOW_OPS], [ALLOW_WEB])
    ) == [("drop", "nsg-app", "deny-lab")]
    assert found(planned(RULES, RULES, [*RULES, RDP])) == [("opening", "nsg-app", "allow-rdp")]


def test_a_plan_of_one_rule_is_judged_by_itself(tmp_path):
    def planned(before, after):
        return preflight(tmp_path, plan(change("azurerm_network_security_rule.a", before, after)))

    assert found(planned(None, rule_values(RDP))) == [("opening", "nsg-app", "allow-rdp")]
    report = planned(rule_values(RDP), None)
    assert_safe(report)
    assert report["changes"][0]["traffic"][0].startswith("Would close")


def test_diff_compares_a_plan_with_what_it_found(tmp_path):
    path = save(tmp_path, plan(change(GROUP, nsg_values(*RULES), nsg_values(*BUT_OPS))))
    result = command("diff", path, "--json").result
    assert [(it["kind"], it["name"]) for it in result["changes"]] == [("missing", "allow-ops")]
    assert "second SOURCE" in command("diff", save(tmp_path, template(nsg(*RULES)))).refusal


@pytest.mark.parametrize("format_", ["text", "markdown", "sarif"])
def test_it_says_when_nothing_was_checked(tmp_path, format_):
    path = save(tmp_path, plan(change("aws_s3_bucket.logs", None, {"bucket": "logs"})))
    ran = command("preflight", path, "--format", format_)
    assert (ran.status, "Nothing was checked" in ran.out) == (0, True)
    assert command("preflight", path, "--json").json["checked"] == 0


def test_the_older_code_can_have_parameters_of_its_own(tmp_path):
    code = template(nsg(edited(RDP, sourceAddressPrefix="[parameters('given')]")))
    old, new = (
        save(tmp_path, {"parameters": {"given": {"value": value}}}, f"{name}.json")
        for name, value in (("old", "192.0.2.0/24"), ("new", "*"))
    )
    options = ["--base", save(tmp_path, code, "base.json"), "--parameters", new]
    assert_safe(preflight(tmp_path, code, *options))
    assert preflight(tmp_path, code, *options, "--base-parameters", old)["outcome"] == "failed"


def test_a_plan_that_writes_rules_which_it_hides_does_not_pass(tmp_path):
    def planned(*rules):
        hidden = change(GROUP, nsg_values(*RULES), nsg_values(*rules))
        marks = {"security_rule": True}
        hidden["change"] |= {"before_sensitive": marks, "after_sensitive": marks}
        return preflight(tmp_path, plan(hidden))["outcome"]

    assert (planned(*RULES), planned(*RULES, RDP)) == ("passed", "incomplete")
