"""`azd up` over 0.1.0. release-0.1.0.json is what its template deploys in the mode restore."""

import json
import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from hooks.command import Command, UnreadablePolicyError
from tests.infra.templates import HOME, Deployed

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def released(azure):
    resources = json.loads(Path(__file__).with_name("release-0.1.0.json").read_text())
    azure.arm.registered.add((HOME, "Microsoft.EventGrid"))
    first_pass = {k: v for k, v in resources.items() if "/eventSubscriptions/" not in k}
    azure.arm.deploy(Deployed(resources=first_pass))
    azure.publish()
    azure.arm.sleep(3600)
    azure.arm.deploy(Deployed(resources=resources))
    return dict(azure.arm.resources)


def test_all_that_was_there_stays_and_events_always_have_somewhere_to_go(clone, azure, released):
    def look():
        assert released.keys() <= azure.arm.resources.keys()
        running.add(azure.arm.app_runs)

    running, azure.arm.after_each_change = set(), look
    clone.up()
    assert (running, azure.settings["RULEKEEPER_MODE"]) == ({True}, "restore")
    assert [each["sku"]["name"] for each in azure.arm.all("storageAccounts")] == ["Standard_LRS"]
    assert (azure.protected, clone.slept) == ([HOME], [])
    assert azure.held("writer") == azure.held("reader") == [f"/subscriptions/{HOME}"]
    (delivery,) = azure.arm.all("eventSubscriptions")
    assert "ResourceWriteFailure" in str(delivery["properties"]["filter"])


def test_one_that_went_back_to_observe_does_not_regain_its_right(clone, azure):
    """The role lost its actions then, and stayed assigned."""
    roles = {
        each["properties"]["roleName"].split()[1]: each for each in azure.arm.all("roleDefinitions")
    }
    roles["writer"]["properties"]["permissions"] = roles["reader"]["properties"]["permissions"]
    azure.settings["RULEKEEPER_MODE"] = "observe"
    azure.policy = UnreadablePolicyError("the deployer's storage role is new")
    clone.provision()
    assert azure.held("writer") == []
    assert "/write'" not in str(azure.arm.all("roleDefinitions"))


@pytest.mark.azurite
def test_the_policy_is_stored_once_the_new_code_has_run(clone, azure, empty):
    clone.up()
    clone.set(**empty.environ)
    control, new = empty.services.store.control, empty.services.installation
    control.sweeps.begin(datetime.now(UTC), (), ())
    control.set_installation(replace(new, reads_format=1))
    azure.arm.sleep = lambda _: control.set_installation(new)
    clone.hook("postup", lambda azd: Command(azd, Path(sys.executable)))
    assert (len(clone.slept), empty.services.policy().version) == (1, 1)
