"""Only news of a write overturns a restore: no later order, baseline or new name does."""

import pytest

from remediation.sandbox import example_network as net
from remediation.sandbox.example import (
    ALLOW_OPS,
    ALLOW_WEB,
    NSG,
    RESPONDER,
    RULES,
    rule,
)
from tests.deciding.stories import BAD, addresses, import_rules, put_addresses, put_collections
from tests.world import (
    ALL,
    ALLOW_METRICS,
    BUT_OPS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    OTHER_TEAM,
    PIPELINE,
    SSH,
)

ALLOW_LOGS = rule("allow-logs", 410, "Allow", "10.51.0.0/24", "514")


BLOCK = net.collection("block", 100, "Deny", net.network_rule("bad", net.IP_GROUP))


def as_a_blocklist(world):
    put_collections(world, BLOCK)
    world.run(10 * MINUTE)
    assert world.cli("accept", net.RULE_GROUP).status == 0
    world.rest()


def test_undo_of_one_item_leaves_another_right_restore(world):
    world.put_rule(ALLOW_METRICS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    world.order("restore", "--always", "--apply")
    world.put_rule(ALLOW_LOGS, by=OTHER_TEAM)
    world.run(MINUTE)
    world.order("accept")
    world.run(HOUR)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(HOUR)
    assert world.names() == ALL | {"allow-metrics", "allow-logs"}
    world.order("undo", "--item", "allow-metrics", "--apply")
    world.run(HOUR)
    world.sweep()
    assert world.names() == ALL | {"allow-logs"}


def test_always_takes_back_no_earlier_restore(empty):
    world = empty
    world.create(ALLOW_WEB, ALLOW_OPS)
    world.cli("protect", NSG)
    world.rest()
    for step in (world.wipe, world.retag, world.wipe):
        step()
        world.run(HOUR)
        assert world.names() == {"allow-web", "allow-ops"}
    world.rewrite(ALLOW_WEB)
    world.run(MINUTE)
    world.order("restore", "--always", "--apply")
    world.run(HOUR)
    assert world.names() == {"allow-web", "allow-ops"}


def test_after_always_a_known_wiper_is_still_undone(empty):
    world = empty
    world.create(ALLOW_WEB, ALLOW_OPS)
    world.cli("protect", NSG)
    world.rest()
    world.wipe()
    world.run(HOUR)
    world.rewrite(ALLOW_WEB)
    world.run(MINUTE)
    world.order("restore", "--always", "--apply")
    world.run(HOUR)
    assert world.names() == {"allow-web", "allow-ops"}
    world.wipe()
    world.run(HOUR)
    assert world.names() == {"allow-web", "allow-ops"}


@pytest.mark.parametrize("how", ["accept", "import"])
def test_a_rename_overturns_no_restored_blanket_loss(world, tmp_path, how):
    world.wipe(by=RESPONDER)
    world.run(HOUR)
    assert world.names() == ALL
    rules = [{**each, "name": each["name"].replace("deny", "block")} for each in RULES]
    if how == "accept":
        world.rewrite(*rules, by=PIPELINE)
        world.run(MINUTE)
        world.order("accept")
    else:
        import_rules(world, tmp_path, *rules)
    world.run(HOUR)
    world.sweep()
    assert len(world.names()) == 4, world.names()


def test_an_imported_rename_does_not_forget_an_answer(world, tmp_path):
    world.delete_rule("allow-ops")
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)
    world.order("accept", "--item", "allow-ops")
    world.wipe()
    world.run(HOUR)
    assert world.names() == ALL
    import_rules(world, tmp_path, *BUT_OPS, SSH)
    world.run(HOUR)
    world.sweep()
    assert world.names() == ALL


def test_an_imported_rename_does_not_end_a_closure(world, tmp_path):
    wait = 2 * DAY  # so that the history is folded
    world.delete_rule("allow-ops")
    world.run(wait)
    world.sweep()
    world.rewrite(*BUT_OPS, SSH, by=PIPELINE)
    world.run(wait)
    world.sweep()
    assert "closure_undone" in world.standing().codes.values()
    import_rules(world, tmp_path, *BUT_OPS, SSH)
    world.run(MINUTE)
    world.sweep()
    status = world.standing().status
    world.wipe()
    world.run(HOUR)
    assert (status, "allow-ssh" in world.names()) == (1, False)


def test_a_rollback_takes_out_no_restored_deny(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.order("accept")
    world.retag(by=PIPELINE)
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(HOUR)
    assert "deny-incident" in world.names()
    world.order("rollback", "--to", 1)
    world.run(HOUR)
    world.sweep()
    assert "deny-incident" in world.names()


def test_widening_one_address_takes_no_other_out(network):
    put_addresses(network, *net.PARTNERS, by=PIPELINE)
    put_addresses(network, *net.PARTNERS, BAD, by=OTHER_TEAM)
    assert network.cli("accept", net.IP_GROUP).status == 0
    put_addresses(network, by=PIPELINE, wait=HOUR)
    assert addresses(network) == {*net.PARTNERS, BAD}
    put_addresses(network, *net.PARTNERS, "203.0.113.0/24", by=OTHER_TEAM)
    network.cli("accept", net.IP_GROUP)
    network.run(HOUR)
    network.sweep()
    assert addresses(network) == {*net.PARTNERS, "203.0.113.0/24"}


def test_a_pinned_address_inside_a_wider_entry_makes_no_empty_writes(network):
    put_addresses(network, net.PARTNERS[0], by=RESPONDER)
    assert network.cli("pin", net.IP_GROUP, "--for", "7d", "--reason", "incident").status == 0
    put_addresses(network, net.PARTNERS[0], "198.51.100.0/24", by=PIPELINE, wait=3 * HOUR)
    network.run(12 * HOUR)
    assert network.puts == []
    assert "changed by hand" in network.cards[-1]


def test_a_deny_that_code_renamed_and_dropped_does_not_go_in_silence(world):
    world.put_rule(DENY_INCIDENT)
    world.run(MINUTE)
    world.rewrite(*RULES, {**DENY_INCIDENT, "name": "block-host"}, by=PIPELINE)
    world.run(MINUTE)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(HOUR)
    assert world.names() == ALL | {"block-host"}


@pytest.mark.parametrize("how", ["rule deleted", "allow added"])
def test_a_blocklists_restored_address_stays_when_its_rules_change(network, how):
    as_a_blocklist(network)
    put_addresses(network, *net.PARTNERS, BAD, by=RESPONDER)
    put_addresses(network, *net.PARTNERS, by=PIPELINE, wait=HOUR)
    assert BAD in addresses(network)
    allow = net.collection("portal", 300, "Allow", net.network_rule("appeal", net.IP_GROUP))
    put_collections(network, *([BLOCK, allow] if how == "allow added" else []), by=RESPONDER)
    network.run(10 * MINUTE)
    put_addresses(network, *net.PARTNERS, BAD, "203.0.113.77", by=RESPONDER, wait=HOUR)
    assert BAD in addresses(network)
