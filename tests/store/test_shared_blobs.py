"""No blob is written by every restore, since workers would have to take turns at it."""

from collections import Counter
from datetime import timedelta

import pytest

from remediation.model.resource_id import ResourceId
from remediation.sandbox import example_network as network
from remediation.sandbox.example import NSG, OPERATOR, RULES, SUBSCRIPTION
from remediation.store.turns import WINDOW
from tests.memory.blobs import BlobClient
from tests.world import ALL, MINUTE, sibling

MANY = 24


def count_writes(monkeypatch):
    writes = Counter()

    def counting(write):
        def call(blob, *arguments, **options):
            writes[f"{blob.container_name}/{blob.blob_name}"] += 1
            return write(blob, *arguments, **options)

        return call

    for name in ("upload_blob", "append_block", "delete_blob", "acquire_lease"):
        monkeypatch.setattr(BlobClient, name, counting(getattr(BlobClient, name)))
    return writes


def busiest(writes):
    return {path: number for path, number in writes.items() if number >= MANY}


def test_not_when_many_nsgs_are_wiped(empty, monkeypatch):
    ids = [sibling(f"nsg-{number}") for number in range(MANY)]
    for id_ in ids:
        empty.create(*RULES, id_=id_)
    empty.cli("protect", "--subscription", SUBSCRIPTION)
    writes = count_writes(monkeypatch)
    for id_ in ids:
        empty.wipe(id_=id_)
        empty.run(1)
    empty.run(MINUTE)
    assert all(empty.names(id_) == ALL for id_ in ids)
    assert (writes.total() > 5 * MANY, busiest(writes)) == (True, {})


def test_not_when_the_subnets_of_many_vnets_are(empty, monkeypatch):
    empty.create(*RULES)
    vnets = [f"{network.VNET}-{number}" for number in range(MANY)]
    with empty.events_lost():
        for id_ in vnets:
            linked = network.subnet(networkSecurityGroup={"id": NSG})
            empty.arm.put(id_, network.vnet(linked), by=OPERATOR)
    empty.cli("protect", "--subscription", SUBSCRIPTION)
    writes = count_writes(monkeypatch)
    for id_ in vnets:
        empty.arm.put(id_, network.vnet(network.subnet()), by=OPERATOR)
        empty.run(1)
    empty.run(MINUTE)
    del writes[f"rulekeeper-state{NSG.lower()}.json"]  # each checks the NSG that it links to
    assert (len(empty.puts), busiest(writes)) == (MANY, {})


@pytest.mark.parametrize("most", [1, 51])
def test_the_breakers_blobs_together_give_exactly_its_allowance(empty, most):
    turns, start = empty.services.store.control.turns, empty.clock.now()
    asks = {
        ResourceId.parse(sibling(f"nsg-{n}")): start + timedelta(seconds=n / 2)
        for n in range(3 * most)
    }
    given, tries = [], 0
    while asks:
        resource, tries = min(asks, key=asks.get), tries + 1
        now = asks.pop(resource)
        if (at := turns.reserve(resource, now, most, first=tries % 3 == 0)) > now:
            asks[resource] = at
        else:
            given.append(now)
    assert all(later - at >= WINDOW for at, later in zip(given, given[most:], strict=False))
    assert given[most - 1] < start + timedelta(minutes=1)
    assert given[-1] < start + 4 * WINDOW
    assert tries < 3 * len(given)  # those that wait don't all ask for each slot
