"""The paths that only Azure itself takes, with a made-up token and no socket."""

import inspect

import pytest
from azure.core.credentials import AccessToken
from azure.core.exceptions import ClientAuthenticationError
from azure.mgmt.network.operations import NetworkSecurityGroupsOperations

from remediation.azure.arm import API_VERSION, Arm
from remediation.azure.errors import ArmError
from remediation.model.resource_id import ResourceId
from remediation.sandbox import arm as sandbox
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RULES, nsg
from remediation.sandbox.virtual_clock import VirtualClock
from remediation.store.account import Account
from tests.memory.transport import transport_to
from tests.world import sibling

RESOURCE = ResourceId.parse(NSG)


class Credential:
    def __init__(self, signed_in=True):
        self.signed_in, self.scopes = signed_in, set()

    def get_token(self, *scopes, **_):
        if not self.signed_in:
            raise ClientAuthenticationError("no account\nand a page of advice")
        self.scopes.update(scopes)
        return AccessToken("made-up", 2**31)


def connect(credential):
    azure = sandbox.Arm(VirtualClock())
    for id_ in (NSG, sibling("nsg-b")):
        azure.put(id_, nsg(*RULES), by=OPERATOR)
    transport = transport_to(azure)
    return azure, Arm(
        "https://management.example/", lambda: credential, VirtualClock(), transport=transport
    )


def test_the_token_goes_to_the_endpoint_alone_whatever_host_a_link_names():
    credential = Credential()
    azure, arm = connect(credential)
    azure.url, azure.page_size = "https://elsewhere.example", 1

    assert len(list(arm.observe_all(RESOURCE.kind, GROUP))) == 2
    assert credential.scopes == {"https://management.example/.default"}
    sent = {(call.headers["host"], call.headers["authorization"]) for call in azure.calls}
    assert sent == {("management.example", "Bearer made-up")}


def test_no_sign_in_is_one_line():
    with pytest.raises(ArmError, match=r"could not sign in to Azure \(NoToken\): no account$"):
        connect(Credential(signed_in=False))[1].observe(RESOURCE)


def test_the_api_version_is_the_sdks_own():
    assert f'"{API_VERSION}"' in inspect.getsource(NetworkSecurityGroupsOperations.get)


@pytest.mark.parametrize(
    "environ",
    [
        {"AzureWebJobsStorage__accountName": "acme"},
        {"AzureWebJobsStorage__blobServiceUri": "https://acme.blob.core.windows.net/"},
    ],
)
def test_identity_based_storage_finds_both_services(environ):
    account = Account.of_function(environ, Credential)
    hosts = account._blobs.primary_hostname, account._queues.primary_hostname
    assert hosts == ("acme.blob.core.windows.net", "acme.queue.core.windows.net")
