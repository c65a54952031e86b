"""Whatever is typed after a command that works on the store gets a result or a clear refusal.

The commands and their options come from the command's own table.
"""

import pytest
import typer.main

from remediation.cli.session import Session, app
from remediation.sandbox.example import NSG, RESPONDER
from tests.fuzz import mutants, sound
from tests.fuzz.odd_requests import examples
from tests.fuzz.outcomes import answer

# These start servers or make resources, or take files, which have tests of their own.
_ELSEWHERE = ("demo", "sandbox", "doctor", "import", "intents", "preflight", "check", "patch")
_FILES = ("file", "--output", "--parameters")
COMMANDS = {
    name: command
    for name, command in typer.main.get_command(app).commands.items()
    if name not in _ELSEWHERE
}
_ARGUMENTS = {"id_": "id", "ids": "id", "sources": "id", "desired": "id", "actual": "id"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sound_argument(dice, world, command, name):
    meaning = {"order": "order", "incidents": "incident"}.get(command) if name == "id_" else None
    if name in ("desired", "actual"):
        return dice.choice([NSG, f"{NSG}@1", f"{NSG}@2026-03-02T10:00Z", "nsg-app@30m"])
    if name in _ARGUMENTS and not meaning and dice.chance(0.3):
        return dice.choice(["nsg-app", sound.value(dice, world, "scope")])
    return sound.value(dice, world, meaning or _ARGUMENTS.get(name, name.removeprefix("--")))


def arguments(dice, world, command):
    for each in COMMANDS[command].params:
        name = each.opts[0]
        is_option = name.startswith("--")
        if name in _FILES or not (each.required or dice.chance(0.25 if is_option else 0.8)):
            continue
        if getattr(each, "is_flag", False):
            yield name
            continue
        text = sound_argument(dice, world, command, name)
        if dice.chance(0.25):  # a shell can pass on neither of these
            text = dice.text(text).replace("\0", "").replace("\ud800", "\udcff")
        yield f"{name}={text}" if is_option else text


def test_every_command(busy):
    names, statuses = list(COMMANDS), set()
    for number, dice in enumerate(examples(4 * len(names))):
        name = names[number % len(names)]
        session = Session(busy.environ, busy.clock)
        statuses.add(answer(name, *arguments(dice, busy, name), session=session))
        if name == "retire":
            busy.cli("protect", NSG)
            busy.wipe() if dice.chance(0.5) else busy.rewrite_without("allow-web", by=RESPONDER)
            busy.run(60)
    assert statuses == {0, 1, 2}


def test_a_policy_is_stored_and_obeyed_or_else_refused(busy, tmp_path):
    def attempt(dice):
        name = dice.choice(["policy.yaml", "policy.json"])
        (tmp_path / name).write_bytes(mutants.of_file(dice, sound.POLICY, name))
        before = busy.services.policy().version
        if answer("policy", name, session=Session(busy.environ, busy.clock)):
            assert busy.services.policy().version == before
        else:
            for command in (["policy"], ["restore", NSG], ["history", NSG, "--since=1m", "--csv"]):
                assert answer(*command, session=Session(busy.environ, busy.clock)) < 2
            busy.sweep()

    (tmp_path / "sound.yaml").write_bytes(mutants.written(sound.POLICY, "sound.yaml"))
    assert busy.cli("policy", "sound.yaml").status == 0
    mutants.for_each_example("policy", attempt)


@pytest.mark.parametrize(
    "command", [("history", NSG), ("incidents",), ("writers",)], ids=lambda it: it[0]
)
def test_the_earliest_date_means_all_time(busy, command):
    ever = busy.cli(*command, "--since", "0001-01-01")
    assert (ever.status < 2, ever.err, len(ever.out.splitlines()) > 1) == (True, "", True)
