"""Writes this release's store, as `python -m tests.store.story`.

The story leaves one of everything that is stored. Add to it whatever a release begins to store.
"""

import json
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from remediation.doctor.installed import open_installed
from remediation.doctor.scratch import Scratch
from remediation.model.orders import Order
from remediation.model.resource_id import ResourceId
from remediation.operations import approve
from remediation.reconciler.runner import IN_FUNCTION
from remediation.sandbox import example_network as network
from remediation.sandbox.arm import Fault
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RESPONDER, RULES, SUBSCRIPTION, rule
from remediation.sandbox.example_network import IP_GROUP, ROUTE_TABLE, RULE_GROUP, VNET
from remediation.sandbox.loopback import Response
from remediation.store import DEAD_LETTERS
from remediation.store.messages import ReconcileMessage
from tests.store import dumps
from tests.world import ALLOW_METRICS, DAY, DENY_INCIDENT, HOUR, MINUTE, PIPELINE, World, sibling

BARE = f"{VNET}/subnets/snet-bare"
NIC = network.id_of("networkInterfaces/nic-bare")
EVENTFUL = sibling("nsg-eventful")
IN_AZURE = (
    NSG,
    EVENTFUL,
    ROUTE_TABLE,
    VNET,
    NIC,
    IP_GROUP,
    network.POLICY,
    RULE_GROUP,
    network.FIREWALL,
)
CONSOLE_KEY = "made-up-for-this-fixture-and-no-secret"
_FLOW = {"name": "web", "expect": "allow", "from": "10.20.1.0/24", "to": "10.30.1.0/24"}
_INTENTS = {"flows": [_FLOW | {"protocol": "tcp", "ports": [443], "enters": "nsg-app"}]}
_NOT_FOR_A_PUT = ("etag", "provisioningState", "defaultSecurityRules")


def tell(world):
    """Returns the dump."""
    _set_up(world)
    _make_a_history(world)
    _live(world)
    replays = _leave_in_the_middle(world)
    return {
        "at": world.clock.now().isoformat(),
        "replays": replays,
        "queues": dumps.messages_of(world),
        "blobs": dumps.blobs_of(world),
        "azure": {id_: _to_put(world.arm.get(id_)) for id_ in IN_AZURE},
    }


def _order(world, *arguments):
    ran = world.cli(*arguments, "--by", "lead", "--reason", "for the fixture")
    assert not ran.err, ran.err


def _set_up(world):
    world.create(*RULES)
    with world.events_lost():
        network.build(world.arm)
    _order(world, "protect", "--subscription", SUBSCRIPTION)
    _order(world, "protect", RULE_GROUP, "--mode", "observe")
    world.store_policy({"scope": GROUP, "operators": [PIPELINE.app_id]})
    _order(world, "require", GROUP, "--nsg")
    with TemporaryDirectory() as folder:
        (path := Path(folder, "intents.json")).write_text(json.dumps(_INTENTS))
        _order(world, "intents", NSG, "--store", path)
    world.put_rule(ALLOW_METRICS)
    world.run(MINUTE)
    _order(world, "accept", NSG)
    _upload(world, "rulekeeper-control", "console.key", CONSOLE_KEY)


def _make_a_history(world):
    """A day later, the first part is in the ledger. The rest is still in windows."""
    names = ("allow-old", "allow-theirs", "allow-late")
    old, theirs, late = (
        rule(it, 600 + n, "Allow", "10.70.0.0/24", f"{n + 1}") for n, it in enumerate(names)
    )
    world.create(*RULES, old, theirs, late, id_=EVENTFUL)
    _order(world, "protect", EVENTFUL)
    world.rewrite(*RULES, old, late, by=PIPELINE, id_=EVENTFUL)
    world.run(MINUTE)
    _order(world, "restore", EVENTFUL, "--always", "--apply")
    world.run(5 * MINUTE)
    for name in ("allow-ops", "allow-old"):
        world.arm.delete(f"{EVENTFUL}/securityRules/{name}", by=RESPONDER)
    world.arm.put(f"{EVENTFUL}/securityRules/deny-incident", DENY_INCIDENT, by=RESPONDER)
    world.run(DAY + HOUR)

    live = world.properties(EVENTFUL)["securityRules"]
    world.rewrite(*(it for it in live if it["name"] != "allow-late"), by=RESPONDER, id_=EVENTFUL)
    world.wipe(id_=EVENTFUL)
    world.run(HOUR)
    _order(world, "accept", EVENTFUL, "--item", "allow-old")
    _order(world, "pin", EVENTFUL, "--item", "deny-incident", "--for", "7d")


def _live(world):
    _upload(world, "rulekeeper-outbox", "waiting/cut-short.json", '{"format":1,"id":"cut-sh')
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)
    events = []
    usual, world.host.delivery = world.host.delivery, lambda event: events.append(event) or [0]
    world.wipe()
    world.run(MINUTE)
    world.host.delivery = usual
    letter = events[0] | {"deadLetterReason": "MaxDeliveryAttemptsExceeded", "deliveryAttempts": 30}
    world.azurite.blobs.create_container(DEAD_LETTERS)
    _upload(world, DEAD_LETTERS, "rulekeeper/2026/3/2/9/letter.json", json.dumps([letter]))

    world.arm.put(BARE, network.subnet("snet-bare", "10.30.2.0/24"), by=OPERATOR)
    used = {"name": "ip", "properties": {"subnet": {"id": BARE}}}
    world.arm.put(NIC, network.resource(ipConfigurations=[used]), by=OPERATOR)
    world.arm.inject(Fault.refuse(409, "ScopeLocked", "It is locked."), times=None, path="rt-app")
    world.arm.put(ROUTE_TABLE, network.route_table(), by=OPERATOR)
    world.run(MINUTE)
    world.sweep()
    _order(world, "pause", network.SUBNET, "--for", "2h")

    storage = open_installed(world.environ, world.clock, lambda finding: None).storage
    with world.events_lost():
        Scratch.named_in(storage, GROUP, "lead").make({"location": "westeurope"})


def _leave_in_the_middle(world):
    """With a card that Teams refused, a write under way, an order, and each sort of message."""
    done = _replay(world)
    world.run(MINUTE)
    world.teams.script.extend([Response(503)] * 20)
    world.put_rule(rule("allow-debug", 500, "Allow", "10.60.0.0/24", "9229"))
    world.run(MINUTE)
    world.arm.put(IP_GROUP, network.resource(ipAddresses=[]), by=OPERATOR)
    world.arm.firewall_seconds = 4 * MINUTE
    world.run(
        10 * MINUTE,
        until=lambda: (write := world.state(IP_GROUP).pending_write) and write.operation,
    )
    world.arm.inject(Fault.refuse(429, "TooManyRequests", retry_after=1000), path="nsg-eventful")
    order = Order("lead", items=frozenset({"allow-late"}))
    approve.restore(
        world.services, ResourceId.parse(EVENTFUL), order, apply=True, budget=IN_FUNCTION
    )
    world.run(MINUTE, until=lambda: '"due":"' in str(dumps.messages_of(world)))
    world.host.fire_timers()
    world.services.store.queues.send_inspection(SUBSCRIPTION)
    world.services.store.queues.send_reconcile(
        ReconcileMessage(ResourceId.parse(NSG), heard_at=world.clock.now())
    )
    return {"done": done, "running": _replay(world)}


def _replay(world):
    return world.http("POST", "/api/replay?apply=true", {"resource": NSG})[1]["id"]


def _upload(world, container, name, text):
    world.azurite.blobs.get_blob_client(container, name).upload_blob(text)


def _to_put(body):
    if isinstance(body, list):
        return [*map(_to_put, body)]
    if isinstance(body, dict):
        return {k: _to_put(v) for k, v in body.items() if k not in _NOT_FOR_A_PUT and v != []}
    return body


if __name__ == "__main__":
    # The installed package may still have the version before.
    project = tomllib.loads((dumps.FOLDER.parents[1] / "pyproject.toml").read_text("utf-8"))
    with Azurite() as azurite, World.open(azurite) as sandbox:
        dumps.write(tell(sandbox), dumps.FOLDER / f"release-{project['project']['version']}.yaml")
