"""No option that is given twice loses a value: it takes them all, or the command is refused."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from typer.core import TyperGroup, TyperOption

from remediation.cli.layout import InSections
from remediation.errors import BadInputError
from remediation.words import quoted


class Commands(InSections):
    """The root of all commands. By itself, Typer keeps only the last value of a plain option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        command: Any = self
        rest = list(args)
        while command:
            context = command.context_class(command, ctx, resilient_parsing=True)
            _, rest, given = command.make_parser(context).parse_args(rest)
            for option, times in Counter(given).items():
                takes_one = isinstance(option, TyperOption) and not option.multiple
                if times > 1 and takes_one and not option.is_flag:
                    raise BadInputError(f"{option.opts[0]} is given {times} times; give it once")
            is_a_group = rest and isinstance(command, TyperGroup)
            command = command.get_command(context, rest.pop(0)) if is_a_group else None
        return super().parse_args(ctx, args)


def by_name(option: str, pairs: Sequence[str] | None) -> dict[str, str | None]:
    """The values of an option that takes NAME=VALUE. A name with no `=` has None."""
    found: dict[str, str | None] = {}
    for name, sign, text in (pair.partition("=") for pair in pairs or ()):
        value = text if sign else None
        if found.setdefault(name.strip(), value) != value:
            raise BadInputError(f"{option} gives {quoted(name)} two values; give it one")
    return found
