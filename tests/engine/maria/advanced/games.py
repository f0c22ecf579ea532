"""Small positions of the advanced game, and random games in which much happens."""

from random import Random

from engine.scenarios import find_scenario
from tests.engine.maria.advanced.proposals import proposals
from tests.engine.maria.games import general
from tests.engine.maria.shipped import ADVANCED
from tests.positions import table_at

__all__ = ["GAME", "SILESIA", "general", "play", "position", "random_states"]

GAME = find_scenario("maria").game
SILESIA = ("glogau", "liegnitz", "breslau", "brieg", "glatz", "neisse", "cosel")


def position(stage, only_listed=True, **entries):
    """A table with only the pieces that are named. An action stage starts with its movement."""
    if stage in ("france", "prussia", "austria"):
        entries.setdefault("phase", "movement")
    return table_at("maria", stage=stage, only_listed=only_listed, **entries)


def play(table, *options):
    """Each option is taken by whoever must decide."""
    for option in options:
        table.choose(table.to_act[0], option)
    return table.view()


def crowded(seed):
    """A set-up with the armies close together: near Dresden, and near Mainz."""
    board, rng = ADVANCED.board, Random(seed)
    east, west = (
        rng.sample(board.ids_of(board.within(board.by_id[city], 4) & on_map), 20)
        for city, on_map in (("dresden", board.bohemia), ("mainz", board.flanders))
    )

    def near(piece):
        return (west if board.flanders >> piece.start & 1 else east).pop()

    markers = dict.fromkeys(SILESIA, "prussia") if seed % 2 else {}
    return {"stage": "setup", "markers": markers} | {
        power.id: {
            "generals": {each.id: near(each) for each in ADVANCED.generals[power]},
            "trains": [near(each) for each in ADVANCED.trains[power] if each.start >= 0],
        }
        for power in ADVANCED.powers
    }


def random_states(seed, options=(), events=None):
    """The state at each decision of a crowded game with deals. It is one object throughout."""
    state, rng = GAME.from_position(options, seed, crowded(seed), events), Random(seed)
    while seats := GAME.to_act(state):
        yield state
        seat = rng.choice(seats)
        choices = GAME.options(state, seat)
        if answering := [each for each in GAME.seats if GAME.answers(state, each)]:
            seat = answering[0]
            choices = GAME.answers(state, seat)
        elif rng.random() < 0.05:
            choices = proposals(state, seat) or choices
        option = rng.choice(choices)
        assert GAME.why_not(state, seat, option) is None
        GAME.apply(state, seat, option, events)
