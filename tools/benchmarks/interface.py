"""The real program in a pseudo-terminal, against a bare Textual app."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from engine.table import Table
from saves.store import OpenGame, write_game
from tests.terminal import CASUS, FRAME_END, Terminal
from tests.tui.player import ON_SPACE
from tools.benchmarks.figures import Figure
from tools.benchmarks.moments import has_a_choice_of_cards, records_at
from tools.benchmarks.scripts import USUAL, Kind, card_turn, rehearse, sized
from tui.play.guard import KeyGuard

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
BARE_READY = "keys: 0"
_BETWEEN_KEYS = 0.04  # Longer than a frame of Textual, which would hold the next one back.
_LAST_WORD = " menu"  # Of a table's frame.
_STARTS = 4  # For each repeat.


@contextmanager
def running(command, size=USUAL):
    with TemporaryDirectory() as home, Terminal(command, home, size=size) as terminal:
        yield terminal


@contextmanager
def resumed(record, size=USUAL):
    """`casus resume` on a save of this record. Bots wait for Space."""
    with TemporaryDirectory() as home:
        save = Path(home, "game.toml")
        write_game(OpenGame(Table(record), save))
        Path(home, "config.toml").write_text(f"pace = {ON_SPACE}\n", encoding="utf-8")
        with Terminal([*CASUS, "resume", save], home, size=size) as terminal:
            yield terminal


@dataclass(frozen=True)
class Start:
    arguments: tuple[str, ...]
    prompt: str
    at_most: float
    size: tuple[int, int] = USUAL

    def measure(self, repeats):
        runs = [
            (
                start_time([*CASUS, *self.arguments], self.prompt, _LAST_WORD, size=self.size),
                start_time(BARE, BARE_READY, size=self.size),
            )
            for _ in range(1 + repeats * _STARTS)
        ]
        ours, bare = map(median, zip(*runs[1:], strict=True))  # The first compiles the modules.
        command = " ".join(self.arguments).partition(" --")[0]
        what = f"{sized(f'`casus {command}`', self.size)}: start to the first decision"
        yield Figure(what, ours, "ms", bare, at_most=self.at_most)


def start_time(command, *texts, size=USUAL):
    with running(command, size) as terminal:
        shown = max(terminal.read_until(text.encode()) for text in texts)
        return 1000 * (shown - terminal.started)


class Samples:
    def __init__(self):
        self.times, self.sizes = defaultdict(list), defaultdict(list)  # By kind of key.
        self.alone, self.with_workers, self.summed = [], [], []  # Megabytes.

    def time_key(self, terminal, key, kind):
        time.sleep(_BETWEEN_KEYS)
        while terminal.read():
            pass
        since, pressed = len(terminal.output), time.perf_counter()
        terminal.press(key)
        self.times[kind].append(1000 * (terminal.read_until(FRAME_END, since) - pressed))
        self.sizes[kind].append((len(terminal.output) - since) / 1000)

    def weigh(self, terminal):
        others = {each.pid: each.memory_full_info() for each in terminal.processes()}
        main = others.pop(terminal.process.pid).rss
        assert others, "no bot has thought in a worker"
        self.alone.append(main / 1e6)
        self.with_workers.append((main + sum(each.uss for each in others.values())) / 1e6)
        self.summed.append((main + sum(each.rss for each in others.values())) / 1e6)

    def percentile(self, which, *kinds):
        times = [each for kind in kinds or self.times for each in self.times[kind]]
        return quantiles(times, n=100, method="inclusive")[which - 1] if times[1:] else times[0]


def _replay(terminal, script, samples):
    """Pauses after each step, for the other programs to take theirs."""
    first, steps = script
    _wait_for_screen(terminal, first)
    open_at = time.monotonic()
    for step in steps:
        yield
        if step.kind is Kind.COMMIT:  # Sooner, the key would be taken for an accident.
            time.sleep(max(0, open_at - time.monotonic()))
        if step.kind is Kind.WATCH:
            terminal.press(step.key)
        else:
            samples.time_key(terminal, step.key, step.kind)
        _wait_for_screen(terminal, step.screen)
        if step.kind in (Kind.COMMIT, Kind.WATCH):
            open_at = time.monotonic() + KeyGuard.STILL_TYPING
    samples.weigh(terminal)


def _wait_for_screen(terminal, screen):
    terminal.wait_until(lambda: terminal.text == screen, f"this screen:\n{screen}\nand not")


def sample(records, turns, take_turn, repeats, size=USUAL):
    """Samples of each game and, last, of the bare app. They are sent their keys in turn."""
    scripts = [rehearse(record, turns, take_turn, size) for record in records]
    *ours, bare = samples = [Samples() for _ in range(len(records) + 1)]
    for _ in range(repeats):
        with ExitStack() as stack:
            yardstick = stack.enter_context(running(BARE, size))
            yardstick.wait_for(BARE_READY)
            terminals = [stack.enter_context(resumed(record, size)) for record in records]
            for _ in zip_longest(*map(_replay, terminals, scripts, ours)):
                bare.time_key(yardstick, "x", Kind.SELECT)
    return samples


@dataclass(frozen=True)
class Keys:
    """A bound of None gives the figure without a target."""

    scenario: str
    seat: str
    moment: str
    turns: int
    frame_at_most: float | None = None
    cursor_kb: float | None = None
    memory_mb: float | None = None
    take_turn: Callable = card_turn
    wanted: Callable = has_a_choice_of_cards
    kinds_at_most: tuple[tuple[Kind, float], ...] = ()
    first_seed: int = 1
    size: tuple[int, int] = USUAL

    def measure(self, repeats):
        records = records_at(
            self.scenario, self.seat, self.moment, wanted=self.wanted, first_seed=self.first_seed
        )
        ours, bare = sample(records, self.turns, self.take_turn, repeats, self.size)
        moment, slow = self.moment.rstrip(","), bare.percentile(95)
        name = self.scenario if moment.lower() == self.scenario else f"{self.scenario}, {moment}"
        name = sized(name, self.size)
        what = f"{name}: key to frame, 95th percentile"
        yield Figure(what, ours.percentile(95), "ms", slow, self.frame_at_most)
        for kind in sorted(ours.times, key=lambda kind: kind.value):
            what = f"{name}: 95th percentile of {len(ours.times[kind])} {kind.name.lower()} keys"
            bound = dict(self.kinds_at_most).get(kind)
            yield Figure(what, ours.percentile(95, kind), "ms", slow, bound)
        what = f"{name}: output for a cursor move, the largest"
        yield Figure(what, max(ours.sizes[Kind.CURSOR]), "KB", at_most=self.cursor_kb)
        for what, sizes in (("main process", ours.alone), ("with workers", ours.with_workers)):
            yield Figure(f"{name}: memory, {what}", max(sizes), "MB", at_most=self.memory_mb)
        yield Figure(f"{name}: memory, counting shared pages in each", max(ours.summed), "MB")


@dataclass(frozen=True)
class LateGame:
    """One turn late in a game, with one early in the same game as its yardstick."""

    scenario: str
    seat: str
    early: str
    late: str
    at_most: float
    first_seed: int = 1
    take_turn: Callable = card_turn
    wanted: Callable = has_a_choice_of_cards

    def measure(self, repeats):
        records = records_at(
            self.scenario,
            self.seat,
            self.early,
            self.late,
            wanted=self.wanted,
            first_seed=self.first_seed,
        )
        early, late, _ = sample(records, 1, self.take_turn, 2 * repeats)
        name = f"{self.scenario}, {self.late.rstrip(',')} against {self.early.rstrip(',')}"
        for what, unit, read in (
            ("key to frame, median", "ms", lambda samples: samples.percentile(50)),
            ("key to frame, 95th percentile", "ms", lambda samples: samples.percentile(95)),
            ("memory, main process", "MB", lambda samples: max(samples.alone)),
            ("memory, with workers", "MB", lambda samples: max(samples.with_workers)),
        ):
            yield Figure(f"{name}: {what}", read(late), unit, read(early), self.at_most)
