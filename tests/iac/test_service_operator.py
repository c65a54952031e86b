import json

import pytest
import yaml

from remediation.documents import decode
from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Place, Scope
from remediation.iac.readers.joining import join
from remediation.iac.readers.service_operator import parse_manifests, read_manifests
from remediation.sandbox.example import GROUP, NSG, SUBSCRIPTION
from tests.iac.template.writing import HERE, items_of, web


def manifest(kind, name, owner=None, *, api="v1api20240301", metadata=None, **spec):
    owned = {"owner": {"name": owner}} if isinstance(owner, str) else {"owner": owner}
    return {
        "apiVersion": f"network.azure.com/{api}",
        "kind": kind,
        "metadata": {"name": name, **(metadata or {})},
        "spec": owned | spec,
    }


def rule(name, owner, **fields):
    return manifest("NetworkSecurityGroupsSecurityRule", name, owner, **web(), **fields)


def deployed(*manifests, scope=HERE):
    return read_manifests(parse_manifests(yaml.safe_dump_all(manifests)), scope)


def link(kind, name):
    return {"reference": {"group": "network.azure.com", "kind": kind, "name": name}}


GUARD = manifest("NetworkSecurityGroup", "guard", "rg", azureName="nsg-app")
WEB = rule("web", "guard", azureName="allow-web")


def test_every_kind_is_joined_to_its_owner_by_its_name_in_azure():
    addresses = {"sourceAddresses": ["*"], "destinationAddresses": ["*"]}
    collection = {
        "name": "c",
        "priority": 100,
        "action": {"type": "Allow"},
        "ruleCollectionType": "FirewallPolicyFilterRuleCollection",
        "rules": [{"networkRule": {"name": "dns", "ruleType": "NetworkRule", **addresses}}],
    }
    deployment = deployed(
        WEB,
        GUARD,
        manifest("ResourceGroup", "rg", azureName="rg-net"),
        {"apiVersion": "v1", "kind": "ConfigMap"},
        manifest("RouteTable", "t", "rg"),
        manifest("RouteTablesRoute", "out", "t", addressPrefix="0.0.0.0/0", nextHopType="None"),
        manifest("VirtualNetwork", "v", "rg"),
        manifest(
            "VirtualNetworksSubnet",
            "app",
            "v",
            networkSecurityGroup=link("NetworkSecurityGroup", "guard"),
        ),
        manifest(
            "FirewallPoliciesRuleCollectionGroup",
            "rules",
            "policy",
            ruleCollections=[{"firewallPolicyFilterRuleCollection": collection}],
        ),
        scope=Scope(SUBSCRIPTION),
    )
    reading = join(deployment)
    assert items_of(reading) == {
        "nsg-app": ["allow-web"],
        "t": ["out"],
        "app": ["networkSecurityGroup"],
        "rules": ["c/dns"],
    }
    assert reading.sources[0].id == reading.sources[2].items[0].body["id"] == NSG


def test_owners_of_one_name_in_two_namespaces_are_kept_apart():
    there = {"namespace": "other"}
    other = manifest("NetworkSecurityGroup", "guard", "rg", metadata=there, azureName="nsg-app")
    sources = join(deployed(GUARD, WEB, other, rule("ops", "guard", metadata=there))).sources
    assert [[item.name for item in source.items] for source in sources] == [["allow-web"], ["ops"]]


def test_an_owner_can_be_given_by_its_id():
    (source,) = join(deployed(rule("web", {"armId": NSG}), scope=Scope())).sources
    assert source.id == NSG
    (nsg,) = deployed(manifest("NetworkSecurityGroup", "nsg-app", {"armId": GROUP})).resources
    assert nsg.id == NSG


def test_a_reference_out_of_the_file_is_not_guessed():
    subnet = manifest("VirtualNetworksSubnet", "app", "v", routeTable=link("RouteTable", "far"))
    (unread,) = join(deployed(subnet)).unread
    assert unread.why == "it refers to the RouteTable 'far', which is not in the file"


@pytest.mark.parametrize(("api", "keeps"), [("v1beta20201101", False), ("v1api20201101", True)])
def test_only_the_beta_api_writes_an_nsg_without_its_rules(api, keeps):
    (nsg,) = deployed(manifest("NetworkSecurityGroup", "a", "rg", api=api)).resources
    assert nsg.keeps_omitted is keeps


def test_what_the_operator_is_told_to_skip_is_not_written():
    skipped = {
        "name": "guard",
        "annotations": {"serviceoperator.azure.com/reconcile-policy": "skip"},
    }
    deployment = deployed(GUARD | {"metadata": skipped}, WEB)
    assert [each.names for each in deployment.resources] == [["nsg-app", "allow-web"]]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{yaml.dump(GUARD)}---\n{yaml.dump(WEB)}", 10),
        (f"{yaml.dump(GUARD)}\n{yaml.dump(WEB)}", 10),
        (yaml.dump(GUARD) + yaml.dump(WEB), 9),
        (yaml.dump({"apiVersion": "v1", "kind": "List", "items": [GUARD, WEB]}), 1),
        (json.dumps({"apiVersion": "v1", "kind": "List", "items": [GUARD, WEB]}), None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_manifests_are_read_however_they_were_put_together(text, line, encoding):
    deployment = read_manifests(
        parse_manifests(decode(text.replace("\n", "\r\n").encode(encoding)))
    )
    assert items_of(join(deployment)) == {"nsg-app": ["allow-web"]}
    assert deployment.resources[1].place == Place("NetworkSecurityGroupsSecurityRule/web", line)


def test_a_rule_with_no_owner_is_refused():
    with pytest.raises(BadInputError, match=r"SecurityRule/web, line 1: it has no spec\.owner"):
        deployed(rule("web", None))
