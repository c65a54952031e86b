"""Each format is brought in line, and no line changes that need not."""

import codecs
import json
import subprocess
from pathlib import Path

import pytest
import yaml
from pydantic.alias_generators import to_snake as snake

from remediation.sandbox.example import ALLOW_OPS, DENY_LAB, GROUP, NSG, RULES
from remediation.sandbox.example_network import IP_GROUP, ROUTE_TABLE, RULE_GROUP, SUBNET
from tests.patch.stories import (
    HEADER,
    SHEET,
    accept,
    assert_in_sync,
    change_every_kind,
    changed_lines,
    contain,
    patch,
    sample,
    save,
    statuses,
    text_of,
)
from tests.tools import need
from tests.world import DENY_INCIDENT, edited

EVERY_KIND = (NSG, ROUTE_TABLE, SUBNET, IP_GROUP, RULE_GROUP)
LISTED = edited(DENY_LAB, sourceAddressPrefix="", sourceAddressPrefixes=["10.20.9.0/24"])
FLAT = [{"name": each["name"], **each["properties"]} for each in (LISTED, *RULES[1:])]


def template(*resources):
    return {"$schema": "deploymentTemplate.json#", "resources": list(resources)}


def resource(type_, name, **properties):
    type_ = f"Microsoft.Network/{type_}"
    return {"type": type_, "apiVersion": "2023-11-01", "name": name, "properties": properties}


INLINE = template(resource("networkSecurityGroups", "nsg-app", securityRules=RULES))
CHILDREN = template(
    resource("networkSecurityGroups", "nsg-app"),
    *(
        resource("networkSecurityGroups/securityRules", f"nsg-app/{it['name']}", **it["properties"])
        for it in RULES
    ),
)
YAML = """\
# Ask the network team before you change these.
nsg-app:
  inbound:
    - name: deny-lab   # since the audit
      priority: 150
      access: deny
      protocol: tcp
      source: [10.20.9.0/24]
      destination: 10.30.1.0/24
      port: 443
    - name: allow-web
      priority: 200
      access: allow
      protocol: tcp
      source:
        - 10.20.0.0/16
      destination: 10.30.1.0/24
      port: 443
    - {name: allow-ops, priority: 300, access: allow, protocol: tcp, source: [10.40.0.0/24], destination: 10.30.1.0/24, port: 22}
    - name: deny-rest
      priority: 4000
      access: deny
      protocol: "*"
      source: ["*"]
      destination: "*"
      port: "*"
nsg-other:
  inbound:
    - {name: allow-ops, priority: 300, access: allow, protocol: tcp, source: [10.40.0.0/24], destination: 10.30.1.0/24, port: 22}
"""  # noqa: E501
FILES = {
    "template.json": json.dumps(INLINE, indent=4),
    "tabs.json": json.dumps(INLINE, indent="\t") + "\n",
    "minified.json": json.dumps(INLINE),
    "children.json": json.dumps(CHILDREN, indent=2),
    "arms.json": json.dumps(RULES, indent=2),
    "groups.json": json.dumps(
        [{"name": it, "rules": RULES} for it in ("nsg-db", "nsg-app")], indent=2
    ),
    "flat.json": json.dumps(FLAT, indent=2),
    "lines.json": "[\n" + ",\n".join(f"  {json.dumps(each)}" for each in FLAT) + "\n]\n",
    "by-name.json": json.dumps(
        {"rules": {it["name"]: it["properties"] for it in (LISTED, *RULES[1:])}}, indent=2
    ),
    "rules.yaml": YAML,
    "rules.csv": SHEET,
    "unended.csv": SHEET.rstrip(),
    "titled.csv": "Rules of the shop;\n\n" + SHEET.replace(",", ";") + ";;;\n",
    "header.csv": HEADER,
}


@pytest.mark.parametrize("name", FILES)
def test_what_diff_can_read_is_then_in_sync(world, name):
    save({name: FILES[name]})
    contain(world)
    accept(world)
    assert patch(world, name).status == 0
    assert_in_sync(world, name)
    assert patch(world, name).json["diff"] == ""


@pytest.mark.parametrize(
    "names", [["inline.tf"], ["standalone_nsg.tf", "standalone_rest.tf"], ["inline.bicep"]]
)
def test_every_kind_is_patched_as_a_person_would(network, names):
    save({name: sample(name) for name in names})
    change_every_kind(network)
    ran = patch(network, from_=GROUP)
    assert (ran.status, ran.json["diff"]) == (0, sample(f"{names[0]}.diff"))
    assert statuses(patch(network, from_=GROUP)) == {}


@pytest.mark.parametrize(("format_", "ending"), [("arm", "json"), ("csv", "csv")])
def test_an_export_of_every_kind_is_brought_up_to_date(network, format_, ending):
    names = {id_: f"{number}.{ending}" for number, id_ in enumerate(EVERY_KIND)}
    for id_, name in names.items():
        network.cli("export", id_, "--format", format_, "-o", name)
    change_every_kind(network)
    assert patch(network, from_=GROUP).status == 0
    for id_, name in names.items():
        assert_in_sync(network, name, id_)


def test_yaml_follows_its_neighbours_and_leaves_another_nsg_alone(world):
    save({"rules.yaml": YAML})
    contain(world)
    patch(world)
    assert text_of("rules.yaml").partition("nsg-other")[2] == YAML.partition("nsg-other")[2]
    assert [line for line in changed_lines(YAML, text_of("rules.yaml")) if line[0] == "+"] == [
        "+        - 10.20.1.0/24",
        "+        - 10.20.2.0/24",
        "+    - name: deny-incident",
        "+      priority: 100",
        "+      access: deny",
        "+      protocol: tcp",
        "+      source: [10.20.7.7]",
        "+      destination: 10.30.1.0/24",
        '+      port: "*"',
    ]


def test_comments_and_a_last_comma_in_a_template_stay(world):
    text = json.dumps(INLINE, indent=2).replace('"443"', '"443" /* } */, // TLS')
    text = text.replace("}\n        ]", "}, // the last\n        ]")
    save({"main.json": text})
    world.put_rule(DENY_INCIDENT)
    accept(world)
    patch(world)
    assert {line[0] for line in changed_lines(text, text_of("main.json"))} == {"+"}
    assert_in_sync(world, "main.json")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("main.tf", sample("inline.tf")),
        ("main.bicep", sample("inline.bicep")),
        *((name, FILES[name]) for name in ("template.json", "rules.yaml", "rules.csv")),
    ],
    ids=lambda value: value[:14],
)
def test_the_encoding_and_line_ends_stay(world, name, text):
    forms = {
        "plain": lambda text: text.encode(),
        "windows": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        "wide": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    }
    contain(world)
    for folder, encode in forms.items():
        save({f"{folder}/{name}": encode(text)})
        assert patch(world, f"{folder}/{name}").json["files"] == [f"{folder}/{name}"]
        assert Path(folder, name).read_bytes() == encode(text_of(f"plain/{name}"))


def test_the_preview_writes_nothing_and_git_can_apply_it(world):
    files = {"a b/nsg-app.csv": "\ufeff" + SHEET.rstrip().replace("\n", "\r\n")}
    save(files | {"twin.csv": files["a b/nsg-app.csv"]})
    contain(world)
    ran = world.cli("patch", "a b", "--from", NSG)
    assert (ran.status, text_of("a b/nsg-app.csv")) == (1, files["a b/nsg-app.csv"])
    assert ran.out.endswith("1 file to edit. Nothing was written; add --apply.\n")
    subprocess.run(
        [need("git"), "apply", "--whitespace=nowarn"], input=ran.out.encode(), check=True
    )
    patch(world, "twin.csv")
    assert text_of("a b/nsg-app.csv") == text_of("twin.csv")


def test_the_last_inline_block_gives_way_to_an_empty_list_and_back(empty):
    empty.create(ALLOW_OPS)
    empty.cli("protect", NSG)
    empty.cli("export", NSG, "--format", "terraform", "-o", "main.tf")
    empty.delete_rule("allow-ops")
    accept(empty)
    patch(empty)
    assert text_of("main.tf").endswith('"westeurope"\n\n  security_rule = []\n}\n')
    empty.put_rule(DENY_LAB)
    accept(empty)
    assert statuses(patch(empty)) == {"deny-lab": "add: patched"}
    assert '"westeurope"\n\n  security_rule {\n' in text_of("main.tf")


def test_a_column_that_the_module_takes_one_value_from_gets_no_list(world):
    save({"nsg-app.csv": SHEET.replace(",source,", ",source_address_prefix,")})
    contain(world)
    assert statuses(patch(world)) == {
        "allow-ops": "remove: patched",
        "allow-web": "change: by hand",
        "deny-incident": "add: patched",
    }


@pytest.mark.parametrize(
    ("name", "text", "written"),
    [
        ("main.tf", sample("inline.tf"), '"=${x}"'.replace("$", "$$")),
        ("main.bicep", sample("inline.bicep"), "'=\\${x}'"),
        ("nsg-app.csv", SHEET.replace("port\n", "port,description\n"), ",'=${x}\n"),
        ("nsg-app.json", json.dumps([it | {"description": "-"} for it in FLAT]), '"=\\u0024{x}"'),
    ],
    ids=lambda value: value[:12],
)
def test_a_description_stays_text(world, name, text, written):
    save({name: text})
    world.put_rule(edited(DENY_INCIDENT, description="=${x}"))
    accept(world)
    assert patch(world).status == 0
    assert written in text_of(name)


def test_rules_as_a_list_of_objects_keep_every_argument(world):
    blank = {"description": "", "source_address_prefixes": []}
    objects = (
        "".join(f"      {snake(key)} = {json.dumps(it)}\n" for key, it in fields.items())
        for fields in ({"name": each["name"], **each["properties"], **blank} for each in RULES)
    )
    rules = "".join(f"    {{\n{each}    }},\n" for each in objects)
    head = 'resource "azurerm_network_security_group" "a" {\n  name = "nsg-app"\n'
    save({"main.tf": (text := f"{head}  security_rule = [\n{rules}  ]\n}}\n")})
    contain(world)
    assert patch(world).status == 0
    added = {" ".join(line.split()) for line in changed_lines(text, text_of("main.tf"))}
    assert added >= {
        '+ source_address_prefix = ""',
        '+ source_address_prefixes = ["10.20.1.0/24", "10.20.2.0/24"]',
        "+ destination_application_security_group_ids = []",
    }


def test_a_new_row_takes_over_only_what_all_rows_say_alike(world):
    rows = (f"{row},prod,CR-{n}\n" for n, row in enumerate(SHEET.splitlines()[1:]))
    save({"nsg-app.csv": HEADER.replace("\n", ",stage,ticket\n") + "".join(rows)})
    contain(world)
    patch(world)
    assert text_of("nsg-app.csv").endswith("10.20.7.7,10.30.1.0/24,*,prod,\n")


def test_a_last_yaml_entry_gains_a_key_and_a_neighbour(world):
    rules = [
        {k: it for k, it in each.items() if it != "*"} | {"protocol": each["protocol"]}
        for each in FLAT
    ]
    save({"nsg-app.yaml": yaml.safe_dump(rules, sort_keys=False)})
    world.put_rule(edited(RULES[-1], destinationPortRange="1-1023"))
    world.put_rule(DENY_INCIDENT)
    accept(world)
    assert patch(world).status == 0
    assert_in_sync(world, "nsg-app.yaml")


@pytest.mark.parametrize("number", ["0x1F", "01.5", "9" * 5000], ids=["hex", "zero", "long"])
def test_a_number_that_cannot_be_read_stops_no_edit(world, number):
    save({"main.tf": sample("inline.tf") + f"locals {{\n  odd = {number}\n}}\n"})
    contain(world)
    assert patch(world).status == 0
    assert "deny-incident" in text_of("main.tf")
