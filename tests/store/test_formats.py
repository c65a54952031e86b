"""A store that was written in each released format must open whole. Never regenerate one."""

from pathlib import Path

import pytest

from remediation.sandbox import example_network
from remediation.sandbox.example import NSG
from remediation.sandbox.example_network import IP_GROUP, ROUTE_TABLE
from tests.store import dumps
from tests.world import ALL, ALLOW_METRICS, BUT_OPS, HOUR


@pytest.fixture(
    params=sorted(Path(__file__).parent.glob("format-*.json")), ids=lambda path: path.stem
)
def stored(request, empty):
    """It was left with a hold, a pause, a requirement, an unsent card and a write under way."""
    dump = dumps.read(request.param)
    dumps.load(empty, dump)
    return empty, dump


@pytest.mark.azurite
def test_it_is_read_whole(stored):
    world, dump = stored
    status = world.standing().json
    assert sorted(result["outcome"] for result in status["results"]) == [
        "held",
        *["in_sync"] * 3,
        "reported",
        "waiting",
    ]
    assert world.open_changes(NSG) == {"allow-ops": "hold", "allow-metrics": "keep"}
    assert [pause["scope"] for pause in status["pauses"]] == [ROUTE_TABLE]
    assert (len(status["requirements"]), status["cards_waiting"]) == (1, 1)
    assert {"protect", "deleted", "wrote", "writing", "restored", "replay"} <= set(world.journal())
    assert world.http("GET", f"/api/replay/{dump['replay']}")[1]["results"][0]["outcome"] == "held"


@pytest.mark.azurite
def test_the_bot_goes_on_from_it(stored):
    world, _ = stored
    world.create(*BUT_OPS, ALLOW_METRICS)
    with world.events_lost():
        example_network.build(world.arm)
    world.host.start_timers()
    world.run(HOUR / 2)

    assert world.journal(IP_GROUP).count("restored") == 1
    assert any("allow-metrics" in card for card in world.cards)
    assert (world.puts, world.names()) == ([], ALL - {"allow-ops"} | {"allow-metrics"})
    assert world.open_changes(NSG)["allow-ops"] == "hold"
