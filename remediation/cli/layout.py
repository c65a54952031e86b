"""How `--help` is laid out.

A command's docstring is its help. The first paragraph is the summary, which docs/commands.md has
too, and the rest is shown only by that command's `--help`.
"""

import re
from itertools import groupby
from typing import Any

from typer.core import TyperCommand, TyperGroup


class Command(TyperCommand):
    @property
    def summary(self) -> str:
        return " ".join((self.help or "").partition("\n\n")[0].split())

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Typer would show Python's types, as in `ID <list[str]>`. Only choices are kept."""
        for kind in ("argument", "option"):
            found = (it for it in self.get_params(ctx) if it.param_type_name == kind)
            if rows := [row for it in found if (row := it.get_help_record(ctx))]:
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl([(re.sub(" <[^|]+>$", "", it), text) for it, text in rows])


class InSections(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Typer would give one list, and cut each summary to a line."""
        commands: Any = self.commands.values()
        for section, members in groupby(commands, lambda it: it.rich_help_panel):
            with formatter.section(section):
                formatter.write_dl([(it.name, it.summary) for it in members])
