"""What an installed `casus` must be able to do, from a folder that is not the checkout."""

import asyncio
import json
import os
import subprocess
import time
import tomllib
from contextlib import suppress
from functools import partial
from itertools import cycle

import psutil

from engine.scenarios import SCENARIOS
from tests.saves.stored_games import VARIANTS
from tests.ssh.client import Display, connect, new_key
from tests.ssh.process import read_greeting
from tests.terminal import PATIENCE, ROOT, Terminal

PACKAGES = ("engine", "saves", "themes", "tui")
_BETWEEN_KEYS = 0.25  # Any sooner, and a repeated key is taken for a bounce.
_BLIND_KEYS = {"ww2": "enter enter p space right", "maria": "enter enter p"}

# The screen and a worker process would both swallow a warning that was only printed.
_NOTE_WARNINGS = """
import os, warnings

def note(message, category, filename, line, *_):
    with open(os.environ["WARNINGS_FILE"], "a") as file:
        print(f"{filename}:{line}: {category.__name__}: {message}", file=file)

warnings.simplefilter("default")
warnings.showwarning = note
"""
_DECOY = """
import os
open(os.environ["WARNINGS_FILE"], "a").write(f"{__file__} was imported")
raise ImportError("not the installed package")
"""


class Installed:
    """The command, with a home of its own, and decoys of its packages in the working folder."""

    def __init__(self, command, folder):
        self.command, self.home, self.work = command, folder / "home", folder / "work"
        self._warnings = folder / "warnings.txt"
        files = {
            self.home / "config.toml": "pace = 4\nconfirmations = false\n",
            folder / "site" / "sitecustomize.py": _NOTE_WARNINGS,
            **{self.work / package / "__init__.py": _DECOY for package in PACKAGES},
        }
        for path, text in files.items():
            path.parent.mkdir(parents=True)
            path.write_text(text, encoding="utf-8")
        self._variables = {"PYTHONPATH": folder / "site", "WARNINGS_FILE": self._warnings}
        usual = {"PATH": os.defpath, "HOME": self.home, "CASUS_HOME": self.home, "LANG": "C.UTF-8"}
        self.how = {"cwd": self.work, "env": usual | self._variables, "encoding": "utf-8"}

    def run(self, *arguments, typed=""):
        command = [self.command, *map(str, arguments)]
        done = subprocess.run(
            command, input=typed, capture_output=True, timeout=5 * PATIENCE, **self.how
        )
        assert (done.returncode, done.stderr) == (0, ""), f"{done.returncode}: {done.stderr}"
        return done.stdout

    def terminal(self, *arguments):
        command = ["sh", "-c", 'cd "$0" && exec "$@"', self.work, self.command, *arguments]
        return Terminal(command, self.home, **self._variables)

    def movers(self):
        """Who holds the seats that have moved in the saved games."""
        saves = (path.read_text(encoding="utf-8") for path in self.home.glob("saves/[!.]*.toml"))
        return {
            save["seats"][move.partition(":")[0]]
            for save in map(tomllib.loads, saves)
            for move in save["journal"]["moves"]
        }

    def check_no_warning(self):
        assert not self._warnings.exists(), self._warnings.read_text(encoding="utf-8")


def _against_bots(game):
    seat = SCENARIOS[game[0]].game.seats[0]
    return ["play", *game, "--seat", f"{seat}=human", "--seed", "1"]


def _has_worker(terminal):
    with suppress(psutil.Error):
        return any("--multiprocessing-fork" in each.cmdline() for each in terminal.processes())
    return False


def _leave(terminal):
    terminal.press("ctrl+c")
    assert terminal.exit_status() in (0, 1), terminal.text
    assert b"Traceback" not in terminal.output, terminal.text
    assert terminal.takes_lines, "the terminal was not restored"


def bots_play_to_the_end(casus, game):
    flags = ["--games", 2, "--jobs", 2, "--seat", "all=random", "--seed", 1, "--json"]
    report = json.loads(casus.run("simulate", *game, *flags))
    assert report["finished"] == 2, report


def the_screen_takes_keys_and_a_bot_moves_in_its_worker(casus, game):
    with casus.terminal(*_against_bots(game)) as terminal:
        terminal.wait_for("q menu")
        keys = cycle(_BLIND_KEYS[SCENARIOS[game[0]].family].split())
        deadline = time.monotonic() + PATIENCE
        while not (casus.movers() == {"human", "normal"} and _has_worker(terminal)):
            assert time.monotonic() < deadline, f"only {casus.movers()} moved:\n{terminal.text}"
            terminal.press(next(keys))
            time.sleep(_BETWEEN_KEYS)
            while terminal.read():
                pass
        _leave(terminal)


def plain_text_is_played(casus, game):
    casus.run("new", game[0], "game.toml", *_against_bots(game)[2:])
    first = json.loads(casus.run("step", "game.toml", "--json"))["options"][0]["id"]
    before = (casus.work / "game.toml").read_text(encoding="utf-8").count(f': {first}"')
    casus.run("resume", "game.toml", "--plain", typed=f"{first}\nboard\nrules\nquit\n")
    after = (casus.work / "game.toml").read_text(encoding="utf-8").count(f': {first}"')
    assert after > before, f"{first} was not taken"


def hard_finds_its_data(casus, scenario):
    seat = SCENARIOS[scenario].game.seats[-1]
    seats = ["--seat", "all=random", "--seat", f"{seat}=hard", "--effort", 0.01]
    report = json.loads(
        casus.run("simulate", scenario, "--games", 1, "--seed", 1, *seats, "--json")
    )
    assert report["finished"] == 1, report


def a_lesson_is_passed(casus):
    progress = casus.home / "lessons.toml"
    with casus.terminal("learn", "tension") as terminal:
        terminal.wait_for("Tension")
        for key in ("enter", "x", "3", "enter"):
            time.sleep(3 * _BETWEEN_KEYS)
            terminal.press(key)
        terminal.wait_until(lambda: progress.exists(), "the lesson to be passed")
        _leave(terminal)
    assert '"tension"' in progress.read_text(encoding="utf-8"), "it was not passed"


def the_rules_are_shown(casus):
    page = (ROOT / "docs" / "rules" / "prelude.md").read_text(encoding="utf-8")
    with casus.terminal("practice", "--theme", "light") as terminal:
        terminal.wait_for("q menu")
        terminal.press("?")
        terminal.wait_for("Keys")
        terminal.press("tab", "tab")
        terminal.wait_for(page.splitlines()[0].lstrip("# "), "P1")
        _leave(terminal)


def the_server_greets_a_guest(casus):
    async def visit(port):
        async with asyncio.timeout(PATIENCE), connect(port, new_key()) as connection:
            terminal = {"term_type": "xterm-256color", "term_size": (80, 24)}
            channel, display = await connection.create_session(Display, **terminal)
            for awaited, typed in (("call you?", "Anna\r"), ("you are Anna", "")):
                while awaited not in display.screen:
                    assert not display.ended, display.received
                    await asyncio.sleep(0.02)
                channel.write(typed)

    command = [casus.command, "serve", "--host", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, **casus.how) as server:
        try:
            asyncio.run(visit(read_greeting(server.stdout)[0]))
            assert "Anna" in casus.run("host", "players"), "the guest was not stored"
        finally:
            server.terminate()
        log = server.communicate(timeout=PATIENCE)[1]
    assert (server.returncode, "Traceback" in log) == (0, False), log


def the_command_line_explains_itself(casus):
    assert casus.run("--version").split()[1][0].isdigit(), "it has no version"
    assert "Example:" in casus.run("play", "--help"), "the help has no example"


def checks():
    """Each with its name. It is given an `Installed`."""
    for check in (
        the_command_line_explains_itself,
        a_lesson_is_passed,
        the_rules_are_shown,
        the_server_greets_a_guest,
    ):
        yield check.__name__, check
    for scenario in SCENARIOS.values():
        if scenario.leads_to:  # The shortest game of each family.
            check = partial(hard_finds_its_data, scenario=scenario.name)
            yield f"hard_finds_its_data in {scenario.name}", check
    for variant, (scenario, options) in VARIANTS.items():
        game = [scenario, *(f"--{option}" for option in options)]
        for check in (
            bots_play_to_the_end,
            the_screen_takes_keys_and_a_bot_moves_in_its_worker,
            plain_text_is_played,
        ):
            yield f"{check.__name__} in {variant}", partial(check, game=game)
