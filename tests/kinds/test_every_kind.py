"""The commands, the sweep and the readers serve all kinds alike."""

import json

import pytest

from remediation.errors import BadInputError
from remediation.iac.readers.arm_json import read_records
from remediation.sandbox.example import NSG, OPERATOR, RESPONDER, RULES, nsg
from remediation.sandbox.example_network import (
    IP_GROUP,
    LINKS,
    PARTNERS,
    ROUTE_TABLE,
    RULE_GROUP,
    SUBNET,
    collection,
    id_of,
    resource,
    route,
    route_table,
    rule_group,
    subnet,
)
from tests.kinds.test_firewall_rules import ALLOW, BLOCK, NAT, OFFICE, SITES
from tests.world import MINUTE, command

WIPES = {
    ROUTE_TABLE: resource(),
    SUBNET: subnet(),
    IP_GROUP: resource(),
    RULE_GROUP: rule_group(),
}
FILES = {
    NSG: nsg(*RULES),
    ROUTE_TABLE: route_table(route()),
    SUBNET: subnet(**LINKS),
    IP_GROUP: resource(ipAddresses=PARTNERS),
    RULE_GROUP: rule_group(ALLOW, BLOCK, NAT),
}
each_kind = pytest.mark.parametrize("id_", WIPES, ids=lambda id_: id_.split("/")[-2])


def saved(tmp_path, document):
    (tmp_path / "file.json").write_text(json.dumps(document))
    return tmp_path / "file.json"


@each_kind
def test_hold_accept_rollback_and_restore(network, tmp_path, id_):
    file = saved(tmp_path, network.arm.get(id_))
    network.arm.put(id_, WIPES[id_], by=RESPONDER)
    network.run(MINUTE)
    assert "held for a person" in network.cards[0]
    plan = network.cli("accept", id_, "--dry-run", "--json").result["plan"]
    assert network.cli("accept", id_, "--plan", plan).status == 0
    assert network.cli("diff", file, id_).status == 1

    network.cli("rollback", id_, "--to", 1)
    assert network.cli("restore", id_, "--apply").status == 0
    assert network.cli("diff", file, id_).status == 0
    assert "restored" in network.journal(id_)


@each_kind
def test_a_file_is_imported_and_restored(network, tmp_path, id_):
    network.arm.put(id_, WIPES[id_], by=OPERATOR)
    network.cli("retire", id_)
    assert network.cli("import", saved(tmp_path, FILES[id_]), "--into", id_).status == 0
    assert network.cli("replay", id_, "--apply", "--json").result["outcome"] == "restored"
    assert network.cli("diff", tmp_path / "file.json", id_).status == 0


@pytest.mark.azurite
def test_one_sweep_restores_them_all_and_the_next_only_lists(network):
    with network.events_lost():
        network.wipe()
        for id_, body in WIPES.items():
            network.arm.put(id_, body, by=OPERATOR)
    network.clock.sleep(5 * MINUTE)
    network.sweep()
    network.rest()
    network.sweep()
    assert network.standing().status == 0

    network.rest()
    network.sweep()
    assert sorted(call.path.rpartition("/")[2] for call in network.arm.calls) == [
        "firewallPolicies",
        "ipGroups",
        "networkSecurityGroups",
        "routeTables",
        "ruleCollectionGroups",
        "virtualNetworks",
    ]


@pytest.mark.parametrize(
    "other", ["loadBalancers/lb", "virtualNetworks/v/virtualNetworkPeerings/p"]
)
def test_an_id_of_another_kind_gets_the_list_of_kinds(other):
    line = command("protect", id_of(other)).refusal
    assert all(
        kind in line for kind in ("routeTables", "subnets", "ipGroups", "ruleCollectionGroups")
    )


def test_what_is_invalid_is_refused_at_import_by_name(network, tmp_path):
    stored = network.everything_stored()
    for id_, document, said in [
        (ROUTE_TABLE, route_table(route(prefix="10.0.0.0/33")), ["'default'", "not a CIDR"]),
        (
            ROUTE_TABLE,
            route_table(route(hop="VirtualAppliance")),
            ["'default'", "nextHopIpAddress"],
        ),
        (ROUTE_TABLE, route_table(route(hop="Firewall")), ["'default'", "not one of"]),
        (ROUTE_TABLE, route_table(route(), route("again")), ["'again'", "both have the prefix"]),
        (
            ROUTE_TABLE,
            resource() | {"type": "Microsoft.Network/routeTables"},
            ["no list of routes"],
        ),
        (IP_GROUP, resource(ipAddresses=["192.0.2.300"]), ["'192.0.2.300'"]),
        (IP_GROUP, resource(ipAddresses=["10.0.0.9-10.0.0.1"]), ["'10.0.0.9-10.0.0.1'"]),
        (SUBNET, subnet(routeTable={"id": NSG}), ["not the id of a route table"]),
        (RULE_GROUP, rule_group(ALLOW | {"priority": 99}), ["'allow-in'", "100 to 65000"]),
        (RULE_GROUP, rule_group(ALLOW, BLOCK | {"priority": 200}), ["block/sites", "priority 200"]),
        (RULE_GROUP, rule_group(NAT | {"action": {"type": "Allow"}}), ["'nat'", "DNAT"]),
        (
            RULE_GROUP,
            rule_group(collection("mix", 200, "Allow", OFFICE, SITES)),
            ["'mix'", "mixes"],
        ),
        (RULE_GROUP, rule_group(ALLOW | {"rules": [OFFICE, OFFICE]}), ["office", "another rule"]),
        (
            RULE_GROUP,
            rule_group(ALLOW | {"rules": [OFFICE | {"sourceAddresses": []}]}),
            ["office", "no source"],
        ),
        (NSG, route_table(route()), ["holds no NSG", "route tables"]),
    ]:
        line = network.cli("import", saved(tmp_path, document), "--into", id_).refusal
        assert all(words in line for words in said), line
    assert network.everything_stored() == stored


def test_every_recorded_resource_is_read_as_valid_and_merges_back_unchanged(samples):
    kinds = set()
    for path in (samples / "data/arm").glob("*.json"):
        for exchange in json.loads(path.read_text())["exchanges"]:
            if (
                exchange["method"] != "GET"
                or exchange["status"] != 200
                or not exchange["response_body"]
            ):
                continue
            try:
                reading = read_records([exchange["response_body"]], "file")
            except BadInputError as error:
                assert "none of these" in str(error), path.name  # noqa: PT017
                continue
            assert reading.unread == (), path.name
            for source in reading.sources:
                kind = source.kind
                assert kind.review(source.items).faults == (), path.name
                assert kind.items(kind.merge({}, source.items)) == source.items
                kinds |= {kind.name} if source.items else set()
    assert len(kinds) == 5


@pytest.mark.parametrize(
    ("printed", "recording", "exchange"),
    [
        ("route-table-show", "net-route-table-put-wipes-routes", 11),
        ("vnet-show", "net-vnet-put-drops-omitted-subnet", 9),
    ],
)
def test_what_az_prints_equals_what_arm_sent(samples, tmp_path, printed, recording, exchange):
    sent = json.loads((samples / f"data/arm/{recording}.json").read_text())["exchanges"][exchange]
    file = samples / f"data/desired/az-cli/{printed}.json"
    assert command("diff", file, saved(tmp_path, sent["response_body"])).status == 0
