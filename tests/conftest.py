import os
from pathlib import Path

import pytest

from remediation.sandbox import example_network
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.example import NSG, RULES, SUBSCRIPTION
from tests.infra.calls import Calls
from tests.world import World


def pytest_addoption(parser):
    parser.addoption("--azurite", action="store_true", help="Run every story on Azurite.")


@pytest.fixture(autouse=True)
def no_real_credential(monkeypatch):
    """It would look for a managed identity on the network."""

    def refuse():
        pytest.fail("a test asked for a real credential")

    monkeypatch.setattr("azure.identity.DefaultAzureCredential", refuse)


@pytest.fixture(scope="session")
def samples():
    """Other people's recordings, events and files, which are not part of this repository."""
    folder = os.environ.get("RULEKEEPER_SAMPLES")
    if not folder:
        pytest.skip("RULEKEEPER_SAMPLES does not name the folder of third-party samples")
    return Path(folder)


@pytest.fixture(scope="session")
def azurite():
    """One for each of pytest's processes, since it takes seconds to start."""
    with Azurite(collects_garbage=False) as running:
        yield running


@pytest.fixture
def open_world(request, monkeypatch):
    """Opens a class of `World`: in memory, or on Azurite and sockets if the test is so marked."""
    if request.node.get_closest_marker("azurite") or request.config.getoption("--azurite"):
        azurite = request.getfixturevalue("azurite")
        return lambda world_class: world_class.open(azurite)
    # Leases in memory follow the virtual clock, so one thread's sleep would end another's lease.
    monkeypatch.setattr("remediation.parallel.THREADS", 1)
    return lambda world_class: world_class.in_memory()


@pytest.fixture
def empty(open_world, request):
    """The sandbox with nothing in it, on a virtual clock, and its sweep timer off."""
    with open_world(World) as world:
        # `doctor` reads more than the bot does, under a person's own sign-in.
        world.arm.calls = calls = Calls(commands_too=request.path.parent.name != "doctor")
        yield world
        assert world.host.failures == []
        assert calls.beyond() == set(), "the roles in doctor/required_actions.py lack these"


@pytest.fixture
def world(empty):
    """The same with nsg-app made and protected, and long at rest."""
    empty.create(*RULES)
    assert empty.cli("protect", NSG).status == 0
    empty.rest()
    return empty


@pytest.fixture
def network(empty):
    """One resource of each kind, all protected and long at rest."""
    empty.create(*RULES)
    with empty.events_lost():
        example_network.build(empty.arm)
    assert "5 protected" in empty.cli("protect", "--subscription", SUBSCRIPTION).out
    empty.rest()
    return empty
