"""What a template deploys, and in what order."""

import json

import pytest

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Action, Place, Scope
from remediation.iac.readers.joining import join
from remediation.iac.readers.template import parse_template
from remediation.iac.readers.template.parameters import parse_parameters
from remediation.sandbox.example import ALLOW_WEB, DENY_LAB, GROUP
from tests.iac.template.writing import (
    IP_GROUP,
    NSG,
    VNET,
    deployed,
    ip_group,
    module,
    nsg,
    read,
    resource,
    template,
    waits,
    web,
)

RANGE = {"range": {"type": "string", "defaultValue": "10.1.0.0/16"}}
RANGED = template(ip_group("g", "[parameters('range')]"), parameters=RANGE)
SECRET = "hunter2"


def test_a_parameter_file_overrules_a_default_and_is_not_evaluated():
    given = parse_parameters('{"parameters": {"RANGE": {"value": "[concat()]"}}} // a note')
    assert read(RANGED) == {"g": ["10.1.0.0/16"]}
    assert read(RANGED, given) == {"g": ["[concat()]"]}


def test_a_misspelt_parameter_is_refused():
    with pytest.raises(BadInputError, match="has 'rnage', which the template has not"):
        read(RANGED, {"rnage": "10.2.0.0/16"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(RANGED), "it is a template"),
        ('{"parameters": {"range": "10.2.0.0/16"}}', "'range' is not like"),
        ("[]", "not a parameter file"),
        ('{"parameters": {"range": ', "cut short"),
    ],
)
def test_a_bad_parameter_file_gets_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_parameters(text)


def test_what_is_not_known_fails_only_the_resource_that_needs_it():
    found = read(
        template(
            nsg("known", ALLOW_WEB, location="[resourceGroup().location]"),
            ip_group("later", "10.0.0.1", "[reference('ip').ipAddress]"),
            ip_group("unset", "[parameters('unset')]"),
            ip_group("vaulted", "[parameters('kept')]"),
            ip_group("maybe", "10.0.0.1", condition="[empty(parameters('unset'))]"),
            parameters={"unset": {"type": "string"}, "kept": {"type": "string"}},
        ),
        parse_parameters('{"parameters": {"kept": {"reference": {"secretName": "s"}}}}'),
    )
    unset = "the parameter 'unset' has no value; set it in a parameter file"
    assert found == {
        "known": ["allow-web"],
        "later": "only Azure can evaluate reference()",
        "unset": unset,
        "vaulted": "the parameter 'kept' comes from a key vault",
        "maybe": f"its condition is not known: {unset}",
    }


@pytest.mark.parametrize(
    ("declaration", "given", "path"),
    [
        ({"type": "secureString"}, SECRET, ""),
        ({"type": "securestring", "defaultValue": SECRET}, None, ""),
        ({"type": "secureObject"}, {"key": SECRET}, ".key"),
        ({"$ref": "#/definitions/secret"}, SECRET, ""),
        ({"type": "array", "items": {"$ref": "#/definitions/site"}}, [{"KEY": SECRET}], "[0].key"),
    ],
)
def test_a_secure_parameter_is_never_read(declaration, given, path):
    site = {"type": "object", "properties": {"key": {"$ref": "#/definitions/secret"}}}
    document = template(
        ip_group(f"[parameters('p'){path}]", f"[string(int(parameters('p'){path}))]"),
        parameters={"p": declaration},
        definitions={"secret": {"type": "securestring"}, "site": site},
    )
    deployment = deployed(document, {"p": given})
    assert SECRET not in repr([deployment, deployment.resources[0].body])
    assert "'p' is secure" in join(deployment).unread[0].why


def test_children_join_their_parent_however_they_are_written():
    nested = [
        resource("securityRules", "short", web(priority=201)),
        resource(f"{NSG}/securityRules", "a/full", web(priority=202)),
    ]
    loop = {"name": "more", "count": 3}
    looped = resource(
        f"{NSG}/securityRules".upper(),
        "[format('A/n{0}', copyIndex(1))]",
        web(priority="[add(300, copyIndex())]"),
        copy=loop,
        condition="[not(equals(copyIndex('more'), 1))]",
    )
    assert read(template(nsg("a", DENY_LAB, resources=nested), looped)) == {
        "a": ["deny-lab", "short", "full", "n1", "n3"]
    }


def test_a_loop_of_unknown_length_fails_the_resource_that_it_adds_to():
    loop = {"name": "rules", "count": "[length(parameters('rules'))]"}
    child = resource(f"{NSG}/securityRules", "[concat('a/', copyIndex())]", web(), copy=loop)
    document = template(nsg("a", DENY_LAB), child, parameters={"rules": {"type": "array"}})
    assert "'rules' has no value" in read(document)["a"]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (resource(NSG, "a", {}, securityRules=[ALLOW_WEB]), 'outside its "properties"'),
        (resource(NSG, "a", "[variables('rules')"), "not an object"),
        (resource(f"{NSG}/securityRules", "a", web()), "has 2 names, not 1"),
    ],
)
def test_a_slip_is_not_read_as_an_empty_resource(wrong, cause):
    assert cause in read(template(wrong))["a"]


def test_an_inner_module_has_its_own_names_and_an_outer_one_has_its_parents():
    document = template(
        module("one", RANGED | {"resources": [ip_group("inner", "[parameters('range')]")]}),
        module("two", template(ip_group("outer", "[parameters('range')]")), scope="outer"),
        parameters={"range": {"type": "string", "defaultValue": "10.9.0.0/16"}},
    )
    assert read(document) == {"inner": ["10.1.0.0/16"], "outer": ["10.9.0.0/16"]}


def test_a_modules_output_is_an_id_in_its_group_and_orders_whoever_uses_it():
    outputs = {"id": {"type": "string", "value": f"[resourceId('{NSG}', 'a')]"}}
    link = {"networkSecurityGroup": {"id": "[reference('guard').outputs.id.value]"}}
    deployment = deployed(
        template(
            resource(f"{VNET}/subnets", "v/s", link),
            module("guard", template(nsg("a"), outputs=outputs), resourceGroup="rg-hub"),
        )
    )
    subnet, guard = deployment.resources
    assert guard.id == f"{GROUP.replace('rg-net', 'rg-hub')}/providers/{NSG}/a"
    assert subnet.get("networkSecurityGroup", "id") == guard.id
    assert waits(deployment) == {"s": {"a"}, "a": set()}


def test_a_linked_template_is_named_and_the_rest_is_read():
    linked = resource("Microsoft.Resources/deployments", "far", {"templateLink": {"uri": "x"}})
    found = read(template(linked, nsg("a", ALLOW_WEB)))
    assert found["a"] == ["allow-web"]
    assert "linked template" in found["far"]


@pytest.mark.parametrize(
    "awaited",
    [
        "a",
        "loop",
        f"{IP_GROUP}/a",
        f"[resourceId('{IP_GROUP}', 'A')]",
        f"[concat('{IP_GROUP}/', 'a')]",
    ],
)
@pytest.mark.parametrize("scope", [Scope(), Scope("s", "g")])
def test_a_dependency_is_found_by_any_of_its_names(awaited, scope):
    first = ip_group("a", copy={"name": "loop", "count": 1})
    between = resource("Microsoft.Storage/storageAccounts", "b", dependsOn=[awaited])
    deployment = deployed(template(first, between, ip_group("c", dependsOn=["b"])), scope=scope)
    assert waits(deployment)["c"] == {"a", "b"}


@pytest.mark.parametrize(
    ("manner", "expected"),
    [
        ({}, [set(), set(), set()]),
        ({"mode": "Serial"}, [set(), {"g0"}, {"g0", "g1"}]),
        ({"mode": "serial", "batchSize": 2}, [set(), set(), {"g0", "g1"}]),
    ],
)
def test_a_serial_loop_orders_the_resources_in_its_modules(manner, expected):
    inner = template(ip_group("[parameters('name')]"), parameters={"name": {"type": "string"}})
    given, loop = {"name": "[concat('g', copyIndex())]"}, {"name": "all", "count": 3, **manner}
    deployment = deployed(template(module("[string(copyIndex())]", inner, given, copy=loop)))
    assert list(waits(deployment).values()) == expected
    assert {each.loop for each in deployment.resources} == {"all"}


def test_a_resource_whose_condition_is_false_orders_nothing():
    skipped = ip_group("b", dependsOn=["a"], condition=False)
    deployment = deployed(template(ip_group("a"), skipped, ip_group("c", dependsOn=["b"])))
    assert waits(deployment) == {"a": set(), "c": set()}


def test_symbolic_resources_are_read_and_existing_ones_are_not_written():
    resources = {
        "there": resource(NSG, "a", existing=True),
        "rule": resource(
            f"{NSG}/securityRules", "a/r", web(description="[resourceInfo('there').name]")
        ),
        "once": nsg("b", dependsOn=["rule"]) | {"@options": {"onlyIfNotExists": []}},
    }
    deployment = deployed(template(languageVersion="2.0") | {"resources": resources})
    assert [(each.place.path, each.names, each.action) for each in deployment.resources] == [
        ("rule", ["a", "r"], Action.WRITE),
        ("once", ["b"], Action.KEEP),
    ]
    assert waits(deployment)["b"] == {"r"}
    assert deployment.resources[0].get("description") == "a"


@pytest.mark.parametrize(
    ("version", "fields", "keeps"),
    [("2023-09-01", {}, True), ("2023-06-01", {}, False), ("2024-01-01", {"subnets": None}, False)],
)
def test_a_vnet_keeps_its_subnets_only_if_a_new_api_is_given_no_list(version, fields, keeps):
    (network,) = deployed(template(resource(VNET, "v", fields, apiVersion=version))).resources
    assert network.keeps_omitted is keeps


LOOSE = """/* { not "JSON" */ {
  "$schema": "https://example.com/deploymentTemplate.json#", // it's "a" {
  "Resources": [
    {"TYPE": "microsoft.network/ipgroups", "Name": "[concat('a',
        'b')]",
     "Properties": {"IpAddresses": ["10.0.0.1", ], "note": "é // stays, ]"},},
  ]
}"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_template_is_read_as_arm_allows_and_as_windows_saves_it(encoding, newline):
    data = LOOSE.replace("\n", newline).encode(encoding)
    (group,) = deployed(data).resources
    assert read(data) == {"ab": ["10.0.0.1"]}
    assert (group.place, group.get("note")) == (Place("resources[0]", 4), "é // stays, ]")


def test_a_template_is_told_from_a_file_that_merely_holds_one():
    assert parse_template(json.dumps({"resources": [nsg("a")]}))
    assert parse_template(json.dumps({"name": "policy", "deployment": RANGED})) is None
