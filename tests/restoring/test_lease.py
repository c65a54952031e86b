"""A reconcile keeps its lease for as long as it reads, however slowly ARM answers."""

from contextlib import suppress

from remediation.errors import BusyError
from remediation.model.resource_id import ResourceId
from remediation.sandbox.arm import Fault
from remediation.sandbox.example import NSG, RULES
from remediation.store.account import LEASE_SECONDS
from tests.world import ALL, HOUR, MINUTE, sibling

PAGE_SECONDS = 25


def test_no_rival_gets_the_lease_during_a_slow_activity_log_of_many_pages(world):
    """In memory, a lease lapses by the virtual clock."""
    for number in range(6):
        world.create(*RULES, id_=sibling(f"nsg-{number}"))
    with world.events_lost():
        world.wipe()
    world.run(5 * MINUTE)
    pages, taken_over = [], []

    def answer_slowly():
        world.clock.sleep(PAGE_SECONDS)
        pages.append(world.clock.now())
        with suppress(BusyError), world.services.store.states.lease(ResourceId.parse(NSG)):
            taken_over.append(len(pages))

    world.arm.page_size = 2
    world.arm.inject(Fault.before(answer_slowly), times=None, method="GET", path="eventtypes")
    world.host.fire_timers()
    world.run(HOUR, until=lambda: world.cards)

    readings = [
        c for c in world.arm.calls if "eventtypes" in c.path and "$skiptoken" not in c.query
    ]
    assert len(pages) / len(readings) * PAGE_SECONDS > 2 * LEASE_SECONDS
    assert taken_over == []
    assert (world.names(), len(world.puts), len(world.cards)) == (ALL, 1, 1)
