"""Games to save."""

from datetime import date
from pathlib import Path
from random import Random

from engine.table import Table
from saves.store import new_game, write_game

SAMPLES = Path(__file__).parent / "format_1"
LATER_SAMPLES = SAMPLES.with_name("format_2")
ODD_VALUES = (
    *(True, -1, 0, 3, 10**12, 1.5, float("nan"), "", "x", "\x1b[2J", date(1939, 9, 1)),
    *([], [[]], [1], [-1], [10**12], [True], ["x"], [["x"]], [{}], {}, {"x": 1}, {"axis": []}),
)


def of_every_format(pattern):
    return sorted([*SAMPLES.glob(pattern), *LATER_SAMPLES.glob(pattern)])


def play(table, moves=10**6, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        if not table.to_act:
            break
        seat = table.to_act[0]
        table.choose(seat, rng.choice(table.option_ids(seat)))
    return table


def saved(scenario="prelude", moves=0, seed=1):
    game = new_game(play(Table.new(scenario, seed=seed), moves))
    write_game(game)
    return game


def everything(table):
    """All that anyone at the table can see."""
    seats = table.game.seats
    return table.view(seats), table.log(seats), [table.option_ids(seat) for seat in seats]


def lost(old, new, where=""):
    """The entries of the old data that the new lacks or has changed. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key), f"{where}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for pair in zip(old, new, strict=True) for each in lost(*pair, where)]
    return [] if old == new else [where]
