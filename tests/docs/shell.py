"""Runs a command as the docs print it, in a scratch home and with no address but loopback."""

import argparse
import importlib
import io
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path, PurePosixPath

import pytest
import typer.main

import tui.local_app
from engine.table import Table
from tests.docs.pages import ROOT
from tests.ssh.client import LOOPBACK, new_key
from tests.ssh.process import key_file, openssh, store_table
from tests.terminal import CASUS, Terminal
from tests.tui.player import Player
from tui.cli import app

PARSER = typer.main.get_command(app)
COMMANDS = {name: each for name, each in PARSER.commands.items() if name != "box"}
COMMANDS |= {f"box {name}": each for name, each in PARSER.commands["box"].commands.items()}

_NEEDS_A_REGISTRY = "it fetches the dependencies from a registry"
_NEEDS_ROOT = "it needs root, and a system that systemd runs"
NOT_RUN = {
    "pipx install .": _NEEDS_A_REGISTRY,
    "pipx install git+URL": _NEEDS_A_REGISTRY,
    "/opt/casus/bin/pip install .": _NEEDS_A_REGISTRY,
    "pip install '.[notices]'": _NEEDS_A_REGISTRY,
    "useradd --system casus": _NEEDS_ROOT,
    "systemctl enable --now casus": _NEEDS_ROOT,
    "journalctl -u casus": _NEEDS_ROOT,
}

_PLACEHOLDERS = {
    "ACTION": "players",
    "DIR": "folder",
    "FACTOR": "0.1",
    "FILE": "game.toml",
    "FOLDER": "folder",
    "GAME": "ww2",
    "H": LOOPBACK,
    "LESSON": "straits",
    "N": "2",
    "NAME": "anna",
    "NAME=WHO": "all=random",
    "OPTION_ID": "pass",
    "P": "0",
    "SCENARIO": "prelude",
    "SEAT": "germany",
}
_OPTIONAL = re.compile(r" \[([^]]+)\](?:\.\.\.)?")


class _ParsedError(Exception):
    """Stops a long script once it has accepted its arguments."""


class _FirstFrame(Player):
    def settle(self):
        """No bot is waited for."""
        self._send()


def _set(words, flag, value):
    if flag not in words:
        return [*words, flag, value]
    return [
        value if before == flag else word for before, word in zip(["", *words], words, strict=False)
    ]


def _filled(words):
    return [_PLACEHOLDERS.get(word, word) for word in words]


class Shell:
    def __init__(self, casus, home, servers, monkeypatch, pytestconfig):
        self._casus, self._home, self._servers = casus, home, servers
        self._monkeypatch, self._pytestconfig = monkeypatch, pytestconfig
        self._in_a_sentence = False

    def run(self, line, *, in_a_sentence=False):
        if line in NOT_RUN:
            return
        self._in_a_sentence = in_a_sentence
        words = shlex.split(_OPTIONAL.sub("", re.sub(r"^sudo -u \w+ ", "", line)))
        with self._monkeypatch.context() as self._patch:
            self._patch.setenv("HOME", str(Path.cwd()))
            while setting := re.fullmatch(r"([A-Z_]+)=(.*)", words[0]):
                if setting[1] != "CASUS_HOME":
                    self._patch.setenv(*setting.groups())
                del words[0]
            for optional in _OPTIONAL.findall(line):
                for choice in optional.split("|"):
                    self._parse([*words[1:], *choice.split()])
            program = re.sub(r"[\d.]+$", "", PurePosixPath(words[0]).name)
            if not hasattr(self, f"_run_{program}"):
                pytest.fail(f"tests/docs/shell.py does not know how to run: {line}")
            getattr(self, f"_run_{program}")(words[1:])

    # casus

    def _parse(self, words):
        name, *arguments = _filled(words)
        PARSER.commands[name].make_context(name, arguments)

    def _run_casus(self, words):
        name = words[0] if words else ""
        if (
            self._in_a_sentence
            and name in PARSER.commands
            and not re.match(r"\w", "".join(words[1:]))
        ):
            needed = [each.metavar for each in PARSER.commands[name].params if each.required]
            words = [name, *needed, *words[1:]]
        words = _filled(words)
        if name == "serve" and "--play" in words:  # tests/ssh/test_hosting.py plays there.
            self._parse(words)
            return
        if name == "serve":
            flags = re.sub(r"--(host|port) \S+", "", " ".join(words[1:])).split()
            assert f"listening on {LOOPBACK}," in self._servers.get(*flags).greeting
            return
        for before, word in pairwise(words):
            if before in ("--box", "check") and not Path(word).exists():
                game = "maria" if re.search("maria|road", " ".join(words)) else "ww2"
                assert self._casus("box", "new", game, word).status == 0
        if name == "host":
            words = self._with_a_table(words)
        elif name == "simulate":
            words = _set(_set(_set(words, "--games", "1"), "--jobs", "1"), "--effort", "0.01")
            words += ["--seat", "all=random"]
        elif name not in ("new", "box"):
            self._have_saves(words)
        frames = self._at_a_terminal(b"y\n" if name == "host" else b"")
        ran = self._casus(*words)
        asks = name == "host" and words[1].startswith("remove-")
        assert ran.status == 0, ran.err
        assert re.fullmatch(r"(Remove|Delete) .* for good.*\? \[y/N\]:\s*" if asks else "", ran.err)
        assert ran.out.strip() or frames

    def _have_saves(self, words):
        files = [Path(word) for word in words if word.endswith(".toml")]
        latest = [self._home / "saves" / "game.toml"] * bool({"resume", "replay"} & set(words))
        for file in files or latest:
            if not file.exists():
                assert not file.is_absolute() or file in latest, "a page names a real file"
                file.parent.mkdir(parents=True, exist_ok=True)
                assert self._casus("new", "prelude", file, "--seed", 1).status == 0

    def _with_a_table(self, words):
        table = Table.new("prelude", {"all": "random", "germany": "human"}, seed=1)
        code, _ = store_table(self._home, table, ["anna"])
        if "import" in words:
            self._have_saves(words)
        elif "export" in words:
            Path(words[-1]).unlink(missing_ok=True)
        return [code if word == "CODE" else word for word in words]

    def _at_a_terminal(self, typed):
        """Input ends after `typed`, and the full screen is left after its first frame."""
        frames = []

        def run_app(game, **flags):
            player = _FirstFrame(game, pace=None, **flags)
            try:
                assert player.key_bar.strip(), player.screen
                frames.append(player.screen)
            finally:
                player.close()
            return 0

        keyboard = io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
        keyboard.isatty = lambda: True
        self._patch.setattr(sys, "stdin", keyboard)
        self._patch.setattr(sys.stdout, "isatty", lambda: True)
        self._patch.setattr(tui.local_app, "run_app", run_app)
        self._patch.setattr("shellingham.detect_shell", lambda: ("bash", "/bin/bash"))
        return frames

    # Other programs

    def _run_ssh(self, words):
        """As a newcomer, until the server asks who he is."""
        if not shutil.which("ssh"):
            pytest.skip("there is no OpenSSH client")
        flags, rest = [], list(words)
        while rest and rest[0].startswith("-"):
            flag = rest.pop(0)
            assert flag in ("-t", "-i", "-p", "-o"), f"{flag} could lead away from loopback"
            value = [] if flag == "-t" else [rest.pop(0)]
            assert flag != "-o" or value == ["IdentitiesOnly=yes"]
            flags += [flag, *value] * (flag in ("-t", "-o"))
        server = self._servers.get()
        asked = [server.invitation if word == "CODE" else word for word in rest[1:]]
        key = key_file(new_key(), Path("key").resolve())
        ssh, *usual = (each for each in openssh(server.port, key, *asked) if each != "-t")
        if {"status", "export"} & set(asked):
            said = subprocess.run([ssh, *flags, *usual], capture_output=True, text=True, input="")
            assert (said.returncode, "does not know you" in said.stderr) == (2, True)
            return
        with Terminal([ssh, *flags, *usual], Path.cwd()) as terminal:
            terminal.wait_for("call you")

    def _run_textual(self, words):
        """The app that it names, to its first frame."""
        assert words[:2] == ["run", "--dev"]
        assert pkgutil.resolve_name(words[2]) is tui.local_app.LocalApp
        with closing(_FirstFrame(pace=None)) as player:
            assert "New game" in player.screen

    def _run_set(self, words):
        """A line of tmux's configuration, on a server of its own that ends at once."""
        if not shutil.which("tmux"):
            pytest.skip("there is no tmux")
        own = ["tmux", "-S", "socket", "-f", os.devnull]
        subprocess.run([*own, "start-server", ";", "set", *words], check=True)

    def _run_make(self, words):
        """A dry run. What the recipe starts of ours is then run like any other command."""
        if not shutil.which("make"):
            pytest.skip("there is no make")
        alone = {"PATH": os.environ["PATH"]}  # Not the flags of a make that runs these tests.
        recipe = subprocess.run(
            ["make", "-n", *words], cwd=ROOT, env=alone, capture_output=True, text=True, check=True
        ).stdout
        assert recipe
        for line in re.findall(
            r"^\.venv/bin/(?:casus|python -m (?:tests|tools|pytest)).*", recipe, re.M
        ):
            self.run(line)

    def _run_python(self, words):
        match words:
            case ["-m", "tui", *rest] | ["-P", "-m", "tui", *rest]:
                subprocess.run([*CASUS, *(rest or ["--help"])], cwd=ROOT, check=True)
            case ["-m", "venv", _]:
                subprocess.run([sys.executable, "-m", "venv", "--without-pip", "venv"], check=True)
            case ["-m", "pytest", *rest]:
                self._run_pytest(rest)
            case ["-m", "tests.repeat", "REPORT"]:
                self._repeat_a_mended_error()
            case ["-m", module, *rest] if module.startswith(("tests.", "tools.")):
                self._start_long_script(module, _filled(rest))
            case _:
                pytest.fail(f"tests/docs/shell.py does not know how to run: python {words}")

    def _repeat_a_mended_error(self):
        self._have_saves(["game.toml"])
        with self._monkeypatch.context() as broken:
            broken.setattr(Table, "view", None)
            assert self._casus("step", "game.toml", "--json").status == 1
        (report,) = (self._home / "reports").iterdir()
        command = [sys.executable, "-m", "tests.repeat", report]
        ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        assert "did not happen again" in ran.stdout

    def _run_pytest(self, words):
        """This very suite runs those tests, so the flags and the paths are checked."""
        parsed, unknown = self._pytestconfig._parser.parse_known_and_unknown_args(words)
        assert unknown == []
        assert [each for each in parsed.file_or_dir if not (ROOT / each).exists()] == []

    def _start_long_script(self, name, words):
        """Through its imports and its parser; with a table of benchmarks, through all but those."""
        module = importlib.import_module(name)
        if hasattr(module, "__path__"):
            module = importlib.import_module(f"{name}.__main__")
        self._patch.setattr(sys, "argv", [name, *words])
        if hasattr(module, "BENCHMARKS"):
            self._patch.setattr(module, "BENCHMARKS", dict.fromkeys(module.BENCHMARKS, ()))
            if hasattr(module, "PAGE"):
                self._patch.setattr(module, "PAGE", Path(shutil.copy(module.PAGE, ".")))
            assert module.main() == 0
            return
        has_parser = vars(module).keys() & {"argparse", "table_parser"}
        assert has_parser, f"{name} has no parser at which to stop it"
        parse = argparse.ArgumentParser.parse_args

        def parse_and_stop(parser, *arguments):
            parse(parser, *arguments)
            raise _ParsedError

        self._patch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
        with pytest.raises(_ParsedError):
            module.main()
