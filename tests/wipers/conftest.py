import pytest

from remediation.sandbox.deployment import APP_ID
from remediation.sandbox.example import RESPONDER
from remediation.sandbox.loopback import Loopback, Response
from tests.wipers.clients import AzureCli, Terraform
from tests.wipers.gateway import Gateway
from tests.world import OTHER_TEAM, PIPELINE, World


class SharedWorld(World):
    """Here others call ARM too."""

    @property
    def puts(self):
        """The Function's, and the command's, which needs no token on loopback."""
        own = (None, f"Bearer {APP_ID}")
        return [call for call in super().puts if call.headers.get("authorization") in own]

    @property
    def others_writes(self):
        own = self.puts
        return [call for call in self.arm.calls if call.method != "GET" and call not in own]


@pytest.fixture(scope="session")
def gateway(tmp_path_factory):
    with Gateway(tmp_path_factory.mktemp("gateway")) as serving:
        yield serving


@pytest.fixture(scope="session")
def proxies():
    """A client that asks for any address but loopback is refused, and fails the run."""
    asked = []

    def refuse(request):
        asked.append(request.headers.get("host") or request.path)
        return Response(403)

    with Loopback(refuse) as proxy:
        yield {"http_proxy": proxy.url, "https_proxy": proxy.url, "no_proxy": "127.0.0.1"}
    assert asked == []


@pytest.fixture
def empty(azurite, gateway):
    with SharedWorld.open(azurite) as world:
        gateway.arm = world.arm
        yield world
        assert world.host.failures == []


@pytest.fixture(scope="session", params=[RESPONDER, PIPELINE], ids=["a person", "automation"])
def az(request, tmp_path_factory, gateway, proxies):
    return AzureCli(tmp_path_factory.mktemp("az"), gateway, proxies, request.param)


@pytest.fixture
def terraform(tmp_path, gateway, proxies):
    return Terraform(tmp_path, gateway, proxies, PIPELINE)


@pytest.fixture
def other_terraform(tmp_path_factory, gateway, proxies):
    """Another team's, with its own code, state and identity."""
    return Terraform(tmp_path_factory.mktemp("other-team"), gateway, proxies, OTHER_TEAM)
