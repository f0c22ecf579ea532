"""Every command in the README, the docs and `--help` is run. A new kind fails until it can be."""

import re
from contextlib import ExitStack

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from tests.docs.pages import PAGES, Script, scripts, spans
from tests.docs.shell import COMMANDS, NOT_RUN, PARSER, Shell
from tests.ssh.client import LOOPBACK
from tests.ssh.process import serving

EXAMPLES = [Script((each.epilog.splitlines()[-1].strip(),)) for each in COMMANDS.values()]
SCRIPTS = list(dict.fromkeys([*(s for page in PAGES.values() for s in scripts(page)), *EXAMPLES]))


class Servers:
    """One on loopback for each set of flags."""

    def __init__(self, stack, folders):
        self._stack, self._folders, self._running = stack, folders, {}

    def get(self, *flags):
        if flags not in self._running:
            home = self._folders.mktemp("server") / "home"
            server = self._stack.enter_context(serving(home, "--host", LOOPBACK, *flags))
            server.invitation = (home / "server" / "invitation").read_text().strip()
            self._running[flags] = server
        return self._running[flags]


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ExitStack() as stack:
        yield Servers(stack, tmp_path_factory)


@pytest.fixture
def shell(casus, casus_home, servers, monkeypatch, pytestconfig):
    return Shell(casus, casus_home, servers, monkeypatch, pytestconfig)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.lines[0][:60])
def test_a_command_of_the_docs_runs(shell, script):
    for line in script.lines:
        shell.run(line, in_a_sentence=script.in_a_sentence)


@pytest.mark.parametrize(
    "line",
    [
        "rsync -a saves backup",
        "python setup.py install",
        "casus play chess",
        "casus play",
        "casus cards SCENARIO [--yaml]",
        "make bench ARGS=nothing",
        "make nothing",
        "pytest tests/nowhere",
    ],
)
def test_a_command_that_is_wrong_or_of_a_new_kind_fails(shell, line):
    with pytest.raises((Exception, SystemExit, pytest.fail.Exception)):
        shell.run(line)


def test_commands_are_found_in_blocks_and_sentences_and_option_ids_are_not_commands():
    page = (
        "`play CARD`, `--seed 1`, `ssh`, `rsync -a x y` and `TERM=vt100 casus\nlearn`.\n"
        "```sh\nfrobnicate  # why\n```\n```\n1. Italy\nmake test\n```\n"
    )

    assert [script.lines for script in scripts(page)] == [
        ("frobnicate",),
        ("make test",),
        ("rsync -a x y",),
        ("TERM=vt100 casus learn",),
    ]


def test_whatever_is_excused_is_still_in_the_docs():
    assert NOT_RUN.keys() <= {line for script in SCRIPTS for line in script.lines}


def flags_of(command):
    return {flag for each in command.params for flag in each.opts if flag.startswith("--")}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_synopsis_has_every_argument_and_own_flag_of_its_command(name):
    command, written = COMMANDS[name], spans(PAGES["docs/commands.md"])
    synopsis = next(each for each in written if each.startswith(f"casus {name} "))
    common = flags_of(PARSER) | flags_of(PARSER.commands["cards"]) - {"--json", "--keys"}
    arguments = [each for each in command.params if each.param_type_name == "argument"]

    assert flags_of(command) - common == set(re.findall(r"--[\w-]+", synopsis)) - common
    rest = synopsis.removeprefix(f"casus {name} ")
    assert len(re.sub(r"\[--[^]]+\](\.\.\.)?", "", rest).split()) == len(arguments)


def test_every_flag_is_on_the_page_of_commands():
    flags = set().union(*map(flags_of, (PARSER, *PARSER.commands.values())))

    assert flags <= set(re.findall(r"--[\w-]+", PAGES["docs/commands.md"]))
