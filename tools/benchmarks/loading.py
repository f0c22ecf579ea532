"""Long journals, large boards and full folders, each against the usual size.

A journal is timed in CPU time, from the file to its whole log, as the least of the repeats. The
usual one is a stored game of Maria. The long one is the same game with troop transfers, there and
back, spread over it: nothing else can make a legal journal so long.

A folder holds copies of a stored game. The real program is timed from its start to the home screen,
and from the key to the list of saved games, as the median of the repeats.
"""

import gc
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from engine.puzzles.themes import Theme
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.store import OpenGame, open_game, write_game
from tests.engine.maria.boards import grid_board
from tests.saves.long_games import in_one_turn, lengthened
from tests.saves.stored_games import FINISHED, MID_DECISION, game_path
from tests.terminal import CASUS, Terminal
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import BARE, BARE_READY, start_time

_FEW = 40  # They fill the list's first page.
_A_GLANCE = 0.6  # Until then a new screen ignores a key that commits.


@dataclass(frozen=True)
class LongJournal:
    times: int
    at_most: float

    def measure(self, repeats):
        usual = open_game(game_path("maria", FINISHED)).table
        moves = len(usual.record().journal)
        long = lengthened(usual.record(), moves * self.times)
        yield self._figure("a whole game", long, usual, repeats)
        long, short = (Table(in_one_turn(moves * times)) for times in (self.times, 1))
        yield self._figure("one turn of transfers", long, short, repeats)

    def _figure(self, what, long, short, repeats):
        with TemporaryDirectory() as folder:
            games = OpenGame(long, Path(folder, "1.toml")), OpenGame(short, Path(folder, "2.toml"))
            for game in games:
                write_game(game)
            runs = [[_loading_time(game.path) for game in games] for _ in range(repeats)]
        ours, usual = map(min, zip(*runs, strict=True))
        many, few = (len(table.record().journal) for table in (long, short))
        name = f"maria: loading {what}, {many:,} moves against {few:,}"
        return Figure(name, ours, "ms", usual, self.at_most)


def _loading_time(path):
    gc.collect()
    began = time.process_time()
    table = open_game(path).table
    table.log(table.game.seats)
    assert not table.notices
    return 1000 * (time.process_time() - began)


_LOAD_A_BOX = """
import sys, time, saves, engine.scenarios
usual, open_box = engine.scenarios.SCENARIOS["maria"].game, saves.open_box
began = time.process_time()
game = usual.with_box(open_box(sys.argv[1]))
game.setup((), 1)
print(len(game.edition.board.towns) - 4, 1000 * (time.process_time() - began))
"""


@dataclass(frozen=True)
class Boards:
    at_most: float
    large_at_most: float

    def measure(self, repeats):
        with TemporaryDirectory() as folder:
            files = Path(folder, "usual.toml"), Path(folder, "large.toml")
            for path, size in zip(files, ((21, 21), (105, 42)), strict=True):
                path.write_text(grid_board(*size), encoding="utf-8")
            runs = [[_board_time(path) for path in files] for _ in range(repeats)]
        (few, usual), (many, large) = map(min, zip(*runs, strict=True))
        bare = median(start_time(BARE, BARE_READY) for _ in range(repeats))
        yield Figure(f"maria: loading a box of {few} towns", usual, "ms", bare, self.at_most)
        name = f"maria: loading a box of {many:,} towns against {few}"
        yield Figure(name, large, "ms", usual, self.large_at_most)


def _board_time(path):
    towns, taken = subprocess.check_output([sys.executable, "-c", _LOAD_A_BOX, path]).split()
    return int(towns), float(taken)


@dataclass(frozen=True)
class ManySaves:
    saves: int
    all_finished: bool
    home_at_most: float
    list_at_most: float

    def measure(self, repeats):
        text = game_path("ww2", FINISHED if self.all_finished else MID_DECISION).read_bytes()
        with TemporaryDirectory() as full, TemporaryDirectory() as usual:
            _fill(full, text, self.saves)
            _fill(usual, text, _FEW)
            runs = [(*self._times(full), *self._times(usual)) for _ in range(1 + repeats)]
        home, listing, usual_home, usual_listing = map(median, zip(*runs[1:], strict=True))
        name = f"{self.saves:,} {'finished ' * self.all_finished}saves against {_FEW}"
        yield Figure(f"{name}: start to the home screen", home, "ms", usual_home, self.home_at_most)
        yield Figure(f"{name}: opening their list", listing, "ms", usual_listing, self.list_at_most)

    def _times(self, home):
        with Terminal(CASUS, home) as terminal:
            started = terminal.read_until(b"settings, quit") - terminal.started
            time.sleep(_A_GLANCE)
            pressed = time.perf_counter()
            terminal.press("5")
            return 1000 * started, 1000 * (terminal.read_until(b" back") - pressed)


@dataclass(frozen=True)
class MuchProgress:
    rounds: int  # And as many puzzles.
    at_most: float

    def measure(self, repeats):
        with TemporaryDirectory() as full, TemporaryDirectory() as empty:
            Path(full, "progress.jsonl").write_text(long_progress(self.rounds), encoding="utf-8")
            runs = [
                (*self._times(full, b"Scores"), *self._times(empty, b"is scored"))
                for _ in range(1 + 3 * repeats)
            ]
        home, scores, empty_home, _ = map(median, zip(*runs[1:], strict=True))
        name = f"{self.rounds:,} rounds and as many puzzles against none"
        yield Figure(f"{name}: start to the home screen", home, "ms", empty_home, self.at_most)
        yield Figure(f"{name}: start to the scores on it", scores, "ms", empty_home)

    def _times(self, home, filled):
        with Terminal(CASUS, home) as terminal:
            shown = [terminal.read_until(words) for words in (b"settings, quit", filled)]
            return [1000 * (each - terminal.started) for each in shown]


def long_progress(rounds):
    """Each round is noted three times, as in play: and so is the daily deal of each day."""
    lines, rng = [{"format": 1}], Random(0)
    for number in range(rounds):
        when = int(time.time()) - (rounds - number) * 17_280  # Five a day.
        seat, theme = rng.choice(SCENARIOS["prelude"].game.seats), rng.choice(list(Theme))
        played = {"kind": "round", "game": f"{number:012x}", "scenario": "prelude", "seat": seat}
        score = min(100, round(rng.gauss(55 + 30 * number / rounds, 12)))
        attempt = {"kind": "attempt", "puzzle": str(number % 200 + 1), "scenario": "prelude"}
        attempt |= {"seat": seat, "theme": theme, "difficulty": 1, "solved": score > 65}
        lines += [
            {**played, "before": 50, "after": 52, "deal": "4ZPWS-HV20H", "when": when},
            {**played, "score": max(0, score), "luck": 2.5},
            {**played, "losses": {theme: 1.5}},
            {**attempt, "when": when + 60},
        ]
        if number % 5 == 0:
            day = {"kind": "daily", "date": time.strftime("%Y-%m-%d", time.gmtime(when))}
            day |= {"scenario": "prelude", "seat": seat, "game": f"prelude-{number}"}
            lines += [{**day, "when": when}, {**day, "finished": True}, {**day, "score": 80}]
    return "".join(f"{json.dumps(each)}\n" for each in lines)


def _fill(home, text, count):
    folder = Path(home, "saves")
    folder.mkdir()
    for number in range(count):
        (path := folder / f"ww2-{number}.toml").write_bytes(text)
        os.utime(path, (10**9 + number,) * 2)
