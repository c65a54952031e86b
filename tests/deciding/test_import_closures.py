"""An import from code that has yet to catch up ends no closure, unless it is told to."""

import json

import pytest

from remediation.sandbox.example import NSG, RESPONDER, RULES, nsg
from tests.deciding.test_closures import CLOSURES
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    PIPELINE,
    as_written,
    edited,
)

accepted_or_not = pytest.mark.parametrize("accepted", [False, True])


@pytest.fixture
def import_(world, tmp_path):
    def run(rules, *options):
        (file := tmp_path / "nsg.json").write_text(json.dumps(nsg(*rules)))
        return world.cli("import", file, "--into", NSG, "--yes", *options)

    return run


def contain(world, *, accepted=True):
    world.put_rule(DENY_INCIDENT)
    world.run(5 * MINUTE)
    if accepted:
        world.order("accept")


def deploy_in_a_pause(world, rules, seconds):
    world.order("pause", "--for", "1h", "--reason", "deploying")
    world.rewrite(*rules, by=PIPELINE)
    if seconds:
        world.run(seconds)


@pytest.mark.parametrize("seconds", [0, MINUTE])
@accepted_or_not
def test_a_responders_deny_outlasts_pause_deploy_import_and_resume(
    world, import_, accepted, seconds
):
    contain(world, accepted=accepted)
    rules = (*RULES, ALLOW_METRICS)
    deploy_in_a_pause(world, rules, seconds)
    told, calls = len(world.cards), len(world.arm.calls)

    ran = import_(rules)
    assert (ran.status, len(world.arm.calls)) == (0, calls)
    assert ("Kept" if accepted else "stays in force") in ran.out
    assert f"deny-incident ({RESPONDER.upn}" in ran.out
    assert world.order("resume").status == 1
    assert not any("In sync" in card for card in world.cards[told:])

    world.run(MINUTE)
    assert world.rules() == as_written(*rules, DENY_INCIDENT)
    assert world.standing().status == (0 if accepted else 1)


@pytest.mark.parametrize("rules", [RULES, (*RULES, ALLOW_METRICS)], ids=["same", "changed"])
@pytest.mark.parametrize("seconds", [0, MINUTE])
@accepted_or_not
def test_only_replace_drops_it(world, import_, accepted, seconds, rules):
    contain(world, accepted=accepted)
    deploy_in_a_pause(world, rules, seconds)
    assert "Dropped, as the file differs: deny-incident" in import_(rules, "--replace").out
    world.order("resume")
    world.run(HOUR)
    world.wipe()
    world.run(2 * DAY)

    assert (world.rules(), world.state().accepted) == (as_written(*rules), {})
    assert (world.standing().status, "import" in world.journal()) == (0, True)


@pytest.mark.parametrize("close", CLOSURES.values(), ids=CLOSURES)
def test_the_baseline_keeps_an_accepted_closure_of_an_allow(world, import_, close):
    close(world)
    world.run(5 * MINUTE)
    world.order("accept")
    closed = world.rules()

    assert "Kept, though the file differs" in import_((*RULES, ALLOW_METRICS)).out
    world.order("restore", "--apply")
    assert world.rules() == closed | as_written(ALLOW_METRICS)

    import_((*RULES, ALLOW_METRICS), "--replace")
    world.order("restore", "--apply")
    assert (world.rules(), world.standing().status) == (as_written(*RULES, ALLOW_METRICS), 0)


@accepted_or_not
def test_a_closure_that_the_code_has_caught_up_with_is_forgotten(world, import_, accepted):
    world.delete_rule("allow-ops")
    contain(world, accepted=accepted)
    assert "differs" not in import_((*BUT_OPS, DENY_INCIDENT)).out
    assert world.state().accepted == {}

    deploy_in_a_pause(world, RULES, MINUTE)
    assert "differs" not in import_(RULES).out
    world.order("resume")
    world.run(HOUR)
    assert (world.names(), world.standing().status) == (ALL, 0)


def test_one_that_is_lost_still_returns_once_the_file_has_it(world, import_):
    contain(world)
    deploy_in_a_pause(world, RULES, MINUTE)
    import_((*RULES, DENY_INCIDENT))
    world.order("resume")
    world.run(MINUTE)
    assert world.names() == ALL | {"deny-incident"}


def test_automations_own_closure_follows_the_file(world, import_):
    world.put_rule(DENY_INCIDENT, by=PIPELINE)
    world.run(MINUTE)
    world.order("accept")
    import_(RULES)
    assert (world.state().approved, world.state().accepted) == (ALL, {})


@accepted_or_not
def test_replace_obeys_a_pin(world, import_, accepted):
    contain(world, accepted=accepted)
    world.order("pin", "--item", "deny-incident", "--for", "7d", "--reason", "incident")
    deploy_in_a_pause(world, RULES, MINUTE)
    assert "unpin it first" in import_(RULES, "--replace").out
    world.order("resume")
    world.run(MINUTE)
    assert "deny-incident" in world.names()
    assert ("deny-incident" in world.state().approved) == accepted


def test_a_file_that_takes_a_kept_closures_priority_is_refused(world, import_):
    contain(world)
    before = world.everything_stored()
    ran = import_((*RULES, edited(ALLOW_METRICS, priority=100)))
    assert (ran.status, "allow-metrics and deny-incident would both" in ran.err) == (1, True)
    assert import_(RULES, "--replace", "--dry-run").status == 1
    assert world.everything_stored() == before


def test_a_rollback_leaves_no_accepted_closure_behind(world):
    world.delete_rule("allow-ops")
    contain(world)
    world.order("rollback", "--to", "1")
    assert world.state().accepted == {}
    world.order("restore", "--apply")
    assert world.standing().codes == {"deny-incident": "unapproved"}


def test_nor_does_protect_with_replace(world):
    world.delete_rule("allow-ops")
    contain(world)
    world.rewrite(*RULES, by=RESPONDER)
    world.order("protect", "--replace")
    world.run(HOUR)
    assert (world.state().accepted, world.standing().status) == ({}, 0)
