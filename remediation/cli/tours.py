"""`demo` and `sandbox`. Each imports the sandbox only when it runs."""

import shlex
import signal
from contextlib import suppress

import typer

from remediation.cli.render import say
from remediation.cli.session import DONE, session_of
from remediation.settings import PREFIX, Policy


def demo() -> int:
    """A tour, on loopback: a wipe is undone, and a decision is not."""
    from remediation.cli.demo import tell_the_story

    tell_the_story()
    return DONE


def sandbox(context: typer.Context) -> int:
    """Azure on loopback, with the Function app running, until Ctrl-C."""
    from remediation.cli.demo import show_card
    from remediation.sandbox import example
    from remediation.sandbox.azurite import Azurite
    from remediation.sandbox.cloud import Sandbox

    session = session_of(context)
    # Only the policy is taken over: a real storage account or webhook must not come in here.
    names = (PREFIX + name.upper() for name in Policy.model_fields)
    policy = {name: session.environ[name] for name in names if name in session.environ}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        Azurite() as azurite,
        Sandbox(azurite, session.clock, policy) as cloud,
    ):
        cloud.arm.put(example.NSG, example.nsg(*example.RULES), by=example.OPERATOR)
        cloud.host.start_timers()
        cloud.teams.on_card = show_card
        more = {"FUNCTION_URL": cloud.url, "FUNCTION_KEY": cloud.host.key, "NSG": example.NSG}
        say("# The sandbox is running. In another shell:", "bold")
        for name, value in (cloud.environ | more).items():
            say(f"export {name}={shlex.quote(value)}")
        for line in _THINGS_TO_TRY.splitlines():
            say(line)
        while True:
            cloud.run(60, until=lambda: cloud.host.failures)
            while cloud.host.failures:
                say(f"# A function failed: {cloud.host.failures.pop()}", "red")
    return DONE


_THINGS_TO_TRY = """
# rulekeeper protect $NSG
# A wipe, by automation:
#   curl -X PUT "$RULEKEEPER_ARM_ENDPOINT$NSG?api-version=2025-05-01" -d '{"location": "westeurope"}'
# A decision, by a person:
#   curl -X DELETE "$RULEKEEPER_ARM_ENDPOINT$NSG/securityRules/allow-ops?api-version=2025-05-01" -H "Authorization: Bearer you@example.com"
# A replay:
#   curl "$FUNCTION_URL/api/replay" -H "x-functions-key: $FUNCTION_KEY" -d "{\\"resource\\": \\"$NSG\\"}"
# rulekeeper status
# Cards appear here. Ctrl-C ends the sandbox, and all that is in it.
"""  # noqa: E501
