"""Which wiped rules return, and in what form."""

import pytest

from remediation.sandbox.arm import Caller, Fault
from remediation.sandbox.example import (
    ALLOW_WEB,
    DENY_LAB,
    DENY_REST,
    NSG,
    RESPONDER,
    RULES,
)
from tests.deciding.stories import import_rules
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    SSH,
    edited,
)


def test_a_taken_priority_is_held_until_it_is_free(world):
    world.wipe()
    world.put_rule(edited(ALLOW_METRICS, priority=200))
    world.run(MINUTE)
    assert "allow-web" not in world.names()
    assert "allow-metrics now has inbound priority 200" in world.cards[0]
    assert world.cli("restore", NSG, "--apply", "--json").codes["allow-web"] == "slot_taken"

    world.put_rule(ALLOW_METRICS)
    world.run(MINUTE)
    assert world.names() == ALL | {"allow-metrics"}


def test_the_same_priority_in_the_other_direction_is_not_taken(world):
    world.wipe()
    world.put_rule(edited(ALLOW_METRICS, priority=200, direction="Outbound"))
    world.run(MINUTE)
    assert world.names() == ALL | {"allow-metrics"}


def test_an_unapproved_deny_comes_back_with_the_baseline_and_an_unapproved_allow_never(world):
    world.put_rule(DENY_INCIDENT)
    world.put_rule(ALLOW_METRICS)
    world.run(MINUTE)
    for _ in range(2):
        world.wipe()
        world.run(HOUR)
        assert world.names() == ALL | {"deny-incident"}


def test_an_unapproved_deny_that_its_author_deleted_stays_out(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.delete_rule("deny-incident")
    world.wipe()
    world.run(MINUTE)
    assert (world.names(), world.standing().status) == (ALL, 0)


def test_an_unapproved_deny_that_went_beside_a_deleted_rule_returns_alone(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.delete_rule("allow-ops")
    world.rewrite(*BUT_OPS)
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"} | {"deny-incident"}


def test_a_deny_that_another_person_removed_is_held_and_can_be_ordered_back(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.rewrite(*RULES, by=Caller.user("developer@example.com"))
    world.run(MINUTE)
    assert (world.puts, world.standing().codes) == ([], {"deny-incident": "rewritten_by_person"})
    assert world.cards[-1].startswith("Urgent · 1 rule held")

    world.cli("restore", NSG, "--apply")
    assert world.names() == ALL | {"deny-incident"}


def test_a_deny_that_an_import_retired_does_not_return_as_unapproved(world, tmp_path):
    import_rules(world, tmp_path, ALLOW_WEB, DENY_REST)
    world.sweep()
    world.wipe()
    world.run(MINUTE)
    assert world.names() == {"allow-web", "deny-rest"}


@pytest.mark.parametrize(
    ("original", "edit", "returns_with"),
    [
        (
            DENY_LAB,
            {"sourceAddressPrefix": "10.20.8.0/23"},
            {"sourceAddressPrefix": "10.20.8.0/23"},
        ),
        (ALLOW_WEB, {"access": "Deny"}, {"access": "Deny"}),
        (
            ALLOW_WEB,
            {"sourceAddressPrefix": "10.20.1.0/24"},
            {"sourceAddressPrefix": "10.20.1.0/24"},
        ),
        (ALLOW_WEB, {"sourceAddressPrefix": "*"}, {}),
        (ALLOW_WEB, {"priority": 120}, {}),
        (ALLOW_WEB, {"destinationPortRange": "8443"}, None),
        (ALLOW_WEB, {"sourceAddressPrefix": "VirtualNetwork"}, None),
        (DENY_LAB, {"access": "Allow"}, None),
    ],
)
def test_a_rule_changed_and_then_wiped_never_returns_wider(world, original, edit, returns_with):
    world.put_rule(edited(original, **edit))
    world.run(MINUTE)
    world.wipe()
    world.run(HOUR)

    expected = None if returns_with is None else original["properties"] | returns_with
    assert world.rules().get(original["name"]) == expected
    assert world.names() | {original["name"]} == ALL


def test_a_persons_edit_that_nobody_saw_keeps_only_that_allow_waiting(world):
    world.put_rule(edited(ALLOW_WEB, sourceAddressPrefix="10.20.1.0/24"))
    world.wipe()
    world.run(MINUTE)

    assert world.names() == {"deny-lab", "allow-ops"}
    assert world.cards[0].startswith("Urgent")
    assert "responder@example.com" in world.cards[0]


def test_a_renamed_rule_does_not_overwrite_a_persons_new_rule(world):
    world.rewrite(*BUT_OPS, SSH, by=RESPONDER)
    world.run(HOUR)
    world.wipe()
    world.run(5)
    world.put_rule(edited(SSH, sourceAddressPrefix="10.40.0.7"))
    world.run(HOUR)
    assert world.rules()["allow-ssh"]["sourceAddressPrefix"] == "10.40.0.7"


def test_a_wipe_after_an_imported_rename_is_restored(world, tmp_path):
    import_rules(world, tmp_path, *BUT_OPS, SSH)
    world.sweep()
    world.wipe()
    world.run(HOUR)
    assert world.names() & {"allow-ssh", "allow-ops"}


def test_allows_do_not_return_without_a_deny_that_a_second_wipe_took(world):
    world.arm.inject(Fault.refuse(409, "ScopeLocked"), times=2)
    world.wipe()
    world.run(MINUTE)
    world.put_rule(DENY_INCIDENT)
    world.run(10 * MINUTE)
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL | {"deny-incident"}
