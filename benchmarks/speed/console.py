"""The console's lists beside one resource's page, with one resource in ten held."""

import statistics
import time
from dataclasses import replace
from itertools import groupby

from benchmarks.speed.bench import at_most, seconds
from remediation.model.resource_id import ResourceId
from remediation.parallel import parallel_map
from remediation.reconciler import indexing
from remediation.sandbox.example import NSG, RULES, SUBSCRIPTION
from remediation.store import index as stored_index
from tests.console.visitor import Visitor, hold
from tests.world import World

SMALL, LARGE, IN_A_SUBSCRIPTION = 5_000, 50_000, 500


def rows(azurite):
    """The console, with 500 NSGs in each subscription and one in ten of them held."""
    with World.open(azurite) as world:
        _copy_blobs(world)
        indexing.totals(world.services)
        pages = {
            "One resource's page": ("resource", {"id": NSG}, "allow-ops"),
            "The overview": ("", {}, "500 resources need a person"),
            "A search for one name": ("resources", {"q": "n004999"}, "n004999 NSG in"),
        }
        took = dict(zip(pages, _time(world, pages.values()), strict=True))
        for name, each in took.items():
            yield seconds(f"{name} at {SMALL:,}", each)
        one, overview, search = took.values()
        yield at_most("The overview, over one resource's page", overview / one, 3)
        yield at_most("The search, over one resource's page", search / one, 3)

        _copy_rows(world)
        pages["The overview"] = ("", {}, "5,000 resources need a person")
        one_again, large, search = _time(world, pages.values())
        yield seconds(f"The overview at {LARGE:,}", large)
        yield seconds(f"A search for one name at {LARGE:,}", search)
        # The page of one resource has not grown, so it shows how the machine's speed has changed.
        ratio = (large / one_again) / (overview / one)
        yield at_most(f"The overview at {LARGE:,}, over that at {SMALL:,}", ratio, 1.5)


def _time(world, pages):
    """The median of nine requests for each page, in turns."""

    def once(path, query, words):
        began = time.perf_counter()
        seen = Visitor(world).get(path, **query)
        took = time.perf_counter() - began
        assert words in seen.text
        return took

    rounds = [[once(*page) for page in pages] for _ in range(9)]
    return map(statistics.median, zip(*rounds, strict=True))


def _subscription(number):
    return f"{number // IN_A_SUBSCRIPTION:08}{SUBSCRIPTION[8:]}"


def _copy_blobs(world):
    """What the bot stored of one NSG, under other names. Each held one has its own incident."""

    def stored():
        blobs = (*world.blobs("baselines"), *world.blobs("state"))
        return [
            (it, (got := it.download_blob()).readall(), got.properties.metadata) for it in blobs
        ]

    world.create(*RULES)
    world.cli("protect", NSG)
    world.rest()
    in_sync = stored()
    hold(world)
    held, (incident,) = stored(), world.state().incident.open_incidents

    def copy(number):
        def renamed(text):
            text = text.replace("nsg-app", f"n{number:06}")
            text = text.replace(incident, f"{incident[:9]}{number:06}")
            return text.replace(SUBSCRIPTION, _subscription(number))

        for blob, data, metadata in in_sync if number % 10 else held:
            world.azurite.blobs.get_container_client(blob.container_name).upload_blob(
                renamed(blob.blob_name),
                renamed(data.decode()),
                metadata={key: renamed(text) for key, text in metadata.items()},
            )

    list(parallel_map(copy, range(1, SMALL)))


def _copy_rows(world):
    """Only the index grows further: Azurite would take hours over the blobs of so many."""
    index, small = world.services.store.index, list(world.services.store.index.resources())
    for start in range(SMALL, LARGE, SMALL):
        for old, its in groupby(small, lambda row: row.resource.subscription):
            new = _subscription(start + int(old[:8]) * IN_A_SUBSCRIPTION)
            copies = [_moved(row, old, new, start) for row in its]
            for table, key_of in (
                ("rulekeeperresources", lambda row: stored_index._resource_key(row.resource)),
                ("rulekeeperfindings", stored_index._finding_key),
            ):
                _insert(world.azurite.tables.get_table_client(table), copies, key_of)
            index.repair(index.read(new), copies)  # which counts them


def _moved(row, old, new, start):
    text = row.resource.text.replace(old, new).replace("/n0", f"/m{start // SMALL}")
    incidents = tuple(f"{each}-{start}" for each in row.incidents)
    return replace(row, resource=ResourceId.parse(text), incidents=incidents)


def _insert(client, rows_, key_of):
    entities = [
        {"PartitionKey": key[0], "RowKey": key[1], **stored_index._columns(row)}
        for row in rows_
        if (key := key_of(row))
    ]
    for start in range(0, len(entities), 100):
        client.submit_transaction([("create", each) for each in entities[start : start + 100]])
