"""The `rulekeeper` command: parse, call one workflow, render."""

import io
import logging
import os
import sys
from collections.abc import Callable, Sequence

from remediation.cli import (
    baselines,
    bulk,
    check,
    compare,
    doctor,
    export,
    history,
    imports,
    incidents,
    patch,
    pauses,
    pins,
    policy,
    preflight,
    protect,
    records,
    require,
    restores,
    tours,
    writers,
)
from remediation.cli.layout import Command
from remediation.cli.session import Session, app, run
from remediation.clock import Clock

# In the order of --help and of docs/commands.md, which `make docs` writes from the help texts.
SECTIONS: dict[str, dict[str, Callable[..., int]]] = {
    "Try it": {
        "demo": tours.demo,
        "sandbox": tours.sandbox,
    },
    "Choose what is protected": {
        "policy": policy.policy,
        "writers": writers.writers,
        "protect": protect.protect,
        "import": imports.import_file,
        "rollback": baselines.rollback,
        "retire": baselines.retire,
        "intents": check.intents,
        "require": require.require,
    },
    "See what happened": {
        "status": records.status,
        "incidents": incidents.incidents,
        "history": history.history,
        "doctor": doctor.doctor,
    },
    "Give orders": {
        "restore": restores.restore,
        "accept": baselines.accept,
        "undo": restores.undo,
        "pin": pins.pin,
        "unpin": pins.unpin,
        "order": bulk.order,
        "pause": pauses.pause,
        "resume": pauses.resume,
        "replay": restores.replay,
        "sweep": restores.sweep,
    },
    "Work with your code": {
        "preflight": preflight.preflight,
        "diff": compare.diff,
        "check": check.check,
        "patch": patch.patch,
        "export": export.export,
    },
}
for _section, _commands in SECTIONS.items():
    for _name, _command in _commands.items():
        app.command(_name, cls=Command, rich_help_panel=_section)(_command)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    logging.getLogger().addHandler(logging.NullHandler())  # the command says it all in its output
    return run(sys.argv[1:] if arguments is None else arguments, Session(os.environ, Clock()))
