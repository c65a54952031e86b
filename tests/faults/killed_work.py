"""The work that a worker process is killed in, and how each piece must end."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from remediation.model.journal import Event
from remediation.model.resource_id import ResourceId
from remediation.operations.history import history
from remediation.operations.incidents import incidents
from remediation.reconciler.indexing import stored_rows
from remediation.sandbox.example import GROUP, NSG, RULES
from remediation.sandbox.loopback import Request
from tests.bulk.estate import RDP
from tests.store import interrupted
from tests.world import (
    ALL,
    BUT_OPS,
    MINUTE,
    PIPELINE,
    as_written,
    sibling,
)

OTHER = sibling("nsg-other")
_ASIDE = (Event.INCIDENT, Event.WRITING, Event.NOT_WRITTEN)


@dataclass(frozen=True)
class Work:
    name: str
    prepare: Callable
    happen: Callable
    """Each call that the worker makes in this is a point at which to kill it."""
    turning_points: tuple[str, ...]
    """The few calls that are always tried: the first whose description has each of these."""
    live: tuple
    """The rules that each resource ends with. The rest is said of each resource too."""
    journal: dict[str, int]
    """What it gains, but for other writers' writes, cards, and PUTs that were not sent."""
    cards: tuple[str, ...]
    """How their titles begin."""
    puts: int = 1
    baseline: frozenset[str] = frozenset(ALL)
    open: dict[str, str] = field(default_factory=dict)
    pins: tuple[str, ...] = ()
    resources: tuple[str, ...] = (NSG,)

    def __str__(self):
        return self.name


def order(world, path, body):
    """As a pipeline, which sends it again if the worker died before it had answered."""
    headers = {"host": "localhost", "authorization": "Bearer operator"}
    request = Request.to("POST", f"/api/v1/{path}", headers, json.dumps(body).encode())
    answer = world.host.serve(request)
    if answer.status == 500:
        world.sent_again[path.partition("?")[0]] += 1
        world.run(30)
        answer = world.host.serve(request)
    return json.loads(answer.body)


def _protect(world, *ids):
    for id_ in ids:
        world.create(*RULES, id_=id_)
        assert world.cli("protect", id_).status == 0
    world.clock.sleep(60 * MINUTE)


def _with_a_deletion(world):
    _protect(world, NSG)
    world.delete_rule("allow-ops")
    world.run(6 * MINUTE)


def _wipe(world):
    world.wipe()
    world.run(MINUTE)


def _with_an_undone_closure(world):
    _with_a_deletion(world)
    world.rewrite(*RULES, by=PIPELINE)
    world.run(MINUTE)


def _pin(world):
    order(world, "pin?apply=true", {"resource": NSG, "for": "1d", "reason": "INC-1"})
    world.run(MINUTE)


def _with_a_bad_deployment(world):
    _protect(world, NSG, OTHER)
    for id_ in (NSG, OTHER):
        world.rewrite(*BUT_OPS, RDP, by=PIPELINE, id_=id_)
    world.run(3 * MINUTE)


def _order_for_many(world):
    body = {"scope": GROUP, "prune": True, "reason": "INC-1"}
    order(world, "restore?apply=true", body | {"plan": order(world, "restore", body)["plan"]})
    world.run(2 * MINUTE)


def _with_a_policy(world):
    world.store_policy({"scope": GROUP, "protect": True})
    world.run(MINUTE)


def _make_and_wipe(world):
    """The wipe comes before the first baseline, and is a finding all the same."""
    world.rewrite(*RULES, by=PIPELINE)
    world.run(2 * MINUTE)
    world.wipe()
    world.run(12 * MINUTE)


def _upgraded(name):
    def prepare(world):
        interrupted.load(world, name)
        world.restart()

    return prepare


def _sweep(world):
    world.sweep()
    world.run(MINUTE)


WORK = [
    Work(
        "restore",
        _with_a_deletion,
        _wipe,
        ("ARM", "outbox"),
        live=BUT_OPS,
        journal={"restored": 1},
        cards=("3 rules restored",),
        open={"allow-ops": "hold"},
    ),
    Work(
        "pin",
        _with_an_undone_closure,
        _pin,
        ("state", "journal"),
        live=BUT_OPS,
        journal={"pin": 1, "taken back": 1},
        cards=("Urgent · A pinned closure was applied again",),
        open={"allow-ops": "hold"},
        pins=("allow-ops",),
    ),
    Work(
        "order-for-many",
        _with_a_bad_deployment,
        _order_for_many,
        ("replays", "ARM"),
        live=RULES,
        journal={"restore": 1, "restored": 1},
        cards=("Unapproved items removed",),
        resources=(NSG, OTHER),
    ),
    Work(
        "enrolment",
        _with_a_policy,
        _make_and_wipe,
        ("baselines",),
        live=(),
        journal={"enrol": 1},
        cards=("Urgent · 4 rules held",),
        puts=0,
        baseline=frozenset(),
        open=dict.fromkeys(ALL, "hold"),
    ),
    Work(
        "migration-of-a-hold",
        _upgraded("hold"),
        _sweep,
        ("state",),
        live=BUT_OPS,
        journal={},
        cards=(),
        puts=0,
        open={"allow-ops": "hold"},
    ),
    Work(
        "migration-of-a-write",
        _upgraded("write-unsent"),
        _sweep,
        ("journal",),
        live=RULES,
        journal={"restored": 1},
        cards=("4 rules restored",),
    ),
]


def broken_promises(world, work, since):
    """`since` is when the work began."""
    store = world.services.store
    titles = [card.partition("\n")[0] for card in world.cards]
    found = {
        "cards that are missing": [
            each for each in work.cards if not any(title.startswith(each) for title in titles)
        ],
        "other cards": [title for title in titles if not title.startswith(work.cards)],
        # A worker that dies between Teams' answer and its own note of it sends that card again.
        "cards that came again": titles[len(work.cards) + world.kills :],
        "cards that wait": store.outbox.count(),
        "leases": [blob.blob_name for blob in world.leases()],
        "errors": world.host.failures,
        "rows in which the index and the blobs differ": _differing_rows(world.services),
    }
    broken = {name: it for name, it in found.items() if it}
    expected = {
        "live": as_written(*work.live),
        "PUTs": work.puts,
        "journal": work.journal,
        "PUTs with no entry, and entries with no result": set(),
        "versions": [1],
        "baseline": work.baseline,
        "open": work.open,
        "in an open incident": bool(work.open),
        "pins": work.pins,
        "left over": None,
    }
    for id_ in map(ResourceId.parse, work.resources):
        ending = _ending(world, id_, since)
        broken |= {f"{id_.name}: {k}": it for k, it in ending.items() if it != expected[k]}
    return broken


def _ending(world, id_, since):
    services, state = world.services, world.state(id_.text)
    entries = history(services, id_)
    puts = [put for put in world.puts if put.path.lower().endswith(id_.key)]
    sent = {put.headers["x-ms-correlation-request-id"] for put in puts}
    begun = {entry.id for entry in entries if entry.event is Event.WRITING}
    ended = {entry.id.removesuffix(" end") for entry in entries if entry.id.endswith(" end")}
    gained = (entry.event for entry in entries if entry.at > since)
    standing = [it for it in world.standing().json["results"] if it["resource"].lower() == id_.key]
    said = Counter(it.value for it in gained if not (it.is_a_write_in_azure or it in _ASIDE))
    # An order is journaled before it is carried out, so one that is sent again may be there twice.
    said -= Counter({event: n for event, n in world.sent_again.items() if said[event] > 1})
    return {
        "live": world.rules(id_.text),
        "PUTs": len(puts),
        "journal": said,
        "PUTs with no entry, and entries with no result": (sent - begun) | (begun - ended),
        "versions": services.store.baselines.versions(id_),
        "baseline": {*services.store.baselines.read(id_, 1).items},
        "open": standing and {it["name"]: it["action"] for it in standing[0]["changes"]},
        "in an open incident": any(
            part.resource == id_ for each in incidents(services) for part in each.open_parts
        ),
        "pins": (*state.pins,),
        "left over": state.pending_write or state.verified_write or state.order,
    }


def _differing_rows(services):
    indexed, stored = list(services.store.index.resources()), stored_rows(services)[0]
    return [row for row in indexed + stored if row not in indexed or row not in stored]
