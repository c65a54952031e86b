"""States of every kind come back from the codec as they went in."""

import json
import random
from datetime import UTC, datetime, timedelta

import pytest

from remediation.errors import DamagedError
from remediation.kinds.registry import KINDS
from remediation.model.history import (
    Authorship,
    ChangeWindow,
    Closure,
    History,
    Ledger,
    Loss,
    OwnWrite,
    Pin,
    Verdict,
)
from remediation.model.reasons import Reason, Why
from remediation.model.resource_id import ResourceId
from remediation.model.snapshots import by_key
from remediation.model.state import PendingWrite, Phase, State
from remediation.model.write_event import Writer
from remediation.sandbox import example_network as network
from remediation.sandbox.example import ALLOW_OPS, NSG, nsg
from remediation.store import codec
from tests.store import dumps
from tests.world import edited, sibling

AT = datetime(2026, 3, 2, 9, tzinfo=UTC)
GOLDEN = dumps.read(dumps.FOLDER / "fingerprints-0.1.0.yaml")["resources"]
_RULE = network.network_rule("partners", network.IP_GROUP)
# Two forms under one name, which the table must keep apart. An address has only one.
FORMS = {
    NSG: [nsg(ALLOW_OPS), nsg(edited(ALLOW_OPS, access="Deny"))],
    network.ROUTE_TABLE: [network.route_table(network.route(hop=f"10.0.0.{n}")) for n in (4, 5)],
    network.SUBNET: [network.subnet(networkSecurityGroup={"id": sibling(it)}) for it in "ab"],
    network.IP_GROUP: [network.resource(ipAddresses=[it]) for it in ("10.0.0.1", "10.0.0.2/32")],
    network.RULE_GROUP: [
        network.rule_group(network.collection("in", 200, it, _RULE)) for it in ("Allow", "Deny")
    ],
}


def random_state(id_, seed):
    resource, dice = ResourceId.parse(id_), random.Random(seed)
    golden = (it["body"] for it in GOLDEN if ResourceId.parse(it["id"]).kind is resource.kind)
    pool = [item for body in (*golden, *FORMS[id_]) for item in resource.kind.items(body)]

    def items():
        return by_key(dice.sample(pool, dice.randint(0, len(pool))))

    def item():
        return dice.choice([None, *pool])

    def by():
        writer = dice.choice([None, Writer("a@example.com"), Writer(None, "object", "app", True)])
        return Authorship(writer, AT + timedelta(seconds=dice.random()), dice.random() < 0.5)

    def reason():
        return Reason(dice.choice([*Why]), by().who, by().at)

    def closures():
        return {key: Closure(item(), by(), reason(), dice.choice([None, by()])) for key in items()}

    def loss():
        return Loss(item(), dice.choice([*Verdict]), reason(), by(), AT, AT, items())

    def window():
        own = OwnWrite(items(), frozenset(items()), frozenset(items()), items())
        return ChangeWindow(AT, AT, items(), items(), own=dice.choice([None, own]))

    ledger = Ledger(items(), {key: loss() for key in items()}, closures())
    return State(
        resource,
        history=History(ledger, tuple(window() for _ in range(dice.randint(0, 4)))),
        accepted=closures(),
        pins={key: Pin(key, item(), "lead", "why", AT, AT) for key in items()},
        pending_write=PendingWrite("id", Phase.SENDING, AT, "etag", None, (), "", None, items()),
    )


def spelled(state):
    """Each set in its order, which is the order in which NAT rules return."""
    sets = [state.history.ledger.items, state.pending_write.put]
    sets += [window.items for window in state.history.windows]
    return [[(key, it.name, it.fingerprint, it.body) for key, it in its.items()] for its in sets]


def test_there_are_forms_of_every_kind():
    assert {ResourceId.parse(id_).kind for id_ in FORMS} == {*KINDS.values()}


@pytest.mark.parametrize("id_", FORMS, ids=lambda id_: id_.split("/")[-2])
def test_a_state_is_read_as_it_was_written(id_):
    for seed in range(25):
        state = random_state(id_, seed)
        read = codec.decode(State, codec.encode(state), "the state")
        assert spelled(read) == spelled(state), seed
        assert read == state, seed


@pytest.mark.parametrize("table", ["items", "item_sets"])
def test_a_number_that_the_table_lacks_is_damage(table):
    fields = json.loads(codec.encode(random_state(NSG, 0)))
    fields[table].pop()
    with pytest.raises(DamagedError):
        codec.validate(State, fields, "the state")
