"""What each sort of work costs, from which docs/deploying.md estimates a month."""

from unittest import mock

from azure.core.pipeline.transport import RequestsTransport

from benchmarks.speed.bench import Row
from remediation.sandbox.example import NSG, RULES
from tests.world import DAY, World, sibling


def rows(azurite):
    """Executions, ARM calls and storage calls, until all is quiet: default settings."""
    with World.open(azurite) as world:
        world.create(*RULES)
        world.cli("protect", NSG)
        world.arm.operation_seconds = 1
        stories = {
            "A write of what is not protected": lambda: world.wipe(id_=sibling("other")),
            "A write that changes no rule": world.retag,
            "A wipe, its restore, the log's readings and the cards": world.wipe,
        }
        for name, story in stories.items():
            world.rest()
            yield _row(name, world, story)
        world.store_policy({"scope": NSG.partition("/resourceGroups/")[0], "protect": True})
        stories = {
            "A new resource, until it is enrolled": lambda: world.rewrite(
                *RULES, id_=sibling("new")
            ),
            "A sweep that finds nothing": world.sweep,
        }
        for name, story in stories.items():
            world.sweep()  # which does the day's tidying, and sends what waits
            world.rest()
            yield _row(name, world, story)


def _row(name, world, story):
    return Row(name, "{} / {} / {}".format(*_cost(world, story)))


def _cost(world, story):
    """The host's own calls on the queues are left out."""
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
    return invoke.call_count, len(world.arm.calls), len(urls) - others
