"""Steps that several files of stories share."""

import json

from remediation.sandbox import example_network as net
from remediation.sandbox.example import NSG, nsg
from tests.world import MINUTE, PIPELINE

BAD = "203.0.113.9"


def import_rules(world, tmp_path, *rules):
    (tmp_path / "nsg.json").write_text(json.dumps(nsg(*rules)))
    assert world.cli("import", tmp_path / "nsg.json", "--into", NSG).status == 0


def addresses(world):
    return set(world.properties(net.IP_GROUP)["ipAddresses"])


def put_addresses(world, *entries, by, wait=10 * MINUTE):
    world.arm.put(net.IP_GROUP, net.resource(ipAddresses=list(entries)), by=by)
    world.run(wait)


def put_collections(world, *collections, by=PIPELINE):
    world.arm.put(net.RULE_GROUP, net.rule_group(*collections), by=by)
