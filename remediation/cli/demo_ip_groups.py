"""The second tour: where IpGroupsUpdateFailed comes from, and how taking turns avoids it."""

import json
from collections import Counter
from datetime import UTC, datetime

from remediation.cli.demo import command, step
from remediation.cli.render import say
from remediation.errors import RulekeeperError
from remediation.model.journal import Event
from remediation.model.resource_id import ResourceId
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.cloud import Sandbox
from remediation.sandbox.example import OPERATOR, SUBSCRIPTION
from remediation.sandbox.example_network import PARTNERS, build_firewall, id_of, resource
from remediation.sandbox.loopback import Request, Response
from remediation.sandbox.virtual_clock import VirtualClock

GROUPS = [id_of(f"ipGroups/ipg-{number}") for number in range(10)]
# Azure takes 3 to 5 minutes. Each 10 s of it is one more poll, which the tour would wait for.
UPDATE_SECONDS = 10


def tell_the_story() -> None:
    with Azurite() as azurite, Sandbox(azurite, VirtualClock(datetime.now(UTC))) as cloud:
        say(
            f"Azure is played by a sandbox, whose firewall takes {UPDATE_SECONDS} s to update.",
            "dim",
        )
        build_firewall(cloud.arm, "hub", *GROUPS)
        _the_failure(cloud)
        _the_cure(cloud)


def _the_failure(cloud: Sandbox) -> None:
    arm = cloud.arm
    step("1. A deployment writes ten IP Groups of one firewall policy in parallel")
    arm.firewall_seconds = UPDATE_SECONDS
    body = json.dumps(resource(ipAddresses=PARTNERS)).encode()
    for group in GROUPS:
        last = arm.handle(Request.to("PUT", f"{group}?api-version=2025-05-01", {}, body))
    cloud.clock.sleep(2 * UPDATE_SECONDS)
    say(f"{len(arm.overlaps)} pairs of operations overlapped on the firewall. {_states(cloud)}")
    say(f"The last one ended in: {_error_of(cloud, last)}")


def _the_cure(cloud: Sandbox) -> None:
    arm = cloud.arm
    step("2. The groups are protected")
    cloud.run()
    command(cloud, "protect", "--subscription", SUBSCRIPTION, "--kind", "ip-group", "--by", "demo")

    step("3. An operator wipes all ten, which turns off the firewall rule that uses them")
    arm.firewall_seconds = 0
    for group in GROUPS:
        arm.put(group, resource(), by=OPERATOR)
    say(f"Groups with their addresses: {_whole(cloud)}")

    step("4. Two workers restore them, taking turns on the firewall")
    arm.firewall_seconds = UPDATE_SECONDS
    arm.overlaps.clear()
    arm.calls.clear()
    cloud.add_worker("worker-2")
    cloud.run(900, until=lambda: len(_restored_at(cloud)) == len(GROUPS))
    for put in (call for call in arm.calls if call.method == "PUT"):
        worker = "worker-2" if "worker-2" in put.headers["user-agent"] else "worker-1"
        written = ResourceId.parse(put.path)
        journal = cloud.services.store.journal.read(written)
        began, ended = (
            entry.at for entry in journal if entry.event in (Event.WRITING, Event.RESTORED)
        )
        say(f"{began:%H:%M:%S} to {ended:%H:%M:%S}  {worker}  {written.name}")
    say(f"Groups with their addresses: {_whole(cloud)}")
    say(f"Overlaps: {len(arm.overlaps)}. {_states(cloud)}")
    if arm.overlaps or _whole(cloud) < len(GROUPS):
        raise RulekeeperError("the demo expected every group back, with no overlap")


def _error_of(cloud: Sandbox, accepted: Response | None) -> str:
    assert accepted
    poll = cloud.arm.handle(Request.to("GET", accepted.headers["azure-asyncoperation"]))
    assert poll
    return "{code}: {message}".format(**json.loads(poll.body)["error"])


def _restored_at(cloud: Sandbox) -> list[datetime]:
    if _whole(cloud) < len(GROUPS):
        return []
    journal = (
        e for id_ in GROUPS for e in cloud.services.store.journal.read(ResourceId.parse(id_))
    )
    return [entry.at for entry in journal if entry.event is Event.RESTORED]


def _whole(cloud: Sandbox) -> int:
    bodies = (cloud.arm.get(group) or {} for group in GROUPS)
    return sum(body["properties"].get("ipAddresses") == PARTNERS for body in bodies)


def _states(cloud: Sandbox) -> str:
    bodies = (cloud.arm.get(group) or {} for group in GROUPS)
    states = Counter(body["properties"]["provisioningState"] for body in bodies)
    return ", ".join(f"{state}: {number}" for state, number in states.items()) + "."
