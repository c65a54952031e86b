"""A resource in a protected scope gets its baseline by itself, once."""

import pytest

from remediation.sandbox import example_network as net
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import (
    ALLOW_WEB,
    GROUP,
    NSG,
    OPERATOR,
    RESPONDER,
    RULES,
    SUBSCRIPTION,
    rule,
)
from tests.policy.estate import EVERYWHERE, approved, is_quiet, release, trust, versions
from tests.world import ALL, BUT_OPS, DENY_INCIDENT, HOUR, MINUTE, PIPELINE, sibling


@pytest.fixture
def estate(empty):
    empty.store_policy({"scope": EVERYWHERE, "protect": True})
    return empty


def protected(world):
    return {each["resource"] for each in world.standing().json["results"]}


def settle(world):
    world.sweep()
    world.run(11 * MINUTE)


def test_a_new_resource_is_enrolled_once_it_has_been_still(estate):
    release(estate, *BUT_OPS, wait=8 * MINUTE)
    release(estate, *RULES, wait=9 * MINUTE)
    assert (protected(estate), estate.standing().json["enrolling"]) == (set(), 1)
    estate.run(2 * MINUTE)
    assert [each.order for each in versions(estate)] == ["enrol"]
    assert is_quiet(estate)
    estate.wipe()
    estate.run(MINUTE)
    assert estate.names() == ALL


def test_the_sweep_enrols_every_kind_whose_events_were_lost(estate):
    estate.create(*RULES)
    with estate.events_lost():
        net.build(estate.arm)
    settle(estate)
    assert protected(estate) == {NSG, net.ROUTE_TABLE, net.SUBNET, net.IP_GROUP, net.RULE_GROUP}
    assert is_quiet(estate)


def test_storing_the_policy_enrols_what_is_there(empty):
    empty.create(*RULES)
    change = empty.store_policy({"scope": GROUP, "protect": True})
    empty.run(11 * MINUTE)
    assert [each.text for each in change.enrols] == [*protected(empty)] == [NSG]


def test_a_subnet_that_a_vnets_write_makes_is_enrolled(estate):
    estate.create(*RULES)
    estate.arm.put(net.VNET, net.vnet(net.subnet(networkSecurityGroup={"id": NSG})), by=PIPELINE)
    estate.run(11 * MINUTE)
    assert protected(estate) == {net.SUBNET}


def test_kinds_tags_and_narrower_scopes_choose_what_is_enrolled(empty):
    chosen = {"kinds": ["nsg"], "tags": {"Env": "prod"}}
    empty.store_policy(
        {"scope": EVERYWHERE, "protect": chosen}, {"scope": sibling("nsg-not"), "protect": False}
    )
    for name, env in (("nsg-app", "Prod"), ("nsg-dev", "dev"), ("nsg-not", "prod")):
        empty.rewrite(*RULES, by=PIPELINE, id_=sibling(name), tags={"env": env})
    table = net.route_table(net.route()) | {"tags": {"env": "prod"}}
    empty.arm.put(net.ROUTE_TABLE, table, by=PIPELINE)
    settle(empty)
    assert {id_.lower() for id_ in protected(empty)} == {NSG.lower()}
    assert "Not protected in the watched subscriptions: 3 resources" in empty.cli("status").out

    empty.wipe()  # which drops the tags
    empty.run(MINUTE)
    assert empty.names() == ALL


@pytest.mark.parametrize("named", [False, True])
def test_a_managed_group_is_left_out_unless_the_policy_names_it(empty, named):
    group = empty.manage_group("MC_shop", by=net.id_of("managedClusters/aks-shop"))
    scopes = [EVERYWHERE, group] if named else [EVERYWHERE]
    empty.store_policy(*({"scope": each, "protect": True} for each in scopes))
    release(empty, *RULES, id_=NSG.replace(GROUP, group))
    settle(empty)
    assert len(protected(empty)) == named


def test_what_is_open_to_the_world_stays_unapproved_but_for_the_web(estate):
    web = rule("allow-https", 210, "Allow", "Internet", "", destinationPortRanges=["80", "443"])
    release(estate, *RULES, web, rule("allow-rdp", 310, "Allow", "*", "3389"), wait=11 * MINUTE)
    assert approved(estate) == {*ALL, "allow-https"}
    assert estate.standing().codes == {"allow-rdp": "unapproved_and_open"}


@pytest.mark.parametrize("wait", [MINUTE, HOUR], ids=["while enrolling", "afterwards"])
def test_nothing_is_enrolled_after_retire(estate, wait):
    release(estate, *RULES, wait=wait)
    estate.order("retire")
    release(estate, ALLOW_WEB)
    settle(estate)
    assert (protected(estate), estate.standing().json["unprotected"]) == (set(), 1)


@pytest.mark.parametrize("lost", [["baselines"], ["state"], ["baselines", "state"]])
def test_a_missing_baseline_is_no_reason_to_enrol(estate, lost):
    release(estate, *RULES, wait=HOUR)
    for blob in (each for container in lost for each in estate.blobs(container)):
        blob.delete_blob()
    estate.wipe()
    settle(estate)
    assert all(set(each.items) == ALL for each in versions(estate))
    assert any("Not protected: nsg-app" in card for card in estate.cards)


def test_a_wipe_before_enrolment_is_held_and_restore_answers_it(estate):
    release(estate, *RULES, wait=5 * MINUTE)
    estate.wipe()
    estate.run(HOUR)
    assert estate.standing().codes == dict.fromkeys(ALL, "lost_before_enrolment")
    assert (len(estate.cards), estate.puts) == (1, [])
    estate.order("restore", "--apply")
    assert estate.names() == ALL


@pytest.mark.parametrize(("age", "is_doubted"), [(HOUR, True), (30 * HOUR, False)])
def test_an_empty_resource_that_was_written_lately_is_pointed_out(empty, age, is_doubted):
    for id_ in (NSG, sibling("nsg-new")):
        empty.wipe(id_=id_)
    empty.run(age)
    assert ("may just have been wiped" in empty.cli("protect", NSG).out) is is_doubted
    empty.store_policy({"scope": GROUP, "protect": True})
    empty.run(11 * MINUTE)
    assert [OPERATOR.app_id in card for card in empty.cards] == [True] * is_doubted


def test_so_it_is_when_too_many_groups_ask_the_activity_log_at_once(empty, monkeypatch):
    monkeypatch.setattr("remediation.azure.activity_log._MOST_QUERIES", 1)
    ids = [NSG.replace("rg-net", f"rg-{number}") for number in range(3)]
    for id_ in ids:
        empty.wipe(id_=id_)
    empty.run(HOUR)
    empty.store_policy({"scope": f"/subscriptions/{SUBSCRIPTION}", "protect": True})
    empty.host.start_timers()
    empty.run(HOUR)
    assert sum("may just have been wiped" in card for card in empty.cards) == len(ids)


def test_protect_says_so_if_it_could_not_ask(empty):
    empty.wipe()
    empty.arm.inject(
        Fault.refuse(429, "TooManyRequests"), times=None, method="GET", path="eventtypes"
    )
    ran = empty.cli("protect", NSG)
    assert (ran.status, "whether it was just wiped" in ran.out) == (0, True)


def test_a_trusted_writers_new_subnet_is_not_doubted_for_an_older_write_of_its_vnet(network):
    trust(network, protect=True)
    subnets = net.subnet(**net.LINKS), net.subnet("snet-new", "10.30.2.0/24")
    network.arm.put(net.VNET, net.vnet(*subnets), by=PIPELINE)
    network.run(HOUR)
    assert (f"{net.VNET}/subnets/snet-new" in protected(network), network.cards) == (True, [])


def test_an_order_may_come_before_enrolment(estate):
    release(estate, *RULES)
    release(estate, *BUT_OPS)
    estate.order("protect")
    settle(estate)
    assert ([each.order for each in versions(estate)], is_quiet(estate)) == (["protect"], True)


def test_the_write_that_made_a_resource_shows_what_its_writer_carries(empty):
    trust(empty, protect=True)
    release(empty, *RULES, wait=HOUR)
    release(empty, *BUT_OPS, wait=HOUR)
    assert (approved(empty), is_quiet(empty)) == (ALL - {"allow-ops"}, True)


@pytest.mark.parametrize(("by", "is_retired"), [(PIPELINE, True), (OPERATOR, False)])
def test_only_a_trusted_writers_deletion_is_a_quiet_retirement(world, by, is_retired):
    trust(world)
    world.arm.delete(NSG, by=by)
    settle(world)
    assert (is_quiet(world), "retire" in world.journal()) == (is_retired, is_retired)
    assert protected(world) == (set() if is_retired else {NSG})


@pytest.mark.parametrize("away", [30, HOUR], ids=["replaced", "retired"])
def test_closures_outlast_a_trusted_writers_making_it_anew(world, away):
    trust(world)
    world.delete_rule("allow-ops")
    world.put_rule(DENY_INCIDENT)
    world.run(5 * MINUTE)
    world.arm.delete(NSG, by=PIPELINE)
    world.run(away)
    release(world, *RULES, wait=HOUR)
    assert RESPONDER.upn in world.standing().change("allow-ops")["reason"]
    assert "deny-incident" in world.names()
    world.wipe()
    world.run(MINUTE)
    assert world.names() == {*ALL, "deny-incident"} - {"allow-ops"}
