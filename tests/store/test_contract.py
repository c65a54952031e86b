"""Azurite and the storage in memory answer each call of `Container`, `Lease` and `Queue` alike.

Most stories run in memory alone, and these tests are the reason to believe them.
"""

import base64
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta
from itertools import count
from unittest.mock import ANY

import pytest
from azure.core.exceptions import HttpResponseError, ResourceNotFoundError

from remediation.clock import Clock
from remediation.errors import BusyError, StorageError
from remediation.sandbox.virtual_clock import VirtualClock
from remediation.store.account import Account, Listed
from tests.memory.storage import MemoryStorage

SHORTEST_LEASE = 15  # seconds; the service takes none shorter


@pytest.fixture(params=["memory", "azurite"])
def where(request):
    return request.param


@pytest.fixture
def clock(where):
    return VirtualClock() if where == "memory" else Clock()


@pytest.fixture
def storage(where, clock, request):
    storage = MemoryStorage(clock) if where == "memory" else request.getfixturevalue("azurite")
    storage.clear()
    return storage


@pytest.fixture
def account(storage):
    return Account(storage.blobs, storage.queues, lambda: storage.tables)


@pytest.fixture
def blobs(account):
    return account.container("things")


@pytest.fixture
def queue(account):
    return account.queue("work")


@pytest.fixture
def reader(storage):
    """The queue as the Functions host sees it."""
    return storage.queues.get_queue_client("work")


def refused(code):
    return pytest.raises(StorageError, match=f"refused a call: {code}$")


def test_reading_what_is_not_there_gives_nothing_and_makes_nothing(storage, blobs, queue):
    blobs.delete("a")
    assert (blobs.read("a"), blobs.metadata("a"), list(blobs.list())) == (None, None, [])
    assert queue.count() == 0
    assert [*storage.blobs.list_containers(), *storage.queues.list_queues()] == []


def test_a_missing_blob_reads_as_none_and_an_empty_one_as_empty(blobs):
    blobs.write("empty", b"")
    blobs.delete("missing")
    assert (blobs.read("empty"), blobs.metadata("empty")) == (b"", {})
    assert (blobs.read("missing"), blobs.metadata("missing")) == (None, None)


def test_containers_are_apart(account, blobs):
    blobs.write("a", b"1")
    account.container("others").write("a", b"2")
    assert (blobs.read("a"), account.container("things").read("a")) == (b"1", b"1")


def test_a_write_replaces_the_content_and_the_metadata(blobs):
    blobs.create("a", b"old", {"key": "value"})
    blobs.write("a", b"\xff\x00")
    assert (blobs.read("a"), blobs.metadata("a")) == (b"\xff\x00", {})


def test_only_the_first_creates(blobs):
    assert blobs.create("a", b"1", {"by": "first"})
    assert not blobs.create("a", b"2", {"by": "second"})
    assert (blobs.read("a"), blobs.metadata("a")) == (b"1", {"by": "first"})


def test_metadata_is_copied_on_the_way_in_and_out(blobs):
    blobs.create("a", b"", given := {"key": "value"})
    for each in (given, blobs.metadata("a"), next(blobs.list()).metadata):
        each.clear()
    assert blobs.metadata("a") == {"key": "value"}


def test_a_list_is_by_prefix_and_in_order_with_sizes_and_metadata(blobs):
    blobs.create("x/2", b"22", {"key": "value"})
    blobs.write("y", b"")
    blobs.append("x/10", b"1")
    assert list(blobs.list("x/")) == [
        Listed("x/10", 1, {}, ANY),
        Listed("x/2", 2, {"key": "value"}, ANY),
    ]
    assert [blob.name for blob in blobs.list()] == ["x/10", "x/2", "y"]
    assert list(blobs.list("X/")) == []


def test_what_is_deleted_can_be_created_again(blobs):
    blobs.write("a", b"1")
    blobs.delete("a")
    assert (blobs.read("a"), list(blobs.list())) == (None, [])
    assert blobs.create("a", b"2")


def test_appends_add_up(blobs):
    blobs.append("log", b"1\n")
    blobs.append("log", b"2\n")
    assert blobs.read("log") == b"1\n2\n"


def test_what_was_written_whole_takes_no_append(blobs):
    blobs.write("log", b"1\n")
    with refused("InvalidBlobType"):
        blobs.append("log", b"2\n")
    assert blobs.read("log") == b"1\n"


def test_an_update_is_given_the_content_and_returns_its_result(blobs):
    assert blobs.update("a", lambda old: (b"1", old)) is None
    assert blobs.update("a", lambda old: (b"2", old)) == b"1"
    assert blobs.read("a") == b"2"


def test_an_update_that_changes_nothing_writes_nothing(blobs):
    blobs.create("a", b"1", {"lost": "by any write"})
    blobs.update("a", lambda old: (old, None))
    assert blobs.metadata("a") == {"lost": "by any write"}


@pytest.mark.parametrize("first", [None, b"first", b"rival"])
def test_an_update_starts_again_if_another_writer_came_between(blobs, first):
    if first:
        blobs.write("a", first)
    seen = []

    def change(old):
        if not seen:
            blobs.write("a", b"rival")
        seen.append(old)
        return (old or b"") + b", mine", None

    blobs.update("a", change)
    assert (seen, blobs.read("a")) == ([first, b"rival"], b"rival, mine")


def test_an_update_that_always_loses_gives_up(blobs, monkeypatch):
    monkeypatch.setattr("random.uniform", lambda *_: 0)  # its waits
    numbers = count()

    def change(old):
        blobs.write("a", b"rival %d" % next(numbers))
        return b"mine", None

    with pytest.raises(BusyError, match="too many workers"):
        blobs.update("a", change)
    assert blobs.read("a").startswith(b"rival")


def test_threads_lose_no_update_and_no_append(blobs):
    def work(_):
        blobs.update("number", lambda old: (b"%d" % (int(old or 0) + 1), None))
        blobs.append("log", b".")

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(12)))
    assert (blobs.read("number"), blobs.read("log")) == (b"12", b"." * 12)


def test_only_a_blob_that_exists_can_be_leased(blobs):
    blobs.write("other", b"")
    with refused("BlobNotFound"), blobs.lease("a"):
        pass


def test_the_holder_of_a_lease_writes_and_renews_and_anyone_reads(blobs):
    blobs.write("a", b"0")
    with blobs.lease("a") as lease:
        lease.write(b"1", {"n": "1"})
        lease.renew()
        lease.write(b"2", {"n": "2"})
        assert (blobs.read("a"), blobs.metadata("a")) == (b"2", {"n": "2"})


def test_a_lease_has_one_holder_until_it_is_released_even_by_an_error(account, blobs):
    blobs.write("a", b"")
    blobs.write("b", b"")
    rival = account.container("things")
    with blobs.lease("a") as lease, rival.lease("b"):
        lease.write(b"still held", {})
        with pytest.raises(BusyError), rival.lease("a"):
            pass
    with pytest.raises(ZeroDivisionError), rival.lease("a"):
        raise ZeroDivisionError
    with blobs.lease("a") as lease:
        lease.write(b"held again", {})


def test_of_threads_that_want_one_lease_one_gets_it(blobs):
    blobs.write("a", b"")
    with ExitStack() as held, ThreadPoolExecutor(4) as threads:
        tries = [threads.submit(held.enter_context, blobs.lease("a")) for _ in range(4)]
        errors = [type(error) for each in tries if (error := each.exception())]
    assert errors == [BusyError] * 3


def test_a_lease_keeps_every_other_writer_out(blobs):
    blobs.append("a", b"kept")
    with blobs.lease("a"):
        for change in (
            lambda: blobs.write("a", b""),
            lambda: blobs.update("a", lambda old: (b"", None)),
            lambda: blobs.append("a", b"more"),
            lambda: blobs.delete("a"),
        ):
            with refused("LeaseIdMissing"):
                change()
        assert not blobs.create("a", b"")
    assert blobs.read("a") == b"kept"


@pytest.mark.parametrize("where", ["memory", pytest.param("azurite", marks=pytest.mark.slow)])
def test_a_lease_lapses_unless_it_is_renewed(blobs, clock, monkeypatch):
    """Four leases share one wait, which on Azurite is real."""
    monkeypatch.setattr("remediation.store.account.LEASE_SECONDS", SHORTEST_LEASE)
    names = ("renewed", "untouched", "taken", "written")
    for name in names:
        blobs.write(name, b"kept")
    with ExitStack() as held:
        renewed, untouched, taken, written = (held.enter_context(blobs.lease(n)) for n in names)
        clock.sleep(SHORTEST_LEASE / 2)
        renewed.renew()
        clock.sleep(SHORTEST_LEASE / 2 + 1)

        renewed.write(b"in time", {})

        with pytest.raises(StorageError):
            untouched.write(b"too late", {})
        assert blobs.read("untouched") == b"kept"
        untouched.renew()
        untouched.write(b"nobody came between", {})

        blobs.write("written", b"by another")
        with pytest.raises(StorageError):
            written.renew()

        with blobs.lease("taken") as rival:
            with refused("LeaseIdMismatchWithBlobOperation"):
                taken.write(b"too late", {})
            with refused("LeaseIdMismatchWithLeaseOperation"):
                taken.renew()
            held.close()  # which must not release the rival's
            rival.write(b"the rival's", {})


def test_messages_come_in_order_and_in_base64(queue, reader):
    for text in ("first", "zwölf"):
        queue.send(text)
    received = [reader.receive_message() for _ in range(2)]
    assert [base64.b64decode(each.content).decode() for each in received] == ["first", "zwölf"]
    assert reader.receive_message() is None


def test_a_delayed_message_is_counted_at_once_and_shown_in_time(queue, reader, clock):
    queue.send("in an hour", timedelta(hours=1))
    queue.send("soon", timedelta(seconds=0.5))
    queue.send("overdue", timedelta(seconds=-5))
    assert queue.count() == 3
    clock.sleep(1.1)
    shown = {base64.b64decode(each.content) for each in reader.peek_messages(32)}
    assert shown == {b"soon", b"overdue"}


def test_a_message_comes_again_with_its_count_until_it_is_deleted(queue, reader):
    queue.send("text")
    first = reader.receive_message(visibility_timeout=600)
    assert (first.dequeue_count, reader.receive_message(), queue.count()) == (1, None, 1)

    reader.update_message(first, visibility_timeout=0)
    second = reader.receive_message(visibility_timeout=600)
    assert (second.id, second.content, second.dequeue_count) == (first.id, first.content, 2)

    with pytest.raises(HttpResponseError, match="PopReceiptMismatch"):
        reader.delete_message(first)
    reader.delete_message(second)
    assert queue.count() == 0


def test_the_message_of_a_reader_that_died_comes_again(queue, reader, clock):
    queue.send("text")
    reader.receive_message(visibility_timeout=1)
    clock.sleep(1.1)
    assert reader.receive_message().dequeue_count == 2


def test_a_queue_is_made_by_its_first_message(storage, queue, reader):
    with pytest.raises(ResourceNotFoundError):
        reader.receive_message()
    queue.send("text")
    assert [each.name for each in storage.queues.list_queues("wo")] == ["work"]
    assert list(storage.queues.list_queues("work-poison")) == []


def test_a_copy_is_used_only_while_the_blob_is_unchanged(account, blobs):
    other = account.container("things")

    def as_listed(name):
        return blobs.read_as_of(name, next(blobs.list(name)).etag)

    blobs.append("log", b"1")
    other.write("leased", b"1", {"key": "value"})
    assert (as_listed("log"), blobs.read_ahead("leased")) == (b"1", {"key": "value"})
    other.append("log", b"2")
    other.write("leased", b"2")
    assert as_listed("log") == b"12"
    with blobs.lease("leased") as lease:
        assert lease.read() == b"2"
        lease.write(b"3", {})
        assert lease.read() == b"3"
    other.write("leased", b"4")
    with blobs.lease("leased") as lease:
        assert lease.read() == b"4"


@pytest.fixture
def table(account):
    return account.table("things")


def test_a_table_that_was_never_written_is_empty(table):
    table.delete(("a", "b"))
    assert (table.read(("a", "b")), list(table.find_after(None))) == (None, [])


def test_entities_come_in_the_order_of_their_keys_from_any_place(table):
    keys = [("1", "b"), ("1", "b (é)"), ("10", "a"), ("2", "a")]
    for number, key in reversed(list(enumerate(keys))):
        table.write(key, {"number": number, "text": "it's"})
    assert [it.key for it in table.find_after(None, page=1)] == keys
    assert [it.key for it in table.find_after(keys[0], page=2)] == keys[1:]
    found = table.find(("number", "gt", 2), ("text", "eq", "it's"), columns=["number"])
    assert [(it.key, it.columns) for it in found] == [(keys[3], {"number": 3})]


def test_an_entity_is_replaced_only_if_it_is_as_it_was_read(table):
    key = ("a", "b c")
    table.replace(key, None, {"first": 1})
    stale = table.read(key)
    table.write(key, {"second": b"\xff"})
    for old, new in ((None, {"third": 3}), (stale, {"third": 3}), (stale, None)):
        table.replace(key, old, new)
    assert table.read(key).columns == {"second": b"\xff"}
    table.replace(key, table.read(key), None)
    table.replace(key, stale, {"third": 3})
    assert table.read(key) is None
