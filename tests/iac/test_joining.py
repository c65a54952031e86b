"""Parents and children make up resources, and an id is never guessed."""

from functools import partial

import pytest

from remediation.iac.readers.deployment import Scope
from remediation.iac.readers.joining import join, read_into
from remediation.model.resource_id import ResourceId
from remediation.sandbox.example import ALLOW_WEB, DENY_LAB, GROUP
from tests.iac.template.writing import (
    NSG,
    TABLE,
    VNET,
    deployed,
    items_of,
    module,
    nsg,
    read,
    resource,
    template,
    web,
)

APP = ResourceId.parse(f"{GROUP}/providers/{VNET}/v/subnets/app")


def linked(name="'a'"):
    return {"networkSecurityGroup": {"id": f"[resourceId('{NSG}', {name})]"}}


def vnet(fields, name="app"):
    return resource(VNET, "v", {"subnets": [{"name": name, "properties": fields}]})


def test_an_exported_template_lists_each_child_twice_and_means_it_once():
    inline = ALLOW_WEB | {"id": "[reference('x').id]"}
    child = resource(f"{NSG}/securityRules", "a/DENY-LAB", DENY_LAB["properties"])
    assert read(template(nsg("a", inline, DENY_LAB), child)) == {"a": ["allow-web", "DENY-LAB"]}


def test_a_route_table_has_its_flag_and_its_standalone_routes():
    route = {"addressPrefix": "0.0.0.0/0", "nextHopType": "None"}
    table = resource(TABLE, "t", {"disableBgpRoutePropagation": True})
    assert read(template(table, resource(f"{TABLE}/routes", "t/out", route))) == {
        "t": ["out", "disableBgpRoutePropagation"]
    }


def test_rules_without_their_nsg_may_not_be_all_of_it():
    reading = join(deployed(template(resource(f"{NSG}/securityRules", "a/r", web()), nsg("b"))))
    assert items_of(reading) == {"a": ["r"], "b": []}
    assert [source.name for source in reading.partial] == ["a"]


def test_of_two_writes_the_later_counts_and_with_no_order_neither_does():
    first = module("first", template(nsg("a", DENY_LAB)))
    second = module("second", template(nsg("a", ALLOW_WEB)))
    assert read(template(second | {"dependsOn": ["first"]}, first)) == {"a": ["allow-web"]}
    assert "neither waits for the other" in read(template(second, first))["a"]


def test_a_standalone_subnet_overrules_the_inline_one_and_needs_no_range():
    own = resource(f"{VNET}/subnets", "v/app", linked() | {"addressPrefix": "[reference('v').x]"})
    assert read(template(own, vnet({}))) == {"app": ["networkSecurityGroup"]}


def test_subnets_that_cannot_be_told_are_unread_together():
    network = resource(VNET, "v", {"subnets": "[reference('v').subnets]"})
    assert read(template(network)) == {"v/*": "only Azure can evaluate reference()"}


def test_with_no_scope_a_link_can_be_compared_and_cannot_be_stored():
    deployment = deployed(template(vnet(linked())), scope=Scope())
    assert "depends on the subscription and resource group" in join(deployment).unread[0].why
    (subnet,) = join(deployment, relative=True).sources
    assert subnet.items[0].body["id"].startswith("/subscriptions/{subscription}/")


@pytest.mark.parametrize(("declared", "is_read"), [("a", True), ("b", False)])
def test_a_name_that_azure_makes_up_can_be_compared_only_if_it_is_the_files(declared, is_read):
    document = template(vnet(linked("uniqueString('a')")), nsg(f"[uniqueString('{declared}')]"))
    assert ("app" in items_of(join(deployed(document, scope=Scope()), relative=True))) is is_read
    assert "uniqueString()" in join(deployed(document), relative=True).unread[0].why


def test_a_target_gives_the_scope():
    reader = partial(deployed, template(vnet(linked())), None)
    (subnet,) = join(read_into(reader, Scope(), APP)).sources
    assert (subnet.id, subnet.items[0].body["id"]) == (APP.text, f"{GROUP}/providers/{NSG}/a")


def test_a_target_in_a_group_that_the_file_names_says_nothing_of_the_files_own():
    inner = template(vnet(linked()))
    document = template(module("m", inner, scope="outer", resourceGroup="rg-net"))
    reader = partial(deployed, document, None)
    assert not join(read_into(reader, Scope(), APP)).sources
    (subnet,) = join(read_into(reader, Scope(group="rg-hub"), APP)).sources
    assert "/rg-hub/" in subnet.items[0].body["id"]
