"""The store that each release wrote must open whole. Never write one again."""

import ast
import json
import re
from functools import partial
from pathlib import Path

import pytest

import remediation
from remediation.errors import DamagedError
from remediation.kinds.registry import KINDS
from remediation.model.resource_id import ResourceId
from remediation.model.state import State
from remediation.sandbox.example import GROUP, NSG
from remediation.sandbox.example_network import IP_GROUP, PARTNERS, ROUTE_TABLE, RULE_GROUP, SUBNET
from remediation.store import codec
from remediation.store.item_table import TableWriter
from remediation.store.messages import SweepMessage, parse_message
from remediation.store.schemas import SCHEMAS
from tests.store import dumps, interrupted, story
from tests.store.sorts import SORTS, UNUSED, sort_of
from tests.world import ALL, HOUR, MINUTE

KEPT = ALL - {"allow-ops"} | {"allow-metrics"}
# What a migration drops on purpose, as patterns of places.
LET_GO = (
    r"state/(claim|unconfirmed)/holder",  # it is Rulekeeper itself, unless a person gave an order
    r"state/claim/unanswered",  # it says nothing of a write that is only intended
    r".+/changes/\d+/row",  # of a table that is gone
    r"state/incident/told_count",  # the time of the last card says the same
    r"state/incident/(count|opened)",  # only where no wipe, or nothing open, has them
    r"state/guid",  # the last observation has it
    r"state/(holds|mistakes)/[^/]+/(action|columns/\d+|kind|name|urgent)",  # these are worked out
    r"state/(holds|mistakes)/[^/]+/form",  # needed only to find an item that was renamed
    r"state/(claim|unconfirmed)/watches.*",  # the read-back makes the window
    r"state/losses/\d+/before/.+",  # of an earlier look, only the items that went are needed
    r"state/losses/\d+/(noted|total|stretch/(end|etag))",  # the end counts if others wrote since
    r"state/watches/\d+/(blanket|doubted|stretch/(end|etag))",  # it is judged anew from the writes
    r"state/blanket_at",  # only where that loss is still watched, and so gives the time itself
)


@pytest.fixture(params=dumps.releases(), ids=lambda path: path.stem)
def stored(request, empty):
    dump = dumps.read(request.param)
    dumps.load(empty, dump)
    return empty, dump


def dropped(stored, kept, place=""):
    """The places of what was stored and is not kept. A later release may add fields."""
    if isinstance(stored, dict) and isinstance(kept, dict):
        return [
            lost
            for key, value in stored.items()
            for lost in dropped(value, kept.get(key, ...), f"{place}/{key}")
        ]
    if isinstance(stored, list) and isinstance(kept, list) and len(stored) == len(kept):
        if all(isinstance(each, str) for each in stored + kept):  # a set has no order
            stored, kept = sorted(stored), sorted(kept)
        return dropped(dict(enumerate(stored)), dict(enumerate(kept)), place)
    return [] if stored == kept or place == "/format" else [place]


def test_a_dropped_field_would_be_noticed():
    stored = {"a": [{"b": 1, "c": None}], "d": ["x", "y"]}
    assert dropped(stored, {"a": [{"b": 1, "c": None, "new": 2}], "d": ["y", "x"]}) == []
    assert dropped(stored, {"a": [{"b": 2}], "d": ["x"]}) == ["/a/0/b", "/a/0/c", "/d"]


def written_out(value):
    """With the defaults, which `codec.encode` leaves out."""
    if schema := SCHEMAS.get(type(value)):
        table = TableWriter()
        fields = schema.model_validate(value).model_dump(mode="json", context=table)
        return (
            fields | json.loads(json.dumps(table.fields())) if isinstance(value, State) else fields
        )
    return json.loads(codec.encode(value))


def altered(value, place=""):
    """Each place in the value, with a copy of the value that differs only there."""
    if value and isinstance(value, dict):
        for key, inner in value.items():
            for where, other in altered(inner, f"{place}/{key}"):
                yield where, value | {key: other}
    elif value and isinstance(value, list):
        for n, inner in enumerate(value):
            for where, other in altered(inner, f"{place}/{n}"):
                yield where, [*value[:n], other, *value[n + 1 :]]
    elif isinstance(value, bool):
        yield place, not value
    elif isinstance(value, int | float):
        yield place, value + 1
    elif isinstance(value, str):
        yield place, value.replace("2026-", "2027-") if "2026-" in value else f"{value}x"
    else:
        yield place, ["x"]


def unread(fields, read):
    """The places where another value would be read as the same, whatever a migration renames."""
    usual = read(fields)

    def is_ignored(other):
        try:
            return read(other) == usual
        except DamagedError:
            return False

    return [place for place, other in altered(fields) if place != "/format" and is_ignored(other)]


def test_a_field_that_a_migration_ignores_would_be_noticed():
    stored = {"a": [{"b": 1, "c": None}], "d": "x", "e": True}
    assert unread(stored, lambda old: [old["e"], old["d"], old["a"]]) == []
    assert unread(stored, lambda old: [old["d"], old["a"][0]["b"]]) == ["/a/0/c", "/e"]


def lost_from(world, path, text):
    """The places in the blob that the product has no trace of once it is read."""
    sort = sort_of(path)
    if sort == "baseline":
        fields = json.loads(text)
        read = world.services.store.baselines.read(
            ResourceId.parse(fields["id"]), fields["version"]
        )
        yield from dropped(fields, {**vars(read), "at": read.at.isoformat(), **read.body})
    elif type_ := SORTS[sort][1]:
        read = partial(codec.validate, type_, what=path)
        for fields in map(json.loads, text.splitlines()):
            if fields["format"] == codec.format_of(type_):
                yield from dropped(fields, written_out(read(fields)))
            else:
                yield from unread(fields, read)


def assert_nothing_is_lost(world, dump):
    lost = {
        f"{sort_of(path)}{place}"
        for path, blob in dump["blobs"].items()
        for place in lost_from(world, path, blob["text"])
    }
    assert sorted(place for place in lost if not re.fullmatch("|".join(LET_GO), place)) == []
    for text in dump["queues"].get("rulekeeper-work", ()):
        fields = json.loads(text)
        if replay := fields.pop("replay", None):  # as 0.1.0 named its only order on the queue
            fields = {"order": replay, "resource": fields["resource"], "due": fields["due"]}
        assert dropped(fields, written_out(parse_message(text.encode()))) == []


@pytest.mark.azurite
def test_every_field_of_every_blob_and_message_is_read(stored):
    world, dump = stored
    assert_nothing_is_lost(world, dump)
    assert world.services.store.control.console_key() == story.CONSOLE_KEY.encode()


@pytest.mark.parametrize("name", interrupted.NAMES)
def test_every_field_of_an_interrupted_store_is_read(empty, name):
    assert_nothing_is_lost(empty, interrupted.load(empty, name))


@pytest.mark.azurite
def test_the_commands_show_what_was_stored(stored):
    world, dump = stored
    status = world.standing().json
    resources = {r["resource"]: (r["outcome"], r["version"], r["mode"]) for r in status["results"]}
    if story.EVENTFUL in dump["azure"]:
        assert resources.pop(story.EVENTFUL) == ("waiting", 2, "restore")
    assert resources == {
        NSG: ("held", 2, "restore"),
        ROUTE_TABLE: ("failed", 1, "restore"),
        IP_GROUP: ("waiting", 1, "restore"),
        SUBNET: ("in_sync", 1, "restore"),
        RULE_GROUP: ("in_sync", 1, "observe"),
        story.BARE: ("reported", 0, "restore"),
    }
    assert world.open_changes(NSG) == {"allow-ops": "hold", "allow-debug": "keep"}
    assert [(it["scope"], it["by"].split()[0]) for it in status["pauses"]] == [(SUBNET, "lead")]
    assert [each["scope"] for each in status["requirements"]] == [GROUP]
    assert (status["cards_waiting"], "503" in status["problems"][0]) == (1, True)
    assert None not in (status["last_event"], status["last_sweep"])

    assert {"protect", "accept", "deleted", "wrote", "restored", "replay"} <= set(world.journal())
    assert "allow-metrics" in world.cli("history", NSG, "--versions", 1, 2).out
    assert [flow["verdict"] for flow in world.cli("intents", NSG, "--json").json["flows"]] == [
        "holds"
    ]
    world.arm.calls = []  # `doctor` reads more than the bot's role allows
    assert "A drill by lead" in world.cli("doctor").out
    assert world.cli("replay", "--dead-letters", "--json").result["resource"] == NSG
    done, running = (world.http("GET", f"/api/replay/{id_}")[1] for id_ in dump["replays"].values())
    assert (done["results"][0]["outcome"], running["status"]) == ("held", "running")


@pytest.mark.azurite
def test_the_bot_goes_on_from_it(stored):
    world, dump = stored
    stored_episode = world.state().incident
    incidents = stored_episode.open_incidents or {stored_episode.id}  # format 1 had just one
    world.run(MINUTE)
    assert IP_GROUP not in [call.path for call in world.puts]
    assert world.properties(IP_GROUP)["ipAddresses"] == PARTNERS
    assert world.journal(IP_GROUP).count("restored") == 1
    world.sweep()
    assert "allow-debug" in world.cards[0]
    assert world.http("GET", f"/api/replay/{dump['replays']['running']}")[1]["status"] == "done"

    world.run(HOUR)
    world.sweep()
    assert world.properties(ROUTE_TABLE)["routes"] != []  # its lock has been lifted
    world.wipe()
    world.run(MINUTE)
    held = dict.fromkeys(("allow-ops", "allow-debug"), "hold")  # the second was never approved
    assert (world.names(), world.open_changes(NSG)) == (KEPT, held)
    assert world.state().incident.links["allow-ops"].incident in incidents


def shape_of(dump):
    """The sorts of blob with their types and the names of their metadata, and of message."""
    blobs = {
        (sort_of(path), blob["type"], name)
        for path, blob in dump["blobs"].items()
        for name in ("", *blob["metadata"])
    }
    messages = {
        (queue, *(k for k, v in json.loads(text).items() if v)) if "{" in text else (queue, text)
        for queue, texts in dump["queues"].items()
        for text in texts
    }
    return blobs | messages


def test_the_newest_store_has_all_that_the_story_leaves_today(empty):
    newest = dumps.read(dumps.releases()[-1])
    assert shape_of(story.tell(empty)) - shape_of(newest) == set()


def test_the_story_leaves_one_of_everything_in_a_history(empty):
    story.tell(empty)
    state = empty.state(story.EVENTFUL)
    ledger, windows = state.history.ledger, state.history.windows
    writes = empty.services.store.writes.read(state.resource)
    left = {
        "an own write": any(window.own for window in windows),
        "an answer": any(window.answered for window in windows),
        "a body": any(write.body for write in writes),
        **{name: getattr(ledger, name) for name in ("losses", "closures", "origins", "carried")},
        **{name: getattr(state, name) for name in ("always", "accepted", "pins", "order")},
    }
    assert [name for name, it in left.items() if not it] == []


def test_the_newest_store_has_every_kind_container_and_type_that_the_product_reads():
    newest = dumps.read(dumps.releases()[-1])
    assert {*map(sort_of, newest["blobs"])} == SORTS.keys() - UNUSED
    states = (path.partition("/")[2] for path in newest["blobs"] if sort_of(path) == "state")
    assert {ResourceId.parse(name).kind for name in states} == {*KINDS.values()}

    source = "\n".join(path.read_text() for path in Path(*remediation.__path__).rglob("*.py"))
    containers = set(re.findall(r'container\("(rulekeeper-[\w-]+)"', source))
    assert {"rulekeeper-state"} < containers <= {path.split("/")[0] for path in newest["blobs"]}

    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    readers = (c for c in calls if re.match(r"codec\.(decode|validate)|Log$", ast.unparse(c.func)))
    names = (each.id for call in readers for each in call.args if isinstance(each, ast.Name))
    read_as = {name for name in names if re.match("_?[A-Z][a-z]", name)}
    messages = (parse_message(text.encode()) for text in newest["queues"]["rulekeeper-work"])
    types = [
        *filter(None, (type_ for _, type_ in SORTS.values())),
        *map(type, messages),
        SweepMessage,
    ]
    assert read_as == {type_.__name__ for type_ in types}
