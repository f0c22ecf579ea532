"""Killed at any moment, a game resumes at the question on screen or at the one before."""

import multiprocessing
import shutil
import time
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.folders import saves_folder
from saves.listing import latest_unfinished
from saves.store import new_game, resume_game, write_game
from tests.faults import victim
from tests.faults.playing import CASUS
from tests.fuzz.scale import seeds


def unfinished_game(scenario, seed):
    """One person against bots: the game that was left, or the next one."""
    if not latest_unfinished():
        first = SCENARIOS[scenario].game.seats[0]
        write_game(new_game(Table.new(scenario, {"all": "random", first: "human"}, seed=seed)))
    return latest_unfinished().path


def journal_in(path):
    game = resume_game(path)
    assert (game.path, game.table.notices) == (path, [])
    return game.table.record().journal


def test_a_hundred_kills_while_moves_come_faster_than_the_disk(casus_home):
    if "forkserver" not in multiprocessing.get_all_start_methods():
        pytest.skip("a hundred starts are only quick by forking")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([victim.__name__, __name__])
    scenarios, behind = cycle(SCENARIOS), set()
    for number, seed in enumerate(seeds(100)):
        if number % 8 == 0:
            shutil.rmtree(saves_folder(), ignore_errors=True)
            scenario = next(scenarios)
        path = unfinished_game(scenario, seed)
        ours, theirs = context.Pipe()
        process = context.Process(target=victim.play, args=(casus_home, seed, theirs))
        with theirs:
            process.start()
        before, shown = journal_in(path), [ours.recv()]

        time.sleep(Random(seed).uniform(0, 0.04))
        process.kill()
        process.join()

        with ours, suppress(EOFError, OSError):
            while True:
                shown.append(ours.recv())
        kept, least = journal_in(path), [before, *shown][-2]
        assert process.exitcode < 0
        assert kept[: len(least)] == least
        assert kept[: len(shown[-1])] == shown[-1][: len(kept)]
        assert len(list(saves_folder().glob(".*"))) <= 2 * len(list(saves_folder().glob("[!.]*")))
        behind.add(len(kept) < len(shown[-1]))
    assert True in behind  # Some kills did fall between a decision and its write.


@pytest.mark.parametrize("seed", seeds(2))
def test_the_full_screen_is_killed_in_mid_play(run, seed):
    """The program notes each question just before it is drawn. CASUS_FUZZ=50 makes it 100 kills."""
    noting = (
        "import os; from tui.play.session import Session as S; show = S._show\n"
        "notes = open(os.environ['NOTES'], 'a', buffering=1)\n"
        "def noted(self, mode):\n"
        "    if mode.name == 'DECIDING' and str(self.game.path) == os.environ['SAVE']:\n"
        "        print(len(self.table.record().journal), file=notes)\n"
        "    show(self, mode)\n"
        "S._show = noted\n"
        "from tui.play.guard import KeyGuard; KeyGuard.admits = lambda *_: True\n"
        "from tui.cli import main; main()"
    )
    rng = Random(seed)
    path = unfinished_game(list(SCENARIOS)[seed % len(SCENARIOS)], seed)
    notes = path.parent.parent / "questions"
    notes.write_text("0\n0\n", encoding="ascii")
    terminal = run(CASUS[0], "-c", noting, "resume", NOTES=notes, SAVE=path)
    terminal.wait_for("q menu")

    for _ in range(rng.randrange(5, 60)):
        terminal.press(rng.choice(["enter", "enter", "enter", "space", "right", "p"]))
        terminal.read(0.02)
    time.sleep(rng.uniform(0, 0.05))
    terminal.process.kill()

    terminal.wait_until(lambda: not terminal.processes(), "every process to end")
    assert len(journal_in(path)) >= int(notes.read_text(encoding="ascii").split()[-2])
