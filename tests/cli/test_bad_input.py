"""One clear line, exit 2, no write and nothing lost."""

import json
import socket
import subprocess
import sys

import pytest

from remediation.cli.session import Session
from remediation.documents import MAX_BYTES
from remediation.sandbox.example import GROUP, NSG, RULES, nsg
from remediation.sandbox.virtual_clock import VirtualClock
from tests.world import command

FILES = {
    "not JSON": (b"rules: none", "not JSON"),
    "empty": (b" \r\n", "empty"),
    "cut short": (json.dumps(nsg(*RULES)).encode()[:300], "cut short"),
    "too deep": (b"[" * 65 + b"]" * 65, "64 levels"),
    "far too deep": (b'{"a":' * 200_000, "64 levels"),
    "binary": (b"PK\x03\x04\xff\xfe\xfa", "not text"),
    "a huge number": (b"1" * 5000, "not JSON"),
    "something else": (b'{"hello": 1}', "bad.json"),
    "a bare value": (b"[null]", "bad.json"),
}


def with_env(*arguments, **environ):
    return command(*arguments, session=Session(environ, VirtualClock()))


def test_a_bad_file_is_refused_by_every_command_that_reads_one(world, tmp_path):
    world.wipe()
    stored, bad = world.everything_stored(), tmp_path / "bad.json"
    for content, cause in FILES.values():
        bad.write_bytes(content)
        for arguments in (
            ["replay", NSG, bad, "--apply"],
            ["import", bad, "--into", NSG],
            ["diff", bad, NSG],
        ):
            assert cause in world.cli(*arguments).refusal
    assert (world.puts, world.everything_stored()) == ([], stored)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(20 * MAX_BYTES)
    assert "64 MB" in command("replay", tmp_path / "huge.json").refusal


def test_a_missing_file_or_a_folder(tmp_path):
    assert "No such file" in command("replay", tmp_path / "none.json").refusal
    assert "can't be read" in command("replay", tmp_path).refusal


@pytest.mark.parametrize(
    ("id_", "cause"),
    [
        ("nsg-app", "not a resource id"),
        (GROUP, "not a resource id"),
        (f"{NSG}?x=1", "not a resource id"),
        (NSG.replace("rg-net", ".."), "not a resource id"),
        (NSG.replace("rg-net", "x' or '1"), "not a resource id"),
        (f"{NSG}\n/x", "not a resource id"),
        (f"{NSG}/securityRules/allow-web", f"give {NSG}"),
        (NSG.replace("networkSecurityGroups", "loadBalancers"), "these kinds can"),
    ],
)
def test_a_bad_id(id_, cause):
    assert cause in command("protect", id_).refusal


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MODE", "on"),
        ("SETTLE_SECONDS", "-1"),
        ("RETRY_SECONDS", "nan"),
        ("RETRY_ATTEMPTS", "0"),
        ("ARM_ENDPOINT", "http://management.example.com"),
        ("TEAMS_WEBHOOK", "http://flows.example.com/x?sig=SECRET"),
        ("TEAMS_WEBHOOK", "https://flows.example.com:port/x?sig=SECRET"),
        ("STORAGE", "AccountKey=SECRET"),
        ("STORAGE", "http://storage.example.com/?sig=SECRET"),
        ("STORAGE", ""),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not_shown(name, value):
    line = with_env("status", **{f"RULEKEEPER_{name}": value}).refusal
    assert f"RULEKEEPER_{name}" in line
    assert "SECRET" not in line


def test_storage_out_of_reach():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/a"
        storage = f"AccountName=a;AccountKey=U0VDUkVU;BlobEndpoint={url};QueueEndpoint={url}"
        line = with_env("protect", NSG, RULEKEEPER_STORAGE=storage).refusal
    assert "can't be reached" in line
    assert "U0VDUkVU" not in line


@pytest.mark.azurite
def test_a_wrong_storage_key(empty):
    storage = empty.environ["RULEKEEPER_STORAGE"].replace("AccountKey=", "AccountKey=AAAA")
    assert "refused" in empty.cli("status", RULEKEEPER_STORAGE=storage).refusal


@pytest.mark.parametrize(
    "arguments",
    [
        ["frobnicate"],
        ["protect"],
        ["replay"],
        ["import", "x"],
        ["status", "--nope"],
        ["protect", NSG, "--mode", "x"],
        ["replay", "--since", "03/02/2026"],
    ],
    ids=" ".join,
)
def test_bad_usage(arguments):
    assert command(*arguments).refusal.startswith("rulekeeper: ")


def test_with_json_an_error_is_one_object_too():
    ran = command("protect", "nsg-app", "--json")
    assert (ran.status, list(ran.json)) == (2, ["error"])


def test_the_installed_command_exits_with_that_status():
    ran = subprocess.run([sys.executable, "-m", "remediation", "protect", "x"], capture_output=True)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 1)
