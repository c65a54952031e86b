"""An upgrade may come at any moment, and the new release goes on from there.

Release 0.1.0 (commit c09e881) wrote the stores in interrupted-0.1.0 with its own code, and nothing
here can write them again. The tests assert what users see, so they hold for any later format.
"""

import json
import re
import shlex

import pytest

from remediation.sandbox.example import NSG, OPERATOR, RULES
from remediation.sandbox.example_network import IP_GROUP, PARTNERS, RULE_GROUP, resource
from remediation.sandbox.teams import lines_of, links_of
from tests.store import interrupted
from tests.store.test_releases import dropped
from tests.world import ALL, ALLOW_METRICS, HOUR, MINUTE, PIPELINE, as_written

BUT_OPS = ALL - {"allow-ops"}
NEWER = re.compile(rb'"format": ?(?!1\b)\d')


@pytest.fixture
def upgrade(empty):
    """Opens a store, and starts this release's Function on it."""

    def upgrade(name):
        dump = interrupted.load(empty, name)
        empty.restart()
        return empty, dump

    return upgrade


def go_on(world, seconds=HOUR):
    world.host.start_timers()
    world.run(seconds)


def titles(world):
    return [card.partition(":")[0] for card in world.cards]


def since(world, dump):
    """What the journal has gained, but for the cards and the writes that the log has shown."""
    had = [each["what"] for each in json.loads(dump["history"])["entries"]]
    had, has = (
        [it for it in each if it != "wrote"] for each in (had, world.journal(dump["resource"]))
    )
    return [what for what in has[len(had) :] if not what.startswith("incident")]


def command_on(card, name):
    (line,) = re.findall(rf"^rulekeeper ({name} .* --plan \w+)$", card, flags=re.M)
    return shlex.split(line)


@pytest.mark.parametrize("name", interrupted.NAMES)
def test_status_and_history_are_as_the_old_release_printed_them(upgrade, name):
    world, dump = upgrade(name)
    assert dropped(json.loads(dump["status"]), world.standing().json) == []
    history = world.cli("history", dump["resource"], "--json").json
    assert dropped(json.loads(dump["history"]), history) == []


@pytest.mark.parametrize("name", ["hold", "hold-after-an-order"])
def test_a_hold_is_not_told_again_and_outlasts_a_wipe(upgrade, name):
    world, _ = upgrade(name)
    assert world.cli("replay", NSG, "--apply", "--json").result["outcome"] == "held"
    go_on(world)
    assert (world.puts, world.cards) == ([], [])
    world.wipe()
    world.run(HOUR)
    assert (world.names(), world.open_changes(NSG)) == (BUT_OPS, {"allow-ops": "hold"})


@pytest.mark.parametrize("name", ["hold", "hold-after-an-order"])
def test_a_hold_keeps_its_reason(upgrade, name):
    world, dump = upgrade(name)
    go_on(world)
    (before,) = json.loads(dump["status"])["results"][0]["changes"]
    assert world.cli("replay", NSG, "--json").change("allow-ops")["reason"] == before["reason"]
    assert world.state().history.ledger.losses["allow-ops"].by.who == "responder@example.com"


@pytest.mark.parametrize("name", ["hold", "hold-after-an-order", "take-back"])
def test_a_deployment_that_brings_a_held_rule_back_is_an_urgent_finding(upgrade, name):
    world, _ = upgrade(name)
    go_on(world)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(HOUR)
    assert world.standing().codes == {"allow-ops": "closure_undone"}
    card = world.cards[-1]
    assert card.startswith("Urgent")
    assert (PIPELINE.app_id in card, "responder@example.com" in card) == (True, True)
    world.wipe()
    world.run(HOUR)
    assert world.names() == BUT_OPS


@pytest.mark.parametrize("name", ["hold", "hold-after-an-order"])
@pytest.mark.parametrize(("order", "left"), [("restore", ALL), ("accept", BUT_OPS)])
def test_the_command_on_an_old_card_still_works(upgrade, name, order, left):
    world, dump = upgrade(name)
    assert world.cli(*command_on(dump["cards"][-1], order)).status == 0
    assert (world.names(), world.open_changes(NSG)) == (left, {})


def test_the_command_on_a_card_that_was_obeyed_is_still_refused(upgrade):
    world, dump = upgrade("hold-after-an-order")
    ran = world.cli(*command_on(dump["cards"][0], "restore"))
    assert (ran.status, "has changed since plan" in ran.err, world.puts) == (1, True, [])


@pytest.mark.parametrize(
    ("name", "puts", "journal"),
    [
        ("message", 1, ["writing", "restored"]),
        ("write-intended", 1, ["not written", "writing", "restored"]),
        ("write-unsent", 1, ["not written", "writing", "restored"]),
        ("write-unanswered", 0, ["restored"]),
        pytest.param("write-running", 0, ["restored"], marks=pytest.mark.azurite),
        ("write-untold", 0, []),
    ],
)
def test_a_restore_under_way_is_written_once_and_told_once(upgrade, name, puts, journal):
    world, dump = upgrade(name)
    world.run(5 * MINUTE)  # with no sweep, so the stored message does it
    assert world.rules() == as_written(*RULES)
    go_on(world)
    assert (len(world.puts), since(world, dump)) == (puts, journal)
    assert (titles(world), world.standing().status) == (["4 rules restored"], 0)
    assert f"by application {OPERATOR.app_id}" in world.cards[0]


def test_a_running_operation_is_polled_to_its_end(upgrade):
    world, _ = upgrade("write-running")
    world.run(MINUTE)
    assert [call.status for call in world.arm.calls if "/operations/" in call.path][:1] == [200]
    assert world.cards == []


def test_a_persons_order_is_finished_in_their_name(upgrade):
    world, dump = upgrade("order-running")
    go_on(world)
    assert (world.names(), world.puts, since(world, dump)) == (ALL, [], ["restored"])
    assert (titles(world), world.standing().status) == (["1 rule restored"], 0)
    assert "By order of lead." in world.cards[0]


def live_names(world, id_):
    if id_ == NSG:
        return world.names()
    return {rule["name"] for it in world.properties(id_)["ruleCollections"] for rule in it["rules"]}


@pytest.mark.parametrize(
    ("name", "left", "held"),
    [("watch-nsg", BUT_OPS, "allow-ops"), ("watch-firewall", {"partners"}, "allow-in/office")],
)
def test_a_late_event_still_takes_a_watched_rule_back(upgrade, name, left, held):
    """A rule is taken back only if its fingerprint is the one that the old release stored."""
    world, dump = upgrade(name)
    id_ = dump["resource"]
    world.run(MINUTE)
    assert (live_names(world, id_) > left, world.cards) == (True, [])

    world.host.deliver(json.loads(dump["late_event"]))
    world.run(MINUTE)
    assert (live_names(world, id_), [*world.open_changes(id_)]) == (left, [held])
    assert titles(world) == ["Urgent · A restore was taken back"]
    go_on(world)  # a rewrite is only a doubt until the log has its body
    assert (len(world.puts), world.open_changes(id_)) == (1, {held: "hold"})


@pytest.mark.parametrize(("name", "id_"), [("watch-nsg", NSG), ("watch-firewall", RULE_GROUP)])
def test_the_activity_log_is_still_read_for_a_watched_rule(upgrade, name, id_):
    world, _ = upgrade(name)
    go_on(world)
    assert [*world.open_changes(id_).values()] == ["hold"]
    assert titles(world) == ["Urgent · A restore was taken back"]


def test_an_upgrade_alone_takes_back_nothing_that_automation_had_dropped(upgrade):
    """0.1.0 restored allow-ops after a write that kept the rest, as this one would not."""
    world, _ = upgrade("watch-nsg")
    world.put_rule(ALLOW_METRICS)
    world.run(5 * MINUTE)  # the log has yet to show the responder's write
    assert (world.names(), world.puts) == (ALL | {"allow-metrics"}, [])


def test_a_take_back_that_was_throttled_is_carried_out(upgrade):
    world, dump = upgrade("take-back")
    world.run(2 * MINUTE)
    assert (world.names(), world.open_changes(NSG)) == (BUT_OPS, {"allow-ops": "hold"})
    go_on(world)
    assert since(world, dump) == ["writing", "taken back"]
    assert titles(world) == ["Urgent · A restore was taken back"]


def test_a_write_that_ran_out_of_tries_stays_so_until_the_first_sweep(upgrade):
    """That looks at every resource, since the settings' digest has changed."""
    world, dump = upgrade("write-refused")
    world.run(HOUR)
    (now,), (before,) = world.standing().json["results"], json.loads(dump["status"])["results"]
    assert (world.puts, world.cards, now["message"]) == ([], [], before["message"])
    go_on(world)
    assert (world.names(), len(world.puts), titles(world)) == (ALL, 1, ["4 rules restored"])


def test_what_a_failed_write_left_on_show_is_written_again(upgrade):
    world, dump = upgrade("write-failed")
    assert world.properties(IP_GROUP)["provisioningState"] == "Failed"
    go_on(world)
    live = world.properties(IP_GROUP)
    assert (live["ipAddresses"], live["provisioningState"]) == (PARTNERS, "Succeeded")
    assert (since(world, dump), titles(world)) == (
        ["writing", "restored"],
        ["2 addresses restored"],
    )


def test_a_failed_write_that_another_puts_in_force_is_not_written_again(upgrade):
    world, _ = upgrade("write-failed")
    world.arm.put(IP_GROUP, resource(ipAddresses=PARTNERS), by=OPERATOR)
    go_on(world)
    assert (world.puts, titles(world)) == ([], ["2 addresses restored"])


def test_a_pause_lasts_to_its_end_and_what_went_in_it_is_held(upgrade):
    world, _ = upgrade("pause")
    go_on(world, 2 * HOUR - 5 * MINUTE)
    assert (world.puts, world.cards) == ([], [])
    world.run(HOUR)
    assert (world.puts, world.open_changes(NSG)) == ([], dict.fromkeys(ALL, "hold"))
    assert len(world.cards) == 1


def test_waiting_cards_say_all_that_the_old_release_would_have_said(upgrade):
    """With their steps, their lines on traffic, and their buttons."""
    world, dump = upgrade("card")
    go_on(world, HOUR / 2)
    expected = [json.loads(card.replace(dump["console"], world.url)) for card in dump["waiting"]]
    for old, new in zip(expected, world.teams.cards, strict=True):
        said = {line.replace(NSG, "nsg-app") for line in lines_of(new)}
        assert {line.replace(NSG, "nsg-app") for line in lines_of(old)} <= said
        assert set(links_of(old).values()) <= set(links_of(new).values())
    assert world.cli(*command_on(world.cards[-1], "restore")).status == 0


def test_a_known_series_of_wipes_is_not_told_again(upgrade):
    world, dump = upgrade("card")
    go_on(world, HOUR - MINUTE)
    world.wipe()
    world.run(5 * MINUTE)
    assert (world.names(), len(world.cards)) == (BUT_OPS, len(dump["waiting"]))


def test_an_unsent_warning_is_sent_once(upgrade):
    world, _ = upgrade("warning")
    go_on(world)
    card, taken_back = world.cards
    assert card.startswith("Urgent")
    assert (
        "A write came to light after deny-lab returned: check that this undoes nothing that "
        "responder@example.com meant at 2026-03-02 10:00:30 UTC."
    ) in card
    # The old release could only warn. The log's body shows that the responder removed deny-lab.
    assert taken_back.startswith("Urgent · A restore was taken back")
    assert "A write came to light" not in taken_back
    assert world.standing().codes == {"deny-lab": "rewritten_by_person", "allow-web": "dropped_own"}


def states(world):
    return [blob.download_blob().readall() for blob in world.blobs("state")]


@pytest.mark.parametrize(
    "order",
    [
        ("restore", NSG, "--apply"),
        ("replay", NSG, "--apply"),
        ("accept", NSG),
        ("protect", NSG, "--replace"),
        ("retire", NSG),
    ],
    ids=lambda order: order[0],
)
@pytest.mark.parametrize("way_out", ["upgraded", "gone"])
def test_a_command_stores_no_state_while_an_older_function_sweeps(empty, order, way_out):
    interrupted.load(empty, "write-untold")  # its Function swept an hour ago
    empty.services.store.control.sweeps.begin(empty.clock.now(), (), ())
    empty.clock.sleep(14 * MINUTE)
    before = states(empty)
    ran = empty.cli(*order)
    assert (ran.status, "runs an older release" in ran.out + ran.err) == (1, True)
    assert states(empty) == before

    if way_out == "upgraded":
        empty.restart()
    else:
        empty.clock.sleep(2 * MINUTE)
    assert empty.cli(*order).status == 0
    assert states(empty) != before


@pytest.mark.parametrize(
    "order",
    [
        ("status",),
        ("history", NSG),
        ("restore", NSG),
        ("restore", NSG, "--apply"),
        ("pause", NSG, "--for", "1h", "--reason", "to upgrade"),
    ],
    ids=lambda order: order[0],
)
def test_no_command_stores_what_an_older_function_could_not_read(empty, order):
    interrupted.load(empty, "hold")
    empty.services.store.control.sweeps.begin(empty.clock.now(), (), ())
    ran = empty.cli(*order)
    assert "nsg-app" in ran.out or "upgrade it first" in ran.err
    assert [path for path, data in empty.everything_stored().items() if NEWER.search(data)] == []
