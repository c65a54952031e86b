"""Terraform's JSON of the wrong shape is refused with its place. A bug of ours is not."""

import pytest

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Scope
from remediation.iac.readers.terraform import azurerm, read_terraform

NSG = "azurerm_network_security_group"


def plan(after, **fields):
    change = {"actions": ["create"], "after": after}
    return {"resource_changes": [{"address": f"{NSG}.a", "type": NSG, "change": change} | fields]}


def state(**fields):
    resource = {"mode": "managed", "type": NSG, "name": "a", "instances": [{"attributes": {}}]}
    return {"terraform_version": "1.9.0", "resources": [resource | fields]}


def configured(**block):
    resources = [{"address": f"{NSG}.a", **block}]
    return plan({}) | {"configuration": {"root_module": {"resources": resources}}}


@pytest.mark.parametrize(
    ("document", "fault"),
    [
        ({"resource_changes": "hunter2"}, "resource_changes is not a list"),
        (plan("hunter2"), "resource_changes[0].change.after is not an object"),
        (plan({}, change={}), "resource_changes[0].change.actions is missing"),
        (plan({}, address="."), "'.' is not an address"),
        (plan({"security_rule": ["hunter2"]}), "has security_rule that is not a list of blocks"),
        (configured(depends_on=[1]), "root_module.resources[0].depends_on[0] is not text"),
        (configured(expressions={"a": {"references": 1}}), "that are not a list of names"),
        (state(mode="hunter2"), "resources[0].mode is not managed, data or ephemeral"),
        (state(instances=[{}]), f"{NSG}.a has no attributes"),
        (state(instances=[{"sensitive_attributes": [[]]}]), "sensitive_attributes[0] is empty"),
        ({"pytest-terraform": 1, "resources": {NSG: {"a": 1}}}, f"{NSG}.a is not an object"),
    ],
)
def test_the_place_is_named_and_no_value_is_shown(document, fault):
    with pytest.raises(BadInputError) as raised:
        read_terraform(document, Scope())
    assert str(raised.value).endswith(fault)
    assert "hunter2" not in str(raised.value)


def test_a_bug_is_not_taken_for_bad_input(monkeypatch):
    monkeypatch.setattr(azurerm, "SECURITY_RULE", None)
    with pytest.raises(AttributeError):
        read_terraform(plan({"security_rule": [{}]}), Scope())
