"""The index says what the blobs say, can be lost or wrong without harm, and is repaired."""

import re
from dataclasses import replace

import pytest

from remediation.errors import StorageError
from remediation.model.plan import Outcome
from remediation.model.resource_id import ResourceId
from remediation.reconciler import indexing
from remediation.sandbox.example import NSG, RULES, SUBSCRIPTION
from remediation.store import index as stored_index
from remediation.store.account import Account, Container
from remediation.store.rows import Row
from remediation.store.table import Table
from remediation.web.console import overview
from tests.bulk.estate import deploy, protect_many
from tests.console.visitor import Visitor, hold
from tests.world import ALL, HOUR, MINUTE, sibling

ID = ResourceId.parse(NSG)
TABLES = ("rulekeeperresources", "rulekeeperfindings", "rulekeepertotals")
KEY = "AccountName=name;AccountKey=a2V5"


def agrees(world):
    rows, _ = indexing.stored_rows(world.services)
    index, totals = world.services.store.index, indexing.totals(world.services)
    assert set(index.resources()) == set(rows)
    assert {it for it in index.findings() if it.is_open} == {it for it in rows if it.is_open}
    assert set(index.findings()) <= set(rows)
    assert sum(it.open for it in totals.values()) == sum(it.is_open for it in rows)
    assert sum(it.protected for it in totals.values()) == sum(it.protected for it in rows)
    return True


def names_on(seen):
    return re.findall(r'/api/console/resource\?id=[^"]+">([^<]+)</a>', seen.html)


def break_tables(patch, calls=("read", "find", "write", "delete", "replace")):
    def refuse(*_, **__):
        raise StorageError("the storage at memory refused a call: AuthorizationPermissionMismatch")

    for call in calls:
        patch.setattr(Table, call, refuse)


def test_it_follows_each_change_with_no_sweep(world):
    steps = (
        lambda: hold(world),
        lambda: world.order("pin", "--for", "1h", "--reason", "x"),
        lambda: world.order("unpin"),
        lambda: world.order("accept"),
        lambda: (world.wipe(), world.run(HOUR), world.wipe(), world.run(MINUTE)),
        lambda: world.order("protect", "--mode", "observe"),
        lambda: world.order("retire"),
    )
    assert agrees(world)
    for step in steps:
        before = set(world.services.store.index.resources())
        step()
        assert set(world.services.store.index.resources()) != before
        assert agrees(world)


@pytest.mark.parametrize("lost", [TABLES, *zip(TABLES)])
def test_a_sweep_rebuilds_a_table_that_was_deleted(world, lost):
    hold(world)
    assert agrees(world)
    for name in lost:
        world.azurite.tables.delete_table(name)
    world.sweep()
    assert agrees(world)


@pytest.mark.azurite
def test_the_first_page_builds_it_if_no_sweep_has(world):
    hold(world)
    for name in TABLES:
        world.azurite.tables.delete_table(name)
    assert "1 resource needs a person" in Visitor(world).get().text
    assert agrees(world)


def test_without_it_a_wipe_is_restored_and_told_and_the_command_works(world, monkeypatch):
    assert agrees(world)
    with monkeypatch.context() as patch:
        break_tables(patch)
        world.wipe()
        world.run(HOUR)
        assert (world.names(), len(world.cards)) == (ALL, 1)
        with world.events_lost():
            world.delete_rule("allow-ops")
        world.sweep()
        assert "allow-ops" in world.open_changes(NSG)
        seen = Visitor(world).get()
        assert (seen.status, "AuthorizationPermissionMismatch" in seen.text) == (503, True)
    world.sweep()
    assert agrees(world)


def test_one_that_can_be_read_and_not_written_is_said_to_be_out_of_date(world, monkeypatch):
    assert agrees(world)
    with monkeypatch.context() as patch:
        break_tables(patch, ("write", "delete", "replace"))
        hold(world)
        world.cli("sweep", "--apply")
        assert world.standing().json["problems"] == []
        world.sweep()
        assert re.search("Rulekeeper needs a person.*out of date", Visitor(world).get().text)
    world.sweep()
    assert (world.standing().json["problems"], agrees(world)) == ([], True)


def test_a_wrong_row_decides_nothing_and_is_repaired(world):
    index = world.services.store.index
    index.put(Row(ID))  # as if it were not protected
    index.put(Row(ResourceId.parse(sibling("ghost")), 1, protected=True, checked=False))
    world.wipe()
    world.run(MINUTE)
    assert world.names() == ALL
    world.sweep()
    assert agrees(world)


def test_a_repair_leaves_what_a_worker_has_written_since_it_began(world):
    index = world.services.store.index
    (row,) = index.resources()
    before = index.read(SUBSCRIPTION)
    hold(world)
    index.repair(before, [replace(row, version=7)])
    assert agrees(world)


def test_a_lost_state_shows_after_a_sweep(world):
    assert "Nothing needs a person" in Visitor(world).get().text
    (state,) = world.blobs("state")
    state.delete_blob()
    world.sweep()
    assert re.search("1 resource needs a person.*state .* is missing", Visitor(world).get().text)


def test_no_list_in_the_console_lists_the_states(empty, monkeypatch):
    ids = protect_many(empty)
    deploy(empty, ids[:2])
    reader, listing = Visitor(empty), Container.list
    reader.get()
    prefixes = []

    def spy(container, prefix=""):
        prefixes.append(prefix)
        return listing(container, prefix)

    monkeypatch.setattr(Container, "list", spy)
    assert {reader.get(path).status for path in ("", "resources", "incidents", "wipes")} == {200}
    assert prefixes
    assert not [it for it in prefixes if "subscriptions/".startswith(it[:14])]


def test_a_large_incident_shows_its_worst_resource_and_hides_no_other(empty, monkeypatch):
    monkeypatch.setattr(overview, "_MAX_PARTS", 2)
    monkeypatch.setattr(overview, "_AT_A_TIME", 2)
    incident = deploy(empty, protect_many(empty))
    empty.create(*RULES)
    empty.cli("protect", NSG)
    hold(empty)
    seen = Visitor(empty).get()
    assert re.search(f"4 resources need.*more than 2 resources {incident}.*temp-rdp", seen.text)
    assert names_on(seen) == ["nsg-00", "nsg-app"]
    assert f"restore?incident={incident}" in seen.html


@pytest.mark.parametrize(
    ("address", "host"),
    [
        (f"DefaultEndpointsProtocol=https;{KEY};", "name.table.core.windows.net"),
        (f"{KEY};EndpointSuffix=core.usgovcloudapi.net", "name.table.core.usgovcloudapi.net"),
        (f"{KEY};TableEndpoint=http://127.0.0.1:3/name", "127.0.0.1:3"),
        ("UseDevelopmentStorage=true", "127.0.0.1:10002"),
        ("https://name.blob.core.windows.net", "name.table.core.windows.net"),
    ],
)
def test_the_tables_are_those_of_the_blobs_account(address, host):
    class Credential:
        def get_token(self):
            raise AssertionError("nothing is called")

    assert Account.open(address, Credential).table("things")._host == host


def test_an_emulator_with_no_table_address_is_never_looked_for_in_azure():
    local = "BlobEndpoint=http://127.0.0.1:1/name;QueueEndpoint=http://127.0.0.1:2/name"
    table = Account.open(f"DefaultEndpointsProtocol=http;{KEY};{local}", None).table("things")
    with pytest.raises(StorageError, match="no TableEndpoint"):
        table._host  # noqa: B018


@pytest.mark.parametrize("few", [0, 10])
def test_a_search_finds_the_same_whichever_way_it_goes(world, monkeypatch, few):
    monkeypatch.setattr(stored_index, "_FEW", few)
    index, elsewhere = world.services.store.index, NSG.replace(SUBSCRIPTION, f"1{SUBSCRIPTION[1:]}")

    def found(*parts):
        return [row.resource.text for row in index.search(parts)]

    indexing.totals(world.services)
    assert (found("g-ap"), found("new")) == ([NSG], [])
    index.put(Row(ResourceId.parse(elsewhere), 1, protected=True, outcome=Outcome.HELD))
    index.put(Row(ResourceId.parse(sibling("new")), 1, protected=True))
    for _ in ("before they are counted again", "and after"):
        assert (found("g-ap"), found("new", "rg-")) == ([elsewhere, NSG], [sibling("new")])
        indexing.totals(world.services)


def test_damaged_entities_fail_no_page_and_are_repaired(world):
    hold(world)
    assert agrees(world)
    for name in TABLES:
        table = world.azurite.tables.get_table_client(name)
        for each in list(table.query_entities("RowKey gt @key", parameters={"key": ""})):
            keys = {key: each[key] for key in ("PartitionKey", "RowKey")}
            table.upsert_entity(keys | {"row": "{", "names": b"?", "open": "many"})
    reader = Visitor(world)
    assert [reader.get().status, reader.get("resources", q="app").status] == [200, 200]
    world.sweep()
    assert agrees(world)


@pytest.mark.parametrize(
    "address",
    [
        f"{KEY};FileEndpoint=",
        "BlobEndpoint=https://name.blob.invalid/?sig=a;QueueEndpoint=https://name.queue.invalid/?sig=a",
    ],
)
def test_a_connection_string_that_does_only_for_blobs_and_queues_fails_no_save(address, caplog):
    stored_index.Index(Account.open(address, None)).put(Row(ID))
    assert "does not do for tables" in caplog.text


def test_the_first_page_builds_only_what_no_sweep_has(world, monkeypatch):
    elsewhere = NSG.replace(SUBSCRIPTION, f"1{SUBSCRIPTION[1:]}")
    world.sweep()
    world.create(*RULES, id_=elsewhere)
    with monkeypatch.context() as patch:
        break_tables(patch)
        world.cli("protect", elsewhere)
    listed, stored_rows = [], indexing.stored_rows
    with monkeypatch.context() as patch:
        patch.setattr(
            indexing, "stored_rows", lambda *it: listed.append(it[1:]) or stored_rows(*it)
        )
        assert "2 protected" in Visitor(world).get().text
    assert listed == [(elsewhere.partition("/resourceGroups")[0],)]
    assert agrees(world)
