"""Help with an example for each command, and shell completion."""

import os
import re
import shlex
import subprocess

import pytest
from typer.main import get_command

from tests.terminal import CASUS, ROOT
from tui.cli import app

COMMANDS = get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example_that_parses(casus, name):
    example = re.search(r"Example:\n +casus (.*)", casus(name, "--help").out)[1]
    named, *arguments = shlex.split(example)
    assert named == name
    assert not COMMANDS[name].make_context(name, arguments).args


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("casus re", {"resume", "replay"}),
        ("casus play ma", {"maria", "maria-intro", "maria-prelude"}),
        ("casus play ww2 --to", {"--total-war"}),
        ("casus play ww2 --seat axis=h", {"axis=human", "axis=hard"}),
        ("casus --theme hi", {"high-contrast"}),
    ],
)
def test_the_shell_completes_commands_flags_and_names(line, wanted):
    asking = {"_CASUS_COMPLETE": "complete_bash", "COMP_WORDS": line}
    asking["COMP_CWORD"] = str(line.count(" "))
    ran = subprocess.run(CASUS, cwd=ROOT, env=os.environ | asking, capture_output=True, text=True)
    assert set(ran.stdout.split()) == wanted
