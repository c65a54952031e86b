"""What each sort of work costs until all is quiet, with default settings."""

from datetime import timedelta
from typing import NamedTuple
from unittest import mock

from azure.core.pipeline.transport import RequestsTransport

from remediation.sandbox.example import NSG, RULES, SUBSCRIPTION
from tests.world import ALL, DAY, MINUTE, World, sibling

WIPE = "A wipe, its restore, the log's readings and the card"


class Cost(NamedTuple):
    executions: int
    arm_calls: int
    storage_calls: int


def costs(azurite):
    """Each by its name. The first wipe also pays for the containers and the queue that it makes."""
    with World.open(azurite) as world:
        later, slow, new = map(sibling, ("later", "slow", "new"))
        for id_ in (NSG, later, slow):
            world.create(*RULES, id_=id_)
            assert world.cli("protect", id_).status == 0
        world.arm.operation_seconds = 1
        yield (
            "A write of what is not protected",
            _cost(world, lambda: world.wipe(id_=sibling("other"))),
        )
        yield "A write that changes no rule", _cost(world, world.retag)
        yield WIPE, _of_a_wipe(world, NSG)
        yield "  when it is not the installation's first", _of_a_wipe(world, later)
        usual, world.arm.log_delay_seconds = world.arm.log_delay_seconds, 20 * MINUTE
        yield "  when the log also lags by 20 minutes, not 3", _of_a_wipe(world, slow)
        world.arm.log_delay_seconds = usual

        world.store_policy({"scope": f"/subscriptions/{SUBSCRIPTION}", "protect": True})
        world.sweep()  # which enrols what is there, and does the day's tidying
        yield (
            "A new resource, until it is enrolled",
            _cost(world, lambda: world.rewrite(*RULES, id_=new)),
        )
        assert world.state(new).protected
        world.sweep()
        yield "A sweep that finds nothing", _cost(world, world.sweep)
        assert world.host.failures == []


def _of_a_wipe(world, id_):
    cards = len(world.cards)
    cost = _cost(world, lambda: world.wipe(id_=id_))
    assert (world.names(id_), len(world.puts), len(world.cards)) == (ALL, 1, cards + 1)
    state = world.state(id_)
    assert state.log_read_at - state.last_wipe.at > timedelta(minutes=23)
    return cost


def _cost(world, story):
    """In an app that has just started. The host's own calls on the queues are left out."""
    world.rest()
    world.restart()
    urls, send = [], RequestsTransport.send

    def counted(transport, request, **options):
        is_the_hosts = "/messages" in request.url and request.method != "POST"
        urls.extend([] if is_the_hosts else [request.url])
        return send(transport, request, **options)

    with (
        mock.patch.object(RequestsTransport, "send", counted),
        mock.patch.object(world.host, "_invoke", wraps=world.host._invoke) as invoke,
    ):
        story()
        world.run(2 * DAY)
    others = sum(url.startswith((world.arm.url, world.teams.url)) for url in urls)
    return Cost(invoke.call_count, len(world.arm.calls), len(urls) - others)
