"""Writers go by their names, and `writers` leads from observing to restoring."""

import yaml

from remediation.sandbox.arm import Caller
from remediation.sandbox.example import GROUP, OPERATOR, RESPONDER, RULES, rule
from tests.policy.estate import EVERYWHERE, is_quiet, release, trust
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE, PIPELINE

IDENTITY = f"{GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/id-aso"


def rows(world, *options):
    found = world.cli("writers", *options, "--json").json["writers"]
    keys = ("role", "writes", "wipes", "releases", "findings")
    return {each["name"]: tuple(each[key] for key in keys) for each in found}


def test_a_card_names_a_writer_by_the_policy_or_else_by_its_managed_identity(world):
    operator = Caller(OPERATOR.app_id, resource=IDENTITY)
    world.wipe(by=operator)
    world.run(MINUTE)
    assert "id-aso (rg-net)" in world.cards[-1]
    world.store_policy(writers=[{"id": operator.object_id, "name": "service operator"}])
    world.wipe(by=operator)
    world.run(MINUTE)
    assert "service operator" in world.cards[-1]


def test_writers_shows_who_wrote_how_often_and_with_what_result(world):
    trust(world)
    release(world, *RULES, wait=5 * MINUTE)
    release(world, *RULES, ALLOW_METRICS, wait=5 * MINUTE)
    for _ in range(2):
        world.wipe()
        world.run(HOUR)
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)
    assert rows(world) == {
        f"application {OPERATOR.app_id}": ("automation", 2, 2, 0, 0),
        "shop pipeline": ("trusted", 2, 0, 1, 0),
        RESPONDER.upn: ("person", 1, 0, 0, 1),
    }
    assert list(rows(world, "--since", "30m")) == [RESPONDER.upn]
    assert rows(world, f"{GROUP}-other") == {}


def test_its_suggestion_is_a_policy_that_trusts_no_wiper(world):
    world.store_policy({"scope": EVERYWHERE, "mode": "observe"})
    world.wipe()
    world.run(HOUR)
    release(world, *RULES, wait=HOUR)
    suggested = yaml.safe_load(world.cli("writers", "--json").json["suggestion"])
    assert suggested["scopes"] == [
        {
            "scope": GROUP,
            "mode": "restore",
            "trusted_writers": [f"application {PIPELINE.app_id[:8]}"],
        }
    ]

    world.store_policy(*suggested["scopes"], writers=suggested["writers"])
    world.teams.cards.clear()
    release(world, *RULES, ALLOW_METRICS)
    assert is_quiet(world)
    world.wipe()
    world.run(MINUTE)
    assert world.names() == {*ALL, "allow-metrics"}
    assert world.cli("writers", "--json").json["suggestion"] == ""


def test_it_suggests_no_trust_for_a_writer_that_has_left_access_open_to_the_world(world):
    release(world, *RULES, ALLOW_METRICS, wait=HOUR)
    assert "trusted_writers" in world.cli("writers", "--json").json["suggestion"]
    release(world, *RULES, rule("temp-rdp", 110, "Allow", "*", "3389"), wait=HOUR)
    assert "trusted_writers" not in world.cli("writers", "--json").json["suggestion"]
