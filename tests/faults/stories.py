"""One wipe for each way in which a restore goes, and what must be so at the end of any of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from remediation.errors import StorageError
from remediation.model.journal import Event
from remediation.model.resource_id import ResourceId
from remediation.operations.history import history
from remediation.sandbox import example_network
from remediation.sandbox.example import NSG, OPERATOR, RULES
from remediation.sandbox.example_network import IP_GROUP, PARTNERS, SUBNET, resource, subnet
from tests.world import ALLOW_METRICS, BUT_OPS, MINUTE, as_written

_OF_A_SERVICE = ALLOW_METRICS | {"name": "k8s-azure-lb_allow_IPv4_aaaa"}


@dataclass(frozen=True)
class Story:
    id: str
    begin: Callable
    is_right: Callable

    def __str__(self):
        return self.id.split("/")[-2]


def _protect(world, id_):
    world.create(*RULES)
    if id_ != NSG:
        with world.events_lost():
            example_network.build(world.arm)
    assert world.cli("protect", id_).status == 0


def _wipe_an_nsg(world):
    """A person's deletion has to stay, and so has the service's rule that the wipe brings."""
    _protect(world, NSG)
    world.delete_rule("allow-ops")
    world.rest()
    world.rewrite(_OF_A_SERVICE)


def _wipe_a_subnet(world):
    """It takes a lane, and is read again before the PUT."""
    _protect(world, SUBNET)
    world.rest()
    world.arm.put(SUBNET, subnet(), by=OPERATOR)


def _wipe_an_ip_group(world):
    """The restore's operation outlasts the invocation."""
    _protect(world, IP_GROUP)
    world.rest()
    world.arm.put(IP_GROUP, resource(), by=OPERATOR)
    world.arm.operation_seconds = 15


AN_NSG = Story(NSG, _wipe_an_nsg, lambda w: w.rules() == as_written(*BUT_OPS, _OF_A_SERVICE))
A_SUBNET = Story(
    SUBNET, _wipe_a_subnet, lambda w: w.properties(SUBNET).keys() >= example_network.LINKS.keys()
)
AN_IP_GROUP = Story(
    IP_GROUP, _wipe_an_ip_group, lambda w: sorted(w.properties(IP_GROUP)["ipAddresses"]) == PARTNERS
)


def clean_run(open_world, story):
    """Its steps, from the event to the card and the look that the bot's own event gets."""
    with open_world() as world:
        play(world, story, {})
        assert broken_promises(world, story) == []
        assert len(world.cards) == 1
        return world.steps.taken


def play(world, story, faults, seconds=3 * MINUTE):
    story.begin(world)
    world.teams.cards.clear()
    world.steps.taken.clear()
    world.steps.faults = dict(faults)
    world.run(seconds)
    assert not world.steps.faults, "the run ended before the step"


def broken_promises(world, story, *, heard_late=False):
    id_ = ResourceId.parse(story.id)
    entries = history(world.services, id_)
    said = Counter(entry.event for entry in entries)
    begun = {entry.id for entry in entries if entry.event is Event.WRITING}
    ended = {entry.id.removesuffix(" end") for entry in entries if entry.id.endswith(" end")}
    sent = [put.headers["x-ms-correlation-request-id"] for put in world.puts]
    state = world.state(story.id)
    titles = [card.partition("\n")[0] for card in world.cards]
    promises = {
        "the right items": story.is_right(world),
        "one write": sum(put.status < 300 for put in world.puts) == 1,
        "an entry for each PUT": begun >= set(sent),
        "a result for each entry": begun <= ended,
        "one result says restored": said["restored"] == 1,
        "no blame on Azure for a PUT that it never got": not any(
            "Azure accepted" in entry.text for entry in entries
        ),
        "a card": any(" restored" in title for title in titles),
        "no false card": all(_is_true(t, titles[:n], heard_late) for n, t in enumerate(titles)),
        "nothing left over": not (
            state.pending_write or state.verified_write or world.services.store.outbox.count()
        ),
        "no lane left taken": not world.services.store.parent_locks.take(
            ResourceId.parse(f"{NSG}-other"), _LANES, world.clock.now(), world.clock.now()
        ),
        "no new baseline": world.services.store.baselines.versions(id_) == [1],
        "no error but storage's": all(isinstance(e, StorageError) for e in world.host.failures),
    }
    return [promise for promise, kept in promises.items() if not kept]


def _is_true(title, earlier, heard_late):
    if title.startswith("Waiting"):  # a sweep found the loss before its event was stored
        return heard_late and not earlier
    if title.startswith("In sync again"):
        return bool(earlier) and "failed" in earlier[-1]
    return " restored" in title or "failed" in title


_LANES = [id_.lower() for id_ in (example_network.VNET, example_network.FIREWALL)]
