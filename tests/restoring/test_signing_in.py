"""The paths that only Azure itself takes, with a made-up token and no socket."""

from types import SimpleNamespace

import pytest
from azure.core.credentials import AccessToken
from azure.core.exceptions import ClientAuthenticationError
from azure.mgmt.network import NetworkManagementClient

from remediation.azure.arm import Arm
from remediation.azure.errors import ArmError
from remediation.model.resource_id import ResourceId
from remediation.sandbox import arm as sandbox
from remediation.sandbox.example import GROUP, NSG, OPERATOR, RULES, SUBSCRIPTION, nsg
from remediation.sandbox.loopback import Response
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


@pytest.mark.parametrize(
    ("operations", "below"),
    [
        ("network_security_groups", "networksecuritygroups/Nsg-é"),
        ("route_tables", "ROUTETABLES/rt"),
        ("ip_groups", "ipgroups/partners"),
        ("subnets", "virtualnetworks/Hub/SUBNETS/App"),
        ("firewall_policy_rule_collection_groups", "firewallpolicies/p/rulecollectiongroups/g"),
    ],
)
def test_a_read_and_a_write_are_sent_as_the_network_sdk_would_send_them(operations, below):
    resource = ResourceId.parse(f"{GROUP.lower()}/providers/microsoft.network/{below}")
    sent, body, endpoint = [], {"location": "Zürich"}, "https://management.example"

    def handle(request):
        headers = map(request.headers.get, ("accept", "content-type", "if-match", "authorization"))
        sent.append((request.method, request.path, request.query, request.body, *headers))
        return Response.json(200, {})

    transport = transport_to(SimpleNamespace(handle=handle))
    arm = Arm(endpoint, Credential, VirtualClock(), transport=transport)
    arm.observe(resource)
    arm.put(resource, body, etag='W/"1"', correlation="c")
    sdk = NetworkManagementClient(Credential(), SUBSCRIPTION, endpoint, transport=transport)
    names, its = (resource.group, *resource.names), getattr(sdk, operations)
    its.get(*names)
    its.begin_create_or_update(*names, body, headers={"If-Match": 'W/"1"'}, polling=False)

    assert len(sent) == 4
    assert sent[:2] == sent[2:]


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
