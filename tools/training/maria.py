"""The course of Maria's evaluation: games against itself, against bad players and a release."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from engine.bots import Bot
from engine.bots.maria import evaluation
from engine.bots.maria.choices import Level
from engine.bots.maria.evaluation import temper
from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.net import NETS, Net
from engine.bots.maria.skill import EASY, HASTY, NORMAL
from engine.maria.powers import MAJOR_POWERS
from engine.scenarios import RANDOM
from tools.arena.games import BotGame
from tools.arena.rivals.maria import NEVER_ATTACK, RUSH, Obsessed
from tools.training.maria_lessons import RECIPES, adjust_tempers, errors, learn
from tools.training.maria_records import Batch, Record, batch_of
from tools.training.run import Course, Learners, Plan

PLAN = Plan(batch=4, generation=8, replays=16, memory=2400)
TEACHER, TAUGHT = (
    "24439cc:normal",
    160,
)  # It plays so many games alone, since the net knows nothing.
RIVAL = "24439cc:hard@0.1"
_INTRO, _ADVANCED, _TWO = ("maria-intro", ()), ("maria", ()), ("two-player",)
# For each batch of a generation: its scenario with its options, and the release that takes part.
BATCHES = (
    (_INTRO, None),
    (_ADVANCED, None),
    (_INTRO, TEACHER),
    (_ADVANCED, TEACHER),
    (_INTRO, None),
    (_ADVANCED, None),
    (("maria-intro", _TWO), None),
    (("road-to-war", ()), None),
    (_INTRO, None),
    (_ADVANCED, None),
    (_INTRO, RIVAL),
    (_ADVANCED, TEACHER),
    (_INTRO, None),
    (_ADVANCED, None),
    (_INTRO, None),
    (("maria", _TWO), None),
)
_SKILLS = {
    HASTY: 55,
    HASTY._replace(pairs=8, sweeps=2, finalists=3): 20,
    NORMAL: 20,
    EASY: 5,
}
_OBSESSED = 0.05  # The share of players who always attack, or never.
_MOODS = 0.35  # The spread of the logs of the tempers that are tried.


@lru_cache(maxsize=1)
def _net(*weights: bytes) -> Net:
    return Net.from_bytes(dict(zip(NETS, weights, strict=True)))


def _player(usual: Net, moods: Array, rng: Random) -> Bot:
    net = copy(usual)
    net.tempers = usual.tempers * np.exp(_MOODS * moods)
    if rng.random() < _OBSESSED:
        net = Obsessed(net, rng.choice((RUSH, NEVER_ATTACK)))
    skill = rng.choices([*_SKILLS], [*_SKILLS.values()])[0]
    return Level(skill._replace(net=lambda: net))


class _Game(BotGame):
    """Player 0 is the release, if one takes part."""

    def __init__(self, variant, released: str | None, bots: list[Bot], seed: int) -> None:
        super().__init__(*variant, [released or RANDOM, *[RANDOM] * len(bots)], seed)
        self._bots[1:] = bots  # They go by what they know, so they need no redeal.


def _played(net: Net, seed: int, tally: Counter[str], tempers: Array) -> Record:
    variant, released = BATCHES[seed // PLAN.batch % len(BATCHES)]
    rng, moods = Random(seed), np.random.default_rng(seed).normal(size=temper.SHAPE)
    released = TEACHER if seed < TAUGHT else released
    game = _Game(variant, released, [_player(net, moods, rng) for _ in range(3)], seed)
    players = game.game.players(game.state)
    own = [seed % len(players)] if released else range(len(players))
    own = [] if seed < TAUGHT else own
    game.play({seat: n + 1 if n in own else 0 for n, seats in enumerate(players) for seat in seats})
    for seats in (players[number] for number in own):
        tally[f"{released} met"] += 1
        tally[f"{released} beaten"] += game.has_won(seats)
        roles = int(game.state.edition.has_pools), [each.id in seats for each in MAJOR_POWERS]
        tempers[roles] += moods[roles] * (game.has_won(seats) - 1 / len(players))
    record = Record(game.game, game.game.setup(game.options, seed), rng)
    for seat, option in game.journal:
        record.apply(seat, option)
    return record


def _play(weights: dict[str, bytes], seeds: range) -> Batch:
    began, net = process_time(), _net(*map(weights.get, NETS))
    tally, tempers = Counter[str](), np.zeros(temper.SHAPE)
    batch = batch_of([_played(net, seed, tally, tempers) for seed in seeds], tally)
    return batch._replace(seconds=process_time() - began, tempers=tempers)


def _take_in(learners: Learners, batches: Sequence[Batch]) -> str:
    adjust_tempers(learners, batches)
    tally = sum((each.tally for each in batches), Counter[str]())
    met = (each for each in (TEACHER, RIVAL) if tally[f"{each} met"])
    wins = (f"; beat {each} in {tally[f'{each} beaten']} of {tally[f'{each} met']}" for each in met)
    return errors(learners, batches) + "".join(wins)


COURSE = Course(Path(evaluation.__file__).parent, RECIPES, PLAN, _play, learn, _take_in)
