"""A template that would grow without end is refused, in a process whose memory is capped."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from remediation.errors import TooLargeError
from remediation.iac.readers.template import limits
from tests.iac.template.writing import (
    IP_GROUP,
    NSG,
    VNET,
    ip_group,
    module,
    read,
    resource,
    template,
    web,
)

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
from pathlib import Path
from remediation.errors import BadInputError
from remediation.iac.readers.joining import join
from remediation.iac.readers.template import parse_template, read_template
for name in sys.argv[1:]:
    try:
        print(join(read_template(parse_template(Path(name).read_text()))).unread or "read")
    except BadInputError as error:
        print(error)
"""
MEGABYTE = "padLeft('', 1000000, 'a')"


def using(expression, **sections):
    return template(ip_group("g", f"[{expression}]"), **sections)


def chain(first, step, length):
    variables = {f"v{n}": step.replace("@", f"variables('v{n - 1}')") for n in range(1, length + 1)}
    return using(f"variables('v{length}')", variables={"v0": first, **variables})


def loop(name, inner):
    return {"copy": [{"name": name, "count": 800, "input": inner}]}


def modules(depth):
    inner = template(ip_group("g"))
    for _ in range(depth):
        inner = template(module("m", inner, copy={"name": "all", "count": 800}))
    return inner


def repeated(type_, **fields):
    return template(
        resource(type_, "[string(copyIndex())]", fields, copy={"name": "n", "count": 800})
    )


def calling_itself(body):
    members = {"f": {"output": {"value": body}}}
    return using("my.f()", functions=[{"namespace": "my", "members": members}])


SIZE, STEPS = "grows past the limit of 4 MB", "the limit of 1,000,000 steps"
CASES = {
    "file": (template(note="a" * limits.MAX_BYTES), "larger than the limit of 8 MB"),
    "objects": (template(note=[[]] * limits.MAX_OBJECTS), "limit of 300,000 objects"),
    "depth": (template(note=json.loads("[" * 70 + "]" * 70)), "limit of 64 levels"),
    "depth made": (chain(1, "[createArray(@)]", 70), "limit of 64 levels"),
    "calls": (using("not(" * 5000 + "true()" + ")" * 5000), "nested deeper than the limit of 100"),
    "chain": (chain(1, "[@]", 5000), "too long a chain"),
    "recursion": (calling_itself("[my.f()]"), "too long a chain"),
    "copies": (template(ip_group("g", copy={"name": "n", "count": 10**9})), "limit of 800"),
    "modules": (modules(3), "limit of 10,000 resources"),
    "loops": (using("variables('v')", variables={"v": loop("a", loop("b", loop("c", 1)))}), STEPS),
    "subnets": (repeated(VNET, subnets=[{"name": "s"}] * 100), "limit of 10,000 resources"),
    "addresses": (repeated(IP_GROUP, ipAddresses=["10.0.0.1"] * 1000), "limit of 8 MB in all"),
    "text doubled": (chain("a", "[concat(@, @)]", 40), SIZE),
    "list doubled": (chain("a", "[createArray(@, @)]", 40), SIZE),
    "padding": (using("padLeft('', 9999999999)"), SIZE),
    "replacing": (using(f"replace({MEGABYTE}, 'a', {MEGABYTE})"), SIZE),
    "joining": (using(f"join(range(0, 10000), {MEGABYTE})"), SIZE),
    "format": (using(f"format('{'{0}' * 5000}', {MEGABYTE})"), SIZE),
    "arguments": (chain(f"[{MEGABYTE}]", f"[concat({'@, ' * 1000}'')]", 1), STEPS),
    "many values": (using(f"map(range(0, 10000), lambda('n', {MEGABYTE}))"), STEPS),
    "work": (using("map(range(0, 9999), lambda('n', length(range(0, 9999))))"), STEPS),
    "range": (using("range(0, 9999999999)"), "outside its limit of 0 to 10,000"),
    "squaring": (chain(2, "[mul(@, @)]", 40), "its result is too large"),
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    pytest.importorskip("resource")
    folder = tmp_path_factory.mktemp("large")
    for name, (document, _) in CASES.items():
        (folder / name).write_text(json.dumps(document))
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, *(folder / name for name in CASES)],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[3],
    )
    assert done.stderr == ""
    return dict(zip(CASES, done.stdout.splitlines(), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_it_is_refused_with_the_limit_that_it_passed(answers, name):
    assert CASES[name][1] in answers[name]


def test_slow_steps_are_cut_off_too(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", -1)
    with pytest.raises(TooLargeError, match="the limit of -1 s"):
        read(template(ip_group("g")))


def test_the_largest_loop_that_azure_allows_is_read():
    fields = {key: f"[parameters('rules')[copyIndex()].{key}]" for key in web()}
    rules = resource(
        f"{NSG}/securityRules",
        "[concat('a/', copyIndex())]",
        fields,
        copy={"name": "rules", "count": 800, "mode": "serial"},
    )
    document = template(rules, parameters={"rules": {"type": "array"}})
    assert len(read(document, {"rules": [web(priority=100 + n) for n in range(800)]})["a"]) == 800


def test_a_list_that_bicep_repeats_in_every_field_is_made_once():
    each = "items(parameters('groups')[copyIndex()])[copyIndex('securityRules')]"
    rule = {"name": f"[{each}.key]", "properties": {k: f"[{each}.value.{k}]" for k in web()}}
    loops = {"copy": [{"name": "securityRules", "count": 200, "input": rule}]}
    groups = resource(NSG, "[string(copyIndex())]", loops, copy={"name": "groups", "count": 2})
    given = [{f"{group}{n:03}": web(priority=100 + n) for n in range(200)} for group in "ab"]
    found = read(template(groups, parameters={"groups": {"type": "array"}}), {"groups": given})
    assert found == {"0": list(given[0]), "1": list(given[1])}
