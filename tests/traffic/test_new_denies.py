"""A restore lets nothing through that a new Deny matches, whatever that Deny's priority."""

from remediation.kinds.nsg import Nsg
from remediation.sandbox.example import nsg, rule
from remediation.traffic import space
from remediation.traffic.nsg import nsg_list
from remediation.traffic.safety import Restore

RDP = rule("allow-rdp", 310, "Allow", "*", "3389")
WEB = rule("allow-web", 200, "Allow", "*", "443")


def opening(*live, new=("Deny-RDP",)):
    before, now, result = (
        nsg_list(Nsg().items(nsg(*rules))) for rules in ([RDP, WEB], live, [RDP, WEB, *live])
    )
    return Restore(
        {"allow-rdp", "allow-web"}, (), "then", before, now, result, before, new_denies=new
    ).opening()


def test_an_allow_does_not_return_above_a_new_deny():
    deny = rule("Deny-RDP", 320, "Deny", "*", "3389")
    ((name, why),) = opening(deny).items()
    assert name == "allow-rdp"
    assert why.startswith("it would open tcp ")
    assert why.endswith(":3389, which the new rule Deny-RDP denies")
    assert opening(deny, new=()) == {}


def test_what_is_open_anyway_is_no_harm():
    live = rule("theirs", 100, "Allow", "*", "3389"), rule("Deny-RDP", 320, "Deny", "*", "3389")
    assert opening(*live) == {}


def test_only_an_allow_above_it_that_overlaps_it_needs_analysis(monkeypatch):
    monkeypatch.setattr(space, "MAX_SPANS", 0)
    assert opening(rule("Deny-RDP", 300, "Deny", "*", "3389")) == {}
    assert opening(rule("Deny-RDP", 320, "Deny", "*", "3389")) == {
        "allow-rdp": "it might open what a new Deny matches, and the rules are past the work limit"
    }


def test_each_allow_is_held_by_the_new_deny_that_it_would_pass():
    denies = rule("Deny-RDP", 320, "Deny", "*", "3389"), rule("Deny-Web", 330, "Deny", "*", "443")
    found = opening(*denies, new=("Deny-RDP", "Deny-Web"))
    named = {name: why.split()[-2] for name, why in found.items()}
    assert named == {"allow-rdp": "Deny-RDP", "allow-web": "Deny-Web"}


def test_an_older_deny_below_an_allow_does_not_hold_it():
    denies = rule("Deny-RDP", 320, "Deny", "*", "3389"), rule("old", 330, "Deny", "*", "443")
    assert opening(*denies).keys() == {"allow-rdp"}
