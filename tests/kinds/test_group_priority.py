"""A rule collection group's own priority."""

import json

import pytest

from remediation.sandbox.example import OPERATOR
from remediation.sandbox.example_network import (
    IP_GROUP,
    RULE_GROUP,
    collection,
    network_rule,
    rule_group,
)
from tests.traffic.firewalls import KIND, group
from tests.world import command

ALLOW = collection("allow-in", 200, "Allow", network_rule("partners", IP_GROUP))


@pytest.fixture
def file(tmp_path):
    def file(priority):
        path = tmp_path / f"{priority}.json"
        path.write_text(json.dumps({"name": "g", "priority": priority, "ruleCollections": [ALLOW]}))
        return path

    return file


def test_it_is_an_item_that_is_set_and_never_taken_out():
    (item,) = group(priority=300)
    assert item.is_setting
    assert KIND.item(item.name, item.body) == item
    assert KIND.merge(rule_group(ALLOW), [item])["properties"]["priority"] == 300
    assert KIND.merge(rule_group(ALLOW), remove=["priority"]) == rule_group(ALLOW)


def test_files_differ_only_if_both_give_it(file):
    ran = command("diff", file(200), file(300))
    assert ran.status == 1
    assert "300, not 200" in ran.out
    assert command("diff", file(None), file(300)).status == 0
    assert command("diff", file(300), file(None)).status == 0


@pytest.mark.parametrize(("given", "why"), [(99, "outside 100 to 65000"), ("x", "not a whole")])
def test_a_bad_one_is_refused(network, file, given, why):
    assert why in network.cli("import", file(given), "--into", RULE_GROUP).err


@pytest.mark.parametrize("format_", ["arm", "bicep", "terraform"])
def test_an_export_has_the_approved_one_and_not_the_live_one(network, file, format_):
    assert "1 rule" in network.cli("import", file(4321), "--into", RULE_GROUP).out
    assert "4321" in network.cli("export", RULE_GROUP, "--format", format_).out


def test_an_import_that_says_nothing_of_it_keeps_it(network, file):
    network.cli("import", file(4321), "--into", RULE_GROUP)
    assert network.cli("import", file(None), "--into", RULE_GROUP).status == 0
    assert "4321" in network.cli("export", RULE_GROUP, "--format", "arm").out


def test_a_template_gives_it_unless_a_parameter_is_missing(tmp_path, file):
    path = tmp_path / "template.json"
    for parameter, status in (({"defaultValue": 300}, 1), ({}, 0)):
        fields = {"priority": "[parameters('p')]", "ruleCollections": [ALLOW]}
        template = {
            "$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
            "parameters": {"p": {"type": "int"} | parameter},
            "resources": [{"type": KIND.arm_type, "name": "fwp/g", "properties": fields}],
        }
        path.write_text(json.dumps(template))
        assert command("diff", file(200), path).status == status


def test_a_group_that_has_only_its_priority_left_looks_wiped(network):
    two = collection("c", 200, "Allow", network_rule("a", IP_GROUP), network_rule("b", IP_GROUP))
    network.arm.put(RULE_GROUP, rule_group(two), by=OPERATOR)
    network.cli("protect", RULE_GROUP, "--replace")
    network.arm.put(RULE_GROUP, rule_group(), by=OPERATOR)
    assert "has lost every rule" in network.cli("accept", RULE_GROUP).err
