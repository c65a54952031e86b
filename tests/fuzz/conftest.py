import pytest

from tests.fuzz.client import Client
from tests.fuzz.sound import fill


@pytest.fixture
def busy(network):
    fill(network)
    return network


@pytest.fixture
def client(busy):
    client = Client(busy)
    yield client
    client.check_unchanged()
