"""Each count can be other than zero: short stories, in which the bot is made to err."""

import pytest

from remediation.settings import Mode
from tests.histories import history as histories
from tests.histories.backend import Finding, Rule
from tests.histories.counts import Count
from tests.histories.history import History
from tests.histories.in_memory import MemoryWorld
from tests.histories.whole_stack import WholeStack
from tests.histories.writers import (
    OPERATOR,
    PIPELINE,
    PLAYBOOK,
    RESPONDERS,
    TAGGER,
    Act,
    by_name,
    by_rewrite,
)
from tests.world import MINUTE

ALLOW = "allow-app-2"
WIPE = Act(OPERATOR, "empties it", (("put_whole", ()),), {})


@pytest.fixture(autouse=True)
def _nothing_by_chance(monkeypatch):
    for chance in ("LOST", "LATE", "DOUBLED", "WITHOUT_BODY", "RACED"):
        monkeypatch.setattr(histories, chance, 0)


def begin(mode=Mode.RESTORE):
    history = History(WholeStack(MemoryWorld(mode=mode)), seed=0)
    history.wait(10 * MINUTE)
    return history


def close(history, writer, name=ALLOW, rule=None):
    steps = by_rewrite(history.backend.live(), name, rule)
    history.perform(Act(writer, "closes", steps, {name: rule}, closes=True))


def test_a_wipe_that_is_undone_is_no_miss():
    history = begin()
    history.perform(WIPE)
    assert history.finish() == {Count.WIPES: 1, Count.OPERATOR_WIPES: 1, Count.BOT_WRITES: 1}


def test_a_closure_that_the_bot_overrides_is_left_reopened():
    history = begin(Mode.ENFORCE)
    close(history, RESPONDERS[0])
    history.wait(29 * MINUTE)
    counts = history.ledger.counts
    assert (counts[Count.CLOSURES], counts[Count.REOPENED], counts[Count.LEFT_REOPENED]) == (
        1,
        1,
        0,
    )
    assert history.finish()[Count.LEFT_REOPENED] == 1


def test_an_allow_restored_without_a_responders_deny_reopens_it():
    history = begin()
    ledger, live = history.ledger, history.backend.live()
    close(history, RESPONDERS[0], "deny-host", Rule("deny-host", 100, "Deny", "10.100.2.7", "*"))
    history.perform(WIPE)
    others = {name: rule for name, rule in live.items() if name != ALLOW}
    ledger.bot_wrote(700, {}, others, kept_tags=True)
    assert ledger.counts[Count.REOPENED] == 0
    ledger.bot_wrote(710, others, live, kept_tags=True)
    assert ledger.counts[Count.REOPENED] == 1


@pytest.mark.parametrize(("card", "without_undo"), [("rulekeeper undo ID", 0), ("Restored", 1)])
def test_a_playbooks_removal_that_the_bot_overrides_is_put_back(monkeypatch, card, without_undo):
    monkeypatch.setattr(MemoryWorld, "cards", property(lambda it: [card] * len(it.teams.cards)))
    history = begin(Mode.ENFORCE)
    close(history, PLAYBOOK)
    history.wait(10 * MINUTE)
    history.ledger.close(history.backend.now(), history.backend.offered_undo)
    counts = history.ledger.counts
    assert (counts[Count.REMOVALS], counts[Count.PUT_BACK], counts[Count.WIPES]) == (1, 1, 0)
    assert counts[Count.PUT_BACK_WITHOUT_UNDO] == without_undo
    assert history.finish()[Count.LEFT_PUT_BACK] >= 1


@pytest.mark.parametrize("hidden", [False, True])
def test_a_new_allow_that_status_does_not_list_is_silent(monkeypatch, hidden):
    history = begin()
    if hidden:
        monkeypatch.setattr(history.backend, "status", dict)
    rule = Rule("allow-rdp", 310, "Allow", "10.9.9.0/24", "3389")
    history.perform(Act(PIPELINE, "adds", by_name(rule.name, rule), {rule.name: rule}))
    counts = history.finish()
    assert (counts[Count.LASTING], counts[Count.SILENT]) == (1, hidden)
    assert counts[Count.ORDERS] == (not hidden)


@pytest.mark.parametrize(("seconds", "unseen"), [(0, 1), (2 * MINUTE, 0)])
def test_naming_the_writer_is_enough_only_if_no_read_met_the_rule(monkeypatch, seconds, unseen):
    monkeypatch.setattr(histories, "WITHOUT_BODY", 1)
    history = begin()
    finding = Finding("wait", "overwritten_unseen", PIPELINE.identity)
    monkeypatch.setattr(history.backend, "status", lambda: {"a write": finding})
    rule = Rule("allow-rdp", 310, "Allow", "10.9.9.0/24", "3389")
    history.perform(Act(PIPELINE, "adds", by_name(rule.name, rule), {rule.name: rule}))
    history.wait(seconds)
    history.perform(WIPE)
    assert history.finish()[Count.NAMED_BY_WRITER] == unseen


def test_a_wipe_that_stays_needed_a_person():
    history = begin(Mode.OBSERVE)
    history.perform(WIPE)
    counts = history.finish()
    assert (counts[Count.NEEDED_PERSON], counts[Count.OPERATOR_NEEDED_PERSON]) == (1, 1)


def test_a_wipe_that_an_order_undid_needed_a_person():
    history = begin()
    history.perform(WIPE)
    assert history.order("restore", sorted(history.ledger.approved))
    assert history.backend.live() == history.ledger.approved
    assert history.finish()[Count.NEEDED_PERSON] == 1


@pytest.mark.parametrize(("seconds", "blind"), [(1, 1), (2 * MINUTE, 0)])
def test_a_wipe_buries_only_what_the_bot_has_not_read(monkeypatch, seconds, blind):
    monkeypatch.setattr(histories, "WITHOUT_BODY", 1)
    history = begin()
    history.perform(Act(TAGGER, "tags", (("put_whole", history.backend.live().values()),), {}))
    history.wait(seconds)
    history.perform(WIPE)
    assert history.ledger.counts[Count.BLIND_WIPES] == blind


@pytest.mark.parametrize("sends_if_match", [True, False])
def test_a_write_from_a_stale_read_loses_a_change(monkeypatch, sends_if_match):
    history = begin()
    arm, handle = history.backend.world.arm, history.backend.world.arm.handle

    def handle_without_if_match(request):
        request.headers.pop("if-match", None)
        return handle(request)

    if not sends_if_match:
        monkeypatch.setattr(arm, "handle", handle_without_if_match)
    history.perform(WIPE)
    monkeypatch.setattr(histories, "RACED", 1)
    while not history.ledger.counts[Count.RACES]:
        history.wait(1)
    assert bool(history.ledger.counts[Count.LOST]) != sends_if_match
