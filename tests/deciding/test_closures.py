"""A closure is remembered until a person answers, whatever is deployed over it."""

import pytest

from remediation.sandbox.example import ALLOW_OPS, NSG, RESPONDER, RULES, nsg, rule
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DAY,
    DEFENDER,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    PIPELINE,
    edited,
)

CLOSURES = {
    "deleted": lambda world: world.delete_rule("allow-ops"),
    "flipped": lambda world: world.put_rule(edited(ALLOW_OPS, access="Deny")),
    "narrowed": lambda world: world.put_rule(edited(ALLOW_OPS, sourceAddressPrefix="10.40.0.7")),
}
OVERWRITES = {
    "deployment": lambda world: world.rewrite(*RULES, by=PIPELINE),
    "by name": lambda world: world.put_rule(ALLOW_OPS, by=PIPELINE),
}
JIT = rule("MicrosoftDefenderForCloud-JITRule_1", 100, "Deny", "*", "3389")
ALLOW_RDP = rule("allow-rdp", 310, "Allow", "*", "3389")


@pytest.mark.parametrize("seconds", [0, 3, 60, HOUR])
@pytest.mark.parametrize("overwrite", OVERWRITES.values(), ids=OVERWRITES)
@pytest.mark.parametrize("close", CLOSURES.values(), ids=CLOSURES)
def test_an_undone_closure_is_urgent_names_both_and_is_never_restored(
    world, close, overwrite, seconds
):
    close(world)
    if seconds:
        world.run(seconds)
    overwrite(world)
    world.run(HOUR)

    status = world.standing()
    assert (world.puts, status.status, status.codes) == ([], 1, {"allow-ops": "closure_undone"})
    assert status.result["severity"] == "access_opened"
    assert world.cards[-1].startswith("Urgent · A closure was undone")
    assert RESPONDER.upn in world.cards[-1]
    assert PIPELINE.app_id in world.cards[-1]

    world.run(2 * DAY)
    world.sweep()
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL - {"allow-ops"}
    assert world.standing().change("allow-ops")["by"] == RESPONDER.upn


def test_accept_answers_it_and_a_restore_of_something_else_does_not(world):
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    world.delete_rule("allow-web")
    world.run(MINUTE)
    world.order("restore", "--apply")
    assert world.standing().codes == {"allow-ops": "closure_undone"}

    world.order("accept", "--item", "allow-ops")
    assert world.standing().status == 0
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize("accepted", [False, True])
def test_a_responders_deny_that_a_deployment_drops_returns(world, accepted):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    if accepted:
        world.order("accept")
    for _ in range(2):
        world.rewrite(*RULES, by=PIPELINE)
        world.run(2 * DAY)
        assert world.names() == ALL | {"deny-incident"}


@pytest.mark.parametrize("accepted", [False, True])
def test_when_a_pause_ends_it_returns_and_the_rest_is_held(world, accepted):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    if accepted:
        world.order("accept")
    world.order("pause", "--for", "1h", "--reason", "deploying")
    world.rewrite(*RULES[1:], by=PIPELINE)
    world.run(MINUTE)
    world.order("resume")
    world.run(MINUTE)

    assert world.names() == ALL - {"deny-lab"} | {"deny-incident"}
    assert world.standing().codes["deny-lab"] == "missing_after_pause"


@pytest.fixture
def shielded(world):
    world.put_rule(ALLOW_RDP, by=PIPELINE)
    world.put_rule(JIT, by=DEFENDER)
    world.run(MINUTE)
    world.order("accept")
    return world


def test_a_services_deny_that_a_deployment_drops_returns(shielded):
    shielded.rewrite(*RULES, ALLOW_RDP, by=PIPELINE)
    shielded.run(MINUTE)
    assert JIT["name"] in shielded.names()
    assert shielded.standing().status == 0


def test_if_its_priority_is_taken_that_is_an_urgent_finding(shielded):
    shielded.rewrite(*RULES, ALLOW_RDP, edited(ALLOW_METRICS, priority=100), by=PIPELINE)
    shielded.run(MINUTE)
    found = shielded.standing().change(JIT["name"])
    assert (found["reason_code"], found["severity"]) == ("slot_taken", "open_to_the_world")
    assert shielded.cards[-1].startswith("Urgent")


@pytest.mark.parametrize("by_name", [True, False])
def test_what_the_service_itself_removed_stays_out_in_silence(shielded, by_name):
    if by_name:
        shielded.delete_rule(JIT["name"], by=DEFENDER)
    else:
        shielded.rewrite_without(JIT["name"], by=DEFENDER)
    shielded.run(HOUR)
    assert (shielded.puts, shielded.standing().status) == ([], 0)


@pytest.mark.parametrize("seconds", [0, MINUTE])
def test_a_closure_outlasts_the_resource_being_made_anew(world, seconds):
    world.delete_rule("allow-ops")
    world.run(HOUR)
    world.arm.delete(NSG, by=PIPELINE)
    if seconds:
        world.run(seconds)
    world.arm.put(NSG, nsg(*BUT_OPS), by=PIPELINE)
    world.run(MINUTE)
    world.wipe()
    world.run(HOUR)

    assert world.names() == ALL - {"allow-ops"}
    assert world.standing().change("allow-ops")["by"] == RESPONDER.upn


def test_severity_follows_the_effect(world):
    world.put_rule(rule("one-host", 500, "Allow", "10.9.9.9", "80"))
    world.put_rule(edited(ALLOW_OPS, sourceAddressPrefix="*"))
    world.put_rule(DENY_INCIDENT)
    world.delete_rule("allow-web")
    world.run(5 * MINUTE)

    result = world.standing().result
    assert {change["name"]: change["severity"] for change in result["changes"]} == {
        "allow-ops": "open_to_the_world",
        "one-host": "access_opened",
        "allow-web": "outage",
        "deny-incident": "other",
    }
    assert {(change["by"], bool(change["at"])) for change in result["changes"]} == {
        (RESPONDER.upn, True)
    }
    assert result["severity"] == "open_to_the_world"
