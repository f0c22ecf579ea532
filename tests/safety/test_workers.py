"""No process runs the files of the current folder, and a bot keeps its level without a worker."""

import subprocess
import sys

import pytest

from engine.table import Table
from saves.store import open_game
from tests.terminal import PATIENCE, Terminal

SCRIPT = "from tui.cli import main\nif __name__ == '__main__':\n    {first}\n    main()\n"
NO_WORKERS = "import multiprocessing; multiprocessing.set_executable('/no/such/python')"
SIMULATE = ["simulate", "prelude", "--games", "2", "--jobs", "2", "--seat", "all=random"]


@pytest.fixture
def folder(tmp_path):
    """Each of its files leaves a mark if it is run."""
    (folder := tmp_path / "downloads").mkdir()
    for name in ("signal", "random", "socket", "typer", "engine"):
        (folder / f"{name}.py").write_text(f"open({str(folder / name)!r} + '.ran', 'w')\n")
    return folder


def script(tmp_path, first="pass"):
    """As the one that pip installs."""
    (path := tmp_path / "casus").write_text(SCRIPT.format(first=first))
    return path


def ran(folder):
    return sorted(each.stem for each in folder.glob("*.ran"))


@pytest.mark.parametrize("flags", [[], ["-E"]])
def test_a_hint_runs_nothing_from_the_current_folder(flags, folder, tmp_path, casus_home):
    casus = [sys.executable, *flags, script(tmp_path), "practice", "--seed", "1"]
    with Terminal(["sh", "-c", 'cd "$0" && exec "$@"', folder, *casus], casus_home) as terminal:
        terminal.wait_for("Play a card")
        terminal.press("i")
        terminal.wait_until(lambda: ran(folder) or "Enter play it" in terminal.text, "a hint")
        assert ran(folder) == []
        assert any("--multiprocessing-fork" in each.cmdline() for each in terminal.processes())


@pytest.mark.parametrize("start", ["module", "spawn", "forkserver"])
def test_a_simulation_runs_nothing_from_the_current_folder(start, folder, tmp_path):
    """Which way its processes start depends on the system and on Python's version."""
    way = f"import multiprocessing; multiprocessing.set_start_method({start!r})"
    casus = ["-m", "tui"] if start == "module" else [script(tmp_path, way)]
    done = subprocess.run(
        [sys.executable, *casus, *SIMULATE], cwd=folder, capture_output=True, timeout=PATIENCE
    )
    assert (ran(folder), done.stderr, done.returncode) == ([], b"", 0)


def test_hard_makes_its_own_move_when_no_worker_can_start(tmp_path, casus_home):
    def table(level, seed):
        return Table.new("prelude", {"all": "human", "germany": level}, seed=seed)

    def first_move(level, seed):
        return table(level, seed).bot_task("germany").think()

    seed = next(n for n in range(50) if first_move("hard", n) != first_move("normal", n))
    seats = ["--seat", "all=human", "--seat", "germany=hard", "--seed", str(seed)]
    command = [sys.executable, script(tmp_path, NO_WORKERS), "play", "prelude", *seats]

    def journal():
        saves = [open_game(each) for each in casus_home.glob("saves/*.toml")]
        return saves and saves[0].table.record().journal

    with Terminal(command, casus_home) as terminal:
        terminal.wait_until(journal, "the bot's move")
        assert journal()[0] == ("germany", first_move("hard", seed))
