"""Compiling Bicep, and working out what ARM would make of the result.

This knows only the template functions that infra/ uses. What ARM would read from a resource at run
time comes out as a placeholder, such as <ID.clientId>.
"""

import hashlib
import json
import re
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from hooks.roles import guid
from tests.tools import bicep_build

ROOT = Path(__file__).parents[2]
MAIN = ROOT / "infra" / "main.bicep"
HOME = "00000000-0000-0000-0000-000000000000"
OTHER = "22222222-2222-4222-8222-222222222222"
TENANT = "11111111-1111-1111-1111-111111111111"
CLIENT = "c11e0700-0000-4000-8000-000000000001"
TEAMS = "https://teams.example/workflows/1?api-version=1&sig=s3cret"
_DEPLOYMENTS = "Microsoft.Resources/deployments"
_TOKEN = re.compile(r"'(?:[^']|'')*'|\w+|\S")


@cache
def build(file=MAIN):
    return json.loads(bicep_build(file))


@dataclass
class Deployed:
    location: str = "westeurope"
    resources: dict = field(default_factory=dict)
    """By id."""
    outputs: dict = field(default_factory=dict)
    history: list = field(default_factory=list)
    """The parameters and outputs that ARM would keep and show."""
    modules: list = field(default_factory=list)
    """The ids of the nested deployments."""

    def all(self, type_):
        return [each for each in self.resources.values() if each["type"].endswith(f"/{type_}")]

    def one(self, type_, ending=""):
        (only,) = (each for each in self.all(type_) if each["id"].endswith(ending))
        return only

    @property
    def settings(self):
        return self.one("sites/config", "/appsettings")["properties"]


def deploy(**parameters):
    deployed = Deployed(parameters.get("location", "westeurope"))
    deployed.outputs = _Deployment(deployed, build(), parameters, HOME, None).run()
    return deployed


class Placeholder(str):
    def __getitem__(self, name):
        return Placeholder(f"{self.removesuffix('>')}.{name}>")


def _id(scope, type_, names):
    provider, *types = type_.split("/")
    if types == ["resourceGroups"]:
        return f"{scope}/resourceGroups/{names[0]}"
    path = "/".join(f"{t}/{name}" for t, name in zip(types, names, strict=True))
    return f"{scope}/providers/{provider}/{path}"


def _union(*all_):
    if isinstance(all_[0], dict):
        return {key: value for each in all_ for key, value in each.items()}
    return list(dict.fromkeys(value for each in all_ for value in each))


_PURE = {
    "add": lambda a, b: a + b,
    "and": lambda *values: all(values),
    "coalesce": lambda *values: next((each for each in values if each is not None), None),
    "concat": lambda *lists: [value for each in lists for value in each],
    "contains": lambda whole, part: part in whole,
    "createArray": lambda *values: list(values),
    "createObject": lambda *pairs: dict(zip(pairs[::2], pairs[1::2], strict=True)),
    "empty": lambda value: not value,
    "environment": lambda: {
        "authentication": {"loginEndpoint": "https://login.example/"},
        "suffixes": {"storage": "core.example"},
    },
    "equals": lambda a, b: a == b,
    "extensionResourceId": lambda scope, type_, *names: _id(scope, type_, names),
    "false": lambda: False,
    "filter": lambda values, keep: list(filter(keep, values)),
    "format": str.format,
    "greater": lambda a, b: a > b,
    "guid": guid,
    "int": int,
    "items": lambda object_: [{"key": key, "value": value} for key, value in object_.items()],
    "join": lambda values, between: between.join(values),
    "json": json.loads,
    "last": lambda values: values[-1],
    "length": len,
    "map": lambda values, each: list(map(each, values)),
    "max": max,
    "not": lambda value: not value,
    "null": lambda: None,
    "or": lambda *values: any(values),
    "replace": str.replace,
    "split": str.split,
    "startsWith": lambda text, start: text.lower().startswith(start.lower()),
    "string": str,
    "tenant": lambda: {"tenantId": TENANT},
    "toLower": str.lower,
    "toObject": lambda values, key, value: {key(each): value(each) for each in values},
    "toUpper": str.upper,
    "trim": str.strip,
    "true": lambda: True,
    "tryGet": dict.get,
    "union": _union,
    "uniqueString": lambda *parts: hashlib.sha256(guid(*parts).encode()).hexdigest()[:13],
}


@cache
def _expression(text):
    return _parse(_TOKEN.findall(text[1:-1]))


def _parse(tokens):
    """Into a literal, or a tuple of a function's name and its arguments."""
    token = tokens.pop(0)
    if token.startswith("'"):
        return token[1:-1].replace("''", "'")
    if token.isdecimal():
        return int(token)
    node = (token,)
    while tokens.pop(0) != ")":
        node += (_parse(tokens),) if tokens[0] != ")" else ()
    while tokens and tokens[0] in ".[":
        if tokens.pop(0) == ".":
            node = ("at", node, tokens.pop(0))
        else:
            node = ("at", node, _parse(tokens))
            tokens.pop(0)
    return node


class _Deployment:
    def __init__(self, deployed, template, given, subscription, group):
        assert given.keys() <= template["parameters"].keys()
        self.deployed, self.template, self.given = deployed, template, given
        self.subscription, self.group, self.modules = subscription, group, {}
        self.variables = {}

    def run(self):
        for name, declared in self.template["parameters"].items():
            value = self.evaluate(("parameters", name), {})
            assert value in declared.get("allowedValues", [value])
            if declared["type"] == "int":
                assert declared.get("minValue", value) <= value <= declared.get("maxValue", value)
            if declared["type"] != "securestring":
                self.deployed.history.append(value)
        for resource in self.template["resources"]:  # Bicep keeps the order of the source
            for index in range(self.value(resource.get("copy", {"count": 1})["count"], {})):
                if self.value(resource.get("condition", True), {"": index}):
                    self.create(resource, {"": index})
        outputs = self.value(self.template.get("outputs", {}), {})
        self.deployed.history.append(outputs)
        return {name: output["value"] for name, output in outputs.items()}

    def create(self, resource, names):
        if resource["type"] == _DEPLOYMENTS:
            return self.nest(resource, names)
        made = self.value({k: v for k, v in resource.items() if k != "copy"}, names)
        scope = self.scope(self.subscription, self.group)
        scope += f"/providers/{made['scope']}" if "scope" in made else ""
        made["id"] = _id(scope, made["type"], made["name"].split("/"))
        self.deployed.resources[made["id"]] = made
        return None

    def nest(self, resource, names):
        where = self.value({k: v for k, v in resource.items() if k[:4] != "prop"}, names)
        given = self.value(resource["properties"]["parameters"], names)
        given = {name: each["value"] for name, each in given.items()}
        place = where.get("subscriptionId", self.subscription), where.get("resourceGroup")
        id_ = _id(self.scope(*place), _DEPLOYMENTS, [where["name"]])
        assert id_ not in self.deployed.modules
        assert len(where["name"]) <= 64
        self.deployed.modules.append(id_)
        outputs = _Deployment(
            self.deployed, resource["properties"]["template"], given, *place
        ).run()
        self.modules[id_] = {"outputs": {name: {"value": v} for name, v in outputs.items()}}

    def value(self, node, names):
        if isinstance(node, list):
            return [self.value(each, names) for each in node]
        if isinstance(node, dict):
            loops = node["copy"] if isinstance(node.get("copy"), list) else ()
            return {
                self.value(key, names): self.value(each, names)
                for key, each in node.items()
                if key != "copy"
            } | {
                loop["name"]: [
                    self.value(loop["input"], names | {loop["name"]: index})
                    for index in range(self.value(loop["count"], names))
                ]
                for loop in loops
            }
        if isinstance(node, str) and node.startswith("["):
            return self.evaluate(_expression(node), names)
        return node

    def evaluate(self, node, names):
        match node:
            case ("if", condition, yes, no):
                return self.evaluate(yes if self.evaluate(condition, names) else no, names)
            case ("lambda", name, body):
                return lambda value: self.evaluate(body, names | {name: value})
            case ("lambdaVariables" | "copyIndex", *name):
                return names["".join(name)]
            case (function, *arguments):
                return self.call(function, *(self.evaluate(each, names) for each in arguments))
        return node

    def call(self, *call):
        match call:
            case ("at", whole, part):
                return whole[part]
            case ("parameters", name) if name in self.given:
                return self.given[name]
            case ("parameters", name):
                return self.value(self.template["parameters"][name]["defaultValue"], {})
            case ("variables", name) if name in self.variables:
                return deepcopy(self.variables[name])
            case ("variables", name):
                variables = self.template["variables"]
                loops = [each for each in variables.get("copy", ()) if each["name"] == name]
                self.variables |= self.value(
                    {"copy": loops} if loops else {name: variables[name]}, {}
                )
                return deepcopy(self.variables[name])
            case ("deployment",):
                return {"location": self.deployed.location}
            case ("subscription",):
                return {"id": self.scope(self.subscription), "subscriptionId": self.subscription}
            case ("reference", id_, *_):
                if _DEPLOYMENTS in id_:
                    return self.modules[id_]
                assert id_ in self.deployed.resources
                return Placeholder(f"<{id_}>")
            case ("resourceId" | "subscriptionResourceId" as function, *arguments):
                at = next(n for n, each in enumerate(arguments) if "/" in each)
                place = arguments[:at] or [self.subscription, self.group]
                scope = self.scope(*place[: 2 if function == "resourceId" else 1])
                return _id(scope, arguments[at], arguments[at + 1 :])
        return _PURE[call[0]](*call[1:])

    @staticmethod
    def scope(subscription, group=None):
        return f"/subscriptions/{subscription}" + (f"/resourceGroups/{group}" if group else "")
