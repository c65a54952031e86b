import io
import signal
from functools import partial

import pytest

from remediation.doctor import required_actions as rights
from remediation.doctor.scratch import Scratch
from remediation.sandbox import deployment
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import GROUP, NSG, RESPONDER, nsg
from remediation.sandbox.loopback import Response
from tests.world import ALL, HOUR, MINUTE


def once(action):
    actions = [action]
    return lambda: actions and actions.pop()()


@pytest.mark.azurite
def test_the_function_brings_back_a_persons_wipe_and_nothing_is_left(clinic):
    clinic.arm.signed_in = RESPONDER
    clinic.arm.operation_seconds, clinic.arm.event_lag_seconds = 1, 3
    clinic.restart(RULEKEEPER_SETTLE_SECONDS="10")
    clinic.arm.calls.clear()
    ran = clinic.drill()
    assert (ran.status, ran.amiss) == (0, {})
    assert ran.only("drill event")["seconds"] == pytest.approx(4, abs=1.1)
    assert 10 < ran.only("drill return")["seconds"] < 20
    assert "1 event for the NSG and none for its rules" in ran.of("azure")[0]["message"]
    assert sum("refused with 412" in each["message"] for each in ran.of("azure")) == 3

    (scratch,) = clinic.scratch
    writes = [call for call in clinic.arm.calls if call.method != "GET"]
    assert all(call.path.startswith(scratch) for call in writes)
    made, wiped, restored, *_ = ("authorization" in call.headers for call in writes)
    assert (made, wiped, restored) == (False, False, True)  # only the Function has a token

    clinic.run(HOUR)
    clinic.sweep()
    assert (clinic.left_behind, clinic.names()) == ([], ALL)
    assert ["2 rules restored" in card for card in clinic.cards if "-drill-" in card] == [True]


def test_in_observe_it_says_that_the_write_was_not_tried(clinic):
    clinic.restart(RULEKEEPER_MODE="observe")
    deployment.grant(clinic.arm, rights.READER)
    ran = clinic.drill(RULEKEEPER_MODE="restore")  # it is the Function's mode that counts
    assert (ran.status, ran.amiss) == (0, {"settings": "warning", "drill return": "warning"})
    assert "would have restored it" in ran.only("drill return")["message"]
    assert clinic.left_behind == []


def test_with_no_events_neither_a_sweep_nor_the_activity_log_passes_for_one(clinic):
    clinic.arm.delete(deployment.EVENT_SUBSCRIPTION, by=deployment.OWNER)
    clinic.arm.log_delay_seconds = 0
    ran = clinic.drill("--timeout", "90s", on_wait=once(clinic.host.fire_timers))
    assert ran.status == 1
    assert ran.amiss == {"events": "fault", "drill event": "fault", "drill return": "unchecked"}
    assert "azd up" in ran.only("events")["advice"]
    assert "not by its event" in ran.only("drill return")["message"]
    assert "seconds" not in ran.only("drill return")
    assert clinic.left_behind == []


def test_events_that_are_set_up_but_never_come_fail_it_and_teams_is_still_tried(clinic):
    with clinic.events_lost():
        ran = clinic.drill("--timeout", "3s")
    assert ran.amiss == {"drill event": "fault", "drill return": "unchecked"}
    assert "delivery failures" in ran.only("drill event")["advice"]
    assert "A test of Rulekeeper's cards" in clinic.cards[-1]


def test_a_round_that_a_sweep_overtook_is_done_again(clinic):
    clinic.arm.event_lag_seconds = 2
    ran = clinic.drill(on_wait=once(clinic.host.fire_timers))
    assert (ran.status, ran.amiss, len(clinic.scratch), clinic.left_behind) == (0, {}, 2, [])


@pytest.mark.parametrize("role", [rights.READER, ()], ids=["reader", "none"])
def test_a_function_that_lacks_a_right_fails_it(clinic, role):
    deployment.grant(clinic.arm, role)
    ran = clinic.drill()
    assert (ran.status, ran.amiss) == (1, {"rights": "fault", "drill return": "fault"})
    found = ran.only("drill return")
    assert "Microsoft.Network/networkSecurityGroups/" in found["message"]
    assert "gives the Function's identity its role" in found["advice"]
    assert clinic.left_behind == []


def test_a_broken_teams_fails_it_and_leaves_no_card_waiting(clinic):
    clinic.teams.script.extend([Response(404)] * 20)
    ran = clinic.drill()
    assert (ran.status, ran.amiss) == (1, {"teams": "fault"})
    assert "the flow has been deleted" in ran.only("teams")["message"]
    assert "Power Automate" in ran.only("teams")["advice"]
    assert clinic.left_behind == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_with_nothing_left_and_so_does_another_in_the_clean_up(clinic, number):
    clinic.arm.operation_seconds = 1

    def interrupt():
        deleting = any(call.method == "DELETE" for call in clinic.arm.calls)
        if (len(clinic.puts), deleting) in moments:
            moments.remove((len(clinic.puts), deleting))
            signal.raise_signal(number)

    clinic.arm.calls.clear()
    moments = [(2, False), (2, True)]
    # A test run in the background inherits a SIGINT that is ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    ran = clinic.drill(on_wait=interrupt)
    signal.signal(signal.SIGINT, before)
    clinic.run(HOUR)
    assert (ran.status, ran.json, moments) == (130, {"error": "interrupted"}, [])
    assert (len(clinic.scratch), clinic.left_behind) == (1, [])


@pytest.fixture
def killed(clinic, monkeypatch):
    def die():
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(Scratch, "clean_up", lambda self: die())
        clinic.drill(on_wait=die)
    clinic.run(MINUTE)
    return clinic


def test_what_a_killed_drill_left_is_found_and_removed_once_it_is_surely_dead(killed):
    left = killed.left_behind
    assert killed.doctor("--clean-up").amiss == {"clean-up": "warning"}
    killed.run(5 * MINUTE)
    assert "--clean-up" in killed.doctor().only("clean-up")["advice"]
    assert set(killed.scratch) < set(left) <= set(killed.left_behind)

    killed.arm.inject(Fault.refuse(409, "ScopeLocked"), method="DELETE")
    assert "lock" in killed.doctor("--clean-up").only("clean-up")["message"]
    assert (killed.doctor("--clean-up").status, killed.left_behind) == (0, [])


def test_it_deletes_no_nsg_that_it_did_not_make(killed):
    (scratch,) = killed.scratch
    with killed.events_lost():
        killed.arm.delete(scratch, by=RESPONDER)
        killed.arm.put(scratch, nsg(), by=RESPONDER)
    killed.run(5 * MINUTE)
    record = next(b for b in killed.blobs("control") if b.blob_name.startswith("drills/"))
    data = record.download_blob().readall()

    record.upload_blob(data.replace(scratch.encode(), NSG.encode()), overwrite=True)
    assert killed.doctor("--clean-up").amiss == {"clean-up": "unchecked"}
    assert killed.state().protected

    record.upload_blob(data, overwrite=True)
    assert "left in Azure" in killed.doctor("--clean-up").only("clean-up")["message"]
    assert (killed.left_behind, killed.names()) == ([scratch], ALL)


def test_a_drill_that_cannot_be_done_says_why_and_leaves_nothing(clinic):
    def reason(*arguments):
        ran = clinic.doctor("--yes", "--drill", *arguments)
        assert (ran.status, ran.amiss, clinic.left_behind) == (1, {"drill": "unchecked"}, [])
        return " ".join(ran.of("drill")[-1].values())

    assert "no resource group" in reason("rg-typo")
    clinic.arm.inject(Fault.refuse(403, "AuthorizationFailed"))
    assert "Network Contributor" in reason("RG-NET")
    clinic.arm.inject(Fault.lose_answer())  # the NSG is made all the same
    assert "did not answer" in reason(GROUP)
    ignore_the_wipe = partial(clinic.arm.inject, Fault.ignore_write())
    clinic.arm.inject(Fault.before(ignore_the_wipe))
    assert "left the rules in place" in reason(GROUP, "--timeout", "2s")
    clinic.cli("pause", GROUP, "--for", "1h", "--reason", "a move")
    assert "is paused" in reason(GROUP)
    assert "takes a resource group" in clinic.doctor("--yes", "--drill", NSG).json["error"]


def test_on_a_terminal_it_asks_first(clinic, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr("sys.stdin", Terminal("\ny\n"))
    ran = clinic.doctor("--drill", "rg-net")
    assert (GROUP in ran.err, ran.amiss, clinic.scratch) == (True, {"drill": "unchecked"}, [])
    assert (clinic.doctor("--drill", "rg-net").status, len(clinic.scratch)) == (0, 1)
