"""What counts as a result or a clear refusal."""

import json
import re
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import typer.main

from remediation.errors import BadInputError, RefusedError
from tests.world import command

# Python's own words, and ours for an exception that was caught where nothing should raise one.
_UNCLEAR = re.compile(
    r"NoneType|' object|object at 0x|values to unpack|invalid literal|int_max_str_digits"
    r"|codec can't|working it out failed|output could not be written"
)
_built_once = cache(typer.main.get_command)  # it takes longer than most commands


def answer(*arguments, session=None):
    """The exit status of a command that has been held to all of that."""
    with patch("typer.main.get_command", _built_once):
        ran = command(*arguments, session=session)
    assert not _UNCLEAR.search(ran.out + ran.err), (arguments, ran)
    if ran.status == 2:
        assert re.fullmatch(r"rulekeeper: .*\w.*\n", ran.err), ran
    else:
        assert ran.status in (0, 1), ran
    if {"--json", "sarif"} & set(arguments) and ran.out:
        json.dumps(ran.json, allow_nan=False)
    return ran.status


@contextmanager
def or_refused():
    try:
        yield
    except (BadInputError, RefusedError) as error:
        assert str(error).strip(), repr(error)  # noqa: PT017 - it need not be raised
        assert not _UNCLEAR.search(str(error)), repr(error)  # noqa: PT017
