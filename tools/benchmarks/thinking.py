"""How long bots think for a WW2 turn or a Maria stage, in chess plies, and a worker's memory."""

import multiprocessing
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from queue import SimpleQueue
from random import Random
from statistics import mean, quantiles
from time import process_time

import psutil

from engine.maria.stages import ACTION_STAGES
from engine.scenarios import HARD, SCENARIOS, USUAL_BOT
from engine.study import Study
from engine.table import BotTask
from tools.benchmarks.figures import USUAL_REPEATS, Figure
from tools.benchmarks.moments import state_at
from tools.benchmarks.speed import chess_plies, rates
from tools.benchmarks.timed import Timed
from tui.play.workers import WorkerPool

_FIRST_SEED = 3_000_000
_SPANS_FOR_A_YARDSTICK, _SPANS_FOR_A_HINT = 4, 2


def maria_stage(state):
    return (state.turn, state.stage) if state.stage in ACTION_STAGES else None


def ww2_turn(state):
    return state.phase, len(state.prelude.track), state.round, state.turn


# Six seats take turns in WW2 and three in Maria, so these steps come to each of them.
_WW2_TURNS, _MARIA_STAGES = ("turn", ww2_turn, 5), ("stage", maria_stage, 2)


class _Worker:
    """The program's own worker, weighed after each answer."""

    def __init__(self):
        self._pool, self.megabytes = WorkerPool(), 0

    def think(self, task):
        answers = SimpleQueue()
        self._pool.submit(Timed(task), answers.put)
        answer = answers.get()
        assert answer, "the worker failed"
        (worker,) = multiprocessing.active_children()
        self.megabytes = max(self.megabytes, psutil.Process(worker.pid).memory_info().rss / 1e6)
        return answer

    def close(self):
        self._pool.close()


def _play(scenario, options, state, seed, span_of, worker=None, every=1):
    """To the end of the game: the plies of all seats' thought in each span, and of some hints.

    With a worker, `hard` thinks there in one span of `every`, and only those count.
    """
    game, rng, plies = SCENARIOS[scenario].game, Random(seed), chess_plies()
    numbers, spans, hints, speeds = {}, Counter(), [], []
    while seats := game.to_act(state):
        seat, span = seats[0], span_of(state)
        option, *others = game.options(state, seat)
        if others:
            counts = not span or (numbers.setdefault(span, len(numbers)) + seed) % every == 0
            began = process_time()
            known = game.redeal(state, game.player_at(state, seat), rng)
            redealing, luck = process_time() - began, rng.getrandbits(64)
            if span and counts and span not in spans:
                if len(spans) % _SPANS_FOR_A_YARDSTICK == 0:
                    speeds += rates([plies], 1)
                if worker and len(spans) % _SPANS_FOR_A_HINT == 0:
                    study = Study(scenario, frozenset(options), known, seat, luck)
                    hints.append(worker.think(study)[1])
            if worker and counts:
                option, seconds = worker.think(BotTask(scenario, HARD, known, seat, luck, 0))
            else:
                option, seconds = Timed(BotTask(scenario, USUAL_BOT, known, seat, luck, 0)).think()
            if span and counts:
                spans[span] += redealing + seconds
        game.apply(state, seat, option)
    speed = mean(speeds)
    return {span: speed * each for span, each in spans.items()}, [speed * each for each in hints]


def _seeds(games, repeats):
    return range(_FIRST_SEED, _FIRST_SEED + max(1, games * repeats // USUAL_REPEATS))


def _slow(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def _mean_stage(name, stages, at_most):
    what = f"{name}: a stage of `{USUAL_BOT}`, mean of {len(stages)}"
    return Figure(what, mean(stages), "plies", at_most=at_most)


@dataclass(frozen=True)
class Stages:
    """Whole games of Maria among `normal` bots."""

    scenario: str
    games: int
    at_most: float

    def measure(self, repeats):
        stages = []
        for seed in _seeds(self.games, repeats):
            state = SCENARIOS[self.scenario].game.setup((), seed)
            spans, _ = _play(self.scenario, (), state, seed, maria_stage)
            stages += spans.items()
        yield _mean_stage(self.scenario, [plies for _, plies in stages], self.at_most)
        first = [plies for (turn, _), plies in stages if turn == 1]
        yield _mean_stage(f"{self.scenario}, turn 1", first, self.at_most)


@dataclass(frozen=True)
class LastStages:
    """Few games reach the last turn, so that of one game is played on several deals."""

    scenario: str
    moment: str
    first_seed: int
    deals: int
    at_most: float

    def measure(self, repeats):
        game, stages = SCENARIOS[self.scenario].game, []
        start = state_at(self.scenario, self.moment, self.first_seed)
        for seed in _seeds(self.deals, repeats):
            state = game.redeal(start, (), Random(seed))
            spans, _ = _play(self.scenario, (), state, seed, maria_stage)
            stages += spans.values()
        yield _mean_stage(f"{self.scenario}, {self.moment.rstrip(',')}", stages, self.at_most)


@dataclass(frozen=True)
class Hard:
    """Turns or stages from all through whole games, at full effort, in one worker."""

    scenario: str
    options: tuple[str, ...]
    games: int
    at_most: float
    worker_mb: float
    hint: float | None = None  # At most.

    def measure(self, repeats):
        noun, span_of, every = _WW2_TURNS if self.scenario == "ww2" else _MARIA_STAGES
        spans, hints = [], []
        with closing(_Worker()) as worker:
            for seed in _seeds(self.games, repeats):
                state = SCENARIOS[self.scenario].game.setup(self.options, seed)
                plies, hinted = _play(
                    self.scenario, self.options, state, seed, span_of, worker, every
                )
                spans += plies.values()
                hints += hinted
        name = " with ".join((self.scenario, *self.options))
        what = f"{name}: a {noun} of `{HARD}`, 95th percentile of {len(spans)}"
        yield Figure(what, _slow(spans), "plies", at_most=self.at_most)
        yield Figure(f"{name}: the longest {noun}", max(spans), "plies")
        what = f"{name}: a hint, 95th percentile of {len(hints)}"
        yield Figure(what, _slow(hints), "plies", at_most=self.hint)
        yield Figure(f"{name}: memory of the worker", worker.megabytes, "MB", None, self.worker_mb)
