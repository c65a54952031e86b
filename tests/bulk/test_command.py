"""`restore`, `accept`, `undo` and `pin` on a scope or an incident."""

import pytest

from remediation.operations import approve
from remediation.sandbox import example_network as net
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import GROUP, RESPONDER, RULES
from tests.bulk.estate import RDP, deploy, protect_many
from tests.world import ALL, ALLOW_METRICS, BUT_OPS, HOUR, MINUTE, PIPELINE, SSH, edited


def outcomes(ran):
    return {it["resource"].rpartition("/")[2]: it["outcome"] for it in ran.json["results"]}


def test_one_order_takes_an_incidents_rule_out_everywhere_and_nothing_else(empty):
    ids = protect_many(empty)
    incident = deploy(empty, ids)
    empty.run(HOUR)
    empty.arm.put(f"{ids[0]}/securityRules/allow-metrics", ALLOW_METRICS, by=RESPONDER)
    empty.run(MINUTE)
    order = ("restore", "--incident", incident, "--prune")

    preview = empty.cli(*order, "--json")
    groups = [(it["action"], it["name"], it["resources"]) for it in preview.json["groups"]]
    assert groups == [("remove", "temp-rdp", ids), ("restore", "allow-ops", ids)]
    text = empty.cli(*order).out
    assert (text.count("temp-rdp"), "on 3: nsg-00 (rg-net), nsg-01" in text) == (1, True)
    assert f"add --apply --plan {preview.json['plan']}" in text
    assert (preview.status, empty.puts) == (1, [])

    ran = empty.cli(*order, "--apply", "--plan", preview.json["plan"], "--reason", "bad deploy")
    assert "3 done" in ran.out
    assert "[3/3]" in ran.err
    empty.run(HOUR)
    assert [empty.names(id_) for id_ in ids] == [ALL | {"allow-metrics"}, ALL, ALL]
    assert len(empty.puts) == 3
    assert empty.cli("order", ran.err.split()[1]).out == ran.out


def test_an_incidents_order_leaves_out_what_another_write_has_changed_since(empty):
    ids = protect_many(empty, 2)
    incident = deploy(empty, ids, *RULES, RDP)
    empty.cli("pause", GROUP, "--for", "1h", "--reason", "a move")
    empty.arm.put(f"{ids[0]}/securityRules/temp-rdp", edited(RDP, priority=111), by=RESPONDER)
    empty.run(MINUTE)
    ran = empty.cli("accept", "--incident", incident, "--dry-run", "--json")
    assert outcomes(ran) == {"nsg-00": "refused", "nsg-01": "ready"}
    assert "outside this incident has changed temp-rdp" in ran.json["results"][0]["message"]


def test_an_incidents_restore_does_not_make_anew_what_another_has_deleted(network):
    links = network.properties(net.SUBNET)
    kept = {key: it for key, it in links.items() if key != "routeTable"}
    network.arm.put(net.SUBNET, {"properties": kept}, by=RESPONDER)
    network.run(HOUR)
    incident = network.state(net.SUBNET).incident.id
    network.arm.delete(net.SUBNET, by=PIPELINE)
    network.run(HOUR)
    ran = network.cli("restore", "--incident", incident, "--apply", "--json")
    assert (outcomes(ran), network.puts) == ({"snet-app": "refused"}, [])
    assert "outside this incident" in ran.json["results"][0]["message"]


def test_a_stale_plan_refuses_all_of_it(empty):
    ids = protect_many(empty)
    deploy(empty, ids)
    plan = empty.cli("restore", GROUP, "--json").json["plan"]
    empty.cli("accept", ids[0])
    ran = empty.cli("restore", GROUP, "--apply", "--plan", plan)
    assert (ran.status, "has changed since plan" in ran.err, empty.puts) == (1, True, [])


def test_each_resource_is_reported_and_trouble_with_one_stops_no_other(empty):
    ids = protect_many(empty, 4)
    deploy(empty, ids[:3], *BUT_OPS)
    empty.cli("pause", ids[0], "--for", "1h", "--reason", "a move")
    empty.arm.inject(Fault.refuse(400, "Nope", "Azure says no."), times=1)
    ran = empty.cli("restore", GROUP, "--apply", "--json")
    assert (ran.status, list(outcomes(ran).values())) == (1, ["failed", "refused", "done"])
    failed, paused, done = ran.json["results"]
    assert ("Azure says no" in failed["message"], "a move" in paused["message"]) == (True, True)
    assert [empty.names(it["resource"]) == ALL for it in (failed, paused, done)] == [0, 0, 1]


def test_to_accept_what_is_open_to_the_world_takes_a_plan(empty):
    ids = protect_many(empty)
    deploy(empty, ids)
    refused = empty.cli("accept", GROUP)
    assert (refused.status, "temp-rdp, which is open to the world" in refused.err) == (1, True)
    assert {empty.state(id_).version for id_ in ids} == {1}

    assert "3 done" in empty.cli("accept", GROUP, "--item", "allow-ops", "--item", "other").out
    assert [empty.open_changes(id_) for id_ in ids] == [{"temp-rdp": "keep"}] * 3
    plan = empty.cli("accept", GROUP, "--dry-run", "--json").json["plan"]
    assert empty.cli("accept", GROUP, "--plan", plan).status == 0
    assert empty.standing().status == 0
    again = empty.cli("accept", GROUP)
    assert (again.status, "nothing to accept" in again.out) == (0, True)


def test_changes_that_differ_in_anything_are_not_grouped(empty):
    ids = protect_many(empty)
    deploy(empty, ids[:2], *RULES, RDP)
    deploy(empty, ids[2:], *RULES, edited(RDP, destinationPortRange="22"))
    groups = empty.cli("accept", GROUP, "--dry-run", "--json").json["groups"]
    assert [group["resources"] for group in groups] == [ids[:2], ids[2:]]


def test_a_protective_or_renamed_item_is_pruned_in_a_scope_only_by_name(empty):
    ids = protect_many(empty, 2)
    deny = edited(RDP, access="Deny") | {"name": "deny-rdp"}
    incident = deploy(empty, ids, *BUT_OPS, SSH, deny)
    empty.cli("restore", "--incident", incident, "--prune", "--apply")
    assert empty.puts == []
    named = ("--item", "deny-rdp", "--item", "allow-ssh")
    assert empty.cli("restore", GROUP, "--prune", "--apply", *named).status == 0
    assert [empty.names(id_) for id_ in ids] == [ALL, ALL]


def test_the_restores_of_one_incident_are_undone(empty):
    ids = protect_many(empty)
    empty.wipe(id_=ids[2])
    empty.run(3 * HOUR)
    for id_ in ids[:2]:
        empty.wipe(id_=id_)
    empty.run(MINUTE)
    order = ("undo", "--incident", empty.state(ids[0]).incident.id)
    assert "can open access" in empty.cli(*order, "--apply").err
    assert "however long ago" in empty.cli("undo", GROUP).out
    plan = empty.cli(*order, "--json").json["plan"]
    assert empty.cli(*order, "--apply", "--plan", plan).status == 0
    empty.run(HOUR)
    assert [empty.names(id_) for id_ in ids] == [set(), set(), ALL]


def test_an_incidents_undo_leaves_the_restore_of_a_later_one(empty):
    ids = protect_many(empty, 2)
    for id_ in ids:
        empty.wipe(id_=id_)
    empty.run(MINUTE)
    incident = empty.state(ids[0]).incident.id
    empty.run(3 * HOUR)
    empty.wipe(id_=ids[0], by=PIPELINE)
    empty.run(MINUTE)
    ran = empty.cli("undo", "--incident", incident, "--json")
    assert outcomes(ran) == {"nsg-00": "refused", "nsg-01": "ready"}


def test_the_restores_of_a_recurring_wiper_are_all_its_incidents(empty):
    (id_,) = protect_many(empty, 1)
    for _ in range(5):
        empty.wipe(id_=id_)
        empty.run(HOUR)
    ran = empty.cli("undo", "--incident", empty.state(id_).incident.id, "--json")
    assert outcomes(ran) == {"nsg-00": "ready"}


def test_closures_that_a_deployment_undid_are_pinned_everywhere(empty):
    ids = protect_many(empty)
    for id_ in ids[:2]:
        empty.arm.delete(f"{id_}/securityRules/allow-ops", by=RESPONDER)
    empty.run(HOUR)
    deploy(empty, ids, *RULES)
    ran = empty.cli("pin", GROUP, "--for", "1d", "--reason", "an intrusion", "--json")
    assert outcomes(ran) == {"nsg-00": "done", "nsg-01": "done"}
    empty.run(MINUTE)
    assert ["allow-ops" in empty.names(id_) for id_ in ids] == [False, False, True]
    empty.run(15 * MINUTE)
    assert "Rulekeeper removed 2 rules" in empty.cards[-1]


@pytest.mark.parametrize("has_acted", [False, True])
@pytest.mark.parametrize("command", ["restore", "accept"])
def test_the_function_finishes_what_an_interrupted_command_left(
    empty, monkeypatch, command, has_acted
):
    ids = protect_many(empty)
    deploy(empty, ids, *BUT_OPS)
    real = getattr(approve, command)

    def interrupted(*arguments, apply, **options):
        done = real(*arguments, apply=apply, **options) if has_acted or not apply else None
        if apply:
            raise KeyboardInterrupt
        return done

    with monkeypatch.context() as patch:
        patch.setattr(approve, command, interrupted)
        ran = empty.cli(command, GROUP, *["--apply"] * (command == "restore"))
    id_ = ran.err.split()[1]
    assert (ran.status, empty.cli("order", id_, "--json").json["status"]) == (130, "running")

    empty.restart()
    empty.run(10 * MINUTE)
    assert set(outcomes(empty.cli("order", id_, "--json")).values()) == {"done"}
    assert (empty.standing().status, len(empty.puts)) == (0, 3 * (command == "restore"))


def test_a_slow_write_is_followed_to_its_end(network):
    network.arm.put(net.IP_GROUP, net.resource(ipAddresses=net.PARTNERS[:1]), by=RESPONDER)
    network.run(10 * MINUTE)
    network.arm.firewall_seconds = 5 * MINUTE
    ran = network.cli("restore", GROUP, "--apply", "--json")
    assert (ran.status, list(outcomes(ran).values())) == (0, ["done"])
    assert network.properties(net.IP_GROUP)["ipAddresses"] == list(net.PARTNERS)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["restore"], "give a resource, a scope or --incident"),
        (["accept", GROUP, "--incident", ""], "--incident is empty"),
        (["restore", f"{GROUP}x"], "nothing is protected in"),
        (["undo", "--incident", "20260101-abcdef"], "no incident"),
        (["pin", GROUP, "--for", "91d", "--reason", "r"], "at most 90 days"),
        (["order", "nonsense"], "there is no order"),
    ],
)
def test_bad_input_is_named(world, arguments, words):
    assert words in world.cli(*arguments).refusal


def test_names_that_a_resource_lacks_cost_no_reads_of_it(empty):
    deploy(empty, protect_many(empty, 2))

    def reads_with(*names):
        empty.arm.calls.clear()
        ran = empty.cli("accept", GROUP, "--dry-run", "--json", *(f"--item={it}" for it in names))
        assert [len(each["changes"]) for each in ran.json["results"]] == [1, 1]
        return len(empty.arm.calls)

    assert reads_with("temp-rdp", *range(50)) == reads_with("temp-rdp", "another")


def test_a_preview_of_many_shares_its_readings_of_the_activity_log(empty):
    ids = protect_many(empty, 8)
    with empty.events_lost():
        for id_ in ids:
            empty.rewrite(*BUT_OPS, by=RESPONDER, id_=id_)
    empty.clock.sleep(HOUR)
    assert len(empty.cli("restore", GROUP, "--json").json["results"]) == 8
    assert 1 <= sum("eventtypes" in call.path.lower() for call in empty.arm.calls) <= 3
