"""`demo` and `sandbox`. Each imports the sandbox only when it runs."""

import shlex
import signal
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from typing import Annotated

import typer

from remediation.cli.render import say
from remediation.cli.session import DONE, session_of
from remediation.settings import PREFIX, DecisionSettings, Settings


class Tour(StrEnum):
    NSG = "nsg"
    IP_GROUPS = "ip-groups"


def demo(
    tour: Annotated[
        Tour,
        typer.Argument(
            case_sensitive=False,
            help="In nsg, a wipe is undone and a decision is not. In ip-groups, ten IP Groups "
            "fail when written at once, and are restored in turn.",
        ),
    ] = Tour.NSG,
) -> int:
    """Play a short tour on your own machine, with no Azure account.

    On first use it installs Azurite, the storage emulator, with npm into your user cache folder.
    """
    from remediation.cli import demo, demo_ip_groups

    (demo if tour is Tour.NSG else demo_ip_groups).tell_the_story()
    return DONE


def sandbox(
    context: typer.Context,
    empty: Annotated[bool, typer.Option("--empty", help="Begin with nothing protected.")] = False,
) -> int:
    """Run the Function app and its console against a simulated Azure, until Ctrl-C.

    On first use it installs Azurite, the storage emulator, with npm into your user cache folder.
    """
    from remediation.cli.demo import show_card
    from remediation.sandbox import example, example_network, showcase
    from remediation.sandbox.azurite import Azurite
    from remediation.sandbox.cloud import Sandbox
    from remediation.sandbox.past_clock import PastClock
    from remediation.sandbox.topic import Topic

    session = session_of(context)
    # Only what decides is taken over: a real storage account or webhook must not come in here.
    names = (PREFIX + name.upper() for name in DecisionSettings.model_fields)
    deciding = {name: session.environ[name] for name in names if name in session.environ}
    Settings.read(deciding)  # a bad setting is refused before the wait
    clock = PastClock(session.clock, timedelta() if empty else showcase.LENGTH)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        Azurite() as azurite,
        Sandbox(azurite, clock) as cloud,
        Topic() as topic,
    ):
        if not empty:
            say("# Living through the last few hours, to give the console some incidents…", "dim")
            showcase.play(cloud)
            clock.sleep(clock.behind.total_seconds())
        cloud.restart(**deciding, RULEKEEPER_EVENT_TOPIC=topic.url)
        topic.on_event = lambda it: say(f"Event Grid: {it['type']}: {it['data']['title']}", "dim")
        cloud.arm.put(example.NSG, example.nsg(*example.RULES), by=example.OPERATOR)
        example_network.build(cloud.arm)
        cloud.host.fire_timers()
        cloud.host.start_timers()
        cloud.teams.on_card = show_card
        more = {"FUNCTION_URL": cloud.url, "FUNCTION_KEY": cloud.host.key, "NSG": example.NSG}
        say("# The sandbox is running. In another shell:", "bold")
        for name, value in (cloud.environ | more).items():
            say(f"export {name}={shlex.quote(value)}")
        say()
        say(f"# The console: {cloud.services.installation.console_url}", "bold")
        for line in _THINGS_TO_TRY.splitlines():
            say(line)
        while True:
            cloud.run(60, until=lambda: cloud.host.failures)
            while cloud.host.failures:
                say(f"# A function failed: {cloud.host.failures.pop()}", "red")
    return DONE


_THINGS_TO_TRY = """
# rulekeeper protect $NSG
# Or all that is here, of each kind: rulekeeper protect --subscription 00000000-0000-0000-0000-000000000000
# A wipe, by automation. It is undone after the settling time of 10 s:
#   curl -X PUT "$RULEKEEPER_ARM_ENDPOINT$NSG?api-version=2025-05-01" -d '{"location": "westeurope"}'
# A decision, by a person. It is held, and its card comes after 2 minutes:
#   curl -X DELETE "$RULEKEEPER_ARM_ENDPOINT$NSG/securityRules/allow-ops?api-version=2025-05-01" -H "Authorization: Bearer you@example.com"
# A replay:
#   curl "$FUNCTION_URL/api/replay" -H "x-functions-key: $FUNCTION_KEY" -d "{\\"resource\\": \\"$NSG\\"}"
# rulekeeper status
# Cards appear here. Ctrl-C ends the sandbox, and all that is in it.
"""  # noqa: E501
