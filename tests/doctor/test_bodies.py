import pytest

from remediation.sandbox.arm import Fault
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RULES, nsg
from tests.world import HOUR, MINUTE


@pytest.fixture
def quiet(clinic):
    """Nothing has been written in the group for two days."""
    clinic.clock.sleep(48 * HOUR)
    clinic.sweep()
    return clinic


def test_a_drill_answers_from_earlier_writes_and_does_not_wait(clinic):
    began = clinic.clock.now()
    found = clinic.drill().only("bodies")
    assert found["outcome"] == "ok"
    assert (clinic.clock.now() - began).total_seconds() < MINUTE


def test_in_a_quiet_group_the_answer_comes_later_from_the_drills_own_writes(quiet):
    ran = quiet.drill()
    assert (ran.status, ran.only("bodies")["outcome"]) == (0, "found")
    assert f"doctor --bodies {GROUP}" in ran.only("bodies")["advice"]

    quiet.run(25 * MINUTE)
    quiet.arm.calls.clear()
    assert quiet.doctor("--bodies", GROUP).only("bodies")["outcome"] == "ok"
    assert {call.method for call in quiet.arm.calls} == {"GET"}


@pytest.mark.parametrize("how", ["missing", "cut short", "masked"])
def test_it_names_what_lacks_a_body_once_that_is_overdue(quiet, how):
    quiet.arm.put(NSG, nsg(*RULES), by=OPERATOR)
    quiet.arm.patch(NSG, {"tags": {}}, by=OPERATOR)
    quiet.arm.log_bodies = how
    quiet.arm.put(NSG, nsg(*RULES), by=OPERATOR)
    quiet.run(5 * MINUTE)
    assert "1 of 1 PUT" in quiet.doctor("--bodies", GROUP).only("bodies")["message"]
    quiet.run(21 * MINUTE)
    found = quiet.doctor("--bodies", GROUP).only("bodies")
    assert found["outcome"] == "warning"
    assert "1 of 2 PUTs" in found["message"]
    assert "nsg-app" in found["message"]
    assert "waits for a person" in found["advice"]


@pytest.mark.parametrize(
    ("how", "delay", "outcome", "words", "minutes"),
    [
        ("whole", 10 * MINUTE, "ok", "of this drill", 10),
        ("missing", 3 * MINUTE, "warning", "for 0 of", 25),
        ("whole", 2 * HOUR, "warning", "did not reach", 25),
    ],
)
def test_on_request_it_waits_with_nothing_left_behind(clinic, how, delay, outcome, words, minutes):
    clinic.arm.log_bodies, clinic.arm.log_delay_seconds = how, delay
    began, existed = clinic.clock.now(), []
    ran = clinic.drill(
        "--wait-for-bodies",
        on_wait=lambda: existed.append(any(map(clinic.arm.get, clinic.scratch))),
    )
    found = ran.of("bodies")[-1]
    assert found["outcome"] == outcome
    assert words in found["message"]
    assert (clinic.clock.now() - began).total_seconds() // MINUTE == minutes
    assert not any(existed[-10:])


def test_a_log_that_cannot_be_read_is_said_and_spoils_no_other_check(clinic):
    refusal = Fault.refuse(403, "AuthorizationFailed")
    clinic.arm.inject(refusal, times=None, method="GET", path="eventtypes")
    assert clinic.drill().amiss == {"bodies": "unchecked"}


def test_there_is_no_waiting_without_a_drill(clinic):
    ran = clinic.doctor("--wait-for-bodies", as_json=False)
    assert (ran.status, "goes with --drill" in ran.err) == (2, True)
