"""The decision table, row by row, on the pure planner."""

from copy import deepcopy
from dataclasses import replace
from datetime import timedelta

import pytest

from remediation.kinds.nsg.rule import to_item
from remediation.model.orders import Order
from remediation.model.plan import Action
from remediation.model.reasons import Why
from remediation.model.snapshots import by_key
from remediation.model.write_event import Writer
from remediation.sandbox.example import RULES
from tests.planning.bench import Bench
from tests.world import ALLOW_METRICS, DENY_INCIDENT

LAB, WEB, OPS, REST = ITEMS = tuple(map(to_item, RULES))
INCIDENT, METRICS = to_item(DENY_INCIDENT), to_item(ALLOW_METRICS)
PERSON, PIPELINE, OTHER = Writer("ana@example.com"), Writer(None, "pipeline"), Writer(None, "other")
PLAYBOOK = Writer(None, "logic app", is_logic_app=True)
RESTORE, HOLD, WAIT = Action.RESTORE, Action.HOLD, Action.WAIT


def put(writer, *items):
    return lambda bench: bench.change(by_key(items), writer)


def add(writer, item):
    return lambda bench: bench.change(bench.items | {item.key: item}, writer, item.key)


def delete(writer, item):
    return lambda bench: bench.change(
        {key: each for key, each in bench.items.items() if each is not item}, writer, item.key
    )


def unheard(write):
    return lambda bench: write(bench) and None


def restored(bench):
    bench.apply(bench.plan())


def accept(item):
    return lambda bench: bench.accept({item.key})


def always(bench):
    bench.apply(bench.plan(Order("on call", always=True)), "on call")


def decided(approved, story, item, gap):
    """Each step is observed, and each write heard but for its body."""
    bench = Bench(approved)
    for step in story:
        bench.now += gap
        if write := step(bench):
            bench.writes += (replace(write, started=None, body=None),)
        plan = bench.plan()
    (change,) = (change for change in plan.changes if change.key == item.key)
    return change.action, change.reason.code


ROWS = {
    "deleted by name": (ITEMS, [delete(PIPELINE, LAB)], LAB, HOLD, Why.DELETED_BY_NAME),
    "a person's rewrite": (ITEMS, [put(PERSON, WEB, OPS)], LAB, HOLD, Why.REWRITTEN_BY_PERSON),
    "a Logic App's": (ITEMS, [put(PLAYBOOK, WEB, OPS)], LAB, HOLD, Why.REWRITTEN_BY_PERSON),
    "a blanket loss": (ITEMS, [put(PERSON)], OPS, RESTORE, Why.BLANKET_LOSS),
    "emptied by who had carried it all": (
        (WEB, OPS),
        [put(PIPELINE, WEB, OPS), put(PIPELINE)],
        OPS,
        HOLD,
        Why.EMPTIED_ON_PURPOSE,
    ),
    "but had not carried all": (
        (WEB,),
        [put(PIPELINE, WEB), add(OTHER, OPS), put(PIPELINE)],
        WEB,
        RESTORE,
        Why.LEFT_NOTHING,
    ),
    "but a Deny went": (
        ITEMS,
        [put(PIPELINE, *ITEMS), put(PIPELINE)],
        OPS,
        RESTORE,
        Why.LEFT_NOTHING,
    ),
    "but it has wiped before": (
        (OPS,),
        [put(OTHER), restored, put(OTHER, OPS), put(OTHER)],
        OPS,
        RESTORE,
        Why.LEFT_NOTHING,
    ),
    "left nothing": ((OPS,), [put(PIPELINE)], OPS, RESTORE, Why.LEFT_NOTHING),
    "another's closure, carried or not": (
        ITEMS,
        [add(PERSON, INCIDENT), put(PIPELINE, *ITEMS, INCIDENT), put(PIPELINE, *ITEMS)],
        INCIDENT,
        RESTORE,
        Why.DROPPED_CLOSURE,
    ),
    "carried": (
        ITEMS,
        [put(PIPELINE, *ITEMS), put(PIPELINE, WEB, OPS, REST)],
        LAB,
        HOLD,
        Why.DROPPED_OWN,
    ),
    "carried by another": (
        ITEMS,
        [put(OTHER, *ITEMS), put(PIPELINE, WEB, OPS, REST)],
        LAB,
        RESTORE,
        Why.DROPPED_PROTECTIVE,
    ),
    "written by name, which carries nothing": (
        ITEMS,
        [add(PIPELINE, OPS), put(PIPELINE, LAB, WEB, REST)],
        OPS,
        HOLD,
        Why.DROPPED_AND_KEPT_OTHERS,
    ),
    "named by --always": (
        ITEMS,
        [put(PIPELINE, LAB, WEB, REST), always, put(PIPELINE, LAB, WEB, REST)],
        OPS,
        RESTORE,
        Why.DROPPED_BY_DEPLOYMENT,
    ),
    "made by name by automation": (
        ITEMS,
        [
            put(PIPELINE, LAB, WEB, REST),
            always,
            add(OTHER, METRICS),
            accept(METRICS),
            put(PIPELINE, *ITEMS),
        ],
        METRICS,
        RESTORE,
        Why.DROPPED_BY_DEPLOYMENT,
    ),
    "made by name by a person": (
        ITEMS,
        [
            put(PIPELINE, LAB, WEB, REST),
            always,
            add(PERSON, METRICS),
            accept(METRICS),
            put(PIPELINE, *ITEMS),
        ],
        METRICS,
        HOLD,
        Why.DROPPED_AND_KEPT_OTHERS,
    ),
    "no write": (ITEMS, [unheard(put(PIPELINE, LAB, WEB, REST))], OPS, WAIT, Why.UNEXPLAINED),
}


@pytest.mark.parametrize("gap", [timedelta(minutes=10), timedelta(days=2)], ids=["soon", "folded"])
@pytest.mark.parametrize(("approved", "story", "item", "action", "code"), ROWS.values(), ids=ROWS)
def test_the_first_row_that_fits_decides(approved, story, item, action, code, gap):
    assert decided(approved, story, item, gap) == (action, code)


@pytest.mark.parametrize(("minutes", "action"), [(20, HOLD), (40, RESTORE)])
def test_a_persons_blanket_loss_is_restored_once_in_an_hour(minutes, action):
    story = [put(PERSON), restored, put(PERSON)]
    assert decided(ITEMS, story, OPS, timedelta(minutes=minutes))[0] is action


def test_bodies_that_do_not_end_at_what_was_observed_are_not_trusted():
    def plan_with(last_body):
        bench = Bench(ITEMS)
        closure, wipe = put(PERSON, LAB, WEB, REST)(bench), put(OTHER)(bench)
        bench.writes = closure, replace(wipe, body=last_body(wipe, closure))
        return {change.key: change.reason.code for change in bench.plan().changes}

    assert plan_with(lambda wipe, _: wipe.body)["allow-ops"] is Why.REWRITTEN_BY_PERSON
    assert plan_with(lambda _, closure: closure.body)["allow-ops"] is Why.AWAITS_BODY


def test_planning_changes_nothing_that_it_is_given():
    bench = Bench(ITEMS)
    bench.writes = delete(PERSON, OPS)(bench), put(OTHER)(bench)
    bench.observe()
    before = deepcopy(bench.state.history)
    assert bench.plan().changes == bench.plan().changes != ()
    assert bench.state.history == before
