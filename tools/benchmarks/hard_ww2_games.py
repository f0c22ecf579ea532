"""Games of WW2's bots against themselves, kept as the states at which their turns began."""

import pickle
from random import Random
from typing import NamedTuple

from engine.bots.ww2.hard.instinct import Instinct
from engine.prelude.procedure import Play
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import PlayStep
from engine.ww2.state import Phase
from tools.benchmarks.strength import GAME

_PLAIN, _WAR_ONLY, _TOTAL = (), ("no-prelude",), ("total-war",)
VARIANTS = (*[_PLAIN] * 6, _WAR_ONLY, _TOTAL, _TOTAL, _TOTAL + _WAR_ONLY)
WANDERING = 0.06  # The share of plays and places picked at random, to learn what they are worth.


class Played(NamedTuple):
    turns: list
    end: object


def begins_a_turn(decision):
    if isinstance(decision, PlayStep):
        return not decision.reallocated
    return isinstance(decision, Play) and decision.because_of is None


def self_play(bot, seed):
    """Only the Prelude is redealt, to save time: in the war only playouts read hidden cards."""
    state, rng, turns = GAME.setup(VARIANTS[seed % len(VARIANTS)], seed), Random(seed), {}
    while seats := GAME.to_act(state):
        seat = seats[0]
        decision, options = state.asked[seat]
        if begins_a_turn(decision):
            turns.setdefault((len(state.prelude.track), state.round, seat), state.copy())
        whims = [option for option in options if option.startswith(("play ", "space "))]
        may_wander = whims and (begins_a_turn(decision) or isinstance(decision, PickSpace))
        if may_wander and rng.random() < WANDERING:
            GAME.apply(state, seat, rng.choice(whims))
            continue
        seen = state
        if state.phase is Phase.PRELUDE and isinstance(bot, Instinct):
            seen = GAME.redeal(state, (seat,), rng)
        GAME.apply(state, seat, bot(GAME, seen, seat, rng))
    return Played(list(turns.values()), state)


def kept(folder, name, make):
    """What `make` gives, read from the folder if an earlier run left it there."""
    if folder is None:
        return make()
    path = folder / f"{name}.pickle"
    if not path.exists():
        made = make()
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(made))
        return made
    return pickle.loads(path.read_bytes())
