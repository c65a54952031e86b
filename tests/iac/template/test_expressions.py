"""Single values. test_bicep.py holds the plain functions against Bicep's own evaluator."""

from itertools import product

import pytest

from remediation.iac.readers.deployment import Scope, Unknown
from remediation.iac.readers.template import context, functions, lambdas, numbers, strings
from remediation.sandbox.example import GROUP
from tests.iac.template.writing import NSG, value

ID = f"resourceId('{NSG}', 'a')"
RELATIVE = f"/subscriptions/{{subscription}}/resourceGroups/{{group}}/providers/{NSG}/a"
LATER = "reference('ip').address"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[[not evaluated]", "[not evaluated]"),
        ("[note] not evaluated", "[note] not evaluated"),
        ("[CONCAT( 'it''s',\n  ' ', -1 )]", "it's -1"),
        ("[createObject('Key', createArray(1, 2)).kEY[1]]", 2),
        ("[json('{''a'': \"it''s\"}')]", {"a": "it's"}),
        ({"[toUpper('a')]": 1}, {"A": 1}),
        ({"copy": ["plain data"]}, {"copy": ["plain data"]}),
        ({"copy": [{"name": "n", "count": 2, "input": "[copyIndex('n', 5)]"}]}, {"n": [5, 6]}),
        (f"[{ID}]", f"{GROUP}/providers/{NSG}/a"),
        (
            f"[resourceId('s', 'g', '{NSG}/', 'a')]",
            f"/subscriptions/s/resourceGroups/g/providers/{NSG}/a",
        ),
        ("[resourceGroup().id]", GROUP),
        # What is not needed is not asked for.
        (f"[if(true(), 1, {LATER})]", 1),
        (f"[and({LATER}, false())]", False),
        (f"[or(true(), {LATER})]", True),
        (f"[length(createArray({LATER}, 2))]", 2),
        (f"[union(createObject('a', {LATER}), createObject('b', 2)).b]", 2),
        (f"[coalesce(null(), 1, {LATER})]", 1),
    ],
)
def test_a_value_is_what_arm_makes_of_it(expression, expected):
    assert value(expression) == expected


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        (LATER, "only Azure can evaluate reference()"),
        (f"empty({LATER})", "reference()"),
        (f"equals({LATER}, '')", "reference()"),
        (f"coalesce({LATER}, 'a')", "reference()"),
        (f"contains(createArray({LATER}), 'a')", "reference()"),
        (f"tryGet({LATER}, 'a')", "reference()"),
        (f"and(true(), {LATER})", "reference()"),
        (f"split(concat({LATER}, '/subnets/a'), '/')[2]", "reference()"),
        ("listKeys('a', '2020-01-01').key", "listKeys()"),
        ("uniqueString('a')", "uniqueString()"),
        ("resourceGroup().location", "resourceGroup().location"),
        ("parameters('a')", "the parameter 'a' is not declared"),
        ("variables('loop')", "the variable 'loop' depends on itself"),
        ("createArray(1)[-1]", "a list of 1 has no entry -1"),
        ("createObject().a", "no property 'a'"),
        ("add(1, '2')", "add() fails: it is given text where a number belongs"),
        ("div(1, 0)", "div() fails"),
        ("length()", "length() is given the wrong arguments"),
        ("copyIndex()", "no such loop"),
        (
            "reduce(createArray(), lambda('x', 1), lambda('a', 2))",
            "the function 'lambda' is not supported",
        ),
        ("frobnicate()", "the function 'frobnicate' is not supported"),
        ("concat('a'", "an expression is malformed"),
    ],
)
def test_what_is_not_known_is_named_and_never_guessed(expression, cause):
    found = value(f"[{expression}]", variables={"loop": "[variables('loop')]"})
    assert isinstance(found, Unknown)
    assert cause in found.why


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (f"empty({ID})", False),
        (f"equals({ID}, 'none')", False),
        (f"last(split({ID}, '/'))", "a"),
        (f"split(format('{{0}}/b', {LATER}), '/')[1]", "b"),
    ],
)
def test_the_known_part_of_an_id_is_used(expression, expected):
    assert value(f"[{expression}]", Scope()) == expected


@pytest.mark.parametrize(
    "expression",
    [
        ID,
        f"concat(resourceGroup().id, '/providers/{NSG}/a')",
        f"json(concat('{{\"id\": \"', {ID}, '\"}}')).id",
        f"resourceId(split({ID}, '/')[2], split({ID}, '/')[4], '{NSG}', 'a')",
    ],
)
def test_an_id_with_no_scope_keeps_its_shape(expression):
    assert value(f"[{expression}]", Scope()).text == RELATIVE


def test_variables_loop_and_functions_of_the_users_are_called():
    ports = {"name": "ports", "count": 2, "input": "[team.port(copyIndex('ports'))]"}
    port = {"parameters": [{"name": "n"}], "output": {"value": "[add(80, parameters('n'))]"}}
    spaces = [{"namespace": "team", "members": {"port": port}}]
    assert value("[variables('PORTS')]", variables={"copy": [ports]}, functions=spaces) == [80, 81]


@pytest.mark.parametrize(
    "name",
    sorted(
        {"and", "or", "if", "copyindex", "parameters", "reference", "references", "resourceinfo"}
        | {*functions.PICKERS}
        | {n for each in (context, functions, lambdas, numbers, strings) for n in each.FUNCTIONS}
    ),
)
def test_any_arguments_give_a_value_or_a_reason(name):
    values = ["1", "-18446744073709551615", "''", "'a/b'", "null()", "createArray(1)", "lambda()"]
    values += ["createObject('a', 1)", "guid('a')", "lambda('x', true())"]
    calls = [
        f"[{name}({', '.join(given)})]" for n in range(4) for given in product(values, repeat=n)
    ]
    for found in value(calls):
        assert not isinstance(found, Unknown) or found.why


def test_a_bug_in_a_function_is_not_blamed_on_the_template(monkeypatch):
    assert value("[not()]").why == "not() is given the wrong arguments"
    monkeypatch.setitem(functions.PICKERS, "not", lambda value: len(value))
    with pytest.raises(TypeError):
        value("[not(1)]")
