"""What a later release stored is refused in clear words, and left as it is."""

import json
import re

import pytest

from remediation.errors import NewerFormatError
from remediation.sandbox.example import GROUP, NSG, OPERATOR
from remediation.sandbox.example_network import IP_GROUP, resource
from remediation.sandbox.loopback import Request
from remediation.store.codec import FORMAT
from tests.store import dumps
from tests.store.sorts import SORTS, UNUSED, sort_of
from tests.world import MINUTE

CLEAR_WORDS = f"has format {FORMAT + 1}; upgrade Rulekeeper"
STATUS, HISTORY, SWEEP = ("status",), ("history", NSG), ("sweep", "--apply")
RESTORE = ("restore", NSG, "--apply")
REVISIONS = (
    ("protect", NSG, "--replace"),
    ("accept", NSG),
    ("rollback", NSG, "--to", 1),
    ("import", "FILE", "--into", NSG, "--yes"),
)
# By sort, the commands that must refuse it.
COMMANDS = {
    "baseline": [STATUS, RESTORE, ("export", NSG, "--format", "csv"), *REVISIONS, ("retire", NSG)],
    "state": [STATUS, RESTORE, *REVISIONS, ("retire", NSG)],
    "writes": [HISTORY, RESTORE],
    "journal": [HISTORY],
    "observed-changes": [HISTORY],
    "observation": [HISTORY],
    "card": [SWEEP],
    "sending": [STATUS, SWEEP],
    "settings": [STATUS, RESTORE, ("doctor",)],
    "pauses": [STATUS, RESTORE, ("pause", NSG, "--for", "1h", "--reason", "r"), ("resume",)],
    "turns": [("replay", NSG, "--apply")],
    "lanes": [("restore", IP_GROUP, "--apply")],
    "requirements": [STATUS, SWEEP, ("require", GROUP, "--remove")],
    "inspected": [STATUS, SWEEP, ("require", GROUP, "--route-table")],
    "intents": [("intents", NSG), ("intents", NSG, "--remove"), ("accept", NSG)],
    "drill": [("doctor", "--clean-up")],
    "last-event": [STATUS],
    "last-sweep": [STATUS, SWEEP],
    "sweep": [SWEEP],
}
# Only `doctor` reads a drill, and only the console the record of wipes. It takes a
# blocklist to have the record of Allows read.
FOR_THE_FUNCTION = [
    sort
    for sort, (_, type_) in SORTS.items()
    if type_ and sort not in ("drill", "wipes", "allows", *UNUSED)
]


def newer(text):
    return re.sub(r'("format": ?)\d+\b', rf"\g<1>{FORMAT + 1}", text)


def load_with_newer(world, sort):
    """The newest store, with each blob of that sort in a later format. Returns a check of those."""
    dump = dumps.read(dumps.releases()[-1])
    # What was told today would not be told again.
    dump["blobs"] = {path: b for path, b in dump["blobs"].items() if sort_of(path) != "told"}
    paths = [path for path in dump["blobs"] if sort_of(path) == sort]
    for path in paths:
        dump["blobs"][path]["text"] = newer(dump["blobs"][path]["text"])
    dumps.load(world, dump)
    if sort != "settings":
        world.restart()  # as an upgrade does

    def content(path):
        blob = world.azurite.blobs.get_blob_client(*path.split("/", 1))
        return blob.download_blob().readall() if blob.exists() else b""

    before = {path: content(path) for path in paths}
    # A log may grow.
    return dump, lambda: [path for path in paths if not content(path).startswith(before[path])]


@pytest.mark.parametrize("sort", COMMANDS)
def test_the_commands_refuse_it(empty, sort, tmp_path):
    (file := tmp_path / "nsg.json").write_text(
        json.dumps(dumps.read(dumps.releases()[-1])["azure"][NSG])
    )
    _, harmed = load_with_newer(empty, sort)
    empty.clock.sleep(10 * MINUTE)
    empty.arm.calls = []  # `doctor` reads more than the bot's role allows
    if sort == "turns":  # only a restore that nobody ordered takes one
        empty.wipe()
    for arguments in COMMANDS[sort]:
        ran = empty.cli(*(file if each == "FILE" else each for each in arguments))
        assert harmed() == [], arguments
        assert CLEAR_WORDS in " ".join([ran.out, ran.err, *empty.cards]), arguments
        assert ran.status != 0, arguments


@pytest.mark.parametrize("sort", FOR_THE_FUNCTION)
def test_the_function_refuses_it(empty, sort):
    dump, harmed = load_with_newer(empty, sort)
    said = []
    try:
        empty.restart()
    except NewerFormatError as error:
        said.append(str(error))
    empty.wipe()
    empty.arm.put(IP_GROUP, resource(ipAddresses=[]), by=OPERATOR)
    empty.run(MINUTE)
    empty.sweep()

    said += [*empty.cards, *map(str, empty.host.failures)]
    empty.host.failures.clear()
    for method, path, body in (
        ("GET", "status", b""),
        ("GET", f"history?id={NSG}", b""),
        ("GET", f"replay/{dump['replays']['done']}", b""),
        (
            "POST",
            "accept?apply=true",
            json.dumps({"resource": NSG, "items": ["allow-ops"]}).encode(),
        ),
    ):
        headers = {"authorization": "Bearer pipeline", "host": "localhost"}
        said.append(
            empty.host.serve(Request.to(method, f"/api/v1/{path}", headers, body)).body.decode()
        )
    assert harmed() == []
    assert CLEAR_WORDS in " ".join(said)


@pytest.mark.parametrize("field", ["order", "subscription"])
def test_the_function_keeps_a_message_of_a_newer_format_for_that_release(empty, field):
    dump = dumps.read(dumps.releases()[-1])
    text = next(newer(t) for t in dump["queues"]["rulekeeper-work"] if json.loads(t).get(field))
    dumps.load(empty, dump | {"queues": {"rulekeeper-work": [text]}})
    for _ in range(3):
        empty.run(60 * MINUTE)
        failures = {str(error) for error in empty.host.failures}
        empty.host.failures.clear()
        assert failures == {f"a queue message {CLEAR_WORDS} to read it"}
    assert sum(CLEAR_WORDS in card for card in empty.cards) == 1
