"""What is left once storage's lifecycle policy has been at work."""

from datetime import timedelta

import pytest

from remediation.sandbox.example import NSG, RULES, SUBSCRIPTION
from remediation.store.retention import deletions, policy_for
from tests.world import ALL, DAY, MINUTE, sibling


class Lifecycle:
    """It runs once a day, as Azure's does, and dates each write by when it first saw the etag."""

    def __init__(self, world, retention_days):
        world.restart(RULEKEEPER_RETENTION_DAYS=str(retention_days))
        self.world, self.rules = world, list(deletions(policy_for(retention_days)))
        self.written = {}

    def let_pass(self, days):
        world = self.world
        for _ in range(days):
            self._delete_what_is_old()
            world.run(DAY)
            world.sweep()

    def _delete_what_is_old(self):
        now = self.world.clock.now()
        for container, name in self.world.everything_stored():
            blob, path = (
                self.world.azurite.blobs.get_blob_client(container, name),
                f"{container}/{name}",
            )
            age = now - self.written.setdefault((path, blob.get_blob_properties().etag), now)
            if any(it.covers(path) and age > timedelta(days=it.days) for it in self.rules):
                blob.delete_blob()


def test_old_writes_and_journal_entries_go_and_baselines_and_holds_stay(world):
    lifecycle = Lifecycle(world, 3)
    world.delete_rule("allow-ops")
    world.cli("pause", NSG, "--for", "1h", "--reason", "work")
    world.run(MINUTE)
    lifecycle.let_pass(3)
    assert "deleted" in world.journal()
    assert world.services.store.control.pauses()

    lifecycle.let_pass(4)
    assert (world.blobs("writes"), world.blobs("journal")) == ([], [])
    assert world.services.store.control.pauses() == ()
    assert world.standing().codes == {"allow-ops": "deleted_by_name"}


def test_an_open_incident_and_what_was_live_outlast_the_record(world):
    lifecycle, quiet = Lifecycle(world, 1), sibling("nsg-quiet")
    world.create(*RULES, id_=quiet)
    world.cli("protect", quiet)
    world.wipe(id_=quiet)
    world.delete_rule("allow-ops")
    world.run(5 * MINUTE)
    held, wipe = world.cli("incidents", "--since", "1h", "--json").json["incidents"]
    began = world.services.store.incidents.read(held["id"]).noticed
    lifecycle.let_pass(34)

    assert [world.cli("incidents", each["id"]).status for each in (held, wipe)] == [1, 2]
    assert world.services.store.incidents.read(held["id"]).noticed == began
    observations = world.services.store.observations
    last = observations.changes(world.state(quiet).resource)[-1]
    assert observations.read(last).items.keys() == ALL


@pytest.mark.parametrize("days", ["90", "2555"])
def test_a_setting_that_was_changed_without_a_deployment_is_told(world, days):
    world.restart(WATCHED_SUBSCRIPTIONS=SUBSCRIPTION, LIFECYCLE_POLICY_DAYS="400")
    world.sweep()
    assert world.standing().json["problems"] == []
    world.restart(RULEKEEPER_RETENTION_DAYS=days)
    world.sweep()
    (problem,) = world.standing().json["problems"]
    assert f"azd env set RULEKEEPER_RETENTION_DAYS {days}" in problem
    assert "retention" in world.cards[0]
