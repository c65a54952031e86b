"""Whatever event or queue message reaches the Function is dealt with, ignored or told of."""

import base64
import json

from azure.functions.eventgrid import EventGridEventInConverter
from azure.functions.meta import Datum

from remediation.errors import DamagedError
from remediation.sandbox import example_network as net
from remediation.sandbox.example import NSG, RESPONDER, SUBSCRIPTION
from remediation.store.messages import OUTBOX_QUEUE, SWEEP_QUEUE, WORK_QUEUE
from tests.fuzz.client import as_cloud_event
from tests.fuzz.odd_requests import examples
from tests.world import ALLOW_METRICS, MINUTE


def test_an_event_is_heard_or_ignored(network):
    network.wipe()
    network.put_rule(ALLOW_METRICS)
    network.arm.put(net.VNET, net.vnet(net.subnet()), by=RESPONDER)
    sound, delivered = list(network.arm.events[-12:]), 0
    for number, dice in enumerate(examples(20)):
        event = dice.choice([dict, as_cloud_event])(dice.choice(sound))
        event = (
            event | {"data": dice.spoil(event["data"])} if dice.chance(0.5) else dice.spoil(event)
        )
        try:
            EventGridEventInConverter.decode(Datum(json.dumps(event), "json"), trigger_metadata={})
        except (ValueError, TypeError, AttributeError, OverflowError):
            continue  # Microsoft's library refuses it before the function is called
        network.host.deliver(event, retries=())
        delivered += 1
        if number % 20 == 19:
            network.wipe()
            network.run(MINUTE)
        assert network.host.failures == [], event
    assert (delivered > 0, network.cli("history", NSG).status) == (True, 0)


def sound_messages(world):
    now = world.clock.now().isoformat()
    times = dict.fromkeys(("heard_at", "due", "rewritten_at"), now)
    return {
        WORK_QUEUE: [
            {"format": 1, "resource": NSG, "replay": None, **times},
            {"format": 1, "subscription": SUBSCRIPTION, "heard_at": now},
            {"format": 1, "order": world.an_order, "resource": NSG, "due": now},
        ],
        SWEEP_QUEUE: [{"format": 1, "subscription": SUBSCRIPTION, "asked_at": now}],
        OUTBOX_QUEUE: ["teams-shop"],
    }


def test_a_queue_message_is_done_or_refused(busy):
    world, sound = busy, sound_messages(busy)
    queues = [each.trigger["queueName"] for each in world.host._bound_to("queueTrigger")]
    assert {name.removesuffix("-poison") for name in queues} == sound.keys()
    work, (sweep,) = sound[WORK_QUEUE][0], sound[SWEEP_QUEUE]
    known = [
        (WORK_QUEUE, work | {"due": "2026-03-02T09:00:00"}),
        (WORK_QUEUE, work | {"due": None, "heard_at": "9999-12-31T23:59:59.999999Z"}),
        (WORK_QUEUE, work | {"replay": "../\0"}),
        (WORK_QUEUE, work | {"resource": "nsg-app"}),
        (SWEEP_QUEUE, sweep | {"asked_at": "9999-12-31T23:59:59.999999Z"}),
        (SWEEP_QUEUE, sweep | {"asked_at": "0001-01-01T00:00:00+23:59"}),
    ]
    bodies = [(name, json.dumps(each).encode()) for name, each in known]
    bodies.append((WORK_QUEUE, b"[" * 40_000))
    for number, dice in enumerate(examples(2 * len(queues))):
        name = queues[number % len(queues)]
        bodies.append((name, dice.body(dice.choice(sound[name.removesuffix("-poison")]))))

    world.arm.calls.clear()
    for name, body in (each for each in bodies if 0 < len(each[1]) < 48_000):  # what a queue takes
        world.queue(name).send("")  # which makes the queue
        queue = world.azurite.queues.get_queue_client(name)
        queue.delete_message(queue.receive_message())
        queue.send_message(base64.b64encode(body).decode())
        world.run(3 * MINUTE)
        failures, world.host.failures[:] = list(world.host.failures), []
        assert [each for each in failures if not isinstance(each, DamagedError)] == [], body[:600]
    assert (world.puts, any("can't be read" in card for card in world.cards)) == ([], True)
