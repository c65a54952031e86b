import pytest
from azure.core.exceptions import HttpResponseError, ServiceResponseError

from remediation.sandbox.arm import Fault
from tests.sandbox.arm_client import ALICE, NSG, Sandbox, nsg, rule


@pytest.fixture
def box():
    with Sandbox() as box:
        yield box


def refusal(box, **options):
    with pytest.raises(HttpResponseError) as raised:
        box.put(nsg(rule("new")), **options)
    return raised.value


def test_a_refusal_has_its_details_and_changes_nothing(box):
    box.arm.inject(Fault.refuse(429, "RetryableError", details=["Locked"], retry_after=14))
    error = refusal(box)
    assert (error.status_code, error.error.code) == (429, "RetryableError")
    assert (error.error.details[0].code, error.response.headers["Retry-After"]) == ("Locked", "14")
    assert (box.names(), box.arm.events) == (["web"], [])


def test_faults_are_met_in_order_and_run_out(box):
    box.arm.inject(Fault.refuse(503, "Busy"), times=2)
    box.arm.inject(Fault.refuse(409, "Conflict"))
    assert [refusal(box).status_code for _ in range(3)] == [503, 503, 409]
    assert box.put(nsg()).security_rules == []


def test_a_fault_for_ever_lasts_until_it_is_cleared(box):
    box.arm.inject(Fault.refuse(403, "AuthorizationFailed"), times=None)
    assert [refusal(box).status_code for _ in range(3)] == [403] * 3
    box.arm.clear_faults()
    assert box.put(nsg()).security_rules == []


def test_a_fault_meets_only_its_method_and_path_and_never_a_convenience(box):
    box.arm.inject(Fault.refuse(500, "Oops"), method="GET", path="SECURITYRULES/web")
    box.put(nsg(rule(priority=200)))
    assert box.arm.get(f"{NSG}/securityRules/web")
    with pytest.raises(HttpResponseError, match="Oops"):
        box.rules.get("rg", "nsg", "web")


@pytest.mark.parametrize(
    ("status", "applied", "names", "state", "event"),
    [
        ("Failed", False, ["web"], "Failed", "WriteFailure"),
        ("Failed", True, ["new"], "Failed", "WriteFailure"),
        ("Canceled", False, ["web"], "Succeeded", "WriteCancel"),
        ("Canceled", True, ["new"], "Succeeded", "WriteCancel"),
    ],
)
def test_an_operation_fails_in_a_poll_that_answers_200(box, status, applied, names, state, event):
    box.arm.inject(Fault.fail_operation("Oops", details=["Why"], status=status, applied=applied))
    error = refusal(box)
    assert (error.status_code, error.error.code, error.error.details[0].code) == (
        200,
        "Oops",
        "Why",
    )
    assert (box.names(), box.state(), box.event_types()) == (names, state, [event])


def test_a_failed_nsg_recovers_with_a_put_that_changes_nothing(box):
    box.arm.inject(Fault.fail_operation("Oops"))
    refusal(box)
    assert box.put(nsg(rule())).provisioning_state == "Succeeded"


def test_a_failed_rule_write_does_not_take_its_sibling_with_it(box):
    box.arm.operation_seconds = 30
    box.arm.inject(Fault.fail_operation("Oops"))
    box.start(rule("fails", 200), rule="fails")
    box.start(rule("works", 300), rule="works")
    box.clock.sleep(30)
    assert box.names() == ["web", "works"]


def test_a_failed_delete_leaves_the_nsg(box):
    box.arm.inject(Fault.fail_operation("Oops"), method="DELETE")
    with pytest.raises(HttpResponseError, match="Oops"):
        box.nsgs.begin_delete("rg", "nsg").wait()
    assert (box.names(), box.event_types()) == (["web"], ["DeleteFailure"])


def test_a_lost_answer_was_applied(box):
    box.arm.inject(Fault.lose_answer())
    with pytest.raises(ServiceResponseError):
        box.put(nsg(rule("new")))
    assert box.names() == ["new"]
    assert [call.status for call in box.arm.calls] == [None]


def test_another_writer_can_get_in_first(box):
    etag = box.arm.get(NSG)["etag"]
    box.arm.inject(Fault.before(lambda: box.arm.put(NSG, nsg(rule("theirs")), by=ALICE)))
    assert refusal(box, headers={"If-Match": etag}).status_code == 412
    assert box.names() == ["theirs"]


def test_an_ignored_write_succeeds_and_leaves_the_rules(box):
    box.arm.inject(Fault.ignore_write())
    result = box.put(nsg(rule("new"), tags={"a": "b"}))
    assert (result.provisioning_state, result.tags) == ("Succeeded", {"a": "b"})
    assert (box.names(), box.event_types()) == (["web"], ["WriteSuccess"])
