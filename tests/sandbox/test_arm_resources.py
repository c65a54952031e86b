from concurrent.futures import ThreadPoolExecutor

import pytest
from azure.core.exceptions import HttpResponseError
from azure.mgmt.network import NetworkManagementClient

from remediation.sandbox.arm import ArmError
from remediation.sandbox.loopback import Request
from tests.sandbox.arm_client import ALICE, NSG, Sandbox, nsg, nsg_id, rule


@pytest.fixture
def box():
    with Sandbox() as box:
        yield box


def test_a_put_without_the_rules_wipes_them_and_keeps_the_default_rules(box):
    wiped = box.put({"location": "westeurope"})
    assert wiped.security_rules == []
    assert len(wiped.default_security_rules) == 6


def test_rules_are_added_listed_and_deleted_one_at_a_time(box):
    box.rules.begin_create_or_update("rg", "nsg", "ssh", rule("ssh", 200)).wait()
    assert [r.name for r in box.rules.list("rg", "nsg")] == ["web", "ssh"]
    box.rules.begin_delete("rg", "nsg", "WEB").wait()
    assert box.names() == ["ssh"]


def test_one_put_can_swap_priorities(box):
    box.put(nsg(rule("a", 100), rule("b", 200)))
    swapped = box.put(nsg(rule("a", 200), rule("b", 100)))
    assert [r.priority for r in swapped.security_rules] == [200, 100]


def test_a_recreated_nsg_has_a_new_guid(box):
    first = box.nsgs.get("rg", "nsg").resource_guid
    assert box.put(nsg()).resource_guid == first
    box.nsgs.begin_delete("rg", "nsg").wait()
    assert box.arm.get(NSG) is None
    assert box.put(nsg()).resource_guid != first


def test_deleting_what_is_not_there_raises_no_event(box):
    box.nsgs.begin_delete("rg", "other").wait()
    box.rules.begin_delete("rg", "nsg", "other").wait()
    assert [call.status for call in box.arm.calls] == [204, 204]
    assert box.arm.events == []


def test_patching_tags_keeps_the_rules_and_moves_the_etag(box):
    etag = box.arm.get(NSG)["etag"]
    patched = box.nsgs.update_tags("rg", "nsg", {"tags": {"team": "net"}})
    assert (patched.tags, box.names()) == ({"team": "net"}, ["web"])
    assert patched.etag != etag
    assert box.event_types() == ["WriteSuccess"]


def test_unknown_fields_are_kept_and_read_only_ones_are_ignored(box):
    sent = nsg(rule(novel=1, provisioningState="Failed"), edge="a", etag="mine")
    sent["properties"] |= {"future": True, "resourceGuid": "mine", "subnets": [{"id": "x"}]}
    box.put(sent)

    stored = box.arm.get(NSG)
    properties = stored["properties"]
    assert (stored["edge"], properties["future"]) == ("a", True)
    assert "mine" not in (stored["etag"], properties["resourceGuid"])
    assert "subnets" not in properties
    assert properties["securityRules"][0]["properties"]["novel"] == 1
    assert properties["securityRules"][0]["properties"]["provisioningState"] == "Succeeded"


def test_ids_match_in_any_case_and_the_latest_casing_is_returned(box):
    box.arm.put(nsg_id("NSG", "RG"), nsg(), by=ALICE)
    assert box.arm.get(NSG.upper())["id"] == nsg_id("NSG", "RG")
    assert box.names() == []


def test_any_subscription_segment_is_accepted(box):
    id = nsg_id(subscription="<subscription-id>")
    nsgs = box.client(NetworkManagementClient, "<subscription-id>").network_security_groups
    assert nsgs.begin_create_or_update("rg", "nsg", nsg()).result().id == id
    assert box.arm.calls[0].path == box.arm.get(id)["id"] == id


@pytest.mark.parametrize(
    ("names", "code"),
    [
        (("gone", "nsg", "web"), "ResourceGroupNotFound"),
        (("rg", "gone", "web"), "ResourceNotFound"),
        (("rg", "nsg", "gone"), "NotFound"),
    ],
)
def test_a_404_says_which_level_is_missing(box, names, code):
    with pytest.raises(HttpResponseError) as raised:
        box.rules.get(*names)
    assert (raised.value.status_code, raised.value.error.code) == (404, code)


def test_lists_are_paged_and_scoped(box):
    for id in (nsg_id("a"), nsg_id("b"), nsg_id("c", "rg2"), nsg_id("d", subscription="other")):
        box.arm.put(id, nsg(), by=ALICE)
    box.arm.page_size = 2
    pages = [[found.name for found in page] for page in box.nsgs.list_all().by_page()]
    assert pages == [["a", "b"], ["nsg", "c"]]
    assert [found.name for found in box.nsgs.list("RG")] == ["a", "b", "nsg"]


def test_an_etag_is_good_for_one_write(box):
    current = {"If-Match": box.arm.get(NSG)["etag"]}
    box.put(nsg(rule("first")), headers=current)
    with pytest.raises(HttpResponseError) as raised:
        box.put(nsg(rule("second")), headers=current)
    assert raised.value.status_code == 412
    assert box.names() == ["first"]


def test_if_match_does_not_recreate_a_deleted_nsg(box):
    etag = box.arm.get(NSG)["etag"]
    box.arm.delete(NSG, by=ALICE)
    with pytest.raises(HttpResponseError, match="PreconditionFailed"):
        box.put(nsg(), headers={"If-Match": etag})
    assert box.arm.get(NSG) is None


def test_if_none_match_does_not_overwrite(box):
    with pytest.raises(HttpResponseError, match="PreconditionFailed"):
        box.put(nsg(), headers={"If-None-Match": "*"})
    assert box.names() == ["web"]


def test_of_racing_writers_with_one_etag_exactly_one_wins(box):
    etag = box.arm.get(NSG)["etag"]

    def wins(number):
        try:
            box.put(nsg(rule(f"r{number}")), headers={"If-Match": etag})
        except HttpResponseError:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        winners = [f"r{n}" for n, won in enumerate(pool.map(wins, range(16))) if won]
    assert len(winners) == 1
    assert box.names() == winners


def test_a_running_operation_shows_its_target_and_moves_the_etag_twice(box):
    box.arm.operation_seconds = 30
    before = box.arm.get(NSG)["etag"]
    answer, poll = box.start(nsg(rule("new")))
    assert answer.headers["retry-after"] == "1"
    assert (poll()["status"], box.state(), box.names()) == ("InProgress", "Updating", ["new"])

    box.clock.sleep_until(box.arm.next_due())
    assert (poll()["status"], box.state()) == ("Succeeded", "Succeeded")
    assert len({before, answer.json()["etag"], box.arm.get(NSG)["etag"]}) == 3
    assert box.arm.next_due() is None


def test_a_later_write_supersedes_a_running_one(box):
    box.arm.operation_seconds = 30
    _, poll = box.start(nsg(rule("first")))
    box.arm.put(NSG, nsg(rule("second")), by=ALICE)
    assert poll()["status"] == "Canceled"
    assert poll()["error"]["details"][0]["code"] == "CanceledAndSupersededDueToAnotherOperation"

    box.clock.sleep(30)
    assert box.names() == ["second"]
    assert box.event_types() == ["WriteCancel", "WriteSuccess"]


def test_writes_to_different_rules_run_side_by_side(box):
    box.arm.operation_seconds = 30
    _, first = box.start(rule("a", 200), rule="a")
    box.clock.sleep(20)
    _, second = box.start(rule("b", 300), rule="b")
    box.clock.sleep(20)
    assert (first()["status"], second()["status"]) == ("Succeeded", "InProgress")
    assert box.state() == "Updating"


def test_an_nsg_that_is_being_deleted_takes_no_write(box):
    box.arm.operation_seconds = 30
    box.arm.delete(NSG, by=ALICE)
    assert box.state() == "Deleting"
    with pytest.raises(ArmError, match="AnotherOperationInProgress"):
        box.arm.put(NSG, nsg(), by=ALICE)


def test_calls_are_the_requests_and_not_the_conveniences(box):
    box.put(nsg(), headers={"X-Note": "hello"})
    box.arm.put(NSG, nsg(rule()), by=ALICE)
    put, *_ = box.arm.calls
    assert [call.method for call in box.arm.calls] == ["PUT", "GET", "GET"]
    assert (put.path, put.status, put.headers["x-note"], put.json()) == (NSG, 200, "hello", nsg())


@pytest.mark.parametrize(
    ("method", "url", "body", "code"),
    [
        ("GET", NSG, b"", "MissingApiVersionParameter"),
        ("GET", "/tenants?api-version=1", b"", "NoRegisteredProviderFound"),
        ("POST", f"{NSG}?api-version=1", b"", "MethodNotAllowed"),
        ("PUT", f"{NSG}?api-version=1", b"{", "InvalidRequestContent"),
        ("PUT", f"{NSG}?api-version=1", b"[]", "InvalidRequestFormat"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(box, method, url, body, code):
    assert code in box.arm.handle(Request.to(method, url, body=body)).body.decode()
