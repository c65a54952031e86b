import pytest

from remediation.errors import BadInputError
from remediation.iac.readers.deployment import Action
from remediation.iac.readers.joining import join
from remediation.iac.readers.what_if import is_what_if, read_what_if
from remediation.sandbox.example import ALLOW_WEB, DENY_LAB, GROUP, NSG, nsg
from tests.iac.template.writing import VNET, items_of, web


def change(verb, id_=NSG, **fields):
    return {"changeType": verb, "resourceId": id_, "before": None, "after": None, **fields}


def printed(*changes, **fields):
    return {"status": "Succeeded", "error": None, "changes": list(changes), **fields}


def returned(*changes):
    return {"status": "Succeeded", "properties": {"changes": list(changes)}}


@pytest.mark.parametrize("result", [printed, returned])
def test_a_result_gives_what_will_be_there_and_what_was(result):
    document = result(
        change("NoChange", GROUP, after={"name": "rg-net"}),
        change("Modify", before=nsg(DENY_LAB), after=nsg()),
        change("Create", f"{NSG}/securityRules/allow-web", after=ALLOW_WEB),
        change("Ignore", f"{NSG}-other", before=nsg(), after=nsg()),
        change("Delete", f"{NSG}-old", before=nsg(DENY_LAB)),
    )
    assert is_what_if(document)
    deployment = read_what_if(document)
    parent, _, deleted = deployment.resources
    assert (parent.inline, parent.before, parent.place.path) == (None, nsg(DENY_LAB), "changes[1]")
    assert deleted.action is Action.DELETE
    assert items_of(join(deployment)) == {"nsg-app": ["allow-web"]}


def with_source(source):
    rule = {"name": "r", "properties": web(sourceAddressPrefix=source)}
    return printed(change("Create", after=nsg(rule)))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (with_source("[reference('ip').ipAddress]"), "could not evaluate \"[reference('ip')"),
        (with_source("*******"), "as a secret"),
        (printed(change("Deploy")), "FullResourcePayloads"),
        (printed(change("Unsupported", unsupportedReason="Its id is late.")), "Its id is late"),
        (printed(potentialChanges=[change("Create", after=nsg())]), "whether it is deployed"),
        (printed(diagnostics=[{"code": "NestedDeploymentShortCircuited"}]), "left it out"),
    ],
)
def test_what_it_could_not_evaluate_is_unread(document, cause):
    reading = join(read_what_if(document))
    assert reading.sources == ()
    assert cause in reading.unread[0].why


def test_a_vnet_with_no_list_on_a_new_api_keeps_its_subnets_whatever_the_delta_says():
    delta = [{"path": "properties.subnets", "propertyChangeType": "Delete"}]
    after = {"apiVersion": "2024-05-01", "properties": {}}
    document = printed(change("Modify", f"{GROUP}/providers/{VNET}/v", after=after, delta=delta))
    assert read_what_if(document).resources[0].keeps_omitted


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"status": "Failed", "error": {"code": "InvalidTemplate"}}, "failed: InvalidTemplate"),
        (printed(change(4)), "4 is no type of change"),
    ],
)
def test_a_result_that_says_nothing_is_refused(document, cause):
    assert is_what_if(document)
    with pytest.raises(BadInputError, match=cause):
        read_what_if(document)
