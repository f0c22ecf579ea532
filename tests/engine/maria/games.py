"""Small positions, and the states of random games."""

from random import Random

from engine.maria.powers import POWERS
from engine.scenarios import find_scenario
from tests.engine.maria.shipped import INTRO
from tests.positions import table_at

GAME = find_scenario("maria-intro").game
EVERYONE = GAME.seats


def position(stage="prussia", phase="movement", **entries):
    """A table with only the pieces that are named."""
    return table_at("maria-intro", stage=stage, phase=phase, only_listed=True, **entries)


def general(at, troops=4, **more):
    return {"at": at, "troops": troops, **more}


def crowded(seed):
    """A set-up with every piece near Prag. From the usual one, random armies seldom meet."""
    board = INTRO.board
    near = board.ids_of(board.within(board.by_id["prag"], 4))
    cities = Random(seed).sample(near, len(INTRO.pieces))
    return {"stage": "setup"} | {
        power.id: {
            "generals": {each.id: cities.pop() for each in INTRO.generals[power]},
            "trains": [cities.pop() for _ in INTRO.trains[power]],
        }
        for power in POWERS
    }


def random_states(seed, events=None):
    """The state at each decision of a crowded game. It is one object, changed as that goes on."""
    state, rng = GAME.from_position((), seed, crowded(seed), events), Random(seed)
    while seats := GAME.to_act(state):
        yield state
        seat = rng.choice(seats)
        GAME.apply(state, seat, rng.choice(GAME.options(state, seat)), events)
