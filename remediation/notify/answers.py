"""Which of a result's next steps can be taken in the console, for its buttons and a card's."""

from collections.abc import Iterable

_IN_THE_CONSOLE = ("restore", "accept", "replay")


def answers_among(steps: Iterable[tuple[str, str]]) -> list[str]:
    """Each is the name of a command, and of the page that previews it."""
    commands = [command for _, command in steps]
    return [
        name
        for name in _IN_THE_CONSOLE
        if any(command.startswith(f"rulekeeper {name} ") for command in commands)
    ]
