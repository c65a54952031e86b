"""Commands whose files are of a given size in one respect, for `limits`.

Each gives the command's arguments, with a `File` where one is to be written first.
"""

import json
from typing import NamedTuple

from benchmarks.rule_sets import crossing, realistic, tangled
from remediation.sandbox.example import ALLOW_WEB, NSG, nsg, rule

HEADER = "nsg,name,priority,direction,access,protocol,source,destination,port\n"
ROW = "nsg-app,allow-web,200,Inbound,Allow,Tcp,10.20.0.0/16,10.30.1.0/24,443\n"
SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
FLOW = {"expect": "deny", "enters": "this"}


class File(NamedTuple):
    name: str
    content: object
    """Text, or else what is written as JSON."""


SMALL = File("small.json", nsg(ALLOW_WEB, name="nsg-app"))


def address(number):
    """No two of them touch."""
    return f"10.{number >> 15}.{number >> 7 & 255}.{(number & 127) * 2}"


def _diff(name, content):
    return "diff", SMALL, File(name, content)


def _diff_with_itself(name, content):
    return "diff", File(name, content), name


def _check(flows, rules=SMALL.content, **more):
    return "check", File("intents.json", {"flows": flows, **more}), File("rules.json", rules)


# JSON and YAML


def _estate(size):
    """As many NSGs of 200 rules as fit, and then spaces."""
    one = json.dumps(realistic(200), indent=2)
    others = (one.replace("nsg-app", f"n{n:06}") for n in range(size // (len(one) + 2) - 1))
    return f"[{','.join([one, *others])}]".ljust(size)


def json_bytes(size):
    return _diff("estate.json", _estate(size))


def json_values(number):
    return _diff("values.json", SMALL.content | {"tags": [{}] * (number // 2 - 20)})


def _nested(depth):
    return SMALL.content | {"tags": json.loads("[" * (depth - 1) + "]" * (depth - 1))}


def json_depth(depth):
    return _diff("deep.json", _nested(depth))


def yaml_bytes(size):
    return _diff("estate.yaml", _estate(size))


def yaml_values(number):
    return _diff("values.yaml", SMALL.content | {"tags": [[]] * (number - 50)})


def yaml_depth(depth):
    return _diff("deep.yaml", _nested(depth))


def state(number):
    def instance(n):
        values = {"name": f"nsg-{n}", "resource_group_name": "rg-net", "security_rule": []}
        return {"index_key": n, "attributes": values | {"id": NSG.replace("app", str(n))}}

    resource = {"mode": "managed", "type": "azurerm_network_security_group", "name": "all"}
    resources = [resource | {"instances": [*map(instance, range(number))]}]
    return _diff_with_itself("a.tfstate", {"terraform_version": "1.9.0", "resources": resources})


# Sheets


def sheet_bytes(size):
    """One cell holds nearly all of it."""
    cell = " ".join(map(address, range(size // 10)))[: size - 200].rpartition(" ")[0]
    return _diff("cell.csv", (HEADER + ROW.replace("10.20.0.0/16", cell)).ljust(size))


def sheet_rows(number):
    rows = (
        f"nsg-{n // 1000 or 'app'},r{n},{100 + n % 1000},Inbound,Allow,Tcp,{address(n)},*,443\n"
        for n in range(number)
    )
    return _diff("rows.csv", HEADER + "".join(rows))


def sheet_columns(number):
    notes = "".join(f"note {n}," for n in range(number - 9))
    return _diff("wide.csv", notes + HEADER + notes + ROW)


def header_row(number):
    return _diff("titles.csv", "Title\n" * (number - 1) + HEADER + ROW)


def header_end(size):
    return _diff("title.csv", "a" * (size - len(HEADER) - 1) + "\n" + HEADER + ROW)


# Templates


def resource_of(type_, name, properties, **fields):
    type_ = f"Microsoft.Network/{type_}"
    return {
        "type": type_,
        "apiVersion": "2024-05-01",
        "name": name,
        "properties": properties,
    } | fields


def template_of(*resources, **sections):
    return {"$schema": SCHEMA, "resources": resources, **sections}


def _preflight(*resources, **sections):
    return "preflight", File("main.json", template_of(*resources, **sections))


def _using(expression):
    return _preflight(resource_of("ipGroups", "group", {"ipAddresses": [f"[{expression}]"]}))


def _loops(type_, name, number, properties, **fields):
    return [
        resource_of(
            type_,
            f"[concat('{name}', copyIndex({start}))]",
            properties,
            copy={"name": f"{name}{start}", "count": min(800, number - start)},
            **fields,
        )
        for start in range(0, number, 800)
    ]


def _groups(number, rules):
    fields = {"securityRules": [ALLOW_WEB | {"name": f"r{n}"} for n in range(rules)]}
    return _loops("networkSecurityGroups", "nsg-", number, fields)


def template_bytes(size):
    return "preflight", File("main.json", json.dumps(template_of()).ljust(size))


def parameter_bytes(size):
    return *_preflight(), "--parameters", File("values.json", '{"parameters": {}}'.ljust(size))


def template_objects(number):
    return _preflight(metadata=[{}] * (number - 3))


def template_depth(depth):
    return _preflight(metadata=_nested(depth)["tags"])


def calls(number):
    return _using("trim(" * number + "'10.0.0.1'" + ")" * number)


def copies(number):
    name = "[string(copyIndex())]"
    return _preflight(resource_of("ipGroups", name, {}, copy={"name": "all", "count": number}))


def range_(number):
    fields = {"ipAddresses": [f"[cidrHost('10.0.0.0/8', last(range(0, {number})))]"]}
    return _diff_with_itself("main.json", template_of(resource_of("ipGroups", "group", fields)))


def resources(number):
    return _diff_with_itself("main.json", template_of(*_groups(number, 1)))


def racing(number):
    """Rule collection groups of one policy, in no order."""
    return _preflight(*_loops("firewallPolicies/ruleCollectionGroups", "hub/", number, {}))


def rewritten(number):
    """One NSG and its rules, each written again and again."""
    parents = [each | {"name": "nsg-app"} for each in _groups(number // 2, 1)]
    rules = _loops("networkSecurityGroups/securityRules", "nsg-app/c", number - number // 2, {})
    return _preflight(*parents, *rules)


def writes(number):
    fields = {"ipAddresses": ["[cidrHost('10.0.0.0/8', copyIndex())]"]}
    loop = {"name": "all", "count": number, "mode": "serial"}
    return _diff_with_itself(
        "main.json", template_of(resource_of("ipGroups", "a", fields, copy=loop))
    )


def value_size(size):
    return _using(f"length(padLeft('', {size - 16}))")


def rules_size(number):
    return *_diff("main.json", template_of(*_groups(number // 100, 100))), "--name", "nsg-0"


def steps(number):
    return _using(f"length(map(range(0, {number // 5000}), lambda('n', length(range(0, 6500)))))")


def waiver_reason(length):
    waiver = {"check": "wipe", "resource": "nsg-app", "reason": "a" * length}
    return *_preflight(), "--waivers", File("waivers.yaml", [waiver])


# Flows, and the work of the traffic engine


def flows(number):
    each = FLOW | {"protocol": "tcp", "ports": 443, "to": "10.1.2.3"}
    return _check([each | {"from": address(n)} for n in range(number)], realistic(2000))


def wide_flows(number):
    """Nearly every rule bears on each."""
    return _check(
        [FLOW | {"source_ports": f"{n + 1}-65535"} for n in range(number)], realistic(2000)
    )


def given(size):
    listed = " ".join(map(address, range(4000)))
    each = FLOW | {"from": "$all", "protocol": "udp"}
    return _check([each] * (size // len(listed)), given={"all": listed})


def names_in_a_flow(number):
    names = [f"tag{n}" for n in range(number)]
    return _check([FLOW | {"from": names, "to": names}], apart=names)


def _change(rules):
    return "diff", File("before.json", nsg(*rules)), File("after.json", {"securityRules": []})


def largest_nsg(number):
    return _change(realistic(number)["properties"]["securityRules"])


def ranges(number):
    listed = [*map(address, range(number - 50))]
    return _change([rule("all", 100, "Allow", "", "443", sourceAddressPrefixes=listed)])


def named_sets(number):
    """The default rules name three."""
    return _change(rule(f"r{n}", 100 + n, "Allow", f"tag{n}", "443") for n in range(number - 3))


def tangle(number):
    return _change(tangled(number)["properties"]["securityRules"])


def nodes(number):
    return _change(crossing(number)["properties"]["securityRules"])
