"""Input at the edges, which the mutants meet too seldom or are too small for."""

import json
import os
import sys
from ipaddress import ip_network
from random import Random

import pytest

from benchmarks import large_files
from benchmarks.limits import write
from remediation.cli.files import is_id
from remediation.iac.readers import intents
from remediation.kinds.extent import address_span
from remediation.sandbox.example import ALLOW_WEB, NSG, nsg
from remediation.traffic import check
from remediation.traffic.rules import without
from tests.iac import plans
from tests.iac.template.writing import ip_group, template
from tests.world import command, edited


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(content, name="file.json"):
    return write(lambda _: [large_files.File(name, content)], 0, ".")[0]


def test_an_id_that_is_too_long_for_a_path_is_still_an_id():
    assert is_id(NSG + "a" * 5000)


@pytest.mark.parametrize("wrap", [nsg, lambda rule: template(metadata=rule)])
def test_a_number_that_could_not_be_written_back_is_refused(wrap):
    file = saved(json.dumps(wrap(edited(ALLOW_WEB, weight=0.5))).replace("0.5", "1e999"))
    assert "out of range" in command("diff", file, file).refusal


@pytest.mark.parametrize("call", ["last(range({}, 2))", "copyIndex({0}, {0})"])
def test_a_number_does_not_grow_past_what_can_be_printed(call):
    name = f"[{call.format('9' * 4300)}]"
    file = saved(template(ip_group(name, name, copy={"name": "all", "count": 1})))
    assert "too large" in command("diff", file, file).refusal


def test_a_value_that_is_passed_through_a_thousand_modules_is_refused():
    def call(number):
        given = {"a": {"references": [f"module.m{number + 1}.a"]}}
        outputs = {"a": {"expression": {"references": ["var.a"]}}}
        return {"expressions": given, "module": {"outputs": outputs}}

    address = "azurerm_network_security_group.a"
    plan = plans.plan(plans.change(address, None, plans.nsg_values()))
    plan["configuration"]["root_module"] = {
        "resources": [{"address": address, "expressions": call(-1)["expressions"]}],
        "module_calls": {f"m{number}": call(number) for number in range(1000)},
    }
    assert "too long a chain" in command("preflight", saved(plan)).refusal


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_sarif_names_a_file_whose_name_is_not_utf_8():
    from_a_code_page = os.fsdecode(b"r\xe8gles.json")
    file = saved(template(ip_group("a") | {"name": "a/b"}), from_a_code_page)
    assert '"r%E8gles.json"' in command("preflight", file, "--format", "sarif").out


def test_a_plain_address_is_read_as_the_standard_library_reads_it():
    dice = Random(0)
    octets = ["0", "9", "10", "99", "100", "199", "249", "255"] * 4 + ["256", "01", "", "٣"]
    lengths = ["", "/", "/08", *(f"/{length}" for length in range(34))]
    for _ in range(2000):
        text = ".".join(dice.choices(octets, k=4)) + dice.choice(lengths)
        try:
            network = ip_network(text, strict=False)
        except ValueError:
            assert address_span(text) is None, text
        else:
            assert address_span(text) == (int(network[0]), int(network[-1])), text


def test_a_range_is_cut_without_a_pass_over_every_hole():
    class Counting(tuple):
        looks = 0

        def __getitem__(self, place):
            Counting.looks += 1
            return super().__getitem__(place)

    holes = Counting((2 * n, 2 * n) for n in range(10_000))
    assert without(((19_990, 19_992),), holes) == ((19_991, 19_991),)
    assert Counting.looks < 50


def test_a_run_of_check_has_a_limit_that_narrow_flows_are_far_from(monkeypatch):
    monkeypatch.setattr(check, "MAX_LOAD", 5)
    rules = saved(nsg(ALLOW_WEB, name="nsg-app"))
    wide, narrow = (
        saved([large_files.FLOW | {"ports": port}] * 6, f"{port}.json") for port in ("any", 22)
    )
    assert "limit of 5 in all at flow" in command("check", wide, rules).refusal
    assert command("check", narrow, rules).status == 1


def test_what_is_given_counts_at_each_use(monkeypatch):
    monkeypatch.setattr(intents, "MAX_FILLED", 100_000)
    assert "each use" in command(*write(large_files.given, 150_000, ".")).refusal


def test_a_parent_that_is_written_thousands_of_times_is_refused():
    assert "declare it once" in command(*write(large_files.rewritten, 2002, ".")).refusal


def test_a_header_with_too_many_columns_is_refused_with_that_limit():
    assert "200 columns" in command(*write(large_files.sheet_columns, 201, ".")).refusal


def test_a_manifest_whose_api_version_is_not_text_is_refused():
    good = "apiVersion: network.azure.com/v1api20240301\nkind: RouteTable\nmetadata: {name: a}\n"
    bad = good.replace("network.azure.com/v1api20240301", "[network.azure.com/v1api20240301]")
    assert "apiVersion" in command("preflight", saved(f"{good}---\n{bad}", "a.yaml")).refusal
