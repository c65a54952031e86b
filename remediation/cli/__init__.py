"""The `rulekeeper` command: parse, call one workflow, render."""

import io
import logging
import os
import sys
from collections.abc import Sequence

from remediation.cli import baselines, compare, pauses, protect, records, require, restores, tours
from remediation.cli.session import Session, app, run
from remediation.clock import Clock

for _name, _command, _panel in (
    ("protect", protect.protect, "Baselines"),
    ("import", baselines.import_file, "Baselines"),
    ("accept", baselines.accept, "Baselines"),
    ("rollback", baselines.rollback, "Baselines"),
    ("retire", baselines.retire, "Baselines"),
    ("require", require.require, "Baselines"),
    ("replay", restores.replay, "Restoring"),
    ("sweep", restores.sweep, "Restoring"),
    ("restore", restores.restore, "Restoring"),
    ("pause", pauses.pause, "Restoring"),
    ("resume", pauses.resume, "Restoring"),
    ("status", records.status, "Looking"),
    ("history", records.history, "Looking"),
    ("diff", compare.diff, "Looking"),
    ("demo", tours.demo, "Trying it out"),
    ("sandbox", tours.sandbox, "Trying it out"),
):
    app.command(_name, rich_help_panel=_panel)(_command)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logging.getLogger().addHandler(logging.NullHandler())  # the command says it all in its output
    return run(sys.argv[1:] if arguments is None else arguments, Session(os.environ, Clock()))
