"""Whatever is typed for an id, a time or an expression, it is read or refused."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from remediation.cli.files import is_id, scope_from
from remediation.errors import TooLargeError
from remediation.iac.readers.deployment import Scope, Unknown
from remediation.iac.readers.template import context, functions, lambdas, numbers, strings
from remediation.model.resource_id import ResourceId, looks_like_id, parse_scope
from remediation.sandbox.example import GROUP, NSG
from remediation.sandbox.example_network import RULE_GROUP, SUBNET, VNET
from remediation.times import parse_duration, parse_since, parse_until
from tests.fuzz import mutants
from tests.fuzz.outcomes import or_refused
from tests.iac.template.writing import HERE, value

NOW = datetime(2026, 3, 2, 10, tzinfo=UTC)
IDS = [GROUP, NSG, f"{NSG}/securityRules/web", VNET, SUBNET, RULE_GROUP]
TIMES = [
    "30m",
    "1h 30 min",
    "1.5 days",
    "2026-03-02",
    "2026-03-02T09:00:00.5+01:00",
    "20260302 UTC",
]
TABLES = (context, functions, lambdas, numbers, strings)
FUNCTIONS = [name for each in TABLES for name in each.FUNCTIONS] + [*functions.PICKERS]
FUNCTIONS += ["if", "and", "or", "copyIndex", "lambda", "lambdaVariables", "parameters"]
FUNCTIONS += ["variables", "reference", "references", "resourceInfo", "uniqueString"]
ATOMS = [
    *("0", "-1", "24", "9223372036854775807", "null()", "true()", "reference('ip').address"),
    *("''", "'a'", "'a/b'", "'{0}'", "'10.0.0.0/8'", "'::/0'", "'probe'", "'1e999'", "'[1.5]'"),
    *("createArray()", "createArray(1, 'a')", "createObject('a', 1)", "resourceGroup().id"),
    *("lambda('x', lambdaVariables('x'))", "lambda('x', 'y', true())", "lambda()", "'\ud800'"),
]


def an_id(text):
    assert is_id(text) == looks_like_id(text)
    resource = ResourceId.parse(text, parent_too=True)
    assert ResourceId.parse(resource.text, parent_too=True) == resource
    assert resource.kind is resource.parent.kind


def a_target(text):
    if found := ResourceId.of_target(text):
        assert ResourceId.parse(found[0].text, parent_too=True) == found[0]


def a_scope(text):
    assert parse_scope(parse_scope(text)) == parse_scope(text)
    assert scope_from(text).subscription


def a_duration(text):
    assert parse_duration(text) >= timedelta()


def a_time(text):
    assert parse_until(text, NOW) <= NOW
    assert parse_since(text, NOW) <= NOW


@pytest.mark.parametrize(
    ("read", "sound"),
    [(an_id, IDS), (a_target, IDS), (a_scope, IDS), (a_duration, TIMES), (a_time, TIMES)],
    ids=["id", "target", "scope", "duration", "time"],
)
def test_arguments(read, sound):
    def attempt(dice):
        for text in sound:
            for _ in range(3):
                text = mutants.of_text(dice, text)
                with or_refused():
                    read(text)

    mutants.for_each_example(read.__name__, attempt)


def call(dice, depth):
    arguments = (
        call(dice, depth - 1) if depth and dice.random() < 0.3 else dice.choice(ATOMS)
        for _ in range(dice.choice([0, 1, 1, 1, 2, 2, 2, 3, 3, 4]))
    )
    after = dice.choice(["", "", "", "", ".a", "[0]", f"[{dice.choice(ATOMS)}]"])
    return f"{dice.choice(FUNCTIONS)}({', '.join(arguments)}){after}"


def test_an_expression_gives_a_value_and_spares_the_values_around_it():
    def attempt(dice):
        for _ in range(20):
            text = mutants.of_text(dice, call(dice, 2)) if dice.random() < 0.2 else call(dice, 2)
            with suppress(TooLargeError):
                first, found, last = value(["a", f"[{text}]", "z"], dice.choice([HERE, Scope()]))
                assert (first, last) == ("a", "z"), text
                assert isinstance(found, Unknown | str | int | float | list | dict | None), text

    mutants.for_each_example("expressions", attempt)
