"""`--help` is whole, and is written for users."""

import pytest

from remediation.cli import SECTIONS, main


def help_of(capsys, *words):
    assert main(words) == 0
    return " ".join(capsys.readouterr().out.split())


def test_the_commands_are_listed_by_task_with_their_whole_summaries(capsys):
    text = help_of(capsys, "--help")
    assert "Give orders: restore Put missing and changed items back, even if they are held." in text
    assert "before it is deployed." in text


@pytest.mark.parametrize("name", [name for section in SECTIONS.values() for name in section])
def test_each_command_has_help_under_both_spellings_and_with_no_python_in_it(capsys, name):
    text = help_of(capsys, name, "-h")
    assert text.startswith(f"Usage: rulekeeper {name} ")
    assert text == help_of(capsys, name, "--help")
    assert [word for word in ("<str>", "<list", "<path>", "<int>", "[[") if word in text] == []
