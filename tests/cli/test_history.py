"""The record of a scope over a time, as an auditor asks for it."""

import csv
import io
import re
from datetime import datetime

import pytest

from remediation.sandbox import example_network as net
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RULES, SUBSCRIPTION, rule
from tests.world import (
    ALL,
    ALLOW_METRICS,
    DAY,
    DENY_INCIDENT,
    HOUR,
    MINUTE,
    PIPELINE,
    edited,
    sibling,
)

RDP = rule("allow-rdp", 120, "Allow", "*", "3389")
DB = sibling("nsg-db")


def record(world, *arguments):
    return world.cli("history", *(arguments or [GROUP]), "--json").json


def lasted(period):
    """In whole seconds, since each reading moves the clock a little."""
    start, end = (datetime.fromisoformat(period[key]) for key in ("start", "end"))
    return round((end - start).total_seconds())


def names(found):
    return {item["name"] for item in found["items"]}


def now(world):
    return world.clock.now().isoformat()


def leap(world, days):
    world.clock.sleep(days * DAY)
    world.sweep()


def test_an_opening_is_listed_with_who_made_it_who_answered_and_why(world):
    opened = now(world)
    world.put_rule(RDP)
    world.run(3 * HOUR)
    (period,) = record(world)["periods"]
    assert (period["end"], period["severity"]) == (None, "open_to_the_world")

    world.order("accept", "--reason", "ticket 4711")
    (period,) = record(world)["periods"]
    assert (period["start"][:19], lasted(period)) == (opened[:19], 3 * HOUR)
    assert (period["opened_by"], period["ended_by"]) == (
        "responder@example.com",
        "on-call@example.com (unverified)",
    )
    assert "ticket 4711" in period["ended"]
    assert period["items"][0]["detail"].endswith(":3389")
    text = world.cli("history", GROUP).out
    assert "responder@example.com  open to the world for 3 h" in text


def test_an_order_that_ends_an_opening_is_given_with_its_reason(world):
    world.put_rule(RDP)
    world.run(HOUR)
    world.order("restore", "--prune", "--apply", "--reason", "INC-1")
    (period,) = record(world)["periods"]
    assert period["ended_by"] == "on-call@example.com (unverified)"
    assert period["ended"] == "an order to restore (INC-1)"


def test_a_trusted_release_is_no_period_and_what_enrolment_leaves_unapproved_is(world):
    world.store_policy({"scope": GROUP, "protect": True, "trusted_writers": [PIPELINE.app_id]})
    world.rewrite(*RULES, ALLOW_METRICS, by=PIPELINE)
    world.rewrite(*RULES, RDP, id_=DB)
    world.run(HOUR)
    world.sweep()
    found = record(world)
    versions = {it["what"]: names(it) for it in found["entries"] if "baseline" in it["text"]}
    assert (versions["release"], versions["enrol"]) == ({"allow-metrics"}, ALL)
    assert [(it["resource"][-6:], names(it)) for it in found["periods"]] == [
        ("nsg-db", {"allow-rdp"})
    ]


def test_what_a_trusted_writer_deletes_and_makes_anew_keeps_one_record(world):
    world.store_policy({"scope": GROUP, "protect": True, "trusted_writers": [PIPELINE.app_id]})
    world.arm.delete(NSG, by=PIPELINE)
    world.run(HOUR)
    world.rewrite(ALLOW_METRICS, by=PIPELINE)
    world.run(HOUR)
    found = record(world, NSG)
    story = [(entry["what"], names(entry)) for entry in found["entries"]]
    assert story[1:4] == [("deleted", ALL), ("retire", set()), ("wrote", {"allow-metrics"})]
    assert ([what for what, _ in story[4:]], found["periods"]) == (["enrol"], [])


def test_a_wipe_is_open_until_its_denies_are_back_and_closing_opens_nothing(world):
    world.put_rule(DENY_INCIDENT)
    world.run(HOUR)
    world.delete_rule("allow-ops")
    world.run(HOUR)
    assert record(world)["periods"] == []

    world.wipe()
    world.run(HOUR)
    found = record(world)
    (period,) = found["periods"]
    assert names(period) == {"deny-lab", "deny-rest"}
    assert (period["opened_by"], period["ended_by"]) == (
        f"application {OPERATOR.app_id}",
        "rulekeeper",
    )
    assert 0 < lasted(period) < MINUTE
    (restored,) = (entry for entry in found["entries"] if entry["what"] == "restored")
    assert all("→" in item["detail"] for item in restored["items"])


def test_each_write_has_what_it_changed_with_every_address_and_port(world):
    sources = [f"10.9.{n}.0/24" for n in range(9)]
    wide = edited(ALLOW_METRICS, sourceAddressPrefixes=sources)
    del wide["properties"]["sourceAddressPrefix"]
    world.put_rule(wide, by=PIPELINE)
    world.delete_rule("allow-ops")  # before the first was observed
    world.run(HOUR)
    world.store_policy(writers=[{"id": PIPELINE.app_id, "name": "shop pipeline"}])

    entries = record(world, NSG)["entries"]
    wrote, deleted = (entry for entry in entries if entry["what"] in ("wrote", "deleted"))
    assert (wrote["by"], names(wrote)) == ("shop pipeline", {"allow-metrics"})
    assert all(source in wrote["items"][0]["detail"] for source in sources)
    assert (deleted["by"], names(deleted)) == ("responder@example.com", {"allow-ops"})


def test_of_two_writes_between_two_observations_neither_is_blamed_alone(world):
    world.rewrite(*RULES, RDP, by=PIPELINE)
    world.rewrite(*RULES, RDP, by=OPERATOR)
    world.run(HOUR)
    (period,) = record(world)["periods"]
    assert PIPELINE.app_id in period["opened_by"]
    assert OPERATOR.app_id in period["opened_by"]
    assert "may have made some of these changes" in world.cli("history", NSG).out


def test_a_write_keeps_its_changes_if_they_are_observed_days_later(world):
    world.put_rule(RDP)
    world.clock.sleep(MINUTE)
    before = now(world)
    world.clock.sleep(2 * DAY)
    after = now(world)
    world.sweep()
    entries = record(world, NSG, "--since", "2026-03-01", "--until", before)["entries"]
    assert [names(it) for it in entries if it["what"] == "wrote"] == [{"allow-rdp"}]
    assert "changed" not in [it["what"] for it in record(world, NSG, "--since", after)["entries"]]


def test_a_change_with_no_write_on_record_is_listed_as_that(world):
    with world.events_lost():
        world.put_rule(RDP)
    world.sweep()
    found = record(world)
    (entry,) = (entry for entry in found["entries"] if entry["what"] == "changed")
    assert (entry["by"], names(entry)) == ("an unknown writer", {"allow-rdp"})
    assert found["periods"][0]["opened_by"] == "an unknown writer"


def test_a_quarter_has_its_own_entries_and_each_period_that_reaches_into_it(world):
    first = now(world)[:19]
    world.put_rule(RDP)
    world.run(HOUR)
    leap(world, 10)
    world.put_rule(ALLOW_METRICS)
    world.run(HOUR)
    world.delete_rule("allow-metrics")
    world.run(HOUR)
    leap(world, 190)  # past what decisions remember
    world.delete_rule("allow-rdp")
    world.run(HOUR)

    def asked(since, until):
        found = record(world, GROUP, "--since", since, "--until", until)
        writes = [e["text"] for e in found["entries"] if e["what"] in ("wrote", "deleted")]
        return writes, [
            (names(p), p["start"][:19] == first, bool(p["end"])) for p in found["periods"]
        ]

    rdp, metrics = ({"allow-rdp"}, True, True), ({"allow-metrics"}, False, True)
    assert asked("2026-03-05", "2026-03-12") == (["rule allow-metrics"] * 2, [rdp, metrics])
    assert asked("2026-03-05", "2026-03-11") == ([], [rdp])
    assert asked("2026-04-01", "2026-06-30") == ([], [rdp])
    assert asked("10m", "2027-01-01") == ([], [])
    assert "is after until" in world.cli("history", "--since", "1h", "--until", "2h").refusal


def test_a_scope_has_what_was_retired_and_the_policys_versions_and_nothing_else(world):
    elsewhere = NSG.replace(GROUP, f"{GROUP}2")
    for id_ in (DB, elsewhere):
        world.create(*RULES, id_=id_)
        world.cli("protect", id_)
    world.rewrite(*RULES, RDP, id_=DB)
    world.run(HOUR)
    world.cli("retire", DB)
    world.store_policy({"scope": GROUP, "mode": "observe"})
    world.store_policy({"scope": GROUP, "mode": "observe"}, {"scope": elsewhere, "mode": "enforce"})

    found = record(world)
    assert {entry["resource"] for entry in found["entries"]} == {None, NSG, DB}
    (policy,) = (entry for entry in found["entries"] if entry["what"] == "policy")
    assert policy["items"][0]["reason"] == "mode is now observe, and was restore"
    assert [(it["resource"], "retired" in it["ended"]) for it in found["periods"]] == [(DB, True)]
    for scope in ([f"/subscriptions/{SUBSCRIPTION}"], []):
        assert "on 3 resources" in world.cli("history", *scope).out


def test_the_csv_keeps_its_released_columns_and_has_the_periods(world):
    world.put_rule(RDP)
    world.run(HOUR)
    world.delete_rule("allow-rdp")
    world.run(HOUR)
    text = world.cli("history", GROUP, "--csv").out
    assert text.startswith("at,by,what,text,incident,item,kind,action,reason,resource,")
    rows = list(csv.DictReader(io.StringIO(text)))
    (row,) = (row for row in rows if row["what"] == "unapproved access")
    assert (row["resource"], row["item"], row["ended_by"]) == (NSG, "allow-rdp", row["by"])
    assert lasted({"start": row["at"], "end": row["end"]}) == HOUR


def test_one_damaged_record_is_named_and_stops_no_other(world):
    world.create(*RULES, id_=DB)
    world.cli("protect", DB)
    (blob,) = (b for b in world.blobs("observations") if "nsg-app/2026-03.jsonl" in b.blob_name)
    blob.append_block(b"{")
    ran = world.cli("history", GROUP, "--json")
    assert (ran.status, {entry["resource"] for entry in ran.json["entries"]}) == (1, {DB})
    assert "damaged" in ran.json["notes"][0]
    assert world.cli("history", NSG, "--json").json.keys() == {"error"}


def test_a_time_before_the_observations_does_not_pass_for_one_with_nothing_open(world):
    for blob in world.blobs("observations"):
        blob.delete_blob()
    world.clock.sleep(DAY)
    assert "No observation from before" in record(world)["notes"][0]


def test_a_scope_in_which_nothing_was_protected_says_so(world):
    assert "has ever been protected" in world.cli("history", f"{GROUP}x").out


@pytest.mark.parametrize("id_", [NSG, net.ROUTE_TABLE, net.SUBNET, net.IP_GROUP, net.RULE_GROUP])
def test_each_kind_is_on_record_as_it_was_live(network, id_):
    assert network.cli("diff", f"{id_}@1m", id_).status == 0
    for format_ in ("bicep", "arm"):
        was, approved = (
            network.cli("export", it, "--format", format_) for it in (f"{id_}@1m", id_)
        )
        assert re.sub("as it was at .* UTC", "baseline version 1", was.out) == approved.out != ""
    assert record(network, id_)["periods"] == []


def test_an_id_at_a_time_is_what_was_live_then(world):
    before = now(world)
    world.run(MINUTE)
    world.put_rule(RDP)
    written = now(world)
    world.run(HOUR)
    world.delete_rule("allow-rdp")
    world.run(HOUR)

    def extra(at):
        ran = world.cli("diff", f"{NSG}@baseline", f"{NSG}@{at}", "--json")
        return [change["name"] for result in ran.json["results"] for change in result["changes"]]

    assert [extra(at) for at in (before, written, "90m", "30m")] == [[], *[["allow-rdp"]] * 2, []]
    exported = world.cli("export", f"{NSG}@90m", "--format", "bicep").out
    assert all(name in exported for name in (*ALL, "allow-rdp", "as it was at"))


@pytest.mark.parametrize(
    ("at", "words"),
    [
        ("2026-03-01", "begin at 2026-03-02"),
        ("1m", "had been retired"),
        ("2027-01-01", "in the future"),
        ("7", "no baseline version"),
        ("then", "or a time"),
    ],
)
def test_a_time_that_was_not_observed_is_refused(world, at, words):
    world.cli("retire", NSG)
    world.run(5 * MINUTE)
    assert words in world.cli("diff", NSG, f"{NSG}@{at}").refusal


def test_a_wiper_costs_two_sets_of_items_and_what_was_live_is_kept_for_good(world):
    for _ in range(3):
        world.wipe()
        world.run(HOUR)
    assert len(world.blobs("observations")) == 3
    leap(world, 40)
    world.put_rule(RDP)
    world.run(HOUR)
    leap(world, 440)
    months = {blob.blob_name.split("nsg-app/")[1][:7] for blob in world.blobs("observations")}
    assert months == {"2026-03", "2026-04"}
    assert "allow-rdp" in world.cli("diff", f"{NSG}@1", f"{NSG}@399d").out
