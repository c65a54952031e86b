"""Undo, pins, `always`, and what an application may accept, over HTTP."""

import pytest

from remediation.sandbox.example import NSG, RESPONDER, RULES, rule
from remediation.sandbox.sign_in import ACCOUNTS
from tests.api.test_api import PIPELINE, call, ok, orders_in_journal
from tests.world import ALL, ALLOW_METRICS, DENY_INCIDENT, HOUR, MINUTE, OTHER_TEAM

CALLER = ACCOUNTS["pipeline"].caller
RDP = rule("allow-rdp", 310, "Allow", "*", "3389")
THIS = {"resource": NSG}
PIN = THIS | {"for": "7d", "reason": "incident"}


def result(world, path, body, token="pipeline"):
    (only,) = ok(world, path, body, token)["results"]
    return only


def names(changes):
    return {change["name"] for change in changes}


def test_undo_needs_its_plan_to_take_out_a_deny(world):
    world.wipe()
    world.run(MINUTE)
    preview = result(world, "undo", THIS, "reader")
    assert (preview["protective"], names(preview["changes"])) == (["deny-lab", "deny-rest"], ALL)
    status, refusal, _ = call(world, "undo?apply=true", THIS)
    assert (status, f'add "plan": "{preview["plan"]}"' in refusal["error"]) == (409, True)

    order = THIS | {"plan": preview["plan"], "items": ["deny-lab"], "reason": "meant"}
    assert call(world, "undo?apply=true", order, "reader")[0] == 403
    assert result(world, "undo?apply=true", order)["baseline"]["version"] == 2
    world.run(HOUR)
    assert (world.names(), world.standing().status) == (ALL - {"deny-lab"}, 0)
    assert [what for what, _ in orders_in_journal(world)] == ["undo"]


def test_a_pin_holds_until_it_is_ended(world):
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    stored = world.everything_stored()
    assert result(world, "pin", PIN, "reader")["pins"][0]["form"] is None
    assert call(world, "pin?apply=true", PIN | {"for": "91d"})[0] == 400
    assert call(world, "pin?apply=true", PIN | {"reason": " "})[0] == 400
    assert call(world, "unpin?apply=true", THIS)[0] == 409
    assert world.everything_stored() == stored

    ok(world, "pin?apply=true", PIN)
    world.rewrite(*RULES, by=CALLER)
    world.run(5 * MINUTE)
    (pin,) = ok(world, "status")["pins"]
    assert (pin["by"], world.names()) == (PIPELINE, ALL - {"allow-ops"})

    assert names(result(world, "unpin", THIS)["pins"]) == {"allow-ops"}
    ok(world, "unpin?apply=true", THIS)
    world.rewrite(*RULES, by=CALLER)
    world.run(5 * MINUTE)
    assert (ok(world, "status")["pins"], world.names()) == ([], ALL)


def test_restore_always(world):
    world.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.rewrite(*RULES, by=CALLER)
    world.run(MINUTE)
    assert "From now on" in result(world, "restore", THIS | {"always": True})["message"]
    assert call(world, "accept", THIS | {"always": True})[0] == 400

    ok(world, "restore?apply=true", THIS | {"always": True})
    world.run(HOUR)
    world.rewrite(*RULES, by=CALLER)
    world.run(MINUTE)
    assert world.names() == ALL | {"allow-metrics"}


def test_an_application_accepts_only_its_own_changes_unless_it_names_the_item(world):
    world.put_rule(RDP, by=RESPONDER)
    world.run(MINUTE)
    alone = result(world, "accept?apply=true", THIS)
    assert (alone["outcome"], names(alone["left"])) == ("unchanged", {"allow-rdp"})

    world.rewrite(*RULES[:2], RULES[3], RDP, ALLOW_METRICS, by=CALLER)
    world.run(MINUTE)
    for path in ("accept", "accept?apply=true"):
        mixed = result(world, path, THIS)
        assert names(mixed["changes"]) == {"allow-ops", "allow-metrics"}
        assert [(each["name"], each["by"]) for each in mixed["left"]] == [
            ("allow-rdp", RESPONDER.upn)
        ]
    assert world.state().approved == ALL - {"allow-ops"} | {"allow-metrics"}

    ok(world, "accept?apply=true", THIS | {"items": ["allow-rdp"]})
    assert world.standing().status == 0


def test_a_user_accepts_everything(world):
    world.put_rule(RDP, by=RESPONDER)
    assert "left" not in result(world, "accept?apply=true", THIS, "operator")
    assert "allow-rdp" in world.state().approved


def test_a_change_whose_writer_is_not_known_is_left(world):
    with world.events_lost():
        world.put_rule(RDP, by=CALLER)
    began = world.clock.now()
    assert names(result(world, "accept?apply=true", THIS)["left"]) == {"allow-rdp"}
    assert (world.state().version, (world.clock.now() - began).seconds < MINUTE) == (1, True)


def test_it_waits_for_the_event_of_a_deployment_that_has_just_ended(world, monkeypatch):
    world.put_rule(ALLOW_METRICS, by=CALLER)
    sleep = world.clock.sleep

    def sleep_while_the_function_works(seconds):
        monkeypatch.setattr(world.clock, "sleep", sleep)
        world.run(20)

    monkeypatch.setattr(world.clock, "sleep", sleep_while_the_function_works)
    ok(world, "accept?apply=true", THIS)
    assert "allow-metrics" in world.state().approved


@pytest.mark.parametrize("accepted", [False, True])
def test_an_application_does_not_accept_its_undoing_of_a_closure(world, accepted):
    world.put_rule(DENY_INCIDENT)
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    if accepted:
        world.order("accept")
    ok(world, "pause?apply=true", {"scope": NSG, "for": "1h", "reason": "a release"})
    world.rewrite(*RULES, by=CALLER)
    world.run(MINUTE)

    left = result(world, "accept?apply=true", THIS)["left"]
    assert names(left) == {"deny-incident", "allow-ops"}
    ok(world, "resume?apply=true", {"scope": NSG})
    world.run(MINUTE)
    assert "deny-incident" in world.names()
    assert world.standing().codes["allow-ops"] == "closure_undone"


def test_accept_says_what_it_answers_in_the_command_and_the_api(world):
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    world.rewrite(*RULES, by=CALLER)
    world.run(MINUTE)
    ran = world.cli("accept", NSG, "--dry-run")
    assert (ran.status, "It would answer allow-ops" in ran.out) == (1, True)
    assert "To go ahead" in ran.out

    for path in ("accept", "accept?apply=true"):
        (answer,) = result(world, path, THIS, "operator")["answers"]
        assert (answer["kind"], answer["reason_code"]) == ("reopened", "closure_undone")
    assert (world.standing().status, world.state().version) == (0, 1)
    assert "accept allow-ops" in world.journal()
