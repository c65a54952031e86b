"""An estate with one of everything to ask about, and sound values for what a caller can name."""

from remediation.operations.incidents import incidents
from remediation.sandbox.example import GROUP, NSG
from tests.fuzz.odd_requests import IDS, SCOPES
from tests.world import DENY_INCIDENT, MINUTE, PIPELINE, PLAYBOOK

POLICY = {
    "writers": [
        {"id": [PIPELINE.app_id, PIPELINE.object_id], "name": "shop pipeline"},
        {"id": PLAYBOOK.app_id, "name": "playbook", "deliberate": True},
    ],
    "scopes": [
        {
            "scope": SCOPES[1],
            "protect": {"kinds": ["nsg"], "tags": {"env": "prod"}},
            "mode": "restore",
        },
        {
            "scope": GROUP,
            "protect": True,
            "trusted_writers": ["shop pipeline"],
            "deploy_from_code": [PLAYBOOK.object_id],
            "operators": [PIPELINE.object_id],
            "channel": "shop",
        },
        {"scope": IDS[1], "mode": "observe"},
    ],
}


def fill(world):
    """A policy, a restore, a closure that is held, one that is pinned, and an order."""
    world.store_policy({"scope": GROUP, "operators": [PIPELINE.object_id]})
    world.wipe()
    world.run(MINUTE)
    world.delete_rule("allow-ops")
    world.put_rule(DENY_INCIDENT)
    world.run(5 * MINUTE)
    world.order("pin", "--item", "deny-incident", "--for", "7d", "--reason", "INC-1")
    world.an_order = world.http("POST", "/api/replay?apply=true", {"resource": NSG})[1]["id"]
    world.run(MINUTE)
    world.an_incident = incidents(world.services)[0].id


def value(dice, world, name):
    """By a parameter's name in the API, the console or the command. A new one fails here."""
    resources = [NSG] * 5 + IDS
    return dice.choice(
        {
            **dict.fromkeys(("id", "resource"), resources),
            **dict.fromkeys(("scope", "into"), (GROUP, NSG, *SCOPES)),
            **dict.fromkeys(
                ("part", "page", "version", "versions", "from", "to", "stored"), ("1",)
            ),
            **dict.fromkeys(
                ("item", "item1", "item2"), ("allow-ops", "deny-incident", "allow-web")
            ),
            "since": ["2h", "2026-03-02T09:00Z", "0001-01-01"],
            "until": ["1m", "2026-03-31", "9999-12-31"],
            "limit": ["1", "2", "1000"],
            "after": ["", "", "1", NSG.lower(), f"100{NSG.lower()}"],
            "name": ["", "nsg-app"],
            "incident": [world.an_incident],
            "order": [world.an_order],
            "for": ["30m"],
            "reason": ["a release"],
            "by": ["on-call"],
            "items": [["allow-ops"], ["allow-metrics"], ["deny-incident"], ["allow-web"]],
            "plan": ["0123456789ab"],
            "format": ["csv", "json"],
            "q": ["nsg", "held rg-net", GROUP],
            "mode": ["restore", "inherit"],
            "kind": ["nsg"],
            "tag": ["env=prod"],
            "subscription": [SCOPES[1].rpartition("/")[2]],
            "resource-group": ["rg-net"],
        }[name]
    )
