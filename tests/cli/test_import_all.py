"""`import` of all that a file holds, its preview and its question; and `export`."""

import io
import json
import sys

import pytest

from remediation.cli import run
from remediation.cli.session import Session
from remediation.model.resource_id import ResourceId
from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, GROUP, NSG, RULES, nsg
from remediation.sandbox.example_network import (
    IP_GROUP,
    LINKS,
    ROUTE_TABLE,
    RULE_GROUP,
    SUBNET,
    VNET,
    subnet,
    vnet,
)
from tests.iac.test_printed import LINKED, template
from tests.iac.test_sheets import CLEAN, FIRST, HEADER, SECOND
from tests.world import ALL, ALLOW_METRICS, edited, sibling

TYPE = "Microsoft.Network/networkSecurityGroups"


@pytest.fixture
def save(tmp_path):
    def write(content, name="rules.json"):
        (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
        return tmp_path / name

    return write


def outcomes(ran):
    return {each["resource"]: each["outcome"] for each in ran.json["results"]}


def baseline(world, id_=NSG):
    resource, baselines = ResourceId.parse(id_), world.services.store.baselines
    return set(baselines.read(resource, max(baselines.versions(resource))).items)


def test_all_are_imported_by_their_own_ids_or_into_a_scope(world, save):
    listed = save([nsg(*RULES, id=NSG, name="nsg-app"), nsg(ALLOW_WEB, id=sibling("b"), name="b")])
    ran = world.cli("import", listed, "--json")
    assert outcomes(ran) == {NSG: "unchanged", sibling("b"): "revised"}
    assert "outside" in world.cli("import", listed, "--into", f"{GROUP}-2", "--name", "b").refusal

    sheet = save(f"NSG,{HEADER}\nb,{SECOND}\nc,{FIRST}\nd,{FIRST}\n", "rules.csv")
    assert "does not say where" in world.cli("import", sheet, "--name", "c").refusal
    ran = world.cli("import", sheet, "--into", GROUP, "--name", "b", "--name", "C", "--json")
    assert outcomes(ran) == {sibling("b"): "revised", sibling("c"): "revised"}
    assert baseline(world, sibling("b")) == {"deny-rest"}

    assert outcomes(world.cli("import", save(vnet(subnet(**LINKS))), "--into", VNET, "--json")) == {
        SUBNET: "revised"
    }


def test_every_fault_is_named_with_its_row_and_nothing_is_stored(world, save):
    rows = [
        f"nsg-app,{FIRST}",
        "b,one,99,Inbound,Alow,Tpc,*,*,80",
        "b,two,200,Inbound,Allow,Tcp,10.0.0.300,*,80",
        "b,three,200,Inbound,Allow,Tcp,*,*,80",
        "b,four,300,Inbound,Allow,Tcp,*,*,12-Jan",
        "c,five,100,Inbound,Allow,Tcp,10.0.0.0/8 10.1.0.0/16 10.2.0.0/16,*,80",
    ]
    file, stored = save("\n".join([f"NSG,{HEADER}", *rows]), "rules.csv"), world.everything_stored()
    ran = world.cli("import", file, "--into", GROUP)
    faults = [
        "NSG b: rule 'four' (row 6): its ports '12-Jan' look like",
        "NSG b: rule 'one' (row 3): access is 'Alow'",
        "NSG b: rule 'one' (row 3): protocol is 'Tpc'",
        "NSG b: rules 'two' (row 4) and 'three' (row 5) both have inbound priority 200",
        "NSG b: rule 'one' (row 3): priority 99 is outside",
        "NSG b: rule 'two' (row 4): source '10.0.0.300' is not",
        "NSG c: rule 'five' (row 7): source prefixes 10.0.0.0/8 and 10.1.0.0/16 overlap",
        "NSG c: rule 'five' (row 7): source prefixes 10.0.0.0/8 and 10.2.0.0/16 overlap",
    ]
    *lines, last = ran.err.splitlines()
    assert (ran.status, last) == (2, "rulekeeper: 8 faults, so nothing was imported")
    for fault, line in zip(faults, lines, strict=True):
        assert line.startswith(f"rulekeeper: {file}: {fault}")
    error = world.cli("import", file, "--into", GROUP, "--json").json["error"]
    assert all(fault in error for fault in faults)
    assert world.everything_stored() == stored


def test_in_a_template_a_fault_has_its_address_and_fails_only_its_resource(world, save):
    child = {"type": f"{TYPE}/securityRules", **edited(ALLOW_OPS, priority=99), "name": "b/ops"}
    file = save(
        template({"type": TYPE, "name": "nsg-app", **nsg(ALLOW_WEB)}, child, LINKED, table="")
    )
    error = world.cli("import", file, "--into", GROUP).err
    assert "rule 'ops' (resources[1], line 1): priority 99" in error
    assert "subnet snet-app (resources[2], line 1): the parameter 'table' has no value" in error
    assert "'table' has no value" in world.cli("import", file, "--into", SUBNET).refusal
    assert baseline(world) == ALL

    assert world.cli("import", file, "--into", NSG).status == 0
    values = save({"parameters": {"table": {"value": "rt-app"}}}, "values.json")
    assert world.cli("import", file, "--into", SUBNET, "--parameters", values).status == 0
    assert (baseline(world), baseline(world, SUBNET)) == ({"allow-web"}, {"routetable"})


def test_a_parent_without_its_rules_empties_no_baseline_unasked(world, save):
    file = save(template({"type": TYPE, "name": "nsg-app", "properties": {}}))
    assert "a wipe looks like" in world.cli("import", file, "--into", NSG).refusal
    assert "header alone" in world.cli("import", save(HEADER, "a.csv"), "--into", NSG).refusal
    assert baseline(world) == ALL
    assert world.cli("import", file, "--into", NSG, "--yes").status == 0
    assert baseline(world) == set()


def test_a_dry_run_shows_the_change_and_stores_nothing(world, save):
    stored = world.everything_stored()
    ran = world.cli("import", save(nsg(*RULES[1:], ALLOW_METRICS)), "--into", NSG, "--dry-run")
    assert ran.status == 1
    assert all(it in ran.out for it in ("version 2 would hold", "- deny-lab", "+ allow-metrics"))
    ran = world.cli("import", save(nsg(*RULES[1:])), "--into", NSG, "--dry-run", "--json")
    assert "10.20.9.0/24" in " ".join(ran.result["effect"])

    described = save(nsg(edited(RULES[0], description="new"), *RULES[1:]))
    for id_ in (NSG, sibling("new")):
        ran = world.cli("import", described, "--into", id_, "--dry-run", "--json")
        assert (ran.status, outcomes(ran)) == (1, {id_: "would_revise"})
    assert world.cli("import", save(nsg(*RULES)), "--into", NSG, "--dry-run").status == 0
    assert world.everything_stored() == stored


LAB_STAYS_OUT = {
    "name": "the lab stays out",
    "expect": "deny",
    "from": "10.20.9.0/24",
    "to": "10.30.1.0/24",
    "enters": "nsg-app",
}


def test_an_intent_that_one_would_violate_stops_them_all(world, save):
    assert world.cli("intents", NSG, "--store", save({"flows": [LAB_STAYS_OUT]})).status == 0
    sheet = save(f"NSG,{HEADER}\na,{SECOND}\nnsg-app,{FIRST}\n", "rules.csv")
    stored = world.everything_stored()
    ran = world.cli("import", sheet, "--into", GROUP)
    assert (ran.status, "the lab stays out" in ran.err) == (1, True)
    assert "the lab stays out" in world.cli("import", sheet, "--into", GROUP, "--dry-run").out
    assert world.everything_stored() == stored
    assert world.cli("import", sheet, "--into", GROUP, "--despite-intents").status == 0
    assert baseline(world) == {"allow-web"}


def test_an_intent_through_two_nsgs_is_judged_on_both_new_baselines(world, save):
    def denying(*names):
        rows = (
            f"{name},{direction},100,{direction},{'Deny' if name in names else 'Allow'},*,*,*,*"
            for name, direction in (("lab", "Outbound"), ("nsg-app", "Inbound"))
        )
        return world.cli(
            "import", save("\n".join([f"NSG,{HEADER}", *rows]), "a.csv"), "--into", GROUP
        )

    denying("lab", "nsg-app")
    intents = save({"flows": [LAB_STAYS_OUT | {"leaves": "lab"}]})
    assert world.cli("intents", NSG, "--store", intents).status == 0
    stored = world.everything_stored()
    assert (denying().status, world.everything_stored()) == (1, stored)
    assert [denying("lab").status, denying("nsg-app").status] == [0, 0]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def at_a_terminal(world, monkeypatch, save):
    def import_(keyboard, *options, into=NSG, **environ):
        arguments = ["import", str(save(CLEAN, "rules.csv")), "--into", into, *options]
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", keyboard)
            patch.setattr(sys, "stderr", screen := Terminal())
            status = run(arguments, Session(world.environ | environ, world.clock))
        return status, screen.getvalue()

    return import_


def test_replacing_asks_on_a_terminal(world, at_a_terminal):
    status, screen = at_a_terminal(Terminal("\n"))
    assert (status, baseline(world)) == (1, ALL)
    assert all(it in screen for it in ("deny-lab", "Replace 1 baseline?", "nothing was imported"))
    assert at_a_terminal(Terminal(), into=sibling("new")) == (0, "")
    assert at_a_terminal(Terminal("y\n"))[0] == 0
    assert baseline(world) == {"allow-web", "deny-rest"}


def test_yes_and_pipelines_do_not_wait(world, at_a_terminal):
    for keyboard, options, environ in [
        (Terminal(), ["--yes"], {}),
        (Terminal(), [], {"TF_BUILD": "True"}),
        (io.StringIO(), [], {}),
    ]:
        assert at_a_terminal(keyboard, *options, **environ) == (0, "")
        assert baseline(world) == {"allow-web", "deny-rest"}
        world.cli("rollback", NSG, "--to", 1)


def test_a_yes_is_only_for_the_baseline_that_was_shown(world, at_a_terminal, save):
    class Slow(Terminal):
        def readline(self):
            world.cli("import", save(nsg(ALLOW_METRICS)), "--into", NSG, "--yes")
            return "y\n"

    status, screen = at_a_terminal(Slow())
    assert (status, "has just changed" in screen, baseline(world)) == (1, True, {"allow-metrics"})


def test_an_export_of_each_kind_imports_as_no_change(network, tmp_path):
    for id_ in (NSG, ROUTE_TABLE, SUBNET, IP_GROUP, RULE_GROUP):
        (tmp_path / "a.json").write_text(network.cli("export", id_, "--format", "arm").out)
        assert network.cli("export", id_, "--format", "CSV", "-o", tmp_path / "a.csv").out == ""
        for arguments in ([tmp_path / "a.json", "--into", id_], [tmp_path / "a.csv"]):
            assert outcomes(network.cli("import", *arguments, "--json")) == {id_: "unchanged"}


def test_an_export_keeps_the_tags_and_warns_of_what_it_would_remove(world):
    world.rewrite(*RULES, ALLOW_METRICS, tags={"owner": "network"})
    world.sweep()
    ran = world.cli("export", NSG, "--format", "bicep")
    assert ("owner: 'network'" in ran.out, "allow-metrics" in ran.out) == (True, False)
    assert "would remove what is live and not in it: allow-metrics" in ran.err

    world.cli("accept", NSG)
    newest, oldest = (
        world.cli("export", NSG, "--format", "terraform", "--json", *options).json
        for options in ([], ["--version", 1])
    )
    assert [(it["version"], "allow-metrics" in it["text"]) for it in (newest, oldest)] == [
        (2, True),
        (1, False),
    ]
    assert (
        "no baseline version 3"
        in world.cli("export", NSG, "--format", "csv", "--version", 3).refusal
    )
    assert world.cli("export", sibling("b"), "--format", "csv").status == 1
