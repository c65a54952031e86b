"""The tour. Everything it prints comes from the real commands, functions and SDKs at work."""

import json
import shlex
import urllib.request
from datetime import UTC, datetime
from typing import Any

from rich.console import Console
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from remediation.cli.render import say
from remediation.cli.session import Session, run
from remediation.errors import RulekeeperError
from remediation.model.journal import Event
from remediation.model.resource_id import ResourceId
from remediation.sandbox.arm import Fault
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.cloud import Sandbox
from remediation.sandbox.example import NSG, OPERATOR, RESPONDER, RULES, nsg
from remediation.sandbox.teams import lines_of, links_of
from remediation.sandbox.virtual_clock import VirtualClock

ALL = [rule["name"] for rule in RULES]
ALL_BUT_OPS = [name for name in ALL if name != "allow-ops"]
_BORDERS = {"good": "green", "warning": "yellow", "attention": "red"}


def tell_the_story() -> None:
    clock = VirtualClock(datetime.now(UTC))
    with Azurite() as azurite, Sandbox(azurite, clock) as cloud:
        say("Azure is played by a sandbox on loopback, whose clock skips the waiting.", "dim")
        say(f"NSG={NSG}", "dim")
        cloud.arm.put(NSG, nsg(*RULES), by=OPERATOR)
        cloud.host.start_timers()
        cloud.run(60)
        _a_wipe_is_undone(cloud)
        _a_decision_is_not(cloud)
        say()
        say("Next: rulekeeper demo ip-groups, or try it by hand with rulekeeper sandbox", "bold")


def _a_wipe_is_undone(cloud: Sandbox) -> None:
    step("1. Protect an NSG")
    command(cloud, "protect", NSG, "--by", "demo")

    step("2. An operator PUTs the NSG without its rules")
    cloud.clock.sleep(60)
    cloud.arm.put(NSG, nsg(), by=OPERATOR)
    _expect(cloud, [])

    step("3. The event arrives, and the Function restores them")
    say(
        "Injected: the first PUT meets IpGroupsUpdateFailed, which Azure raises for IP Groups.",
        "dim",
    )
    cloud.arm.inject(Fault.fail_operation("IpGroupsUpdateFailed", "1 faulted referenced firewalls"))
    _run_until_told(cloud)
    say(f"Event Grid: {cloud.arm.events[1]['eventType']}")
    for entry in cloud.services.store.journal.read(ResourceId.parse(NSG)):
        if entry.event in (Event.WRITING, Event.NOT_WRITTEN, Event.RESTORED):
            say(f"{entry.at:%H:%M:%S} {entry.event}: {entry.text.partition(', correlation')[0]}")
    _expect(cloud, ALL)

    step("4. Teams is told")
    show_card(cloud.teams.cards[-1])

    step("5. A replay of that event over HTTP finds nothing to do")
    request = urllib.request.Request(
        f"{cloud.url}/api/replay",
        json.dumps(cloud.arm.events[1]).encode(),
        {"x-functions-key": cloud.host.key, "Content-Type": "application/json"},
    )
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        (result,) = json.load(answer)["results"]
        say(f"POST /api/replay → {answer.status}, outcome {result['outcome']}")


def _a_decision_is_not(cloud: Sandbox) -> None:
    step("6. A responder deletes allow-ops. That is a decision, so it is held")
    cloud.run(600)
    cloud.arm.delete(f"{NSG}/securityRules/allow-ops", by=RESPONDER)
    _run_until_told(cloud)
    _expect(cloud, ALL_BUT_OPS)
    show_card(cloud.teams.cards[-1])

    step("7. The operator wipes the NSG again. Three rules return, and allow-ops stays out")
    cloud.run(600)
    cloud.arm.put(NSG, nsg(), by=OPERATOR)
    _run_until_told(cloud)
    _expect(cloud, ALL_BUT_OPS)
    command(cloud, "status")

    step("8. The team accepts the change")
    command(cloud, "accept", NSG, "--by", "demo", "--reason", "SSH now goes through Bastion")
    command(cloud, "status")


def show_card(card: dict[str, Any]) -> None:
    title, *lines = lines_of(card)
    text = Text("\n").join([Text(title, "bold"), *map(Text, lines)])
    for number, (label, url) in enumerate(links_of(card).items()):
        text.append(" " if number else "\n").append(f"[ {label} ]", Style(bold=True, link=url))
    border = _BORDERS[card["body"][0]["style"]]
    console = Console()
    console.print(Panel(text, title="Teams", border_style=border, width=min(console.width, 100)))


def step(title: str) -> None:
    say()
    say(title, "bold")


def command(cloud: Sandbox, *arguments: str) -> None:
    say(f"$ rulekeeper {shlex.join(arguments).replace(NSG, '$NSG')}", "cyan")
    run(arguments, Session(cloud.environ, cloud.clock))


def _run_until_told(cloud: Sandbox) -> None:
    cards = len(cloud.teams.cards)
    cloud.run(300, until=lambda: len(cloud.teams.cards) > cards)
    if len(cloud.teams.cards) == cards:
        raise RulekeeperError(f"the demo expected a card, and none came: {cloud.host.failures}")


def _expect(cloud: Sandbox, names: list[str]) -> None:
    body = cloud.arm.get(NSG) or {}
    live = [rule["name"] for rule in body["properties"]["securityRules"]]
    say(f"Rules in Azure now: {', '.join(live) or 'none'}")
    if sorted(live) != sorted(names):
        raise RulekeeperError(f"the demo expected {names}")
