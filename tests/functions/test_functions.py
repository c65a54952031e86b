import json
import subprocess
import sys
from pathlib import Path

import pytest

from remediation.sandbox import host
from remediation.sandbox.example import ALLOW_OPS, ALLOW_WEB, NSG, OPERATOR
from remediation.store.messages import WORK_QUEUE
from tests.iac.shapes import shapes
from tests.world import ALL, MINUTE

ROOT = Path(__file__).parents[2]


@pytest.mark.azurite
@pytest.mark.parametrize("schema", ["Event Grid", "CloudEvent"])
def test_an_event_in_either_schema_restores(world, schema):
    with world.events_lost():
        world.rewrite(ALLOW_WEB, ALLOW_OPS)  # only its event says that this is no decision
    world.host.deliver(shapes(time=world.clock.now().isoformat())[schema])
    world.run(MINUTE)
    assert world.names() == ALL


@pytest.mark.parametrize(
    "event",
    [
        shapes()["Event Grid"] | {"eventType": "Microsoft.Resources.ResourceActionSuccess"},
        shapes(NSG.replace("networkSecurityGroups", "disks"))["CloudEvent"],
        shapes()["Event Grid"] | {"subject": None, "data": "?"},
        shapes()["Event Grid"] | {"eventTime": None},
    ],
    ids=["an action", "unrelated", "no subject", "no time"],
)
def test_an_event_of_no_use_causes_no_call_and_no_error(world, event):
    with world.events_lost():
        world.wipe()
    world.host.deliver(event)
    world.run(MINUTE)
    assert (world.arm.calls, world.host.failures) == ([], [])


def test_a_write_by_the_apps_own_identity_explains_nothing(world):
    world.restart(AZURE_CLIENT_ID=OPERATOR.app_id.upper())
    world.rewrite(ALLOW_WEB)
    world.run(MINUTE)
    assert world.standing().result["outcome"] == "waiting"


@pytest.mark.azurite
def test_a_message_that_cannot_be_read_ends_in_the_poison_queue_and_is_told(world):
    world.azurite.queues.create_queue(WORK_QUEUE).send_message("Z2FyYmFnZQ==")
    world.run(3 * MINUTE)
    assert len(world.host.failures) == host.MAX_DEQUEUE_COUNT
    world.host.failures.clear()
    assert "can't be read" in world.cards[0]


@pytest.mark.azurite
def test_a_worker_that_finds_the_lease_taken_comes_back(world):
    lease = world.blobs("state")[0].acquire_lease()
    world.wipe()
    world.run(20)
    assert world.arm.calls == []
    lease.release()
    world.run(20)
    assert world.names() == ALL


def test_the_sandboxs_host_keeps_to_host_json():
    queues = json.loads((ROOT / "host.json").read_text())["extensions"]["queues"]
    assert queues["visibilityTimeout"] == f"00:00:{host.VISIBILITY_TIMEOUT}"
    assert queues["maxDequeueCount"] == host.MAX_DEQUEUE_COUNT


def test_importing_the_app_loads_only_what_every_function_needs():
    script = "import sys, function_app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env={}, text=True)
    later = {"azure.data.tables", "azure.mgmt", "jinja2", "oxidd", "tenacity", "yaml"}
    later |= {"remediation.notify", "remediation.planning", "remediation.traffic"}
    assert later & set(loaded.split()) == set()
