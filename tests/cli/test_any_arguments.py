"""Whatever a command is given, it ends with a result or with one line that says why not."""

import json
import re

from remediation.sandbox.example import GROUP, NSG, SUBSCRIPTION
from tests.fuzz.odd_requests import examples
from tests.world import ALLOW_METRICS, BUT_OPS

ORDER = ["--reason", "a release", "--by", "lead"]
SOUND = [
    ["protect", NSG, "--mode", "restore", *ORDER],
    ["protect", "--subscription", SUBSCRIPTION, "--resource-group", "rg-net", "--tag", "a=b"],
    ["protect", "--subscription", SUBSCRIPTION, "--kind", "nsg"],
    ["export", NSG, "--format", "csv", "--version", "1"],
    ["accept", NSG, "--item", "allow-metrics", "--dry-run"],
    ["accept", NSG, *ORDER],
    ["rollback", NSG, "--to", "1", *ORDER],
    ["require", GROUP, "--nsg", *ORDER],
    ["replay", NSG, "--since", "2h", "--apply", *ORDER],
    ["restore", NSG, "--item", "allow-ops", "--plan", "0123456789ab", "--apply"],
    ["restore", NSG, "--always", *ORDER],
    ["undo", NSG, "--item", "allow-ops", "--apply", *ORDER],
    ["pin", NSG, "--item", "allow-ops", "--for", "1s", *ORDER],
    ["unpin", NSG, "--item", "allow-ops", *ORDER],
    ["pause", GROUP, "--for", "1s", *ORDER],
    ["resume", GROUP, *ORDER],
    ["history", NSG, "--since", "2h", "--csv"],
    ["history", NSG, "--versions", "1", "1"],
    ["doctor", "--subscription", SUBSCRIPTION, "--timeout", "1s"],
]


def test_a_result_or_one_line(world):
    world.arm.calls = []  # `doctor` reads more than the bot's role allows
    statuses = set()
    for dice in examples(60):
        with world.events_lost():
            world.rewrite(*BUT_OPS, ALLOW_METRICS)
        arguments = list(dice.choice(SOUND))
        at = dice.choice([n for n, word in enumerate(arguments) if n and word[:2] != "--"])
        # A shell passes no NUL, and bytes that are not UTF-8 arrive as these surrogates alone.
        arguments[at] = re.sub("[\0\ud800]", "\udcff", dice.text(arguments[at]))
        as_json = dice.chance(0.5) and "--csv" not in arguments
        ran = world.cli(*arguments, *["--json"] * as_json)
        statuses.add(ran.status)
        if as_json:
            assert isinstance(json.loads(ran.out), dict), arguments
        if ran.status == 2:
            assert re.fullmatch(r"rulekeeper: .+\n", ran.err), arguments
    assert statuses == {0, 1, 2}
    assert world.standing().json["problems"] == []
