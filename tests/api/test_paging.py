"""Lists in pages, and the status of one scope."""

from urllib.parse import urlencode

import pytest

from remediation.operations import writers
from remediation.sandbox.example import GROUP, NSG, RESPONDER
from remediation.web.console import listing
from tests.api.test_api import call
from tests.bulk.estate import deploy, protect_many
from tests.console.visitor import Visitor, hold
from tests.policy.estate import with_a_trusted_pipeline
from tests.world import HOUR, PIPELINE, sibling


@pytest.fixture
def estate(empty):
    """Seven NSGs: two opened by one deployment, one held, one wiped, one retired, two in sync."""
    ids = protect_many(empty, 7)
    empty.wipe(id_=ids[0])
    empty.run(HOUR)
    deploy(empty, ids[4:6])
    empty.arm.delete(f"{ids[2]}/securityRules/allow-ops", by=RESPONDER)
    empty.cli("retire", ids[1])
    empty.run(HOUR)
    return empty


def pages(world, path, **query):
    while True:
        status, page = call(world, f"{path}?{urlencode(query)}")[:2]
        assert status == 200
        yield page
        if "next" not in page:
            return
        query["after"] = page["next"]


@pytest.mark.parametrize(("limit", "sizes"), [(1, [1] * 6), (3, [3, 3]), (4, [4, 2]), (1000, [6])])
def test_the_pages_of_the_status_add_up_to_the_commands(estate, limit, sizes):
    found, whole = list(pages(estate, "status", limit=limit)), estate.standing().json
    assert [len(page["results"]) for page in found] == sizes
    assert [each for page in found for each in page["results"]] == whole["results"]
    assert {page["protected"] for page in found} == {6}
    assert list(pages(estate, "status")) == [whole]


def test_the_pages_of_the_incidents_add_up_to_the_commands(estate):
    found = [page["incidents"] for page in pages(estate, "incidents", limit=1, since="1d")]
    assert [it["open"] for (it,) in found] == [True, True, False]
    whole = estate.cli("incidents", "--since", "1d", "--json").json["incidents"]
    assert [it for (it,) in found] == whole


@pytest.mark.parametrize("path", ["status", "incidents"])
@pytest.mark.parametrize(
    "query", ["limit=0", "limit=1001", "limit=ten", "after=x", f"after=0'%20or%20'{NSG}"]
)
def test_a_bad_page_is_refused_by_name(empty, path, query):
    status, answer = call(empty, f"{path}?{query}")[:2]
    assert (status, answer["error"].split()[0]) == (400, query.partition("=")[0])


def test_the_console_offers_no_order_for_more_than_it_has_counted(estate, monkeypatch):
    monkeypatch.setattr(listing, "_ROWS", 2)
    monkeypatch.setattr(listing, "MAX_IN_A_REQUEST", 4)
    first, last = (Visitor(estate).get("resources", page=number) for number in (2, 4))
    assert "More than 4 resources" in first.text
    assert ('name="all"' in first.html, "page=3" in first.html) == (False, True)
    assert ("All 7 resources" in last.text, "Page 4 of 4" in last.text) == (True, True)


@pytest.mark.parametrize(
    ("words", "number"),
    [("g-04", 1), ("(rg-net)", 7), ("retired", 1), ("held nsg", 3), (GROUP, 7), ("version 1", 7)],
)
def test_a_search_finds_parts_of_names_and_the_other_words_of_a_row(estate, words, number):
    assert Visitor(estate).get("resources", q=words).html.count('name="pick') == number


def test_the_command_gives_the_status_of_one_scope(estate):
    in_sync, held = (estate.cli("status", name, "--json") for name in ("nsg-03", "NSG-02"))
    assert (in_sync.status, in_sync.result["outcome"]) == (0, "in_sync")
    assert (held.status, held.result["outcome"]) == (1, "held")
    assert "nothing is protected in" in estate.cli("status", f"{GROUP}-2").refusal


def test_writers_refuses_a_scope_that_a_request_could_not_wait_for(estate, monkeypatch):
    monkeypatch.setattr(writers, "MAX_IN_A_REQUEST", 6)
    assert call(estate, "writers")[0] == 413
    assert "more than 6 resources" in Visitor(estate).get("writers").text
    assert call(estate, f"writers?scope={sibling('nsg-02')}")[0] == 200
    assert estate.cli("writers").status == 0


def test_a_pin_is_listed_while_its_resource_is_deleted_by_a_trusted_writer(world):
    with_a_trusted_pipeline(world)
    hold(world)
    world.order("pin", "--for", "1d", "--reason", "an attack")
    world.arm.delete(NSG, by=PIPELINE)
    world.run(HOUR)
    for status in (world.standing().json, *pages(world, "status", limit=1)):
        assert (status["results"], [pin["name"] for pin in status["pins"]]) == ([], ["allow-ops"])
