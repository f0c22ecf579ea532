"""Help with an example for each command, and shell completion."""

import re
import shlex

import pytest
from typer.main import get_command

from tui.cli import app

COMMANDS = get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_parses(casus, name):
    example = re.search(r"Example:\n +casus (.*)", casus(name, "--help").out)[1]
    named, *arguments = shlex.split(example)
    assert named == name
    command = COMMANDS[name].commands[arguments.pop(0)] if name == "box" else COMMANDS[name]
    assert not command.make_context(name, arguments).args


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("casus re", {"resume", "replay"}),
        ("casus play ma", {"maria", "maria-intro", "maria-prelude"}),
        ("casus play ww2 --to", {"--total-war"}),
        ("casus play ww2 --seat axis=h", {"axis=human", "axis=hard"}),
        ("casus practice m", {"maria"}),
        ("casus host re", {"remove-player", "remove-table"}),
        ("casus --theme hi", {"high-contrast"}),
    ],
)
def test_the_shell_completes_commands_flags_and_names(casus, monkeypatch, line, wanted):
    monkeypatch.setenv("_CASUS_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
    assert set(casus().out.split()) == wanted
